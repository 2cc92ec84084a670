"""Rasters as people have them, read through real layers."""

import os
import time
import zipfile
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from map_files import (
    NORTH,
    WEST,
    build_cell_points,
    build_points,
    build_polygon_layer,
    format_cell_rectangle,
    open_class_map,
    write_raster,
)
from osgeo import gdal
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsDistanceArea,
    QgsGeometry,
    QgsPalettedRasterRenderer,
    QgsPointXY,
    QgsRasterLayer,
    QgsRasterRange,
)
from qgis.PyQt.QtGui import QColor

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.progress import NO_PROGRESS, Progress
from thematic_accuracy.processing_provider.sources.crs import transform_points
from thematic_accuracy.processing_provider.sources.maps import gdal_raster
from thematic_accuracy.processing_provider.sources.maps.raster_map import clear_count_cache

pytestmark = pytest.mark.usefixtures("qgis_app")

SMALL = np.array([[1, 1, 2], [1, 3, 2]], np.uint8)


@pytest.fixture
def write(tmp_path):
    return lambda values, name="map.tif", **options: write_raster(
        tmp_path / name, values, **options
    )


@contextmanager
def assert_raises_code(code):
    with pytest.raises(AccuracyError) as raised:
        yield
    assert raised.value.code == code


def count_cells(layer, **options):
    areas = open_class_map(layer).measure_class_areas(NO_PROGRESS, **options)
    return dict(zip(areas.classes, areas.cells.tolist()))


def read_labels(layer, locations, **options):
    return open_class_map(layer).read_classes(locations, NO_PROGRESS, **options).labels.tolist()


def test_zero_is_a_class(write):
    assert count_cells(write(np.array([[0, 1, 0]], np.uint8))) == {0: 2, 1: 1}


@pytest.mark.parametrize(
    ("dtype", "nodata"),
    [("f4", -1e9), ("f4", np.nan), ("u1", 255), ("i4", -1e9), ("f4", -3.4028235e38), ("f4", -99.9)],
)
def test_nodata_is_left_out_and_named(write, dtype, nodata):
    path = write(np.array([[1, nodata, 2, 2]]).astype(dtype), nodata=nodata)
    assert count_cells(path) == {1: 1, 2: 2}
    (notice,) = open_class_map(path).measure_class_areas(NO_PROGRESS).notices
    assert notice.code == "nodata"
    assert f"{nodata:.3g}"[:2] in notice.text
    lookup = open_class_map(path).read_classes(
        build_cell_points((1.5, 0.5), (9, 9), (np.nan, 0)), NO_PROGRESS
    )
    assert lookup.labels.tolist() == [None] * 3
    assert lookup.outside.tolist() == [False, True, True]


@pytest.mark.parametrize("dtype", ["u1", "f4"])
def test_nodata_follows_the_layers_settings(write, dtype):
    layer = QgsRasterLayer(write(SMALL.astype(dtype), nodata=1))
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    assert count_cells(layer) == {1: 3, 2: 2, 3: 1}
    above_two = QgsRasterRange(2, np.nan, QgsRasterRange.BoundsType.Exclusive)
    layer.dataProvider().setUserNoDataValue(1, [above_two, QgsRasterRange(1, 1)])
    assert count_cells(layer) == {2: 2}


@pytest.mark.parametrize("nodata", [None, 9])
def test_alpha_band(write, nodata):
    alpha = np.array([[0, 255, 255], [255, 0, 9]], np.uint8)
    path = write([SMALL, alpha], nodata=nodata, options=["ALPHA=YES"])
    assert count_cells(path) == {1: 2, 2: 2}
    assert read_labels(path, build_cell_points((0.5, 0.5), (1.5, 0.5))) == [None, 1]


def test_mask_and_nodata_together(write):
    def add_mask(dataset):
        dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
        dataset.GetRasterBand(1).GetMaskBand().WriteArray(255 * (SMALL != 3).astype(np.uint8))

    assert count_cells(write(SMALL, nodata=2, edit=add_mask)) == {1: 3}


