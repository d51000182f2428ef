"""Makes the checkout's `.venv` ready, using nothing but Python itself.

Even an old Python must get far enough through this file to say that it is too old.
"""

import hashlib
import importlib.util
import os
import platform
import shutil
import signal
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INTEL_MAC = sys.platform == "darwin" and platform.machine() == "x86_64"
# The minor versions of Python 3 that will do. The last Numba for Intel Macs stops at 3.13.
MINORS = range(11, 14 if INTEL_MAC else 30)
INTERRUPTED = 130


def prepare(extra: str = "") -> None:
    """Install the project with this extra, unless nothing has changed since the last time."""
    recipe = hashlib.sha256(bytes(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = VENV / f"installed-{extra or 'play'}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == recipe:
        return
    print("Setting up in .venv. This takes a minute or two, and only once.", flush=True)
    try:
        _install(f".[{extra}]" if extra else ".")
    except KeyboardInterrupt:
        stop_setting_up()
    stamp.write_text(recipe)


def stop_setting_up() -> None:
    """Answer Ctrl-C during an install."""
    print("Stopped. The same command finishes setting up.", file=sys.stderr)
    sys.exit(INTERRUPTED)


def run(*arguments: str) -> None:
    """Become the environment's Python, so that signals and the exit code are its own."""
    _become(str(PYTHON), *arguments)


def succeeds(*command: object) -> bool:
    """Run a command in silence."""
    quiet = subprocess.DEVNULL
    return subprocess.call(list(map(str, command)), stdout=quiet, stderr=quiet) == 0


def _become(*command: str) -> None:
    sys.stdout.flush()
    if os.name != "nt":
        os.execv(command[0], command)
    # Windows can't replace a process. Ctrl-C reaches both, and is for the child to deal with.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def _install(target: str) -> None:
    if not (PYTHON.exists() and succeeds(PYTHON, "-m", "pip", "--version")):
        _create()
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.call([*pip, "--editable", target], cwd=ROOT):
        sys.exit("The install failed, for the reason above. It needs a network the first time.")


def _create() -> None:
    if sys.version_info[1] not in MINORS:
        _start_again_with_another_python()
    if not os.access(ROOT, os.W_OK):
        sys.exit(f"Can't write to {ROOT}: copy the project to a folder of your own.")
    venv = [sys.executable, "-m", "venv", "--clear", VENV]
    if importlib.util.find_spec("ensurepip"):
        if subprocess.call(venv):
            sys.exit("Python could not make .venv, for the reason above.")
        return
    # Debian and Ubuntu ship the part of Python that installs pip as a package of its own.
    borrowed_pip = [sys.executable, "-m", "pip", "--python", PYTHON, "install", "pip"]
    if not (succeeds(*venv, "--without-pip") and succeeds(*borrowed_pip)):
        package = f"python3.{sys.version_info.minor}-venv"
        sys.exit(f"This Python can't make a virtual environment. Run: sudo apt install {package}")


def _start_again_with_another_python() -> None:
    for minor in MINORS:
        python = shutil.which(f"python3.{minor}")
        if python and succeeds(python, "--version"):
            _become(python, *sys.argv)
    needed = "3.11 to 3.13 on an Intel Mac" if INTEL_MAC else "3.11 or newer"
    sys.exit(f"open-durak needs Python {needed}, and this is {sys.version.split()[0]}.")
