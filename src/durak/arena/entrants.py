"""Who plays in a match, as named on the command line."""

from dataclasses import dataclass
from typing import Any

from durak import bots
from durak.arena import custom_bots
from durak.rules.errors import quoted

_SETTINGS = {"think_ms": float, "iterations": int}


@dataclass(frozen=True)
class Entrant:
    """A built-in bot with its settings, or a custom bot's `file.py:Class`."""

    label: str
    source: str
    think_ms: float = 0
    iterations: int | None = None

    @classmethod
    def parse(cls, spec: str, think_ms: float, iterations: int | None) -> "Entrant":
        """Read `hard`, `master,iterations=0` or `my_bot.py:MyBot`. Settings in it win."""
        if custom_bots.is_custom(spec):
            return cls(spec, custom_bots.locate(spec))
        name, *own = (part.strip() for part in spec.lower().split(","))
        settings: dict[str, Any] = {}
        for setting in own:
            key, _, value = setting.replace("-ms", "_ms").partition("=")
            try:
                settings[key] = _SETTINGS[key](value)
            except (KeyError, ValueError):
                raise ValueError(
                    f"{quoted(setting)} is not a setting: write think_ms=50 or iterations=100"
                ) from None
        if "think_ms" not in settings:
            settings = {"think_ms": think_ms, "iterations": iterations} | settings
        bots.create(name, **settings)
        return cls(",".join([name, *own]), name, **settings)

    @property
    def is_custom(self) -> bool:
        """Whether this is someone's own bot."""
        return custom_bots.is_custom(self.source)
