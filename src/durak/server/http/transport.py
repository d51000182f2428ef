"""Limits on a WebSocket that only the layer below the application can enforce."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from durak.service.clock import Clock
from durak.service.limits import Limits
from durak.service.rates import Bucket

_STALLED_SECONDS = 10
_READ_BYTES = 4096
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
            if hasattr(transport, "max_size"):
                # Parsing a default read of 256 KiB of tiny frames would hold up every table.
                transport.max_size = _READ_BYTES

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
