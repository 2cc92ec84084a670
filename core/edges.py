"""Polygons and lines as flat arrays of straight edges, for vectorized computation."""

from __future__ import annotations

import hashlib
import struct
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from .geodesy import Bounds, CrsGeodesy
from .ranges import expand_ranges

_WKB_POLYGON = 3
_SINGLE_RING_HEADER = struct.pack("<BII", 1, _WKB_POLYGON, 1)
_ANGLE_TOLERANCE = 1e-9
_MIN_OUTLINE_POINTS = 32


@dataclass(frozen=True)
class PolygonEdges:
    """The edges of `count` polygons, in polygon order, each with the interior on its left."""

    x0: np.ndarray
    y0: np.ndarray
    x1: np.ndarray
    y1: np.ndarray
    polygon_indices: np.ndarray  # the index of each edge's polygon or multipolygon
    count: int

    @classmethod
    def from_wkb(cls, blobs: Iterable[bytes]) -> PolygonEdges:
        """From polygons and multipolygons, none empty, as little-endian WKB without Z or M."""
        chunks: list[bytes] = []
        rings: list[int] = []  # twice the polygon's index, plus one for a hole
        count = 0
        for count, wkb in enumerate(blobs, 1):
            if wkb.startswith(_SINGLE_RING_HEADER):
                chunks.append(wkb[len(_SINGLE_RING_HEADER) + 4 :])
                rings.append(2 * count - 2)
                continue
            offset = 0 if wkb[1] == _WKB_POLYGON else 9
            while offset < len(wkb):
                (ring_count,) = struct.unpack_from("<I", wkb, offset + 5)
                offset += 9
                for ring_index in range(ring_count):
                    end = offset + 4 + 16 * struct.unpack_from("<I", wkb, offset)[0]
                    chunks.append(wkb[offset + 4 : end])
                    rings.append(2 * count - 2 + (ring_index > 0))
                    offset = end
        x, y = np.frombuffer(b"".join(chunks), "<f8").reshape(-1, 2).T
        sizes = np.fromiter(map(len, chunks), np.intp, len(chunks)) // 16
        polygons, is_hole = np.divmod(np.array(rings, dtype=np.intp), 2)
        firsts = np.cumsum(sizes) - sizes
        first, last = firsts[sizes > 0], (firsts + sizes - 1)[sizes > 0]
        edge_counts = np.maximum(sizes - 1, 0)
        edge_counts[sizes > 0] += (x[first] != x[last]) | (y[first] != y[last])  # an open ring
        ring, start = expand_ranges(firsts, edge_counts)
        end = np.where(start + 1 < (firsts + sizes)[ring], start + 1, firsts[ring])
        heights = y[start] + y[end] - 2 * y[firsts[ring]]
        is_clockwise = np.bincount(ring, (x[end] - x[start]) * heights, len(sizes)) > 0
        is_reversed = (is_clockwise != is_hole)[ring]
        tail, head = np.where(is_reversed, end, start), np.where(is_reversed, start, end)
        return cls(x[tail], y[tail], x[head], y[head], polygons[ring], count)

    @cached_property
    def first_edges(self) -> np.ndarray:
        return np.searchsorted(self.polygon_indices, np.arange(self.count))

    @cached_property
    def edge_counts(self) -> np.ndarray:
        return np.bincount(self.polygon_indices, minlength=self.count)

    @cached_property
    def boxes(self) -> np.ndarray:
        """West, south, east and north of each polygon."""
        sides = [
            ufunc.reduceat(values, self.first_edges)
            for ufunc in (np.minimum, np.maximum)
            for values in (self.x0, self.y0)
        ]
        return np.stack(sides, axis=1)

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        west, south, east, north = self.boxes.T
        return float(west.min()), float(south.min()), float(east.max()), float(north.max())

    def is_star_shaped(self) -> np.ndarray:
        """Return whether each polygon is star-shaped about its centre, which proves it valid."""
        counts = np.maximum(self.edge_counts, 1)
        x, y = (
            (np.bincount(self.polygon_indices, v, self.count) / counts)[self.polygon_indices]
            for v in (self.x0, self.y0)
        )
        x0, y0, x1, y1 = self.x0 - x, self.y0 - y, self.x1 - x, self.y1 - y
        angles = np.arctan2(x0 * y1 - x1 * y0, x0 * x1 + y0 * y1)
        is_forward = (angles > _ANGLE_TOLERANCE) & (angles < np.pi - _ANGLE_TOLERANCE)
        revolutions = np.bincount(
            self.polygon_indices, np.where(is_forward, angles, np.nan), self.count
        ) / (2 * np.pi)
        return np.abs(revolutions - 1) < _ANGLE_TOLERANCE

    def estimate_outline_distances(
        self, indices: np.ndarray, x: np.ndarray, y: np.ndarray
    ) -> np.ndarray:
        """Return the approximate distance of each point from the outline of its polygon.

        `indices` has the polygon of each point. No result is below the median edge length: the cell
        centres of a vectorized raster never come closer than half a cell, yet represent the cells.
        """
        from scipy.spatial import KDTree

        resolution = np.median(np.hypot(self.x1 - self.x0, self.y1 - self.y0))
        edges = self.select(np.bincount(indices, minlength=self.count) > 0)
        dx, dy, polygons = edges.x1 - edges.x0, edges.y1 - edges.y0, edges.polygon_indices
        lengths = np.hypot(dx, dy)
        spacings = np.bincount(polygons, lengths)[polygons] / _MIN_OUTLINE_POINTS
        counts = np.ceil(lengths / spacings).astype(np.intp)
        rows, steps = expand_ranges(np.zeros_like(counts), counts)
        fractions = steps / counts[rows]
        # A third coordinate keeps the outlines of different polygons apart.
        separation = 2 * lengths.sum()
        outline = [edges.x0[rows] + fractions * dx[rows], edges.y0[rows] + fractions * dy[rows]]
        tree = KDTree(np.c_[*outline, separation * polygons[rows]], balanced_tree=False)
        layers = separation * np.unique(indices, return_inverse=True)[1]
        return np.maximum(tree.query(np.c_[x, y, layers])[0], resolution)

    def intersects_box(self, box: Sequence[float] | np.ndarray) -> np.ndarray:
        """Return whether each polygon's bounding box meets `box` (west, south, east, north)."""
        west, south, east, north = self.boxes.T
        return (west <= box[2]) & (east >= box[0]) & (south <= box[3]) & (north >= box[1])

    @property
    def edge_boxes(self) -> np.ndarray:
        tails, heads = np.stack([self.x0, self.y0], axis=1), np.stack([self.x1, self.y1], axis=1)
        return np.hstack([np.minimum(tails, heads), np.maximum(tails, heads)])

    def select(self, mask: np.ndarray) -> PolygonEdges:
        """Return the polygons for which `mask` is true."""
        is_selected = mask[self.polygon_indices]
        shape = (np.cumsum(mask) - 1)[self.polygon_indices[is_selected]]
        x0, y0, x1, y1 = (side[is_selected] for side in self._coordinates)
        return PolygonEdges(x0, y0, x1, y1, shape, int(mask.sum()))

    def concatenate(self, other: PolygonEdges) -> PolygonEdges:
        x0, y0, x1, y1 = map(np.concatenate, zip(self._coordinates, other._coordinates))
        shape = np.concatenate([self.polygon_indices, other.polygon_indices + self.count])
        return PolygonEdges(x0, y0, x1, y1, shape, self.count + other.count)

    def compute_digest(self) -> bytes:
        return hashlib.sha256(np.array(self._coordinates).tobytes()).digest()

    @property
    def _coordinates(self) -> tuple[np.ndarray, ...]:
        return self.x0, self.y0, self.x1, self.y1

    @cached_property
    def plane_areas(self) -> np.ndarray:
        """In the square units of the CRS."""
        heights = (self.y0 + self.y1) / 2 - self.boxes[self.polygon_indices, 1]
        return np.bincount(self.polygon_indices, (self.x0 - self.x1) * heights, self.count)

    @property
    def centroids(self) -> tuple[np.ndarray, np.ndarray]:
        west, south = self.boxes[:, :2].T
        x0, x1 = self.x0 - west[self.polygon_indices], self.x1 - west[self.polygon_indices]
        y0, y1 = self.y0 - south[self.polygon_indices], self.y1 - south[self.polygon_indices]
        weights = (x0 * y1 - x1 * y0) / np.maximum(6 * self.plane_areas, 1e-300)[
            self.polygon_indices
        ]
        x, y = (
            np.bincount(self.polygon_indices, weights * sums, self.count)
            for sums in (x0 + x1, y0 + y1)
        )
        return west + x, south + y


