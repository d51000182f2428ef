"""Erasing a player: his name, his ratings and his history. Shared games stay for the others."""

import asyncio
from collections.abc import Awaitable, Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from datetime import datetime
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.history.stored_games import without_name
from durak.service.players.keys import player_digest
from durak.service.players.pairing import Pairing
from durak.service.rooms.registry import Rooms
from durak.service.store import StoredGame, StoredTable
from durak.service.tables.documents import SeatsOnly
from durak.service.tables.table import Table

_AT_ONCE = 100
"""Tables or games. Between two such batches, other people have their turn."""


class _Tables(NamedTuple):
    his_alone: list[str]
    shared: dict[str, StoredTable]
    """As they are without him, by the ids of their latest games."""


class Erasing:
    def __init__(self, context: Context, rooms: Rooms, pairing: Pairing) -> None:
        self._context, self._store, self._shares = context, context.store, context.shares
        self._rooms, self._pairing = rooms, pairing
        self._one_at_a_time = WeakValueDictionary[str, asyncio.Lock]()

    async def erase(self, address: str, key: str) -> None:
        """Erase your name, ratings and history, under all your linked keys.

        If this fails, send it again. The lists of your tables and games are erased last, so a
        second request finishes the work.
        """
        player = player_digest(key)
        linked = {*await self._store.linked(player)}
        async with self._one_at_a_time.setdefault(min(linked), asyncio.Lock()):
            await self.catch_up(linked)
            await self._erase_tables(address, linked)
            await self.catch_up(linked)
            self._context.peers.tell("erased", [*linked])
            games = await self._store.games_of(linked)
            seats = {game.game_id: game.seat for game in games if game.is_shared}
            own = [game.game_id for game in games if not game.is_shared]
            await self._in_batches(address, [*seats], partial(self._erase_names, seats))
            await self._in_batches(address, own, self._store.delete_games)
            now = int(self._context.clock.now().timestamp())
            await self._store.erase(linked, linked - {player}, now)

    async def catch_up(self, linked: Collection[str]) -> None:
        """Drop what is only in memory, and show what has been erased in the store."""
        self._pairing.end_searches(linked, Refusal("bad-player", "this player has been erased"))
        await self._rooms.forget_player(linked)

    async def _erase_tables(self, address: str, linked: Collection[str]) -> None:
        ended = {game.game_id for game in await self._store.games_of(linked)}
        table_ids = await self._store.tables_sat_at(linked)
        left = {*table_ids}

        async def erase_in_store(ids: Sequence[str]) -> None:
            documents, now = await self._store.load_tables(ids), self._context.clock.now()
            run = self._shares.run_without_engine
            his_alone, shared = await run(address, _sorted_out, documents, linked, now)
            await self._store.delete_tables(his_alone)
            left.difference_update(his_alone)
            over = [table for game_id, table in shared.items() if game_id in ended]
            with _unless("stale-table"):
                await self._store.save_table(*over)
                left.difference_update(table.id for table in over)

        await self._in_batches(address, table_ids, erase_in_store)
        for table_id in left:  # People may be playing at these.
            with _unless("no-table", "damaged"):
                room = await self._rooms.get(address, table_id)
                await room.change(partial(_leave_for_good, linked))

    async def _erase_names(self, seats: Mapping[str, int], ids: Sequence[str]) -> None:
        # Again, in case another of a game's players was erased at the same moment.
        while changes := [*_without_names(await self._store.load_games(ids), seats)]:
            await self._store.rewrite_games(changes)

    async def _in_batches(
        self, address: str, ids: Sequence[str], work: Callable[[Sequence[str]], Awaitable[None]]
    ) -> None:
        for start in range(0, len(ids), _AT_ONCE):
            async with self._shares.histories.turn(address):
                await work(ids[start : start + _AT_ONCE])


def _sorted_out(documents: Iterable[str], linked: Collection[str], now: datetime) -> _Tables:
    tables = _Tables([], {})
    for document in documents:
        with _unless("damaged"):
            table = SeatsOnly(document)
            if table.seats.has_only(linked):
                tables.his_alone.append(table.id)
            else:
                table.seats.erase(linked)
                tables.shared[table.game_id] = table.stored(now)
    return tables


def _leave_for_good(linked: Collection[str], table: Table) -> None:
    for seat, person in enumerate(list(table.seats)):
        if person.player in linked:
            table.leave(seat)
            if table.with_friends and table.phase == "playing" and seat in table.people_playing():
                table.resign(seat, ())
    table.seats.erase(linked)


def _without_names(
    games: Iterable[StoredGame], seats: Mapping[str, int]
) -> Iterator[tuple[StoredGame, StoredGame]]:
    for game in games:
        with suppress(LookupError, TypeError):  # It is damaged.
            if (nameless := without_name(game, seats[game.id])) != game:
                yield game, nameless


@contextmanager
def _unless(*codes: str) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in codes:
            raise
