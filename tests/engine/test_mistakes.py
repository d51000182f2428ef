"""The search of a lost endgame for the opponent's likeliest mistake."""

import random

import pytest

from durak import Game, Move, Rules
from durak.engine import root as roots
from durak.engine.root import SearchRoot
from tests.support.games import position


def risk(root, move, departures):
    calls = (root.risk_against_mistakes(move, departures) for _ in range(10_000))
    return next(found for found in calls if found is not None)


def root_of(game):
    return SearchRoot(game.view(game.turn), random.Random(0))


def endgames(count):
    rng = random.Random(0)
    for _ in range(count):
        cards = rng.sample(Rules().cards, 9)
        rules = Rules(transfer=rng.choice(["no", "show"]), pace=rng.choice(["one", "free"]))
        yield Game.from_position(rules, [cards[:4], cards[4:]], trump="H")


def test_nobody_is_expected_to_sit_on_his_last_card():
    assert risk(root_of(position("7S 9D", "8S")), Move.parse("7S"), 0) == 1


def test_the_risk_is_the_chance_that_he_finds_a_safe_move():
    # Either trump wins for him, and the king is his habit. If he takes, the last card goes.
    king, ace, take = 2.5 * 1.2, 2.5 * 0.2, 0.05
    found = risk(root_of(position("7S 9D", "KH AH")), Move.parse("7S"), 0)
    assert found == pytest.approx((king + ace) / (king + ace + take), abs=1e-4)


def test_a_trap_may_need_an_unusual_move_later():
    root, lead = root_of(position("8C 10C QH", "6S JC QC AD")), Move.parse("8C")
    assert root.solve(lead, 10_000) == -1
    assert risk(root, lead, 0) > 0.8 > 0.3 > risk(root, lead, 1)


def test_a_wider_search_finds_no_worse_line_and_ends_at_what_is_proved():
    for game in endgames(40):
        root = root_of(game)
        for move in root.moves:
            risks = [risk(root, move, departures) for departures in (0, 1, 2, 14)]
            assert risks == sorted(risks, reverse=True)
            assert risks[-1] <= (1 - root.solve(move, 1_000_000)) / 2 + 1e-4


def test_a_search_that_is_often_stopped_ends_the_same(monkeypatch):
    def risks(positions):
        monkeypatch.setattr(roots, "POSITIONS_A_CALL", positions)
        return [risk(root, root.moves[0], 3) for root in map(root_of, endgames(20))]

    # A second try may settle a position for which the solver first had too little.
    assert risks(3) == pytest.approx(risks(1_000_000), abs=1e-3)
