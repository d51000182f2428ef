import random
from itertools import product
from statistics import fmean

import pytest

from durak import Rules, records
from durak.engine.shipped import networks_for
from durak.service.players.ratings import DUEL_LADDER, GROUP_LADDER, START, Rating, rating_json
from durak.service.store import PlayedGame
from tests.support.games import random_game
from tests.support.players import bring, history, resign, sit_down

pytestmark = pytest.mark.both_stores

KEY = "cd" * 16


def played(result, *opponents, **options):
    return PlayedGame("id", result, opponents, Rules(players=len(opponents) + 1, **options))


def games_at(strength, level, count, rng, opponents=1):
    """By the ladder's model, in which each player's odds of being the durak go by his rating."""
    ladder = DUEL_LADDER if opponents == 1 else GROUP_LADDER
    odds = opponents * 10 ** ((strength - ladder[level]) / 400)
    results = rng.choices(["win", "loss"], [odds, 1], k=count)
    return [played(result, *[level] * opponents) for result in results]


def test_one_step_is_glickos():
    # By hand: the variance is 1 / (1 / (200² + 8²) + q² / 4), and the gain q / 2 times that.
    assert Rating(1500, 200).after(1, 1500) == pytest.approx((1586.6, 173.4), abs=0.1)


@pytest.mark.parametrize(("level", "opponents"), [("hard", 1), ("master", 1), ("hard", 3)])
def test_a_rating_does_not_fall_when_the_player_moves_up(level, opponents):
    rng, before, after = random.Random(1), [], []
    for _ in range(100):
        games = games_at(1200, "normal", 60, rng)
        before.append(rating_json(games)["rating"])
        after.append(rating_json(games + games_at(1200, level, 60, rng, opponents))["rating"])
    assert (fmean(before), fmean(after)) == pytest.approx((1200, 1200), abs=20)


def test_the_next_level_is_suggested_once_this_one_is_surely_outgrown():
    def ready(level, results):
        games = [played("win" if mark == "+" else "loss", level) for mark in results]
        return rating_json(games)["ready_for"]

    assert ready("normal", "+++-+++") == "hard"
    assert ready("normal", "++++") is None
    assert ready("normal", "+-" * 10) is None
    assert ready("master", "+" * 50) is None


def test_a_level_that_he_has_reached_is_not_suggested():
    easy, normal = [played("win", "easy")], [played("win", "normal"), played("loss", "normal")]
    at_four = [played("win", "easy", "easy", "easy")]
    for games in (
        easy * 5 + normal * 91 + at_four,
        easy * 5 + normal * 91 + at_four * 5,
        easy * 300 + normal * 91 + easy,
        easy * 20 + at_four,
        [played("win", "master", deck=52)] * 20,
    ):
        assert rating_json(games)["ready_for"] is None
    assert rating_json(normal * 3 + easy * 20)["ready_for"] == "normal"


def test_only_games_against_the_levels_alone_are_rated():
    others = [played("win", "human"), played("win", "easy", "mine.py:Bot"), played("win", "random")]
    assert rating_json([*others, played("win", "easy", "easy", "easy", teams=True)]) is None


@pytest.mark.parametrize(
    ("opponents", "rules", "level"),
    [
        (1, {"deck": 52}, "expert"),
        (2, {"throwers": "none"}, "expert"),
        (1, {"throwers": "none"}, "master"),
    ],
)
def test_master_without_its_network_counts_as_expert(opponents, rules, level):
    against_master = rating_json([played("win", *["master"] * opponents, **rules)])
    assert against_master == rating_json([played("win", *[level] * opponents)])


def test_the_rating_and_the_engine_agree_on_where_master_has_a_network():
    """Each has the condition, since the service may not import the engine."""
    for players, deck, throwers in product((2, 3, 4), (24, 36, 52), ("all", "neighbours", "none")):
        game = played("win", *["master"] * (players - 1), deck=deck, throwers=throwers)
        has_network = networks_for(Rules(players, deck=deck, throwers=throwers)) is not None
        assert (rating_json([game])["games"][0]["level"] == "master") == has_network


def test_a_history_has_the_rating_from_games_without_help(server):
    assert history(server, KEY)["rating"] is None
    helped = sit_down(server, KEY)
    helped.send("aid", on=True)
    resign(helped)
    bring(server, KEY, records.dumps(random_game(Rules(), seed=1)))
    assert history(server, KEY)["rating"] is None

    server.thinkers.state = "ready"
    resign(sit_down(server, KEY))
    resign(sit_down(server, KEY, "easy", "human", "hard", "normal", preset="table"))
    rating = history(server, KEY)["rating"]
    assert [game["level"] for game in rating["games"]] == ["normal", "hard"]
    assert START > rating["games"][0]["rating"] > rating["games"][1]["rating"] == rating["rating"]
    assert (rating["count"], rating["provisional"], rating["levels"]) == (2, True, GROUP_LADDER)


@pytest.mark.parametrize("engine", ["warming", "failed", "breaks"])
def test_a_level_without_its_engine_is_not_rated_here_or_after_a_restore(make_server, engine):
    async def dies(*_):
        raise OSError("it died")

    server, elsewhere, mine = make_server(), make_server(), {"Durak-Player": KEY}
    server.thinkers.state, server.thinkers.run = "ready" if engine == "breaks" else engine, dies
    ann = sit_down(server, KEY, "human", "master")
    ann.finish()
    (game,) = server.get("/api/history/export", headers=mine)["games"]
    elsewhere.post("/api/history/restore", game, headers=mine)
    for page in (history(server, KEY), history(elsewhere, KEY)):
        assert (page["rating"], page["games"][0]["without_engine"]) == (None, True)

    del server.thinkers.run
    server.thinkers.state = "ready"
    ann.send("rematch")
    ann.until(lambda view: view["game"] == 2)
    ann.my_turn()
    resign(ann)
    assert [game["level"] for game in history(server, KEY)["rating"]["games"]] == ["master"]


def test_a_game_is_rated_though_the_engine_was_late_twice(server):
    late = [TimeoutError()] * 2

    async def think(_, level, view, *__):
        if late:
            raise late.pop()
        return view.legal_moves()[0]

    server.thinkers.state, server.thinkers.run = "ready", think
    sit_down(server, KEY, "human", "master").finish()
    assert not late and history(server, KEY)["rating"]["count"] == 1
