"""Ratings by Glickman's Glicko system: one against the levels, and one against people."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import takewhile
from typing import NamedTuple

from durak.bots import plays_as
from durak.service.protocol import answers
from durak.service.store import PlayedGame, Store, StoredRating

# Fitted to matches between the levels. A change would alter every rating that has been earned.
DUEL_LADDER = {"easy": 800, "normal": 1030, "hard": 1240, "expert": 1370, "master": 1570}
GROUP_LADDER = {"easy": 600, "normal": 1000, "hard": 1280, "expert": 1390, "master": 1540}

START, START_DEVIATION = 1000, 250
DRIFT = 8
"""How far a player's strength may move from one game to the next."""
SETTLED_DEVIATION = 110
GAMES_CHARTED = 200
GAMES_AT_A_LEVEL = 5
"""The fewest against a level, since the last against a stronger one, before the next is offered."""

_Q = math.log(10) / 400


class Rating(NamedTuple):
    value: float = START
    deviation: float = START_DEVIATION

    def after(self, score: float, opponent: float, his_deviation: float = 0) -> "Rating":
        """After one game."""
        weight = _Q / math.sqrt(1 + 3 * (_Q * his_deviation / math.pi) ** 2)
        expected = 1 / (1 + math.exp(weight * (opponent - self.value)))
        variance = 1 / (1 / (self.deviation**2 + DRIFT**2) + weight**2 * expected * (1 - expected))
        return Rating(self.value + weight * variance * (score - expected), math.sqrt(variance))


async def people_rating(store: Store, linked: Sequence[str]) -> StoredRating:
    """Today's rating against people, or the one that a newcomer starts with."""
    return await store.rating(linked) or StoredRating(linked[0], START, START_DEVIATION, 0)


def people_rating_json(stored: StoredRating | None) -> answers.PeopleRating | None:
    return stored and {
        "rating": stored.rating,
        "deviation": round(stored.deviation),
        "provisional": stored.deviation > SETTLED_DEVIATION,
        "count": stored.games,
    }


def why_unrated(teams: bool, opponents: Collection[str]) -> answers.Unrated | None:
    if teams:
        return "teams"
    return None if opponents and DUEL_LADDER.keys() >= {*opponents} else "opponents"


def rating_json(games: Iterable[PlayedGame]) -> answers.Rating | None:
    """From a player's games without help, the oldest first. `None` if none of them is rated."""
    rating, rated, faced = Rating(), list[answers.RatedGame](), list[tuple[PlayedGame, str]]()
    for game in games:
        if why_unrated(game.rules.teams, game.opponents):
            continue
        ladder = _ladder(game)
        kinds = [plays_as(level, game.rules) for level in game.opponents]
        score = {"win": 1, "draw": 1 - 1 / (len(kinds) + 1)}.get(game.result, 0)
        rating = rating.after(score, _together([ladder[kind] for kind in kinds]))
        level = max(kinds, key=ladder.__getitem__)
        faced.append((game, level))
        after = round(rating.value)
        rated.append(
            {"game_id": game.game_id, "level": level, "result": game.result, "rating": after}
        )
    if not rated:
        return None
    return {
        "rating": round(rating.value),
        "deviation": round(rating.deviation),
        "provisional": rating.deviation > SETTLED_DEVIATION,
        "count": len(rated),
        "games": rated[-GAMES_CHARTED:],
        "levels": _ladder(faced[-1][0]),
        "ready_for": _next_level(rating, faced),
    }


def _ladder(game: PlayedGame) -> dict[str, int]:
    return DUEL_LADDER if len(game.opponents) == 1 else GROUP_LADDER


def _next_level(rating: Rating, faced: Sequence[tuple[PlayedGame, str]]) -> str | None:
    """The one above the last game's level, if that is his usual level and he has outgrown it."""
    last, level = faced[-1]
    ladder = _ladder(last)
    stronger = [other for other in ladder if ladder[plays_as(other, last.rules)] > ladder[level]]
    since_stronger = takewhile(lambda one: one[1] not in stronger, reversed(faced))
    recent = sum(other == level and _ladder(game) is ladder for game, other in since_stronger)
    levels = [other for _, other in faced]
    is_usual = recent >= GAMES_AT_A_LEVEL and levels.count(level) > sum(map(levels.count, stronger))
    is_outgrown = rating.value - rating.deviation >= ladder[level]
    return stronger[0] if stronger and is_usual and is_outgrown else None


def _together(ratings: Sequence[float]) -> float:
    """The rating at which one opponent is the durak as often as any of these is."""
    return -math.log(sum(math.exp(-_Q * rating) for rating in ratings)) / _Q
