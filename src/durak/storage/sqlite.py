"""One SQLite file: opening it, writing to it durably, and noticing when it is in trouble."""

import asyncio
import logging
import re
import sqlite3
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

from durak.service.errors import CannotStart, Refusal, stale_table
from durak.service.store import Trouble
from durak.storage.commits import SharedCommits, Transaction
from durak.storage.migrations.schema import MIGRATIONS, migrate, version_of
from durak.storage.statements import SAVE_TABLE, TABLE_ROW

FILE_NAME = "durak.sqlite3"
_LOCKED_SECONDS = 1
_ROWS_AT_ONCE = 100
_PURGE_WAIT_MS, _PURGE_RETRY_SECONDS = 50, 1
_OVERWRITES_SINCE = 4
"""A database of an earlier version may hold, in its free space, what was deleted from it."""
_MARK_VERSION = f"PRAGMA user_version = {len(MIGRATIONS)}"

T = TypeVar("T")
log = logging.getLogger(__name__)


class Sqlite:
    """One thread writes and another reads, so the server's loop never waits for the disk."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / FILE_NAME
        with ExitStack() as stack:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(closing(_lock_folder(folder)))
                self._writer = stack.enter_context(closing(_connect(self._path)))
                _migrate(self._writer, folder)
                self._reader = stack.enter_context(closing(_connect(self._path)))
            except (OSError, sqlite3.Error) as error:
                if _is_damage(error):
                    raise CannotStart(_damage_report(self._path, error)) from None
                why = getattr(error, "strerror", None) or error
                if isinstance(error, FileExistsError):
                    why = "it is not a folder"
                raise CannotStart(
                    f"can't keep games in {folder}: {why}. "
                    "Choose a folder that you can write to with --data"
                ) from None
            self._writing = stack.enter_context(ThreadPoolExecutor(1, "store-write"))
            self._reading = stack.enter_context(ThreadPoolExecutor(1, "store-read"))
            self.close = stack.pop_all().close
        self._reader.row_factory = sqlite3.Row
        self._commits = SharedCommits(partial(self._run, self._writing, self._commit))
        self.write = self._commits.write
        self._damaged = False
        self._purging = asyncio.Lock()
        self._next_purge: asyncio.Task[None] | None = None

    async def read(self, sql: str, **values: Any) -> list[sqlite3.Row]:
        return await self._run(self._reading, lambda: self._reader.execute(sql, values).fetchall())

    async def purge(self) -> None:
        """Empty the log, which holds earlier copies of all that was changed or deleted.

        A long read, such as a backup, needs the log. Then it is emptied as soon as that ends.
        """
        async with self._purging:
            if not await self._run(self._writing, _empty_log, self._writer):
                self._next_purge = self._next_purge or asyncio.create_task(self._purge_later())

    async def _purge_later(self) -> None:
        await asyncio.sleep(_PURGE_RETRY_SECONDS)
        self._next_purge = None
        with suppress(Refusal):
            await self.purge()

    async def check(self) -> None:
        """Read the whole file for damage, beside the other work. Cancelling stops it."""
        cancelled = False

        def read_all() -> None:
            with closing(_connect(self._path)) as connection:
                connection.set_progress_handler(lambda: cancelled, 10_000)
                (verdict,) = connection.execute("PRAGMA quick_check(1)").fetchone()
            if verdict != "ok":
                self.note_damage(" ".join(verdict.split()))

        try:
            with suppress(Refusal):
                await self._run(None, read_all)
        finally:
            cancelled = True

    async def trouble(self) -> Trouble | None:
        if self._damaged:
            return Trouble("damaged", "the database is damaged; the log says what to do")
        if self._commits.failure:
            with suppress(Refusal):  # A write that changes nothing shows whether it has recovered.
                await self.write((_MARK_VERSION, {}))
        failure = self._commits.failure
        return Trouble("failing", str(failure)) if failure else None

    def _commit(self, transaction: Transaction) -> None:
        self._writer.execute("BEGIN IMMEDIATE")
        with self._writer:
            for sql, rows in transaction:
                if sql == SAVE_TABLE:
                    self._save_tables(rows)
                else:
                    for values in rows:
                        self._writer.execute(sql, values)

    def _save_tables(self, rows: Sequence[Mapping[str, Any]]) -> None:
        """In one statement, since after each the thread must wait for the interpreter."""
        names = re.findall(r"\w+", TABLE_ROW)
        for start in range(0, len(rows), _ROWS_AT_ONCE):
            some = rows[start : start + _ROWS_AT_ONCE]
            places = ", ".join([re.sub(r":\w+", "?", TABLE_ROW)] * len(some))
            values = [row[name] for row in some for name in names]
            self._writer.execute(SAVE_TABLE.replace(TABLE_ROW, places), values)

    async def _run(
        self, thread: ThreadPoolExecutor | None, work: Callable[..., T], *arguments: Any
    ) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(thread, work, *arguments)
        except sqlite3.IntegrityError:
            raise stale_table() from None
        except sqlite3.Error as error:
            log.error("the database failed: %s", error)
            if _is_damage(error):
                self.note_damage(error)
            raise Refusal("storage", f"the database failed ({error}), so nothing changed") from None

    def note_damage(self, sign: object) -> None:
        if not self._damaged:
            log.error("%s", _damage_report(self._path, sign))
        self._damaged = True


def _is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def _damage_report(path: Path, sign: object) -> str:
    return (
        f"the database {path} is damaged ({sign}). With the server stopped, move it and any "
        f"{FILE_NAME}-wal to another folder. Then put a backup in its place. "
        "Without one, the server starts with no games"
    )


def _lock_folder(folder: Path) -> sqlite3.Connection:
    """A lock that the system drops when the process ends, however it ends."""
    lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise CannotStart(
            f"another durak server is already using {folder}. "
            "Play there, stop it, or choose another folder with --data"
        ) from None
    return lock


def _connect(path: Path) -> sqlite3.Connection:
    if not path.exists():
        path.touch(mode=0o600)  # It will hold the decks of running games.
    return sqlite3.connect(
        path, timeout=_LOCKED_SECONDS, isolation_level=None, check_same_thread=False
    )


def _migrate(database: sqlite3.Connection, folder: Path) -> None:
    if version_of(database) > len(MIGRATIONS):
        raise CannotStart(f"the games in {folder} were saved by a newer version: upgrade durak")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    database.execute("PRAGMA fullfsync = ON")  # On macOS, a plain sync stops in the drive's cache.
    database.execute("PRAGMA secure_delete = ON")
    if 0 < version_of(database) < _OVERWRITES_SINCE:
        database.execute("VACUUM")
    migrate(database)
    # A file that can only be read should be reported now, and not at the first move.
    database.execute(_MARK_VERSION)
    _empty_log(database)  # The last server may have been killed before it could.


def _empty_log(database: sqlite3.Connection) -> bool:
    """Moves wait while this waits for readers, so it soon gives up."""
    database.execute(f"PRAGMA busy_timeout = {_PURGE_WAIT_MS}")
    try:
        return not database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]
    finally:
        database.execute(f"PRAGMA busy_timeout = {_LOCKED_SECONDS * 1000}")
