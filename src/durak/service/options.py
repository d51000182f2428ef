"""The rules that clients can choose from."""

from contextlib import suppress
from functools import cache
from itertools import combinations, product
from typing import Any

from durak.rules import Rules
from durak.rules.errors import quoted
from durak.rules.options import CHOICES
from durak.service.errors import Refusal


def chosen_rules(preset: str | None, options: dict[str, Any] | None, *others: object) -> Rules:
    """The rules of a request. `others` are its other ways of giving them, if it has any."""
    if sum(way is not None for way in (preset, options, *others)) > 1:
        raise Refusal("bad-rules", "give only one of preset, rules and from")
    try:
        if options is None:
            return Rules.preset("duel" if preset is None else preset)
        for name in options.keys() - CHOICES.keys():
            raise ValueError(f"there is no option {quoted(name)}: choose {', '.join(CHOICES)}")
        return Rules(**options)
    except ValueError as error:
        raise Refusal("bad-rules", str(error)) from None


@cache
def conflicts() -> list[dict[str, Any]]:
    """The pairs of options' values that no rules have together."""
    possible: set[Any] = set()
    for values in product(*CHOICES.values()):
        options: dict[str, Any] = dict(zip(CHOICES, values, strict=True))
        with suppress(ValueError):
            Rules(**options)
            possible.update(combinations(options.items(), 2))
    choices = [[(name, value) for value in values] for name, values in CHOICES.items()]
    pairs = (pair for one, other in combinations(choices, 2) for pair in product(one, other))
    return [dict(pair) for pair in pairs if pair not in possible]
