from durak.analysis.ratings import Rating, calibrated
from durak.rules import TAKE


def test_calibration_keeps_the_order_the_ends_and_the_draws_within_the_chance():
    ratings = [calibrated(Rating(TAKE, tenth / 10, tenth / 10)) for tenth in range(11)]
    chances = [rating.chance for rating in ratings]
    assert chances == sorted(set(chances))
    assert (chances[0], round(chances[5], 2), chances[10]) == (0, 0.45, 1)
    assert all(0 <= rating.draw <= rating.chance + 1e-9 for rating in ratings)
