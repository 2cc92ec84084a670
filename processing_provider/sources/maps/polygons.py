"""Polygon geometries prepared for measurement: two-dimensional, valid and not overlapping."""

from __future__ import annotations

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np
from qgis.core import Qgis, QgsGeometry, QgsGeometryEngine, QgsPoint, QgsRectangle

from ....core.edges import PolygonEdges
from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.overlaps import BoxIndex, find_overlap_candidates
from ....core.progress import Progress, track_progress
from ....core.ranges import split_batches
from ....core.raster.scan import map_in_threads
from ..geometries import GeometryList

NO_POLYGON = -1
_POLYGON_TYPES = (Qgis.WkbType.Polygon, Qgis.WkbType.MultiPolygon)
_POLYGON_HEADERS = (b"\1\3\0\0\0", b"\1\6\0\0\0")  # the same types in little-endian WKB
_BATCH_POINTS = 2**12
_BATCH_BYTES = 2**17
_INTERIORS_INTERSECT = "T********"
_EDGE_OFFSET = 1e-13  # of the largest coordinate: well above rounding, and about a micrometre
_MASK_PIECE_VERTICES = 512
_MAX_MASK_PIECES = 16
_OVERLAY_PIECE_VERTICES = 256


@dataclass(frozen=True)
class PolygonSet:
    """Valid, non-empty 2D polygons, both as geometries and as edge arrays.

    `rows` holds the caller's index of each polygon, which every operation preserves. The order of
    the polygons that each operation returns determines which points a seed draws.
    """

    geometries: GeometryList
    rows: np.ndarray
    edges: PolygonEdges

    @classmethod
    def from_geometries(
        cls, geometries: Sequence[QgsGeometry], rows: Sequence[int] | np.ndarray, progress: Progress
    ) -> PolygonSet:
        """`geometries` must already be valid, two-dimensional and not empty."""
        geometries = GeometryList(geometries)
        edges = PolygonEdges.from_wkb(geometries.iterate_wkb(progress))
        return cls(geometries, np.array(rows, dtype=np.intp), edges)

    @classmethod
    def from_unchecked(
        cls, geometries: GeometryList, rows: np.ndarray, progress: Progress
    ) -> tuple[PolygonSet, int]:
        """Return the polygons among any `geometries`, in order, and how many were repaired."""
        blobs = list(geometries.iterate_wkb(progress.slice_range(0, 0.2)))
        is_2d = np.array([wkb[:5] in _POLYGON_HEADERS for wkb in blobs], bool)
        edges = PolygonEdges.from_wkb(
            track_progress(list(compress(blobs, is_2d)), progress.slice_range(0.2, 0.4))
        )
        is_valid, is_selected = is_2d.copy(), np.ones(len(blobs), bool)
        is_valid[is_2d] = edges.is_star_shaped()

        def repair_batch(indices: list[int]) -> int:
            count = 0
            for index in indices:
                progress.check_cancelled()
                geometry = flatten_geometry(geometries[index])
                if not geometry.isEmpty() and not geometry.isGeosValid():
                    geometry, count = make_valid(geometry), count + 1
                geometries[index], is_selected[index] = geometry, not geometry.isEmpty()
            return count

        unchecked = np.flatnonzero(~is_valid)
        byte_counts = np.array([len(blobs[index]) for index in unchecked.tolist()])
        tasks = [unchecked[batch].tolist() for batch in split_batches(byte_counts, _BATCH_BYTES)]
        repair_count = sum(map_in_threads(repair_batch, tasks, progress.slice_range(0.4, 0.9)))
        if not repair_count and is_2d.all() and is_selected.all():
            return cls(geometries, rows, edges), 0
        geometries = geometries.take(np.flatnonzero(is_selected).tolist())
        return cls.from_geometries(
            geometries, rows[is_selected], progress.slice_range(0.9, 1)
        ), repair_count

    def __len__(self) -> int:
        return len(self.rows)

    @property
    def extent(self) -> QgsRectangle:
        return QgsRectangle(*self.edges.bounds)

    def select(self, mask: np.ndarray) -> PolygonSet:
        if mask.all():
            return self
        geometries = self.geometries.take(np.flatnonzero(mask).tolist())
        return PolygonSet(geometries, self.rows[mask], self.edges.select(mask))

    def replace_geometries(
        self, changes: Mapping[int, QgsGeometry], progress: Progress
    ) -> PolygonSet:
        """Apply `changes`, keyed by index. Changed polygons come last; empty ones are dropped."""
        is_unchanged = np.ones(len(self), bool)
        is_unchanged[list(changes)] = False
        indices = [index for index, geometry in changes.items() if not geometry.isEmpty()]
        geometries = [changes[index] for index in indices]
        return self.select(is_unchanged)._append(geometries, self.rows[indices], progress)

    def locate_points(self, x: np.ndarray, y: np.ndarray, progress: Progress) -> np.ndarray:
        """Return the index of the last polygon that contains each point, or `NO_POLYGON`.

        A point on an edge belongs to the polygon east or south of it, or else to one it touches.
        """
        offset = _EDGE_OFFSET * np.abs(self.edges.boxes).max(initial=0)
        result, box_index = np.full(len(x), NO_POLYGON), BoxIndex(self.edges.boxes)
        steps = progress.slice_range(0, 0.8), progress.slice_range(0.8, 1)
        for (east, north), step in zip([(x + offset, y - 0.4 * offset), (x, y)], steps):
            pending = np.flatnonzero((result == NO_POLYGON) & np.isfinite(x + y))
            boxes = np.stack([east[pending], north[pending]] * 2, axis=1)
            points, polygons = box_index.find_pairs(boxes)
            order = np.argsort(polygons, kind="stable")
            points, polygons = pending[points[order]], polygons[order]
            hits = np.fromiter(self._test_points(polygons, east[points], north[points], step), bool)
            np.maximum.at(result, points[hits], polygons[hits])
        return result

    def clip(self, mask: QgsGeometry, progress: Progress) -> PolygonSet:
        """Return the parts within the polygon `mask`, intersecting only those near its boundary."""
        mask = flatten_geometry(mask)
        if mask.isEmpty():
            return self.select(np.zeros(len(self), bool))
        masks = PolygonSet.from_geometries([mask], [0], progress.slice_range(0, 0))
        is_near = np.zeros(len(self), bool)
        for _, indices in BoxIndex(self.edges.boxes).iterate_pairs(masks.edges.edge_boxes):
            is_near[indices] = True
        west, south = self.edges.boxes[~is_near, :2].T
        is_selected = is_near.copy()
        is_selected[~is_near] = (
            masks.locate_points(west, south, progress.slice_range(0, 0.1)) != NO_POLYGON
        )
        polygons, engine = self.select(is_selected), prepare_geometry(mask)
        pieces = masks.subdivide(_MASK_PIECE_VERTICES, progress)

        def clip_polygon(index: int) -> QgsGeometry:
            polygon = polygons.geometries[index]
            if engine.contains(polygon.constGet()):
                return polygon
            near = pieces.edges.intersects_box(polygons.edges.boxes[index])
            local_mask = (
                mask if near.sum() > _MAX_MASK_PIECES else pieces.dissolve(near.nonzero()[0])
            )
            return flatten_geometry(polygon.intersection(local_mask))

        boundary = track_progress(
            np.flatnonzero(is_near[is_selected]).tolist(), progress.slice_range(0.1, 1)
        )
        changes = {index: clip_polygon(index) for index in boundary}
        return polygons.replace_geometries(changes, progress.slice_range(1, 1))

    def dissolve(self, indices: np.ndarray) -> QgsGeometry:
        """Return the union of the polygons at `indices`."""
        return flatten_geometry(
            QgsGeometry.unaryUnion([self.geometries[i] for i in indices.tolist()])
        )

    def subdivide(self, max_vertices: int, progress: Progress) -> PolygonSet:
        """Cut each polygon into pieces of at most `max_vertices`, on which overlays are fast."""
        is_large = self.edges.edge_counts > max_vertices
        pieces, rows = [], []
        for index in track_progress(np.flatnonzero(is_large).tolist(), progress.slice_range(0, 0)):
            polygon = self.geometries[index]
            parts = polygon.subdivide(max_vertices).asGeometryCollection()
            parts = [part for part in parts if part.wkbType() in _POLYGON_TYPES and part.area()]
            # QGIS loses pieces, silently, where a cut runs along nearly collinear vertices.
            is_complete = math.isclose(sum(part.area() for part in parts), polygon.area())
            parts = parts if is_complete and all(p.isGeosValid() for p in parts) else [polygon]
            pieces += parts
            rows += [self.rows[index]] * len(parts)
        return self.select(~is_large)._append(pieces, rows, progress.slice_range(0, 0))

    def intersect(self, other: PolygonSet, progress: Progress) -> tuple[PolygonSet, np.ndarray]:
        """Return the intersections with `other`, and the row of each in `other`."""
        first, second = (p.subdivide(_OVERLAY_PIECE_VERTICES, progress) for p in (self, other))
        pairs = BoxIndex(second.edges.boxes).find_pairs(first.edges.boxes).T
        parts, sources, current = [], [], None
        for index, other_index in track_progress(pairs.tolist(), progress.slice_range(0, 0.9)):
            if index != current:
                current, engine = index, prepare_geometry(first.geometries[index])
            polygon = second.geometries[other_index].constGet()
            if engine.intersects(polygon):
                part = flatten_geometry(QgsGeometry(engine.intersection(polygon)))
                if not part.isEmpty():
                    parts.append(part)
                    sources.append((first.rows[index], second.rows[other_index]))
        rows, other_rows = np.array(sources, np.intp).reshape(-1, 2).T
        return PolygonSet.from_geometries(parts, rows, progress.slice_range(0.9, 1)), other_rows

    def subtract_overlaps(self, progress: Progress) -> dict[int, QgsGeometry]:
        """Return, by index, what remains of each polygon that later polygons overlap."""
        overlaps = list(self.find_overlaps(progress.slice_range(0, 0.6)).items())
        return {
            index: flatten_geometry(
                self.geometries[index].difference(self.dissolve(np.array(later)))
            )
            for index, later in track_progress(overlaps, progress.slice_range(0.6, 1))
        }

    def find_overlaps(self, progress: Progress) -> dict[int, list[int]]:
        """Return the indices of the later polygons that overlap each polygon, if any do.

        The search starts at unshared edges, and spreads from each overlap to its neighbours.
        """
        candidates = find_overlap_candidates(self.edges)
        if not len(candidates):
            return {}
        boxes, overlaps = self.edges.boxes, defaultdict(list)
        box_index, is_tested = BoxIndex(boxes), np.zeros(len(self), bool)
        while len(candidates):
            queries, others = box_index.find_pairs(boxes[candidates])
            indices = candidates[queries]
            low = np.maximum(boxes[indices, :2], boxes[others, :2])
            high = np.minimum(boxes[indices, 2:], boxes[others, 2:])
            is_new = ~is_tested[others] & (~np.isin(others, candidates) | (indices < others))
            pairs = np.stack([indices, others], axis=1)[is_new & (low < high).all(axis=1)]
            # The polygon with more edges is prepared, once for all its neighbours.
            pairs = np.where(np.diff(self.edges.edge_counts[pairs]) > 0, pairs[:, ::-1], pairs)
            overlapping = list(self._filter_overlapping(pairs[np.argsort(pairs[:, 0])], progress))
            for pair in overlapping:
                overlaps[min(pair)].append(max(pair))
            is_tested[candidates] = True
            _, neighbours = box_index.find_pairs(boxes[np.unique(np.array(overlapping, np.intp))])
            candidates = np.unique(neighbours[~is_tested[neighbours]])
        return overlaps

    def _test_points(
        self, indices: np.ndarray, x: np.ndarray, y: np.ndarray, progress: Progress
    ) -> Iterator[bool]:
        """Yield whether each point intersects the polygon at its entry in the sorted `indices`."""
        current = None
        for start in range(0, len(indices), _BATCH_POINTS):
            progress(start / len(indices))
            batch = slice(start, start + _BATCH_POINTS)
            points = map(QgsPoint, x[batch].tolist(), y[batch].tolist())
            for index, point in zip(indices[batch].tolist(), points):
                if index != current:
                    current, engine = index, prepare_geometry(self.geometries[index])
                yield engine.intersects(point)

    def _filter_overlapping(self, pairs: np.ndarray, progress: Progress) -> Iterator[list[int]]:
        current = None
        for pair in track_progress(pairs.tolist(), progress):
            if pair[0] != current:
                current, engine = pair[0], prepare_geometry(self.geometries[pair[0]])
            other = self.geometries[pair[1]].constGet()
            if engine.intersects(other) and engine.relatePattern(other, _INTERIORS_INTERSECT):
                yield pair

    def _append(
        self, geometries: list[QgsGeometry], rows: Sequence[int] | np.ndarray, progress: Progress
    ) -> PolygonSet:
        if not geometries:
            return self
        added = PolygonSet.from_geometries(geometries, rows, progress)
        return PolygonSet(
            self.geometries.concatenate(added.geometries),
            np.concatenate([self.rows, added.rows]),
            self.edges.concatenate(added.edges),
        )


