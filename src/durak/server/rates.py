"""Rate limits."""

from time import monotonic


class Bucket:
    """Allows `burst` at once, and `rate` a second in the long run."""

    __slots__ = ("_burst", "_left", "_rate", "_time")

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._time = burst, monotonic()

    def take(self, amount: float = 1) -> bool:
        """Use up this much, if there is enough."""
        now = monotonic()
        self._left = min(self._burst, self._left + (now - self._time) * self._rate)
        self._time = now
        if self._left < amount:
            return False
        self._left -= amount
        return True

    def give_back(self) -> None:
        self._left += 1


class Buckets:
    """A bucket for each of the addresses seen most recently."""

    _KEPT = 10_000

    def __init__(self, rate: float, burst: float) -> None:
        self._rate, self._burst = rate, burst
        self._buckets: dict[str, Bucket] = {}

    def take(self, address: str) -> bool:
        bucket = self._buckets.pop(address, None) or Bucket(self._rate, self._burst)
        self._buckets[address] = bucket
        if len(self._buckets) > self._KEPT:
            del self._buckets[next(iter(self._buckets))]
        return bucket.take()
