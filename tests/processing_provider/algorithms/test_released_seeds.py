"""With SELECTION=random and no spacing, a seed selects the same units in every release."""

import json
from pathlib import Path

import numpy as np
import pytest
from drawing import DrawOutput, create_counts_table, create_line_layer
from map_files import NORTH, WEST, build_polygon_layer, format_cell_rectangle, write_raster

EXPECTED_PATH = Path(__file__).parents[2] / "stored" / "seeded_selections.json"
POINT_CASES = {
    "stratified": ("raster", {"TOTAL": 12}),
    "simple": ("raster", {"TOTAL": 12, "DESIGN": "simple"}),
    "systematic": ("raster", {"TOTAL": 12, "DESIGN": "systematic"}),
    "unaligned": ("raster", {"TOTAL": 12, "DESIGN": "systematic", "UNALIGNED": True}),
    "setback": ("raster", {"TOTAL": 12, "SETBACK": 150}),
    "density": ("raster", {"DENSITY": 0.25}),
    "substrata": ("raster", {"COUNTS": {"1 (near 3: 1-9)": 4, 3: 3, "1 (near 3: 0-0)": 3, 2: 2}}),
    "supplemental": ("raster", {"TOTAL": 6, "SAMPLES": {"TOTAL": 9}}),
    "geographic": ("geographic", {"TOTAL": 12}),
    "geographic_grid": ("geographic", {"TOTAL": 12, "DESIGN": "systematic"}),
    "polygons": ("polygons", {"TOTAL": 12}),
    "polygons_grid": ("polygons", {"TOTAL": 12, "DESIGN": "systematic"}),
    "lines": ("lines", {"TOTAL": 12}),
    "lines_systematic": ("lines", {"TOTAL": 12, "DESIGN": "systematic"}),
}
RECORD_CASES = {
    "records_random": {},
    "records_systematic": {"METHOD": "systematic", "ORDER_FIELD": "weight"},
    "records_by_size": {"METHOD": "size", "SIZE_FIELD": "weight"},
}


def build_frame_parameters(frame_type, directory):
    if frame_type == "polygons":
        vertices = f"{WEST} {NORTH}, {WEST + 900} {NORTH + 700}, {WEST} {NORTH + 2000}"
        triangle = f"POLYGON(({vertices}, {WEST} {NORTH}))"
        layer = build_polygon_layer([("a", format_cell_rectangle(0, 0, 30, 20)), ("b", triangle)])
        return {"MAP": layer, "MAP_FIELD": "cover"}
    if frame_type == "lines":
        line = f"LINESTRING({WEST} {NORTH}, {WEST + 900} {NORTH + 700}, {WEST} {NORTH + 2000})"
        return {"LINES": create_line_layer([("a", line)])}
    values = np.ones((60, 80), "u1")
    values[:, 50:], values[10:30, 10:30], values[55:, :10] = 2, 3, 255
    grid = ("EPSG:4326", (10, 0.5, 0, 70, 0, -0.5)) if frame_type == "geographic" else ()
    return {"MAP": write_raster(directory / "map.tif", values, *grid, nodata=255)}


def draw_coordinates(run, directory, case):
    frame_type, options = POINT_CASES[case]
    frame, options = build_frame_parameters(frame_type, directory), dict(options)
    frame["SELECTION"] = "random"
    if "COUNTS" in options:
        options["COUNTS"] = create_counts_table(options["COUNTS"])
    if "SAMPLES" in options:
        options["SAMPLES"] = DrawOutput(run, **frame, **options["SAMPLES"]).layer
    sample = DrawOutput(run, **frame, **options)
    return np.stack([sample.x, sample.y], axis=1)


def select_ids(run, directory, case):
    path = directory / "rows.csv"
    rows = (f"{index},{'aab'[index % 3]},{1 + index * 37 % 50}\n" for index in range(90))
    path.write_text("id,crop,weight\n" + "".join(rows))
    options = {"STRATUM_FIELD": "crop", "TOTAL": 12, "SEED": 1, **RECORD_CASES[case]}
    output = run("selectrecords", INPUT=str(path), OUTPUT="memory:", **options)["OUTPUT"]
    return [int(feature["id"]) for feature in output.getFeatures()]


@pytest.mark.parametrize("case", POINT_CASES)
def test_a_seed_draws_the_released_points(run, tmp_path, case):
    expected = json.loads(EXPECTED_PATH.read_text())[case]
    np.testing.assert_allclose(draw_coordinates(run, tmp_path, case), expected, rtol=0, atol=1e-5)


@pytest.mark.parametrize("case", RECORD_CASES)
def test_a_seed_selects_the_released_records(run, tmp_path, case):
    assert select_ids(run, tmp_path, case) == json.loads(EXPECTED_PATH.read_text())[case]
