"""Where games played in the terminal are kept."""

import itertools
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

import durak
from durak import records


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


class ChangedElsewhere(Exception):
    """A game's file no longer holds what this process last read or wrote there."""


class GameFile:
    """The file of a game being played. Another terminal may have resumed it too."""

    def __init__(self, path: Path, holds: records.Record | None = None) -> None:
        self.path, self._text = path, records.dumps(holds) if holds else None

    def save(self, record: records.Record) -> None:
        """Write the game, unless that would undo what someone else has saved."""
        text = records.dumps(record)
        if self._holds_other_than(self._text, text):
            raise ChangedElsewhere
        records.save(record, self.path)
        self._text = text

    def _holds_other_than(self, *texts: str | None) -> bool:
        if not (self.path.is_file() and self.path.stat().st_size):
            return False
        try:
            return records.dumps(records.read(self.path)) not in texts
        except durak.NotationError:
            return True


def last_unfinished() -> Path | None:
    """The game that was left most recently."""
    for path in sorted(folder().glob("*.durak"), key=lambda path: -path.lstat().st_mtime_ns):
        with suppress(OSError, durak.NotationError):
            if durak.load(path).outcome is None:
                return path
    return None
