import pytest

from durak.analysis.appraisals import Appraisal, calibrated
from durak.rules import TAKE


@pytest.mark.parametrize(("players", "middle"), [(2, 0.47), (3, 0.52), (6, 0.52)])
def test_calibration_keeps_the_order_the_ends_and_the_draws_within_the_chance(players, middle):
    estimates = [calibrated(Appraisal(TAKE, i / 10, i / 10), players) for i in range(11)]
    chances = [estimate.chance for estimate in estimates]
    assert chances == sorted(set(chances))
    assert (chances[0], round(chances[5], 2), chances[10]) == (0, middle, 1)
    assert all(0 <= estimate.draw <= estimate.chance + 1e-9 for estimate in estimates)
