"""How a command fails: one line on standard error, and no traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

INTERRUPTED = 130
"""The exit code after Ctrl-C, as shells have it."""


class Failure(Exception):
    """A command can't do what was asked. The message says why, and the exit code is 1."""

    exit_code = 1


class OutputFailure(Failure):
    """Standard output can't be written to."""


class Misuse(Failure):
    """The command line itself is wrong. The exit code is 2."""

    exit_code = 2


@contextmanager
def as_misuse() -> Iterator[None]:
    """Report the library's refusal of an argument as a mistake on the command line."""
    try:
        yield
    except ValueError as error:
        raise Misuse(str(error)) from None
