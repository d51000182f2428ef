"""A seat's `View` as JSON, for a server's clients and for bots that are programs."""

from collections.abc import Iterable
from functools import cache, lru_cache

from durak.records import shapes
from durak.records.text import printable
from durak.rules import PRESETS, Bout, BoutEnd, Card, Move, Outcome, Pair, Rules, Step, View
from durak.rules.errors import Fault, wording
from durak.rules.options import CHOICES
from durak.rules.refusals import refuse_card

_PRESET_NAMES = {rules: name for name, rules in PRESETS.items()}
_text = cache(str)


def view_json(view: View) -> shapes.Dealt:
    """The part of a view message that follows from a game alone."""
    opening, outcome = view.opening, view.outcome
    return {
        "moves": len(view.history),
        "seat": view.seat,
        "turn": view.turn,
        "hand": texts(view.hand),
        "legal": texts(view.legal_moves()),
        "why_not": _why_not(view),
        "table": _pairs(view.table),
        "trump": str(view.trump),
        "trump_card": view.trump_card and _text(view.trump_card),
        "stock": view.stock_size,
        "discards": len(view.discards),
        "hand_sizes": view.hand_sizes,
        "playing": view.playing,
        "passed": view.passed,
        "bout": _bout(view.bout),
        "opening": {
            "attacker": opening.attacker,
            "lead_card": opening.lead_card and _text(opening.lead_card),
            "named": view.named_leader,
        },
        "steps": steps_json(_last_two_bouts(view.history)),
        "outcome": outcome and plain_outcome_json(outcome),
        **rules_json(view.rules),
    }


def plain_outcome_json(outcome: Outcome) -> shapes.Outcome:
    losers, reason, epaulettes, resigned = outcome
    return {"losers": losers, "reason": reason, "epaulettes": epaulettes, "resigned": resigned}


def aid_json(view: View) -> shapes.MemoryAid:
    known = [texts(cards) for cards in view.known]
    return {"gone": texts(sorted(view.discards)), "known": known, "unseen": texts(view.unseen)}


def steps_json(steps: Iterable[Step]) -> list[shapes.Step]:
    return list(map(_step, steps))


@cache
def rules_json(rules: Rules) -> shapes.Ruled:
    """The fields `rules` and `preset`. The result is shared, so don't change it."""
    options = {name: getattr(rules, name) for name in CHOICES}
    return {"rules": options, "preset": _PRESET_NAMES.get(rules)}


def texts(values: Iterable[Card | Move]) -> list[str]:
    return list(map(_text, values))


def fault_json(fault: Fault) -> shapes.Fault:
    params = {name: v if type(v) is int else str(v) for name, v in fault.params.items()}
    if "text" in params:
        params["text"] = printable(str(params["text"])[:40])
    text = wording(fault.code, fault.params)
    return {"code": fault.code, "params": params, "text": text, "line": fault.line}


def _why_not(view: View) -> dict[str, str]:
    if view.turn != view.seat and (view.rules.pace != "free" or view.outcome):
        return {}
    playable = {move.card for move in view.legal_moves()}
    cards = [card for card in view.hand if card not in playable]
    if cards and view.seat != view.bout.defender:  # An attacker's cards all have the same reason.
        return dict.fromkeys(map(_text, cards), refuse_card(view, cards[0]).code)
    return {_text(card): refuse_card(view, card).code for card in cards}


def _pairs(pairs: Iterable[Pair]) -> list[shapes.Pair]:
    return [{"attack": _text(attack), "cover": cover and _text(cover)} for attack, cover in pairs]


def _bout(bout: Bout) -> shapes.Bout:
    return {
        "leader": bout.leader,
        "defender": bout.defender,
        "attackers": bout.attackers,
        "limit": bout.limit,
        "taking": bout.taking,
        "shown": bout.shown and _text(bout.shown),
    }


def _last_two_bouts(history: tuple[Step, ...]) -> tuple[Step, ...]:
    ends = 0
    for index in reversed(range(len(history))):
        ends += history[index].end is not None
        if ends == 2:
            return history[index + 1 :]
    return history


@lru_cache(20_000)
def _step(step: Step) -> shapes.Step:
    """Each is in a dozen views. The result is shared, so don't change it."""
    return {"seat": step.seat, "move": _text(step.move), "end": step.end and _end(step.end)}


def _end(end: BoutEnd) -> shapes.BoutEnd:
    return {
        "defender": end.defender,
        "taken": end.taken,
        "table": _pairs(end.table),
        "drawn": end.drawn,
        "trump_to": end.trump_to,
    }
