"""The encoding of raster values as label indices, and the cross-tabulation of two rasters."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from itertools import chain
from threading import Lock

import numpy as np

from ..labels import Label, Labels
from ..limits import MAX_CLASSES
from ..progress import Progress
from .cells import Cells, Raster, Reader
from .counting import ValueCounts, count_empty_window, count_window_values, validate_categorical
from .grid import WINDOW_CELLS, CellAreas, RasterGrid, RasterWindow
from .kernels import ValueCounter, find_sorted_indices, translate_codes
from .region import GridRegion
from .scan import ScanWindow, plan_scan, run_scan

NO_CLASS = 0
_MAX_COMPARED_VALUES = 24  # up to this count, comparisons are faster than a search
_MAX_UNSHIFTED = 15  # the pairs of two such rasters fit a byte in any case

Guard = Callable[[], AbstractContextManager[None]]


@dataclass(frozen=True)
class EncodedCells:
    codes: np.ndarray
    values: np.ndarray  # the stored value of each code; masked cells have the code after these
    count: int  # of codes, used or not


class LabelEncoder:
    """Indexes a raster's labels from 1, in order of appearance. Thread-safe.

    `guard` is entered around each step that may raise `ContinuousRasterError`.
    """

    def __init__(self, raster: Raster, guard: Guard = nullcontext) -> None:
        self.raster = raster
        self._guard = guard
        self._counter = ValueCounter()
        self._lock = Lock()
        self._index_by_value: dict[float, int] = {}
        self._index_by_label: dict[Label | None, int] = {None: NO_CLASS}

    @property
    def labels(self) -> list[Label | None]:
        """The labels, by index."""
        return list(self._index_by_label)

    def decode_labels(self, numbers: np.ndarray) -> Labels:
        """Return the labels with the indices `numbers`."""
        return Labels.from_codes(self.labels, numbers)

    def encode(self, cells: Cells) -> EncodedCells:
        """Return `cells` as codes that index the window's own values."""
        if cells.mask is not None and not cells.mask.any():
            return EncodedCells(np.zeros(cells.values.shape, np.uint8), np.empty(0), 1)
        values, codes = self._encode_values(cells)
        if cells.mask is None:
            return EncodedCells(codes, values, len(values))
        masked = np.multiply(~cells.mask, len(values), dtype=_get_code_dtype(len(values) + 1))
        return EncodedCells(np.maximum(codes, masked), values, len(values) + 1)

    def register_labels(self, encoded: EncodedCells, codes: np.ndarray) -> np.ndarray:
        """Return the label index of each of `codes`, registering new labels."""
        is_present = np.bincount(codes, minlength=encoded.count)[: len(encoded.values)] > 0
        present = encoded.values[is_present & np.isfinite(encoded.values)]
        if not self._index_by_value.keys() >= set(present.tolist()):
            with self._lock, self._guard():
                self._register_values(present)
        indices = [self._index_by_value.get(value, NO_CLASS) for value in encoded.values.tolist()]
        return np.array([*indices, NO_CLASS])[codes]

    def _register_values(self, values: np.ndarray) -> None:
        coding = self.raster.coding
        previous = [value for value, number in self._index_by_value.items() if number != NO_CLASS]
        coding.validate_classes(np.union1d(previous, values[coding.is_class(values)]))
        for value, label in zip(values.tolist(), coding.decode_labels(values)):
            self._index_by_value[value] = self._index_by_label.setdefault(
                label, len(self._index_by_label)
            )

    def _encode_values(self, cells: Cells) -> tuple[np.ndarray, np.ndarray]:
        """Return sorted values, and each cell's index among them."""
        values = cells.values
        low, high = values.min().item(), values.max().item()
        if values.dtype == np.uint8 and high < _MAX_UNSHIFTED:
            low = 0  # saves a subtraction
        if high - low < 256 and abs(low) < 2**22 and low == int(low):
            offsets = values - values.dtype.type(low) if low else values
            codes = offsets.astype(np.uint8, copy=False)
            if values.dtype.kind != "f" or np.array_equal(codes, offsets):
                return (low + np.arange(high - low + 1)).astype(values.dtype), codes
        with self._guard():
            validate_categorical(cells, self.raster.coding)
            unique = np.sort(self._counter.count_values(values)[0])
        if len(unique) > _MAX_COMPARED_VALUES:
            return unique, find_sorted_indices(unique, values).astype(_get_code_dtype(len(unique)))
        codes = np.full(values.shape, len(unique) - 1, np.uint8)  # NaN sorts last, and stays so
        for value in unique[:-1]:
            codes -= (values <= value).view(np.uint8)
        return unique, codes


def combine_codes(first: np.ndarray, first_count: int, second: EncodedCells) -> np.ndarray:
    """Return one code for each pair of `first` and `second`, in the smallest dtype."""
    dtype = _get_code_dtype(first_count * second.count + 1)
    pairs = np.multiply(first, second.count, dtype=dtype, casting="unsafe")
    return np.add(pairs, second.codes, out=pairs, casting="unsafe")


def _get_code_dtype(count: int) -> np.dtype:
    return np.min_scalar_type(count - 1) if count <= 2**16 else np.dtype(np.int64)


_MAX_WINDOW_CELLS = 8 * WINDOW_CELLS
_PART_CELLS = 2 * WINDOW_CELLS


@dataclass(frozen=True)
class CrossTabulation:
    """A row for each pair of labels that overlap. A missing label is no data."""

    mapped: Labels
    reference: Labels
    sizes: np.ndarray  # hectares, or any unit where there is no CRS
    cells: np.ndarray | None  # None when polygons were cut by polygons


