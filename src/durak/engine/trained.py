"""Networks from a user's own file, checked before the kernel sees them: it checks no bounds."""

import os
from pathlib import Path

import numpy as np

from durak.engine import weights
from durak.engine.compiling import Weights
from durak.engine.kernel import layout
from durak.engine.kernel.network import FIRST_LAYER
from durak.rules import Rules

_SHAPES = {
    "duel": (2, FIRST_LAYER + layout.DUEL_INPUTS, layout.WIDTH),
    "group": (2, FIRST_LAYER + layout.INPUTS, layout.WIDTH),
}


class TrainedNetworks:
    """What `durak train` wrote. Any other file raises `ValueError`."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        self.path = os.fspath(path)
        try:
            self._nets = weights.read(Path(path).expanduser())
        except OSError as error:
            raise ValueError(f"can't read the weights {self.path!r}: {error.strerror}") from None
        if self._nets.shape not in _SHAPES.values():
            wanted = " or ".join(f"{shape} for a {name}" for name, shape in _SHAPES.items())
            raise ValueError(f"{path} has weights of shape {self._nets.shape}, not {wanted}")

    def for_rules(self, rules: Rules) -> Weights:
        """The player and the judge, or `ValueError` if they can't play this game."""
        needed = "duel" if rules.players == 2 else "group"
        if rules.deck > layout.CARDS:
            raise ValueError(f"{self.path} can't play with {rules.deck} cards: no network can")
        if self._nets.shape != _SHAPES[needed]:
            raise ValueError(
                f"{self.path} can't play a game of {rules.players}: "
                f"that needs the weights from durak train {needed}"
            )
        # For any other kind of array, Numba would compile the kernel again.
        return np.require(self._nets, requirements=["C", "A", "W"])
