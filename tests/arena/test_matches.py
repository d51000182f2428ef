import random
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from durak import Outcome, Rules
from durak.arena import Match, Results, dask_cluster, local_processes, play_match
from durak.arena.entrants import Entrant
from durak.arena.ladder import pairings, rate
from durak.arena.results import PlayedDeal, PlayedGame, estimate

SOUND = f"{Path(__file__).with_name('faulty_bots.py')}:Sound"


def figures(results):
    return results.summary() | {"timing": None}


@pytest.mark.parametrize(("preset", "seats"), [("duel", 2), ("table", 4), ("teams", 2)])
def test_each_deal_is_played_from_every_side(preset, seats):
    results = play_match(Match("baseline", "baseline", Rules.preset(preset), games=39, seed=1))
    assert len(results.games) == 40
    for deal in results.deals:
        assert [game.seat for game in deal.games] == list(range(seats))
        # The same cards and the same play: only A's seat differs.
        assert len({(game.outcome, game.moves) for game in deal.games}) == 1
        assert sum(game.lost for game in deal.games) == (not deal.games[0].drawn)


@pytest.fixture(scope="module")
def played_here():
    matches = [
        Match("expert", "random", games=8, seed=3, iterations=4),
        Match(SOUND, "random", games=8, seed=3),
    ]
    return {match: figures(play_match(match)) for match in matches}


@pytest.mark.parametrize(
    "executor", [local_processes, ThreadPoolExecutor, lambda n: dask_cluster("local", n)]
)
def test_a_seed_gives_the_same_results_on_any_executor(executor, played_here):
    with executor(2) as pool:
        assert {match: figures(play_match(match, pool, 2)) for match in played_here} == played_here


def test_another_seed_gives_other_games():
    one, other = (play_match(Match("easy", "easy", games=10, seed=seed)) for seed in (1, 2))
    assert [game.moves for game in one.games] != [game.moves for game in other.games]


def test_an_interrupted_match_keeps_its_finished_deals():
    def interrupt(deal):
        if deal.number == 2:
            raise KeyboardInterrupt

    results = play_match(Match("easy", "random"), on_deal=interrupt)
    assert results.interrupted and len(results.games) == 6


def test_a_bots_own_settings_beat_the_matchs():
    assert Entrant.parse("master,iterations=0", 50, 9).iterations == 0
    assert Entrant.parse("master", 50, 9).iterations == 9
    timed = Entrant.parse("master,think_ms=5", 50, 9)
    assert (timed.think_ms, timed.iterations) == (5, None)


def test_the_interval_holds_the_truth_about_95_times_in_100():
    rng = random.Random(1)

    def deal():  # The luck of the deal ties its two games together. The mean is 0.7.
        luck = rng.choice([0.4, 1])
        return sum(rng.random() < luck for _ in range(2)) / 2

    intervals = [estimate([deal() for _ in range(100)]) for _ in range(600)]
    assert 0.92 < sum(low <= 0.7 <= high for _, low, high in intervals) / 600 < 0.98


def test_a_clean_sweep_of_a_few_deals_is_not_called_certain():
    assert estimate([1.0] * 10) == pytest.approx((1, 0.722, 1), abs=0.001)


def invented(a, b, losers, players=2):
    games = [PlayedGame(0, Outcome((loser,)), 0, 0, None, None) for loser in losers]
    deals = [PlayedDeal(n, tuple(games[n : n + players])) for n in range(0, len(games), players)]
    return Results(a, b, Rules(players=players), 0, tuple(deals), 0, False)


def test_ten_to_one_is_four_hundred_points():
    odds = [1] * 1000 + [0] * 100
    ratings = rate([invented("good", "baseline", odds), invented("best", "good", odds)])
    assert list(ratings) == ["best", "good", "baseline"]
    assert [rating.value for rating in ratings.values()] == pytest.approx([1800, 1400, 1000], abs=3)
    assert 1330 < ratings["good"].low < 1390 and 1410 < ratings["good"].high < 1480


def test_a_fair_share_of_losses_at_a_table_is_an_equal_rating():
    ratings = rate([invented("twin", "baseline", [0, 1, 2, 3] * 10, players=4)])
    assert ratings["twin"].value == pytest.approx(1000)


def test_a_custom_bot_meets_everybody_on_the_ladder():
    assert len([pair for pair in pairings(["my.py:Bot"]) if "my.py:Bot" in pair]) == 7
    assert pairings(["easy", "hard"], only=True) == [("hard", "easy")]
