"""Whether a review's figures agree with each other. See docs/figures/reviews.md.

Example: python benchmarks/story.py --games 30
"""

import argparse
import time
from collections.abc import Iterator
from itertools import pairwise

from coach import played_game

from durak import Game, Rules, analysis, bots
from durak.rules import DONE

FAR = 0.15
PRESETS, LEVELS = ("duel", "table", "teams"), ("easy", "normal")
LEARNT = ("nothing", "only that others passed", "the last opponent's choices", "anything else")
NOTHING, PASSES, CHOICES, MORE = range(4)


def between(game: Game, seat: int, ply: int, next_ply: int) -> int:
    """The most that the seat learnt from one of its turns to the next."""
    position, learnt = game.rewound(ply), NOTHING
    for mover, move, end in game.history[ply:next_ply]:
        view = position.view(mover)
        holders = {s for s in view.playing if view.hand_sizes[s] or view.stock_size}
        if mover != seat and view.stock_size <= 1 and holders <= {seat, mover}:
            learnt = max(learnt, CHOICES if len(view.legal_moves()) > 1 else NOTHING)
        elif mover != seat:
            learnt = max(learnt, PASSES if move == DONE else MORE)
        if end and seat in dict(end.drawn):
            return MORE
        position.play(move, mover)
    return learnt


def gaps(game: Game, seat: int) -> Iterator[tuple[int, float]]:
    """How far the graph's next point is from each move's score.

    After another's choice only a fall is counted, since his mistake rightly raises the score.
    """
    for point, following in pairwise(analysis.review(game, seat).points):
        learnt = between(game, seat, point.moves, following.moves)
        fall = point.played.score - following.score
        yield learnt, max(fall, 0) if learnt >= CHOICES else abs(fall)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=30)
    options = parser.parse_args()

    bots.warm_up()
    found = dict[int, list[float]]()
    for seed in range(options.games):
        rules = Rules.preset(PRESETS[seed % len(PRESETS)])
        game = played_game(LEVELS[seed % len(LEVELS)], "normal", rules, seed)
        for learnt, gap in gaps(game, 0):
            found.setdefault(learnt, []).append(gap)
    print(f"{options.games} games, in {time.process_time():.0f} s of CPU\n")
    print(
        f"| learnt between | moves | over {100 * FAR:.0f} points | the worst |\n|---|---|---|---|"
    )
    for learnt, sizes in sorted(found.items()):
        far = sum(size > FAR for size in sizes)
        print(f"| {LEARNT[learnt]} | {len(sizes)} | {far} | {100 * max(sizes):.0f} |")


if __name__ == "__main__":
    main()