_WKB_LINE = 2
_MAX_SEGMENT_METRES = 10_000  # over which a projection's scale is taken as constant
_MAX_PIECES = 4096


@dataclass(frozen=True)
class LineSegments:
    """Straight segments, whose ends are complex numbers x + iy."""

    starts: np.ndarray
    ends: np.ndarray
    line_indices: np.ndarray  # the index of each segment's line
    lengths: np.ndarray

    @classmethod
    def from_wkb(cls, lines: Iterable[bytes]) -> LineSegments:
        """From lines and multilines as little-endian WKB without Z or M, in their own units."""
        chunks, line_indices = [], []
        for line_index, wkb in enumerate(lines):
            offset = 0 if wkb[1] == _WKB_LINE else 9
            while offset < len(wkb):
                end = offset + 9 + 16 * struct.unpack_from("<I", wkb, offset + 5)[0]
                chunks.append(wkb[offset + 9 : end])
                line_indices.append(line_index)
                offset = end
        vertices = np.frombuffer(b"".join(chunks), "<c16")
        sizes = np.fromiter(map(len, chunks), np.intp, len(chunks)) // 16
        chunk, first = expand_ranges(np.cumsum(sizes) - sizes, np.maximum(sizes - 1, 0))
        starts, ends = vertices[first], vertices[first + 1]
        segments = cls(starts, ends, np.array(line_indices, np.intp)[chunk], np.abs(ends - starts))
        return segments.select(segments.lengths > 0)

    def __len__(self) -> int:
        return len(self.line_indices)

    @property
    def bounds(self) -> Bounds:
        vertices = np.concatenate([self.starts, self.ends])
        return vertices.real.min(), vertices.imag.min(), vertices.real.max(), vertices.imag.max()

    def select(self, mask: np.ndarray) -> LineSegments:
        return LineSegments(
            self.starts[mask], self.ends[mask], self.line_indices[mask], self.lengths[mask]
        )

    def interpolate_points(
        self, segments: np.ndarray, shares: np.ndarray | float
    ) -> tuple[np.ndarray, np.ndarray]:
        points = self.starts[segments] + shares * (self.ends[segments] - self.starts[segments])
        return points.real, points.imag

    def subdivide(self, pieces: np.ndarray) -> LineSegments:
        """Cut each segment into its number of equal `pieces`."""
        indices, piece = expand_ranges(np.zeros_like(pieces), pieces)
        steps = ((self.ends - self.starts) / pieces)[indices]
        starts = self.starts[indices] + piece * steps
        return LineSegments(
            starts, starts + steps, self.line_indices[indices], (self.lengths / pieces)[indices]
        )

    def convert_to_metres(self, geodesy: CrsGeodesy) -> LineSegments:
        """Return the segments with lengths in metres on the ground; NaN off the globe."""
        if geodesy.has_true_lengths(self.bounds):
            return LineSegments(
                self.starts, self.ends, self.line_indices, self.lengths * geodesy.unit_size
            )
        pieces = np.ceil(self.lengths * geodesy.nominal_unit_metres / _MAX_SEGMENT_METRES)
        segments = self.subdivide(np.minimum(pieces, _MAX_PIECES).astype(np.intp))
        start, end = (
            geodesy.compute_geocentric(z.real, z.imag) for z in (segments.starts, segments.ends)
        )
        return LineSegments(
            segments.starts,
            segments.ends,
            segments.line_indices,
            np.linalg.norm(end - start, axis=1),
        )
