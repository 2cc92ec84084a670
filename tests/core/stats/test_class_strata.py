"""Pooling the strata in which a class does not occur, against estimation with every stratum."""

from dataclasses import replace

import numpy as np
import pytest

from thematic_accuracy.core.stats.estimates import (
    LabelledRecords,
    ShareEstimator,
    estimate_accuracy,
)
from thematic_accuracy.core.stats.estimator import Divisor, Estimator
from thematic_accuracy.core.stats.neighbours import CurveNeighbours

CLASS_COUNT = 80


def generate_records(variant, inside_share):
    rng = np.random.default_rng(1)
    counts = rng.integers(3, 30, CLASS_COUNT)
    counts[5] = 1 if variant == "singleton" else counts[5]
    strata = np.repeat(np.arange(CLASS_COUNT), counts)
    size = len(strata)
    others = rng.integers(CLASS_COUNT, size=(2, size))
    mapped = np.where(rng.random(size) < 0.2 * (variant == "other_strata"), others[0], strata)
    reference = np.select([rng.random(size) < 0.7, rng.random(size) < 0.5], [mapped, 7], others[1])
    mapped, reference = np.where(rng.random(size) < inside_share, [mapped, reference], -1)
    estimator = Estimator(rng.lognormal(5, 1, CLASS_COUNT), strata, np.ones(size))
    if variant == "corrected":
        estimator = replace(estimator, population_sizes=counts + 20, divisor=Divisor.CARD_SIMPLE)
    if variant == "balanced":
        positions = np.concatenate([(np.arange(count) + 0.5) / count for count in counts])
        neighbours = CurveNeighbours.from_positions(positions, strata, np.arange(size), counts)
        estimator = replace(estimator, neighbours=neighbours)
    return LabelledRecords(estimator, CLASS_COUNT, mapped, reference)


@pytest.mark.parametrize("inside_share", [1, 0.3])
@pytest.mark.parametrize("variant", ["plain", "other_strata", "singleton", "corrected", "balanced"])
def test_pooling_keeps_estimates_and_standard_errors(variant, inside_share):
    records = generate_records(variant, inside_share)
    result = estimate_accuracy(records, 1.0)
    unpooled = ShareEstimator(records, 0.95).estimate_classes(np.arange(CLASS_COUNT))
    for name, expected in zip(
        ("users", "producers", "area_proportion", "area", "f1", "iou"), unpooled
    ):
        actual = getattr(result, name)
        np.testing.assert_allclose(actual.estimate, expected.estimate, atol=1e-12, err_msg=name)
        np.testing.assert_allclose(actual.se, expected.se, atol=1e-9, err_msg=name)
        tolerance = 1e-9 + 0.01 * np.nan_to_num(np.ptp(expected.ci, axis=1, keepdims=True))
        np.testing.assert_array_equal(np.isnan(actual.ci), np.isnan(expected.ci))
        assert np.nanmax(np.abs(actual.ci - expected.ci) / tolerance) <= 1, name
