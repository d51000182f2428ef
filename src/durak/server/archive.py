"""Games that have ended or were imported: what is kept of them, and how they are replayed."""

import asyncio
from collections.abc import Collection, Iterator, Sequence
from datetime import UTC, datetime
from itertools import islice

from durak import bots, records
from durak.records import Record
from durak.rules import Game, NotationError
from durak.server.errors import Refusal
from durak.server.keys import new_id
from durak.server.protocol import NAME_CHARS, one_line
from durak.server.store import Entry, Result, Store, StoredGame
from durak.server.table import HUMAN, Seat, Table
from durak.server.views import Json, frame_json, open_hands_json, outcome_json, rules_json

FRAMES_AT_ONCE = 1000


def ended(table: Table) -> StoredGame:
    """The game that has just ended at a table."""
    game, seats, now = table.game, table.seats, datetime.now(UTC)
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
    summary = _summary(table.game_id, game, seats) | {"helped": table.helped, "imported": False}
    return StoredGame(table.game_id, summary, records.dumps(Record(game, names, tags)), entries)


def imported(data: bytes, player: str, seat: int) -> StoredGame:
    """A record that a player has brought, seen from one seat."""
    record = read_record(data)
    game, game_id = record.game, new_id()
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
    summary = _summary(game_id, game, seats) | {"helped": "Helped" in record.tags, "imported": True}
    try:
        return StoredGame(game_id, summary, records.dumps(record), [entry])
    except ValueError as error:
        raise Refusal("bad-record", str(error)) from None


def read_record(source: str | bytes) -> Record:
    try:
        return records.loads(source)
    except NotationError as error:
        raise Refusal("bad-record", str(error)) from None


async def find(store: Store, game_id: str) -> StoredGame:
    stored = await store.load_game(game_id)
    if stored is None:
        raise Refusal("no-game", "there is no such game; one being played has no record yet")
    return stored


async def load(store: Store, game_id: str) -> tuple[StoredGame, Game]:
    """A stored game and its `Game`, with every card."""
    stored = await find(store, game_id)
    return stored, (await asyncio.to_thread(records.loads, stored.record)).game


def check_seat(game: Game, seat: int | None) -> None:
    if seat is not None and seat not in range(game.rules.players):
        raise Refusal("bad-seats", f"the seats of this game are 0 to {game.rules.players - 1}")


def frames(stored: StoredGame, game: Game, seat: int | None, open_hands: bool, start: int) -> Json:
    """The view after each move from `start` on."""
    check_seat(game, seat)
    views = [
        frame_json(position.view(seat), stored.summary["seats"], stored.id)
        | (open_hands_json(position) if open_hands else {})
        for position in islice(_positions(game), start, start + FRAMES_AT_ONCE)
    ]
    return {"frames": views, "total": game.ply + 1}


def _positions(game: Game) -> Iterator[Game]:
    position = game.rewound(0)
    for step in game.history:
        yield position
        position.play(step.move)
    yield game


def _summary(game_id: str, game: Game, seats: Sequence[Seat]) -> Json:
    return rules_json(game.rules) | {
        "game_id": game_id,
        "time": f"{datetime.now(UTC):%Y-%m-%dT%H:%M:%SZ}",
        "seats": [{"name": seat.name, "kind": seat.kind} for seat in seats],
        "moves": game.ply,
        "outcome": outcome_json(game.outcome),
    }


def _result(game: Game, seat: int, losers: Collection[int]) -> Result:
    if game.outcome is None:
        return "unfinished"
    if seat in losers:
        return "loss"
    return "win" if game.outcome.losers else "draw"


def _level(seats: Sequence[Seat], own: int) -> str:
    """`human` if another person played, else a guest bot's name, else the strongest level."""
    others = [seat.kind for index, seat in enumerate(seats) if index != own]
    if HUMAN in others:
        return HUMAN
    return max(others, key=lambda kind: (*bots.NAMES, kind).index(kind))
