"""Learn to beat `easy` from nothing, by policy gradient, with NumPy alone.

python examples/learn.py [SECONDS]            # writes learnt.npy in the current folder
durak match examples/learn.py:Learnt easy
durak serve --bot examples/learn.py:Learnt
"""

import itertools
import os
import sys
import time

# The matrices are small, so on a busy machine NumPy's threads would mostly wait for each other.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import numpy as np

import durak.rl

STEPS, RATE, FILE = 64, 0.01, "learnt.npy"


class Learnt:
    """Plays the move that the saved weights like best."""

    def __init__(self, weights=FILE):
        self.weights = np.load(weights)

    def choose(self, view):
        features, mask = durak.rl.observation(view), durak.rl.action_mask(view)
        if len(features) != len(self.weights):
            raise ValueError("it has learnt only games for two, with 36 cards")
        return durak.rl.move_of(view, np.where(mask, features @ self.weights, -np.inf).argmax())


def learn(seconds):
    games, rng = durak.rl.vector("duel", 256, seed=1, opponent="easy"), np.random.default_rng(1)
    weights = np.zeros((games.observation_size, games.action_count), np.float32)
    squares = np.zeros_like(weights)
    batch, rows = games.reset(), np.arange(games.count)
    deadline = time.monotonic() + seconds
    for update in itertools.count(1):
        played, results = [], []
        for _ in range(STEPS):
            logits = np.where(batch.action_mask, batch.observation @ weights, -np.inf)
            chances = np.exp(logits - logits.max(1, keepdims=True))
            chances /= chances.sum(1, keepdims=True)
            actions = (chances.cumsum(1) > 0.999 * rng.random((games.count, 1))).argmax(1)
            chances[rows, actions] -= 1
            seen, batch = batch.observation, games.step(actions)
            played.append((seen, -chances, batch.rewards[:, 0], batch.done))
            results.extend(batch.rewards[batch.done, 0])

        # Each move gets the credit for its game's result. Unfinished games count as average.
        gradient, credit = np.zeros_like(weights), np.zeros(games.count, np.float32)
        for seen, direction, rewards, done in reversed(played):
            credit = np.where(done, rewards - np.mean(results), credit)
            gradient += seen.T @ (direction * credit[:, None])
        squares += 0.05 * (gradient**2 - squares)
        weights += RATE * gradient / (np.sqrt(squares) + 0.1)
        if (last := time.monotonic() > deadline) or update % 20 == 1:
            print(f"score against easy: {(1 + np.mean(results)) / 2:.0%} in {len(results)} games")
        if last:
            break
    return weights


if __name__ == "__main__":
    np.save(FILE, learn(float(sys.argv[1] if sys.argv[1:] else 60)))
    print(f"Saved {FILE}. Try: durak match {sys.argv[0]}:Learnt easy")
