"""Queries of a class map at single sample units, for interactive use on the main thread."""

from __future__ import annotations

import math
from collections.abc import Iterable

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCsException,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
)

from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.labels import Labels
from ....core.progress import NO_PROGRESS, Progress
from ..crs import build_transform
from ..geometries import Points
from .class_map import ClassMap

_CIRCLE_ANGLES = np.linspace(0, 2 * math.pi, 64, endpoint=False)


class MapProbe:
    """Reads `class_map` at a cell or, if `radius` > 0, as the majority within `radius` metres."""

    def __init__(self, class_map: ClassMap, radius: float = 0.0) -> None:
        self.class_map, self._radius = class_map, radius
        if radius and class_map.geodesy is None:
            template = tr("The map has no CRS, so it can have no radius of {radius:g} metres.")
            raise AccuracyError(template, "radius", code="radius_without_crs", radius=radius)

    def read_classes(
        self,
        geometries: Iterable[QgsGeometry],
        crs: QgsCoordinateReferenceSystem,
        progress: Progress = NO_PROGRESS,
    ) -> Labels:
        """Return the map class at each of `geometries`, whose coordinates are in `crs`."""
        points = _build_points(geometries, crs)
        return self.class_map.read_classes(points, progress, self._radius).labels

    def build_outline(self, point: QgsGeometry, crs: QgsCoordinateReferenceSystem) -> QgsGeometry:
        """Return the majority circle or the cell at `point`, in `crs`; empty if there is neither.

        The polygon of a polygon map is never returned, because its shape reveals the map.
        """
        projected = self.class_map.transform_points(_build_points([point], crs))
        if not projected.is_located[0]:
            return QgsGeometry()
        x, y = float(projected.x[0]), float(projected.y[0])
        vertices = (
            self._build_circle(x, y) if self._radius else self.class_map.get_cell_corners(x, y)
        )
        if not vertices:
            return QgsGeometry()
        ring = [QgsPointXY(*vertex) for vertex in vertices]
        return reproject_geometry(QgsGeometry.fromPolygonXY([ring]), self.class_map.crs, crs)

    def _build_circle(self, x: float, y: float) -> list[tuple[float, float]]:
        """Use the metric of the majority filter, so that the circle encloses the same cells."""
        if self.class_map.geodesy is None:
            return []
        metric = self.class_map.geodesy.compute_metric_tensor(np.array([x]), np.array([y]))[0]
        directions = np.stack([np.cos(_CIRCLE_ANGLES), np.sin(_CIRCLE_ANGLES)], axis=1)
        metres = np.sqrt((directions @ metric * directions).sum(axis=1, keepdims=True))
        ring = directions * self._radius / metres + (x, y)
        return list(map(tuple, ring.tolist())) if np.isfinite(ring).all() else []


def reproject_geometry(
    geometry: QgsGeometry,
    source: QgsCoordinateReferenceSystem,
    target: QgsCoordinateReferenceSystem,
) -> QgsGeometry:
    """Return a copy of `geometry` in the CRS `target`; empty if the transform fails."""
    result = QgsGeometry(geometry)
    transform = build_transform(source, target, QgsProject.instance().transformContext())
    try:
        if transform is not None:
            result.transform(transform)
    except QgsCsException:
        return QgsGeometry()
    return result


def _build_points(geometries: Iterable[QgsGeometry], crs: QgsCoordinateReferenceSystem) -> Points:
    x, y = np.array(list(map(_get_coordinates, geometries)), dtype=float).reshape(-1, 2).T
    return Points(x, y, crs)


def _get_coordinates(geometry: QgsGeometry) -> tuple[float, float]:
    """Represent a line or polygon by a point on its surface."""
    point = geometry if geometry.type() == Qgis.GeometryType.Point else geometry.pointOnSurface()
    if point.isEmpty():
        return math.nan, math.nan
    vertex = point.vertexAt(0)
    return vertex.x(), vertex.y()
