"""`comparemaps`, and the comparison of groups, through Processing."""

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import build_polygon_layer, format_cell_rectangle, write_raster
from reference_cases import assert_matches, load_case, parametrize_cases
from report_reader import ParsedReport
from scipy import stats

VALUES = np.tile(np.repeat([1, 2], [16, 4]), (20, 1)).astype(np.uint8)
EVERY_OTHER_CELL = [(column, row) for row in range(20) for column in range(row % 2, 20, 2)]


@pytest.fixture
def run_comparison(run, tmp_path):
    def compare(algorithm, **parameters):
        result = run_to_results(run, tmp_path, algorithm, **parameters)
        return result, ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8"))

    return compare


def write_table(path, header, rows):
    path.write_text("\n".join(",".join(map(str, row)) for row in [header, *rows]), encoding="utf-8")
    return str(path)


def test_groups_get_the_same_comparison(run_comparison):
    case = load_case("compare_congalton")
    rows = [
        {"map": row, "reference": column, "analyst": analyst}
        for analyst, matrix in enumerate(case["inputs"]["matrices"])
        for (row, column), count in np.ndenumerate(matrix)
        for _ in range(count)
    ]
    result, report = run_comparison(
        "assess", SAMPLES=create_sample_layer(rows), PREDICTED_FIELD="map", GROUP_FIELD="analyst"
    )
    assert_matches(result["group_comparison"], case["expected"], case["tolerance"])
    assert "Times best" in report.text


@parametrize_cases("paired")
def test_paired_case(run_comparison, tmp_path, case):
    inputs = case["inputs"]
    *header, _ = inputs["units"]["columns"]
    rows = [[*row[:-1], 1] for row in inputs["units"]["rows"] for _ in range(row[-1])]
    design = {}
    if inputs["strata"]:
        sizes = write_table(tmp_path / "sizes.csv", ["stratum", "size"], inputs["strata"].items())
        design = {"STRATUM_FIELD": "stratum", "SIZES": sizes, "SIZES_UNIT": "cells"}
    samples = write_table(tmp_path / "samples.csv", [*header, "reference"], rows)
    result, _ = run_comparison(
        "comparemaps", SAMPLES=samples, PREDICTED_FIELDS=header[1:], **design
    )
    assert_matches(result, case["expected"], case["tolerance"])


@pytest.fixture
def two_maps(qgis_app, tmp_path):
    """The truth, and a map that is wrong in its first five rows."""
    worse = VALUES.copy()
    worse[:5] = 3 - worse[:5]
    rows = [{"at": at, "reference": int(VALUES[at[::-1]])} for at in EVERY_OTHER_CELL]
    maps = [write_raster(tmp_path / "good.tif", VALUES), write_raster(tmp_path / "bad.tif", worse)]
    return {"SAMPLES": create_sample_layer(rows), "MAPS": maps}


def test_the_better_map_wins_and_the_layer_shows_where(run, run_comparison, two_maps):
    result, report = run_comparison("comparemaps", **two_maps)
    pair = result["pairs"][0]
    assert pair["weighted"]["difference"] == pytest.approx(0.25)
    assert pair["producers"]["difference"] == pytest.approx([0.25, 0.25])
    assert pair["users"]["difference"] == pytest.approx([1 - 240 / 260, 1 - 60 / 140])
    assert "good is the most accurate map: 25.0 percentage points ahead of bad" in report.text
    assert "the first one, good" in report.text
    layer = run("comparemaps", OUTPUT="memory:", **two_maps)["OUTPUT"]
    assert [row["outcome"] for row in layer.getFeatures()] == ["only_1"] * 50 + ["all"] * 150


def test_validation_polygons_are_clusters(run, run_comparison, two_maps):
    """Expected: the linearized variance of a ratio between clusters (Cochran 1977)."""
    tops, widths = np.arange(0, 20, 2), np.arange(2, 12)
    polygons = build_polygon_layer(
        [("1", format_cell_rectangle(0, top, width, 2)) for top, width in zip(tops, widths)]
    )
    parameters = {**two_maps, "SAMPLES": polygons, "REFERENCE_FIELD": "cover"}
    result, _ = run_comparison("comparemaps", **parameters)
    cells, errors = 2 * widths, np.clip(5 - tops, 0, 2) * widths
    difference = errors.sum() / cells.sum()
    se = np.sqrt(10 * np.var(errors - difference * cells, ddof=1)) / cells.sum()
    pair = result["pairs"][0]
    assert result["samples"]["used"] == 10
    assert (pair["only_a"], pair["only_b"], pair["p_exact"]) == (errors.sum(), 0, None)
    assert pair["unweighted"]["difference"] == pytest.approx(difference)
    assert pair["unweighted"]["se"] == pytest.approx(se)
    assert pair["unweighted"]["ci"][1] > stats.t.interval(0.95, 9, difference, se)[1]
    assert pair["winner"] is None
    layer = run("comparemaps", OUTPUT="memory:", **parameters)["OUTPUT"]
    assert [row["share_2"] for row in layer.getFeatures()] == pytest.approx(1 - errors / cells)


