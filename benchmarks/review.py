"""How far a review can be trusted, and how long it takes. See docs/figures/reviews.md.

Example: python benchmarks/review.py --positions 4000 --seed 2
"""

import argparse
import math
import random
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass, field, replace
from pathlib import Path
from statistics import fmean, median

import numpy as np

import durak
from durak import Game, Rules, bots
from durak.analysis.appraisals import Correction, correction_for
from durak.analysis.appraising import distinct_moves
from durak.analysis.reviews import reviewing
from durak.analysis.slices import solve_moves
from durak.analysis.work import finish
from durak.rules.sampling import is_solvable

SAMPLED = 0.04
"""The share of decisions that are looked at: about two in a duel."""
ORACLE_NODES = 3_000_000
ENOUGH = 100


@dataclass
class Tally:
    games: int = 0
    estimated: list[tuple[float, bool]] = field(default_factory=list)
    """Each stated chance, and whether the seat then escaped being the durak."""
    solved: list[tuple[float, bool]] = field(default_factory=list)
    master_flagged: list[bool] = field(default_factory=list)
    blunder_flagged: list[bool] = field(default_factory=list)


def play_out(game: Game, players: list[bots.Bot]) -> Game:
    while (seat := game.turn) is not None:
        game.play(players[seat].choose(game.view(seat)))
    return game


def measure_game(options: argparse.Namespace, rng: random.Random, tally: Tally) -> None:
    """Master plays by network and solver alone, but searches at the decisions that are judged."""
    rules, seed = Rules.preset(options.preset), rng.getrandbits(32)
    if options.players:
        rules = replace(rules, players=options.players[tally.games % len(options.players)])
    names = ["master", *[options.opponent] * (rules.players - 1)]
    players = [bots.create(name, seed, iterations=0) for name in names]
    searching = bots.create("master", seed, iterations=options.iterations)
    game, sampled, endgames = Game(rules, seed), dict[int, set[int]](), []
    while (seat := game.turn) is not None:
        view, player = game.view(seat), players[seat]
        if len(view.legal_moves()) > 1:
            if is_solvable(view):
                endgames.append(game.ply)
            if names[seat] == "master" and rng.random() < SAMPLED:
                sampled.setdefault(seat, set()).add(game.ply)
                player = searching
        game.play(player.choose(view))

    tally.games += 1
    for seat, plies in sampled.items():
        review = finish(reviewing(game, seat, only=plies))
        *points, result = review.points
        for point in points:
            pile = tally.solved if point.exact else tally.estimated
            pile.append((point.chance, result.chance == 1))
            tally.master_flagged.append(any(one.moves == point.moves for one in review.mistakes))
    rng.shuffle(endgames)
    for ply in endgames:
        if plant_blunder(game.rewound(ply), players, rng, tally):
            break


def plant_blunder(game: Game, players: list[bots.Bot], rng: random.Random, tally: Tally) -> bool:
    """Play a move that a far longer solve than the review's proves worse than another."""
    seat, ply = game.turn, game.ply
    view = game.view(seat)
    proofs = solve_moves(view, view.legal_moves(), ORACLE_NODES)
    worse = [
        move
        for move in distinct_moves(view)
        if proofs.get(move, 1) < max(proofs.values(), default=1)
    ]
    if worse:
        game.play(rng.choice(worse))
        review = finish(reviewing(play_out(game, players), seat, only={ply}))
        tally.blunder_flagged.append(bool(review.mistakes))
    return bool(worse)


def share(hits: list[bool]) -> str:
    """With Wilson's 95% interval."""
    if not hits:
        return "none"
    n, p, z = len(hits), fmean(hits), 1.96
    middle = (p + z * z / (2 * n)) / (1 + z * z / n)
    half = z * math.sqrt(p * (1 - p) / n + z * z / (4 * n * n)) / (1 + z * z / n)
    return f"{p:.1%} ({max(middle - half, 0):.1%} to {middle + half:.1%})"


