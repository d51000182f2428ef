"""Cards, and how they are written."""

from __future__ import annotations

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from durak.rules.errors import NotationError, warn_never_equals_text
from durak.rules.spelling import group_words, read_card, read_suit


class Suit(IntEnum):
    """A suit: `CLUBS`, `DIAMONDS`, `HEARTS` or `SPADES`. They sort in that order.

    `str(suit)` is its letter. A suit never equals a text, so write `view.trump == Suit.HEARTS`.
    Comparing one with a text gives a `RuntimeWarning`.
    """

    CLUBS = 0
    DIAMONDS = 1
    HEARTS = 2
    SPADES = 3

    def __str__(self) -> str:
        return "CDHS"[self]

    def __eq__(self, other: object) -> bool:
        if type(other) is Suit:
            return self is other
        if type(other) is str:
            warn_never_equals_text(self)
        return int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        if type(other) is Suit:
            return self is not other
        if type(other) is str:
            warn_never_equals_text(self)
        return int.__ne__(self, other)

    __hash__ = int.__hash__

    @property
    def symbol(self) -> str:
        """The suit's symbol: ♣, ♦, ♥ or ♠."""
        return "♣♦♥♠"[self]

    @classmethod
    def parse(cls, text: str) -> Suit:
        """Read a suit's letter, its symbol or its Russian name, in either case."""
        suit = read_suit(text)
        if suit is None:
            raise NotationError.of("not-a-suit", text=text)
        return cls(suit)


class Rank(IntEnum):
    """A rank: `TWO` to `TEN`, then `JACK`, `QUEEN`, `KING` and `ACE`.

    Ranks are also the integers from 2 to 14. `str(rank)` is what a card shows in its corner, such
    as `7` or `Q`.
    """

    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14

    def __str__(self) -> str:
        return "JQKA"[self - 11] if self > 10 else str(self.value)


class Card(NamedTuple):
    """A playing card. Cards are immutable and hashable, and they sort by rank and then by suit.

    Make one as `Card(Rank.TEN, Suit.HEARTS)` or `Card.parse("10H")`. `str(card)` gives that text.
    A card or a rank never equals a text. Comparing them gives no warning, but `mypy --strict`
    finds the mistake.
    """

    rank: Rank
    """The card's rank, from 2 to 14."""
    suit: Suit
    """The card's suit."""

    def __str__(self) -> str:
        return _TEXTS.get(self) or f"{self.rank!s}{self.suit!s}"

    def __repr__(self) -> str:
        return f"<Card {self}>"

    @classmethod
    def parse(cls, text: str) -> Card:
        """Read a card as people type it: `10H`, `th`, `7♠`, `Дч` or `туз пик`."""
        if card := _BY_TEXT.get(text):
            return card
        if (values := read_card(text)) is None:
            raise NotationError.of("not-a-card", text=text)
        return cls(Rank(values[0]), Suit(values[1]))


Cards = tuple[Card, ...]

_TEXTS = {Card(rank, suit): f"{rank!s}{suit!s}" for rank in Rank for suit in Suit}

FULL_DECK: Cards = tuple(Card(rank, suit) for rank in Rank for suit in Suit)
_BY_TEXT = {str(card): card for card in FULL_DECK}
_PLACES = {card: place for place, card in enumerate(FULL_DECK)}


def parse_cards(cards: str | Iterable[Card | str]) -> Cards:
    """Cards from a text like `"6C 10D"`, or from any mix of cards and their texts."""
    if isinstance(cards, str):
        cards = map(" ".join, group_words(cards.replace(",", " ").split()))
    return tuple(card if isinstance(card, Card) else Card.parse(str(card)) for card in cards)


def in_order(cards: Iterable[Card]) -> Cards:
    """From low to high, as `sorted` gives them, but faster."""
    return tuple(sorted(cards, key=_PLACES.__getitem__))


def cards_text(cards: Iterable[Card]) -> str:
    """Cards as `parse_cards` reads them."""
    return " ".join(map(str, cards))


def beats(cover: Card, attack: Card, trump: Suit) -> bool:
    """Return whether `cover` beats `attack` when this suit is trump."""
    if cover.suit == attack.suit:
        return cover.rank > attack.rank
    return cover.suit == trump
