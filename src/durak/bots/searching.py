"""The levels that look ahead. The engine is imported only when one of them has to think."""

import os
import random
from functools import cache

from durak.bots.base import Level, cards_for
from durak.bots.normal import Normal
from durak.rules import DONE, Game, Move, Rules, View


class Searcher(Level):
    """Tries its moves in deals that agree with what it has seen, and solves endgames."""

    network = False
    always_adds = False
    most_deals: int | None = None
    without_engine: type[Level] = Normal

    def decide(self, view: View) -> Move:
        from durak.bots.search import Budget, best_move
        from durak.engine.root import SearchRoot

        nets = self.weights.for_rules(view.rules) if self.weights else None
        warm_up()
        budget = Budget(self.think_ms, self.iterations, self.most_deals)
        root = SearchRoot(view, self.rng, self.network, self.always_adds, nets)
        return best_move(root, root.moves, budget)


class HardWithoutEngine(Normal):
    """Plays as normal, but as the leader it adds a card whenever it can."""

    def decide(self, view: View) -> Move:
        move = super().decide(view)
        if move == DONE and view.seat == view.bout.leader:
            return Move("attack", cards_for(view, "attack")[0])
        return move


class Hard(Searcher):
    """Counts cards and looks a little ahead. As the leader it adds a card whenever it can."""

    always_adds = True
    most_deals = 40
    without_engine = HardWithoutEngine


class Expert(Searcher):
    """Plays thousands of guessed deals to their end."""


class Master(Searcher):
    """Searches with the self-play network. Where there is none, it plays as expert."""

    network = True

    def load_weights(self, path: str | os.PathLike[str]) -> None:
        """Play by the networks in this file, rather than the package's."""
        from durak.engine.trained import TrainedNetworks

        self.weights = TrainedNetworks(path)


@cache
def warm_up() -> bool:
    """Compile the engine, or load it from the cache. Bots do this at their first move otherwise.

    This returns `True` if it has compiled the engine and saved it. A new process would then load
    the engine instead, and so use less memory.
    """
    from durak.engine.compiling import restart_would_help
    from durak.engine.root import SearchRoot
    from durak.engine.trials import Trials

    view = Game.from_position(Rules(), ["7S KC", "9S 6D"], trump="H").view(0)
    for network in (False, True):
        root = SearchRoot(view, random.Random(0), network)
        root.solve(root.moves[0], 1)
        root.read_opponents()
        root.try_out(Trials(root.moves), 1)
    root.risk_against_mistakes(root.moves[0], 0)
    root.follow(root.moves, 1)
    return restart_would_help()
