"""`assessmatrix`, on published files and on our own."""

import json
from pathlib import Path

import numpy as np
import pytest
from osgeo import gdal
from report_reader import SPECIAL_NAMES, ParsedReport
from spreadsheets import save_grid

# Olofsson et al. 2014, table 8, and the hectares of its map classes.
CLASSES = ["Deforestation", "Forest gain", "Stable forest", "Stable non-forest"]
COUNTS = [[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]]
HECTARES = [18_000, 13_500, 288_000, 580_500]


def build_grid(classes=CLASSES, counts=COUNTS):
    return [["Map", *classes], *([name, *row] for name, row in zip(classes, counts))]


@pytest.fixture
def assess_matrix(run, tmp_path):
    def read_results(**parameters):
        path = run("assessmatrix", RESULTS=str(tmp_path / "r.json"), **parameters)["RESULTS"]
        return json.loads(Path(path).read_text(encoding="utf-8"))

    return read_results


@pytest.fixture
def saved_matrices(real_data):
    directory = real_data / "saved_matrices"
    return directory, json.loads((directory / "expected.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "name", ["S4_analysis_example.ods", "Eastern_10m_accuracy_assessment_confusion_matrix.csv"]
)
def test_published_matrices(assess_matrix, saved_matrices, name):
    directory, expected = saved_matrices
    results = assess_matrix(MATRIX=str(directory / name))
    assert results["classes"] == expected[name]["classes"]
    assert results["unweighted"]["matrix"] == expected[name]["matrix_rows_map_columns_reference"]
    assert results["samples"]["used"] == expected[name]["n"]
    assert "several_matrices" not in results["notice_keys"]


def test_the_pixel_counts_of_a_published_sheet_give_its_areas(assess_matrix, saved_matrices):
    directory, expected = saved_matrices
    stratified = expected["S4_analysis_example.ods"]["stratified_by_map_class"]
    results = assess_matrix(
        MATRIX=str(directory / "S4_analysis_example.ods"), TOTAL_AREA=stratified["total_area"]
    )
    assert results["weighted"]["overall"]["estimate"] == pytest.approx(stratified["overall"])
    assert results["weighted"]["area"]["estimate"] == pytest.approx(stratified["area"])
    assert results["weighted"]["area"]["se"] == pytest.approx(stratified["area_se"])


@pytest.mark.parametrize(
    "name", ["r_kappa_report.txt", "r_kappa_matrix.txt", "otb_confusion_matrix.csv"]
)
def test_the_output_of_other_programs(assess_matrix, real_data, name):
    text = (real_data / "sacramento_reference_polygons" / "expected.json").read_text()
    expected = json.loads(text)["reference_raster"]
    results = assess_matrix(MATRIX=str(real_data / "saved_matrices" / name))
    assert results["classes"] == expected["classes"]
    assert results["unweighted"]["matrix"] == expected["matrix_rows_map_columns_reference"]
    assert results["unweighted"]["kappa"]["estimate"] == pytest.approx(0.525067, abs=1e-6)
    if "kappa" in name:
        assert results["names"] == ["Ag", "Water", "Grass", "Forest", "Urban"]


def test_scp_report_gives_the_areas_that_it_prints(assess_matrix, real_data):
    weighted = assess_matrix(MATRIX=str(real_data / "saved_matrices/scp_accuracy.csv"))["weighted"]
    square_metres = [10225432.56, 26858369.35, 43035990, 4127528.08, 22424280]
    assert weighted["area"]["estimate"] == pytest.approx(np.divide(square_metres, 10_000))
    assert weighted["overall"]["estimate"] == pytest.approx(0.636440, abs=1e-6)


def test_a_dbase_matrix_with_truncated_class_names_is_refused(run_failing, tmp_path):
    names = ["Stable forest, open", "Stable forest, closed", "Water", "Urban"]
    path = str(tmp_path / "m.dbf")
    source = save_grid(tmp_path / "m.csv", build_grid(names))
    gdal.VectorTranslate(path, source, format="ESRI Shapefile")
    assert run_failing("assessmatrix", MATRIX=path).code == "truncated_header"


def test_an_old_excel_sheet_of_several_tables(assess_matrix, real_data):
    directory = real_data / "zamora_polygon_map"
    expected = json.loads((directory / "expected.json").read_text())["spreadsheet"]
    results = assess_matrix(MATRIX=str(directory / "error_matrix.xls"))
    assert results["unweighted"]["matrix"] == expected["matrix_rows_map_columns_reference"]
    overall = expected["stratified_by_map_class"]["overall"]
    assert results["weighted"]["overall"]["estimate"] == pytest.approx(overall)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "txt", "xlsx", "ods"])
