"""Records named on the command line."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from durak import NotationError, records
from durak.cli.errors import Failure
from durak.records.reading import SeveralGames
from durak.records.text import printable

RecordFile = Annotated[Path, Argument(help="A game record.", metavar="FILE")]
GameNumber = Annotated[
    int | None, Option(min=1, help="Which game of a file of many. Games count from 1.", metavar="N")
]


def read_game(path: Path, game: int | None) -> records.Record:
    """The record for a command that has `--game`."""
    return read_record(path, game, "choose one, like --game 1")


def read_record(
    path: Path, game: int | None = None, if_several: str = "this command needs a file of one"
) -> records.Record:
    """The record in a file, or a `Failure` that names the file and what is wrong with it."""
    try:
        return records.read(path, game)
    except SeveralGames:
        raise Failure(f"{printable(str(path))} holds several games: {if_several}") from None
    except OSError as error:
        raise Failure(f"can't read {printable(str(path))}: {error.strerror}") from None
    except NotationError as error:
        if _is_history(path):
            raise Failure(
                f"{printable(str(path))} is a whole history, for My games to import. "
                "For one game, choose More there, and Download the record"
            ) from None
        raise Failure(f"{printable(str(path))}: {error}") from None


def _is_history(path: Path) -> bool:
    # A pipe can't be read a second time.
    if not path.is_file():
        return False
    with path.open("rb") as file:
        return b'"durak-history"' in file.read(40)
