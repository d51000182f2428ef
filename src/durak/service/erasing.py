"""Erasing a player: his name, his ratings and his history. Shared games stay for the others."""

import asyncio
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from functools import partial
from weakref import WeakValueDictionary

from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.keys import player_digest
from durak.service.pairing import Pairing
from durak.service.rooms.registry import Rooms
from durak.service.stored_games import without_name
from durak.service.tables.table import Table


class Erasing:
    def __init__(self, context: Context, rooms: Rooms, pairing: Pairing) -> None:
        self._context, self._store = context, context.store
        self._rooms, self._pairing = rooms, pairing
        self._one_at_a_time = WeakValueDictionary[str, asyncio.Lock]()

    async def erase(self, address: str, key: str) -> None:
        """What finds his tables and games goes last, so asking again finishes a broken try."""
        async with self._one_at_a_time.setdefault(address, asyncio.Lock()):
            await self._erase(address, await self._store.linked(player_digest(key)))

    async def _erase(self, address: str, linked: Collection[str]) -> None:
        await self.catch_up(linked)
        for table_id in await self._store.tables_sat_at(linked):
            with _unless_unreadable():
                room = await self._rooms.get(address, table_id)
                await room.change(partial(_leave_for_good, linked))
        self._context.peers.tell("erased", linked)
        for game_id, seat in await self._store.shared_games(linked):
            with _unless_unreadable():
                await self._erase_name(address, game_id, seat)
        await self._store.erase(linked)

    async def catch_up(self, linked: Collection[str]) -> None:
        """Drop what is only in memory, and show what another process has erased."""
        self._pairing.end_searches(linked, Refusal("bad-player", "this player has been erased"))
        await self._rooms.forget_player(linked)

    async def _erase_name(self, address: str, game_id: str, seat: int) -> None:
        run = self._context.shares.run_without_engine
        # Again, if another of its players was erased at the same moment.
        while (game := await self._store.load_game(game_id)) and (
            (nameless := await run(address, without_name, game, seat)) != game
        ):
            await self._store.rewrite_game(game, nameless)


def _leave_for_good(linked: Collection[str], table: Table) -> None:
    for seat, person in enumerate(list(table.seats)):
        if person.player in linked:
            table.leave(seat)
            if table.with_friends and table.phase == "playing" and seat in table.people_playing():
                table.resign(seat, ())
    table.seats.erase(linked)


@contextmanager
def _unless_unreadable() -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        if refusal.code not in ("no-table", "damaged", "bad-record"):
            raise
