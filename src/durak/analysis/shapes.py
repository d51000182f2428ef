"""The types of the JSON of hints and reviews."""

from collections.abc import Mapping, Sequence
from typing import Literal

from durak.analysis.swings import Cause
from durak.records.shapes import TypedDict


class Value(TypedDict):
    score: float
    """The expected score, in which a draw is half."""
    chance: float
    draw: float
    exact: bool


class RatedMove(Value):
    move: str


class Reason(TypedDict):
    code: str
    params: Mapping[str, int | bool | str]
    text: str


class Hint(RatedMove):
    reason: Reason
    ratings: Sequence[RatedMove]


class Point(Value):
    moves: int
    move: str | None
    forced: bool
    played: RatedMove | None


class Mistake(TypedDict):
    moves: int
    severity: Literal["inaccuracy", "mistake", "blunder"]
    loss: float
    exact: bool
    played: RatedMove
    better: RatedMove
    reason: Reason
    better_reason: Reason
    findings: Sequence[Reason]
    line: Sequence[str]
    """The better move and best play after it, where that is proved."""
    good_moves: Sequence[str]


class Change(TypedDict):
    moves: int
    cause: Cause
    size: float
    before: Value
    after: Value


class Effect(TypedDict):
    size: float
    grade: int


class Swing(TypedDict):
    start: float
    own: float
    others: float
    luck: float
    effects: Mapping[Cause, Effect]
    unlucky: bool
    turning_point: Change | None


class Review(TypedDict):
    seat: int
    decisions: int
    points: Sequence[Point]
    mistakes: Sequence[Mistake]
    accuracy: float | None
    swing: Swing | None