def test_signed_bytes(write):
    path = write(np.array([[-128, -1, 5]], np.int8))
    assert count_cells(path) == {-128: 1, -1: 1, 5: 1}


def test_float_codes_read_as_they_were_typed(write):
    assert count_cells(write(np.array([[2.1, 3, 4e9]], np.float32))) == {2.1: 1, 3: 1, 4 * 10**9: 1}


def test_scale_and_offset(write):
    def rescale(dataset):
        dataset.GetRasterBand(1).SetScale(-0.1)
        dataset.GetRasterBand(1).SetOffset(1.1)

    path = write(SMALL, nodata=2, edit=rescale)
    assert list(count_cells(path).items()) == [(0.8, 1), (1, 3)]
    assert read_labels(path, build_cell_points((1.5, 1.5))) == [0.8]


def test_the_chosen_band_is_read(write):
    path = write([SMALL, SMALL + 10])
    assert open_class_map(path, band=2).measure_class_areas(NO_PROGRESS).classes == (11, 12, 13)
    with assert_raises_code("unknown_band"):
        open_class_map(path, band=3)


def test_a_continuous_raster_is_refused_but_gives_numbers(write):
    values = np.random.default_rng(0).random((20, 20))
    surface = open_class_map(write(values))
    with assert_raises_code("continuous_raster"):
        surface.measure_class_areas(NO_PROGRESS)
    numbers, outside = surface.read_numbers(build_cell_points((3.5, 1.5), (-1, 0)), NO_PROGRESS)
    assert numbers[0] == values[1, 3]
    assert np.isnan(numbers[1])
    assert outside.tolist() == [False, True]


@pytest.mark.parametrize(
    "transform",
    [(WEST, 80, 60, NORTH, 60, -80), (WEST, 100, 0, NORTH, 0, 100), (WEST, 50, 0, NORTH, 0, -200)],
    ids=["rotated", "south-up", "oblong"],
)
def test_the_files_own_cells_are_used(write, transform):
    class_map = open_class_map(write(SMALL, transform=transform))
    centres = [gdal.ApplyGeoTransform(transform, c + 0.5, r + 0.5) for r, c in np.ndindex(2, 3)]
    assert class_map.measure_class_areas(NO_PROGRESS).sizes == pytest.approx([3, 2, 1])
    assert (
        class_map.read_classes(build_points(centres), NO_PROGRESS).labels.tolist()
        == SMALL.ravel().tolist()
    )
    assert np.mean(class_map.get_cell_corners(*centres[4]), axis=0) == pytest.approx(centres[4])


def test_edges(write):
    locations = build_cell_points((0, 0), (2, 0.5), (1.5, 1), (3, 2), (3.001, 2))
    assert read_labels(write(SMALL), locations) == [1, 2, 3, 2, None]


def test_points_in_another_crs_and_points_that_have_no_place_in_it(write):
    locations = build_points(
        [(15.0019, 45.1521), (15, 95), (np.nan, np.nan), (15.003, 45.153)], "EPSG:4326"
    )
    assert read_labels(write(SMALL), locations) == [3, None, None, 2]


def test_metres_mistaken_for_degrees_are_nowhere():
    locations = build_points([(WEST, NORTH)] * 3, "EPSG:4326")
    utm = QgsCoordinateReferenceSystem("EPSG:32633")
    assert not transform_points(locations, utm, QgsCoordinateTransformContext()).is_located.any()


def measure_geodesic_hectares(crs, corners):
    measure = QgsDistanceArea()
    measure.setSourceCrs(QgsCoordinateReferenceSystem(crs), QgsCoordinateTransformContext())
    measure.setEllipsoid("EPSG:7030")
    outline = QgsGeometry.fromPolygonXY([[QgsPointXY(*corner) for corner in corners]])
    return measure.measureArea(outline.densifyByCount(500)) / 10_000


