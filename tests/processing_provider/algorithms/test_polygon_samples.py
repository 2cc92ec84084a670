"""Polygons as samples in `assess`: cells are counted, but each polygon is one cluster."""

import json

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import NORTH, WEST, build_polygon_layer, format_cell_rectangle, write_raster
from qgis.core import QgsGeometry, QgsVectorLayer
from reference_cases import assert_matches, load_case
from report_reader import ParsedReport

# The western half is class 1 and the eastern class 2, with no data in the last row.
MAP = np.repeat(np.uint8([[1, 2]] * 9 + [[0, 0]]), 5, axis=1)


@pytest.fixture
def assess(run, tmp_path):
    def assess_polygons(samples, **parameters):
        parameters.setdefault("MAP", write_raster(tmp_path / "map.tif", MAP, nodata=0))
        if "REFERENCE" not in parameters:
            parameters["REFERENCE_FIELD"] = "cover"
        return run_to_results(run, tmp_path, SAMPLES=samples, **parameters)

    return assess_polygons


@pytest.fixture
def fail(run_failing, tmp_path):
    layers = {"MAP": write_raster(tmp_path / "map.tif", MAP, nodata=0), "REFERENCE_FIELD": "cover"}
    return lambda samples, **more: run_failing("assess", SAMPLES=samples, **layers, **more)


def build_polygons(rows):
    """From dicts of field values, with `shape` as WKT."""
    points = create_sample_layer([{**row, "shape": None} for row in rows])
    layer = QgsVectorLayer("Polygon?crs=EPSG:32633", "samples", "memory")
    layer.dataProvider().addAttributes(points.fields())
    layer.updateFields()
    for feature, row in zip(points.getFeatures(), rows):
        feature.setGeometry(QgsGeometry.fromWkt(row["shape"]))
        layer.dataProvider().addFeature(feature)
    return layer


def write_case_rasters(case, directory):
    """A reference case's clusters as the rows of two rasters, with a polygon over each."""
    classes, clusters = case["inputs"]["classes"], {}
    for stratum, cluster, mapped, reference, count in case["inputs"]["units"]["rows"]:
        pair = classes.index(mapped) + 1, classes.index(reference) + 1
        clusters.setdefault((stratum, cluster), []).extend([pair] * count)
    values = np.zeros((2, len(clusters), max(map(len, clusters.values()))), np.uint8)
    rows = []
    for row, ((stratum, _), pairs) in enumerate(clusters.items()):
        values[:, row, : len(pairs)] = np.transpose(pairs)
        rows.append({"stratum": stratum, "shape": format_cell_rectangle(0, row, len(pairs), 1)})
    layers = {
        key: write_raster(directory / f"{key}.tif", band, nodata=0)
        for key, band in zip(("MAP", "REFERENCE"), values)
    }
    return rows, layers


def assert_as_in_case(result, case, keys):
    for key in keys:
        expected = {part: case["expected"][key][part] for part in ("estimate", "se")}
        assert_matches(result["weighted"][key], expected, case["tolerance"], key)


def test_map_shares_weight_clusters_as_the_survey_package_does(assess, tmp_path):
    case = load_case("design_cluster_polygons_map_areas")
    rows, layers = write_case_rasters(case, tmp_path)
    sizes = tmp_path / "sizes.csv"
    areas = enumerate(case["inputs"]["map_areas"].values(), 1)
    sizes.write_text("class,area_ha\n" + "".join(f"{code},{area}\n" for code, area in areas))
    result = assess(build_polygons(rows), SIZES=str(sizes), DESIGN="simple", **layers)
    assert_as_in_case(result, case, ["overall", "users", "producers", "area", "kappa", "iou"])
    assert result["samples"]["used"] == len(rows)
    assert "hand_picked" in result["notice_keys"]


def test_polygons_selected_from_a_list_keep_their_design(assess, tmp_path):
    """The case has the finite correction, so only its estimates apply."""
    case = load_case("design_cluster_stratified")
    rows, layers = write_case_rasters(case, tmp_path)
    for row in rows:
        row.update(design="records", stratum_n=case["inputs"]["strata"][row["stratum"]])
    result = assess(build_polygons(rows), **layers)
    for key in ("overall", "users", "area_proportion"):
        assert result["weighted"][key]["estimate"] == pytest.approx(
            case["expected"][key]["estimate"]
        )
    assert 1 < result["weighted"]["overall"]["se"] / case["expected"]["overall"]["se"] < 1.1
    assert "hand_picked" not in result["notice_keys"]


