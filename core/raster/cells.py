"""A raster as windows of stored values, and the coding that makes classes of them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..errors import AccuracyError
from ..labels import Label, Labels, clean_label
from ..limits import MAX_CLASSES
from .grid import RasterGrid, RasterWindow
from .kernels import count_values, find_sorted_indices

MAX_FRACTIONAL_CLASSES = 50  # a legend may have codes like 2.1; a surface has many more


class ContinuousRasterError(AccuracyError):
    """The raster is continuous. The caller replaces this with an error that names the layer."""

    def __init__(self) -> None:
        super().__init__("too many values for a class map", code="continuous_raster")


@dataclass(frozen=True)
class ValueCoding:
    """NaN and infinity always mean no data."""

    nodata: float | None = None  # as stored
    excluded_ranges: tuple[tuple[float, float], ...] = ()  # closed ranges of displayed values
    scale: float = 1.0
    offset: float = 0.0
    classes: tuple[Label, ...] = ()  # if given, the stored value i is the class classes[i - 1]

    def encode_labels(self, labels: Sequence[Label]) -> list[float]:
        """Return the displayed numbers of those `labels` that the raster can hold."""
        if not self.classes:
            return [label for label in labels if not isinstance(label, str)]
        indices = Labels.from_values(labels).find_indices(self.classes)
        return list((indices[indices >= 0] + 1).tolist())

    def is_class(self, values: np.ndarray) -> np.ndarray:
        """Return which stored `values` are classes rather than no data."""
        valid = np.isfinite(values)
        if self.nodata is not None:
            valid &= values != _cast_like(self.nodata, values)
        if self.excluded_ranges:
            displayed = self.apply_scale(values)
            for low, high in self.excluded_ranges:
                valid &= (displayed < _cast_like(low, displayed)) | (
                    displayed > _cast_like(high, displayed)
                )
        return valid

    def match_value(self, values: np.ndarray, number: float) -> np.ndarray:
        """Return which stored `values` are displayed as `number`."""
        displayed = self.apply_scale(values)
        return displayed == _cast_like(number, displayed)

    def decode_numbers(self, values: np.ndarray) -> np.ndarray:
        """Return `values` as displayed: a Float32 of 0.1 is 0.1, not 0.10000000149."""
        displayed = self.get_numbers(values)
        if displayed.dtype != np.float32:
            return displayed
        return np.where(displayed == np.rint(displayed), displayed, _round_to_shortest(displayed))

    def get_numbers(self, values: np.ndarray) -> np.ndarray:
        """Return the displayed numbers of the stored `values`; NaN for a class that is text."""
        if not self.classes:
            return self.apply_scale(values)
        numbers = [np.nan if isinstance(label, str) else label for label in self.classes]
        return np.array([np.nan, *numbers])[values.astype(np.intp)]

    def is_at_least(self, values: np.ndarray, threshold: float) -> np.ndarray:
        """Return which stored `values` are displayed as `threshold` or more."""
        displayed = self.apply_scale(values)
        return displayed >= _cast_like(threshold, displayed)

    def decode_labels(self, unique: np.ndarray) -> list[Label | None]:
        """Return the label of each stored value in `unique`, or None for no data."""
        valid = self.is_class(unique)
        self.validate_classes(unique[valid])
        if self.classes:
            pairs = zip(unique.tolist(), valid)
            return [self.classes[value - 1] if is_class else None for value, is_class in pairs]
        labels = np.full(len(unique), None, dtype=object)
        labels[valid] = [
            clean_label(number) for number in self.decode_numbers(unique[valid]).tolist()
        ]
        return list(labels)

    def decode_column(self, values: np.ndarray, valid: np.ndarray) -> Labels:
        """Return the labels of the stored `values`, missing where not `valid`."""
        stored = values[valid]
        unique = count_values(stored)[0]
        codes = np.full(len(values), len(unique))
        codes[valid] = find_sorted_indices(unique, stored)
        return Labels.from_codes([*self.decode_labels(unique), None], codes)

    def validate_classes(self, unique: np.ndarray) -> None:
        """Raise `ContinuousRasterError` if the stored values `unique` are too many for classes."""
        displayed = self.apply_scale(unique)
        fractional = np.count_nonzero(displayed != np.rint(displayed))
        if len(unique) > MAX_CLASSES or fractional > MAX_FRACTIONAL_CLASSES:
            raise ContinuousRasterError

    def apply_scale(self, values: np.ndarray) -> np.ndarray:
        """Return `values` with the scale and offset applied."""
        if self.scale == 1 and self.offset == 0:
            return values
        return np.round(values.astype(float) * self.scale + self.offset, 10)  # 3 x 0.1 is 0.3


def _round_to_shortest(values: np.ndarray) -> np.ndarray:
    """Return the doubles with the fewest digits that round to the Float32 `values`."""
    exact = shortest = values.astype(float)
    with np.errstate(all="ignore"):
        magnitude = np.floor(np.log10(np.abs(exact)))
        for digits in (8, 7, 6):
            scale = 10.0 ** (digits - 1 - magnitude)
            rounded = np.rint(exact * scale) / scale
            shortest = np.where(rounded.astype(np.float32) == values, rounded, shortest)
    return shortest


def _cast_like(number: float, values: np.ndarray) -> float | np.floating:
    """Return `number` in the type of `values`, so that comparisons are exact and fast."""
    if values.dtype.kind == "f":
        with np.errstate(over="ignore"):
            return values.dtype.type(number)
    return int(number) if float(number).is_integer() else number


@dataclass(frozen=True)
class Cells:
    """A window's stored values. Those that mean no data are still there: see `ValueCoding`."""

    values: np.ndarray
    mask: np.ndarray | None = None  # False where a mask hides the cell; None when none is hidden

    def __getitem__(self, part: tuple[int | slice | np.ndarray, ...]) -> Cells:
        return Cells(self.values[part], None if self.mask is None else self.mask[part])

    def take(self, indices: np.ndarray, axis: int | None = None) -> Cells:
        """Return the cells at `indices` along `axis`, clipping indices that are out of range."""
        mask = None if self.mask is None else self.mask.take(indices, axis, mode="clip")
        return Cells(self.values.take(indices, axis, mode="clip"), mask)

    def broadcast(self, window: RasterWindow) -> Cells:
        """Return a read-only view in the shape of `window`, which repeats a single cell."""
        shape = window.height, window.width
        mask = None if self.mask is None else np.broadcast_to(self.mask, shape)
        return Cells(np.broadcast_to(self.values, shape), mask)

    def apply_mask(self, mask: np.ndarray | None) -> Cells:
        """Return the cells, also hidden where `mask` is False."""
        if mask is None:
            return self
        return Cells(self.values, mask if self.mask is None else mask & self.mask)

    def get_valid_mask(self, coding: ValueCoding) -> np.ndarray:
        """Return which cells are unmasked and hold a class under `coding`."""
        is_class = coding.is_class(self.values)
        return is_class if self.mask is None else is_class & self.mask


