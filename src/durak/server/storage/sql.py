"""The service's store, over any of the SQL databases."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, Protocol

from durak.server.storage import statements as sql
from durak.service.errors import damaged
from durak.service.store import (
    Entry,
    HistoryLine,
    HistoryPage,
    PlayedGame,
    StoredGame,
    StoredRating,
    StoredTable,
    Trouble,
)

Statement = tuple[str, Mapping[str, Any]]
Row = Any
"""Its columns can be had by name, by number, or all in order."""

_LAST_PLACE = 2**62


class Database(Protocol):
    """A file, a PostgreSQL server, or a browser's storage."""

    async def read(self, sql: str, **values: Any) -> Sequence[Row]: ...

    async def write(self, *statements: Statement) -> None:
        """All of them or none. A NULL where none may be is refused as `stale-table`."""

    def note_damage(self, sign: object) -> None: ...

    async def trouble(self) -> Trouble | None: ...


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write
        self._note_damage, self.trouble = database.note_damage, database.trouble

    async def save_table(self, table: StoredTable) -> None:
        statements: list[Statement] = [(sql.SAVE_TABLE, table._asdict())]
        if table.earlier_moves:
            statements.append(
                (sql.SAVE_EARLIER_MOVES, {"id": table.id, "moves": table.earlier_moves})
            )
        if table.listed_for is not None:
            statements.append((sql.UNLIST, {"id": table.id}))
            statements += [(sql.LIST, {"id": table.id, "player": p}) for p in table.listed_for]
        statements += [(sql.SIT, {"id": table.id, "player": p}) for p in table.newcomers]
        await self._write(*statements, *(_adding(table.ended) if table.ended else ()))

    async def load_table(self, table_id: str) -> str | None:
        return next(iter(await self._column(sql.TABLE, id=table_id)), None)

    async def listed_tables(self, linked: Collection[str], limit: int) -> list[str]:
        return await self._column(sql.LISTED, linked=_array(linked), limit=limit)

    async def save_game(self, game: StoredGame) -> None:
        await self._write(*_adding(game))

    async def load_game(self, game_id: str) -> StoredGame | None:
        rows = await self._read(sql.GAME, id=game_id)
        if not rows:
            return None
        if (summary := self._summary(rows[0])) is None:
            raise damaged("game")
        entries = [Entry(*row) for row in await self._read(sql.ENTRIES_OF_GAME, id=game_id)]
        return StoredGame(game_id, summary, rows[0]["record"].decode(errors="replace"), entries)

    async def history(self, linked: Collection[str], before: int | None, limit: int) -> HistoryPage:
        keys = _array(linked)
        rows = await self._read(
            sql.PAGE, linked=keys, before=before or _LAST_PLACE, limit=limit + 1
        )
        return HistoryPage(
            games=self._entries(rows[:limit]),
            next=rows[limit - 1]["place"] if len(rows) > limit else None,
            totals=list(map(_with_helped, await self._read(sql.TOTALS, linked=keys))),
            results=list(map(_with_helped, await self._read(sql.RESULTS, linked=keys))),
        )

    async def history_lines(
        self, linked: Collection[str], before: int | None, limit: int
    ) -> list[HistoryLine]:
        before = before or _LAST_PLACE
        rows = await self._read(sql.LINES, linked=_array(linked), before=before, limit=limit)
        return [HistoryLine(*row) for row in rows]

    async def games_without_help(self, linked: Collection[str]) -> list[PlayedGame]:
        games = []
        for row in reversed(await self._read(sql.WITHOUT_HELP, linked=_array(linked))):
            with suppress(LookupError, TypeError, ValueError):
                summary = json.loads(row["summary"])
                kinds = [str(seat["kind"]) for seat in summary["seats"]]
                del kinds[row["seat"]]
                rules = [summary["rules"][name] for name in ("teams", "deck", "throwers")]
                games.append(PlayedGame(row["game"], row["result"], kinds, *rules))
        return games

    async def find_record(self, linked: Collection[str], record: str) -> list[dict[str, Any]]:
        rows = await self._read(sql.SAME_RECORD, linked=_array(linked), record=record)
        return self._entries(rows)

    async def forget(self, linked: Collection[str], game_id: str) -> None:
        await self._write(*_each(sql.FORGET, linked=_array(linked), id=game_id))

    async def linked(self, player: str) -> list[str]:
        return await self._column(sql.LINKED, player=player) or [player]

    async def save_link_code(self, code: str, player: str, kept: int) -> None:
        await self._write(*_each(sql.SAVE_CODE, code=code, player=player, kept=kept))

    async def link_code_owner(self, code: str, asker: str) -> str | None:
        return next(iter(await self._column(sql.CODE_OWNER, code=code, player=asker)), None)

    async def use_link_code(self, code: str, player: str) -> None:
        await self._write(*_each(sql.USE_CODE, code=code, player=player))

    async def puzzle_marks(self, linked: Collection[str]) -> dict[int, int]:
        return {row[0]: row[1] for row in await self._read(sql.MARKS, linked=_array(linked))}

    async def raise_puzzle_marks(self, player: str, marks: Mapping[int, int]) -> None:
        rows = [{"player": player, "puzzle": number, "mark": marks[number]} for number in marks]
        await self._write(*((sql.RAISE_MARK, row) for row in rows))

    async def rating(self, linked: Collection[str]) -> StoredRating | None:
        rows = await self._read(sql.RATING, linked=_array(linked))
        return StoredRating(*rows[0]) if rows else None

    async def tables_sat_at(self, linked: Collection[str]) -> list[str]:
        return await self._column(sql.SAT_AT, linked=_array(linked))

    async def shared_games(self, linked: Collection[str]) -> list[tuple[str, int]]:
        rows = await self._read(sql.SHARED_GAMES, linked=_with_forgotten(linked))
        return [(game, seat) for game, seat in rows]

    async def rewrite_game(self, old: StoredGame, new: StoredGame) -> None:
        await self._write((sql.REWRITE_GAME, _game_values(new) | {"old": old.record}))

    async def erase(self, linked: Collection[str]) -> None:
        await self._write(*_each(sql.ERASE, linked=_with_forgotten(linked)))

    async def delete_old(self, unstarted_before: int, played_before: int | None) -> None:
        await self._delete_all(sql.UNSTARTED, sql.DELETE_TABLE, unstarted_before)
        if played_before is not None:
            await self._delete_all(sql.OLD_TABLES, sql.DELETE_TABLE, played_before)
            await self._delete_all(sql.OLD_GAMES, sql.DELETE_GAME, played_before)

    async def size(self) -> int:
        return int((await self._column(sql.SIZE))[0])

    async def _delete_all(self, finding: str, deleting: Sequence[str], before: int) -> None:
        while ids := await self._column(finding, before=before):
            rows = [{"id": one, "before": before} for one in ids]
            await self._write(*((script, row) for script in deleting for row in rows))

    async def _column(self, query: str, **values: Any) -> list[Any]:
        return [row[0] for row in await self._read(query, **values)]

    def _entries(self, rows: Sequence[Row]) -> list[dict[str, Any]]:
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


def _adding(game: StoredGame) -> list[Statement]:
    played = int(datetime.fromisoformat(game.summary["time"]).timestamp())
    entry = game.summary | {"id": game.id, "seconds": played}
    return [
        (sql.ADD_GAME, _game_values(game)),
        *((sql.ADD_ENTRY, entry | one._asdict()) for one in game.entries),
        *((sql.CHANGE_RATING, one._asdict()) for one in sorted(game.ratings)),
    ]


def _game_values(game: StoredGame) -> dict[str, Any]:
    return game._asdict() | {"summary": json.dumps(game.summary)}


def _with_helped(row: Row) -> dict[str, Any]:
    return dict(row) | {"helped": bool(row["helped"])}


def _each(scripts: Iterable[str], **values: object) -> list[Statement]:
    return [(script, values) for script in scripts]


def _array(linked: Iterable[str]) -> str:
    return json.dumps(list(linked))


def _with_forgotten(linked: Collection[str]) -> str:
    return _array([*linked, *(sql.FORGOTTEN + player for player in linked)])
