"""The service's store, in SQLite."""

import json
from collections.abc import Collection, Mapping
from sqlite3 import Row
from typing import Any, Protocol

from durak.service.errors import damaged
from durak.service.store import (
    GAMES_RATED,
    RESULTS_LISTED,
    Entry,
    HistoryLine,
    HistoryPage,
    PlayedGame,
    StoredGame,
    StoredTable,
    Trouble,
)

Statement = tuple[str, Mapping[str, Any]]

_IS_LINKED = "player IN (SELECT value FROM json_each(:linked))"
_SAVE_TABLE = """
    INSERT INTO tables VALUES (:id, :document) ON CONFLICT (id) DO UPDATE SET document = :document
"""
_LISTED = f"""
    SELECT document FROM listed JOIN tables ON tables.id = table_id WHERE {_IS_LINKED}
    GROUP BY table_id
    ORDER BY document LIKE '%"with_friends":true%' DESC, max(number) DESC LIMIT :limit
"""
_ADD_ENTRY = """
    REPLACE INTO history (player, game, seat, result, level, preset, helped, imported, seconds)
    VALUES (
        :player, :game_id, :seat, :result, :level, :preset, :helped, :imported,
        strftime('%s', :time)
    )
"""
# One number for the order of play, so that a page can end at it. It must read as in the index.
_PLACE = "(seconds << 20) + number % (1 << 20)"
_ENTRIES = f"""
    SELECT {_PLACE} AS place, summary, seat, result, level
    FROM history JOIN games ON games.id = game WHERE {_IS_LINKED}
"""
_LINES = f"""
    SELECT {_PLACE} AS place, game, seat, result FROM history
    WHERE {_IS_LINKED} AND place < :before ORDER BY place DESC LIMIT :limit
"""
# As bytes, because text that is no longer UTF-8 would fail like the whole database.
_GAME = """
    SELECT CAST(summary AS BLOB) AS summary, CAST(record AS BLOB) AS record
    FROM games WHERE id = :id
"""
_TOTALS = f"""
    SELECT preset, level, helped, SUM(result = 'win') AS wins, SUM(result = 'loss') AS losses,
        SUM(result = 'draw') AS draws
    FROM history WHERE {_IS_LINKED} AND NOT imported GROUP BY preset, level, helped
"""
_RESULTS = f"""
    SELECT result, helped FROM history WHERE {_IS_LINKED} AND NOT imported
    ORDER BY {_PLACE} DESC LIMIT {RESULTS_LISTED}
"""
_WITHOUT_HELP = f"""
    SELECT game, result,
        json_extract(summary, '$.rules.teams'), json_extract(summary, '$.rules.deck'),
        json_extract(summary, '$.rules.throwers'),
        (SELECT json_group_array(CASE type WHEN 'object' THEN json_extract(value, '$.kind') END)
         FROM json_each(summary, '$.seats') WHERE key IS NOT seat)
    FROM history JOIN games ON games.id = game
    WHERE {_IS_LINKED} AND NOT imported AND NOT helped AND json_valid(summary)
    ORDER BY {_PLACE} DESC LIMIT {GAMES_RATED}
"""
_ENTRIES_OF_GAME = "SELECT player, seat, result, level FROM history WHERE game = :id"
_FORGET = (
    f"""
    DELETE FROM games WHERE id = :id AND EXISTS (
        SELECT 1 FROM history WHERE {_IS_LINKED} AND game = :id
        AND (imported OR CASE WHEN json_valid(summary) THEN json_extract(summary, '$.restored') END)
    )
    """,
    f"DELETE FROM history WHERE {_IS_LINKED} AND game = :id",
)
_LINKED = (
    "SELECT player FROM links WHERE person = (SELECT person FROM links WHERE player = :player)"
)
_SAVE_CODE = (
    "INSERT INTO link_codes (code, player) VALUES (:code, :player)",
    """
    DELETE FROM link_codes WHERE number IN
        (SELECT number FROM link_codes WHERE player = :player ORDER BY number DESC LIMIT :kept, -1)
    """,
)
_OWNER = "SELECT player FROM link_codes WHERE code = :code AND coalesce(used_by, :player) = :player"
_USE_CODE = (
    "UPDATE link_codes SET used_by = :player WHERE code = :code AND used_by IS NULL",
    f"INSERT OR IGNORE INTO links SELECT player, player FROM ({_OWNER} UNION SELECT :player)",
    f"""
    UPDATE links SET person = (SELECT person FROM links WHERE player = ({_OWNER}))
    WHERE player IN ({_LINKED}) AND EXISTS ({_OWNER})
    """,
)
_MARKS = f"SELECT puzzle, max(mark) FROM puzzle_marks WHERE {_IS_LINKED} GROUP BY puzzle"
_RAISE_MARK = """
    INSERT INTO puzzle_marks VALUES (:player, :puzzle, :mark)
    ON CONFLICT (player, puzzle) DO UPDATE SET mark = max(mark, :mark)
"""


class SqliteDatabase(Protocol):
    """A server keeps it in a file, and a browser in its own storage."""

    async def read(self, sql: str, **values: Any) -> list[Row]: ...

    async def write(self, *statements: Statement) -> None: ...

    def note_damage(self, sign: object) -> None: ...

    async def trouble(self) -> Trouble | None: ...

    def close(self) -> None: ...


