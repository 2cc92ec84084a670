"""The mean of a continuous raster: over a region, and within each of many polygons."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..progress import Progress
from .cells import Cells, Raster, Reader
from .grid import CellAreas, RasterWindow
from .recording import PatchRecorder, SeamCache
from .region import GridRegion
from .scan import plan_scan, run_scan
from .subsample import SUBSAMPLE_SEED

_SUBSAMPLE_SIZE = 4_000
_SUM_BATCH_SIZE = 2**15


@dataclass(frozen=True)
class SurfaceSummary:
    """The cells of a region that have data."""

    size: float  # in the unit of the `CellAreas`
    cell_count: int
    total: float  # of value times size
    extremes: np.ndarray  # the minimum and the maximum
    subsample: np.ndarray  # columns, rows and values of cells drawn in proportion to their area


def summarize_surface(
    surface: Raster,
    areas: CellAreas,
    region: GridRegion,
    progress: Progress,
    recorder: PatchRecorder | None = None,
) -> SurfaceSummary:
    """Measure and subsample `surface` within `region`, in one pass that also fills `recorder`."""

    def read_window(read: Reader, window: RasterWindow) -> tuple[Cells, SurfaceSummary | None]:
        cells = read(window)
        return cells, summarize_window(cells, window)

    def summarize_window(cells: Cells, window: RasterWindow) -> SurfaceSummary | None:
        is_valid = cells.apply_mask(region.read_mask(window)).get_valid_mask(surface.coding)
        indices = None if is_valid.all() else np.flatnonzero(is_valid)
        stored = cells.values.ravel() if indices is None else cells.values.take(indices)
        if not len(stored):
            return None
        values = surface.coding.get_numbers(stored)
        rng = np.random.default_rng([SUBSAMPLE_SEED, window.row, window.column])
        if areas.constant is not None:
            size, total = len(values) * areas.constant, _sum_values(values) * areas.constant
            drawn = rng.integers(len(values), size=_SUBSAMPLE_SIZE)
        else:
            rows, columns = np.ogrid[window.row : window.end_row, window.column : window.end_column]
            weights = areas.get_areas(columns, rows)[is_valid]
            size, total = weights.sum(), (weights * values).sum()
            drawn = rng.choice(len(values), _SUBSAMPLE_SIZE, p=weights / size)
        rows, columns = np.divmod(drawn if indices is None else indices[drawn], window.width)
        subsample = np.array([columns + window.column, rows + window.row, values[drawn]], float)
        extremes = np.array([values.min(), values.max()], float)
        return SurfaceSummary(float(size), len(values), float(total), extremes, subsample)

    rng = np.random.default_rng(SUBSAMPLE_SEED)
    whole = SurfaceSummary(0, 0, 0, np.array([np.inf, -np.inf]), np.zeros((3, _SUBSAMPLE_SIZE)))
    windows = list(_list_windows(surface, region, progress))
    parts = run_scan(surface.open_reader, read_window, windows, progress)
    for (cells, part), window in zip(parts, windows):
        if recorder:  # not in the workers, whose heaps its small arrays would fragment
            recorder.add_window(window, cells)
        if part is None:
            continue
        size = whole.size + part.size
        is_replaced = rng.random(_SUBSAMPLE_SIZE) < part.size / size  # a reservoir for each draw
        lows, highs = zip(whole.extremes, part.extremes)
        whole = SurfaceSummary(
            size,
            whole.cell_count + part.cell_count,
            whole.total + part.total,
            np.array([min(lows), max(highs)]),
            np.where(is_replaced, part.subsample, whole.subsample),
        )
    if recorder:
        recorder.finish(SeamCache(surface, 0), progress.slice_range(1, 1))
    return whole


def _sum_values(values: np.ndarray) -> float:
    """Small integers are summed in 32 bits, which is exact for a batch and much faster."""
    if values.dtype.kind == "f" or values.itemsize > 2:
        return float(values.sum(dtype=float))
    starts = np.arange(0, len(values), _SUM_BATCH_SIZE)
    return float(np.add.reduceat(values, starts, dtype=np.int32).sum(dtype=np.int64))


def _list_windows(
    surface: Raster, region: GridRegion, progress: Progress
) -> Iterator[RasterWindow]:
    """Skip the space in which nothing is stored, unless that reads as a value."""
    read = surface.open_reader()
    for item in plan_scan([surface], region, surface.grid.window_shape, progress):
        if not item.is_empty:
            yield item.window
        elif read(item.read_window).get_valid_mask(surface.coding).any():
            yield from surface.grid.list_windows(item.window)


def sum_by_zone(
    zone_readers: Sequence[Callable[[RasterWindow], np.ndarray]],
    zone_count: int,
    bounds: RasterWindow,
    surface: Raster,
    progress: Progress,
) -> np.ndarray:
    """Return three rows: each zone's cells, those of them with data, and the sum of their values.

    Each of `zone_readers` returns one layer of zone numbers from 1, with 0 for no zone.
    """

    def sum_window(read: Reader, window: RasterWindow) -> np.ndarray:
        sums = np.zeros((3, zone_count))
        for read_zones in zone_readers:
            layer = read_zones(window)
            rows, columns = np.divmod(np.flatnonzero(layer != 0), window.width)
            if not len(rows):
                continue
            zones = layer[rows, columns].astype(np.intp) - 1
            part = RasterWindow.from_cells(columns + window.column, rows + window.row)
            cells = read(part)[rows - rows.min(), columns - columns.min()]
            is_valid = cells.get_valid_mask(surface.coding)
            values = np.where(is_valid, surface.coding.get_numbers(cells.values), 0)
            sums += [
                np.bincount(zones, weights, zone_count) for weights in (None, is_valid, values)
            ]
        return sums

    parts = run_scan(surface.open_reader, sum_window, surface.grid.list_windows(bounds), progress)
    return sum(parts, np.zeros((3, zone_count)))
