"""The child process that runs a Python bot.

It is sent pickles: first the bot's recipe, then a seed to begin a game or a `View` to ask for a
move. It answers each question with a line of JSON: a kind, a text and a traceback.
"""

import json
import os
import pickle
import random
import sys
import traceback
from contextlib import suppress
from pathlib import Path
from typing import Any

from durak.arena.named_bots import NamedBot, NotABot, makes_bots
from durak.arena.pickled_bots import PickledBot
from durak.rules import Card, Move, View
from durak.rules.errors import quoted

MAX_REPORT = 4000


def _create(recipe: NamedBot | PickledBot, seed: int | None) -> Any:
    bot = recipe.load(seed)
    random.seed(seed)
    if seed is not None and "numpy" in sys.modules:
        sys.modules["numpy"].random.seed(seed % 2**32)
    if makes_bots(bot):
        bot = bot()
    if not callable(getattr(bot, "choose", None)):
        raise NotABot("has no method choose(view)")
    return bot


def _move(choice: object) -> tuple[str, str, str]:
    if isinstance(choice, Move | Card | str):
        return "ok", str(choice)[:MAX_REPORT], ""
    return "illegal", f"returned {quoted(choice)}, which is neither a Move nor the text of one", ""


def _failure(error: BaseException) -> tuple[str, str, str]:
    if isinstance(error, NotABot):
        return "raised", str(error), ""
    if isinstance(error, SystemExit):
        return "exited", f"called exit({quoted(error.code)})", ""
    trace = traceback.TracebackException.from_exception(error)
    trace.stack[:] = [
        frame
        for frame in trace.stack
        if Path(frame.filename).parent != Path(__file__).parent
        and "importlib" not in frame.filename
    ]
    summary = f"raised {type(error).__name__}: {error}".removesuffix(": ")
    lines = list(trace.format())  # A single one would only repeat the summary.
    return "raised", summary[:300], "".join(lines)[-MAX_REPORT:] if len(lines) > 1 else ""


def main() -> None:
    """Answer the parent process until it closes the pipe."""
    asked, answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "w")
    # The bot's own print() and input() must not use the pipes to the parent.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        recipe, bot = pickle.load(asked), None
        while True:
            question = pickle.load(asked)
            try:
                if isinstance(question, View):
                    bot = bot or _create(recipe, None)
                    answer = _move(bot.choose(question))
                else:
                    bot, answer = _create(recipe, question), ("ok", "", "")
            except BaseException as error:
                answer = _failure(error)
            print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
