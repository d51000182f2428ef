"""How fast the kernel runs on this machine, on one core."""

import random
import time
from collections.abc import Callable

import numpy as np

from durak.engine.convert import deck_codes, empty_position
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.playouts import random_games
from durak.engine.kernel.position import MAX_MOVES
from durak.engine.root import SearchRoot
from durak.rules import Game, Rules


def measure() -> dict[str, float]:
    """Each kind of work, and how much of it is done in a second."""
    rules, rng, moves = Rules(), new_rng(0), np.zeros(MAX_MOVES, np.int64)
    position, deck = empty_position(rules)[0], deck_codes(rules)
    game = Game(rules, seed=0)
    view = game.view(game.turn)
    expert, master = (SearchRoot(view, random.Random(0), network) for network in (False, True))
    first = expert.moves[:1]
    return {
        "kernel, random duels": _rate(
            lambda n: random_games(position, deck, n, moves, rng), 20_000
        ),
        "expert, deals played out": _rate(lambda n: expert.try_out(first, n), 20_000),
        "master, deals tried": _rate(lambda n: master.try_out(first, n), 2_000),
    }


def _rate(work: Callable[[int], object], batch: int) -> float:
    work(1)  # Compiles, or loads from the cache.
    began, done = time.perf_counter(), 0
    while (seconds := time.perf_counter() - began) < 1:
        work(batch)
        done += batch
    return done / seconds
