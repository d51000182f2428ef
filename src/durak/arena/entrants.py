"""Who plays in a match: a name as on the command line, or an object."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from durak import bots
from durak.arena import programs
from durak.arena.custom_bots import MOVE_LIMIT_S, CustomBot, PythonBot
from durak.arena.named_bots import NamedBot, names_code
from durak.arena.pickled_bots import PickledBot
from durak.bots.base import Level
from durak.rules import Rules
from durak.rules.errors import quoted

if TYPE_CHECKING:
    from durak.engine.trained import TrainedNetworks

AnyBot = str | bots.Bot | Callable[[], bots.Bot]

_SETTINGS = {"think_ms": float, "iterations": int, "weights": str}


@dataclass(frozen=True)
class Entrant:
    """A built-in bot with its settings, a program, or a Python bot with its `recipe`."""

    label: str
    source: str
    think_ms: float = 0
    iterations: int | None = None
    weights: "TrainedNetworks | None" = None
    """Read once, so that training may go on writing the file during a match."""
    recipe: NamedBot | PickledBot | None = None

    @classmethod
    def of(cls, bot: AnyBot, think_ms: float, iterations: int | None) -> "Entrant":
        """A name, a bot, or a class or a function that makes one."""
        if isinstance(bot, str):
            return cls.parse(bot, think_ms, iterations)
        if isinstance(bot, Level) and (name := bots.name_of(bot)):
            return cls(_label(name, bot), name, bot.think_ms, bot.iterations, bot.weights)
        if not (callable(bot) or callable(getattr(bot, "choose", None))):
            raise TypeError(f"a bot is a name or an object with choose(view), not {quoted(bot)}")
        recipe = PickledBot.of(bot)
        return cls(recipe.name, recipe.name, recipe=recipe)

    @classmethod
    def parse(cls, spec: str, think_ms: float, iterations: int | None) -> "Entrant":
        """Read `master,iterations=0`, `mc.py:Bot,deals=5` or `exec:./bot`. Settings in it win."""
        if names_code(spec):
            return cls.parse_custom(spec)
        if (name := _name_and_settings(spec)[0]) not in bots.NAMES:
            raise ValueError(
                f"there is no bot called {quoted(name)}: choose {', '.join(bots.NAMES)}, "
                'or name your own like my_bot.py:MyBot or "exec:node bot.mjs"'
            )
        return cls.parse_built_in(spec, think_ms, iterations)

    @classmethod
    def parse_built_in(cls, spec: str, think_ms: float, iterations: int | None) -> "Entrant":
        """Like `parse`, where only a built-in bot will do."""
        name, own = _name_and_settings(spec)
        settings = dict(map(_setting, own))
        if "think_ms" not in settings:
            settings = {"think_ms": think_ms, "iterations": iterations} | settings
        bot = bots.create(name, **settings)
        return cls(",".join([name, *own]), name, bot.think_ms, bot.iterations, bot.weights)

    @classmethod
    def parse_custom(cls, spec: str) -> "Entrant":
        """Like `parse`, where a built-in bot won't do."""
        if spec.startswith(programs.PREFIX):
            programs.split_command(spec)
            return cls(spec, spec)
        recipe = NamedBot.parse(spec)
        return cls(spec, f"{recipe.source}:{recipe.name}", recipe=recipe)

    @property
    def is_custom(self) -> bool:
        """Whether this is someone's own bot."""
        return self.recipe is not None or self.source.startswith(programs.PREFIX)

    def check_rules(self, rules: Rules) -> None:
        """Raise `ValueError` if its weights are for another game."""
        if self.weights is not None:
            self.weights.for_rules(rules)

    def built_in_bot(self, seed: int | None) -> Level:
        """A new one, if this is not a custom bot."""
        bot = bots.create(self.source, seed, self.think_ms, self.iterations)
        bot.weights = self.weights
        return bot

    def custom_bot(self, limit_s: float = MOVE_LIMIT_S) -> CustomBot:
        """A new one, whose process starts at its first use."""
        if self.recipe is None:
            return programs.Program(self.source, limit_s)
        return PythonBot(self.recipe, limit_s)


def _name_and_settings(spec: str) -> tuple[str, list[str]]:
    name, *settings = (part.strip() for part in spec.split(","))
    return name.lower(), settings


def _setting(text: str) -> tuple[str, Any]:
    key, _, value = text.partition("=")
    key = key.lower().replace("-", "_")
    try:
        return key, _SETTINGS[key](value)
    except (KeyError, ValueError):
        raise ValueError(
            f"{quoted(text)} is not a setting: write think_ms=50, iterations=100 or weights=FILE"
        ) from None


def _label(name: str, bot: Level) -> str:
    """How the command line would name it."""
    if not bots.needs_warm_up(name):
        return name
    timed = bot.iterations is None
    budget = f"think_ms={bot.think_ms:g}" if timed else f"iterations={bot.iterations}"
    return f"{name},{budget}" + (f",weights={bot.weights.path}" if bot.weights else "")
