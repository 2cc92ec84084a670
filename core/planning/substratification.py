"""Substrata and their allocation, for the area of one target class or for all classes.

A stratum's sample size is proportional to W sqrt(q (1 - q) + regularization), where q is its prior
error rate. Neyman allocation, with no regularization, has less variance but a wider interval: it
leaves large strata too few units to exclude rare errors. A wrong prior adds no bias.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..design.substrata import AuxiliaryVariable, LevelSizes, Substrata
from .allocation import (
    MIN_COUNT_FOR_VARIANCE,
    apportion_total,
    get_capacities,
    get_default_minimum,
    round_counts,
    validate_total,
)

SUBSTRATUM_MINIMUM = 4
CLASS_MINIMUM_RANGE = (10, 30)  # of the default with a target class, which grows with the total

# Tuned on the generated maps of benchmarks/landscapes.py.
_MIN_EXPECTED_COUNT = 5  # of a substratum; levels are merged until they reach it
_PRIOR_SCALE, _PRIOR_EXPONENT = 1.5, 1.5
_REGULARIZATION = 0.017
_REGULARIZATION_PER_SHARE = 0.03  # a common target class has more errors far from its edges
_ALL_CLASSES_REGULARIZATION = 0.025
# Forecasts add these to the prior rates, before scaling them to the expected accuracies.
_INTERIOR_ERROR_RATE = 0.01  # of a target class
_INTERIOR_CLASS_ERROR_RATE = 0.005  # of all classes
_UNSPLIT_ERROR_RATE = 0.15
_MAX_ERROR_RATE = 0.5  # above it, more errors would mean less variance


@dataclass(frozen=True)
class TargetDesign:
    strata: Substrata
    counts: np.ndarray  # the sample size of each stratum


def optimize_target_design(
    levels: LevelSizes, total: int, minimum: int | None = None
) -> TargetDesign:
    """Split the classes of `levels` into substrata, and allocate `total` among them.

    `minimum` is the minimum sample size of a map class, over all its substrata. With a target
    class, the default gives only a rough user's accuracy.
    """
    class_cells = None if levels.cells is None else levels.cells.sum(axis=1)
    capacities = get_capacities(levels.sizes.sum(axis=1), class_cells)
    class_count, (low, high) = int(np.count_nonzero(capacities)), CLASS_MINIMUM_RANGE
    if minimum is None and levels.target_index is None:
        minimum = get_default_minimum(total, class_count)
    elif minimum is None:
        minimum = min(max(total // (10 * class_count), low), high, total // (2 * class_count))
    class_minimums = np.minimum(max(minimum, MIN_COUNT_FOR_VARIANCE), capacities)
    validate_total(total, class_minimums, capacities)

    rates = _compute_allocation_rates(levels)
    weights = _compute_weights(levels, levels.sizes, rates)
    class_weights = weights.sum(axis=1)
    budgets = round_counts(apportion_total(total, class_weights, class_minimums, capacities))
    # Units that a class has only through its minimum serve its user's accuracy, not a split.
    scales = np.minimum(budgets / np.maximum(class_weights, 1e-300), total / weights.sum())
    ranges = [
        (class_index, first, last)
        for class_index in np.flatnonzero(capacities).tolist()
        for first, last in _merge_levels((weights[class_index] * scales[class_index]).tolist())
    ]
    strata = Substrata.from_ranges(levels, ranges)
    return TargetDesign(strata, _allocate_within_classes(strata, rates, budgets))


def compute_expected_rates(levels: LevelSizes, users: float, producers: float) -> np.ndarray:
    """Return the target class's share of each class and level, given its expected accuracies."""
    is_target = np.broadcast_to(_get_target_mask(levels), levels.sizes.shape)
    error_rates = _compute_allocation_rates(levels)
    if levels.variable is not AuxiliaryVariable.NONE:
        error_rates += _compute_balanced_error_rates(levels, _INTERIOR_ERROR_RATE)
    mapped_size = levels.sizes[is_target].sum()
    for mask, error_size, max_rate in (
        (is_target, mapped_size * (1 - users), max(1 - users, _MAX_ERROR_RATE)),
        (~is_target, mapped_size * users * (1 / producers - 1), _MAX_ERROR_RATE),
    ):
        mask = mask & (levels.sizes > 0)
        sizes = levels.sizes[mask]
        if sizes.size:
            capacities, weights = sizes * max_rate, sizes * error_rates[mask]
            total = min(error_size, capacities.sum())
            error_rates[mask] = apportion_total(total, weights, 0 * sizes, capacities) / sizes
    return np.abs(is_target - error_rates)