def test_sizes_give_the_published_area_of_deforestation(assess_matrix, tmp_path, suffix):
    matrix = save_grid(tmp_path / f"é.{suffix}", [["Table 8"], [], *build_grid()])
    sizes = save_grid(tmp_path / "sizes.csv", [["class", "ha"], *zip(CLASSES, HECTARES)])
    area = assess_matrix(MATRIX=matrix, SIZES=sizes)["weighted"]["area"]
    assert area["estimate"][0] == pytest.approx(21_158, abs=1)
    assert 1.96 * area["se"][0] == pytest.approx(6_158, abs=1)


def test_sizes_by_code_match_a_matrix_by_name(assess_matrix, tmp_path):
    table = [["class", "name", "area_ha"], *zip([4, 3, 2, 1], CLASSES, HECTARES)]
    results = assess_matrix(
        MATRIX=save_grid(tmp_path / "m.csv", build_grid()),
        SIZES=save_grid(tmp_path / "s.csv", table),
    )
    assert results["names"] == CLASSES
    assert results["weighted"]["area"]["estimate"][0] == pytest.approx(21_158, abs=1)


@pytest.mark.parametrize("suffix", ["csv", "tsv", "xlsx", "ods", "gpkg", "geojson"])
@pytest.mark.parametrize(
    "classes",
    [[0, -1, 2.5, 40], ["=1+1", "Forêt 森林", "fid", "A name, much too long"], CLASSES],
    ids=["codes", "awkward", "names"],
)
def test_our_own_matrix_table_reads_back(run, assess_matrix, tmp_path, suffix, classes):
    source = save_grid(tmp_path / "m.csv", build_grid(classes))
    written = run("assessmatrix", MATRIX=source, MATRIX_TABLE=str(tmp_path / f"ours.{suffix}"))
    results = assess_matrix(MATRIX=written["MATRIX_TABLE"])
    assert (results["classes"], results["unweighted"]["matrix"]) == (classes, COUNTS)


def test_our_own_dbase_table_of_codes_reads_back(run, assess_matrix, tmp_path):
    source = save_grid(tmp_path / "m.csv", build_grid([0, -1, 2.5, 40]))
    written = run("assessmatrix", MATRIX=source, MATRIX_TABLE=str(tmp_path / "ours.shp"))
    assert assess_matrix(MATRIX=written["MATRIX_TABLE"])["unweighted"]["matrix"] == COUNTS


def test_a_typed_matrix_gives_numbers_for_models(run):
    results = run("assessmatrix", TYPED_MATRIX="20,5;10,15", ROWS="map")
    assert results["OVERALL_ACCURACY"] == pytest.approx(0.7)
    assert results["KAPPA"] == pytest.approx(0.4)


def test_sizes_confirm_the_first_class_of_a_nested_list(assess_matrix, run_failing, tmp_path):
    matrix = {"TYPED_MATRIX": "[[9, 1], [4, 6]]", "ROWS": "map"}
    rows = [["class", "ha"], [0, 900], [1, 100]]
    results = assess_matrix(**matrix, SIZES=save_grid(tmp_path / "two.csv", rows))
    assert results["classes"] == [0, 1]
    assert results["weighted"]["overall"]["estimate"] == pytest.approx(0.87)
    sizes = save_grid(tmp_path / "three.csv", [*rows, [2, 50]])
    assert run_failing("assessmatrix", **matrix, SIZES=sizes).code == "ambiguous_class_numbers"


