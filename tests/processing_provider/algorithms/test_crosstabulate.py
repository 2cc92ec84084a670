"""`crosstabulate` against counts made with numpy, GDAL's warper and rasteriser, and manually."""

import json

import numpy as np
import pytest
from assessing import run_to_results
from map_files import (
    NORTH,
    UTM,
    WEST,
    build_polygon_layer,
    format_cell_rectangle,
    format_rectangle,
    write_raster,
)
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProject,
)
from report_reader import ParsedReport

from thematic_accuracy.core.raster import grid

MAP = np.array([[1, 1, 2, 2], [1, 1, 2, 2], [3, 3, 3, 9]], np.uint8)
TRUTH = np.array([[1, 2, 2, 2], [1, 1, 2, 0], [3, 3, 1, 3]], np.uint8)
FIELDS = {"MAP_FIELD": "cover", "REFERENCE_MAP_FIELD": "cover"}
MATRIX = [[3, 1, 0], [0, 3, 0], [1, 0, 2]]


@pytest.fixture
def cross_tabulate(run, tmp_path):
    def run_crosstabulate(**parameters):
        fields = {"MAP_FIELD": "MAP", "REFERENCE_MAP_FIELD": "REFERENCE"}
        for key, layer in fields.items():
            if not isinstance(parameters[layer], str):
                parameters.setdefault(key, "cover")
        return run_to_results(run, tmp_path, "crosstabulate", **parameters)

    return run_crosstabulate


@pytest.fixture
def pair(tmp_path):
    return {
        "MAP": write_raster(tmp_path / "map.tif", MAP, nodata=9),
        "REFERENCE": write_raster(tmp_path / "truth.tif", TRUTH, nodata=0),
    }


def count_pairs(mapped, reference, classes):
    return [[int(np.sum((mapped == i) & (reference == j))) for j in classes] for i in classes]


def generate_noise(shape, seed=0):
    return np.random.default_rng(seed).integers(1, 4, shape).astype(np.uint8)


def test_two_rasters_give_exact_figures_and_account_for_every_cell(cross_tabulate, pair):
    results = cross_tabulate(**pair)
    assert results["unweighted"]["matrix"] == MATRIX
    assert results["samples"] == {
        "input": 12,
        "used": 10,
        "left_out": {"map_nodata": 1, "no_reference": 1},
    }
    weighted = results["weighted"]
    assert weighted["overall"]["estimate"] == pytest.approx(0.8)
    assert weighted["iou"]["estimate"] == pytest.approx([3 / 5, 3 / 4, 2 / 3])
    assert weighted["area"]["estimate"] == pytest.approx([4, 4, 2])
    assert results["mapped_area"] == pytest.approx([4, 3, 3])
    assert weighted["disagreement"]["quantity"] == pytest.approx(0.1)
    assert "90.9%" in results["notices"][0]
    assert "resampled" not in results["notice_keys"]


def test_a_census_shows_no_sampling_error_anywhere(run, cross_tabulate, pair, tmp_path):
    results = cross_tabulate(**pair)
    assert results["weighted"]["overall"]["ci"] is None
    assert results["unweighted"]["kappa"]["variance"] is None
    text = ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8")).text
    for word in ("interval", "P =", "P <", "SE ", "95%", "sample"):
        assert word not in text
    variance = run("crosstabulate", **pair)["KAPPA_VARIANCE"]
    assert variance is None or np.isnan(variance)


@pytest.mark.parametrize("reference", ["AA_Sites_Raster.tif", "AA_Sites.gpkg"])
def test_sacramento(cross_tabulate, sacramento, reference):
    expected = json.loads((sacramento / "expected.json").read_text())["reference_raster"]
    results = cross_tabulate(
        MAP=str(sacramento / "Reclass_ML.tif"),
        REFERENCE=str(sacramento / reference),
        REFERENCE_MAP_FIELD="AA_Site_Nu",
    )
    assert results["unweighted"]["matrix"] == expected["matrix_rows_map_columns_reference"]
    assert results["unweighted"]["kappa"]["estimate"] == pytest.approx(0.525067, abs=1e-6)
    assert "0.759%" in results["notices"][0]


