"""The geometry of a raster: its grid, windows and cell areas."""

from __future__ import annotations

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..areas import AreaMethod
from ..geodesy import HECTARE, CrsGeodesy

WINDOW_CELLS = 2**20  # fits a processor's cache, yet makes the cost of each call negligible
_WINDOW_WIDTH = 2048
_ALIGNMENT_TOLERANCE = 0.01  # of a cell: files round their origins and cell sizes
_EDGE_TOLERANCE = 1e-7  # of a cell: rounding must not decide on which side of an edge a point is


@dataclass(frozen=True)
class RasterWindow:
    column: int
    row: int
    width: int
    height: int

    @classmethod
    def from_cells(cls, columns: np.ndarray, rows: np.ndarray) -> RasterWindow:
        """Return the smallest window that contains the cells at `columns` and `rows`."""
        column, row = int(columns.min()), int(rows.min())
        return cls(column, row, int(columns.max()) - column + 1, int(rows.max()) - row + 1)

    @property
    def end_column(self) -> int:
        return self.column + self.width

    @property
    def end_row(self) -> int:
        return self.row + self.height

    @property
    def size(self) -> int:
        return self.width * self.height

    def pad(self, columns: int, rows: int) -> RasterWindow:
        """Return the window padded by `columns` and `rows` on each side."""
        return RasterWindow(
            self.column - columns, self.row - rows, self.width + 2 * columns, self.height + 2 * rows
        )

    def intersect(self, other: RasterWindow) -> RasterWindow:
        """Return the intersection with `other`, whose size may be 0."""
        column, row = max(self.column, other.column), max(self.row, other.row)
        width = min(self.end_column, other.end_column) - column
        height = min(self.end_row, other.end_row) - row
        return RasterWindow(column, row, max(width, 0), max(height, 0))

    def get_slices(self, outer: RasterWindow) -> tuple[slice, slice]:
        """Return the row and column slices of this window in an array that covers `outer`."""
        row, column = self.row - outer.row, self.column - outer.column
        return slice(row, row + self.height), slice(column, column + self.width)

    def split(self, width: int, height: int) -> list[RasterWindow]:
        """Return the parts in row order, cut at the multiples of `width` and `height`."""
        if not self.size:
            return []
        return [
            RasterWindow(column, row, width, height).intersect(self)
            for row in range(self.row - self.row % height, self.end_row, height)
            for column in range(self.column - self.column % width, self.end_column, width)
        ]

    def bisect(self, width: int, height: int) -> list[RasterWindow]:
        """Return two halves, cut at a multiple of `width` or `height`; none if it spans none."""
        left, right = self.column // width, (self.end_column - 1) // width
        top, bottom = self.row // height, (self.end_row - 1) // height
        if right - left > bottom - top:
            cut = (left + right + 1) // 2 * width
            return [
                RasterWindow(self.column, self.row, cut - self.column, self.height),
                RasterWindow(cut, self.row, self.end_column - cut, self.height),
            ]
        if top == bottom:
            return []
        cut = (top + bottom + 1) // 2 * height
        return [
            RasterWindow(self.column, self.row, self.width, cut - self.row),
            RasterWindow(self.column, cut, self.width, self.end_row - cut),
        ]