@pytest.mark.parametrize(
    ("crs", "transform"),
    [
        ("EPSG:4326", (10, 0.05, 0, 70, 0, -0.05)),
        ("EPSG:4326", (10, 0.04, 0.03, 50, 0.03, -0.04)),
        ("EPSG:3857", (10**6, 5000, 0, 9 * 10**6, 0, -5000)),
        ("EPSG:3413", (-500_000, 5000, 0, -100_000, 0, -5000)),
        ("EPSG:32633", (1_400_000, 30, 0, NORTH, 0, -30)),
    ],
    ids=["degrees", "rotated degrees", "web mercator", "polar", "far outside its zone"],
)
def test_distorted_maps_get_ground_areas(write, crs, transform):
    values = np.ones((200, 300), np.uint8)
    values[:70, :110] = 2
    areas = open_class_map(write(values, crs=crs, transform=transform)).measure_class_areas(
        NO_PROGRESS
    )

    def measure_hectares(width, height):
        corners = [(0, 0), (width, 0), (width, height), (0, height)]
        return measure_geodesic_hectares(
            crs, [gdal.ApplyGeoTransform(transform, *corner) for corner in corners]
        )

    assert areas.method is AreaMethod.ELLIPSOIDAL
    assert areas.sizes[1] == pytest.approx(measure_hectares(110, 70), rel=1e-5)
    assert areas.sizes.sum() == pytest.approx(measure_hectares(300, 200), rel=1e-5)


def test_single_cells_get_the_areas_that_a_count_gives_them(write):
    values = np.arange(600, dtype=np.int16).reshape(20, 30)
    class_map = open_class_map(write(values, crs="EPSG:3413", transform=(0, 9000, 0, 0, 0, -9000)))
    rows, columns = np.indices(values.shape).reshape(2, -1)
    assert (
        class_map.cell_areas.get_areas(columns, rows).tolist()
        == class_map.measure_class_areas(NO_PROGRESS).sizes.tolist()
    )


def test_the_whole_globe(write):
    path = write(np.ones((18, 36), np.uint8), crs="EPSG:4326", transform=(-180, 10, 0, 90, 0, -10))
    assert open_class_map(path).measure_class_areas(NO_PROGRESS).sizes == pytest.approx(
        [51_006_562_172]
    )


@pytest.mark.parametrize(
    ("crs", "transform", "hectares"),
    [
        ("EPSG:2263", (10**6, 100, 0, 200_000, 0, -100), (120_000 / 3937) ** 2 / 10_000),
        ("EPSG:6933", (-1.7e7, 1e7, 0, 7e6, 0, -7e6), 7e9),
        ("ESRI:54008", (-2e7, 1.3e7, 0, 1e7, 0, -1e7), 1.3e10),
        ("EPSG:3035", (2e6, 1e6, 0, 5e6, 0, -1e6), 1e8),
    ],
    ids=["feet", "cylindrical", "sinusoidal", "azimuthal"],
)
def test_true_projections_keep_their_nominal_area(write, crs, transform, hectares):
    areas = open_class_map(write(SMALL, crs=crs, transform=transform)).measure_class_areas(
        NO_PROGRESS
    )
    assert areas.method is AreaMethod.NOMINAL
    assert areas.sizes[2] == pytest.approx(hectares, rel=1e-12)


def test_no_crs_gives_shares_only(write):
    class_map = open_class_map(write(SMALL, crs=None, transform=None))
    areas = class_map.measure_class_areas(NO_PROGRESS)
    assert areas.hectares is None
    assert areas.shares == pytest.approx([1 / 2, 1 / 3, 1 / 6])
    assert [notice.code for notice in areas.notices] == ["no_crs"]
    assert class_map.read_classes(
        build_points([(1.5, -1.5)], None), NO_PROGRESS
    ).labels.tolist() == [3]
    with assert_raises_code("radius_without_crs"):
        class_map.read_classes(build_points([(1.5, -1.5)], None), NO_PROGRESS, radius=5)


