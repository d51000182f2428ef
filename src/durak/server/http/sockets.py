"""A table's WebSocket, from `hello` to its close."""

import asyncio
import logging
from contextlib import suppress
from functools import partial

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from durak.server.http.parsing import parse_socket_message
from durak.server.http.requests import address_of
from durak.server.http.state import Server
from durak.service.api import Service
from durak.service.errors import Refusal
from durak.service.messages import Play, SocketMessage
from durak.service.rates import Bucket
from durak.service.rooms.client import Close

_BURST_SECONDS = 3
_CLOSING_SECONDS = 2

router = APIRouter()
log = logging.getLogger(__name__)


@router.websocket("/api/tables/{table_id}/socket")
async def socket(websocket: WebSocket, table_id: str, server: Server) -> None:
    address, sockets = address_of(websocket), server.sockets
    limits = server.service.context.limits
    full = sockets.total() >= limits.sockets or sockets[address] >= limits.sockets_per_address
    sockets[address] += 1
    try:
        await websocket.accept()
        relay = Relay(websocket, server.service, table_id)
        if full:
            relay.client.refuse(Refusal("server-full", "the server has too many connections"))
            relay.client.close(Close.TRY_LATER)
        if await relay.run() == Close.MISBEHAVED:
            log.warning("dropped a socket from %.50r: silent, flooding or not reading", address)
    except OSError:
        pass  # The client left during the handshake.
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]


class Relay:
    """Carries messages between a WebSocket and the service's session."""

    def __init__(self, websocket: WebSocket, service: Service, table_id: str) -> None:
        self._websocket, self._limits = websocket, service.context.limits
        self._session = service.tables.connect(table_id)
        self.client = self._session.client
        rate = self._limits.messages_per_second
        self._messages = Bucket(service.context.clock, rate, rate * _BURST_SECONDS)

    async def run(self) -> Close:
        """Relay until either side closes, and give the reason."""
        reader, writer = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        try:
            code = await asyncio.shield(self.client.closed)
        finally:
            reader.cancel()
            self._session.end()
            await asyncio.wait([writer], timeout=_CLOSING_SECONDS)
            writer.cancel()
        return code

    async def _write(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError, OSError):
            while isinstance(item := await self.client.outbox.get(), str):
                await self._websocket.send_text(item)
            if item != Close.GONE:
                await self._websocket.close(int(item))
        self.client.close(Close.GONE)

    async def _read(self) -> None:
        client = self.client
        while (frame := await self._websocket.receive())["type"] == "websocket.receive":
            if not self._messages.take():
                client.refuse(Refusal("slow-down", "too many messages"))
                client.close(Close.MISBEHAVED)
            if client.closed.done():
                return
            handled = await self._session.handle(partial(self._parse, frame.get("text")))
            if isinstance(handled, Play):
                self._messages.give_back()  # However fast, legal play is no flood.
            await asyncio.sleep(0)  # A backlog from one client must not starve the others.
        client.close(Close.GONE)

    def _parse(self, text: str | None) -> SocketMessage:
        if text is None:
            raise Refusal("bad-message", "messages are JSON in text frames, not binary ones")
        return parse_socket_message(text.encode(), self._limits.message_bytes)
