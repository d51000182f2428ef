"""The kernel and the readable rules, side by side."""

import random
from functools import partial

import numpy as np

from durak import Game, Rules
from durak.engine.compiling import entry
from durak.engine.convert import (
    deck_codes,
    empty_position,
    mask,
    move_code,
    move_of,
    position_after,
)
from durak.engine.kernel.bits import new_rng
from durak.engine.kernel.playouts import random_games
from durak.engine.kernel.position import MAX_MOVES, legal_moves, play
from durak.engine.kernel.solver import solvable
from durak.rules.sampling import is_solvable
from durak.rules.state import table_cards
from tests.support.games import MANY_RULES, position, random_step, with_leader


@entry
def step(p, moves, move):
    if move >= 0:
        play(p, move)
    return 0 if p.over else legal_moves(p, moves), solvable(p)


def kernel_moves(p, moves, seat):
    turn, p["turn"] = p["turn"], seat
    count, _ = step(p, moves, -1)
    p["turn"] = turn
    return {move_of(code) for code in moves[:count].tolist()}


def follow(game, choose):
    p = position_after(game.rules, game.deal, ())[0][0]
    moves, code = np.zeros(MAX_MOVES, np.int64), -1
    while True:
        count, is_kernel_solvable = step(p, moves, code)
        assert {move_of(code) for code in moves[:count].tolist()} == set(game.legal_moves())
        hands = [mask(game.hand(seat)) for seat in range(game.rules.players)]
        assert p["hands"][: game.rules.players].tolist() == hands
        if game.outcome is not None:
            assert p["losers"] == sum(1 << seat for seat in game.outcome.losers)
            return game
        assert (p["turn"], p["stock_size"]) == (game.turn, len(game.stock))
        if game.ply % 7 == 0:
            view = game.view(None)
            assert (p["table"], p["limit"]) == (mask(table_cards(view.table)), view.bout.limit)
            assert [hand & p["seen"] for hand in hands] == list(map(mask, view.known))
            assert is_kernel_solvable == is_solvable(view)
        move, seat = choose(game)
        if seat != game.turn:
            assert kernel_moves(p, moves, seat) == set(game.legal_moves(seat))
        game.play(move, seat)
        p["turn"], code = seat, move_code(move)


def test_every_variant_in_lockstep():
    for seed, rules in enumerate(MANY_RULES):
        game = Game(rules, seed=seed)
        game = game if seed % 3 else with_leader(game, seed % rules.players)
        follow(game, partial(random_step, rng=random.Random(seed)))


def test_the_fiftieth_pick_up_in_lockstep():
    game = follow(position("6S 9D", "10D", "7S JD"), pass_it_on)
    assert game.outcome.reason == "pickups"


def pass_it_on(game):
    return min(game.legal_moves(), key=lambda move: (move.kind != "take", move.card)), game.turn


def test_the_kernel_deals_and_plays_duels_of_the_known_length():
    rules, moves = Rules(), np.zeros(MAX_MOVES, np.int64)
    made = random_games(empty_position(rules)[0], deck_codes(rules), 10_000, moves, new_rng(1))
    assert abs(made / 10_000 - 107) < 2
