import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env, data_equivalence
from gymnasium.vector import AutoresetMode
from gymnasium.wrappers.vector import NormalizeObservation, RecordEpisodeStatistics

import durak.bots
from durak.rl import action_mask, kernel, observation
from durak.rl.encoding import rewards
from tests.support.games import MANY_RULES

pytestmark = pytest.mark.filterwarnings("error")

NAME, DONE = "durak.rl:Durak-v0", 290
SHOW = 288  # It is never legal in a duel.
OPPONENTS = pytest.mark.parametrize(
    "opponent",
    ["random", "master,iterations=0", durak.bots.create("easy")],
    ids=["level", "network", "object"],
)


@OPPONENTS
@pytest.mark.parametrize("rules", ["duel", "table"])
def test_gymnasiums_own_checker_has_nothing_to_say(rules, opponent, capsys):
    check_env(gymnasium.make(NAME, rules=rules, opponent=opponent))
    assert "Trump" in capsys.readouterr().out  # It has tried the mode `human`.


def test_the_last_observation_and_the_reward_are_the_finished_games():
    for seed, rules in enumerate(MANY_RULES[:120]):
        env = gymnasium.make(NAME, rules=rules, opponent="random")
        env.action_space.seed(seed)
        (seen, info), over = env.reset(seed=seed), False
        assert np.array_equal(env.action_masks(), action_mask(env.game.view(0)))
        while not over:
            seen, reward, over, _, info = env.step(env.action_space.sample(info["action_mask"]))
        game = env.game
        assert game.outcome and not info["forfeited"]
        assert np.array_equal(seen, observation(game.view(0)))
        assert reward == pytest.approx(rewards(game)[0])


@OPPONENTS
def test_a_masked_action_forfeits_the_game(opponent):
    env = gymnasium.make(NAME, opponent=opponent)
    before, _ = env.reset(seed=1)
    after, reward, terminated, truncated, info = env.step(SHOW)
    assert (reward, terminated, truncated, info["forfeited"]) == (-1, True, False, True)
    assert np.array_equal(before, after)
    assert env.game.outcome.losers == (0,)
    assert np.flatnonzero(env.action_masks()).tolist() == [DONE]
    with pytest.raises(ResetNeeded, match="is over"):
        env.step(DONE)


def test_bad_input_is_refused_and_changes_nothing():
    env = gymnasium.make(NAME)
    for too_early in (lambda: env.step(0), env.action_masks, lambda: env.game):
        with pytest.raises(ResetNeeded, match="call reset"):
            too_early()
    env.reset(seed=1)
    before = env.game.to_text()
    for action, why in [(-1, "0 to 290"), (291, "0 to 290"), (1.0, "whole"), ([1], "one whole")]:
        with pytest.raises(ValueError, match=why):
            env.step(action)
    with pytest.raises(ValueError, match="no option 'position'"):
        env.reset(options={"position": before})
    assert env.game.to_text() == before
    with pytest.raises(ValueError, match="needs an opponent"):
        gymnasium.make(NAME, opponent=None)
    with pytest.raises(TypeError, match="render_mode must be"):
        gymnasium.make(NAME, render_mode="rgb_array")


def test_it_renders_only_what_the_seat_sees_and_plays_the_same_games():
    plain, drawn = gymnasium.make(NAME), gymnasium.make(NAME, render_mode="ansi")
    assert data_equivalence(plain.reset(seed=1), drawn.reset(seed=1))
    assert plain.render() is None
    assert drawn.render() == str(drawn.game.view(0)) != str(drawn.game)


def test_a_game_too_long_to_keep_says_so(monkeypatch):
    env = gymnasium.make(NAME)
    env.reset(seed=1)
    env.step(env.action_masks().argmax())
    monkeypatch.setattr(kernel, "LONGEST_HISTORY", 0)
    with pytest.raises(RuntimeError, match="more than 0 moves"):
        _ = env.game


