"""`classareas` through Processing."""

import json
from pathlib import Path

import numpy as np
import pytest
from map_files import (
    build_cell_points,
    build_points,
    build_polygon_layer,
    format_cell_rectangle,
    format_rectangle,
    write_raster,
)
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
)
from report_reader import ParsedReport

from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.processing_provider.parameters.maps import open_study_area
from thematic_accuracy.processing_provider.parameters.sizes import open_sizes
from thematic_accuracy.processing_provider.parameters.values import Inputs

HALVES = np.repeat([[1] * 5 + [2] * 5], 10, axis=0).astype(np.uint8)


@pytest.fixture
def measure(run, tmp_path):
    def read_results(**parameters):
        path = run("classareas", RESULTS=str(tmp_path / "areas.json"), **parameters)["RESULTS"]
        return json.loads(Path(path).read_text())

    return read_results


@pytest.fixture(params=["raster", "polygons"])
def halves(request, qgis_app, tmp_path):
    if request.param == "raster":
        return {"MAP": write_raster(tmp_path / "halves.tif", HALVES)}
    layer = build_polygon_layer(
        [("1", format_cell_rectangle(0, 0, 5, 10)), ("2", format_cell_rectangle(5, 0, 5, 10))]
    )
    return {"MAP": layer, "MAP_FIELD": "cover"}


def index_by_class(results, key):
    return dict(zip(map(str, results["classes"]), results[key]))


def load_expected(directory):
    return json.loads((directory / "expected.json").read_text())


def test_congo_in_degrees(measure, real_data):
    directory = real_data / "congo_geographic_map"
    results, expected = measure(MAP=str(directory / "aa_test_congo.tif")), load_expected(directory)
    assert index_by_class(results, "cells") == expected["pixel_counts"]
    assert index_by_class(results, "area") == pytest.approx(
        expected["mapped_area_ha_wgs84_ellipsoid"], rel=1e-9
    )
    assert results["area_method"] == "ellipsoidal"


def test_tinigua_with_its_palette(measure, real_data):
    directory = real_data / "tinigua_forest_change"
    results, expected = (
        measure(MAP=str(directory / "change_2019_2020.tif")),
        load_expected(directory),
    )
    assert index_by_class(results, "area") == pytest.approx(expected["mapped_area_ha"], rel=1e-12)
    assert "2,650,950" in results["notices"][0]
    assert results["notice_keys"][0] == "nodata"


def test_zamora_polygons(measure, real_data):
    directory = real_data / "zamora_polygon_map"
    results = measure(MAP=str(directory / "lulc_2016.shp"), MAP_FIELD="CLASS_NAME")
    assert index_by_class(results, "area") == pytest.approx(
        load_expected(directory)["polygon_area_ha_planar"], rel=1e-9
    )
    assert results["cells"] is None


def test_overlapping_study_polygons_count_once(measure, halves):
    study_area = build_polygon_layer(
        [("", format_cell_rectangle(3, -5, 4, 7)), ("", format_cell_rectangle(4, 1, 20, 2))]
    )
    assert measure(**halves, STUDY_AREA=study_area)["area"] == [5, 12]


def test_a_study_area_with_a_hole(measure, halves):
    hole = format_cell_rectangle(1, 1, 2, 2).removeprefix("POLYGON(")
    study_area = build_polygon_layer(
        [("", f"{format_cell_rectangle(-1, -1, 20, 20)[:-1]}, {hole}")]
    )
    assert measure(**halves, STUDY_AREA=study_area)["area"] == [46, 50]


def test_half_the_world_in_degrees_as_the_study_area(measure, halves):
    east = build_polygon_layer([("", format_rectangle(15.005089, -90, 180, 90))], "EPSG:4326")
    assert measure(**halves, STUDY_AREA=east)["area"] == pytest.approx([10, 50], abs=0.02)


