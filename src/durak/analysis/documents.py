"""Hints and reviews as JSON values, for the server and for `durak review --json`."""

from collections.abc import Mapping
from typing import Any

from durak.analysis.appraisals import Appraisal
from durak.analysis.coaching import Coaching, Lesson
from durak.analysis.hints import Hint
from durak.analysis.reasons import Reason
from durak.analysis.reviews import Mistake, Point, Review
from durak.analysis.swings import Change, Swing, grade

Json = dict[str, Any]


def hint_json(hint: Hint) -> Json:
    appraisals = list(map(_appraisal, hint.ratings))
    return appraisals[0] | {"reason": reason_json(hint.reason), "ratings": appraisals}


def review_json(review: Review) -> Json:
    return {
        "seat": review.seat,
        "decisions": review.decisions,
        "points": list(map(_point, review.points)),
        "mistakes": list(map(_mistake, review.mistakes)),
    }


def coaching_json(coaching: Coaching) -> Json:
    """The review's JSON, with more fields."""
    review = review_json(coaching.review)
    for mistake in review["mistakes"]:
        mistake |= _lesson(coaching.lessons[mistake["moves"]])
    accuracy = None if coaching.accuracy is None else round(coaching.accuracy, 3)
    return review | {"accuracy": accuracy, "swing": coaching.swing and _swing(coaching.swing)}


def reason_json(reason: Reason) -> Json:
    return {"code": reason.code, "params": params_json(reason.params), "text": str(reason)}


def params_json(params: Mapping[str, object]) -> Json:
    """Counts and booleans stay as they are. Cards, ranks and suits become their text."""
    return {
        name: value if type(value) in (int, bool) else str(value) for name, value in params.items()
    }


def _value(value: Appraisal | Point) -> Json:
    figures = {name: round(getattr(value, name), 3) for name in ("score", "chance", "draw")}
    return figures | {"exact": value.exact}


def _appraisal(appraisal: Appraisal | Point) -> Json:
    return {"move": appraisal.move and str(appraisal.move)} | _value(appraisal)


def _point(point: Point) -> Json:
    played = point.played and _appraisal(point.played)
    return {"moves": point.moves} | _appraisal(point) | {"forced": point.forced, "played": played}


def _mistake(mistake: Mistake) -> Json:
    return {
        "moves": mistake.moves,
        "severity": mistake.severity,
        "loss": round(mistake.loss, 3),
        "exact": mistake.exact,
        "played": _appraisal(mistake.played),
        "better": _appraisal(mistake.better),
        "reason": reason_json(mistake.reason),
        "better_reason": reason_json(mistake.better_reason),
    }


def _lesson(lesson: Lesson) -> Json:
    return {
        "findings": list(map(reason_json, lesson.findings)),
        "line": list(map(str, lesson.line)),
        "good_moves": list(map(str, lesson.good_moves)),
    }


def _swing(swing: Swing) -> Json:
    turning = swing.turning_point
    return {name: round(getattr(swing, name), 3) for name in ("start", "own", "others", "luck")} | {
        "effects": {
            cause: {"size": round(size, 3), "grade": grade(size)}
            for cause, size in swing.effects.items()
        },
        "unlucky": swing.unlucky,
        "turning_point": turning and _change(turning),
    }


def _change(change: Change) -> Json:
    return {
        "moves": change.moves,
        "cause": change.cause,
        "size": round(change.size, 3),
        "before": _value(change.before),
        "after": _value(change.after),
    }
