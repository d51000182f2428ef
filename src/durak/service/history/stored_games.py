"""What is kept of a game that has ended, or was imported or restored."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime

from durak import bots, records
from durak.records import Record
from durak.records.reading import SeveralGames
from durak.records.views import rules_json
from durak.rules import NotationError
from durak.service.errors import Refusal
from durak.service.history.game_files import bad_record
from durak.service.protocol.answers import Result, Summary
from durak.service.protocol.messages import ExportedGame
from durak.service.protocol.text import NAME_CHARS, one_line
from durak.service.protocol.views import outcome_json, time_json
from durak.service.store import Entry, StoredGame
from durak.service.tables.seats import CHARACTERS, HUMAN, Seat, check_seat, with_characters
from durak.service.tables.table import Table

_DATE_FORMATS = ("%Y-%m-%d", "%Y.%m.%d", "%d.%m.%Y")
_EARLIEST = datetime(1971, 1, 1, tzinfo=UTC)
_BOT_NAME_CHARS = 100


def finished_game(table: Table, now: datetime) -> StoredGame:
    """The game that has just ended at a table."""
    ended = table.dealt()
    seats = table.seats.dealt_in(ended.game.rules.players)
    tags = {"Date": f"{now:%Y-%m-%d}", "Seats": " ".join(seat.kind for seat in seats)}
    if ended.helped:
        tags["Helped"] = "yes"
    if ended.without_engine:
        tags["WithoutEngine"] = "yes"
    if away := [str(index) for index, seat in enumerate(seats) if seat.stand_in_moves]:
        tags["StandIns"] = " ".join(away)
    if ended.proof:
        tags |= ended.proof.tags(ended.customs.redeal)
    names = [seat.name or _no_name(index) for index, seat in enumerate(seats)]
    record = replace(ended.record, names=names, tags=tags)
    entries = [
        Entry(seat.player, index, _result(record, index), _level(seats, index))
        for index, seat in enumerate(seats)
        if seat.player
    ]
    summary = _summary(ended.id, now, record, seats)
    if table.one_phone:
        summary["one_phone"] = True
    if table.rated:
        summary |= {"rated": table.rating_at_stake}
        summary["forfeit"] = ended.forfeit and ended.forfeit.to_json()
    text = records.dumps(record)
    return StoredGame(ended.id, summary, text, entries, int(now.timestamp()))


def without_name(game: StoredGame, seat: int) -> StoredGame:
    """The game with one player's name and face taken out. Replaying it would take far longer."""
    seats = list(game.summary["seats"])
    seats[seat] = seats[seat] | {"name": ""}
    seats[seat].pop("face", None)
    tag = f'[Name{seat} "{_no_name(seat)}"]'
    text = re.sub(rf"^\[Name{seat} .*", tag, game.record, count=1, flags=re.MULTILINE)
    return game._replace(summary=game.summary | {"seats": seats}, record=text)


def imported_game(now: datetime, data: bytes, player: str, seat: int, watched: bool) -> StoredGame:
    """A record that a player has brought, seen from one seat. It has no id yet."""
    record = read_record(data)
    check_seat(seat, record.game.rules.players)
    seats = with_characters(_recorded_seats(record))
    entry = Entry(
        player, seat, "watched" if watched else _result(record, seat), _level(seats, seat)
    )
    noon = _noon_of(record.tags.get("Date", ""), now)
    summary = _summary("", min(noon or now, now), record, seats)
    summary |= {"imported": True, "date": f"{noon:%Y-%m-%d}" if noon else None}
    return StoredGame("", summary, _written(record), [entry], int(now.timestamp()))


def restored_game(now: datetime, game: ExportedGame, player: str) -> StoredGame:
    """A game that a player has brought from a history, with its result worked out again."""
    game_id = game.game_id or ""
    record, unrecorded = read_record(game.record), game.unrecorded_resignations or []
    for seat in (game.seat, *unrecorded):
        check_seat(seat, record.game.rules.players)
    if record.game.outcome is None and not game.imported:
        raise bad_record(NotationError.of("not-over"))
    stated = _utc(game.time)
    seats = _with_exported_faces(
        game, _with_exported_characters(game, _exported_seats(game, record))
    )
    summary = _summary(game_id, min(max(stated, _EARLIEST), now), record, seats)
    summary |= {"restored": True, "helped": game.helped or summary["helped"]}
    if summary["time"] != time_json(stated):
        summary["stated_time"] = time_json(stated)
    if game.rated is not None:
        summary["rated"] = game.rated
    if game.imported:
        noon = _noon_of(game.date or "", now)
        summary |= {"imported": True, "date": f"{noon:%Y-%m-%d}" if noon else None}
    summary = with_losers(summary, set(unrecorded))
    resigned = game.seat in summary.get("unrecorded_resignations", ())
    result: Result = "loss" if resigned else _result(record, game.seat)
    if game.imported and game.watched:
        result = "watched"
    entry = Entry(player, game.seat, result, _level(seats, game.seat))
    return StoredGame(game_id, summary, _written(record), [entry], int(now.timestamp()))


