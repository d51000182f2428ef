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
    Rules.__doc__ = "Every option of the rules. The manual's page on the rules explains them."
    Customs.__doc__ = "Every custom. The manual's page on the rules explains them."
    SomeRules.__doc__ = "Any of the options of the `Rules`."
    SomeCustoms.__doc__ = "Any of the `Customs`."
    RuleChoices.__doc__ = "The values of each option of the `Rules`, with the default first."
    CustomChoices.__doc__ = "The values of each of the `Customs`, with the default first."


class Ruled(TypedDict):
    rules: Rules
    """The game's rules."""
    preset: str | None
    """The name of the preset that has these rules, or `null` if none has."""


class Pair(TypedDict):
    """An attacking card on the table, with the card that beats it."""

    attack: str
    """The attacking card."""
    cover: str | None
    """The card that beats it, or `null`."""


class Bout(TypedDict):
    """Who does what in the current bout."""

    leader: int
    """The first attacker. After a transfer, this is the seat that transferred."""
    defender: int
    """The seat that defends."""
    attackers: Sequence[int]
    """The seats that may attack, in the order in which they are asked."""
    limit: int
    """The most attacking cards that the table may hold."""
    taking: bool
    """Whether the defender has said that they will pick up."""
    shown: str | None
    """The trump that was shown to transfer this bout, or `null`."""


class BoutEnd(TypedDict):
    """How a bout ended."""

    defender: int
    """The seat that defended."""
    taken: bool
    """Whether the defender picked the cards up. Otherwise they were discarded."""
    table: Sequence[Pair]
    """The cards that lay on the table at the end."""
    drawn: Sequence[Sequence[int]]
    """Each seat that drew and how many cards it drew, in order, like `[[1, 2], [0, 2]]`."""
    trump_to: int | None
    """The seat that drew the face-up trump, or `null`."""


class Step(TypedDict):
    """A move that was made."""

    seat: int
    """The seat that moved."""
    move: str
    """The move."""
    end: BoutEnd | None
    """How the bout ended, if this was its last move."""


class Opening(TypedDict):
    """Who led first, and why."""

    attacker: int
    """The seat that led first."""
    lead_card: str | None
    """The card that earned the lead. A named leader and a set-up position have none."""
    named: bool
    """Whether the custom `lead` named the leader."""


class Outcome(TypedDict):
    """How a game ended."""

    losers: Sequence[int]
    """The durak or the losing team, and everyone who resigned and left their cards to a bot. The
    list is empty in a draw.
    """
    reason: Literal["cards", "pickups", "resigned"]
    """Whether the cards were played out, too many pick-ups in a row drew the game, or a seat
    resigned.
    """
    epaulettes: Sequence[int]
    """The losers who get epaulettes under the game's customs. Nobody gets them by resigning."""
    resigned: int | None
    """The seat whose resignation ended the game, or `null`."""


class Basics(Ruled):
    """What a view has both before and after the deal."""

    moves: int
    """How many moves this game has had. Unlike `ply`, it drops after an undo or a rematch."""
    seat: int | None
    """Your seat. It is `null` for a spectator, whose `hand` and `legal` are empty."""
    turn: int | None
    """The seat that is to move. At the free pace, others may move too."""
    hand: Sequence[str]
    """Your cards."""
    legal: Sequence[str]
    """The moves that you may make now."""
    why_not: Mapping[str, str]
    """An `ErrorCode` for each of your cards that can't be played. It is filled in on your turn, and
    always at the free pace.
    """
    table: Sequence[Pair]
    """The cards on the table."""
    trump_card: str | None
    """The card that was turned up under the stock. It stays here after it is drawn."""
    stock: int
    """How many cards the stock has, counting the face-up one."""
    discards: int
    """How many cards have been discarded."""
    hand_sizes: Sequence[int]
    """How many cards each seat holds."""
    playing: Sequence[int]
    """The seats that are not out yet."""
    passed: Sequence[int]
    """The attackers who have been asked since the defender last moved. At the free pace, these are
    the attackers whose pass still counts.
    """
    steps: Sequence[Step]
    """The moves of this bout and of the one before it."""
    outcome: Outcome | None
    """How the game ended, or `null` until it does."""


class Dealt(Basics):
    """A game as one seat sees it."""

    trump: str
    """The trump suit."""
    bout: Bout
    """Who attacks and who defends."""
    opening: Opening
    """Who led first."""


class MemoryAid(TypedDict):
    """What a player with a perfect memory would know of the cards."""

    gone: Sequence[str]
    """The discards."""
    known: Sequence[Sequence[str]]
    """For each seat, the cards that were seen to go into its hand."""
    unseen: Sequence[str]
    """The cards that may be in the stock or in another hand."""


class Fault(TypedDict):
    """What is wrong with a record or a one-line position, in a form that you can translate."""

    code: str
    """A `FaultCode`. Show `text` if you don't know the code."""
    params: Mapping[str, int | str]
    """The values that the code's sentence names."""
    text: str
    """The sentence in English."""
    line: int | None
    """The line of the record. It is `null` for a position."""
