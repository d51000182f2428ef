"""A review with what a coach adds: accuracy, what decided the game, and why a move is wrong."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from durak.analysis import slices
from durak.analysis.appraising import proved_line
from durak.analysis.reasons import Reason
from durak.analysis.reasons.findings import findings
from durak.analysis.reviews import INACCURACY, JudgedTurn, Mistake, Review, judging
from durak.analysis.swings import Swing, swing_of, weighing_others
from durak.analysis.work import Slice, Work
from durak.records import Record
from durak.rules import Game, Move

# So many slices of so many deals follow each of the worst mistakes. The rest get one.
_SLICES, _DEALS, _WORST = 5, 40, 8
_STEEPNESS = 10
"""Accuracy halves for every 7 points that a decision gives up on average."""


class Lesson(NamedTuple):
    """More on one mistake."""

    findings: Sequence[Reason]
    """What the others probably held, and what tended to follow, in the guessed deals."""
    line: Sequence[Move]
    """If the better move is proved: it, and best play on both sides after it."""
    good_moves: Sequence[Move]
    """All that are about as good as the better move. Empty if not every move was judged."""


class Coaching(NamedTuple):
    """One seat's game, explained."""

    review: Review
    accuracy: float | None
    """From 0 to 1. `None` if the seat had nothing to decide."""
    swing: Swing | None
    """`None` if the game is not over, or the seat never moved."""
    lessons: Mapping[int, Lesson]
    """By each mistake's `moves`."""


def coaching(record: Record, seat: int, progress: Callable[[float], object]) -> Work[Coaching]:
    """It covers the seat's own play, and so ends where he left his cards to a bot."""
    game = record.game_for(seat)
    review, turns = yield from judging(game, seat, lambda share: progress(0.7 * share))
    points = list(review.points)
    if record.losers:  # If someone resigned, a game that ends with no cards left is no draw.
        points[-1] = points[-1]._replace(draw=0.0)

    mistakes, lessons = [], {}
    for place, mistake in enumerate(review.mistakes):
        lesson = yield from _lesson(game, turns[mistake.moves], mistake, place < _WORST)
        if mistake.reason.code == "worse-odds" and lesson.findings:
            mistake = mistake._replace(reason=lesson.findings[0])
            lesson = lesson._replace(findings=lesson.findings[1:])
        mistakes.append(mistake)
        lessons[mistake.moves] = lesson
        progress(0.7 + 0.15 * len(mistakes) / len(review.mistakes))

    swing = None
    if game.outcome and turns:
        others = yield from weighing_others(game, seat, points, lambda s: progress(0.85 + 0.15 * s))
        losses = {ply: turn.loss for ply, turn in turns.items()}
        swing = swing_of(game, points, losses, others, mistakes=lessons.keys())
    progress(1)
    return Coaching(Review(seat, points, mistakes), _accuracy(turns.values()), swing, lessons)


def _accuracy(turns: Iterable[JudgedTurn]) -> float | None:
    """Over the turns at which something could be given up."""
    losses = [
        turn.loss
        for turn in turns
        if any(
            other != turn.played and not (other.exact and other.score == turn.played.score)
            for other in turn.appraisals
        )
    ]
    return math.exp(-_STEEPNESS * fmean(losses)) if losses else None


def _lesson(game: Game, turn: JudgedTurn, mistake: Mistake, is_worst: bool) -> Work[Lesson]:
    view, good = turn.view, _good_moves(turn, mistake)
    played, better = mistake.played.move, mistake.better.move
    if mistake.exact:
        position, seat = game.rewound(turn.ply), game.history[turn.ply].seat
        line = (yield from proved_line(position, seat, better)) if is_worst else []
        return Lesson([], line, good)
    count, totals = _SLICES if is_worst else 1, [Counter[str](), Counter[str]()]
    for seed in range(count):
        found = yield Slice(slices.follow_moves, (view, [played, better], _DEALS, seed))
        totals = [total + more for total, more in zip(totals, found, strict=True)]
    after, instead = (
        Counter({name: round(100 * times / (count * _DEALS)) for name, times in total.items()})
        for total in totals
    )
    return Lesson(findings(view, played, better, after, instead), [], good)


def _good_moves(turn: JudgedTurn, mistake: Mistake) -> list[Move]:
    appraisals = turn.appraisals
    all_judged = len(appraisals) == len(turn.view.legal_moves())
    if not all_judged or any(one.exact != mistake.exact for one in appraisals):
        return []
    better = next(one for one in appraisals if one.move == mistake.better.move)
    enough = max(better.score - INACCURACY, turn.played.score)
    return [one.move for one in appraisals if one.score > enough or one == better]