@dataclass(frozen=True)
class RasterGrid:
    """Positions are in cells from the first cell's outer corner, so its centre is (0.5, 0.5)."""

    width: int
    height: int
    transform: tuple[float, ...]  # GDAL's geotransform
    block_shape: tuple[int, int] = (256, 256)  # the width and height of the file's tiles or strips

    @property
    def full_window(self) -> RasterWindow:
        return RasterWindow(0, 0, self.width, self.height)

    @property
    def steps(self) -> np.ndarray:
        """The matrix that turns a move in (columns, rows) into one in (x, y)."""
        return np.array([self.transform[1:3], self.transform[4:6]], dtype=float)

    @property
    def cell_area(self) -> float:
        """In the square units of the CRS."""
        _, a, b, _, c, d = self.transform
        return abs(a * d - b * c)

    @property
    def is_rotated(self) -> bool:
        return bool(self.transform[2] or self.transform[4])

    @property
    def bounds(self) -> tuple[float, float, float, float]:
        return self.get_bounds(self.full_window)

    def get_bounds(self, window: RasterWindow) -> tuple[float, float, float, float]:
        """Return the west, south, east and north of `window`."""
        columns, rows = [window.column, window.end_column], [[window.row], [window.end_row]]
        x, y = self.get_coordinates(np.array(columns), np.array(rows))
        return float(x.min()), float(y.min()), float(x.max()), float(y.max())

    @property
    def has_huge_blocks(self) -> bool:
        """Too large to be a window each, as when a whole image is one compressed strip."""
        return (
            min(self.block_shape[0], self.width) * min(self.block_shape[1], self.height)
            > 4 * WINDOW_CELLS
        )

    @property
    def window_shape(self) -> tuple[int, int]:
        """A width and height of whole blocks, so that a scan decodes each block once."""
        block_width, block_height = (
            min(self.block_shape[0], self.width),
            min(self.block_shape[1], self.height),
        )
        if self.has_huge_blocks:
            block_height = 1
        block_count = min(_WINDOW_WIDTH, WINDOW_CELLS // block_height) // block_width
        width = min(block_width * max(block_count, 1), self.width)
        return width, block_height * max(WINDOW_CELLS // (width * block_height), 1)

    def is_aligned_with(self, other: RasterGrid) -> bool:
        """Return whether the cells of `other` are aligned with these, whatever its extent."""
        corners = np.array([[0, self.width, 0], [0, 0, self.height]])
        shifts = np.array(other.get_positions(*self.get_coordinates(*corners))) - corners
        return bool(np.abs(shifts - np.rint(shifts[:, :1])).max() < _ALIGNMENT_TOLERANCE)

    def list_windows(self, part: RasterWindow | None = None) -> list[RasterWindow]:
        """Return the scan windows that cover `part`."""
        return (part or self.full_window).intersect(self.full_window).split(*self.window_shape)

    def get_coordinates(
        self, columns: np.ndarray, rows: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the x and y of fractional `columns` and `rows`."""
        x, a, b, y, c, d = self.transform
        return x + a * columns + b * rows, y + c * columns + d * rows

    def get_centres(self, columns: np.ndarray, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the x and y of the centres of the cells at `columns` and `rows`."""
        return self.get_coordinates(columns + 0.5, rows + 0.5)

    def get_positions(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the fractional columns and rows of `x` and `y`."""
        x0, a, b, y0, c, d = self.transform
        east, north, determinant = x - x0, y - y0, a * d - b * c
        return (d * east - b * north) / determinant, (a * north - c * east) / determinant

    def locate_cells(
        self, x: np.ndarray, y: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the columns and rows of `x` and `y`, and whether each is on the grid.

        A point between two cells belongs to the later one, and the outer edge to the grid.
        """
        columns, rows = self.get_positions(x, y)
        inside = _is_in_range(columns, self.width) & _is_in_range(rows, self.height)
        return (
            _clamp_index(columns, inside, self.width),
            _clamp_index(rows, inside, self.height),
            inside,
        )

    def get_bounding_window(self, x: np.ndarray, y: np.ndarray) -> RasterWindow:
        """Return the cells under the grid-aligned bounding box of `x` and `y`."""
        columns, rows = self.get_positions(x, y)
        if not len(columns):
            return RasterWindow(0, 0, 0, 0)
        column, row = math.floor(columns.min()), math.floor(rows.min())
        width, height = math.floor(columns.max()) - column + 1, math.floor(rows.max()) - row + 1
        return RasterWindow(column, row, width, height).intersect(self.full_window)


def get_cell_indices(positions: np.ndarray) -> np.ndarray:
    """Return the cell indices of `positions`, on or off the grid. An edge is the later cell's."""
    return np.floor(positions + _EDGE_TOLERANCE).astype(np.int64)


def _is_in_range(positions: np.ndarray, length: int) -> np.ndarray:
    return (positions >= -_EDGE_TOLERANCE) & (positions <= length + _EDGE_TOLERANCE)


def _clamp_index(positions: np.ndarray, inside: np.ndarray, length: int) -> np.ndarray:
    return np.minimum(np.where(inside, positions + _EDGE_TOLERANCE, 0).astype(np.int64), length - 1)


_MAX_RUN = 1024
_RUN_TOLERANCE = 1e-4  # how much cells that are given one area may truly differ
_LATTICE_SIDE = 129
_MAX_MIDPOINTS = 256
_LATTICE_METRES = 10_000  # a projection's scale is linear over this distance, to one in a million


@dataclass(frozen=True)
class CellAreas:
    """Hectares per cell, or 1 for every cell when the method is UNKNOWN.

    Along a row the area is constant over runs of cells, which lets counting go by the run.
    """

    method: AreaMethod
    constant: float | None = None
    area_function: Callable[[np.ndarray, np.ndarray], np.ndarray] | None = None
    run: int = _MAX_RUN  # a power of two

    def get_areas(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Return the areas of the cells at `columns` and `rows`, which are broadcast."""
        shape = np.broadcast_shapes(np.shape(columns), np.shape(rows))
        if self.area_function is None:
            return np.full(shape, self.constant)
        run_centres = (columns // self.run + 0.5) * self.run
        return np.broadcast_to(self.area_function(run_centres, rows + 0.5), shape)

    def measure_window(self, window: RasterWindow) -> float:
        """Return the area of all cells of `window`, by the midpoint rule along each row."""
        if self.area_function is None:
            return window.size * (self.constant or 0.0)
        count = min(-(-window.width // self.run), _MAX_MIDPOINTS)
        columns = window.column + (np.arange(count) + 0.5) * window.width / count
        rows = np.arange(window.row, window.end_row)[:, None] + 0.5
        batches = np.array_split(rows, len(rows) * count // WINDOW_CELLS + 1)
        return window.width * float(
            sum(self.area_function(columns, batch).mean(axis=1).sum() for batch in batches)
        )


def compute_cell_areas(grid: RasterGrid, geodesy: CrsGeodesy | None) -> CellAreas:
    """Return the cell areas of `grid`. Without geodesy, every cell has area 1."""
    if geodesy is None:
        return CellAreas(AreaMethod.UNKNOWN, 1.0)
    if geodesy.is_nominal(grid.bounds):
        return CellAreas(AreaMethod.NOMINAL, grid.cell_area * geodesy.unit_size**2 / HECTARE)
    if geodesy.is_geographic and not grid.is_rotated:
        return _compute_row_areas(grid, geodesy)
    return _interpolate_areas(grid, geodesy)


def _compute_row_areas(grid: RasterGrid, geodesy: CrsGeodesy) -> CellAreas:
    _, width, _, top, _, height = grid.transform
    zones = geodesy.compute_zone_area(
        (top + height * np.arange(grid.height + 1)) * geodesy.unit_size
    )
    by_row = np.abs(np.diff(zones) * width * geodesy.unit_size) / HECTARE
    return CellAreas(AreaMethod.ELLIPSOIDAL, None, lambda _, rows: by_row[rows.astype(np.intp)])


def _interpolate_areas(grid: RasterGrid, geodesy: CrsGeodesy) -> CellAreas:
    cell_metres = np.linalg.norm(grid.steps, axis=0) * geodesy.nominal_unit_metres
    node_counts = np.array([grid.width, grid.height]) * cell_metres / _LATTICE_METRES
    node_columns, node_rows = np.clip(node_counts, 9, (_LATTICE_SIDE, 4 * _LATTICE_SIDE)).astype(
        int
    )
    columns, rows = np.meshgrid(
        np.linspace(0, grid.width, node_columns), np.linspace(0, grid.height, node_rows)
    )
    scale = geodesy.compute_area_scale(*grid.get_coordinates(columns.ravel(), rows.ravel()))
    lattice = _fill_missing_nodes(scale.reshape(node_rows, node_columns)) * grid.cell_area / HECTARE
    column_gap, row_gap = grid.width / (node_columns - 1), grid.height / (node_rows - 1)

    def interpolate_at(columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        return _interpolate_bilinear(
            lattice, np.minimum(columns, grid.width) / column_gap, rows / row_gap
        )

    change = np.max(np.abs(np.diff(lattice)) / lattice[:, 1:]) / column_gap
    runs = (2**power for power in range(_MAX_RUN.bit_length() - 1, 0, -1))
    run = next((run for run in runs if run * change <= _RUN_TOLERANCE), 1)
    return CellAreas(AreaMethod.ELLIPSOIDAL, None, interpolate_at, run)


def _fill_missing_nodes(lattice: np.ndarray) -> np.ndarray:
    """Give nodes off the globe, as in the corners of a world map, the nearest node's value."""
    missing = ~(lattice > 0)
    if not missing.any():
        return lattice
    from scipy.ndimage import distance_transform_edt

    nearest = distance_transform_edt(missing, return_distances=False, return_indices=True)
    return lattice[tuple(nearest)]


def _interpolate_bilinear(
    lattice: np.ndarray, node_columns: np.ndarray, node_rows: np.ndarray
) -> np.ndarray:
    left = np.minimum(node_columns.astype(np.intp), lattice.shape[1] - 2)
    top = np.minimum(node_rows.astype(np.intp), lattice.shape[0] - 2)
    right_share, lower_share = node_columns - left, node_rows - top
    if node_columns.ndim == 1 and node_rows.shape[1:] == (1,):  # interpolate each row once
        rows = lattice[top[:, 0]] + (lattice[top[:, 0] + 1] - lattice[top[:, 0]]) * lower_share
        start, slope = rows.take(left, axis=1), np.diff(rows).take(left, axis=1)
    else:
        start, end = (
            lattice[top, column] + (lattice[top + 1, column] - lattice[top, column]) * lower_share
            for column in (left, left + 1)
        )
        slope = end - start
    slope *= right_share
    slope += start
    return slope
