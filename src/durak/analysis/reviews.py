"""A game's chances and mistakes, judged from what one seat could know at the time."""

from collections.abc import Callable, Container, Sequence
from typing import Literal, NamedTuple

from durak.analysis.appraisals import Appraisal, is_first_proved_best, is_needless
from durak.analysis.appraising import appraise, distinct_moves, estimate
from durak.analysis.reasons import Reason, reason_against, reason_for_better
from durak.analysis.turns import turns_of
from durak.analysis.work import Work
from durak.rules import TAKE, Game, Move, View
from durak.rules.deal import check_seat
from durak.rules.sense import covers_in_vain

INACCURACY, MISTAKE, BLUNDER = 0.05, 0.1, 0.2
SURE = 3
"""How many standard errors a gap must be, not to be noise."""

# Trials (one move in one guessed deal) for a turn, and for a suspect. A game with more turns or
# suspects than the usual shares out the same total, so that the time has a bound.
_SCREENING, _USUAL_TURNS = 600, 30
_CONFIRMING, _USUAL_SUSPECTS = 1200, 8
_FEWEST_DEALS, _MOST_DEALS = 16, 200
_SCREENING_SHARE = 0.7


class Point(NamedTuple):
    """The seat's chances, with best play, after so many moves."""

    moves: int
    chance: float
    draw: float
    exact: bool
    move: Move | None = None
    """What the seat played here. The last point of a finished game has none."""
    forced: bool = False


class Mistake(NamedTuple):
    """A move that was worse than another by more than the noise."""

    moves: int
    """How many moves came before it: `game.rewound(moves)` is the position."""
    played: Appraisal
    better: Appraisal
    reason: Reason
    better_reason: Reason

    @property
    def loss(self) -> float:
        """The score given up, with a draw as half."""
        return self.better.score - self.played.score

    @property
    def exact(self) -> bool:
        """Whether the solver proved it."""
        return self.played.exact and self.better.exact

    @property
    def severity(self) -> Literal["inaccuracy", "mistake", "blunder"]:
        """How bad it was."""
        if self.loss >= BLUNDER:
            return "blunder"
        return "mistake" if self.loss >= MISTAKE else "inaccuracy"


class Review(NamedTuple):
    """One seat's game."""

    seat: int
    points: Sequence[Point]
    mistakes: Sequence[Mistake]
    """Worst first."""

    @property
    def decisions(self) -> int:
        """How many of the seat's turns offered a choice."""
        return sum(point.move is not None and not point.forced for point in self.points)


class JudgedTurn(NamedTuple):
    ply: int
    view: View
    played: Appraisal
    appraisals: list[Appraisal]
    """From the quick look, best first."""
    laid: list[Move]
    loss: float = 0
    """The score given up, however small, by the longest look that the turn got."""


def reviewing(
    game: Game,
    seat: int,
    progress: Callable[[float], object] = lambda share: None,
    only: Container[int] | None = None,
) -> Work[Review]:
    """With `only`, just the turns that came after these numbers of moves are looked at."""
    review, _ = yield from judging(game, seat, progress, only)
    return review


