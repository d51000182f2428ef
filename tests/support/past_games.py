"""Whole games with a known result, to give a player a history."""

import itertools

from durak import Rules, records
from tests.support.games import random_game


def lost_by(*losers, first_seed=0, **options):
    """Games that were played out, and that just these seats have lost."""
    games = (random_game(Rules(**options), seed) for seed in itertools.count(first_seed))
    return (game for game in games if game.outcome.losers == losers)


def clean_win(winner=0):
    """A duel in which he never picks up, and at last leads his only card, which is taken."""

    def is_clean(game):
        takers = {step.seat for step in game.history if step.move.kind == "take"}
        is_taken = game.history[-1].move.kind == "take"
        return winner not in takers and is_taken and game.history[-3].end

    return next(filter(is_clean, lost_by(1 - winner)))


def past_game(game, *others, minute=0, **fields):
    """As it is exported. The player is seat 0, and a name with a capital, or none, is a person."""
    kinds = [other if other.islower() else "human" for other in others]
    return {
        "record": records.dumps(game),
        "seat": 0,
        "time": f"2026-01-01T{minute // 60:02}:{minute % 60:02}:00Z",
        "names": ["Ann", *others],
        "kinds": ["human", *kinds],
    } | fields


class Past:
    """Adds games to a player's history, each a minute after the last."""

    def __init__(self, server, key):
        self._server, self._headers, self._minute = server, {"Durak-Player": key}, 0

    def add(self, game, *others, **fields):
        """The game's id."""
        self._minute += 1
        body = past_game(game, *others, minute=self._minute, **fields)
        answer = self._server.post("/api/history/restore", body, headers=self._headers)
        assert answer["added"]
        return answer["game_id"]

    def play(self, losers, *others, rules=None, **fields):
        """Add a game that these seats have lost."""
        options = {"players": len(others) + 1} | (rules or {})
        game = next(lost_by(*losers, first_seed=1000 * self._minute, **options))
        return self.add(game, *others, **fields)
