"""The view message, built from a seat's `View` and from a list of what else is public."""

from collections.abc import Iterable
from functools import cache
from typing import Any

from durak.fairness import commit, shuffle
from durak.rules import PRESETS, Bout, BoutEnd, Card, Game, Move, Outcome, Pair, Rules, Step, View
from durak.rules.options import CHOICES
from durak.server.presence import Presence
from durak.server.table import Table

Json = dict[str, Any]

_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}


def view_json(view: View) -> Json:
    """The part of a view message that follows from a game alone."""
    opening = view.opening
    return {
        "moves": len(view.history),
        "seat": view.seat,
        "turn": view.turn,
        "hand": texts(view.hand),
        "legal": texts(view.legal_moves()),
        "why_not": _why_not(view),
        "table": _pairs(view.table),
        "trump": str(view.trump),
        "trump_card": _text(view.trump_card),
        "stock": view.stock_size,
        "discards": len(view.discards),
        "hand_sizes": view.hand_sizes,
        "playing": view.playing,
        "passed": view.passed,
        "bout": _bout(view.bout),
        "opening": {"attacker": opening.attacker, "lead_card": _text(opening.lead_card)},
        "steps": [_step(step) for step in _last_two_bouts(view.history)],
        "outcome": outcome_json(view.outcome),
    } | rules_json(view.rules)


def frame_json(view: View, seats: Iterable[Json], game_id: str | None = None) -> Json:
    """A view message for a position at no table, as in a replay. Seats need `name` and `kind`."""
    flags = dict.fromkeys(("open", "away", "stand_in", "resigned", "ready"), False)
    return view_json(view) | {
        "type": "view",
        "table_id": None,
        "phase": "playing" if view.outcome is None else "over",
        "game": 1,
        "game_id": game_id,
        "ply": len(view.history),
        "seats": [flags | seat for seat in seats],
    }


def open_hands_json(game: Game) -> Json:
    """Every hidden card. Only for games that are over, or that the asker brought along."""
    hands = [texts(game.hand(seat)) for seat in range(game.rules.players)]
    return {"hands": hands, "stock_cards": texts(game.stock)}


def table_json(table: Table, presence: Presence) -> Json:
    """The part of a view message that is the same for everyone at a table."""
    phase = table.phase
    return {
        "type": "view",
        "table_id": table.id,
        "phase": phase,
        "game": table.number,
        "game_id": table.game_id if phase == "over" else None,
        "ply": table.ply,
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
            "games": table.number - (phase == "playing"),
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
        "can_undo": can_help and bool(table.choices),
        "can_resign": can_resign,
        "resign_ends_game": can_resign and table.resigning_ends_game(),
        "aid": aid,
    }


@cache
def rules_json(rules: Rules) -> Json:
    """The fields `rules` and `preset`. The result is shared, so don't change it."""
    options = {name: getattr(rules, name) for name in CHOICES}
    return {"rules": options, "preset": _PRESET_NAMES.get(rules)}


def outcome_json(outcome: Outcome | None) -> Json | None:
    return None if outcome is None else outcome._asdict()


def texts(values: Iterable[Card | Move]) -> list[str | None]:
    return list(map(_text, values))


@cache
def _text(value: Card | Move | None) -> str | None:
    return None if value is None else str(value)


def _why_not(view: View) -> Json:
    if view.turn != view.seat:
        return {}
    reasons = ((card, view.why_not(card)) for card in view.hand)
    return {str(card): reason.code for card, reason in reasons if reason}


def _pairs(pairs: Iterable[Pair]) -> list[Json]:
    return [{"attack": _text(attack), "cover": _text(cover)} for attack, cover in pairs]


def _bout(bout: Bout) -> Json:
    return {
        "leader": bout.leader,
        "defender": bout.defender,
        "attackers": bout.attackers,
        "limit": bout.limit,
        "taking": bout.taking,
        "shown": _text(bout.shown),
    }


def _last_two_bouts(history: tuple[Step, ...]) -> tuple[Step, ...]:
    ends = 0
    for index in reversed(range(len(history))):
        ends += history[index].end is not None
        if ends == 2:
            return history[index + 1 :]
    return history


def _step(step: Step) -> Json:
    return {"seat": step.seat, "move": _text(step.move), "end": step.end and _end(step.end)}


def _end(end: BoutEnd) -> Json:
    return end._asdict() | {"table": _pairs(end.table)}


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
