import math
import random
import subprocess
import sys

import numpy as np
import pytest

import durak.bots
import durak.rl
from durak import IllegalMove, Rules
from durak.rl import action_of
from tests.support.games import MANY_RULES


def any_actions(batch, rng):
    return (batch.action_mask * (1 + rng.random(batch.action_mask.shape))).argmax(1)


def follow(rules, seed, opponent=None):
    """Play a compiled game and the start of the next beside the single environment."""
    pytest.importorskip("pettingzoo")
    games, env = durak.rl.vector(rules, 2, seed, opponent), durak.rl.env(rules).unwrapped
    bot, rng = opponent and durak.bots.create(opponent), np.random.default_rng(seed)

    def let_opponents_move():
        while bot and env.game.turn not in (0, None):
            view = env.view(env.agent_selection)
            env.step(action_of(view, bot.choose(view)))

    batch, ended = games.reset(), 0
    while True:
        env.reset(options={"position": games._games.game(1).rewound(0)})
        let_opponents_move()
        while env.game.outcome is None:
            seen = env.observe(env.agent_selection)
            assert batch.seat[1] == env.game.turn
            assert np.array_equal(batch.observation[1], seen["observation"])
            assert np.array_equal(batch.action_mask[1], seen["action_mask"])
            if ended:
                return
            actions = any_actions(batch, rng)
            batch = games.step(actions)
            env.step(actions[1])
            let_opponents_move()
            assert batch.done[1] == (env.game.outcome is not None)
            assert batch.rewards[1].tolist() == pytest.approx(list(env.rewards.values()))
        ended += 1


def test_every_variant_is_the_single_environment():
    for seed, rules in enumerate(MANY_RULES[:60]):
        follow(rules, seed)


@pytest.mark.parametrize(("opponent", "games"), [("easy", 8), ("baseline", 8), ("normal", 200)])
def test_a_compiled_opponent_plays_as_its_namesake(opponent, games):
    for seed, rules in enumerate(MANY_RULES[:games]):
        follow(rules, seed, opponent)


def rewards_against(opponent, rules="duel", count=64, steps=200, seed=1):
    games, rng = durak.rl.vector(rules, count, seed, opponent), np.random.default_rng(0)
    batches = [games.reset()]
    for _ in range(steps):
        batches.append(games.step(any_actions(batches[-1], rng)))
    assert not any(batch.seat.any() or batch.rewards[~batch.done].any() for batch in batches)
    return np.concatenate([batch.rewards[batch.done] for batch in batches])


def test_random_play_is_even_with_random_and_loses_to_normal():
    assert abs(rewards_against("random", count=256)[:, 0].mean()) < 0.1
    assert rewards_against("normal")[:, 0].mean() < -0.8


@pytest.mark.parametrize("opponent", ["hard", durak.bots.create("normal")], ids=["name", "object"])
def test_any_other_bot_can_be_the_opponent(opponent):
    rewards = rewards_against(opponent, Rules(3, deck=24), count=2, steps=60)
    assert len(rewards) > 2 and rewards[:, 0].mean() < -0.5
    assert np.allclose(rewards.sum(1), 0)


@pytest.mark.parametrize("opponent", [None, "random", "hard", "master,iterations=0"])
def test_a_seed_repeats_the_games(opponent):
    def observations(games, **seed):
        rng, batch = np.random.default_rng(0), games.reset(**seed)
        for _ in range(10):
            batch = games.step(any_actions(batch, rng))
        return batch.observation.tolist()

    games = durak.rl.vector("duel", 2, seed=1, opponent=opponent)
    first = observations(games)
    assert first == observations(durak.rl.vector("duel", 2, np.int64(1), opponent))
    assert first != observations(games)
    assert first == observations(games, seed=1)


@pytest.mark.parametrize(
    "opponent", [None, durak.bots.create("easy")], ids=["compiled", "readable"]
)
def test_bad_actions_are_refused_and_change_nothing(opponent):
    games, twin = (durak.rl.vector("duel", 3, 1, opponent) for _ in range(2))
    with pytest.raises(RuntimeError, match="reset"):
        games.step([0, 0, 0])
    actions = games.reset().action_mask.argmax(1)
    twin.reset()
    for masked in (288, -1, 10**6):
        with pytest.raises(IllegalMove, match=f"action {masked} is masked in game 2: the legal"):
            games.step([*actions[:2], masked])
    for wrong in (actions[:2], actions / 1, actions[:, None], None):
        with pytest.raises(ValueError, match="actions must be 3 whole numbers"):
            games.step(wrong)
    assert np.array_equal(games.step(actions).observation, twin.step(actions).observation)


def test_what_cannot_be_made_says_why():
    with pytest.raises(ValueError, match="at least one game"):
        durak.rl.vector("duel", 0)
    with pytest.raises(ValueError, match="no bot called 'eazy'"):
        durak.rl.vector(opponent="eazy")
    with pytest.raises(TypeError, match="choose"):
        durak.rl.vector(opponent=random.Random())
    with pytest.raises(TypeError, match="a Rules or a preset's name, not 2"):
        durak.rl.vector(2)


def test_an_opponent_that_raises_leaves_the_games_as_they_were():
    class Interrupted:
        moves_left = math.inf

        def choose(self, view):
            if not self.moves_left:
                raise KeyboardInterrupt
            self.moves_left -= 1
            return view.legal_moves()[0]

    bot = Interrupted()
    games, twin = (durak.rl.vector("duel", 8, 1, one) for one in (bot, Interrupted()))
    actions, bot.moves_left = games.reset().action_mask.argmax(1), 2
    with pytest.raises(KeyboardInterrupt):
        games.step(actions)
    bot.moves_left = math.inf
    twin.reset()
    assert np.array_equal(games.step(actions).observation, twin.step(actions).observation)


def test_the_batches_need_no_extra():
    script = (
        "import sys; sys.modules['gymnasium'] = None; import durak.rl as rl; rl.vector(); rl.env"
    )
    error = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert "durak.rl.env needs the extra" in error.splitlines()[-1]
