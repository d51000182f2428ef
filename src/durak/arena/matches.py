"""A match, and how its deals are shared out among workers."""

import math
import secrets
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from dataclasses import dataclass, field

from durak.arena.custom_bots import MOVE_LIMIT_S, CustomBot
from durak.arena.entrants import Entrant
from durak.arena.games import MatchSetup, play_deals, warm_up_for
from durak.arena.results import PlayedDeal, Results, sides
from durak.rules import Rules

THINK_MS = 50
BATCH_S = 0.3
"""Deals go to a worker in batches of about this long, so Ctrl-C loses little."""
MAX_BATCH = 32


@dataclass(frozen=True)
class Match:
    """Bot `a` against `b`, or among copies of `b`. Each deal is played with `a` in every seat.

    Bots are named as on the command line: `hard`, `master,iterations=0` or `my_bot.py:MyBot`.
    """

    a: str
    b: str
    rules: Rules = field(default_factory=Rules)
    games: int = 1000
    """Rounded up to whole deals."""
    seed: int = field(default_factory=lambda: secrets.randbelow(10**9))
    think_ms: float = THINK_MS
    iterations: int | None = None
    move_limit_s: float = MOVE_LIMIT_S
    """A custom bot that takes longer over a move forfeits the game."""

    def __post_init__(self) -> None:
        if self.games < 1:
            raise ValueError(f"a match needs at least one game, not {self.games}")
        if not self.move_limit_s > 0:
            raise ValueError(f"the move limit must be above zero, not {self.move_limit_s}")
        self.entrants()

    @property
    def deals(self) -> int:
        """How many deals make up the games."""
        return math.ceil(self.games / sides(self.rules))

    def entrants(self) -> tuple[Entrant, Entrant]:
        """Both bots, with the settings that they play at."""
        a, b = (Entrant.parse(spec, self.think_ms, self.iterations) for spec in (self.a, self.b))
        return a, b

    def check_guests(self) -> None:
        """Raise `ValueError` if a custom bot can't even be loaded."""
        for source in {entrant.source for entrant in self.entrants() if entrant.is_custom}:
            bot = CustomBot(source)
            try:
                bot.start()
            finally:
                bot.close()


def play_match(
    match: Match,
    executor: Executor | None = None,
    workers: int = 8,
    on_deal: Callable[[PlayedDeal], None] | None = None,
) -> Results:
    """Play a match on any executor that has so many `workers`, or without one in this process.

    After Ctrl-C it returns the results so far, marked as `interrupted`.
    """
    setup = MatchSetup(*match.entrants(), match.rules, match.seed, match.move_limit_s)
    played: list[PlayedDeal] = []
    interrupted, began = False, time.perf_counter()
    try:
        match.check_guests()
        warm_up_for(setup)  # Once, here, so that the workers find the compiled code on disk.
        began = time.perf_counter()
        for deal in _deals(setup, match.deals, executor, workers):
            played.append(deal)
            if on_deal is not None:
                on_deal(deal)
    except KeyboardInterrupt:
        interrupted = True
    labels, seconds = (setup.a.label, setup.b.label), time.perf_counter() - began
    return Results(*labels, match.rules, match.seed, tuple(sorted(played)), seconds, interrupted)


def _deals(
    setup: MatchSetup, count: int, executor: Executor | None, workers: int
) -> Iterator[PlayedDeal]:
    if executor is None:
        for number in range(count):
            yield from play_deals(setup, range(number, number + 1))[0]
        return
    left, batch = range(count), 1
    running: set[Future[tuple[list[PlayedDeal], float]]] = set()
    while left or running:
        while left and len(running) < 2 * workers:
            running.add(executor.submit(play_deals, setup, left[:batch]))
            left = left[batch:]
        # Windows notices Ctrl-C only between waits.
        done, running = wait(running, timeout=0.5, return_when=FIRST_COMPLETED)
        for future in done:
            deals, seconds = future.result()
            fitting = int(BATCH_S * len(deals) / max(seconds, 1e-6))
            batch = max(1, min(2 * batch, fitting, MAX_BATCH))
            yield from deals
