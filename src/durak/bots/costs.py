"""What it costs a player to part with a card."""

from collections.abc import Iterable

from durak.rules import Card, Suit, beats

TRUMP_PREMIUM = 13
"""Enough to put the lowest trump of any deck above an ace."""


def card_cost(card: Card, trump: Suit, trump_premium: int = TRUMP_PREMIUM) -> int:
    """The card's rank, plus the premium if it is a trump."""
    return card.rank + trump_premium * (card.suit == trump)


def cheapest_first(cards: Iterable[Card], trump: Suit) -> list[Card]:
    """Sorted by cost, and equal costs by suit."""
    return sorted(cards, key=lambda card: (card_cost(card, trump), card.suit))


def cheapest_covers(
    targets: Iterable[Card], cards: Iterable[Card], trump: Suit
) -> list[Card] | None:
    """The cheapest of `cards` that beat all the targets, or `None` if that can't be done."""
    hand, used = cheapest_first(cards, trump), list[Card]()
    for target in reversed(cheapest_first(targets, trump)):
        covers = [card for card in hand if card not in used and beats(card, target, trump)]
        if not covers:
            return None
        used.append(covers[0])
    return used
