"""The values of the Rules and Result tags, both ways."""

import dataclasses
import re
from typing import Any

from durak.records.record import Record
from durak.rules import PRESETS, NotationError, Rules
from durak.rules.errors import quoted
from durak.rules.options import CHOICES

UNFINISHED = "unfinished"


def rules_text(rules: Rules) -> str:
    """A preset's name, or else the options that differ from the defaults."""
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    options = {name: getattr(rules, name) for name in CHOICES}
    return " ".join(
        f"{name}={_word(value)}" for name, value in options.items() if value != CHOICES[name][0]
    )


def parse_rules(text: str) -> Rules:
    """Read a preset, options such as `players=3 transfer=play`, or a preset and then options."""
    words = "=".join(part.strip() for part in text.lower().split("=")).replace(",", " ").split()
    if not words:
        raise NotationError("the rules are empty: name a preset, like duel")
    base = Rules() if "=" in words[0] else Rules.preset(words.pop(0))
    options: dict[str, Any] = {}
    for word in words:
        spelt, _, value = word.partition("=")
        name = spelt.replace("-", "_")
        if name not in CHOICES:
            raise NotationError(f"there is no option {quoted(spelt)}: choose {', '.join(CHOICES)}")
        if name in options:
            raise NotationError(f"the option {name} is given twice")
        choices = {_word(choice): choice for choice in CHOICES[name]}
        if value not in choices:
            raise NotationError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")
        options[name] = choices[value]
    return dataclasses.replace(base, **options)


def _word(value: object) -> str:
    return str(value).lower()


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
        raise NotationError(
            f"{quoted(text)} is not a result: write unfinished, draw, or durak and a seat"
        )
    return result
