"""On a 20 x 20 surface of hectare cells whose score is 0.05 times the column."""

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import build_polygon_layer, format_cell_rectangle, write_raster
from osgeo import gdal
from reference_cases import assert_matches, parametrize_cases
from report_reader import ParsedReport

SCORES = np.tile(np.arange(20) / 20, (20, 1)).astype(np.float32)
# Present from column 14, where the score is 0.7; and at four samples in column 2.
ROWS = [
    {"at": (column, row), "reference": int(column >= 14 or (column == 2 and row < 8))}
    for row in range(0, 20, 2)
    for column in range(20)
]
OUTCOMES = {"tp": 60, "fp": 0, "fn": 4, "tn": 136}


@pytest.fixture
def assess(run, tmp_path):
    def assess_presence(rows=ROWS, **more):
        parameters = {"SAMPLES": create_sample_layer(rows), "DESIGN": "simple", **more}
        return run_to_results(run, tmp_path, "assesspresence", **parameters)

    return assess_presence


@pytest.fixture
def fail(run_failing):
    return lambda rows, **more: run_failing(
        "assesspresence", SAMPLES=create_sample_layer(rows), **more
    )


@pytest.fixture
def surface(qgis_app, tmp_path):
    return write_raster(tmp_path / "surface.tif", SCORES)


def get_outcomes(result):
    return {key: result["presence"][key] for key in OUTCOMES}


@parametrize_cases("roc")
def test_roc_case_through_processing(assess, case):
    pairs = zip(case["inputs"]["observed"], case["inputs"]["score"])
    rows = [{"reference": observed, "score": float(score)} for observed, score in pairs]
    result = assess(
        rows, SCORE_FIELD="score", DESIGN="auto", CONFIDENCE=100 * case["inputs"]["confidence"]
    )
    assert_matches(result["roc"], case["expected"], case["tolerance"])
    assert result["threshold"] == case["expected"]["best"]["threshold"]
    assert "threshold_chosen" in result["notice_keys"]


@pytest.mark.parametrize("threshold", [0.7, None])
def test_a_surface_gives_the_area_and_map_path_at_its_threshold(
    assess, surface, tmp_path, threshold
):
    binary = str(tmp_path / "binary.tif")
    result = assess(MAP=surface, THRESHOLD=threshold, BINARY_MAP=binary)
    assert result["threshold"] == 0.7
    assert get_outcomes(result) == OUTCOMES
    assert result["mapped_area"] == pytest.approx([280, 120])
    assert result["weighted"]["area"]["estimate"][1] == pytest.approx(120 + 280 * 4 / 140)
    assert (gdal.Open(binary).ReadAsArray() == (np.arange(20) >= 14)).all()
    assert ("threshold_chosen" in result["notice_keys"]) == (threshold is None)
    report = ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8"))
    assert "better than chance: AUC is" in report.text
    assert "presence is: 1" in report.text


def test_each_threshold_has_its_own_area(assess, surface):
    areas = [assess(MAP=surface, THRESHOLD=level)["mapped_area"][1] for level in (0.5, 0.9)]
    assert areas == pytest.approx([200, 40])


def test_a_threshold_above_every_score_gives_tss_no_interval(assess, surface):
    assert assess(MAP=surface, THRESHOLD=70)["presence"]["tss"]["ci"] == [None, None]


def test_equal_sensitivity_and_specificity(assess, surface):
    result = assess(MAP=surface, THRESHOLD_RULE="equal")
    assert result["threshold"] == 0.65  # 60 of 64 presences, and 126 of 136 absences


def test_nodata_and_ignored_scores_are_no_habitat_and_no_absence(assess, tmp_path):
    scores = SCORES.copy()
    scores[:, 0], scores[:, 1] = np.nan, -9999
    result = assess(MAP=write_raster(tmp_path / "gaps.tif", scores), THRESHOLD=0.7, IGNORE="-9999")
    assert result["samples"]["left_out"] == {"map_nodata": 10, "map_class_ignored": 10}
    assert result["mapped_area"] == pytest.approx([240, 120])


@pytest.mark.parametrize(
    ("absent", "present", "options"),
    [(0, 1, {}), (2, 1, {}), (0, 255, {}), (7, 3, {"MAP_PRESENT": "3"})],
)
def test_binary_maps_in_any_coding(assess, qgis_app, tmp_path, absent, present, options):
    values = np.where(SCORES > 0.69, present, absent).astype(np.uint8)
    result = assess(MAP=write_raster(tmp_path / "binary.tif", values), **options)
    assert get_outcomes(result) == OUTCOMES
    assert result["mapped_area"] == pytest.approx([280, 120])


