"""One connection, as a room sees it."""

import asyncio
from collections.abc import Collection
from enum import IntEnum

from durak.service.errors import Refusal
from durak.service.protocol.encoding import encode


class Close(IntEnum):
    """Why a connection ends, as a WebSocket's close code."""

    NORMAL = 1000
    MISBEHAVED = 1008
    TRY_LATER = 1013
    REFUSED = 4001
    LEFT = 4002


class Client:
    """Sending never waits: a client that falls too far behind is dropped instead."""

    def __init__(self, address: str, queued_messages: int) -> None:
        self.address, self._limit = address, queued_messages
        self.outbox: asyncio.Queue[str | Close] = asyncio.Queue()
        self.closed: asyncio.Future[Close] = asyncio.get_running_loop().create_future()
        self.seat: int | None = None
        self.token: str | None = None
        """The digest of the seat's token."""
        self.linked: Collection[str] = ()
        """The digests of the player's keys, if he gave one."""

    def send(self, text: str) -> None:
        if self.outbox.qsize() >= self._limit:
            self.close(Close.MISBEHAVED)
        elif not self.closed.done():
            self.outbox.put_nowait(text)

    def refuse(self, refusal: Refusal, about: str | None = None) -> None:
        """`about` is the type of the message that is refused."""
        self.send(encode(refusal.to_json() | {"about": about}))

    def close(self, code: Close) -> None:
        if not self.closed.done():
            self.closed.set_result(code)
            self.outbox.put_nowait(code)
