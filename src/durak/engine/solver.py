"""Exact play for two seats when every card is known: alpha-beta with a transposition table."""

from typing import Annotated

import numpy as np
from numpy.typing import NDArray

from durak.engine.bits import count, lowest
from durak.engine.compiling import Ints, Records, entry, inline, jit
from durak.engine.position import DONE, MAX_CHOICES, SHOW, TAKE, Position, choices, play
from durak.rules import PICKUP_LIMIT

LOSS, DRAW, WIN, UNKNOWN = -1, 0, 1, 2
MAX_DEPTH = 600
TABLE_SIZE = 1 << 18
# Each entry is a position's hash, with the bounds on its value in the four low bits.
Table = NDArray[np.int64]


class Frame:
    """One level of the search, which keeps its own stack: Numba can't cache recursion."""

    moves: Annotated[Ints, np.int64, MAX_CHOICES]
    n: int
    tried: int
    alpha: int
    beta: int
    best: int
    key: int
    low: int
    high: int


@inline
def solvable(p: Position) -> bool:
    """With two seats and nothing face down in the stock, each can deduce the other's hand."""
    return p.stock_size <= 1 and count(p.playing) == 2


@inline
def expense(move: int, trump: int) -> int:
    """How much a move gives away, at a glance."""
    if move >= SHOW:
        return 13 if move == DONE else 27 if move == TAKE else 0
    return (move & 15) + (14 if move >> 4 & 3 == trump else 0)


@inline
def _key(p: Position) -> int:
    first = lowest(p.playing)
    mine, his = p.hands[first], p.hands[lowest(p.playing ^ 1 << first)]
    # Without transfers a run of pick-ups ends with the attacker's cards.
    may_stall = p.transfer or p.pickups + count(mine | his | p.table) + 1 >= PICKUP_LIMIT
    rest = p.pickups if may_stall else 0
    for part in (p.turn, p.defender, p.taking, p.shown, p.limit, p.cap, p.stock_size):
        rest = rest << 3 | part
    rest = (rest << 3 | p.opener * p.stock_size) << 6 | p.playing
    key = np.uint64(0)
    for part in (mine, his, p.table, p.uncovered, rest):
        key = (key ^ np.uint64(part)) * np.uint64(0x9E3779B97F4A7C15)
        key ^= key >> np.uint64(29)
    return int(np.int64(key >> np.uint64(1))) & -16


@inline
def _open(p: Position, f: Frame, table: Table, first: int) -> int:
    """A value that settles this node, or else UNKNOWN with its moves listed, cheapest first."""
    if p.over:
        return DRAW if not p.losers else LOSS if p.losers >> first & 1 else WIN
    f.key, f.low, f.high = _key(p), LOSS, WIN
    stored: int = table[f.key >> 4 & (TABLE_SIZE - 1)]
    if stored & -16 == f.key:
        f.low, f.high = (stored & 3) - 1, (stored >> 2 & 3) - 1
        if f.low >= f.beta or f.low == f.high:
            return f.low
        if f.high <= f.alpha:
            return f.high
    f.n, f.tried, f.best = choices(p, f.moves), 0, LOSS if p.turn == first else WIN
    for i in range(1, f.n):
        move, j = f.moves[i], i
        while j and _order(f.moves[j - 1], p.trump) > _order(move, p.trump):
            f.moves[j] = f.moves[j - 1]
            j -= 1
        f.moves[j] = move
    return UNKNOWN


@inline
def _order(move: int, trump: int) -> int:
    return 30 if move == DONE else expense(move, trump)


@inline
def _close(f: Frame, table: Table) -> int:
    low = max(f.low, f.best) if f.best > f.alpha else f.low
    high = min(f.high, f.best) if f.best < f.beta else f.high
    table[f.key >> 4 & (TABLE_SIZE - 1)] = f.key | (low + 1) | (high + 1) << 2
    return f.best


@jit
def solve(line: Records, frames: Records, table: Table, seat: int, budget: int) -> int:
    """The result of `line[0]` for `seat` under best play, or UNKNOWN after `budget` nodes."""
    first, depth = lowest(line[0].playing), 0
    frames[0].alpha, frames[0].beta = LOSS, WIN
    for _ in range(budget):
        value = _open(line[depth], frames[depth], table, first)
        # Hand a settled value up, until a node has a move left that could matter.
        while value != UNKNOWN:
            if not depth:
                return value if seat == first else -value
            depth -= 1
            f = frames[depth]
            if line[depth].turn == first:
                f.best = max(f.best, value)
                settled = f.best >= min(f.beta, f.high)
            else:
                f.best = min(f.best, value)
                settled = f.best <= max(f.alpha, f.low)
            value = _close(f, table) if settled or f.tried == f.n else UNKNOWN
        if depth + 1 == MAX_DEPTH:
            break
        f, child = frames[depth], frames[depth + 1]
        maximising = line[depth].turn == first
        child.alpha = max(f.alpha, f.best) if maximising else f.alpha
        child.beta = f.beta if maximising else min(f.beta, f.best)
        line[depth + 1] = line[depth]
        depth += 1
        play(line[depth], f.moves[f.tried])
        f.tried += 1
    return UNKNOWN


@entry
def solve_move(
    root: Records, move: int, line: Records, frames: Records, table: Table, budget: int
) -> int:
    """What a move leads to for the seat that makes it."""
    line[0] = root[0]
    seat = line[0].turn
    play(line[0], move)
    if line[0].over:
        return DRAW if not line[0].losers else LOSS if line[0].losers >> seat & 1 else WIN
    return solve(line, frames, table, seat, budget)
