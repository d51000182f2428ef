"""The immutable values that describe a game at one moment."""

from __future__ import annotations

from typing import Literal, NamedTuple

from durak.rules.cards import Card, Cards, Suit
from durak.rules.moves import Move
from durak.rules.options import Rules


class Pair(NamedTuple):
    """An attacking card on the table, with the card that covers it: `Pair(attack, cover)`."""

    attack: Card
    """The attacking card."""
    cover: Card | None = None
    """The card that beats it, or `None` while it lies open."""


Pairs = tuple[Pair, ...]
Hands = tuple[Cards, ...]


class Bout(NamedTuple):
    """Who does what in the current bout. Everyone can see all of this."""

    opener: int
    """The seat that opens the bout. It draws first afterwards."""
    defender: int
    """The seat that defends."""
    attackers: tuple[int, ...]
    """The seats that may attack, in the order in which they are asked."""
    cap: int
    """The most attacking cards that the rules allow in this bout, which is five or six."""
    limit: int
    """The most attacking cards that the table may hold: the cap, or the size of the defender's hand
    when they became the defender, if that is smaller.
    """
    taking: bool = False
    """Whether the defender has said that they will pick up."""
    shown: Card | None = None
    """The trump that was shown to transfer this bout, if there was one."""

    @property
    def leader(self) -> int:
        """The first attacker. This is the opener, or whoever transferred last."""
        return self.attackers[0]


class BoutEnd(NamedTuple):
    """What everyone saw when a bout ended."""

    defender: int
    """The seat that defended."""
    taken: bool
    """Whether the defender picked the cards up. Otherwise they were beaten off."""
    table: Pairs
    """The cards that lay on the table."""
    drawn: tuple[tuple[int, int], ...]
    """A pair of a seat and a number of cards for each seat that drew, in the order of drawing."""
    trump_to: int | None
    """The seat that drew the face-up trump after this bout, if any did."""


class Step(NamedTuple):
    """One move in a game's history."""

    seat: int
    """The seat that moved."""
    move: Move
    """The move that it made."""
    end: BoutEnd | None = None
    """How the bout ended, if this move ended it."""


class Outcome(NamedTuple):
    """How a game ended."""

    losers: tuple[int, ...]
    """The seat of the durak, or the seats of the losing team. It is empty in a draw."""
    reason: Literal["cards", "pickups", "resigned"] = "cards"
    """Whether the cards were played out, fifty pick-ups in a row drew the game, or a seat resigned.
    """
    epaulettes: tuple[int, ...] = ()
    """The losers who were left holding a six. For other customs, use `Customs.with_epaulettes`."""
    resigned: int | None = None
    """The seat that resigned, if one did."""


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
