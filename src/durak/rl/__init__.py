"""Environments for reinforcement learning: Gymnasium's, PettingZoo's, and a batched one.

All three have the same observations, actions and rewards, and each takes a `Rules` or the name of a
preset. The reward comes when a game ends. Each durak gets -1, and the other players get equal
shares that bring the sum to 0. A draw gives everyone 0. The free pace is played in order, so only
the seat on turn is asked.

With an `opponent`, you are seat 0 and it plays all the other seats, including your partner's. A
game that ends before your first move is dealt again. An opponent is any object with `choose(view)`,
or a built-in bot's name with the settings of a match, such as
`master,iterations=0,weights=duel.npz`. The choice decides how fast the games run:

- `random`, `baseline`, `easy` and `normal` play in compiled code, with the same play as in a match.
- `master` with `iterations=0` or `think_ms=0` plays in compiled code too, under rules for which it
  has a network.
- `hard`, `expert` and any other `master` play through Python, which is far slower. They try 40
  deals a move unless a setting says otherwise. With `think_ms`, a seed doesn't repeat the games.
- An object also plays through Python, and keeps its own randomness.

The compiled `master` plays the move that its network likes best, and sees no hidden card. Once
every card can be deduced, it gives the solver 1,000 positions for each move, and plays the
likeliest move that is proved to win. Failing that, it prefers an unsettled move to a draw, and a
draw to a loss. In a match, `master,iterations=0` is a little stronger, because its solver has a far
larger budget and it avoids wasteful moves. To learn against exactly that bot, pass
`durak.bots.create("master", iterations=0)`.
"""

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
