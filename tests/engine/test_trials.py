import random
import statistics

import pytest

from durak import Game
from durak.engine import native, seeding
from durak.engine.root import SearchRoot
from durak.engine.trials import Trials


@pytest.mark.parametrize("network", [False, True])
def test_the_sums_give_the_statistics_of_the_single_deals(network):
    game = Game(seed=1)
    whole, piecemeal = (SearchRoot(game.view(game.turn), random.Random(0), network) for _ in "ab")
    first, dropped, last = moves = whole.moves[:3]
    trials = Trials([*moves, first])
    whole.try_out(trials, 10)
    trials.drop(dropped)
    whole.try_out(trials, 30)

    deals = [Trials([first, last]) for _ in range(40)]
    for deal in deals:
        piecemeal.try_out(deal, 1)
    assert trials.moves == [first, last]
    for figure in (Trials.durak, Trials.draw, Trials.risk):
        assert figure(trials, last) == pytest.approx(
            statistics.mean(figure(deal, last) for deal in deals)
        )
    variance = statistics.pvariance([deal.risk(first) - deal.risk(last) for deal in deals])
    assert trials.variance(first, last) == trials.variance(last, first) == pytest.approx(variance)
    assert trials.variance(first, first) == 0 < variance


def test_a_seed_is_spread_the_same_without_numpy():
    for seed in (0, 1, 2**32, 2**64 - 1, 2**100 + 7, *map(random.Random(0).getrandbits, [64] * 50)):
        assert seeding.spread_seed(seed) == native.spread_seed(seed)
