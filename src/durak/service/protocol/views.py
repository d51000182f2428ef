"""A game as clients see it. The part that follows from a `View` alone is in `records/views.py`."""

import json
from collections.abc import Iterable
from datetime import datetime
from functools import cache
from typing import Any

from durak.records import Record
from durak.records.views import texts, view_json
from durak.rules import Customs, Game, View
from durak.rules.customs import CUSTOM_CHOICES

Json = dict[str, Any]

_SEAT_AT_NO_TABLE = {
    **dict.fromkeys(("open", "left", "away", "stand_in", "resigned", "ready"), False),
    **{"wait_ms": None, "resigned_after": None, "stand_in_moves": 0, "timeouts": 0},
    **{"character": None, "rating": None},
}

_ENCODER = json.JSONEncoder(separators=(",", ":"), check_circular=False)


class Encoded(str):
    """A large answer that was turned into JSON where it held up nobody."""


def encode(value: object) -> str:
    """Compact JSON."""
    return value if isinstance(value, Encoded) else _ENCODER.encode(value)


def frame_json(view: View, seats: Iterable[Json], game_id: str | None = None) -> Json:
    """A view message for a position at no table, as in a replay. Seats need `name` and `kind`."""
    return view_json(view) | {
        "type": "view",
        "table_id": None,
        "phase": "playing" if view.outcome is None else "over",
        "game": 1,
        "game_id": game_id,
        "ply": len(view.history),
        "seats": [_SEAT_AT_NO_TABLE | seat | {"played_as": n} for n, seat in enumerate(seats)],
    }


def open_hands_json(game: Game) -> Json:
    """Every hidden card. Only for games that are over, or that the asker brought along."""
    return {"hands": _hands(game), "stock_cards": texts(game.stock)}


def final_hands_json(game: Game) -> list[list[str | None]] | None:
    return game.outcome and _hands(game)


@cache
def customs_json(customs: Customs) -> Json:
    """The result is shared, so don't change it."""
    return {name: getattr(customs, name) for name in CUSTOM_CHOICES}


def outcome_json(record: Record) -> Json | None:
    """The outcome, in which all who left their cards to a bot are among the losers."""
    if (outcome := record.game.outcome) is None:
        return None
    earned = record.customs.with_epaulettes(record.game.view(None))
    epaulettes = [seat for seat in earned if seat not in record.resignations]
    return outcome._asdict() | {"losers": record.losers, "epaulettes": epaulettes}


def time_json(time: datetime) -> str:
    return f"{time.isoformat()[:19]}Z"


def _hands(game: Game) -> list[list[str | None]]:
    return [texts(game.hand(seat)) for seat in range(game.rules.players)]
