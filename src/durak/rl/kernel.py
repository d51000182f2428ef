"""Many games in the kernel, seen and played as `encoding.py` numbers them.

All of it is in one file, since the engine's cache would miss an edit to a callee in a second one.
"""

from typing import Annotated, NamedTuple

import numpy as np
from numpy.typing import NDArray

from durak.engine.compiling import Floats, Ints, Records, Rng, Weights, entry, inline, int64, jit
from durak.engine.kernel.bits import ALL_CARDS, EVERY_SUIT, SUIT, count, lowest, suit_cards
from durak.engine.kernel.inferences import Inferences, play_and_infer, start_inferences
from durak.engine.kernel.levels import level_move
from durak.engine.kernel.network import predict_priors
from durak.engine.kernel.playouts import deal
from durak.engine.kernel.position import (
    ATTACK,
    COVER,
    KIND,
    MAX_MOVES,
    SHOW,
    TRANSFER,
    Position,
    distinct_moves,
    legal_moves,
    play,
)
from durak.engine.kernel.solver import ANY_BOUTS, LOSS, UNKNOWN, WIN, solvable, solve
from durak.rules import HAND_SIZE, PICKUP_LIMIT

# Opponents beside those of `levels`.
NO_OPPONENT, NETWORK = -1, -2
# What the network's solver may spend on each move, and the size of its table.
SOLVER_NODES, TRANSPOSITIONS = 1000, 1024
LONGEST_HISTORY = 4096
# The first plane of each kind.
_HAND, _UNSEEN, _DISCARDS, _TRUMPS, _FACE_UP, _ATTACKS = range(6)
_COVERS, _KNOWN = _ATTACKS + HAND_SIZE, _ATTACKS + 2 * HAND_SIZE


class Layout:
    """The order of one game's cards and moves, which a `Position` doesn't keep."""

    attacks: Annotated[Ints, int64, HAND_SIZE]
    covers: Annotated[Ints, int64, HAND_SIZE]  # as masks, so that zero is none
    deck: Annotated[Ints, int64, 52]  # as it was dealt, from the bottom up
    ply: int
    history: Annotated[NDArray[np.int16], np.int16, LONGEST_HISTORY]


class Shared:
    """What all the games have in common."""

    deck: int
    first_cap: int
    first_transfer: int
    opponent: int  # who plays every seat but 0
    moves: Annotated[Ints, int64, MAX_MOVES]


class Tables(NamedTuple):
    """A record of each kind for each game, and one that they share."""

    positions: Records
    inferences: Records
    layouts: Records
    shared: Records


class Network(NamedTuple):
    """Master's weights, and memory to think in. Given `None` for it, Numba compiles neither."""

    weights: Weights
    duel_weights: Weights  # for the last two players
    work: Records
    line: Records
    frames: Records
    transpositions: Ints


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
def _play(p: Position, inferred: Inferences, layout: Layout, move: int) -> None:
    if move & KIND == COVER:
        layout.covers[_slot(layout, move)] = 1 << (move & 63)
    elif move & KIND < SHOW:
        layout.attacks[p.attacks], layout.covers[p.attacks] = move & 63, 0
    if layout.ply < LONGEST_HISTORY:
        layout.history[layout.ply] = move
    layout.ply += 1
    play_and_infer(p, inferred, move)


@inline
def _take_likeliest(priors: Floats, n: int) -> int:
    likeliest = 0
    for i in range(n):
        if priors[i] > priors[likeliest]:
            likeliest = i
    priors[likeliest] = -1
    return likeliest


@jit
def _network_move(p: Position, inferred: Inferences, network: Network) -> int:
    """The likeliest move. In an endgame, the likeliest of those that the solver finds best."""
    work, line, table = network.work[0], network.line, network.transpositions
    n = distinct_moves(p, work.moves)
    if n == 1:
        return int(work.moves[0])
    weights = network.duel_weights if count(p.playing) == 2 else network.weights
    predict_priors(p, inferred, work, weights, n)
    if not solvable(p):
        return int(work.moves[_take_likeliest(work.priors, n)])
    for i in range(len(table)):  # It was filled in another game.
        table[i] = 0
    best, best_value = 0, LOSS - 1.0
    for _ in range(n):
        move = int(work.moves[_take_likeliest(work.priors, n)])
        line[0] = p
        play(line[0], move)
        result = solve(line, network.frames, table, p.turn, SOLVER_NODES, ANY_BOUTS)
        if result == WIN:
            return move
        if (value := 0.5 if result == UNKNOWN else result) > best_value:
            best, best_value = move, value
    return best