def test_words_for_presence(assess, fail):
    rows = [{**row, "reference": ["no", "Seen"][row["reference"]]} for row in ROWS]
    habitat = build_polygon_layer(
        [
            ("other", format_cell_rectangle(0, 0, 14, 20)),
            ("habitat", format_cell_rectangle(14, 0, 6, 20)),
        ]
    )
    options = {"MAP": habitat, "MAP_FIELD": "cover"}
    assert get_outcomes(assess(rows, PRESENT="seen", MAP_PRESENT="Habitat", **options)) == OUTCOMES
    assert fail(rows, **options).code == "map_presence_unknown"
    assert fail(rows, MAP_PRESENT="Habitat", **options).code == "presence_not_found"


def test_any_count_above_zero_is_a_presence(assess, fail, surface):
    rows = [row | {"reference": row["reference"] * (1 + row["at"][0] % 5)} for row in ROWS]
    assert get_outcomes(assess(rows, MAP=surface, THRESHOLD=0.7)) == OUTCOMES
    rows = [{**ROWS[0], "reference": 99}, *ROWS[1:]]
    assert fail(rows, MAP=surface).parameter == "PRESENT"


def test_presences_only(assess, fail, surface):
    rows = [row for row in ROWS if row["reference"]]
    result = assess(rows, MAP=surface, THRESHOLD=0.7)
    assert result["roc"] is None
    assert "one_class" in result["notice_keys"]
    assert fail(rows, MAP=surface).code == "threshold_required"


def test_numbers_and_tables_for_models(run, surface):
    outputs = run(
        "assesspresence", SAMPLES=create_sample_layer(ROWS), MAP=surface, THRESHOLD_TABLE="memory:"
    )
    assert outputs["TSS"] == pytest.approx(60 / 64)
    assert outputs["AUC"] == pytest.approx((60 * 136 + 4 * (20 + 6 / 2)) / (64 * 136))
    row = list(outputs["THRESHOLD_TABLE"].getFeatures())[14]
    assert {key: row[key] for key in OUTCOMES} == OUTCOMES
    assert row["kappa"] == pytest.approx(outputs["KAPPA"])


@pytest.mark.parametrize("present", ["2", "Heath"])
def test_one_class_of_a_class_map_is_not_read_as_a_score(assess, qgis_app, tmp_path, present):
    def name_classes(dataset):
        dataset.GetRasterBand(1).SetCategoryNames(["Water", "Crop", "Heath", "Wood"])

    classes = np.tile(np.arange(20, dtype=np.uint8) // 5, (20, 1))
    rows = [row | {"reference": row["at"][0] // 5} for row in ROWS]
    map_path = write_raster(tmp_path / "cover.tif", classes, edit=name_classes)
    result = assess(rows, MAP=map_path, PRESENT=present)
    assert get_outcomes(result) == {"tp": 50, "fp": 0, "fn": 0, "tn": 150}
    assert result["mapped_area"] == pytest.approx([300, 100])


def test_a_threshold_on_another_scale_is_pointed_out(assess, surface):
    assert "threshold_splits_nothing" in assess(MAP=surface, THRESHOLD=70)["notice_keys"]


def test_an_invalid_first_score_is_named(fail):
    rows = [row | {"score": str(row["at"][0] / 20)} for row in ROWS]
    rows[0]["score"] = "#DIV/0!"
    assert "“#DIV/0!”" in fail(rows, SCORE_FIELD="score").message


def test_ignoring_map_paths_zero_keeps_the_absences(assess, surface):
    result = assess(MAP=surface, THRESHOLD=0.7, IGNORE="0")
    assert get_outcomes(result) == OUTCOMES | {"tn": 126}


def test_a_table_of_sizes_needs_its_threshold(assess, fail, tmp_path):
    sizes = tmp_path / "sizes.csv"
    sizes.write_text("class,ha\nAbsent,280\nPresent,120\n")
    rows = [row | {"score": row["at"][0] / 20} for row in ROWS]
    result = assess(rows, SCORE_FIELD="score", SIZES=str(sizes), THRESHOLD=0.7)
    assert result["weighted"]["area"]["estimate"][1] == pytest.approx(120 + 280 * 4 / 140)
    assert fail(rows, SCORE_FIELD="score", SIZES=str(sizes)).code == "sizes_need_threshold"
