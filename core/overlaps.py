"""Vectorized filters that leave few polygons for exact geometry tests."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from .edges import PolygonEdges
from .ranges import expand_ranges, split_batches

_BATCH_PAIRS = 2**18
_MAX_INDEX_ENTRIES = 2**22
_HASH_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
_MAX_CROSSINGS = 2**21
_RELATIVE_TOLERANCE = 1e-13  # of the largest coordinate


class BoxIndex:
    """A uniform-grid index of `boxes`, an (n, 4) array of west, south, east and north.

    The order of its pairs determines the order in which overlapping polygons are resolved, and so
    which points a seed draws on them.
    """

    def __init__(self, boxes: np.ndarray) -> None:
        self._boxes = boxes
        self._low = boxes[:, :2].min(axis=0, initial=np.inf)
        self._span = np.maximum(boxes[:, 2:].max(axis=0, initial=-np.inf) - self._low, 1e-300)
        self._side = int(np.sqrt(len(boxes))) + 1
        max_entries = _MAX_INDEX_ENTRIES + 4 * len(boxes)
        while self._side > 1 and self._count_cells(boxes).sum() > max_entries:
            self._side //= 2
        indices, cells = self._list_cells(boxes)
        self._entries = indices[np.argsort(cells, kind="stable")]
        self._counts = np.bincount(cells, minlength=self._side**2)
        self._starts = np.cumsum(self._counts) - self._counts
        self._first_cells = self._locate_corners(boxes[:, :2])

    def iterate_pairs(self, queries: np.ndarray) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Yield batches of (query index, box index) for each intersecting pair, in query order."""
        if not self._boxes.size:
            return
        for query_batch in split_batches(self._count_cells(queries), _BATCH_PAIRS):
            owners, cells = self._list_cells(queries[query_batch])
            for batch in split_batches(self._counts[cells], _BATCH_PAIRS):
                visits, entries = expand_ranges(
                    self._starts[cells[batch]], self._counts[cells[batch]]
                )
                indices, box_indices = (
                    owners[batch][visits] + query_batch.start,
                    self._entries[entries],
                )
                query, box = queries[indices], self._boxes[box_indices]
                hits = ((query[:, :2] <= box[:, 2:]) & (query[:, 2:] >= box[:, :2])).all(axis=1)
                indices, box_indices = indices[hits], box_indices[hits]
                # A pair occurs in every cell that it shares, and is kept in the first.
                first = np.maximum(
                    self._locate_corners(query[hits, :2]), self._first_cells[box_indices]
                )
                is_first = first[:, 1] * self._side + first[:, 0] == cells[batch][visits[hits]]
                yield indices[is_first], box_indices[is_first]

    def find_pairs(self, queries: np.ndarray) -> np.ndarray:
        """Return all of `iterate_pairs` as a (2, n) array."""
        return np.concatenate([np.empty((2, 0), np.intp), *self.iterate_pairs(queries)], axis=1)

    def _locate_corners(self, corners: np.ndarray) -> np.ndarray:
        fractions = np.clip(corners - self._low, 0, self._span) / self._span
        return np.minimum((fractions * self._side).astype(np.intp), self._side - 1)

    def _count_cells(self, boxes: np.ndarray) -> np.ndarray:
        first, last = self._locate_corners(boxes[:, :2]), self._locate_corners(boxes[:, 2:])
        return (last - first + 1).prod(axis=1)

    def _list_cells(self, boxes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the box index and the cell number of each cell that each box covers."""
        first = self._locate_corners(boxes[:, :2])
        width, height = (self._locate_corners(boxes[:, 2:]) - first + 1).T
        indices, offsets = expand_ranges(np.zeros_like(width), width * height)
        rows, columns = np.divmod(offsets, width[indices])
        return indices, (first[indices, 1] + rows) * self._side + first[indices, 0] + columns


def find_overlap_candidates(edges: PolygonEdges) -> np.ndarray:
    """Return the indices of polygons of which at least one is part of each separate overlap.

    Where two neighbours meet exactly, their edges have opposite directions and cancel. The edges
    that remain, usually few, bound every overlap.
    """
    x0, y0, x1, y1 = edges.x0, edges.y0, edges.x1, edges.y1
    horizontal, vertical = (y0 == y1) & (x0 != x1), (x0 == x1) & (y0 != y1)
    sloping = (x0 != x1) & (y0 != y1)
    remains = np.zeros(len(x0), bool)
    remains[vertical], (x, low, high, windings) = _cancel_collinear(
        x0[vertical], y0[vertical], y1[vertical]
    )
    remains[sloping], slopes = _cancel_equal(x0[sloping], y0[sloping], x1[sloping], y1[sloping])
    if _is_single_coverage(*np.hstack([[x, low, x, high, windings], slopes])):
        return np.empty(0, np.intp)
    remains[horizontal], _ = _cancel_collinear(y0[horizontal], x0[horizontal], x1[horizontal])
    return np.unique(edges.polygon_indices[remains])


def _cancel_collinear(
    line: np.ndarray, start: np.ndarray, end: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Cancel axis-parallel edges, whose ends may differ as they do in a polygonized raster.

    Returns which edges remain, and the remainder as rows of line, low, high and winding.
    """
    lines, line_indices = np.unique(line, return_inverse=True)
    stops, stop_indices = np.unique([start, end], return_inverse=True)
    keys = line_indices * len(stops) + stop_indices.reshape(2, -1)
    events, ends = np.unique(keys, return_inverse=True)
    ends = ends.reshape(2, -1)
    start_counts, end_counts = (np.bincount(side, minlength=len(events)) for side in ends)
    windings = np.cumsum(start_counts - end_counts)
    ranks = np.cumsum(windings != 0) - (windings != 0)
    first = np.flatnonzero(windings)
    line_indices, stop_indices = np.divmod(events, max(len(stops), 1))
    low, high = stops[stop_indices[first]], stops[stop_indices[first + 1]]
    remainder = np.array([lines[line_indices[first]], low, high, windings[first]])
    return ranks[ends[0]] != ranks[ends[1]], remainder


def _cancel_equal(
    x0: np.ndarray, y0: np.ndarray, x1: np.ndarray, y1: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return which edges remain, and those as rows of lower x and y, upper x and y, winding."""
    is_upward = y0 < y1
    ends = [np.where(is_upward, a, b) for a, b in ((x0, x1), (y0, y1), (x1, x0), (y1, y0))]
    hashes = np.zeros(len(x0), np.uint64)
    for coordinate in ends:
        hashes = (hashes ^ coordinate.view(np.uint64)) * _HASH_MULTIPLIER
        hashes ^= hashes >> np.uint64(29)
    _, inverse = np.unique(hashes, return_inverse=True)
    windings = np.where(is_upward, 1, -1)
    remains = np.bincount(inverse, windings)[inverse] != 0
    return remains, np.array([values[remains] for values in (*ends, windings)])


def _is_single_coverage(
    x0: np.ndarray, low: np.ndarray, x1: np.ndarray, high: np.ndarray, windings: np.ndarray
) -> bool:
    """Return whether no winding number exceeds 1. False also beyond `_MAX_CROSSINGS`."""
    levels, level_indices = np.unique([low, high], return_inverse=True)
    first, last = level_indices.reshape(2, -1)
    if np.sum(last - first) > _MAX_CROSSINGS:
        return False
    edges, bands = expand_ranges(first, last - first)
    slope = ((x1 - x0) / (high - low))[edges]
    bottom, top = (x0[edges] + (levels[band] - low[edges]) * slope for band in (bands, bands + 1))
    order = np.lexsort((bottom + top, bands))
    is_same_band = np.diff(bands[order]) == 0
    gaps = np.array([np.diff(bottom[order]), np.diff(top[order])])[:, is_same_band]
    depths = -np.cumsum(windings[edges][order])[:-1][is_same_band]
    tolerance = _RELATIVE_TOLERANCE * np.abs(x0).max(initial=0)
    return not np.any((gaps < -tolerance) | ((gaps > tolerance) & (depths > 1)))
