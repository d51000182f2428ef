"""Hints and reviews as JSON values, for the server and for `durak review --json`."""

from collections.abc import Mapping

from durak.analysis import shapes
from durak.analysis.appraisals import Appraisal
from durak.analysis.coaching import Coaching, Lesson
from durak.analysis.hints import Hint
from durak.analysis.reasons import Reason
from durak.analysis.reviews import Mistake, Point
from durak.analysis.swings import Change, Swing, grade


def hint_json(hint: Hint) -> shapes.Hint:
    appraisals = list(map(_appraisal, hint.ratings))
    return {**appraisals[0], "reason": reason_json(hint.reason), "ratings": appraisals}


def coaching_json(coaching: Coaching) -> shapes.Review:
    review = coaching.review
    return {
        "seat": review.seat,
        "decisions": review.decisions,
        "points": list(map(_point, review.points)),
        "mistakes": [_mistake(one, coaching.lessons[one.moves]) for one in review.mistakes],
        "accuracy": None if coaching.accuracy is None else round(coaching.accuracy, 3),
        "swing": coaching.swing and _swing(coaching.swing),
    }


def reason_json(reason: Reason) -> shapes.Reason:
    return {"code": reason.code, "params": params_json(reason.params), "text": str(reason)}


def params_json(params: Mapping[str, object]) -> dict[str, int | str]:
    """Counts and booleans stay as they are. Cards, ranks and suits become their text."""
    return {
        name: value if type(value) is int or type(value) is bool else str(value)
        for name, value in params.items()
    }


def _value(value: Appraisal | Point) -> shapes.Value:
    score, chance, draw = (round(figure, 3) for figure in (value.score, value.chance, value.draw))
    return {"score": score, "chance": chance, "draw": draw, "exact": value.exact}


def _appraisal(appraisal: Appraisal) -> shapes.RatedMove:
    return {"move": str(appraisal.move), **_value(appraisal)}


def _point(point: Point) -> shapes.Point:
    return {
        "moves": point.moves,
        "move": point.move and str(point.move),
        **_value(point),
        "forced": point.forced,
        "played": point.played and _appraisal(point.played),
    }


def _mistake(mistake: Mistake, lesson: Lesson) -> shapes.Mistake:
    return {
        "moves": mistake.moves,
        "severity": mistake.severity,
        "loss": round(mistake.loss, 3),
        "exact": mistake.exact,
        "played": _appraisal(mistake.played),
        "better": _appraisal(mistake.better),
        "reason": reason_json(mistake.reason),
        "better_reason": reason_json(mistake.better_reason),
        "findings": list(map(reason_json, lesson.findings)),
        "line": list(map(str, lesson.line)),
        "good_moves": list(map(str, lesson.good_moves)),
    }


def _swing(swing: Swing) -> shapes.Swing:
    return {
        "start": round(swing.start, 3),
        "own": round(swing.own, 3),
        "others": round(swing.others, 3),
        "luck": round(swing.luck, 3),
        "effects": {
            cause: {"size": round(size, 3), "grade": grade(size)}
            for cause, size in swing.effects.items()
        },
        "unlucky": swing.unlucky,
        "turning_point": swing.turning_point and _change(swing.turning_point),
    }


def _change(change: Change) -> shapes.Change:
    return {
        "moves": change.moves,
        "cause": change.cause,
        "size": round(change.size, 3),
        "before": _value(change.before),
        "after": _value(change.after),
    }
