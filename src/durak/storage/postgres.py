"""A PostgreSQL database, which any number of servers share."""

import asyncio
import logging
import re
import secrets
from collections import defaultdict
from collections.abc import AsyncIterator, Mapping, Sequence
from contextlib import asynccontextmanager, nullcontext
from functools import cache, partial
from typing import Any

import asyncpg

from durak.service.errors import CannotStart, Refusal, stale_table
from durak.service.store import Trouble
from durak.storage import statements
from durak.storage.commits import SharedCommits, Transaction
from durak.storage.migrations.rows import REWRITES
from durak.storage.migrations.schema import POSTGRES_MIGRATIONS
from durak.storage.postgres_address import MALFORMED, connect_options, place_of
from durak.storage.sql import Row, Statement

FAILURES = (OSError, asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)
"""All that a lost, slow or refusing database raises."""

_CONNECTIONS = 4
_ANSWER_SECONDS = 10
_LOCK = "SELECT pg_advisory_xact_lock(8036)"
_OTHER_WORDS = {
    statements.AMONG_LINKED: "= ANY (ARRAY(SELECT json_array_elements_text(:linked)))",
    statements.AMONG_IDS: "= ANY (ARRAY(SELECT json_array_elements_text(:ids)))",
    statements.SIZE: "SELECT pg_database_size(current_database())",
    statements.ONE_AT_A_TIME: _LOCK,
    statements.IS_SERVING: (
        "EXISTS (SELECT FROM members WHERE connections = current_setting('application_name'))"
    ),
    "CAST(summary AS BLOB)": "convert_to(summary, 'UTF8')",
    "CAST(record AS BLOB)": "convert_to(record, 'UTF8')",
}
_SERVERS = "SELECT count(*) FROM members JOIN pg_stat_activity ON application_name = connections"
_ROWS_AT_ONCE = 200
_TOUCH: Statement = ("UPDATE version SET number = number", {})
_PARAMETER = re.compile(r"(?<![:\"]):(\w+)")

log = logging.getLogger(__name__)


class Postgres:
    """`async with Postgres(url) as database:` connects, and brings the schema up to date."""

    def __init__(self, url: str) -> None:
        self._url = url
        self.name = f"durak {secrets.token_hex(8)}"
        """What all of this process's connections are called."""
        settings = {"application_name": self.name}
        self._options = connect_options(url) | {"server_settings": settings}
        self.connect = partial(asyncpg.connect, **self._options)
        self._commits = SharedCommits(self._commit)
        self.write = self._commits.write
        self._damaged = False

    async def __aenter__(self) -> "Postgres":
        try:
            connection = await self.connect()
            try:
                await _migrate(connection)
            finally:
                connection.terminate()
        except (*FAILURES, ValueError) as error:
            raise CannotStart(f"can't use the database: {_why_not(self._url, error)}") from None
        self._pool = await asyncpg.create_pool(
            min_size=0, max_size=_CONNECTIONS, reset=_keep_as_it_is, **self._options
        )
        self._writer = await asyncpg.create_pool(
            min_size=0, max_size=1, reset=_keep_as_it_is, **self._options
        )
        return self

    async def __aexit__(self, *_: object) -> None:
        self._pool.terminate()
        self._writer.terminate()

    async def read(self, sql: str, **values: Any) -> Sequence[Row]:
        async with self._using(self._pool) as connection:
            rows: list[Row] = await connection.fetch(_translated(sql)[0], *_arguments(sql, values))
            return rows

    async def trouble(self) -> Trouble | None:
        if self._damaged:
            return Trouble("damaged", "a stored game is damaged")
        try:
            await self.read("SELECT 1")
            if self._commits.failure:  # A write that changes nothing shows if it has recovered.
                await self.write(_TOUCH)
        except Refusal as refusal:
            return Trouble("failing", str(refusal))
        return None

    async def purge(self) -> None:
        """PostgreSQL overwrites deleted rows and its log in its own time."""

    def note_damage(self, sign: object) -> None:
        if not self._damaged:
            log.error("the database is damaged: %s", sign)
        self._damaged = True

    async def _commit(self, transaction: Transaction) -> None:
        # One statement is whole by itself, and that saves two trips for nearly every move.
        async with (
            self._using(self._writer) as connection,
            connection.transaction() if len(transaction) > 1 else nullcontext(),
        ):
            for sql, rows in transaction:
                arguments = [_arguments(sql, values) for values in rows]
                await connection.executemany(_translated(sql)[0], arguments)

    @asynccontextmanager
    async def _using(self, pool: asyncpg.Pool) -> AsyncIterator[asyncpg.Connection]:
        try:
            async with asyncio.timeout(_ANSWER_SECONDS) as limit, pool.acquire() as connection:
                # A cancelled query waits for the database to confirm that, perhaps for ever.
                cut = asyncio.get_running_loop().call_at(limit.when() or 0, connection.terminate)
                try:
                    yield connection
                finally:
                    cut.cancel()
        except (asyncpg.NotNullViolationError, asyncpg.DeadlockDetectedError):
            raise stale_table() from None
        except FAILURES as error:
            log.error("the database failed: %s", reason_of(error))
            raise Refusal("storage", "the database failed: try again") from None


