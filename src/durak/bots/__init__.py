"""The built-in opponents. Each chooses its move from a `View`, so none can see hidden cards."""

import os

from durak.bots.base import DEFAULT_THINK_MS, Bot, Level
from durak.bots.normal import Normal
from durak.bots.searching import Expert, Hard, Master, Searcher, warm_up
from durak.bots.simple import Baseline, Easy, Random
from durak.engine.coverage import has_network
from durak.rules import Rules
from durak.rules.errors import quoted

__all__ = ["LEVELS", "NAMES", "Bot", "create", "create_without_engine", "needs_warm_up", "warm_up"]

_BOTS: dict[str, type[Level]] = {
    "random": Random,
    "baseline": Baseline,
    "easy": Easy,
    "normal": Normal,
    "hard": Hard,
    "expert": Expert,
    "master": Master,
}

NAMES = tuple(_BOTS)
"""Every built-in bot: `random` and `baseline`, then the levels."""
LEVELS = NAMES[2:]
"""The opponents in the menu, from the gentlest to the strongest."""


def create(
    name: str,
    seed: int | None = None,
    think_ms: float = DEFAULT_THINK_MS,
    iterations: int | None = None,
    weights: str | os.PathLike[str] | None = None,
) -> Level:
    """Make a built-in bot, which has the method `choose(view)`.

    `name` is one of the levels `easy`, `normal`, `hard`, `expert` and `master`, or one of the two
    bots to measure by, `random` and `baseline`. `seed` fixes the bot's randomness.

    The levels from `hard` up search for `think_ms` milliseconds a move, which is 300 by default. If
    you give `iterations`, they try that many guessed deals instead, so that the same seed gives the
    same moves. With either at zero, `master` plays by its network and its endgame solver alone.

    `weights` is a file from `durak train`, which `master` then uses instead of its own network.
    """
    if name not in _BOTS:
        raise ValueError(f"there is no bot called {quoted(name)}: choose {', '.join(NAMES)}")
    bot = _BOTS[name](seed, think_ms, iterations)
    if weights is not None:
        if not isinstance(bot, Master):
            raise ValueError(f"only master takes weights: {name} has no network")
        bot.load_weights(weights)
    return bot


def name_of(bot: object) -> str | None:
    """The name that `create` made it by. Any other bot has none, even one of a subclass."""
    return next((name for name, level in _BOTS.items() if type(bot) is level), None)


def create_without_engine(name: str, seed: int | None = None) -> Level:
    """Make the bot that plays for a level while the engine is not ready.

    The levels that search play as `normal`, and `hard` keeps its habit of adding a card whenever it
    can. The other bots need no engine, so they are unchanged.
    """
    bot = create(name, seed)
    return bot.without_engine(seed) if isinstance(bot, Searcher) else bot


def plays_as(name: str, rules: Rules) -> str:
    """The level whose strength a bot has under these rules: master needs a network for its own."""
    return "expert" if name == "master" and not has_network(rules) else name


def needs_warm_up(name: str) -> bool:
    """Whether this bot runs on the compiled engine, which `warm_up` gets ready."""
    return name in _BOTS and issubclass(_BOTS[name], Searcher)
