"""How the service says no."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Unpack

from durak.rules import IllegalMove, NotationError
from durak.service.protocol.news import Details, Refused

TEMPORARY = ("server-full", "storage", "storage-quota", "no-engine")
"""The codes of refusals that are no fault of the asker's, and may pass."""


class Refusal(Exception):
    """A request that changed nothing. The client gets the code, the message and the details."""

    def __init__(self, code: str, message: str, **details: Unpack[Details]) -> None:
        super().__init__(message)
        self.code, self.details = code, details

    def __reduce__(self) -> tuple[Any, ...]:
        """So that it can come back from a worker process."""
        return Refusal, (self.code, str(self)), vars(self)

    def to_json(self) -> Refused:
        return {"type": "error", "code": self.code, "message": str(self), **self.details}


class CannotStart(Exception):
    """A host can't run as it was asked to. The message says why and what to do."""


def internal_error() -> Refusal:
    return Refusal("internal", "something went wrong in the server; its log says what")


def not_found() -> Refusal:
    return Refusal("not-found", "there is nothing at this address for this method")


def needs_server() -> Refusal:
    return Refusal("needs-server", "this needs a server, and the game is running on the device")


def stale_table() -> Refusal:
    return Refusal("stale-table", "the table has moved on elsewhere")


def damaged(what: str) -> Refusal:
    return Refusal("damaged", f"what is stored of this {what} is damaged")


@contextmanager
def refusing_bad_moves() -> Iterator[None]:
    try:
        yield
    except NotationError as error:
        raise Refusal("bad-move", str(error)) from None
    except IllegalMove as error:
        raise Refusal(error.code, str(error)) from None
