"""`drawsample` in an extent, by patch, by a field's shares and along lines, and then `assess`."""

import numpy as np
import pytest
from assessing import run_to_results
from drawing import DrawOutput, compute_min_distance, create_line_layer
from map_files import NORTH, UTM, WEST, build_polygon_layer, format_cell_rectangle, write_raster

EXTENT = f"{WEST},{WEST + 2000},{NORTH - 1000},{NORTH} [{UTM}]"
# Class, column, row, width and height. The squares of class 2 touch only at a corner.
RECTANGLES = [
    (1, 0, 0, 10, 10),
    (1, 10, 0, 5, 10),
    (2, 15, 0, 10, 10),
    (2, 25, 10, 4, 4),
    (1, 0, 20, 6, 5),
]


@pytest.fixture(params=["raster", "polygons"])
def patchy_map(request, qgis_app, tmp_path):
    if request.param == "polygons":
        features = [(str(label), format_cell_rectangle(*box)) for label, *box in RECTANGLES]
        return {"MAP": build_polygon_layer(features), "MAP_FIELD": "cover"}
    values = np.zeros((30, 30), "u1")
    for label, column, row, width, height in RECTANGLES:
        values[row : row + height, column : column + width] = label
    return {"MAP": write_raster(tmp_path / "map.tif", values, nodata=0)}


def assess_areas(run, tmp_path, sample, labels, **parameters):
    result = run_to_results(run, tmp_path, SAMPLES=sample.write_labels(labels), **parameters)
    return result["weighted"]["area"]["estimate"]


def test_an_extent_alone_is_the_area(run, tmp_path):
    sample = DrawOutput(run, EXTENT=EXTENT, TOTAL=64)
    assert sample.layer.crs().authid() == UTM
    assert sample["total_ha"] == pytest.approx(200)
    counts = np.histogram2d(sample.x - WEST, NORTH - sample.y, 2, [(0, 2000), (0, 1000)])[0]
    assert counts.sum() == 64 and np.ptp(counts) <= 2
    labels = 1 + (sample.x > WEST + 1000)
    areas = assess_areas(run, tmp_path, sample, labels, PREDICTED_FIELD="reference")
    assert areas == pytest.approx([100, 100], abs=4)


def test_an_extent_narrows_a_map(run, tmp_path, patchy_map):
    sample = DrawOutput(run, EXTENT=EXTENT, TOTAL=20, **patchy_map)
    assert list(sample.get_strata_column("area_ha").values()) == pytest.approx([150, 50])
    assert assess_areas(run, tmp_path, sample, sample["map_class"]) == pytest.approx([150, 50])
    assert assess_areas(run, tmp_path, sample, sample["map_class"], **patchy_map) == pytest.approx(
        [150, 50]
    )


def test_an_extent_in_another_crs_is_transformed(run, tmp_path):
    path = write_raster(
        tmp_path / "map.tif", np.ones((40, 40), "u1"), "EPSG:4326", (0, 0.1, 0, 4, 0, -0.1)
    )
    sample = DrawOutput(run, MAP=path, EXTENT="0,111319.5,0,222684.2 [EPSG:3857]", TOTAL=20)
    assert sample.get_strata_column("cells") == {1: 10 * 20}


@pytest.mark.parametrize(
    ("setback", "hectares"), [(0, [16, 30, 100, 150]), (100, [4, 12, 64, 104])]
)
def test_each_patch_is_a_stratum(run, tmp_path, patchy_map, setback, hectares):
    options = {"PER_PATCH": True, "SETBACK": setback, **patchy_map}
    sample = DrawOutput(run, TOTAL=12, ALLOCATION="equal", **options)
    assert sorted(sample.get_strata_column("area_ha").values()) == pytest.approx(hectares)
    assert set(sample.get_strata_column("placed").values()) == {3}
    assert {name[:9] for name in sample.table} == {"1 (patch ", "2 (patch "}
    sample = DrawOutput(run, TOTAL=4, SAMPLES=sample.layer, **options)
    labels = 1 + (sample.cells[0] >= 10)  # the two small patches
    for parameters in ({}, patchy_map):
        areas = assess_areas(run, tmp_path, sample, labels, **parameters)
        assert areas == pytest.approx([sum(hectares[2:]), sum(hectares[:2])])


