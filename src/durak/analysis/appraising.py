"""Finding out what moves are worth: estimated over guessed deals, or proved by the solver."""

import math
from collections.abc import Sequence

from durak.analysis import slices
from durak.analysis.appraisals import (
    WIN,
    Appraisal,
    average,
    best_first,
    is_first_proved_best,
    proved,
    with_proofs,
)
from durak.analysis.endgames import is_open
from durak.analysis.work import Slice, Work
from durak.bots.costs import cheapest_first
from durak.rules import Card, Deal, Game, Move, View

# What one slice may do. A trial is one move in one deal, and takes longer as the stock runs out.
_TRIALS, _LATE_TRIALS, _LATE_STOCK = 400, 120, 8
NODES = 400_000
LONGEST_LINE = 60


def distinct_moves(view: View, target: Card | None = None) -> list[Move]:
    """The legal moves, with the covers of one card only: by default, of the dearest.

    Nothing is lost: every card has to be covered, and nobody moves in between.
    """
    if target is None and view.uncovered:
        target = cheapest_first(view.uncovered, view.trump)[-1]
    return [move for move in view.legal_moves() if move.target in (None, target)]


def appraise(
    view: View, moves: Sequence[Move], deals: int, retries: int, retry_first: Move | None = None
) -> Work[list[Appraisal]]:
    """The moves' appraisals, best first, proved where the solver can.

    The solver tries all moves in one slice. Up to `retries` that it left open get a slice each.
    """
    solvable = is_open(view)
    results = (yield from prove(view)) if solvable else {}
    if all(move in results for move in moves):
        estimates = best_first(view, [proved(move, results[move]) for move in moves])
    else:
        estimates = best_first(view, (yield from estimate(view, moves, deals, seed=0)))
    unproved = [one.move for one in estimates if solvable and one.move not in results]
    for move in sorted(unproved, key=lambda move: move != retry_first)[:retries]:
        if move == retry_first or WIN not in results.values():
            results |= yield Slice(slices.solve_moves, (view, [move], NODES))
    appraisals = with_proofs(estimates, results)
    if is_first_proved_best(appraisals):
        result = results[appraisals[0].move]
        equals = [one.move for one in appraisals if results.get(one.move) == result]
        if len(equals) > 1:
            chosen = yield Slice(slices.choose_proved, (view, equals, result))
            appraisals.sort(key=lambda one: one.move != chosen)
    return appraisals


def proved_line(game: Game, seat: int, move: Move) -> Work[list[Move]]:
    """A seat's move in an endgame, then best play by both in turn for as long as it is proved."""
    if move not in game.legal_moves(seat):  # Keeping silent after a pass is no move.
        return []
    game, line = game.copy(), [move]
    game.play(move, seat)
    while game.outcome is None and len(line) < LONGEST_LINE:
        view = game.view(game.turn)
        moves = distinct_moves(view)
        if len(moves) > 1:
            appraisals = yield from appraise(view, moves, deals=1, retries=len(moves))
            if not is_first_proved_best(appraisals):
                break
            moves = [appraisals[0].move]
        line.append(moves[0])
        game.play(moves[0])
    return line


def prove(view: View, nodes: int = NODES) -> Work[dict[Move, int]]:
    """WIN, DRAW or LOSS for each legal move that the solver settles in its share of `nodes`."""
    moves = view.legal_moves()
    results: dict[Move, int] = yield Slice(slices.solve_moves, (view, moves, nodes // len(moves)))
    return results


def prove_each(view: View) -> Work[dict[Move, int]]:
    """Like `prove`, and then each move that is left open gets a slice of its own."""
    results = yield from prove(view)
    for move in view.legal_moves():
        if move not in results:
            results |= yield Slice(slices.solve_moves, (view, [move], NODES))
    return results


def prove_open(view: View, deal: Deal) -> Work[dict[Move, int]]:
    """Like `prove`, for a duel in which both players knew this deal."""
    nodes = NODES // len(view.legal_moves())
    results: dict[Move, int] = yield Slice(slices.solve_open, (view, deal, nodes))
    return results


def estimate(view: View, moves: Sequence[Move], deals: int, seed: int) -> Work[list[Appraisal]]:
    """Estimates in the order of `moves`, all from the same guessed deals."""
    trials = _LATE_TRIALS if view.stock_size <= _LATE_STOCK else _TRIALS
    count = min(deals, math.ceil(deals * len(moves) / trials))
    batches = []
    for index in range(count):
        arguments = (view, moves, deals // count, seed << 16 | index)
        batches.append((yield Slice(slices.estimate_moves, arguments)))
    return average(batches)
