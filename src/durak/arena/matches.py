"""A match, and how its deals are shared out among workers."""

import logging
import math
import os
import secrets
import time
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from contextlib import ExitStack, closing
from dataclasses import dataclass, field

from durak.arena.custom_bots import MOVE_LIMIT_S
from durak.arena.entrants import AnyBot, Entrant
from durak.arena.games import Batch, MatchSetup, play_deals, running_bots, warm_up_for
from durak.arena.games_file import GamesFile
from durak.arena.results import PlayedDeal, Results, sides
from durak.rules import Rules
from durak.rules.errors import quoted

THINK_MS = 50
BATCH_S = 0.3
"""Deals go to a worker in batches of about this long, so Ctrl-C loses little."""
MAX_BATCH = 32

log = logging.getLogger(__name__)


def _random_seed() -> int:
    return secrets.randbelow(10**9)


@dataclass(frozen=True)
class Match:
    """A match of bot `a` against bot `b`, or among copies of `b`. Play it with `play_match`.

    Every deal is played once with `a` in each seat. You can name a bot as on the command line, such
    as `master,iterations=0`, `mc.py:Bot,deals=5` or `exec:node bot.mjs`. You can also give an
    object with `choose(view)`, or a class or a function that makes one, even from a notebook.

    Each seat gets a fresh copy of an object for each game, in a process of its own. So your object
    never changes, and no copy sees two hands. Every `random.Random` and NumPy generator in the copy
    is a new one, seeded from the match. If an object is large or can't be pickled, give its class
    instead. A bot from `durak.bots.create` keeps its own `think_ms`, `iterations` and `weights`.
    """

    a: AnyBot
    """The bot that is measured."""
    b: AnyBot
    """Its opponent."""
    rules: Rules = field(default_factory=Rules)
    """The rules of every game. The default is a duel."""
    games: int = 1000
    """The number of games, which is rounded up to whole deals."""
    seed: int = field(default_factory=_random_seed)
    """The seed of the deals and of the bots' randomness. The default is random."""
    think_ms: float = THINK_MS
    """The milliseconds that a built-in bot may search for each move. The default is 50."""
    iterations: int | None = None
    """If given, a built-in bot tries this many deals instead, which makes the match repeatable."""
    move_limit_s: float = MOVE_LIMIT_S
    """The seconds that your own bot has for a move before it forfeits. The default is 10."""

    def __post_init__(self) -> None:
        if not isinstance(self.rules, Rules):
            raise TypeError(f"rules must be like Rules.preset('duel'), not {quoted(self.rules)}")
        if self.games < 1:
            raise ValueError(f"a match needs at least one game, not {self.games}")
        if not self.move_limit_s > 0:
            raise ValueError(f"the move limit must be above zero, not {self.move_limit_s}")
        for entrant in self.entrants():
            entrant.check_rules(self.rules)

    @property
    def deals(self) -> int:
        """How many deals make up the games."""
        return math.ceil(self.games / sides(self.rules))

    def entrants(self) -> tuple[Entrant, Entrant]:
        """Both bots, with the settings that they play at."""
        a, b = (Entrant.of(bot, self.think_ms, self.iterations) for bot in (self.a, self.b))
        return a, b


def play_match(
    match: Match,
    executor: Executor | None = None,
    workers: int = 8,
    on_deal: Callable[[PlayedDeal], None] | None = None,
    save: str | os.PathLike[str] | None = None,
) -> Results:
    """Play a match, and return its results.

    The games are played in this process, or on any `concurrent.futures` executor that you give.
    `workers` is the number of that executor's workers to keep busy.

    `save` names a new file for the games' records. Each deal is written when it is finished, so
    with several workers the deals are not in order. After Ctrl-C or on a full disk, the file ends
    with a whole deal.

    Forfeits are logged as a warning, unless you give `on_deal`, which is called after each deal.
    After Ctrl-C, the results so far are returned and marked as `interrupted`.
    """
    setup = MatchSetup(*match.entrants(), match.rules, match.seed, match.move_limit_s, bool(save))
    played: list[PlayedDeal] = []
    interrupted, began = False, time.perf_counter()
    try:
        _check_custom_bots(match)
        with closing(running_bots), ExitStack() as stack:
            file = stack.enter_context(closing(GamesFile(save))) if save else None
            warm_up_for(setup)  # Once, here, so that the workers find the compiled code on disk.
            began = time.perf_counter()
            for deal, records in _deals(setup, match.deals, executor, workers):
                if file is not None:
                    file.add(records)
                played.append(deal)
                if on_deal is not None:
                    on_deal(deal)
    except KeyboardInterrupt:
        interrupted = True
    forfeits = [game.forfeited for deal in played for game in deal.games if game.forfeited]
    if forfeits and on_deal is None:
        first = f"{forfeits[0].bot} {forfeits[0].report}"
        log.warning("Games forfeited: %d. In the first, %s", len(forfeits), first)
    labels, seconds = (setup.a.label, setup.b.label), time.perf_counter() - began
    return Results(*labels, match.rules, match.seed, tuple(sorted(played)), seconds, interrupted)


def _check_custom_bots(match: Match) -> None:
    """Raise `ValueError` if one can't even be loaded."""
    for entrant in match.entrants():
        if entrant.is_custom:
            with closing(entrant.custom_bot(match.move_limit_s)) as bot:
                bot.start()


def _deals(
    setup: MatchSetup, count: int, executor: Executor | None, workers: int
) -> Iterator[tuple[PlayedDeal, list[str]]]:
    if executor is None:
        for number in range(count):
            yield from play_deals(setup, range(number, number + 1))[0]
        return
    left, batch = range(count), 1
    running: set[Future[tuple[Batch, float]]] = set()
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
