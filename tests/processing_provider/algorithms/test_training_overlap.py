"""Sample units that overlap the training data are left out, and accounted for."""

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import build_polygon_layer, format_cell_rectangle, write_raster
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext, QgsFeatureRequest

VALUES = np.tile(np.repeat([1, 2], 10), (20, 1)).astype(np.uint8)  # cells of 100 m
CELLS = [(column, row) for row in range(20) for column in range(row % 2, 20, 2)]


@pytest.fixture
def inputs(qgis_app, tmp_path):
    rows = [{"at": cell, "reference": int(VALUES[cell[::-1]])} for cell in CELLS]
    return {"SAMPLES": create_sample_layer(rows), "MAP": write_raster(tmp_path / "m.tif", VALUES)}


def reproject_layer(layer, crs):
    target = QgsCoordinateReferenceSystem(crs)
    return layer.materialize(
        QgsFeatureRequest().setDestinationCrs(target, QgsCoordinateTransformContext())
    )


@pytest.mark.parametrize("crs", ["EPSG:32633", "EPSG:4326"])
@pytest.mark.parametrize(
    ("kind", "distance", "expected_count"),
    [("points", 0, 2), ("points", 120, 1 + 2 + 4), ("polygon", 0, 8), ("polygon", 60, 16)],
)
def test_points_on_training_data(run, inputs, tmp_path, crs, kind, distance, expected_count):
    if kind == "points":  # a sample point, another in its cell, and one between four
        training = create_sample_layer([{"at": at} for at in [(2, 2), (6.3, 6.3), (11, 10)]])
    else:
        training = build_polygon_layer([("1", format_cell_rectangle(4, 4, 4, 4))])
    training = reproject_layer(training, crs)
    result = run_to_results(run, tmp_path, TRAINING=training, TRAINING_DISTANCE=distance, **inputs)
    assert result["samples"]["left_out"] == {"training": expected_count}
    assert result["weighted"]["total_area"] == pytest.approx(400)
    assert "training_overlap" in result["notice_keys"]


@pytest.mark.parametrize("crs", ["EPSG:32633", "EPSG:4326"])
def test_polygons_that_only_touch_training_polygons_are_used(run, inputs, crs):
    samples = build_polygon_layer([("1", format_cell_rectangle(0, top, 3, 2)) for top in (0, 2, 8)])
    training = reproject_layer(build_polygon_layer([("1", format_cell_rectangle(1, 0, 4, 2))]), crs)
    parameters = {**inputs, "SAMPLES": samples, "REFERENCE_FIELD": "cover", "TRAINING": training}
    output = run("assess", OUTPUT="memory:", **parameters)["OUTPUT"]
    assert [row["left_out"] or None for row in output.getFeatures()] == ["training", None, None]


def test_compared_maps_leave_out_the_same_units(run, inputs, tmp_path):
    training = create_sample_layer([{"at": cell} for cell in CELLS[::10]])
    parameters = {"SAMPLES": inputs["SAMPLES"], "MAPS": [inputs["MAP"]] * 2, "TRAINING": training}
    result = run_to_results(run, tmp_path, "comparemaps", **parameters)
    assert result["samples"] == {"input": 200, "used": 180, "left_out": {"training": 20}}


def test_inputs_that_cannot_be_checked(run_failing, inputs, tmp_path):
    table = tmp_path / "table.csv"
    table.write_text("map_class,reference\n1,1\n2,2\n")
    points = inputs["SAMPLES"]
    for changes, code in [
        ({"TRAINING_DISTANCE": 30}, "training_required"),
        ({"TRAINING": build_polygon_layer([])}, "no_locations"),
        ({"TRAINING": points, "SAMPLES": str(table)}, "no_locations"),
        ({"TRAINING": points}, "no_usable_samples"),
    ]:
        assert run_failing("assess", **{**inputs, **changes}).code == code
