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
    """Write a `Game` or a `Record` to a file.

    The write is atomic: whatever happens, the file holds either the old record or the new one.
    """
    data = dumps(game).encode()
    with _replacing(path) as file:
        file.write(data)


def save_games(games: Iterable[Game | Record], path: str | os.PathLike[str]) -> int:
    """Write any iterable of games and records to one file, and return how many there were.

    The games are written as they come, so memory doesn't grow with the file. An old file stays in
    place until the new one is complete.
    """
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
    """Read the record in a file, with its names, tags and comments.

    `game` picks one record from a file of many, counted from 1. The games before it are skipped
    without being checked.
    """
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
    """Read the game in a file, as it stands after its last move.

    The game's `outcome` goes by the cards alone, and leaves out players who resigned to a bot. The
    game remembers the rest of its record, so `save` writes it back with its names, tags, comments,
    customs and resignations. If you take moves back with `rewound`, the comments and resignations
    that followed them are dropped.
    """
    return LoadedGame(read(path))


def load_games(path: str | os.PathLike[str]) -> Iterator[Record]:
    """Read the records in a file one at a time, so that memory doesn't grow with the file.

    At a bad game it raises a `NotationError` that names the game and the line. It has yielded all
    the games before that one by then.
    """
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
