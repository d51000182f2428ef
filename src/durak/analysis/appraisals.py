"""What a move is worth, and how estimates of that are pooled and ordered."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import NamedTuple

from durak.bots.costs import card_cost
from durak.bots.sense import covers_in_vain, covers_too_high, goes_out, wasted_trump
from durak.rules import Move, View

LOSS, DRAW, WIN = -1, 0, 1

# What a move has to gain to be worth a wasted trump.
_WASTE = 0.02


class Correction(NamedTuple):
    """The odds of an estimate are raised to the power `sharpness`, and multiplied by `odds`."""

    sharpness: float
    odds: float


# Fitted by benchmarks/review.py: see docs/figures/reviews.md. Fit again when the networks change.
DUEL_CORRECTION = Correction(0.97, 0.87)
GROUP_CORRECTION = Correction(0.72, 1.07)


def correction_for(players: int) -> Correction:
    return DUEL_CORRECTION if players == 2 else GROUP_CORRECTION


class Appraisal(NamedTuple):
    """What a move is worth to the seat that makes it."""

    move: Move
    """The move."""
    chance: float
    """The chance of not ending as the durak. A draw counts in full."""
    draw: float
    """The chance of a draw."""
    exact: bool = False
    """Whether the solver has proved these figures, for best play on both sides."""
    error: float = 0
    """The standard error of its gap to the best move."""
    prior: float = 0
    """How likely the network is to play it without searching."""

    @property
    def score(self) -> float:
        """The expected score, in which a draw counts as a half."""
        return self.chance - self.draw / 2


def proved(move: Move, result: int) -> Appraisal:
    """The appraisal of a move that leads to WIN, DRAW or LOSS by force."""
    return Appraisal(move, float(result != LOSS), float(result == DRAW), exact=True)


def is_first_proved_best(appraisals: Sequence[Appraisal]) -> bool:
    first = appraisals[0]
    return first.exact and (first.score == 1 or all(one.exact for one in appraisals))


def calibrated(estimate: Appraisal, players: int = 2) -> Appraisal:
    """A network's estimate, corrected to what happens between players who search."""
    sharpness, odds = correction_for(players)
    good = max(estimate.chance, 0) ** sharpness * odds
    chance = good / (good + max(1 - estimate.chance, 0) ** sharpness)
    draw = estimate.draw * chance / estimate.chance if chance else 0
    return estimate._replace(chance=chance, draw=draw, error=estimate.error * sharpness)


def average(batches: Sequence[Sequence[Appraisal]]) -> list[Appraisal]:
    """Pool equal, independent batches of estimates for the same moves."""
    return [
        Appraisal(
            same[0].move,
            fmean(one.chance for one in same),
            fmean(one.draw for one in same),
            error=math.hypot(*(one.error for one in same)) / len(same),
            prior=fmean(one.prior for one in same),
        )
        for same in zip(*batches, strict=True)
    ]


def is_needless(view: View, move: Move) -> bool:
    """Whether another is nearly always as good. What it gains in trials is the network's error."""
    return covers_in_vain(view, move) or covers_too_high(view, move)


def best_first(view: View, estimates: Iterable[Appraisal]) -> list[Appraisal]:
    """By score, but the natural and the cheap move win a near tie, so no ace is thrown away.

    A last card is always played. A needless move is rated no higher than the best of the others.
    """

    def adjusted_score(estimate: Appraisal) -> tuple[bool, float]:
        card = estimate.move.card
        cost = 0 if card is None else card_cost(card, view.trump)
        bonus = 0.001 * math.log(estimate.prior + 0.001) - 0.0001 * cost
        if wasted_trump(view, estimate.move):
            bonus -= _WASTE
        if estimate.move in needless:
            bonus -= 2 * _WASTE
        return goes_out(view, estimate.move), estimate.score + bonus

    def capped(one: Appraisal) -> Appraisal:
        is_overrated = one.move in needless and one.score > top.score
        return one._replace(chance=top.chance, draw=top.draw) if is_overrated else one

    estimates = list(estimates)
    needless = {one.move for one in estimates if not one.exact and is_needless(view, one.move)}
    top = max(estimates, key=lambda one: (one.move not in needless, one.score))
    return sorted(map(capped, estimates), key=adjusted_score, reverse=True)


def with_proofs(estimates: Sequence[Appraisal], results: dict[Move, int]) -> list[Appraisal]:
    """Replace the estimates of proved moves, and sort those in."""
    return in_order(
        [proved(e.move, results[e.move]) if e.move in results else e for e in estimates]
    )


def in_order(mixed: Sequence[Appraisal]) -> list[Appraisal]:
    """Best first. The estimates keep their order, and the proved moves are sorted in."""

    def place(appraisal: Appraisal) -> tuple[float, bool]:
        if appraisal.exact:
            return -appraisal.score, appraisal.score != 1
        ahead = mixed[: mixed.index(appraisal) + 1]
        return -min(one.score for one in ahead if not one.exact), appraisal.score > 0.5

    return sorted(mixed, key=place)


def with_known(appraisals: Sequence[Appraisal], known: Appraisal) -> list[Appraisal]:
    """With a truer value for one move, unless that move is proved already.

    If it was overrated, so were the moves that were tried in the same deals, and they fall with it.
    If it was underrated they stay, so that none comes to look better than the trials showed.
    """
    before = next(one for one in appraisals if one.move == known.move)
    if before.exact:
        return list(appraisals)

    def updated(one: Appraisal) -> Appraisal:
        if one.exact or (one != before and known.score >= before.score):
            return one
        if one == before:
            error = one.error * max(_stretch(before, known), 1)
            return one._replace(
                chance=known.chance, draw=known.draw, exact=known.exact, error=error
            )
        return moved_with(one, before, known)

    return list(map(updated, appraisals))


def moved_with(estimate: Appraisal, before: Appraisal, known: Appraisal) -> Appraisal:
    """An estimate, given that another from the same deals has turned out to be worth `known`.

    The better of two moves is taken to win wherever the worse one does.
    """
    if estimate.score < before.score:
        score = estimate.score * known.score / before.score
    else:
        score = known.score + (estimate.score - before.score) * _stretch(before, known)
    draw = min(estimate.draw, 2 * score, 2 * (1 - score))
    return estimate._replace(chance=score + draw / 2, draw=draw)


def _stretch(before: Appraisal, known: Appraisal) -> float:
    """What a lead over the move is multiplied by. Only a proof can make it grow."""
    stretch = (1 - known.score) / max(1 - before.score, 0.001)
    return stretch if known.exact else min(stretch, 1)
