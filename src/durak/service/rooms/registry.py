"""The tables that are in memory. One is loaded when it is asked for, and dropped when idle."""

from collections.abc import Collection

from durak.service.context import Context
from durak.service.errors import Refusal
from durak.service.rooms.opponents import Opponents
from durak.service.rooms.room import Room
from durak.service.store import StoredTable
from durak.service.tables.documents import dump_table, load_table
from durak.service.tables.table import Table


class Rooms:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._rooms: dict[str, Room] = {}
        self.opponents = Opponents(context)
        context.thinkers.on_change = self._announce_engine

    def __len__(self) -> int:
        return len(self._rooms)

    async def add(self, table: Table) -> None:
        self._admit(table)
        try:
            await self._context.store.save_table(StoredTable(table.id, dump_table(table)))
        except Refusal:
            self._rooms.pop(table.id, None)
            raise

    async def get(self, table_id: str) -> Room:
        """The room of a table. Use it at once: one that is left idle is dropped."""
        if table_id not in self._rooms:
            document = await self._context.store.load_table(table_id)
            if document is None:
                raise Refusal("no-table", "there is no such table: check the link")
            if table_id not in self._rooms:  # Someone else may have been quicker.
                self._admit(load_table(document))
        room = self._rooms[table_id]
        room.last_used = self._context.clock.monotonic()
        return room

    def seats_here(self, table_id: str) -> list[int]:
        """The seats whose people are connected. This loads no table."""
        room = self._rooms.get(table_id)
        return sorted(room.presence.here(room.table.seats)) if room else []

    def relink(self, linked: Collection[str]) -> None:
        """Tell the rooms that these keys are now one player's."""
        for room in self._rooms.values():
            room.relink(linked)

    async def reload(self) -> None:
        for room in list(self._rooms.values()):
            await room.reload()

    async def drop_idle_forever(self) -> None:
        clock, idle = self._context.clock, self._context.limits.idle_seconds
        while True:
            await clock.sleep(idle / 4)
            since = clock.monotonic() - idle
            self._rooms = {
                table_id: room
                for table_id, room in self._rooms.items()
                if room.in_use or room.last_used > since
            }

    def _announce_engine(self) -> None:
        for room in self._rooms.values():
            if room.has_searchers:
                room.refresh()

    def _admit(self, table: Table) -> None:
        if len(self._rooms) >= self._context.limits.tables:
            raise Refusal("server-full", "the server has no room for another table just now")
        self._rooms[table.id] = Room(table, self._context, self.opponents)
