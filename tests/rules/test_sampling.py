import pickle
import random

import numpy as np
import pytest

from durak import Game, Rules
from durak.rules.sampling import sample_deal
from tests.support.games import MANY_RULES, long_game, random_game, random_step


def all_of(game):
    return game.stock, [game.view(seat) for seat in range(game.rules.players)]


def test_a_sample_is_the_game_that_replaying_the_guessed_deal_gives():
    for seed, rules in enumerate(MANY_RULES[:200]):
        game, rng = random_game(rules, seed, seed % 70), random.Random(seed)
        if game.outcome is None:
            view = game.view([None, *range(rules.players)][seed % (rules.players + 1)])
            sampled = view.sample(random.Random(seed))
            replayed = Game._starting_from(rules, sample_deal(view, random.Random(seed)))
            for step in view.history:
                replayed.play(step.move, step.seat)
            assert all_of(sampled) == all_of(replayed)
            while sampled.outcome is None and sampled.ply < game.ply + 15:
                step = random_step(sampled, rng)
                sampled.play(*step), replayed.play(*step)
            assert (sampled.deal, all_of(sampled)) == (replayed.deal, all_of(replayed))


@pytest.mark.parametrize("ply", [0, 100, 200, 256, 270])
def test_a_sample_rewinds_to_before_and_after_the_view(ply):
    game = long_game(270)
    sampled = pickle.loads(pickle.dumps(game.rewound(200).view(None).sample(random.Random(1))))
    while sampled.ply < 270:
        sampled.play(sampled.legal_moves()[0])
    replayed = Game._starting_from(game.rules, sampled.deal)
    for step in sampled.history[:ply]:
        replayed.play(step.move)
    assert all_of(sampled.rewound(ply)) == all_of(replayed)


@pytest.mark.parametrize("seeded", [np.random.default_rng, np.random.RandomState])
def test_a_numpy_generator_decides_the_sample(seeded):
    view, rng = random_game(Rules(), 1, 20).view(0), seeded(5)
    games = [view.sample(rng) for _ in range(10)]
    assert all(game.view(0) == view for game in games)
    assert len({game.stock for game in games}) == 10
    assert view.sample(seeded(5)).deal == games[0].deal


def test_a_seed_is_not_a_generator():
    with pytest.raises(TypeError, match="or a NumPy generator, not 5"):
        Game(seed=1).view(0).sample(5)
