"""What every bot has in common."""

import random
from typing import TYPE_CHECKING, Protocol, runtime_checkable

from durak.bots.costs import cheapest_first
from durak.rules import Card, IllegalMove, Move, View

if TYPE_CHECKING:
    from durak.engine.trained import TrainedNetworks

DEFAULT_THINK_MS = 300


@runtime_checkable
class Bot(Protocol):
    """What a bot must have. Any object with `choose(view)` is a bot, with no need to inherit.

    In a match, your bot runs in a process of its own for each seat, and is made afresh for each
    game. Python's and NumPy's global random generators are seeded for it, and what it prints goes
    to standard error. Loading may take up to two minutes, so load a model or call `warm_up` then,
    rather than in `choose`.

    When your bot is stopped, for a timeout or at the end, the processes that it started are killed
    with it, even if `durak` itself was killed. A process may survive if its own parent has already
    ended: on Windows always, and elsewhere only if it has left your bot's process group.
    """

    def choose(self, view: View) -> Move | str:
        """Return one of `view.legal_moves()`, or its text."""


class Level:
    """A built-in bot. It keeps nothing between moves but its random generator."""

    weights: "TrainedNetworks | None" = None
    """What master plays by instead of the package's networks."""

    def __init__(
        self,
        seed: int | None = None,
        think_ms: float = DEFAULT_THINK_MS,
        iterations: int | None = None,
    ) -> None:
        if not 0 <= think_ms < float("inf"):
            raise ValueError(f"think_ms must be zero or more, not {think_ms}")
        if iterations is not None and iterations < 0:
            raise ValueError(f"iterations must be zero or more, not {iterations}")
        self.rng = random.Random(seed)
        self.think_ms = think_ms
        self.iterations = iterations

    def choose(self, view: View) -> Move:
        """This bot's move."""
        moves = view.legal_moves()
        if not moves:
            raise IllegalMove(f"seat {view.seat} has no move to make", "not-your-turn")
        if view.seat in view.passed:  # At the free pace he may still add, but not pass again.
            return Move("attack", cards_for(view, "attack")[0])
        return moves[0] if len(moves) == 1 else self.decide(view)

    def decide(self, view: View) -> Move:
        """The move where there is a choice."""
        raise NotImplementedError


def cards_for(view: View, kind: str, target: Card | None = None) -> list[Card]:
    """The cards that can make this kind of move, cheapest first."""
    moves = [move for move in view.legal_moves() if move.kind == kind and move.target == target]
    return cheapest_first((move.card for move in moves if move.card), view.trump)
