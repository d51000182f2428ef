"""Advice on a position from a real table."""

import random
from dataclasses import replace

from durak.analysis.hints import MOST_DEALS, TRIALS, Hint, hinting
from durak.analysis.positions import Position
from durak.analysis.praise import reason_for
from durak.analysis.ratings import average, best_first, choices, estimate
from durak.analysis.retracing import Steps, guess_game
from durak.analysis.work import Work
from durak.rules import View

_GUESSES = 60
"""At which cards are gone, if the player doesn't remember them all."""


def guess_view(position: Position, steps: Steps, seed: int = 0) -> View:
    """Seat 0's view. Only its `discards` depend on the seed."""
    return guess_game(position, steps, random.Random(seed)).view(0)


def advising(position: Position, steps: Steps) -> Work[Hint]:
    """`steps` are those that `retrace` found."""
    view = guess_view(position, steps)
    if not position.is_vague:
        return (yield from hinting(view))
    moves, batches = choices(view), []
    deals = max(min(TRIALS // len(moves), MOST_DEALS) // _GUESSES, 1)
    for seed in range(_GUESSES):
        batches.append((yield from estimate(guess_view(position, steps, seed), moves, deals, seed)))
    ratings = best_first(view, average(batches))
    # A reason must not rest on the guess, so the forgotten cards count as unseen.
    return Hint(ratings, reason_for(replace(view, discards=position.gone), ratings))
