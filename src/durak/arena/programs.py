"""A bot that is a program and speaks JSON lines, as docs/program/other-languages.md says."""

import json
import os
import re
import shlex
import sys
from collections.abc import Mapping
from contextlib import suppress

from durak.arena.custom_bots import MOVE_LIMIT_S, CustomBot, Forfeit
from durak.records.views import aid_json, steps_json, view_json
from durak.rules import Move, View
from durak.rules.errors import quoted

PREFIX = "exec:"
PROTOCOL = 1
START_LIMIT_S = 20.0
"""Shorter than for Python, since a program that doesn't flush its output is noticed only then."""


def split_command(spec: str) -> str | list[str]:
    """What `exec:node bot.mjs` runs. No shell is involved."""
    if not (command := spec.removeprefix(PREFIX).strip()):
        raise ValueError(f'{PREFIX} must be followed by a command, like "{PREFIX}node bot.mjs"')
    if sys.platform == "win32":
        return command  # There a program splits its own command line.
    try:
        return list(map(os.path.expanduser, shlex.split(command)))
    except ValueError as error:
        raise ValueError(f"can't read the command {quoted(command)}: {error}") from None


class Program(CustomBot):
    """Once it has started, its `name` is the one that it gave."""

    def __init__(self, spec: str, limit_s: float = MOVE_LIMIT_S) -> None:
        super().__init__(spec, split_command(spec), limit_s)

    def new_game(self, seed: int | None = None) -> None:
        small_seed = None if seed is None else seed % 2**31  # Fits the integers of any language.
        start = {"type": "start", "protocol": PROTOCOL, "seed": small_seed}
        name = self._ask(start, "name", "MyBot", max(START_LIMIT_S, self.limit_s))
        if not re.fullmatch(r"[\w-]{1,40}", name):
            self.close()
            rule = "use up to 40 letters, digits, - and _"
            raise Forfeit("illegal", f"gave the name {quoted(name)}: {rule}")
        self.name = name

    def choose(self, view: View) -> Move:
        try:
            return super().choose(view)
        except Forfeit:
            self.close()  # It may be a line ahead, and would stay so.
            raise

    def _move_text(self, view: View) -> str:
        return self._ask(view_message(view), "move", "7S", self.limit_s)

    def _ask(self, message: Mapping[str, object], field: str, example: str, limit_s: float) -> str:
        try:
            line = self._exchange(f"{json.dumps(message)}\n".encode(), limit_s)
        except Forfeit as forfeit:
            if forfeit.reason != "timeout":
                raise
            hint = "does it read line by line, and end each answer with a newline and a flush?"
            raise Forfeit("timeout", f"{forfeit} ({hint})") from None
        with suppress(LookupError, RecursionError, TypeError, ValueError):
            if isinstance(text := json.loads(line)[field], str):
                return text
        self.close()
        raise Forfeit(
            "illegal",
            f"wrote {quoted(line.decode(errors='replace').strip())} instead of a line like "
            f"{json.dumps({field: example})} (other output belongs on standard error)",
        )


def view_message(view: View) -> dict[str, object]:
    """The protocol's view, with the whole game so far, so a program needs to remember nothing."""
    whole_game = {"steps": steps_json(view.history), "aid": aid_json(view), "pickups": view.pickups}
    return {"type": "view", **view_json(view), **whole_game}
