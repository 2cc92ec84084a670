"""The cells of a grid that lie within polygons."""

from __future__ import annotations

from collections.abc import Callable
from copy import copy

import numpy as np
from numpy.typing import ArrayLike

from ..edges import PolygonEdges
from .grid import RasterGrid, RasterWindow

_MIN_TILE_SIDE = 64
_MAX_TILES_PER_SIDE = 512


class GridRegion:
    """The cells of `grid` within the polygons `edges`, or all cells if there are none.

    `rasterize` returns a window as bytes, 1 inside those polygons and 0 outside, on any thread.
    """

    def __init__(
        self,
        grid: RasterGrid,
        edges: PolygonEdges | None = None,
        rasterize: Callable[[RasterWindow], np.ndarray] | None = None,
    ) -> None:
        self.grid, self._rasterize = grid, rasterize
        self.bounds = (
            grid.full_window if edges is None else grid.get_bounding_window(edges.x0, edges.y0)
        )
        self.digest = None if edges is None else edges.compute_digest()  # a cache key
        self._outline = None if edges is None else _OutlineTiles(grid, self.bounds, edges)

    def list_windows(self) -> list[RasterWindow]:
        """Return the windows that cover the region's bounds. `plan_scan` skips empty space."""
        return self.grid.list_windows(self.bounds)

    def clip(self, window: RasterWindow) -> GridRegion:
        """Return the region with its bounds limited to `window`, for a scan of that part."""
        other = copy(self)
        other.bounds = self.bounds.intersect(window)
        return other

    def classify_window(self, window: RasterWindow) -> bool | None:
        """Return True if `window` is inside, False if outside, and None if an edge may cross it."""
        if self._rasterize is None:
            return True
        if self._outline is None or self._outline.intersects(window):
            return None
        return bool(self._rasterize(RasterWindow(window.column, window.row, 1, 1))[0, 0])

    def read_mask(self, window: RasterWindow) -> np.ndarray | None:
        """Return whether each cell of `window` is inside, or None if all are."""
        if self._rasterize is None or self.classify_window(window):
            return None
        is_inside = self._rasterize(window).view(bool)
        return None if is_inside.all() else is_inside


class _OutlineTiles:
    """Which square tiles of `bounds` meet the bounding box of one of `edges`.

    A margin of one tile on each side stands for everything beyond `bounds`.
    """

    def __init__(self, grid: RasterGrid, bounds: RasterWindow, edges: PolygonEdges) -> None:
        self._side = max(max(bounds.width, bounds.height) // _MAX_TILES_PER_SIDE, _MIN_TILE_SIDE)
        self._origin = np.array([[bounds.column], [bounds.row]])
        self._last = np.array([[bounds.width], [bounds.height]]) // self._side + 2
        starts = self._find_tiles(grid.get_positions(edges.x0, edges.y0))
        ends = self._find_tiles(grid.get_positions(edges.x1, edges.y1))
        (left, top), (right, bottom) = np.minimum(starts, ends), np.maximum(starts, ends) + 1
        # Marks at the corners of each box, whose cumulative sums count the boxes over each tile.
        marks = np.zeros((self._last[0, 0] + 2, self._last[1, 0] + 2), np.intp)
        corners = (left, top, 1), (right, top, -1), (left, bottom, -1), (right, bottom, 1)
        for columns, rows, sign in corners:
            np.add.at(marks.ravel(), columns * marks.shape[1] + rows, sign)
        self._has_edge = marks.cumsum(axis=0).cumsum(axis=1) > 0

    def intersects(self, window: RasterWindow) -> bool:
        corners = [window.column, window.end_column - 1], [window.row, window.end_row - 1]
        (left, right), (top, bottom) = self._find_tiles(corners).tolist()
        return bool(self._has_edge[left : right + 1, top : bottom + 1].any())

    def _find_tiles(self, positions: tuple[ArrayLike, ArrayLike]) -> np.ndarray:
        tiles = (np.array(positions) - self._origin) / self._side + 1
        return np.clip(tiles, 0, self._last).astype(np.intp)
