"""The server's store, for a database that other tabs write to as well."""

from sqlite3 import Connection

from durak.offline.database import DeviceDatabase
from durak.server.storage.sqlite import SqliteStore, table_statements
from durak.service.errors import Refusal
from durak.service.store import StoredTable

_HAS_CHANGED = "SELECT 1 FROM tables WHERE id = ? AND document IS NOT ?"


class DeviceStore(SqliteStore):
    def __init__(self, database: DeviceDatabase) -> None:
        super().__init__(database)
        self._database = database
        self._known: dict[str, str | None] = {}
        """Each table's document, as this tab last read or wrote it."""

    async def load_table(self, table_id: str) -> str | None:
        document = self._known[table_id] = await super().load_table(table_id)
        return document

    async def save_table(self, table: StoredTable) -> None:
        def check(database: Connection) -> None:
            if database.execute(_HAS_CHANGED, (table.id, self._known.get(table.id))).fetchall():
                raise Refusal("stale-ply", "the table has moved on in another tab")

        await self._database.write_checked(check, table_statements(table))
        self._known[table.id] = table.document