@pytest.mark.parametrize("finer", ["MAP", "REFERENCE"])
def test_grids_that_differ_meet_on_the_finer_one(cross_tabulate, tmp_path, finer):
    coarse, fine = generate_noise((4, 5)), generate_noise((9, 20), seed=1)
    layers = dict.fromkeys(["MAP", "REFERENCE"], write_raster(tmp_path / "coarse.tif", coarse))
    transform = (WEST + 25, 25, 0, NORTH + 25, 0, -25)
    layers[finer] = write_raster(tmp_path / "fine.tif", fine, transform=transform)
    expected = np.array(
        count_pairs(fine[1:, :19], coarse.repeat(4, 0).repeat(4, 1)[:8, 1:], [1, 2, 3])
    )
    results = cross_tabulate(**layers)
    assert results["unweighted"]["matrix"] == (expected if finer == "MAP" else expected.T).tolist()
    assert results["weighted"]["total_area"] == pytest.approx(8 * 19 / 16)
    assert "resampled" in results["notice_keys"]


def test_a_shifted_copy_of_the_grid_needs_no_resampling(cross_tabulate, pair, tmp_path):
    transform = (WEST + 100, 100, 0, NORTH - 100, 0, -100)
    part = write_raster(tmp_path / "part.tif", TRUTH[1:, 1:], transform=transform, nodata=0)
    results = cross_tabulate(MAP=pair["MAP"], REFERENCE=part)
    assert results["unweighted"]["matrix"] == [[1, 0, 0], [0, 1, 0], [1, 0, 1]]
    assert "resampled" not in results["notice_keys"]


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", (14.99, 0.004, 0, 45.14, 0, -0.003)),
        (UTM, (WEST, 250, 60, NORTH, 60, -250)),
        (UTM, (WEST, 300, 0, NORTH - 27_000, 0, 300)),
        ("EPSG:4326", (-180, 4, 0, 90, 0, -2)),
    ],
    ids=["degrees", "rotated", "south-up", "the world"],
)
def test_alignment_agrees_with_the_exact_warper(cross_tabulate, tmp_path, crs, transform):
    fine = generate_noise((300, 400))
    mapped = write_raster(tmp_path / "map.tif", fine)
    reference = write_raster(tmp_path / "truth.tif", generate_noise((90, 90), 1), crs, transform)
    bounds = (WEST, NORTH - 30_000, WEST + 40_000, NORTH)
    warped = gdal.Warp(
        "", reference, format="MEM", dstSRS=UTM, outputBounds=bounds, width=400, height=300,
        errorThreshold=0,
    )  # fmt: skip
    expected = np.array(count_pairs(fine, warped.ReadAsArray(), [1, 2, 3]))
    results = np.array(cross_tabulate(MAP=mapped, REFERENCE=reference)["unweighted"]["matrix"])
    assert np.abs(results - expected).sum() <= 0.001 * expected.sum()


@pytest.mark.parametrize("is_reversed", [False, True])
def test_alignment_uses_the_coordinate_operation_of_the_project(qgis_app, tmp_path, is_reversed):
    import processing

    values = generate_noise((20, 30))
    mapped = write_raster(tmp_path / "map.tif", values)
    transform = (WEST + 700, 100, 0, NORTH, 0, -100)
    reference = write_raster(tmp_path / "truth.tif", values, "EPSG:25833", transform)
    crss = [QgsCoordinateReferenceSystem(code) for code in ("EPSG:25833", UTM)]
    operation = f"+proj=pipeline +step +proj=affine +xoff={700 if is_reversed else -700}"
    project, context = QgsProject(), QgsProcessingContext()
    operations = project.transformContext()
    operations.addCoordinateOperation(*crss[:: -1 if is_reversed else 1], operation)
    project.setTransformContext(operations)
    context.setProject(project)
    path = tmp_path / "results.json"
    parameters = {"MAP": mapped, "REFERENCE": reference, "RESULTS": str(path)}
    processing.run("thematicaccuracy:crosstabulate", parameters, context=context)
    assert np.trace(json.loads(path.read_text("utf-8"))["unweighted"]["matrix"]) == values.size