def reason_of(error: BaseException) -> str:
    """Without the details that PostgreSQL adds, which may quote a row."""
    return str(error).partition("\n")[0] or type(error).__name__


def _why_not(url: str, error: Exception) -> str:
    """Why connecting failed. It must not quote the password."""
    if type(error) is ValueError:
        return MALFORMED
    if isinstance(error, OSError):
        why = error.strerror or str(error) or "it doesn't answer"
        return f"can't connect to {place_of(url) or 'it'}: {why}"
    return str(error)


async def _keep_as_it_is(_: asyncpg.Connection) -> None:
    """Nothing here leaves state on a connection, so resetting it would waste a trip."""


async def _migrate(connection: asyncpg.Connection) -> None:
    if await connection.fetchval("SHOW server_encoding") != "UTF8":
        raise CannotStart("the database must have the encoding UTF8")
    async with connection.transaction():
        await connection.execute(_LOCK)  # Several servers may start together.
        exists = await connection.fetchval("SELECT to_regclass('version') IS NOT NULL")
        version = await connection.fetchval("SELECT number FROM version") if exists else 0
        if version > len(POSTGRES_MIGRATIONS):
            raise CannotStart("the games in the database were saved by a newer version: upgrade")
        # What it wrote after the upgrade would stay in the old format.
        if 0 < version < len(POSTGRES_MIGRATIONS) and await connection.fetchval(_SERVERS):
            raise CannotStart("a server of an older version is using the database: stop it first")
        for script in POSTGRES_MIGRATIONS[version:]:
            await connection.execute(f"{script} UPDATE version SET number = number + 1")
        if version == 1:
            await _rewrite_rows(connection)


async def _rewrite_rows(connection: asyncpg.Connection) -> None:
    for query, rewrite in REWRITES.items():
        rows = await connection.cursor(query)
        while some := await rows.fetch(_ROWS_AT_ONCE):
            arguments = defaultdict(list)
            for sql, values in (statement for row in some for statement in rewrite(*row)):
                arguments[sql].append(_arguments(sql, values))
            for sql in arguments:
                await connection.executemany(_translated(sql)[0], arguments[sql])


@cache
def _translated(sql: str) -> tuple[str, list[str]]:
    """The statement, and the names of its numbered parameters."""
    for words, others in _OTHER_WORDS.items():
        sql = sql.replace(words, others)
    names = list(dict.fromkeys(_PARAMETER.findall(sql)))
    return _PARAMETER.sub(lambda found: f"${names.index(found[1]) + 1}", sql), names


def _arguments(sql: str, values: Mapping[str, Any]) -> list[Any]:
    return [storable(values[name]) for name in _translated(sql)[1]]


def storable(value: Any) -> Any:
    """PostgreSQL's text can't hold the character 0."""
    return value.replace("\0", "\ufffd") if isinstance(value, str) else value
