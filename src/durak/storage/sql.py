"""The service's store, over any of the SQL databases."""

import json
from collections.abc import Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import datetime
from typing import Any, Protocol, cast

from durak.rules import Rules
from durak.service.errors import damaged
from durak.service.history.identity import identity_of
from durak.service.history.marks import marks_of
from durak.service.players.keys import digest
from durak.service.protocol import answers
from durak.service.store import (
    HistoryLine,
    MarkedGames,
    OwnGame,
    PlayedGame,
    SamePlay,
    StoredGame,
    StoredRating,
    StoredTable,
    Trouble,
)
from durak.storage import statements as sql

Statement = tuple[str, Mapping[str, Any]]
Row = Any
"""Its columns can be had by name, by number, or all in order."""

_LAST_PLACE = _NEVER = 2**62


class Database(Protocol):
    """A file, a PostgreSQL server, or a browser's storage."""

    async def read(self, sql: str, **values: Any) -> Sequence[Row]: ...

    async def write(self, *statements: Statement) -> None:
        """All of them or none. A NULL where none may be is refused as `stale-table`."""

    async def purge(self) -> None:
        """Leave no copy of what has been deleted."""

    def note_damage(self, sign: object) -> None: ...

    async def trouble(self) -> Trouble | None: ...


class SqlStore:
    def __init__(self, database: Database) -> None:
        self._read, self._write = database.read, database.write
        self._purge = database.purge
        self._note_damage, self.trouble = database.note_damage, database.trouble

    async def save_table(self, *tables: StoredTable) -> None:
        await self._write(*(statement for table in tables for statement in _saving(table)))

    async def load_table(self, table_id: str) -> str | None:
        return next(iter(await self._column(sql.TABLE, id=table_id)), None)

    async def load_tables(self, ids: Collection[str]) -> list[str]:
        return await self._column(sql.TABLES, ids=_array(ids))

    async def delete_tables(self, ids: Collection[str]) -> None:
        await self._write(*_each(sql.DELETE_TABLES, ids=_array(ids), before=_NEVER))

    async def listed_tables(self, linked: Collection[str], limit: int) -> list[str]:
        return await self._column(sql.LISTED, linked=_array(linked), limit=limit)

    async def save_game(self, game: StoredGame, *, replace: bool = False) -> None:
        deleting = _each(sql.DELETE_GAMES, ids=_array([game.id])) if replace else []
        await self._write(*deleting, *_adding(game, sql.ADD_COPY))

    async def load_game(self, game_id: str) -> StoredGame | None:
        rows = await self._read(sql.GAME, id=game_id)
        if not rows:
            return None
        if (game := self._game(rows[0])) is None:
            raise damaged("game")
        return game

    async def load_games(self, ids: Collection[str]) -> list[StoredGame]:
        rows = await self._read(sql.GAMES, ids=_array(ids))
        return [game for row in rows if (game := self._game(row))]

    async def delete_games(self, ids: Collection[str]) -> None:
        await self._write(*_each(sql.DELETE_GAMES, ids=_array(ids)))

    async def history(
        self, linked: Collection[str], before: int | None, limit: int
    ) -> answers.Games:
        keys = _array(linked)
        rows = await self._read(
            sql.PAGE, linked=keys, before=before or _LAST_PLACE, limit=limit + 1
        )
        return answers.Games(
            games=self._entries(rows[:limit]),
            next=rows[limit - 1]["place"] if len(rows) > limit else None,
            totals=list(map(_with_helped, await self._read(sql.TOTALS, linked=keys))),
            results=list(map(_with_helped, await self._read(sql.RESULTS, linked=keys))),
        )

    async def history_lines(
        self, linked: Collection[str], before: int | None, limit: int, as_stored: bool
    ) -> list[HistoryLine]:
        before, query = before or _LAST_PLACE, sql.LINES_AS_STORED if as_stored else sql.LINES
        rows = await self._read(query, linked=_array(linked), before=before, limit=limit)
        return [HistoryLine(*row) for row in rows]

    async def games_without_help(self, linked: Collection[str]) -> list[PlayedGame]:
        games = []
        for row in reversed(await self._read(sql.WITHOUT_HELP, linked=_array(linked))):
            with suppress(AttributeError, LookupError, TypeError, ValueError):
                summary = json.loads(row["summary"])
                if summary.get("without_engine"):
                    continue
                kinds = [str(seat["kind"]) for seat in summary["seats"]]
                del kinds[row["seat"]]
                rules = Rules(**summary["rules"])
                games.append(PlayedGame(row["game"], row["result"], kinds, rules))
        return games

    async def marked_games(self, linked: Collection[str]) -> list[MarkedGames]:
        return [MarkedGames(*row) for row in await self._read(sql.MARKED, linked=_array(linked))]

    async def placed_entry(
        self, linked: Collection[str], game_id: str
    ) -> tuple[int, answers.Entry] | None:
        rows = await self._read(sql.ENTRY, linked=_array(linked), id=game_id)
        return next(((row["place"], entry) for row in rows if (entry := self._entry(row))), None)

    async def games_with_people(self, linked: Collection[str]) -> list[tuple[int, str]]:
        rows = await self._read(sql.WITH_PEOPLE, linked=_array(linked))
        return [(seat, summary) for seat, summary in rows]

    async def with_same_play(self, linked: Collection[str], record: str) -> list[SamePlay]:
        keys, identity = _with_forgotten(linked), identity_of(record)
        return [
            SamePlay(
                row["game"],
                self._entry(row) if row["summary"] else None,
                row["player"].startswith(sql.FORGOTTEN),
                row["seconds"],
            )
            for row in await self._read(sql.SAME_PLAY, linked=keys, identity=identity)
        ]

    async def forget(self, linked: Collection[str], game_id: str) -> None:
        await self._write(*_each(sql.FORGET, linked=_array(linked), id=game_id))

    async def bring_back(self, linked: Collection[str], game_id: str, seat: int) -> None:
        values = {"linked": _with_forgotten(linked), "id": game_id, "seat": seat}
        await self._write((sql.BRING_BACK, values))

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

    async def games_of(self, linked: Collection[str]) -> list[OwnGame]:
        rows = await self._read(sql.GAMES_OF, linked=_with_forgotten(linked))
        return [OwnGame(game, seat, bool(is_shared)) for game, seat, is_shared in rows]

    async def rewrite_games(self, changes: Iterable[tuple[StoredGame, StoredGame]]) -> None:
        rows = (_game_values(new) | {"old": old.record} for old, new in changes)
        await self._write(*((sql.REWRITE_GAME, row) for row in rows))

    async def erase(self, linked: Collection[str], devices: Iterable[str], seconds: int) -> None:
        marks = [(sql.NOTE_ERASURE, {"mark": digest(one), "seconds": seconds}) for one in devices]
        await self._write(*_each(sql.ERASE, linked=_with_forgotten(linked)), *marks)
        await self._purge()

    async def erased_at(self, player: str) -> int | None:
        return next(iter(await self._column(sql.ERASED_AT, mark=digest(player))), None)

    async def delete_old(self, unstarted_before: int, played_before: int | None) -> None:
        await self._delete_all(sql.UNSTARTED, sql.DELETE_TABLES, unstarted_before)
        if played_before is not None:
            await self._delete_all(sql.OLD_TABLES, sql.DELETE_TABLES, played_before)
            await self._delete_all(sql.OLD_GAMES, sql.DELETE_GAMES, played_before)

    async def size(self) -> int:
        return int((await self._column(sql.SIZE))[0])

    async def _delete_all(self, finding: str, deleting: Sequence[str], before: int) -> None:
        while ids := await self._column(finding, before=before):
            await self._write(*_each(deleting, ids=_array(ids), before=before))

    async def _column(self, query: str, **values: Any) -> list[Any]:
        return [row[0] for row in await self._read(query, **values)]

    def _entries(self, rows: Sequence[Row]) -> list[answers.Entry]:
        """One damaged game must not hide the others."""
        return [entry for row in rows if (entry := self._entry(row))]

    def _entry(self, row: Row) -> answers.Entry | None:
        if not (summary := self._summary(row)):
            return None
        return {**summary, "seat": row["seat"], "result": row["result"], "level": row["level"]}

    def _game(self, row: Row) -> StoredGame | None:
        if (summary := self._summary(row)) is None:
            return None
        return StoredGame(row["id"], summary, row["record"].decode(errors="replace"))

    def _summary(self, row: Row) -> answers.Summary | None:
        try:
            return cast(answers.Summary, dict(json.loads(row["summary"])))
        except (TypeError, ValueError):
            self._note_damage("a game's summary can't be read")
            return None


