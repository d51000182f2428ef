"""Rate limits."""

from durak.service.clock import Clock
from durak.service.errors import Refusal


class Bucket:
    """Allows `burst` at once, and `rate` a second in the long run."""

    __slots__ = ("_burst", "_clock", "_left", "_rate", "_time")

    def __init__(self, clock: Clock, rate: float, burst: float) -> None:
        self._clock, self._rate, self._burst = clock, rate, burst
        self._left, self._time = burst, clock.monotonic()

    def take(self, amount: float = 1) -> bool:
        """Use up this much, if there is enough."""
        now = self._clock.monotonic()
        self._left = min(self._burst, self._left + (now - self._time) * self._rate)
        self._time = now
        if self._left < amount:
            return False
        self._left -= amount
        return True

    def give_back(self) -> None:
        self._left += 1


class AddressLimit:
    """A bucket for each of the addresses seen most recently."""

    _KEPT = 10_000

    def __init__(self, clock: Clock, rate: float, burst: float, allowed: str) -> None:
        """`allowed` ends the sentence "an address may"."""
        self._clock, self._rate, self._burst, self._allowed = clock, rate, burst, allowed
        self._buckets: dict[str, Bucket] = {}

    def count(self, address: str) -> None:
        """Count one use, or refuse it."""
        bucket = self._buckets.pop(address, None) or Bucket(self._clock, self._rate, self._burst)
        self._buckets[address] = bucket
        if len(self._buckets) > self._KEPT:
            del self._buckets[next(iter(self._buckets))]
        if not bucket.take():
            raise Refusal("slow-down", f"an address may {self._allowed}")
