from durak.analysis.appraisals import Appraisal, calibrated
from durak.rules import TAKE


def test_calibration_keeps_the_order_the_ends_and_the_draws_within_the_chance():
    estimates = [calibrated(Appraisal(TAKE, tenth / 10, tenth / 10)) for tenth in range(11)]
    chances = [estimate.chance for estimate in estimates]
    assert chances == sorted(set(chances))
    assert (chances[0], round(chances[5], 2), chances[10]) == (0, 0.47, 1)
    assert all(0 <= estimate.draw <= estimate.chance + 1e-9 for estimate in estimates)
