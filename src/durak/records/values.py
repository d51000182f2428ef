"""The values of the Rules, TableCustoms and Result tags, both ways."""

import dataclasses
import re
from typing import Any

from durak.records.record import Record
from durak.rules import PRESETS, Customs, NotationError, Rules
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.errors import quoted
from durak.rules.options import CHOICES, Choices

UNFINISHED = "unfinished"


def rules_text(rules: Rules) -> str:
    """A preset's name, or else the options that differ from the defaults."""
    presets = (name for name, preset in PRESETS.items() if rules == preset)
    return next(presets, None) or _changed(rules, CHOICES)


def customs_text(customs: Customs) -> str:
    """The customs that differ from the defaults."""
    return _changed(customs, CUSTOM_CHOICES)


def parse_rules(text: str) -> Rules:
    """Read a preset, options such as `players=3 transfer=play`, or a preset and then options."""
    if not (words := _words(text)):
        raise NotationError("the rules are empty: name a preset, like duel")
    base = Rules() if "=" in words[0] else Rules.preset(words.pop(0))
    return dataclasses.replace(base, **_settings(words, "option", CHOICES))


def parse_customs(text: str) -> Customs:
    """Read customs such as `lead=at-durak redeal=true`."""
    return Customs(**_settings(_words(text), "custom", CUSTOM_CHOICES))


def _changed(settings: Rules | Customs, allowed: Choices) -> str:
    values = {name: getattr(settings, name) for name in allowed}
    return " ".join(
        f"{name}={_word(value)}" for name, value in values.items() if value != allowed[name][0]
    )


def _words(text: str) -> list[str]:
    return "=".join(part.strip() for part in text.lower().split("=")).replace(",", " ").split()


def _settings(words: list[str], noun: str, allowed: Choices) -> dict[str, Any]:
    settings: dict[str, Any] = {}
    for word in words:
        spelt, _, value = word.partition("=")
        name = spelt.replace("-", "_")
        if name not in allowed:
            raise NotationError(f"there is no {noun} {quoted(spelt)}: choose {', '.join(allowed)}")
        if name in settings:
            raise NotationError(f"the {noun} {name} is given twice")
        choices = {_word(choice): choice for choice in allowed[name]}
        if value not in choices:
            raise NotationError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")
        settings[name] = choices[value]
    return settings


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
