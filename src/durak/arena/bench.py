"""How fast the readable rules are."""

import random
import time

from durak.rules import Game


def readable_duels(games: int = 2000) -> float:
    """Random duels a second through the public `Game`, dealing included. Always the same games."""
    rng = random.Random(0)
    began = time.process_time()
    for seed in range(games):
        game = Game(seed=seed)
        while moves := game.legal_moves():
            game.play(rng.choice(moves))
    return games / max(time.process_time() - began, 1e-9)
