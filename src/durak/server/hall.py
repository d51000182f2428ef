"""The tables that are in memory. One is loaded when it is asked for, and leaves when abandoned."""

import asyncio
import logging
from collections.abc import Sequence
from time import monotonic

from durak.rules import Game, Rules
from durak.server.documents import dump_table, load_table
from durak.server.errors import Refusal
from durak.server.keys import label
from durak.server.opponents import Opponents
from durak.server.room import Room
from durak.server.settings import Settings
from durak.server.store import Store
from durak.server.table import Table

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, store: Store, opponents: Opponents, settings: Settings) -> None:
        self._store, self._opponents, self._settings = store, opponents, settings
        self._rooms: dict[str, Room] = {}

    def __len__(self) -> int:
        return len(self._rooms)

    async def create(
        self,
        rules: Rules,
        kinds: Sequence[str],
        clock: int | None = None,
        start: Game | None = None,
    ) -> Room:
        """A new table. With `start`, its first game goes on from there and counts as helped."""
        for kind in kinds:
            self._opponents.check_kind(kind)
        table = Table.create(rules, kinds, clock, start)
        room = self._admit(table)
        try:
            await self._store.save_table(table.id, dump_table(table), None)
        except Refusal:
            self._rooms.pop(table.id, None)
            raise
        log.info("table %s: set for %s", label(table.id), ", ".join(kinds))
        return room

    async def room(self, table_id: str) -> Room:
        """The room of a table. Use it at once: one that is left idle is dropped."""
        if table_id not in self._rooms:
            document = await self._store.load_table(table_id)
            if document is None:
                raise Refusal("no-table", "there is no such table: check the link")
            if table_id not in self._rooms:  # Someone else may have been quicker.
                self._admit(load_table(document))
        room = self._rooms[table_id]
        room.last_used = monotonic()
        return room

    def engine_changed(self) -> None:
        for room in self._rooms.values():
            if room.has_searchers:
                room.refresh()

    async def sweep(self) -> None:
        """Drop abandoned tables from memory, for as long as the server runs."""
        idle = self._settings.limits.idle_seconds
        while True:
            await asyncio.sleep(idle / 4)
            since = monotonic() - idle
            self._rooms = {
                table_id: room
                for table_id, room in self._rooms.items()
                if room.in_use or room.last_used > since
            }

    def _admit(self, table: Table) -> Room:
        if len(self._rooms) >= self._settings.limits.tables:
            raise Refusal("server-full", "the server has no room for another table just now")
        room = self._rooms[table.id] = Room(table, self._store, self._opponents, self._settings)
        return room
