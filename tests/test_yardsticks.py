"""The outside opponents of benchmarks/yardsticks.py."""

import itertools

import pytest

from benchmarks.yardsticks import YARDSTICKS
from durak import Game, Rules

RULES = [
    *map(Rules.preset, ["duel", "table", "transfer", "teams"]),
    Rules(deck=24, transfer="show", first_transfer=False),
    Rules(deck=52, pace="free", transfer="play", first_limit="none"),
    Rules(players=3, deck=32, pace="several", throwers="none", transfer="show"),
    Rules(players=4, deck=24),
    Rules(players=5, deck=52, pace="free", throwers="neighbours"),
    Rules(players=6, pace="free", transfer="show", teams=True),
]


def views(rules, games):
    """Each view with a move to make, out of turn too, as the four take the seats in rotation."""
    for seed in range(games):
        game = Game(rules, seed=seed)
        while game.outcome is None:
            yield from (game.view(seat) for seat in range(rules.players) if game.legal_moves(seat))
            bot = YARDSTICKS[(seed + game.turn) % len(YARDSTICKS)]()
            game.play(bot.choose(game.view(game.turn)))


@pytest.mark.parametrize("rules", RULES)
def test_a_move_is_legal_and_depends_only_on_the_view(rules):
    bots = [style() for style in YARDSTICKS]
    for view in views(rules, games=4):
        for bot in bots:
            move = bot.choose(view)
            assert move in view.legal_moves()
            assert move == type(bot)().choose(view)


@pytest.mark.parametrize("preset", ["duel", "table"])
def test_any_two_often_choose_differently(preset):
    choices = [view for view in views(Rules.preset(preset), 20) if len(view.legal_moves()) > 1]
    moves = {style: [style().choose(view) for view in choices] for style in YARDSTICKS}
    for one, other in itertools.combinations(YARDSTICKS, 2):
        differences = sum(a != b for a, b in zip(moves[one], moves[other], strict=True))
        assert differences > 0.05 * len(choices), (one, other)