def test_metres_declared_as_degrees_get_no_areas(write):
    for layer in (
        write(SMALL, crs="EPSG:4326"),
        build_polygon_layer([(1, format_cell_rectangle(0, 0, 1, 1))], "EPSG:4326"),
    ):
        with assert_raises_code("coordinates_outside_crs"):
            open_class_map(layer).measure_class_areas(NO_PROGRESS)


def test_a_world_map_with_corners_off_the_globe(write):
    values = np.zeros((90, 180), np.uint8)
    values[44:46] = 1  # along the equator, where this projection overstates by e squared
    path = write(values, crs="ESRI:54009", transform=(-1.8e7, 2e5, 0, 9e6, 0, -2e5), nodata=0)
    assert open_class_map(path).measure_class_areas(NO_PROGRESS).sizes == pytest.approx(
        [1.44e9 * (1 - 0.0066944)], rel=1e-4
    )


def test_a_raster_in_an_archive_or_a_geopackage(write, tmp_path):
    with zipfile.ZipFile(tmp_path / "é.zip", "w") as archive:
        archive.write(write(SMALL), "map.tif")
    for name, values in {"first": SMALL, "second": SMALL + 1}.items():
        options = [f"RASTER_TABLE={name}", "APPEND_SUBDATASET=YES"]
        gdal.Translate(
            str(tmp_path / "a.gpkg"), write(values.astype("i2")), creationOptions=options
        )
    assert count_cells(f"/vsizip/{tmp_path}/é.zip/map.tif") == {1: 3, 2: 2, 3: 1}
    assert count_cells(f"GPKG:{tmp_path}/a.gpkg:second") == {2: 3, 3: 2, 4: 1}


def test_the_layers_crs_overrides_the_files(write):
    layer = QgsRasterLayer(write(SMALL, crs=None))
    layer.setCrs(QgsCoordinateReferenceSystem("EPSG:32633"))
    assert open_class_map(layer).measure_class_areas(NO_PROGRESS).hectares.tolist() == [3, 2, 1]


def test_majority_takes_in_centres_on_the_circle_and_skips_ignored_values(write):
    path, middle = (
        write(np.array([[3, 2, 3], [2, 1, 2], [3, 4, 3]], np.uint8)),
        build_cell_points((1.5, 1.5)),
    )
    assert [read_labels(path, middle, radius=r)[0] for r in (99, 100, 150)] == [1, 2, 3]
    assert read_labels(path, middle, radius=150, ignore=[3]) == [2]
    assert read_labels(path, middle, radius=150, ignore=[1]) == [1]
    assert read_labels(path, build_cell_points((9, 9)), radius=150) == [None]


def test_the_radius_is_metres_on_a_map_in_degrees(write):
    values = np.array([[3, 3, 3], [2, 1, 2], [3, 3, 3]], np.uint8)  # cells of 56 m by 111 m
    path = write(values, crs="EPSG:4326", transform=(0, 0.001, 0, 60, 0, -0.001))
    middle = build_points([(0.0015, 59.9985)], "EPSG:4326")
    assert [read_labels(path, middle, radius=r)[0] for r in (50, 60, 130)] == [1, 2, 3]


def test_an_image_stored_as_one_huge_strip(write):
    values = np.ones((2100, 2100), np.int16)
    values[-1] = 300
    path = write(values, options=["COMPRESS=LZW", "BLOCKYSIZE=2100"])
    assert count_cells(path) == {1: 2099 * 2100, 300: 2100}
    assert read_labels(path, build_cell_points((5, 5), (5, 2099.5))) == [1, 300]


