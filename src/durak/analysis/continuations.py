"""What a player would note about a guessed deal, and about what followed a move in it."""

from collections import Counter
from collections.abc import Iterable, Sequence, Set
from itertools import chain
from typing import NamedTuple

from durak.rules import Card, Move, Rank, View, beats, seating
from durak.rules.state import table_cards

Hands = Sequence[frozenset[Card]]


class Continuation(NamedTuple):
    """One move in one guessed deal, played on by the engine for every seat."""

    before: Hands
    after_bout: Hands
    at_stock_end: Hands
    """Empty if the stock was gone already."""
    pick_up_now: Set[int]
    pick_up_next: Set[int]
    """The seats that pick up in the two bouts after this one."""
    out_next: Set[int]
    """The seats that have no cards by then."""


def tendencies(view: View, move: Move, continuations: Iterable[Continuation]) -> Counter[str]:
    """In how many of the continuations each thing holds."""
    counts = Counter[str]()
    for continuation in continuations:
        noted = _held(view, move, continuation.before) | _in_bouts(view, continuation)
        noted |= _at_stock_end(view, continuation.at_stock_end) if view.trump_card else {}
        counts.update(name for name, holds in noted.items() if holds)
    return counts


def _held(view: View, move: Move, hands: Hands) -> dict[str, bool]:
    card, bout = move.card, view.bout
    if card is None or bout.taking:
        return {}
    if move.kind == "attack":
        hand = hands[bout.defender]
        return {
            "cover": any(c.suit == card.suit and beats(c, card, view.trump) for c in hand),
            "transfer": any(other.rank == card.rank for other in hand),
        }
    held = {other.rank for seat in bout.attackers for other in hands[seat]}
    on_table = {other.rank for other in table_cards(view.table)}
    return {"same-rank": card.rank in held, "throw-in": bool(held & {card.rank, *on_table})}


def _in_bouts(view: View, continuation: Continuation) -> dict[str, bool]:
    def spends_trump(seat: int) -> bool:
        return any(
            c.suit == view.trump for c in continuation.before[seat] - continuation.after_bout[seat]
        )

    me, defender = view.seat, view.bout.defender
    assert me is not None
    return {
        "you-pick-up": me in continuation.pick_up_now,
        "they-pick-up": me != defender and defender in continuation.pick_up_now,
        "you-spend-trump": spends_trump(me),
        "they-spend-trump": me != defender and spends_trump(defender),
        "you-pick-up-next": me in continuation.pick_up_next,
        "you-go-out": me in continuation.out_next,
    }


def _at_stock_end(view: View, hands: Hands) -> dict[str, bool]:
    assert view.seat is not None
    trumps = [[card for card in hand if card.suit == view.trump] for hand in hands]
    opponents = seating.opponents(view.seat, view.seat, view.playing, view.rules.teams)
    hand, mine = hands[view.seat], trumps[view.seat]
    return {
        "face-up-trump": view.trump_card in hand,
        "no-trumps-left": not mine,
        "fewer-trumps": any(len(trumps[seat]) > len(mine) for seat in opponents),
        "top-trump": max(chain(*trumps), default=None) in mine,
        "most-cards": all(len(hands[seat]) < len(hand) for seat in opponents),
        "low-cards-left": sum(card.rank < Rank.TEN for card in hand.difference(mine)) > 1,
    }
