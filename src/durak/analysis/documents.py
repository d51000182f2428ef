"""Hints and reviews as JSON values, for the server and for `durak review --json`."""

from collections.abc import Mapping
from typing import Any

from durak.analysis.hints import Hint
from durak.analysis.ratings import Rating
from durak.analysis.reviews import Mistake, Point, Review
from durak.analysis.wording import Reason

Json = dict[str, Any]


def hint_json(hint: Hint) -> Json:
    ratings = list(map(_rating, hint.ratings))
    return ratings[0] | {"reason": reason_json(hint.reason), "ratings": ratings}


def review_json(review: Review) -> Json:
    return {
        "seat": review.seat,
        "decisions": review.decisions,
        "points": list(map(_point, review.points)),
        "mistakes": list(map(_mistake, review.mistakes)),
    }


def reason_json(reason: Reason) -> Json:
    return {"code": reason.code, "params": params_json(reason.params), "text": str(reason)}


def params_json(params: Mapping[str, object]) -> Json:
    """Counts stay numbers. Cards, ranks and suits become their text."""
    return {name: value if type(value) is int else str(value) for name, value in params.items()}


def _rating(rating: Rating | Point) -> Json:
    return {
        "move": rating.move and str(rating.move),
        "chance": round(rating.chance, 3),
        "draw": round(rating.draw, 3),
        "exact": rating.exact,
    }


def _point(point: Point) -> Json:
    return {"moves": point.moves} | _rating(point) | {"forced": point.forced}


def _mistake(mistake: Mistake) -> Json:
    return {
        "moves": mistake.moves,
        "severity": mistake.severity,
        "loss": round(mistake.loss, 3),
        "exact": mistake.exact,
        "played": _rating(mistake.played),
        "better": _rating(mistake.better),
        "reason": reason_json(mistake.reason),
        "better_reason": reason_json(mistake.better_reason),
    }
