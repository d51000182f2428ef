"""Many games stepped at once, with the single environment's observations, actions and rewards."""

import operator
import random
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from durak import bots
from durak.engine.compiling import records
from durak.engine.convert import empty_position
from durak.engine.kernel import levels
from durak.engine.kernel.bits import new_rng
from durak.rl import kernel
from durak.rl.encoding import action_count, action_mask, move_of, observation, rewards
from durak.rules import Game, IllegalMove, Rules
from durak.rules.errors import quoted

# What a level that searches tries for each move: quick, and repeatable from a seed.
_OPPONENTS_DEALS = 40
_COMPILED_OPPONENTS = {
    None: kernel.NO_OPPONENT,
    "random": levels.RANDOM,
    "baseline": levels.BASELINE,
    "easy": levels.EASY,
    "normal": levels.NORMAL,
}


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

    def __init__(self, rules: Rules, count: int, seed: int | None) -> None:
        if operator.index(count) < 1:
            raise ValueError(f"there must be at least one game, not {count}")
        self.rules, self.count = rules, count
        self.observation_size = len(observation(Game(rules).view(0)))
        self.action_count = action_count(rules)
        self._seeds = random.Random(None if seed is None else operator.index(seed))
        self._started = False

    def reset(self, seed: int | None = None) -> Batch:
        """Deal every game afresh. A seed fixes these deals and all later ones."""
        if seed is not None:
            self._seeds.seed(operator.index(seed))
        self._started = True
        return self._deal()

    def step(self, actions: ArrayLike) -> Batch:
        """Make one move in each game. A masked action raises `IllegalMove` and changes nothing."""
        if not self._started:
            raise RuntimeError("call reset() before step()")
        numbers = np.asarray(actions)
        if numbers.shape != (self.count,) or numbers.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {self.count} whole numbers, "
                f"not {numbers.dtype} of shape {numbers.shape}"
            )
        return self._play(numbers.astype(np.int64))

    def _deal(self) -> Batch:
        raise NotImplementedError

    def _play(self, actions: NDArray[np.int64]) -> Batch:
        raise NotImplementedError

    def _empty_batch(self) -> Batch:
        return Batch(
            observation=np.zeros((self.count, self.observation_size), np.float32),
            action_mask=np.zeros((self.count, self.action_count), np.int8),
            seat=np.zeros(self.count, np.int64),
            rewards=np.zeros((self.count, self.rules.players), np.float32),
            done=np.zeros(self.count, np.bool_),
        )


class _CompiledGames(VectorEnv):
    def __init__(self, rules: Rules, count: int, seed: int | None, opponent: int) -> None:
        super().__init__(rules, count, seed)
        self._positions = empty_position(rules).repeat(count)
        self._layouts = records(kernel.Layout, count)
        shared = self._shared = records(kernel.Shared)[0]
        shared["deck"], shared["first_transfer"] = rules.deck, rules.first_transfer
        shared["first_cap"], shared["opponent"] = 6 if rules.first_limit == "none" else 5, opponent

    def _deal(self) -> Batch:
        self._rng = new_rng(self._seeds.getrandbits(64))
        self._positions["over"] = 1
        return self._observe(self._empty_batch())

    def _play(self, actions: NDArray[np.int64]) -> Batch:
        batch, games = self._empty_batch(), (self._positions, self._layouts, self._shared)
        if (index := kernel.play_actions(*games, actions, batch.rewards, self._rng)) >= 0:
            raise _masked(index, actions[index], self._observe(batch).action_mask[index])
        batch.done[:] = self._positions["over"]
        return self._observe(batch)

    def _observe(self, batch: Batch) -> Batch:
        games = self._positions, self._layouts, self._shared
        kernel.deal_and_observe(*games, batch.observation, batch.action_mask, self._rng)
        batch.seat[:] = self._positions["turn"]
        return batch


class _ReadableGames(VectorEnv):
    """For an opponent that needs a `View`. Its thinking is what takes the time."""

    def __init__(
        self, rules: Rules, count: int, seed: int | None, opponent: Callable[[int], bots.Bot]
    ) -> None:
        super().__init__(rules, count, seed)
        self._opponent_from_seed = opponent

    def _deal(self) -> Batch:
        self._opponent = self._opponent_from_seed(self._seeds.getrandbits(64))
        self._games = [self._new_game() for _ in range(self.count)]
        return self._observe(self._empty_batch())

    def _play(self, actions: NDArray[np.int64]) -> Batch:
        for index, (action, mask) in enumerate(zip(actions, self._masks, strict=True)):
            if not (0 <= action < len(mask) and mask[action]):
                raise _masked(index, action, mask)
        # On copies, so that an opponent that raises, or Ctrl-C, leaves no game half played.
        batch, games = self._empty_batch(), [game.copy() for game in self._games]
        for index, game in enumerate(games):
            game.play(move_of(game.view(0), actions[index]))
            self._let_opponents_move(game)
            if game.outcome is not None:
                batch.rewards[index], batch.done[index] = rewards(game), True
                games[index] = self._new_game()
        self._games = games
        return self._observe(batch)

    def _new_game(self) -> Game:
        game = Game(self.rules, self._seeds.getrandbits(128))
        self._let_opponents_move(game)
        return game if game.outcome is None else self._new_game()

    def _let_opponents_move(self, game: Game) -> None:
        while game.turn not in (0, None):
            game.play(self._opponent.choose(game.view(game.turn)))

    def _observe(self, batch: Batch) -> Batch:
        for index, view in enumerate(game.view(0) for game in self._games):
            batch.observation[index], batch.action_mask[index] = (
                observation(view),
                action_mask(view),
            )
        self._masks = batch.action_mask.copy()
        return batch


def _masked(index: int, action: int, mask: NDArray[np.int8]) -> IllegalMove:
    legal = np.flatnonzero(mask).tolist()
    return IllegalMove(f"action {action} is masked in game {index}: the legal ones are {legal}")


def vector(
    rules: Rules | str = "duel",
    count: int = 1024,
    seed: int | None = None,
    opponent: bots.Bot | str | None = None,
) -> VectorEnv:
    """So many games under these rules, or the preset of this name.

    Without an `opponent` you move for every seat. With one, which is a bot or a built-in bot's
    name, you are seat 0 and it plays all the others. The names up to `normal` run in the kernel.
    """
    rules = Rules.preset(rules) if isinstance(rules, str) else rules
    if isinstance(opponent, bots.Bot) and not isinstance(opponent, type):
        return _ReadableGames(rules, count, seed, lambda _: opponent)
    if opponent is not None and not isinstance(opponent, str):
        raise TypeError(f"an opponent is a name, or has choose(view), unlike {quoted(opponent)}")
    if opponent in _COMPILED_OPPONENTS:
        return _CompiledGames(rules, count, seed, _COMPILED_OPPONENTS[opponent])
    create = partial(bots.create, str(opponent), iterations=_OPPONENTS_DEALS)
    create()  # A wrong name is reported now.
    return _ReadableGames(rules, count, seed, create)
