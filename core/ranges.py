"""Vectorized ranges, groups and batches of indices."""

from __future__ import annotations

import numpy as np


def expand_ranges(starts: np.ndarray, lengths: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return the range index and the value of each member of the ranges at `starts`."""
    owners = np.repeat(np.arange(len(lengths)), lengths)
    return owners, np.arange(len(owners)) + (starts - np.cumsum(lengths) + lengths)[owners]


def group_indices(keys: np.ndarray) -> list[np.ndarray]:
    """Return the indices that share each of the non-negative integer `keys`, in key order."""
    if not len(keys):
        return []
    keys = keys.astype(np.min_scalar_type(keys.max()))  # numpy sorts 16 bits in linear time
    order = np.argsort(keys, kind="stable")
    return np.split(order, np.flatnonzero(np.diff(keys[order])) + 1)


def split_batches(costs: np.ndarray, budget: int) -> list[slice]:
    """Return consecutive slices whose `costs` each sum to about `budget`."""
    cuts = np.flatnonzero(np.diff(np.cumsum(costs) // budget)) + 1
    return [slice(start, end) for start, end in zip([0, *cuts], [*cuts, len(costs)])]