def build_weighted_layer(weights):
    boxes = [format_cell_rectangle(10 * index, 0, 10, 10) for index in range(len(weights))]
    return build_polygon_layer(list(zip(weights, boxes)))


def test_features_share_the_total_in_proportion_to_a_field(run, tmp_path):
    area = build_weighted_layer(["1.5", "4.5", "0.001", "0"])
    sample = DrawOutput(run, STUDY_AREA=area, SHARE_FIELD="cover", TOTAL=42)
    assert list(sample.get_strata_column("placed").values()) == [10, 30, 2, 0]
    assert "thin_allocation" in sample.notices
    area = build_weighted_layer(["1.5", "4.5", "2"])
    sample = DrawOutput(run, STUDY_AREA=area, SHARE_FIELD="cover", TOTAL=32)
    labels = 1 + (sample.x > WEST + 1000)
    areas = assess_areas(run, tmp_path, sample, labels, PREDICTED_FIELD="reference")
    assert areas == pytest.approx([100, 200])


@pytest.mark.parametrize("weights", [["1", "-1"], ["1", None], ["0", "0"]])
def test_shares_must_be_numbers_of_0_or_more(run_failing, weights):
    options = {"STUDY_AREA": build_weighted_layer(weights), "SHARE_FIELD": "cover", "TOTAL": 9}
    failure = run_failing("drawsample", **options)
    assert (failure.code, failure.parameter) == ("invalid_share", "SHARE_FIELD")


def test_a_spacing_can_be_measured_along_lines(run, run_failing, tmp_path):
    hairpin = (
        f"{WEST} {NORTH}, {WEST + 3000} {NORTH}, {WEST + 3000} {NORTH - 10}, {WEST} {NORTH - 10}"
    )
    options = {"LINES": create_line_layer([("a", f"LINESTRING({hairpin})")]), "SPACING": 100}
    assert run_failing("drawsample", TOTAL=50, SEED=1, **options).code == "spacing_rejects_too_many"
    sample = DrawOutput(run, TOTAL=50, SPACING_ALONG_LINES=True, **options)
    distances = np.where(sample.y == NORTH, sample.x - WEST, WEST + 6010 - sample.x)
    assert len(sample) == 50 and np.diff(np.sort(distances)).min() == pytest.approx(100)
    assert compute_min_distance(sample.x, sample.y) < 100
    labels = 1 + (sample.x > WEST + 1000)
    result = run_to_results(
        run, tmp_path, SAMPLES=sample.write_labels(labels), PREDICTED_FIELD="reference"
    )
    assert result["weighted"]["area_proportion"]["estimate"][0] == pytest.approx(1 / 3, abs=0.07)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"EXTENT": f"0,0,1,1 [{UTM}]"}, "empty_extent"),
        ({"EXTENT": EXTENT, "PER_PATCH": True}, "map_required"),
        ({"EXTENT": EXTENT, "PER_PATCH": True, "DESIGN": "simple"}, "stratified_design_required"),
        ({"EXTENT": EXTENT, "SPACING_ALONG_LINES": True}, "lines_required"),
    ],
)
def test_options_that_do_not_fit_are_refused(run_failing, options, code):
    assert run_failing("drawsample", TOTAL=9, **options).code == code


def test_an_extent_and_a_study_area_exclude_each_other(run_failing):
    area = build_weighted_layer(["a"])
    failure = run_failing("drawsample", TOTAL=9, EXTENT=EXTENT, STUDY_AREA=area)
    assert failure.code == "exclusive_arguments"
