"""A lattice with a random offset, whose nodes keep a minimum distance and represent equal areas.

Selecting among the nodes leaves inclusion probabilities equal, whereas rejecting close points
favours the edges of a stratum and its small patches (see Selection in docs/methods.md).
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..geodesy import NOMINAL_TOLERANCE, CrsGeodesy
from ..ranges import expand_ranges
from ..raster.grid import RasterGrid, RasterWindow

_PROBE_ROW_COUNT = 257
_PROBE_COLUMN_COUNT = 17
_AREA_TOLERANCE = 1e-4

# Returns the areas of the cells at columns and rows, which are broadcast.
AreaFunction = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Lattice:
    """Rows of nodes, in the columns and rows of a grid. Each row has its own step."""

    row_step: int
    column_offset: float  # as a fraction of the step
    row_offset: float
    node_area: float  # the area that a node represents within its row
    probe_rows: np.ndarray
    max_areas: np.ndarray  # of a cell, in each of `probe_rows`
    get_areas: AreaFunction | None  # None if all cells have the same area
    seed: int

    @classmethod
    def from_spacing(
        cls,
        spacing: float,
        grid: RasterGrid,
        window: RasterWindow,
        geodesy: CrsGeodesy,
        get_areas: AreaFunction | None,
        rng: np.random.Generator,
    ) -> Lattice | None:
        """Return a lattice whose nodes lie in cells of `window` at least `spacing` metres apart.

        Returns None if all the cells are that far apart.
        """
        probe_rows = np.linspace(window.row, window.end_row - 1, _PROBE_ROW_COUNT).round()
        probe_columns = np.linspace(
            window.column, window.end_column - 1, _PROBE_COLUMN_COUNT
        ).round()
        columns, rows = np.meshgrid(
            probe_columns.astype(np.int64), np.unique(probe_rows).astype(np.int64)
        )
        metric = geodesy.compute_metric_tensor(*grid.get_centres(columns.ravel(), rows.ravel()))
        metric = (grid.steps.T @ metric @ grid.steps).reshape(*rows.shape, 2, 2)
        widths = np.sqrt(metric[..., 0, 0])
        heights = np.sqrt(metric[..., 1, 1] - (metric[..., 0, 1] / widths) ** 2)  # between rows
        areas = np.ones(rows.shape) if get_areas is None else get_areas(columns, rows)
        min_widths, max_areas = np.fmin.reduce(widths, 1), np.fmax.reduce(areas, 1)
        is_on_globe = (min_widths > 0) & (max_areas > 0)
        probe_rows, max_areas = rows[is_on_globe, 0], max_areas[is_on_globe]
        is_planar = geodesy.has_true_lengths(grid.get_bounds(window))
        spacing *= 1 - 1e-9 if is_planar else 1 + 2 * NOMINAL_TOLERANCE
        # The step is rounded up, so its maximum may lie between two probes.
        dense_rows = np.linspace(window.row, window.end_row - 1, min(window.height, 2**16))
        steps = np.ceil(spacing / np.interp(dense_rows, probe_rows, min_widths[is_on_globe]))
        row_step = int(np.ceil(spacing / np.nanmin(heights[is_on_globe])))
        if row_step == steps.max() == 1:
            return None
        node_area = float(np.max(steps * np.interp(dense_rows, probe_rows, max_areas)))
        column_offset, row_offset = rng.random(2)
        seed = int(rng.integers(2**32))
        return cls(
            row_step, column_offset, row_offset, node_area, probe_rows, max_areas, get_areas, seed
        )

    def list_rows(self, start: float, end: float) -> np.ndarray:
        """Return the positions of the rows of nodes from row `start` up to row `end`."""
        first, last = np.ceil(np.array([start, end]) / self.row_step - self.row_offset)
        return (np.arange(first, last) + self.row_offset) * self.row_step

    def find_nodes(
        self, rows: np.ndarray, starts: np.ndarray | int, ends: np.ndarray | int
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the first node's position, the step and the node count of spans of `rows`."""
        steps = self.node_area / self._get_max_areas(rows)
        first, last = (np.ceil(limit / steps - self.column_offset) for limit in (starts, ends))
        return (first + self.column_offset) * steps, steps, (last - first).astype(np.int64)

    def thin_nodes(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Return the mask of the nodes to keep, which corrects for areas that vary along a row.

        The same nodes always give the same mask.
        """
        if self.get_areas is None or not len(rows):
            return np.ones(len(rows), bool)
        rng = np.random.default_rng([self.seed, int(columns[0]), int(rows[0])])
        thresholds = rng.random(len(rows)) * self._get_max_areas(rows) * (1 - _AREA_TOLERANCE)
        return self.get_areas(columns.astype(np.int64), rows.astype(np.int64)) > thresholds

    def build_mask(self, window: RasterWindow) -> np.ndarray:
        """Return which cells of `window` hold a node."""
        rows = self.list_rows(window.row, window.end_row)
        first, steps, counts = self.find_nodes(rows, window.column, window.end_column)
        mask = np.zeros((window.height, window.width), bool)
        if self.get_areas is None and len(rows):  # all rows have the same whole step
            row, column = int(rows[0]) - window.row, int(first[0]) - window.column
            mask[row :: self.row_step, column :: int(steps[0])] = True
            return mask
        spans, ranks = expand_ranges(np.zeros_like(counts), counts)
        columns, rows = first[spans] + ranks * steps[spans], rows[spans]
        is_kept = self.thin_nodes(columns, rows)
        columns = (columns[is_kept].astype(np.intp) - window.column).clip(0, window.width - 1)
        mask[rows[is_kept].astype(np.intp) - window.row, columns] = True
        return mask

    def _get_max_areas(self, rows: np.ndarray) -> np.ndarray:
        return np.interp(np.floor(rows), self.probe_rows, self.max_areas)
