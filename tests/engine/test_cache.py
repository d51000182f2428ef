import os
import subprocess
import sys

PROGRAM = """
from durak.engine.compiling import entry
print(entry(lambda: 42)())
"""


def test_the_kernel_runs_where_no_cache_can_be_written(tmp_path):
    (tmp_path / "file").touch()
    env = os.environ | {"DURAK_CACHE": str(tmp_path / "file" / "cache")}
    assert subprocess.check_output([sys.executable, "-c", PROGRAM], env=env).strip() == b"42"
