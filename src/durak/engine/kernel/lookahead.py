"""Trying moves out in guessed deals."""

from durak.engine.compiling import Floats, Records, Rng, Weights, entry, inline, jit, uint64
from durak.engine.kernel.bits import count, lowest, random_below
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.guessing import Guess, redeal
from durak.engine.kernel.inferences import Inferences, play_and_infer
from durak.engine.kernel.network import (
    final_forecast,
    forecast_by_judge,
    predict_priors,
    sample_move,
    skip_to_choice,
)
from durak.engine.kernel.playouts import PLAIN, SKILLED, rule_of_thumb_move
from durak.engine.kernel.position import MAX_SEATS, Position, distinct_moves, play
from durak.engine.kernel.solver import (
    ANY_BOUTS,
    DRAW,
    UNKNOWN,
    WIN,
    Transpositions,
    solvable,
    solve,
)
from durak.engine.kernel.tallies import add_forecasts


@inline
def _has_got_out(p: Position, seat: int) -> bool:
    return not p.teams and not p.playing >> seat & 1


@inline
def _has_more_to_cover(p: Position, seat: int) -> bool:
    """After the seat's move. A cover is tried as the start of a whole defence, as it is played."""
    return p.defender == seat and p.uncovered != 0 and not p.taking


@entry
def try_by_rule_of_thumb(
    positions: Records, guess: Guess, work: Workspace, tallies: Records, deals: int, rng: Rng
) -> None:
    """Add `deals` to the tallies, playing each game to its end by rule of thumb."""
    root, p = positions[0], positions[1]
    for _ in range(deals):
        redeal(root, guess, work, rng)
        rng_state = rng[0]
        for i in range(len(tallies)):
            if tallies[i].dropped:
                continue
            rng[0] = rng_state  # The same numbers for every move, so that only the moves differ.
            positions[1] = positions[0]
            play(p, tallies[i].move)
            while _has_more_to_cover(p, root.turn):
                play(p, rule_of_thumb_move(p, PLAIN, rng))
            while not p.over and not _has_got_out(p, root.turn):
                play(p, rule_of_thumb_move(p, work.styles[p.turn], rng))
            final_forecast(p, tallies[i].forecast)
        add_forecasts(tallies, positions[0].turn)
        rng[0] = rng_state + uint64(random_below(rng, 1 << 30))


@jit
def _likeliest_move(work: Workspace, n: int) -> int:
    best = 0
    for i in range(1, n):
        if work.priors[i] > work.priors[best]:
            best = i
    return best


@jit
def _cover_the_rest(
    p: Position, inferred: Inferences, work: Workspace, nets: Weights, me: int
) -> None:
    while _has_more_to_cover(p, me):
        n, chosen = distinct_moves(p, work.moves), 0
        if n > 2:
            predict_priors(p, inferred, work, nets, n)
            chosen = _likeliest_move(work, n - 1)  # The last move is to take.
        play_and_infer(p, inferred, work.moves[chosen])


@jit
def _forecast_exactly(
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    work: Workspace,
    me: int,
    nodes: int,
    forecast: Floats,
) -> bool:
    """Put the exact result of `line[0]` in the forecast, if it can be had and can be trusted."""
    p = line[0]
    if not p.playing >> me & 1:
        return False
    value = solve(line, frames, transpositions, me, nodes, ANY_BOUTS)
    # A win is sure against anyone. Anything less takes an opponent who makes no mistake.
    if value == UNKNOWN or (value != WIN and work.styles[lowest(p.playing ^ 1 << me)] != SKILLED):
        return False
    forecast[me], forecast[MAX_SEATS + me] = value < DRAW, value == DRAW
    return True


@jit
def _play_on(
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    inferred: Inferences,
    work: Workspace,
    nets: Weights,
    duel_nets: Weights,
    me: int,
    depth: int,
    nodes: int,
    forecast: Floats,
    rng: Rng,
) -> None:
    p = line[0]
    while True:
        n = skip_to_choice(p, inferred, work, rng)
        if not n or _has_got_out(p, me):
            final_forecast(p, forecast)
            return
        if count(p.playing) == 2:
            nets = duel_nets
        if nodes and solvable(p):
            if _forecast_exactly(line, frames, transpositions, work, me, nodes, forecast):
                return
            break
        if depth <= 0:
            break
        depth -= 1
        predict_priors(p, inferred, work, nets, n)
        # Once nothing is hidden, only the opponent's mistakes make one game differ from the next.
        at_random = solvable(p) and p.turn != me
        chosen = sample_move(work, n, rng) if at_random else _likeliest_move(work, n)
        play_and_infer(p, inferred, work.moves[chosen])
    forecast_by_judge(p, inferred, work, nets, forecast)


@entry
def try_by_network(
    positions: Records,
    inferences: Records,
    guess: Guess,
    work: Workspace,
    nets: Weights,
    duel_nets: Weights,
    line: Records,
    frames: Records,
    transpositions: Transpositions,
    depth: int,
    nodes: int,
    open_nodes: int,
    tallies: Records,
    deals: int,
    rng: Rng,
) -> None:
    """Add `deals` to the tallies. Each seat plays from its own view for `depth` choices, and
    then the judge forecasts the position. An endgame goes to the solver, for at most `nodes`.
    The `duel_nets` take over once two players are left.

    With `open_nodes`, the solver first tries each deal of a duel as if all its cards lay open.
    """
    me = positions[0].turn
    for _ in range(deals):
        redeal(positions[0], guess, work, rng)
        rng_state = rng[0]
        for i in range(len(tallies)):
            if tallies[i].dropped:
                continue
            rng[0] = rng_state
            line[0], inferences[1] = positions[0], inferences[0]
            play_and_infer(line[0], inferences[1], tallies[i].move)
            if open_nodes and not line[0].over:
                forecast = tallies[i].forecast
                if _forecast_exactly(line, frames, transpositions, work, me, open_nodes, forecast):
                    continue
            _cover_the_rest(line[0], inferences[1], work, nets, me)
            _play_on(
                line,
                frames,
                transpositions,
                inferences[1],
                work,
                nets,
                duel_nets,
                me,
                depth,
                nodes,
                tallies[i].forecast,
                rng,
            )
        add_forecasts(tallies, positions[0].turn)
        rng[0] = rng_state + uint64(random_below(rng, 1 << 30))
