"""The points of a plot are one sampling unit."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core import AccuracyError, assess

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

AREAS = {1: 9000, 2: 1000}
plot_labels = st.lists(
    st.lists(st.sampled_from([1, 2]), min_size=1, max_size=9), min_size=2, max_size=12
)


@given(plot_labels, plot_labels)
def test_a_plot_counts_as_the_mean_of_its_points(first, second):
    rows = [
        (stratum, label, f"{stratum}-{index}")
        for stratum, plots in ((1, first), (2, second))
        for index, labels in enumerate(plots)
        for label in labels
    ]
    mapped, reference, plots = zip(*rows)
    area = assess(mapped, reference, AREAS, plots=plots).weighted.area
    means = [np.array([np.mean(np.equal(one, 2)) for one in plots]) for plots in (first, second)]
    sizes = list(AREAS.values())
    assert area.estimate[1] == pytest.approx(sum(n * y.mean() for n, y in zip(sizes, means)))
    variance = sum(n**2 * y.var(ddof=1) / len(y) for n, y in zip(sizes, means))
    assert area.se[1] ** 2 == pytest.approx(variance, abs=1e-6)
    assert area.ci[1, 0] <= area.estimate[1] + 1e-6 and area.estimate[1] <= area.ci[1, 1] + 1e-6


def test_pure_plots_give_the_result_of_one_point_each():
    mapped, reference = [1] * 10 + [2] * 10, [1] * 9 + [2] * 7 + [1] * 4
    expected = assess(mapped, reference, AREAS).weighted
    plots = np.repeat(np.arange(20), 9)
    result = assess(np.repeat(mapped, 9), np.repeat(reference, 9), AREAS, plots=plots)
    for name in ("overall", "users", "producers", "area"):
        for part in ("estimate", "se", "ci"):
            actual = getattr(getattr(result.weighted, name), part)
            assert actual == pytest.approx(getattr(getattr(expected, name), part))
    assert result.unweighted.overall.ci_exact is None
    assert result.samples.used == 180


def test_blank_points_do_not_lower_their_plots_weight():
    reference = [2, None, None, 1, 1, 1, 2, 2, 2, 2, 2, 2]
    result = assess([1] * 6 + [2] * 6, reference, AREAS, plots=np.arange(12) // 3)
    assert result.weighted.area.estimate[1] == pytest.approx(9000 / 2 + 1000)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"ids": [1, 1, 2, 2, 3, 3]}, "repeated_ids"),
        ({"plots": [1, 1, 2, 2, 3, 3]}, "unit_spans_strata"),
        ({"plots": [1, None, None, 2, None, None]}, "blank_plot"),
        ({"plots": [1, 1, 1, 2, 2, 2], "variance": "card"}, "card_for_clusters"),
    ],
)
def test_units_that_cannot_be_resolved_are_refused(options, code):
    with pytest.raises(AccuracyError) as raised:
        assess([1, 1, 1, 2, 2, 2], [1, 1, 2, 2, 2, 2], AREAS, **options)
    assert raised.value.code == code


def test_mixed_plots_of_a_simple_sample_are_calibrated_to_the_map():
    mapped, reference = [1, 1, 1, 2, 2, 2, 1, 2], [1, 1, 2, 2, 2, 1, 1, 2]
    result = assess(mapped, reference, AREAS, plots=np.arange(8) // 2, design="simple")
    assert result.weighted.area.estimate[1] == pytest.approx(9000 / 4 + 1000 * 3 / 4)
