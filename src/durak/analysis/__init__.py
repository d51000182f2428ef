"""Hints, reviews and advice, from the engine that plays as `master`.

A move is judged only by what its seat could know at the time. A *score* runs from 0 to 1: getting
out counts 1, a draw counts a half, and ending as the durak counts nothing.
"""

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
    """Find the best move in a view. If the seat has no move, this raises `IllegalMove`."""
    return finish(hinting(view))


def review(
    game: Game, seat: int, progress: Callable[[float], object] = lambda share: None
) -> Review:
    """Find one seat's scores and mistakes in a game, whether it is finished or not.

    For a game from `durak.load`, the review ends where that seat resigned. `progress` is called now
    and then with the share of the work that is done, from 0 to 1.
    """
    return finish(reviewing(Record(game).game_for(seat), seat, progress))


def coach(
    game: Game, seat: int, progress: Callable[[float], object] = lambda share: None
) -> Coaching:
    """Review a game as `review` does, and add the accuracy, what decided the game, and lessons."""
    return finish(coaching(Record(game), seat, progress))


def advise(position: Position) -> Hint:
    """Find the best move in a position from a real table.

    A position that no game can reach raises `ImpossiblePosition`.
    """
    if not isinstance(position, Position):
        raise TypeError("advise takes a Position, as from Position.from_text; hint takes a view")
    return finish(advising(position, reconstruct_bout(position)))
