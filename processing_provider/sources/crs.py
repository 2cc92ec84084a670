"""CRSs that are safe on any thread, transformation of points, and the geodesy of a CRS.

QGIS caches each CRS that it creates. When the creating thread ends, as a pool thread does after
30 idle seconds, QGIS frees the definition of each of its CRSs that is still cached. Such a CRS is
*expired*: it stays valid, but has empty WKT, is saved as no CRS and transforms nothing.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
from osgeo import osr
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsCoordinateTransformContext,
    QgsCsException,
    QgsGeometry,
    QgsMapLayer,
    QgsProviderRegistry,
    QgsRectangle,
)

from ...core.errors import AccuracyError
from ...core.geodesy import CrsGeodesy
from ...core.i18n import tr
from .geometries import Points

_WKB_LINE_HEADER = struct.Struct("<BII")
_PERIOD_PROBE_METRES = 1_000_000
_x_periods_by_wkt: dict[str, float | None] = {}


@contextmanager
def protect_crs_definitions() -> Iterator[None]:
    """Clear QGIS's CRS cache on entry and on exit.

    The block then gets no expired CRS from the cache, and no CRS that it creates can expire.
    """
    QgsCoordinateReferenceSystem.invalidateCache()
    try:
        yield
    finally:
        QgsCoordinateReferenceSystem.invalidateCache()


def get_layer_crs(layer: QgsMapLayer, key: str | None = None) -> QgsCoordinateReferenceSystem:
    """Return the CRS of `layer`, recreated if it has expired. Errors name the parameter `key`."""
    crs = QgsCoordinateReferenceSystem(layer.crs())
    if not _is_expired(crs):
        return crs
    provider = layer.dataProvider()
    is_source_crs = provider is not None and provider.crs().description() == crs.description()
    with protect_crs_definitions():
        if crs.authid():
            restored = QgsCoordinateReferenceSystem(crs.authid())
        elif is_source_crs and layer.providerType() in ("gdal", "ogr"):
            registry = QgsProviderRegistry.instance()
            restored = registry.createProvider(layer.providerType(), layer.source()).crs()
        else:
            restored = crs
    if not get_wkt(restored) or restored.description() != crs.description():
        raise _build_expired_error(crs, key)
    return restored


def get_wkt(crs: QgsCoordinateReferenceSystem) -> str:
    return str(crs.toWkt(Qgis.CrsWktVariant.Preferred))


def build_transform(
    source: QgsCoordinateReferenceSystem,
    target: QgsCoordinateReferenceSystem,
    context: QgsCoordinateTransformContext,
) -> QgsCoordinateTransform | None:
    """Return the transform from `source` to `target`; None if they are equal or one is missing."""
    for crs in (source, target):
        if _is_expired(crs):
            raise _build_expired_error(crs)
    if not source.isValid() or not target.isValid() or source == target:
        return None
    transform = QgsCoordinateTransform(source, target, context)
    if _is_expired(transform.sourceCrs()) or _is_expired(transform.destinationCrs()):
        QgsCoordinateTransform.invalidateCache()  # a cached transform has its own copies
        transform = QgsCoordinateTransform(source, target, context)
    return transform


def transform_points(
    points: Points,
    crs: QgsCoordinateReferenceSystem,
    context: QgsCoordinateTransformContext,
    extent: QgsRectangle | None = None,
) -> Points:
    """Return `points` in `crs`, with NaN for those that cannot be transformed.

    If x is periodic in `crs`, a point outside `extent` is shifted by one period if that brings it
    nearer: longitude -179 becomes 181 for an extent from 177 to 183.
    """
    transform = build_transform(points.crs, crs, context)
    x, y = points.x, points.y
    if transform is not None:
        x, y = transform_coordinates(x, y, transform)
    if extent is not None:
        is_outside = (x < extent.xMinimum()) | (x > extent.xMaximum())
        if is_outside.any() and (period := get_x_period(crs)):
            turns = np.clip(np.rint((x - extent.center().x()) / period), -1, 1)
            x = np.where(is_outside, x - turns * period, x)
    return Points(x, y, crs)


def transform_coordinates(
    x: np.ndarray, y: np.ndarray, transform: QgsCoordinateTransform
) -> tuple[np.ndarray, np.ndarray]:
    """Return `x` and `y` transformed, with NaN where `transform` fails."""
    result = np.full((len(x), 2), np.nan)
    is_finite = np.isfinite(x) & np.isfinite(y)
    if is_finite.any() and transform.isValid():
        # QGIS transforms the vertices of a line in one call, far faster than point by point.
        vertices = np.stack([x[is_finite], y[is_finite]], axis=1).astype("<f8")
        line = QgsGeometry()
        line.fromWkb(_WKB_LINE_HEADER.pack(1, 2, len(vertices)) + vertices.tobytes())
        has_failed = False
        try:
            line.transform(transform)
        except QgsCsException:
            has_failed = True  # the failed vertices are infinite, and the others are transformed
        wkb = line.asWkb().data()
        vertices = np.frombuffer(wkb, "<f8", offset=_WKB_LINE_HEADER.size).reshape(-1, 2)
        is_transformed = np.isfinite(vertices).all(axis=1, keepdims=True)
        if not (has_failed and is_transformed.all()):
            result[is_finite] = np.where(is_transformed, vertices, np.nan)
    return result[:, 0].copy(), result[:, 1].copy()


def format_crs(crs: QgsCoordinateReferenceSystem) -> str:
    if not crs.isValid():
        return tr("no CRS")
    return str(crs.authid() or crs.description() or tr("a custom CRS"))


def format_extent(name: str, crs: QgsCoordinateReferenceSystem, box: QgsRectangle) -> str:
    """Return a sentence that gives the `crs` and the extent `box` of the layer `name`."""
    limits = box.xMinimum(), box.xMaximum(), box.yMinimum(), box.yMaximum()
    extent = "x {:.8g} … {:.8g}, y {:.8g} … {:.8g}".format(*limits)
    text = tr("“{layer}” is in {crs} and spans {extent}.")
    return text.format(layer=name, crs=format_crs(crs), extent=extent)


def build_geodesy(crs: QgsCoordinateReferenceSystem) -> CrsGeodesy | None:
    """Return the geodesy of `crs`; None if it is missing, or neither geographic nor projected."""
    if _is_expired(crs):
        raise _build_expired_error(crs)
    if not crs.isValid():
        return None
    reference = osr.SpatialReference(get_wkt(crs))
    if not reference.IsGeographic() and not reference.IsProjected():
        return None
    axes, radians = (
        (reference.GetSemiMajor(), reference.GetSemiMinor()),
        reference.GetAngularUnits(),
    )
    transform = build_inverse_projection(crs)
    if transform is None:
        return CrsGeodesy(*axes, radians)

    def unproject(x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        longitude, latitude = transform_coordinates(x, y, transform)
        return longitude * radians, latitude * radians

    return CrsGeodesy(*axes, reference.GetLinearUnits(), unproject)


def build_inverse_projection(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateTransform | None:
    """Return the transform from `crs` to its geographic base; None unless `crs` is projected."""
    if not osr.SpatialReference(get_wkt(crs)).IsProjected():
        return None
    base = _get_geographic_base(crs)
    if _is_expired(base):
        with protect_crs_definitions():
            base = _get_geographic_base(crs)
    return build_transform(crs, base, QgsCoordinateTransformContext())


def _get_geographic_base(crs: QgsCoordinateReferenceSystem) -> QgsCoordinateReferenceSystem:
    """`fromWkt` takes many seconds for an unnamed datum; `toGeographicCrs` fails for ESRI:54009."""
    if (base := crs.toGeographicCrs()).isValid():
        return base
    reference = osr.SpatialReference(get_wkt(crs)).CloneGeogCS()
    return QgsCoordinateReferenceSystem.fromWkt(reference.ExportToWkt(["FORMAT=WKT2_2019"]))


def get_x_period(crs: QgsCoordinateReferenceSystem) -> float | None:
    """Return the x distance of one turn of the globe, if `crs` is geographic or cylindrical."""
    if not crs.isValid():
        return None
    if (wkt := get_wkt(crs)) not in _x_periods_by_wkt:
        _x_periods_by_wkt[wkt] = _compute_x_period(crs)
    return _x_periods_by_wkt[wkt]


def _compute_x_period(crs: QgsCoordinateReferenceSystem) -> float | None:
    geodesy = build_geodesy(crs)
    if geodesy is None:
        return None
    if geodesy.is_geographic:
        return round(2 * math.pi / geodesy.unit_size, 9)
    step = _PERIOD_PROBE_METRES / geodesy.unit_size
    longitude, _ = geodesy.compute_angles(
        step * np.array([0, 1, 0, 1]), step * np.array([0, 0, 2, 2])
    )
    if not np.allclose(longitude[:2], longitude[2:], rtol=0, atol=1e-12):
        return None
    return float(2 * math.pi * step / abs(np.diff(np.unwrap(longitude[:2]))[0]))


def _is_expired(crs: QgsCoordinateReferenceSystem) -> bool:
    return crs.isValid() and not get_wkt(crs)


def _build_expired_error(
    crs: QgsCoordinateReferenceSystem, key: str | None = None
) -> AccuracyError:
    template = tr(
        "QGIS has lost the definition of the CRS {crs}. Remove the layer that has this CRS from "
        "the project and add it again, or restart QGIS."
    )
    return AccuracyError(template, key, code="crs_expired", crs=format_crs(crs))
