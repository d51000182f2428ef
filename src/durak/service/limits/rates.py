"""Rate limits."""

from collections import OrderedDict

from durak.service.clock import Clock
from durak.service.errors import Refusal


class Bucket:
    """Allows `burst` at once, and `rate` a second in the long run."""

    __slots__ = ("_burst", "_clock", "_left", "_rate", "_time")

    def __init__(self, clock: Clock, rate: float, burst: float) -> None:
        self._clock, self._rate, self._burst = clock, rate, burst
        self._left, self._time = burst, clock.monotonic()

    def take(self, amount: float = 1, *, on_credit: bool = False) -> bool:
        """Use up this much, if there is enough."""
        now = self._clock.monotonic()
        self._left = min(self._burst, self._left + (now - self._time) * self._rate)
        self._time = now
        if self._left < amount and not on_credit:
            return False
        self._left -= amount
        return True

    @property
    def seconds_owed(self) -> float:
        return max(0, -self._left / self._rate)

    def give_back(self) -> None:
        self._left += 1


class AddressLimit:
    """A bucket for each of the addresses seen most recently."""

    _KEPT = 10_000

    def __init__(
        self, clock: Clock, rate: float, burst: float, allowed: str, code: str = "slow-down"
    ) -> None:
        """`allowed` ends the sentence "an address may"."""
        self._clock, self._rate, self._burst = clock, rate, burst
        self._allowed, self._code = allowed, code
        self._buckets: OrderedDict[str, Bucket] = OrderedDict()

    def count(self, address: str, amount: float = 1, *, on_credit: bool = False) -> None:
        """Count a use, or refuse it."""
        if not self._bucket(address).take(amount, on_credit=on_credit):
            raise Refusal(self._code, f"an address may {self._allowed}")

    async def wait_for(self, address: str, amount: float) -> None:
        """Count a use, and wait until it is within the limit."""
        bucket = self._bucket(address)
        bucket.take(amount, on_credit=True)
        if bucket.seconds_owed:
            await self._clock.sleep(bucket.seconds_owed)

    def _bucket(self, address: str) -> Bucket:
        bucket = self._buckets.pop(address, None) or Bucket(self._clock, self._rate, self._burst)
        self._buckets[address] = bucket
        if len(self._buckets) > self._KEPT:
            self._buckets.popitem(last=False)
        return bucket
