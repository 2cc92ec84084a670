"""Queries of the project's layers, which the forms use to offer and to suggest inputs."""

from __future__ import annotations

import os

from qgis.core import (
    Qgis,
    QgsFeatureRequest,
    QgsMapLayer,
    QgsProcessingContext,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ..core.design import field_roles, stored_fields
from ..core.errors import AccuracyError
from ..core.labels import Labels
from ..processing_provider.parameters.maps import build_class_map
from ..processing_provider.sources.crs import get_layer_crs
from ..processing_provider.sources.maps.probe import MapProbe
from ..processing_provider.sources.records import to_python_value

_MAX_UNITS_TO_MATCH = 100


def get_project_layer(layer_id: object) -> QgsMapLayer | None:
    """Return the project's layer with `layer_id`; None for any other value."""
    return QgsProject.instance().mapLayer(layer_id) if isinstance(layer_id, str) else None


def is_raster_or_polygons(layer: QgsMapLayer) -> bool:
    return isinstance(layer, QgsRasterLayer) or _has_geometry_type(layer, Qgis.GeometryType.Polygon)


def is_multiband(layer: QgsMapLayer | None) -> bool:
    return isinstance(layer, QgsRasterLayer) and layer.bandCount() > 1


def list_fields(layer: QgsMapLayer | None) -> list[str]:
    """Return the field names of a vector `layer`, or the class columns of a raster `layer`.

    An attribute table whose only such column is its legend's names offers no choice.
    """
    if not isinstance(layer, QgsRasterLayer):
        return list(layer.fields().names()) if isinstance(layer, QgsVectorLayer) else []
    usage = Qgis.RasterAttributeTableFieldUsage
    tables = filter(None, map(layer.attributeTable, range(1, layer.bandCount() + 1)))
    usages = {
        column.name: column.usage
        for table in tables
        for column in table.fields()
        if column.usage in (usage.Name, usage.Generic)
    }
    return [] if list(usages.values()) == [usage.Name] else list(usages)


def list_label_fields(layer: QgsMapLayer | None) -> list[str]:
    """Return the stored text and numeric fields of `layer`, except keys and design fields."""
    if not isinstance(layer, QgsVectorLayer) or not layer.isValid():
        return []
    provider, names = layer.dataProvider(), layer.fields().names()
    return [
        field.name()
        for index, field in enumerate(provider.fields())
        if (field.isNumeric() or field.type() == QMetaType.Type.QString)
        and index not in provider.pkAttributeIndexes()
        and not field_roles.is_design_field(field.name(), names)
    ]


def find_text_field(layer: QgsVectorLayer) -> str:
    """Return the name of the first text field of `layer`, or ""."""
    fields = (field for field in layer.fields() if field.type() == QMetaType.Type.QString)
    return next((str(field.name()) for field in fields), "")


def open_probe(layer: QgsMapLayer, band: int = 0, field: str = "", radius: float = 0) -> MapProbe:
    """Open `layer` as a class map. A `band` of 0 and an empty `field` mean not set."""
    context = QgsProcessingContext()
    context.setProject(QgsProject.instance())
    return MapProbe(build_class_map(layer, band or None, field, context), radius)


def suggest_sample_layer() -> QgsMapLayer | None:
    """Return the top point layer, preferring one that has a likely reference field."""
    layers = [
        layer for layer in _list_layers() if _has_geometry_type(layer, Qgis.GeometryType.Point)
    ]
    return max(
        layers,
        key=lambda layer: bool(field_roles.suggest_reference_field(list_label_fields(layer))),
        default=None,
    )


def suggest_class_maps() -> list[QgsMapLayer]:
    """Return the categorical layers: those styled by class first, likely reference maps last."""
    layers = filter(_is_categorical, filter(is_raster_or_polygons, _list_layers()))
    return sorted(
        layers,
        key=lambda layer: (
            field_roles.is_reference_name(layer.name()),
            not _has_class_style(layer),
        ),
    )


def suggest_score_map() -> QgsMapLayer | None:
    """Return the top single-band raster that is not categorical."""
    rasters = filter(_is_single_band, _list_layers())
    return next((layer for layer in rasters if not _is_categorical(layer)), None)


def find_source_map(sample_layer: QgsVectorLayer) -> QgsMapLayer | None:
    """Return the raster whose classes equal the stored map classes of the first sample units."""
    field = field_roles.find_field(sample_layer.fields().names(), stored_fields.MAP_CLASS)
    if not field:
        return None
    features = list(sample_layer.getFeatures(QgsFeatureRequest().setLimit(_MAX_UNITS_TO_MATCH)))
    stored_classes = Labels.from_values(
        to_python_value(feature[field]) for feature in features
    ).tolist()
    geometries = [feature.geometry() for feature in features]
    for layer in filter(_is_single_band, _list_layers()):
        if not os.path.isfile(layer.source()):  # a remote source could block the main thread
            continue
        try:
            classes = open_probe(layer).read_classes(geometries, get_layer_crs(sample_layer))
        except AccuracyError:
            continue
        if classes.values and classes.tolist() == stored_classes:
            return layer
    return None


def _list_layers() -> list[QgsMapLayer]:
    """Return the valid layers, from the top of the drawing order."""
    layers = QgsProject.instance().layerTreeRoot().layerOrder()
    return [layer for layer in layers if layer.isValid()]


def _has_geometry_type(layer: QgsMapLayer, geometry_type: Qgis.GeometryType) -> bool:
    return isinstance(layer, QgsVectorLayer) and layer.geometryType() == geometry_type


def _has_class_style(layer: QgsMapLayer) -> bool:
    renderer = layer.renderer()
    return renderer is not None and renderer.type() in ("paletted", "categorizedSymbol")


def _is_single_band(layer: QgsMapLayer) -> bool:
    is_gdal_raster = isinstance(layer, QgsRasterLayer) and layer.providerType() == "gdal"
    return is_gdal_raster and layer.bandCount() == 1


def _is_categorical(layer: QgsMapLayer) -> bool:
    float_types = (Qgis.DataType.Float32, Qgis.DataType.Float64)
    is_integer = _is_single_band(layer) and layer.dataProvider().dataType(1) not in float_types
    return is_integer or _has_class_style(layer)
