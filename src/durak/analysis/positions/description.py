"""A position at a real table, as its player describes it."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple, Self

from durak.records.positions import read_position
from durak.rules import HAND_SIZE, Card, Cards, Game, NotationError, Pair, Rules, Suit
from durak.rules.seating import next_opponent
from durak.rules.state import table_cards


class ImpossiblePosition(ValueError):
    """A `ValueError` for a position that no game can reach. The message says why.

    For programs, `problem` names the reason and `params` holds its details.
    """

    def __init__(self, problem: str, message: str, **params: object) -> None:
        super().__init__(message)
        self.problem, self.params = problem, params

    def __reduce__(self) -> tuple[object, ...]:
        """So that it can come back from a worker process."""
        return type(self), (self.problem, str(self)), vars(self)


class Other(NamedTuple):
    """What you know of another player's hand. Make one as `Other(cards, known)`."""

    cards: int
    """The number of cards in it."""
    known: Cards = ()
    """The cards that you know to be in it."""


@dataclass(frozen=True)
class Position:
    """What you know at a real table when you may move.

    You sit in seat 0, and the others follow clockwise. Give the cards as `Card` objects, not as
    text.
    """

    rules: Rules
    """The rules that the game is played by."""
    hand: Cards
    """Your cards."""
    others: Sequence[Other]
    """The other players' hands, clockwise from you."""
    trump: Suit
    """The trump suit."""
    stock: int = 0
    """The number of cards that are left to draw, including the face-up trump."""
    trump_card: Card | None = None
    """The face-up trump. You must name it while there is a stock."""
    gone: Cards = ()
    """The discards, or as many of them as you remember."""
    attacker: int = 0
    """The seat that leads this bout."""
    table: tuple[Pair, ...] = ()
    """The cards on the table, in any order. If the order that you give is a legal one, it is kept.
    """
    taking: bool = False
    """Whether the defender has said that they will pick up."""

    @classmethod
    def from_text(cls, text: str) -> Self:
        """Read a position's line, as `View.to_text` writes it.

        You take the place of the line's `seat`, or else of the seat on turn, and that seat becomes
        seat 0.
        """
        game, written = Game.from_text(text, seed=0), read_position(text)
        seat = written.seat if written.seat is not None else game.turn or 0
        if not all(written.hands[seat]):
            raise NotationError.of("hidden-own-hand", seat=seat)
        view, players = game.view(seat), game.rules.players
        seats = [(seat + step) % players for step in range(players)]
        return cls(
            rules=view.rules,
            hand=view.hand,
            others=[Other(view.hand_sizes[other], view.known[other]) for other in seats[1:]],
            trump=view.trump,
            stock=view.stock_size,
            trump_card=view.trump_card,
            gone=written.gone if written.hidden else view.discards,
            attacker=seats.index(view.bout.leader),
            table=view.table,
            taking=view.bout.taking,
        )

    @property
    def sizes(self) -> tuple[int, ...]:
        """Each seat's number of cards."""
        return (len(self.hand), *(other.cards for other in self.others))

    @property
    def face_up(self) -> Cards:
        """The trump card, while it lies under the stock."""
        return (self.trump_card,) if self.stock and self.trump_card else ()

    @property
    def named(self) -> Cards:
        """Every card whose place is given."""
        known = chain(*(other.known for other in self.others))
        return (*self.hand, *known, *table_cards(self.table), *self.face_up, *self.gone)

    @property
    def unaccounted(self) -> int:
        """How many cards must have been discarded, beyond those in `gone`."""
        placed = sum(self.sizes) + len(table_cards(self.table)) + self.stock + len(self.gone)
        return self.rules.deck - placed

    @property
    def is_vague(self) -> bool:
        """Whether some unnamed cards are gone and others are still in play."""
        return 0 < self.unaccounted < self.rules.deck - len(self.named)

    @property
    def transfer_barred(self) -> bool:
        """Whether the rules bar a transfer in the first bout, and nobody has drawn a card yet."""
        untouched = 0 < self.stock == self.rules.deck - HAND_SIZE * self.rules.players
        first_bout = untouched and not self.gone and not self.unaccounted
        return first_bout and not self.rules.first_transfer

    @property
    def playing(self) -> tuple[int, ...]:
        """The seats in this bout. With no stock, one that has no cards left is taken to be out."""
        sizes = enumerate(self.sizes)
        return tuple(seat for seat, size in sizes if size or self.stock or seat == self.attacker)

    @property
    def defender(self) -> int:
        """The attacker's next opponent."""
        return next_opponent(self.attacker, self.playing, self.rules.teams)

    @property
    def covers(self) -> Cards:
        """The cards that the defender has laid."""
        return tuple(cover for _, cover in self.table if cover)
