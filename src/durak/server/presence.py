"""Who is at a table, and who has been gone for too long."""

import asyncio
from collections.abc import Callable, Iterable

from durak.server.table import Table


class Presence:
    """None of this is stored, so after a restart everyone has a whole grace period again."""

    def __init__(self, grace: float, on_change: Callable[[], None]) -> None:
        self._grace, self._on_change = grace, on_change
        self._timers: dict[int, asyncio.TimerHandle] = {}
        self._overdue: set[int] = set()
        self.left: set[int] = set()
        """Those who said that they were leaving."""
        self.here: set[int] = set()
        self.away: set[int] = set()
        self.absent: set[int] = set()
        """Those whom the others no longer wait for."""

    def update(self, people: Iterable[int], connected: Iterable[int]) -> None:
        self.here = set(connected)
        self.away = set(people) - self.here
        # The grace period runs only while someone is kept waiting.
        awaited = self.away if self.here else set()
        self.left &= self.away
        self._overdue &= awaited
        for seat in self._timers.keys() - awaited:
            self._timers.pop(seat).cancel()
        for seat in awaited - self._timers.keys():
            loop = asyncio.get_running_loop()
            self._timers[seat] = loop.call_later(self._grace, self._give_up_on, seat)
        self.absent = awaited & (self._overdue | self.left)

    def host(self, table: Table) -> int | None:
        """The host, or someone who is here if the host is absent."""
        return min(self.here) if table.host in self.absent else table.host

    def _give_up_on(self, seat: int) -> None:
        self._overdue.add(seat)
        self._on_change()
