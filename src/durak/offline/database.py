"""SQLite in the worker's memory, with each commit's pages copied to the browser's storage.

Every tab has its own copy. A commit is kept only if no other tab has saved since the copy was
loaded; otherwise it is made again on a fresh copy.
"""

import asyncio
import logging
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any, Protocol

from durak.service.errors import Refusal, damaged, stale_table
from durak.service.store import Trouble
from durak.storage.migrations.schema import MIGRATIONS, migrate, version_of
from durak.storage.sql import Statement

PAGE_BYTES = 4096
# SQLite's write-ahead log: a header, then frames that each begin with their page's number.
_LOG_HEADER, _FRAME_HEADER = 32, 24
_SET_UP = f"""
    PRAGMA page_size = {PAGE_BYTES}; PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL;
    PRAGMA wal_autocheckpoint = 0; PRAGMA synchronous = OFF; PRAGMA temp_store = MEMORY;
"""

log = logging.getLogger(__name__)


class Pages(Protocol):
    """The durable copy. A revision changes with every save. Any failure is a `Refusal`."""

    async def revision(self) -> str: ...

    async def load(self) -> tuple[str, bytes]:
        """The revision and the whole file."""

    async def save(self, revision: str, pages: dict[int, bytes], count: int) -> str | None:
        """All or none, numbered from 1, and those beyond `count` are deleted.

        Gives the new revision, or `None` if this one is old.
        """


class DeviceDatabase:
    def __init__(self, pages: Pages, folder: Path) -> None:
        self._pages, self._file, self._log = pages, folder / "durak", folder / "durak-wal"
        self._lock = asyncio.Lock()
        self._connection: sqlite3.Connection | None = None
        self._revision = ""
        self.loads = 0
        """How often the copy has been replaced."""

    async def catch_up(self) -> None:
        """Take over what other tabs have saved."""
        async with self._lock:
            if self._connection and await self._pages.revision() != self._revision:
                self.close()
            await self._open()

    async def read(self, sql: str, **values: Any) -> list[sqlite3.Row]:
        async with self._lock:  # Nothing is read before it is saved.
            connection = await self._open()
            with _refusing_errors():
                return connection.execute(sql, values).fetchall()

    async def write(self, *statements: Statement) -> None:
        await self._change([("BEGIN", {}), *statements])

    async def purge(self) -> None:
        """Write every page afresh."""
        await self._change([("VACUUM", {})])

    def note_damage(self, sign: object) -> None:
        log.error("the saved games are damaged: %s", sign)

    async def trouble(self) -> Trouble | None:
        try:
            await self.catch_up()
        except Refusal as refusal:
            return Trouble("failing", str(refusal))
        return None

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    async def _change(self, statements: Sequence[Statement]) -> None:
        async with self._lock:
            is_saved = False
            while not is_saved:
                connection = await self._open()
                try:
                    with _refusing_errors(), connection:
                        for sql, values in statements:
                            connection.execute(sql, values)
                    is_saved = await self._save(connection)
                finally:
                    if not is_saved:
                        self.close()  # The copy is ahead of what is saved.

    async def _save(self, connection: sqlite3.Connection) -> bool:
        """Save the pages in the log, unless another tab has saved since the copy was loaded."""
        (count,) = connection.execute("PRAGMA page_count").fetchone()
        saved = await self._pages.save(self._revision, _logged_pages(self._log.read_bytes()), count)
        if saved is not None:
            self._revision = saved
            connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        return saved is not None

    async def _open(self) -> sqlite3.Connection:
        if self._connection is None:
            self._revision, content = await self._pages.load()
            self._file.write_bytes(content)
            self._connection = _connect(self._file)
            self.loads += 1
            if content and self._log.stat().st_size:
                with suppress(Refusal):  # The migration stays in the log, for the next write.
                    await self._save(self._connection)
        return self._connection


def _connect(file: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(file, isolation_level=None)
    connection.row_factory = sqlite3.Row
    try:
        with _refusing_errors():
            connection.executescript(_SET_UP)
            if version_of(connection) > len(MIGRATIONS):
                raise Refusal("newer-format", "a newer version saved these games: reload the page")
            migrate(connection)
    except Refusal:
        connection.close()
        raise
    return connection


def _logged_pages(content: bytes) -> dict[int, bytes]:
    size = _FRAME_HEADER + PAGE_BYTES
    frames = (content[at : at + size] for at in range(_LOG_HEADER, len(content), size))
    return {int.from_bytes(frame[:4]): frame[_FRAME_HEADER:] for frame in frames}


@contextmanager
def _refusing_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.IntegrityError:
        raise stale_table() from None
    except sqlite3.Error as error:
        log.error("the database failed: %s", error)
        raise damaged("history") from None
