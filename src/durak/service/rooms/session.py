"""One client's visit to a table, from `hello` until either side closes."""

import logging
from collections.abc import Callable

from durak.service.context import Context
from durak.service.errors import TEMPORARY, Refusal, internal_error
from durak.service.keys import player_digest
from durak.service.messages import Hello, Ping, SocketMessage
from durak.service.rooms.actions import act
from durak.service.rooms.client import Client, Close
from durak.service.rooms.registry import Rooms
from durak.service.rooms.room import Room
from durak.service.views import encode

_PONG = encode({"type": "pong"})

log = logging.getLogger(__name__)


class Session:
    """A host passes in each message, sends what comes to `client.outbox`, and calls `end`."""

    def __init__(self, context: Context, rooms: Rooms, table_id: str) -> None:
        self._store, self._rooms, self._table_id = context.store, rooms, table_id
        self._room: Room | None = None
        self.client = Client(context.limits.queued_messages)
        self._hello_timer = context.clock.call_later(context.limits.hello_seconds, self._no_hello)

    async def handle(self, parse: Callable[[], SocketMessage]) -> SocketMessage | None:
        """Read a message and act on it. If either fails, the client is told, and this is `None`."""
        about = None
        try:
            message = parse()
            about = message.type
            await self.receive(message)
            return message
        except Refusal as refusal:
            self.client.refuse(refusal, about)
        except Exception:
            log.exception("a message failed")
            self.client.refuse(internal_error(), about)
        return None

    async def receive(self, message: SocketMessage) -> None:
        if isinstance(message, Ping):
            self.client.send(_PONG)
        elif isinstance(message, Hello):
            await self._join(message)
        elif self._room is None:
            raise Refusal("hello-first", "the first message must be hello")
        else:
            await act(self._room, self.client, message)

    def end(self) -> None:
        self._hello_timer.cancel()
        if self._room:
            self._room.disconnect(self.client)

    async def _join(self, hello: Hello) -> None:
        if self._room is not None:
            raise Refusal("hello-first", "this socket has already said hello")
        try:
            if hello.player is not None:
                self.client.linked = await self._store.linked(player_digest(hello.player))
            room = await self._rooms.get(self._table_id)
            room.join(self.client, hello.token, seated=hello.seated)
            self._room = room
            await room.note_return(self.client)
        except Refusal as refusal:
            self.client.refuse(refusal, hello.type)
            self.client.close(Close.TRY_LATER if refusal.code in TEMPORARY else Close.REFUSED)

    def _no_hello(self) -> None:
        if self._room is None:
            self.client.refuse(Refusal("hello-first", "no hello came in time"))
            self.client.close(Close.MISBEHAVED)
