"""What a sensible player does without looking ahead. It decides where a search can't."""

from collections import Counter
from typing import Literal

from durak.bots.costs import card_cost, cheapest_covers
from durak.rules import Card, Move, Rank, View

Waste = Literal["led", "covered", "given"]

EARLY_STOCK = 6
"""With at least so many cards in the stock, trumps are for keeping."""


def goes_out(view: View, move: Move) -> bool:
    """Whether it is the player's last card, with nothing left to draw."""
    plays_card = move.card is not None and move.kind != "show"
    return plays_card and len(view.hand) == 1 and not view.stock_size


def wasted_trump(view: View, move: Move) -> Waste | None:
    """How the move wastes a trump early in the game, if it does.

    It is `led` while a plain card is in hand, or is a queen or higher that `covered` where a plain
    card would, or is `given` to a player who is picking up.
    """
    card = move.card
    if card is None or card.suit != view.trump or view.stock_size < EARLY_STOCK:
        return None
    if move.kind == "attack" and view.bout.taking:
        return "given"
    if all(other.suit == view.trump for other in _choices(view, move)):
        return None
    if move.kind == "cover":
        return "covered" if card.rank >= Rank.QUEEN else None
    return None if view.table else "led"


def picks_up_needlessly(view: View, move: Move) -> bool:
    """Whether it takes one attacking card that a plain card would cover, with cards yet to draw."""
    if move.kind != "take" or len(view.uncovered) > 1 or view.stock_size < EARLY_STOCK:
        return False
    covers = (other.card for other in view.legal_moves() if other.kind == "cover")
    return any(card and card.suit != view.trump for card in covers)


def covers_in_vain(view: View, move: Move) -> bool:
    """Whether it covers one card and leaves others that the rest of the hand can't cover.

    Taking at once ends the same way, and gives the attackers no new rank.
    """
    if move.kind != "cover" or move.card is None:
        return False
    rest = [card for card in view.uncovered if card != move.target]
    return cheapest_covers(rest, {*view.hand} - {move.card}, view.trump) is None


def covers_too_high(view: View, move: Move) -> bool:
    """Whether a lower card of its suit covers too, and each of the two is the last of its rank."""
    card = move.card
    if move.kind != "cover" or card is None:
        return False
    ranks = Counter(other.rank for other in view.rules.cards if other not in view.discards)
    lower = (c for c in _choices(view, move) if c.suit == card.suit and c.rank < card.rank)
    return ranks[card.rank] == 1 and any(ranks[other.rank] == 1 for other in lower)


def has_begun_covering(view: View) -> bool:
    """Whether the seat has covered one of several cards, and nothing has been played since."""
    last = view.history[-1] if view.history else None
    return bool(last and last.seat == view.seat and last.move.kind == "cover" and view.uncovered)


def exposes_top_trump(view: View, move: Move) -> bool:
    """Whether one who adds whatever he can may have to give up the trump king or ace after it."""
    card = move.card
    if card is None or move.kind == "cover" or card.rank < Rank.KING or not view.stock_size:
        return False
    return Card(card.rank, view.trump) in view.hand


def excess_cost(view: View, move: Move) -> int:
    """How much dearer its card is than the cheapest that would do, or than adding no trump."""
    if move.card is None:
        return 0
    costs = [card_cost(card, view.trump) for card in _choices(view, move)]
    if move.kind == "attack" and view.table and view.stock_size:
        costs.append(Rank.ACE)
    return card_cost(move.card, view.trump) - min(costs)


def _choices(view: View, move: Move) -> list[Card]:
    alike = (m for m in view.legal_moves() if (m.kind, m.target) == (move.kind, move.target))
    return [other.card for other in alike if other.card]