@OPPONENTS
@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_goes_on_as_the_original_does(opponent, clone):
    def rest(env):
        steps = [env.step(env.action_masks().argmax())]
        while not steps[-1][2]:
            steps.append(env.step(env.action_masks().argmax()))
        return [*steps, env.reset()]

    env = gymnasium.make(NAME, opponent=opponent)
    env.reset(seed=1)
    twin = clone(env)
    assert data_equivalence(rest(env), rest(twin), exact=True)


def layout(value):
    if isinstance(value, dict):
        return {key: layout(part) for key, part in value.items()}
    return (value.dtype, value.shape)


@OPPONENTS
@pytest.mark.parametrize("mode", list(AutoresetMode))
def test_the_batch_ends_games_as_gymnasiums_own_does(mode, opponent):
    def forfeit_one(envs):
        _, info = envs.reset(seed=1)
        results = [envs.step([SHOW, info["action_mask"][1].argmax()])]
        if mode is AutoresetMode.DISABLED:
            results.append(envs.reset(options={"reset_mask": results[0][2]}))
        masks = envs.action_masks() if envs is ours else envs.call("action_masks")
        return [*results, envs.step(np.argmax(masks, 1))]

    ours = gymnasium.make_vec(NAME, 2, opponent=opponent, autoreset_mode=mode)
    theirs = gymnasium.make_vec(NAME, 2, "sync", {"autoreset_mode": mode}, opponent=opponent)
    assert ours.metadata == theirs.metadata
    assert ours.observation_space == theirs.observation_space
    assert ours.action_space == theirs.action_space
    for mine, model in zip(forfeit_one(ours), forfeit_one(theirs), strict=True):
        assert list(map(layout, mine)) == list(map(layout, model))
        assert data_equivalence(mine[1:-1], model[1:-1])
        assert np.array_equal(mine[-1]["forfeited"], model[-1]["forfeited"])


def play_one_batched_game(envs):
    _, info = envs.reset(seed=1)
    while True:
        seen, reward, terminated, _, info = envs.step(info["action_mask"].argmax(1))
        if terminated.any():
            return seen, reward, terminated, info


@OPPONENTS
def test_every_mode_gives_the_last_observation(opponent):
    late, same, never = (
        gymnasium.make_vec(NAME, 3, opponent=opponent, autoreset_mode=mode)
        for mode in ("NextStep", "SameStep", "Disabled")
    )
    seen, _, ended, _ = play_one_batched_game(late)
    index = ended.argmax()
    assert late.game(index).outcome
    last = observation(late.game(index).view(0))
    assert np.array_equal(seen[index], last)
    _, reward, terminated, _, info = late.step(np.where(ended, SHOW, late.action_masks().argmax(1)))
    assert not (reward[index] or terminated[index] or info["forfeited"].any())
    assert late.game(index).outcome is None

    seen, _, _, info = play_one_batched_game(same)
    assert np.array_equal(info["final_obs"][index], last)
    assert [one is not None for one in info["final_obs"]] == ended.tolist()
    assert np.array_equal(seen[index], observation(same.game(index).view(0)))
    assert same.game(index).outcome is None

    seen, _, _, _ = play_one_batched_game(never)
    assert np.array_equal(seen[index], last)
    with pytest.raises(ResetNeeded, match=f"game {index} is over"):
        never.step([0, 0, 0])
    with pytest.raises(ValueError, match="reset_mask must be 3 booleans"):
        never.reset(options={"reset_mask": [index]})
    again, _ = never.reset(options={"reset_mask": ended})
    assert (again != seen).any(1).tolist() == ended.tolist()


def test_gymnasiums_wrappers_take_the_batch():
    envs = RecordEpisodeStatistics(NormalizeObservation(gymnasium.make_vec(NAME, 3)))
    _, reward, ended, info = play_one_batched_game(envs)
    game = envs.unwrapped.game(index := ended.argmax())
    assert info["episode"]["r"][index] == reward[index] == rewards(game)[0]
    assert info["episode"]["l"][index] == sum(step.seat == 0 for step in game.history)
