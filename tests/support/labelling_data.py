"""A small generated map and sample for the labelling panel, and a reader that uses only OGR."""

import numpy as np
from osgeo import gdal, ogr, osr

WEST, NORTH, CELL, SIDE = 500_000, 5_000_000, 30, 400
NAMES = {1: "Forest", 2: "Water", 5: "Crops & <b>grass</b>"}
COLOURS = {1: "#1b7837", 2: "#2166ac", 5: "#dfc27d"}
DRIVERS = {".gpkg": "GPKG", ".shp": "ESRI Shapefile", ".geojson": "GeoJSON"}


def get_class(column):
    """Return the class of `column`. The map has vertical stripes, one cell wide."""
    return (1, 2, 5)[column % 3]


def get_cell(sample_id):
    """Return the column and row of the unit `sample_id`, which is off that cell's centre."""
    return sample_id % SIDE, (7 * sample_id + sample_id // SIDE) % SIDE


def get_coordinates(sample_id):
    column, row = get_cell(sample_id)
    return WEST + CELL * (column + 0.25), NORTH - CELL * (row + 0.75)


def _create_utm_crs():
    reference = osr.SpatialReference()
    reference.ImportFromEPSG(32633)
    return reference


def write_raster(path, bands):
    dataset = gdal.GetDriverByName("GTiff").Create(str(path), SIDE, SIDE, len(bands))
    dataset.SetGeoTransform((WEST, CELL, 0, NORTH, 0, -CELL))
    dataset.SetSpatialRef(_create_utm_crs())
    for band, values in enumerate(bands, start=1):
        dataset.GetRasterBand(band).WriteArray(values)
    return str(path)


def write_map(path):
    return write_raster(path, [np.tile([get_class(column) for column in range(SIDE)], (SIDE, 1))])


def write_samples(path, count, labels=(), label_type=ogr.OFTString):
    """Write `count` points with ids from 101, and fields that `drawsample` writes."""
    dataset = ogr.GetDriverByName(DRIVERS[path.suffix]).CreateDataSource(str(path))
    options = ["ENCODING=UTF-8"] if path.suffix == ".shp" else []
    layer = dataset.CreateLayer(path.stem, _create_utm_crs(), ogr.wkbPoint, options)
    field_types = {"sample_id": ogr.OFTInteger, "stratum": ogr.OFTString, "design": ogr.OFTString}
    field_types.update(map_class=ogr.OFTInteger, reference=label_type, remark=ogr.OFTString)
    for name, field_type in field_types.items():
        layer.CreateField(ogr.FieldDefn(name, field_type))
    layer.StartTransaction()
    for row, sample_id in enumerate(range(101, 101 + count)):
        feature = ogr.Feature(layer.GetLayerDefn())
        map_class = get_class(get_cell(sample_id)[0])
        feature["sample_id"], feature["map_class"] = sample_id, map_class
        feature["stratum"], feature["design"] = str(map_class), "stratified"
        if row < len(labels) and labels[row] is not None:
            feature["reference"] = labels[row]
        point = ogr.Geometry(ogr.wkbPoint)
        point.AddPoint_2D(*get_coordinates(sample_id))
        feature.SetGeometry(point)
        layer.CreateFeature(feature)
    layer.CommitTransaction()
    return str(path)


def read_saved_values(path, field="reference"):
    dataset = ogr.Open(str(path).partition("|")[0])
    return [feature[field] for feature in dataset.GetLayer(0)]


def add_map(directory):
    """Add the map to the project. Its legend also lists a class that has no cell."""
    from qgis.core import QgsPalettedRasterRenderer, QgsProject, QgsRasterLayer
    from qgis.PyQt.QtGui import QColor

    layer = QgsRasterLayer(write_map(directory / "map.tif"), "Land cover")
    entry = QgsPalettedRasterRenderer.Class
    legend = [entry(code, QColor(COLOURS[code]), name) for code, name in NAMES.items()]
    legend.append(entry(9, QColor("white"), "Snow"))
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, legend))
    return QgsProject.instance().addMapLayer(layer)


def add_plots(path, count, grid_size, plot_metres=30):
    """Add a GeoPackage with a plot around each of the `count` points of `write_samples`."""
    from qgis.core import QgsProject, QgsVectorLayer

    from thematic_accuracy.ui.labelling.plots import build_plot_layer
    from thematic_accuracy.ui.labelling.store import save_as_geopackage

    points = QgsVectorLayer(write_samples(path.with_stem(f"{path.stem}_centres"), count), "Samples")
    plots = build_plot_layer(points, grid_size, plot_metres, "reference")
    save_as_geopackage(plots, path)
    return QgsProject.instance().addMapLayer(plots)


def add_columns(layer, **columns):
    """Write each list of `columns` to the field of that name, adding it as text if it is new."""
    from qgis.core import QgsField
    from qgis.PyQt.QtCore import QMetaType

    provider, feature_ids = layer.dataProvider(), sorted(layer.allFeatureIds())
    new_names = [name for name in columns if name not in layer.fields().names()]
    provider.addAttributes([QgsField(name, QMetaType.Type.QString) for name in new_names])
    layer.updateFields()
    for name, values in columns.items():
        index = layer.fields().indexOf(name)
        rows = zip(feature_ids, values, strict=True)
        assert provider.changeAttributeValues({row: {index: value} for row, value in rows})
    return layer


def add_samples(path, *arguments, **options):
    from qgis.core import QgsProject, QgsVectorLayer

    layer = QgsVectorLayer(write_samples(path, *arguments, **options), "Samples")
    return QgsProject.instance().addMapLayer(layer)
