"""Sparse files and mosaics give the answers of a dense copy, without reading their empty space."""

import numpy as np
import pytest
from assessing import run_to_results
from map_files import (
    NORTH,
    WEST,
    build_polygon_layer,
    format_cell_rectangle,
    open_class_map,
    record_reads,
    write_raster,
)
from osgeo import gdal, osr
from qgis.core import QgsRasterLayer, QgsRasterRange

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster import grid
from thematic_accuracy.processing_provider.sources.maps import overlay

pytestmark = pytest.mark.usefixtures("qgis_app")

SIDE, PATCH_SIDE = 4096, 100
PATCH = np.random.default_rng(1).integers(1, 4, (PATCH_SIDE, PATCH_SIDE), np.uint8)
PATCH_COUNTS = {value: int((value == PATCH).sum()) for value in (1, 2, 3)}
MAX_CELLS_READ = SIDE**2 // 8


@pytest.fixture(autouse=True)
def small_windows(monkeypatch):
    monkeypatch.setattr(grid, "WINDOW_CELLS", 2**16)


def write_sparse(path, nodata=None, epsg=32633, mask=None):
    options = ["TILED=YES", "SPARSE_OK=YES", "COMPRESS=DEFLATE"]
    with gdal.GetDriverByName("GTiff").Create(str(path), SIDE, SIDE, options=options) as dataset:
        crs = osr.SpatialReference()
        crs.ImportFromEPSG(epsg)
        dataset.SetSpatialRef(crs)
        dataset.SetGeoTransform(
            {
                32633: (WEST, 10, 0, NORTH, 0, -10),
                4326: (10, 0.01, 0, 60, 0, -0.01),
                3034: (2e6, 800, 0, 5e6, 0, -800),
            }[epsg]
        )
        band = dataset.GetRasterBand(1)
        if nodata is not None:
            band.SetNoDataValue(nodata)
        band.WriteArray(PATCH, 1000, 2000)
        if mask is not None:
            dataset.CreateMaskBand(gdal.GMF_PER_DATASET)
            for column, row in mask:
                band.GetMaskBand().WriteArray(np.full(PATCH.shape, 255, np.uint8), column, row)
    return QgsRasterLayer(str(path))


def write_mosaic(directory, **options):
    """Two copies of the patch, in opposite corners."""
    paths = [str(directory / name) for name in ("first.tif", "second.tif")]
    for path, offset in zip(paths, (0, 10 * (SIDE - PATCH_SIDE))):
        write_raster(path, PATCH, transform=(WEST + offset, 10, 0, NORTH - offset, 0, -10))
    gdal.BuildVRT(str(directory / "mosaic.vrt"), paths, **options)
    return QgsRasterLayer(str(directory / "mosaic.vrt"))


def count_cells(layer):
    areas = open_class_map(layer).measure_class_areas(NO_PROGRESS)
    return dict(zip(areas.classes, areas.cells.tolist()))


@pytest.mark.parametrize(
    ("nodata", "user_nodata", "background"),
    [(None, False, 0), (255, False, None), (None, True, None)],
)
def test_empty_blocks_are_a_class_unless_they_are_nodata(tmp_path, nodata, user_nodata, background):
    layer = write_sparse(tmp_path / "map.tif", nodata)
    if user_nodata:
        layer.dataProvider().setUserNoDataValue(1, [QgsRasterRange(0, 0)])
    with record_reads() as reads:
        counts = count_cells(layer)
    assert counts == PATCH_COUNTS | ({} if background is None else {0: SIDE**2 - PATCH.size})
    assert sum(window.size for _, window in reads) < MAX_CELLS_READ


def test_empty_blocks_hold_the_nodata_value_when_the_layer_ignores_it(tmp_path):
    layer = write_sparse(tmp_path / "map.tif", 255)
    layer.dataProvider().setUseSourceNoDataValue(1, False)
    assert count_cells(layer) == PATCH_COUNTS | {255: SIDE**2 - PATCH.size}


def test_a_mask_can_reveal_cells_of_empty_blocks(tmp_path):
    layer = write_sparse(tmp_path / "map.tif", mask=[(1000, 2000), (3000, 300)])
    assert count_cells(layer) == PATCH_COUNTS | {0: PATCH.size}


@pytest.mark.parametrize("epsg", [4326, 3034])
def test_empty_blocks_have_the_area_of_stored_ones(tmp_path, epsg):
    sparse = write_sparse(tmp_path / "map.tif", epsg=epsg)
    gdal.Translate(str(tmp_path / "dense.tif"), sparse.source())
    actual, expected = (
        open_class_map(layer).measure_class_areas(NO_PROGRESS).sizes
        for layer in (sparse, QgsRasterLayer(str(tmp_path / "dense.tif")))
    )
    assert actual == pytest.approx(expected, rel=1e-5)


@pytest.mark.parametrize("nodata", [None, 9])
def test_a_mosaic_is_read_only_near_its_sources(tmp_path, nodata):
    layer = write_mosaic(tmp_path, VRTNodata=nodata)
    with record_reads() as reads:
        counts = count_cells(layer)
    background = {} if nodata else {0: SIDE**2 - 2 * PATCH.size}
    assert counts == {value: 2 * count for value, count in PATCH_COUNTS.items()} | background
    assert sum(window.size for _, window in reads) < MAX_CELLS_READ


def test_a_missing_source_of_a_mosaic_is_not_empty_space(tmp_path):
    layer = write_mosaic(tmp_path, VRTNodata=9)
    (tmp_path / "second.tif").unlink()
    with pytest.raises(AccuracyError) as raised:
        count_cells(layer)
    assert raised.value.code == "raster_unreadable"


