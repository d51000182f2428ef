"""How fast the kernel runs on this machine, on one core."""

import random
import time
from collections.abc import Callable
from functools import partial

from durak.engine.compiling import int64, zeros
from durak.engine.convert import deck_codes, empty_position, move_code
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.playouts import random_games
from durak.engine.kernel.position import MAX_MOVES
from durak.engine.kernel.solver import move_cost
from durak.engine.root import SearchRoot
from durak.engine.trials import Trials
from durak.rules import Game, Rules, View


def measure() -> dict[str, float]:
    """Each kind of work, and how much of it is done in a second."""
    return {
        "kernel, random duels": random_duels_a_second(),
        "expert, deals played out": _rate(_first_move(network=False), 20_000),
        "master, deals tried": _rate(_first_move(network=True), 500),
    }


def random_duels_a_second(seconds: float = 1) -> float:
    rules, rng, moves = Rules(), new_rng(0), zeros(MAX_MOVES, int64)
    position, deck = empty_position(rules)[0], deck_codes(rules)
    return _rate(lambda n: random_games(position, deck, n, moves, rng), 20_000, seconds)


def master_deals_a_second(seconds: float = 1) -> float:
    """Guessed deals in which master tries every move, over eight positions in the middle of duels.

    Each round is the same work, natively and in a browser. As in play, it sets up each search and
    calls the kernel for a few milliseconds at a time.
    """
    views = [_duel_after(ply) for ply in range(6, 30, 3)]

    def work(batches: int) -> None:
        for view in views:
            root = SearchRoot(view, random.Random(0), network=True)
            trials = Trials(root.moves)
            for _ in range(batches):
                root.try_out(trials, 16)

    return len(views) * 16 * _rate(work, 8, seconds)


def _duel_after(ply: int) -> View:
    """The first choice after so many moves, when both seats always make the cheapest one."""
    game = Game(Rules(), seed=ply)
    while True:
        view = game.view(game.turn)
        moves = view.legal_moves()
        if game.ply >= ply and len(moves) > 1:
            return view
        game.play(min(moves, key=lambda move: move_cost(move_code(move), view.trump)))


def _first_move(network: bool) -> Callable[[int], None]:
    game = Game(Rules(), seed=0)
    root = SearchRoot(game.view(game.turn), random.Random(0), network)
    return partial(root.try_out, Trials(root.moves[:1]))


def _rate(work: Callable[[int], object], batch: int, seconds: float = 1) -> float:
    work(1)  # Compiles, or loads from the cache.
    began, done = time.perf_counter(), 0
    while True:
        work(batch)
        done += batch
        if (spent := time.perf_counter() - began) >= seconds:
            return done / spent
