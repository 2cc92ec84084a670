"""Class areas by region, and the mean of a surface by class, against sums worked by hand."""

import numpy as np
import pytest
from map_files import (
    NORTH,
    WEST,
    build_polygon_layer,
    format_cell_rectangle,
    open_class_map,
    write_raster,
)

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.processing_provider.sources.maps.zonal_statistics import (
    measure_class_means,
    measure_region_areas,
)

pytestmark = pytest.mark.usefixtures("qgis_app")


def open_polygons(*features, **options):
    rectangles = [(label, format_cell_rectangle(*box)) for label, *box in features]
    return open_class_map(build_polygon_layer(rectangles, **options))


@pytest.fixture(params=["raster", "polygons"])
def class_map(request, tmp_path):
    """Four rows, with class 1 in two columns, class 2 in three and class 3 in one."""
    if request.param == "polygons":
        return open_polygons(("1", 0, 0, 2, 4), ("2", 2, 0, 3, 4), ("3", 5, 0, 1, 4))
    values = np.tile(np.uint8([1, 1, 2, 2, 2, 3]), (4, 1))
    return open_class_map(write_raster(tmp_path / "map.tif", values))


def test_region_areas_split_each_class_and_report_the_remainder(class_map):
    regions = open_polygons(("west", -5, 0, 8, 4), ("east", 3, 0, 1, 3))
    areas = measure_region_areas(regions, class_map, None, NO_PROGRESS, ignore=[3])
    assert (areas.regions, areas.classes) == (("east", "west"), (1, 2))
    assert areas.sizes == pytest.approx(np.array([[0, 3], [8, 4]]))
    assert areas.outside == pytest.approx([0, 5])


def test_region_areas_without_a_map_count_an_overlap_once():
    regions = open_polygons(("a", 0, 0, 3, 4), ("b", 2, 0, 3, 4))
    areas = measure_region_areas(regions, None, None, NO_PROGRESS)
    assert areas.sizes[:, 0] == pytest.approx([8, 12])


@pytest.mark.parametrize("repeats", [1, 3, 6])
def test_class_means_weight_a_coarser_or_finer_surface_by_area(class_map, tmp_path, repeats):
    values = np.kron(np.float32([[10, 40], [10, -9]]), np.ones((repeats, repeats), np.float32))
    transform = (WEST, 300 / repeats, 0, NORTH, 0, -300 / repeats)
    path = write_raster(tmp_path / "surface.tif", values, transform=transform, nodata=-9)
    result = measure_class_means(class_map, open_class_map(path), None, NO_PROGRESS)
    assert result.means == pytest.approx([10, (4 * 10 + 6 * 40) / 10, 40], rel=1e-3)
    assert result.coverage == pytest.approx([1, 10 / 12, 3 / 4], rel=2e-3)


def test_class_means_weight_cells_in_degrees_by_their_area(tmp_path):
    options = {"crs": "EPSG:4326", "transform": (0, 1, 0, 60, 0, -30)}
    classes = write_raster(tmp_path / "map.tif", np.uint8([[1], [1]]), **options)
    surface = write_raster(tmp_path / "surface.tif", np.uint8([[1], [0]]), **options)
    result = measure_class_means(*map(open_class_map, (classes, surface)), None, NO_PROGRESS)
    assert result.means == pytest.approx([1 - 0.5 / np.sin(np.pi / 3)], rel=0.01)


def test_class_means_refuse_a_surface_beside_the_map(class_map, tmp_path):
    transform = (WEST + 9000, 100, 0, NORTH, 0, -100)
    path = write_raster(tmp_path / "surface.tif", np.ones((2, 2)), transform=transform)
    with pytest.raises(AccuracyError) as raised:
        measure_class_means(class_map, open_class_map(path), None, NO_PROGRESS)
    assert raised.value.code == "surface_misses_map"
