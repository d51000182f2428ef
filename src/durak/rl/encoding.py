"""Views as arrays, and moves as numbers. docs/library.md has the layout."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray

from durak.rules import HAND_SIZE, PICKUP_LIMIT, Card, Game, IllegalMove, Move, Rules, View

SLOTS = HAND_SIZE
"""The most attacking cards that a table holds."""


def card_index(rules: Rules, card: Card) -> int:
    """A card's place in `rules.cards`."""
    return 4 * (card.rank - rules.cards[0].rank) + card.suit


def action_count(rules: Rules) -> int:
    """The size of the action space."""
    return (SLOTS + 2) * rules.deck + 3


def action_of(view: View, move: Move) -> int:
    """The number of a move that is legal in this view."""
    if move not in view.legal_moves():
        raise IllegalMove(f"{move} is not a legal move here")
    if move.card is None or move.kind == "show":
        return (SLOTS + 2) * view.rules.deck + ("show", "take", "done").index(move.kind)
    if move.target is not None:
        row = 1 + [pair.attack for pair in view.table].index(move.target)
    else:
        row = 0 if move.kind == "attack" else SLOTS + 1
    return row * view.rules.deck + card_index(view.rules, move.card)


def move_of(view: View, action: int) -> Move:
    """The move with this number. One that the mask rules out raises `IllegalMove`."""
    moves = {action_of(view, move): move for move in view.legal_moves()}
    if int(action) not in moves:
        raise IllegalMove(f"action {action} is masked: the legal ones are {sorted(moves)}")
    return moves[int(action)]


def action_mask(view: View) -> NDArray[np.int8]:
    """One for each legal action. Only at the free pace has a seat any out of turn."""
    mask = np.zeros(action_count(view.rules), np.int8)
    mask[[action_of(view, move) for move in view.legal_moves()]] = 1
    return mask


def observation(view: View) -> NDArray[np.float32]:
    """A seat's view as numbers from 0 to 1. Seats are counted clockwise from its own."""
    rules, bout = view.rules, view.bout
    seats = [((view.seat or 0) + offset) % rules.players for offset in range(rules.players)]
    empty: list[Iterable[Card | None]] = [()] * (SLOTS - len(view.table))
    planes: list[Iterable[Card | None]] = [
        view.hand,
        view.unseen,
        view.discards,
        [card for card in rules.cards if card.suit == view.trump],
        [view.trump_card] if view.stock_size else [],
        *[[pair.attack] for pair in view.table],
        *empty,
        *[[pair.cover] for pair in view.table],
        *empty,
        *[view.known[seat] for seat in seats],
    ]
    cards = np.zeros((len(planes), rules.deck), np.float32)
    for row, plane in enumerate(planes):
        cards[row, [card_index(rules, card) for card in plane if card]] = 1

    numbers: list[float] = []
    for seat in seats:
        numbers += [view.hand_sizes[seat] / rules.deck, seat in view.playing, seat == view.turn]
        numbers += [seat == bout.opener, seat == bout.leader, seat == bout.defender]
        numbers += [seat in bout.attackers]
    numbers += [view.stock_size / rules.deck, bout.limit / SLOTS, bout.cap / SLOTS]
    under_way = bool(view.table)  # A finished game keeps its last bout.
    numbers += [under_way and bout.taking, under_way and bout.shown is not None]
    numbers += [view.pickups / PICKUP_LIMIT]
    return np.concatenate([cards.ravel(), np.array(numbers, np.float32)])


def state(game: Game) -> NDArray[np.float32]:
    """Seat 0's observation, then every hand, then how deep each card of the stock lies."""
    rules = game.rules
    hidden = np.zeros((rules.players + 1, rules.deck), np.float32)
    for seat in range(rules.players):
        hidden[seat, [card_index(rules, card) for card in game.hand(seat)]] = 1
    for depth, card in enumerate(game.stock, 1):
        hidden[-1, card_index(rules, card)] = depth / rules.deck
    return np.concatenate([observation(game.view(0)), hidden.ravel()])


def rewards(game: Game) -> list[float]:
    """By seat: -1 for the durak, and as much shared among the others. Zeros until then."""
    losers = game.outcome.losers if game.outcome else ()
    share = len(losers) / (game.rules.players - len(losers))
    return [-1.0 if seat in losers else share for seat in range(game.rules.players)]
