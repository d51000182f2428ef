"""Durak for reinforcement learning: many games at once, and for Gymnasium and PettingZoo."""

from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from durak.rl.batches import Batch, VectorEnv, vector
from durak.rl.encoding import action_mask, action_of, move_of, observation

if find_spec("gymnasium"):
    import gymnasium

    # Gymnasium's default wrappers would hide `action_masks`. The environment makes their checks.
    gymnasium.register(
        "Durak-v0",
        entry_point="durak.rl.one_seat:create",
        vector_entry_point="durak.rl.one_seat:SeatVectorEnv",
        order_enforce=False,
        disable_env_checker=True,
    )

if TYPE_CHECKING:
    from durak.rl.environment import DurakEnv, env
else:

    def __getattr__(name):
        """The PettingZoo environment needs the extra, so it is imported at its first use."""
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