def compute_expected_accuracies(levels: LevelSizes, users: np.ndarray) -> np.ndarray:
    """Return the accuracy of each class and level of edge density, given the classes' `users`."""
    sizes, error_rates = levels.sizes, 1 - users[:, None]
    weights = sizes * (_compute_allocation_rates(levels) + _INTERIOR_CLASS_ERROR_RATE)
    capacities = sizes * np.maximum(error_rates, _MAX_ERROR_RATE)
    totals = error_rates * sizes.sum(axis=1, keepdims=True)
    errors = apportion_total(totals, weights, 0 * sizes, capacities)
    return 1 - errors / np.where(sizes > 0, sizes, 1)


def _compute_allocation_rates(levels: LevelSizes) -> np.ndarray:
    """Return the prior error rate of each class and level, from the middle of the level."""
    if levels.variable is AuxiliaryVariable.NONE:
        return _compute_balanced_error_rates(levels, _UNSPLIT_ERROR_RATE)
    midpoints = np.mean(levels.variable.bounds, axis=1) / 100
    rates = _PRIOR_SCALE * midpoints**_PRIOR_EXPONENT
    return np.tile(np.minimum(rates, _MAX_ERROR_RATE), (len(levels.classes), 1))


def _get_target_mask(levels: LevelSizes) -> np.ndarray:
    return (np.arange(len(levels.classes)) == levels.target_index)[:, None]


def _get_target_share(levels: LevelSizes) -> float:
    return float((levels.sizes * _get_target_mask(levels)).sum() / levels.sizes.sum())


def _compute_balanced_error_rates(levels: LevelSizes, error_rate: float) -> np.ndarray:
    """Return a column of rates under which the target's omission and commission are equal areas."""
    share = _get_target_share(levels)
    class_shares = np.where(_get_target_mask(levels), share, 1 - share)
    return error_rate * min(share, 1 - share) / np.maximum(class_shares, 1e-12)


def _compute_weights(levels: LevelSizes, sizes: np.ndarray, rates: np.ndarray) -> np.ndarray:
    regularization = _ALL_CLASSES_REGULARIZATION
    if levels.target_index is not None:
        share = _get_target_share(levels)
        regularization = _REGULARIZATION + _REGULARIZATION_PER_SHARE * min(share, 1 - share)
    return sizes * np.sqrt(rates * (1 - rates) + regularization)


def _merge_levels(expected_counts: list[float]) -> list[tuple[int, int]]:
    """Merge one class's levels upwards; return the first and last level of each range."""
    ranges, first = [], 0
    for last in range(len(expected_counts) - 1):
        lower, upper = expected_counts[first : last + 1], expected_counts[last + 1 :]
        if min(sum(lower), sum(upper)) >= _MIN_EXPECTED_COUNT:
            ranges.append((first, last))
            first = last + 1
    return [*ranges, (first, len(expected_counts) - 1)]


def _allocate_within_classes(
    strata: Substrata, rates: np.ndarray, budgets: np.ndarray
) -> np.ndarray:
    """Divide each class's entry of `budgets` among its substrata."""
    rows = strata.class_indices
    indices = rows, np.arange(len(rows)) - np.searchsorted(rows, rows)
    capacities, weights = np.zeros((2, len(budgets), indices[1].max() + 1))
    capacities[indices] = get_capacities(strata.sizes, strata.cells)
    weights[indices] = _compute_weights(strata.levels, strata.sizes, strata.average_rates(rates))
    minimums = np.minimum(SUBSTRATUM_MINIMUM, capacities)
    return round_counts(apportion_total(budgets[:, None], weights, minimums, capacities))[indices]
