"""A table's WebSocket, from `hello` to its close."""

import asyncio
import logging
from contextlib import suppress

from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from durak.server.actions import act
from durak.server.client import Client, Close, encode
from durak.server.errors import Refusal, internal_error
from durak.server.protocol import SOCKET_MESSAGE, Hello, Ping, Play, parse
from durak.server.rates import Bucket
from durak.server.room import Room
from durak.server.services import Server, Services, address_of

_BURST_SECONDS = 3
_GOODBYE_SECONDS = 2
_PONG = encode({"type": "pong"})

router = APIRouter()
log = logging.getLogger(__name__)


@router.websocket("/api/tables/{table_id}/socket")
async def socket(websocket: WebSocket, table_id: str, server: Server) -> None:
    address, limits, sockets = address_of(websocket), server.limits, server.sockets
    full = sockets.total() >= limits.sockets or sockets[address] >= limits.sockets_per_address
    sockets[address] += 1
    try:
        await websocket.accept()
        session = Session(websocket, server, table_id)
        if full:
            session.client.refuse(Refusal("server-full", "the server has too many connections"))
            session.client.close(Close.TRY_LATER)
        if await session.run() == Close.MISBEHAVED:
            log.warning("dropped a socket from %.50r: silent, flooding or not reading", address)
    except OSError:
        pass  # The client left during the handshake.
    finally:
        sockets[address] -= 1
        if not sockets[address]:
            del sockets[address]


class Session:
    def __init__(self, websocket: WebSocket, server: Services, table_id: str) -> None:
        self._websocket, self._server, self._table_id = websocket, server, table_id
        self._room: Room | None = None
        rate = server.limits.messages_per_second
        self._messages = Bucket(rate, rate * _BURST_SECONDS)
        self.client = Client(server.limits.queued_messages)

    async def run(self) -> Close:
        """Talk until either side has had enough, and say why that was."""
        reader, writer = asyncio.create_task(self._read()), asyncio.create_task(self._write())
        loop = asyncio.get_running_loop()
        greeting = loop.call_later(self._server.limits.hello_seconds, self._expect_hello)
        try:
            code = await asyncio.shield(self.client.closed)
        finally:
            greeting.cancel()
            reader.cancel()
            if self._room:
                self._room.part(self.client)
            await asyncio.wait([writer], timeout=_GOODBYE_SECONDS)
            writer.cancel()
        return code

    def _expect_hello(self) -> None:
        if self._room is None:
            self.client.refuse(Refusal("hello-first", "no hello came in time"))
            self.client.close(Close.MISBEHAVED)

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
            try:
                await self._handle(frame.get("text"))
            except Refusal as refusal:
                client.refuse(refusal)
            except Exception:
                log.exception("a message failed")
                client.refuse(internal_error())
            await asyncio.sleep(0)  # A backlog from one client must not starve the others.
        client.close(Close.GONE)

    async def _handle(self, text: str | None) -> None:
        if text is None:
            raise Refusal("bad-message", "messages are JSON in text frames, not binary ones")
        message = parse(SOCKET_MESSAGE, text.encode(), self._server.limits.message_bytes)
        if isinstance(message, Ping):
            self.client.send(_PONG)
        elif isinstance(message, Hello):
            await self._greet(message)
        elif self._room is None:
            raise Refusal("hello-first", "the first message must be hello")
        else:
            await act(self._room, self.client, message)
            if isinstance(message, Play):
                self._messages.give_back()  # However fast, legal play is no flood.

    async def _greet(self, hello: Hello) -> None:
        if self._room is not None:
            raise Refusal("hello-first", "this socket has already said hello")
        try:
            room = await self._server.hall.room(self._table_id)
            room.join(self.client, hello.token)
            self._room = room
        except Refusal as refusal:
            self.client.refuse(refusal)
            self.client.close(Close.TRY_LATER if refusal.status == 503 else Close.REFUSED)