def test_the_subsample_covers_empty_blocks_that_are_a_class(tmp_path):
    class_map = open_class_map(write_sparse(tmp_path / "map.tif"))
    points, classes, _ = class_map.draw_reference_points(NO_PROGRESS, None, (), 2000)
    is_background = np.array(classes.tolist()) == 0
    offsets = (points.x - WEST)[is_background], (NORTH - points.y)[is_background]
    quadrants = np.histogram2d(*offsets, 2, [(0, 10 * SIDE)] * 2)[0]
    assert quadrants == pytest.approx(np.full((2, 2), 5000), abs=250)


def test_a_study_area_of_distant_parts_reads_only_their_windows(run, tmp_path):
    path = write_raster(tmp_path / "map.tif", np.ones((SIDE, SIDE), np.uint8))
    parts = [("a", format_cell_rectangle(offset, offset, 70, 30)) for offset in (5, SIDE - 99)]
    with record_reads() as reads:
        table = run("classareas", MAP=path, STUDY_AREA=build_polygon_layer(parts), OUTPUT="memory:")
    assert [row["cells"] for row in table["OUTPUT"].getFeatures()] == [2 * 70 * 30]
    assert sum(window.size for _, window in reads) < MAX_CELLS_READ


@pytest.mark.parametrize("nodata", [None, 255])
def test_two_sparse_maps_are_compared_and_written_in_one_pass(run, tmp_path, nodata):
    mapped, reference = (write_sparse(tmp_path / name, nodata) for name in ("a.tif", "b.tif"))
    with gdal.Open(reference.source(), gdal.GA_Update) as dataset:
        dataset.GetRasterBand(1).WriteArray(PATCH, 1030, 2000)
    path = str(tmp_path / "disagreement.tif")
    layers = {"MAP": mapped.source(), "REFERENCE": reference.source(), "DISAGREEMENT": path}
    with record_reads() as reads:
        results = run_to_results(run, tmp_path, "crosstabulate", **layers)
    first, second, written = (gdal.Open(file).ReadAsArray() for file in layers.values())
    expected = np.where((first == 255) | (second == 255), 255, first != second)
    assert (written == expected).all()
    assert np.trace(results["unweighted"]["matrix"]) == (expected == 0).sum()
    assert np.sum(results["unweighted"]["matrix"]) == (expected != 255).sum()
    assert len(reads) == len(set(reads))
    assert sum(window.size for _, window in reads) < MAX_CELLS_READ


@pytest.mark.parametrize("cell_side", [100, 50])
def test_a_huge_map_is_not_read_beyond_a_small_reference(run, tmp_path, monkeypatch, cell_side):
    monkeypatch.setattr(overlay, "_MIN_CLIPPED_CELLS", 2**20)
    transform = (WEST + 70_000, cell_side, 0, NORTH - 70_000, 0, -cell_side)
    mapped = write_raster(tmp_path / "map.tif", np.ones((SIDE, SIDE), "u1"), options=["TILED=YES"])
    reference = write_raster(tmp_path / "reference.tif", PATCH, transform=transform)
    with record_reads() as reads:
        results = run_to_results(run, tmp_path, "crosstabulate", MAP=mapped, REFERENCE=reference)
    assert results["unweighted"]["matrix"][0] == list(PATCH_COUNTS.values())
    assert results["notice_keys"].count("part_of_map") == 1
    assert sum(window.size for _, window in reads) < 3 * PATCH.size


def test_distant_sample_polygons_read_only_their_own_cells(run, tmp_path):
    path = write_raster(tmp_path / "map.tif", np.ones((SIDE, SIDE), "u1"), options=["TILED=YES"])
    parts = [("1", format_cell_rectangle(offset, offset, 70, 30)) for offset in (240, SIDE - 99)]
    parameters = {"MAP": path, "REFERENCE_FIELD": "cover", "DESIGN": "unweighted"}
    with record_reads() as reads:
        results = run_to_results(run, tmp_path, SAMPLES=build_polygon_layer(parts), **parameters)
    assert results["unweighted"]["matrix"] == [[2 * 70 * 30]]
    assert sum(window.size for _, window in reads) == 2 * 70 * 30


@pytest.mark.parametrize("seed", range(3))
def test_windows_inside_a_study_area_with_a_hole_count_as_gdal_rasterizes_it(run, tmp_path, seed):
    angles, rng = np.linspace(0, 2 * np.pi, 200, endpoint=False), np.random.default_rng(seed)
    rings = []
    for cells in (0.6 * SIDE, 0.15 * SIDE):  # the outer ring extends past the map
        radii = 10 * cells * rng.uniform(0.95, 1, len(angles))
        x, y = WEST + 5 * SIDE + radii * np.cos(angles), NORTH - 5 * SIDE + radii * np.sin(angles)
        rings.append(",".join(f"{x[index]} {y[index]}" for index in [*range(len(x)), 0]))
    wkt, layer = f"POLYGON(({rings[0]}),({rings[1]}))", write_sparse(tmp_path / "map.tif")
    inside = gdal.Translate("", layer.source(), format="MEM", scaleParams=[[0, 255, 0, 0]])
    outline = tmp_path / "outline.csv"
    outline.write_text(f'id,WKT\n1,"{wkt}"\n')
    gdal.Rasterize(inside, str(outline), burnValues=[1])
    expected = np.bincount(gdal.Open(layer.source()).ReadAsArray()[inside.ReadAsArray() == 1])
    parameters = {"MAP": layer.source(), "STUDY_AREA": build_polygon_layer([("a", wkt)])}
    results = run_to_results(run, tmp_path, "classareas", **parameters)
    assert results["cells"] == expected[expected > 0].tolist()
