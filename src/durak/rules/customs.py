"""What a table agrees on for a series of games. None of it changes a game once it is dealt."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from durak.rules.cards import Cards, Rank
from durak.rules.options import Choices, check_choices
from durak.rules.view import View

CUSTOM_CHOICES: Choices = {
    "lead": ("lowest-trump", "at-durak", "after-durak"),
    "redeal": (False, True),
    "epaulettes": ("held", "hung"),
}
REDEAL_AT = 5
"""So many cards of one suit in a hand call for a redeal."""


@dataclass(frozen=True, slots=True)
class Customs:
    """What a table agrees on for a series of games.

    Customs don't change the play once the cards are dealt, so a `Game` doesn't know them.
    """

    lead: Literal["lowest-trump", "at-durak", "after-durak"] = "lowest-trump"
    """Who leads: the holder of the lowest trump, or the seat before or after the last durak."""
    redeal: bool = False
    """Whether the deck is shuffled again when someone is dealt five or six of one suit."""
    epaulettes: Literal["held", "hung"] = "held"
    """Whether the durak gets epaulettes for holding a six, or for picking one up in the last bout.
    """

    def __post_init__(self) -> None:
        check_choices(self, CUSTOM_CHOICES)

    def next_leader(self, durak: int | None, players: int) -> int | None:
        """Return the seat that leads the next game, after the seat `durak` has lost.

        `None` means that the lowest trump leads. You can pass the result to `Game.from_deal` as
        `attacker`.
        """
        if durak is None or self.lead == "lowest-trump":
            return None
        return (durak + (-1 if self.lead == "at-durak" else 1)) % players

    def with_epaulettes(self, view: View) -> tuple[int, ...]:
        """Return the seats that get epaulettes by these customs, given a finished game's view."""
        if view.outcome is None:
            return ()
        if self.epaulettes == "held":
            return view.outcome.epaulettes
        end = view.history[-1].end if view.outcome.reason == "cards" else None
        if end is None or not end.taken or end.defender not in view.outcome.losers:
            return ()
        hung = any(attack.rank == Rank.SIX and cover is None for attack, cover in end.table)
        return (end.defender,) if hung else ()


def durak_of(view: View) -> int | None:
    """Return the seat of the game's durak, or `None` if there is none.

    Of a losing team, it is the player with the most cards left, or the lower seat on a tie.
    """
    losers = view.outcome.losers if view.outcome else ()
    return max(losers, key=lambda seat: (view.hand_sizes[seat], -seat), default=None)


def needs_redeal(hands: Sequence[Cards]) -> bool:
    """Whether anyone is dealt five or six of one suit."""
    return any(max(Counter(card.suit for card in hand).values()) >= REDEAL_AT for hand in hands)
