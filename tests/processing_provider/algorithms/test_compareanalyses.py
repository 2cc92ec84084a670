"""`compareanalyses`, through Processing."""

import json

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from reference_cases import assert_matches, load_case
from report_reader import SPECIAL_NAMES, ParsedReport
from scipy import stats


@pytest.fixture
def compare(run, tmp_path):
    return lambda **values: run_to_results(run, tmp_path, "compareanalyses", **values)


def write_results(run, path, matrix):
    rows = [
        {"map": row, "reference": column}
        for (row, column), count in np.ndenumerate(matrix)
        for _ in range(count)
    ]
    run("assess", SAMPLES=create_sample_layer(rows), PREDICTED_FIELD="map", RESULTS=str(path))
    return str(path)


def test_the_mexican_jay_study(run, compare, tmp_path):
    case = load_case("compare_jay_modern")
    matrices = case["inputs"]["matrices"]
    paths = [write_results(run, tmp_path / f"{n}.json", item) for n, item in enumerate(matrices)]
    result = compare(ANALYSES=paths)
    assert_matches(result, case["expected"], case["tolerance"])
    assert result["notice_keys"] == ["same_samples"]
    overall = next(item for item in result["criteria"] if item["statistic"] == "overall")
    expected = [np.trace(matrix) / 44 for matrix in matrices]
    assert overall["values"] == pytest.approx(expected)
    assert overall["best"] == [value == max(expected) for value in expected]


def test_the_conclusions_of_the_mexican_jay_study_are_side_by_side(run, compare, tmp_path):
    """Jenness's four conclusions. He prints the counts, the area and P = 0.341."""
    matrices, paths = load_case("compare_jay_modern")["inputs"]["matrices"], []
    for name, (habitat, other) in zip(("tree", "literature"), matrices):
        paths.append(str(tmp_path / f"{name}.json"))
        text = "map,Habitat,Other\nHabitat,{},{}\nOther,{},{}".format(*habitat, *other)
        run("assessmatrix", TYPED_MATRIX=text, RESULTS=paths[-1])

    def read_rows():
        compare(ANALYSES=paths)
        tables = ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8")).tables
        rows = [row[-3:] for table in tables[::-1] for row in table[::-1] if len(row) > 2]
        return {title: cells for title, *cells in rows}  # of the first class

    rows = read_rows()
    assert rows["No-information rate"] == ["75.0%", "75.0%"]
    p_values = [stats.binomtest(count, 44, 0.75, "greater").pvalue for count in (24, 29)]
    assert rows["P, accuracy above that rate (one-sided)"] == [f"{p:.3f}" for p in p_values]
    p_values = [stats.chisquare(errors).pvalue for errors in ([16, 4], [12, 3])]
    assert rows["P, symmetry of the errors (McNemar–Bowker)"] == [f"{p:.3f}" for p in p_values]
    assert (rows["Mapped share"], rows["Reference share"]) == (["52.3%", "45.5%"], ["25.0%"] * 2)
    assert rows["P, kappa above chance (one-sided)"] == ["0.189", "0.016"]
    assert rows["P, difference from the highest (adjusted)"] == ["0.341", ""]
    assert rows["Times best, of 7 distinct criteria"] == ["0", "7"]

    sizes = tmp_path / "sizes.csv"
    sizes.write_text("class,hectares\nHabitat,16799\nOther,25817")
    text = "map,Habitat,Other\nHabitat,7,16\nOther,4,17"
    run("assessmatrix", TYPED_MATRIX=text, SIZES=str(sizes), RESULTS=paths[0])
    rows = read_rows()
    assert rows["Mapped area (ha)"][0] == "16,799"
    assert rows["Error-adjusted area (ha)"][0] == "10,030"


@pytest.mark.parametrize(("start", "is_overlapping"), [(0, True), (250, True), (300, False)])
def test_samples_that_overlap_in_part_are_not_tested_as_independent(
    run, compare, tmp_path, start, is_overlapping
):
    rng, paths = np.random.default_rng(1), []
    cells, labels = rng.choice(300**2, 900, replace=False), rng.integers(3, size=(900, 2)).tolist()
    rows = [
        {"at": divmod(int(cell), 300), "map": mapped, "reference": reference}
        for cell, (mapped, reference) in zip(cells, labels)
    ]
    options = {"PREDICTED_FIELD": "map", "DESIGN": "simple", "TOTAL_AREA": 90_000}
    for name, part in (("pilot", rows[:300]), ("later", rows[start:])):
        paths.append(str(tmp_path / f"{name}.json"))
        run("assess", SAMPLES=create_sample_layer(part), RESULTS=paths[-1], **options)
    result = compare(ANALYSES=paths)
    assert ("overlapping_samples" in result["notice_keys"]) == is_overlapping
    assert [row["p"] is None for row in result["area_differences"]] == [is_overlapping] * 3


def test_typed_kappas(compare, tmp_path):
    case = load_case("compare_four")
    expected = case["expected"]
    cells = [
        cell for row in zip(SPECIAL_NAMES, expected["kappa"], expected["variance"]) for cell in row
    ]
    assert_matches(compare(KAPPAS=cells), expected, case["tolerance"])
    assert "script" not in ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8")).tags


def test_kappas_in_one_string(run):
    result = run("compareanalyses", KAPPAS="a,0.9,0.0001,b,0.5,0.0003", PAIRS_TABLE="memory:")
    assert result["COMMON_KAPPA"] == pytest.approx(0.8)
    assert next(result["PAIRS_TABLE"].getFeatures())["z"] == pytest.approx(20)


def test_a_zero_variance_gives_no_common_kappa(compare):
    result = compare(KAPPAS=["a", 1, 0, "b", "0,5", "0,01", "", "", ""])
    assert (result["kappa"], result["common"]["kappa"]) == ([1, 0.5], None)


@pytest.mark.parametrize(
    ("values", "expected_code"),
    [
        ({"KAPPAS": ["a", 0.5, 0.01]}, "analysis_count_out_of_range"),
        ({"KAPPAS": ["a", 0.5, 0.01, "b", 0.5]}, "incomplete_row"),
        ({"ANALYSES": [__file__, __file__]}, "invalid_results_file"),
        ({"ANALYSES": [__file__, __file__], "LABELS": "a"}, "wrong_value_count"),
    ],
)
def test_analyses_that_cannot_be_compared(run_failing, values, expected_code):
    assert run_failing("compareanalyses", **values).code == expected_code


@pytest.mark.parametrize("cells", [[65, 0.01], [0.5, ""], ["high", 0.001], ["nan", 0.001]])
def test_an_invalid_row_is_named(run_failing, cells):
    failure = run_failing("compareanalyses", KAPPAS=["row_x", *cells, "b", "0,4", 1e-5])
    assert (failure.code, failure.parameter) == ("invalid_kappa_row", "KAPPAS")
    assert "row_x" in failure.message


def test_ghana(run, compare, real_data, tmp_path):
    directory = real_data / "ghana_cropland"
    expected = json.loads((directory / "expected.json").read_bytes())
    samples = {"SAMPLES": str(directory / "samples.csv"), "REFERENCE_FIELD": "ref"}
    paths = {name: str(tmp_path / f"{name}.json") for name in ("rf", "seg")}
    for name, path in paths.items():
        run("assess", PREDICTED_FIELD=f"{name}_class", RESULTS=path, **samples)
    result = compare(ANALYSES=list(paths.values()))
    assert result["kappa"] == pytest.approx([expected[n]["unweighted"]["kappa"] for n in paths])
    assert "same_samples" in result["notice_keys"]
