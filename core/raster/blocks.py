"""The histogram of each square block of a raster, from which cells are drawn by rank.

The blocks do not depend on how the file is tiled, so neither does the sample that a seed draws.
"""

from __future__ import annotations

from array import array
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, reduce
from itertools import chain, groupby, starmap
from typing import TypeVar

import numpy as np

from ..labels import MISSING
from ..progress import Progress
from ..ranges import group_indices
from .cells import Cells, Raster, Reader, read_padded
from .counting import count_window_values, validate_categorical
from .cross_tabulation import LabelEncoder, combine_codes
from .grid import CellAreas, RasterGrid, RasterWindow
from .kernels import ValueCounter, select_matches
from .region import GridRegion
from .scan import plan_scan, run_scan
from .zones import Zoning

BLOCK_SIDE = 512  # changing it changes the sample that a seed draws
_MAX_CHUNK_WIDTH = 2**15
_MAX_CACHE_BYTES = 120_000_000  # bytes of decoded cells, over all threads
_PANEL = (16, 1)  # in blocks
_MASK_BLOCK_COUNT = 4  # each call of the rasterizer has a fixed cost, so one serves several blocks
_PANEL_WITH_HALO = (16, 8)  # larger, since the blocks around a panel are decoded for it again

Result = TypeVar("Result")


@dataclass(frozen=True)
class RasterBlock:
    index: int
    window: RasterWindow
    cells: Cells  # masked outside the region
    zones: np.ndarray | None


