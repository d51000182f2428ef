"""What holds in every variant."""

import pickle
import random
from dataclasses import astuple
from itertools import chain, combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from durak import Game, IllegalMove, Move
from durak.rules import DONE, TAKE
from durak.rules.state import table_cards
from tests.support.games import (
    ALL_RULES,
    MANY_RULES,
    any_rules,
    random_game,
    random_step,
    seeds,
    with_leader,
)

plies = st.integers(0, 150)


def all_views(game):
    return [game.view(seat) for seat in (None, *range(game.rules.players))]


def test_the_variants_that_tests_play_mix_any_three_options():
    def mixes(variants):
        return {mix for rules in variants for mix in combinations(enumerate(astuple(rules)), 3)}

    assert mixes(MANY_RULES) == mixes(ALL_RULES)


def test_every_variant_ends():
    for seed, rules in enumerate(MANY_RULES):
        game = random_game(rules, seed)
        assert game.outcome is not None
        assert (game.turn, game.legal_moves()) == (None, ())


@given(any_rules, seeds)
def test_cards_are_conserved_and_the_limit_holds(rules, seed):
    game, rng = Game(rules, seed=seed), random.Random(seed)
    while game.outcome is None:
        game.play(*random_step(game, rng))
        view = game.view(None)
        hands = map(game.hand, range(rules.players))
        cards = chain(*hands, game.stock, view.discards, table_cards(view.table))
        assert tuple(sorted(cards)) == rules.cards
        assert len(view.table) <= view.bout.limit


@settings(max_examples=60)
@given(any_rules, seeds, plies, st.none() | st.integers(0, 5))
def test_a_refused_move_says_why_and_changes_nothing(rules, seed, ply, seat):
    game, seat = random_game(rules, seed, ply), seat and seat % rules.players
    before = all_views(game)
    targets = [*table_cards(before[0].table)[:3], rules.cards[0]]
    moves = [TAKE, DONE]
    moves += [Move(kind, card) for kind in ("attack", "transfer", "show") for card in rules.cards]
    moves += [Move("cover", card, target) for card in rules.cards for target in targets]
    for move in set(moves) - set(game.legal_moves(seat)):
        with pytest.raises(IllegalMove) as refusal:
            game.play(move, seat)
        assert refusal.value.code != "illegal"
    assert all_views(game) == before


@settings(max_examples=400)
@given(any_rules, seeds, plies, st.integers(0, 6))
def test_a_sampled_game_gives_the_same_view(rules, seed, ply, seat):
    view = random_game(rules, seed, ply).view(seat if seat < rules.players else None)
    assert view.sample(random.Random(seed)).view(view.seat) == view


@given(any_rules, seeds, st.integers(0, 30))
def test_a_sampled_game_with_a_named_leader_gives_the_same_view(rules, seed, ply):
    game, rng = with_leader(Game(rules, seed=seed), seed % rules.players), random.Random(seed)
    while game.outcome is None and game.ply < ply:
        game.play(*random_step(game, rng))
    assert game.view(0).sample(rng).view(0) == game.view(0)


@given(any_rules, seeds, plies)
def test_a_sampled_position_gives_the_same_view(rules, seed, ply):
    dealt = random_game(rules, seed, ply)
    while dealt.view(None).table:
        dealt.play(dealt.legal_moves()[-1])
    if dealt.outcome is None:
        hands = [dealt.hand(seat) for seat in range(rules.players)]
        known = chain(*dealt.view(None).known)
        game = Game.from_position(rules, hands, dealt.stock, dealt.deal.trump, dealt.turn, known)
        while game.outcome is None and game.ply < 12:
            game.play(game.legal_moves()[0])
        assert game.view(0).sample(random.Random(seed)).view(0) == game.view(0)


@given(any_rules, seeds)
def test_swapping_two_hidden_cards_changes_no_byte_of_a_view(rules, seed):
    game = random_game(rules, seed, 5)
    view = game.view(0)
    deck = list(chain(*game.deal.hands, game.deal.stock))
    plain = [c for c in view.unseen if c.suit != view.trump and c > view.opening.lead_card]
    if len(plain) >= 2:
        first, second = deck.index(plain[0]), deck.index(plain[-1])
        deck[first], deck[second] = deck[second], deck[first]
        other = Game.from_deck(rules, deck)
        for step in game.history:
            other.play(step.move, step.seat)
        assert other.deal != game.deal
        assert other.view(0) == view
        assert repr(other.view(0)) == repr(view)
        assert pickle.loads(pickle.dumps(view)) == view


@given(any_rules, seeds, plies)
def test_exactly_the_unplayable_cards_have_a_reason(rules, seed, ply):
    game = random_game(rules, seed, ply)
    for view in all_views(game):
        playable = {move.card for move in view.legal_moves()}
        for card in view.hand:
            assert (view.why_not(card) is None) == (card in playable)
