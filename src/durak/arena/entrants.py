"""Who plays in a match, as named on the command line."""

from dataclasses import dataclass
from typing import Any

from durak import bots
from durak.arena import guests
from durak.rules.errors import quoted

_SETTINGS = {"think_ms": float, "iterations": int}


@dataclass(frozen=True)
class Entrant:
    """A built-in bot with its settings, or the place where a guest is found."""

    label: str
    source: str
    think_ms: float = 0
    iterations: int | None = None

    @classmethod
    def parse(cls, spec: str, think_ms: float, iterations: int | None) -> "Entrant":
        """Read `hard`, `master,iterations=0` or `my_bot.py:MyBot`. Its own settings come first."""
        if guests.is_guest(spec):
            return cls(spec, guests.locate(spec))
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
    def is_guest(self) -> bool:
        """Whether this is someone's own bot."""
        return guests.is_guest(self.source)
