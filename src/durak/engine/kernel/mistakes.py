"""Endgames that best play doesn't win: the line in which a person is likeliest to go wrong.

A line's *risk* is the chance that he finds a safe move at each of his choices, and half of that if
the line ends in a draw. After any other move the solver wins.
"""

from typing import Annotated

from durak.engine.compiling import Ints, Records, entry, int64, jit
from durak.engine.kernel.bits import count
from durak.engine.kernel.playouts import habitual_move
from durak.engine.kernel.position import KIND, MAX_CHOICES, TAKE, Position, distinct_moves, play
from durak.engine.kernel.solver import (
    ANY_BOUTS,
    WIN,
    Transpositions,
    move_cost,
    position_hash,
    solve,
)

SURE = 0xFFFF
"""A risk of one. In the table of risks, a risk lies in the low bits of its position's hash."""
RISKS = 1 << 15
UNFINISHED = -1
MOST_CHOICES = 64

# The odds of a person's moves: each of the two habits, any other card, and any other pass or take.
_HABIT, _OTHER_CARD, _OTHER_PASS = 0.5, 0.2, 0.05
# He sees something of what is coming, so a safe move is so many times likelier.
_FORESIGHT = 2.5
_NODES = 1000


class Choice:
    """One of the seat's choices in a line. The search keeps its own stack, as the solver does."""

    moves: Annotated[Ints, int64, MAX_CHOICES]
    n: int
    tried: int
    habit: int
    departures: int  # how many more of the seat's moves may be other than its habit
    key: int
    reached: float  # the chance that the opponent found the safe moves that led here
    risk: float  # the least so far


@jit
def _odds(p: Position, move: int, plain: int, sensible: int) -> float:
    if move >= TAKE and count(p.hands[p.turn]) == 1:
        return 0.0  # Nobody sits on his last card.
    odds = _OTHER_CARD if move < TAKE else _OTHER_PASS
    for habit in (plain, sensible):
        # Which of two equal cards he picks can't be foreseen.
        if move & KIND == habit & KIND and move_cost(move, p.trump) == move_cost(habit, p.trump):
            odds += _HABIT
    return odds


@jit
def _is_won(line: Records, frames: Records, transpositions: Transpositions, me: int) -> bool:
    if line[0].over:
        return bool(line[0].losers and not line[0].losers >> me & 1)
    return solve(line, frames, transpositions, me, _NODES, ANY_BOUTS) == WIN


@jit
def _play_to_choice(
    path: Records,
    depth: int,
    choice: Choice,
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    me: int,
) -> None:
    """Play `path[depth]` on until the seat has a choice. The opponent's likeliest safe move is
    played for him, and stands for all his safe ones.
    """
    p: Position = path[depth]
    choice.reached, choice.risk, choice.n, choice.tried = 1.0, 1.0, 0, 0
    while not p.over and choice.reached:
        n = distinct_moves(p, choice.moves)
        plain, sensible = habitual_move(p, False), habitual_move(p, True)
        if n > 1 and p.turn == me:
            choice.n, choice.habit = n, sensible
            return
        likeliest = choice.moves[0]
        if n > 1:
            safe = total = top = 0.0
            for i in range(n):
                move = choice.moves[i]
                odds = _odds(p, move, plain, sensible)
                line[0] = path[depth]
                play(line[0], move)
                if not _is_won(line, frames, transpositions, me):
                    odds *= _FORESIGHT
                    safe += odds
                    if odds > top:
                        likeliest, top = move, odds
                total += odds
            choice.reached *= safe / total
        play(p, likeliest)
    choice.risk = p.losers >> me & 1 if p.losers else 0.5


@entry
def risk_against_mistakes(
    root: Records,
    move: int,
    departures: int,
    path: Records,
    choices: Records,
    risks: Ints,
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    budget: int,
) -> int:
    """The least risk of the lines that begin with `move`, in parts of SURE.

    It is UNFINISHED after `budget` new positions. Those are kept in `risks` for the next call.
    """
    me, depth = root[0].turn, 0
    path[0] = root[0]
    while budget > 0:
        # 1. Make the move. Unless its risk is known, let the opponent answer.
        choice = choices[depth]
        play(path[depth], move)
        choice.departures = departures
        choice.key = position_hash(path[depth], departures) & ~SURE
        stored = risks[choice.key >> 16 & (RISKS - 1)]
        if stored & ~SURE == choice.key:
            choice.reached, choice.risk, choice.n, choice.tried = 1.0, (stored & SURE) / SURE, 0, 0
            budget += 1
        else:
            _play_to_choice(path, depth, choice, line, frames, transpositions, me)

        # 2. Hand finished risks up, until a choice has a move left to try.
        while choice.tried == choice.n or not choice.risk or depth + 1 == MOST_CHOICES:
            risk = int(choice.reached * choice.risk * SURE + 0.5)
            if not depth:
                return risk
            risks[choice.key >> 16 & (RISKS - 1)] = choice.key | risk
            budget -= 1
            depth -= 1
            choice = choices[depth]
            choice.risk = min(choice.risk, risk / SURE)

        # 3. Go on with that move, or with the habit alone once no departure is left.
        if choice.departures:
            move = choice.moves[choice.tried]
            choice.tried += 1
        else:
            move, choice.tried = choice.habit, choice.n
        departures = choice.departures - (move != choice.habit)
        path[depth + 1] = path[depth]
        depth += 1
    return UNFINISHED
