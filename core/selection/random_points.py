"""Independent random points within strata."""

from __future__ import annotations

import numpy as np

from ..progress import Progress
from .frame import SamplePoints, SamplingFrame, pad_counts, sum_by_stratum
from .spacing import DistanceConstraint, SpacingFilter
from .strata import Stratification

_ATTEMPTS_PER_POINT = 30
_EXTRA_ATTEMPTS = 200_000  # divided among the strata, so that a small sample has many attempts
_MAX_CANDIDATES_PER_ROUND = 2**19
_MAX_ROUNDS = 100


def draw_random_points(
    frame: SamplingFrame,
    stratification: Stratification,
    counts: np.ndarray,
    rng: np.random.Generator,
    progress: Progress,
    spacing_filter: SpacingFilter | None = None,
) -> SamplePoints:
    """Draw up to `counts[h]` points of `frame` in each stratum h, and return them in random order.

    Each stratum takes its earliest candidates that `spacing_filter` accepts.
    """
    counts = np.where(stratification.sizes > 0, counts, 0)
    stream = frame.create_stream(stratification.part_strata, len(counts), rng)
    spacing_filter = spacing_filter or SpacingFilter(frame, stratification, DistanceConstraint())
    max_attempts = _ATTEMPTS_PER_POINT * counts + _EXTRA_ATTEMPTS // len(counts)
    requested = pad_counts(counts * 1.1) if spacing_filter.can_reject else counts
    attempts, remaining, accepted = np.zeros_like(counts), counts.copy(), []
    for round_index in range(_MAX_ROUNDS):
        if not requested.any():
            break
        step = progress.slice_range(1 - 0.3**round_index, 1 - 0.3 ** (round_index + 1))
        points = stream.draw_candidates(requested, step)
        points = points.take(spacing_filter.get_unused_mask(points))
        points = points.take(np.argsort(stratification.get_strata(points.parts), kind="stable"))
        strata = stratification.get_strata(points.parts)
        while len(pending := np.flatnonzero(remaining[strata] > 0)):
            points, strata = points.take(pending), strata[pending]
            is_in_quota = (
                np.arange(len(strata)) - np.searchsorted(strata, strata) < remaining[strata]
            )
            batch = points.take(is_in_quota)
            accepted.append(batch.take(spacing_filter.accept_points(batch, step)))
            remaining -= sum_by_stratum(stratification.get_strata(accepted[-1].parts), len(counts))
            points, strata = points.take(~is_in_quota), strata[~is_in_quota]
        attempts += requested
        requested = pad_counts(remaining) * (2 * attempts / np.maximum(counts - remaining, 1))
        requested = np.minimum(requested, max_attempts - attempts).clip(0)
        scale = min(1, _MAX_CANDIDATES_PER_ROUND / max(requested.sum(), 1))
        requested = np.ceil(requested * stream.has_candidates() * scale).astype(np.int64)
    points = SamplePoints.from_batches(*accepted)
    return points.take(rng.permutation(len(points)))
