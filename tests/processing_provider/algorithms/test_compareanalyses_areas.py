"""The differences in area of `compareanalyses`, through Processing."""

import json

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from drawing import read_rows
from scipy.stats import norm


@pytest.fixture
def compare(run, tmp_path):
    return lambda *paths: run_to_results(run, tmp_path, "compareanalyses", ANALYSES=list(paths))


@pytest.fixture
def write_estimates(tmp_path):
    """A writer of the RESULTS of `estimatearea`, from (field, class, region, area, SE)."""

    def write_file(name, rows, **content):
        keys = ("field", "class", "region", "area", "se")
        estimates = [
            {
                **dict(zip(keys, row)),
                "ci": [max(row[3] - 2 * row[4], 0), row[3] + (2 * row[4] or 98)],
            }
            for row in rows
        ]
        classes = list(dict.fromkeys(row[1] for row in rows))
        defaults = {"format": 1, "classes": classes, "confidence": 0.95, "sample_digest": name}
        path = tmp_path / f"{name}.json"
        path.write_text(json.dumps({**defaults, "estimates": estimates, **content}))
        return str(path)

    return write_file


@pytest.fixture
def write_assessment(run, tmp_path):
    """A function that assesses an error matrix whose strata have 1,000 and 9,000 ha."""

    def write_file(name, matrix):
        rows = [
            {"map_class": row, "reference": column, "stratum": row, "stratum_ha": (1e3, 9e3)[row]}
            for (row, column), count in np.ndenumerate(matrix)
            for _ in range(count)
        ]
        run("assess", SAMPLES=create_sample_layer(rows), RESULTS=str(tmp_path / f"{name}.json"))
        return str(tmp_path / f"{name}.json")

    return write_file


def test_two_assessments_match_the_formula(run, compare, write_assessment):
    paths = write_assessment("a", [[40, 10], [5, 95]]), write_assessment("b", [[45, 5], [20, 80]])
    variances = [
        1e6 * p * (1 - p) / 49 + 81e6 * q * (1 - q) / 99 for p, q in ((0.8, 0.05), (0.9, 0.2))
    ]
    difference, se = (900 + 1800) - (800 + 450), np.sqrt(sum(variances))
    result = compare(*paths)
    row = result["area_differences"][0]
    assert (row["name"], row["difference"], row["se"]) == pytest.approx(("0", difference, se))
    assert row["ci"] == pytest.approx(norm.interval(0.95, difference, se))
    assert row["p"] == pytest.approx(2 * norm.sf(difference / se))
    assert len(result["kappa"]) == 2 and result["notice_keys"] == ["independence_assumed"]
    table = run("compareanalyses", ANALYSES=list(paths), AREAS_TABLE="memory:")["AREAS_TABLE"]
    assert [one["difference"] for one in read_rows(table)] == pytest.approx([1450, -1450])


def test_shared_classes_regions_and_fields_are_matched(run, compare, write_estimates):
    first = write_estimates(
        "a",
        [
            ("y1", 1, None, 100, 3),
            ("y1", 1, "North", 60, 6),
            ("y1", 1, "Isle", 9, 1),
            ("y2", 1, None, 5, 1),
        ],
        names=["Forest"],
    )
    second = write_estimates(
        "b",
        [
            ("Y1", "forest", None, 110, 4),
            ("Y1", "forest", "north", 50, 8),
            ("y3", "forest", None, 1, 1),
        ],
    )
    result = compare(first, second)
    actual = [(row["region"], row["difference"], row["se"]) for row in result["area_differences"]]
    assert actual == [(None, 10, 5), ("North", -10, 10)]
    assert result["notice_keys"] == ["different_totals", "unmatched_areas"]
    outputs = run(
        "compareanalyses", ANALYSES=[first, second], PAIRS_TABLE="memory:", CRITERIA_TABLE="memory:"
    )
    assert outputs["P_VALUE"] is None and not read_rows(outputs["PAIRS_TABLE"])


def test_an_assessment_is_compared_with_each_field(compare, write_estimates, write_assessment):
    rows = [(field, 0, None, area, 10) for field, area in (("y1", 1000), ("y2", 1300))]
    result = compare(write_assessment("a", [[40, 10], [5, 95]]), write_estimates("b", rows))
    assert [row["difference"] for row in result["area_differences"]] == pytest.approx([-250, 50])
    assert "kappas_not_compared" in result["notice_keys"]


def test_areas_of_one_sample_are_not_tested(compare, write_estimates):
    paths = [
        write_estimates(field, [(field, None, None, area, 3)], sample_digest="same")
        for field, area in (("y1", 100), ("y2", 80))
    ]
    result = compare(*paths)
    (row,) = result["area_differences"]
    assert (row["difference"], row["se"], row["ci"], row["p"]) == (-20, None, [None, None], None)
    assert result["notice_keys"] == ["same_samples"]


def test_a_standard_error_of_zero_is_not_certainty(compare, write_estimates):
    result = compare(
        write_estimates("a", [("y", None, None, 0, 0)]),
        write_estimates("b", [("y", None, None, 30, 1)]),
    )
    assert result["area_differences"][0]["se"] == pytest.approx(50, rel=1e-3)
    assert result["notice_keys"] == ["zero_se_replaced"]


@pytest.mark.parametrize(
    ("content", "expected_code"),
    [
        ({"unit": "share"}, "nothing_to_compare"),
        ({"names": ["Water"]}, "nothing_to_compare"),
        ({"estimates": [{"area": "x"}]}, "invalid_results_file"),
        ({"names": ["a", "b"]}, "invalid_results_file"),
    ],
)
def test_estimates_that_cannot_be_compared(run_failing, write_estimates, content, expected_code):
    rows = [("y", 1, None, 5, 1)]
    paths = [write_estimates("a", rows, names=["Forest"]), write_estimates("b", rows, **content)]
    assert run_failing("compareanalyses", ANALYSES=paths).code == expected_code
