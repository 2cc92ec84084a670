"""Operations on polygons in ground units: area, setback and the majority within a radius."""

from __future__ import annotations

import math
from collections import Counter

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDistanceArea,
    QgsGeometry,
    QgsLineString,
    QgsPolygon,
    QgsRectangle,
)
from qgis.PyQt.QtGui import QTransform

from ....core.geodesy import CrsGeodesy
from ....core.overlaps import BoxIndex
from ....core.progress import Progress, track_progress
from ....core.ranges import group_indices
from ..crs import build_inverse_projection, get_x_period
from ..geometries import Points
from .polygons import PolygonSet, flatten_geometry
from .reprojection import transform_geometry

_GEODESIC_METRES = 5_000  # edges are straight in their CRS, and are densified to this length
_MAX_SIDE_METRES = 8_000_000  # QgsDistanceArea needs polygons smaller than a hemisphere
_BUFFER_SEGMENTS = 16
_CIRCLE_SIDES = 64
_ANGLES = 2 * math.pi * (np.arange(_CIRCLE_SIDES + 1) % _CIRCLE_SIDES) / _CIRCLE_SIDES
_UNIT_CIRCLE = np.stack([np.cos(_ANGLES), np.sin(_ANGLES)])
_TIE_TOLERANCE = 1e-6
_PIECE_VERTICES = 256


def measure_ellipsoidal_areas(
    polygons: PolygonSet, crs: QgsCoordinateReferenceSystem, geodesy: CrsGeodesy, progress: Progress
) -> np.ndarray:
    """Return the square metres of `polygons` on the ellipsoid of `crs`; NaN off the globe."""
    calculator = QgsDistanceArea()
    calculator.setEllipsoid(geodesy.semi_major, geodesy.semi_minor)
    inverse = build_inverse_projection(crs)
    period = get_x_period(inverse.destinationCrs() if inverse else crs) or 360
    to_degrees = QTransform.fromScale(360 / period, 360 / period)
    step, max_side = (m / geodesy.nominal_unit_metres for m in (_GEODESIC_METRES, _MAX_SIDE_METRES))

    def measure_part(part: QgsGeometry) -> float:
        geographic = transform_geometry(part.densifyByDistance(step), inverse)
        if geographic is None:
            return math.nan
        if period != 360:
            geographic.transform(to_degrees)
        return float(calculator.measureArea(geographic))

    boxes = polygons.edges.boxes
    # A polygonized world grid may pass the poles.
    limited = boxes if inverse else np.clip(boxes, *np.outer([-1, 1], [np.inf, period / 4] * 2))
    sides = boxes[:, 2:] - boxes[:, :2]
    is_tiled = ((sides > max_side) | (limited != boxes)[:, 1::2]).any(axis=1)
    # In a small polygon the area scale is linear, so its mean is its value at the centroid.
    is_small = (sides < step).all(axis=1) & ~is_tiled
    small = polygons.edges.select(is_small)
    areas = np.empty(len(polygons))
    areas[is_small] = small.plane_areas * geodesy.compute_area_scale(*small.centroids)
    for index in track_progress(np.flatnonzero(~is_small).tolist(), progress):
        polygon = polygons.geometries[index]
        parts = _cut_into_tiles(polygon, limited[index], max_side) if is_tiled[index] else [polygon]
        areas[index] = sum(map(measure_part, parts))
    return areas


def _cut_into_tiles(polygon: QgsGeometry, box: np.ndarray, max_side: float) -> list[QgsGeometry]:
    """Return the parts of `polygon` in each tile of `box`, which has at most 8 x 8 tiles."""
    counts = np.clip(np.ceil((box[2:] - box[:2]) / max_side), 1, 8).astype(int)
    x, y = map(np.linspace, box[:2], box[2:], counts + 1)
    tiles = [QgsRectangle(x[i], y[j], x[i + 1], y[j + 1]) for i, j in np.ndindex(*counts)]
    parts = [flatten_geometry(polygon.intersection(QgsGeometry.fromRect(tile))) for tile in tiles]
    return [part for part in parts if not part.isEmpty()]


def apply_setback(
    polygons: PolygonSet, keys: np.ndarray, geodesy: CrsGeodesy, metres: float, progress: Progress
) -> PolygonSet:
    """Dissolve `polygons` by `keys`, and buffer each resulting part inwards by `metres`."""
    parts, rows = [], []
    for indices in track_progress(group_indices(keys), progress.slice_range(0, 0.5)):
        dissolved = polygons.dissolve(indices).asGeometryCollection()
        parts += dissolved
        rows += [polygons.rows[indices[0]]] * len(dissolved)
    centres = [part.boundingBox().center() for part in parts]
    metrics = geodesy.compute_metric_tensor(
        *np.array([(centre.x(), centre.y()) for centre in centres]).T
    )
    matrices = np.linalg.cholesky(metrics).reshape(-1, 4).tolist()
    interiors, interior_rows = [], []
    for part, matrix, row in track_progress(
        list(zip(parts, matrices, rows)), progress.slice_range(0.5, 1)
    ):
        to_metres = QTransform(*matrix, 0, 0)
        part.transform(to_metres)
        interior = flatten_geometry(part.buffer(-metres, _BUFFER_SEGMENTS))
        if not interior.isEmpty():
            interior.transform(to_metres.inverted()[0])
            interiors.append(interior)
            interior_rows.append(row)
    return PolygonSet.from_geometries(interiors, interior_rows, progress.slice_range(1, 1))


def find_majority_codes(
    polygons: PolygonSet,
    points: Points,
    point_codes: np.ndarray,
    circles: np.ndarray,
    progress: Progress,
) -> np.ndarray:
    """Return the class code with the largest area in the circle around each of `points`.

    `polygons.rows` are class codes, and a tie goes to the point's own entry in `point_codes`. An
    offset d is within a point's circle if d M d <= 1, for its matrix M in `circles`.
    """
    pieces = polygons.subdivide(_PIECE_VERTICES, progress)
    axes = np.linalg.cholesky(np.linalg.inv(circles))
    centres, radii = np.stack([points.x, points.y], axis=1), np.linalg.norm(axes, axis=2)
    boxes, box_index = np.hstack([centres - radii, centres + radii]), BoxIndex(pieces.edges.boxes)
    is_mixed = np.zeros(len(points), bool)
    for indices, neighbours in box_index.iterate_pairs(boxes):
        is_mixed[indices[pieces.rows[neighbours] != point_codes[indices]]] = True
    codes = point_codes.copy()
    queries, neighbours = box_index.find_pairs(boxes[is_mixed])
    tasks = list(zip(np.flatnonzero(is_mixed).tolist(), group_indices(queries)))
    for index, pairs in track_progress(tasks, progress):
        x, y = (axes[index] @ _UNIT_CIRCLE + centres[index, :, None]).tolist()
        circle = QgsGeometry(QgsPolygon(QgsLineString(x, y)))
        areas: Counter[int] = Counter()
        for piece in neighbours[pairs].tolist():
            areas[pieces.rows[piece]] += max(
                circle.intersection(pieces.geometries[piece]).area(), 0
            )
        (code, largest), (_, second_largest) = [*areas.most_common(2), (0, 0)][:2]
        if largest > second_largest * (1 + _TIE_TOLERANCE):
            codes[index] = code
    return codes