class SqliteStore:
    def __init__(self, database: SqliteDatabase) -> None:
        self._read, self._write = database.read, database.write
        self._note_damage = database.note_damage
        self.trouble, self.close = database.trouble, database.close

    async def save_table(self, table: StoredTable) -> None:
        await self._write(*table_statements(table))

    async def load_table(self, table_id: str) -> str | None:
        rows = await self._read("SELECT document FROM tables WHERE id = :id", id=table_id)
        return rows[0][0] if rows else None

    async def listed_tables(self, linked: Collection[str], limit: int) -> list[str]:
        return [row[0] for row in await self._read(_LISTED, linked=_array(linked), limit=limit)]

    async def save_game(self, game: StoredGame) -> None:
        await self._write(*_insert(game))

    async def load_game(self, game_id: str) -> StoredGame | None:
        rows = await self._read(_GAME, id=game_id)
        if not rows:
            return None
        if (summary := self._summary(rows[0])) is None:
            raise damaged("game")
        entries = [Entry(*row) for row in await self._read(_ENTRIES_OF_GAME, id=game_id)]
        return StoredGame(game_id, summary, rows[0]["record"].decode(errors="replace"), entries)

    async def history(self, linked: Collection[str], before: int | None, limit: int) -> HistoryPage:
        page = f"{_ENTRIES} AND place < :before ORDER BY place DESC LIMIT :limit + 1"
        rows = await self._read(page, linked=_array(linked), before=before or 2**62, limit=limit)
        totals = await self._read(_TOTALS, linked=_array(linked))
        results = await self._read(_RESULTS, linked=_array(linked))
        return HistoryPage(
            games=self._entries(rows[:limit]),
            next=rows[limit - 1]["place"] if len(rows) > limit else None,
            totals=list(map(_with_helped, totals)),
            results=list(map(_with_helped, results)),
        )

    async def history_lines(
        self, linked: Collection[str], before: int | None, limit: int
    ) -> list[HistoryLine]:
        rows = await self._read(_LINES, linked=_array(linked), before=before or 2**62, limit=limit)
        return [HistoryLine(*row) for row in rows]

    async def games_without_help(self, linked: Collection[str]) -> list[PlayedGame]:
        rows = await self._read(_WITHOUT_HELP, linked=_array(linked))
        return [
            PlayedGame(game, result, list(map(str, json.loads(kinds))), bool(teams), deck, throwers)
            for game, result, teams, deck, throwers, kinds in reversed(rows)
        ]

    async def find_record(self, linked: Collection[str], record: str) -> list[dict[str, Any]]:
        same = f"{_ENTRIES} AND record = :record"
        return self._entries(await self._read(same, linked=_array(linked), record=record))

    async def forget(self, linked: Collection[str], game_id: str) -> None:
        await self._write(*_each(_FORGET, linked=_array(linked), id=game_id))

    async def linked(self, player: str) -> list[str]:
        return [row[0] for row in await self._read(_LINKED, player=player)] or [player]

    async def save_link_code(self, code: str, player: str, kept: int) -> None:
        await self._write(*_each(_SAVE_CODE, code=code, player=player, kept=kept))

    async def link_code_owner(self, code: str, asker: str) -> str | None:
        rows = await self._read(_OWNER, code=code, player=asker)
        return rows[0][0] if rows else None

    async def use_link_code(self, code: str, player: str) -> None:
        await self._write(*_each(_USE_CODE, code=code, player=player))

    async def puzzle_marks(self, linked: Collection[str]) -> dict[int, int]:
        return {row[0]: row[1] for row in await self._read(_MARKS, linked=_array(linked))}

    async def raise_puzzle_marks(self, player: str, marks: Mapping[int, int]) -> None:
        rows = [{"player": player, "puzzle": number, "mark": marks[number]} for number in marks]
        await self._write(*((_RAISE_MARK, row) for row in rows))

    def _entries(self, rows: list[Row]) -> list[dict[str, Any]]:
        """One damaged game must not hide the others."""
        return [
            summary | {name: row[name] for name in ("seat", "result", "level")}
            for row in rows
            if (summary := self._summary(row))
        ]

    def _summary(self, row: Row) -> dict[str, Any] | None:
        try:
            return dict(json.loads(row["summary"]))
        except (TypeError, ValueError):
            self._note_damage("a game's summary can't be read")
            return None


def table_statements(table: StoredTable) -> list[Statement]:
    values = {"id": table.id, "document": table.document}
    statements: list[Statement] = [(_SAVE_TABLE, values)]
    if table.listed_for is not None:
        statements.append(("DELETE FROM listed WHERE table_id = :id", values))
        add = "INSERT INTO listed VALUES (NULL, :player, :id)"
        statements += [(add, values | {"player": player}) for player in table.listed_for]
    return statements + (_insert(table.ended) if table.ended else [])


def _insert(game: StoredGame) -> list[Statement]:
    values = {"id": game.id, "summary": json.dumps(game.summary), "record": game.record}
    return [
        ("REPLACE INTO games VALUES (:id, :summary, :record)", values),
        *((_ADD_ENTRY, game.summary | {"game_id": game.id} | e._asdict()) for e in game.entries),
    ]


def _with_helped(row: Row) -> dict[str, Any]:
    return dict(row) | {"helped": bool(row["helped"])}


def _each(scripts: tuple[str, ...], **values: object) -> list[Statement]:
    return [(sql, values) for sql in scripts]


def _array(linked: Collection[str]) -> str:
    return json.dumps(list(linked))
