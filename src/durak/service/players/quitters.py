"""Who has lately quit games against strangers before both had moved, which costs no rating."""

from collections import deque
from collections.abc import Collection

from durak.service.clock import Clock

FORGIVEN, REMEMBERED_SECONDS = 2, 3600
FIRST_PAUSE, LONGEST_PAUSE = 60, 900
"""In seconds. Each further quit doubles it."""
_KEPT = 10_000


class Quitters:
    """Like the rate limits it is only in memory, where no player can delete it."""

    def __init__(self, clock: Clock) -> None:
        self._clock, self._quits = clock, deque[tuple[str, float]](maxlen=_KEPT)

    def note(self, player: str) -> None:
        self._quits.append((player, self._clock.monotonic()))

    def paused_until(self, linked: Collection[str]) -> float:
        """The time on the clock before which this player is not paired."""
        keys, now = {*linked}, self._clock.monotonic()
        times = [at for key, at in self._quits if key in keys and now - at < REMEMBERED_SECONDS]
        if len(times) <= FORGIVEN:
            return now
        return times[-1] + min(FIRST_PAUSE << (len(times) - FORGIVEN - 1), LONGEST_PAUSE)