def test_a_mercator_reference_that_extends_beyond_180_degrees(cross_tabulate, tmp_path):
    mapped = write_raster(
        tmp_path / "map.tif", np.ones((50, 400), np.uint8), "EPSG:4326", (178, 0.01, 0, 1, 0, -0.01)
    )
    side = 20_037_508.342789244 / 180
    transform = (177 * side, 3 * side, 0, 2 * side, 0, -2 * side)
    reference = write_raster(tmp_path / "truth.tif", np.uint8([[1, 2]]), "EPSG:3857", transform)
    matrix = cross_tabulate(MAP=mapped, REFERENCE=reference)["unweighted"]["matrix"]
    assert matrix == [[10_000, 10_000], [0, 0]]


def test_cells_in_degrees_count_by_their_ground_area(cross_tabulate, tmp_path):
    georeference = {"crs": "EPSG:4326", "transform": (0, 30, 0, 90, 0, -30)}
    mapped = write_raster(tmp_path / "map.tif", np.uint8([[1], [1], [1]]), **georeference)
    reference = write_raster(tmp_path / "truth.tif", np.uint8([[2], [2], [1]]), **georeference)
    results = cross_tabulate(MAP=mapped, REFERENCE=reference)
    assert results["unweighted"]["overall"]["estimate"] == pytest.approx(1 / 3)
    assert results["weighted"]["overall"]["estimate"] == pytest.approx(0.5, abs=0.003)  # sin 30°
    assert results["weighted"]["total_area"] == pytest.approx(51_006_562_172 / 24, rel=1e-6)


def test_polygons_take_the_cells_whose_centres_they_hold(cross_tabulate, pair):
    polygons = build_polygon_layer(
        [("1", format_cell_rectangle(0, 0, 2.6, 2)), ("3", format_cell_rectangle(0.6, 0.6, 1, 2.4))]
    )
    by_reference = cross_tabulate(MAP=pair["MAP"], REFERENCE=polygons)
    assert by_reference["unweighted"]["matrix"] == [[3, 0, 1], [2, 0, 0], [0, 0, 1]]
    assert "overlap" in by_reference["notice_keys"]
    by_map = cross_tabulate(MAP=polygons, REFERENCE=pair["MAP"])
    assert by_map["unweighted"]["matrix"] == [[3, 2, 0], [0, 0, 0], [1, 0, 1]]


def test_polygons_in_another_crs_and_far_away(cross_tabulate, pair, qgis_app):
    degrees = QgsCoordinateReferenceSystem("EPSG:4326")
    shape = QgsGeometry.fromWkt(format_cell_rectangle(0, 0, 3, 1))
    shape.transform(
        QgsCoordinateTransform(QgsCoordinateReferenceSystem(UTM), degrees, QgsProject.instance())
    )
    far = [("2", format_rectangle(west, -1, west + 0.02, 1)) for west in (-165.01, 105)]
    results = cross_tabulate(
        MAP=pair["MAP"], REFERENCE=build_polygon_layer([("1", shape.asWkt()), *far], "EPSG:4326")
    )
    assert results["unweighted"]["matrix"] == [[2, 0], [1, 0]]
    assert "transformed" in results["notice_keys"]