class PairRecoder:
    """Gives each cell of a cross-tabulation a byte for its two labels, in the same pass.

    Parameters
    ----------
    build_table
        Returns the byte of each map label (row) and reference label that has occurred so far.
    outside
        The byte of the cells outside the region. Windows that hold no other are not written.
    write
        Receives each window with its bytes, on the calling thread.
    """

    def __init__(
        self,
        build_table: Callable[[list[Label | None], list[Label | None]], np.ndarray],
        outside: int,
        write: Callable[[RasterWindow, np.ndarray], None],
    ) -> None:
        self._build_table, self.outside, self.write = build_table, np.uint8(outside), write
        self._table, self._lock = np.empty((0, 0), np.uint8), Lock()
        self.is_consistent = True  # False if a new label has changed the byte of an earlier pair

    def get_table(self, mapped: LabelEncoder, reference: LabelEncoder) -> np.ndarray:
        """Return the byte of each pair of label indices. Thread-safe."""
        with self._lock:
            previous, labels = self._table, (mapped.labels, reference.labels)
            if previous.shape != tuple(map(len, labels)):
                self._table = self._build_table(*labels)
                overlap = self._table[: previous.shape[0], : previous.shape[1]]
                self.is_consistent &= np.array_equal(overlap, previous)
            return self._table


@dataclass(frozen=True)
class _PairCounts:
    """The result for a part of a window."""

    window: RasterWindow
    counts: ValueCounts  # the values are flat indices of (map label, reference label)
    recoded: np.ndarray | None  # a single cell if the window is empty


def cross_tabulate(
    mapped: LabelEncoder,
    reference: LabelEncoder,
    region: GridRegion,
    window_shape: tuple[int, int],
    areas: CellAreas,
    progress: Progress,
    recoder: PairRecoder | None = None,
) -> CrossTabulation:
    """Return the cells and `areas` in `region` of each pair of labels of two aligned rasters."""
    counter, side = ValueCounter(), MAX_CLASSES + 1

    def count_part(
        item: ScanWindow, first: EncodedCells, second: EncodedCells, inside: np.ndarray | None
    ) -> _PairCounts:
        codes, recoded = combine_codes(first.codes, first.count, second), None
        if item.is_empty:
            counts = count_empty_window(codes.ravel(), item.window, areas)
        else:
            counts = count_window_values(counter, Cells(codes, inside), item.window, areas)
        first_codes, second_codes = np.divmod(counts.values.astype(np.intp), second.count)
        rows = mapped.register_labels(first, first_codes)
        columns = reference.register_labels(second, second_codes)
        if recoder:
            table = np.full(first.count * second.count, recoder.outside)
            table[counts.values] = recoder.get_table(mapped, reference)[rows, columns]
            if (table != recoder.outside).any():
                recoded = translate_codes(table, codes)
                recoded = recoded if inside is None else np.where(inside, recoded, recoder.outside)
        return _PairCounts(item.window, replace(counts, values=rows * side + columns), recoded)

    def count_window(readers: list[Reader], item: ScanWindow) -> list[_PairCounts]:
        window, inside = item.read_window, region.read_mask(item.window)
        if inside is not None and not inside.any():
            return []
        first, second = (read(window) for read in readers)
        results = []
        for part in window.split(window.end_column, max(_PART_CELLS // window.width, 1)):
            progress.check_cancelled()
            rows = part.get_slices(window)
            encoded = mapped.encode(first[rows]), reference.encode(second[rows])
            part_item = item if item.is_empty else ScanWindow(part)
            results.append(
                count_part(part_item, *encoded, None if inside is None else inside[rows])
            )
        return results

    rasters = mapped.raster, reference.raster
    plan = plan_scan(rasters, region, window_shape, progress)
    batches = run_scan(lambda: [one.open_reader() for one in rasters], count_window, plan, progress)
    cells, sizes = np.zeros(side**2, np.int64), np.zeros(side**2)
    for part in chain.from_iterable(batches):
        np.add.at(cells, part.counts.values, part.counts.cells)
        np.add.at(sizes, part.counts.values, part.counts.areas)
        if recoder and part.recoded is not None:
            recoded = np.broadcast_to(part.recoded, (part.window.height, part.window.width))
            for piece in part.window.split(*window_shape):
                progress.check_cancelled()
                recoder.write(piece, recoded[piece.get_slices(part.window)])
    present = np.flatnonzero(cells[: len(mapped.labels) * side])
    return CrossTabulation(
        mapped.decode_labels(present // side),
        reference.decode_labels(present % side),
        sizes[present] if areas.constant is None else cells[present] * areas.constant,
        cells[present],
    )


def get_shared_window_shape(grid: RasterGrid, other: RasterGrid | None) -> tuple[int, int]:
    """Return a window width and height that fit the blocks of both `grid` and `other`."""
    width, height = grid.window_shape
    if other is not None:
        is_striped = other.block_shape[0] >= other.width
        width = grid.width if is_striped else width
        if other.transform == grid.transform:
            min_height = (
                other.block_shape[1] if is_striped else max(other.block_shape[1], 2 * height)
            )
        else:  # its blocks straddle the windows' edges, which tall windows have fewer of
            min_height = 1 if is_striped else 4 * other.block_shape[1]
        height *= -(-min(min_height, _MAX_WINDOW_CELLS // width) // height) or 1
        width = min(width, max(_MAX_WINDOW_CELLS // height, grid.window_shape[0]))
    return width, height
