"""Each level's defining habits. Strength is measured by `durak match`, not here."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game, IllegalMove, Rules, bots
from durak.rules import DONE
from tests.support.games import any_rules, early, play, position, random_game, seeds

SEARCHERS = ["hard", "expert", "master"]


def choice(name, game, **settings):
    return str(
        bots.create(name, seed=1, **{"iterations": 64} | settings).choose(game.view(game.turn))
    )


def decisions(name, rules, seed):
    game, bot = Game(rules, seed=seed), bots.create(name, seed=seed, iterations=4)
    while game.outcome is None:
        view = game.view(game.turn)
        move = bot.choose(view)
        yield view, move
        game.play(move)


@pytest.mark.parametrize("name", bots.NAMES)
@settings(max_examples=12)
@given(rules=any_rules, seed=seeds)
def test_every_bot_plays_every_variant_legally(name, rules, seed):
    assert all(move in view.legal_moves() for view, move in decisions(name, rules, seed))


@settings(max_examples=30)
@given(any_rules, seeds)
def test_easy_never_adds_a_card(rules, seed):
    for view, move in decisions("easy", rules, seed):
        assert move.kind != "attack" or not view.table


@settings(max_examples=10)
@given(any_rules, seeds)
def test_hard_as_the_leader_adds_whenever_it_can(rules, seed):
    for view, move in decisions("hard", rules, seed):
        if move == DONE and view.seat == view.bout.leader:
            assert view.legal_moves() == (DONE,)


@settings(max_examples=20)
@given(any_rules, seeds)
def test_without_the_engine_hard_differs_from_normal_only_by_its_habit(rules, seed):
    hard, master = (bots.create_without_engine(name) for name in ("hard", "master"))
    for view, move in decisions("normal", rules, seed):
        assert master.choose(view) == move
        if move == DONE and view.seat == view.bout.leader and len(view.legal_moves()) > 1:
            assert hard.choose(view) in view.legal_moves()[:-1]
        else:
            assert hard.choose(view) == move


def test_a_level_that_needs_no_engine_plays_as_itself_without_one():
    assert type(bots.create_without_engine("easy")) is type(bots.create("easy"))


def test_hard_adds_even_the_ace_of_trumps():
    game = play(early("7S AH 8C 9D JC QD", "AS 6D 7D 8D 10C KD"), "7S 7S/AS")
    assert (choice("hard", game), choice("normal", game)) == ("AH", "done")


def test_normal_leads_a_low_pair_and_saves_its_trumps():
    assert choice("normal", early("6H 7S 8C 8D JC QD", "AS 6D 7D 9D 10C KD")) == "8C"


def test_normal_covers_with_a_rank_on_the_table():
    game = play(early("7S 7C 8D JC QD KC", "9S 8C 9C 6D 10D KD"), "7S 7S/9S 7C")
    assert choice("normal", game) == "7C/9C"


def test_normal_picks_up_a_low_card_early_rather_than_burn_a_high_trump():
    assert choice("normal", play(early("7S 7C 8D JC QD KC", "AH 8C 9C 6D 10D KD"), "7S")) == "take"
    assert choice("normal", play(position("7S KC", "AH 8C"), "7S")) == "7S/AH"


@pytest.mark.parametrize("name", ["normal", *SEARCHERS])
def test_a_trump_that_nothing_can_beat_is_a_safe_attack(name):
    assert choice(name, position("KH 7S", "9S QH")) == "KH"


@pytest.mark.parametrize("name", SEARCHERS)
@pytest.mark.parametrize("iterations", [0, 64])
def test_the_ace_of_trumps_is_kept_when_every_line_wins(name, iterations):
    assert choice(name, position("AH KH QS", "6D 7D 8D 9C"), iterations=iterations) == "QS"


@pytest.mark.parametrize("name", SEARCHERS)
@settings(max_examples=15)
@given(rules=any_rules, seed=seeds, ply=st.integers(0, 50))
def test_hidden_cards_change_no_choice(name, rules, seed, ply):
    game = random_game(rules, seed, ply)
    if game.outcome is None:
        other = game.view(game.turn).sample(random.Random(seed))
        assert choice(name, game) == choice(name, other)


@pytest.mark.parametrize("name", bots.NAMES)
@settings(max_examples=10)
@given(seed=seeds, ply=st.integers(1, 60))
def test_at_the_free_pace_a_bot_also_moves_out_of_turn(name, seed, ply):
    game = random_game(Rules(4, pace="free", transfer="show"), seed, ply)
    for view in map(game.view, range(4)):
        if view.legal_moves():
            assert bots.create(name, seed, iterations=4).choose(view) in view.legal_moves()


def test_with_52_cards_master_plays_as_expert():
    for seed in range(5):
        game = Game(Rules(deck=52), seed=seed)
        assert choice("master", game) == choice("expert", game)


@pytest.mark.parametrize("name", SEARCHERS)
@pytest.mark.parametrize("think_ms", [0, 5])
def test_a_bot_on_the_clock_plays_legally(name, think_ms):
    game, bot = Game(seed=2), bots.create(name, think_ms=think_ms)
    while game.outcome is None:
        view = game.view(game.turn)
        move = bot.choose(view)
        assert move in view.legal_moves()
        game.play(move)


def test_mistakes_in_asking_for_a_bot_are_named():
    with pytest.raises(ValueError, match="no bot called 'grandmaster'"):
        bots.create("grandmaster")
    with pytest.raises(ValueError, match="think_ms"):
        bots.create("master", think_ms=-1)
    with pytest.raises(IllegalMove, match="no move to make"):
        bots.create("easy").choose(position("7S", "9S").view(1))
