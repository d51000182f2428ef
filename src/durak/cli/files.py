"""Records named on the command line."""

from pathlib import Path

from durak import NotationError, records
from durak.cli.errors import Failure
from durak.records.text import printable


def read_record(path: Path) -> records.Record:
    """The record in a file, or a `Failure` that names the file and what is wrong with it."""
    try:
        return records.read(path)
    except OSError as error:
        raise Failure(f"can't read {printable(str(path))}: {error.strerror}") from None
    except NotationError as error:
        raise Failure(f"{printable(str(path))}: {error}") from None
