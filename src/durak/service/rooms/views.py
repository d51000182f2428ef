"""The view message of a table, built from a list of what is public and what a seat may know."""

from durak.fairness import commit, shuffle
from durak.rules import Rules, View
from durak.service.rooms.presence import Presence
from durak.service.tables.table import Table
from durak.service.views import Json, rules_json, texts, view_json


def table_json(table: Table, presence: Presence) -> Json:
    """The part of a view message that is the same for everyone at a table."""
    phase = table.phase
    return {
        "type": "view",
        "table_id": table.id,
        "phase": phase,
        "game": table.games_dealt,
        "game_id": table.game_id if phase == "over" else None,
        "ply": table.revision,
        "seats": [
            {
                "name": seat.name,
                "kind": seat.kind,
                "open": seat.is_open,
                "away": index in presence.away,
                "stand_in": phase == "playing" and index in presence.absent,
                "resigned": seat.resigned,
                "ready": seat.ready,
            }
            for index, seat in enumerate(table.seats)
        ],
        "host": presence.host(table),
        "tally": {
            "games": table.games_dealt - (phase == "playing"),
            "draws": table.draws,
            "durak": [seat.losses for seat in table.seats],
        },
        "fairness": _fairness(table),
        "next_commitment": None if phase == "playing" else commit(table.next_secret),
        "helped": table.helped,
    }


def seat_json(table: Table, seat: int | None) -> Json:
    """The part of a view message that is for one seat, or for spectators."""
    if table.game is None or table.phase == "lobby":
        game, aid = _before_the_deal(table.rules) | {"seat": seat}, None
    else:
        view = table.game.view(seat)
        game, aid = view_json(view), _aid(view) if table.aid and seat is not None else None
    can_help = seat is not None and table.can_help
    can_resign = table.phase == "playing" and seat in table.people_playing()
    return game | {
        "can_help": can_help,
        "can_undo": can_help and bool(table.undo_points),
        "can_resign": can_resign,
        "resign_ends_game": can_resign and table.resigning_ends_game(),
        "aid": aid,
    }


def _aid(view: View) -> Json:
    known = [texts(cards) for cards in view.known]
    return {"gone": texts(sorted(view.discards)), "known": known, "unseen": texts(view.unseen)}


def _fairness(table: Table) -> Json | None:
    if table.proof is None:
        return None
    commitment, secret, entropy = table.proof
    over = table.phase == "over"
    return {
        "commitment": commitment,
        "entropy": entropy,
        "secret": secret if over else None,
        "deck": texts(shuffle(table.rules, secret, entropy)) if over else None,
    }


def _before_the_deal(rules: Rules) -> Json:
    return {
        **dict.fromkeys(("turn", "trump", "trump_card", "bout", "opening", "outcome")),
        **dict.fromkeys(("moves", "stock", "discards"), 0),
        **dict.fromkeys(("hand", "legal", "table", "playing", "passed", "steps"), ()),
        "why_not": {},
        "hand_sizes": [0] * rules.players,
        **rules_json(rules),
    }
