"""Zonal statistics: the classes within each of many polygons, and a sum within each class."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from threading import local

import numpy as np

from ..labels import Labels
from ..limits import MAX_CLASSES
from ..progress import Progress
from ..ranges import split_batches
from .cells import Cells, Raster, Reader
from .counting import Collector, count_empty_window
from .cross_tabulation import EncodedCells, LabelEncoder, combine_codes
from .grid import WINDOW_CELLS, CellAreas, RasterWindow
from .kernels import count_values, find_sorted_indices
from .region import GridRegion
from .scan import ScanWindow, plan_scan, run_scan

WindowVisitor = Callable[[RasterWindow, Cells], Collector]
# A pass over a raster for another purpose, which calls a visitor from its threads for each window.
SharedScan = Callable[[WindowVisitor, Progress], None]


@dataclass(frozen=True)
class ZonalCounts:
    """A row for each combination of labels in each polygon. A missing label is no data."""

    polygons: np.ndarray
    labels: Sequence[Labels]  # one column for each map
    sizes: np.ndarray  # hectares, or any unit where there is no CRS
    cells: np.ndarray | None  # None when polygons were intersected with polygons

    def concatenate(self, other: ZonalCounts) -> ZonalCounts:
        cells = (
            None
            if self.cells is None or other.cells is None
            else np.append(self.cells, other.cells)
        )
        return ZonalCounts(
            np.append(self.polygons, other.polygons),
            [Labels.concatenate(columns) for columns in zip(self.labels, other.labels)],
            np.append(self.sizes, other.sizes),
            cells,
        )


def count_zones(
    zone_readers: Sequence[Callable[[RasterWindow], np.ndarray]],
    windows: Sequence[RasterWindow],
    rasters: Sequence[LabelEncoder],
    areas: CellAreas,
    progress: Progress,
    shared_scan: SharedScan | None = None,
) -> ZonalCounts:
    """Count the classes of `rasters`, which share a grid, by polygon in `windows`.

    Each of `zone_readers` returns one layer of polygon numbers from 1, with 0 for no polygon.
    Only the part of each window that has polygons is read from `rasters`. The windows that
    `shared_scan` of the first raster covers are counted during it, and not decoded again.
    """

    def count_window(readers: list[Reader], window: RasterWindow) -> list[tuple[np.ndarray, ...]]:
        layers = [_find_runs(read(window)) for read in zone_readers]
        runs = np.hstack([np.empty((4, 0), np.intp), *layers])
        if not runs.size:
            return []
        _, rows, columns, lengths = runs
        part = RasterWindow.from_cells(np.append(columns, columns + lengths - 1), rows)
        runs[1:3] -= [[part.row], [part.column]]
        part = RasterWindow(
            window.column + part.column, window.row + part.row, part.width, part.height
        )
        encoded = [raster.encode(read(part)) for raster, read in zip(rasters, readers)]
        return list(_count_runs(runs, part, rasters, encoded, areas))

    def open_readers() -> list[Reader]:
        return [raster.raster.open_reader() for raster in rasters]

    def count_scanned(scanned: RasterWindow, cells: Cells) -> Collector:
        def read_scanned(part: RasterWindow) -> Cells:
            return cells[part.get_slices(scanned)]

        if not hasattr(thread_state, "readers"):
            thread_state.readers = [raster.raster.open_reader() for raster in rasters[1:]]
        readers = [read_scanned, *thread_state.readers]
        is_in_columns = (left >= scanned.column) & (right <= scanned.end_column)
        is_inside = is_in_columns & (top >= scanned.row) & (bottom <= scanned.end_row)
        indices = np.flatnonzero(is_inside).tolist()
        return partial(collect, indices, [count_window(readers, windows[i]) for i in indices])

    def collect(indices: list[int], results: Iterable[list[tuple[np.ndarray, ...]]]) -> None:
        """Keep copies of `results`: see `Collector`."""
        for index, batch in zip(indices, results, strict=True):
            batches[index] = [tuple(column.copy() for column in part) for part in batch]

    batches: dict[int, list[tuple[np.ndarray, ...]]] = {}
    if shared_scan:
        limits = [(one.column, one.row, one.end_column, one.end_row) for one in windows]
        (left, top, right, bottom), thread_state = np.reshape(limits, (-1, 4)).T, local()
        shared_scan(count_scanned, progress.slice_range(0, 0.8))
        progress = progress.slice_range(0.8, 1)
    pending = [index for index in range(len(windows)) if index not in batches]
    collect(pending, run_scan(open_readers, count_window, [windows[i] for i in pending], progress))
    empty = np.empty((0, len(rasters) + 1), np.intp), np.empty(0), np.empty(0)
    counts = [part for index in sorted(batches) for part in batches[index]]
    keys, cells, sizes = map(np.concatenate, zip(empty, *counts))
    shape = keys.max(axis=0, initial=0) + 1
    unique_keys, inverse = np.unique(np.ravel_multi_index(keys.T, shape), return_inverse=True)
    polygons, *numbers = np.unravel_index(unique_keys, shape)
    return ZonalCounts(
        polygons,
        [raster.decode_labels(column) for raster, column in zip(rasters, numbers)],
        np.bincount(inverse, sizes).astype(float),
        np.bincount(inverse, cells).astype(np.int64),
    )


def sum_by_class(
    classes: LabelEncoder, surface: Raster, region: GridRegion, areas: CellAreas, progress: Progress
) -> tuple[Labels, np.ndarray, np.ndarray]:
    """Return the classes in `region`, their areas, and the integral of `surface` over each.

    `classes` and `surface` share a grid. Cells where `surface` has no data are left out.
    """

    def sum_window(readers: tuple[Reader, Reader], item: ScanWindow) -> np.ndarray:
        sums, inside = np.zeros((2, MAX_CLASSES + 1)), region.read_mask(item.window)
        if inside is not None and not inside.any():
            return sums
        window = item.read_window
        encoded, cells = classes.encode(readers[0](window)), readers[1](window).apply_mask(inside)
        is_valid = cells.get_valid_mask(surface.coding)
        if item.is_empty:
            weights = count_empty_window(cells.values[is_valid], item.window, areas).areas
        else:
            rows, columns = np.ogrid[window.row : window.end_row, window.column : window.end_column]
            weights = areas.get_areas(columns, rows)[is_valid]
        codes = encoded.codes[is_valid].astype(np.intp)
        sizes = np.bincount(codes, weights)
        totals = np.bincount(codes, weights * surface.coding.get_numbers(cells.values[is_valid]))
        present = np.flatnonzero(sizes)
        indices = classes.register_labels(encoded, present)
        np.add.at(sums.T, indices, np.stack([sizes[present], totals[present]], axis=1))
        return sums

    def open_readers() -> tuple[Reader, Reader]:
        return classes.raster.open_reader(), surface.open_reader()

    plan = plan_scan([classes.raster, surface], region, region.grid.window_shape, progress)
    parts = run_scan(open_readers, sum_window, plan, progress)
    sizes, totals = sum(parts, np.zeros((2, MAX_CLASSES + 1)))
    present = np.flatnonzero(sizes)
    return classes.decode_labels(present), sizes[present], totals[present]


def _find_runs(zones: np.ndarray) -> np.ndarray:
    """Return the polygon index, row, first column and length of each non-zero run in `zones`."""
    is_start = np.ones(zones.shape, bool)
    np.not_equal(zones[:, 1:], zones[:, :-1], out=is_start[:, 1:])
    starts = np.flatnonzero(is_start)
    polygons, lengths = zones.take(starts).astype(np.intp) - 1, np.diff(starts, append=zones.size)
    return np.array([polygons, *np.divmod(starts, zones.shape[1]), lengths])[:, polygons >= 0]


def _count_runs(
    runs: np.ndarray,
    window: RasterWindow,
    rasters: Sequence[LabelEncoder],
    encoded: Sequence[EncodedCells],
    areas: CellAreas,
) -> Iterator[tuple[np.ndarray, ...]]:
    """Yield batches of keys (polygon index and label numbers), cell counts and sizes."""
    for batch in split_batches(runs[3], WINDOW_CELLS // 4):
        run_polygons, rows, columns, lengths = runs[:, batch]
        indices = np.repeat(rows * window.width + columns - np.cumsum(lengths) + lengths, lengths)
        indices += np.arange(len(indices))
        polygons, inverse = np.unique(run_polygons, return_inverse=True)
        keys = np.repeat(inverse.astype(np.min_scalar_type(len(polygons))), lengths)
        shape = [len(polygons)]
        for layer in encoded:
            selected = EncodedCells(layer.codes.take(indices), layer.values, layer.count)
            keys = combine_codes(keys, int(np.prod(shape)), selected)
            shape.append(layer.count)
        unique_keys, cells = count_values(keys)
        if areas.constant is None:
            cell_areas = areas.get_areas(window.column + columns + lengths // 2, window.row + rows)
            sizes = np.bincount(
                find_sorted_indices(unique_keys, keys), np.repeat(cell_areas, lengths)
            )
        else:
            sizes = cells * areas.constant
        inverse, *codes = np.unravel_index(unique_keys, shape)
        numbers = map(LabelEncoder.register_labels, rasters, encoded, codes)
        yield np.stack([polygons[inverse], *numbers], axis=1), cells, sizes
