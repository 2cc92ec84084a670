"""The test of a sample's mapped values against those of the map."""

import numpy as np
import pytest

from thematic_accuracy.core.design.continuous import _find_value_imbalance


@pytest.mark.parametrize("zero_share", [0, 0.6, 1])
@pytest.mark.parametrize("unit_count", [12, 200, 5000])
def test_random_samples_pass(zero_share, unit_count):
    rng = np.random.default_rng(0)
    values = rng.gamma(2, 60, (100, 4000 + unit_count)).round()
    values[rng.random(values.shape) < zero_share] = 0
    assert not any(_find_value_imbalance(one[4000:], one[:4000]) for one in values)


def test_a_sample_that_avoids_the_zeros_fails():
    rng = np.random.default_rng(0)
    map_values = rng.gamma(2, 60, 4000) * (rng.random(4000) < 0.6)
    notice = _find_value_imbalance(rng.gamma(2, 60, 40), map_values)
    assert notice.values["observed"] == 1
    assert notice.values["expected"] == pytest.approx(0.6, abs=0.03)
