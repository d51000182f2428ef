"""Running matches for the command line: the executor, the progress bar and forfeits."""

import random
import re
import sys
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import BrokenExecutor, Executor
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress, TextColumn

from durak import Rules, records
from durak.arena import Match, Results, dask_cluster, local_processes, play_match
from durak.arena.executors import cores
from durak.arena.results import Forfeited, PlayedDeal, sides
from durak.cli.errors import Failure, as_misuse
from durak.cli.options import MatchOptions
from durak.records.text import printable

REMOTE_WORKERS = 64
"""How many games to keep under way on a cluster, unless --jobs says."""
REPORTS_SHOWN = 5


def play_all(
    pairs: Sequence[tuple[str, str]],
    rules: Rules,
    games: int,
    options: MatchOptions,
    save: Path | None = None,
) -> list[Results]:
    """The results of each pair's match, up to the one that Ctrl-C cut short."""
    seed = random.randrange(10**9) if options.seed is None else options.seed
    with as_misuse():
        matches = [
            Match(
                a, b, rules, games, seed, options.think_ms, options.iterations, options.move_limit
            )
            for a, b in pairs
        ]
    workers = options.jobs or (cores() if options.dask in (None, "local") else REMOTE_WORKERS)
    workers = min(workers, max(match.deals for match in matches))
    try:
        with ExitStack() as stack:
            executor = _executor(stack, workers, options.dask)
            reporter = _Reporter(stack.enter_context(_progress_bar()), matches, options.forfeits)
            played: list[Results] = []
            for match in matches:
                reporter.on_match(match)
                on_deal = partial(reporter.on_deal, match)
                played.append(play_match(match, executor, workers, on_deal, save))
                if played[-1].interrupted:
                    break
    except ValueError as error:
        raise Failure(str(error)) from None
    except OSError as error:
        if save is None or error.filename != str(save):
            raise
        raise Failure(f"can't save to {printable(str(save))}: {error.strerror}") from None
    except BrokenExecutor:
        raise Failure("a worker process died: if memory is short, try fewer --jobs") from None
    reporter.print_summary()
    return played


def _executor(stack: ExitStack, workers: int, dask: str | None) -> Executor | None:
    if dask is None:
        return stack.enter_context(local_processes(workers)) if workers > 1 else None
    try:
        return stack.enter_context(dask_cluster(dask, workers))
    except ImportError:
        raise Failure("--dask needs the extra: in the checkout, pip install '.[dask]'") from None
    except (OSError, ValueError) as error:
        raise Failure(f"can't reach the Dask scheduler: {error}") from None


def _progress_bar() -> Progress:
    _, bar, _, remaining = Progress.get_default_columns()
    return Progress(
        TextColumn("{task.description}", markup=False),
        bar,
        MofNCompleteColumn(),
        remaining,
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=False,
        refresh_per_second=4,
        disable=not sys.stderr.isatty(),
    )


class _Reporter:
    """Moves the bar, and saves and reports each forfeit as it comes in."""

    def __init__(self, progress: Progress, matches: Sequence[Match], folder: Path) -> None:
        self.progress, self.folder = progress, folder
        self.task = progress.add_task("", total=sum(m.deals * sides(m.rules) for m in matches))
        self.forfeits: Counter[tuple[str, str]] = Counter()
        self.saved = 0

    def on_match(self, match: Match) -> None:
        self.progress.update(self.task, description=printable(f"{match.a} against {match.b}"))

    def on_deal(self, match: Match, deal: PlayedDeal) -> None:
        self.progress.advance(self.task, len(deal.games))
        for game in deal.games:
            if game.forfeited:
                names = "-".join(str(bot).rpartition(":")[2][-50:] for bot in (match.a, match.b))
                stem = f"{names}-seed{match.seed}-deal{deal.number}-seat{game.seat}"
                self._report(game.forfeited, re.sub(r"[^\w-]", "_", stem))

    def print_summary(self) -> None:
        if self.saved:
            folder = printable(str(self.folder))
            print(f"Forfeited games saved in {folder}: {self.saved}", file=sys.stderr)

    def _report(self, forfeited: Forfeited, stem: str) -> None:
        path = self.folder / f"{stem}.durak"
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            records.save(records.loads(forfeited.record), path)
            where, self.saved = f"Saved as {path}", self.saved + 1
        except OSError as error:
            where = f"The game could not be saved as {path}: {error.strerror}"
        kind = forfeited.bot, forfeited.reason
        self.forfeits[kind] += 1
        if self.forfeits[kind] <= REPORTS_SHOWN:
            who = f"{printable(forfeited.bot)} forfeits in seat {forfeited.seat}"
            print(f"{who}: it {forfeited.report}\n{printable(where)}\n", file=sys.stderr)