def test_two_polygon_layers_are_intersected_exactly(cross_tabulate, tmp_path):
    mapped = build_polygon_layer(
        [
            ("Forest", format_cell_rectangle(0, 0, 2, 2)),
            ("Water", format_cell_rectangle(2, 0, 2, 2)),
        ]
    )
    reference = build_polygon_layer(
        [
            ("forest", format_cell_rectangle(0, 0, 2.25, 2)),
            ("water", format_cell_rectangle(2.25, 0, 9, 1)),
        ]
    )
    path = tmp_path / "disagreement.tif"
    results = cross_tabulate(MAP=mapped, REFERENCE=reference, DISAGREEMENT=str(path))
    assert np.allclose(results["unweighted"]["matrix"], [[4, 0], [0.5, 1.75]])
    assert "78.1%" in results["notices"][0]
    assert results["samples"]["used"] == 3
    assert np.mean(gdal.Open(str(path)).ReadAsArray() == 1) == pytest.approx(0.5 / 8, abs=1e-3)


def test_polygon_layers_that_only_touch_do_not_overlap(run_failing):
    mapped, adjacent = (
        build_polygon_layer([("a", format_cell_rectangle(column, 0, 2, 2))]) for column in (0, 2)
    )
    for reference in (adjacent, build_polygon_layer([])):
        failure = run_failing("crosstabulate", MAP=mapped, REFERENCE=reference, **FIELDS)
        assert failure.code == "maps_disjoint"


def test_nothing_to_compare_is_an_error(run_failing, pair):
    far = build_polygon_layer([("", format_cell_rectangle(50, 50, 2, 2))])
    assert run_failing("crosstabulate", **pair, STUDY_AREA=far).code == "maps_disjoint"
    for key, field in zip(pair, FIELDS):
        failure = run_failing(
            "crosstabulate", **{**pair, key: build_polygon_layer([]), field: "cover"}
        )
        assert failure.code == "maps_disjoint"
    assert run_failing("crosstabulate", **pair, IGNORE="1,2,3").code == "nothing_compared"


def test_study_area_ignore_and_recodes(cross_tabulate, pair):
    area = build_polygon_layer([("", format_cell_rectangle(0, 0, 3, 3))])
    results = cross_tabulate(**pair, STUDY_AREA=area, IGNORE="2")
    assert results["unweighted"]["matrix"] == [[3, 0], [1, 2]]
    assert results["samples"]["left_out"] == {"map_class_ignored": 2, "reference_ignored": 1}
    merged = cross_tabulate(**pair, RECODE_RULES=["3", "1", "both"])
    assert merged["unweighted"]["matrix"] == [[6, 1], [0, 3]]


def test_names_match_codes_through_the_legend(cross_tabulate, tmp_path):
    def set_names(dataset):
        dataset.GetRasterBand(1).SetCategoryNames(["", "Forest", "Water"])

    mapped = write_raster(tmp_path / "map.tif", MAP[:2], edit=set_names)
    results = cross_tabulate(
        MAP=mapped, REFERENCE=build_polygon_layer([(" water", format_cell_rectangle(1, 0, 3, 2))])
    )
    assert results["names"] == ["Forest", "Water"]
    assert results["unweighted"]["matrix"] == [[0, 2], [0, 4]]


def test_the_disagreement_raster_follows_the_recodes_and_loads_styled(qgis_app, pair, tmp_path):
    import processing

    path = tmp_path / "disagreement.tif"
    parameters = {**pair, "DISAGREEMENT": str(path), "RECODE_RULES": ["3", "1", "both"]}
    processing.runAndLoadResults("thematicaccuracy:crosstabulate", parameters)
    (layer,) = QgsProject.instance().mapLayers().values()
    renderer = layer.renderer()
    assert isinstance(renderer, QgsPalettedRasterRenderer)
    assert [entry.label for entry in renderer.classes()] == ["Agree", "Disagree"]
    QgsProject.instance().clear()
    written = gdal.Open(str(path)).ReadAsArray()
    assert written.tolist() == [[0, 1, 0, 0], [0, 0, 0, 255], [0, 0, 0, 255]]


