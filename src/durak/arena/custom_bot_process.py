"""The child process that runs a custom bot.

It is sent a pickled `View` to ask for a move, or a seed to begin a game, and answers each with a
line of JSON: a kind, a text and a traceback.
"""

import importlib
import importlib.util
import json
import os
import pickle
import queue
import random
import sys
import threading
import traceback
from contextlib import suppress
from functools import cache
from pathlib import Path
from types import ModuleType
from typing import IO, Any

from durak.rules import Card, Move, View
from durak.rules.errors import quoted

MAX_REPORT = 4000


class _NotABot(Exception):
    """The name leads to nothing, or to something without `choose`. It gets no traceback."""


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


def _create(spec: str, seed: int | None) -> Any:
    source, _, name = spec.rpartition(":")
    module = _import(source)
    if not hasattr(module, name):
        bots = [key for key, value in vars(module).items() if hasattr(value, "choose")]
        raise _NotABot(f"is not in {source}, whose bots are: {', '.join(bots) or 'none'}")
    random.seed(seed)
    if seed is not None and "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed % 2**32)
    bot = getattr(module, name)
    if isinstance(bot, type) or (callable(bot) and not hasattr(bot, "choose")):
        bot = bot()
    if not callable(getattr(bot, "choose", None)):
        raise _NotABot("has no method choose(view)")
    return bot


def _move(choice: object) -> tuple[str, str, str]:
    if isinstance(choice, Move | Card | str):
        return "ok", str(choice)[:MAX_REPORT], ""
    return "illegal", f"returned {quoted(choice)}, which is neither a Move nor the text of one", ""


def _failure(error: BaseException) -> tuple[str, str, str]:
    if isinstance(error, _NotABot):
        return "raised", str(error), ""
    if isinstance(error, SystemExit):
        return "exited", f"called exit({quoted(error.code)})", ""
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [
        frame
        for frame in trace.stack
        if frame.filename != __file__ and "importlib" not in frame.filename
    ]
    summary = f"raised {type(error).__name__}: {error}".removesuffix(": ")
    return "raised", summary[:300], "".join(trace.format())[-MAX_REPORT:]


def _listen(pipe: IO[bytes], questions: queue.SimpleQueue[View | int | None]) -> None:
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            questions.put(pickle.load(pipe))
    os._exit(0)  # The parent is gone, and a bot that hangs must not outlive it.


def main(spec: str) -> None:
    """Answer the parent process until it closes the pipe."""
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    # The bot's own print() and input() must not use the pipes to the parent.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    questions: queue.SimpleQueue[View | int | None] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(asked, questions), daemon=True).start()
    bot = None
    while True:
        question = questions.get()
        try:
            if isinstance(question, View):
                bot = bot or _create(spec, None)
                answer = _move(bot.choose(question))
            else:
                bot, answer = _create(spec, question), ("ok", "", "")
        except BaseException as error:
            answer = _failure(error)
        try:
            print(json.dumps(answer), file=answers, flush=True)
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
