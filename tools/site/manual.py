"""The manual, which is published beside the app but is no part of its offline copy."""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from durak.server.site import MANUAL
from tools.site.page import CannotBuild, Files, read_folder

_ROOT = Path(__file__).parents[2]


def manual_files() -> Files:
    with TemporaryDirectory() as output:
        command = [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", output]
        # The theme's notice about its successor is for contributors, who see it in `mkdocs serve`.
        env = os.environ | {"NO_MKDOCS_2_WARNING": "1", "PYTHONUTF8": "1"}
        # MkDocs's --quiet would hide the warnings from --strict too.
        done = subprocess.run(command, cwd=_ROOT, env=env, stderr=subprocess.PIPE, encoding="utf-8")
        if done.returncode:
            raise CannotBuild(f"MkDocs could not build the manual:\n{done.stderr}")
        return {f"{MANUAL}/{name}": file for name, file in read_folder(Path(output)).items()}
