"""Analysis in slices, so that a server can run it in other processes between live moves."""

from collections.abc import Callable, Generator
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Slice(NamedTuple):
    """A picklable call that needs the engine, and takes a few hundredths of a second."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]


Work = Generator[Slice, Any, T]
"""Yields slices, is sent their results, and returns its own. Between slices it needs no engine."""


def finish(work: Work[T]) -> T:
    """Do all of the work in this process."""
    result = None
    while True:
        try:
            function, arguments = work.send(result)
        except StopIteration as end:
            value: T = end.value
            return value
        result = function(*arguments)
