"""Moves that a person would laugh at, and the ones that the searching levels make instead."""

import random
from pathlib import Path

import pytest

import durak
from durak import Move, bots
from durak.analysis import hint
from durak.analysis.reviews import reviewing
from durak.analysis.work import finish
from durak.bots.search import Budget, best_move
from durak.bots.sense import wasted_trump
from durak.engine.root import SearchRoot
from tests.support.games import early, play, position

SEARCHERS = ["hard", "expert", "master"]


def choices(name, game, seeds=6):
    """What a level, or a hint, plays with several seeds."""
    view = game.view(game.turn)
    if name == "hint":
        return {str(hint(view).move)}
    return {str(bots.create(name, seed, iterations=200).choose(view)) for seed in range(seeds)}


@pytest.mark.parametrize("name", [*SEARCHERS, "hint"])
@pytest.mark.parametrize("third", [(), ("6C 8C",)])
def test_the_last_card_is_played(name, third):
    game = play(position("7D JS", "JD 7C 7H 9H QH", *third, trump="S"), "7D 7D/JD")
    assert choices(name, game) == {"JS"}


@pytest.mark.parametrize("name", [*SEARCHERS, "hint"])
def test_a_sure_win_is_taken_by_the_short_way(name):
    game = position("8C QD QS", "8S JS KC")
    assert {one.score for one in hint(game.view(0)).ratings} == {1}
    assert choices(name, game) == {"QD"}


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_plain_cover_is_used_before_a_top_trump(name):
    game = play(early("7S 6C 8D 9D QC KD", "8S AH KH 10C 6D JC", stock=20), "7S")
    assert choices(name, game, seeds=60 if name == "hard" else 6) == {"7S/8S"}


@pytest.mark.parametrize("name", ["expert", "master", "hint"])
def test_the_trump_ace_is_not_given_to_one_who_picks_up(name):
    game = durak.load(Path(__file__).with_name("gives-trump-ace.durak"))
    assert choices(name, game.rewound(44)) == {"done"}


@pytest.mark.parametrize("name", [*SEARCHERS, "hint"])
def test_no_defence_is_begun_that_cannot_be_finished(name):
    game = play(early("9S 9D 6C 7C 8C QC", "10S 7S 6D 7D 10C JC", 20, pace="several"), "9S 9D done")
    assert choices(name, game) == {"take"}
    game = play(position("9S 9D 6C", "10S 7S 6D", pace="several"), "9S 9D done")
    assert choices(name, game) == {"take"}


@pytest.mark.parametrize("name", SEARCHERS)
def test_a_defence_that_was_begun_is_finished(name):
    game = early("6S 6D 7C 8C 9C QC", "7S 8S 9S 10C JC AH", pace="several")
    assert choices(name, play(game, "6S 6D done 6S/7S")) == {"6D/AH"}


def test_a_hint_and_a_review_prefer_the_lower_of_two_covers_that_differ_in_nothing_else():
    game = durak.load(Path(__file__).with_name("covers-low.durak"))
    assert choices("hint", game.rewound(66)) == {"AH/8D"}
    best, *others = hint(game.rewound(66).view(0)).ratings
    assert best.score >= max(other.score for other in others)
    assert finish(reviewing(game, 0, only={66})).mistakes == []


def test_a_hint_sees_that_every_deal_is_lost_before_the_stock_is_drawn():
    game = position(
        "9H 9S 10C QC AD 9D", "10D JC KD AC 7D 7C", trump="C", stock="9C KC", attacker=1
    )
    assert hint(play(game, "7D 7D/9D 7C").view(0)).chance < 0.05


def test_with_a_short_stock_master_finds_a_move_that_its_network_overlooks():
    game = play(early("AC 6S 8H 10S 10D 8S", "AS JS 7S 9C KS QH", stock=2), "AC")
    root = SearchRoot(game.view(game.turn), random.Random(0), network=True)
    root.priors = {move: 1 if move.kind == "take" else 1e-5 for move in root.moves}
    assert best_move(root, root.moves, Budget(0, 200, None)).kind == "cover"


def test_hard_does_not_lead_into_its_own_habit():
    game = early("AS AH KC KH QD 6H", "7S 6C 8D 9D QC KD", stock=20)
    assert choices("hard", game) == {"QD"}


def test_the_solver_knows_of_hards_habit():
    view, lead = position("7D 7H KH", "6H 8S QH").view(0), Move.parse("7D")
    results = [
        SearchRoot(view, random.Random(0), always_adds=habit).solve(lead, 10_000)
        for habit in (False, True)
    ]
    assert results == [1, 0]


@pytest.mark.parametrize("name", [*SEARCHERS, "hint"])
def test_in_a_lost_position_the_natural_move_is_played(name):
    assert choices(name, play(position("6D AS", "JS QC QD QS", trump="S"), "6D")) == {"6D/QD"}


@pytest.mark.parametrize("name", ["expert", "master", "hint"])
def test_in_a_lost_position_the_opponent_is_given_a_way_to_go_wrong(name):
    game = position("JC QD", "7C KD AC AS")
    assert {one.score for one in hint(game.view(0)).ratings} == {0}
    assert choices(name, game) == {"QD"}


@pytest.mark.parametrize(
    ("moves", "waste"),
    [
        ("6H", "led"),
        ("7S 7S/QH", "covered"),
        ("7S take 7H", "given"),
        ("7S 7S/8H", None),
        ("6C 6C/QH", None),
    ],
)
def test_what_counts_as_a_wasted_trump(moves, waste):
    *before, last = moves.split()
    game = play(early("6H 7H 7S 6C 9D JD", "8S 8H QH 6D 7D 8D"), " ".join(before))
    assert wasted_trump(game.view(game.turn), Move.parse(last)) == waste
