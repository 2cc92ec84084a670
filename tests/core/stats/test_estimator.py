"""The estimator on numeric variables, against Cochran's (1977) formulas written out directly."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.stats.estimator import Estimator


def generate_sample(seed):
    generator = np.random.default_rng(seed)
    counts = generator.integers(2, 9, generator.integers(1, 5))
    strata = np.repeat(np.arange(len(counts)), counts)
    sizes = counts * generator.integers(2, 500, len(counts))
    return strata, sizes, generator.normal(5, 3, (3, len(strata))) ** 2


def compute_total(values, strata, sizes):
    parts = [(size, values[strata == index]) for index, size in enumerate(sizes)]
    variance = sum(size * (size - len(y)) * y.var(ddof=1) / len(y) for size, y in parts)
    return sum(size * y.mean() for size, y in parts), variance


@given(st.integers(0, 10**6))
def test_totals_ratios_and_differences(seed):
    strata, sizes, (y, x, z) = generate_sample(seed)
    estimator = Estimator(sizes, strata, np.ones(len(strata)), population_sizes=sizes)
    assert estimator.estimate_total(y) == pytest.approx(compute_total(y, strata, sizes))
    x_total = compute_total(x, strata, sizes)[0]
    for numerator, actual in (
        (y, estimator.estimate_ratio(y, x)),
        (y - z, estimator.estimate_difference((y, x), (z, x))),
    ):
        ratio = compute_total(numerator, strata, sizes)[0] / x_total
        variance = compute_total((numerator - ratio * x) / x_total, strata, sizes)[1]
        assert actual == pytest.approx((ratio, variance))


@given(st.integers(0, 10**6))
def test_a_cluster_is_one_unit_with_the_sum_of_its_records(seed):
    strata, sizes, records = generate_sample(seed)
    units = np.tile(np.arange(len(strata)), 3)
    record_sizes = np.random.default_rng(seed).uniform(1, 9, records.shape)
    estimator = Estimator(
        sizes,
        strata,
        np.ones(len(strata)),
        sizes,
        record_units=units,
        record_sizes=record_sizes.ravel(),
    )
    expected = compute_total((records * record_sizes).sum(axis=0), strata, sizes)
    assert estimator.estimate_total(records.ravel()) == pytest.approx(expected)
