"""The service on the player's own device, as one tab's worker runs it."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from random import Random, SystemRandom
from urllib.parse import unquote

from durak.bots.base import DEFAULT_THINK_MS
from durak.offline.database import DeviceDatabase, Pages
from durak.offline.parsing import parse_body, parse_socket_message
from durak.offline.thinkers import InlineThinkers
from durak.service.api import Service
from durak.service.clock import Clock
from durak.service.context import Context
from durak.service.errors import Refusal, internal_error, needs_server
from durak.service.limits.settings import Limits
from durak.service.protocol.encoding import check_size
from durak.service.protocol.messages import AddSeat, Hello, SetSeat, SocketMessage
from durak.service.protocol.route import Reply, find
from durak.service.protocol.routes import ROUTES
from durak.service.rooms.client import Close
from durak.service.tables.seats import HUMAN
from durak.storage.sql import SqlStore

KEY = "whoever-holds-this-device-is-its-player"
"""Not the browser's own key, which could be lost while the games remain."""
ADDRESS = ""
_NO_LIMIT = 10**6
_LIMITS = Limits(
    new_tables_per_minute=_NO_LIMIT,
    studies_per_minute=_NO_LIMIT,
    stored_mb_per_day=_NO_LIMIT,
    body_bytes=_NO_LIMIT,
)

log = logging.getLogger(__name__)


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

    async def answer(self, method: str, address: str, body: Iterable[int]) -> Reply:
        """The address begins after `/api`."""
        path, _, query = address.partition("?")
        try:
            if (route := find(ROUTES, method, path := unquote(path))) is None:
                raise needs_server()
            arguments = route.arguments(path, query, address=ADDRESS, key=KEY)
            if shape := route.types.get("body"):
                data, limit = bytes(body), route.body_bytes or _LIMITS.body_bytes
                check_size(len(data), limit)
                arguments["body"] = data if shape is bytes else parse_body(shape, data, limit)
            await self.catch_up()
            return await route.answer(self.service, arguments)
        except Refusal as refusal:
            return Reply.refusing(refusal)
        except Exception:
            log.exception("a request failed")
            return Reply.refusing(internal_error())

    def connect(self, table_id: str, send: Callable[[str | int], object]) -> "Connection":
        return Connection(self, table_id, send)


class Connection:
    """A table's socket. `send` gets each message's text, and at last the close code."""

    def __init__(self, host: Host, table_id: str, send: Callable[[str | int], object]) -> None:
        self._host, self._session = host, host.service.tables.connect(ADDRESS, table_id)
        self._in_order = asyncio.Lock()
        host.connections.add(self)
        self._sending = asyncio.create_task(self._send_all(send))

    async def receive(self, text: str) -> None:
        async with self._in_order:
            await self._host.catch_up()
            if not self._session.client.closed.done():
                await self._session.handle(lambda: _own_message(text))

    async def close(self) -> None:
        async with self._in_order:
            self._session.client.close(Close.NORMAL)

    async def _send_all(self, send: Callable[[str | int], object]) -> None:
        while isinstance(item := await self._session.client.outbox.get(), str):
            send(item)
        self._session.end()
        self._host.connections.remove(self)
        send(int(item))


def _own_message(text: str) -> SocketMessage:
    message = parse_socket_message(text.encode(errors="surrogatepass"), _LIMITS.message_bytes)
    if isinstance(message, AddSeat | SetSeat) and message.kind == HUMAN:
        raise needs_server()
    return replace(message, player=KEY) if isinstance(message, Hello) else message