@dataclass(frozen=True)
class RasterBlocks:
    """The blocks of a region of a raster, numbered row by row."""

    raster: Raster
    region: GridRegion
    zoning: Zoning = field(default_factory=Zoning)
    side: int = BLOCK_SIDE
    build_mask: Callable[[RasterWindow], np.ndarray] | None = None  # narrows `region` in a block

    def list_indices(self, progress: Progress) -> np.ndarray:
        """Return the indices of the blocks that may hold a class, without decoding any."""
        indices, constant_windows = self.plan_blocks(progress)
        return np.sort(
            np.concatenate([indices, *(self.list_window(w) for w, _ in constant_windows)])
        )

    def plan_blocks(
        self, progress: Progress
    ) -> tuple[np.ndarray, list[tuple[RasterWindow, np.ndarray]]]:
        """Return the blocks that store data, and the empty windows of a class with their value."""
        width, height = self._get_chunk_shape(self.raster.grid)
        shape = max(width, 2 * self.side), max(height, 2 * self.side)
        indices, constant_windows, read = [np.empty(0, np.int64)], [], self.raster.open_reader()
        for item in plan_scan([self.raster], self.region, shape, progress):
            if not item.is_empty:
                indices.append(self.list_window(item.window))
            elif (cell := read(item.read_window)).get_valid_mask(self.raster.coding).any():
                constant_windows.append((item.window, cell.values[0]))
        return np.sort(np.concatenate(indices)), constant_windows

    def list_window(self, window: RasterWindow) -> np.ndarray:
        """Return the indices of the blocks that `window` meets, in row order."""
        columns = np.arange(window.column - window.column % self.side, window.end_column, self.side)
        rows = np.arange(window.row - window.row % self.side, window.end_row, self.side)
        return self.get_indices(columns, rows[:, None]).ravel()

    def get_indices(self, columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """Return the index of the block that holds each cell at `columns` and `rows`."""
        return rows // self.side * self._column_count + columns // self.side

    def get_positions(self, indices: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the columns and rows, in blocks, of the blocks at `indices`."""
        return indices % self._column_count, indices // self._column_count

    def scan_blocks(
        self, indices: np.ndarray, task: Callable[[RasterBlock], Result], progress: Progress
    ) -> Iterator[list[Result]]:
        """Yield the results of `task` for the given blocks, in batches and in no fixed order."""
        grid, zoning = self.raster.grid, self.zoning
        chunk = self._get_chunk_shape(grid)
        has_shared_chunks = any(zoning.halo) or chunk != (self.side, self.side)
        is_rectangle = self.region.classify_window(self.region.bounds)

        def open_readers() -> tuple[Reader, Reader]:
            read = self.raster.open_reader()
            return read, zoning.open_auxiliary() if zoning.open_auxiliary else read

        def visit_panel(readers: tuple[Reader, Reader], panel: np.ndarray) -> list[Result]:
            read_main, read_auxiliary = (
                _ChunkCache(read, grid, chunk).read if has_shared_chunks else read
                for read in readers
            )
            read_region = None
            if not is_rectangle:
                mask_shape = _MASK_BLOCK_COUNT * self.side, self.side
                read_region = _ChunkCache(self._read_region, grid, mask_shape).read
            results = []
            for index in panel.tolist():
                progress.check_cancelled()
                if block := self._read_block(index, read_main, read_auxiliary, read_region):
                    results.append(task(block))
            return results

        shape = self._get_panel_shape(chunk)
        columns, rows = self.get_positions(indices)
        panels = group_indices(rows // shape[1] * self._column_count + columns // shape[0])
        threads = max(
            _MAX_CACHE_BYTES // self._estimate_cache_bytes(shape[0] * self.side, chunk[1]), 1
        )
        return run_scan(open_readers, visit_panel, [indices[p] for p in panels], progress, threads)

    @property
    def _column_count(self) -> int:
        return -(-self.raster.grid.width // self.side)

    def _get_chunk_shape(self, grid: RasterGrid) -> tuple[int, int]:
        """Return the smallest shape of whole blocks that covers a tile or strip of the file."""
        width, height = (1, 1) if grid.has_huge_blocks else grid.block_shape
        width, height = min(width, _MAX_CHUNK_WIDTH), min(height, grid.height)
        return -(-width // self.side) * self.side, -(-height // self.side) * self.side

    def _get_panel_shape(self, chunk: tuple[int, int]) -> list[int]:
        """Return the columns and rows of blocks in one thread's task: whole chunks."""
        min_shape = _PANEL_WITH_HALO if any(self.zoning.halo) else _PANEL
        return [
            -(-blocks * self.side // cells) * cells // self.side
            for blocks, cells in zip(min_shape, chunk)
        ]

    def _estimate_cache_bytes(self, width: int, height: int) -> int:
        """Return one thread's memory: a row of chunks, or three with a halo, per raster."""
        rows = height * (3 if any(self.zoning.halo) else 1)
        cell_bytes = self._cell_bytes + (4 if self.zoning.open_auxiliary else 0)
        return min(width, self.raster.grid.width) * rows * cell_bytes

    @cached_property
    def _cell_bytes(self) -> int:
        return self.raster.open_reader()(RasterWindow(0, 0, 1, 1)).values.itemsize

    def _read_region(self, window: RasterWindow) -> Cells:
        """Return the region's mask of `window`, as the mask of cells with no values."""
        values = np.broadcast_to(False, (window.height, window.width))
        return Cells(values, self.region.read_mask(window))

    def _read_block(
        self, index: int, read: Reader, read_auxiliary: Reader, read_region: Reader | None
    ) -> RasterBlock | None:
        row, column = divmod(index, self._column_count)
        window = RasterWindow(column * self.side, row * self.side, self.side, self.side)
        window = window.intersect(self.region.bounds)
        inside = read_region(window).mask if read_region else None
        if self.build_mask is not None:
            mask = self.build_mask(window)
            inside = mask if inside is None else inside & mask
        if inside is not None and inside.all():
            inside = None
        elif inside is not None and not inside.any():
            return None
        if self.zoning.rule is None:
            return RasterBlock(index, window, read(window).apply_mask(inside), None)
        padded_window = window.pad(*self.zoning.halo)
        padded = read_padded(read, self.raster.grid, padded_window)
        zones = self.zoning.rule(padded, window, read_auxiliary)
        return RasterBlock(
            index, window, padded[window.get_slices(padded_window)].apply_mask(inside), zones
        )


class _ChunkCache:
    """Reads windows in row order, decoding each chunk of the raster only once."""

    def __init__(self, read: Reader, grid: RasterGrid, shape: tuple[int, int]) -> None:
        self._read, self._whole, self._shape = read, grid.full_window, shape
        self._row = 0
        self._chunks: dict[tuple[int, int], Cells] = {}

    def read(self, window: RasterWindow) -> Cells:
        width, height = self._shape
        if window.row != self._row:
            self._row = window.row
            self._chunks = {
                origin: cells
                for origin, cells in self._chunks.items()
                if origin[1] + height > self._row
            }
        chunks = [
            (self._get_chunk(column, row)[source_rows, source_columns], (rows, columns))
            for row, source_rows, rows in _split_range(window.row, window.end_row, height)
            for column, source_columns, columns in _split_range(
                window.column, window.end_column, width
            )
        ]
        if len(chunks) == 1:
            return chunks[0][0]
        values = np.empty((window.height, window.width), chunks[0][0].values.dtype)
        mask = None
        for cells, target in chunks:
            values[target] = cells.values
            if cells.mask is not None:
                mask = np.ones(values.shape, bool) if mask is None else mask
                mask[target] = cells.mask
        return Cells(values, mask)

    def _get_chunk(self, column: int, row: int) -> Cells:
        if (column, row) not in self._chunks:
            window = RasterWindow(column, row, *self._shape).intersect(self._whole)
            self._chunks[column, row] = self._read(window)
        return self._chunks[column, row]


def _split_range(start: int, end: int, step: int) -> Iterator[tuple[int, slice, slice]]:
    """Yield each chunk's origin, and its overlap as slices of the chunk and of the range."""
    for origin in range(start - start % step, end, step):
        low, high = max(origin, start), min(origin + step, end)
        yield origin, slice(low - origin, high - origin), slice(low - start, high - start)


@dataclass(frozen=True)
class BlockHistogram:
    """A key is a stored value in a zone. An entry counts the cells of one key in one block."""

    blocks: RasterBlocks
    values: np.ndarray  # of each key, ordered by value and then by zone
    zones: np.ndarray
    cells: np.ndarray
    areas: np.ndarray
    entry_blocks: np.ndarray  # ordered by block and then by key
    entry_keys: np.ndarray
    entry_cells: np.ndarray
    entry_areas: np.ndarray | None = None  # None if all cells have the same area

    def locate_cells(
        self, entries: np.ndarray, ranks: np.ndarray, progress: Progress
    ) -> np.ndarray:
        """Return the columns and rows of the cells with row-major `ranks` in `entries`."""
        coordinates = np.zeros((2, len(entries)), np.int64)
        requests = _group_by_block(self.entry_blocks[entries])

        def search_block(block: RasterBlock) -> None:
            members = requests[block.index]
            key_indices = self.entry_keys[entries[members]]
            for entry_members in group_indices(key_indices):
                result = select_matches(
                    self.match_keys(block, key_indices[entry_members[:1]]),
                    ranks[members[entry_members]],
                )
                rows, columns = np.divmod(result, block.window.width)
                coordinates[:, members[entry_members]] = (
                    columns + block.window.column,
                    rows + block.window.row,
                )

        list(self.blocks.scan_blocks(np.array(list(requests), np.int64), search_block, progress))
        return coordinates

    def read_keys(self, columns: np.ndarray, rows: np.ndarray, progress: Progress) -> np.ndarray:
        """Return each cell's key index, or MISSING for no data and outside the region."""
        bounds = self.blocks.region.bounds
        is_in_columns = (columns >= bounds.column) & (columns < bounds.end_column)
        in_bounds = np.flatnonzero(is_in_columns & (rows >= bounds.row) & (rows < bounds.end_row))
        requests = _group_by_block(self.blocks.get_indices(columns[in_bounds], rows[in_bounds]))
        key_indices = np.full(len(columns), MISSING)

        def search_block(block: RasterBlock) -> None:
            members = in_bounds[requests[block.index]]
            offsets = rows[members] - block.window.row, columns[members] - block.window.column
            cells = block.cells[offsets]
            keys = self.find_keys(cells.values, 0 if block.zones is None else block.zones[offsets])
            valid = cells.get_valid_mask(self.blocks.raster.coding)
            key_indices[members[valid]] = keys[valid]

        list(self.blocks.scan_blocks(np.array(list(requests), np.int64), search_block, progress))
        return key_indices

    def find_keys(self, values: np.ndarray, zones: np.ndarray | int) -> np.ndarray:
        """Return the key index of each of the stored `values` in `zones`, which must be keys."""
        unique, codes = self._key_codes
        return codes.searchsorted(unique.searchsorted(values) * self.blocks.zoning.count + zones)

    def match_keys(self, block: RasterBlock, keys: np.ndarray) -> np.ndarray:
        """Return which cells of `block` have one of `keys`, which are in ascending order."""
        masks = []
        # Consecutive keys of one value are one range of zones.
        for _, pairs in groupby(
            enumerate(keys.tolist()), lambda p: (p[1] - p[0], self.values[p[1]])
        ):
            run = [key for _, key in pairs]
            is_match = block.cells.values == self.values[run[0]]
            if block.zones is not None:
                is_match &= block.zones >= int(self.zones[run[0]])
                is_match &= block.zones <= int(self.zones[run[-1]])
            masks.append(is_match)
        matches = reduce(np.logical_or, masks)
        return matches if block.cells.mask is None else matches & block.cells.mask

    @cached_property
    def _key_codes(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct values, and an ascending integer for each key."""
        unique, indices = np.unique(self.values, return_inverse=True)
        return unique, indices * self.blocks.zoning.count + self.zones


def build_block_histogram(
    blocks: RasterBlocks, areas: CellAreas, progress: Progress
) -> BlockHistogram:
    """Count the cells of `blocks` by value and zone, and sum their `areas`."""
    counter, coding, zone_count = ValueCounter(), blocks.raster.coding, blocks.zoning.count
    encoder = LabelEncoder(blocks.raster)

    def count_block(block: RasterBlock) -> tuple[np.ndarray, ...]:
        validate_categorical(block.cells, coding)
        if block.zones is None:
            result = count_window_values(counter, block.cells, block.window, areas)
            values, zones = result.values, np.zeros(len(result.values), np.int32)
        else:
            encoded = encoder.encode(Cells(block.cells.values))
            pairs = combine_codes(block.zones, zone_count, encoded)
            result = count_window_values(
                counter, Cells(pairs, block.cells.mask), block.window, areas
            )
            zones, codes = np.divmod(result.values.astype(np.int64), encoded.count)
            values = encoded.values[codes]
        return np.full(len(values), block.index), values, zones, result.cells, result.areas

    def count_constant_window(
        window: RasterWindow, value: np.ndarray
    ) -> list[tuple[np.ndarray, ...]]:
        column_limits, row_limits = (
            np.r_[start, start - start % blocks.side + blocks.side : end : blocks.side, end]
            for start, end in [(window.column, window.end_column), (window.row, window.end_row)]
        )
        cells = np.outer(np.diff(row_limits), np.diff(column_limits)).ravel()
        if areas.constant is None:
            sizes = np.array([*map(areas.measure_window, window.split(blocks.side, blocks.side))])
        else:
            sizes = cells * areas.constant
        values, zones = value.repeat(len(cells)), np.zeros(len(cells), np.int32)
        return [(blocks.list_window(window), values, zones, cells, sizes)]

    if blocks.zoning.rule is None and blocks.build_mask is None:
        indices, constant_windows = blocks.plan_blocks(progress)
    else:
        indices, constant_windows = blocks.list_indices(progress), []
    batches = chain(
        starmap(count_constant_window, constant_windows),
        blocks.scan_blocks(indices, count_block, progress),
    )
    key_index, field_count = _KeyIndex(), 3 if areas.constant is not None else 4
    entries = array("i")  # grows in place, where a list of small arrays would scatter the heap
    for batch in filter(None, batches):
        columns = [np.concatenate(column) for column in zip(*batch)]
        is_class = coding.is_class(columns[1])
        numbers, values, zones, cells, sizes = (column[is_class] for column in columns)
        keys, area_bits = key_index.add(values, zones, cells, sizes), sizes.astype("f4").view("i4")
        result = np.stack([numbers, keys, cells, area_bits][:field_count], axis=1)
        entries.frombytes(result.astype(np.intc).tobytes())
        coding.validate_classes(key_index.unique_values)
    return key_index.build_histogram(
        blocks, np.frombuffer(entries, np.intc).reshape(-1, field_count).T, areas
    )


class _KeyIndex:
    """Indexes the keys in order of appearance, and sums their cells and areas."""

    def __init__(self) -> None:
        self.unique_values = np.empty(0, np.uint8)
        self._numbers: dict[tuple[float, int], int] = {}
        self._totals = np.zeros((2, 0))

    def add(
        self, values: np.ndarray, zones: np.ndarray, cells: np.ndarray, areas: np.ndarray
    ) -> np.ndarray:
        indices = self._numbers
        pairs = zip(values.tolist(), zones.tolist())
        numbers = np.array([indices.setdefault(pair, len(indices)) for pair in pairs], np.intp)
        if len(indices) > self._totals.shape[1]:
            self.unique_values = np.union1d(self.unique_values.astype(values.dtype), values)
            self._totals = np.pad(self._totals, [(0, 0), (0, len(indices) - self._totals.shape[1])])
        self._totals += [np.bincount(numbers, amounts, len(indices)) for amounts in (cells, areas)]
        return numbers

    def build_histogram(
        self, blocks: RasterBlocks, entries: np.ndarray, areas: CellAreas
    ) -> BlockHistogram:
        """Return the histogram, sorted independently of the order of appearance."""
        values = np.array([value for value, _ in self._numbers], self.unique_values.dtype)
        zones = np.array([zone for _, zone in self._numbers], np.intp)
        order = np.lexsort((zones, values))
        cells, sizes = self._totals[:, order]
        if areas.constant is not None:
            sizes = cells * areas.constant  # free of the rounding in a sum over blocks
        entries[1] = np.argsort(order).astype(entries.dtype)[entries[1]]
        by_block = np.argsort(entries[0].astype(np.int64) * len(order) + entries[1])
        for column in entries:
            column[:] = column[by_block]
        return BlockHistogram(
            blocks,
            values[order],
            zones[order],
            cells.astype(np.int64),
            sizes,
            *entries[:3],
            *entries[3:].view(np.float32),
        )


def _group_by_block(numbers: np.ndarray) -> dict[int, np.ndarray]:
    return {int(numbers[members[0]]): members for members in group_indices(numbers)}
