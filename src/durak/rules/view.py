"""All that one seat may know."""

from __future__ import annotations

import random
from dataclasses import dataclass
from itertools import chain, filterfalse
from typing import TYPE_CHECKING, Any, cast

from durak.rules.cards import Card, Cards, Suit
from durak.rules.deal import NOTHING_CARRIED_OVER, CarriedOver, Opening
from durak.rules.errors import IllegalMove, quoted
from durak.rules.moves import Move
from durak.rules.options import Rules
from durak.rules.refusals import refuse_card
from durak.rules.state import Bout, Outcome, Pairs, Step, table_cards

if TYPE_CHECKING:
    from numpy.random import Generator

    from durak.rules.game import Game


@dataclass(frozen=True, slots=True)
class View:
    """A game as one seat sees it. Two games that differ only in hidden cards give equal views."""

    rules: Rules
    seat: int | None
    """`None` for a spectator."""
    turn: int | None
    hand: Cards
    table: Pairs
    bout: Bout
    trump: Suit
    trump_card: Card | None
    """The card that was turned up, also after it has been drawn."""
    stock_size: int
    """The face-up trump is counted."""
    hand_sizes: tuple[int, ...]
    playing: tuple[int, ...]
    """The seats that are not out."""
    discards: Cards
    known: tuple[Cards, ...]
    """For each seat, the cards that everyone saw it pick up, show or draw face up."""
    pickups: int
    """Bouts in a row that ended in a pick-up."""
    opening: Opening
    history: tuple[Step, ...]
    outcome: Outcome | None
    _legal: tuple[Move, ...]
    named_leader: bool = False
    """The deck was dealt, but the first attacker was named, so he showed no card."""
    _passed: tuple[int, ...] = ()
    _carried_over: CarriedOver = NOTHING_CARRIED_OVER

    def legal_moves(self) -> tuple[Move, ...]:
        """What this seat may do now: nothing out of turn, except at the free pace."""
        return self._legal

    @property
    def uncovered(self) -> Cards:
        """The attacking cards that are still to be beaten, earliest first."""
        return tuple(attack for attack, cover in self.table if cover is None)

    @property
    def unseen(self) -> Cards:
        """The cards that lie in the stock or in other hands, nobody knows which."""
        seen = {*self.hand, *self.discards, *table_cards(self.table), *chain(*self.known)}
        return tuple(filterfalse({self.trump_card, *seen}.__contains__, self.rules.cards))

    @property
    def passed(self) -> tuple[int, ...]:
        """The attackers asked since the defender last moved. At the free pace: who has passed."""
        if self.rules.pace == "free":
            return self._passed
        attackers = self.bout.attackers
        return attackers[: attackers.index(self.turn)] if self.turn in attackers else ()

    @property
    def transfer_barred(self) -> bool:
        """Whether this is a dealt game's first bout, and the rules allow no transfer in it."""
        if self.rules.first_transfer or self.pickups or any(step.end for step in self.history):
            return False
        return self.named_leader or self.opening.lead_card is not None or self._carried_over.early

    def why_not(self, card: Card) -> IllegalMove | None:
        """The reason that a card can't be played now, or `None` if it can."""
        if any(move.card == card for move in self._legal):
            return None
        return refuse_card(self, card)

    def sample(self, rng: random.Random | Generator | None = None) -> Game:
        """A whole game, with the hidden cards guessed at random, that gives this very view."""
        from durak.rules.game import Game  # A game makes views, so it can't be imported above.

        return Game._guessed_from(self, _standard_generator(rng))

    def to_text(self) -> str:
        """The position in one line, with the hidden cards left out. `Game.from_text` reads it."""
        from durak.records.positions import write_position

        return write_position(self)

    def __str__(self) -> str:
        from durak.drawing.diagram import diagram

        return diagram(self)

    def _repr_svg_(self) -> str:
        from durak.drawing.picture import picture

        return picture(self)


def _standard_generator(rng: Any) -> random.Random:
    if rng is None:
        return random.Random()
    if hasattr(rng, "getrandbits"):
        return cast("random.Random", rng)
    if not hasattr(rng, "random"):
        raise TypeError(f"rng must be a random.Random or a NumPy generator, not {quoted(rng)}")
    return random.Random(int(rng.random() * 2**53))
