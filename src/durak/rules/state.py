"""The immutable values that describe a game at one moment."""

from __future__ import annotations

from typing import Literal, NamedTuple

from durak.rules.cards import Card, Cards, Suit
from durak.rules.moves import Move
from durak.rules.options import Rules


class Pair(NamedTuple):
    """An attacking card on the table, and the card that covers it, if any."""

    attack: Card
    cover: Card | None = None


Table = tuple[Pair, ...]
Hands = tuple[Cards, ...]


class Bout(NamedTuple):
    """Who does what in the current bout. All of it is public."""

    opener: int
    """The seat that laid the first card, and draws first."""
    defender: int
    attackers: tuple[int, ...]
    """In the order they are asked."""
    cap: int
    limit: int
    """The most attacking cards that the table may hold."""
    taking: bool = False
    """The defender has said that he will pick up."""
    shown: Card | None = None
    """The trump that was shown to transfer."""

    @property
    def leader(self) -> int:
        """The first attacker: the opener, or whoever transferred last."""
        return self.attackers[0]


class BoutEnd(NamedTuple):
    """What everyone saw when a bout ended."""

    defender: int
    taken: bool
    """Picked up by the defender, rather than beaten off."""
    table: Table
    drawn: tuple[tuple[int, int], ...]
    """Each seat that drew and its number of cards, in order."""
    trump_to: int | None
    """The seat that drew the face-up trump."""


class Step(NamedTuple):
    """One move of the public history, with the end of the bout if it brought that about."""

    seat: int
    move: Move
    end: BoutEnd | None = None


class Outcome(NamedTuple):
    """How a game ended."""

    losers: tuple[int, ...]
    """The durak or his whole team; empty in a draw."""
    reason: Literal["cards", "pickups", "resigned"] = "cards"
    epaulettes: tuple[int, ...] = ()
    """The losers who were left holding a six."""
    resigned: int | None = None


class State(NamedTuple):
    """Everything about a game at one moment, hidden cards included."""

    hands: Hands
    bout: Bout
    table: Table
    turn: int
    rules: Rules
    trump: Suit
    stock: Cards
    discards: Cards
    playing: tuple[int, ...]
    """The seats that are not out."""
    pickups: int
    """Bouts in a row that ended in a pick-up."""
    outcome: Outcome | None

    def moved(self, hands: Hands, bout: Bout, table: Table, turn: int) -> State:
        """The state later in the same bout."""
        # Twice as fast as _replace, and every move comes through here.
        return tuple.__new__(State, (hands, bout, table, turn) + self[4:])  # noqa: RUF005


def table_cards(table: Table) -> Cards:
    """Every card on the table, attacking or covering."""
    return tuple([card for pair in table for card in pair if card is not None])
