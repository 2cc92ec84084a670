"""The inner loops that count the values in one window."""

from __future__ import annotations

from functools import reduce

import numpy as np

# Up to these class counts, one comparison per class is faster than a histogram.
_MAX_COMPARED = 16
_MAX_COMPARED_BYTES = 11
_MAX_COMPARED_PACKABLE = 6
_MAX_WEIGHTED = 20
# The costs, in comparisons of a byte, of searching a cell for a run's start and of counting a run.
_COMPARISONS_PER_SEARCH = 3
_COMPARISONS_PER_RUN = 250
_PROBE_ROW_STEP = 61
_MAX_PACKED_BASE = 16  # two values below this fit one byte
_MIN_SPAN = 32  # in shorter spans, summing each span costs more than it saves
_CHUNK_SIZE = 2**18  # cells binned at a time, which bounds the memory
_MIN_HISTOGRAM_SIZE = 4096
_SEGMENT_SIZE = 512


class ValueCounter:
    """Counts successive windows, testing the previous windows' values first. Thread-safe."""

    def __init__(self) -> None:
        self._expected = np.empty(0)  # the commonest first; replaced whole, so it needs no lock

    def count_values(
        self, values: np.ndarray, mask: np.ndarray | None = None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the unique `values` within `mask`, in no fixed order, and their counts."""
        expected = self._expected
        max_compared = _MAX_COMPARED_BYTES if values.itemsize == 1 else _MAX_COMPARED
        if expected.dtype == np.uint8 and expected.max() < _MAX_PACKED_BASE:
            max_compared = _MAX_COMPARED_PACKABLE
        if _prefers_runs(values, mask, min(len(expected), max_compared)):
            return _count_runs(values, mask)[:2]
        values = values if mask is None else values[mask]
        if 0 < len(expected) <= max_compared and values.size >= _MIN_HISTOGRAM_SIZE:
            counts = _count_expected(values, expected)
            if counts.sum() == values.size:
                return expected[counts > 0], counts[counts > 0]
        unique, counts = count_values(values)
        self._update_expected(unique, counts)
        return unique, counts

    def sum_weights(
        self,
        values: np.ndarray,
        mask: np.ndarray | None,
        weights: np.ndarray,
        span: int,
        span_offset: int,
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the unique `values` within `mask`, their counts and their summed weights.

        `weights` has a column for each `span` cells of a row; the first span began `span_offset`
        cells before the window.
        """
        expected, layout = self._expected, (span, span_offset)
        if (
            0 < len(expected) <= _MAX_WEIGHTED
            and span >= _MIN_SPAN
            and not _prefers_runs(values, mask, len(expected))
        ):
            counts, sums = _sum_expected_weights(values, mask, expected, weights, *layout)
            if counts.sum() == (values.size if mask is None else np.count_nonzero(mask)):
                return expected[counts > 0], counts[counts > 0], sums[counts > 0]
        step = max(2 * _CHUNK_SIZE // values.shape[1], 1)
        parts = [
            _count_runs(values[rows], None if mask is None else mask[rows], weights[rows], *layout)
            for rows in (slice(row, row + step) for row in range(0, len(values), step))
        ]
        unique, counts, sums = merge_counts(*map(np.concatenate, zip(*parts)))
        self._update_expected(unique, counts)
        return unique, counts, sums

    def _update_expected(self, unique: np.ndarray, counts: np.ndarray) -> None:
        if len(self._expected) > _MAX_WEIGHTED or {*unique.tolist()} <= {*self._expected.tolist()}:
            return
        current = unique[np.argsort(-counts)]
        previous = self._expected.astype(unique.dtype)
        retained = previous[~np.isin(previous, current) & (previous == previous)]
        self._expected = np.concatenate([current, retained])


def count_values(values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Return `np.unique(values, return_counts=True)`, from a histogram for 8 and 16 bits."""
    values = np.ravel(values)
    if values.size < _MIN_HISTOGRAM_SIZE or values.itemsize > 2 or values.dtype.kind == "f":
        return np.unique(values, return_counts=True)
    unsigned = values.view(f"u{values.itemsize}")
    if values.itemsize == 1:
        histogram = _count_bytes(unsigned, int(unsigned.max()) + 1)
    else:
        histogram = np.bincount(unsigned)
    bins = np.flatnonzero(histogram)
    unique = bins.astype(unsigned.dtype).view(values.dtype)
    order = np.argsort(unique)  # negative values come last in the histogram
    return unique[order], histogram[bins[order]].astype(np.int64)


def merge_counts(
    values: np.ndarray, counts: np.ndarray, sums: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the sorted unique `values`, with the totals of their `counts` and `sums`."""
    unique, indices = np.unique(values, return_inverse=True)
    return unique, np.bincount(indices, counts).astype(np.int64), np.bincount(indices, sums)


def find_sorted_indices(unique: np.ndarray, values: np.ndarray) -> np.ndarray:
    """Return the index of each of `values` in the sorted array `unique`."""
    if values.dtype.kind == "f" or values.itemsize > 2:
        return np.searchsorted(unique, values)
    table = np.zeros(256**values.itemsize, np.intp)
    table[unique] = np.arange(len(unique))
    return table.take(values)


def select_matches(matches: np.ndarray, ranks: np.ndarray) -> np.ndarray:
    """Return `np.flatnonzero(matches)[ranks]`, expanding only the segments that it needs."""
    if len(ranks) * _SEGMENT_SIZE >= matches.size or matches.size % _SEGMENT_SIZE:
        return np.flatnonzero(matches)[ranks]
    segments = matches.reshape(-1, _SEGMENT_SIZE)
    counts = _sum_bytes(np.einsum("ij->i", segments.view(np.uint64)))
    ends = counts.cumsum()
    segment_indices = ends.searchsorted(ranks, side="right")
    offsets = counts[segment_indices].cumsum() - (ends[segment_indices] - ranks)
    return (
        segment_indices * _SEGMENT_SIZE
        + np.flatnonzero(segments[segment_indices])[offsets] % _SEGMENT_SIZE
    )


def _match_value(values: np.ndarray, value: np.generic, out: np.ndarray) -> np.ndarray:
    return np.equal(values, value, out=out) if value == value else np.isnan(values, out=out)


def _count_expected(values: np.ndarray, expected: np.ndarray) -> np.ndarray:
    counts = np.zeros(len(expected), np.int64)
    matches = np.empty(values.shape, bool)
    remaining = values.size
    for index, value in enumerate(expected):
        counts[index] = count = int(np.count_nonzero(_match_value(values, value, matches)))
        remaining -= count
        if not remaining:
            break
    return counts


def _sum_expected_weights(
    values: np.ndarray,
    mask: np.ndarray | None,
    expected: np.ndarray,
    weights: np.ndarray,
    span: int,
    span_offset: int,
) -> tuple[np.ndarray, np.ndarray]:
    if weights.shape[1] == 1:  # no padding to the whole span
        span, span_offset = -(-values.shape[1] // 8) * 8, 0
    padded = np.zeros((len(values), weights.shape[1] * span), bool)
    matches = padded[:, span_offset : span_offset + values.shape[1]]
    # Adding booleans eight at a time, as words, leaves eight partial counts in each sum's bytes.
    words = padded.view(np.uint64).reshape(weights.size, span // 8)
    lanes = np.empty((len(expected), weights.size), np.uint64)
    for index, value in enumerate(expected):
        _match_value(values, value, matches)
        if mask is not None:
            matches &= mask
        np.einsum("ij->i", words, out=lanes[index])
    by_span = _sum_bytes(lanes)
    return by_span.sum(axis=1), np.einsum("ij,j->i", by_span, weights.ravel())


def _prefers_runs(values: np.ndarray, mask: np.ndarray | None, class_count: int) -> bool:
    """Return whether a few rows predict that runs cost less than comparing with each class."""
    saving = class_count * min(values.itemsize, 2) - _COMPARISONS_PER_SEARCH
    if saving <= 0 or values.size < _MIN_HISTOGRAM_SIZE:
        return False
    probes = values[::_PROBE_ROW_STEP]
    visible = None if mask is None else mask[::_PROBE_ROW_STEP]
    run_count = int(np.count_nonzero(_find_run_starts(probes, visible)))
    cell_count = probes.size if visible is None else int(np.count_nonzero(visible))
    return run_count * _COMPARISONS_PER_RUN < saving * cell_count


def _find_run_starts(values: np.ndarray, mask: np.ndarray | None) -> np.ndarray:
    """Return where the value or `mask` differs from that of the previous cell, in row order."""
    bits = values.ravel().view(f"u{values.itemsize}")  # so that NaN equals NaN
    is_start = np.empty(len(bits), bool)
    is_start[:1] = True
    np.not_equal(bits[1:], bits[:-1], out=is_start[1:])
    if mask is not None:
        visible = mask.ravel()
        is_start[1:] &= visible[1:]
        is_start[1:] |= visible[1:] != visible[:-1]
    return is_start.reshape(values.shape)


def _count_runs(
    values: np.ndarray,
    mask: np.ndarray | None,
    weights: np.ndarray | None = None,
    span: int = 1,
    span_offset: int = 0,
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the result of `ValueCounter.sum_weights` from the runs of equal cells.

    The cost follows the number of runs, whatever the number of classes and the dtype.
    """
    values = np.ascontiguousarray(values)
    is_start, width = _find_run_starts(values, mask), values.shape[-1]
    if weights is not None:
        is_start[:, 0] = is_start[:, -span_offset % span :: span] = True
    starts = np.flatnonzero(is_start)
    lengths = np.empty(len(starts))
    np.subtract(starts[1:], starts[:-1], out=lengths[:-1])
    lengths[-1:] = values.size - starts[-1:]
    if mask is not None:
        is_visible = mask.take(starts)
        starts, lengths = starts[is_visible], lengths[is_visible]
    bins = values.take(starts)
    if values.dtype == np.uint8:
        unique, bins = np.arange(256, dtype=np.uint8), bins.astype(np.intp)
    else:
        unique = count_values(bins)[0]
        bins = find_sorted_indices(unique, bins)
    sums = counts = np.bincount(bins, lengths, len(unique))
    if weights is not None:
        span_columns = np.maximum(np.arange(weights.shape[1]) * span - span_offset, 0)
        span_starts = np.arange(0, values.size, width)[:, None] + span_columns
        limits = starts.searchsorted(np.append(span_starts, values.size))
        lengths *= weights.ravel().repeat(np.diff(limits))
        sums = np.bincount(bins, lengths, len(unique))
    return unique[counts > 0], counts[counts > 0].astype(np.int64), sums[counts > 0]


def _sum_bytes(words: np.ndarray) -> np.ndarray:
    alternate = np.uint64(0x00FF00FF00FF00FF)
    pairs = (words & alternate) + ((words >> np.uint64(8)) & alternate)
    return ((pairs * np.uint64(0x0001000100010001)) >> np.uint64(48)).view(np.int64)


def _count_bytes(values: np.ndarray, base: int) -> np.ndarray:
    """Return the histogram of bytes below `base`. Several share a bin, since binning is slow."""
    half = len(values) // 2
    if 1 < base <= _MAX_PACKED_BASE:
        packed = values[:half] * np.uint8(base)
        packed += values[half : 2 * half]
        pairs = _count_bytes(packed, base**2).reshape(base, base)
    else:
        words = values[: 2 * half].view(np.uint16)
        histograms = (
            np.bincount(words[start : start + _CHUNK_SIZE], minlength=base * 256)
            for start in range(0, half, _CHUNK_SIZE)
        )
        pairs = reduce(np.add, histograms).reshape(base, 256)[:, :base]
    counts = np.einsum("ij->i", pairs) + np.einsum("ij->j", pairs)
    if len(values) % 2:
        counts[values[-1]] += 1
    return counts


def translate_codes(table: np.ndarray, codes: np.ndarray) -> np.ndarray:
    """Return `table[codes]` for a `table` of bytes. Codes of one byte go two at a time."""
    if codes.itemsize > 1 or codes.size % 2:
        return table.take(codes)
    entries = np.resize(table, 256).astype(np.uint16)
    pairs = (entries[: len(table), None] << 8 | entries).ravel()
    words = codes.ravel().view(np.uint16)
    return pairs.take(words, mode="wrap").view(np.uint8).reshape(codes.shape)
