"""The example landscape as files, each with a style file that QGIS loads with it."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array
from qgis.core import (
    Qgis,
    QgsColorRampShader,
    QgsCoordinateReferenceSystem,
    QgsFillSymbol,
    QgsGeometry,
    QgsMapLayer,
    QgsRasterLayer,
    QgsRasterShader,
    QgsRectangle,
    QgsSingleBandPseudoColorRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ...core.design import stored_fields
from ...core.labels import Legend
from ...core.progress import NO_PROGRESS
from ...core.selection.example import (
    CELL_METRES,
    INTERPRETERS,
    PERIOD_FIELDS,
    REGION_FIELD,
    ExamplePoints,
    ExampleRectangles,
)
from ..sources.gdal_files import capture_gdal_errors
from ..sources.geometries import Points
from ..sources.records import Records, build_typed_columns, iterate_point_geometries
from .raster_writer import require_complete_geotiff
from .styles import style_class_raster, style_sample
from .vector_writer import write_ogr_layer

# In the open sea of the Gulf of Guinea, so that it is not mistaken for real data.
_CRS = "EPSG:32631"
_WEST, _NORTH = 500_000.0, 100_000.0
_SURFACE_COLOURS = {0.0: "#440154", 0.5: "#21918c", 1.0: "#fde725"}  # by share of the maximum


def write_class_map(path: Path, cells: np.ndarray, legend: Legend) -> None:
    write_raster(path, cells, _build_attribute_table(legend))
    layer = QgsRasterLayer(str(path))
    style_class_raster(layer, legend)
    _save_style(layer, path)


def write_surface(path: Path, cells: np.ndarray, maximum: float) -> None:
    write_raster(path, cells)
    layer = QgsRasterLayer(str(path))
    ramp = QgsColorRampShader(0, maximum)
    ramp.setColorRampItemList(
        [
            QgsColorRampShader.ColorRampItem(share * maximum, QColor(colour), str(share * maximum))
            for share, colour in _SURFACE_COLOURS.items()
        ]
    )
    shader = QgsRasterShader()
    shader.setRasterShaderFunction(ramp)
    renderer = QgsSingleBandPseudoColorRenderer(None, 1, shader)
    renderer.setClassificationMin(0)
    renderer.setClassificationMax(maximum)
    layer.setRenderer(renderer)
    _save_style(layer, path)


def write_points(path: Path, points: ExamplePoints, legend: Legend | None = None) -> None:
    """With a `legend`, the layer is styled as a labelled sample."""
    x = _WEST + (points.columns + 0.5) * CELL_METRES
    y = _NORTH - (points.rows + 0.5) * CELL_METRES
    crs = QgsCoordinateReferenceSystem(_CRS)
    geometries = iterate_point_geometries(Points(x, y, crs))
    layer = _write_layer(
        path, Records(build_typed_columns(points.fields), [], geometries, Qgis.WkbType.Point, crs)
    )
    class_fields = stored_fields.MAP_CLASS, stored_fields.REFERENCE, *INTERPRETERS, *PERIOD_FIELDS
    if legend:
        style_sample(layer, legend.names, class_fields)
    _save_style(layer, path)


def write_regions(path: Path, regions: Mapping[str, tuple[slice, slice]]) -> None:
    fields = {REGION_FIELD: np.array(list(regions))}
    write_rectangles(path, ExampleRectangles(list(regions.values()), fields))


def write_rectangles(path: Path, polygons: ExampleRectangles) -> None:
    rectangles = [
        QgsRectangle(
            _WEST + columns.start * CELL_METRES,
            _NORTH - rows.stop * CELL_METRES,
            _WEST + columns.stop * CELL_METRES,
            _NORTH - rows.start * CELL_METRES,
        )
        for rows, columns in polygons.windows
    ]
    fields = build_typed_columns(polygons.fields)
    geometries = list(map(QgsGeometry.fromRect, rectangles))
    crs = QgsCoordinateReferenceSystem(_CRS)
    layer = _write_layer(path, Records(fields, [], geometries, Qgis.WkbType.Polygon, crs))
    outline = {"style": "no", "outline_color": "#222222", "outline_width": "0.5"}
    layer.renderer().setSymbol(QgsFillSymbol.createSimple(outline))
    _save_style(layer, path)


def _write_layer(path: Path, records: Records) -> QgsVectorLayer:
    write_ogr_layer(path, path.stem, records, records.deduplicate_names(), NO_PROGRESS)
    return QgsVectorLayer(str(path))


def write_raster(
    path: Path, cells: np.ndarray, table: gdal.RasterAttributeTable | None = None
) -> None:
    dataset = gdal_array.OpenArray(cells)
    dataset.SetProjection(QgsCoordinateReferenceSystem(_CRS).toWkt())
    dataset.SetGeoTransform((_WEST, CELL_METRES, 0.0, _NORTH, 0.0, -CELL_METRES))
    dataset.SetMetadataItem("TIFFTAG_IMAGEDESCRIPTION", "Synthetic example, not a real place")
    if table is not None:
        dataset.GetRasterBand(1).SetDefaultRAT(table)
    options = ["COMPRESS=DEFLATE", *(["PHOTOMETRIC=RGB"] if cells.ndim == 3 else [])]
    with capture_gdal_errors() as failures:
        gdal.GetDriverByName("GTiff").CreateCopy(str(path), dataset, options=options)
    if failures:
        raise OSError(failures[0])
    require_complete_geotiff(path)


def _build_attribute_table(legend: Legend) -> gdal.RasterAttributeTable:
    """Processing opens a file without its style, so the names and colours are stored here too."""
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Class", gdal.GFT_String, gdal.GFU_Name)
    for title, usage in (("Red", gdal.GFU_Red), ("Green", gdal.GFU_Green), ("Blue", gdal.GFU_Blue)):
        table.CreateColumn(title, gdal.GFT_Integer, usage)
    for row, (code, name) in enumerate(legend.names.items()):
        for column, value in enumerate((code, name, *QColor(legend.colours[code]).getRgb()[:3])):
            table.SetValueAsString(row, column, str(value))
    return table


def _save_style(layer: QgsMapLayer, path: Path) -> None:
    message, is_saved = layer.saveNamedStyle(str(path.with_suffix(".qml")))
    if not is_saved:
        raise OSError(message)
