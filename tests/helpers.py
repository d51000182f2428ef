"""Small words for writing tests like diagrams of a position."""

import itertools
import random

from hypothesis import strategies as st

from durak import Game, Rules
from durak.rules.options import CHOICES


def position(*hands, trump="H", stock="", attacker=0, known="", **options):
    rules = Rules(players=len(hands), **options)
    return Game.from_position(rules, hands, stock, trump, attacker, known)


def play(game, moves):
    for move in moves.split():
        game.play(move)
    return game


def texts(values):
    return [str(value) for value in values]


def random_game(rules, seed, moves=10_000):
    """A game after at most so many random moves."""
    game, rng = Game(rules, seed=seed), random.Random(seed)
    while game.outcome is None and game.ply < moves:
        game.play(rng.choice(game.legal_moves()))
    return game


def _every_variant():
    for values in itertools.product(*CHOICES.values()):
        try:
            yield Rules(*values)
        except ValueError:
            continue


ALL_RULES = list(_every_variant())
any_rules = st.sampled_from(ALL_RULES)
seeds = st.integers(0, 2**32)
