"""What is kept of a game that has ended or was imported."""

from collections.abc import Collection, Sequence
from datetime import datetime

from durak import bots, records
from durak.records import Record
from durak.rules import Game, NotationError
from durak.service.errors import Refusal
from durak.service.store import Entry, Result, StoredGame
from durak.service.tables.table import HUMAN, Seat, Table
from durak.service.text import NAME_CHARS, one_line
from durak.service.views import Json, outcome_json, rules_json


def finished_game(table: Table, now: datetime) -> StoredGame:
    """The game that has just ended at a table."""
    game, seats = table.game, table.seats
    assert game is not None
    tags = {"Date": f"{now:%Y-%m-%d}", "Seats": " ".join(seat.kind for seat in seats)}
    if table.helped:
        tags["Helped"] = "yes"
    if table.proof:
        tags |= table.proof.tags()
    names = [seat.name or f"Player {index + 1}" for index, seat in enumerate(seats)]
    entries = [
        Entry(seat.player, index, _result(game, index, table.losers), _level(seats, index))
        for index, seat in enumerate(seats)
        if seat.player
    ]
    summary = _summary(table.game_id, now, game, seats, helped=table.helped, imported=False)
    return StoredGame(table.game_id, summary, records.dumps(Record(game, names, tags)), entries)


def imported_game(game_id: str, now: datetime, data: bytes, player: str, seat: int) -> StoredGame:
    """A record that a player has brought, seen from one seat."""
    record = read_record(data)
    game = record.game
    check_seat(game, seat)
    players = game.rules.players
    kinds = record.tags.get("Seats", "").lower().split()
    seats = [
        Seat(kind if kind in bots.NAMES else HUMAN, one_line(name)[:NAME_CHARS])
        for kind, name in zip(
            kinds if len(kinds) == players else [HUMAN] * players,
            record.names or [""] * players,
            strict=True,
        )
    ]
    losers = game.outcome.losers if game.outcome else ()
    entry = Entry(player, seat, _result(game, seat, losers), _level(seats, seat))
    summary = _summary(game_id, now, game, seats, helped="Helped" in record.tags, imported=True)
    try:
        return StoredGame(game_id, summary, records.dumps(record), [entry])
    except ValueError as error:
        raise Refusal("bad-record", str(error)) from None


def read_record(source: str | bytes) -> Record:
    try:
        return records.loads(source)
    except NotationError as error:
        raise Refusal("bad-record", str(error)) from None


def check_seat(game: Game, seat: int | None) -> None:
    if seat is not None and seat not in range(game.rules.players):
        raise Refusal("bad-seats", f"the seats of this game are 0 to {game.rules.players - 1}")


def _summary(
    game_id: str, time: datetime, game: Game, seats: Sequence[Seat], *, helped: bool, imported: bool
) -> Json:
    return rules_json(game.rules) | {
        "game_id": game_id,
        "time": f"{time:%Y-%m-%dT%H:%M:%SZ}",
        "seats": [{"name": seat.name, "kind": seat.kind} for seat in seats],
        "moves": game.ply,
        "outcome": outcome_json(game.outcome),
        "helped": helped,
        "imported": imported,
    }


def _result(game: Game, seat: int, losers: Collection[int]) -> Result:
    if game.outcome is None:
        return "unfinished"
    if seat in losers:
        return "loss"
    return "win" if game.outcome.losers else "draw"


def _level(seats: Sequence[Seat], own: int) -> str:
    """`human` if another person played, else a custom bot's name, else the strongest level."""
    others = [seat.kind for index, seat in enumerate(seats) if index != own]
    if HUMAN in others:
        return HUMAN
    return max(others, key=lambda kind: (*bots.NAMES, kind).index(kind))
