"""A game that was read from one line keeps its cap and its pick-ups wherever it is replayed."""

import pytest

from durak import NotationError, Rules
from durak.engine.convert import position_after
from durak.records import dumps, loads
from durak.rules import Game
from tests.support.games import play

RULES = Rules(first_limit="first-defence")


def after_a_pick_up():
    game = Game(RULES, seed=1)
    return Game.from_text(play(game, f"{game.legal_moves()[0]} take done").to_text())


def test_its_record_reads_back_whole_and_needs_format_4():
    game = after_a_pick_up()
    text = dumps(game)
    assert '[Start "position pickups=1 early=true"]' in text
    assert loads(text).game.view(0) == game.view(0)
    with pytest.raises(NotationError, match='Format "4"'):
        loads(text.replace('Format "4"', 'Format "3"'))


def test_the_kernel_gets_them():
    position = position_after(RULES, after_a_pick_up().deal, ())[0][0]
    assert (position["cap"], position["pickups"]) == (5, 1)
