import random
import re

import gymnasium
import numpy as np
import pytest

import durak.bots
import durak.rl
from durak import Rules
from durak.engine import weights
from durak.engine.root import SearchRoot
from durak.engine.shipped import networks_for
from durak.engine.trained import TrainedNetworks
from durak.rl.games import create_games
from durak.rl.kernel import SOLVER_NODES
from durak.rules.sampling import is_solvable

NETWORK = "master,iterations=0"


def opponents_choices(rules, opponent, seed):
    """Each view in which an opponent had a choice, and its move, in a game against `random`."""
    env, bot = (
        gymnasium.make("Durak-v0", rules=rules, opponent=opponent),
        durak.bots.create("random", seed),
    )
    env.reset(seed=seed)
    while (game := env.game).outcome is None:
        env.step(durak.rl.action_of(game.view(0), bot.choose(game.view(0))))
    replayed = game.rewound(0)
    for step in game.history:
        if step.seat and len(replayed.legal_moves()) > 1:
            yield replayed.view(step.seat), step.move
        replayed.play(step.move)


def assert_plays_by_the_network(rules, opponent, nets=None):
    choices = [pair for pair in opponents_choices(rules, opponent, 1) if not is_solvable(pair[0])]
    assert choices
    for view, move in choices:
        priors = SearchRoot(view, random.Random(0), network=True, nets=nets).priors
        assert priors[move] == pytest.approx(max(priors.values()), abs=1e-4)


@pytest.mark.parametrize(
    "rules", ["duel", "transfer", "table", Rules(4, teams=True), Rules(3, pace="free", deck=24)]
)
def test_the_kernels_master_plays_what_the_network_likes_from_the_view_alone(rules):
    assert_plays_by_the_network(rules, NETWORK)


def test_the_last_two_of_a_table_play_by_the_duels_network():
    settled = 0
    for seed in range(40):
        for view, move in opponents_choices("table", NETWORK, seed):
            root = SearchRoot(view, random.Random(0), network=True) if is_solvable(view) else None
            results = root.solve_each(root.moves, SOLVER_NODES // 10) if root else {}
            if results and len(results) == len(root.moves):
                best = [one for one in results if results[one] == max(results.values())]
                assert root.priors[move] == pytest.approx(max(map(root.priors.get, best)), abs=1e-4)
                settled += 1
    assert settled > 20


@pytest.fixture
def noise(tmp_path):
    """The path of weights that play badly, and their networks."""
    path, shape = tmp_path / "noise.npz", networks_for(Rules()).shape
    weights.write(path, np.random.default_rng(0).integers(-300, 300, shape, np.int16))
    return path, TrainedNetworks(path).for_rules(Rules())


def test_a_win_that_is_quickly_proved_overrules_the_network(noise):
    (path, nets), overruled = noise, 0
    for seed in range(20):
        for view, move in opponents_choices("duel", f"{NETWORK},weights={path}", seed):
            if is_solvable(view):
                root = SearchRoot(view, random.Random(0), network=True, nets=nets)
                if 1 in root.solve_each(root.moves, SOLVER_NODES // 10).values():
                    assert root.solve(move, 100 * SOLVER_NODES) == 1
                    overruled += move != max(root.moves, key=root.priors.get)
    assert overruled


def test_it_plays_by_the_weights_that_it_is_given(noise):
    path, nets = noise
    assert_plays_by_the_network("duel", f"{NETWORK},weights={path}", nets)
    for opponent in (f"{NETWORK},weights={path}", f"master,weights={path}"):
        with pytest.raises(ValueError, match="can't play a game of 4"):
            durak.rl.vector("table", 1, opponent=opponent)


@pytest.mark.parametrize(
    ("rules", "opponent", "compiled"),
    [
        ("duel", "Normal, think_ms=5", True),
        ("duel", NETWORK, True),
        ("duel", "master,think_ms=0", True),
        ("duel", "master", False),
        ("duel", "master,think_ms=1", False),
        ("duel", "expert,iterations=0", False),
        (Rules(deck=52), NETWORK, False),
    ],
)
def test_who_plays_in_the_kernel(rules, opponent, compiled):
    assert (type(create_games(rules, 1, opponent)).__name__ == "_CompiledGames") == compiled


@pytest.mark.parametrize(
    ("opponent", "why"),
    [
        ("master,deals=3", "'deals=3' is not a setting"),
        ("master,iterations=-1", "iterations must be zero or more"),
        ("easy,weights=a.npz", "only master takes weights"),
        ("master,weights=missing.npz", "can't read the weights 'missing.npz'"),
        ("my_bot.py:MyBot", "pass your own as an object"),
    ],
)
def test_a_wrong_opponent_is_refused_at_once(opponent, why):
    with pytest.raises(ValueError, match=re.escape(why)):
        durak.rl.vector(opponent=opponent)
