"""Hints, reviews, puzzles and advice. The engine is loaded only when one of them has to think."""

from collections.abc import Callable

from durak.analysis.appraisals import Appraisal
from durak.analysis.coaching import Coaching, Lesson, coaching
from durak.analysis.hints import Hint, hinting
from durak.analysis.positions import ImpossiblePosition, Other, Position, advising, reconstruct_bout
from durak.analysis.reasons import Reason
from durak.analysis.reviews import Mistake, Point, Review, reviewing
from durak.analysis.swings import Change, Swing
from durak.analysis.work import finish
from durak.records import Record
from durak.rules import Game, View

__all__ = [
    "Appraisal",
    "Change",
    "Coaching",
    "Hint",
    "ImpossiblePosition",
    "Lesson",
    "Mistake",
    "Other",
    "Point",
    "Position",
    "Reason",
    "Review",
    "Swing",
    "advise",
    "coach",
    "hint",
    "review",
]


def hint(view: View) -> Hint:
    """The best move for the seat to move, with its score and a reason."""
    return finish(hinting(view))


def review(
    game: Game, seat: int, progress: Callable[[float], object] = lambda share: None
) -> Review:
    """A seat's scores and mistakes in a game, finished or not. `progress` is told 0 to 1."""
    return finish(reviewing(Record(game).game_for(seat), seat, progress))


def coach(
    game: Game, seat: int, progress: Callable[[float], object] = lambda share: None
) -> Coaching:
    """The review, with the seat's accuracy, what decided the game, and more on each mistake."""
    return finish(coaching(Record(game), seat, progress))


def advise(position: Position) -> Hint:
    """A hint for a position at a real table. Raises `ImpossiblePosition` with what is wrong."""
    if not isinstance(position, Position):
        raise TypeError("advise takes a Position, as from Position.from_text; hint takes a view")
    return finish(advising(position, reconstruct_bout(position)))
