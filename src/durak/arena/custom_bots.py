"""A custom bot, which a user wrote, run in a process of its own, so a crash or hang stops only it.

This guards against mistakes, not malice: the bot's code runs with the rights of whoever names it.
"""

import json
import pickle
import sys
from abc import ABC, abstractmethod
from typing import Literal

from durak.arena.child_process import MAX_LINE, ChildProcess
from durak.arena.named_bots import NamedBot
from durak.arena.pickled_bots import PickledBot
from durak.records.text import printable
from durak.rules import Move, View
from durak.rules.refusals import refuse_move

MOVE_LIMIT_S = 10.0
LOAD_LIMIT_S = 120.0

Reason = Literal["raised", "timeout", "illegal", "exited"]


class Forfeit(Exception):
    """The bot gave no legal move. `str()` says why in a line, and `report` adds its traceback."""

    def __init__(self, reason: Reason, message: str, trace: str = "") -> None:
        super().__init__(printable(message))
        self.reason = reason
        self.report = "\n".join([str(self), *map(printable, trace.splitlines())])


class CustomBot(ABC):
    """The next call after a crash restarts it. One thread at a time may use it."""

    def __init__(self, name: str, command: str | list[str], limit_s: float) -> None:
        self.name, self.limit_s = name, limit_s
        self._command = command
        self._process: ChildProcess | None = None

    def start(self) -> None:
        """Load the bot now. If it can't be loaded, `ValueError` says why."""
        try:
            self.new_game()
        except Forfeit as failure:
            self.close()
            cause = f"{printable(self.name)} can't be loaded: it {failure.report}"
            raise ValueError(cause) from None

    @abstractmethod
    def new_game(self, seed: int | None = None) -> None:
        """Have the bot begin afresh, with its randomness seeded."""

    def choose(self, view: View) -> Move:
        """The bot's move, which is legal. Anything else raises `Forfeit`."""
        if self._process is None:
            self.new_game()
        text = self._move_text(view)
        try:
            move = Move.parse(text)
            if move not in view.legal_moves():
                raise refuse_move(view, move)
        except ValueError as error:
            legal = " ".join(map(str, view.legal_moves()))
            raise Forfeit("illegal", f"made an illegal move: {error} (legal: {legal})") from None
        return move

    def close(self) -> None:
        """End the bot's process, and all that it started."""
        if self._process is not None:
            self._process.stop()
            self._process = None

    @abstractmethod
    def _move_text(self, view: View) -> str: ...

    def _exchange(self, question: bytes, limit_s: float) -> bytes:
        try:
            self._process = self._process or ChildProcess(self._command)
            line = self._process.ask(question, limit_s)
            if len(line) <= MAX_LINE:
                return line
            forfeit = Forfeit("illegal", f"wrote a line of more than {MAX_LINE // 1024} KiB")
        except TimeoutError:
            forfeit = Forfeit("timeout", f"gave no answer within {limit_s:g} s")
        except EOFError as error:
            forfeit = Forfeit("exited", str(error))
        except OSError as error:
            forfeit = Forfeit("exited", f"could not be started: {error.strerror}")
        self.close()
        raise forfeit


class PythonBot(CustomBot):
    """A class or an object, of which each game gets a fresh instance."""

    def __init__(self, recipe: NamedBot | PickledBot, limit_s: float = MOVE_LIMIT_S) -> None:
        # -P keeps a stray random.py in the current folder from standing in for the real one.
        command = [sys.executable, "-P", "-m", "durak.arena.custom_bot_process"]
        super().__init__(recipe.name, command, limit_s)
        self._recipe = recipe

    def new_game(self, seed: int | None = None) -> None:
        recipe = pickle.dumps(self._recipe) if self._process is None else b""
        self._ask(recipe + pickle.dumps(seed), LOAD_LIMIT_S)

    def _move_text(self, view: View) -> str:
        return self._ask(pickle.dumps(view), self.limit_s)

    def _ask(self, question: bytes, limit_s: float) -> str:
        kind, text, trace = json.loads(self._exchange(question, limit_s))
        if kind != "ok":
            raise Forfeit(kind, text, trace)
        return str(text)