@pytest.mark.parametrize("labels", ["field", "raster"])
def test_sacramento(run, sacramento, tmp_path, labels):
    expected = json.loads((sacramento / "expected.json").read_text())[
        "polygons_pixel_centre_inside"
    ]
    reference = {
        "field": {"REFERENCE_FIELD": "AA_Site_Nu"},
        "raster": {"REFERENCE": str(sacramento / "AA_Sites_Raster.tif")},
    }[labels]
    layers = {
        "SAMPLES": str(sacramento / "AA_Sites.gpkg"),
        "MAP": str(sacramento / "Reclass_ML.tif"),
    }
    result = run_to_results(run, tmp_path, **layers, **reference)
    assert result["unweighted"]["matrix"] == expected["matrix_rows_map_columns_reference"]
    assert result["unweighted"]["kappa"]["estimate"] == pytest.approx(0.525067, abs=1e-6)
    assert result["samples"] == {"input": 15, "used": 15, "left_out": {}}
    assert {"hand_picked", "few_clusters"} <= set(result["notice_keys"])
    assert result["weighted"] is None


def test_cells_are_not_sample_units(assess, tmp_path):
    """The same polygons on a map with a hundred times the cells give the same intervals."""
    rows = [
        ("1" if row % 3 else "2", format_cell_rectangle(row % 2 * 3, row, 6, 1)) for row in range(9)
    ]
    fine = write_raster(
        tmp_path / "fine.tif",
        MAP.repeat(10, 0).repeat(10, 1),
        transform=(WEST, 10, 0, NORTH, 0, -10),
        nodata=0,
    )
    coarse, finer = (
        assess(build_polygon_layer(rows), BOOTSTRAP=200, SEED=1, **more)
        for more in ({}, {"MAP": fine})
    )
    assert finer["unweighted"]["n"] == 100 * coarse["unweighted"]["n"] == 5400
    for key in ("overall", "kappa", "producers"):
        assert_matches(finer["weighted"][key], coarse["weighted"][key], {"abs": 1e-9, "rel": 0})
    assert finer["bootstrap"]["overall"]["ci"] == pytest.approx(
        coarse["bootstrap"]["overall"]["ci"]
    )
    assert finer["unweighted"]["kappa"]["variance"] is None
    assert {"few_clusters", "thin_classes"} <= set(finer["notice_keys"])
    text = ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8")).text
    assert "P =" not in text and "P <" not in text


def test_unweighted_polygons_have_no_interval_but_that_of_a_cluster_bootstrap(run, tmp_path):
    samples = build_polygon_layer(
        [("1", format_cell_rectangle(0, 0, 5, 4)), ("1", format_cell_rectangle(5, 0, 5, 4))]
    )
    given = {"SAMPLES": samples, "REFERENCE_FIELD": "cover", "DESIGN": "unweighted"}
    given["MAP"] = write_raster(tmp_path / "map.tif", MAP, nodata=0)
    result = run_to_results(run, tmp_path, BOOTSTRAP=500, **given)
    assert result["weighted"] is None and result["unweighted"]["overall"]["ci_exact"] is None
    assert result["bootstrap"]["overall"]["ci"] == [0, 1]
    variance = run("assess", **given)["KAPPA_VARIANCE"]
    assert variance is None or np.isnan(variance)


