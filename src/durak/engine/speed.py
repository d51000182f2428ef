"""How fast the kernel runs on this machine, on one core."""

import random
import time
from collections.abc import Callable
from functools import partial

from durak.engine.compiling import int64, zeros
from durak.engine.convert import deck_codes, empty_position
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.playouts import random_games
from durak.engine.kernel.position import MAX_MOVES
from durak.engine.root import SearchRoot
from durak.engine.trials import Trials
from durak.rules import Game, Rules


def measure() -> dict[str, float]:
    """Each kind of work, and how much of it is done in a second."""
    return {
        "kernel, random duels": random_duels_a_second(),
        "expert, deals played out": _rate(_first_move(network=False), 20_000),
        "master, deals tried": master_deals_a_second(),
    }


def random_duels_a_second(seconds: float = 1) -> float:
    rules, rng, moves = Rules(), new_rng(0), zeros(MAX_MOVES, int64)
    position, deck = empty_position(rules)[0], deck_codes(rules)
    return _rate(lambda n: random_games(position, deck, n, moves, rng), 20_000, seconds)


def master_deals_a_second(seconds: float = 1) -> float:
    """How many deals master tries for a duel's first move."""
    return _rate(_first_move(network=True), 500, seconds)


def _first_move(network: bool) -> Callable[[int], None]:
    game = Game(Rules(), seed=0)
    root = SearchRoot(game.view(game.turn), random.Random(0), network)
    return partial(root.try_out, Trials(root.moves[:1]))


def _rate(work: Callable[[int], object], batch: int, seconds: float = 1) -> float:
    work(1)  # Compiles, or loads from the cache.
    began, done = time.perf_counter(), 0
    while (spent := time.perf_counter() - began) < seconds:
        work(batch)
        done += batch
    return done / spent
