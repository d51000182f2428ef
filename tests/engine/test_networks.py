import random
from pathlib import Path

import pytest

from durak import Game, Rules, load
from durak.engine import weights
from durak.engine.kernel import layout
from durak.engine.kernel.network import FIRST_LAYER
from durak.engine.root import SearchRoot
from durak.engine.shipped import networks_for
from durak.engine.trials import Trials
from tests.support.games import position, random_game


@pytest.mark.parametrize(
    ("rules", "ply", "priors", "durak"),
    [
        (Rules(transfer="show", pace="several"), 25, [0.124, 0.087, 0.538, 0.251], 0.227),
        (
            Rules(6, teams=True, transfer="play", throwers="neighbours"),
            28,
            [0.018, 0.005, 0, 0.55],
            0.568,
        ),
        (Rules.preset("table"), 31, [0.001, 0.039, 0.516, 0], 0.298),
    ],
)
def test_the_networks_get_their_inputs_where_they_were_trained_to(rules, ply, priors, durak):
    """Only new weights may change the figures."""
    game = random_game(rules, 4, ply)
    root = SearchRoot(game.view(game.turn), random.Random(0), network=True)
    assert list(root.priors.values())[:4] == pytest.approx(priors, abs=0.002)
    trials = Trials(root.moves[:1])
    root.try_out(trials, 200)
    assert trials.durak(root.moves[0]) == pytest.approx(durak, abs=0.01)


def risks(game, **options):
    root = SearchRoot(game.view(game.turn), random.Random(0), network=True, **options)
    trials = Trials(root.moves)
    root.try_out(trials, 40)
    return [trials.risk(move) for move in root.moves]


def test_the_last_two_of_a_table_are_judged_as_a_duel():
    game = load(Path(__file__).parents[1] / "analysis" / "figures-disagree.durak").rewound(110)
    assert len(game.view(0).playing) == 2
    by_duel, by_group = (risks(game, nets=networks_for(Rules(players))) for players in (2, 4))
    assert risks(game) == by_duel
    assert min(by_duel) < 0.03 < min(by_group)


def test_a_trial_changes_networks_when_the_third_player_gets_out():
    hands = "6S", "7S 9S JS 8D 10D QD 7C 9C KC 6H 10H", "8S 10S QS 7D 9D KD 8C JC AC 7H JH"
    game = position(*hands)
    game.play("6S")
    group, start = networks_for(game.rules), Game(game.rules, seed=0)
    assert risks(game) != pytest.approx(risks(game, nets=group), abs=0.01)
    assert risks(start) == risks(start, nets=group)


def test_the_layout_is_that_of_the_shipped_weights():
    for players, inputs in ((2, layout.DUEL_INPUTS), (3, layout.INPUTS)):
        assert networks_for(Rules(players)).shape == (2, FIRST_LAYER + inputs, layout.WIDTH)


@pytest.mark.parametrize(
    ("rules", "used"),
    [
        (Rules(2, throwers="none"), True),
        (Rules(3, throwers="none"), False),
        (Rules(3, pace="free"), True),
        (Rules(2, deck=52), False),
    ],
)
def test_a_network_plays_only_where_it_beats_expert(rules, used):
    assert (networks_for(rules) is not None) == used


def test_the_weights_fit_in_four_megabytes():
    assert 0 < sum(file.stat().st_size for file in weights.FOLDER.iterdir()) <= 4_000_000
