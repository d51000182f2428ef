import random
from functools import cache

import pytest

from durak import Game, Move, Rules
from durak.analysis import hint
from durak.engine.root import SearchRoot
from durak.rules.legal import legal_moves
from durak.rules.play import advance
from tests.support.games import play, position


def solve_moves(view, nodes=300_000):
    return SearchRoot(view, random.Random(0)).solve_each(view.legal_moves(), nodes)


@cache
def brute_force(state, seat):
    """Plain minimax over the readable rules, with every order of covering."""
    if state.outcome is not None:
        return 0 if not state.outcome.losers else -1 if seat in state.outcome.losers else 1
    values = [
        brute_force(advance(state, move)[0]._replace(discards=()), seat)
        for move in legal_moves(state)
    ]
    return max(values) if state.turn == seat else min(values)


@pytest.mark.parametrize("pace", ["one", "several"])
@pytest.mark.parametrize("transfer", ["no", "play", "show"])
def test_the_solver_agrees_with_brute_force(pace, transfer):
    rng, results = random.Random(f"{pace} {transfer}"), set()
    for _ in range(60):
        # Few ranks, so that cards match and can be thrown in or transferred.
        cards = rng.sample(Rules().cards[-16:], rng.choice([4, 5, 6 if transfer == "no" else 4]))
        cut = rng.randint(2, len(cards) - 2)
        game = position(cards[:cut], cards[cut:], pace=pace, transfer=transfer)
        while game.outcome is None and game.ply < 4:
            expected = {
                move: brute_force(advance(game._state, move)[0], game.turn)
                for move in game.legal_moves()
            }
            assert solve_moves(game.view(game.turn)) == expected
            results.update(expected.values())
            game.play(rng.choice(game.legal_moves()))
    assert results == {-1, 0, 1}


def test_two_left_at_a_bigger_table_are_solved_too():
    game = position("", "AH 7S", "", "9S 6D", attacker=1)
    assert solve_moves(game.view(1)) == {Move.parse("AH"): 1, Move.parse("7S"): 0}


def test_the_solver_says_when_its_budget_ran_out():
    game = position("6C 7D 8S 9C 10D JS QC", "6D 7S 8C 9D 10S JC QD")
    assert solve_moves(game.view(0), nodes=5) == {}


def test_nothing_is_called_exact_while_cards_are_hidden():
    game = Game(seed=1)
    view = game.view(game.turn)
    assert solve_moves(view) == {}
    assert not any(one.exact for one in hint(view).ratings)


def test_a_solved_appraisal_is_exact():
    best, other = hint(play(position("7S", "9S"), "7S").view(1)).ratings
    assert (str(best.move), best.score, best.exact) == ("7S/9S", 0.5, True)
    assert (str(other.move), other.chance) == ("take", 0)
