"""Exact play for two seats when every card is known: alpha-beta with a transposition table."""

from typing import Annotated

from durak.engine.compiling import Ints, Records, entry, inline, int64, jit, uint64
from durak.engine.kernel.bits import count, lowest
from durak.engine.kernel.position import (
    DONE,
    MAX_CHOICES,
    SHOW,
    TAKE,
    Position,
    distinct_moves,
    play,
)
from durak.rules import PICKUP_LIMIT

LOSS, DRAW, WIN, UNKNOWN = -1, 0, 1, 2
MAX_DEPTH = 600
ANY_BOUTS = 15
"""As a limit on the bouts in which to win: none."""
TRANSPOSITIONS = 1 << 18
# Each entry is a position's hash, with the bounds on its value in the four low bits. A table's size
# is a power of two, and it serves one game: the hash leaves out the rules and the trump.
Transpositions = Ints


class Frame:
    """One level of the search, which keeps its own stack: Numba can't cache recursion."""

    moves: Annotated[Ints, int64, MAX_CHOICES]
    bouts: int  # that are left to win in, this one included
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
    """The kernel's form of `durak.rules.sampling.is_solvable`."""
    return p.stock_size <= 1 and count(p.playing) == 2


@inline
def move_cost(move: int, trump: int) -> int:
    """Like the readable `card_cost`. A pass lies between plain cards and trumps; `take` is last."""
    if move >= SHOW:
        return 13 if move == DONE else 27 if move == TAKE else 0
    return (move & 15) + (14 if move >> 4 & 3 == trump else 0)


@inline
def position_hash(p: Position, bouts: int) -> int:
    first = lowest(p.playing)
    mine, his = p.hands[first], p.hands[lowest(p.playing ^ 1 << first)]
    # Without transfers a run of pick-ups ends with the attacker's cards.
    may_stall = p.transfer or p.pickups + count(mine | his | p.table) + 1 >= PICKUP_LIMIT
    rest = p.pickups if may_stall else 0
    for part in (p.turn, p.defender, p.taking, p.shown, p.limit, p.cap, p.stock_size):
        rest = rest << 3 | part
    rest = (rest << 3 | p.opener * p.stock_size) << 6 | p.playing
    rest = (rest << 6 | p.passed) << 4 | bouts
    # A guessed deal may be solved while cards lie above the face-up trump.
    key = uint64(0)
    for i in range(1, p.stock_size):
        key = key << uint64(6) | uint64(p.stock[i])
    key *= uint64(0x9E3779B97F4A7C15)
    for part in (mine, his, p.table, p.uncovered, rest):
        key = (key ^ uint64(part)) * uint64(0x9E3779B97F4A7C15)
        key ^= key >> uint64(29)
    return int(int64(key >> uint64(1))) & -16


@inline
def _enter_node(
    p: Position, frame: Frame, transpositions: Transpositions, first: int, seat: int
) -> int:
    """A value that settles this node, or else UNKNOWN with its moves listed, cheapest first."""
    if p.over:
        return DRAW if not p.losers else LOSS if p.losers >> first & 1 else WIN
    if not frame.bouts:
        return LOSS if seat == first else WIN
    frame.key, frame.low, frame.high = position_hash(p, frame.bouts), LOSS, WIN
    stored: int = transpositions[frame.key >> 4 & (len(transpositions) - 1)]
    if stored & -16 == frame.key:
        frame.low, frame.high = (stored & 3) - 1, (stored >> 2 & 3) - 1
        if frame.low >= frame.beta or frame.low == frame.high:
            return frame.low
        if frame.high <= frame.alpha:
            return frame.high
    frame.n, frame.tried, frame.best = (
        distinct_moves(p, frame.moves),
        0,
        LOSS if p.turn == first else WIN,
    )
    for i in range(1, frame.n):
        move, j = frame.moves[i], i
        while j and _search_order(frame.moves[j - 1], p.trump) > _search_order(move, p.trump):
            frame.moves[j] = frame.moves[j - 1]
            j -= 1
        frame.moves[j] = move
    return UNKNOWN


@inline
def _search_order(move: int, trump: int) -> int:
    return 30 if move == DONE else move_cost(move, trump)


@inline
def _store_node(frame: Frame, transpositions: Transpositions) -> int:
    low = max(frame.low, frame.best) if frame.best > frame.alpha else frame.low
    high = min(frame.high, frame.best) if frame.best < frame.beta else frame.high
    stored = frame.key | (low + 1) | (high + 1) << 2
    transpositions[frame.key >> 4 & (len(transpositions) - 1)] = stored
    return frame.best


@inline
def _bouts_left(p: Position, bouts: int) -> int:
    """After a move that led to `p`."""
    return bouts - (not p.table and bouts != ANY_BOUTS)


@jit
def solve(
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    seat: int,
    budget: int,
    bouts: int,
) -> int:
    """The result of `line[0]` for `seat` under best play, or UNKNOWN after `budget` nodes.

    A game that lasts for more than `bouts` counts as his loss.
    """
    first, depth = lowest(line[0].playing), 0
    frames[0].alpha, frames[0].beta, frames[0].bouts = LOSS, WIN, bouts
    for _ in range(budget):
        value = _enter_node(line[depth], frames[depth], transpositions, first, seat)
        # Hand a settled value up, until a node has a move left that could matter.
        while value != UNKNOWN:
            if not depth:
                return value if seat == first else -value
            depth -= 1
            frame = frames[depth]
            if line[depth].turn == first:
                frame.best = max(frame.best, value)
                settled = frame.best >= min(frame.beta, frame.high)
            else:
                frame.best = min(frame.best, value)
                settled = frame.best <= max(frame.alpha, frame.low)
            value = (
                _store_node(frame, transpositions) if settled or frame.tried == frame.n else UNKNOWN
            )
        if depth + 1 == MAX_DEPTH:
            break
        frame, child = frames[depth], frames[depth + 1]
        maximising = line[depth].turn == first
        child.alpha = max(frame.alpha, frame.best) if maximising else frame.alpha
        child.beta = frame.beta if maximising else min(frame.beta, frame.best)
        line[depth + 1] = line[depth]
        depth += 1
        play(line[depth], frame.moves[frame.tried])
        child.bouts = _bouts_left(line[depth], frame.bouts)
        frame.tried += 1
    return UNKNOWN


@entry
def solve_move(
    root: Records,
    move: int,
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    budget: int,
    bouts: int,
) -> int:
    """What a move leads to for the seat that makes it."""
    line[0] = root[0]
    seat = line[0].turn
    play(line[0], move)
    if line[0].over:
        return DRAW if not line[0].losers else LOSS if line[0].losers >> seat & 1 else WIN
    return solve(line, frames, transpositions, seat, budget, _bouts_left(line[0], bouts))