@jit
def _let_opponents_move(tables: Tables, game: int, network: Network | None, rng: Rng) -> None:
    p, inferred, layout = tables.positions[game], tables.inferences[game], tables.layouts[game]
    shared = tables.shared[0]
    while shared.opponent != NO_OPPONENT and p.turn and not p.over:
        if network is None:
            move = level_move(p, layout.attacks, shared.opponent, shared.moves, rng)
        else:
            move = _network_move(p, inferred, network)
        _play(p, inferred, layout, move)


@inline
def _mark(row: Floats, plane: int, cards: int, deck: int) -> None:
    while cards:
        row[plane * deck + _index(lowest(cards), deck)] = 1
        cards &= cards - 1


@jit
def _write_observation(p: Position, layout: Layout, viewer: int, deck: int, row: Floats) -> None:
    hand, cards = p.hands[viewer], (SUIT ^ SUIT >> deck // 4) * EVERY_SUIT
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
        seat = (viewer + offset) % p.players
        _mark(row, _KNOWN + offset, p.hands[seat] & p.seen, deck)
        row[i] = count(p.hands[seat]) / deck
        row[i + 1] = p.hands[seat] != 0 if p.over else p.playing >> seat & 1
        row[i + 2] = seat == p.turn and not p.over
        row[i + 3], row[i + 4] = seat == p.opener, seat == p.leader
        row[i + 5], row[i + 6] = seat == p.defender, p.attackers >> seat & 1
        i += 7
    row[i], row[i + 1], row[i + 2] = p.stock_size / deck, p.limit / HAND_SIZE, p.cap / HAND_SIZE
    row[i + 3], row[i + 4], row[i + 5] = p.taking, p.shown, p.pickups / PICKUP_LIMIT


@entry
def deal_games(tables: Tables, which: NDArray[np.bool_], network: Network | None, rng: Rng) -> None:
    """Start these games afresh, and again if one ends before seat 0 has moved."""
    shared = tables.shared[0]
    for game in range(len(which)):
        p, layout, needed = tables.positions[game], tables.layouts[game], which[game]
        while needed:
            for i in range(shared.deck):
                layout.deck[i] = 16 * (i & 3) + 12 - (i >> 2)
            deal(p, layout.deck[: shared.deck], shared.first_cap, rng)
            p.transfer_barred, layout.ply = not shared.first_transfer, 0
            start_inferences(p, tables.inferences[game], True)
            _let_opponents_move(tables, game, network, rng)
            needed = p.over != 0


@entry
def play_actions(
    tables: Tables,
    actions: Ints,
    network: Network | None,
    rng: Rng,
    rewards: Floats,
    ended: NDArray[np.bool_],
) -> None:
    """Move in each game whose action is legal, and fill in the zeroed arrays where that ends it."""
    shared = tables.shared[0]
    for game in range(len(actions)):
        p, layout = tables.positions[game], tables.layouts[game]
        for i in range(0 if p.over else legal_moves(p, shared.moves)):
            if _action(layout, shared.moves[i], shared.deck) == actions[game]:
                _play(p, tables.inferences[game], layout, shared.moves[i])
                _let_opponents_move(tables, game, network, rng)
                ended[game] = p.over
                break
        for seat in range(p.players if ended[game] else 0):
            share = count(p.losers) / (p.players - count(p.losers))
            rewards[game, seat] = -1 if p.losers >> seat & 1 else share


@entry
def observe(tables: Tables, observations: Floats, masks: NDArray[np.int8], seats: Ints) -> None:
    """Fill in the zeroed arrays for the seats to move, and for seat 0 where a game is over."""
    shared = tables.shared[0]
    for game in range(len(seats)):
        p, layout = tables.positions[game], tables.layouts[game]
        seats[game] = 0 if p.over else p.turn
        _write_observation(p, layout, seats[game], shared.deck, observations[game])
        for i in range(0 if p.over else legal_moves(p, shared.moves)):
            masks[game, _action(layout, shared.moves[i], shared.deck)] = 1
