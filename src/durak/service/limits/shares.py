"""Each address's share of all that is costly: the event loop, the thinkers and the store."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any, TypeVar

from durak.service.clock import Clock
from durak.service.errors import Refusal
from durak.service.limits.queues import FairQueue, LoopTurns
from durak.service.limits.rates import AddressLimit
from durak.service.limits.settings import Limits
from durak.service.store import StoredGame
from durak.service.thinkers import Call, Thinkers

T = TypeVar("T")

MB = 10**6
ROW_BYTES = 200
"""About what a small row takes, with its indexes."""


def size_of(game: StoredGame) -> int:
    return len(game.record.encode()) + 5 * ROW_BYTES


class Tally(Counter[str]):
    """How many of something each address has now."""

    @contextmanager
    def one_more(self, address: str) -> Iterator[None]:
        self[address] += 1
        try:
            yield
        finally:
            self[address] -= 1
            if not self[address]:
                del self[address]


class Shares:
    def __init__(self, clock: Clock, limits: Limits, thinkers: Thinkers) -> None:
        self._thinkers, self._limits = thinkers, limits
        self.turns = LoopTurns()
        self.histories = FairQueue(clock)
        """For long reads. One at a time, so a game that is sent twice is found the second time."""
        # One more than can run, which tells the thinkers that they are not keeping up.
        self.engine = FairQueue(clock, lambda: thinkers.ready + 1)
        self._without_engine = FairQueue(clock)
        self._bots, self._studies = Tally(), Tally()
        rate, size = limits.new_tables_per_minute, limits.stored_mb_per_day
        allowed = f"add {rate} tables, records, links or marks a minute"
        self._creations = AddressLimit(clock, rate / 60, rate, allowed)
        allowed = f"store {size} MB a day"
        self._stored = AddressLimit(clock, size * MB / 86400, size * MB, allowed, "quota")
        self.store_size = 0
        """In bytes, when it was last looked at."""

    # Thinking

    def thinking_for(self, address: str) -> AbstractContextManager[None]:
        """Around a bot's whole move."""
        return self._bots.one_more(address)

    def thinkers_for_each_bot(self, address: str) -> float:
        """Addresses get equal parts, and while there are studies, those together get one too."""
        parts = len(self._bots) + bool(self._studies)
        return self._thinkers.ready / parts / self._bots[address]

    async def run_live(self, address: str, prepare: Callable[[], Call]) -> Any:
        async with self.engine.turn(address, in_game=True):
            return await self._thinkers.run_live(prepare)

    async def run(
        self, address: str, function: Callable[..., T], *arguments: Any, in_game: bool = False
    ) -> T:
        with self._studies.one_more(address):
            async with self.engine.turn(address, in_game=in_game):
                return await self._thinkers.run(function, *arguments)

    async def run_without_engine(
        self, address: str, function: Callable[..., T], *arguments: Any, in_game: bool = False
    ) -> T:
        async with self._without_engine.turn(address, in_game=in_game):
            return await self._thinkers.run_without_engine(function, *arguments)

    # Storing

    def count_creation(self, address: str) -> None:
        self._creations.count(address)
        self.check_quota(address)

    def check_quota(self, address: str) -> None:
        """Before something new is begun. A game in progress is never held up."""
        self._stored.count(address, 0)

    def note_stored(self, address: str, size: int) -> None:
        self._stored.count(address, size, on_credit=True)

    def admit_import(self, address: str, size: int) -> None:
        if self.store_size >= self._limits.storage_mb * MB:
            raise Refusal("storage-quota", "this server has no room for games played elsewhere")
        self._stored.count(address, size)
