"""Bias and coverage of areas and their changes, over repeated samples of a generated map."""

import numpy as np
import pytest
from area_simulation import build_scenarios, generate_map_pair, measure_performance

from thematic_accuracy.core.stats.domain_partition import DomainPartition
from thematic_accuracy.core.stats.estimator import Estimator

REPEAT_COUNT = 300
REQUIRED_COVERAGE = 0.93

SCENARIOS = dict(build_scenarios(*generate_map_pair()))


@pytest.mark.parametrize("title", SCENARIOS)
def test_estimates_are_unbiased_and_their_intervals_cover(title):
    results = measure_performance(SCENARIOS[title], 400, REPEAT_COUNT, np.random.default_rng(1))
    coverage_se = np.sqrt(REQUIRED_COVERAGE * (1 - REQUIRED_COVERAGE) / REPEAT_COUNT)
    for quantity, performance in results.items():
        assert np.abs(performance.bias).max() < 4 / np.sqrt(REPEAT_COUNT), quantity
        assert performance.coverage.min() >= REQUIRED_COVERAGE - 2 * coverage_se, quantity
        assert np.median(performance.relative_width) < 2, quantity
    assert np.concatenate([one.coverage for one in results.values()]).mean() >= REQUIRED_COVERAGE


@pytest.mark.parametrize("is_change", [False, True])
def test_regional_intervals_reach_the_required_coverage(is_change):
    """Each repeat's regions are further domains, which makes 2,000 samples quick."""
    scenario, rng = SCENARIOS["classes, known regions"], np.random.default_rng(1)
    sizes, repeat_count, region_count = [270, 110, 50], 2000, 4
    members = [np.flatnonzero(scenario.strata == label) for label in (1, 2, 3)]
    cells = np.hstack([rng.choice(one, (repeat_count, n)) for one, n in zip(members, sizes)])
    earlier, later = (1.0 * (one == [[1], [2], [3]]) for one in scenario.fields.values())
    values, ones = later - earlier * is_change, np.ones(sum(sizes))
    partition = DomainPartition(
        Estimator(np.array([1.0 * len(one) for one in members]), np.repeat(range(3), sizes), ones),
        ones,
        np.tile(np.arange(sum(sizes)), repeat_count),
        np.ones(cells.size),
        (region_count * np.arange(repeat_count)[:, None] + scenario.regions[cells]).ravel(),
        region_count * repeat_count,
    )
    parts = partition.sum_parts(values[:, cells.ravel()])
    totals = np.array([np.bincount(scenario.regions, one) for one in values])[:, None]
    for compute_interval, size in [
        (partition.compute_total_interval, len(scenario.regions)),
        (partition.compute_ratio_interval, np.bincount(scenario.regions)),
    ]:
        limits = compute_interval(parts, 0.95, is_change).reshape(3, repeat_count, region_count, 2)
        is_covered = (limits[..., 0] <= totals / size) & (totals / size <= limits[..., 1])
        assert is_covered.mean(axis=1).min() >= REQUIRED_COVERAGE
