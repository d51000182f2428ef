"""Advice on a position from a real table."""

import random
from dataclasses import replace

from durak.analysis.appraisals import average, best_first
from durak.analysis.appraising import distinct_moves, estimate
from durak.analysis.hints import MOST_DEALS, TRIALS, Hint, hinting
from durak.analysis.positions.description import Position
from durak.analysis.positions.reconstruction import Steps, guess_game
from durak.analysis.reasons import reason_for
from durak.analysis.work import Work
from durak.rules import View

_GUESSES = 60
"""How many sets of discards are tried, if the player doesn't remember them all."""


def guess_view(position: Position, steps: Steps, seed: int = 0) -> View:
    """Seat 0's view. Only its `discards` depend on the seed."""
    return guess_game(position, steps, random.Random(seed)).view(0)


def advising(position: Position, steps: Steps) -> Work[Hint]:
    """`steps` are those that `reconstruct_bout` found."""
    view = guess_view(position, steps)
    if not position.is_vague:
        return (yield from hinting(view))
    moves, batches = distinct_moves(view), []
    deals = max(min(TRIALS // len(moves), MOST_DEALS) // _GUESSES, 1)
    for seed in range(_GUESSES):
        batches.append((yield from estimate(guess_view(position, steps, seed), moves, deals, seed)))
    # The order and the reason must not rest on one guess, so the forgotten cards count as unseen.
    view = replace(view, discards=position.gone)
    appraisals = best_first(view, average(batches))
    return Hint(appraisals, reason_for(view, appraisals))
