"""Weighted sums over the 3 x 3, 9 x 9 and 27 x 27 cells around each cell of a block.

A block is mirrored at its sides, so that no block is decoded for another. For speed, sums are kept
within a byte, and arrays are flat: contiguous slices add three times as fast as those of two
dimensions.
"""

from __future__ import annotations

import numpy as np

MAX_SCORE = 201  # so a unit is about half a per cent
_RADIUS = 14  # of the 27 x 27 window, and one more for the neighbours of its cells


class Neighbourhoods:
    """The layout of a block of `shape` as flat arrays, each centred on the block's middle."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._height, self._width = shape
        self._stride = self._width + 2 * _RADIUS
        self._size = self._height * self._stride

    def pad_block(self, values: np.ndarray) -> np.ndarray:
        """Return the block `values` as a flat array that includes its mirrored margins."""
        return np.pad(values, [(_RADIUS + 1,) * 2, (_RADIUS,) * 2], "symmetric").ravel()

    def crop(self, values: np.ndarray) -> np.ndarray:
        """Return the block's rows of the flat `values`, with their margins."""
        return values[(len(values) - self._size) // 2 :][: self._size]

    def unpad_block(self, cropped: np.ndarray) -> np.ndarray:
        """Return `cropped` in the block's shape."""
        return cropped.reshape(self._height, self._stride)[:, _RADIUS:-_RADIUS]

    def compute_share(self, ones: np.ndarray) -> np.ndarray:
        """Return the cropped share of the padded bytes `ones` that are 1, up to MAX_SCORE.

        The windows of 3, 9 and 27 cells a side weigh 81, 81 and 39. The last is rounded.
        """
        small = self._sum_squares(ones, 1)
        medium = self._sum_squares(small, 3)
        columns = _sum_triples(medium, 9 * self._stride)
        columns += 12  # rounds, and still fits a byte
        columns //= 19
        share = self.crop(_sum_triples(columns, 9))
        share += self.crop(medium)
        share += self.crop(small) * 9
        return share

    def compute_mean(self, padded: np.ndarray) -> np.ndarray:
        """Return the cropped mean of the 3 x 3 and 9 x 9 means of the floats `padded`."""
        small = self._sum_squares(padded, 1)
        return (9 * self.crop(small) + self.crop(self._sum_squares(small, 3))) / 162

    def compute_edge_density(self, padded: np.ndarray) -> np.ndarray:
        """Return a cropped index, up to MAX_SCORE, of the nearby pairs of `padded` that differ.

        Unlike the share of a cell's own class, it costs the same for any number of classes.
        docs/methods.md defines it.
        """
        adjacent = self._count_differences(padded, 1)
        medium = self._sum_squares(limit_values(self._sum_squares(adjacent, 1), 28), 3)
        density = self.crop(self._sum_squares((medium > 0).view(np.uint8), 9))
        medium //= 6
        density += self.crop(medium)
        adjacent = self.crop(adjacent)
        adjacent += self.crop(self._count_differences(padded, 3))
        adjacent *= 9
        density += adjacent
        return density

    def _sum_squares(self, values: np.ndarray, step: int) -> np.ndarray:
        """Return the sums of 3 x 3 values that are `step` cells apart."""
        return _sum_triples(_sum_triples(values, step), step * self._stride)

    def _count_differences(self, values: np.ndarray, distance: int) -> np.ndarray:
        """Return how many of the 8 cells at `distance` differ from each cell."""
        steps = [distance * step for step in (1, self._stride - 1, self._stride, self._stride + 1)]
        margin, size = steps[-1], len(values) - 2 * steps[-1]
        counts = np.zeros(size, np.uint8)
        for step in steps:
            differences = (values[step:] != values[:-step]).view(np.uint8)  # serves both cells
            counts += differences[margin:][:size]
            counts += differences[margin - step :][:size]
        return counts


def _sum_triples(values: np.ndarray, step: int) -> np.ndarray:
    sums = values[: -2 * step] + values[step:-step]
    sums += values[2 * step :]
    return sums


def limit_values(values: np.ndarray, maximum: int) -> np.ndarray:
    """Return the minimum of `values` and `maximum`, which numpy vectorizes only for two arrays."""
    limited = np.full_like(values, maximum)
    return np.minimum(values, limited, out=limited)
