"""The types of the JSON of hints and reviews."""

from collections.abc import Mapping, Sequence
from typing import Literal

from durak.analysis.swings import Cause
from durak.records.shapes import TypedDict


class Value(TypedDict):
    """A player's prospects in a position."""

    score: float
    """The expected score, in which a draw counts as half. It is `chance - draw / 2`. Show this
    figure, since moves are ranked by it.
    """
    chance: float
    """The chance of not ending as the durak, which includes the chance of a draw."""
    draw: float
    """The chance of a draw."""
    exact: bool
    """Whether the solver has proved the result. `chance` and `draw` are then 1 and 0 for a win, 1
    and 1 for a draw, and 0 and 0 for a loss.
    """


class RatedMove(Value):
    """A move, with the player's prospects after it."""

    move: str
    """The move."""


class Reason(TypedDict):
    """A sentence about a move, in a form that you can translate."""

    code: str
    """A `ReasonFor` or a `ReasonAgainst`. Show `text` if you don't know the code."""
    params: Mapping[str, int | bool | str]
    """The values that the code's sentence names. `card`, `target`, `cover`, `cheaper` and `better`
    are cards, `rank` is a rank like `10` or `Q`, and `suit` is a letter. `percent` is a share of
    the guessed deals, from 0 to 100, and `instead` is the same share after the better move.
    """
    text: str
    """The sentence in English."""


class Hint(RatedMove):
    """The best move, and how the other moves compare."""

    reason: Reason
    """Why this move is the best."""
    ratings: Sequence[RatedMove]
    """The rated moves, the best first. With several cards to beat, it has the covers of only one of
    them, since their order changes nothing.
    """


class Point(Value):
    """A point on a review's graph, with the score that best play gives there.

    At the free pace, a pass has no point if it came early, if it lapsed, or if the seat's own card
    followed it.
    """

    moves: int
    """How many moves came before this one. This is the index of its frame, and the `moves` of a
    `Start` to try again from.
    """
    move: str | None
    """The move that the seat made. The last point of a finished game has none."""
    forced: bool
    """Whether that was the only legal move."""
    played: RatedMove | None
    """The prospects one move later."""


class Mistake(TypedDict):
    """A move that gave up some of the expected score."""

    moves: int
    """How many moves came before this one, as in a `Point`."""
    severity: Literal["inaccuracy", "mistake", "blunder"]
    """A `loss` is an inaccuracy from 0.05, a mistake from 0.1 and a blunder from 0.2."""
    loss: float
    """How much of the score the move gave up."""
    exact: bool
    """Whether the solver has proved the loss."""
    played: RatedMove
    """The move that was made. It is the same as the point's `played`."""
    better: RatedMove
    """The better move, which has the point's score. At the free pace, it may be `done` for a card
    that was added after a pass, although the frame's `legal` lacks that.
    """
    reason: Reason
    """A reason against the move that was made."""
    better_reason: Reason
    """A reason for the better move. Its code is `best-odds` if there is nothing to add."""
    findings: Sequence[Reason]
    """Up to two more reasons against the move that was made, from the guessed deals."""
    line: Sequence[str]
    """For an `exact` mistake, the better move and the best play after it, as far as that is proved.
    To draw it, give it as the `line` of `GET /api/games/{game_id}/frames`.
    """
    good_moves: Sequence[str]
    """The legal moves whose score is within 0.05 of the better move's, or within 0.15 if that one
    is proved.
    """


class Change(TypedDict):
    """One step of a review's graph."""

    moves: int
    """How many moves came before the step. For luck, this is where the seat saw it. For a
    resignation, it is the last point's.
    """
    cause: Cause
    """Whether the seat's own move, another player's move or luck made the step."""
    size: float
    """What the step added to the score."""
    before: Value
    """The prospects before the step."""
    after: Value
    """The prospects after the step."""


class Effect(TypedDict):
    """What one cause did to the seat's score."""

    size: float
    """What it added to the score."""
    grade: int
    """The size on a scale from -2, which cost a lot, to 2, which helped a lot."""


class Swing(TypedDict):
    """What decided a game. `start`, `own`, `others` and `luck` add up to the seat's result."""

    start: float
    """The score at the seat's first turn."""
    own: float
    """What the seat's own moves added."""
    others: float
    """What the other players' moves added."""
    luck: float
    """What the cards added."""
    effects: Mapping[Cause, Effect]
    """The same three parts, by their names, with the deal counted as luck."""
    unlucky: bool
    """Whether this was a loss without a real mistake, in which the cards cost more than the play.
    """
    turning_point: Change | None
    """The step that mattered most, if any did."""


class Review(TypedDict):
    """The review of one seat's play in one game."""

    seat: int
    """The seat that was reviewed."""
    decisions: int
    """How many of the seat's turns offered a choice."""
    points: Sequence[Point]
    """The graph, with a point for each of the seat's turns. A finished game has a last point with
    its result. An unfinished game may have no points.
    """
    mistakes: Sequence[Mistake]
    """The mistakes, the worst first."""
    accuracy: float | None
    """The accuracy, from 0 to 1. It is `null` if nothing could have been given up."""
    swing: Swing | None
    """What decided the game. It is `null` if the game is unfinished or the seat never moved."""