def print_calibration(tally: Tally) -> None:
    print("| stated | positions | mean stated | not the durak (95% interval) | gap in points |")
    print("|---|---|---|---|---|")
    rows = {
        f"{20 * fifth} to {20 * fifth + 20}%": [
            pair for pair in tally.estimated if min(int(5 * pair[0]), 4) == fifth
        ]
        for fifth in range(5)
    }
    for value, name in enumerate(("exact loss", "exact win or draw")):
        rows[name] = [pair for pair in tally.solved if pair[0] == value]
    for name, pairs in rows.items():
        if pairs:
            stated, escaped = map(list, zip(*pairs, strict=True))
            gap = f"{100 * (fmean(escaped) - fmean(stated)):+.1f}"
            gap += " (too few)" * (len(pairs) < ENOUGH)
            print(f"| {name} | {len(pairs)} | {fmean(stated):.1%} | {share(escaped)} | {gap} |")


def refitted(correction: Correction, estimated: list[tuple[float, bool]]) -> Correction:
    """What would have fitted best in place of `correction`, by logistic regression."""
    stated, escaped = np.array(estimated, float).T
    stated = stated.clip(0.001, 0.999)
    inputs = np.column_stack([np.log(stated / (1 - stated)), np.ones_like(stated)])
    fit = np.zeros(2)
    for _ in range(20):
        chances = 1 / (1 + np.exp(-inputs @ fit))
        curvature = inputs.T * (chances * (1 - chances)) @ inputs
        fit += np.linalg.lstsq(curvature, inputs.T @ (escaped - chances))[0]
    slope, shift = map(float, fit)
    return Correction(correction.sharpness * slope, correction.odds**slope * math.exp(shift))


def time_reviews(level: str, games: int, seed: int) -> list[float]:
    """Seconds for the whole command, start-up included, on duels that `level` played."""
    seconds = []
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "duel.durak"
        for number in range(seed, seed + games):
            players = [bots.create(name, number, iterations=0) for name in (level, "master")]
            durak.save(play_out(Game(seed=number), players), path)
            began = time.perf_counter()
            command = [sys.executable, "-m", "durak", "review", str(path)]
            subprocess.run(command, check=True, capture_output=True)
            seconds.append(time.perf_counter() - began)
    return seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--positions", type=int, default=2500)
    parser.add_argument("--preset", default="duel", choices=durak.rules.PRESETS)
    parser.add_argument("--players", type=int, nargs="+", help="the games take these in turn")
    parser.add_argument("--opponent", default="master", choices=("master", "normal", "baseline"))
    parser.add_argument("--iterations", type=int, default=300, help="for master's judged moves")
    parser.add_argument("--timed", type=int, default=4, help="duels timed for each kind of player")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()

    bots.warm_up()
    rng, tally = random.Random(options.seed), Tally()
    while len(tally.master_flagged) < options.positions:
        measure_game(options, rng, tally)
        if sys.stderr.isatty():
            print(f"{len(tally.master_flagged)}/{options.positions}", end="\r", file=sys.stderr)
    print(
        f"{len(tally.master_flagged)} positions from {tally.games} games of {options.preset}, "
        f"master against {options.opponent}, in {time.process_time():.0f} s of CPU\n"
    )
    print_calibration(tally)
    players = max(options.players or [Rules.preset(options.preset).players])
    sharpness, odds = refitted(correction_for(players), tally.estimated)
    print(f"\nthe correction that fits these games: sharpness {sharpness:.2f}, odds {odds:.2f}")
    for name, flags in (
        ("planted blunders", tally.blunder_flagged),
        ("master's moves", tally.master_flagged),
    ):
        print(f"\n{name} flagged: {sum(flags)} of {len(flags)}, {share(flags)}")
    for level in ("master", "normal", "random") if options.timed else ():
        seconds = time_reviews(level, options.timed, options.seed)
        figures = f"median {median(seconds):.1f} s, most {max(seconds):.1f} s"
        print(f"\ndurak review of {level}'s duel: {figures}")


if __name__ == "__main__":
    main()
