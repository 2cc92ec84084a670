import numpy as np
import pytest
from scipy import stats

from thematic_accuracy.core.selection.balanced import draw_curve_positions, draw_labelling_order


def test_every_position_is_uniform():
    positions = draw_curve_positions((4000, 13), np.random.default_rng(1))
    assert min(stats.kstest(column, "uniform").pvalue for column in positions.T) > 0.001


@pytest.mark.parametrize("count", [0, 1, 2, 3, 37, 64, 100])
def test_every_prefix_is_balanced(count):
    positions = draw_curve_positions(count, np.random.default_rng(count))
    assert len(positions) == count
    for length in range(1, count + 1):
        for interval_count in (1, 2, 4, 8, 16, 32, 64, 128):
            intervals = (positions[:length] * interval_count).astype(int)
            assert np.ptp(np.bincount(intervals, minlength=interval_count)) <= 1


def test_strata_are_interleaved_at_their_own_rates_and_shuffled_only_within_runs():
    strata = np.random.default_rng(0).permutation(np.repeat([0, 2, 3], [10, 40, 150]))
    order = draw_labelling_order(strata, np.random.default_rng(1))
    for stratum in (0, 2, 3):
        for length in (8, 16, 24, 40, 144, 150):
            prefix = order[strata[order] == stratum][:length]
            assert sorted(prefix) == np.flatnonzero(strata == stratum)[:length].tolist()
    assert np.bincount(strata[order[:100]]).tolist() == [5, 0, 20, 75]


@pytest.mark.parametrize("step", [2, 3, 4, 8, 10, 16, 32])
def test_every_nth_unit_in_labelling_order_is_as_precise_as_a_random_sample(step):
    rng, count = np.random.default_rng(step), 640
    positions = np.array(
        [
            one[draw_labelling_order(np.zeros(count, int), rng)][::step]
            for one in draw_curve_positions((400, count), rng)
        ]
    )
    for interval_count in (2, 4, 16, 64):
        shares = ((positions * interval_count).astype(int) % 2).mean(axis=1)
        assert shares.var() < 1.3 * 0.25 / positions.shape[1]
