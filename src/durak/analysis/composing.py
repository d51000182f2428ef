"""Finding puzzles in played games, and grading them. Run, it writes the shipped ones anew.

Links and saved progress name a puzzle by its place in the file, so add new ones only at its end.
"""

import json
import math
import random
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import count

from durak import bots
from durak.analysis.appraisals import WIN
from durak.analysis.appraising import prove
from durak.analysis.puzzles.collection import FILE, FORMAT, PLAYER_SEAT, Puzzle
from durak.analysis.puzzles.playing import move_results, solving, winning_moves
from durak.analysis.puzzles.themes import finding_themes
from durak.analysis.work import finish
from durak.rules import Game, Move, Rules, cards_text

SEED, EACH_GRADE = 1, 120
# Few enough cards to work out by eye, and few enough nodes that no line can outgrow the solver.
FEWEST_CARDS, MOST_CARDS, NODES = 5, 12, 20_000
MOST_DEFENDING = 0.4
"""The share of a grade in which the player starts as the defender."""


def compose(each_grade: int, seed: int) -> list[Puzzle]:
    """So many puzzles of each grade, each from a different game, with the grades in turn."""
    rng = random.Random(seed)
    found: dict[str, list[Puzzle]] = {"easy": [], "medium": [], "hard": []}
    defended = Counter[str]()
    while any(len(some) < each_grade for some in found.values()):
        for puzzle in filter(None, map(_graded, _endgames(rng))):
            full = puzzle.lead and defended[puzzle.grade] >= MOST_DEFENDING * each_grade
            if len(found[puzzle.grade]) < each_grade and not full:
                found[puzzle.grade].append(puzzle)
                defended[puzzle.grade] += bool(puzzle.lead)
                break
    numbers = count(1)
    rounds = zip(*found.values(), strict=True)
    return [puzzle._replace(id=next(numbers)) for three in rounds for puzzle in three]


def difficulty(game: Game, line: Sequence[Move]) -> tuple[float, int]:
    """A main line's difficulty, and its traps: choices at which the baseline player goes wrong.

    Each choice adds the bits it takes to guess a winning move, and a trap adds one more.
    """
    game, bits, traps = game.copy(), 0.0, 0
    for move in line:
        if game.turn == PLAYER_SEAT:
            winning = finish(winning_moves(game))
            bits += math.log2(len(game.legal_moves()) / len(winning))
            traps += bots.create("baseline").choose(game.view(PLAYER_SEAT)) not in winning
        game.play(move)
    return round(bits + traps, 1), traps


def _endgames(rng: random.Random) -> Iterator[Puzzle]:
    """The starts of the last bouts of one game between two `normal` players, for either side."""
    game, player = Game(Rules(), rng.getrandbits(64)), bots.create("normal", rng.getrandbits(64))
    while (seat := game.turn) is not None:
        view = game.view(seat)
        move = player.choose(view)
        small = FEWEST_CARDS <= sum(view.hand_sizes) <= MOST_CARDS and min(view.hand_sizes) > 1
        if small and not view.stock_size and not view.table:
            hands, trump = [cards_text(game.hand(s)) for s in (seat, 1 - seat)], str(view.trump)
            yield Puzzle(0, hands, trump, "", 0)
            yield Puzzle(0, hands[::-1], trump, str(move), 0)
        game.play(move)


def _graded(puzzle: Puzzle) -> Puzzle | None:
    """The puzzle with its difficulty, if one of three or more moves wins and it has a trap."""
    game = puzzle.game()
    legal = game.legal_moves()
    if len(legal) < 3 or len(finish(prove(game.view(PLAYER_SEAT), NODES))) < len(legal):
        return None
    if list(finish(move_results(game)).values()).count(WIN) != 1:
        return None
    value, traps = difficulty(game, finish(solving(game)))
    return puzzle._replace(difficulty=value) if traps else None


def write_collection(collection: Sequence[Puzzle]) -> None:
    """Replace the shipped file."""
    lines = ",\n".join(
        json.dumps(puzzle._asdict() | {"themes": finish(finding_themes(puzzle.game()))})
        for puzzle in collection
    )
    FILE.write_text(f'{{"format": {FORMAT}, "puzzles": [\n{lines}\n]}}\n', encoding="utf-8")


if __name__ == "__main__":
    write_collection(compose(EACH_GRADE, SEED))
