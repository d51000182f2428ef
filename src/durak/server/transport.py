"""Limits on a WebSocket that only the layer below the application can enforce."""

import asyncio

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from durak.server.rates import Bucket

_STALLED_SECONDS = 10
_READ_BYTES = 4096


class StrictWebSocket(WebSocketsSansIOProtocol):
    """Cuts off a peer that floods with frames of any kind, or lets its buffers fill up."""

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._cut_off: asyncio.TimerHandle | None = None
        self._bytes = Bucket(self.config.ws_max_size / 2, self.config.ws_max_size * 2)
        if hasattr(transport, "max_size"):
            # Parsing a default read of 256 KiB of tiny frames would hold up every table.
            transport.max_size = _READ_BYTES

    def data_received(self, data: bytes) -> None:
        if self._bytes.take(len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def pause_writing(self) -> None:
        super().pause_writing()
        self._cut_off = self.loop.call_later(_STALLED_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._cut_off:
            self._cut_off.cancel()
