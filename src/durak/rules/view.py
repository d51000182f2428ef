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
    """A game as one seat sees it. A bot gets a view and nothing else.

    Get one from `Game.view`. A view never changes, and two games that differ only in hidden cards
    give equal views. `print` draws a view as text, and a notebook draws it with cards.
    """

    rules: Rules
    """The rules that the game is played by."""
    seat: int | None
    """The seat whose view this is, or `None` for a spectator."""
    turn: int | None
    """The seat to move, or `None` once the game is over."""
    hand: Cards
    """This seat's cards, from low to high. A spectator has none."""
    table: Pairs
    """The attacking cards in the order they were laid, each paired with its cover."""
    bout: Bout
    """Who attacks and who defends in this bout, and how many cards may be laid."""
    trump: Suit
    """The trump suit."""
    trump_card: Card | None
    """The card that was turned up to name the trump, even after it has been drawn.

    It is `None` in a position that was set up without a stock.
    """
    stock_size: int
    """The number of cards that are left to draw, including the face-up trump."""
    hand_sizes: tuple[int, ...]
    """The number of cards that each seat holds."""
    playing: tuple[int, ...]
    """The seats that are still in the game."""
    discards: Cards
    """The cards that have been beaten off and have left the game."""
    known: tuple[Cards, ...]
    """For each seat, the cards in its hand that everyone saw it pick up, show or draw face up."""
    pickups: int
    """How many bouts in a row have ended in a pick-up. The game is drawn at fifty."""
    opening: Opening
    """Who led first, and which card earned them the lead."""
    history: tuple[Step, ...]
    """Every move so far, with the seat that made it."""
    outcome: Outcome | None
    """How the game ended, or `None` while it is running."""
    _legal: tuple[Move, ...]
    named_leader: bool = False
    """Whether the first attacker of a dealt game was named, and so showed no card."""
    _passed: tuple[int, ...] = ()
    _carried_over: CarriedOver = NOTHING_CARRIED_OVER

    def legal_moves(self) -> tuple[Move, ...]:
        """Return the moves that this seat may make.

        Out of turn there are none, except at the free pace.
        """
        return self._legal

    @property
    def uncovered(self) -> Cards:
        """The attacking cards that have not been beaten yet, earliest first."""
        return tuple(attack for attack, cover in self.table if cover is None)

    @property
    def unseen(self) -> Cards:
        """The cards whose place this seat can't know. Each is in the stock or in another hand."""
        seen = {*self.hand, *self.discards, *table_cards(self.table), *chain(*self.known)}
        return tuple(filterfalse({self.trump_card, *seen}.__contains__, self.rules.cards))

    @property
    def passed(self) -> tuple[int, ...]:
        """The attackers who have had their turn since the defender last moved.

        At the free pace, these are the attackers whose pass still stands.
        """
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
        """Return the reason that a card can't be played now, or `None` if it can be played."""
        if any(move.card == card for move in self._legal):
            return None
        return refuse_card(self, card)

    def sample(self, rng: random.Random | Generator | None = None) -> Game:
        """Guess the hidden cards at random, and return a whole game that gives this same view.

        A bot can look ahead by playing on in such games. `rng` is a `random.Random` or a NumPy
        generator.
        """
        from durak.rules.game import Game  # A game makes views, so it can't be imported above.

        return Game._guessed_from(self, _standard_generator(rng))

    def to_text(self) -> str:
        """Write the position as one line, without its hidden cards. `Game.from_text` reads it."""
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
