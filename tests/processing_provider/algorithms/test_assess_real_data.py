"""Published maps and samples give the values that independent programs computed."""

import json

import numpy as np
import pytest
from assessing import run_to_results

ZAMORA_MINOR_CLASSES = [
    "Open spaces with little or no vegetation",
    "Mine and dump sites",
    "Industrial and commercial unit",
]


def load_expected(directory):
    return json.loads((directory / "expected.json").read_text(encoding="utf-8"))


def assert_estimates(weighted, expected, area_factor=1):
    assert weighted["matrix"] == pytest.approx(np.array(expected["proportion_matrix"]), abs=1e-9)
    for name, factor in {"overall": 1, "users": 1, "producers": 1, "area": area_factor}.items():
        for key, expected_key in (("estimate", name), ("se", f"{name}_se")):
            values = np.multiply(expected[expected_key], factor)
            assert weighted[name][key] == pytest.approx(values, rel=1e-7, abs=1e-12), expected_key


@pytest.mark.parametrize("sample", ["stratified_points", "simple_points", "systematic_points"])
def test_tinigua(run, real_data, tmp_path, sample):
    directory = real_data / "tinigua_forest_change"
    expected = load_expected(directory)[sample]
    result = run_to_results(
        run,
        tmp_path,
        SAMPLES=str(directory / f"{sample}.gpkg"),
        REFERENCE_FIELD="ref_code",
        MAP=str(directory / "change_2019_2020.tif"),
    )
    assert result["classes"] == expected["classes"]
    assert result["unweighted"]["matrix"] == expected["matrix_rows_map_columns_reference"]
    assert_estimates(result["weighted"], expected["stratified_by_map_class"])


def test_zamora_polygon_map_with_text_labels_in_another_crs(run, real_data, tmp_path):
    directory = real_data / "zamora_polygon_map"
    published = load_expected(directory)
    rules = [(name, code) for name, code in published["class_codes"].items() if code <= 5]
    rules += [(name, "") for name in ZAMORA_MINOR_CLASSES]
    recodes = tmp_path / "recodes.csv"
    recodes.write_text("from,to\n" + "".join(f"{old},{new}\n" for old, new in rules))
    result = run_to_results(
        run,
        tmp_path,
        SAMPLES=str(directory / "values.shp"),
        REFERENCE_FIELD="Reference",
        MAP=str(directory / "lulc_2016.shp"),
        MAP_FIELD="CLASS_NAME",
        RECODE=str(recodes),
    )
    expected = published["polygon_overlay"]["five_main_classes"]
    assert result["samples"] == {"input": 397, "used": 393, "left_out": {"map_class_ignored": 4}}
    assert result["names"][:3] == ["Urban fabric", "Inland waters", "Forest"]
    assert result["unweighted"]["matrix"] == expected["matrix_rows_map_columns_reference"]
    assert_estimates(result["weighted"], expected["stratified_by_map_class"])


def test_zamora_fields_with_the_spreadsheet_sizes(run, real_data, tmp_path):
    directory = real_data / "zamora_polygon_map"
    expected = load_expected(directory)["spreadsheet"]
    sizes = tmp_path / "sizes.csv"
    rows = expected["mapped_area_ha"].items()
    sizes.write_text("class,area\n" + "".join(f"{code},{area}\n" for code, area in rows))
    result = run_to_results(
        run,
        tmp_path,
        SAMPLES=str(directory / "values.shp"),
        REFERENCE_FIELD="Reference",
        PREDICTED_FIELD="Classified",
        SIZES=str(sizes),
        IGNORE="6,7,8",
    )
    assert_estimates(result["weighted"], expected["stratified_by_map_class"])


def test_congo_areas_in_degrees(run, real_data, tmp_path):
    directory = real_data / "congo_geographic_map"
    path = str(directory / "aa_test_congo.tif")
    import processing
    from qgis.core import QgsRasterLayer

    layer = QgsRasterLayer(path)
    grid = {"TYPE": 0, "HSPACING": 0.01, "VSPACING": 0.01, "OUTPUT": "memory:"}
    points = processing.run("native:creategrid", {"EXTENT": layer, "CRS": layer.crs(), **grid})
    result = run_to_results(run, tmp_path, SAMPLES=points["OUTPUT"], MAP=path, REFERENCE=path)
    hectares = load_expected(directory)["mapped_area_ha_wgs84_ellipsoid"]
    assert result["weighted"]["area"]["estimate"] == pytest.approx(list(hectares.values()))


def test_ghana_table_with_strata_of_another_map(run, real_data, tmp_path):
    directory = real_data / "ghana_cropland"
    expected = load_expected(directory)
    sizes = tmp_path / "sizes.csv"
    rows = expected["seg"]["mapped_area_km2"].items()
    sizes.write_text("stratum,size\n" + "".join(f"{code},{area}\n" for code, area in rows))
    result = run_to_results(
        run,
        tmp_path,
        SAMPLES=str(directory / "samples.csv"),
        REFERENCE_FIELD="ref",
        PREDICTED_FIELD="rf_class",
        STRATUM_FIELD="stratum",
        SIZES=str(sizes),
        SIZES_UNIT="km2",
        GROUP_FIELD="aoi",
    )
    assert_estimates(result["weighted"], expected["rf_with_the_design_strata"], area_factor=100)
