"""The patches around chosen cells, kept during a scan so that no block is decoded for them."""

from __future__ import annotations

from threading import Lock

import numpy as np

from ..progress import Progress
from .cells import Cells, Raster
from .grid import RasterWindow
from .lookup import get_patches, read_patches

_MAX_SEAM_BYTES = 32_000_000  # on a larger map, a second read of a few blocks is negligible


def cut_patches(
    window: RasterWindow, cells: Cells, columns: np.ndarray, rows: np.ndarray, radius: int
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return which patches lie wholly in `window`, and their values and masks.

    `columns` and `rows` are relative to `window`. Of the other patches only the centre is set.
    """
    side = 2 * radius + 1
    is_complete = (np.minimum(rows, window.height - 1 - rows) >= radius) & (
        np.minimum(columns, window.width - 1 - columns) >= radius
    )
    values = np.zeros((len(rows), side, side), cells.values.dtype)
    mask = np.ones(values.shape, bool)
    values[:, radius, radius] = cells.values[rows, columns]
    if is_complete.any():
        corners = rows[is_complete] - radius, columns[is_complete] - radius
        complete = get_patches(cells, (side, side))[corners]
        values[is_complete] = complete.values
        if complete.mask is not None:
            mask[is_complete] = complete.mask
    return is_complete, values, mask


class SeamCache:
    """Keeps the margins of scanned windows, for patches of `radius` that span several of them."""

    def __init__(self, raster: Raster, radius: int) -> None:
        self.raster, self.radius = raster, radius
        self._margins: list[tuple[RasterWindow, Cells]] = []
        self._byte_count, self._lock = 0, Lock()

    def add_window(self, window: RasterWindow, cells: Cells) -> None:
        """Copy the margins of the `cells` of `window`. Thread-safe."""
        depth = 2 * self.radius
        if not depth or self._byte_count > _MAX_SEAM_BYTES:
            return
        margins = [
            RasterWindow(window.column, window.row, window.width, depth),
            RasterWindow(window.column, window.end_row - depth, window.width, depth),
            RasterWindow(window.column, window.row, depth, window.height),
            RasterWindow(window.end_column - depth, window.row, depth, window.height),
        ]
        for margin in (margin.intersect(window) for margin in margins):
            view = cells[margin.get_slices(window)]
            copy = Cells(view.values.copy(), None if view.mask is None else view.mask.copy())
            with self._lock:
                self._margins.append((margin, copy))
                self._byte_count += copy.values.nbytes

    def read_patches(self, columns: np.ndarray, rows: np.ndarray, progress: Progress) -> Cells:
        """As `lookup.read_patches`, which reads only the patches that the margins do not cover."""
        raster, radius, side = self.raster, self.radius, 2 * self.radius + 1
        if not self._margins:
            return read_patches(raster, columns, rows, radius, progress)
        offsets = np.arange(-radius, radius + 1)
        patch_columns, patch_rows = columns[:, None] + offsets, rows[:, None] + offsets

        def find_overlap(window: RasterWindow, indices: np.ndarray | slice) -> np.ndarray:
            x, y = patch_columns[indices, None, :], patch_rows[indices, :, None]
            in_columns = (x >= window.column) & (x < window.end_column)
            return in_columns & ((y >= window.row) & (y < window.end_row))

        values = np.zeros((len(rows), side, side), self._margins[0][1].values.dtype)
        mask = np.zeros(values.shape, bool)
        is_pending = find_overlap(raster.grid.full_window, slice(None))
        for margin, cells in self._margins:
            progress.check_cancelled()
            reach = margin.pad(radius, radius)
            is_near = (columns >= reach.column) & (columns < reach.end_column)
            near = np.flatnonzero(is_near & (rows >= reach.row) & (rows < reach.end_row))
            if not len(near):
                continue
            members, y, x = np.nonzero(find_overlap(margin, near))
            indices = near[members]
            source = patch_rows[indices, y] - margin.row, patch_columns[indices, x] - margin.column
            values[indices, y, x], is_pending[indices, y, x] = cells.values[source], False
            mask[indices, y, x] = True if cells.mask is None else cells.mask[source]
        missing = is_pending.any(axis=(1, 2))
        patches = read_patches(raster, columns[missing], rows[missing], radius, progress)
        values[missing], mask[missing] = patches.values, patches.mask
        return Cells(values, mask)


class PatchRecorder:
    """Keeps the patches of `radius` around the cells at `columns` and `rows` during a scan."""

    def __init__(self, raster: Raster, columns: np.ndarray, rows: np.ndarray, radius: int) -> None:
        self._raster, self._radius = raster, radius
        self._keys = np.unique(rows * raster.grid.width + columns)
        self._rows, self._columns = np.divmod(self._keys, raster.grid.width)
        self._parts: list[tuple[np.ndarray, ...]] = []
        self._is_visited = np.zeros(len(self._keys), bool)
        self._patches: Cells | None = None

    def add_window(self, window: RasterWindow, cells: Cells) -> None:
        """Keep the patches that lie within the `cells` of `window`. Thread-safe."""
        start, end = self._rows.searchsorted([window.row, window.end_row])
        columns = self._columns[start:end] - window.column
        indices = np.flatnonzero((columns >= 0) & (columns < window.width))
        if len(indices):
            rows = self._rows[start + indices] - window.row
            is_complete, values, mask = cut_patches(
                window, cells, columns[indices], rows, self._radius
            )
            self._is_visited[start + indices] = True
            self._parts.append((start + indices, is_complete, values, mask))

    def finish(self, seams: SeamCache, progress: Progress) -> None:
        """Complete the patches that span windows from `seams`, and read those outside the scan."""
        raster, columns, rows = self._raster, self._columns, self._rows
        others = np.flatnonzero(~self._is_visited)
        cells = read_patches(raster, columns[others], rows[others], self._radius, progress)
        parts = [(others, np.ones(len(others), bool), cells.values, cells.mask), *self._parts]
        indices, is_complete, values, mask = map(np.concatenate, zip(*parts[not len(others) :]))
        if not is_complete.all():
            partial = indices[~is_complete]
            cells = seams.read_patches(columns[partial], rows[partial], progress)
            values[~is_complete], mask[~is_complete] = cells.values, cells.mask
        self._patches, self._parts = Cells(values, mask).take(np.argsort(indices), axis=0), []

    def find_patches(self, columns: np.ndarray, rows: np.ndarray, radius: int) -> Cells | None:
        """Return the patches of `radius` at `columns` and `rows`, if all were recorded."""
        keys = rows * self._raster.grid.width + columns
        indices = np.minimum(self._keys.searchsorted(keys), len(self._keys) - 1)
        if self._patches is None or radius > self._radius or (self._keys[indices] != keys).any():
            return None
        span = slice(self._radius - radius, self._radius + radius + 1)
        return self._patches[indices, span, span]
