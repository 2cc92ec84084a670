"""Maps whose attribute table, scale, nodata or coordinates could give a wrong class or area."""

import numpy as np
import pytest
from map_files import build_polygon_layer, format_rectangle, open_class_map, write_raster
from osgeo import gdal

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.progress import NO_PROGRESS

pytestmark = pytest.mark.usefixtures("qgis_app")

NAME = ("cover", gdal.GFT_String, gdal.GFU_Name)
RANGES = [("low", gdal.GFT_Real, gdal.GFU_Min), ("high", gdal.GFT_Real, gdal.GFU_Max), NAME]
VALUES = [("value", gdal.GFT_Real, gdal.GFU_MinMax), NAME]


def write_with_table(path, values, columns, rows, binning=None):
    table = gdal.RasterAttributeTable()
    for column in columns:
        table.CreateColumn(*column)
    for row, column in np.ndindex(len(rows), len(columns)):
        table.SetValueAsString(row, column, str(rows[row][column]))
    if binning:
        table.SetLinearBinning(*binning)
    return write_raster(
        path, values, edit=lambda raster: raster.GetRasterBand(1).SetDefaultRAT(table)
    )


def measure_areas(layer, field=None):
    return open_class_map(layer, field).measure_class_areas(NO_PROGRESS)


@pytest.mark.parametrize(
    ("values", "columns", "rows", "binning", "expected"),
    [
        pytest.param(
            np.uint8([[1, 15, 50]]),
            RANGES,
            [(10, 20, "b"), (0, 99, "a")],
            None,
            [2, 1],
            id="nested ranges",
        ),
        pytest.param(
            np.uint8([[0, 10, 20]]),
            RANGES,
            [(0, 10, "a"), (10, 20, "b")],
            None,
            [2, 1],
            id="shared limit",
        ),
        pytest.param(
            np.float32([[0.1, 0.3, 0.4]]), RANGES, [(0.1, 0.3, "a")], None, [2], id="Float32 limits"
        ),
        pytest.param(
            np.float32([[1.1, 2.1]]),
            VALUES,
            [(1.1, "a"), (2.1, "b")],
            None,
            [1, 1],
            id="Float32 values",
        ),
        pytest.param(
            np.uint8([[0, 5, 9, 10, 20]]),
            [NAME],
            [("a",), ("b",)],
            (0, 10),
            [3, 1],
            id="linear bins",
        ),
    ],
)
def test_attribute_table_classifies_every_cell_in_a_row(
    tmp_path, values, columns, rows, binning, expected
):
    path = write_with_table(tmp_path / "map.tif", values, columns, rows, binning)
    assert measure_areas(path, "cover").cells.tolist() == expected


def test_attribute_table_with_an_unmarked_code_column_is_not_read_by_row_number(tmp_path):
    columns = [("code", gdal.GFT_Integer, gdal.GFU_Generic), NAME]
    path = write_with_table(tmp_path / "map.tif", np.uint8([[1, 2]]), columns, [(1, "a"), (2, "b")])
    assert open_class_map(path).legend.names == {}
    with pytest.raises(AccuracyError) as raised:
        open_class_map(path, "cover")
    assert raised.value.code == "attribute_table_ambiguous"


def test_category_names_follow_the_offset(tmp_path):
    def edit(dataset):
        dataset.GetRasterBand(1).SetOffset(1)
        dataset.GetRasterBand(1).SetCategoryNames(["Forest", "Water"])

    path = write_raster(tmp_path / "map.tif", np.uint8([[0, 1]]), edit=edit)
    assert open_class_map(path).legend.names == {1: "Forest", 2: "Water"}


def test_image_with_a_crs_but_no_geotransform_has_no_hectares(tmp_path):
    path = write_raster(tmp_path / "map.tif", np.uint8([[1, 2]]), "EPSG:4326", transform=None)
    assert measure_areas(path).hectares is None


def test_rounded_float32_limit_is_nodata(tmp_path):
    values = np.float32([[1, np.finfo(np.float32).min, -3.40282e38]])
    path = write_raster(tmp_path / "map.tif", values, nodata=-3.40282e38)
    assert measure_areas(path).classes == (1,)


def test_undeclared_nodata_code_gets_an_important_notice(tmp_path):
    areas = measure_areas(write_raster(tmp_path / "map.tif", np.int16([[1, -9999]])))
    assert [(n.code, n.important) for n in areas.notices] == [("nodata_as_class", True)]


@pytest.mark.parametrize(
    ("crs", "transform", "expected"),
    [
        ("EPSG:32633", (15, 0.001, 0, 45, 0, -0.001), "degrees_in_projected_crs"),
        ("EPSG:4326", (500_000, 30, 0, 60, 0, -30), "coordinates_outside_crs"),
    ],
)
def test_coordinates_in_the_wrong_unit_are_refused(tmp_path, crs, transform, expected):
    with pytest.raises(AccuracyError) as raised:
        measure_areas(write_raster(tmp_path / "map.tif", np.uint8([[1, 2]]), crs, transform))
    assert raised.value.code == expected


def test_polygon_with_an_edge_across_the_antimeridian_is_refused():
    layer = build_polygon_layer([("a", format_rectangle(177, -19, -178, -16))], "EPSG:4326")
    with pytest.raises(AccuracyError) as raised:
        measure_areas(layer)
    assert raised.value.code == "antimeridian_ambiguous"
