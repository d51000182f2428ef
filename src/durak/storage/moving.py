"""Copying a SQLite folder into PostgreSQL, whole or not at all."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Any

import asyncpg

from durak.service.errors import CannotStart
from durak.storage.postgres import FAILURES, Postgres, reason_of, storable
from durak.storage.sqlite import FILE_NAME, Sqlite

_NUMBERED = ("history", "listed", "link_codes")
_TABLES = (
    "tables",
    "earlier_moves",
    "games",
    "sat",
    "links",
    "puzzle_marks",
    "ratings",
    "erasures",
    *_NUMBERED,
)
_FLAGS = ("started", "helped", "imported")


async def move(folder: Path, url: str) -> dict[str, int]:
    """How many rows each table had."""
    if not (folder / FILE_NAME).is_file():
        raise CannotStart(f"{folder} holds no games: name a server's folder with --data")
    # Opening it as a server does keeps servers out, and brings it up to date.
    with closing(Sqlite(folder)), closing(sqlite3.connect(folder / FILE_NAME)) as source:
        source.text_factory = lambda data: data.decode(errors="replace")
        async with Postgres(url) as database:
            try:
                target = await database.connect()
                try:
                    async with target.transaction():
                        return await _copy(source, target)
                finally:
                    target.terminate()
            except (*FAILURES, sqlite3.Error) as error:
                raise CannotStart(f"nothing was copied: {reason_of(error)}") from None


async def _copy(source: sqlite3.Connection, target: asyncpg.Connection) -> dict[str, int]:
    await target.execute(f"LOCK {', '.join(_TABLES)}")
    counts = {}
    for table in _TABLES:
        if await target.fetchval(f"SELECT EXISTS (SELECT FROM {table})"):
            raise CannotStart("the database has games already, so nothing was copied")
        done = await target.copy_records_to_table(table, records=_rows(source, table))
        counts[table] = int(done.removeprefix("COPY"))
    for table in _NUMBERED:
        await target.execute(f"SELECT setval('{table}_number_seq', max(number)) FROM {table}")
    return counts


def _rows(source: sqlite3.Connection, table: str) -> Iterator[list[Any]]:
    rows = source.execute(f"SELECT * FROM {table}")
    readers = [bool if column[0] in _FLAGS else storable for column in rows.description]
    return ([read(value) for read, value in zip(readers, row, strict=True)] for row in rows)
