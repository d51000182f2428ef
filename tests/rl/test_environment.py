import random

import numpy as np
import pytest
from hypothesis import given, settings

import durak.rl
from durak import IllegalMove, Rules
from durak.rl import action_mask, action_of, move_of, observation
from durak.rules import PRESETS
from tests.support.games import any_rules, play, position, random_game, seeds

pettingzoo = pytest.importorskip("pettingzoo.test")  # There is none for Python 3.15.


# PettingZoo warns of observations with masks in every environment but its own.
@pytest.mark.filterwarnings("ignore:Observation.* (is not a|probably should be):UserWarning")
@pytest.mark.parametrize("preset", PRESETS)
def test_pettingzoos_own_tests(preset):
    pettingzoo.api_test(durak.rl.env(rules=PRESETS[preset]), num_cycles=300)
    pettingzoo.seed_test(lambda: durak.rl.env(rules=preset), num_cycles=50)


@settings(max_examples=40)
@given(any_rules, seeds)
def test_the_mask_is_the_legal_moves_and_hidden_cards_change_nothing(rules, seed):
    game = random_game(rules, seed, seed % 60)
    view = game.view(game.turn or 0)
    assert {move_of(view, a) for a in np.flatnonzero(action_mask(view))} == set(view.legal_moves())
    twin = view.sample(random.Random(seed))
    assert np.array_equal(observation(twin.view(view.seat)), observation(view))


def test_the_documented_layout():
    view = play(position("6C 7S 8S", "6H AS", transfer="show"), "6C").view(1)
    numbers = {str(move): action_of(view, move) for move in view.legal_moves()}
    assert numbers == {"6C/6H": 36 + 2, "transfer:6H": 7 * 36 + 2, "show:6H": 288, "take": 289}
    planes = observation(view)[: 19 * 36].reshape(19, 36)
    assert np.flatnonzero(planes[0]).tolist() == [2, 35]
    assert np.flatnonzero(planes[5]).tolist() == [0]
    assert observation(view).shape == (19 * 36 + 2 * 7 + 6,)


@pytest.mark.parametrize("preset", PRESETS)
def test_rewards_name_the_durak_and_sum_to_nothing(preset):
    env, rng, final = durak.rl.env(preset), random.Random(1), {}
    env.reset(seed=1)
    for agent in env.agent_iter():
        seen, final[agent], over, _, _ = env.last()
        env.step(None if over else rng.choice(np.flatnonzero(seen["action_mask"])))
    losers = {f"player_{seat}" for seat in env.unwrapped.game.outcome.losers}
    assert losers and {agent for agent in final if final[agent] == -1} == losers
    assert sum(final.values()) == pytest.approx(0)


def test_the_free_pace_is_played_in_order():
    env = durak.rl.env(Rules(3, pace="free"))
    env.reset(seed=1)
    leader = env.agent_selection
    env.step(env.observe(leader)["action_mask"].argmax())
    assert env.unwrapped.view(leader).legal_moves()
    masks = {agent: env.observe(agent)["action_mask"] for agent in env.agents}
    assert [agent for agent in masks if masks[agent].any()] == [env.agent_selection] != [leader]
    assert env.observation_space(leader).contains(env.observe(leader))


def test_a_masked_action_is_refused_and_changes_nothing():
    env = durak.rl.env()
    env.reset(seed=1)
    with pytest.raises(IllegalMove, match="action 290 is masked"):
        env.step(290)
    assert env.unwrapped.game.ply == 0


def test_it_goes_on_from_a_copy_of_a_position():
    game, env = play(position("7S KC", "9S 6D"), "7S"), durak.rl.env()
    env.reset(options={"position": game})
    assert env.agent_selection == "player_1"
    env.step(action_of(game.view(1), game.legal_moves()[0]))
    assert (game.ply, env.unwrapped.game.ply) == (1, 2)
    for wrong, why in [
        (position("7S", "9S", "6D"), "under Rules.players=3"),
        (play(position("7S", "6D"), "7S take"), "is over"),
        (game.view(0), "a Game or its text"),
    ]:
        with pytest.raises((TypeError, ValueError), match=why):
            env.reset(options={"position": wrong})
    assert env.unwrapped.game.ply == 2


def test_the_state_has_the_hidden_cards():
    env = durak.rl.env()
    env.reset(seed=1)
    game, state = env.unwrapped.game, env.state()
    assert env.state_space.contains(state)
    assert np.array_equal(state[:704], env.observe("player_0")["observation"])
    _, hand, stock = state[704:].reshape(3, 36)
    assert tuple(game.rules.cards[i] for i in np.flatnonzero(hand)) == game.hand(1)
    assert tuple(game.rules.cards[i] for i in stock.argsort()[12:]) == game.stock


def test_a_seed_fixes_the_cards_that_a_line_hides():
    env, line, hands = durak.rl.env(), durak.Game(seed=1).view(0).to_text(), []
    for seed in (1, 1, 2):
        env.reset(seed=seed, options={"position": line})
        hands.append(env.unwrapped.game.hand(1))
    assert hands[0] == hands[1] != hands[2]
