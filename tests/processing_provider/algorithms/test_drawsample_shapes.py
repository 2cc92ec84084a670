"""`drawsample` in polygons and along lines."""

import numpy as np
import pytest
from drawing import DrawOutput, compute_min_distance, create_line_layer
from hypothesis import given, settings
from hypothesis import strategies as st
from map_files import (
    NORTH,
    WEST,
    build_polygon_layer,
    format_cell_rectangle,
    format_rectangle,
    write_raster,
)
from qgis.core import (
    QgsGeometry,
    QgsPointXY,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorFileWriter,
)

from thematic_accuracy.core.edges import PolygonEdges


@pytest.fixture
def cover(qgis_app):
    parcels = [("Forest", 0, 20), ("Forest", 20, 20), ("Water", 40, 10)]
    return build_polygon_layer(
        [(name, format_cell_rectangle(left, 0, width, 10)) for name, left, width in parcels]
    )


@pytest.fixture
def roads(qgis_app):
    y = NORTH - 250
    return create_line_layer(
        [
            ("main", f"LINESTRING({WEST} {y}, {WEST + 500} {y}, {WEST + 6000} {y})"),
            ("track", f"LINESTRING({WEST + 50} {NORTH}, {WEST + 50} {NORTH - 2000})"),
        ]
    )


def test_polygon_strata_come_from_the_class_field(run, cover):
    sample = DrawOutput(run, MAP=cover, MAP_FIELD="cover", TOTAL=300)
    assert sample.get_strata_column("area_ha") == {"Forest": 400, "Water": 100}
    assert sample.get_strata_column("placed") == {"Forest": 240, "Water": 60}
    assert ((sample.cells[1] >= 40) == (sample["map_class"] == "Water")).all()
    assert sample.layer.fields().field("reference").typeName() == "string"


