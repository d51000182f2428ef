"""Positions that the page finds hard."""

from durak import Rules
from tests.support.games import play, position


def crowded(cards):
    """Six players and six attacks, the last still open. Seat 1 defends with so many cards."""
    named = ["2C 2D 2S 4C 4D 4S 9C", "4H 3D 3S 5C 5D", "9D 6C", "9S 6D", "10C", "10D"]
    taken = " ".join(named).split()
    spare = [str(card) for card in Rules(deck=52).cards if str(card) not in taken]
    named[1] += " " + " ".join(spare[-cards:])
    game = position(*named, deck=52)
    return play(game, "2C 2C/4H 2D 2D/3D 2S 2S/3S 4C 4C/5C 4D 4D/5D 4S")
