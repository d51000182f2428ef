"""The rules and customs that clients can choose from."""

from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import combinations, product
from typing import Any, TypeVar

from durak.rules import Customs, Rules
from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.errors import quoted
from durak.rules.options import CHOICES
from durak.service.errors import Refusal

T = TypeVar("T", Rules, Customs)

_MOST_LENIENT = Rules(players=4, deck=52)
"""Each value of each option goes with these rules."""


def chosen_rules(preset: str | None, options: dict[str, Any] | None, *others: object) -> Rules:
    """The rules of a request. `others` are its other ways of giving them, if it has any."""
    if sum(way is not None for way in (preset, options, *others)) > 1:
        raise Refusal("bad-rules", "give only one of preset, rules and from")
    if options is not None:
        return changed_rules(Rules(), options)
    try:
        return Rules.preset("duel" if preset is None else preset)
    except ValueError as error:
        raise Refusal("bad-rules", str(error)) from None


def changed_rules(rules: Rules, options: dict[str, Any] | None) -> Rules:
    return _changed(rules, options or {}, "option", CHOICES)


def changed_customs(customs: Customs, changes: dict[str, Any] | None) -> Customs:
    return _changed(customs, changes or {}, "custom", CUSTOM_CHOICES)


def _changed(old: T, changes: dict[str, Any], noun: str, names: Collection[str]) -> T:
    try:
        for name in changes.keys() - names:
            raise ValueError(f"there is no {noun} {quoted(name)}: choose {', '.join(names)}")
        return replace(old, **changes)
    except ValueError as error:
        raise Refusal("bad-rules", str(error)) from None


@cache
def conflicts() -> list[dict[str, Any]]:
    """The pairs of options' values that no rules have together."""
    choices = [[(name, value) for value in values] for name, values in CHOICES.items()]
    pairs = (dict(pair) for one, other in combinations(choices, 2) for pair in product(one, other))
    return [pair for pair in pairs if not _go_together(pair)]


def _go_together(options: dict[str, Any]) -> bool:
    try:
        replace(_MOST_LENIENT, **options)
    except ValueError:
        return False
    return True