def test_each_feature_can_be_a_stratum(run, cover):
    sample = DrawOutput(
        run, MAP=cover, MAP_FIELD="cover", TOTAL=30, ALLOCATION="equal", PER_FEATURE=True
    )
    assert sample.get_strata_column("placed") == {1: 10, 2: 10, 3: 10}
    assert (sample.cells[1] // 20 + 1 == sample["stratum"]).all()
    assert set(sample["map_class"]) == {"Forest", "Water"}


def test_counts_from_a_field_of_a_study_area(run):
    plots = build_polygon_layer(
        [("4", format_cell_rectangle(0, 0, 1, 1)), ("7", format_cell_rectangle(5, 0, 2, 1))]
    )
    sample = DrawOutput(run, STUDY_AREA=plots, COUNT_FIELD="cover")
    assert sample.get_strata_column("placed") == {1: 4, 2: 7} and sample.get_strata_column(
        "area_ha"
    ) == {1: 1, 2: 2}


def test_a_study_area_alone_honours_its_selection_and_counts_overlaps_once(run):
    shapes = [
        format_cell_rectangle(0, 0, 10, 10),
        format_cell_rectangle(5, 0, 10, 10),
        format_cell_rectangle(30, 0, 10, 10),
    ]
    area = build_polygon_layer([(None, shape) for shape in shapes])
    QgsProject.instance().addMapLayer(area)
    area.selectByIds([1, 2])
    selection = QgsProcessingFeatureSourceDefinition(area.id(), selectedFeaturesOnly=True)
    sample = DrawOutput(run, STUDY_AREA=selection, TOTAL=3000)
    QgsProject.instance().clear()
    assert sample.get_strata_column("area_ha") == {"all": 150} and set(sample["map_class"]) == {
        None
    }
    assert np.bincount(sample.cells[1] // 5) == pytest.approx([1000] * 3, abs=90)


def test_a_setback_ignores_the_edges_within_a_class(run, cover):
    sample = DrawOutput(run, MAP=cover, MAP_FIELD="cover", TOTAL=500, SETBACK=100)
    assert sample.get_strata_column("area_ha") == pytest.approx({"Forest": 38 * 8, "Water": 8 * 8})
    assert sample["setback_ha"] == pytest.approx(500 - 46 * 8)
    assert {0, 39, 40, 49}.isdisjoint(sample.cells[1]) and {19, 20} <= set(sample.cells[1])


def test_a_setback_is_in_metres_in_degrees(run):
    area = build_polygon_layer([("a", format_rectangle(10, 59.99, 10.04, 60.01))], "EPSG:4326")
    sample = DrawOutput(run, STUDY_AREA=area, TOTAL=10, SETBACK=500)
    assert sample["total_ha"] == pytest.approx((2232.0 - 1000) * (2228.2 - 1000) / 1e4, rel=1e-3)


def test_regions_in_another_crs_split_polygons(run, cover):
    halves = [
        ("east", format_rectangle(15, 44, 16, 46)),
        ("west", format_rectangle(14, 44, 15, 46)),
    ]
    shifted = build_polygon_layer(
        [
            ("Forest", format_cell_rectangle(-10, 0, 30, 10)),
            ("Water", format_cell_rectangle(20, 0, 5, 10)),
        ]
    )
    regions = build_polygon_layer(halves, "EPSG:4326")
    sample = DrawOutput(
        run, MAP=shifted, MAP_FIELD="cover", TOTAL=60, REGIONS=regions, REGION_FIELD="cover"
    )
    expected = {"Forest (east)": 200, "Forest (west)": 100, "Water (east)": 50}
    assert sample.get_strata_column("area_ha") == pytest.approx(expected)


def test_polygons_take_a_spacing_a_grid_and_a_target(run, cover):
    options = {"MAP": cover, "MAP_FIELD": "cover"}
    spaced = DrawOutput(run, TOTAL=100, SPACING=80, **options)
    assert len(spaced) == 100 and compute_min_distance(spaced.x, spaced.y) >= 80
    grid = DrawOutput(run, DESIGN="systematic", TOTAL=125, **options)
    assert len(grid) == 125 and compute_min_distance(grid.x, grid.y) == pytest.approx(200)
    assert len(DrawOutput(run, TOTAL=100, TARGET_CLASS="water", **options)) == 100


def test_points_along_lines(run, roads):
    sample = DrawOutput(run, LINES=roads, LINE_FIELD="cover", DENSITY=50)
    assert sample.get_strata_column("placed") == {"main": 300, "track": 100}
    on_main = sample["stratum"] == "main"
    assert set(sample.y[on_main]) == {NORTH - 250} and set(sample.x[~on_main]) == {WEST + 50}
    assert np.mean(sample.x[on_main] < WEST + 3000) == pytest.approx(0.5, abs=0.09)
    assert set(sample["stratum_n"]) == {6000, 2000} and set(sample["design"]) == {"lines"}


def test_even_steps_along_lines_within_a_study_area(run, roads):
    area = build_polygon_layer([("a", format_cell_rectangle(10, 0, 30, 10))])
    sample = DrawOutput(run, LINES=roads, STUDY_AREA=area, DESIGN="systematic", SPACING=100)
    assert np.diff(np.sort(sample.x)) == pytest.approx([100] * 29)


def test_a_map_gives_lines_their_strata(run, roads, tmp_path):
    values = np.repeat([[1, 1, 1, 2]], 10, 1).repeat(10, 0).astype("u1")
    sample = DrawOutput(run, LINES=roads, MAP=write_raster(tmp_path / "map.tif", values), TOTAL=100)
    assert sample.get_strata_column("share") == pytest.approx({1: 0.8, 2: 0.2}, abs=1e-4)
    assert (values[sample.cells] == sample["map_class"]).all()


def test_layers_with_nothing_to_draw_from_are_refused(run_failing, roads, cover):
    far, class_map = (
        build_polygon_layer([("a", format_cell_rectangle(900, 900, 1, 1))]),
        {"MAP": cover, "MAP_FIELD": "cover"},
    )
    for options, expected in [
        ({"LINES": roads, "STUDY_AREA": far}, "no_lines"),
        ({"LINES": create_line_layer([])}, "no_lines"),
        ({"STUDY_AREA": build_polygon_layer([])}, "study_area_empty"),
        ({"STUDY_AREA": roads}, "study_area_empty"),
    ]:
        assert run_failing("drawsample", TOTAL=10, OUTPUT="memory:", **options).code == expected
    for key, value in {"STUDY_AREA": far, "REGIONS": far, "SETBACK": 900}.items():
        failure = run_failing("drawsample", TOTAL=10, OUTPUT="memory:", **class_map, **{key: value})
        assert failure.parameter == key


def test_a_seed_draws_the_points_that_the_released_version_drew(run):
    overlapping = build_polygon_layer(
        [(str(i % 2), format_cell_rectangle(2 * i, i % 3, 3 + i % 4, 4)) for i in range(9)]
    )
    wkt = f"LINESTRING({WEST} {NORTH}, {WEST + 900} {NORTH - 700}, {WEST} {NORTH - 900})"
    options = {
        "STUDY_AREA": build_polygon_layer([("a", format_cell_rectangle(0.5, 0.5, 14, 5))]),
        "TOTAL": 4,
        "SEED": 7,
        "SELECTION": "random",
    }
    in_polygons = DrawOutput(run, MAP=overlapping, MAP_FIELD="cover", **options)
    assert in_polygons.x - WEST == pytest.approx(
        [311.3702, 1316.9837, 1121.213, 718.8278], abs=1e-4
    )
    on_lines = DrawOutput(run, LINES=create_line_layer([("a", wkt)]), **options)
    assert on_lines.x - WEST == pytest.approx([562.9408, 466.1328, 209.0618, 641.066], abs=1e-4)


def test_an_open_ring_is_closed(run):
    triangle = build_polygon_layer([("a", "POLYGON((0 0, 0 300, 400 100))")], "EPSG:6933")
    sample = DrawOutput(run, MAP=triangle, MAP_FIELD="cover", TOTAL=200)
    assert sample.get_strata_column("area_ha") == pytest.approx({"a": 6})
    assert ((sample.x >= 0) & (sample.y >= sample.x / 4) & (sample.y <= 300 - sample.x / 2)).all()


def test_a_geopackage_is_read_as_the_same_layer_in_memory_is(run, tmp_path):
    shapes = [
        ("square", "POLYGON((0 0, 100 0, 100 100, 0 100, 0 0))"),
        ("bow", "POLYGON((200 0, 300 100, 300 0, 200 100, 200 0))"),
        ("twice", "MULTIPOLYGON(((400 0, 500 0, 500 90, 400 0)), ((400 0, 500 0, 500 90, 400 0)))"),
        ("star", "POLYGON((650 100, 620 0, 700 65, 600 65, 680 0, 650 100))"),
        ("none", ""),
    ]
    layer, path = build_polygon_layer(shapes, "EPSG:6933"), str(tmp_path / "map.gpkg")
    assert not QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, path, layer.transformContext(), QgsVectorFileWriter.SaveVectorOptions()
    )[0]
    expected = {"bow": 0.5, "square": 1, "twice": 0.45}
    in_file, in_memory = (
        DrawOutput(run, MAP=m, MAP_FIELD="cover", TOTAL=99) for m in (path, layer)
    )
    assert in_file.rows == in_memory.rows and (in_file.x == in_memory.x).all()
    assert {name: in_file.table[name]["area_ha"] for name in expected} == pytest.approx(expected)


@given(st.lists(st.tuples(st.integers(0, 5), st.integers(0, 5)), min_size=3, max_size=6))
@settings(max_examples=300)
def test_a_star_shaped_outline_is_valid_to_geos(qgis_app, corners):
    shape = QgsGeometry.fromPolygonXY([[QgsPointXY(*corner) for corner in [*corners, corners[0]]]])
    assert (
        shape.isGeosValid() or not PolygonEdges.from_wkb([shape.asWkb().data()]).is_star_shaped()[0]
    )
