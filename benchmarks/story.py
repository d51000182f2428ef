"""Whether a review's figures agree with each other. docs/study.md explains them.

Example: python benchmarks/story.py --games 48
"""

import argparse
import time
from collections.abc import Iterator
from itertools import pairwise

from coach import played_game

from durak import Game, Rules, analysis, bots
from durak.rules import DONE
from durak.rules.sampling import is_solvable

FAR = 0.15
PRESETS, LEVELS = ("duel", "table"), ("easy", "normal", "hard")


def between(game: Game, seat: int, ply: int, next_ply: int) -> str | None:
    """What the seat learnt from one of its turns to the next, unless it saw a card or a choice."""
    position, learnt = game.rewound(ply), "nothing"
    for mover, move, end in game.history[ply:next_ply]:
        view = position.view(mover)
        if mover != seat and not (is_solvable(view) and len(view.legal_moves()) == 1):
            if move != DONE or is_solvable(view):
                return None
            learnt = "only that others passed"
        if end and seat in dict(end.drawn):
            return None
        position.play(move, mover)
    return learnt


def gaps(game: Game, seat: int) -> Iterator[tuple[str, float]]:
    """How far the score that is shown for each move is from the graph's next point."""
    review = analysis.review(game, seat)
    flagged = {mistake.moves: mistake.played for mistake in review.mistakes}
    for point, following in pairwise(review.points):
        if learnt := between(game, seat, point.moves, following.moves):
            yield learnt, abs(flagged.get(point.moves, point).score - following.score)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=48)
    options = parser.parse_args()

    bots.warm_up()
    found = dict[str, list[float]]()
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
        print(f"| {learnt} | {len(sizes)} | {far} | {100 * max(sizes):.0f} |")


if __name__ == "__main__":
    main()
