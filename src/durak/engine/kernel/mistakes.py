"""Endgames that best play doesn't win, played out against an opponent who can go wrong."""

from durak.engine.compiling import Records, Rng, entry, jit, uint64
from durak.engine.kernel.bits import count, random_below
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.playouts import SENSIBLE, rule_of_thumb_move
from durak.engine.kernel.position import MAX_SEATS, TAKE, Position, distinct_moves, play
from durak.engine.kernel.solver import ANY_BOUTS, DRAW, UNKNOWN, WIN, Transpositions, solve
from durak.engine.kernel.tallies import add_forecasts

# One move in so many is any card that is legal.
_ODD_MOVES = 4


@jit
def _fallible_move(p: Position, work: Workspace, rng: Rng) -> int:
    move = rule_of_thumb_move(p, SENSIBLE, rng)
    n = distinct_moves(p, work.moves)
    other: int = work.moves[random_below(rng, n)]
    # Nobody sits on his last card.
    is_plausible = other < TAKE or count(p.hands[p.turn]) > 1
    return other if random_below(rng, _ODD_MOVES) == 0 and is_plausible else move


@jit
def _best_result(
    positions: Records,
    work: Workspace,
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    result: int,
    nodes: int,
    rng: Rng,
) -> int:
    """Play `positions[1]` on, and see what the opponent's mistakes make of the `result`."""
    me, p = positions[0].turn, positions[1]
    while not p.over and result != WIN:
        if p.turn == me:
            play(p, rule_of_thumb_move(p, SENSIBLE, rng))
            continue
        play(p, _fallible_move(p, work, rng))
        if p.over:
            result = max(result, DRAW if not p.losers else result if p.losers >> me & 1 else WIN)
        else:
            line[0] = positions[1]
            value = solve(line, frames, transpositions, me, nodes, ANY_BOUTS)
            result = result if value == UNKNOWN else max(result, value)
    return result


@entry
def try_against_mistakes(
    positions: Records,
    work: Workspace,
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    result: int,
    nodes: int,
    tallies: Records,
    games: int,
    rng: Rng,
) -> None:
    """Add `games` to the tallies of moves that all lead to `result` by force.

    The opponent plays by rule of thumb, with an odd move now and then. Any mistake is punished.
    """
    me = positions[0].turn
    for _ in range(games):
        rng_state = rng[0]
        for i in range(len(tallies)):
            if tallies[i].dropped:
                continue
            rng[0] = rng_state
            positions[1] = positions[0]
            play(positions[1], tallies[i].move)
            best = _best_result(positions, work, line, frames, transpositions, result, nodes, rng)
            tallies[i].forecast[me], tallies[i].forecast[MAX_SEATS + me] = best < DRAW, best == DRAW
        add_forecasts(tallies, me)
        rng[0] = rng_state + uint64(random_below(rng, 1 << 30))
