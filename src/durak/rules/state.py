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


Pairs = tuple[Pair, ...]
Hands = tuple[Cards, ...]


class Bout(NamedTuple):
    """Who does what in the current bout. All of it is public."""

    opener: int
    """The seat that laid the first card, and draws first."""
    defender: int
    attackers: tuple[int, ...]
    """In the order they are asked."""
    cap: int
    """Five or six: the limit, before the size of the defender's hand is counted."""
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
    table: Pairs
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
    table: Pairs
    turn: int
    rules: Rules
    trump: Suit
    stock: Cards
    discards: Cards
    playing: tuple[int, ...]
    """The seats that are not out."""
    pickups: int = 0
    """Bouts in a row that ended in a pick-up."""
    outcome: Outcome | None = None
    transfer_barred: bool = False
    """This is a dealt game's first bout, and the rules allow no transfer in it."""
    passed: tuple[int, ...] = ()
    """At the free pace, the attackers whose pass stands."""

    def later_in_bout(
        self, hands: Hands, bout: Bout, table: Pairs, turn: int, passed: tuple[int, ...] = ()
    ) -> State:
        """A copy with new values for the fields that change within a bout."""
        # Several times as fast as _replace, and nearly every move comes through here.
        fields = (
            hands,
            bout,
            table,
            turn,
            self.rules,
            self.trump,
            self.stock,
            self.discards,
            self.playing,
            self.pickups,
            self.outcome,
            self.transfer_barred,
            passed,
        )
        return tuple.__new__(State, fields)


def table_cards(table: Pairs) -> Cards:
    """Every card on the table, attacking or covering."""
    return tuple([card for pair in table for card in pair if card is not None])
