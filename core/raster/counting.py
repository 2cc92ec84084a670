"""Counting the cells and area of each class of a raster."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..labels import Label
from ..progress import Progress
from .cells import Cells, Raster, Reader, ValueCoding
from .grid import CellAreas, RasterWindow
from .kernels import ValueCounter, merge_counts
from .region import GridRegion
from .scan import ScanWindow, plan_scan, run_scan

_PROBE_STEP = 23

# Run on the calling thread, to allocate whatever outlives a window. In a worker thread, small
# allocations pin GDAL's freed blocks in glibc's heap, which then grows by a megabyte a window.
Collector = Callable[[], None]


@dataclass(frozen=True)
class ValueCounts:
    """Stored values with their cells and areas."""

    values: np.ndarray
    cells: np.ndarray
    areas: np.ndarray

    def take(self, indices: np.ndarray) -> ValueCounts:
        return ValueCounts(self.values[indices], self.cells[indices], self.areas[indices])


@dataclass(frozen=True)
class RasterCount:
    """In label order. Areas are in the unit of the `CellAreas`."""

    classes: tuple[Label, ...]
    cells: np.ndarray
    areas: np.ndarray
    nodata_count: int  # no data, or masked, within the region


def count_window_values(
    counter: ValueCounter, cells: Cells, window: RasterWindow, areas: CellAreas
) -> ValueCounts:
    """Count every unmasked value of `cells` in `window`, including no data, with its area."""
    if areas.constant is not None:
        values, counts = counter.count_values(cells.values, cells.mask)
        return ValueCounts(values, counts, counts * areas.constant)
    run_offset = window.column % areas.run
    weights = areas.get_areas(
        np.arange(window.column - run_offset, window.end_column, areas.run),
        np.arange(window.row, window.end_row)[:, None],
    )
    return ValueCounts(
        *counter.sum_weights(cells.values, cells.mask, weights, areas.run, run_offset)
    )


def count_empty_window(values: np.ndarray, window: RasterWindow, areas: CellAreas) -> ValueCounts:
    """Return the counts of an empty `window`. `values` holds the value of its cells, or nothing."""
    sizes = [areas.measure_window(window) for _ in values]
    return ValueCounts(values, np.full(len(values), window.size), np.array(sizes))


def count_classes(
    raster: Raster,
    areas: CellAreas,
    progress: Progress,
    region: GridRegion | None = None,
    on_window: Callable[[RasterWindow, Cells, np.ndarray | None, ValueCounts], Collector]
    | None = None,
) -> RasterCount:
    """Count the cells and area of each class of `raster` within `region`.

    `on_window` is called from the worker threads with each window, its cells, the region's mask
    and its classes. The collectors that it returns are run in the order of the windows.
    """
    region = region or GridRegion(raster.grid)
    width, height = raster.grid.window_shape
    windows = plan_scan([raster], region, (width, 2 * height), progress)  # for fewer calls
    counter, coding = ValueCounter(), raster.coding

    def count_window(
        read: Reader, item: ScanWindow
    ) -> tuple[int, ValueCounts, Collector | None] | None:
        window = item.window
        inside = region.read_mask(window)
        size = window.size if inside is None else int(np.count_nonzero(inside))
        if not size:
            return None
        unmasked = read(item.read_window)
        cells = unmasked.apply_mask(inside)
        validate_categorical(cells, coding)
        if item.is_empty:
            counts = count_empty_window(cells.values[cells.get_valid_mask(coding)], window, areas)
        else:
            counts = count_window_values(counter, cells, window, areas)
            counts = counts.take(coding.is_class(counts.values))
        coding.validate_classes(counts.values)
        if on_window is None:
            return size, counts, None
        return size, counts, on_window(window, unmasked.broadcast(window), inside, counts)

    total, region_size = ValueCounts(np.empty(0), np.empty(0, np.int64), np.empty(0)), 0
    results = run_scan(raster.open_reader, count_window, windows, progress)
    for size, counts, collect in filter(None, results):
        total, region_size = _merge_counts(total, counts), region_size + size
        coding.validate_classes(total.values)
        if collect:
            collect()
    labels = coding.decode_column(total.values, np.ones(len(total.values), bool))
    cell_counts = np.bincount(labels.codes, total.cells).astype(np.int64)
    sizes = np.bincount(labels.codes, total.areas).astype(float)
    if areas.constant is not None:
        sizes = cell_counts * areas.constant  # free of the rounding in a sum over windows
    return RasterCount(labels.values, cell_counts, sizes, region_size - int(cell_counts.sum()))


def _merge_counts(first: ValueCounts, second: ValueCounts) -> ValueCounts:
    values = np.append(first.values.astype(second.values.dtype), second.values)
    cells, areas = np.append(first.cells, second.cells), np.append(first.areas, second.areas)
    return ValueCounts(*merge_counts(values, cells, areas))


def validate_categorical(cells: Cells, coding: ValueCoding) -> None:
    """Refuse a continuous raster from a few `cells`, since counting it would be slow."""
    if cells.values.itemsize > 1:
        probes = cells[::_PROBE_STEP, ::_PROBE_STEP]
        coding.validate_classes(np.unique(probes.values[probes.get_valid_mask(coding)]))
