"""Reprojection of polygons, across the antimeridian and around the poles too."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from osgeo import osr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
    QgsLineString,
    QgsPolygon,
    QgsRectangle,
)

from ....core.edges import PolygonEdges
from ....core.errors import AccuracyError
from ....core.geodesy import build_lattice
from ....core.i18n import tr
from ....core.progress import Progress, track_progress
from ..crs import (
    build_geodesy,
    build_inverse_projection,
    build_transform,
    format_crs,
    get_wkt,
    get_x_period,
    transform_points,
)
from ..geometries import Points
from .polygons import PolygonSet, flatten_geometry, make_valid

_EDGE_METRES = 500  # an edge this long deviates by about a centimetre in another CRS
_MAX_NEW_VERTICES = 500_000
_MAX_EDGE_SCALE = 50  # an edge that grows by more has probably crossed the antimeridian
_MAX_EDGE_DEGREES = 300  # of longitude
_MIN_WORLD_DEGREES = 60  # of latitude: a taller polygon with a longer edge is a world extent
_LIMIT_INSET = 1e-10  # of the period: PROJ may put a vertex at exactly 180° on either side


@dataclass(frozen=True)
class GeometryTransformer:
    """Reprojects polygons of the layer `name` from `crs`. Errors name the parameter `key`."""

    name: str
    key: str | None
    crs: QgsCoordinateReferenceSystem
    context: QgsCoordinateTransformContext

    def validate_longitudes(self, polygons: PolygonSet) -> None:
        """Refuse an edge that may either cross the antimeridian or go round the globe."""
        if not self.crs.isGeographic() or not len(polygons):
            return
        edges = polygons.edges
        spans = np.abs(edges.x1 - edges.x0) * 360 / (get_x_period(self.crs) or 360)
        heights = (edges.boxes[:, 3] - edges.boxes[:, 1])[edges.polygon_indices]
        is_ambiguous = (
            (spans > _MAX_EDGE_DEGREES) & (spans < 359.99) & (heights < _MIN_WORLD_DEGREES)
        )
        if is_ambiguous.any():
            template = tr(
                "A polygon of “{layer}” has an edge from longitude {start:g} to {end:g}. If it "
                "crosses 180°, split the polygon there or use longitudes from 0 to 360. If it goes "
                "round the globe, add vertices with “Densify by interval”."
            )
            index = is_ambiguous.argmax()
            values = {"layer": self.name, "start": edges.x0[index], "end": edges.x1[index]}
            raise AccuracyError(template, self.key, code="antimeridian_ambiguous", **values)

    def transform_geometries(
        self,
        polygons: Sequence[QgsGeometry],
        target: QgsCoordinateReferenceSystem,
        extent: QgsRectangle,
        progress: Progress,
    ) -> list[QgsGeometry]:
        """Return valid polygons in `target`, complete over `extent` and perhaps empty far from it.

        If x is periodic in `target`, they lie within half a period of the centre of `extent`.
        """
        transform = build_transform(self.crs, target, self.context)
        source_period, target_period = get_x_period(self.crs), get_x_period(target)
        geodesy, target_geodesy = build_geodesy(self.crs), build_geodesy(target)
        if transform is None or geodesy is None or target_geodesy is None:
            return [_wrap_x(p, extent, target_period) for p in track_progress(polygons, progress)]
        max_scale = (
            _MAX_EDGE_SCALE * geodesy.nominal_unit_metres / target_geodesy.nominal_unit_metres
        )
        clip_box = self._compute_clip_box(target, extent, source_period)
        results = []
        for polygon in track_progress(polygons, progress):
            if clip_box is not None and not clip_box.contains(polygon.boundingBox()):
                polygon = _wrap_x(polygon, clip_box, source_period)
                polygon = flatten_geometry(polygon.intersection(QgsGeometry.fromRect(clip_box)))
            if not polygon.isEmpty():
                step = max(
                    _EDGE_METRES / geodesy.nominal_unit_metres, polygon.length() / _MAX_NEW_VERTICES
                )
                polygon = self._reproject(
                    polygon.densifyByDistance(step), transform, step * max_scale
                )
            results.append(_wrap_x(polygon, extent, target_period))
        return results

    def transform_polygons(
        self,
        polygons: PolygonSet,
        target: QgsCoordinateReferenceSystem,
        extent: QgsRectangle,
        progress: Progress,
    ) -> PolygonSet:
        """Apply `transform_geometries` to `polygons`, and drop those that become empty."""
        if not len(polygons):
            return polygons
        if not needs_transform(self.crs, polygons.extent, target, extent, self.context):
            return polygons
        step = progress.slice_range(0, 0.8)
        geometries = self.transform_geometries(polygons.geometries, target, extent, step)
        return polygons.replace_geometries(
            dict(enumerate(geometries)), progress.slice_range(0.8, 1)
        )

    def _compute_clip_box(
        self, target: QgsCoordinateReferenceSystem, extent: QgsRectangle, period: float | None
    ) -> QgsRectangle | None:
        """Return a source box well around `extent`, since a projection fails far from its zone.

        Returns None if some of `extent` cannot be transformed to the source CRS and back.
        """
        bounds = extent.xMinimum(), extent.yMinimum(), extent.xMaximum(), extent.yMaximum()
        probes = Points(*build_lattice(bounds), target)
        source = transform_points(probes, self.crs, self.context)
        returned = transform_points(source, target, self.context, extent)
        error = np.hypot(returned.x - probes.x, returned.y - probes.y)
        if not np.all(error < max(extent.width(), extent.height()) / 100):
            return None
        x, y = source.x, source.y
        if period:
            x = x - period * np.rint((x - x[len(x) // 2]) / period)
        x_margin = y_margin = max(np.ptp(x), np.ptp(y))
        if period:  # an extent around one pole spans all longitudes, but must not reach the other
            y_margin = min(y_margin, period / 12)
        return QgsRectangle(
            x.min() - x_margin, y.min() - y_margin, x.max() + x_margin, y.max() + y_margin
        )

    def _reproject(
        self, polygon: QgsGeometry, transform: QgsCoordinateTransform, max_edge_length: float
    ) -> QgsGeometry:
        """Transform a densified `polygon`, cut at the antimeridian of the target if it crosses."""
        result = transform_geometry(polygon, transform)
        if result is None or _has_discontinuity(result, max_edge_length):
            result = self._reproject_in_parts(polygon, transform.destinationCrs())
        if result is None:
            template = tr(
                "“{layer}” cannot be transformed from {source} to {target}. "
                "Check that each layer has the right CRS."
            )
            raise AccuracyError(
                template,
                self.key,
                code="transform_failed",
                layer=self.name,
                source=format_crs(self.crs),
                target=format_crs(transform.destinationCrs()),
            )
        return make_valid(result)

    def _reproject_in_parts(
        self, polygon: QgsGeometry, target: QgsCoordinateReferenceSystem
    ) -> QgsGeometry | None:
        """Cut `polygon` in the geographic base of `target`, and then project it."""
        inverse = build_inverse_projection(target)
        base = inverse.destinationCrs() if inverse else target
        period = get_x_period(base)
        polygon = transform_geometry(polygon, build_transform(self.crs, base, self.context))
        if polygon is None or period is None:
            return None
        reference = osr.SpatialReference(get_wkt(target))
        degrees = reference.GetNormProjParm(osr.SRS_PP_LONGITUDE_OF_CENTER)
        centre = reference.GetNormProjParm(osr.SRS_PP_CENTRAL_MERIDIAN, degrees) * period / 360
        parts = []
        for part in polygon.constParts():
            holes = [part.interiorRing(index) for index in range(part.numInteriorRings())]
            exterior, *holes = (
                _fill_ring(r, centre, period) for r in (part.exteriorRing(), *holes)
            )
            parts.append(exterior.difference(QgsGeometry.unaryUnion(holes)) if holes else exterior)
        polygon = flatten_geometry(QgsGeometry.unaryUnion(parts))
        if inverse is None:
            return polygon
        reach = period * (0.5 - _LIMIT_INSET)
        limits = QgsRectangle(centre - reach, -reach / 2, centre + reach, reach / 2)
        polygon = flatten_geometry(polygon.intersection(QgsGeometry.fromRect(limits)))
        projection = build_transform(base, target, self.context)
        return transform_geometry(polygon.densifyByDistance(period / 36_000), projection)


def needs_transform(
    source: QgsCoordinateReferenceSystem,
    source_extent: QgsRectangle,
    target: QgsCoordinateReferenceSystem,
    target_extent: QgsRectangle,
    context: QgsCoordinateTransformContext,
) -> bool:
    """Return whether the CRSs differ, or the extents overlap after a shift by one period in x."""
    if build_transform(source, target, context) is not None:
        return True
    period = get_x_period(target)
    span = max(
        source_extent.xMaximum() - target_extent.xMinimum(),
        target_extent.xMaximum() - source_extent.xMinimum(),
    )
    return period is not None and span > period * (1 + 1e-6)


def transform_geometry(
    geometry: QgsGeometry, transform: QgsCoordinateTransform | None
) -> QgsGeometry | None:
    """Return a transformed copy of `geometry`, or None if any vertex cannot be transformed."""
    result = QgsGeometry(geometry)
    try:
        if transform is not None:
            result.transform(transform)
    except QgsCsException:
        return None
    return result if math.isfinite(result.length()) else None


def _has_discontinuity(polygon: QgsGeometry, max_edge_length: float) -> bool:
    """Return whether an edge of `polygon` is longer than `max_edge_length`."""
    if polygon.length() <= max_edge_length:
        return False
    edges = PolygonEdges.from_wkb([polygon.asWkb().data()])
    return bool(np.hypot(edges.x1 - edges.x0, edges.y1 - edges.y0).max() > max_edge_length)


def _fill_ring(ring: QgsLineString, centre: float, period: float) -> QgsGeometry:
    """Return the polygon within a geographic `ring`, within half a period of longitude `centre`."""
    count = ring.numPoints()
    x = np.unwrap([ring.xAt(index) for index in range(count)], period=period).tolist()
    y = [ring.yAt(index) for index in range(count)]
    if abs(x[-1] - x[0]) > period / 2:  # the ring encircles a pole
        pole = math.copysign(period / 4, np.dot(y[1:], np.diff(x)) / (x[-1] - x[0]))
        start = int(np.argmax(np.multiply(y[:-1], pole)))  # no edge lies between it and the pole
        x = x[start:-1] + [value + x[-1] - x[0] for value in x[: start + 1]]
        y = y[start:-1] + y[: start + 1]
        x, y = [*x, x[-1], x[0], x[0]], [*y, pole, pole, y[0]]
    x[-1] = x[0]
    polygon = make_valid(QgsGeometry(QgsPolygon(QgsLineString(x, y))))
    return _wrap_x(polygon, QgsRectangle(centre - 1, 0, centre + 1, 1), period)


def _wrap_x(polygon: QgsGeometry, extent: QgsRectangle, period: float | None) -> QgsGeometry:
    """Shift the parts of `polygon` by whole periods, to be as near as possible to `extent`."""
    if period is None or polygon.isEmpty():
        return polygon
    box, centre = polygon.boundingBox(), extent.center().x()
    offset = max(centre - box.xMinimum(), box.xMaximum() - centre)
    if offset <= period / 2 or offset > 3 * period:  # the latter are not in the units of their CRS
        return polygon
    south, north = box.yMinimum() - 1, box.yMaximum() + 1
    window = QgsGeometry.fromRect(
        QgsRectangle(centre - period / 2, south, centre + period / 2, north)
    )
    parts = []
    first, last = (round((x - centre) / period) for x in (box.xMinimum(), box.xMaximum()))
    for turns in range(first, last + 1):
        shifted = QgsGeometry(polygon)
        shifted.translate(-turns * period, 0)
        parts.append(flatten_geometry(make_valid(shifted).intersection(window)))
    return flatten_geometry(QgsGeometry.unaryUnion([part for part in parts if not part.isEmpty()]))
