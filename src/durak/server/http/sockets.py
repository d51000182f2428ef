"""The WebSockets, from their first message to their close."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from time import perf_counter
from typing import Generic

from starlette.websockets import WebSocket, WebSocketDisconnect

from durak.server.http.parsing import parse_search_message, parse_socket_message
from durak.server.http.requests import address_of
from durak.server.http.state import ServerState, server_of
from durak.service.errors import Refusal
from durak.service.limits.rates import Bucket
from durak.service.protocol.messages import Play
from durak.service.rooms.client import Close
from durak.service.rooms.session import M, Session

_BURST_SECONDS = 3
_CLOSING_SECONDS = 2
_SHARED_PART, _FEW_SOCKETS = 0.8, 16
"""The rest of the sockets is kept for addresses that have few."""

log = logging.getLogger(__name__)


async def table_socket(websocket: WebSocket) -> None:
    server, table_id = server_of(websocket), websocket.path_params["table_id"]
    session = server.service.tables.connect(address_of(websocket), table_id)
    await _serve(Connection(websocket, server, session, parse_socket_message), server)


async def search_socket(websocket: WebSocket) -> None:
    server = server_of(websocket)
    session = server.service.pairing.connect(address_of(websocket))
    await _serve(Connection(websocket, server, session, parse_search_message), server)


async def _serve(connection: "Connection[M]", server: ServerState) -> None:
    client, limits = connection.client, server.service.context.limits
    own = server.sockets[client.address]
    most = limits.sockets * (1 if own < _FEW_SOCKETS else _SHARED_PART)
    if server.sockets.total() >= most or own >= limits.sockets_per_address:
        client.refuse(Refusal("server-full", "the server has too many connections"))
        client.close(Close.TRY_LATER)
    with server.sockets.one_more(client.address):
        if await connection.run() == Close.MISBEHAVED:
            log.warning(
                "dropped a socket from %.50r: silent, flooding or not reading", client.address
            )


class Connection(Generic[M]):
    """Carries messages between a WebSocket and the service's session."""

    def __init__(
        self,
        websocket: WebSocket,
        server: ServerState,
        session: Session[M],
        parse: Callable[[bytes, int], M],
    ) -> None:
        context = server.service.context
        self._websocket, self._limits, self._metrics = websocket, context.limits, server.metrics
        self._session, self._parse_bytes, self.client = session, parse, session.client
        self._wait_turn = partial(context.shares.turns.wait, self.client.address)
        rate = self._limits.messages_per_second
        self._messages = Bucket(context.clock, rate, rate * _BURST_SECONDS)

    async def run(self) -> Close:
        """Carry messages until either side closes, and give the reason."""
        try:
            await self._websocket.accept()
        except (OSError, RuntimeError):  # He has left already.
            self._session.end()
            return Close.NORMAL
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
                await self._wait_turn()
                await self._websocket.send_text(item)
            await self._websocket.close(int(item))
        self.client.close(Close.NORMAL)

    async def _read(self) -> None:
        client = self.client
        while (frame := await self._websocket.receive())["type"] == "websocket.receive":
            if not self._messages.take():
                client.refuse(Refusal("slow-down", "too many messages"))
                client.close(Close.MISBEHAVED)
            began = perf_counter()
            await self._wait_turn()
            if client.closed.done():
                return
            handled = await self._session.handle(partial(self._parse, frame.get("text")))
            if isinstance(handled, Play):
                self._messages.give_back()  # However fast, legal play is no flood.
                if self._metrics:
                    self._metrics.moves.observe(perf_counter() - began)
        client.close(Close.NORMAL)

    def _parse(self, text: str | None) -> M:
        if text is None:
            raise Refusal("bad-message", "messages are JSON in text frames, not binary ones")
        return self._parse_bytes(text.encode(), self._limits.message_bytes)
