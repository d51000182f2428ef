"""The types of a game's JSON. The OpenAPI description and the page's types are made from them."""

import sys
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Literal

from durak.rules.customs import CUSTOM_CHOICES
from durak.rules.options import CHOICES

if sys.version_info >= (3, 12):
    from typing import TypedDict as TypedDict
else:  # Pydantic can't read those of Python 3.11.
    from typing_extensions import TypedDict as TypedDict

if TYPE_CHECKING:
    Rules = dict[str, Any]
    Customs = dict[str, Any]
    SomeRules = dict[str, Any]
    SomeCustoms = dict[str, Any]
    RuleChoices = dict[str, Any]
    CustomChoices = dict[str, Any]
else:
    # Their fields are those of the rules' own lists, so a new option needs no line here.
    _rules, _customs = (
        {name: Literal[its] if type(its[0]) is str else type(its[0]) for name, its in one.items()}
        for one in (CHOICES, CUSTOM_CHOICES)
    )
    Rules, Customs = TypedDict("Rules", _rules), TypedDict("Customs", _customs)
    SomeRules = TypedDict("SomeRules", _rules, total=False)
    SomeCustoms = TypedDict("SomeCustoms", _customs, total=False)
    RuleChoices = TypedDict("RuleChoices", {name: list[_rules[name]] for name in _rules})
    CustomChoices = TypedDict("CustomChoices", {name: list[_customs[name]] for name in _customs})


class Ruled(TypedDict):
    rules: Rules
    preset: str | None
    """The preset that has these rules."""


class Pair(TypedDict):
    attack: str
    cover: str | None


class Bout(TypedDict):
    leader: int
    defender: int
    attackers: Sequence[int]
    limit: int
    taking: bool
    shown: str | None


class BoutEnd(TypedDict):
    defender: int
    taken: bool
    table: Sequence[Pair]
    drawn: Sequence[Sequence[int]]
    """Each seat that drew, and how many cards."""
    trump_to: int | None


class Step(TypedDict):
    seat: int
    move: str
    end: BoutEnd | None


class Opening(TypedDict):
    attacker: int
    lead_card: str | None
    named: bool


class Outcome(TypedDict):
    losers: Sequence[int]
    reason: Literal["cards", "pickups", "resigned"]
    epaulettes: Sequence[int]
    resigned: int | None


class Basics(Ruled):
    """What a view has both before and after the deal."""

    moves: int
    seat: int | None
    turn: int | None
    hand: Sequence[str]
    legal: Sequence[str]
    why_not: Mapping[str, str]
    table: Sequence[Pair]
    trump_card: str | None
    stock: int
    discards: int
    hand_sizes: Sequence[int]
    playing: Sequence[int]
    passed: Sequence[int]
    steps: Sequence[Step]
    """The moves of this bout and the last."""
    outcome: Outcome | None


class Dealt(Basics):
    """A game as one seat sees it."""

    trump: str
    bout: Bout
    opening: Opening


class MemoryAid(TypedDict):
    gone: Sequence[str]
    known: Sequence[Sequence[str]]
    unseen: Sequence[str]


class Fault(TypedDict):
    """What is wrong with a record or a position, for wording it in any language."""

    code: str
    params: Mapping[str, int | str]
    text: str
    line: int | None
