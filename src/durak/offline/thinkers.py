"""The service's thinkers where there is one thread: each call runs in it, in its turn."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from durak.service.thinkers import Call, EngineState

T = TypeVar("T")

_PAUSE_SECONDS = 0.004
"""Before each call, so that what is ready is sent, and the page's messages are heard."""


class InlineThinkers:
    ready = 1
    state: EngineState = "ready"

    def __init__(self, load_engine: Callable[[], Awaitable[None]] | None = None) -> None:
        """`load_engine` fetches the engine's files, where they aren't there from the start."""
        self._load_engine = load_engine
        self.on_change: Callable[[], None] = lambda: None
        self._live = asyncio.Lock()

    async def load(self) -> None:
        if self._load_engine:
            await self._load_engine()
            self._load_engine = None

    async def run(self, function: Callable[..., T], *arguments: Any) -> T:
        await self.load()
        await asyncio.sleep(_PAUSE_SECONDS)
        async with self._live:
            return function(*arguments)

    async def run_live(self, prepare: Callable[[], Call]) -> Any:
        async with self._live:
            await asyncio.sleep(_PAUSE_SECONDS)
            function, arguments = prepare()
            return function(*arguments)

    async def run_without_engine(self, function: Callable[..., T], *arguments: Any) -> T:
        return function(*arguments)
