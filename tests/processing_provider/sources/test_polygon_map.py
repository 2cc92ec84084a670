"""Polygon maps, against areas computed manually and against GEOS."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from map_files import (
    HECTARE_CELLS,
    NORTH,
    WEST,
    build_cell_points,
    build_points,
    build_polygon_layer,
    format_cell_rectangle,
    format_rectangle,
    open_class_map,
)
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsFillSymbol,
    QgsGeometry,
    QgsPointXY,
    QgsRendererCategory,
    QgsVectorLayer,
)

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.grid import RasterGrid
from thematic_accuracy.processing_provider.sources.maps.polygons import PolygonSet, make_valid
from thematic_accuracy.processing_provider.sources.maps.rasterizing import rasterize_region

pytestmark = pytest.mark.usefixtures("qgis_app")

QUARTERS = [
    ("a", format_cell_rectangle(0, 0, 2, 2)),
    ("b", format_cell_rectangle(2, 0, 2, 2)),
    ("c", format_cell_rectangle(0, 2, 2, 2)),
    ("d", format_cell_rectangle(2, 2, 2, 2)),
]


def measure_sizes(layer, **options):
    areas = open_class_map(layer).measure_class_areas(NO_PROGRESS, **options)
    return dict(zip(areas.classes, areas.sizes.tolist()))


def get_notice_codes(layer):
    return [
        notice.code for notice in open_class_map(layer).measure_class_areas(NO_PROGRESS).notices
    ]


def read_labels(layer, locations, **options):
    return open_class_map(layer).read_classes(locations, NO_PROGRESS, **options).labels.tolist()


def test_numbers_match_by_value_and_blanks_are_left_out():
    labels = ["Forest", " Forest", "3.0", "3", None]
    layer = build_polygon_layer(
        [(label, format_cell_rectangle(i, 0, 1, 1)) for i, label in enumerate(labels)] + [(3, "")]
    )
    assert measure_sizes(layer) == {3: 2, "Forest": 2}
    assert measure_sizes(layer, ignore=["FOREST"]) == {3: 2}
    assert get_notice_codes(layer) == ["nodata", "no_geometry"]
    result = open_class_map(layer).read_classes(
        build_cell_points((4.5, 0.5), (7, 7), (np.nan, 0)), NO_PROGRESS
    )
    assert result.labels.tolist() == [None] * 3
    assert result.outside.tolist() == [False, True, True]


def test_codes_that_differ_only_in_case_stay_distinct():
    layer = build_polygon_layer(
        [("Qa", format_cell_rectangle(0, 0, 1, 1)), ("QA", format_cell_rectangle(1, 0, 2, 1))]
    )
    assert measure_sizes(layer) == {"Qa": 1, "QA": 2}
    assert read_labels(layer, build_cell_points((0.5, 0.5), (1.5, 0.5))) == ["Qa", "QA"]


def test_a_cell_centre_on_an_edge_is_rasterized_as_a_point_is_located():
    geometries = [QgsGeometry.fromWkt(format_cell_rectangle(0.5, 1.5, 2, 2))]
    polygons, grid = (
        PolygonSet.from_geometries(geometries, [0], NO_PROGRESS),
        RasterGrid(4, 5, HECTARE_CELLS),
    )
    expected = np.zeros((5, 4), bool)
    expected[1:3, 0:2] = True
    assert (
        rasterize_region(grid, polygons, NO_PROGRESS).read_mask(grid.full_window) == expected
    ).all()


def test_edges_follow_the_rule_of_rasters():
    locations = build_cell_points(
        (2, 1), (1, 2), (2, 2), (0, 0), (4, 0), (0, 4), (4, 4), (4, 1), (1, 4), (4.01, 1)
    )
    assert read_labels(build_polygon_layer(QUARTERS), locations) == [*"bcdabcdbc", None]
    assert get_notice_codes(build_polygon_layer(QUARTERS)) == []


def test_an_overlap_counts_once_for_the_later_polygon():
    layer = build_polygon_layer(
        [
            ("a", format_cell_rectangle(0, 0, 3, 1)),
            ("b", format_cell_rectangle(2, 0, 2, 1)),
            (None, format_cell_rectangle(0, 0, 1, 1)),
        ]
    )
    assert measure_sizes(layer) == {"a": 2, "b": 2}
    assert read_labels(layer, build_cell_points((2.5, 0.5), (0.5, 0.5))) == ["b", "a"]
    overlap = open_class_map(layer).measure_class_areas(NO_PROGRESS).notices[0]
    assert overlap.important
    assert overlap.values["share"] == pytest.approx(25)


def test_a_whole_map_pasted_over_itself():
    grid = [format_cell_rectangle(column, row, 1, 1) for column, row in np.ndindex(7, 7)]
    assert measure_sizes(build_polygon_layer([(label, wkt) for label in "ab" for wkt in grid])) == {
        "b": 49
    }


@given(
    st.lists(st.tuples(*[st.integers(0, 5)] * 2, *[st.integers(1, 4)] * 2), min_size=1, max_size=9)
)
def test_areas_are_those_of_rasterizing_the_polygons_in_order(boxes):
    expected = np.full((10, 10), -1)
    for label, (column, row, width, height) in enumerate(boxes):
        expected[row : row + height, column : column + width] = label
    layer = build_polygon_layer(
        [(str(label), format_cell_rectangle(*box)) for label, box in enumerate(boxes)]
    )
    assert measure_sizes(layer) == dict(
        zip(*np.unique(expected[expected >= 0], return_counts=True))
    )


@given(st.lists(st.lists(st.tuples(*[st.integers(0, 4)] * 2), min_size=3, max_size=3), max_size=5))
def test_the_total_is_the_area_of_the_union(triangles):
    shapes = [QgsGeometry.fromPolygonXY([[QgsPointXY(*p) for p in ring]]) for ring in triangles]
    shapes = [shape for shape in shapes if shape.area()] + [
        QgsGeometry.fromWkt(format_rectangle(4, 0, 5, 4))
    ]
    layer = build_polygon_layer([("a", shape.asWkt()) for shape in shapes], crs=None)
    assert measure_sizes(layer)["a"] == pytest.approx(QgsGeometry.unaryUnion(shapes).area())


def test_invalid_rings_are_repaired():
    layer = build_polygon_layer(
        [
            ("bow", "POLYGON((0 0, 2 2, 2 0, 0 2, 0 0))"),
            ("parts", "MULTIPOLYGON(((5 0, 7 0, 7 1, 5 1, 5 0)), ((6 0, 8 0, 8 1, 6 1, 6 0)))"),
            ("line", "POLYGON((9 0, 10 0, 9 0, 9 0))"),
        ],
        crs=None,
    )
    assert measure_sizes(layer) == {"bow": 2, "parts": 3}
    assert "repaired" in get_notice_codes(layer)


def test_holes_curves_and_heights():
    layer = build_polygon_layer(
        [
            (
                "ring",
                "POLYGON Z((0 0 1, 4 0 1, 4 4 1, 0 4 1, 0 0 1), (1 1 1, 2 1 1, 2 2 1, 1 1 1))",
            ),
            ("disc", "CURVEPOLYGON(CIRCULARSTRING(10 0, 12 0, 10 0))"),
        ],
        crs=None,
    )
    assert measure_sizes(layer) == pytest.approx({"ring": 15.5, "disc": np.pi}, rel=1e-3)
    assert read_labels(layer, build_points([(1.8, 1.2), (3, 3), (11, 0.5)], None)) == [
        None,
        "ring",
        "disc",
    ]


@pytest.mark.parametrize(
    ("crs", "wkt", "hectares"),
    [
        ("EPSG:4326", format_rectangle(-180, -90, 180, 90), 51_006_562_172),
        ("EPSG:4326", format_rectangle(170, 0, 215, 90), 51_006_562_172 / 16),
        ("EPSG:4326", format_rectangle(0, 0, 0.001, 0.001), 111.319491 * 110.574276 / 10_000),
        ("EPSG:4326", format_rectangle(-181, -91, 179, 91), 51_006_562_172),
        (
            "EPSG:4807",
            format_rectangle(0, 0, 100, 100),
            51_006_492_406 / 8,
        ),  # grads, on Clarke 1880
        ("EPSG:3857", format_rectangle(0, 0, 100, 100), 1 - 0.00669438),
    ],
)
def test_ground_areas(crs, wkt, hectares):
    areas = open_class_map(build_polygon_layer([("a", wkt)], crs)).measure_class_areas(NO_PROGRESS)
    assert areas.method is AreaMethod.ELLIPSOIDAL
    assert areas.sizes == pytest.approx([hectares], rel=1e-7)


@pytest.mark.parametrize("crs", ["EPSG:4326", "EPSG:3857"])
def test_small_triangles_sum_to_the_area_of_the_polygon_that_they_tile(crs):
    side, south = (0.04, 70) if crs == "EPSG:4326" else (4000, 11e6)
    triangles = [
        [(x, y), (x + side, y + side), corner]
        for x in (0, side)
        for y in (south, south + side)
        for corner in ((x + side, y), (x, y + side))
    ]
    rings = [QgsGeometry.fromPolygonXY([[QgsPointXY(*p) for p in ring]]) for ring in triangles]
    expected = measure_sizes(
        build_polygon_layer([("a", format_rectangle(0, south, 2 * side, south + 2 * side))], crs)
    )
    assert measure_sizes(
        build_polygon_layer([("a", r.asWkt()) for r in rings], crs)
    ) == pytest.approx(expected)


def test_majority_by_area():
    layer = build_polygon_layer(
        [("wide", format_cell_rectangle(0, 0, 9, 9)), ("dot", format_cell_rectangle(4, 4, 1, 1))]
    )
    centre = build_cell_points((4.5, 4.5))
    assert [read_labels(layer, centre, radius=r)[0] for r in (75, 85)] == ["dot", "wide"]
    assert read_labels(layer, centre, radius=300, ignore=["wide"]) == ["dot"]
    assert read_labels(layer, build_cell_points((20, 20)), radius=300) == [None]
    assert read_labels(build_polygon_layer(QUARTERS), build_cell_points((2, 2)), radius=100) == [
        "d"
    ]


def test_filter_and_unsaved_edits_are_used():
    layer = build_polygon_layer(QUARTERS)
    layer.setSubsetString("cover <> 'd'")
    layer.startEditing()
    layer.changeAttributeValue(1, 0, "b")
    assert measure_sizes(layer) == {"b": 8, "c": 4}
    layer.rollBack()


def test_the_field_comes_from_the_style_or_must_be_chosen():
    layer = build_polygon_layer(QUARTERS)
    with pytest.raises(AccuracyError) as raised:
        open_class_map(layer, field="")
    assert raised.value.argument == "MAP_FIELD"
    with pytest.raises(AccuracyError) as raised:
        open_class_map(layer, field="kind")
    assert raised.value.argument == "MAP_FIELD"

    red = QgsFillSymbol.createSimple({"color": "red"})
    named = [QgsRendererCategory(v, red.clone(), name) for v, name in [("a", "Ash"), ("b", "B")]]
    layer.setRenderer(QgsCategorizedSymbolRenderer("cover", named))
    class_map = open_class_map(layer, field="")
    assert class_map.legend.names == {"a": "Ash"}
    assert class_map.legend.colours == {"a": "#ff0000", "b": "#ff0000"}
    assert class_map.measure_class_areas(NO_PROGRESS, ignore=["ash"]).classes == ("b", "c", "d")


def test_layers_that_are_no_map():
    for layer in (
        QgsVectorLayer("Point?field=cover:string", "dots", "memory"),
        build_polygon_layer([]),
    ):
        with pytest.raises(AccuracyError) as raised:
            measure_sizes(layer)
        assert raised.value.argument == "MAP"
    assert read_labels(build_polygon_layer([]), build_cell_points((1, 1))) == [None]


@given(st.integers(0, 10**6))
def test_point_location_and_rasterization_agree_with_geos(seed):
    rng = np.random.default_rng(seed)
    rings = rng.random((3, 7, 2)) * 14 - 2 + (WEST, NORTH)
    shapes = [make_valid(QgsGeometry.fromPolygonXY([[QgsPointXY(*p) for p in r]])) for r in rings]
    polygons = PolygonSet.from_geometries(shapes, range(3), NO_PROGRESS)
    grid = RasterGrid(9, 8, (WEST, 1, 0.2, NORTH + 9, 0.1, -1))
    x, y = (axis.ravel() for axis in grid.get_centres(np.arange(9), np.arange(8)[:, None]))
    containing = [
        [-1] + [i for i in range(3) if shapes[i].contains(QgsPointXY(*p))] for p in zip(x, y)
    ]
    expected = np.array([max(result) for result in containing])

    assert polygons.locate_points(x, y, NO_PROGRESS).tolist() == expected.tolist()
    for window in grid.full_window.split(5, 3):
        mask, inside = (
            rasterize_region(grid, polygons, NO_PROGRESS).read_mask(window),
            expected.reshape(8, 9) >= 0,
        )
        assert np.all(
            inside[window.get_slices(grid.full_window)] == (True if mask is None else mask)
        )
