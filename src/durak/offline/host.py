"""The service on the player's own device, as one tab's worker runs it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from typing import Any, Protocol
from urllib.parse import unquote

from durak.bots.base import DEFAULT_THINK_MS
from durak.offline.channel import Channel
from durak.offline.database import DeviceDatabase, Pages
from durak.offline.parsing import parse_body, parse_socket_message
from durak.offline.thinkers import InlineThinkers
from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.errors import Refusal, internal_error, needs_server
from durak.service.limits.settings import Limits
from durak.service.protocol.encoding import check_size
from durak.service.protocol.messages import Hello, SocketMessage
from durak.service.protocol.route import Reply, Route, find
from durak.service.protocol.routes import ROUTES
from durak.service.rooms.client import Close
from durak.storage.sql import SqlStore

KEY = "whoever-holds-this-device-is-its-player"
"""Not the browser's own key, which could be lost while the games remain."""
_END_OF_TIME = 2**62
_NO_LIMIT = 10**6
_LIMITS = Limits(
    new_tables_per_minute=_NO_LIMIT,
    studies_per_minute=_NO_LIMIT,
    stored_mb_per_day=_NO_LIMIT,
    body_bytes=_NO_LIMIT,
)

log = logging.getLogger(__name__)


class Asker(Protocol):
    """Whom a request or a socket is from. Each method refuses what he may not ask."""

    address: str
    key: str
    limits: Limits

    def check_route(self, route: Route | None) -> Route: ...

    def check_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]: ...

    def read_message(self, data: bytes) -> SocketMessage: ...


class _Owner:
    """The device's own player, who may ask anything."""

    address, key, limits = "", KEY, _LIMITS

    def check_route(self, route: Route | None) -> Route:
        if route is None:
            raise needs_server()
        return route

    def check_arguments(self, arguments: dict[str, Any]) -> dict[str, Any]:
        return arguments

    def read_message(self, data: bytes) -> SocketMessage:
        message = parse_socket_message(data, self.limits.message_bytes)
        return replace(message, player=KEY) if isinstance(message, Hello) else message


_OWNER = _Owner()
Send = Callable[[str | int], object]
"""It gets each message's text, and at last the close code."""


class Host:
    """It must be made in a running event loop. `folder` is for the database's working copy."""

    def __init__(
        self,
        pages: Pages,
        folder: Path,
        clock: Clock | None = None,
        rng: Random | None = None,
        think_ms: float = DEFAULT_THINK_MS,
        load_engine: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        self._database = DeviceDatabase(pages, folder)
        context = Context(
            store=SqlStore(self._database),
            thinkers=InlineThinkers(load_engine),
            clock=clock or Clock(),
            rng=rng or SystemRandom(),
            limits=_LIMITS,
            think_ms=think_ms,
            on_device=True,
        )
        self.service = Service(context)
        self._loads_shown = 0
        self.connections: set[Connection] = set()
        self.channels: set[Channel] = set()
        self._upkeep = asyncio.create_task(self.service.run())

    async def catch_up(self) -> None:
        """Show what other tabs have saved. If storage fails, whatever needs it says so."""
        with suppress(Refusal):
            await self._database.catch_up()
            if (loads := self._database.loads) != self._loads_shown:
                await self.service.rooms.reload()
                self._loads_shown = loads

    async def follow_other_tab(self) -> None:
        """Another tab has saved. Unless a table is on screen here, that can wait."""
        if self.connections:
            await self.catch_up()

    async def answer(
        self, method: str, address: str, body: Iterable[int], asker: Asker = _OWNER
    ) -> Reply:
        """The address begins after `/api`."""
        path, _, query = address.partition("?")
        try:
            route = asker.check_route(find(ROUTES, method, path := unquote(path)))
            arguments = route.arguments(path, query, address=asker.address, key=asker.key)
            if shape := route.types.get("body"):
                data, limit = bytes(body), route.body_bytes or asker.limits.body_bytes
                check_size(len(data), limit)
                arguments["body"] = data if shape is bytes else parse_body(shape, data, limit)
            arguments = asker.check_arguments(arguments)
            await self.catch_up()
            if route.name == "DELETE /player":
                await self._delete_all_games()
            return await route.answer(self.service, arguments)
        except Refusal as refusal:
            return Reply.refusing(refusal)
        except Exception:
            log.exception("a request failed")
            return Reply.refusing(internal_error())

    def connect(self, address: str, send: Send) -> "Connection | Channel":
        """A table's id gives the player's socket, and `ID/guest` a guest's channel to it."""
        table_id, _, part = address.partition("/")
        if part == "guest":
            return Channel(self, table_id, send)
        return self.open_socket(table_id, send, _OWNER)

    def open_socket(self, table_id: str, send: Send, asker: Asker) -> "Connection":
        return Connection(self, table_id, send, asker)

    async def _delete_all_games(self) -> None:
        """A server keeps shared games for their other players. Guests have their own copies."""
        for channel in list(self.channels):
            await channel.close()
        await self.service.context.store.delete_old(_END_OF_TIME, _END_OF_TIME)
        await self.service.rooms.reload()


class Connection:
    """A table's socket."""

    def __init__(self, host: Host, table_id: str, send: Send, asker: Asker) -> None:
        self._host, self._asker = host, asker
        self._session = host.service.tables.connect(asker.address, table_id)
        self._in_order = asyncio.Lock()
        host.connections.add(self)
        self._sending = asyncio.create_task(self._send_all(send))

    async def receive(self, text: str) -> None:
        async with self._in_order:
            await self._host.catch_up()
            if not self._session.client.closed.done():
                data = text.encode(errors="surrogatepass")
                await self._session.handle(lambda: self._asker.read_message(data))

    async def close(self) -> None:
        async with self._in_order:
            self._session.client.close(Close.NORMAL)

    async def _send_all(self, send: Send) -> None:
        while isinstance(item := await self._session.client.outbox.get(), str):
            send(item)
        self._session.end()
        self._host.connections.remove(self)
        send(int(item))
