"""The shapes of answers that are large or that several routes give.

A shape looks like its value: `int`, `[str]`, or `{"seat": int, "date?": str}`, where `?` marks
a field that may be missing. A tuple lists the possible values, and a string is a key of `NAMED`.
"""

from dataclasses import dataclass
from typing import Any, get_args

from durak.rules import PRESETS
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.options import CHOICES
from durak.service.protocol.views import Json
from durak.service.store import Result


@dataclass(frozen=True)
class Maybe:
    """This shape, or null."""

    shape: Any


@dataclass(frozen=True)
class Map:
    """An object with any keys."""

    values: Any


@dataclass(frozen=True)
class File:
    """A whole body that is not JSON."""

    media_type: str


def each(shape: Any, names: str) -> Json:
    return dict.fromkeys(names.split(), shape)


PRESET = tuple(PRESETS)
RESULT = get_args(Result)
ENGINE = ("off", "warming", "ready", "failed")
PHASE = ("lobby", "playing", "over")
RULED = {"rules": "Rules", "preset": Maybe(PRESET)}
PLAYER = {"name": str, "kind": str, "character": Maybe(int)}
LINK = {"url": str, "local_only": bool}
RATING = {"rating": int, "deviation": int, "provisional": bool, "count": int}
VALUE = {"score": float, "chance": float, "draw": float, "exact": bool}
CHANCE = {"move": Maybe(str)} | VALUE
HINT = CHANCE | {"reason": "Reason", "ratings": ["Chance"]}
POSITION = {"view": "Frame", "unaccounted": int, "text": str}
DESCRIBED_POSITION = {
    "rules": "Rules",
    **each([str], "hand gone"),
    **each(int, "stock attacker"),
    "others": [{"cards": int, "known": [str]}],
    "trump": str,
    "trump_card": Maybe(str),
    "table": [{"attack": str, "cover": Maybe(str)}],
    "taking": bool,
}
PUZZLE = {
    **each(int, "id cards"),
    "grade": ("easy", "medium", "hard"),
    "difficulty": float,
    "themes": [str],
    "role": ("attack", "defend"),
}
SUMMARY = {
    **RULED,
    **each(str, "game_id time stated_time?"),
    "forfeit?": Maybe("Forfeit"),
    **each(bool, "helped imported rated? restored? on_device? on_server? without_engine?"),
    "seats": [PLAYER],
    "moves": int,
    "outcome": Maybe("Outcome"),
    "date?": Maybe(str),
    "unrecorded_resignations?": [int],
}

_RESIGNED = {"resigned": bool, "resigned_after": Maybe(int)}
_TIMER = Maybe({"seconds": float, "left_ms": Maybe(int)})
_GAME = {
    **RULED,
    "type": ("view",),
    "phase": PHASE,
    **each(int, "game ply moves stock discards"),
    **each(Maybe(str), "table_id game_id trump trump_card"),
    **each(Maybe(int), "seat turn"),
    **each([str], "hand legal"),
    **each([int], "hand_sizes playing passed"),
    "why_not": Map(str),
    "table": ["Pair"],
    "bout": Maybe(
        each(int, "leader defender limit")
        | {"attackers": [int], "taking": bool, "shown": Maybe(str)}
    ),
    "opening": Maybe({"attacker": int, "lead_card": Maybe(str), "named": bool}),
    "steps": [{"seat": int, "move": str, "end": Maybe("BoutEnd")}],
    "outcome": Maybe("Outcome"),
    "seats": ["Seat"],
}

