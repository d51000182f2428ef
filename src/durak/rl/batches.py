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
    """The state of many games, as arrays with a row for each game.

    The arrays are new at every step, so you may keep them.
    """

    observation: NDArray[np.float32]
    """What the seat to move sees, as `observation` lays it out."""
    action_mask: NDArray[np.int8]
    """A 1 for each action that the seat to move may take, and a 0 for the others."""
    seat: NDArray[np.int64]
    """The seat to move."""
    rewards: NDArray[np.float32]
    """A column for each seat. A game's row holds zeros unless the game is `done`."""
    done: NDArray[np.bool_]
    """Whether the last step ended a game.

    The next game has then been dealt, and `observation`, `action_mask` and `seat` are from that
    one.
    """


class VectorEnv:
    """Many games that are stepped together, and dealt again when they end. `vector` makes one."""

    count: int
    """The number of games."""
    observation_size: int
    """The length of one game's observation."""
    action_count: int
    """The number of actions, which is the length of one game's mask."""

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
    """Make a batch of `count` games. This environment needs no extra.

    Without an `opponent`, you move for every seat.
    """
    return VectorEnv(create_games(rules, count, opponent), seed)
