"""What moves are worth: estimated over guessed deals, or proved by the solver."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from durak.analysis.work import Slice, Work
from durak.rules import Card, Move, View
from durak.rules.deal import cheapness

LOSS, DRAW, WIN = -1, 0, 1

# What one slice may do. A trial is one move in one deal, and is dearer as the stock runs out.
_TRIALS, _LATE_TRIALS, _LATE_STOCK = 400, 150, 10
NODES = 400_000
# Fitted to benchmarks/review.py with --seed 1. Fit them again when the duel networks change.
_SHARPNESS, _ODDS = 1.18, 0.82


class Rating(NamedTuple):
    """A move's prospects for the seat that makes it."""

    move: Move
    chance: float
    """Of not ending as the durak, so a draw counts."""
    draw: float
    exact: bool = False
    """Proved by the solver, for best play on both sides."""
    error: float = 0
    """The standard error of its gap to the best move."""
    prior: float = 0
    """How likely the network is to play it at a glance."""

    @property
    def score(self) -> float:
        """One for getting out, and a half for a draw."""
        return self.chance - self.draw / 2


def choices(view: View, target: Card | None = None) -> list[Move]:
    """The legal moves, with the covers of one card only: by default, of the dearest.

    Nothing is lost: every card has to be covered, and nobody moves in between.
    """
    target = target or max(view.uncovered, key=lambda c: cheapness(c, view.trump), default=None)
    return [move for move in view.legal_moves() if move.target in (None, target)]


def weigh(
    view: View, moves: Sequence[Move], deals: int, retries: int, first: Move | None = None
) -> Work[list[Rating]]:
    """Ratings, best first, proved where the solver can.

    It has one go at all moves, and `retries` more at one each, starting with `first`.
    """
    proofs = (yield from prove(view)) if is_open_book(view) else {}
    if all(move in proofs for move in moves):
        deals = min(deals, 32)  # They only choose among equals.
    guesses = best_first(view, (yield from estimate(view, moves, deals, seed=0)))
    unproved = [one.move for one in guesses if one.move not in proofs and is_open_book(view)]
    for move in sorted(unproved, key=lambda move: move != first)[:retries]:
        if move == first or WIN not in proofs.values():
            proofs |= yield Slice(_prove_one, (view, move))
    ratings = [proved(one.move, proofs[one.move]) if one.move in proofs else one for one in guesses]
    return sorted(ratings, key=lambda one: _rank(one, ratings))


def is_open_book(view: View) -> bool:
    """Whether two players are left, and each can work out the other's hand."""
    return view.stock_size <= 1 and len(view.playing) == 2


def is_solved(ratings: Sequence[Rating]) -> bool:
    """Whether the first rating is proved to be the best."""
    return ratings[0].exact and (ratings[0].score == 1 or all(one.exact for one in ratings))


def prove(view: View, nodes: int = NODES) -> Work[dict[Move, int]]:
    """WIN, DRAW or LOSS for each legal move that the solver settles in its share of `nodes`."""
    proofs: dict[Move, int] = yield Slice(_prove_all, (view, nodes // len(view.legal_moves())))
    return proofs


def estimate(view: View, moves: Sequence[Move], deals: int, seed: int) -> Work[list[Rating]]:
    """Ratings in the order of `moves`, all from the same guessed deals."""
    trials = _LATE_TRIALS if view.stock_size <= _LATE_STOCK else _TRIALS
    slices = min(deals, math.ceil(deals * len(moves) / trials))
    batches = []
    for index in range(slices):
        batches.append((yield Slice(_try_out, (view, moves, deals // slices, seed << 16 | index))))
    return average(batches)


def average(batches: Sequence[Sequence[Rating]]) -> list[Rating]:
    """Equal, independent batches of ratings for the same moves, pooled into estimates."""
    return [
        Rating(
            same[0].move,
            fmean(one.chance for one in same),
            fmean(one.draw for one in same),
            error=math.hypot(*(one.error for one in same)) / len(same),
            prior=fmean(one.prior for one in same),
        )
        for same in zip(*batches, strict=True)
    ]


def best_first(view: View, estimates: Iterable[Rating]) -> list[Rating]:
    """By score, but the natural and the cheap move win a near tie, so no ace is thrown away."""

    def merit(rating: Rating) -> float:
        card = rating.move.card
        cost = 0 if card is None else card.rank + 13 * (card.suit == view.trump)
        return rating.score + 0.001 * math.log(rating.prior + 0.001) - 0.0001 * cost

    return sorted(estimates, key=merit, reverse=True)


def _rank(rating: Rating, ratings: Sequence[Rating]) -> tuple[float, bool]:
    """Puts proofs in their places among the estimates, and keeps the order of those."""
    if rating.exact:
        return -rating.score, rating.score != 1
    ahead = ratings[: ratings.index(rating) + 1]
    return -min(one.score for one in ahead if not one.exact), rating.score > 0.5


def calibrated(rating: Rating) -> Rating:
    """A duel's estimate, corrected: players who search lose bad positions more surely."""
    good = max(rating.chance, 0) ** _SHARPNESS * _ODDS
    chance = good / (good + max(1 - rating.chance, 0) ** _SHARPNESS)
    draw = rating.draw * chance / rating.chance if chance else 0
    return rating._replace(chance=chance, draw=draw, error=rating.error * _SHARPNESS)


def proved(move: Move, value: int) -> Rating:
    return Rating(move, float(value != LOSS), float(value == DRAW), exact=True)


# The slices. Only these load the engine.


def _try_out(view: View, moves: Sequence[Move], deals: int, seed: int) -> list[Rating]:
    from durak.engine.appraisal import appraise
    from durak.engine.weights import covers

    found = {one.move: one for one in appraise(view, deals, seed, nodes=0, moves=moves)}
    ratings = [
        Rating(one.move, 1 - one.durak, one.draw, error=one.error, prior=one.prior)
        for one in map(found.__getitem__, moves)
    ]
    fitted = view.rules.players == 2 and covers(view.rules)
    return [calibrated(rating) for rating in ratings] if fitted else ratings


def _prove_all(view: View, nodes: int) -> dict[Move, int]:
    from durak.engine.appraisal import solve_moves

    return {move: value for move, value in solve_moves(view, nodes).items() if value is not None}


def _prove_one(view: View, move: Move) -> dict[Move, int]:
    from durak.engine.appraisal import appraise

    (found,) = appraise(view, 1, nodes=NODES, moves=[move])
    return {move: round(2 * found.score) - 1} if found.exact else {}