def test_a_map_that_is_wrong_in_every_polygon_loses(run_comparison, two_maps):
    shapes = [(str(VALUES[0, x]), format_cell_rectangle(x, 0, 1, 1 + x % 5)) for x in range(20)]
    parameters = {**two_maps, "SAMPLES": build_polygon_layer(shapes), "REFERENCE_FIELD": "cover"}
    pair = run_comparison("comparemaps", **parameters)[0]["pairs"][0]
    assert (pair["unweighted"]["difference"], pair["winner"]) == (pytest.approx(1), 0)


def test_real_validation_polygons_give_each_map_its_own_assessment(run_comparison, sacramento):
    polygons = {"SAMPLES": str(sacramento / "AA_Sites.gpkg"), "REFERENCE_FIELD": "AA_Site_Nu"}
    maps = [str(sacramento / name) for name in ("Reclass_ML.tif", "AA_Sites_Raster.tif")]
    single, _ = run_comparison("assess", MAP=maps[0], **polygons)
    result, _ = run_comparison("comparemaps", MAPS=maps, **polygons)
    first, second = (one["unweighted"]["overall"]["estimate"] for one in result["maps"])
    assert first == pytest.approx(single["unweighted"]["overall"]["estimate"], abs=0.005)
    assert second == 1 and result["samples"]["used"] == 15
    assert result["pairs"][0]["winner"] is None  # one polygon holds most of the errors


def test_each_distinct_criterion_counts_once(run_comparison, two_maps):
    result, _ = run_comparison("comparemaps", **two_maps)
    counted = [row["statistic"] for row in result["criteria"] if row["counted"]]
    assert counted == ["overall", "kappa", "quantity", *["ppv", "sensitivity"] * 2]


def test_identical_maps(run_comparison, two_maps):
    result, report = run_comparison("comparemaps", **{**two_maps, "MAPS": two_maps["MAPS"][:1] * 2})
    assert result["pairs"][0]["winner"] is None
    assert "cannot tell the maps apart" in report.text


def test_only_ground_that_every_map_covers_counts(run_comparison, two_maps):
    east = build_polygon_layer([("1", format_cell_rectangle(12, 0, 8, 20))])
    parameters = {**two_maps, "MAPS": [two_maps["MAPS"][0], east], "MAP_FIELDS": "cover"}
    result, _ = run_comparison("comparemaps", **parameters)
    assert result["samples"]["used"] == 80
    assert result["pairs"][0]["weighted"]["difference"] == pytest.approx(0.5)


def test_maps_that_share_no_samples(run_failing, two_maps):
    halves = [
        build_polygon_layer([("1", format_cell_rectangle(column, 0, 10, 20))]) for column in (0, 10)
    ]
    failure = run_failing("comparemaps", **{**two_maps, "MAPS": halves}, MAP_FIELDS="cover,cover")
    assert failure.code == "no_shared_samples"


def test_a_map_in_other_words_is_not_called_wrong(run_failing, two_maps):
    named = build_polygon_layer([("Wood", format_cell_rectangle(0, 0, 20, 20))], name="named")
    maps = [two_maps["MAPS"][0], named]
    failure = run_failing("comparemaps", **{**two_maps, "MAPS": maps}, MAP_FIELDS="cover")
    assert failure.code == "no_shared_class" and "“named”" in failure.message


@pytest.mark.parametrize("fields", [["a", "b"], ["b", "a"]])
def test_a_blank_in_either_field_is_no_map_class(run_comparison, fields):
    rows = [{"reference": 1, "a": 1, "b": 1}, {"reference": 1, "a": None, "b": 1}]
    result, _ = run_comparison(
        "comparemaps", SAMPLES=create_sample_layer(rows), PREDICTED_FIELDS=fields
    )
    assert result["samples"]["left_out"] == {"no_map_class": 1}