def test_counts_beyond_32_bits(assess_matrix):
    results = assess_matrix(TYPED_MATRIX=f"{2**40} 1; 2 {2**33}", ROWS="reference")
    assert results["unweighted"]["matrix"] == [[2**40, 2], [1, 2**33]]
    assert results["samples"]["used"] == 2**40 + 2**33 + 3


def test_recodes_and_ignored_classes_are_accounted_for(assess_matrix):
    results = assess_matrix(
        TYPED_MATRIX="map,F,W,Cloud\nForest,8,1,3\nWater,2,9,0",
        RECODE_RULES=["F", "Forest", "", "W", "Water", ""],
        IGNORE="cloud",
    )
    assert results["unweighted"]["matrix"] == [[8, 1], [2, 9]]
    assert results["samples"] == {"input": 23, "used": 20, "left_out": {"reference_ignored": 3}}


def test_the_sheet_can_be_chosen(assess_matrix, run_failing, tmp_path):
    workbook = save_grid(
        tmp_path / "m.xlsx", [["Notes"]], build_grid(), build_grid(counts=np.eye(4, dtype=int))
    )
    first = assess_matrix(MATRIX=workbook)
    assert first["unweighted"]["matrix"] == COUNTS
    assert any("“Sheet2”" in notice for notice in first["notices"])
    assert assess_matrix(MATRIX=workbook, SHEET="sheet3")["samples"]["used"] == 4
    failure = run_failing("assessmatrix", MATRIX=workbook, SHEET="2020")
    assert failure.code == "missing_sheet"
    assert "Sheet1, Sheet2, Sheet3" in failure.message


def test_the_report_shows_any_name_as_text(run, tmp_path):
    matrix = save_grid(
        tmp_path / "m.csv", build_grid(SPECIAL_NAMES, np.eye(len(SPECIAL_NAMES), dtype=int) * 9 + 1)
    )
    path = run("assessmatrix", MATRIX=matrix, REPORT=str(tmp_path / "r.html"))["REPORT"]
    text = ParsedReport(Path(path).read_text(encoding="utf-8")).text
    assert all(name in text for name in SPECIAL_NAMES)


@pytest.mark.parametrize(
    ("parameters", "code"),
    [
        ({}, "matrix_source_count"),
        ({"TYPED_MATRIX": "20,5;10,15"}, "unknown_orientation"),
        ({"TYPED_MATRIX": "80.5,19.5;10,90", "ROWS": "map"}, "matrix_of_proportions"),
        ({"MATRIX": "missing.csv"}, "unreadable_file"),
    ],
)
def test_invalid_input_is_refused(run_failing, parameters, code):
    assert run_failing("assessmatrix", **parameters).code == code


def test_axes_that_share_no_class_are_refused_with_their_labels(run_failing):
    failure = run_failing("assessmatrix", TYPED_MATRIX="map,F,W\nForest,8,1\nWater,2,9")
    assert "Forest, Water" in failure.message
    assert "F, W" in failure.message


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "ods", "gpkg"])
def test_a_damaged_file_is_named(run_failing, tmp_path, suffix):
    path = tmp_path / f"broken.{suffix}"
    path.write_bytes(b"PK\x03\x04\xff\xfe" * 50)
    failure = run_failing("assessmatrix", MATRIX=str(path))
    assert failure.parameter == "MATRIX"
    assert path.name in failure.message


def test_the_matrix_is_not_overwritten_by_its_own_table(run_failing, tmp_path):
    path = save_grid(tmp_path / "m.csv", build_grid())
    content = Path(path).read_bytes()
    assert run_failing("assessmatrix", MATRIX=path, MATRIX_TABLE=path).parameter == "MATRIX_TABLE"
    assert Path(path).read_bytes() == content
