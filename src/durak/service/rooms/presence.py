"""Who is at a table, and who has been gone for too long."""

from collections.abc import Callable, Iterable
from functools import partial

from durak.service.clock import Clock, Timer
from durak.service.tables.table import Table


class Presence:
    """None of this is stored, so after a restart everyone has a whole grace period again."""

    def __init__(self, clock: Clock, grace: float, on_change: Callable[[], None]) -> None:
        self._clock, self._grace, self._on_change = clock, grace, on_change
        self._timers: dict[int, Timer] = {}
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
            stop_waiting = partial(self._stop_waiting_for, seat)
            self._timers[seat] = self._clock.call_later(self._grace, stop_waiting)
        self.absent = awaited & (self._overdue | self.left)

    def host(self, table: Table) -> int | None:
        """The host, or someone who is here if the host is absent."""
        return min(self.here) if table.host in self.absent else table.host

    def _stop_waiting_for(self, seat: int) -> None:
        self._overdue.add(seat)
        self._on_change()
