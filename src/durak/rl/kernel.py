"""Many games in the kernel, seen and played as `encoding.py` numbers them."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from durak.engine.compiling import Floats, Ints, Records, Rng, entry, inline, int64, jit
from durak.engine.kernel.bits import ALL_CARDS, EVERY_SUIT, SUIT, count, lowest, suit_cards
from durak.engine.kernel.levels import level_move
from durak.engine.kernel.playouts import deal
from durak.engine.kernel.position import (
    ATTACK,
    COVER,
    KIND,
    MAX_MOVES,
    SHOW,
    TRANSFER,
    Position,
    legal_moves,
    play,
)
from durak.rules import HAND_SIZE, PICKUP_LIMIT

NO_OPPONENT = -1
# The first plane of each kind.
_HAND, _UNSEEN, _DISCARDS, _TRUMPS, _FACE_UP, _ATTACKS = range(6)
_COVERS, _KNOWN = _ATTACKS + HAND_SIZE, _ATTACKS + 2 * HAND_SIZE


class Layout:
    """The order of one game's cards, which a `Position` doesn't keep."""

    attacks: Annotated[Ints, int64, HAND_SIZE]
    covers: Annotated[Ints, int64, HAND_SIZE]  # as masks, so that zero is none
    deck: Annotated[Ints, int64, 52]  # as it was dealt, from the bottom up
    move: int  # the one about to be played


class Shared:
    """What all the games have in common."""

    deck: int
    first_cap: int
    first_transfer: int
    opponent: int  # the level that plays every seat but 0
    moves: Annotated[Ints, int64, MAX_MOVES]


@inline
def _index(card: int, deck: int) -> int:
    return 4 * (card & 15) + (card >> 4) - (52 - deck)


@inline
def _slot(layout: Layout, move: int) -> int:
    slot = 0
    while layout.attacks[slot] != move >> 6 & 63:
        slot += 1
    return slot


@inline
def _action(layout: Layout, move: int, deck: int) -> int:
    kind = move & KIND
    if kind >= SHOW:
        return (HAND_SIZE + 2) * deck + ((kind - SHOW) >> 12)
    row = 0 if kind == ATTACK else HAND_SIZE + 1 if kind == TRANSFER else 1 + _slot(layout, move)
    return row * deck + _index(move & 63, deck)


@jit
def _play(p: Position, layout: Layout, move: int) -> None:
    if move & KIND == COVER:
        layout.covers[_slot(layout, move)] = 1 << (move & 63)
    elif move & KIND < SHOW:
        layout.attacks[p.attacks], layout.covers[p.attacks] = move & 63, 0
    play(p, move)


@jit
def _let_opponents_move(p: Position, layout: Layout, shared: Shared, rng: Rng) -> None:
    while shared.opponent != NO_OPPONENT and p.turn and not p.over:
        _play(p, layout, level_move(p, layout.attacks, shared.opponent, shared.moves, rng))


@jit
def _deal_if_over(p: Position, layout: Layout, shared: Shared, rng: Rng) -> None:
    while p.over:
        for i in range(shared.deck):
            layout.deck[i] = 16 * (i & 3) + 12 - (i >> 2)
        deal(p, layout.deck[: shared.deck], shared.first_cap, rng)
        p.transfer_barred = not shared.first_transfer
        _let_opponents_move(p, layout, shared, rng)


@inline
def _mark(row: Floats, plane: int, cards: int, deck: int) -> None:
    while cards:
        row[plane * deck + _index(lowest(cards), deck)] = 1
        cards &= cards - 1


@jit
def _write_observation(p: Position, layout: Layout, deck: int, row: Floats) -> None:
    hand, cards = p.hands[p.turn], (SUIT ^ SUIT >> deck // 4) * EVERY_SUIT
    _mark(row, _HAND, hand, deck)
    _mark(row, _UNSEEN, ALL_CARDS & ~(hand | p.seen | p.gone), deck)
    _mark(row, _DISCARDS, cards & p.gone, deck)
    _mark(row, _TRUMPS, cards & suit_cards(p.trump), deck)
    if p.stock_size:
        _mark(row, _FACE_UP, 1 << p.stock[0], deck)
    for slot in range(p.attacks):
        _mark(row, _ATTACKS + slot, 1 << layout.attacks[slot], deck)
        _mark(row, _COVERS + slot, layout.covers[slot], deck)
    i = (_KNOWN + p.players) * deck
    for offset in range(p.players):
        seat = (p.turn + offset) % p.players
        _mark(row, _KNOWN + offset, p.hands[seat] & p.seen, deck)
        row[i], row[i + 1] = count(p.hands[seat]) / deck, p.playing >> seat & 1
        row[i + 2], row[i + 3], row[i + 4] = seat == p.turn, seat == p.opener, seat == p.leader
        row[i + 5], row[i + 6] = seat == p.defender, p.attackers >> seat & 1
        i += 7
    row[i], row[i + 1], row[i + 2] = p.stock_size / deck, p.limit / HAND_SIZE, p.cap / HAND_SIZE
    row[i + 3], row[i + 4], row[i + 5] = p.taking, p.shown, p.pickups / PICKUP_LIMIT


@entry
def play_actions(
    positions: Records, layouts: Records, shared: Shared, actions: Ints, rewards: Floats, rng: Rng
) -> int:
    """Returns -1, or the first game whose action is masked, and then nothing is played."""
    for game in range(len(positions)):
        layout = layouts[game]
        layout.move = -1
        for i in range(legal_moves(positions[game], shared.moves)):
            if _action(layout, shared.moves[i], shared.deck) == actions[game]:
                layout.move = shared.moves[i]
        if layout.move < 0:
            return game
    for game in range(len(positions)):
        p = positions[game]
        _play(p, layouts[game], layouts[game].move)
        _let_opponents_move(p, layouts[game], shared, rng)
        for seat in range(p.players if p.over else 0):
            share = count(p.losers) / (p.players - count(p.losers))
            rewards[game, seat] = -1 if p.losers >> seat & 1 else share
    return -1


@entry
def deal_and_observe(
    positions: Records,
    layouts: Records,
    shared: Shared,
    observations: Floats,
    masks: NDArray[np.int8],
    rng: Rng,
) -> None:
    """Deal again wherever a game is over, and fill in the zeroed arrays for the seats to move."""
    for game in range(len(positions)):
        p, layout = positions[game], layouts[game]
        _deal_if_over(p, layout, shared, rng)
        _write_observation(p, layout, shared.deck, observations[game])
        for i in range(legal_moves(p, shared.moves)):
            masks[game, _action(layout, shared.moves[i], shared.deck)] = 1
