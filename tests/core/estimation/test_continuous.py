"""`assess_continuous`, against R's survey and by repeated sampling."""

import csv
import json
from pathlib import Path

import numpy as np
import pytest
from continuous_simulation import (
    DESIGNS,
    compute_coverage,
    generate_populations,
    simulate_intervals,
)

from thematic_accuracy.core import AccuracyError, assess_continuous, write_report

REFERENCE_DIRECTORY = Path(__file__).parent / "continuous_reference"


def read_rows(name):
    return list(csv.DictReader((REFERENCE_DIRECTORY / name).read_text().splitlines()))


ROWS = read_rows("sample.csv")
MAPPED, REFERENCE, WEIGHTS = (
    np.array([float(row[name]) for row in ROWS]) for name in ("mapped", "reference", "weight")
)
STRATA = [row["stratum"] for row in ROWS]
STRATIFIED = {"strata": STRATA, "stratum_areas": {"low": 6000, "middle": 3000, "high": 400}}
COUNTS = {"low": 600, "middle": 300, "high": 40}
ARGUMENTS = {
    "simple": {"design": "simple", "total_area": 9400},
    "stratified": STRATIFIED,
    "corrected": {**STRATIFIED, "stratum_counts": COUNTS, "finite_correction": True},
    "plots": {**STRATIFIED, "plots": [row["plot"] for row in ROWS]},
    "weights": {"strata": STRATA, "weights": WEIGHTS},
}


def list_notice_codes(result):
    return [notice.code for notice in result.notices]


@pytest.mark.parametrize("design", ARGUMENTS)
def test_estimates_and_standard_errors_equal_those_of_survey(design, monkeypatch):
    monkeypatch.setattr("thematic_accuracy.core.estimation.continuous.MIN_RANGE_UNITS", 2)
    result = assess_continuous(MAPPED, REFERENCE, class_breaks=[50, 150], **ARGUMENTS[design])
    actual = {
        **vars(result.weighted),
        "total": result.total,
        "range_bias": result.by_reference[1].bias,
        "kappa_linear": result.ordinal.kappa_linear,
    }
    expected = [row for row in read_rows("expected.csv") if row["design"] == design]
    assert len(expected) == 8
    for row in expected:
        estimate = actual[row["statistic"]]
        values = float(row["estimate"]), float(row["se"])
        assert (estimate.estimate, estimate.se) == pytest.approx(values, rel=1e-8), row
        assert estimate.ci[0] < estimate.estimate < estimate.ci[1]


@pytest.mark.parametrize("design", DESIGNS)
def test_each_interval_covers_the_true_value(design):
    for population, (mapped, reference) in generate_populations().items():
        for name, intervals in simulate_intervals(mapped, reference, design, 100, 1500).items():
            assert compute_coverage(*intervals) >= 0.93, (population, name)


def test_without_a_design_the_statistics_describe_the_sample():
    result = assess_continuous([3, 5, 4, 10, None], [1, 6, 4, 9, 2], map_mean=5)
    assert (result.bias, result.mae, result.rmse) == pytest.approx((0.5, 1, 1.5**0.5))
    assert result.r2 == pytest.approx(1 - 6 / 34)
    assert (result.weighted, result.total, result.adjusted_mean) == (None, None, None)
    assert (result.samples.input, result.samples.used) == (5, 4)
    assert {"sample_only", "few_units"} <= set(list_notice_codes(result))


def test_the_adjusted_mean_is_the_mean_of_the_map_less_its_bias():
    result = assess_continuous(MAPPED, REFERENCE, map_mean=70, **STRATIFIED)
    assert result.adjusted_mean.estimate == pytest.approx(70 - result.bias)
    assert result.adjusted_mean.ci == pytest.approx(70 - result.weighted.bias.ci[::-1])
    assert result.map_total == pytest.approx(70 * 9400)
    assert result.adjusted_total.estimate == pytest.approx((70 - result.bias) * 9400)
    assert "map_mean_not_reproduced" not in list_notice_codes(result)
    wrong = assess_continuous(MAPPED, REFERENCE, map_mean=30, design="simple")
    assert "map_mean_not_reproduced" in list_notice_codes(wrong)


