"""Plots of sub-points: a new layer of them, and the centre and outline of one."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsMemoryProviderUtils,
    QgsPointXY,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType

from ...core.design import response_fields, stored_fields
from ...core.design.field_roles import find_field
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...processing_provider.sources.crs import build_geodesy, get_layer_crs
from .store import LabelStore, UnitSnapshot


def build_plot_layer(
    layer: QgsVectorLayer, grid_size: int, plot_metres: float, label_field: str
) -> QgsVectorLayer:
    """Return a memory layer with `grid_size` squared sub-points for each point of `layer`.

    Every field is repeated, but `label_field` and its auxiliary fields are left empty: the
    answers for a point are not those for its plot.
    """
    crs, features = get_layer_crs(layer), list(layer.getFeatures())
    geodesy, id_field = build_geodesy(crs), stored_fields.find_id_field(layer.fields().names())
    is_located = features and all(feature.hasGeometry() for feature in features)
    if geodesy is None or layer.geometryType() != Qgis.GeometryType.Point or not is_located:
        template = tr("Plots need a CRS and a point for every unit, which “{layer}” lacks.")
        raise AccuracyError(template, code="plots_need_points", layer=layer.name())
    if id_field and len(LabelStore(layer).read_column(id_field)[1].values) < len(features):
        template = tr(
            "Plots need a distinct id for every unit, but “{field}” has blanks or repeats."
        )
        raise AccuracyError(template, code="plot_ids_repeated", field=id_field)
    new_types = {
        **({} if id_field else {stored_fields.SAMPLE_ID: QMetaType.Type.Int}),
        response_fields.POINT_ID: QMetaType.Type.Int,
        response_fields.PLOT_METRES: QMetaType.Type.Double,
    }
    fields, copied_names = QgsFields(), []
    for field in layer.fields():
        if field.name().lower() not in (*new_types, "fid"):
            fields.append(field)
            copied_names.append(field.name())
    for name, field_type in new_types.items():
        fields.append(QgsField(name, field_type))
    x, y = np.array([tuple(feature.geometry().boundingBox().center()) for feature in features]).T
    all_x, all_y = response_fields.expand_plots(x, y, geodesy, grid_size, plot_metres)
    sub_points, prefix = [], f"{label_field.lower()}_"
    for index, feature in enumerate(features):
        values = [None if f"{n.lower()}_".startswith(prefix) else feature[n] for n in copied_names]
        values += [] if id_field else [index + 1]
        for point_id, point in enumerate(map(QgsPointXY, all_x[index], all_y[index]), start=1):
            sub_points.append(QgsFeature(fields))
            sub_points[-1].setAttributes([*values, point_id, plot_metres])
            sub_points[-1].setGeometry(QgsGeometry.fromPointXY(point))
    name = tr("{layer} (plots)").format(layer=layer.name())
    plots = QgsMemoryProviderUtils.createMemoryLayer(name, fields, Qgis.WkbType.Point, crs)
    if not plots.dataProvider().addFeatures(sub_points)[0]:
        template = tr("The plots of “{layer}” could not be created: {details}")
        details = plots.dataProvider().lastError()
        raise AccuracyError(template, code="plots_not_created", layer=layer.name(), details=details)
    return plots


def compute_centre(rows: Sequence[UnitSnapshot]) -> QgsGeometry:
    """Return the geometry of a single row, or the mean of the sub-points `rows`."""
    geometries = [row.geometry for row in rows if not row.geometry.isEmpty()]
    return (
        rows[0].geometry if len(rows) == 1 else QgsGeometry.collectGeometry(geometries).centroid()
    )


def build_plot_outline(
    rows: Sequence[UnitSnapshot], crs: QgsCoordinateReferenceSystem
) -> QgsGeometry:
    """Return the square of the plot with the sub-points `rows`; empty if its side is unknown."""
    side = rows[0].get_label(find_field(list(rows[0].attributes), response_fields.PLOT_METRES))
    centre, geodesy = compute_centre(rows), build_geodesy(crs)
    if centre.isEmpty() or geodesy is None or not isinstance(side, (int, float)):
        return QgsGeometry()
    x, y = np.array([tuple(centre.boundingBox().center())]).T
    ring_x, ring_y = response_fields.compute_plot_outlines(x, y, geodesy, side)
    return QgsGeometry.fromPolygonXY([list(map(QgsPointXY, ring_x[0], ring_y[0]))])