def test_every_polygon_is_accounted_for_and_annotated(assess, tmp_path):
    rows = [
        ("2", format_cell_rectangle(0, 0, 2, 2)),  # under the next
        ("1", format_cell_rectangle(0, 0, 3, 2)),  # its eastern column is under the next
        ("2", format_cell_rectangle(2, 0, 7, 2)),
        (None, format_cell_rectangle(0, 0, 9, 3)),  # has no label, so it covers nothing
        ("2", format_cell_rectangle(0.1, 5.1, 0.2, 0.2)),
        ("1", format_cell_rectangle(0, 9, 3, 1)),
        ("2", format_cell_rectangle(7, 8, 9, 2)),  # partly on no data, and off the map
        ("1", format_cell_rectangle(20, 0, 2, 2)),
        ("1", format_cell_rectangle(0, 7, 2, 1)),
        ("1", ""),
    ]
    area = build_polygon_layer(
        [("", format_cell_rectangle(0, 0, 30, 7)), ("", format_cell_rectangle(0, 8, 30, 2))]
    )
    output = tmp_path / "out.gpkg"
    result = assess(build_polygon_layer(rows), STUDY_AREA=area, OUTPUT=str(output))
    assert result["unweighted"]["matrix"] == [[4, 7], [0, 11]]
    assert {"samples_overlap", "small_polygons", "ground_left_out"} <= set(result["notice_keys"])
    features = list(QgsVectorLayer(str(output)).getFeatures())
    reasons = [feature["left_out"] or None for feature in features]
    assert reasons == [
        *("covered", None, None, "no_reference", None, "map_nodata", None),
        *("outside_map", "outside_study_area", "no_geometry"),
    ]
    assert result["samples"] == {
        "input": 10,
        "used": 4,
        "left_out": dict.fromkeys(filter(None, reasons), 1),
    }
    mixed = features[2]
    assert (mixed["map_class"], mixed["agrees"], mixed["cells"]) == (2, 1, 14)
    assert mixed["agreement"] == pytest.approx(8 / 14)


def test_a_polygassess_is_cut_exactly(assess):
    mapped = build_polygon_layer(
        [("a", format_cell_rectangle(0, 0, 4.5, 10)), ("b", format_cell_rectangle(4.5, 0, 5.5, 10))]
    )
    samples = build_polygon_layer(
        [("a", format_cell_rectangle(0, 0, 5, 1)), ("b", format_cell_rectangle(4, 2, 1, 0.5))]
    )
    result = assess(samples, MAP=mapped, MAP_FIELD="cover", DESIGN="simple")
    assert np.allclose(result["unweighted"]["matrix"], [[4.5, 0.25], [0.5, 0.25]])
    assert result["weighted"]["overall"]["estimate"] == pytest.approx(0.45 * 18 / 19 + 0.55 / 3)
    reference = build_polygon_layer(
        [("a", format_cell_rectangle(0, 0, 4.75, 10)), ("b", format_cell_rectangle(4.75, 0, 5, 10))]
    )
    result = assess(
        samples, MAP=mapped, MAP_FIELD="cover", REFERENCE=reference, REFERENCE_MAP_FIELD="cover"
    )
    assert np.allclose(result["unweighted"]["matrix"], [[4.75, 0], [0.375, 0.375]])


def test_a_class_in_one_polygon_leaves_the_standard_errors_undefined(assess):
    rows = [
        ("1", format_cell_rectangle(0, 0, 2, 2)),
        ("2", format_cell_rectangle(0, 3, 2, 2)),
        ("2", format_cell_rectangle(6, 0, 4, 8)),
    ]
    weighted = assess(build_polygon_layer(rows), DESIGN="simple")["weighted"]
    assert weighted["overall"]["se"] is None
    assert weighted["users"]["se"][0] > 0 and weighted["users"]["se"][1] is None
    assert weighted["users"]["ci"][1][0] < 0.2


def test_a_class_in_no_polygon_is_not_assessed(assess):
    result = assess(
        build_polygon_layer(
            [("1", format_cell_rectangle(0, 0, 2, 2)), ("1", format_cell_rectangle(0, 3, 2, 2))]
        )
    )
    assert result["weighted"]["unsampled"] == {"2": 45}


@pytest.mark.parametrize(("length", "is_weighted"), [(10, True), (1, False)])
def test_strips_cover_the_map_by_their_extent_not_their_middles(
    assess, tmp_path, length, is_weighted
):
    transform = (WEST, 100, 0, NORTH, 0, -25)
    mapped = write_raster(tmp_path / "fine.tif", MAP[:8].repeat(4, 0), transform=transform)
    strips = build_polygon_layer(
        [("1", format_cell_rectangle(0, row / 4, length, 0.25)) for row in range(32)]
    )
    assert (assess(strips, MAP=mapped)["weighted"] is not None) == is_weighted


def test_polygons_with_both_classes_in_fields_count_once_each(run, tmp_path):
    samples = build_polygons(build_stripes(predicted=(1, 2)))
    result = run_to_results(
        run, tmp_path, SAMPLES=samples, REFERENCE_FIELD="cover", PREDICTED_FIELD="predicted"
    )
    assert result["unweighted"]["matrix"] == [[3, 1], [3, 1]]
    assert "whole_polygons" in result["notice_keys"]


