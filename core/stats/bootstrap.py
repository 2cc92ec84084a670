"""Percentile intervals from resampling whole units within their strata (Efron 1979)."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from ..progress import NO_PROGRESS, Progress
from .agreement import correct_for_chance
from .arithmetic import divide_or_nan
from .estimates import LabelledRecords
from .estimator import Estimator, sum_by_group

_VALUES_PER_BATCH = 1_000_000


@dataclass(frozen=True)
class Percentiles:
    ci: np.ndarray
    dropped: Any  # replicates in which the statistic was undefined


@dataclass(frozen=True)
class Bootstrap:
    replicates: int
    seed: int
    overall: Percentiles
    kappa: Percentiles
    users: Percentiles
    producers: Percentiles
    area_proportion: Percentiles
    area: Percentiles | None


def run_bootstrap(
    records: LabelledRecords,
    replicates: int,
    seed: int,
    confidence: float = 0.95,
    total_area: float | None = None,
    progress: Progress = NO_PROGRESS,
) -> Bootstrap:
    """Return intervals of the headline statistics. `total_area` is that of all the strata."""
    generator, estimator = np.random.default_rng(seed), records.estimator
    order = np.argsort(estimator.unit_strata, kind="stable")
    stratum_units = np.split(order, np.cumsum(np.bincount(estimator.unit_strata))[:-1])
    batch_size = max(1, _VALUES_PER_BATCH // max(len(records.mapped), records.class_count))
    batches = []
    for start in range(0, replicates, batch_size):
        progress(start / replicates)
        count = min(batch_size, replicates - start)
        frequencies = _resample_units(estimator, stratum_units, count, generator)
        batches.append(_compute_margins(records, estimator.compute_record_shares(frequencies)))
    correct, rows, columns = map(np.concatenate, zip(*batches))
    domain = rows.sum(axis=1)
    overall = divide_or_nan(correct.sum(axis=1), domain)
    expected_agreement = divide_or_nan((rows * columns).sum(axis=1), domain**2)
    return Bootstrap(
        replicates=replicates,
        seed=seed,
        overall=_compute_percentiles(overall, confidence),
        kappa=_compute_percentiles(correct_for_chance(overall, expected_agreement), confidence),
        users=_compute_percentiles(divide_or_nan(correct, rows), confidence),
        producers=_compute_percentiles(divide_or_nan(correct, columns), confidence),
        area_proportion=_compute_percentiles(divide_or_nan(columns, domain[:, None]), confidence),
        area=None if total_area is None else _compute_percentiles(columns * total_area, confidence),
    )


def _resample_units(
    estimator: Estimator,
    stratum_units: list[np.ndarray],
    replicate_count: int,
    generator: np.random.Generator,
) -> np.ndarray:
    frequencies = np.empty((replicate_count, len(estimator.frequency_weights)))
    for units, size in zip(stratum_units, estimator.sample_sizes):
        draw_count = max(1, round(size))  # a domain's stratum may hold a fractional number
        probabilities = estimator.frequency_weights[units] / size
        counts = generator.multinomial(draw_count, probabilities, replicate_count)
        frequencies[:, units] = counts * (size / draw_count)
    return frequencies


def _compute_margins(records: LabelledRecords, shares: np.ndarray) -> tuple[np.ndarray, ...]:
    """Return the diagonal, row totals and column totals of each replicate's population matrix."""
    agrees = records.mapped == records.reference
    return (
        sum_by_group(shares[:, agrees], records.mapped[agrees], records.class_count),
        sum_by_group(shares, records.mapped, records.class_count),
        sum_by_group(shares, records.reference, records.class_count),
    )


def _compute_percentiles(values: np.ndarray, confidence: float) -> Percentiles:
    dropped, tail = np.isnan(values).sum(axis=0), (1 - confidence) / 2
    is_undefined = dropped == len(values)  # for which numpy would warn
    limits = np.nanquantile(np.where(is_undefined, 0, values), [tail, 1 - tail], axis=0)
    return Percentiles(np.where(is_undefined, np.nan, limits).T, dropped)
