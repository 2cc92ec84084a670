"""Small generated maps, and ways to open them as the algorithms do."""

from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from osgeo import gdal, gdal_array, osr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsGeometry,
    QgsProcessingContext,
    QgsRasterLayer,
    QgsVectorLayer,
)

from thematic_accuracy.processing_provider.parameters.maps import build_class_map
from thematic_accuracy.processing_provider.sources.geometries import Points
from thematic_accuracy.processing_provider.sources.maps import gdal_raster

UTM = "EPSG:32633"
WEST, NORTH = 500_000, 5_000_000
HECTARE_CELLS = (WEST, 100, 0, NORTH, 0, -100)


def write_raster(
    path, values, crs=UTM, transform=HECTARE_CELLS, nodata=None, options=(), edit=None
):
    """`edit` is given the open dataset. Values with three dimensions are bands."""
    bands = np.asarray(values)
    bands = bands.reshape(-1, *bands.shape[-2:])
    data_type = gdal_array.NumericTypeCodeToGDALTypeCode(bands.dtype)
    dataset = gdal.GetDriverByName("GTiff").Create(
        str(path), bands.shape[2], bands.shape[1], len(bands), data_type, list(options)
    )
    if transform:
        dataset.SetGeoTransform(transform)
    if crs:
        reference = osr.SpatialReference()
        reference.SetFromUserInput(crs)
        dataset.SetSpatialRef(reference)
    if nodata is not None:
        dataset.GetRasterBand(1).SetNoDataValue(nodata)
    if edit:
        edit(dataset)
    for number, band in enumerate(bands, 1):
        dataset.GetRasterBand(number).WriteArray(band)
    return str(path)


def build_polygon_layer(features, crs=UTM, name="polygons"):
    """From (class, WKT) pairs, with the class in the text field `cover`."""
    layer = QgsVectorLayer("MultiPolygon?field=cover:string", name, "memory")
    layer.setCrs(QgsCoordinateReferenceSystem(crs or ""))
    for label, wkt in features:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([label])
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        layer.dataProvider().addFeatures([feature])
    layer.updateExtents()
    return layer


def format_rectangle(west, south, east, north):
    corners = [(west, south), (east, south), (east, north), (west, north), (west, south)]
    return "POLYGON((" + ", ".join(f"{x} {y}" for x, y in corners) + "))"


def format_cell_rectangle(column, row, width, height):
    """A rectangle measured in the cells of `HECTARE_CELLS`."""
    west, north = WEST + 100 * column, NORTH - 100 * row
    return format_rectangle(west, north - 100 * height, west + 100 * width, north)


def open_class_map(layer, field=None, band=None):
    layer = QgsRasterLayer(layer, "map") if isinstance(layer, str) else layer
    if field is None:
        field = "cover" if isinstance(layer, QgsVectorLayer) else ""
    return build_class_map(layer, band, field, QgsProcessingContext())


def build_points(pairs, crs=UTM):
    x, y = np.array(pairs, dtype=float).reshape(-1, 2).T
    return Points(x, y, QgsCoordinateReferenceSystem(crs or ""))


def build_cell_points(*positions):
    """Points at (column, row) positions on `HECTARE_CELLS`."""
    return build_points([(WEST + 100 * column, NORTH - 100 * row) for column, row in positions])


@contextmanager
def record_reads():
    """Yield a list that receives the file and the window of each read from a raster file."""
    reads, fetch = [], gdal_raster._BandReader._fetch

    def record_read(reader, window):
        reads.append((reader._file.path, window))
        return fetch(reader, window)

    with patch.object(gdal_raster._BandReader, "_fetch", record_read):
        yield reads
