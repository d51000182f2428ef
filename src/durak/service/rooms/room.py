"""A table in use: who is connected to it, what they see, and the one way to change it."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from durak.bots import needs_warm_up
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.keys import digest, log_label
from durak.service.rates import Bucket
from durak.service.rooms.autoplay import Autoplay
from durak.service.rooms.client import Client, Close
from durak.service.rooms.opponents import Opponents
from durak.service.rooms.presence import Presence
from durak.service.rooms.views import seat_json, table_json
from durak.service.shares import size_of
from durak.service.tables.documents import load_table, saves_in, stored_table
from durak.service.tables.table import Table
from durak.service.views import Json, encode, time_json

T = TypeVar("T")

_CHAT_LINES = 50
_BYTES_A_CHANGE = 20
"""About what a move adds to a table's document."""

log = logging.getLogger(__name__)


class Room:
    def __init__(self, table: Table, context: Context, opponents: Opponents) -> None:
        self.table = table
        """Always what is on disk. Only `change` and `reload` replace it."""
        self.opponents = opponents
        self._context, self._clock, self._limits = context, context.clock, context.limits
        self.presence = Presence(context.clock, context.grace, self.refresh)
        self._clients: list[Client] = []
        self._lock = asyncio.Lock()
        self._changes: set[asyncio.Task[Any]] = set()
        self._autoplay = Autoplay(table, context, opponents, self.presence, self.change)
        self._chat: deque[tuple[Json, str | None]] = deque(maxlen=_CHAT_LINES)
        """Each line, and the player who said it."""
        self._chat_rates: dict[int, Bucket] = {}
        self.last_used = self._clock.monotonic()
        self._is_closed = False
        self._table_json: Json = {}
        """As of the last `refresh`. Moves alone don't change it."""

    @property
    def address(self) -> str | None:
        """Whose share the table's work comes out of: a player's, or else a spectator's."""
        seated = (client for client in self._clients if client.seat is not None)
        return next(seated, self._clients[0]).address if self._clients else None

    @property
    def in_use(self) -> bool:
        return bool(self._clients or self._changes or self._autoplay.is_busy)

    @property
    def has_searchers(self) -> bool:
        return any(needs_warm_up(seat.kind) for seat in self.table.seats)

    # Changing the table

    async def change(
        self,
        edit: Callable[[Table], T],
        once_saved: Callable[[], None] = lambda: None,
        address: str | None = None,
    ) -> T:
        """Edit a copy, save it, and only then show it. If either step fails, nothing changed."""
        task = asyncio.create_task(self._commit(edit, once_saved, address or self.address or ""))
        self._changes.add(task)
        task.add_done_callback(self._change_done)
        # Once begun it is seen through, so that memory and disk agree even if the caller is gone.
        return await asyncio.shield(task)

    def _change_done(self, task: asyncio.Task[Any]) -> None:
        self._changes.remove(task)
        if not task.cancelled():
            task.exception()  # A refusal that nobody waits for any more need not be logged.

    async def _commit(
        self, edit: Callable[[Table], T], once_saved: Callable[[], None], address: str
    ) -> T:
        async with self._lock:
            before = self.table
            try:
                result = await self._save(edit, address)
            except Refusal as refusal:
                if refusal.code != "stale-table":
                    raise
                await self._reload()
                result = await self._save(edit, address)
            once_saved()
            if self.table.is_only_moved_on_from(before) and self.presence.is_everyone_here:
                self._show()
            else:
                self.refresh()
            return result

    async def _save(self, edit: Callable[[Table], T], address: str) -> T:
        if self._is_closed:
            raise Refusal("storage", "the table is moving to another server, so nothing changed")
        before, draft, now = self.table, self.table.copy(), self._clock.now()
        for seat, person in enumerate(before.seats):
            if person.left and seat in self.presence.here(draft.seats):
                draft.seats.update(seat, left=False)
        result = edit(draft)
        for seat in draft.taken_to_have_left(self.presence.gone(draft.seats)):
            draft.leave(seat)
        if draft.rated:  # Nobody is rated on a game that was dealt in his absence.
            for seat in {*draft.seats.people} - self.presence.here(draft.seats):
                draft.seats.update(seat, ready=False)
        draft.deal_if_ready(self._context.rng)
        draft.changed, draft.saves = time_json(now), draft.saves + 1
        stored = stored_table(draft, before, now, self._context.encode)
        await self._context.store.save_table(stored)
        self.table = draft
        size = _BYTES_A_CHANGE + (size_of(stored.ended) if stored.ended else 0)
        self._context.shares.note_stored(address, size)
        if draft.phase != before.phase:
            event = "is over" if stored.ended else "is dealt"
            log.info("table %s: game %d %s", log_label(draft.id), draft.games_dealt, event)
        return result

    async def reload(self) -> bool:
        """Take over what another host with the same store has saved. False if that has no table."""
        async with self._lock:
            return await self._reload()

    async def _reload(self) -> bool:
        document = await self._context.store.load_table(self.table.id)
        if document and saves_in(document) != self.table.saves:
            self.table = load_table(document)
            self.refresh()
        return document is not None

    def close(self) -> None:
        """Stop for good. Clients connect again, to wherever the table is served then."""
        self._is_closed = True
        for client in self._clients:
            client.close(Close.TRY_LATER)
        self.refresh()

    def hurry(self) -> None:
        """Let the bots finish this game without pausing."""
        if self.table.people_playing():
            raise Refusal("still-playing", "a person is still in the game")
        self._autoplay.hurry()

    # Coming and going

    def join(self, client: Client, token: str | None, *, seated: bool) -> None:
        seat = self.table.seats.identify(token and digest(token), client.linked, seated=seated)
        peers = [other for other in self._clients if other.seat == seat]
        if seat is None and len(peers) >= self._limits.spectators:
            raise Refusal("server-full", "this table has no room for more spectators")
        if seat is not None and len(peers) >= self._limits.sockets_per_seat:
            peers[0].close(Close.LEFT)  # The newest is the one that the person is looking at.
        self._seat(client, seat)
        self._clients.append(client)
        if seat in self.presence.here(self.table.seats):
            client.send(encode(self.view(seat)))
        else:
            self.refresh()
        if self._chat:
            client.send(encode({"type": "chat_log", "lines": [line for line, _ in self._chat]}))

    async def note_return(self, client: Client) -> None:
        """Save that someone who had left is back. If that fails, the next change saves it."""
        if client.seat is not None and self.table.seats[client.seat].left:
            with suppress(Refusal):
                await self.change(lambda _: None)

    def relink(self, linked: Collection[str]) -> None:
        if theirs := [one for one in self._clients if any(key in linked for key in one.linked)]:
            for client in theirs:
                client.linked = linked
            self.refresh()

    def erase_chat(self, linked: Collection[str]) -> None:
        if self._chat:
            self._chat = deque((one for one in self._chat if one[1] not in linked), _CHAT_LINES)

    def disconnect(self, client: Client) -> None:
        if client in self._clients:
            self._clients.remove(client)
            if client.seat is None or all(other.seat != client.seat for other in self._clients):
                self.refresh()

    async def leave(self, token: str, *, unlist: bool = False) -> None:
        """Leave for the person whose token has this digest, and close all of his connections."""

        def edit(table: Table) -> None:
            seat = table.seats.of_token(token)
            table.seats.update(seat, unlisted=unlist or table.seats[seat].unlisted)
            table.leave(seat)

        def close() -> None:
            for client in self._clients:
                if client.token == token:
                    client.close(Close.LEFT)

        await self.change(edit, once_saved=close)

    def say(self, seat: int, message: Json) -> None:
        """Pass on a line of chat or a reaction. A line that names its request is said only once."""
        if "request" in message and any(message == line for line, _ in self._chat):
            return
        rate = self._limits.chat_per_minute
        if not self._chat_rates.setdefault(seat, Bucket(self._clock, rate / 60, rate)).take():
            raise Refusal("slow-down", f"a seat may send {rate} lines and reactions a minute")
        if message["type"] == "chat":
            self._chat.append((message, self.table.seats[seat].player))
        text = encode(message)
        for client in self._clients:
            client.send(text)

    # Showing the table

    def view(self, seat: int | None) -> Json:
        return (
            table_json(self.table, self.presence)
            | self._live_json()
            | seat_json(self.table, self.presence, seat)
        )

    def refresh(self) -> None:
        """Work out who is here and what is due, and send everyone their view."""
        for client in self._clients:
            self._check_seat_of(client)
        self._clients = [client for client in self._clients if not client.closed.done()]
        self.presence.update(self.table.seats, [client.token for client in self._clients])
        self._table_json = table_json(self.table, self.presence)
        self._show()

    def _show(self) -> None:
        self.last_used = self._clock.monotonic()
        if self._is_closed:
            self._autoplay.stop()
            return
        self._autoplay.plan(self.table, self.address)
        shared, views = self._table_json | self._live_json(), dict[int | None, str]()
        for client in self._clients:
            if (seat := client.seat) not in views:
                own = seat_json(self.table, self.presence, seat)
                views[seat] = self._context.encode(shared | own)
            client.send(views[seat])

    def _check_seat_of(self, client: Client) -> None:
        if client.token is None:  # He may have sat down in another tab, or on another device.
            self._seat(client, self.table.seats.of_player(client.linked))
            return
        try:
            client.seat = self.table.seats.of_token(client.token)  # Chairs may have moved.
        except Refusal as refusal:
            client.refuse(refusal)
            client.close(Close.REFUSED)

    def _seat(self, client: Client, seat: int | None) -> None:
        client.seat, client.token = seat, None if seat is None else self.table.seats[seat].token

    def _live_json(self) -> Json:
        return {
            "ply": self.table.revision,
            "spectators": sum(client.seat is None for client in self._clients),
            "warming_up": not self.opponents.can_search and self.has_searchers,
            **self._autoplay.timers_json(),
        }
