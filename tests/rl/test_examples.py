import runpy
import sys
from pathlib import Path

import gymnasium
import pytest

from durak import Game, Rules
from durak.arena import Match, play_match

EXAMPLES = Path(__file__).parents[2] / "examples"


def run(example, argument, folder, monkeypatch):
    """Run it as a script in this folder, and return its names."""
    monkeypatch.chdir(folder)
    monkeypatch.setattr(sys, "argv", [example, argument])
    return runpy.run_path(str(EXAMPLES / example), run_name="__main__")


def test_the_example_ends_with_a_bot_for_matches(tmp_path, monkeypatch, capsys):
    names = run("learn.py", "0", tmp_path, monkeypatch)
    assert capsys.readouterr().out.endswith("learn.py:Learnt easy\n")
    match = Match(f"{EXAMPLES / 'learn.py'}:Learnt", "easy", games=2, seed=1, move_limit_s=60)
    assert [bool(game.forfeited) for game in play_match(match).games] == [False, False]
    with pytest.raises(ValueError, match="only games for two"):
        names["Learnt"]().choose(Game(Rules(3), seed=1).view(0))


# A warning from either library would reach every learner.
@pytest.mark.filterwarnings("error::UserWarning")
def test_maskable_ppo_trains_with_no_glue(tmp_path, monkeypatch):
    pytest.importorskip("torch").set_num_threads(1)
    from stable_baselines3.common.env_checker import check_env

    check_env(gymnasium.make("durak.rl:Durak-v0"))
    bot = run("learn_ppo.py", "1", tmp_path, monkeypatch)["Learnt"]()
    assert bot.model.num_timesteps > 0
    game = Game(seed=1)
    assert bot.choose(game.view(game.turn)) in game.legal_moves()
