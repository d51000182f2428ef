"""What holds at a table that was set for two strangers."""

from durak.rules import Game
from durak.service.tables.seats import Seats

CLOCK_SECONDS = 30
TIMEOUTS = 3
"""Running out of time so often in one game forfeits it."""


def both_have_moved(game: Game, seats: Seats) -> bool:
    """Each by himself: at every timeout but the last, a bot has made a move."""
    movers = [step.seat for step in game.history]
    return all(movers.count(n) > min(seat.timeouts, TIMEOUTS - 1) for n, seat in enumerate(seats))
