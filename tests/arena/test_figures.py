"""The figures in docs/figures/reviews.md by which an implementation can be recognised."""

import os
import random

import pytest

import durak.bots
from durak import Game, Rules

# The tolerances are meant for 10,000 games. Fewer are played by default, with as much more room
# as chance then needs.
GAMES = int(os.environ.get("DURAK_FIGURES_GAMES", 2000))
ROOM = (10_000 / GAMES) ** 0.5


@pytest.mark.parametrize(
    ("preset", "bot", "moves", "draws", "first_loses"),
    [
        ("duel", "random", 107, 0.002, None),
        ("duel", "baseline", 52, 0.09, 0.40),
        ("table", "baseline", 102, 0.02, 0.20),
    ],
)
def test_the_reference_figures(preset, bot, moves, draws, first_loses):
    rng, baseline = random.Random(1), durak.bots.create("baseline")
    games = [Game(Rules.preset(preset), seed) for seed in range(GAMES)]
    for game in games:
        while legal := game.legal_moves():
            free = bot == "random" or len(legal) == 1
            game.play(rng.choice(legal) if free else baseline.choose(game.view(game.turn)))
    length = sum(game.ply for game in games) / GAMES
    drawn = sum(not game.outcome.losers for game in games) / GAMES
    lost = sum(game.deal.attacker in game.outcome.losers for game in games) / GAMES
    print(f"{preset}, {bot}: {length:.1f} moves, {drawn:.2%} draws, first is durak {lost:.1%}")
    assert length == pytest.approx(moves, abs=2)
    assert drawn == pytest.approx(draws, abs=0.015)
    assert first_loses is None or lost == pytest.approx(first_loses, abs=0.015 * ROOM)
