"""Where the cards lie when a game starts."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from durak.rules.cards import Card, Cards, Suit, cards_text
from durak.rules.errors import Fault
from durak.rules.options import HAND_SIZE, Rules


class Opening(NamedTuple):
    """What everyone saw at the start of a game."""

    attacker: int
    """The seat that led first."""
    lead_card: Card | None
    """The card that earned the lead. It is `None` for a set-up position or a named leader."""
    hand_sizes: tuple[int, ...]
    known: tuple[Cards, ...]
    """For each seat, the cards that all saw in its hand."""


class CarriedOver(NamedTuple):
    """What a set-up position keeps of the game before it."""

    pickups: int = 0
    """Bouts in a row that ended in a pick-up."""
    early: bool = False
    """Nothing has been beaten off since the deal, so the rules for a game's start still apply."""


NOTHING_CARRIED_OVER = CarriedOver()


@dataclass(frozen=True, slots=True)
class Deal:
    """Where every card lay at the start of a game."""

    hands: tuple[Cards, ...]
    """The cards that each seat started with."""
    stock: Cards
    """The stock in the order it is drawn, so the face-up trump is last."""
    trump: Suit
    """The trump suit."""
    attacker: int
    """The seat that leads first."""
    lead_card: Card | None = None
    known: Cards = ()
    """Cards in hands that everyone has seen."""
    named_leader: bool = False
    """The deck was dealt, but `attacker` was named instead of earning the lead."""
    carried_over: CarriedOver = NOTHING_CARRIED_OVER

    @property
    def is_position(self) -> bool:
        """Whether the game was set up between two bouts, rather than dealt."""
        return self.lead_card is None and not self.named_leader

    @property
    def trump_card(self) -> Card | None:
        """The card that was turned up. A position without a stock has none."""
        if self.stock:
            return self.stock[-1]
        return None if self.is_position else self.hands[-1][-1]

    @property
    def opening(self) -> Opening:
        """The public part."""
        known = tuple(tuple(sorted(c for c in hand if c in self.known)) for hand in self.hands)
        return Opening(self.attacker, self.lead_card, tuple(map(len, self.hands)), known)


def lead_priority(card: Card, trump: Suit) -> tuple[bool, Card]:
    """Sorts the card that earns the lead first: the lowest trump, or else the lowest card."""
    return card.suit != trump, card


def split_deck(rules: Rules, deck: Cards) -> tuple[tuple[Cards, ...], Cards]:
    """Six cards for each seat in turn; the rest is the stock."""
    dealt = rules.players * HAND_SIZE
    return tuple(deck[i : i + HAND_SIZE] for i in range(0, dealt, HAND_SIZE)), deck[dealt:]


def fresh_deal(
    rules: Rules, hands: tuple[Cards, ...], stock: Cards, attacker: int | None = None
) -> Deal:
    """A whole deck, just dealt. Unless the first attacker is named, he follows from the cards."""
    named = _check_piles(rules, hands, stock)
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise Fault.of("dealt-hand", seat=seat, count=len(hand))
    if len(named) != rules.deck:
        missing = cards_text(card for card in rules.cards if card not in named)
        raise Fault.of("missing-cards", cards=missing)
    trump = (stock or hands[-1])[-1].suit
    shown = () if stock else hands[-1][-1:]
    if attacker is not None:
        check_seat(rules, attacker)
        return Deal(hands, stock, trump, int(attacker), known=shown, named_leader=True)
    lead_card = min(chain(*hands), key=lambda card: lead_priority(card, trump))
    attacker = next(seat for seat, hand in enumerate(hands) if lead_card in hand)
    return Deal(hands, stock, trump, attacker, lead_card, tuple(sorted({lead_card, *shown})))


def set_up(
    rules: Rules, hands: tuple[Cards, ...], stock: Cards, trump: Suit, attacker: int, known: Cards
) -> Deal:
    """A position between two bouts, with every card not named discarded."""
    _check_piles(rules, hands, stock)
    check_seat(rules, attacker)
    if stock and stock[-1].suit != trump:
        raise Fault.of("trump-mismatch", card=stock[-1], suit=str(trump))
    for seat, hand in enumerate(hands):
        if stock and len(hand) < HAND_SIZE:
            raise Fault.of("short-hand", seat=seat, count=len(hand))
    if not hands[attacker]:
        raise Fault.of("attacker-out", seat=attacker)
    if not any(hand for seat, hand in enumerate(hands) if seat not in rules.side(attacker)):
        raise Fault.of("no-opponent")
    for card in known:
        if card not in chain(*hands):
            raise Fault.of("known-not-held", card=card)
    return Deal(hands, stock, trump, int(attacker), known=tuple(sorted(set(known))))


def check_seat(rules: Rules, seat: object) -> None:
    """Raise `ValueError` unless this is a seat at the table."""
    if isinstance(seat, bool) or seat not in range(rules.players) or isinstance(seat, float):
        raise Fault.of("no-seat", text=seat, last=rules.players - 1)


def check_cards(rules: Rules, cards: Iterable[Card]) -> set[Card]:
    """The cards as a set. Raises `ValueError` if one is repeated, or is not in the deck."""
    lowest = rules.cards[0].rank
    named: set[Card] = set()
    for card in cards:
        if card.rank < lowest:
            raise Fault.of("not-in-deck", card=card, deck=rules.deck)
        if card in named:
            raise Fault.of("card-twice", card=card)
        named.add(card)
    return named


def _check_piles(rules: Rules, hands: Sequence[Cards], stock: Cards) -> set[Card]:
    if len(hands) != rules.players:
        raise Fault.of("hand-count", players=rules.players, count=len(hands))
    return check_cards(rules, chain(*hands, stock))
