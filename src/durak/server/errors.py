"""Why a server could not be started."""

from collections.abc import Iterator
from contextlib import contextmanager


class CannotStart(Exception):
    """The server can't run as it was asked to. The message says why and what to do."""


@contextmanager
def needing_postgres() -> Iterator[None]:
    """Around the imports that need the driver."""
    try:
        yield
    except ModuleNotFoundError as error:
        if error.name != "asyncpg":
            raise
        message = "PostgreSQL needs the extra: in the checkout, pip install '.[postgres]'"
        raise CannotStart(message) from None