def test_the_disagreement_raster_follows_a_match_that_the_last_cell_changes(
    cross_tabulate, tmp_path, monkeypatch
):
    def set_names(dataset):
        dataset.GetRasterBand(1).SetCategoryNames(["", "Forest", "Forest"])

    monkeypatch.setattr(grid, "WINDOW_CELLS", 16)
    values, path = np.full((200, 16), 2, np.uint8), str(tmp_path / "disagreement.tif")
    values[:, 0] = 1
    mapped = write_raster(tmp_path / "map.tif", values, options=["BLOCKYSIZE=1"], edit=set_names)
    parts = [("1", format_cell_rectangle(0, 0, 16, 199))]
    before = cross_tabulate(MAP=mapped, REFERENCE=build_polygon_layer(parts), DISAGREEMENT=path)
    assert np.trace(before["unweighted"]["matrix"]) == 199
    parts.append(("Forest", format_cell_rectangle(0, 199, 16, 1)))
    after = cross_tabulate(MAP=mapped, REFERENCE=build_polygon_layer(parts), DISAGREEMENT=path)
    agreeing_count = (gdal.Open(path).ReadAsArray() == 0).sum()
    assert agreeing_count == np.trace(after["unweighted"]["matrix"])


@pytest.mark.parametrize("crs", [UTM, None])
def test_a_finer_reference_on_part_of_the_map_says_which_share(cross_tabulate, tmp_path, crs):
    mapped = write_raster(tmp_path / "map.tif", generate_noise((4, 4)), crs)
    transform = (WEST, 50, 0, NORTH, 0, -50)
    reference = write_raster(tmp_path / "truth.tif", generate_noise((4, 4)), crs, transform)
    assert "25%" in cross_tabulate(MAP=mapped, REFERENCE=reference)["notices"][0]


def test_no_crs_gives_shares_only(cross_tabulate, tmp_path):
    results = cross_tabulate(
        MAP=write_raster(tmp_path / "map.tif", MAP, None, None, nodata=9),
        REFERENCE=write_raster(tmp_path / "truth.tif", TRUTH, None, None, nodata=0),
    )
    assert results["unweighted"]["matrix"] == MATRIX
    assert results["weighted"]["area"] is None
    assert "no_crs" in results["notice_keys"]


@pytest.mark.parametrize(
    ("values", "transform", "is_disjoint"),
    [
        (TRUTH, (0, 100, 0, 0, 0, -100), True),
        (TRUTH, (0, 10, 0, 0, 0, -10), True),
        (TRUTH + 10, (WEST, 100, 0, NORTH, 0, -100), False),
        (np.linspace(0, 1, 1200).reshape(30, 40), (WEST, 10, 0, NORTH, 0, -10), False),
    ],
    ids=["far away", "finer and far away", "no shared class", "continuous"],
)
def test_refusals_leave_no_output(run_failing, pair, tmp_path, values, transform, is_disjoint):
    reference = write_raster(tmp_path / "other.tif", values, transform=transform)
    outputs = {"DISAGREEMENT": str(tmp_path / "out.tif"), "REPORT": str(tmp_path / "out.html")}
    failure = run_failing("crosstabulate", MAP=pair["MAP"], REFERENCE=reference, **outputs)
    assert (failure.parameter, failure.code == "maps_disjoint") == ("REFERENCE", is_disjoint)
    assert not list(tmp_path.glob("*out*"))


def test_cancelling_while_the_raster_is_written_leaves_nothing(run, pair, tmp_path):
    feedback = QgsProcessingFeedback()
    feedback.progressChanged.connect(lambda percent: percent >= 40 and feedback.cancel())
    with pytest.raises(QgsProcessingException):
        run("crosstabulate", feedback, **pair, DISAGREEMENT=str(tmp_path / "disagreement.tif"))
    assert feedback.property("error_code") == "cancelled"
    assert not list(tmp_path.glob("*disagreement*"))
