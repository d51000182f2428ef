"""Durak for reinforcement learning: many games at once, or one as a PettingZoo environment."""

from importlib import import_module
from typing import TYPE_CHECKING

from durak.rl.batches import Batch, VectorEnv, vector
from durak.rl.encoding import action_mask, action_of, move_of, observation

if TYPE_CHECKING:
    from durak.rl.environment import DurakEnv, env
else:

    def __getattr__(name):
        """Only the PettingZoo environment needs the extra, so it is imported at its first use."""
        if name not in __all__:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        try:
            return getattr(import_module("durak.rl.environment"), name)
        except ModuleNotFoundError as error:
            message = (
                f"durak.rl.{name} needs the extra: in the checkout, pip install '.[rl]', "
                "on Python 3.14 or older, which PettingZoo requires"
            )
            raise ModuleNotFoundError(message, name=error.name) from error


__all__ = [
    "Batch",
    "DurakEnv",
    "VectorEnv",
    "action_mask",
    "action_of",
    "env",
    "move_of",
    "observation",
    "vector",
]
