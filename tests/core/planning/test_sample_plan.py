import json

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelled_records import build_map_stratified_records
from reference_cases import assert_matches, parametrize_cases
from report_reader import SPECIAL_NAMES, ParsedReport
from scipy.optimize import brentq
from scipy.stats import norm

from thematic_accuracy.core.areas import AreaMethod, AreaUnit, ClassAreas
from thematic_accuracy.core.design.substrata import LevelSizes
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.labels import Legend
from thematic_accuracy.core.planning.allocation import Allocation
from thematic_accuracy.core.planning.forecast import PopulationModel
from thematic_accuracy.core.planning.plan import plan_sample
from thematic_accuracy.core.planning.sample_size import (
    PrecisionTargets,
    SizeMethod,
    parse_class_percentages,
)
from thematic_accuracy.core.report.planning import build_plan_document, format_plan_json
from thematic_accuracy.core.stats.estimates import estimate_accuracy

OLOFSSON = ClassAreas((1, 2, 3, 4), np.array([18e3, 13.5e3, 288e3, 580.5e3]), AreaMethod.TABLE)


def build_areas(cells):
    cells = np.array(cells)
    return ClassAreas(tuple(range(len(cells))), 1.0 * cells, AreaMethod.NOMINAL, cells)


@parametrize_cases("allocation")
def test_anticipated_standard_errors_match_the_reference(case):
    units = np.array(case["inputs"]["stratum_units"], float)
    strata, rows = np.arange(len(units)), np.array(case["inputs"]["anticipated_rows"])
    forecast = PopulationModel(tuple(strata), units, strata, rows, 0.95)
    for expected in case["expected"]["allocations"].values():
        actual = forecast.compute_standard_errors(np.array(expected["rounded"]))
        assert_matches(actual, expected.get("anticipated_se", {"overall": None}), case["tolerance"])


def test_the_published_plan_of_olofsson_is_reproduced():
    accuracies = dict(enumerate([0.7, 0.6, 0.9, 0.95]))
    goals = PrecisionTargets(
        SizeMethod.COCHRAN, minimum=75, class_accuracies=accuracies, standard_error=0.01
    )
    plan = plan_sample(OLOFSSON, goals)
    assert plan.total == 641
    assert plan.selected_option.counts.tolist() == [75, 75, 163, 328]
    assert plan.options["neyman"].se.overall == pytest.approx(0.00999645731)


@pytest.mark.parametrize("target", [None, 0])
def test_assessments_show_the_margin_that_was_planned(target):
    levels = None if target is None else LevelSizes.from_areas(OLOFSSON, target)
    plan = plan_sample(OLOFSSON, PrecisionTargets(), levels)
    assert 0.98 * plan.required_margin < plan.selected_option.margin <= plan.required_margin
    rng, margins = np.random.default_rng(0), []
    for _ in range(100):
        matrix = rng.multinomial(plan.selected_option.counts, plan.selected_option.forecast.matrix)
        estimates = estimate_accuracy(build_map_stratified_records(matrix, OLOFSSON.sizes))
        limits = estimates.overall.ci if target is None else estimates.area_proportion.ci[target]
        margins.append((limits[1] - limits[0]) / 2)
    assert np.mean(margins) == pytest.approx(plan.required_margin, rel=0.08)


@settings(max_examples=20)
@given(
    st.lists(st.integers(1, 10**9), min_size=1, max_size=5),
    st.sampled_from(SizeMethod),
    st.booleans(),
)
def test_default_plans_leave_no_class_unassessable(cells, method, for_target):
    areas = build_areas(cells)
    levels = LevelSizes.from_areas(areas, areas.sizes.argmax())
    plan = plan_sample(
        areas, PrecisionTargets(method), levels if for_target or method is SizeMethod.AREA else None
    )
    assert plan.selected_option.counts.sum() == plan.total
    assert (np.minimum(cells, 2) <= plan.selected_option.counts).all()
    assert (plan.selected_option.counts <= cells).all()
    assert (
        "nan"
        not in ParsedReport(
            build_plan_document(plan, Legend(), AreaUnit.HECTARES, "", []).render_html()
        ).text
    )


