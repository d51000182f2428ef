"""The database that keeps tables and games."""

from collections.abc import Iterator
from contextlib import contextmanager

from durak.service.errors import CannotStart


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
