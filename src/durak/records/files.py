"""Records on disk."""

import os
import shutil
from pathlib import Path

from durak.records.reading import loads
from durak.records.record import MAX_BYTES, Record
from durak.records.writing import dumps
from durak.rules import Game


def save(game: Game | Record, path: str | os.PathLike[str]) -> None:
    """Write a game to a file. Whatever happens, the file holds the old record or the new one."""
    data = dumps(game).encode()
    if Path(path).exists() and not Path(path).is_file():
        Path(path).write_bytes(data)  # A pipe or a device must be written to, never replaced.
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".durak-{os.urandom(8).hex()}.tmp")
    try:
        file = draft.open("xb")
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    try:
        with file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def read(path: str | os.PathLike[str]) -> Record:
    """The record in a file, with its names, tags and comments."""
    with Path(path).open("rb") as file:
        return loads(file.read(MAX_BYTES + 1))


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a file, after its last move. A bad record raises `NotationError`."""
    return read(path).game
