"""The marks that one game earns: a rung of the ladder, and feats.

They are stored with the game's entry, so a change to the result for any game needs a migration.
"""

import re
from collections.abc import Iterator, Sequence

from durak.bots import LEVELS, plays_as
from durak.rules import Rules
from durak.rules.options import HAND_SIZE
from durak.service.protocol.answers import Feat, LadderKind, Rung, Summary
from durak.service.tables.seats import HUMAN

BIG_PICK_UP = 10

_TAG = re.compile(r'^\[(Hand\d|Trump|Start|StandIns) "(.*)"\]$', re.MULTILINE)
_COMMENT = re.compile(r"\{(?:[^\\}]|\\.)*\}")
_BOUT_NUMBER = re.compile(r"\d+\.")


def kind_of(rules: Rules) -> LadderKind | None:
    """Teams have no ladder, since a partner may do the winning."""
    if rules.players > 2:
        return None if rules.teams else "table"
    if rules.transfer != "no":
        return "transfer"
    return None if rules.throwers == "none" else "duel"


def rung_mark(rung: Rung) -> str:
    return f"{rung['kind']}:{rung['level']}"


def opponents_in(summary: Summary, seat: int) -> set[str]:
    return {player["kind"] for other, player in enumerate(summary["seats"]) if other != seat}


def marks_of(summary: Summary, record: str, seat: int) -> str:
    """A winner's, with spaces between them. He must have played a whole game, without help.

    The record is read but not played through, as for its identity.
    """
    outcome, opponents = summary["outcome"], opponents_in(summary, seat)
    if summary["helped"] or summary["imported"] or summary.get("without_engine"):
        return ""
    if not outcome or outcome["reason"] != "cards" or not opponents <= {*LEVELS, HUMAN}:
        return ""
    head, _, moves = record.partition("\n\n")
    tags = dict(_TAG.findall(head))
    if tags.get("Start", "").startswith("position") or str(seat) in tags.get("StandIns", ""):
        return ""
    bouts = [bout.split() for bout in _BOUT_NUMBER.split(_COMMENT.sub("", moves))[1:]]
    marks: list[str] = [*_feats(bouts, seat, outcome["losers"])]
    if tags["Trump"] not in tags[f"Hand{seat}"]:
        marks.append("no-trumps")
    rules = Rules(**summary["rules"])
    if (kind := kind_of(rules)) and len(opponents) == 1 and HUMAN not in opponents:
        marks.append(rung_mark({"kind": kind, "level": plays_as(min(opponents), rules)}))
    return " ".join(marks)


def _feats(bouts: Sequence[list[str]], seat: int, losers: Sequence[int]) -> Iterator[Feat]:
    taken = [bout for bout in bouts if f"{seat}:take" in bout]
    if any(f"{loser}:take" in bouts[-1] for loser in losers) and _hangs_six(bouts[-1], seat):
        yield "epaulettes"
    if any(_covers(bout, seat) == HAND_SIZE for bout in bouts if len(bout) >= 2 * HAND_SIZE):
        yield "six-beaten"
    if not taken:
        yield "never-took"
    if any(sum(map(_lays_card, bout)) >= BIG_PICK_UP for bout in taken):
        yield "comeback"


def _hangs_six(bout: list[str], seat: int) -> bool:
    sixes = re.findall(rf"{seat}:(?:transfer:)?(6[CDHS])(?!/)", text := " ".join(bout))
    return any(f"{six}/" not in text for six in sixes)


def _covers(bout: list[str], seat: int) -> int:
    return sum(move.startswith(f"{seat}:") and "/" in move for move in bout)


def _lays_card(move: str) -> bool:
    return move[-1] in "CDHS" and ":show:" not in move
