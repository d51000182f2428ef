"""Count the moves that a person would laugh at, in games of a level against itself.

Example: python benchmarks/sense.py hard expert master --games 50
"""

import argparse
from collections import Counter

from durak import Game, Move, Rank, Rules, View, bots
from durak.bots.base import DEFAULT_THINK_MS
from durak.bots.sense import goes_out, has_begun_covering, wasted_trump

WASTE = ("led", "covered", "given")


def faults(level: str, view: View, move: Move) -> list[str]:
    found: list[str] = []
    plain = [m for m in view.legal_moves() if m.card and m.card.suit != view.trump]
    by_habit = level == "hard" and view.seat == view.bout.leader and view.bout.taking and not plain
    if not by_habit and (waste := wasted_trump(view, move)):
        found.append(waste)
    card = move.card
    if by_habit and view.stock_size and card and card.rank >= Rank.KING:
        found.append("gift")
    if move.card is None and any(goes_out(view, other) for other in view.legal_moves()):
        found.append("kept")
    if move.kind == "take" and has_begun_covering(view):
        found.append("half")
    return found


def count(level: str, options: argparse.Namespace) -> Counter[str]:
    total: Counter[str] = Counter()
    for seed in range(options.seed, options.seed + options.games):
        game = Game(Rules.preset(options.preset), seed)
        bot = bots.create(level, seed, options.think_ms, options.iterations)
        while game.turn is not None:
            view = game.view(game.turn)
            move = bot.choose(view)
            total.update(faults(level, view, move))
            game.play(move)
    return total


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="+", choices=bots.NAMES)
    parser.add_argument("--games", type=int, default=50)
    parser.add_argument("--preset", default="duel")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--think-ms", type=float, default=DEFAULT_THINK_MS)
    parser.add_argument("--iterations", type=int)
    options = parser.parse_args()
    for level in options.levels:
        total = count(level, options)
        kinds = ", ".join(f"{total[kind]} {kind}" for kind in WASTE)
        print(
            f"{level}: {sum(total[kind] for kind in WASTE)} trumps wasted ({kinds}), "
            f"{total['gift']} trump kings and aces given by habit, "
            f"{total['kept']} last cards kept, "
            f"{total['half']} pick-ups straight after a cover, in {options.games} games",
            flush=True,
        )


if __name__ == "__main__":
    main()
