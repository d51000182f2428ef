"""The store, in SQLite."""

import asyncio
import json
import logging
import sqlite3
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from typing import Any, TypeVar

from durak.server.errors import CannotStart
from durak.service.errors import Refusal
from durak.service.store import HistoryPage, StoredGame

FILE_NAME = "durak.sqlite3"
_LOCKED_SECONDS = 1

# Each script takes the database from the version that is its index to the next. Only ever append.
_MIGRATIONS = [
    """
    CREATE TABLE tables (id TEXT PRIMARY KEY, document TEXT NOT NULL);
    CREATE TABLE games (id TEXT PRIMARY KEY, summary TEXT NOT NULL, record TEXT NOT NULL);
    CREATE TABLE history (
        number INTEGER PRIMARY KEY, player TEXT NOT NULL, game TEXT NOT NULL,
        seat INTEGER NOT NULL, result TEXT NOT NULL, level TEXT NOT NULL,
        preset TEXT, helped INTEGER NOT NULL, imported INTEGER NOT NULL,
        UNIQUE (game, seat)
    );
    CREATE INDEX history_by_player ON history (player, number);
    """
]
_SAVE_TABLE = """
    INSERT INTO tables VALUES (?, ?) ON CONFLICT (id) DO UPDATE SET document = excluded.document
"""
_PAGE = """
    SELECT number, summary, seat, result, level FROM history JOIN games ON games.id = game
    WHERE player = ? AND number < ? ORDER BY number DESC LIMIT ?
"""
_TOTALS = """
    SELECT preset, level, helped, SUM(result = 'win') AS wins, SUM(result = 'loss') AS losses,
        SUM(result = 'draw') AS draws
    FROM history WHERE player = ? AND NOT imported GROUP BY preset, level, helped
"""
_FORGET_IMPORT = """
    DELETE FROM games WHERE id IN
        (SELECT game FROM history WHERE player = ? AND game = ? AND imported)
"""

T = TypeVar("T")
Statement = tuple[str, tuple[Any, ...]]
log = logging.getLogger(__name__)


class SqliteStore:
    """One thread writes and another reads, so the server's loop never waits for the disk.

    Writes that arrive during a commit share the next one, so a slow disk adds delay but no queue.
    """

    def __init__(self, folder: Path) -> None:
        with ExitStack() as stack:
            try:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
                stack.enter_context(closing(_lock_folder(folder)))
                self._writer = stack.enter_context(closing(_connect(folder / FILE_NAME)))
                _migrate(self._writer, folder)
                self._reader = stack.enter_context(closing(_connect(folder / FILE_NAME)))
            except (OSError, sqlite3.Error) as error:
                raise CannotStart(
                    f"can't keep games in {folder}: {getattr(error, 'strerror', None) or error}. "
                    "Choose a folder that you can write to with --data"
                ) from None
            self._writing = stack.enter_context(ThreadPoolExecutor(1, "store-write"))
            self._reading = stack.enter_context(ThreadPoolExecutor(1, "store-read"))
            self.close = stack.pop_all().close
        self._reader.row_factory = sqlite3.Row
        self._waiting: list[tuple[list[Statement], asyncio.Future[None]]] = []
        self._flusher: asyncio.Task[None] | None = None
        self._failing = False

    async def save_table(self, table_id: str, document: str, ended: StoredGame | None) -> None:
        await self._write([(_SAVE_TABLE, (table_id, document)), *(_insert(ended) if ended else ())])

    async def load_table(self, table_id: str) -> str | None:
        rows = await self._read("SELECT document FROM tables WHERE id = ?", table_id)
        return rows[0][0] if rows else None

    async def save_game(self, game: StoredGame) -> None:
        await self._write(_insert(game))

    async def load_game(self, game_id: str) -> StoredGame | None:
        rows = await self._read("SELECT summary, record FROM games WHERE id = ?", game_id)
        return StoredGame(game_id, json.loads(rows[0][0]), rows[0][1]) if rows else None

    async def history(self, player: str, before: int | None, limit: int) -> HistoryPage:
        rows = await self._read(_PAGE, player, before or 2**63 - 1, limit + 1)
        games = [
            json.loads(summary) | {"seat": seat, "result": result, "level": level}
            for _, summary, seat, result, level in rows[:limit]
        ]
        totals = [
            dict(row) | {"helped": bool(row["helped"])} for row in await self._read(_TOTALS, player)
        ]
        last = rows[limit - 1]["number"] if len(rows) > limit else None
        return HistoryPage(games, last, totals)

    async def forget(self, player: str, game_id: str) -> None:
        forget = "DELETE FROM history WHERE player = ? AND game = ?"
        await self._write([(sql, (player, game_id)) for sql in (_FORGET_IMPORT, forget)])

    async def is_healthy(self) -> bool:
        if self._failing:
            with suppress(Refusal):  # A write that changes nothing shows whether it has recovered.
                await self._write([(f"PRAGMA user_version = {len(_MIGRATIONS)}", ())])
        return not self._failing

    async def _read(self, sql: str, *values: Any) -> list[sqlite3.Row]:
        return await _run(self._reading, lambda: self._reader.execute(sql, values).fetchall())

    async def _write(self, statements: list[Statement]) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting.append((statements, done))
        if self._flusher is None:
            self._flusher = asyncio.create_task(self._flush())
        await done

    async def _flush(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            failure = None
            try:
                await _run(self._writing, self._commit, [s for write, _ in batch for s in write])
            except Exception as error:
                failure = error
            self._failing = failure is not None
            for _, done in batch:
                if done.cancelled():
                    continue
                if failure:
                    done.set_exception(failure)
                else:
                    done.set_result(None)
        self._flusher = None

    def _commit(self, statements: list[Statement]) -> None:
        self._writer.execute("BEGIN IMMEDIATE")
        with self._writer:
            for sql, values in statements:
                self._writer.execute(sql, values)


async def _run(thread: ThreadPoolExecutor, work: Callable[..., T], *args: Any) -> T:
    try:
        return await asyncio.get_running_loop().run_in_executor(thread, work, *args)
    except sqlite3.Error as error:
        log.error("the database failed: %s", error)
        raise Refusal("storage", f"the database failed ({error}), so nothing changed") from None


def _insert(game: StoredGame) -> list[Statement]:
    summary = game.summary
    kind = summary["preset"], summary["helped"], summary["imported"]
    line = "REPLACE INTO history VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)"
    return [
        ("REPLACE INTO games VALUES (?, ?, ?)", (game.id, json.dumps(summary), game.record)),
        *((line, (e.player, game.id, e.seat, e.result, e.level, *kind)) for e in game.entries),
    ]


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
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > len(_MIGRATIONS):
        raise CannotStart(f"the games in {folder} were saved by a newer version: upgrade durak")
    database.execute("PRAGMA journal_mode = WAL")
    database.execute("PRAGMA synchronous = FULL")
    for number, script in enumerate(_MIGRATIONS[version:], version + 1):
        database.executescript(f"BEGIN; {script} PRAGMA user_version = {number}; COMMIT;")
    # A file that can only be read should be reported now, and not at the first move.
    database.execute(f"PRAGMA user_version = {len(_MIGRATIONS)}")
