"""Analysis in slices, so that a host can run it in other processes between live moves."""

from collections.abc import Awaitable, Callable, Generator
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


class Slice(NamedTuple):
    """A picklable call that needs the engine, and takes a few hundredths of a second."""

    function: Callable[..., Any]
    arguments: tuple[Any, ...]


Work = Generator[Slice, Any, T]
"""Yields slices, is sent their results, and returns its own. Between slices it needs no engine."""


async def finish_with(work: Work[T], run: Callable[..., Awaitable[Any]]) -> T:
    """Do all of the work, with `await run(function, *arguments)` for each slice."""
    result = None
    while True:
        try:
            function, arguments = work.send(result)
        except StopIteration as end:
            value: T = end.value
            return value
        result = await run(function, *arguments)


def finish(work: Work[T]) -> T:
    """Do all of the work in this thread."""

    async def run_here(function: Callable[..., Any], *arguments: Any) -> Any:
        return function(*arguments)

    # Nothing suspends, so one step runs it to the end. `asyncio.run` would fail in a notebook.
    try:
        finish_with(work, run_here).send(None)
    except StopIteration as end:
        value: T = end.value
        return value
    raise AssertionError("work that is done in this thread never waits")