def build_stripes(**fields):
    """Eight polygons, each half on either class."""
    return [
        {
            "cover": 1 + row % 3 // 2,
            "shape": format_cell_rectangle(3, row, 4, 1),
            **{name: values[row // 4] for name, values in fields.items()},
        }
        for row in range(8)
    ]


def test_the_areas_of_regions_add_up(assess):
    result = assess(build_polygons(build_stripes(region=("north", "south"))), GROUP_FIELD="region")
    assert result["group_mode"] == "domains"
    parts = [group["weighted"]["area"]["estimate"] for group in result["groups"].values()]
    assert np.sum(parts, axis=0) == pytest.approx(result["weighted"]["area"]["estimate"])
    assert [group["samples"]["used"] for group in result["groups"].values()] == [4, 4]


def test_observers_of_the_same_polygons_do_not_cover_each_other(assess):
    rows = [*build_stripes(observer="aa"), *build_stripes(observer="bb")]
    result = assess(build_polygons(rows), GROUP_FIELD="observer")
    assert result["group_mode"] == "separate"
    assert result["samples"] == {"input": 16, "used": 8, "left_out": {"repeated": 8}}
    for analysis in (result, *result["groups"].values()):
        assert analysis["unweighted"]["matrix"] == [[12, 4], [12, 4]]


def test_polygons_of_any_size_are_scaled_to_the_area_of_their_stratum(assess, tmp_path):
    sizes = tmp_path / "sizes.csv"
    sizes.write_text("stratum,area_ha\na,20\nb,70\n")
    rows = build_stripes(zone="ab")
    rows[2]["shape"] = format_cell_rectangle(0, 2, 8, 1)
    result = assess(build_polygons(rows), STRATUM_FIELD="zone", SIZES=str(sizes))
    assert result["weighted"]["area"]["estimate"][1] == pytest.approx(20 * 8 / 20 + 70 / 4)


def test_polygons_within_map_classes_may_be_stratified_by_them(assess):
    rows = [
        (label, format_cell_rectangle(side, row, 2, 1))
        for side in (0, 6)
        for row, label in enumerate("112")
    ]
    overall = assess(build_polygon_layer(rows), DESIGN="stratified")["weighted"]["overall"]
    assert overall["estimate"] == pytest.approx(0.5)
    assert overall["se"] == pytest.approx(np.sqrt(2 * 0.5**2 * (2 / 9) / 2))


def test_polygons_in_another_crs_give_the_same_matrix(assess):
    import processing

    samples = build_polygons(build_stripes())
    parameters = {"INPUT": samples, "TARGET_CRS": "EPSG:4326", "OUTPUT": "memory:"}
    moved = processing.run("native:reprojectlayer", parameters)["OUTPUT"]
    assert assess(moved)["unweighted"]["matrix"] == [[12, 4], [12, 4]]


def test_plots_drawn_within_strata_are_weighted_by_them(assess, fail):
    rows = build_stripes(stratum="ab", stratum_ha=(20.0, 70.0), design=("stratified",) * 2)
    rows[4]["cover"] = 2
    share = assess(build_polygons(rows))["weighted"]["area_proportion"]
    weights, result = np.array([2, 7]) / 9, np.array([1, 2]) / 4
    assert share["estimate"][1] == pytest.approx(weights @ result)
    assert share["se"][1] == pytest.approx(np.sqrt(weights**2 @ (result * (1 - result)) / 3))
    rows[0]["shape"] = format_cell_rectangle(0, 0, 9, 1)
    assert fail(build_polygons(rows)).code == "unequal_polygons"


@pytest.mark.parametrize(
    ("parameters", "code"),
    [
        ({"RADIUS": 100}, "radius_for_polygons"),
        ({"FINITE_CORRECTION": True}, "correction_for_clusters"),
        ({"VARIANCE": "card"}, "card_for_clusters"),
        ({"DESIGN": "stratified"}, "unit_spans_strata"),
    ],
)
def test_what_cannot_be_estimated_is_refused(fail, parameters, code):
    assert fail(build_polygons(build_stripes()), **parameters).code == code


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ([("1", format_cell_rectangle(50, 0, 2, 2))], "samples_miss_map"),
        ([("1", "")], "no_usable_samples"),
        ([], "no_samples"),
    ],
)
def test_with_no_usable_polygon_the_reason_is_given(fail, rows, code):
    assert fail(build_polygon_layer(rows)).code == code
