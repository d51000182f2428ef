"""One client's connection, from its first message until either side closes."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, TypeVar

from durak.service.context import Context
from durak.service.errors import TEMPORARY, Refusal, internal_error
from durak.service.players.keys import player_digest
from durak.service.protocol.encoding import encode
from durak.service.protocol.messages import Hello, Ping, Rematch, SearchMessage, SocketMessage
from durak.service.protocol.news import Pong
from durak.service.rooms.actions import act
from durak.service.rooms.client import Client, Close
from durak.service.rooms.registry import Rooms
from durak.service.rooms.room import Room

M = TypeVar("M", bound=SocketMessage | SearchMessage)

_PONG = encode(Pong(type="pong"))

log = logging.getLogger(__name__)


class Session(ABC, Generic[M]):
    """A host passes in each message, sends what comes to `client.outbox`, and calls `end`."""

    def __init__(self, context: Context, address: str) -> None:
        self.client = Client(address, context.limits.queued_messages)
        self._hello_timer = context.clock.call_later(context.limits.hello_seconds, self._no_hello)

    async def handle(self, parse: Callable[[], M]) -> M | None:
        """Read a message and act on it. If either fails, the client is told, and this is `None`."""
        about = None
        try:
            message = parse()
            about = message.type
            if isinstance(message, Ping):
                self.client.send(_PONG)
            else:
                await self.receive(message)
            return message
        except Refusal as refusal:
            self.client.refuse(refusal, about)
        except Exception:
            log.exception("a message failed")
            self.client.refuse(internal_error(), about)
        return None

    @abstractmethod
    async def receive(self, message: M) -> None: ...

    def end(self) -> None:
        self._hello_timer.cancel()

    def _turn_away(self, refusal: Refusal, about: str) -> None:
        self.client.refuse(refusal, about)
        self.client.close(Close.TRY_LATER if refusal.code in TEMPORARY else Close.REFUSED)

    def _no_hello(self) -> None:
        self.client.refuse(Refusal("hello-first", "no hello came in time"))
        self.client.close(Close.MISBEHAVED)


class TableSession(Session[SocketMessage]):
    def __init__(self, context: Context, rooms: Rooms, address: str, table_id: str) -> None:
        super().__init__(context, address)
        self._store, self._rooms, self._table_id = context.store, rooms, table_id
        self._shares = context.shares
        self._room: Room | None = None

    async def receive(self, message: SocketMessage) -> None:
        if isinstance(message, Hello):
            await self._join(message)
        elif self._room is None:
            raise Refusal("hello-first", "the first message must be hello")
        elif not isinstance(message, Ping):
            if isinstance(message, Rematch):
                self._shares.check_quota(self.client.address)
            await act(self._room, self.client, message)

    def end(self) -> None:
        super().end()
        if self._room:
            self._room.disconnect(self.client)

    async def _join(self, hello: Hello) -> None:
        if self._room is not None:
            raise Refusal("hello-first", "this socket has already said hello")
        try:
            if hello.player is not None:
                self.client.linked = await self._store.linked(player_digest(hello.player))
            room = await self._rooms.get(self.client.address, self._table_id)
            await room.read_ratings()
            room.join(self.client, hello.token, seated=hello.seated)
            self._room = room
            self._hello_timer.cancel()
            await room.note_return(self.client)
        except Refusal as refusal:
            self._turn_away(refusal, hello.type)
