"""Where games played in the terminal are kept."""

import itertools
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

import durak


def data_folder() -> Path:
    """The user's own, which a server has too unless it is given another."""
    return platformdirs.user_data_path("open-durak", appauthor=False)


def folder() -> Path:
    return data_folder() / "terminal"


def new_path() -> Path:
    """A file name that is not taken, from the date and time."""
    stamp = f"{datetime.now():%Y-%m-%d-%H%M%S}"
    paths = (folder() / f"{stamp}{f'-{n}' if n else ''}.durak" for n in itertools.count())
    return next(path for path in paths if not path.exists())


def last_unfinished() -> Path | None:
    """The game that was left most recently."""
    for path in sorted(folder().glob("*.durak"), key=lambda path: -path.lstat().st_mtime_ns):
        with suppress(OSError, durak.NotationError):
            if durak.load(path).outcome is None:
                return path
    return None
