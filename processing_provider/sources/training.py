"""The training data of a map, and the sample units that overlap them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from qgis.core import QgsCoordinateTransformContext, QgsGeometry, QgsRectangle, QgsSpatialIndex

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.progress import Progress, track_progress
from .crs import build_geodesy, transform_points
from .geometries import GeometryList, Points
from .maps.class_map import ClassMap
from .maps.polygons import PolygonSet
from .maps.raster_map import RasterMap
from .maps.reprojection import GeometryTransformer
from .records import iterate_point_geometries
from .tables.source import GeometryKind, Table, TableSource

_TOLERANCE_METRES = 0.01  # of a reprojected copy of the same point or edge


@dataclass(frozen=True)
class TrainingData:
    """The features of `source`. A sample unit within `distance` metres of one overlaps it."""

    source: TableSource
    context: QgsCoordinateTransformContext
    distance: float

    def find_overlaps(
        self, samples: Table, class_map: ClassMap | None, progress: Progress
    ) -> np.ndarray:
        """Return a mask of the rows of `samples` whose point or polygon overlaps training data.

        Two points in one cell of a raster `class_map` overlap. Polygons that only touch do not.
        """
        self.source.load_file(progress.slice_range(0, 0.1))
        has_polygons = samples.source.geometry_kind is GeometryKind.POLYGON
        has_points = self.source.geometry_kind is GeometryKind.POINT and not has_polygons
        training = self.source.read_table([], progress.slice_range(0.1, 0.4), True, not has_points)
        progress = progress.slice_range(0.4, 1)
        if has_points and training.points is not None and samples.points is not None:
            self._require_locations(bool(training.points.is_located.any()), self.source)
            return self._match_points(samples.points, training.points, class_map)
        shapes = [shape for shape in training.geometries or () if not shape.isEmpty()]
        self._require_locations(bool(shapes) or has_points, self.source)
        self._require_locations(has_polygons or samples.points is not None, samples.source)
        extent = QgsRectangle(shapes[0].boundingBox())
        for shape in shapes:
            extent.combineExtentWith(shape.boundingBox())
        if samples.points is not None and not has_polygons:
            points = transform_points(samples.points, self.source.crs, self.context, extent)
            return self._match_shapes(list(iterate_point_geometries(points)), shapes, progress)
        source, step = samples.source, progress.slice_range(0, 0.2)
        table = source.read_table([], step, geometries=True)
        geometries = GeometryList(table.geometries or [])
        polygons, _ = PolygonSet.from_unchecked(geometries, np.arange(len(table)), step)
        transformer = GeometryTransformer(source.name, source.key, source.crs, self.context)
        polygons = transformer.transform_polygons(polygons, self.source.crs, extent, step)
        overlaps = self._match_shapes(polygons.geometries, shapes, progress.slice_range(0.2, 1))
        return np.isin(samples.feature_ids, table.feature_ids[polygons.rows[overlaps]])

    def _require_locations(self, is_located: bool, source: TableSource) -> None:
        if not is_located:
            template = tr(
                "“{layer}” has no locations, so the sample cannot be checked against the training "
                "data. Check its selection and filter, or clear {arg.training}."
            )
            raise AccuracyError(template, "training", code="no_locations", layer=source.name)

    def _match_points(
        self, points: Points, training: Points, class_map: ClassMap | None
    ) -> np.ndarray:
        from scipy.spatial import KDTree

        geodesy = build_geodesy(training.crs)
        sample_xyz, training_xyz = (
            geodesy.compute_geocentric(one.x, one.y) if geodesy else np.column_stack([one.x, one.y])
            for one in (transform_points(points, training.crs, self.context), training)
        )
        tree = KDTree(training_xyz[np.isfinite(training_xyz).all(axis=1)], balanced_tree=False)
        overlaps = np.isfinite(sample_xyz).all(axis=1)
        limit = self.distance + _TOLERANCE_METRES
        overlaps[overlaps] = (
            tree.query(sample_xyz[overlaps], distance_upper_bound=limit)[0] <= limit
        )
        if isinstance(class_map, RasterMap):
            cells, training_cells = (_index_cells(class_map, one) for one in (points, training))
            overlaps |= np.isin(cells, training_cells[training_cells >= 0])
        return overlaps

    def _match_shapes(
        self, units: Sequence[QgsGeometry], shapes: Sequence[QgsGeometry], progress: Progress
    ) -> np.ndarray:
        """Return a mask of `units`, which are in the CRS of the training `shapes`."""
        index = QgsSpatialIndex()
        for number, shape in enumerate(track_progress(shapes, progress.slice_range(0, 0.3))):
            index.addFeature(number, shape.boundingBox())
        boxes = [unit.boundingBox() for unit in units]
        x, y = np.reshape([(box.xMinimum(), box.yMinimum()) for box in boxes], (-1, 2)).T
        geodesy = build_geodesy(self.source.crs)
        metrics = (
            geodesy.compute_metric_tensor(x, y) if geodesy else np.tile(np.eye(2), (len(x), 1, 1))
        )
        metrics = np.where(np.isfinite(metrics), metrics, np.eye(2))
        scales = np.sqrt(np.linalg.eigvalsh(metrics)[:, 0].clip(1e-12))  # the least metres per unit
        overlaps, limit = np.zeros(len(units), bool), self.distance + _TOLERANCE_METRES
        for row, unit in enumerate(track_progress(units, progress.slice_range(0.3, 1))):
            if unit.isEmpty():
                continue
            candidates = [
                shapes[n] for n in index.intersects(boxes[row].buffered(limit / scales[row]))
            ]
            if candidates and unit.area() > 0 and not self.distance:
                interior = unit.buffer(-2 * _TOLERANCE_METRES / scales[row], 1)
                candidates = [
                    one for one in candidates if one.area() <= 0 or interior.intersects(one)
                ]
            overlaps[row] = any(
                _measure_distance(unit, one, metrics[row]) <= limit for one in candidates
            )
        return overlaps


def _index_cells(class_map: RasterMap, points: Points) -> np.ndarray:
    """Return the flat index of the cell at each of `points`, or -1 off the map."""
    points = class_map.transform_points(points)
    columns, rows, is_inside = class_map.grid.locate_cells(points.x, points.y)
    return np.where(is_inside, rows.astype(np.int64) * class_map.grid.width + columns, -1)


def _measure_distance(first: QgsGeometry, second: QgsGeometry, metric: np.ndarray) -> float:
    """Return the metres between two geometries, where the CRS has the tensor `metric`."""
    line = first.shortestLine(second)
    start, end = line.vertexAt(0), line.vertexAt(1)
    offset = np.array([end.x() - start.x(), end.y() - start.y()])
    return float(np.sqrt(offset @ metric @ offset))
