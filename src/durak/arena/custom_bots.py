"""A custom bot, which a user wrote, run in a process of its own, so a crash or hang stops only it.

This guards against mistakes, not malice: the bot's code runs with the rights of whoever names it.
"""

import json
import pickle
import queue
import subprocess
import sys
import threading
import weakref
from contextlib import suppress
from pathlib import Path
from typing import IO, Literal

from durak.records.text import printable
from durak.rules import Move, View
from durak.rules.errors import quoted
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


def is_custom(spec: str) -> bool:
    """Whether this names someone's own bot, like `my_bot.py:MyBot`, rather than a built-in one."""
    return ":" in spec or spec.endswith(".py")


def locate(spec: str) -> str:
    """The same bot, named so that it is found from any folder."""
    source, _, name = spec.rpartition(":")
    if not source or not name.isidentifier():
        raise ValueError(f"{quoted(spec)} must name a file and a class, like my_bot.py:MyBot")
    if not source.endswith(".py"):
        return spec
    if not Path(source).expanduser().is_file():
        raise ValueError(f"there is no file {printable(source)}")
    return f"{Path(source).expanduser().resolve()}:{name}"


class CustomBot:
    """A bot named `file.py:Class` or `module:Class`. The next call after a crash restarts it.

    One thread at a time may use it.
    """

    def __init__(self, spec: str, limit_s: float = MOVE_LIMIT_S) -> None:
        self.spec = locate(spec)
        self.name = spec.rpartition(":")[2]
        self.limit_s = limit_s
        self._process: _Process | None = None

    def start(self) -> None:
        """Load the bot now. If it can't be loaded, `ValueError` says why."""
        try:
            self.new_game()
        except Forfeit as failure:
            raise ValueError(f"{self.name} can't be loaded: it {failure.report}") from None

    def new_game(self, seed: int | None = None) -> None:
        """Make a fresh instance of the bot, with `random` seeded."""
        self._ask(seed, LOAD_LIMIT_S)

    def choose(self, view: View) -> Move:
        """The bot's move, which is legal. Anything else raises `Forfeit`."""
        if self._process is None:
            self.new_game()
        text = self._ask(view, self.limit_s)
        try:
            move = Move.parse(text)
            if move not in view.legal_moves():
                raise refuse_move(view, move)
        except ValueError as error:
            legal = " ".join(map(str, view.legal_moves()))
            raise Forfeit("illegal", f"made an illegal move: {error} (legal: {legal})") from None
        return move

    def close(self) -> None:
        """End the bot's process."""
        if self._process is not None:
            self._process.stop()
            self._process = None

    def _ask(self, question: View | int | None, limit_s: float) -> str:
        process = self._process = self._process or _Process(self.spec)
        process.questions.put(pickle.dumps(question))
        try:
            line = process.answers.get(timeout=min(limit_s, threading.TIMEOUT_MAX))
        except queue.Empty:
            self.close()
            raise Forfeit("timeout", f"gave no answer within {limit_s:g} s") from None
        if not line:
            with suppress(subprocess.TimeoutExpired):
                process.child.wait(1)
            self.close()
            raise Forfeit("exited", f"exited with code {process.child.returncode}")
        kind, text, trace = json.loads(line)
        if kind != "ok":
            raise Forfeit(kind, text, trace)
        return str(text)


class _Process:
    """A child, and a thread that talks to it, since pipes have no portable time limit."""

    def __init__(self, spec: str) -> None:
        self.child = subprocess.Popen(
            # -P keeps a stray random.py in the current folder from standing in for the real one.
            [sys.executable, "-P", "-m", "durak.arena.custom_bot_process", spec],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,  # Or Ctrl-C would reach the bot, and count as a forfeit.
        )
        self.questions: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self.answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        ends = (self.child.stdin, self.child.stdout, self.questions, self.answers)
        threading.Thread(target=_relay, args=ends, daemon=True).start()
        self.stop = weakref.finalize(self, _stop, self.child, self.questions)


def _relay(
    to_child: IO[bytes],
    from_child: IO[bytes],
    questions: queue.SimpleQueue[bytes],
    answers: queue.SimpleQueue[bytes],
) -> None:
    with suppress(OSError), from_child, to_child:
        while question := questions.get():
            to_child.write(question)
            to_child.flush()
            answers.put(from_child.readline())
    answers.put(b"")


def _stop(child: subprocess.Popen[bytes], questions: queue.SimpleQueue[bytes]) -> None:
    child.kill()
    child.wait()
    questions.put(b"")