def build_mosaic(write, tmp_path):
    east = (WEST + 400, 100, 0, NORTH, 0, -100)
    sources = [write(SMALL, "a.tif", nodata=0), write(SMALL + 1, "b.tif", nodata=0, transform=east)]
    gdal.BuildVRT(str(tmp_path / "mosaic.vrt"), sources)
    return QgsRasterLayer(str(tmp_path / "mosaic.vrt"), "mosaic")


def test_mosaic(write, tmp_path):
    assert count_cells(build_mosaic(write, tmp_path)) == {1: 3, 2: 5, 3: 3, 4: 1}


def test_a_missing_source_is_an_error(write, tmp_path):
    layer = build_mosaic(write, tmp_path)
    (tmp_path / "b.tif").unlink()
    with assert_raises_code("raster_unreadable"):
        count_cells(layer)


@pytest.mark.parametrize("options", [[], ["COMPRESS=LZW"], ["COMPRESS=DEFLATE", "TILED=YES"]])
def test_a_truncated_file_is_an_error(write, options):
    path = write(np.random.default_rng(0).integers(9, size=(600, 600), dtype="u1"), options=options)
    os.truncate(path, Path(path).stat().st_size * 2 // 3)
    with assert_raises_code("raster_unreadable"):
        count_cells(path)


def test_a_tile_service_is_refused(tmp_path):
    layer = QgsRasterLayer(
        f"type=xyz&url={tmp_path.as_uri()}/{{z}}/{{x}}/{{y}}.png", "tiles", "wms"
    )
    with assert_raises_code("web_map"):
        open_class_map(layer)


def test_legend_from_the_style(write):
    layer = QgsRasterLayer(write(SMALL))
    entries = [(1, "Forest"), (2, "2.0"), (9, "Unused"), (1000, "1,000")]
    classes = [QgsPalettedRasterRenderer.Class(v, QColor("#102030"), name) for v, name in entries]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))
    assert open_class_map(layer).legend.names == {1: "Forest", 9: "Unused"}
    assert open_class_map(layer).legend.colours[2] == "#102030"
    assert count_cells(layer) == {1: 3, 2: 2, 3: 1}
    assert count_cells(layer, ignore=["forest", 3]) == {2: 2}


def test_legend_from_the_file(write):
    def describe(dataset):
        table, palette = gdal.RasterAttributeTable(), gdal.ColorTable()
        table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_Generic)
        table.CreateColumn("Source", gdal.GFT_String, gdal.GFU_Generic)
        table.CreateColumn("Class_Name", gdal.GFT_String, gdal.GFU_Generic)
        table.SetValueAsInt(0, 0, 3)
        table.SetValueAsString(0, 2, "Água")
        palette.SetColorEntry(1, (0, 128, 0, 255))
        band = dataset.GetRasterBand(1)
        band.SetDefaultRAT(table)
        band.SetCategoryNames(["", "Forest"])
        band.SetColorTable(palette)

    legend = open_class_map(write(SMALL, edit=describe)).legend
    assert legend.names == {1: "Forest", 3: "Água"}
    assert legend.colours[1] == "#008000"


def is_scanned(path):
    reports = []
    open_class_map(path).measure_class_areas(Progress(reports.append))
    return bool(reports)


def test_a_file_just_written_is_not_cached(write):
    path = write(SMALL)
    assert [is_scanned(path), is_scanned(path)] == [True, True]


def test_counts_are_cached_until_anything_changes(write, monkeypatch):
    monkeypatch.setattr(gdal_raster, "_MIN_FILE_AGE_SECONDS", 0.02)
    path = write(SMALL)
    time.sleep(0.03)
    assert [is_scanned(path), is_scanned(path)] == [True, False]
    clear_count_cache()
    assert is_scanned(path)

    layer = QgsRasterLayer(path)
    layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(1, 1)])
    assert count_cells(layer) == {2: 2, 3: 1}

    before = os.stat(path)
    write(SMALL + 1)
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    time.sleep(0.03)
    assert count_cells(path) == {2: 3, 3: 2, 4: 1}
