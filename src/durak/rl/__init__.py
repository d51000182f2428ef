"""Durak for reinforcement learning: a PettingZoo environment. It needs the extra `rl`."""

from durak.rl.encoding import action_mask, action_of, move_of, observation

try:
    from durak.rl.environment import DurakEnv, env
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        "durak.rl needs the extra: in the checkout, pip install '.[rl]'", name=error.name
    ) from error

__all__ = ["DurakEnv", "action_mask", "action_of", "env", "move_of", "observation"]
