"""Rules that subdivide each class into zones, by neighbouring cells or an auxiliary raster."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from .cells import Cells, Raster, Reader, ValueCoding
from .grid import RasterWindow

MAX_SETBACK_CELLS = 100  # in cells; twice that towards a pole, where they narrow

# From a window's cells with their halo, and a reader of the auxiliary raster, to its zones.
Rule = Callable[[Cells, RasterWindow, Reader], np.ndarray]


@dataclass(frozen=True)
class Zoning:
    """Zones are numbered from 0. With no rule there is one."""

    count: int = 1
    rule: Rule | None = None
    halo: tuple[int, int] = (0, 0)  # the columns and rows that the rule needs on each side
    open_auxiliary: Callable[[], Reader] | None = None  # of bytes, unless regions are nested


def build_neighbour_zoning(coding: ValueCoding, target: float) -> Zoning:
    """Return the zoning by the number of cells of class `target` among the 3 x 3."""

    def assign_zones(cells: Cells, window: RasterWindow, _: Reader) -> np.ndarray:
        matches = coding.match_value(cells.values, target)
        if cells.mask is not None:
            matches &= cells.mask
        ones = matches.view(np.uint8)
        columns = ones[:-2] + ones[1:-1]
        columns += ones[2:]
        zones = columns[:, :-2] + columns[:, 1:-1]
        zones += columns[:, 2:]
        return zones

    return Zoning(10, assign_zones, (1, 1))


def nest_in_regions(levels: Zoning, regions: Raster, count: int) -> Zoning:
    """Return the zoning `region * levels.count + level`.

    `regions` is a raster of 1 to `count`, and 0 for no region.
    """
    zone_count = (count + 1) * levels.count
    dtype, rule, open_scores = np.min_scalar_type(zone_count), levels.rule, levels.open_auxiliary

    def open_reader() -> Reader:
        read_regions = regions.open_reader()
        if open_scores is None:
            return read_regions
        read_scores = open_scores()

        def read_packed(window: RasterWindow) -> Cells:
            """Return the region in the high bytes, and the score in the low byte."""
            packed = read_regions(window).values.astype(np.uint32) << 8
            return Cells(packed | read_scores(window).values)

        return read_packed

    def assign_zones(cells: Cells, window: RasterWindow, read: Reader) -> np.ndarray:
        packed = read(window).values
        zones = (packed >> 8 if open_scores else packed).astype(dtype) * dtype.type(levels.count)
        if rule is None:
            return zones
        return zones + rule(cells, window, lambda _: Cells(packed.astype(np.uint8)))

    return Zoning(zone_count, assign_zones, levels.halo, open_reader)


def _get_setback_halo(widths: np.ndarray, heights: np.ndarray, distance: float) -> tuple[int, int]:
    """Return the columns and rows that lie within `distance` of a cell's centre."""
    columns, rows = (np.ceil(distance / side.min() - 0.5 - 1e-9) for side in (widths, heights))
    return int(min(columns, 2 * MAX_SETBACK_CELLS)), int(min(rows, 2 * MAX_SETBACK_CELLS))


def add_setback(zoning: Zoning, widths: np.ndarray, heights: np.ndarray, distance: float) -> Zoning:
    """Move cells within `distance` of another class from zone z to zone z + count.

    `widths` and `heights` are those of the cells in each row. No data and the map's edge count
    as another class. The zoning must need no halo of its own.
    """
    halo = _get_setback_halo(widths, heights, distance)

    def assign_zones(cells: Cells, window: RasterWindow, read: Reader) -> np.ndarray:
        rows = slice(window.row, window.end_row)
        offsets = np.abs(np.arange(-halo[1], halo[1] + 1))[:, None]
        squared_width = (
            distance**2 * (1 - 1e-9) - (np.maximum(offsets - 0.5, 0) * heights[rows]) ** 2
        )
        half_widths = np.where(
            squared_width > 0, np.ceil(np.sqrt(np.abs(squared_width)) / widths[rows] + 0.5), 0
        )
        near = ~_is_interior(cells, np.minimum(half_widths, halo[0] + 1).astype(np.uint8), halo[0])
        zones = near * np.min_scalar_type(2 * zoning.count).type(zoning.count)
        return zones if zoning.rule is None else zones + zoning.rule(cells, window, read)

    return Zoning(2 * zoning.count, assign_zones, halo, zoning.open_auxiliary)


def _is_interior(cells: Cells, half_widths: np.ndarray, margin: int) -> np.ndarray:
    """Return whether each cell's class fills the structuring element around it.

    `half_widths[j, r]` is how many columns, with the middle one, the element at a cell of row r
    spreads to each side in the j-th row from the top.
    """
    values, height = cells.values, half_widths.shape[1]
    width = values.shape[1] - 2 * margin
    middle = slice(margin, margin + width)
    is_same_as_next = values[:, 1:] == values[:, :-1]
    is_uniform = np.ones((len(values), width), bool)
    if cells.mask is not None:
        is_same_as_next &= cells.mask[:, 1:] & cells.mask[:, :-1]
        is_uniform &= cells.mask[:, middle]
    uniform_width = is_uniform.astype(np.uint8)
    for step in range(margin):
        is_uniform &= is_same_as_next[:, margin + step :][:, :width]
        is_uniform &= is_same_as_next[:, margin - step - 1 :][:, :width]
        uniform_width += is_uniform.view(np.uint8)
    centres = values[len(half_widths) // 2 :, middle][:height]
    is_interior = np.ones((height, width), bool)
    for row, required in enumerate(half_widths):
        rows = slice(row, row + height)
        is_interior &= (
            uniform_width[rows] * (values[rows, middle] == centres).view(np.uint8)
            >= required[:, None]
        )
    return is_interior
