"""A table in use: who is connected to it, what it is waiting for, and the one way to change it."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from time import monotonic
from typing import Any, Literal, TypeVar

from durak.bots import needs_warm_up
from durak.rules import View
from durak.server import archive
from durak.server.client import Client, Close, encode
from durak.server.documents import dump_table
from durak.server.errors import Refusal
from durak.server.keys import digest, label
from durak.server.opponents import STAND_IN, Opponents
from durak.server.presence import Presence
from durak.server.rates import Bucket
from durak.server.settings import Settings
from durak.server.store import Store
from durak.server.table import HUMAN, Table
from durak.server.views import Json, seat_json, table_json

T = TypeVar("T")
Duty = Literal["deal", "bot", "clock"]

_CHAT_LINES = 50
_RETRY_SECONDS = 1

log = logging.getLogger(__name__)


class Room:
    def __init__(
        self, table: Table, store: Store, opponents: Opponents, settings: Settings
    ) -> None:
        self.table = table
        """Always what is on disk. Only `change` replaces it."""
        self.opponents = opponents
        self._store, self._limits = store, settings.limits
        self.presence = Presence(settings.grace, self.refresh)
        self.presence.update(table.people, ())
        self._clients: list[Client] = []
        self._lock = asyncio.Lock()
        self._changes: set[asyncio.Task[Any]] = set()
        self._duty: tuple[Duty, int] | None = None
        self._task: asyncio.Task[None] | None = None
        self._deadline = 0.0
        self._hurried_game = 0
        self._chat: deque[Json] = deque(maxlen=_CHAT_LINES)
        self._talk: dict[int, Bucket] = {}
        self.last_used = monotonic()

    @property
    def in_use(self) -> bool:
        return bool(self._clients or self._changes)

    @property
    def has_searchers(self) -> bool:
        return any(needs_warm_up(seat.kind) for seat in self.table.seats)

    # Changing the table

    async def change(self, edit: Callable[[Table], T]) -> T:
        """Edit a copy, save it, and only then show it. If either step fails, nothing changed."""
        task = asyncio.create_task(self._commit(edit))
        self._changes.add(task)
        task.add_done_callback(self._forget)
        # Once begun it is seen through, so that memory and disk agree even if the caller is gone.
        return await asyncio.shield(task)

    def _forget(self, task: asyncio.Task[Any]) -> None:
        self._changes.remove(task)
        if not task.cancelled():
            task.exception()  # A refusal that nobody waits for any more is no news for the log.

    async def _commit(self, edit: Callable[[Table], T]) -> T:
        async with self._lock:
            before, draft = self.table, self.table.copy()
            result = edit(draft)
            draft.deal_if_ready(self.presence.absent)
            ends = draft.phase == "over" and before.phase != "over"
            ended = archive.ended(draft) if ends else None
            await self._store.save_table(draft.id, dump_table(draft), ended)
            self.table = draft
            if draft.phase != before.phase:
                event = "is over" if ends else "is dealt"
                log.info("table %s: game %d %s", label(draft.id), draft.number, event)
            self.refresh()
            return result

    async def help(self, token: str) -> View:
        """The view of the seat with this token, for a hint. It marks the game as helped."""

        def edit(table: Table) -> View:
            seat = table.seat_of(digest(token))
            return table.help().view(seat)

        return await self.change(edit)

    def hurry(self) -> None:
        """Let the bots finish this game without pausing."""
        if self.table.people_playing():
            raise Refusal("still-playing", "a person is still in the game")
        if self._hurried_game != self.table.number:
            self._hurried_game, self._duty = self.table.number, None
            self._plan()

    # Coming and going

    def join(self, client: Client, token: str | None) -> None:
        if token is not None:
            client.token = digest(token)
            client.seat = self.table.seat_of(client.token)
        peers = [other for other in self._clients if other.seat == client.seat]
        if client.seat is None and len(peers) >= self._limits.spectators:
            raise Refusal("server-full", "this table has no room for more spectators")
        if client.seat is not None and len(peers) >= self._limits.sockets_per_seat:
            peers[0].close(Close.LEFT)  # The newest is the one that the person is looking at.
        self._clients.append(client)
        if client.seat in self.presence.here:
            client.send(encode(self.view(client.seat)))
        else:
            self.refresh()
        if self._chat:
            client.send(encode({"type": "chat_log", "lines": list(self._chat)}))

    def part(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            if client.seat is None or all(other.seat != client.seat for other in self._clients):
                self.refresh()

    async def leave(self, client: Client, seat: int) -> None:
        def edit(table: Table) -> None:
            if table.phase == "lobby":
                table.set_seat(table.seat_of(client.token), HUMAN)
                self.presence.left.add(seat)

        if self.table.phase == "lobby":
            await self.change(edit)
        for other in self._clients:
            if other.token == client.token:
                other.close(Close.LEFT)
        self.presence.left.add(seat)
        self.refresh()

    def say(self, seat: int, message: Json) -> None:
        """Pass on a line of chat or a reaction."""
        rate = self._limits.chat_per_minute
        if not self._talk.setdefault(seat, Bucket(rate / 60, rate)).take():
            raise Refusal("slow-down", f"a seat may send {rate} lines and reactions a minute")
        if message["type"] == "chat":
            self._chat.append(message)
        text = encode(message)
        for client in self._clients:
            client.send(text)

    # Showing the table

    def view(self, seat: int | None) -> Json:
        return self._shared_json() | seat_json(self.table, seat)

    def refresh(self) -> None:
        """Take stock of who is here and what is due, and send everyone their view."""
        self.last_used = monotonic()
        self._clients = [client for client in self._clients if self._stays(client)]
        seats = {client.seat for client in self._clients}
        self.presence.update(self.table.people, [seat for seat in seats if seat is not None])
        self._plan()
        if seats:
            shared = self._shared_json()
            views = {seat: encode(shared | seat_json(self.table, seat)) for seat in seats}
            for client in self._clients:
                client.send(views[client.seat])

    def _stays(self, client: Client) -> bool:
        if client.seat is not None and self.table.seats[client.seat].token != client.token:
            if client.seat in self.presence.left:
                client.close(Close.LEFT)
            client.refuse(Refusal("bad-token", "the host has given this seat away"))
            client.close(Close.REFUSED)
        return not client.closed.done()

    def _shared_json(self) -> Json:
        clock = None
        if self.table.clock:
            running = self._duty is not None and self._duty[0] == "clock"
            left_ms = max(0, round((self._deadline - monotonic()) * 1000)) if running else None
            clock = {"seconds": self.table.clock, "left_ms": left_ms}
        return table_json(self.table, self.presence) | {
            "spectators": sum(client.seat is None for client in self._clients),
            "clock": clock,
            "warming_up": not self.opponents.can_search and self.has_searchers,
        }

    # What happens by itself

    def _due(self) -> Duty | None:
        """It depends on public facts alone, never on what the seat to move holds."""
        table, presence = self.table, self.presence
        if not self._clients:
            return None
        if table.phase != "playing":
            return "deal" if table.is_ready(presence.absent) else None
        turn = table.running().turn
        assert turn is not None
        seat = table.seats[turn]
        if seat.kind != HUMAN or seat.resigned or turn in presence.absent:
            return "bot"
        return "clock" if table.clock and presence.here else None

    def _plan(self) -> None:
        due = self._due()
        duty = (due, self.table.ply) if due else None
        if duty == self._duty:
            return
        if self._task:
            self._task.cancel()
        self._duty, self._deadline = duty, monotonic() + (self.table.clock or 0)
        self._task = asyncio.create_task(self._keep_trying(*duty)) if duty else None

    async def _keep_trying(self, duty: Duty, ply: int) -> None:
        # Success moves the table on, which cancels this task.
        if duty == "clock":
            await asyncio.sleep(self._deadline - monotonic())
        while True:
            try:
                await (self.change(lambda _: None) if duty == "deal" else self._move(duty, ply))
            except Refusal as refusal:
                log.debug("table %s: %s", label(self.table.id), refusal)
            except Exception:
                log.exception("table %s is stuck", label(self.table.id))
            await asyncio.sleep(_RETRY_SECONDS)

    async def _move(self, duty: Duty, ply: int) -> None:
        game = self.table.running(ply)
        assert game.turn is not None
        kind = self.table.seats[game.turn].kind
        move = await self.opponents.move(
            STAND_IN if kind == HUMAN else kind,
            game.view(game.turn),
            paced=duty == "bot" and len(self.table.people) > 1,
            hurry=self._hurried_game == self.table.number,
        )
        await self.change(lambda table: table.advance(ply, move))
