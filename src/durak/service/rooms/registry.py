"""The tables that are in memory. One is loaded when it is asked for, and dropped when idle."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.limits.shares import ROW_BYTES
from durak.service.rooms.opponents import Opponents
from durak.service.rooms.room import Room
from durak.service.tables.documents import load_table, stored_table
from durak.service.tables.table import Table

_MOVES_A_PLACE = 200
"""A long game counts as one more table for every so many moves."""
_QUICK_CHARS = 6000
"""A longer document takes too long to replay in the event loop."""


class _Loaded(NamedTuple):
    room: Room
    address: str
    """Whose share it comes out of."""
    places: int


class Rooms:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._loaded: dict[str, _Loaded] = {}
        self._places = Counter[str]()
        self.opponents = Opponents(context)
        context.thinkers.on_change = self._announce_engine

    def __len__(self) -> int:
        return len(self._loaded)

    def __contains__(self, table_id: str) -> bool:
        return table_id in self._loaded

    async def add(self, address: str, table: Table) -> None:
        """Store a new table. It takes no memory until someone asks for it."""
        stored = stored_table(table, None, self._context.clock.now())
        await self._context.store.save_table(stored)
        self._context.shares.note_stored(address, len(stored.document) + ROW_BYTES)

    async def get(self, address: str, table_id: str) -> Room:
        """The room of a table. Use it at once: one that is left idle is dropped."""
        if table_id not in self._loaded:
            table = await self._load(address, table_id)
            if table_id not in self._loaded:  # Someone else may have been quicker.
                self._admit(address, table)
        room = self._loaded[table_id].room
        room.last_used = self._context.clock.monotonic()
        return room

    def seats_here(self, table_ids: Iterable[str]) -> dict[str, list[int]]:
        """The seats whose people are connected, at those of these tables that are in memory."""
        rooms = (self._loaded[table_id].room for table_id in table_ids if table_id in self)
        return {room.table.id: sorted(room.presence.here(room.table.seats)) for room in rooms}

    def relink(self, linked: Collection[str]) -> None:
        """Tell the rooms that these keys are now one player's."""
        for room in self._rooms():
            room.relink(linked)

    async def forget_player(self, linked: Collection[str]) -> None:
        keys = {*linked}
        for room in self._rooms():
            room.erase_chat(keys)
            if room.table.seats.knows(keys):
                await room.reload()
                if room.table.seats.has_only(keys):
                    # A bot's move may have stored it again, and now none can.
                    self.drop(room.table.id)
                    await self._context.store.delete_tables([room.table.id])

    async def reload(self) -> None:
        """Take over what another tab of the device has saved or erased."""
        for room in self._rooms():
            if not await room.reload():
                self.drop(room.table.id)

    def drop(self, table_id: str) -> None:
        if loaded := self._loaded.pop(table_id, None):
            loaded.room.close()
            self._places[loaded.address] -= loaded.places
            if not self._places[loaded.address]:
                del self._places[loaded.address]

    def drop_connected(self, unless: Collection[str]) -> None:
        """Send clients away from tables that another process may be serving."""
        for table_id in self._loaded.keys() - unless:
            if self._loaded[table_id].room.address is not None:
                self.drop(table_id)

    async def drop_idle_forever(self) -> None:
        clock, idle = self._context.clock, self._context.limits.idle_seconds
        while True:
            await clock.sleep(idle / 4)
            since = clock.monotonic() - idle
            for room in self._rooms():
                if room.last_used <= since and not room.in_use:
                    self.drop(room.table.id)

    def _rooms(self) -> list[Room]:
        return [loaded.room for loaded in self._loaded.values()]

    def _announce_engine(self) -> None:
        for room in self._rooms():
            if room.has_searchers:
                room.refresh()

    async def _load(self, address: str, table_id: str) -> Table:
        document = await self._context.store.load_table(table_id)
        if document is None:
            raise Refusal("no-table", "there is no such table: check the link")
        if len(document) <= _QUICK_CHARS:
            return load_table(document)
        run = self._context.shares.run_without_engine
        return await run(address, load_table, document, in_game=True)

    def _admit(self, address: str, table: Table) -> None:
        limits = self._context.limits
        while self._places[address] >= limits.tables_per_address:
            self._drop_an_idle_one(lambda loaded: loaded.address == address)
        if len(self._loaded) >= limits.tables:
            self._drop_an_idle_one(lambda _: True)
        dealt = table.latest or table.start
        places = 1 + (dealt.game.ply if dealt else 0) // _MOVES_A_PLACE
        room = Room(table, self._context, self.opponents)
        self._loaded[table.id] = _Loaded(room, address, places)
        self._places[address] += places

    def _drop_an_idle_one(self, counts: Callable[[_Loaded], bool]) -> None:
        for table_id, loaded in self._loaded.items():
            if counts(loaded) and not loaded.room.in_use:
                return self.drop(table_id)
        raise Refusal("server-full", "the server has no room for another table just now")
