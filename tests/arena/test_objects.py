import subprocess
import sys
import threading
from functools import partial

import pytest

from durak import Rules, bots
from durak.arena import Match, play_match
from durak.arena.pickled_bots import PickledBot

SCRIPT = """
import random
from random import choice

from beside import first
from durak.arena import Match, local_processes, play_match

class Mine:
    def __init__(self):
        self.rng = random.Random()

    def choose(self, view):
        moves = view.legal_moves()
        return self.rng.choice([choice(moves), random.choice(moves), first(moves)])

def lengths(*executor):
    random.seed()
    results = play_match(Match(Mine(), "easy", games=6, seed=1), *executor)
    assert results.a == "Mine" and not any(game.forfeited for game in results.games)
    return [game.moves for game in results.games]

if __name__ == "__main__":
    with local_processes(1) as pool:
        assert lengths() == lengths(pool)
"""


def test_an_object_from_a_script_plays_repeatably_here_and_on_an_executor(tmp_path):
    (tmp_path / "beside.py").write_text("def first(moves): return moves[0]")
    (tmp_path / "script.py").write_text(SCRIPT)
    subprocess.run([sys.executable, tmp_path / "script.py"], check=True)


def test_no_object_or_class_sees_two_seats_of_a_game():
    class Spy:
        last = None

        def __init__(self):
            self.seats = set()

        def choose(self, view):
            self.seats.add(view.seat)
            assert self.seats == {view.seat} and Spy.last in (None, self)
            Spy.last = self
            return view.legal_moves()[0]

    spy = Spy()
    results = play_match(Match(spy, spy, games=4, seed=1))
    assert not any(game.forfeited for game in results.games) and not spy.seats


def test_a_function_may_make_a_bot_that_cannot_be_copied():
    class Locked:
        def __init__(self, index):
            self.lock, self.index = threading.Lock(), index

        def choose(self, view):
            return view.legal_moves()[self.index]

    with pytest.raises(ValueError, match=r"Locked can't be copied .* give its class"):
        Match(Locked(0), "easy")
    results = play_match(Match(partial(Locked, 0), "easy", games=2))
    assert results.a == "Locked" and not any(game.forfeited for game in results.games)


def test_a_copys_generators_follow_from_the_games_seed():
    import numpy as np

    def draws(seed):
        held = [np.random.default_rng().random, np.random.random, bots.create("random").rng.random]
        return [draw() for draw in PickledBot.of(held).load(seed)]

    assert draws(1) == draws(1) and not set(draws(1)) & set(draws(2))


def test_a_built_in_object_plays_as_its_name_does():
    def figures(a, b):
        return play_match(Match(a, b, Rules(3), games=3, seed=1)).summary() | {"timing": None}

    objects = bots.create("expert", iterations=2), bots.create("random")
    assert figures(*objects) == figures("expert,iterations=2", "random")


def test_what_is_no_bot_is_refused():
    with pytest.raises(TypeError, match=r"an object with choose\(view\), not 42"):
        Match(42, "easy")


def test_a_bots_silent_mistakes_are_told(caplog, capfd):
    class Careless:
        def choose(self, view):
            return {}[view.trump == "H"]

    play_match(Match(Careless(), "easy", games=2, seed=1))
    assert "Games forfeited: 2. In the first, Careless raised KeyError: False" in caplog.text
    assert "a Suit never equals a text" in capfd.readouterr().err


def test_rules_by_name_are_refused_at_once():
    with pytest.raises(TypeError, match=r"like Rules.preset\('duel'\), not 'table'"):
        Match("easy", "easy", rules="table")