def flatten_geometry(
    geometry: QgsGeometry, types: Sequence[object] = _POLYGON_TYPES
) -> QgsGeometry:
    """Return the parts of `geometry` that have one of `types`, without curves, Z or M."""
    if geometry.isNull() and (reason := geometry.lastError()):
        template = tr("A geometry operation failed ({reason}). Run “Fix geometries” on the layers.")
        raise AccuracyError(template, code="geometry_failed", reason=reason)
    if geometry.wkbType() in types or geometry.isNull():
        return geometry
    flat = QgsGeometry(geometry.constGet().segmentize())
    flat.get().dropZValue()
    flat.get().dropMValue()
    parts = [part for part in flat.asGeometryCollection() if part.wkbType() in types]
    return QgsGeometry.collectGeometry(parts)


def make_valid(geometry: QgsGeometry) -> QgsGeometry:
    """Repair a 2D polygon if needed, part by part so that overlapping parts leave no hole."""
    if geometry.isEmpty() or geometry.isGeosValid():
        return geometry
    parts = [flatten_geometry(part.makeValid()) for part in geometry.asGeometryCollection()]
    return flatten_geometry(QgsGeometry.unaryUnion([part for part in parts if not part.isEmpty()]))


def prepare_geometry(geometry: QgsGeometry) -> QgsGeometryEngine:
    """Return an engine for repeated tests against `geometry`, which must outlive it."""
    engine = QgsGeometry.createGeometryEngine(geometry.constGet())
    engine.prepareGeometry()
    return engine
