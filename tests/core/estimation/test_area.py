"""Properties and refusals of `estimate_area`. Its values are checked against R elsewhere."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core import AccuracyError, assess, estimate_area

pytestmark = pytest.mark.filterwarnings("error::RuntimeWarning")

STRATUM_AREAS = {0: 9000, 1: 1000}
STRATA = np.repeat([0, 1], 60)


def generate_labels(seed):
    generator = np.random.default_rng(seed)
    before = np.where(generator.random(120) < 0.8, STRATA, generator.integers(3, size=120))
    after = np.where(generator.random(120) < 0.9, before, 2)
    return before, after, np.tile(["north", "south"], 60)


def estimate(reference, **options):
    return estimate_area(reference, **{"strata": STRATA, "stratum_areas": STRATUM_AREAS, **options})


@given(st.integers(0, 1000))
def test_areas_and_intervals_are_those_of_assess(seed):
    labels = generate_labels(seed)[0]
    expected = assess(STRATA, labels, STRATUM_AREAS).weighted.area
    actual = estimate(labels).variables[0].area.select((slice(None), 0))
    for part in ("estimate", "se", "ci"):
        assert getattr(actual, part) == pytest.approx(getattr(expected, part), abs=1e-6)


@given(st.integers(0, 1000), st.sampled_from([None, {"north": 5500, "south": 4500}]))
def test_regions_changes_and_transitions_add_up(seed, region_areas):
    before, after, regions = generate_labels(seed)
    result = estimate({"a": before, "b": after}, regions=regions, region_areas=region_areas)
    (first, second), (change,) = (one.area for one in result.variables), result.changes
    for area in (first, second, change.area):
        assert area.estimate[:, 1:].sum(axis=1) == pytest.approx(area.estimate[:, 0], abs=1e-6)
        assert (area.ci[..., 0] - 1e-6 <= area.estimate).all()
        assert (area.estimate <= area.ci[..., 1] + 1e-6).all()
    assert (first.ci >= 0).all() and (first.ci <= 10_000 + 1e-6).all()
    assert change.area.estimate == pytest.approx(second.estimate - first.estimate, abs=1e-6)
    assert change.transitions.estimate.sum(axis=1) == pytest.approx(first.estimate[:, 0], abs=1e-6)
    assert result.is_calibrated == bool(region_areas)
    if region_areas:
        assert first.estimate[:, 1:].sum(axis=0) == pytest.approx([5500, 4500])
        assert result.domain_area.se.tolist() == [0, 0, 0]


def test_dates_give_the_yearly_change_and_spans_the_change_of_the_yearly_rate():
    before, after, _ = generate_labels(1)
    columns = {"a": before, "b": after}
    dated, spanned = (
        estimate(columns, periods=one) for one in ([2015, 2020], ["2010-2020", "2020-2022"])
    )
    first, second = (one.area.estimate for one in dated.variables)
    assert dated.variables[0].per_year is None
    assert dated.changes[0].per_year.estimate == pytest.approx((second - first) / 5)
    assert spanned.variables[1].per_year.estimate == pytest.approx(second / 2)
    assert spanned.changes[0].per_year.estimate == pytest.approx(second / 2 - first / 10)


def test_a_region_with_no_units_has_its_area_and_no_estimate():
    labels, _, regions = generate_labels(1)
    areas = {"island": 30, "north": 5000, "south": 4970}
    result = estimate(labels, regions=regions, region_areas=areas)
    assert np.isnan(result.variables[0].area.estimate[:, 1]).all()
    assert result.domain_area.estimate == pytest.approx([9970, 30, 5000, 4970])
    (notice,) = (one for one in result.notices if one.code == "regions_empty")
    assert notice.important and notice.values["hectares"] == 30


@pytest.mark.parametrize("areas", [{"north": 15_000, "south": 5000}, {"north": 500, "south": 9500}])
def test_region_areas_that_the_sample_does_not_represent_are_not_used(areas):
    labels, _, regions = generate_labels(1)
    result = estimate(labels, regions=regions, region_areas=areas)
    assert result.domain_area.estimate == pytest.approx([10_000, 5000, 5000])
    assert "region_areas_unused" in {notice.code for notice in result.notices}


def test_assess_scales_regions_to_their_known_areas():
    labels, _, regions = generate_labels(1)
    areas = {"north": 5500, "south": 4500}
    result = assess(STRATA, labels, STRATUM_AREAS, regions=regions, region_areas=areas)
    expected = estimate(labels, regions=regions, region_areas=areas).variables[0].area
    for domain, one in enumerate((result, *result.groups.values())):
        assert one.weighted.area.estimate == pytest.approx(expected.estimate[:, domain])
        assert one.weighted.area.se == pytest.approx(expected.se[:, domain])
    assert [group.domain_area.se for group in result.groups.values()] == [0, 0]


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"strata": None, "stratum_areas": None}, "design_required"),
        ({"reference": STRATA * 40.0, "value_type": "fraction"}, "fraction_out_of_range"),
        ({"reference": STRATA * 0.4, "value_type": "percent"}, "percent_looks_like_fraction"),
        ({"reference": STRATA * 0.4}, "fractions_as_classes"),
        ({"plots": np.arange(120) % 60}, "unit_spans_strata"),
        ({"periods": [2010, 2020]}, "period_count"),
        ({"periods": ["2020-2020"]}, "empty_period"),
        ({"factors": {0: 5}}, "factor_missing"),
        ({"weights": np.ones(120)}, "weights_and_sizes"),
        ({"stratum_areas": None, "weights": STRATA}, "invalid_weight"),
        ({"unit_areas": np.ones(120)}, "unit_areas_need_counts"),
        ({"auxiliary": np.arange(120), "auxiliary_means": {0: 3}}, "auxiliary_means_missing"),
    ],
)
def test_invalid_inputs_are_refused(options, code):
    with pytest.raises(AccuracyError) as raised:
        estimate(**{"reference": STRATA, **options})
    assert raised.value.code == code


def test_regions_are_in_natural_order_and_keep_their_areas():
    names = ["Province 10", "Province 2"]
    result = estimate_area(
        {"cover": [1, 2, 1, 1] * 10},
        strata=[1] * 40,
        stratum_areas={1: 100},
        regions=np.repeat(names, [16, 24]),
        region_areas=dict(zip(names, (45, 55))),
    )
    assert result.regions == ("Province 2", "Province 10")
    assert result.domain_area.estimate == pytest.approx([100, 55, 45])


@pytest.mark.parametrize("changed_count", range(0, 30, 3))
def test_the_p_value_of_a_change_agrees_with_its_interval(changed_count):
    later = np.where(np.arange(100) < changed_count, 2, 1)
    strata, areas = np.repeat([1, 2], 50), {1: 100, 2: 300}
    fields = {"before": np.ones(100, int), "after": later}
    (change,) = estimate_area(fields, strata=strata, stratum_areas=areas).changes
    lower, upper = change.area.ci[0, 0]
    assert (change.p[0, 0] < 0.05) == (upper < 0 or lower > 0)
