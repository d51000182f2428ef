"""How often master is the durak, against the yardsticks or the master of an earlier commit.

    python benchmarks/strength.py yardsticks --preset table
    python benchmarks/strength.py 9403a67

Each deal is played once with master in each seat. docs/figures/bots.md has the figures.
"""

import argparse
import importlib
import io
import os
import re
import statistics
import subprocess
import sys
import tarfile
import tempfile
from collections import defaultdict
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from yardsticks import YARDSTICKS

import durak
import durak.bots


def git(*arguments):
    return subprocess.check_output(["git", *arguments], cwd=Path(__file__).parents[1])


def package_at(commit):
    """That commit's package, under another name. Its folder is kept, and so is its engine."""
    commit = git("rev-parse", "--short", commit).decode().strip()
    name, folder = f"durak_{commit}", Path(tempfile.gettempdir()) / "durak-releases"
    if not (folder / name).exists():
        draft = folder / f"{name}.{os.getpid()}"
        with tarfile.open(fileobj=io.BytesIO(git("archive", f"{commit}:src/durak"))) as files:
            files.extractall(draft, filter="data")
        for path in draft.rglob("*.py"):
            text = path.read_text("utf-8")
            text = re.sub(r'(from |import |"(?=durak\.))durak\b', rf"\1{name}", text)
            path.write_text(text, "utf-8")
        draft.rename(folder / name)
    sys.path.append(str(folder))
    importlib.import_module(f"{name}.bots")
    return importlib.import_module(name)


class Peeking:
    """Master, shown the other hands while the stock's size is one of `stocks`."""

    def __init__(self, master, game, stocks):
        self.master, self.game, self.stocks = master, game, stocks

    def choose(self, view):
        if view.stock_size not in self.stocks:
            return self.master.choose(view)
        others = (seat for seat in view.playing if seat != view.seat)
        shown = {card for seat in others for card in self.game.view(seat).hand}
        deal = replace(self.game.deal, known=tuple(shown | {*self.game.deal.known}))
        with patch("durak.engine.root.sample_deal", return_value=deal):
            return self.master.choose(view)


def losers(options, mine, theirs, seed, seat):
    """Play one game. Each bot sees it through its own package."""
    games = {one: one.Game(one.Rules.preset(options.preset), seed) for one in (mine, theirs)}
    game, budget = games[mine], (options.think_ms, options.iterations)
    if options.against == "yardsticks":
        bots = [YARDSTICKS[(seed + i) % len(YARDSTICKS)]() for i in range(game.rules.players)]
        bots.insert(seat, bots.pop())
    else:
        bots = [theirs.bots.create("master", seed, *budget) for _ in range(game.rules.players)]
    bots[seat] = mine.bots.create("master", seed, *budget, weights=options.weights)
    if options.shown:
        bots[seat] = Peeking(bots[seat], game, range(options.shown[0], options.shown[1] + 1))
    while (turn := game.turn) is not None:
        move = str(bots[turn].choose(games[mine if turn == seat else theirs].view(turn)))
        for one in games.values():
            one.play(move)
    return game.outcome.losers


def share(deals):
    """With its 95% interval. The games of one deal are not independent, so a deal counts once."""
    margin = 1.96 * statistics.pstdev(deals) / len(deals) ** 0.5
    return f"{statistics.fmean(deals):.1%} ± {margin * 100:.1f}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("against", help="yardsticks, or a commit")
    parser.add_argument("--commit", help="measure this commit's master instead of today's")
    parser.add_argument("--preset", default="duel")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--think-ms", type=float, default=50, help="0: network and solver alone")
    parser.add_argument("--iterations", type=int, help="deals a move, instead of a time")
    parser.add_argument("--weights", type=Path, help="a file from durak train")
    parser.add_argument(
        "--shown",
        type=int,
        nargs=2,
        metavar=("FEWEST", "MOST"),
        help="show today's master the other hands while the stock has so many cards",
    )
    options = parser.parse_args()
    if options.commit and options.shown:
        parser.error("only today's master can be shown the hands")
    mine = package_at(options.commit) if options.commit else durak
    theirs = durak if options.against == "yardsticks" else package_at(options.against)
    mine.bots.warm_up()
    if options.against != "yardsticks":
        theirs.bots.warm_up()
    seats, shares = range(durak.Rules.preset(options.preset).players), defaultdict(list)
    seeds = range(options.seed, options.seed + options.games // len(seats))
    for seed in seeds:
        results = [losers(options, mine, theirs, seed, seat) for seat in seats]
        lost = statistics.fmean(seat in results[seat] for seat in seats)
        shares["durak"].append(lost)
        shares["drawn"].append(statistics.fmean(not result for result in results))
        if options.against == "yardsticks" and len(seats) == 2:
            shares[f"against {YARDSTICKS[seed % len(YARDSTICKS)].__name__}"].append(lost)
        if (games := len(shares["durak"]) * len(seats)) % 100 == 0 or seed == seeds[-1]:
            figures = ", ".join(f"{name} {share(deals)}" for name, deals in shares.items())
            print(f"{games} games: {figures}", flush=True)


if __name__ == "__main__":
    main()
