"""`compareinterpreters`, through Processing."""

import json

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from reference_cases import assert_matches, load_case, parametrize_cases
from vector_files import read_rows

EMAILS = ["ann@example.org", "Bob.Lee@example.org", "cy@mail.example.org", "dee@example.org"]


@pytest.fixture
def compare(run, tmp_path):
    return lambda **values: run_to_results(run, tmp_path, "compareinterpreters", **values)


@pytest.fixture
def write_table(tmp_path):
    def write_csv(header, rows):
        lines = (",".join("" if cell is None else str(cell) for cell in row) for row in rows)
        path = tmp_path / "labels.csv"
        path.write_text("\n".join([",".join(header), *lines]), encoding="utf-8")
        return str(path)

    return write_csv


@pytest.fixture
def write_export(write_table):
    """Write a Collect Earth Online export, in which a plot's points all have the plot's label."""

    def write_points(ratings, point_count):
        rows = [
            [plot, point, email, "2025-01-02 10:00", "lead@example.org", label]
            for plot, labels in enumerate(ratings)
            for point in range(point_count)
            for email, label in zip(EMAILS, labels)
        ]
        header = ["plotid", "sampleid", "email", "collection_time", "pl_reviewer", "cover"]
        return {"SAMPLES": write_table(header, rows), "LABEL_FIELDS": ["cover"]}

    return write_points


@parametrize_cases("interpreters")
@pytest.mark.parametrize("layout", ["wide", "long"])
def test_reference_case(compare, write_table, case, layout):
    ratings = case["inputs"]["ratings"]
    fields = [f"by_{number}" for number in range(len(ratings[0]))]
    if layout == "long":
        rows = [
            [unit, unit % 2, interpreter, time, label if time > "2024" else 1]
            for time in ("2025-01-02 10:00", "2023-05-06 09:00")
            for unit, labels in enumerate(ratings)
            for interpreter, label in zip(fields, labels)
            if label
        ]
        header, fields = ["plotid", "sampleid", "email", "collection_time", "cover"], ["cover"]
        samples = write_table(header, rows)
    else:
        samples = write_table(fields, ratings)
    result = compare(SAMPLES=samples, LABEL_FIELDS=fields)
    assert_matches(result, case["expected"], case["tolerance"])


def test_units_with_one_label_do_not_change_kappa_or_its_error(compare, write_table):
    rng = np.random.default_rng(1)
    shared = [[a, a if rng.random() < 0.8 else 4 - a, None] for a in rng.integers(1, 4, 49)]
    single = [[None, None, label] for label in rng.integers(1, 3, 433)]
    expected, result = (
        compare(SAMPLES=write_table("abc", rows), LABEL_FIELDS=list("abc"))
        for rows in (shared, shared + single)
    )
    assert (result["samples"]["compared"], result["samples"]["one_label"]) == (49, 433)
    for key in ("kappa", "se", "ci", "se_null", "class_kappa"):
        assert result[key] == pytest.approx(expected[key])


def test_identical_points_of_a_plot_count_as_one_unit(compare, write_export):
    case = load_case("interpreters_missing")
    plots, points = (compare(**write_export(case["inputs"]["ratings"], count)) for count in (1, 9))
    assert_matches(points, case["expected"], case["tolerance"])
    assert {"clustered_units", "few_plots"} <= set(points["notice_keys"])
    assert "clustered_units" not in plots["notice_keys"]
    for by_plot, by_point in zip(plots["pairs"], points["pairs"], strict=True):
        correction = np.sqrt(by_plot["n"] / (by_plot["n"] - 1))
        for key in ("kappa", "ac1"):
            assert by_point[key]["se"] == pytest.approx(by_plot[key]["se"] * correction)


@pytest.mark.parametrize(
    ("field", "values"), [("plotid", {}), ("sample_id", {}), ("site", {"PLOT_FIELD": "site"})]
)
def test_rows_that_repeat_an_id_count_as_one_unit(compare, write_table, field, values):
    case = load_case("interpreters_missing")
    rows = [[unit, *labels] for unit, labels in enumerate(case["inputs"]["ratings"])] * 4
    result = compare(SAMPLES=write_table([field, *"abcd"], rows), LABEL_FIELDS=[*"abcd"], **values)
    assert_matches(result, case["expected"], case["tolerance"])


def test_points_of_a_plot_are_not_taken_for_corrections(run_failing, write_export):
    values = write_export([[1, 1], [1, 2], [2, 2]], 4)
    failure = run_failing("compareinterpreters", ID_FIELDS=["plotid"], **values)
    assert (failure.code, failure.parameter) == ("ids_not_unique", "ID_FIELDS")


