"""Many games stepped at once, which deal again by themselves."""

import operator
import random
from copy import copy
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from durak.bots import Bot
from durak.rl.games import Games, create_games
from durak.rules import IllegalMove, Rules


class Batch(NamedTuple):
    """A row for each game. The arrays are new at every step, so they may be kept."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]
    seat: NDArray[np.int64]
    """The seat to move, whose observation and mask these are."""
    rewards: NDArray[np.float32]
    """For each seat of a game that has just ended; zeros elsewhere."""
    done: NDArray[np.bool_]
    """The last step ended the game, and the observation is already from the next one."""


class VectorEnv:
    """Games that deal again by themselves when they end. `vector` makes one."""

    def __init__(self, games: Games, seed: int | None) -> None:
        self.rules, self.count = games.rules, games.count
        self.observation_size, self.action_count = games.observation_size, games.action_count
        self._games = games
        self._seeds = random.Random(None if seed is None else operator.index(seed))

    def reset(self, seed: int | None = None) -> Batch:
        """Deal every game afresh. A seed fixes these deals and all later ones."""
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self._games.seed(self._seeds.getrandbits(64))
        self._games.deal(np.ones(self.count, np.bool_))
        return Batch(*self._games.observe(), *self._games.no_results())

    def step(self, actions: ArrayLike) -> Batch:
        """Make one move in each game. A masked action raises `IllegalMove` and changes nothing."""
        numbers, legal = self._games.check(actions)
        if not legal.all():
            index = int(legal.argmin())
            raise IllegalMove(
                f"action {numbers[index]} is masked in game {index}: "
                f"the legal ones are {np.flatnonzero(self._games.masks[index]).tolist()}"
            )
        games = copy(self._games)  # An opponent that raises leaves no game half played.
        rewards, done = games.play(numbers)
        games.deal(done)
        batch, self._games = Batch(*games.observe(), rewards, done), games
        return batch


def vector(
    rules: Rules | str = "duel",
    count: int = 1024,
    seed: int | None = None,
    opponent: Bot | str | None = None,
) -> VectorEnv:
    """So many games under these rules, or the preset of this name.

    Without an `opponent` you move for every seat. With one you are seat 0, and it plays all the
    others. It is a bot, or a built-in bot's name with the settings that `durak match` takes.
    """
    return VectorEnv(create_games(rules, count, opponent), seed)
