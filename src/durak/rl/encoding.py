"""Views as arrays, and moves as numbers."""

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
    """Return the number of a move. A move that is not legal in this view raises `IllegalMove`.

    Below, `n` is the size of the deck. `card` is a card's place in `rules.cards`, which runs by
    rank from the lowest, and within a rank through clubs, diamonds, hearts and spades. `slot` is an
    attacking card's place on the table, from 0 to 5.

    | Action | Move |
    |---|---|
    | `card` | Lead or add that card. |
    | `(1 + slot) * n + card` | Cover that slot with it. |
    | `7 * n + card` | Transfer with it. |
    | `8 * n` | Show the trump. |
    | `8 * n + 1` | Take. |
    | `8 * n + 2` | Say `done`. |
    """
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
    """Return the move that has this number. A masked action raises `IllegalMove`."""
    moves = {action_of(view, move): move for move in view.legal_moves()}
    if int(action) not in moves:
        raise IllegalMove(f"action {action} is masked: the legal ones are {sorted(moves)}")
    return moves[int(action)]


def action_mask(view: View) -> NDArray[np.int8]:
    """Return an array with a 1 for each action that is legal in this view, and a 0 for the rest."""
    mask = np.zeros(action_count(view.rules), np.int8)
    mask[[action_of(view, move) for move in view.legal_moves()]] = 1
    return mask


def observation(view: View) -> NDArray[np.float32]:
    """Return a seat's view as a flat array of numbers from 0 to 1. A duel has 704 of them.

    Below, `n` is the size of the deck and `p` is the number of players. A *plane* has `n` numbers,
    one for each card of `rules.cards`. Seats are counted clockwise from the view's own. The parts
    come in this order:

    | Size | Contents |
    |---|---|
    | `3 * n` | Planes of the hand, the unseen cards and the discards. |
    | `n` | A plane of the trump suit. |
    | `n` | A plane of the face-up trump, while it lies under the stock. |
    | `6 * n` | A plane of the attacking card in each of the table's six slots. |
    | `6 * n` | A plane of the covering card in each slot. |
    | `p * n` | A plane of each seat's known cards. |
    | `p * 7` | Seven numbers for each seat. |
    | `6` | Six numbers for the game. |

    A seat's first number is the size of its hand divided by `n`. The other six say whether it is in
    the game, on turn, the bout's opener, the leader, the defender and an attacker.

    The game's numbers are the size of the stock divided by `n`, the bout's limit divided by 6, its
    cap divided by 6, whether the defender is taking, whether a trump was shown, and the pick-ups in
    a row divided by 50.
    """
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