def test_an_unsampled_stratum_prevents_the_adjusted_mean():
    areas = {**STRATIFIED["stratum_areas"], "swamp": 600}
    result = assess_continuous(MAPPED, REFERENCE, map_mean=70, strata=STRATA, stratum_areas=areas)
    assert result.adjusted_mean is None and "unsampled_strata" in list_notice_codes(result)
    assert result.total.estimate == pytest.approx(9400 * result.weighted.mean.estimate)


def test_a_value_at_a_break_belongs_to_the_class_above():
    result = assess_continuous([10, 9.9, 20, 25], [9, 9, 20, 10], class_breaks=[10, 20])
    assert result.matrix.tolist() == [[1, 0, 0], [1, 0, 0], [0, 1, 1]]
    assert [one.samples for one in result.by_reference] == [2, 1, 1]
    assert [one.bias.estimate for one in result.by_mapped] == pytest.approx([0.9, 1, 7.5])


@pytest.mark.parametrize(
    ("mapped", "reference", "rmse", "r2"),
    [
        ([1.5, 2.5, 4.0], [1.5, 2.5, 4.0], 0, 1),
        ([0.2, 0.0, 0.2, 0.0], [0.1] * 4, 0.1, None),
        ([3.0], [1.0], 2, None),
        ([0.0] * 3, [0.0] * 3, 0, None),
        ([1e-9, 3e-9, 5e-9], [2e-9, 4e-9, 6e-9], 1e-9, 0.625),
        ([0.0] * 39 + [40.0], [0.0] * 39 + [80.0], 40**0.5, 1 - 40 / 156),
    ],
)
def test_degenerate_samples_have_a_report(mapped, reference, rmse, r2, tmp_path):
    result = assess_continuous(mapped, reference, design="simple", class_breaks=[2])
    write_report(result, tmp_path / "report.html")
    content = json.loads(result.to_json())["weighted"]
    assert content["rmse"]["estimate"] == pytest.approx(rmse, rel=1e-9)
    assert content["r2"]["estimate"] == (None if r2 is None else pytest.approx(r2))
    assert not result.weighted.rmse.ci[1] > 10.001 * rmse
    assert not result.weighted.r2.ci[1] > 1


@pytest.mark.parametrize(
    ("changes", "code", "argument"),
    [
        ({"reference": [*REFERENCE[1:], -9999]}, "missing_value_code", "reference"),
        ({"mapped": [*MAPPED[1:], 3.4e38]}, "missing_value_code", "mapped"),
        ({"reference": ["tall"] * 60}, "invalid_numbers", "reference"),
        ({"reference": REFERENCE[1:]}, "length_mismatch", "reference"),
        ({"reference": [None] * 60}, "no_usable_samples", "samples"),
        ({"class_breaks": [100, 50]}, "invalid_breaks", "class_breaks"),
        ({"class_breaks": ["low"]}, "invalid_breaks", "class_breaks"),
        ({"strata": STRATA}, "stratum_sizes_unknown", "stratum_areas"),
        ({"design": "simple", "total_area": -1}, "invalid_areas", "total_area"),
        ({"confidence": 95}, "invalid_confidence", "confidence"),
    ],
)
def test_invalid_input_is_refused(changes, code, argument):
    with pytest.raises(AccuracyError) as raised:
        assess_continuous(**{"mapped": MAPPED, "reference": REFERENCE, **changes})
    assert (raised.value.code, raised.value.argument) == (code, argument)


@pytest.mark.parametrize(
    ("mapped", "reference", "ignore", "code"),
    [
        (MAPPED / 400, REFERENCE > 100, (), "binary_reference"),
        (MAPPED // 100, REFERENCE // 200, (), "classes_as_measurements"),
        (MAPPED / 100, REFERENCE, (), "different_scales"),
        (MAPPED, [*REFERENCE[1:], -1], (), "possible_missing_value_code"),
        (MAPPED, [*REFERENCE[1:], 0], 0, "real_value_ignored"),
        (MAPPED, [*REFERENCE[1:], -9999], [-9999, "NA"], "samples_left_out"),
    ],
)
def test_doubtful_values_get_a_notice(mapped, reference, ignore, code):
    result = assess_continuous(mapped, reference, ignore=ignore, design="simple")
    assert list_notice_codes(result)[0] == code
