"""The options that make a variant, and the presets."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from durak.rules.cards import FULL_DECK, Cards
from durak.rules.errors import Fault

HAND_SIZE = 6
PICKUP_LIMIT = 50

Choices = dict[str, tuple[object, ...]]
"""The values of each setting, the default first."""

CHOICES: Choices = {
    "players": (2, 3, 4, 5, 6),
    "deck": (36, 24, 32, 52),
    "pace": ("one", "several", "free"),
    "first_limit": ("first-attack", "first-defence", "none"),
    "throwers": ("all", "neighbours", "none"),
    "transfer": ("no", "play", "show"),
    "teams": (False, True),
    "first_transfer": (True, False),
}


def check_choices(options: object, allowed: Choices) -> None:
    """Raise `ValueError` unless each of these attributes has one of its allowed values."""
    for name, choices in allowed.items():
        value = getattr(options, name)
        if type(value) is not type(choices[0]) or value not in choices:
            listed = ", ".join(map(repr, choices))
            raise Fault.of("bad-setting", name=name, choices=listed, text=value)


@dataclass(frozen=True, slots=True)
class Rules:
    """A variant of Durak. `Rules()` is the throw-in game for two.

    Options that can't be played together raise `ValueError` with the reason.
    """

    players: int = 2
    """The number of players, from 2 to 6."""
    deck: int = 36
    """The number of cards: 24, 32, 36 or 52."""
    pace: Literal["one", "several", "free"] = "one"
    """How many cards an attacker may lay in a turn. At the free pace nobody waits for a turn."""
    first_limit: Literal["first-attack", "first-defence", "none"] = "first-attack"
    """For how long an attack is capped at five cards instead of six."""
    throwers: Literal["all", "neighbours", "none"] = "all"
    """Who may throw cards in."""
    transfer: Literal["no", "play", "show"] = "no"
    """Whether the defender may pass an attack on by playing a card, or also by showing a trump."""
    teams: bool = False
    """Whether the even seats play against the odd seats."""
    first_transfer: bool = True
    """Whether the first bout of a dealt game may be transferred."""

    def __post_init__(self) -> None:
        check_choices(self, CHOICES)
        if self.players * HAND_SIZE > self.deck:
            most = self.deck // HAND_SIZE
            raise Fault.of("small-deck", deck=self.deck, most=most, players=self.players)
        if self.teams and self.players not in (4, 6):
            raise Fault.of("odd-teams", players=self.players)
        if self.pace == "free" and self.throwers == "none":
            raise Fault.of("no-throwers")

    @classmethod
    def preset(cls, name: str) -> Rules:
        """Return the rules called `duel`, `table`, `transfer` or `teams`."""
        if name not in PRESETS:
            raise Fault.of("no-preset", text=name, choices=", ".join(PRESETS))
        return PRESETS[name]

    @property
    def cards(self) -> Cards:
        """The whole deck, from low to high."""
        return FULL_DECK[-self.deck :]

    def side(self, seat: int) -> tuple[int, ...]:
        """The seats that win or lose with this one, itself included."""
        return tuple(range(seat % 2, self.players, 2)) if self.teams else (seat,)


PRESETS = {
    "duel": Rules(),
    "table": Rules(players=4, pace="several", first_limit="first-defence"),
    "transfer": Rules(pace="several", transfer="play"),
    "teams": Rules(players=4, pace="several", first_limit="first-defence", teams=True),
}
