"""Trying moves out in guessed deals."""

import numpy as np

from durak.engine.bits import Dice, lowest, roll
from durak.engine.compiling import Floats, Ints, Records, Weights, entry, inline, jit
from durak.engine.features import Desk
from durak.engine.guessing import Guess, redeal
from durak.engine.network import consider, draw_move, judge, result, skip_to_choice
from durak.engine.playouts import SKILLED, habit
from durak.engine.position import MAX_SEATS, Position, play
from durak.engine.solver import DRAW, UNKNOWN, WIN, Table, solvable, solve
from durak.engine.tells import Tells, play_watched


@inline
def _safe(p: Position, seat: int) -> bool:
    return not p.teams and not p.playing >> seat & 1


@entry
def try_by_habit(
    ps: Records, g: Guess, d: Desk, moves: Ints, forecasts: Floats, dice: Dice
) -> None:
    """Fill `forecasts[deal, move]` by playing each game to its end by rule of thumb."""
    root, p = ps[0], ps[1]
    for deal in range(len(forecasts)):
        redeal(root, g, d, dice)
        luck = dice[0]
        for i in range(len(moves)):
            dice[0] = luck  # The same luck for every move, so that only the moves differ.
            ps[1] = ps[0]
            play(p, moves[i])
            while not p.over and not _safe(p, root.turn):
                play(p, habit(p, d.styles[p.turn], dice))
            result(p, forecasts[deal, i])
        dice[0] = luck + np.uint64(roll(dice, 1 << 30))


@jit
def _best_move(d: Desk, n: int) -> int:
    best = 0
    for i in range(1, n):
        if d.priors[i] > d.priors[best]:
            best = i
    return best


@jit
def _settle(
    line: Records, frames: Records, table: Table, d: Desk, me: int, nodes: int, forecast: Floats
) -> bool:
    """Put the exact result of `line[0]` in the forecast, if it can be had and can be trusted."""
    p = line[0]
    if not p.playing >> me & 1:
        return False
    value = solve(line, frames, table, me, nodes)
    # A win is sure against anyone. Anything less takes an opponent who makes no mistake.
    if value == UNKNOWN or (value != WIN and d.styles[lowest(p.playing ^ 1 << me)] != SKILLED):
        return False
    forecast[me], forecast[MAX_SEATS + me] = value < DRAW, value == DRAW
    return True


@jit
def _play_on(
    line: Records,
    frames: Records,
    table: Table,
    t: Tells,
    d: Desk,
    nets: Weights,
    me: int,
    depth: int,
    nodes: int,
    forecast: Floats,
    dice: Dice,
) -> None:
    p = line[0]
    while True:
        n = skip_to_choice(p, t, d, dice)
        if not n or _safe(p, me):
            result(p, forecast)
            return
        if nodes and solvable(p):
            if _settle(line, frames, table, d, me, nodes, forecast):
                return
            break
        if depth <= 0:
            break
        depth -= 1
        consider(p, t, d, nets, n)
        # Once nothing is hidden, only the opponent's slips make one game differ from the next.
        sloppy = solvable(p) and p.turn != me
        play_watched(p, t, d.moves[draw_move(d, n, dice) if sloppy else _best_move(d, n)])
    judge(p, t, d, nets, forecast)


@entry
def try_by_network(
    ps: Records,
    ts: Records,
    g: Guess,
    d: Desk,
    nets: Weights,
    line: Records,
    frames: Records,
    table: Table,
    depth: int,
    nodes: int,
    moves: Ints,
    forecasts: Floats,
    dice: Dice,
) -> None:
    """Fill `forecasts[deal, move]`. Each seat plays from its own view for `depth` choices, and
    then the judge rates the position. An endgame goes to the solver, for at most `nodes`.
    """
    me = ps[0].turn
    for deal in range(len(forecasts)):
        redeal(ps[0], g, d, dice)
        luck = dice[0]
        for i in range(len(moves)):
            dice[0] = luck
            line[0], ts[1] = ps[0], ts[0]
            play_watched(line[0], ts[1], moves[i])
            _play_on(
                line, frames, table, ts[1], d, nets, me, depth, nodes, forecasts[deal, i], dice
            )
        dice[0] = luck + np.uint64(roll(dice, 1 << 30))
