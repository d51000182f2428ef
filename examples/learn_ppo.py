"""Learn against `easy` with Stable-Baselines3's MaskablePPO. It needs: pip install sb3-contrib

python examples/learn_ppo.py [STEPS]            # writes learnt.zip in the current folder
durak match examples/learn_ppo.py:Learnt easy
"""

import sys
from functools import cache

from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.evaluation import evaluate_policy
from stable_baselines3.common.env_util import make_vec_env

import durak.rl

FILE, GAMES = "learnt.zip", 200
load = cache(MaskablePPO.load)  # A match makes its bot afresh for each game.


class Learnt:
    """Plays the move that the saved model likes best."""

    def __init__(self, model=FILE):
        self.model = load(model, device="cpu")

    def choose(self, view):
        features, mask = durak.rl.observation(view), durak.rl.action_mask(view)
        action, _ = self.model.predict(features, action_masks=mask, deterministic=True)
        return durak.rl.move_of(view, action)


def learn(steps):
    def report(when):
        reward, _ = evaluate_policy(model, envs, GAMES)
        print(f"score against easy {when}: {(1 + reward) / 2:.0%} in {GAMES} games")

    envs = make_vec_env("durak.rl:Durak-v0", 32, seed=1, env_kwargs={"opponent": "easy"})
    model = MaskablePPO(
        "MlpPolicy", envs, learning_rate=2e-3, n_steps=128, batch_size=512, n_epochs=3, seed=1
    )
    report("before")
    model.learn(steps)
    report("after")
    return model


if __name__ == "__main__":
    learn(int(sys.argv[1] if sys.argv[1:] else 400_000)).save(FILE)
    print(f"Saved {FILE}. Try: durak match {sys.argv[0]}:Learnt easy")
