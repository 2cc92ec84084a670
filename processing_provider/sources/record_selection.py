"""A layer whose rows are to be sampled, and perhaps selected on the map."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from qgis.core import Qgis, QgsGeometry, QgsVectorLayer
from qgis.PyQt import sip

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.selection.records import SelectionMode
from .crs import format_crs
from .geometries import Points
from .maps.study_area import StudyArea
from .tables.source import GeometryKind, Table, TableSource


@dataclass(frozen=True)
class SelectableTable:
    source: TableSource
    layer: QgsVectorLayer | None  # None unless its selection is read or changed

    def get_selected_ids(self) -> list[int]:
        """Return the ids that are selected in the layer. Call it on the main thread."""
        return [] if self.layer is None else list(self.layer.selectedFeatureIds())

    def select_features(self, feature_ids: np.ndarray, mode: SelectionMode) -> None:
        """Apply `feature_ids` to the layer, if it still exists. Call it on the main thread."""
        behaviour = {
            SelectionMode.ADD: Qgis.SelectBehavior.AddToSelection,
            SelectionMode.REMOVE: Qgis.SelectBehavior.RemoveFromSelection,
        }.get(mode, Qgis.SelectBehavior.SetSelection)
        if self.layer is not None and not sip.isdeleted(self.layer):
            self.layer.selectByIds(feature_ids.tolist(), behaviour)


def read_rows_in_boundary(
    source: TableSource, fields: Sequence[str], boundary: StudyArea | None, progress: Progress
) -> tuple[Table, np.ndarray]:
    """Read `fields` of `source`; return them with the indices of the rows within `boundary`."""
    if boundary is not None and source.geometry_kind is GeometryKind.NONE:
        message = tr("“{table}” has no geometry, so a boundary cannot apply. Clear the boundary.")
        raise AccuracyError(message, boundary.key, code="no_geometry", table=source.name)
    table = source.read_table(fields, progress.slice_range(0, 0.6), geometries=boundary is not None)
    if not len(table):
        message = tr("“{table}” has no rows. Check its selection and filter.")
        raise AccuracyError(message, source.key, code="no_rows", table=source.name)
    if boundary is None:
        return table, np.arange(len(table))
    coordinates = []
    for index, shape in enumerate(table.geometries or []):
        if index % 1000 == 0:
            progress(0.6 + 0.3 * index / len(table))
        coordinates.append(_get_interior_point(shape))
    x, y = np.array(coordinates).T
    inside = boundary.contains(Points(x, y, source.crs), progress.slice_range(0.9, 1))
    if not inside.any():
        message = tr(
            "No feature of “{table}” ({crs}) lies within “{boundary}” ({boundary_crs}). "
            "Check that they overlap, and that each has the right CRS."
        )
        raise AccuracyError(
            message,
            boundary.key,
            code="no_rows_in_boundary",
            table=source.name,
            crs=format_crs(source.crs),
            boundary=boundary.name,
            boundary_crs=format_crs(boundary.crs),
        )
    return table, np.flatnonzero(inside)


def _get_interior_point(shape: QgsGeometry) -> tuple[float, float]:
    if shape.isEmpty():
        return np.nan, np.nan
    if shape.constGet().nCoordinates() > 1:
        interior = shape.pointOnSurface()
        shape = shape if interior.isEmpty() else interior  # an invalid shape has its first vertex
    point = shape.vertexAt(0)
    return point.x(), point.y()
