"""Allocation of a sample size among strata (docs/methods.md, section 11)."""

from __future__ import annotations

from collections.abc import Sequence
from enum import StrEnum
from itertools import compress

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label
from ..limits import MAX_SAMPLES
from ..messages import format_list
from ..notices import Notice, build_notice

MIN_COUNT_FOR_VARIANCE = 2
DEFAULT_MINIMUM = 50
DEFAULT_ACCURACY = 0.85


class Allocation(StrEnum):
    EQUAL = "equal"
    PROPORTIONAL = "proportional"
    MINIMUM = "minimum"  # a minimum in every stratum, and proportional above it
    NEYMAN = "neyman"


def allocate_sample(
    total: int,
    sizes: np.ndarray,
    allocation: Allocation = Allocation.MINIMUM,
    population_sizes: np.ndarray | None = None,
    minimum: int | None = None,
    accuracies: np.ndarray | float = DEFAULT_ACCURACY,
) -> np.ndarray:
    """Return `compute_exact_allocation` of the same arguments as integers that sum to `total`."""
    return round_counts(
        compute_exact_allocation(total, sizes, allocation, population_sizes, minimum, accuracies)
    )


def compute_exact_allocation(
    total: int,
    sizes: np.ndarray,
    allocation: Allocation = Allocation.MINIMUM,
    population_sizes: np.ndarray | None = None,
    minimum: int | None = None,
    accuracies: np.ndarray | float = DEFAULT_ACCURACY,
) -> np.ndarray:
    """Return the sample size of each stratum, before rounding.

    Parameters
    ----------
    total
        The size of the whole sample.
    sizes
        The size of each stratum, in any unit.
    allocation
        The rule that divides `total`.
    population_sizes
        The cells or records in each stratum, or None if they are unlimited.
    minimum
        The minimum per stratum, for `Allocation.MINIMUM`. The default is 50, lowered to use at
        most three quarters of `total`.
    accuracies
        The expected user's accuracies, for `Allocation.NEYMAN`.
    """
    sizes = np.asarray(sizes, dtype=float)
    capacities = get_capacities(sizes, population_sizes)
    if allocation is not Allocation.MINIMUM:
        minimum = 0
    elif minimum is None:
        minimum = get_default_minimum(total, int(np.count_nonzero(capacities)))
    minimums = np.full(len(sizes), float(minimum))
    validate_total(total, minimums, capacities)
    weights = sizes
    if allocation is Allocation.EQUAL:
        weights = np.ones(len(sizes))
    elif allocation is Allocation.NEYMAN:
        weights = sizes * compute_bernoulli_sd(accuracies)
    return apportion_total(total, weights, minimums, capacities)


def get_default_minimum(total: int, class_count: int) -> int:
    """Return DEFAULT_MINIMUM, lowered so that all classes use at most 3/4 of `total`."""
    affordable = 3 * total // (4 * max(class_count, 1))
    return max(MIN_COUNT_FOR_VARIANCE, min(DEFAULT_MINIMUM, affordable))


def compute_bernoulli_sd(rates: np.ndarray | float) -> np.ndarray:
    """Return the standard deviation of a binary variable with the mean `rates`."""
    return np.asarray(np.sqrt(rates * (1 - rates)))


def get_capacities(sizes: np.ndarray, population_sizes: np.ndarray | None) -> np.ndarray:
    """Return each stratum's maximum sample size: 0 if it is empty, infinite if it is uncounted."""
    return np.where(sizes > 0, np.inf if population_sizes is None else population_sizes, 0.0)


def validate_total(total: int, minimums: np.ndarray, capacities: np.ndarray) -> None:
    """Raise unless `total` can be divided within the strata's `minimums` and `capacities`."""
    min_total = max(int(np.minimum(minimums, capacities).sum()), 1)
    if total < min_total:
        raise AccuracyError(
            tr(
                "{arg.total} is {total}, but the minimum in each of the {stratum_count} strata "
                "requires {min_total}. Raise {arg.total} or lower {arg.minimum}."
            ),
            "total",
            code="total_too_small",
            total=total,
            stratum_count=int(np.count_nonzero(capacities)),
            min_total=min_total,
        )
    max_total = int(min(capacities.sum(), MAX_SAMPLES))
    if total > max_total:
        message = tr("{arg.total} is {total}, but at most {max_total} can be drawn. Lower it.")
        raise AccuracyError(
            message, "total", code="total_too_large", total=total, max_total=max_total
        )


def apportion_total(
    total: np.ndarray | float, weights: np.ndarray, minimums: np.ndarray, capacities: np.ndarray
) -> np.ndarray:
    """Return min(max(L `weights`, `minimums`), `capacities`), with L such that the sum is `total`.

    Each row of `weights` is apportioned separately, to one total or to a column of totals.
    """
    maximums = np.minimum(capacities, total)
    minimums = np.minimum(minimums, maximums)
    # A stratum of zero weight is filled only once all the others are full.
    max_weight = weights.max(axis=-1, keepdims=True)
    weights = np.maximum(weights / np.where(max_weight > 0, max_weight, 1), 1e-100)
    # The sum is piecewise linear in L, with a breakpoint wherever a stratum meets a bound.
    breakpoints = np.sort(np.concatenate([minimums / weights, maximums / weights], axis=-1))
    offsets = np.arange(0, breakpoints.size, breakpoints.shape[-1]).reshape(max_weight.shape)

    def compute_counts(index: np.ndarray) -> np.ndarray:
        unbounded = breakpoints.take(offsets + index) * weights
        return np.minimum(np.maximum(unbounded, minimums), maximums)

    low, span = np.zeros_like(offsets), breakpoints.shape[-1] - 1
    while span > 1:
        half = span // 2
        low += half * (compute_counts(low + half).sum(axis=-1, keepdims=True) < total - 1e-9)
        span -= half
    counts = compute_counts(low)
    increments = compute_counts(low + 1) - counts
    increment_sum = increments.sum(axis=-1, keepdims=True)
    remainder = total - counts.sum(axis=-1, keepdims=True)
    return counts + increments * (remainder / np.where(increment_sum, increment_sum, np.inf))


def round_counts(exact: np.ndarray) -> np.ndarray:
    """Round each row of `exact` by largest remainder. Earlier strata win ties."""
    exact = exact.round(9)  # so that floating-point error breaks no tie
    counts = np.floor(exact).astype(np.int64)
    remainder = (exact - counts).sum(axis=-1, keepdims=True).round()
    ranks = (counts - exact).round(8).argsort(kind="stable").argsort()
    return counts + (ranks < remainder)


def build_allocation_notices(
    strata: Sequence[Label], counts: np.ndarray, population_sizes: np.ndarray | None = None
) -> list[Notice]:
    """Return a notice of the `strata` whose `counts` give no variance and are not a census."""
    capacities = np.inf if population_sizes is None else population_sizes
    sparse = list(compress(strata, counts < np.minimum(MIN_COUNT_FOR_VARIANCE, capacities)))
    if not sparse:
        return []
    text = tr(
        "These strata get fewer than 2 sample units: {strata}. A stratum with one unit has no "
        "standard error, and one with none cannot be assessed. Use the “minimum” allocation."
    )
    return [build_notice("thin_allocation", text, important=True, strata=format_list(sparse))]
