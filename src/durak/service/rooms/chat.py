"""What has been said at a table. It is never written to disk."""

from collections import deque
from collections.abc import Collection

from durak.service.clock import Clock
from durak.service.errors import Refusal
from durak.service.limits.rates import Bucket
from durak.service.protocol import news
from durak.service.protocol.encoding import encode

_LINES = 50


class ChatLog:
    def __init__(self, clock: Clock, per_minute: int) -> None:
        self._clock, self._rate = clock, per_minute
        self._lines: deque[tuple[news.ChatLine, str | None]] = deque(maxlen=_LINES)
        """Each line, and the player who said it."""
        self._rates: dict[int, Bucket] = {}

    def __bool__(self) -> bool:
        return bool(self._lines)

    def add(self, seat: int, player: str | None, message: news.ChatLine | news.Reacted) -> bool:
        """Whether a line or a reaction is to be passed on. A repeat of a request is not."""
        if "request" in message and any(message == line for line, _ in self._lines):
            return False
        rate = self._rate
        if not self._rates.setdefault(seat, Bucket(self._clock, rate / 60, rate)).take():
            raise Refusal("slow-down", f"a seat may send {rate} lines and reactions a minute")
        if message["type"] == "chat":
            self._lines.append((message, player))
        return True

    def erase(self, linked: Collection[str]) -> bool:
        """Drop a player's lines, and tell whether there were any."""
        kept = [one for one in self._lines if one[1] not in linked]
        if len(kept) == len(self._lines):
            return False
        self._lines = deque(kept, _LINES)
        return True

    def encode(self) -> str:
        return encode(news.ChatLog(type="chat_log", lines=[line for line, _ in self._lines]))
