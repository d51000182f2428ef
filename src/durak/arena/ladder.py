"""Ratings from many matches, on the Elo scale."""

import itertools
import math
import random
from collections.abc import Iterable, Sequence

from durak.arena.results import Estimate, PlayedDeal, Results, sides

RUNGS = ("random", "easy", "baseline", "normal", "hard", "expert", "master")
ANCHOR, ANCHOR_RATING = "baseline", 1000
RESAMPLES = 200

Duel = tuple[str, str, float, float]
"""Two bots, and the points of each."""


def pairings(extra: Sequence[str], only: bool = False) -> list[tuple[str, str]]:
    """Each built-in bot meets the two below it, and each extra one meets everybody."""
    rungs = () if only else RUNGS
    names = list(dict.fromkeys([*rungs, *extra]))
    return [
        (names[upper], names[lower])
        for lower, upper in itertools.combinations(range(len(names)), 2)
        if upper >= len(rungs) or upper - lower <= 2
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
    fitted = _fit(_duels(played, points))
    again = [
        _fit(_duels(played, [rng.choices(deals, k=len(deals)) for deals in points]))
        for _ in range(RESAMPLES)
    ]
    ratings = {}
    for name in sorted(fitted, key=lambda name: -fitted[name]):
        spread, tail = sorted(fit[name] for fit in again), RESAMPLES // 40
        ratings[name] = Estimate(fitted[name], spread[tail], spread[-1 - tail])
    return ratings


def _points(deal: PlayedDeal, sides: int) -> tuple[float, float]:
    # A earns by one opponent's share of the losses, so equals are level at a table of any size.
    lost, drawn = sum(g.lost for g in deal.games), sum(g.drawn for g in deal.games)
    return (sides - lost - drawn) / (sides - 1) + drawn / sides, lost + drawn / sides


def _duels(matches: Sequence[Results], points: Iterable[list[tuple[float, float]]]) -> list[Duel]:
    # One imagined draw keeps a clean sweep from being worth infinitely much.
    return [
        (match.a, match.b, 0.5 + sum(a for a, _ in deals), 0.5 + sum(b for _, b in deals))
        for match, deals in zip(matches, points, strict=True)
    ]


def _fit(duels: Sequence[Duel]) -> dict[str, float]:
    """Newman's iteration for the Bradley-Terry model."""
    both_ways = [*duels, *[(b, a, lost, won) for a, b, won, lost in duels]]
    strength = {name: 1.0 for name, *_ in both_ways}
    met = {name: [duel[1:] for duel in both_ways if duel[0] == name] for name in strength}
    for _ in range(1000):
        change = 0.0
        for name, own in strength.items():
            up = sum(won * strength[other] / (own + strength[other]) for other, won, _ in met[name])
            down = sum(lost / (own + strength[other]) for other, _, lost in met[name])
            strength[name] = up / down
            change = max(change, abs(up / down / own - 1))
        if change < 1e-6:
            break
    anchor = strength.get(ANCHOR, strength[duels[0][1]])
    return {name: ANCHOR_RATING + 400 * math.log10(s / anchor) for name, s in strength.items()}
