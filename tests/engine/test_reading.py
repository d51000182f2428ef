import random
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak import Game, Rules, bots
from durak.engine.convert import mask
from durak.engine.kernel.reading import MOST_ORDINARY
from durak.engine.root import SearchRoot
from durak.engine.trials import Trials
from tests.support.games import any_rules, random_game, seeds


def late_games(*levels):
    """Games of these levels, stopped at seat 0's turn when at most six cards are left to draw."""
    for seed in range(20):
        game = Game(Rules(len(levels)), seed=seed)
        players = [bots.create(level, seed, iterations=0) for level in levels]
        while game.turn != 0 or len(game.stock) > 6:
            game.play(players[game.turn].choose(game.view(game.turn)))
        yield game


def read(game):
    root = SearchRoot(game.view(game.turn), random.Random(0), network=True)
    root.read_opponents()
    return root


def chance_of_ordinary(roots, seat):
    return fmean(root._guess["styles"][seat].sum() for root in roots)


@pytest.mark.parametrize(
    ("opponent", "least", "most"), [("normal", 0.7, MOST_ORDINARY), ("master", 0, 0.1)]
)
def test_master_tells_ordinary_play_from_its_own(opponent, least, most):
    assert least < chance_of_ordinary(map(read, late_games("master", opponent)), 1) < most


def test_each_seat_of_a_table_is_read_by_its_own_moves():
    roots = [read(game) for game in late_games("master", "normal", "master")]
    assert chance_of_ordinary(roots, 1) > 0.65 and chance_of_ordinary(roots, 2) < 0.25


@pytest.mark.parametrize("opponent", ["normal", "master"])
def test_the_moves_tell_more_of_a_hand_than_the_network_alone_sees(opponent):
    def cards_guessed(root, game):
        found = 0
        for _ in range(100):
            root.try_out(Trials(root.moves[:1]), 1)
            found += (int(root._positions[0]["hands"][1]) & mask(game.hand(1))).bit_count()
        return found / 100

    gains = []
    for game in late_games("master", opponent):
        unread = SearchRoot(game.view(0), random.Random(0), network=True)
        gains.append(cards_guessed(read(game), game) - cards_guessed(unread, game))
    assert fmean(gains) > 0.03


@given(any_rules, seeds, st.integers(0, 120))
def test_no_play_is_so_odd_that_a_card_is_ruled_out(rules, seed, ply):
    game = random_game(rules, seed, ply)
    if game.outcome is None:
        guess = read(game)._guess
        assert np.all((guess["odds"] > 0) & np.isfinite(guess["odds"]))
        assert np.all((guess["styles"] >= 0) & (guess["styles"] <= 1))


@pytest.mark.parametrize("players", [2, 3, 4, 6])
def test_a_reading_is_the_same_wherever_the_hidden_cards_lie(players):
    game = random_game(Rules(players), 0, 25)
    root = SearchRoot(game.view(game.turn), random.Random(0), network=True)
    root._deal = game.deal
    root.read_opponents()
    for name in ("odds", "styles"):
        assert np.array_equal(root._guess[name], read(game)._guess[name])


def test_without_a_network_every_seat_keeps_its_fixed_styles():
    game = random_game(Rules(deck=52), 0, 20)
    styles = read(game)._guess["styles"].tolist()
    assert (styles[game.turn], styles[1 - game.turn]) == ([0, 0, 1], [0, 0.5, 0.5])


@pytest.mark.parametrize(
    ("budget", "first"),
    [
        ({"iterations": 1}, "read_opponents"),
        ({"think_ms": 25}, "read_opponents"),
        ({"think_ms": 5}, "try_out"),
    ],
)
def test_master_reads_before_it_tries_moves_unless_time_is_short(budget, first, monkeypatch):
    bots.warm_up()
    game, calls = Game(seed=0), []
    for name in ("read_opponents", "try_out"):
        monkeypatch.setattr(SearchRoot, name, spy(getattr(SearchRoot, name), calls))
    bots.create("master", **budget).choose(game.view(game.turn))
    assert calls[0] == first and set(calls[1:]) <= {"try_out"}


def spy(method, calls):
    return lambda *arguments: calls.append(method.__name__) or method(*arguments)
