"""A bot that looks ahead. Try it: durak match examples/sampling_bot.py:Sampler normal --games 20"""

import random

import durak.bots


class Sampler:
    """Guesses the hidden cards a few times, and plays each move out in every guess."""

    def __init__(self, guesses=10):
        self.guesses = guesses
        self.rng = random.Random(random.random())  # A match seeds `random` for each game.
        self.baseline = durak.bots.create("baseline")

    def choose(self, view):
        moves = view.legal_moves()
        if len(moves) == 1:
            return moves[0]
        games = [view.sample(self.rng) for _ in range(self.guesses)]
        return max(moves, key=lambda move: sum(self.score(game.copy(), move) for game in games))

    def score(self, game, move):
        seat = game.turn
        game.play(move)
        while game.outcome is None:
            game.play(self.baseline.choose(game.view(game.turn)))
        return seat not in game.outcome.losers if game.outcome.losers else 0.5