Reader = Callable[[RasterWindow], Cells]
EmptyTest = Callable[[RasterWindow], bool]


@dataclass(frozen=True)
class Raster:
    """A window is empty if its source stores no data there, which is known without decoding.

    All cells of an empty window are equal. They are a class, often 0, unless that is nodata.
    """

    grid: RasterGrid
    open_reader: Callable[[], Reader]  # called once in each thread
    coding: ValueCoding = field(default_factory=ValueCoding)
    open_empty_test: Callable[[], EmptyTest] = lambda: lambda _: False  # once in each thread

    @classmethod
    def from_array(
        cls, values: np.ndarray, grid: RasterGrid, coding: ValueCoding | None = None
    ) -> Raster:
        """Return a raster that reads the array `values`."""

        def read(window: RasterWindow) -> Cells:
            return Cells(values[window.get_slices(grid.full_window)])

        return cls(grid, lambda: read, coding or ValueCoding())


def read_padded(read: Reader, grid: RasterGrid, window: RasterWindow) -> Cells:
    """Read a `window` that may extend past `grid`. Cells beyond the grid are masked."""
    part = window.intersect(grid.full_window)
    cells = read(part)
    if part == window:
        return cells
    values = np.zeros((window.height, window.width), cells.values.dtype)
    mask = np.zeros(values.shape, bool)
    values[part.get_slices(window)] = cells.values
    mask[part.get_slices(window)] = True if cells.mask is None else cells.mask
    return Cells(values, mask)