def time_played(summary: Summary) -> str:
    """By the clock of the host where the game was played, which every host is told alike."""
    return summary.get("stated_time") or summary["time"]


def with_losers(summary: Summary, lost: set[int]) -> Summary:
    """These seats have lost too, by resignations that the record doesn't have."""
    outcome = summary["outcome"]
    if not outcome or not (unrecorded := sorted(lost - {*outcome["losers"]})):
        return summary
    outcome = outcome | {"losers": sorted([*outcome["losers"], *unrecorded])}
    return summary | {"outcome": outcome, "unrecorded_resignations": unrecorded}


def read_record(source: str | bytes) -> Record:
    try:
        return records.loads(source)
    except SeveralGames as error:
        message = "this holds several games: POST /api/games/split gives the record of each"
        raise bad_record(error, message) from None
    except NotationError as error:
        raise bad_record(error) from None


def _utc(time: str) -> datetime:
    with suppress(ValueError, OverflowError):
        if (stated := datetime.fromisoformat(time)).tzinfo:
            return stated.astimezone(UTC)
    like = "2026-03-01T19:30:00Z or 2026-03-01T22:30:00+03:00"
    raise Refusal("bad-message", f"time: give a real date and time with its zone, like {like}")


def _no_name(seat: int) -> str:
    return f"Player {seat + 1}"


def _written(record: Record) -> str:
    try:
        return records.dumps(record)
    except NotationError as error:
        raise bad_record(error) from None
    except ValueError as error:
        raise Refusal("bad-record", str(error)) from None


def _recorded_seats(record: Record) -> list[Seat]:
    players, kinds = record.game.rules.players, record.tags.get("Seats", "").lower().split()
    return [
        Seat(kind if kind in bots.NAMES else HUMAN, one_line(name)[:NAME_CHARS])
        for kind, name in zip(
            kinds if len(kinds) == players else [HUMAN] * players,
            record.names or [""] * players,
            strict=True,
        )
    ]


def _exported_seats(game: ExportedGame, record: Record) -> list[Seat]:
    if game.names is None or game.kinds is None:
        return _recorded_seats(record)
    players = record.game.rules.players
    if not len(game.names) == len(game.kinds) == players:
        raise Refusal("bad-seats", f"names and kinds must each be a list of {players}")
    kinds = [one_line(kind[:_BOT_NAME_CHARS]) or HUMAN for kind in game.kinds]
    return [
        Seat(kind, one_line(name[: NAME_CHARS if kind == HUMAN else _BOT_NAME_CHARS]))
        for kind, name in zip(kinds, game.names, strict=True)
    ]


def _with_exported_faces(game: ExportedGame, seats: list[Seat]) -> list[Seat]:
    if game.faces is None:
        return seats
    if len(game.faces) != len(seats):
        raise Refusal("bad-seats", f"faces must be a list of {len(seats)}")
    return [
        replace(seat, face=face if seat.kind == HUMAN else None)
        for seat, face in zip(seats, game.faces, strict=True)
    ]


def _with_exported_characters(game: ExportedGame, seats: list[Seat]) -> list[Seat]:
    if game.characters is None:
        return with_characters(seats)
    if len(game.characters) != len(seats) or not {*game.characters} <= {None, *CHARACTERS}:
        each = f"null or 0 to {CHARACTERS[-1]}"
        raise Refusal("bad-seats", f"characters must be a list of {len(seats)}, each {each}")
    return [
        replace(seat, character=None if seat.kind == HUMAN else character or 0)
        for seat, character in zip(seats, game.characters, strict=True)
    ]


def _noon_of(date: str, now: datetime) -> datetime | None:
    """The middle of a record's day, if it names one that can be believed."""
    for pattern in _DATE_FORMATS:
        with suppress(ValueError):
            noon = datetime.strptime(date.strip(), pattern).replace(hour=12, tzinfo=UTC)
            # East of Greenwich it may be tomorrow already.
            return noon if noon >= _EARLIEST and (noon - now).days < 1 else None
    return None


def _summary(game_id: str, time: datetime, record: Record, seats: Sequence[Seat]) -> Summary:
    ruled = rules_json(record.game.rules)
    summary: Summary = {
        "rules": ruled["rules"],
        "preset": ruled["preset"],
        "game_id": game_id,
        "time": time_json(time),
        "seats": [seat.to_json() for seat in seats],
        "moves": record.game.ply,
        "outcome": outcome_json(record),
        "helped": "Helped" in record.tags,
        "imported": False,
    }
    if "WithoutEngine" in record.tags:
        summary["without_engine"] = True
    return summary


def _result(record: Record, seat: int) -> Result:
    if seat in record.losers or seat in record.resignations:
        return "loss"
    if record.game.outcome is None:
        return "unfinished"
    return "win" if record.losers else "draw"


def _level(seats: Sequence[Seat], own: int) -> str:
    """`human` if another person played, else a custom bot's name, else the strongest level."""
    others = [seat.kind for index, seat in enumerate(seats) if index != own]
    if HUMAN in others:
        return HUMAN
    return max(others, key=lambda kind: (*bots.NAMES, kind).index(kind))