NAMED: Json = {
    "Refusal": {
        "type": ("error",),
        **each(str, "code message problem?"),
        "cause?": Maybe(str),
        "params?": dict,
        "fault?": "Fault",
    },
    "Fault": {"code": str, "params": dict, "text": str, "line": Maybe(int)},
    "Rules": CHOICES,
    "Customs": CUSTOM_CHOICES,
    "Pair": {"attack": str, "cover": Maybe(str)},
    "BoutEnd": {
        "defender": int,
        "taken": bool,
        "table": ["Pair"],
        "drawn": [[int]],
        "trump_to": Maybe(int),
    },
    "Outcome": {**each([int], "losers epaulettes"), "reason": str, "resigned": Maybe(int)},
    "Forfeit": {"seat": int, "cause": ("time", "left")},
    "Aid": {"gone": [str], "known": [[str]], "unseen": [str]},
    "Seat": {
        **PLAYER,
        **_RESIGNED,
        **each(bool, "open left away stand_in ready"),
        **each(int, "stand_in_moves timeouts"),
        **each(Maybe(int), "played_as wait_ms"),
        "rating": Maybe({"rating": int, "provisional": bool, "change": Maybe(int)}),
    },
    "Fairness": {
        "commitment": str,
        "entropy": [str],
        "secret": Maybe(str),
        "deck": Maybe([str]),
        "redeal": bool,
        "redeals": Maybe(int),
    },
    "View": {
        **_GAME,
        **each(bool, "with_friends waits rated rating_at_stake helped warming_up"),
        **each(bool, "can_help can_undo can_resign resign_ends_game"),
        **each(Maybe(int), "played_as host next_leader"),
        **each(Maybe(str), "next_commitment next_entropy"),
        **each(_TIMER, "clock countdown"),
        "players": Maybe([PLAYER | _RESIGNED]),
        **each(int, "spectators erasures"),
        "forfeit": Maybe("Forfeit"),
        "next_rules": "Rules",
        "customs": "Customs",
        "dealt_customs": Maybe("Customs"),
        "final_hands": Maybe([[str]]),
        "tally": {**each(int, "games draws"), "durak": [int], "former": [PLAYER | {"durak": int}]},
        "fairness": Maybe("Fairness"),
        "aid": Maybe("Aid"),
    },
    "Frame": {
        **_GAME,
        "dealt_customs?": "Customs",
        "final_hands?": Maybe([[str]]),
        "forfeit?": Maybe("Forfeit"),
        "hands?": [[str]],
        "stock_cards?": [str],
    },
    "ListedTable": {
        **RULED,
        **each(int, "seat moves"),
        **each(bool, "resigned with_friends rated untouched idle series"),
        "missed_result": Maybe(RESULT),
        "table_id": str,
        "phase": PHASE,
        "time": Maybe(str),
        "turn": Maybe(int),
        "seats": [PLAYER | each(bool, "open ready") | {"durak": int}],
        "here": [int],
    },
    "Summary": SUMMARY,
    "Entry": SUMMARY | {"seat": int, "result": RESULT, "level": str},
    "Total": {
        **each(int, "wins losses draws"),
        "preset": Maybe(PRESET),
        "level": str,
        "helped": bool,
    },
    "Rating": {
        **RATING,
        "games": [{"game_id": str, "level": str, "result": RESULT, "rating": int}],
        "levels": Map(int),
        "ready_for": Maybe(str),
    },
    "Export": {
        **each(str, "game_id time record"),
        **each(bool, "imported watched on_device helped"),
        **each([str], "names kinds"),
        "seat": int,
        "result": RESULT,
        "date": Maybe(str),
        "characters": [Maybe(int)],
        "unrecorded_resignations": [int],
    },
    "Chance": CHANCE,
    "Reason": {"code": str, "params": dict, "text": str},
    "Mistake": {
        **each("Chance", "played better"),
        **each("Reason", "reason better_reason"),
        **each([str], "line good_moves"),
        "moves": int,
        "severity": ("inaccuracy", "mistake", "blunder"),
        "loss": float,
        "exact": bool,
        "findings": ["Reason"],
    },
    "Swing": {
        **each(float, "start own others luck"),
        "unlucky": bool,
        "effects": Map({"size": float, "grade": int}),
        "turning_point": Maybe(
            {"moves": int, "cause": str, "size": float, "before": VALUE, "after": VALUE}
        ),
    },
    "Review": {
        **each(int, "seat decisions"),
        "accuracy": Maybe(float),
        "swing": Maybe("Swing"),
        "points": [CHANCE | {"moves": int, "forced": bool, "played": Maybe("Chance")}],
        "mistakes": ["Mistake"],
    },
    "Network": {"state": ("closed", "open", "fixed"), "owner": bool, "url": Maybe(str)},
    "Health": {
        "status": ("ok", "storage-failing", "storage-damaged"),
        "message": Maybe(str),
        "version": str,
        **each(int, "tables sockets"),
        "engine": ENGINE,
    },
    "Info": {
        "version": str,
        "protocol": int,
        **each([str], "levels guests searching reactions"),
        "engine": ENGINE,
        "engine_ready": bool,
        "presets": Map("Rules"),
        "options": {name: [values] for name, values in CHOICES.items()},
        "customs": {name: [values] for name, values in CUSTOM_CHOICES.items()},
        "conflicts": ["SomeRules"],
        "grace": float,
        "keep_days": Maybe(int),
        "pairing": Maybe({"presets": [PRESET], "clock": int, "timeouts": int}),
        "limits": Map(float),
    },
}
