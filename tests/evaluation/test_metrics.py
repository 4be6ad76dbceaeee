import numpy as np
import pytest
from scipy.stats import binomtest

from imitgen.evaluation import Evaluation
from imitgen.evaluation.metrics import wilson


@pytest.mark.parametrize(("right", "n"), [(0, 5), (17, 23), (400, 400)])
def test_wilson(right, n):
    assert wilson(right, n)[1:3] == pytest.approx(tuple(binomtest(right, n).proportion_ci(method="wilson")))


def test_figures_on_a_worked_example():
    probabilities = np.array([[0.75, 0.25]] * 5 + [[0.25, 0.75]] * 2)
    scored = Evaluation.of(
        probabilities, np.array([0, 0, 0, 0, 1, 1, -1]), ["a", "b"], {"site": np.array(list("xxyyxyy"))}
    )
    assert (scored.accuracy.value, scored.balanced_accuracy.value, scored.worst_group.value) == (5 / 6, 0.75, 0)
    assert scored.calibration_error.value == pytest.approx(5 / 6 - 0.75)
    assert (scored.groups["group"][0], scored.unlabelled) == ("b, site = x", 1)


def test_intervals_cover_the_truth():
    random, covered = np.random.default_rng(0), []
    truth, group = np.repeat([0, 1], [60, 20]), np.tile(["x", "y"], 40)
    for _ in range(800):
        predicted = np.where(random.random(80) < 0.8, truth, 1 - truth)
        scored = Evaluation.of(np.eye(2)[predicted] * 0.6 + 0.2, truth, ["a", "b"], {"g": group})
        figures = (scored.accuracy, scored.balanced_accuracy, scored.worst_group)
        covered.append([each.low <= 0.8 <= each.high for each in figures] + [scored.calibration_error.low == 0])
    assert np.mean(covered, axis=0).min() > 0.93
