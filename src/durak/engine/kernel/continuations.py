"""What follows a move in guessed deals, written down so that a review can say what tends to."""

from typing import Annotated

from durak.engine.compiling import Ints, Records, Rng, Weights, entry, int64, jit, uint64
from durak.engine.kernel.bits import random_below
from durak.engine.kernel.features import Workspace
from durak.engine.kernel.guessing import Guess, redeal
from durak.engine.kernel.inferences import Inferences, play_and_infer
from durak.engine.kernel.network import predict_priors, sample_move
from durak.engine.kernel.playouts import SKILLED, rule_of_thumb_move
from durak.engine.kernel.position import MAX_SEATS, TAKE, Position, distinct_moves

NEXT_BOUTS = 2


class Continuation:
    """One move in one deal. The fields are those of `analysis/continuations.py`, as masks."""

    before: Annotated[Ints, int64, MAX_SEATS]
    after_bout: Annotated[Ints, int64, MAX_SEATS]
    at_stock_end: Annotated[Ints, int64, MAX_SEATS]
    pick_up_now: int
    pick_up_next: int
    out_next: int


@jit
def _next_move(p: Position, inferred: Inferences, work: Workspace, nets: Weights, rng: Rng) -> int:
    if work.styles[p.turn] != SKILLED:
        return rule_of_thumb_move(p, work.styles[p.turn], rng)
    n = distinct_moves(p, work.moves)
    if n > 1:
        predict_priors(p, inferred, work, nets, n)
    move: int = work.moves[sample_move(work, n, rng)]
    return move


@jit
def _follow(
    p: Position,
    inferred: Inferences,
    work: Workspace,
    nets: Weights,
    move: int,
    continuation: Continuation,
    rng: Rng,
) -> None:
    for seat in range(p.players):
        continuation.before[seat] = p.hands[seat]
    bouts = 0
    while True:
        picks_up, had_stock = (p.taking or move == TAKE) << p.defender, p.stock_size > 0
        play_and_infer(p, inferred, move)
        if not p.table:
            for seat in range(p.players):
                if not bouts:
                    continuation.after_bout[seat] = p.hands[seat]
                if had_stock:
                    continuation.at_stock_end[seat] = p.hands[seat]
                if bouts <= NEXT_BOUTS and not p.hands[seat]:
                    continuation.out_next |= 1 << seat
            if not bouts:
                continuation.pick_up_now = picks_up
            elif bouts <= NEXT_BOUTS:
                continuation.pick_up_next |= picks_up
            bouts += 1
            if p.over or (bouts > NEXT_BOUTS and not p.stock_size):
                return
        move = _next_move(p, inferred, work, nets, rng)


@entry
def follow_moves(
    positions: Records,
    inferences: Records,
    guess: Guess,
    work: Workspace,
    nets: Weights,
    moves: Ints,
    continuations: Records,
    rng: Rng,
) -> None:
    """Fill the zeroed `continuations`, deal by deal, with one for each of the moves."""
    for first in range(0, len(continuations), len(moves)):
        redeal(positions[0], guess, work, rng)
        rng_state = rng[0]
        for i in range(len(moves)):
            rng[0] = rng_state
            positions[1], inferences[1] = positions[0], inferences[0]
            _follow(
                positions[1], inferences[1], work, nets, moves[i], continuations[first + i], rng
            )
        rng[0] = rng_state + uint64(random_below(rng, 1 << 30))
