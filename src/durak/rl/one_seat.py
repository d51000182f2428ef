"""One seat against an opponent, as Gymnasium's `Durak-v0`: a single game, or many at once."""

from typing import Any

import numpy as np
from gymnasium import Env, spaces
from gymnasium.error import ResetNeeded
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from durak.bots import Bot
from durak.rl.games import NO_ACTION, Flags, Masks, Observations, create_games
from durak.rules import Game, Rules
from durak.rules.errors import quoted

Info = dict[str, Any]

_RENDERING = {"render_modes": ["ansi", "human"], "render_fps": 1}


class SeatVectorEnv(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """Seat 0 of many games, which are all stepped in one call.

    `gymnasium.make_vec("durak.rl:Durak-v0", num_envs)` makes one. It takes the settings of the
    single environment, and one seed for all the games. A masked action forfeits its game. The
    setting `autoreset_mode` says what follows the end of a game:

    - With `"NextStep"`, the default, the step that ends a game returns its last observation. The
      next step ignores its action and deals a new game.
    - With `"SameStep"`, a new game is dealt at once, and the last observation is in
      `info["final_obs"]`.
    - With `"Disabled"`, the step returns the last observation, and you deal again with
      `reset(options={"reset_mask": terminated})`.
    """

    def __init__(
        self,
        num_envs: int = 1,
        rules: Rules | str = "duel",
        opponent: Bot | str = "easy",
        render_mode: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    ) -> None:
        if opponent is None:
            raise ValueError("one seat needs an opponent: durak.rl.vector() plays every seat")
        if render_mode not in (None, "ansi", "human"):
            # Stable-Baselines3 asks for rgb_array, and does without it after a TypeError.
            raise TypeError(f"render_mode must be ansi, human or None, not {quoted(render_mode)}")
        games = self._games = create_games(rules, num_envs, opponent)
        self.rules, self.num_envs, self.render_mode = games.rules, num_envs, render_mode
        self.autoreset_mode = AutoresetMode(autoreset_mode)
        self.metadata = {**_RENDERING, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = spaces.Box(0, 1, (games.observation_size,), np.float32)
        self.single_action_space = spaces.Discrete(games.action_count)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._over: Flags | None = None

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """Deal every game afresh, or those in `options["reset_mask"]`."""
        which = self._reset_mask(dict(options or {}))
        super().reset(seed=seed)
        self._games.seed(int(self.np_random.integers(1 << 63)))
        self._games.deal(which)
        self._over = ~which if self._over is None else self._over & ~which
        return self._observe(np.zeros(self.num_envs, np.bool_))

    def _reset_mask(self, options: Info) -> Flags:
        which = np.array(options.pop("reset_mask", np.ones(self.num_envs, np.bool_)))
        if options:
            raise ValueError(f"reset has no option {quoted(next(iter(options)))}")
        if which.shape != (self.num_envs,) or which.dtype != np.bool_:
            raise ValueError(
                f"reset_mask must be {self.num_envs} booleans, "
                f"not {which.dtype} of shape {which.shape}"
            )
        if self._over is None and not which.all():
            raise ResetNeeded("the first reset must deal every game")
        return which

    def step(
        self, actions: ArrayLike
    ) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Info]:
        """Move in each game, and let the opponents move until it is seat 0's turn again."""
        was_over = self._ended_games()
        if self.autoreset_mode is AutoresetMode.DISABLED and was_over.any():
            raise ResetNeeded(f"game {was_over.argmax()} is over: call reset() before step()")
        numbers, legal = self._games.check(actions)
        if (forfeited := ~(legal | was_over)).any():
            self._check_range(numbers[forfeited])
        results, ended = self._games.play(np.where(legal & ~was_over, numbers, NO_ACTION))
        rewards = np.where(forfeited, -1, results[:, 0].astype(np.float64))
        self._over = terminated = ended | forfeited

        final: Info = {}
        if self.autoreset_mode is AutoresetMode.SAME_STEP and terminated.any():
            final, forfeited = self._final(terminated, forfeited), np.zeros_like(forfeited)
            self._games.deal(terminated)
            self._over = np.zeros_like(terminated)
        elif was_over.any():
            self._games.deal(was_over)
        observations, info = self._observe(forfeited)
        return observations, rewards, terminated.copy(), np.zeros_like(terminated), info | final

    def action_masks(self) -> Flags:
        """Return a row of booleans for each game, which say whether each action is legal."""
        return self._masks().astype(np.bool_)

    def game(self, index: int) -> Game:
        """Return a copy of one game so far, with its hidden cards."""
        over, game = self._ended_games()[index], self._games.game(index)
        if over and game.outcome is None:  # It was forfeited.
            game.resign(0)
        return game

    def render(self) -> Any:
        """What seat 0 sees in each game, as text. `human` prints it, and does so at each step."""
        if self.render_mode is None:
            return None
        texts = tuple(str(self.game(index).view(0)) for index in range(self.num_envs))
        if self.render_mode == "ansi":
            return texts
        print(*texts, sep="\n\n", end="\n\n")
        return None

    def _ended_games(self) -> Flags:
        if self._over is None:
            raise ResetNeeded("no game is dealt yet: call reset() first")
        return self._over

    def _check_range(self, actions: NDArray[np.int64]) -> None:
        count = self._games.action_count
        if len(outside := actions[(actions < 0) | (actions >= count)]):
            raise ValueError(f"an action is from 0 to {count - 1}, not {outside[0]}")

    def _masks(self) -> Masks:
        over, masks = self._ended_games(), self._games.masks.copy()
        # A policy is asked in a finished game too, and could not sample from an empty mask.
        masks[over], masks[over, -1] = 0, 1
        return masks

    def _info(self, forfeited: Flags, present: Flags) -> Info:
        info = {"action_mask": self._masks(), "forfeited": forfeited}
        return info | {f"_{key}": present.copy() for key in info}

    def _observe(self, forfeited: Flags) -> tuple[Observations, Info]:
        observations, _, _ = self._games.observe()
        if self.render_mode == "human":
            self.render()
        return observations, self._info(forfeited, np.ones_like(forfeited))

    def _final(self, ended: Flags, forfeited: Flags) -> Info:
        """The last observations, laid out as `SyncVectorEnv` does."""
        observations, _, _ = self._games.observe()
        last = np.full(self.num_envs, None)
        for index in np.flatnonzero(ended):
            last[index] = observations[index].copy()
        final = {"final_obs": last, "final_info": self._info(forfeited, ended)}
        return final | {f"_{key}": ended.copy() for key in final}


class SeatEnv(Env[Observations, np.int64 | int]):
    """Seat 0 of one game, against an opponent. It needs the extra `rl`.

    `gymnasium.make("durak.rl:Durak-v0", rules="duel", opponent="easy")` makes one, and those
    settings are the defaults. An episode is one game, and its last step brings the reward.
    `info["action_mask"]` says which actions are legal. A masked action ends the episode with a
    reward of -1 and sets `info["forfeited"]`.

    Gymnasium's wrappers hide `game` and `action_masks`, so ask `env.unwrapped` for them after you
    add one.
    """

    metadata = _RENDERING

    def __init__(
        self,
        rules: Rules | str = "duel",
        opponent: Bot | str = "easy",
        render_mode: str | None = None,
    ) -> None:
        batch = SeatVectorEnv(1, rules, opponent, render_mode, AutoresetMode.DISABLED)
        self._batch, self.rules, self.render_mode = batch, batch.rules, render_mode
        self.observation_space = batch.single_observation_space
        self.action_space = batch.single_action_space

    def reset(
        self, *, seed: int | None = None, options: Info | None = None
    ) -> tuple[Observations, Info]:
        """Deal afresh. A seed fixes this deal and all later ones."""
        super().reset(seed=seed)
        self._batch.np_random = self.np_random
        observations, info = self._batch.reset(options=options)
        return observations[0], _only_info(info)

    def step(self, action: np.int64 | int) -> tuple[Observations, float, bool, bool, Info]:
        """Move, and let the opponents move until it is seat 0's turn again."""
        number = np.asarray(action)
        if number.shape or number.dtype.kind not in "iu":
            raise ValueError(f"an action is one whole number, not {quoted(action)}")
        observations, rewards, terminated, _, info = self._batch.step(number[None])
        return observations[0], float(rewards[0]), bool(terminated[0]), False, _only_info(info)

    def action_masks(self) -> Flags:
        """Return the mask as booleans, which is where `MaskablePPO` looks for it.

        A finished game allows only `done`.
        """
        mask: Flags = self._batch.action_masks()[0]
        return mask

    @property
    def game(self) -> Game:
        """A copy of the game so far, with its hidden cards. A forfeit shows as your resignation."""
        return self._batch.game(0)

    def render(self) -> Any:
        """Return your view as text, if the environment was made with `render_mode="ansi"`.

        With `render_mode="human"`, the view is printed at each step instead.
        """
        texts = self._batch.render()
        return texts and texts[0]


def create(**settings: Any) -> SeatEnv:
    """What `gymnasium.make` calls. Given the class, it would warn of each request for rgb_array."""
    return SeatEnv(**settings)


def _only_info(info: Info) -> Info:
    return {"action_mask": info["action_mask"][0], "forfeited": bool(info["forfeited"][0])}
