"""Ratings from many matches, on the Elo scale."""

import itertools
import math
import random
from collections.abc import Iterable, Sequence

from durak.arena.results import Estimate, PlayedDeal, Results, sides

BUILT_IN = ("random", "easy", "baseline", "normal", "hard", "expert", "master")
"""From the weakest to the strongest."""
ANCHOR, ANCHOR_RATING = "baseline", 1000
RESAMPLES = 200

PairPoints = tuple[str, str, float, float]
"""Two bots, and the points of each."""


def pairings(extra: Sequence[str], only: bool = False) -> list[tuple[str, str]]:
    """Each built-in bot meets the two below it, and each extra one meets everybody."""
    built_in = () if only else BUILT_IN
    names = list(dict.fromkeys([*built_in, *extra]))
    return [
        (names[upper], names[lower])
        for lower, upper in itertools.combinations(range(len(names)), 2)
        if upper >= len(built_in) or upper - lower <= 2
    ]


def rate(matches: Sequence[Results]) -> dict[str, Estimate]:
    """Ratings, best first, that put the baseline (or else the first opponent) at 1000.

    They are the Bradley-Terry fit, with intervals from drawing each match's deals again.
    """
    played = [match for match in matches if match.deals]
    if not played:
        return {}
    points = [[_points(deal, sides(match.rules)) for deal in match.deals] for match in played]
    rng = random.Random(0)
    fitted = _fit(_pair_points(played, points))
    refits = [
        _fit(_pair_points(played, [rng.choices(deals, k=len(deals)) for deals in points]))
        for _ in range(RESAMPLES)
    ]
    ratings = {}
    for name in sorted(fitted, key=lambda name: -fitted[name]):
        spread, tail = sorted(fit[name] for fit in refits), RESAMPLES // 40
        ratings[name] = Estimate(fitted[name], spread[tail], spread[-1 - tail])
    return ratings


def _points(deal: PlayedDeal, sides: int) -> tuple[float, float]:
    # A's wins are divided by the number of opponents, so equal bots get equal points at any table.
    lost, drawn = sum(g.lost for g in deal.games), sum(g.drawn for g in deal.games)
    return (sides - lost - drawn) / (sides - 1) + drawn / sides, lost + drawn / sides


def _pair_points(
    matches: Sequence[Results], points: Iterable[list[tuple[float, float]]]
) -> list[PairPoints]:
    # One imagined draw keeps a clean sweep from being worth infinitely much.
    return [
        (match.a, match.b, 0.5 + sum(a for a, _ in deals), 0.5 + sum(b for _, b in deals))
        for match, deals in zip(matches, points, strict=True)
    ]


def _fit(pairs: Sequence[PairPoints]) -> dict[str, float]:
    """Newman's iteration for the Bradley-Terry model."""
    both_ways = [*pairs, *[(b, a, lost, won) for a, b, won, lost in pairs]]
    strength = {name: 1.0 for name, *_ in both_ways}
    met = {name: [pair[1:] for pair in both_ways if pair[0] == name] for name in strength}
    for _ in range(1000):
        change = 0.0
        for name, own in strength.items():
            up = sum(won * strength[other] / (own + strength[other]) for other, won, _ in met[name])
            down = sum(lost / (own + strength[other]) for other, _, lost in met[name])
            strength[name] = up / down
            change = max(change, abs(up / down / own - 1))
        if change < 1e-6:
            break
    anchor = strength.get(ANCHOR, strength[pairs[0][1]])
    return {name: ANCHOR_RATING + 400 * math.log10(s / anchor) for name, s in strength.items()}
