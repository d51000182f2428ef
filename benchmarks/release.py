"""Today's master against that of an earlier commit. docs/bots.md has the figures.

    python benchmarks/release.py ff76f97 --preset table --games 2000

Each deal is played once with today's master in each seat, and the earlier one in all the others.
"""

import argparse
import importlib
import io
import re
import statistics
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

import durak
import durak.bots


def earlier_package(commit, folder):
    """That commit's package, under another name. The folder is kept, and so is its engine."""
    name = f"durak_{commit}"
    if not (folder / name).exists():
        command = ["git", "archive", f"{commit}:src/durak"]
        archive = subprocess.check_output(command, cwd=Path(__file__).parents[1])
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(folder / name, filter="data")
        for path in (folder / name).rglob("*.py"):
            text = re.sub(r'(from |import |")durak\b', rf"\1{name}", path.read_text("utf-8"))
            path.write_text(text, "utf-8")
    sys.path.append(str(folder))
    importlib.import_module(f"{name}.bots")
    return importlib.import_module(name)


def loss(earlier, preset, seed, seat, think_ms, weights):
    """1 if today's master is the durak. In a duel a draw is half."""
    new, old = (package.Game(package.Rules.preset(preset), seed) for package in (durak, earlier))
    bots = [earlier.bots.create("master", seed, think_ms) for _ in range(new.rules.players)]
    bots[seat] = durak.bots.create("master", seed, think_ms, weights=weights)
    while (turn := new.turn) is not None:
        move = str(bots[turn].choose((new if turn == seat else old).view(turn)))
        new.play(move)
        old.play(move)
    losers = new.outcome.losers
    return float(seat in losers) if losers or len(bots) > 2 else 0.5


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("commit", help="as a hash")
    parser.add_argument("--preset", default="duel")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0, help="of the first deal")
    parser.add_argument("--think-ms", type=float, default=50, help="0: network and solver alone")
    parser.add_argument("--weights", type=Path, help="for today's: a trained file, or its folder")
    options = parser.parse_args()
    players, weights = durak.Rules.preset(options.preset).players, options.weights
    if weights and weights.is_dir():
        weights /= "duel.npz" if players == 2 else "group.npz"
    earlier = earlier_package(options.commit, Path(tempfile.gettempdir()) / "durak-releases")
    durak.bots.warm_up()
    earlier.bots.warm_up()
    seats, deals = range(players), []
    for seed in range(options.seed, options.seed + options.games // len(seats)):
        losses = [
            loss(earlier, options.preset, seed, seat, options.think_ms, weights) for seat in seats
        ]
        deals.append(statistics.fmean(losses))
        if (games := len(deals) * len(seats)) % 100 == 0:
            mean, margin = (
                statistics.fmean(deals),
                1.96 * statistics.stdev(deals) / len(deals) ** 0.5,
            )
            figure = f"scores {1 - mean:.1%}" if len(seats) == 2 else f"is the durak in {mean:.1%}"
            print(f"{games} games: today's {figure} ± {margin * 100:.1f}", flush=True)


if __name__ == "__main__":
    main()