def judging(
    game: Game, seat: int, progress: Callable[[float], object], only: Container[int] | None = None
) -> Work[tuple[Review, dict[int, JudgedTurn]]]:
    """The review, and all that was found at each turn, by the number of moves before it."""
    check_seat(game.rules, seat)
    turns = list(turns_of(game, seat))
    count = len(turns)
    effort = min(1, _USUAL_TURNS / max(count, 1))

    # 1. A quick look at every turn.
    points, judged, suspects = dict[int, Point](), dict[int, JudgedTurn](), []
    for ply, view, laid in turns:
        if only is not None and ply not in only:
            continue
        move = laid[0]
        moves = distinct_moves(view, move.target)
        deals = min(max(int(effort * _SCREENING / len(moves)), _FEWEST_DEALS), _MOST_DEALS)
        appraisals = yield from appraise(
            view, moves, deals, retries=round(3 * effort), retry_first=move
        )
        turn = JudgedTurn(
            ply, view, next(one for one in appraisals if one.move == move), appraisals, laid
        )
        points[ply] = _point(turn, appraisals[0], is_first_proved_best(appraisals))
        judged[ply] = turn._replace(loss=_loss(turn.played, _other_choices(turn)))
        if _better_candidates(turn):
            suspects.append(turn)
        progress(_SCREENING_SHARE * len(points) / count)

    # 2. A long look at the suspects, in fresh deals, so that bad luck in the first can't count.
    mistakes = []
    trials = _CONFIRMING * min(1, _USUAL_SUSPECTS / max(len(suspects), 1))
    for done, turn in enumerate(suspects, 1):
        played, appraisals = yield from _second_look(turn, trials)
        judged[turn.ply] = turn._replace(loss=_loss(played, appraisals))
        if mistake := _mistake(turn, played, appraisals):
            mistakes.append(mistake)
            if not points[turn.ply].exact:
                points[turn.ply] = _point(turn, mistake.better, exact=False)
        progress(_SCREENING_SHARE + (1 - _SCREENING_SHARE) * done / len(suspects))

    if (outcome := game.outcome) is not None:
        chance, draw = float(seat not in outcome.losers), float(not outcome.losers)
        points[game.ply] = Point(game.ply, chance, draw, exact=True)
    progress(1)
    return Review(seat, list(points.values()), sorted(mistakes, key=lambda one: -one.loss)), judged


def _point(turn: JudgedTurn, best: Appraisal, exact: bool) -> Point:
    forced = len(turn.view.legal_moves()) == 1
    return Point(turn.ply, best.chance, best.draw, exact, turn.played.move, forced)


def _other_choices(turn: JudgedTurn) -> list[Appraisal]:
    """Best first. A card that he went on to lay in the same turn differs only in the order."""
    view, first = turn.view, turn.laid[0]
    # A cover is estimated as the start of a whole defence, which he didn't make.
    if first.kind == "cover" and turn.laid[-1] == TAKE and not covers_in_vain(view, first):
        return [other for other in turn.appraisals if other.exact and turn.played.exact]
    laid = {(move.kind, move.card) for move in turn.laid if move.card}
    return [
        other
        for other in turn.appraisals
        if (other.exact and turn.played.exact) or (other.move.kind, other.move.card) not in laid
        if other.exact or not is_needless(view, other.move)
    ]


def _loss(played: Appraisal, others: Sequence[Appraisal]) -> float:
    return max(others[0].score - played.score, 0) if others else 0


def _better_candidates(turn: JudgedTurn) -> list[Appraisal]:
    """The two likeliest moves to prove clearly better than the one played."""
    played = turn.played
    better = [other for other in _other_choices(turn) if other.score > played.score]
    proofs = [other for other in better if other.exact and played.exact]
    enough = played.score - played.error + 0.7 * INACCURACY
    return (proofs or [other for other in better if other.score >= enough])[:2]


def _second_look(turn: JudgedTurn, trials: float) -> Work[tuple[Appraisal, list[Appraisal]]]:
    """The move played, and the others with the best first."""
    played, candidates = turn.played, _better_candidates(turn)
    if played.exact and candidates[0].exact:
        return played, [candidates[0], *(one for one in turn.appraisals if one != candidates[0])]
    moves = [one.move for one in (played, *candidates)]
    deals = max(int(trials / len(moves)), 4 * _FEWEST_DEALS)
    played, *candidates = yield from estimate(turn.view, moves, deals, seed=1)
    return played, [max(candidates, key=lambda one: one.score)]


def _mistake(turn: JudgedTurn, played: Appraisal, others: Sequence[Appraisal]) -> Mistake | None:
    better = others[0]
    if better.score - played.score < max(INACCURACY, SURE * played.error, SURE * better.error):
        return None
    against = reason_against(turn.view, played, better)
    in_favour = reason_for_better(turn.view, others, played.move, against)
    return Mistake(turn.ply, played, better, against, in_favour)