def test_study_areas_that_hold_nothing(run_failing, halves):
    distant = build_polygon_layer([("", format_rectangle(9, 9, 10, 10))], "EPSG:4326")
    assert run_failing("classareas", **halves, STUDY_AREA=distant).code == "study_area_misses_map"
    failure = run_failing("classareas", **halves, STUDY_AREA=build_polygon_layer([]))
    assert failure.parameter == "STUDY_AREA"


def test_a_study_area_holds_points_on_its_outline(qgis_app):
    algorithm = QgsApplication.processingRegistry().algorithmById("thematicaccuracy:classareas")
    parameters = {"STUDY_AREA": build_polygon_layer([("", format_cell_rectangle(0, 0, 2, 2))])}
    study_area = open_study_area(Inputs(algorithm, parameters, QgsProcessingContext()))
    locations = build_cell_points((1, 1), (2, 2), (3, 1), (np.nan, 0))
    assert study_area.contains(locations).tolist() == [True, True, False, False]
    assert study_area.contains(build_points([(15.001, 45.153)], "EPSG:4326")).tolist() == [True]


def test_ignore(measure, run_failing, halves):
    results = measure(**halves, IGNORE="2.0, 77")
    assert results["classes"] == [1]
    assert "50.00%" in results["notices"][0]
    assert results["notice_keys"] == ["ignored_area", "ignore_unmatched"]
    assert measure(**halves, IGNORE="2.0")["notice_keys"] == ["ignored_area"]
    assert run_failing("classareas", **halves, IGNORE="1,2").code == "all_classes_ignored"


def test_table_and_report_use_the_unit(run, halves, tmp_path):
    outputs = run(
        "classareas", **halves, AREA_UNIT="km2", OUTPUT="memory:", REPORT=str(tmp_path / "r.html")
    )
    row = next(outputs["OUTPUT"].getFeatures())
    assert [row[name] for name in ("class", "area_ha", "area_km2", "share")] == [1, 50, 0.5, 0.5]
    report = ParsedReport(Path(outputs["REPORT"]).read_text())
    assert report.find_row("Total")[-2:] == ["1.000", "100.00%"]
    assert "own projection" in report.text


def test_the_table_serves_as_sizes_in_any_unit(run, halves, tmp_path):
    table = run("classareas", **halves, AREA_UNIT="acres", OUTPUT=str(tmp_path / "a.csv"))["OUTPUT"]
    algorithm = QgsApplication.processingRegistry().algorithmById("thematicaccuracy:samplesize")
    context = QgsProcessingContext()
    sizes = open_sizes(Inputs(algorithm, {"SIZES": table}, context)).read_areas(NO_PROGRESS)
    assert sizes.classes == (1, 2)
    assert sizes.hectares == pytest.approx([50, 50])


def test_names_stay_text_in_the_report(run, tmp_path):
    layer = build_polygon_layer(
        [
            ("<b>{0}</b>", format_cell_rectangle(0, 0, 1, 1)),
            ("森", format_cell_rectangle(1, 0, 1, 1)),
        ]
    )
    path = run("classareas", MAP=layer, MAP_FIELD="cover", REPORT=str(tmp_path / "r.html"))[
        "REPORT"
    ]
    assert ParsedReport(Path(path).read_text()).find_row("<b>{0}</b>")[-1] == "50.00%"


def test_a_cancelled_run_writes_nothing(measure, halves, tmp_path):
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(feedback.cancel)
    with pytest.raises(QgsProcessingException, match="Cancelled"):
        measure(**halves, feedback=feedback)
    assert not (tmp_path / "areas.json").exists()


def test_an_rgb_image_is_refused_unless_a_band_is_chosen(measure, run_failing, tmp_path):
    path = write_raster(tmp_path / "rgb.tif", [HALVES] * 3, options=["PHOTOMETRIC=RGB"])
    failure = run_failing("classareas", MAP=path)
    assert (failure.code, failure.parameter) == ("rgb_image", "BAND")
    assert measure(MAP=path, BAND=1)["cells"] == [50, 50]