@pytest.mark.parametrize("layout", ["wide", "long"])
def test_no_output_holds_an_address(run, write_export, write_table, tmp_path, layout):
    ratings = [[1, 1, None], [1, 2, None], [2, 2, None]]
    values = write_export(ratings, 2)
    if layout == "wide":
        values = {"SAMPLES": write_table(EMAILS[:3], ratings), "LABEL_FIELDS": EMAILS[:3]}
    suffixes = {"REPORT": "html", "RESULTS": "json", "PAIRS_TABLE": "csv", "OUTPUT": "csv"}
    paths = {key: tmp_path / f"{key}.{suffix}" for key, suffix in suffixes.items()}
    run("compareinterpreters", **values, **{key: str(path) for key, path in paths.items()})
    for path in paths.values():
        assert b"example.org" not in path.read_bytes(), path.name
    expected = ["Interpreter 1", "Interpreter 2", "Interpreter 3"]
    assert json.loads(paths["RESULTS"].read_bytes())["interpreters"] == expected


def test_majorities_ties_and_gaps(run):
    rows = [("Oak", "oak", "Oak"), ("Oak", "Ash", "Ash"), ("Oak", "Ash", None), (None, "Ash", None)]
    samples = create_sample_layer([dict(zip("abc", row)) for row in rows])
    result = run("compareinterpreters", SAMPLES=samples, LABEL_FIELDS=[*"abc"], OUTPUT="memory:")
    consensus = [(row["majority"], row["disputed"]) for row in read_rows(result["OUTPUT"])]
    assert consensus == [("Oak", 0), ("Ash", 1), (None, 1), ("Ash", None)]
    assert result["AGREEMENT"] == pytest.approx((1 + 1 / 3 + 0) / 3)


def test_kappa_of_one_class_is_undefined(compare):
    result = compare(SAMPLES=create_sample_layer([{"a": 1, "b": 1}] * 3), LABEL_FIELDS=["a", "b"])
    assert (result["kappa"], result["agreement"]) == (None, 1)


@pytest.mark.parametrize(
    ("rows", "expected_code"),
    [
        ([{"a": 1}, {"b": 2}], "no_shared_units"),
        ([{"a": 1, "b": "wood"}, {"a": 2, "b": "crop"}], "interpreter_shares_no_class"),
        ([{"a": 0.25, "b": 0.5}, {"a": 0.5, "b": 0.5}], "fractions_as_classes"),
        ([{"a": cover, "b": cover + 3} for cover in range(60)], "measurements_as_classes"),
    ],
)
def test_labels_that_cannot_be_compared(run_failing, rows, expected_code):
    failure = run_failing(
        "compareinterpreters", SAMPLES=create_sample_layer(rows), LABEL_FIELDS=[*"ab"]
    )
    assert (failure.code, failure.parameter) == (expected_code, "LABEL_FIELDS")


def test_a_recode_matches_names_to_codes(compare):
    samples = create_sample_layer([{"a": 1, "b": "wood"}, {"a": 2, "b": "crop"}])
    rules = ["wood", 1, "", "crop", 2, ""]
    assert compare(SAMPLES=samples, LABEL_FIELDS=["a", "b"], RECODE_RULES=rules)["kappa"] == 1


def test_the_latest_label_counts_only_if_the_times_sort(compare, run_failing, write_table):
    def write_labels(later, earlier):
        rows = [[1, "a", later, 1], [1, "a", earlier, 2], [1, "b", earlier, 1]]
        header = ["plotid", "email", "collection_time", "cover"]
        return {"SAMPLES": write_table(header, rows), "LABEL_FIELDS": ["cover"]}

    assert compare(**write_labels("2024-02-09 10:00", "2024-01-25 09:00"))["agreement"] == 1
    values = write_labels("09/02/2024 10:00", "25/01/2024 09:00")
    assert run_failing("compareinterpreters", **values).code == "ambiguous_time_format"


def test_ghana(compare, real_data):
    directory = real_data / "ghana_cropland"
    expected = json.loads((directory / "expected.json").read_bytes())["two_interpreters"]
    result = compare(
        SAMPLES=str(directory / "two_interpreters.csv"),
        LABEL_FIELDS=["interpreter_a", "interpreter_b"],
        CLASS_ORDER=",".join(expected["categories"]),
    )
    assert result["confusions"] == expected["matrix_rows_a_columns_b"]
