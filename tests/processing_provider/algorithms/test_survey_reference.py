"""Estimates and standard errors against those of R's survey, through Processing and Python."""

import pytest
from assessing import run_to_results
from reference_cases import assert_matches, parametrize_cases
from survey_cases import build_arguments, build_parameters

from thematic_accuracy import core

KEY_COLUMNS = {
    "estimates": ("field", "class", "region"),
    "differences": ("from", "to", "class", "region"),
    "transitions": ("from_class", "to_class"),
    "totals": ("field", "region"),
    "regions": ("region",),
}


def index_rows(table, rows):
    return {tuple(row[column] for column in KEY_COLUMNS[table]): row for row in rows}


def assert_p_matches(p, limits, survey_p, tolerance):
    """P is that of survey's Z test, unless that contradicts the interval."""
    is_significant = limits[0] > 0 or limits[1] < 0
    assert (p < 0.05) == is_significant
    if (survey_p < 0.05) == is_significant:
        assert_matches(p, survey_p, tolerance)


@parametrize_cases("area")
def test_estimatearea_matches_survey(case, run, tmp_path):
    results = run_to_results(run, tmp_path, "estimatearea", **build_parameters(case))
    for table, rows in case["expected"].items():
        actual, expected = index_rows(table, results[table]), index_rows(table, rows)
        actual.pop((None,), None)  # the whole population, among the regions
        assert actual.keys() == expected.keys()
        if table == "differences":
            for key, row in actual.items():
                expected[key] = dict(expected[key])
                assert_p_matches(row["p"], row["ci"], expected[key].pop("p"), case["tolerance"])
        assert_matches(actual, expected, case["tolerance"], table)


@parametrize_cases("area")
def test_estimate_area_matches_survey(case):
    result = core.estimate_area(**build_arguments(case))
    expected, tolerance = case["expected"], case["tolerance"]
    variables = {variable.field: variable for variable in result.variables}
    get_class_index, get_domain_index = result.classes.index, (None, *result.regions).index

    def assert_estimate_matches(estimate, index, row, key="area"):
        expected_values = {"estimate": row[key], "se": row["se"]}
        assert_matches(estimate.select(index), expected_values, tolerance, str(row))

    for row in expected["estimates"]:
        index = get_class_index(row["class"]), get_domain_index(row["region"])
        assert_estimate_matches(variables[row["field"]].area, index, row)
    for row in expected.get("differences", []):
        index = get_class_index(row["class"]), get_domain_index(row["region"])
        assert_estimate_matches(result.changes[0].area, index, row)
        change = result.changes[0]
        assert_p_matches(change.p[index], change.area.ci[index], row["p"], tolerance)
    for row in expected.get("transitions", []):
        index = get_class_index(row["from_class"]), get_class_index(row["to_class"])
        assert_estimate_matches(result.changes[0].transitions, index, row)
    for row in expected.get("regions", []):
        assert_estimate_matches(result.domain_area, get_domain_index(row["region"]), row)
    for row in expected.get("totals", []):
        total, index = variables[row["field"]].total, get_domain_index(row["region"])
        assert_estimate_matches(total.value, index, row, "total")
        assert total.sampling_se[index] == pytest.approx(row["sampling_se"], rel=1e-9)
        assert total.factor_se[index] == pytest.approx(row["factor_se"], rel=1e-9)


@parametrize_cases("survey_accuracy")
def test_the_assess_algorithm_matches_survey(case, run, tmp_path):
    results = run_to_results(run, tmp_path, **build_parameters(case))
    assert_matches(results["weighted"], case["expected"], case["tolerance"])


@parametrize_cases("survey_accuracy")
def test_the_assess_function_matches_survey(case):
    result = core.assess(**build_arguments(case))
    assert_matches(result.weighted, case["expected"], case["tolerance"])


@parametrize_cases("survey_comparison")
def test_comparemaps_matches_survey(case, run, tmp_path):
    results = run_to_results(run, tmp_path, "comparemaps", **build_parameters(case))
    overall = [one["weighted"]["overall"] for one in results["maps"]]
    difference = results["pairs"][0]["weighted"]
    actual = {
        "overall": {key: [one[key] for one in overall] for key in ("estimate", "se")},
        "difference": {"estimate": difference["difference"], "se": difference["se"]},
    }
    assert_matches(actual, case["expected"], case["tolerance"])
