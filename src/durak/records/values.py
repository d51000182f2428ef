"""The values of the Rules and Result tags, both ways."""

import dataclasses
import re
from typing import Any

from durak.records.record import Record
from durak.rules import PRESETS, Customs, NotationError, Rules
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.errors import quoted
from durak.rules.options import CHOICES

UNFINISHED = "unfinished"
_SETTINGS = CHOICES | CUSTOM_CHOICES


def rules_text(rules: Rules, customs: Customs | None = None) -> str:
    """A preset's name or else the options, and then the customs. Defaults are left out."""
    presets = [name for name, preset in PRESETS.items() if rules == preset]
    words = presets or _changed(rules, CHOICES)
    return " ".join([*words, *_changed(customs or Customs(), CUSTOM_CHOICES)])


def _changed(settings: Rules | Customs, choices: dict[str, tuple[object, ...]]) -> list[str]:
    values = {name: getattr(settings, name) for name in choices}
    return [f"{name}={_word(value)}" for name, value in values.items() if value != choices[name][0]]


def parse_rules(text: str) -> tuple[Rules, Customs]:
    """Read a preset, settings such as `players=3 redeal=true`, or a preset and then settings."""
    words = "=".join(part.strip() for part in text.lower().split("=")).replace(",", " ").split()
    if not words:
        raise NotationError("the rules are empty: name a preset, like duel")
    base = Rules() if "=" in words[0] else Rules.preset(words.pop(0))
    options: dict[str, Any] = {}
    for word in words:
        spelt, _, value = word.partition("=")
        name = spelt.replace("-", "_")
        if name not in _SETTINGS:
            listed = ", ".join(_SETTINGS)
            raise NotationError(f"there is no option {quoted(spelt)}: choose {listed}")
        if name in options:
            raise NotationError(f"the option {name} is given twice")
        choices = {_word(choice): choice for choice in _SETTINGS[name]}
        if value not in choices:
            raise NotationError(f"{name} must be one of {', '.join(choices)}, not {quoted(value)}")
        options[name] = choices[value]
    customs = {name: options.pop(name) for name in CUSTOM_CHOICES if name in options}
    return dataclasses.replace(base, **options), Customs(**customs)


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
