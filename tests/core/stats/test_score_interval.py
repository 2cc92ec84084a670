"""The stratified score interval and its effective sizes."""

import numpy as np
import pytest
from scipy.optimize import brentq

from thematic_accuracy.core.stats.intervals import (
    compute_score_interval,
    compute_score_size,
    compute_successive_variance,
)


@pytest.mark.parametrize(
    ("weights", "means", "sizes", "expected"),
    [
        ([1], [0], [100], (0, 0.02768)),
        ([1], [0.01], [100], (0.000574, 0.04733)),
        ([0.02, 0.58, 0.4], [0.8, 0, 0.005], [50, 300, 200], (0.014371, 0.025782)),
    ],
)
def test_limits_match_the_reference_values(weights, means, sizes, expected):
    limits = compute_score_interval(*map(np.array, (weights, means, sizes)), 0.95)
    assert limits == pytest.approx(expected, rel=5e-4)


def test_leading_axes_are_broadcast_and_a_stratum_of_weight_zero_is_ignored():
    means = np.array([[[0, np.nan]], [[0.01, np.nan]]])
    limits = compute_score_interval(np.array([1, 0]), means, np.array([100, 0]), 0.95)
    assert limits == pytest.approx(np.array([[[0, 0.02768]], [[0.000574, 0.04733]]]), rel=5e-4)


def test_effective_size_of_random_labels_is_their_count():
    labels = np.array([1, 0, 0, 1, 0, 0, 0])
    assert compute_score_size(7, labels.mean(), labels.var(ddof=1)) == pytest.approx(7)
    assert compute_score_size(1, 1.0, np.nan) == 1


def test_successive_variance_is_half_the_mean_squared_difference():
    assert compute_successive_variance(np.array([[0, 0, 1, 1, 1]])) == pytest.approx([1 / 8])


def solve_score_limit(weights, means, sizes, sign):
    """Return a limit from the defining equations, with no pooling and by another root finder."""
    z, unit_weights = 1.959963984540054, weights / sizes

    def evaluate(multiplier):
        a = sign * multiplier * unit_weights
        p = ((1 + a - np.sqrt((1 + a) ** 2 - 4 * a * means)) / (2 * a)).clip(0, 1)
        terms = weights * unit_weights * p * (1 - p)
        skew = (z**2 - 1) / 6 * (terms * unit_weights) @ (1 - 2 * p) / terms.sum()
        distance = sign * weights @ (means - p)
        return distance - max(abs(skew), sign * skew + z * np.sqrt(terms.sum())), weights @ p

    return evaluate(brentq(lambda multiplier: evaluate(multiplier)[0], 1, 1e7))[1]


@pytest.mark.parametrize("spread", [0, 1], ids=["equal strata", "unequal strata"])
def test_pooling_the_strata_that_lack_a_class_leaves_its_limits(spread):
    weights = np.random.default_rng(1).lognormal(0, spread, 300)
    weights, sizes, means = weights / weights.sum(), np.full(300, 20), np.zeros(300)
    means[:3] = 0.8, 0.05, 1
    expected = [solve_score_limit(weights, means, sizes, sign) for sign in (1, -1)]
    assert compute_score_interval(weights, means, sizes, 0.95) == pytest.approx(expected, rel=1e-6)


def test_problems_that_converge_at_different_rates_are_solved_together():
    generator = np.random.default_rng(2)
    weights, sizes = generator.dirichlet(np.ones(4), 60), generator.integers(5, 400, (60, 4))
    means = generator.binomial(sizes, generator.beta(0.2, 0.3, sizes.shape)) / sizes
    means[:, 0] = 0.4  # so that the reference's bracket holds both limits
    rows = zip(weights, means, sizes)
    expected = np.array([[solve_score_limit(*row, sign) for sign in (1, -1)] for row in rows])
    assert compute_score_interval(weights, means, sizes, 0.95) == pytest.approx(expected, rel=1e-7)
