"""What holds at a table that was set for two strangers."""

from collections.abc import Collection

from durak.service.ratings import Rating
from durak.service.tables.seats import SeatRating, Seats

CLOCK_SECONDS = 30
TIMEOUTS = 3
"""Running out of time so often in one game forfeits it."""


def change_ratings(seats: Seats, losers: Collection[int]) -> None:
    before = [seat.rating for seat in seats]
    for seat, (own, his) in enumerate(zip(before, reversed(before), strict=True)):
        assert own and his
        score = float(seat not in losers) if losers else 0.5
        value, deviation = Rating(own.rating, own.deviation).after(score, his.rating, his.deviation)
        change = round(value) - own.rating
        seats.update(seat, rating=SeatRating(own.player, round(value), deviation, change))
