"""A table in use: who is connected to it, what they see, and the one way to change it."""

import asyncio
import logging
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, TypeVar

from durak.bots import needs_warm_up
from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.limits.shares import size_of
from durak.service.players.keys import digest, log_label
from durak.service.protocol import news
from durak.service.protocol.encoding import encode
from durak.service.protocol.views import time_json
from durak.service.rooms.autoplay import Autoplay
from durak.service.rooms.chat import ChatLog
from durak.service.rooms.client import Client, Close
from durak.service.rooms.opponents import Opponents
from durak.service.rooms.presence import Presence
from durak.service.rooms.rated import end_game, note_quitter, ratings_of
from durak.service.rooms.views import seat_json, table_json
from durak.service.store import StoredRating
from durak.service.tables.documents import load_table, saves_in, stored_table
from durak.service.tables.table import Table

T = TypeVar("T")

_BYTES_A_CHANGE = 20
"""About what a move adds to a table's document."""

log = logging.getLogger(__name__)


class Room:
    def __init__(self, table: Table, context: Context, opponents: Opponents) -> None:
        self.table = table
        """Always what is on disk. Only `change` and `reload` replace it."""
        self.opponents = opponents
        self._context, self._clock, self._limits = context, context.clock, context.limits
        self.presence = Presence(context, self.refresh)
        self._clients: list[Client] = []
        self._lock = asyncio.Lock()
        self._changes: set[asyncio.Task[Any]] = set()
        self._autoplay = Autoplay(table, context, opponents, self.presence, self.change)
        self._chat = ChatLog(context.clock, context.limits.chat_per_minute)
        self._ratings: list[StoredRating | None] = []
        """Only to be shown. They are read again for each visitor, and all changes but moves."""
        self.last_used = self._clock.monotonic()
        self._is_closed = False
        self._table_json: news.TableFacts
        """As of the last `refresh`. Moves alone don't change it."""

    @property
    def address(self) -> str | None:
        """Whose share the table's work comes out of: a player's, or else a spectator's."""
        seated = (client for client in self._clients if client.seat is not None)
        if self._clients:
            return next(seated, self._clients[0]).address
        return "" if self.presence.is_waiting else None  # A rated game goes on to its forfeit.

    @property
    def in_use(self) -> bool:
        return self.address is not None or bool(self._changes) or self._autoplay.is_busy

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
                result = await self._save_to_newest(edit, address)
            except Refusal as refusal:
                if refusal.code == "storage":
                    self._restart_timers()
                raise
            once_saved()
            if self.table.is_only_moved_on_from(before) and self.presence.is_everyone_here:
                self._show()
            else:
                self.refresh()
            return result

    async def _save_to_newest(self, edit: Callable[[Table], T], address: str) -> T:
        try:
            return await self._save(edit, address)
        except Refusal as refusal:
            if refusal.code != "stale-table":
                raise
        await self._reload()
        return await self._save(edit, address)

    async def _save(self, edit: Callable[[Table], T], address: str) -> T:
        self._check_open()
        before, draft, now = self.table, self.table.copy(), self._clock.now()
        store = self._context.store
        for seat, person in enumerate(before.seats):
            if (person.left or person.missed_result) and seat in self.presence.here(draft.seats):
                draft.seats.update(seat, left=False, left_unwillingly=False, missed_result=False)
        result = edit(draft)
        self._settle_absences(draft)
        ends_rated = draft.rated and (before.phase, draft.phase) == ("playing", "over")
        changes = await end_game(store, before, draft, self.presence) if ends_rated else ()
        draft.changed, draft.saves = time_json(now), draft.saves + 1
        stored = stored_table(draft, before, now, self._context.encode)
        if stored.ended:
            stored = stored._replace(ended=stored.ended._replace(ratings=changes))
        await store.save_table(stored)
        if draft.rated and not draft.is_only_moved_on_from(before):
            with suppress(Refusal):  # The change is saved, and must be shown.
                self._ratings = await ratings_of(store, draft.seats)
        self.table = draft
        size = _BYTES_A_CHANGE + (size_of(stored.ended) if stored.ended else 0)
        self._context.shares.note_stored(address, size)
        if ends_rated:
            note_quitter(self._context, draft)
        if draft.phase != before.phase:
            event = "is over" if stored.ended else "is dealt"
            log.info("table %s: game %d %s", log_label(draft.id), draft.games_dealt, event)
        return result

    def _settle_absences(self, draft: Table) -> None:
        """Stop waiting for those who are gone, and deal if nobody else is missing."""
        for seat in draft.taken_to_have_left(self.presence.gone(draft.seats)):
            draft.leave(seat, unwillingly=True)
        if draft.phase == "playing":
            return
        here = self.presence.here(draft.seats)
        for seat in {*draft.seats.people} - here:
            if draft.rated:  # His coming back must not deal him a rated game.
                draft.seats.update(seat, ready=False)
            elif not self.table.seats.with_tokens([draft.seats[seat].token]):
                here.add(seat)  # He is sitting down, and can connect only afterwards.
        draft.deal_if_ready(self._context.rng, here)

    def _restart_timers(self) -> None:
        """While the store fails, nobody can move or come back, so that time costs him nothing."""
        if self.table.rated:
            self.presence.restart()
        if self._autoplay.restart_timers() or self.table.rated:
            self.refresh()

    async def read_ratings(self) -> None:
        if self.table.rated:
            async with self._lock:  # Or an older answer could replace that of a game's end.
                self._ratings = await ratings_of(self._context.store, self.table.seats)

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

    def _check_open(self) -> None:
        if self._is_closed:
            raise Refusal("storage", "the table is moving to another server, so nothing changed")

    def hurry(self) -> None:
        """Let the bots finish this game without pausing."""
        if self.table.people_playing():
            raise Refusal("still-playing", "a person is still in the game")
        self._autoplay.hurry()

    # Coming and going

    def join(self, client: Client, token: str | None, *, seated: bool) -> None:
        self._check_open()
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
            client.send(self._chat.encode())

    async def note_return(self, client: Client) -> None:
        """Save that someone who had left is back. If that fails, the next change saves it."""
        seat = None if client.seat is None else self.table.seats[client.seat]
        if seat and (seat.left or seat.missed_result):
            with suppress(Refusal):
                await self.change(lambda _: None)

    def relink(self, linked: Collection[str]) -> None:
        if theirs := [one for one in self._clients if any(key in linked for key in one.linked)]:
            for client in theirs:
                client.linked = linked
            self.refresh()

    def erase_chat(self, linked: Collection[str]) -> None:
        if self._chat.erase(linked):
            self._send_all(self._chat.encode())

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

    def say(self, seat: int, message: news.ChatLine | news.Reacted) -> None:
        """Pass on a line of chat or a reaction."""
        if self._chat.add(seat, self.table.seats[seat].player, message):
            self._send_all(encode(message))

    def _send_all(self, text: str) -> None:
        for client in self._clients:
            client.send(text)

    # Showing the table

    def view(self, seat: int | None) -> news.TableView | news.LobbyView:
        shared = self._live_json(table_json(self.table, self.presence, self._ratings))
        return seat_json(self.table, self.presence, seat, shared)

    def refresh(self) -> None:
        """Work out who is here and what is due, and send everyone their view."""
        for client in self._clients:
            self._check_seat_of(client)
        self._clients = [client for client in self._clients if not client.closed.done()]
        self.presence.update(self.table, [client.token for client in self._clients])
        self._table_json = table_json(self.table, self.presence, self._ratings)
        self._show()

    def _show(self) -> None:
        self.last_used = self._clock.monotonic()
        if self._is_closed:
            self._autoplay.stop()
            return
        self._autoplay.plan(self.table, self.address)
        shared, views = self._live_json(self._table_json), dict[int | None, str]()
        for client in self._clients:
            if (seat := client.seat) not in views:
                view = seat_json(self.table, self.presence, seat, shared)
                views[seat] = self._context.encode(view)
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

    def _live_json(self, facts: news.TableFacts) -> news.LiveFacts:
        return {
            **facts,
            "ply": self.table.latest.revision if self.table.latest else 0,
            "spectators": sum(client.seat is None for client in self._clients),
            "warming_up": not self.opponents.can_search and self.has_searchers,
            **self._autoplay.timers_json(),
        }
