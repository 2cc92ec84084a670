"""The Hilbert curve, which orders the cells of a grid so that each run of it is compact."""

from __future__ import annotations

from functools import cache

import numpy as np

_TILE_SIDE = 16


def compute_hilbert_indices(columns: np.ndarray, rows: np.ndarray, side: int) -> np.ndarray:
    """Return the index of each cell along the Hilbert curve of a square grid.

    Parameters
    ----------
    columns, rows
        Integers from 0 to `side` - 1. They are broadcast.
    side
        The grid's larger dimension in cells, up to 2**31. It is rounded up to a power of two.

    Returns
    -------
    numpy.ndarray
        Distinct 64-bit integers. An aligned square of 2**k cells a side is one run of them.
    """
    x, y = np.broadcast_arrays(np.asarray(columns, np.int64), np.asarray(rows, np.int64))
    indices = np.zeros(x.shape, np.int64)
    for bit in reversed(range((side - 1).bit_length())):
        is_right, is_lower = (x >> bit) & 1, (y >> bit) & 1
        indices = (indices << 2) | ((3 * is_right) ^ is_lower)
        # In the first and last quadrants the curve is transposed; in the last it is also mirrored.
        transposition, mirror = (x ^ y) & (is_lower - 1), -(is_right & ~is_lower)
        x, y = x ^ transposition ^ mirror, y ^ transposition ^ mirror
    return indices


def compute_orientations(columns: np.ndarray, rows: np.ndarray, side: int) -> np.ndarray:
    """Return the orientation of the curve within each block of a grid of `side` blocks.

    Bit 0 is set if the curve is transposed there, and bit 1 if it is mirrored in both axes.
    """
    upper, lower = (
        compute_hilbert_indices(2 * columns, 2 * rows + offset, 2 * side) & 3 for offset in (0, 1)
    )
    return upper + ((lower == 3) != (upper == 2))


def select_along_curve(weights: np.ndarray, orientation: int, shares: np.ndarray) -> np.ndarray:
    """Return the flat index of the cell at each of the cumulative `shares` of `weights`.

    `weights` is a square block whose side is a power of two, as floats or as bytes of 0 and 1.
    They are accumulated along the curve of `orientation`, and `shares` lie in [0, 1].
    """
    side, shares = len(weights), np.minimum(shares, 1 - 1e-12)
    tile_cells, tile_order = _build_curve(side, orientation)
    if len(shares) >= len(tile_order):
        ends = weights.take(tile_cells).cumsum(dtype=float)
        return tile_cells.take(ends.searchsorted(shares * ends[-1], "right"))
    # Only the tiles that hold a share are expanded into cells.
    tile_side = min(_TILE_SIDE, side)
    column_sums = np.add.reduce(weights.reshape(-1, tile_side, side), 1, weights.dtype)
    sums = (column_sums.reshape(-1, tile_side) @ np.ones(tile_side)).take(tile_order)
    ends = sums.cumsum()
    targets = shares * ends[-1]
    tiles = ends.searchsorted(targets, "right")
    cells, tile_shares = tile_cells[tiles], 1 - (ends[tiles] - targets) / sums[tiles]
    cell_ends = weights.take(cells).cumsum(1, float)
    is_past = cell_ends > (np.minimum(np.abs(tile_shares), 1 - 1e-12) * cell_ends[:, -1])[:, None]
    return cells[np.arange(len(cells)), is_past.argmax(1)]


@cache
def compute_curve_ranks(side: int, orientation: int) -> np.ndarray:
    """Return the rank along the curve of `orientation` of each flat index of a square block."""
    ranks = np.empty(side**2, np.int32)
    ranks[_build_curve(side, orientation)[0].ravel()] = np.arange(side**2)
    return ranks


@cache
def _build_curve(side: int, orientation: int) -> tuple[np.ndarray, np.ndarray]:
    """Return a block's flat cell indices in curve order, a row per tile, and the tiles' indices."""
    x = y = np.zeros(1, np.int32)
    for half in (2**level for level in range(side.bit_length() - 1)):
        x, y = (
            np.concatenate([y, x, x + half, 2 * half - 1 - y]),
            np.concatenate([x, y + half, y + half, half - 1 - x]),
        )
    x, y = (y, x) if orientation & 1 else (x, y)
    x, y = (side - 1 - x, side - 1 - y) if orientation & 2 else (x, y)
    tile_side = min(_TILE_SIDE, side)
    tile_columns, tile_rows = x[:: tile_side**2] // tile_side, y[:: tile_side**2] // tile_side
    return (y * side + x).reshape(-1, tile_side**2), tile_rows * (side // tile_side) + tile_columns
