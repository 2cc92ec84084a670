"""Opening a raster or polygon layer as a class map. Call these functions on the main thread."""

from __future__ import annotations

import os
from typing import Any

from qgis.core import (
    Qgis,
    QgsDataProvider,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QFileInfo

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import split_list
from ...core.messages import format_list
from ..sources.locations import get_public_name
from ..sources.maps.class_map import ClassMap
from ..sources.maps.gdal_raster import RasterFile
from ..sources.maps.legends import get_styled_field, has_plain_style
from ..sources.maps.polygon_map import PolygonMap
from ..sources.maps.raster_map import RasterMap
from ..sources.maps.study_area import StudyArea
from .tables import open_table
from .values import Inputs


def open_map(
    inputs: Inputs, key: str = "MAP", band_key: str = "BAND", field_key: str = "MAP_FIELD"
) -> ClassMap | None:
    """Return the map that the parameters `key`, `band_key` and `field_key` select, if any."""
    if not inputs.has_value(key):
        return None
    layer = inputs.algorithm.parameterAsLayer(inputs.parameters, key, inputs.context)
    if layer is None:
        template = tr("{parameter} cannot be opened as a raster or polygon layer. Check its file.")
        raise AccuracyError(
            template, key, code="map_unreadable", parameter=inputs.format_title(key)
        )
    band = int(inputs.get_number(band_key)) if inputs.has_value(band_key) else None
    field = inputs.get_text(field_key) if field_key and inputs.has_value(field_key) else ""
    return build_class_map(layer, band, field, inputs.context, (key, band_key, field_key))


def open_maps(inputs: Inputs) -> list[ClassMap]:
    """Return the layers of MAPS.

    MAP_FIELDS names one field for all, or one for each map that has fields: each polygon map,
    and each raster with an attribute table unless the count is that of the polygon maps.
    """
    if not inputs.has_value("MAPS"):
        return []
    layers = inputs.algorithm.parameterAsLayerList(inputs.parameters, "MAPS", inputs.context)
    given = inputs.parameters["MAPS"]
    if isinstance(given, list) and len(layers) < len(given):
        template = tr("One of the maps cannot be opened as a raster or polygon layer.")
        raise AccuracyError(template, "MAPS", code="map_unreadable")
    band = int(inputs.get_number("BAND")) if inputs.has_value("BAND") else None
    names = [name.strip() for name in split_list(inputs.get_text("MAP_FIELDS"))]
    polygons = [index for index, layer in enumerate(layers) if isinstance(layer, QgsVectorLayer)]
    tables = {
        index: table
        for index, layer in enumerate(layers)
        if any(names)
        and isinstance(layer, QgsRasterLayer)
        and (table := RasterFile.from_layer(layer, band or 1, "MAPS").read_attribute_table())
    }
    if len(names) == 1:
        rasters = [i for i in tables if not polygons or tables[i].find_column(names[0]) is not None]
        fields = dict.fromkeys([*polygons, *rasters], names[0])
    else:
        indices = polygons if len(names) == len(polygons) else sorted([*polygons, *tables])
        fields = dict(zip(indices, inputs.get_names("MAP_FIELDS", [""] * len(indices))))
    keys = "MAPS", "BAND", "MAP_FIELDS"
    return [
        build_class_map(layer, band, fields.get(index, ""), inputs.context, keys)
        for index, layer in enumerate(layers)
    ]


def build_class_map(
    layer: QgsMapLayer,
    band: int | None,
    field: str,
    context: QgsProcessingContext,
    keys: tuple[str, str, str] = ("MAP", "BAND", "MAP_FIELD"),
) -> ClassMap:
    """Return `layer` as a class map.

    Parameters
    ----------
    band
        A raster's band. None means band 1, and refuses an RGB image.
    field
        The class field of polygons, or a column of a raster's attribute table. May be empty.
    keys
        The parameters of the layer, band and field, which errors name.
    """
    key, band_key, field_key = keys
    name = get_public_name(layer)
    if not layer.isValid():
        template = tr("“{layer}” cannot be read. Check that its file is still in place.")
        raise AccuracyError(template, key, code="map_unreadable", layer=name)
    # Processing opens a path without the style saved with it, which names the classes.
    if context.temporaryLayerStore().mapLayer(layer.id()) and has_plain_style(layer):
        layer.loadDefaultStyle()
    if isinstance(layer, QgsRasterLayer):
        _validate_band(layer, band, band_key)
        column = _find_class_column(RasterFile.from_layer(layer, band or 1, key), field, field_key)
        return RasterMap(layer, band or 1, context.transformContext(), key, column)
    if isinstance(layer, QgsVectorLayer) and layer.geometryType() == Qgis.GeometryType.Polygon:
        field = _find_class_field(layer, field, field_key)
        return PolygonMap(layer, field, context.transformContext(), key)
    template = tr("“{layer}” cannot be a map of classes. Choose a raster or a polygon layer.")
    raise AccuracyError(template, key, code="not_a_map", layer=name)


def _validate_band(layer: QgsRasterLayer, band: int | None, key: str) -> None:
    if layer.providerType() != "gdal":
        return
    name, count = get_public_name(layer), layer.bandCount()
    if band is not None and not 1 <= band <= count:
        template = tr("“{layer}” has no band {band}. Choose one from 1 to {count}.")
        raise AccuracyError(template, key, code="unknown_band", layer=name, band=band, count=count)
    roles = Qgis.RasterColorInterpretation
    present = {layer.dataProvider().colorInterpretation(index + 1) for index in range(count)}
    if band is None and {roles.RedBand, roles.GreenBand, roles.BlueBand} <= present:
        template = tr(
            "“{layer}” is an RGB image: its values are colours, not classes. Use the classified "
            "raster itself, or set {parameter} to the band that holds the classes."
        )
        raise AccuracyError(template, key, code="rgb_image", layer=name, parameter=key)


def _find_class_column(file: RasterFile, field: str, key: str) -> int | None:
    """Return the attribute table's column `field`, or None if the cell values are the classes."""
    table = file.read_attribute_table() if field else None
    if table is None:
        return None
    column = table.find_column(field)
    if column is None:
        raise _build_field_error(file.name, field, table.column_names, key)
    if other := table.find_ambiguous_column():
        template = tr(
            "The attribute table of “{layer}” does not say whether its cell values are the row "
            "numbers or the column “{column}”. Rename that column to Value, or clear {parameter}."
        )
        values = {"layer": file.name, "column": other, "parameter": key}
        raise AccuracyError(template, key, code="attribute_table_ambiguous", **values)
    return None if table.is_value_column(column) else column


def _find_class_field(layer: QgsVectorLayer, field: str, key: str) -> str:
    fields = layer.fields()
    index = fields.lookupField(field or get_styled_field(layer))
    if index < 0:
        raise _build_field_error(get_public_name(layer), field, fields.names(), key)
    return str(fields.at(index).name())


def _build_field_error(layer: str, field: str, names: list[str], key: str) -> AccuracyError:
    template = (
        tr("“{layer}” has no field “{field}”. Set {parameter} to one of: {fields}.")
        if field
        else tr("Choose the field of “{layer}” that holds the class ({parameter}): {fields}.")
    )
    code, fields = "unknown_map_field" if field else "no_map_field", format_list(names, 60)
    return AccuracyError(
        template, key, code=code, layer=layer, field=field, parameter=key, fields=fields
    )


def open_study_area(inputs: Inputs, key: str = "STUDY_AREA") -> StudyArea | None:
    """Return the polygons of the parameter `key`, if it is given."""
    table = open_table(inputs, key)
    return None if table is None else StudyArea(table, inputs.context.transformContext(), key)


_RASTER_TYPES = ("layer", "raster", "multilayer")
_SUFFIXES = (".tif", ".tiff", ".img", ".vrt")  # other files may hold vector layers too


def open_raster_paths(
    algorithm: QgsProcessingAlgorithm,
    parameters: dict[str, Any],
    context: QgsProcessingContext,
    as_placeholders: bool = False,
) -> dict[str, Any]:
    """Return `parameters` with raster paths as layers, kept out of the shared `context`.

    Placeholders have no provider. They pass the check of parameters without opening the file.
    """
    opened = dict(parameters)
    for definition in algorithm.parameterDefinitions():
        key = definition.name()
        if definition.type() in _RASTER_TYPES and (value := parameters.get(key)) is not None:
            opened[key] = _open_raster(value, context, as_placeholders)
    return opened


def _open_raster(value: Any, context: QgsProcessingContext, as_placeholder: bool) -> Any:
    if isinstance(value, list):
        return [_open_raster(item, context, as_placeholder) for item in value]
    if not (isinstance(value, str) and value.lower().endswith(_SUFFIXES) and os.path.isfile(value)):
        return value
    if QgsProcessingUtils.mapLayerFromString(value, context, False):  # with settings of its own
        return value
    options = QgsRasterLayer.LayerOptions(False, context.transformContext())
    options.skipCrsValidation = True
    # It is the constructor that samples, so the layer gets its provider afterwards.
    layer = QgsRasterLayer(value, QFileInfo(value).baseName(), "", options)
    if as_placeholder:
        return layer
    layer.setDataProvider("gdal", QgsDataProvider.ProviderOptions())
    if not layer.isValid():
        return value
    layer.loadDefaultStyle()
    return layer