@pytest.fixture
def tabled_raster(qgis_app, tmp_path):
    """Values 10 and 30 are Qa, 20 is QA, 40 has a blank class and 50 has no row."""

    def add_table(dataset):
        table = gdal.RasterAttributeTable()
        table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
        table.CreateColumn("Unit", gdal.GFT_String, gdal.GFU_Generic)
        table.CreateColumn("Level1", gdal.GFT_Integer, gdal.GFU_Generic)
        for row, (value, unit) in enumerate({30: "Qa", 10: "Qa", 20: "QA", 40: ""}.items()):
            table.SetValueAsInt(row, 0, value)
            table.SetValueAsString(row, 1, unit)
            table.SetValueAsInt(row, 2, value // 25)
        dataset.GetRasterBand(1).SetDefaultRAT(table)

    values = np.int16([[10, 20, 30, 30, 40, 50]] * 4)
    return write_raster(tmp_path / "units.tif", values, edit=add_table)


@pytest.mark.parametrize(
    ("parameters", "expected"),
    [
        ({"MAP_FIELD": "unit"}, {"QA": 4, "Qa": 12}),
        ({"MAP_FIELD": "Unit", "IGNORE": "Qa"}, {"QA": 4}),
        ({"MAP_FIELD": "Level1"}, {"0": 8, "1": 12}),
        ({"MAP_FIELD": "Value"}, {"10": 4, "20": 4, "30": 8, "40": 4, "50": 4}),
    ],
)
def test_an_attribute_table_column_gives_the_classes(measure, tabled_raster, parameters, expected):
    assert index_by_class(measure(MAP=tabled_raster, **parameters), "cells") == expected


def test_an_unknown_attribute_table_column_is_refused(run_failing, tabled_raster):
    failure = run_failing("classareas", MAP=tabled_raster, MAP_FIELD="Cover")
    assert (failure.code, failure.parameter) == ("unknown_map_field", "MAP_FIELD")


def test_attribute_table_classes_are_drawn_and_assessed(run, tabled_raster, tmp_path):
    class_map = {"MAP": tabled_raster, "MAP_FIELD": "Unit"}
    sample = run("drawsample", **class_map, TOTAL=8, OUTPUT=str(tmp_path / "s.gpkg"))["OUTPUT"]
    outputs = {"RESULTS": str(tmp_path / "results.json")}
    run("assess", **class_map, SAMPLES=sample, REFERENCE_FIELD="map_class", **outputs)
    results = json.loads((tmp_path / "results.json").read_text())
    assert results["classes"] == ["QA", "Qa"]
    assert results["weighted"]["area"]["estimate"] == pytest.approx([4, 12])


def test_compared_maps_take_their_classes_from_attribute_tables(run, tabled_raster, tmp_path):
    class_map = {"MAP": tabled_raster, "MAP_FIELD": "Level1"}
    sample = run("drawsample", **class_map, TOTAL=8, OUTPUT=str(tmp_path / "s.gpkg"))["OUTPUT"]
    path = run(
        "comparemaps",
        MAPS=[tabled_raster, tabled_raster],
        MAP_FIELDS="Level1",
        SAMPLES=sample,
        REFERENCE_FIELD="map_class",
        RESULTS=str(tmp_path / "results.json"),
    )["RESULTS"]
    assert json.loads(Path(path).read_text())["classes"] == [0, 1]


def test_polygon_classes_that_differ_by_case_stay_distinct(run):
    layer = build_polygon_layer(
        [("Qa", format_cell_rectangle(0, 0, 3, 1)), ("QA", format_cell_rectangle(3, 0, 1, 1))]
    )
    table = run("classareas", MAP=layer, MAP_FIELD="cover", OUTPUT="memory:")["OUTPUT"]
    assert {row["class"]: row["area_ha"] for row in table.getFeatures()} == {"QA": 1, "Qa": 3}
