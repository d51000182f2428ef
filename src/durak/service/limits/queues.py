"""Two ways of taking turns by address, so that one with much to do holds up only itself."""

import asyncio
from bisect import insort
from collections import deque
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from typing import NamedTuple

from durak.service.clock import Clock

_PATIENCE_SECONDS = 0.5
"""After so long, what is no game counts as one, or busy tables could shut it out for good."""


class LoopTurns:
    """Each address starts one piece of work in each round of the event loop."""

    def __init__(self) -> None:
        self._waiting: dict[str, deque[asyncio.Future[None]]] = {}

    async def wait(self, address: str) -> None:
        loop = asyncio.get_running_loop()
        if address in self._waiting:
            self._waiting[address].append(turn := loop.create_future())
            await turn
        else:
            self._waiting[address] = deque()
            loop.call_soon(self._next, address)

    def _next(self, address: str) -> None:
        waiting = self._waiting[address]
        while waiting:
            if not (turn := waiting.popleft()).done():
                turn.set_result(None)
                turn.get_loop().call_soon(self._next, address)
                return
        del self._waiting[address]


class _Waiter(NamedTuple):
    turn: asyncio.Future[None]
    urgent_from: float


class FairQueue:
    """Lets so many work at once. Games in progress go first, and addresses in rotation."""

    def __init__(self, clock: Clock, width: Callable[[], int] = lambda: 1) -> None:
        self._clock, self._width, self._working = clock, width, 0
        self._waiting: dict[str, list[_Waiter]] = {}

    def __len__(self) -> int:
        return sum(map(len, self._waiting.values()))

    @asynccontextmanager
    async def turn(self, address: str, *, in_game: bool = False) -> AsyncIterator[None]:
        urgent_from = self._clock.monotonic() + (0 if in_game else _PATIENCE_SECONDS)
        waiter = _Waiter(asyncio.get_running_loop().create_future(), urgent_from)
        insort(self._waiting.setdefault(address, []), waiter, key=lambda one: one.urgent_from)
        self._let_in()
        try:
            await waiter.turn
            yield
        finally:
            self._working -= not waiter.turn.cancelled()
            self._let_in()

    def _let_in(self) -> None:
        now = self._clock.monotonic()
        while self._waiting and self._working < self._width():
            urgent = (key for key, queue in self._waiting.items() if queue[0].urgent_from <= now)
            address = next(urgent, next(iter(self._waiting)))
            queue = self._waiting.pop(address)
            if not (turn := queue.pop(0).turn).cancelled():
                self._working += 1
                turn.set_result(None)
            if queue:
                self._waiting[address] = queue
