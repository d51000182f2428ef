from collections import Counter
from datetime import date, timedelta

import pytest

from durak.analysis.composing import compose, difficulty
from durak.analysis.puzzles import (
    PLAYER_SEAT,
    LostLine,
    attempting,
    puzzle_of_the_day,
    puzzles,
    solving,
)
from durak.analysis.slices import solve_moves
from durak.analysis.work import finish
from durak.rules import Move
from tests.support.games import play, position, texts


def wins(game):
    """Whether the solver wins by force, by the readable rules alone."""
    if game.outcome is not None:
        return game.outcome.losers == (1 - PLAYER_SEAT,)
    results = (wins(play(game.copy(), str(move))) for move in game.legal_moves())
    return any(results) if game.turn == PLAYER_SEAT else all(results)


def test_exactly_one_first_move_wins_every_puzzle():
    for puzzle in puzzles():
        view = puzzle.game().view(PLAYER_SEAT)
        values = list(solve_moves(view, view.legal_moves(), 300_000).values())
        assert values.count(1) == 1 and len(values) == len(view.legal_moves()) >= 3, puzzle


def test_brute_force_agrees_on_the_small_ones():
    small = [puzzle for puzzle in puzzles() if len(" ".join(puzzle.hands).split()) <= 6][:20]
    assert len(small) == 20
    for puzzle in small:
        game = puzzle.game()
        winning = [move for move in game.legal_moves() if wins(play(game.copy(), str(move)))]
        assert winning == finish(solving(game))[:1]


@pytest.mark.parametrize("puzzle", puzzles()[::40], ids=lambda puzzle: str(puzzle.id))
def test_the_main_line_wins_and_has_the_stated_difficulty(puzzle):
    line = finish(solving(puzzle.game()))
    assert play(puzzle.game(), " ".join(texts(line))).outcome.losers == (1 - PLAYER_SEAT,)
    value, traps = difficulty(puzzle.game(), line)
    assert value == puzzle.difficulty and traps


def test_the_collection_is_varied():
    assert [puzzle.id for puzzle in puzzles()] == list(range(1, 361))
    assert len({(*puzzle.hands, puzzle.trump, puzzle.lead) for puzzle in puzzles()}) == 360
    kinds = Counter((puzzle.grade, bool(puzzle.lead)) for puzzle in puzzles())
    assert len(kinds) == 6 and min(kinds.values()) >= 20


def test_the_generator_is_repeatable():
    made = compose(1, seed=5)
    assert [puzzle.grade for puzzle in made] == ["easy", "medium", "hard"]
    assert compose(1, seed=5) == made


def test_no_daily_puzzle_comes_again_before_all_have_come():
    days = [date(2027, 1, 1) + timedelta(n) for n in range(360)]
    assert len({puzzle_of_the_day(day).id for day in days}) == 360


def test_a_wrong_move_gets_its_refutation_and_a_right_one_the_defence():
    game = position("7S AH", "8S 9D")
    wrong = finish(attempting(game, Move.parse("7S")))
    assert (wrong.verdict, texts(wrong.moves)) == ("wrong", ["7S", "7S/8S"])
    right = finish(attempting(game, Move.parse("AH")))
    assert (right.verdict, texts(right.moves)) == ("right", ["AH", "take", "done"])
    assert game.ply == 0


def test_a_line_that_is_no_longer_won_is_refused():
    with pytest.raises(LostLine):
        finish(solving(position("6S 7D", "AH KH")))
