"""What programs can rely on: public names, their parameters, and the commands' flags.

Run against a release, this prints the snapshot that `test_released_surface.py` holds it to.
"""

import importlib
import inspect
import json
from enum import Enum

import typer.main

from durak.cli import app

MODULES = [
    f"durak{name}"
    for name in (
        "",
        ".analysis",
        ".arena",
        ".bots",
        ".cli",
        ".fairness",
        ".records",
        ".rl",
        ".rules",
    )
]


def public_things(module):
    """Each name in `__all__` and each public member of those classes, by its dotted name."""
    module = importlib.import_module(module)
    for name in module.__all__:
        thing = getattr(module, name)
        yield f"{module.__name__}.{name}", thing
        if inspect.isclass(thing):
            own = [base for base in thing.__mro__ if base.__module__.startswith("durak")]
            for member in sorted({member for base in own for member in vars(base)}):
                if not member.startswith("_"):
                    yield f"{module.__name__}.{name}.{member}", getattr(thing, member)


def parameters(thing):
    """Like `a b=2 *c=None`, where `*` is keyword-only and `...` a default that is no literal."""
    if inspect.isclass(thing) and issubclass(thing, Enum):
        return ""
    if not (inspect.isclass(thing) or inspect.isroutine(thing)):
        return ""
    try:
        found = inspect.signature(thing).parameters.values()
    except ValueError:  # An exception with Python's own constructor.
        return ""
    if any(one.name.startswith("_") for one in found):  # Only the library makes these.
        return ""
    return " ".join(
        "*" * (one.kind == one.KEYWORD_ONLY) + one.name + _default(one.default)
        for one in found
        if one.kind not in (one.VAR_POSITIONAL, one.VAR_KEYWORD)
    )


def _default(value):
    if value is inspect.Parameter.empty:
        return ""
    return f"={value!r}" if type(value) in (bool, int, float, str, type(None)) else "=..."


def library():
    return {name: parameters(thing) for module in MODULES for name, thing in public_things(module)}


def commands():
    """Each command's flags."""
    root = typer.main.get_command(app)
    return {
        name: " ".join(flag for option in command.params for flag in _flags(option))
        for name, command in {"durak": root, **root.commands}.items()
    }


def _flags(option):
    return [flag for flag in (*option.opts, *option.secondary_opts) if flag.startswith("-")]


if __name__ == "__main__":
    print(json.dumps({"library": library(), "commands": commands()}, indent=2))
