"""A Python bot that is named like `mc.py:Bot,deals=5`, and loaded in another process."""

import ast
import importlib
import importlib.util
import re
import sys
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any

from durak.records.text import printable
from durak.rules.errors import quoted

# A file's path may hold colons and commas, and so may a setting.
_SPEC = re.compile(r"(?P<source>[^,:]+|.+?\.py):(?P<name>(?!\d)\w+)(?P<settings>,.*)?")


class NotABot(Exception):
    """A name leads to nothing, or to something without `choose`. It gets no traceback."""


def names_code(spec: str) -> bool:
    """Whether this is meant to name someone's own bot, rather than a built-in one."""
    before_settings = spec.partition(",")[0]
    return ":" in before_settings or before_settings.endswith(".py") or ".py:" in spec


@dataclass(frozen=True)
class NamedBot:
    """A class, a function or a ready bot in a file or a module, and its keyword arguments."""

    source: str
    name: str
    settings: tuple[tuple[str, object], ...] = ()

    @classmethod
    def parse(cls, spec: str) -> "NamedBot":
        """A file's path is made absolute, so that it is found from any folder."""
        if not (found := _SPEC.fullmatch(spec)):
            raise ValueError(f"{quoted(spec)} must name a file and a class, like my_bot.py:MyBot")
        source, name, settings = found.groups("")
        if source.endswith(".py"):
            if not Path(source).expanduser().is_file():
                raise ValueError(f"there is no file {printable(source)}")
            source = str(Path(source).expanduser().resolve())
        return cls(source, name, tuple(map(_setting, settings.split(",")[1:])))

    def load(self, seed: int | None) -> Any:
        """The bot, or what makes one when it is called."""
        module = _import(self.source)
        if not hasattr(module, self.name):
            bots = [key for key, value in vars(module).items() if hasattr(value, "choose")]
            raise NotABot(f"is not in {self.source}, whose bots are: {', '.join(bots) or 'none'}")
        found = getattr(module, self.name)
        if self.settings and not makes_bots(found):
            raise NotABot("is no class or function, so it takes no settings")
        return partial(found, **dict(self.settings)) if self.settings else found


def makes_bots(thing: object) -> bool:
    """Whether this is a class or a function, rather than a ready bot."""
    return isinstance(thing, type) or (callable(thing) and not hasattr(thing, "choose"))


def _setting(text: str) -> tuple[str, object]:
    key, equals, value = (part.strip() for part in text.partition("="))
    if not (equals and (key := key.replace("-", "_")).isidentifier()):
        raise ValueError(f"{quoted(text)} is not a setting: write it like deals=5")
    # As text, "false" would count as true.
    literal = value.title() if value.lower() in ("true", "false") else value
    try:
        return key, ast.literal_eval(literal)
    except (MemoryError, RecursionError, SyntaxError, TypeError, ValueError):
        return key, value


@cache
def _import(source: str) -> ModuleType:
    if not source.endswith(".py"):
        sys.path.insert(0, str(Path.cwd()))
        return importlib.import_module(source)
    path = Path(source)
    sys.path.insert(0, str(path.parent))
    name = f"custom_{path.stem}" if path.stem in sys.modules else path.stem
    found = importlib.util.spec_from_file_location(name, path)
    assert found is not None and found.loader is not None
    module = sys.modules[name] = importlib.util.module_from_spec(found)
    found.loader.exec_module(module)
    return module
