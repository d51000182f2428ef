"""A game as clients see it. The part that follows from a `View` alone is in `records/views.py`."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from functools import cache
from typing import Unpack

from durak.records import Record, shapes
from durak.records.views import plain_outcome_json, texts, view_json
from durak.rules import Customs, Game, View
from durak.rules.customs import CUSTOM_CHOICES
from durak.service.protocol import news
from durak.service.protocol.answers import Frame, Revealed


def frame_json(
    view: View,
    players: Sequence[news.Player],
    resignations: Mapping[int, int] | None = None,
    game_id: str | None = None,
    **revealed: Unpack[Revealed],
) -> Frame:
    resigned = {who: ply for who, ply in (resignations or {}).items() if ply <= len(view.history)}
    return {
        **view_json(view),
        **revealed,
        "type": "view",
        "table_id": None,
        "phase": "playing" if view.outcome is None else "over",
        "game": 1,
        "game_id": game_id,
        "ply": len(view.history),
        "seats": [_at_no_table(one, n, resigned.get(n)) for n, one in enumerate(players)],
    }


def open_hands_json(game: Game) -> Revealed:
    """Every hidden card. Only for games that are over, or that the asker brought along."""
    return {"hands": _hands(game), "stock_cards": texts(game.stock)}


def final_hands_json(game: Game) -> list[list[str]] | None:
    return game.outcome and _hands(game)


@cache
def customs_json(customs: Customs) -> shapes.Customs:
    """The result is shared, so don't change it."""
    return {name: getattr(customs, name) for name in CUSTOM_CHOICES}


def outcome_json(record: Record) -> shapes.Outcome | None:
    """The outcome, in which all who left their cards to a bot are among the losers."""
    if (outcome := record.game.outcome) is None:
        return None
    earned = record.customs.with_epaulettes(record.game.view(None))
    epaulettes = [seat for seat in earned if seat not in record.resignations]
    return {**plain_outcome_json(outcome), "losers": record.losers, "epaulettes": epaulettes}


def time_json(time: datetime) -> str:
    return f"{time.isoformat()[:19]}Z"


def _hands(game: Game) -> list[list[str]]:
    return [texts(game.hand(seat)) for seat in range(game.rules.players)]


def _at_no_table(player: news.Player, seat: int, resigned_after: int | None) -> news.Seat:
    return {
        **player,
        "resigned": resigned_after is not None,
        "resigned_after": resigned_after,
        "played_as": seat,
        "open": False,
        "left": False,
        "away": False,
        "wait_ms": None,
        "stand_in": False,
        "stand_in_moves": 0,
        "timeouts": 0,
        "ready": False,
        "rating": None,
    }
