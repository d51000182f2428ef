"""What the coach says of each level's play. See docs/figures/reviews.md.

Example: python benchmarks/coach.py --games 20 random easy normal master
"""

import argparse
import time
from collections import Counter
from statistics import fmean, stdev

from durak import Game, Rules, analysis, bots
from durak.rules import PRESETS


def played_game(level: str, opponent: str, rules: Rules, seed: int) -> Game:
    """The searching levels try 50 deals a move."""
    names = [level, *[opponent] * (rules.players - 1)]
    game, players = Game(rules, seed), [bots.create(name, seed, iterations=50) for name in names]
    while (seat := game.turn) is not None:
        game.play(players[seat].choose(game.view(seat)))
    return game


def coached(level: str, opponent: str, rules: Rules, seed: int) -> tuple[analysis.Coaching, float]:
    game = played_game(level, opponent, rules, seed)
    began = time.process_time()
    return analysis.coach(game, 0), time.process_time() - began


def words_of(coaching: analysis.Coaching, mistake: analysis.Mistake) -> str:
    lesson = coaching.lessons[mistake.moves]
    return " ".join(map(str, [mistake.reason, *lesson.findings, *lesson.line]))


def margin(figures: list[float]) -> float:
    """Two standard errors of their mean."""
    return 2 * stdev(figures) / len(figures) ** 0.5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("levels", nargs="*", default=["random", "easy", "normal", "master"])
    parser.add_argument("--games", type=int, default=20, help="for each level")
    parser.add_argument("--opponent", default="expert")
    parser.add_argument("--preset", default="duel", choices=PRESETS)
    options = parser.parse_args()

    bots.warm_up()
    rules, said, vague, slowest = Rules.preset(options.preset), Counter[str](), 0, 0.0
    print("| player | accuracy | his moves | the others' | luck |\n" + "|---" * 5 + "|")
    for level in options.levels:
        timed = [coached(level, options.opponent, rules, seed) for seed in range(options.games)]
        found, slowest = [one for one, _ in timed], max(slowest, *(seconds for _, seconds in timed))
        own, others, luck = ([100 * one.swing[part] for one in found] for part in (1, 2, 3))
        accuracies = [100 * one.accuracy for one in found]
        accuracy = f"{fmean(accuracies):.0f}% ± {margin(accuracies):.0f}"
        parts = (
            f"{fmean(own):+.0f} | {fmean(others):+.0f} | {fmean(luck):+.0f} ± {margin(luck):.0f}"
        )
        print(f"| `{level}` | {accuracy} | {parts} |", flush=True)
        for one in found:
            said.update(words_of(one, mistake) for mistake in one.review.mistakes)
            vague += sum(mistake.reason.code == "worse-odds" for mistake in one.review.mistakes)
    print(f"\n{said.total()} moves flagged, {vague} with no concrete reason.")
    print(f"The commonest explanation came {max(said.values(), default=0)} times.")
    print(f"The slowest review took {slowest:.1f} s of CPU.")


if __name__ == "__main__":
    main()
