"""Records on disk."""

import os
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from numbers import Integral
from pathlib import Path
from typing import BinaryIO

from durak.records.reading import loads, read_part
from durak.records.record import MAX_BYTES, LoadedGame, Record
from durak.records.splitting import split
from durak.records.writing import dumps
from durak.rules import Game, NotationError
from durak.rules.errors import quoted


def save(game: Game | Record, path: str | os.PathLike[str]) -> None:
    """Write a game to a file. Whatever happens, the file holds the old record or the new one."""
    data = dumps(game).encode()
    with _replacing(path) as file:
        file.write(data)


def save_games(games: Iterable[Game | Record], path: str | os.PathLike[str]) -> int:
    """Write games to a file as they come, and count them. An old file stays until all are there."""
    number = 0
    with _replacing(path) as file:
        for number, game in enumerate(games, 1):
            try:
                text = dumps(game)
            except (TypeError, ValueError) as error:
                raise type(error)(f"game {number}: {error}") from None
            file.write((text if number == 1 else f"\n{text}").encode())
    return number


def read(path: str | os.PathLike[str], game: int | None = None) -> Record:
    """The record in a file, with its names, tags and comments. `game` picks one of many, from 1."""
    if game is not None and not (isinstance(game, Integral) and game >= 1):
        raise ValueError(f"games are counted from 1, so there is no game {quoted(game)}")
    with Path(path).open("rb") as file:
        if game is None:
            return loads(file.read(MAX_BYTES + 1))
        count = 0
        for part in split(file):
            if (count := part.number) == game:
                return read_part(part)
    raise NotationError(f"there is no game {game}: the file holds {count}")


def load(path: str | os.PathLike[str]) -> Game:
    """The game in a file, after its last move. A bad record raises `NotationError`.

    `save` writes it back with its names, tags, comments, customs and resignations.
    """
    return LoadedGame(read(path))


def load_games(path: str | os.PathLike[str]) -> Iterator[Record]:
    """The records in a file, one at a time. A `NotationError` names the game and the line."""
    with Path(path).open("rb") as file:
        yield from map(read_part, split(file))


@contextmanager
def _replacing(path: str | os.PathLike[str]) -> Iterator[BinaryIO]:
    """A file that takes the place of the one at this path once all is written."""
    if Path(path).exists() and not Path(path).is_file():
        with Path(path).open("wb") as file:  # A pipe or a device must never be replaced.
            yield file
        return
    target = Path(os.path.realpath(path))
    draft = target.with_name(f".durak-{os.urandom(8).hex()}.tmp")
    try:
        file = draft.open("xb")
    except OSError as error:
        raise OSError(error.errno, error.strerror, os.fspath(path)) from None
    try:
        with file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
