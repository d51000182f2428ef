"""The values of the TableCustoms, Start and Result tags, both ways."""

import re

from durak.records.record import Record
from durak.rules import PICKUP_LIMIT, Customs, NotationError
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.deal import CarriedOver
from durak.rules.option_text import parse_settings, settings_text
from durak.rules.options import Choices

UNFINISHED = "unfinished"

_CARRIED_OVER: Choices = {"pickups": tuple(range(PICKUP_LIMIT)), "early": (False, True)}


def customs_text(customs: Customs) -> str:
    """The customs that differ from the defaults."""
    return settings_text(customs, CUSTOM_CHOICES)


def parse_customs(text: str) -> Customs:
    """Read customs such as `lead=at-durak redeal=true`."""
    return Customs(**parse_settings(text, "custom", CUSTOM_CHOICES))


def carried_over_text(carried_over: CarriedOver) -> str:
    """What follows `position` in the Start tag: usually nothing."""
    return settings_text(carried_over, _CARRIED_OVER)


def parse_carried_over(text: str) -> CarriedOver:
    """Read settings such as `pickups=2 early=true`."""
    return CarriedOver(**parse_settings(text, "setting", _CARRIED_OVER))


def result_text(record: Record) -> str:
    """`unfinished`, `draw`, or `durak` and the losing seats."""
    if record.game.outcome is None:
        return UNFINISHED
    return " ".join(["durak", *map(str, record.losers)]) if record.losers else "draw"


def parse_result(text: str) -> str:
    """A result as `result_text` would have written it."""
    words = text.lower().replace(",", " ").split()
    result = " ".join(words[:1] + sorted(words[1:]))
    if result == "*":
        return UNFINISHED
    if not re.fullmatch(rf"{UNFINISHED}|draw|durak( [0-5]){{1,6}}", result):
        raise NotationError.of("not-a-result", text=text)
    return result