def test_the_rule_of_thumb_reaches_every_class():
    plan = plan_sample(build_areas([10**7] + [1000] * 12), PrecisionTargets(SizeMethod.RULE))
    assert plan.selected_option.counts.tolist() == [75] * 13


def test_an_allocation_that_misses_a_class_has_a_notice():
    plan = plan_sample(
        build_areas([10**6, 100]), PrecisionTargets(allocation=Allocation.PROPORTIONAL)
    )
    assert [notice.code for notice in plan.notices] == ["thin_allocation"]
    assert np.isnan(plan.selected_option.se.overall)


def test_a_finite_population_lowers_sizes_and_standard_errors():
    infinite, finite = (
        plan_sample(OLOFSSON, PrecisionTargets(total=200, population=n)) for n in (None, 2000)
    )
    assert (infinite.sizes[SizeMethod.BINOMIAL], finite.sizes[SizeMethod.BINOMIAL]) == (196, 179)
    ratio = finite.options["proportional"].se.overall / infinite.options["proportional"].se.overall
    assert ratio == pytest.approx(0.9**0.5, rel=1e-3)


def test_a_margin_that_is_unreachable_is_refused():
    with pytest.raises(AccuracyError) as raised:
        plan_sample(OLOFSSON, PrecisionTargets(margin=1e-5))
    assert (raised.value.code, raised.value.argument) == ("margin_unreachable", "margin")


def test_a_plan_forecasts_other_counts():
    plan = plan_sample(OLOFSSON, PrecisionTargets(total=400))
    forecast = plan.selected_option.forecast
    assert forecast.compute_margins(plan.selected_option.counts).users == pytest.approx(
        plan.margins.users
    )
    z = norm.ppf(0.975)

    def compute_excess(p, sign):
        """Gart and Nam's skewness-corrected score of 85 in 100, minus its critical value."""
        return (85 - 100 * p - (z**2 - 1) / 6 * (1 - 2 * p)) / (100 * p * (1 - p)) ** 0.5 - sign * z

    lower, upper = (brentq(compute_excess, 0.5, 0.99, (sign,)) for sign in (1, -1))
    assert forecast.compute_margins(np.full(4, 100)).users == pytest.approx(
        [(upper - lower) / 2] * 4, rel=1e-5
    )


def test_results_keep_the_released_forecast_keys():
    results = json.loads(
        format_plan_json(plan_sample(OLOFSSON, PrecisionTargets(total=400)), Legend())
    )
    expected = {"strata", "sizes", "map_classes", "rows", "confidence", "frame_units"}
    assert results["forecast"].keys() == expected


def test_values_by_class_take_codes_and_names():
    legend = Legend({2: "Forest, wet"})
    assert parse_class_percentages("1=70; forest, WET = 92.5%", (1, 2), legend, "X") == {
        0: 0.7,
        1: 0.925,
    }
    for text in ("70, 80", "1=high", "1=170", "9=70"):
        with pytest.raises(AccuracyError) as raised:
            parse_class_percentages(text, (1, 2), legend, "X")
        assert raised.value.argument == "X"


def test_names_stay_text_in_the_report():
    areas = build_areas([10**5] * len(SPECIAL_NAMES))
    plan = plan_sample(
        areas, PrecisionTargets(class_accuracies={2: 0.7}), LevelSizes.from_areas(areas, 2)
    )
    page = build_plan_document(
        plan, Legend(dict(enumerate(SPECIAL_NAMES))), AreaUnit.ACRES, SPECIAL_NAMES[1], []
    )
    report = ParsedReport(page.render_html())
    assert "script" not in report.tags
    assert all(report.find_row(name) for name in SPECIAL_NAMES)
