"""Limits on a WebSocket that only the layer below the application can enforce.

The application never sees frames such as pongs, so its own limits can't count them, and one socket
that floods with them would stop every table. `benchmarks/greedy.py pongs` tries that. A socket that
stops reading is cut off here too. Ordinary play gains nothing from this module.

It needs uvicorn's internals, so uvicorn's version is pinned.
"""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from durak.service.clock import Clock
from durak.service.limits.rates import Bucket
from durak.service.limits.settings import Limits

_STALLED_SECONDS = 10
_READ_BYTES, _MOST_UNREAD = 4096, 2**20
_SPARE_FRAMES = 2000
"""A second, over the limit on messages: more than legal moves can ever come to."""


def strict_websocket(limits: Limits) -> type[asyncio.Protocol]:
    """uvicorn's protocol, cutting off a peer that floods with any frames or lets buffers fill."""
    rate = limits.messages_per_second + _SPARE_FRAMES

    class StrictWebSocket(WebSocketsSansIOProtocol):
        def connection_made(self, transport: asyncio.BaseTransport) -> None:
            super().connection_made(transport)
            self._cut_off: asyncio.TimerHandle | None = None
            self._frames = Bucket(Clock(), rate, 3 * rate)
            self._unread = bytearray()

        def data_received(self, data: bytes) -> None:
            if not self._unread and len(data) <= _READ_BYTES:
                return super().data_received(data)
            if len(self._unread) > _MOST_UNREAD:
                return self.transport.abort()
            if not self._unread:
                self.loop.call_soon(self._read_some)
            self._unread += data
            return None

        def _read_some(self) -> None:
            """Parsing a whole read of 256 KiB of tiny frames would hold up every table."""
            some = bytes(self._unread[:_READ_BYTES])
            del self._unread[:_READ_BYTES]
            if not self.transport.is_closing():
                super().data_received(some)
                if self._unread:
                    self.loop.call_soon(self._read_some)

        def handle_events(self) -> None:
            if self._frames.take(len(self.conn.events)):
                super().handle_events()
            else:
                self.transport.abort()

        def pause_writing(self) -> None:
            super().pause_writing()
            self._cut_off = self.loop.call_later(_STALLED_SECONDS, self.transport.abort)

        def resume_writing(self) -> None:
            super().resume_writing()
            if self._cut_off:
                self._cut_off.cancel()

    return StrictWebSocket
