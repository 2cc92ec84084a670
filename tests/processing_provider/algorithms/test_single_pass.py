"""An assessment decodes each tile of a map once."""

from collections import Counter

import numpy as np
import pytest
from assessing import run_to_results
from map_files import NORTH, WEST, record_reads, write_raster
from osgeo import gdal
from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsVectorLayer

from thematic_accuracy.core.design import objections
from thematic_accuracy.core.raster import grid

SIDE, TILE_SIDE, POINT_COUNT = 512, 32, 400


@pytest.fixture
def inputs(qgis_app, tmp_path, monkeypatch):
    """Two maps, a random sample, and the share of its points at which the first map is right."""
    monkeypatch.setattr(grid, "WINDOW_CELLS", 2**12)
    monkeypatch.setattr(grid, "_WINDOW_WIDTH", 128)
    rng = np.random.default_rng(1)
    cells = rng.integers(2, size=(2, SIDE, SIDE), dtype=np.uint8)
    options = ["TILED=YES", f"BLOCKXSIZE={TILE_SIDE}", f"BLOCKYSIZE={TILE_SIDE}"]
    paths = [write_raster(tmp_path / f"{i}.tif", cells[i], options=options) for i in range(2)]
    rows, columns = rng.integers(SIDE, size=(2, POINT_COUNT))
    samples = QgsVectorLayer("Point?crs=EPSG:32633&field=reference:integer", "samples", "memory")
    for row, column in zip(rows.tolist(), columns.tolist()):
        feature = QgsFeature(samples.fields())
        feature.setAttributes([int(cells[1, row, column])])
        point = QgsPointXY(WEST + 100 * column + 50, NORTH - 100 * row - 50)
        feature.setGeometry(QgsGeometry.fromPointXY(point))
        samples.dataProvider().addFeatures([feature])
    return paths, samples, (cells[0] == cells[1])[rows, columns].mean()


def count_decodes(reads):
    """Return how often each tile of each file was decoded."""
    return Counter(
        (path, tile.column // TILE_SIDE, tile.row // TILE_SIDE)
        for path, window in reads
        for tile in window.split(TILE_SIDE, TILE_SIDE)
    )


def test_assess_reads_points_neighbourhoods_and_areas_in_one_pass(run, inputs, tmp_path):
    paths, samples, accuracy = inputs
    with record_reads() as reads:
        results = run_to_results(run, tmp_path, SAMPLES=samples, MAP=paths[0])
    assert results["unweighted"]["overall"]["estimate"] == pytest.approx(accuracy)
    assert results["weighted"] is not None
    assert list(count_decodes(reads).values()) == [1] * (SIDE // TILE_SIDE) ** 2


def test_assess_decodes_a_strata_map_once(run, inputs, tmp_path):
    paths, samples, _ = inputs
    with record_reads() as reads:
        run_to_results(run, tmp_path, SAMPLES=samples, MAP=paths[0], STRATA=paths[1])
    assert set(count_decodes(reads).values()) == {1}


def test_comparemaps_decodes_no_tile_twice(run, inputs, tmp_path):
    paths, samples, _ = inputs
    with record_reads() as reads:
        run_to_results(run, tmp_path, "comparemaps", SAMPLES=samples, MAPS=paths)
    assert set(count_decodes(reads).values()) == {1}


@pytest.mark.parametrize("algorithm", ["assess", "comparemaps"])
def test_a_majority_radius_decodes_no_tile_of_the_measured_map_twice(
    run, inputs, tmp_path, algorithm
):
    paths, samples, _ = inputs
    maps = {"MAP": paths[0]} if algorithm == "assess" else {"MAPS": paths}
    with record_reads() as reads:
        run_to_results(run, tmp_path, algorithm, SAMPLES=samples, RADIUS=550, **maps)
    decodes = count_decodes([read for read in reads if read[0] == paths[0]])
    assert list(decodes.values()) == [1] * (SIDE // TILE_SIDE) ** 2


@pytest.mark.parametrize("algorithm", ["assess", "comparemaps"])
def test_polygons_are_counted_in_the_pass_that_measures_areas(
    run, inputs, tmp_path, monkeypatch, algorithm
):
    # The design check reads at locations that depend on which polygons are used.
    monkeypatch.setattr(objections, "check_against_map", lambda *_: None)
    paths, points, _ = inputs
    samples = QgsVectorLayer("Polygon?crs=EPSG:32633&field=reference:integer", "plots", "memory")
    for feature in points.getFeatures():
        feature.setGeometry(feature.geometry().buffer(250, 2))
        samples.dataProvider().addFeatures([feature])
    maps = {"MAP": paths[0]} if algorithm == "assess" else {"MAPS": paths}
    with record_reads() as reads:
        run_to_results(run, tmp_path, algorithm, SAMPLES=samples, **maps)
    assert set(count_decodes(reads).values()) == {1}


def test_recorded_circles_give_the_majority_of_their_cells(run, inputs, tmp_path):
    paths, samples, _ = inputs
    cells, offsets = gdal.Open(paths[0]).ReadAsArray(), np.arange(-5, 6)
    circle = np.hypot(offsets, offsets[:, None]) <= 5.5
    matches = []
    for feature in samples.getFeatures():
        point = feature.geometry().asPoint()
        row, column = int((NORTH - point.y()) // 100), int((point.x() - WEST) // 100)
        patch = np.pad(cells, 5, constant_values=2)[row : row + 11, column : column + 11]
        zeros, ones = np.bincount(patch[circle], minlength=2)[:2]
        majority = cells[row, column] if zeros == ones else ones > zeros
        matches.append(majority == feature["reference"])
    results = run_to_results(run, tmp_path, SAMPLES=samples, MAP=paths[0], RADIUS=550)
    assert results["unweighted"]["overall"]["estimate"] == pytest.approx(np.mean(matches))