def _saving(table: StoredTable) -> list[Statement]:
    statements: list[Statement] = [(sql.SAVE_TABLE, table._asdict())]
    if table.earlier_moves:
        statements.append((sql.SAVE_EARLIER_MOVES, {"id": table.id, "moves": table.earlier_moves}))
    if table.listed_for is not None:
        statements.append((sql.UNLIST, {"id": table.id}))
        statements += [(sql.LIST, {"id": table.id, "player": p}) for p in table.listed_for]
    statements += [(sql.SIT, {"id": table.id, "player": p}) for p in table.newcomers]
    return statements + (_adding(table.ended, [sql.ADD_PLAYED]) if table.ended else [])


def _adding(game: StoredGame, scripts: Iterable[str]) -> list[Statement]:
    played = int(datetime.fromisoformat(game.summary["time"]).timestamp())
    entry = game.summary | {"id": game.id, "seconds": played, "identity": identity_of(game.record)}
    winners = [one.seat for one in game.entries if one.result == "win"]
    marks = {seat: marks_of(game.summary, game.record, seat) for seat in winners}
    lines = [entry | one._asdict() | {"marks": marks.get(one.seat, "")} for one in game.entries]
    return [
        *_each(scripts, **_game_values(game)),
        *((sql.ADD_ENTRY, line) for line in lines),
        *((sql.CHANGE_RATING, one._asdict()) for one in sorted(game.ratings)),
    ]


def _game_values(game: StoredGame) -> dict[str, Any]:
    return game._asdict() | {"summary": json.dumps(game.summary)}


def _with_helped(row: Row) -> Any:
    return dict(row) | {"helped": bool(row["helped"])}


def _each(scripts: Iterable[str], **values: object) -> list[Statement]:
    return [(script, values) for script in scripts]


def _array(texts: Iterable[str]) -> str:
    return json.dumps(list(texts))


def _with_forgotten(linked: Collection[str]) -> str:
    return _array([*linked, *(sql.FORGOTTEN + player for player in linked)])
