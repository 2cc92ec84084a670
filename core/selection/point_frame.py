"""A finite frame of points: the candidates in polygons or on lines that a sample is taken from."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..progress import Progress
from ..ranges import expand_ranges
from ..raster.hilbert import compute_hilbert_indices
from .frame import (
    CandidateStream,
    SamplePoints,
    SamplingFrame,
    StratumCurves,
    select_by_size,
    sum_by_stratum,
)

_CURVE_SIDE = 2**24
_MAX_CANDIDATES = 2**19
_CANDIDATES_PER_POINT = (4, 32)  # the minimum, for large samples, and the maximum


def get_candidate_counts(counts: np.ndarray) -> np.ndarray:
    """Return how many evenly spread candidates each stratum needs, to select `counts` from."""
    return counts * int(np.clip(_MAX_CANDIDATES / max(counts.sum(), 1), *_CANDIDATES_PER_POINT))


def sort_along_curve(
    x: np.ndarray, y: np.ndarray, strata: np.ndarray, bounds: tuple[float, ...]
) -> np.ndarray:
    """Return the order of points by `strata`, and then along the Hilbert curve over `bounds`."""
    west, south, east, north = bounds
    scale = (_CURVE_SIDE - 1) / (max(east - west, north - south) or 1)
    columns, rows = (np.clip(v * scale, 0, _CURVE_SIDE - 1) for v in (x - west, north - y))
    return np.lexsort((compute_hilbert_indices(columns, rows, _CURVE_SIDE), strata))


class PointCurves(StratumCurves):
    """Candidate `points` of `frame`, which represent the areas or lengths `weights`."""

    def __init__(
        self,
        frame: SamplingFrame,
        points: SamplePoints,
        part_strata: np.ndarray,
        weights: np.ndarray | None = None,
    ) -> None:
        strata = part_strata[points.parts]
        order = sort_along_curve(points.x, points.y, strata, frame.bounds)
        self._points, self._strata = points.take(order), strata[order]
        self._weights = np.ones(len(order)) if weights is None else weights[order]

    def locate_positions(
        self, strata: np.ndarray, positions: np.ndarray, progress: Progress
    ) -> SamplePoints:
        return self._points.take(select_by_size(self._weights, self._strata, strata, positions)[0])


@dataclass(frozen=True)
class NodeRuns:
    """Runs of evenly spaced lattice nodes. Coordinates are complex numbers."""

    starts: np.ndarray
    steps: np.ndarray
    counts: np.ndarray
    parts: np.ndarray

    def subsample_nodes(
        self, part_strata: np.ndarray, counts: np.ndarray, rng: np.random.Generator
    ) -> SamplePoints:
        """Return about `counts[h]` evenly spread nodes of each stratum h, or all if it has few."""
        run_strata = part_strata[self.parts]
        order = np.argsort(run_strata, kind="stable")[np.count_nonzero(run_strata < 0) :]
        ends, totals = (
            np.cumsum(self.counts[order]),
            sum_by_stratum(run_strata, len(counts), self.counts),
        )
        is_complete = totals <= 2 * counts
        counts = np.where(is_complete, totals, counts)
        strata, ranks = expand_ranges(np.zeros_like(counts), counts)
        jitter = np.where(is_complete[strata], 0.5, rng.random(len(ranks)))
        ranks = ((ranks + jitter) * (totals[strata] / counts[strata])).astype(np.int64)
        # The circular shift equalizes the probabilities of nodes that two intervals share.
        ranks = (ranks + rng.integers(np.maximum(totals, 1))[strata]) % totals[strata]
        ranks = np.unique(ranks + (np.cumsum(totals) - totals)[strata])
        indices = np.searchsorted(ends, ranks, "right")
        runs = order[indices]
        nodes = self.starts[runs] + (ranks - ends[indices] + self.counts[runs]) * self.steps[runs]
        return SamplePoints(nodes.real, nodes.imag, self.parts[runs])


class PointFrame(SamplingFrame):
    """The `points` of `frame`, which represent equal areas or lengths within a stratum."""

    def __init__(self, frame: SamplingFrame, points: SamplePoints) -> None:
        self.parts, self.geodesy, self.bounds = frame.parts, frame.geodesy, frame.bounds
        self._points = points

    @property
    def unit_counts(self) -> np.ndarray:
        return sum_by_stratum(self._points.parts, len(self.parts))

    def create_stream(
        self, strata: np.ndarray, count: int, rng: np.random.Generator
    ) -> CandidateStream:
        return _PointStream(self._points.take(rng.permutation(len(self._points))), strata, count)

    def build_curves(
        self, strata: np.ndarray, counts: np.ndarray, rng: np.random.Generator, progress: Progress
    ) -> StratumCurves:
        return PointCurves(self, self._points, strata)


class _PointStream(CandidateStream):
    """Returns the `points` of each stratum in their given order."""

    def __init__(self, points: SamplePoints, part_strata: np.ndarray, count: int) -> None:
        strata = part_strata[points.parts]
        self._points = points.take(np.argsort(strata, kind="stable"))
        self._remaining = sum_by_stratum(strata, count)
        self._ends = np.cumsum(self._remaining)

    def has_candidates(self) -> np.ndarray:
        return self._remaining > 0

    def draw_candidates(self, counts: np.ndarray, progress: Progress) -> SamplePoints:
        counts = np.minimum(counts, self._remaining)
        _, indices = expand_ranges(self._ends - self._remaining, counts)
        self._remaining = self._remaining - counts
        return self._points.take(indices)
