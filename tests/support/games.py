"""Small words for writing tests like diagrams of a position."""

import itertools
import random

from hypothesis import strategies as st

from durak import Game, Rules
from durak.rules.options import CHOICES

EVERY_ENTRY = "".join(f"{entry}\n" for entry in ["t", "d", *Rules().cards])
"""Lines to type in the terminal. Whatever the position, one of them is legal."""
FIRST_VIEW = Game(seed=1).view(Game(seed=1).turn)
STOCK = "6C 6D 8C 8S 9C 10C 10D JC JD QC QD KC KD 6H"
"""For a position in which the hands don't have these cards."""


def position(*hands, trump="H", stock="", attacker=0, known="", **options):
    rules = Rules(players=len(hands), **options)
    return Game.from_position(rules, hands, stock, trump, attacker, known)


def early(mine, his, stock=24, **options):
    """Six cards each, with so many of the others in the stock, and hearts as trumps."""
    rest = [card for card in Rules().cards if str(card) not in f"{mine} {his}".split()]
    rest.sort(key=lambda card: str(card.suit) == "H")
    return position(mine, his, stock=rest[-stock:], **options)


def play(game, moves):
    """Make these moves. `2>7S` is seat 2's, who needn't be on turn."""
    for word in moves.split():
        seat, _, move = word.rpartition(">")
        game.play(move, int(seat) if seat else None)
    return game


def texts(values):
    return [str(value) for value in values]


def random_step(game, rng):
    """A legal move and its seat, which at the free pace may be out of turn."""
    seat = game.turn
    if game.rules.pace == "free":
        seat = rng.choice([seat for seat in range(game.rules.players) if game.legal_moves(seat)])
    return rng.choice(game.legal_moves(seat)), seat


def random_game(rules, seed, moves=10_000):
    """A game after at most so many random moves."""
    game, rng = Game(rules, seed=seed), random.Random(seed)
    while game.outcome is None and game.ply < moves:
        game.play(*random_step(game, rng))
    return game


def long_game(moves):
    """Five players pass cards round by pick-ups, and beat a bout off just before it is a draw."""
    game, rng = Game(Rules(players=5, deck=52), seed=1), random.Random(1)
    while game.ply < moves:
        kinds = ("take", "done") if game.view(None).pickups < 46 else ("cover", "done")
        game.play(min(game.legal_moves(), key=lambda move: (move.kind not in kinds, rng.random())))
    return game


def with_leader(game, attacker):
    """The same cards from the start, with a named leader."""
    return Game.from_deal(game.rules, game.deal.hands, game.deal.stock, attacker)


def _every_variant():
    for values in itertools.product(*CHOICES.values()):
        try:
            yield Rules(*values)
        except ValueError:
            continue


ALL_RULES = list(_every_variant())
MANY_RULES = random.Random(0).sample(ALL_RULES, 900)
"""For tests that play each. Any three options' values that can go together do so in one of them."""
any_rules = st.sampled_from(ALL_RULES)
seeds = st.integers(0, 2**32)
