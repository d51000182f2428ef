"""Who is at a table, and who has been gone for too long."""

from collections.abc import Callable, Collection
from functools import partial

from durak.service.clock import Timer
from durak.service.context import Context
from durak.service.tables.seats import Seat, Seats
from durak.service.tables.table import Table


class Presence:
    """People are known by their tokens' digests, since a seat can change hands.

    None of this is stored, so after a restart everyone has a whole grace period again.
    """

    def __init__(self, context: Context, on_change: Callable[[], None]) -> None:
        self._clock, self._grace, self._on_change = context.clock, context.grace, on_change
        self._on_device = context.on_device
        self._waits: dict[str | None, tuple[Timer, float]] = {}
        """In the order in which they began."""
        self._overdue: set[str | None] = set()
        self._here: set[str | None] = set()
        self._has_no_limit = False

    def update(self, table: Table, connected: Collection[str | None]) -> None:
        people = {seat.token for seat in table.seats if seat.token}
        self._here, self._has_no_limit = {*connected} & people, table.waits_for_absent
        # The grace period runs only while someone is kept waiting. But in a rated game, one who
        # has begun to be waited for is not saved by his opponent's going too.
        goes_on = self._waits and table.rated and table.phase == "playing"
        awaited = people - self._here if self._here or goes_on else set()
        self._overdue &= awaited
        for token in self._waits.keys() - awaited:
            self._waits.pop(token)[0].cancel()
        for token in awaited - self._waits.keys():
            self._wait_for(token)

    def restart(self) -> None:
        """Give all who are away a whole grace period again."""
        self._overdue.clear()
        for token, (timer, _) in self._waits.items():
            timer.cancel()
            self._wait_for(token)

    @property
    def is_waiting(self) -> bool:
        return bool(self._waits)

    @property
    def is_everyone_here(self) -> bool:
        return bool(self._here) and not self._waits

    def here(self, seats: Seats) -> set[int]:
        """The seats of those who are connected."""
        return seats.with_tokens(self._here)

    def gone(self, seats: Seats) -> list[int]:
        """The seats of those who are no longer waited for, the longest away first."""
        overdue = () if self._has_no_limit else self._overdue
        awaited = (seat for token in self._waits for seat in seats.with_tokens([token]))
        return [seat for seat in awaited if seats[seat].left or seats[seat].token in overdue]

    def wait_left_ms(self, seat: Seat) -> int | None:
        """How much longer someone who is away is waited for, if that has a limit."""
        is_awaited = seat.token in self._waits and not (seat.left or seat.token in self._overdue)
        if self._has_no_limit or not is_awaited:
            return None
        return max(0, round((self._waits[seat.token][1] - self._clock.monotonic()) * 1000))

    def host(self, seats: Seats) -> int | None:
        """The host, or someone who is here if the host is gone. A guest never runs a device."""
        if self._on_device or seats.host not in self.gone(seats):
            return seats.host
        return min(self.here(seats), default=seats.host)

    def _wait_for(self, token: str | None) -> None:
        timer = self._clock.call_later(self._grace, partial(self._stop_waiting_for, token))
        self._waits[token] = timer, self._clock.monotonic() + self._grace

    def _stop_waiting_for(self, token: str | None) -> None:
        self._overdue.add(token)
        self._on_change()
