"""Who is at a table, and who has been gone for too long."""

from collections.abc import Callable, Collection
from functools import partial

from durak.service.clock import Clock, Timer
from durak.service.tables.seats import Seat, Seats


class Presence:
    """People are known by their tokens' digests, since a seat can change hands.

    None of this is stored, so after a restart everyone has a whole grace period again.
    """

    def __init__(self, clock: Clock, grace: float, on_change: Callable[[], None]) -> None:
        self._clock, self._grace, self._on_change = clock, grace, on_change
        self._waits: dict[str | None, tuple[Timer, float]] = {}
        self._overdue: set[str | None] = set()
        self._here: set[str | None] = set()

    def update(self, seats: Seats, connected: Collection[str | None]) -> None:
        people = {seats[seat].token for seat in seats.people}
        self._here = people.intersection(connected)
        # The grace period runs only while someone is kept waiting.
        awaited = people - self._here if self._here else set()
        self._overdue &= awaited
        for token in self._waits.keys() - awaited:
            self._waits.pop(token)[0].cancel()
        for token in awaited - self._waits.keys():
            timer = self._clock.call_later(self._grace, partial(self._stop_waiting_for, token))
            self._waits[token] = timer, self._clock.monotonic() + self._grace

    @property
    def is_everyone_here(self) -> bool:
        return bool(self._here) and not self._waits

    def here(self, seats: Seats) -> set[int]:
        """The seats of those who are connected."""
        return seats.with_tokens(self._here)

    def gone(self, seats: Seats) -> set[int]:
        """The seats of those whom the people here no longer wait for."""
        awaited = seats.with_tokens(self._waits) if self._waits else ()
        return {seat for seat in awaited if seats[seat].left or seats[seat].token in self._overdue}

    def wait_left_ms(self, seat: Seat) -> int | None:
        """How much longer someone who is away is waited for, if he is."""
        if seat.token not in self._waits or seat.token in self._overdue or seat.left:
            return None
        return max(0, round((self._waits[seat.token][1] - self._clock.monotonic()) * 1000))

    def host(self, seats: Seats) -> int | None:
        """The host, or someone who is here if the host is gone."""
        if seats.host not in self.gone(seats):
            return seats.host
        return min(self.here(seats), default=seats.host)

    def _stop_waiting_for(self, token: str | None) -> None:
        self._overdue.add(token)
        self._on_change()
