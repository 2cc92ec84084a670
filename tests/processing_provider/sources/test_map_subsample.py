import numpy as np
import pytest
from map_files import (
    build_cell_points,
    build_polygon_layer,
    format_cell_rectangle,
    open_class_map,
    write_raster,
)
from scipy import stats

from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster import scan
from thematic_accuracy.processing_provider.sources.maps import gdal_raster
from thematic_accuracy.processing_provider.sources.maps.raster_map import clear_count_cache

pytestmark = pytest.mark.usefixtures("qgis_app")
TILED = ["TILED=YES"]


@pytest.fixture(scope="module")
def values():
    """Six windows, with two common classes, a rare one, a single cell and no data (0)."""
    values = np.random.default_rng(0).choice(
        np.uint8([0, 1, 2, 3]), (2100, 2500), p=[0.1, 0.6, 0.299, 0.001]
    )
    values[:700][values[:700] == 2] = 1
    values[2099, 0] = 4
    return values


@pytest.fixture(scope="module")
def path(values, tmp_path_factory):
    return write_raster(tmp_path_factory.mktemp("map") / "m.tif", values, nodata=0, options=TILED)


def test_neighbourhoods_are_missing_for_no_data_and_off_the_map(tmp_path):
    class_map = open_class_map(
        write_raster(tmp_path / "m.tif", np.uint8([[1, 2], [0, 3]]), nodata=0)
    )
    labels = class_map.read_neighbourhoods(
        build_cell_points((0.5, 0.5), (-0.5, 0.5)), NO_PROGRESS, 1
    )
    assert labels.tolist() == [None, None, None, None, 1, 2, None, None, 3, *[None] * 9]


def test_points_are_uniform_within_each_class_and_carry_their_neighbourhoods(values, path):
    class_map = open_class_map(path)
    points, classes, neighbourhoods = class_map.draw_reference_points(NO_PROGRESS, None, (), 2000)
    columns, rows, _ = class_map.grid.locate_cells(points.x, points.y)
    assert classes.tolist() == values[rows, columns].tolist()
    cell_counts = np.bincount(values.ravel())[1:]
    proportional_counts = np.rint(20_000 * cell_counts[:2] / cell_counts.sum())
    assert np.bincount(classes.codes).tolist() == [*proportional_counts, 2000, 2000]
    padded = np.lib.stride_tricks.sliding_window_view(np.pad(values, 3), (7, 7))
    assert [label or 0 for label in neighbourhoods.tolist()] == list(padded[rows, columns].flat)
    for value in (1, 2, 3):
        drawn = values[rows, columns] == value
        for sample, population in zip((rows[drawn], columns[drawn]), np.nonzero(values == value)):
            expected = np.bincount(population // 350)
            observed = np.bincount(sample // 350, minlength=len(expected))[expected > 0]
            expected = expected[expected > 0] * drawn.sum() / len(population)
            assert stats.chisquare(observed, expected).pvalue > 0.001


def test_points_do_not_depend_on_the_thread_count(path, monkeypatch):
    results = []
    for thread_count in (1, 6):
        monkeypatch.setattr(scan.os, "cpu_count", lambda count=thread_count: count)
        clear_count_cache()
        points, classes, _ = open_class_map(path).draw_reference_points(NO_PROGRESS, None, [2], 300)
        results.append([points.x.tolist(), points.y.tolist()])
        assert classes.values == (1, 3, 4)
    assert results[0] == results[1]


def test_areas_reuse_the_pass_that_drew_the_points(values, path, monkeypatch):
    class_map = open_class_map(path)
    class_map.draw_reference_points(NO_PROGRESS, None, (), 10)
    monkeypatch.setattr(gdal_raster._BandReader, "read", None)
    assert (
        class_map.measure_class_areas(NO_PROGRESS).cells.tolist()
        == np.bincount(values.ravel())[1:].tolist()
    )


def test_probability_is_proportional_to_ground_area(tmp_path):
    values, transform = np.ones((90, 10), np.uint8), (0, 1, 0, 90, 0, -1)
    class_map = open_class_map(write_raster(tmp_path / "m.tif", values, "EPSG:4326", transform))
    points, _, _ = class_map.draw_reference_points(NO_PROGRESS, None, (), 5000)
    assert np.mean(points.y < 30) == pytest.approx(0.5, abs=0.025)  # sin(30°)


def test_polygon_maps_give_points_without_neighbourhoods():
    polygons = [
        ("a", format_cell_rectangle(0, 0, 3, 1)),
        ("b", format_cell_rectangle(3, 0, 1, 1)),
        ("a", format_cell_rectangle(4, 0, 1, 1)),
    ]
    class_map = open_class_map(build_polygon_layer(polygons))
    points, classes, neighbourhoods = class_map.draw_reference_points(
        NO_PROGRESS, None, ["b"], 2000
    )
    assert (classes.values, len(points), neighbourhoods) == (("a",), 2000, None)
    assert np.mean(points.x < 500_300) == pytest.approx(0.75, abs=0.04)
