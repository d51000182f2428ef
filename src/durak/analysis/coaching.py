"""A review with what a coach adds: accuracy, what decided the game, and why a move is wrong."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from durak.analysis import slices
from durak.analysis.appraisals import Appraisal, with_proofs
from durak.analysis.appraising import estimate, prove_each, proved_line
from durak.analysis.endgames import is_near_end, is_open
from durak.analysis.reasons import Reason
from durak.analysis.reasons.findings import findings
from durak.analysis.reviews import (
    BELOW_A_PROOF,
    BLUNDER,
    INACCURACY,
    JudgedTurn,
    Mistake,
    Point,
    Review,
    judging,
)
from durak.analysis.swings import Swing, swing_of, weighing_others
from durak.analysis.work import Slice, Work
from durak.records import Record
from durak.rules import Game, Move

# So many slices of so many deals follow each of the worst mistakes. The rest get one.
_SLICES, _DEALS, _WORST = 5, 40, 8
_TRIALS, _FEWEST_DEALS = 600, 16


class Lesson(NamedTuple):
    """A fuller explanation of one mistake."""

    findings: Sequence[Reason]
    """What the others probably held, and what tended to follow, in the guessed deals."""
    line: Sequence[Move]
    """The better move and the best play after it, if the solver has proved that line."""
    good_moves: Sequence[Move]
    """All the moves that are about as good as the better move."""


class Coaching(NamedTuple):
    """A review with further explanations."""

    review: Review
    """The seat's scores and mistakes."""
    accuracy: float | None
    """How well the seat played, from 0 for no better than random moves to 1 for giving up nothing.

    It is `None` if the seat had nothing to decide.
    """
    swing: Swing | None
    """What decided the game. It is `None` if the game is not over, or if the seat never moved."""
    lessons: Mapping[int, Lesson]
    """A lesson for each mistake, under that mistake's `moves`."""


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
        swing = swing_of(game, seat, points, others, mistakes=lessons.keys())
    progress(1)
    return Coaching(Review(seat, points, mistakes), _accuracy(points, turns), swing, lessons)


def _accuracy(points: Sequence[Point], turns: Mapping[int, JudgedTurn]) -> float | None:
    """What was given up, against what random moves would have. So a lost game flatters nobody."""
    given_up = at_random = 0.0
    for point in points:
        if turn := turns.get(point.moves):
            others = [one for one in turn.appraisals if one.move != point.move]
            losses = [point.loss, *(max(point.score - one.score, 0) for one in others)]
            given_up += min(point.loss, BLUNDER)
            at_random += fmean(min(loss, BLUNDER) for loss in losses)
    return max(1 - given_up / at_random, 0) if at_random else None


def _lesson(game: Game, turn: JudgedTurn, mistake: Mistake, is_worst: bool) -> Work[Lesson]:
    view, good = turn.view, (yield from _good_moves(turn, mistake))
    played, better = mistake.played.move, mistake.better.move
    if mistake.exact:
        position, seat = game.rewound(turn.ply), game.history[turn.ply].seat
        line = (yield from proved_line(position, seat, better)) if is_worst else []
        return Lesson([], line, good)
    # The findings tell of the network's play, and here it is the solver's that counts.
    if is_near_end(view):
        return Lesson([], [], good)
    count, totals = _SLICES if is_worst else 1, [Counter[str](), Counter[str]()]
    for seed in range(count):
        found = yield Slice(slices.follow_moves, (view, [played, better], _DEALS, seed))
        totals = [total + more for total, more in zip(totals, found, strict=True)]
    after, instead = (
        Counter({name: round(100 * times / (count * _DEALS)) for name, times in total.items()})
        for total in totals
    )
    return Lesson(findings(view, played, better, after, instead), [], good)


def _good_moves(turn: JudgedTurn, mistake: Mistake) -> Work[list[Move]]:
    """The review tried the covers of one card only, and stopped at the first win that it proved."""
    view, played, better = turn.view, mistake.played.move, mistake.better.move
    appraisals, moves = turn.appraisals, view.legal_moves()
    if len(appraisals) < len(moves) or len({one.exact for one in appraisals}) > 1:
        results = (yield from prove_each(view)) if is_open(view) else {}
        deals = 1 if len(results) == len(moves) else max(_TRIALS // len(moves), _FEWEST_DEALS)
        appraisals = with_proofs((yield from estimate(view, moves, deals, seed=4)), results)
    judged = {one.move: one for one in appraisals}

    def is_good(one: Appraisal) -> bool:
        margin = BELOW_A_PROOF if judged[better].exact else INACCURACY
        return one.score > max(judged[better].score - margin, judged[played].score)

    return [one.move for one in appraisals if is_good(one) or one.move == better]
