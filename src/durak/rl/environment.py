"""The game as a PettingZoo environment, in which agents move one at a time."""

import random
from typing import Any, ClassVar

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from durak.records import dumps
from durak.rl.encoding import action_count, action_mask, move_of, observation, rewards, state
from durak.rules import Game, Rules, View
from durak.rules.errors import quoted


def env(rules: Rules | str = "duel", render_mode: str | None = None) -> AECEnv:
    """Make a PettingZoo AEC environment. It needs the extra `rl`, and Python 3.14 or older.

    The result is a `DurakEnv` in PettingZoo's usual wrapper, and `env.unwrapped` is the `DurakEnv`
    itself.
    """
    return OrderEnforcingWrapper(DurakEnv(rules, render_mode))


class DurakEnv(AECEnv):  # type: ignore[misc]  # PettingZoo ships no types.
    """One game in which you play every seat. `env` makes one.

    The agents are `player_0`, `player_1` and so on, and they all finish when the game does. An
    agent observes a dictionary of `observation` and `action_mask`.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "durak_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }
    game: Game
    """The game that is being played, with its hidden cards."""

    def __init__(self, rules: Rules | str = "duel", render_mode: str | None = None) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode must be ansi, human or None, not {quoted(render_mode)}")
        self.rules = Rules.preset(rules) if isinstance(rules, str) else rules
        self.render_mode = render_mode
        shape, actions = observation(Game(self.rules).view(0)).shape, action_count(self.rules)
        self.possible_agents = [f"player_{seat}" for seat in range(self.rules.players)]
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, state(Game(self.rules)).shape, np.float32)
        self._rng = random.Random()

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """A dictionary of `observation` and `action_mask`."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The moves' numbers."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal afresh. A seed fixes this deal and all later ones.

        With `options={"position": game}`, play goes on from a copy of that `Game` instead. You can
        also give the line that its `to_text` writes.
        """
        if seed is not None:
            self._rng.seed(int(seed))
        position, deal = (options or {}).get("position"), self._rng.getrandbits(128)
        self.game = Game(self.rules, deal) if position is None else self._game_from(position, deal)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.game.turn or 0]

    def _game_from(self, position: object, seed: int) -> Game:
        game = Game.from_text(position, seed) if isinstance(position, str) else position
        if not isinstance(game, Game):
            raise TypeError(f"a position is a Game or its text, not {quoted(position)}")
        if game.rules != self.rules:
            raise ValueError(f"the position is under {game.rules}, not {self.rules}")
        if game.outcome is not None:
            raise ValueError("the position's game is over")
        return game.copy()

    def state(self) -> NDArray[np.float32]:
        """Return the whole game as numbers, with its hidden cards, for a critic that sees all.

        The array holds seat 0's observation, then a plane for each seat's hand, and then a plane
        with each stock card's depth divided by the size of the deck. The top card's depth is 1.
        """
        return state(self.game)

    def view(self, agent: str) -> View:
        """Return what this agent may know as a `View`, so that a bot can play for it."""
        return self.game.view(self.possible_agents.index(agent))

    def observe(self, agent: str) -> dict[str, Any]:
        """The agent's view, as arrays. The free pace is played in order: no actions out of turn."""
        view = self.view(agent)
        mask = action_mask(view) * (view.seat == view.turn)
        return {"observation": observation(view), "action_mask": mask}

    def step(self, action: int | None) -> None:
        """Move for the selected agent. A masked action raises `IllegalMove` and changes nothing.

        PettingZoo's `TerminateIllegalWrapper` turns such an action into a loss instead.
        """
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} is still playing, and needs an action")
        self.game.play(move_of(self.view(self.agent_selection), action))
        if self.game.turn is not None:
            self.agent_selection = self.possible_agents[self.game.turn]
        else:
            self.rewards = dict(zip(self.agents, rewards(self.game), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
            if self.render_mode == "human":
                self.render()

    def render(self) -> str | None:
        """The game so far as a record. `human` prints it, and does so itself at the end."""
        if self.render_mode == "human":
            print(dumps(self.game))
        return dumps(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
