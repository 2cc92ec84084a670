"""Confidence intervals. Each is an array whose last axis is (lower, upper)."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np

from .arithmetic import (
    compute_beta_quantile,
    compute_t_value,
    compute_two_sided_p,
    compute_z_value,
    divide_or_nan,
)

_MAX_MULTIPLIER = 1e7  # with the heaviest unit's weight as 1
_MAX_ITERATIONS, _TOLERANCE = 100, 1e-9
_UNPOOLED_COUNT = 8  # of the strata whose mean is 1


class BoundedEstimate(NamedTuple):
    """An estimate with its interval. `variance` serves only to find correlations."""

    estimate: Any
    variance: Any
    limits: np.ndarray


def compute_normal_interval(
    estimate: Any, se: Any, confidence: float, minimum: float, maximum: float
) -> np.ndarray:
    """Return `estimate` ± z `se`, clipped to `minimum` and `maximum`."""
    margin = compute_z_value(confidence) * se
    return np.clip(_stack_limits(estimate - margin, estimate + margin), minimum, maximum)


def compute_exact_interval(successes: Any, trials: Any, confidence: float) -> np.ndarray:
    """Return the interval of Clopper and Pearson (1934)."""
    tail, failures = (1 - confidence) / 2, trials - successes
    lower = compute_beta_quantile(tail, np.where(successes > 0, successes, np.nan), failures + 1)
    upper = compute_beta_quantile(1 - tail, successes + 1, np.where(failures > 0, failures, np.nan))
    limits = _stack_limits(np.where(successes > 0, lower, 0), np.where(failures > 0, upper, 1))
    return np.where(np.greater(trials, 0)[..., None], limits, np.nan)


def compute_wilson_interval(successes: Any, trials: Any, confidence: float) -> np.ndarray:
    """Return the score interval of Wilson (1927)."""
    z = compute_z_value(confidence)
    centre = successes + z**2 / 2
    half_width = z * np.sqrt(divide_or_nan(successes * (trials - successes), trials) + z**2 / 4)
    scale = trials + z**2
    return np.clip(
        _stack_limits((centre - half_width) / scale, (centre + half_width) / scale), 0, 1
    )


def compute_score_interval(
    weights: Any, means: Any, effective_sizes: Any, confidence: float
) -> np.ndarray:
    """Return the skewness-corrected score interval of sum(`weights` * `means`).

    After Gart and Nam (1990). Unlike estimate ± z SE, it stays wide when a large stratum happens
    to show no error.

    Parameters
    ----------
    weights, means, effective_sizes
        Strata lie along the last axis, and leading axes are broadcast. `means` are in [0, 1].
        A stratum of weight 0 is ignored; any other needs an effective size above 0.
    """
    weights, means, sizes = np.broadcast_arrays(weights, means, effective_sizes)
    means = np.where(weights > 0, means, 0)
    unit_weights = weights / np.where(weights > 0, sizes, 1)
    # The upper limit is the lower limit of the complement.
    terms = np.broadcast_arrays(weights, np.stack([means, 1 - means]), unit_weights)
    below, above = _compute_score_distance(*_pool_strata(*terms), compute_z_value(confidence))
    estimate = (weights * means).sum(axis=-1)
    return _stack_limits(np.maximum(estimate - below, 0), estimate + above)


def _pool_strata(
    weights: np.ndarray, means: np.ndarray, unit_weights: np.ndarray
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return the strata that bear on a lower limit, so that the work is small for rare classes.

    A stratum whose mean is 0 adds nothing. Of those whose mean is 1, only the heaviest units
    count, so the others are pooled, at the weight of their heaviest.
    """
    ranks = np.where(means < 1, np.inf, unit_weights)
    ranks[(means <= 0) | (weights <= 0)] = 0
    count = np.isinf(ranks).sum(axis=-1).max(initial=0) + _UNPOOLED_COUNT
    if count >= means.shape[-1] - 1:
        return weights, means, unit_weights
    indices = np.argpartition(-ranks, count)[..., : count + 1]
    total = (weights * (ranks > 0)).sum(axis=-1)
    weights, means, unit_weights, ranks = (
        np.take_along_axis(one, indices, -1) for one in (weights, means, unit_weights, ranks)
    )
    weights *= ranks > 0
    weights[..., -1] += (total - weights.sum(axis=-1)) * (ranks[..., -1] > 0)
    return weights, means, unit_weights


def _compute_score_distance(
    weights: np.ndarray, means: np.ndarray, unit_weights: np.ndarray, z: float
) -> np.ndarray:
    """Return how far the lower score limit lies below the estimate.

    The secant method finds the Lagrange multiplier. Bisection replaces a step that leaves the
    bracket, and every second step of a search that converges slowly.
    """
    scale = (unit_weights * (means > 0)).max(axis=-1)
    result, pending = np.zeros(scale.size), np.flatnonzero(scale > 0)
    # With the strata along the first axis, a sum over them adds long rows, which is quicker.
    terms = np.reshape([weights, means, unit_weights], (3, -1, means.shape[-1]))[:, pending]
    terms = terms.swapaxes(1, 2).copy()
    terms[::2] /= scale.ravel()[pending]
    lower, upper = (np.full(len(pending), limit) for limit in (1e-9, 1e30))
    multiplier = np.minimum(_approximate_multiplier(terms, z), _MAX_MULTIPLIER)
    previous = multiplier * (1 + 1e-6)
    previous_excess = _compute_score_excess(terms, previous, z)[0]
    for iteration in range(_MAX_ITERATIONS):
        excess, result[pending] = _compute_score_excess(terms, multiplier, z)
        lower = np.where(excess <= _TOLERANCE, multiplier, lower)
        upper = np.where(excess >= -_TOLERANCE, multiplier, upper)
        secant = multiplier + divide_or_nan(
            excess * (multiplier - previous), previous_excess - excess
        )
        is_usable = (lower < secant) & (secant < upper) & (iteration < 12 or iteration % 2 > 0)
        previous, previous_excess = multiplier, excess
        multiplier = np.where(is_usable, secant, np.sqrt(lower * upper))
        multiplier = np.minimum(multiplier, _MAX_MULTIPLIER)
        is_pending = np.abs(multiplier - previous) > 1e-12 * previous
        if not (pending_count := np.count_nonzero(is_pending)):
            break
        if pending_count < 0.7 * len(pending):
            state = pending, terms, lower, upper, multiplier, previous, previous_excess
            pending, terms, lower, upper, multiplier, previous, previous_excess = (
                one.compress(is_pending, axis=-1) for one in state
            )
    return result.reshape(scale.shape) * scale


def _approximate_multiplier(terms: np.ndarray, z: float) -> np.ndarray:
    """Return the least multiplier of the normal limit and of each stratum's own Wilson limit."""
    weights, means, unit_weights = terms
    variances = (weights * unit_weights * means * (1 - means)).clip(1e-300)
    half = z * unit_weights / 2
    arms = half * (2 * means - 1) + np.sqrt(half**2 + variances)
    wilson_distances = z * arms * weights / (weights + z**2 * unit_weights + 1e-300)
    return z**2 / np.maximum(wilson_distances.max(axis=0), z * np.sqrt(variances.sum(axis=0)))


def _compute_score_excess(
    terms: np.ndarray, multiplier: np.ndarray, z: float
) -> tuple[np.ndarray, np.ndarray]:
    """Return the score statistic less its critical value, and the distance, at `multiplier`.

    The distance is `multiplier` times the variance, so the statistic is `multiplier` times the
    distance. That is nearly linear even where a mean is 1.
    """
    weights, means, unit_weights = terms
    a = multiplier * unit_weights
    p = np.minimum(2 * means / (1 + a + np.sqrt((1 - a) ** 2 + 4 * a * (1 - means))), 1)
    distances = weights * (means - p)
    distance = distances.sum(axis=0)
    skew = (z**2 - 1) / 6 * (distances * a * (1 - 2 * p)).sum(axis=0) / (distance + 1e-300)
    critical = np.maximum(-skew, (z / 2 + np.sqrt(np.maximum(z**2 / 4 + skew, 0))) ** 2)
    return multiplier * distance - critical, distance


def estimate_bounded_total(
    weights: Any,
    means: Any,
    mean_squares: Any,
    kish_sizes: Any,
    counts: Any,
    confidence: float,
) -> BoundedEstimate:
    """Return sum(`weights` * `means`), with its score interval, for units of any size and value.

    Parameters
    ----------
    weights, means
        As for `compute_score_interval`.
    mean_squares
        Each stratum's sum of (y - mean x)² over its sum of x², for units of size x and value y.
    kish_sizes, counts
        Each stratum's (sum of x)² over its sum of x², and its number of units.
    """
    unit_variances = mean_squares * kish_sizes / np.maximum(kish_sizes - 1, 1e-9)
    sizes = compute_score_size(kish_sizes, means, unit_variances)
    if (kish_sizes < counts * (1 - 1e-9)).any():
        # A few large units leave fewer degrees of freedom (after Korn and Graubard 1998).
        nominal, actual = (
            compute_t_value(confidence, np.maximum(one - 1, 1)) for one in (counts, kish_sizes)
        )
        sizes = sizes * (nominal / actual) ** 2
    return BoundedEstimate(
        (weights * means).sum(axis=-1),
        (weights**2 * unit_variances / kish_sizes).sum(axis=-1),
        compute_score_interval(weights, means, sizes, confidence),
    )


def compute_difference_interval(
    first: BoundedEstimate, second: BoundedEstimate, variance: Any, confidence: float
) -> np.ndarray:
    """Return the interval of `first` - `second`, a difference of shares that has `variance`.

    The method of variance estimates recovery (Zou and Donner 2008), with their correlation.
    """
    covariance = (first.variance + second.variance - variance) / 2
    arms, other_arms = _compute_arms(first), _compute_arms(second)[..., ::-1]
    products = _compute_cross_terms(first, second, covariance, confidence)
    distances = np.sqrt((arms**2 + other_arms**2 - 2 * products).clip(0))
    return (np.expand_dims(first.estimate - second.estimate, -1) + distances * [-1, 1]).clip(-1, 1)


def compute_share_interval(
    part: BoundedEstimate, rest: BoundedEstimate, variance: Any, confidence: float
) -> np.ndarray:
    """Return the interval of `part` / (`part` + `rest`), whose sum has `variance`.

    The method of variance estimates recovery for a ratio (Donner and Zou 2012).
    """
    covariance = (variance - part.variance - rest.variance) / 2
    cross_terms = _compute_cross_terms(part, rest, covariance, confidence)
    lowest_odds = _compute_lower_ratio_limit(part, rest, cross_terms[..., 0])
    lowest_inverse_odds = _compute_lower_ratio_limit(rest, part, cross_terms[..., 1])
    return _stack_limits(1 - 1 / (1 + lowest_odds), 1 / (1 + lowest_inverse_odds))


def compute_interval_p(estimate: Any, limits: np.ndarray, confidence: float) -> Any:
    """Return a two-sided P that is below 1 - `confidence` exactly if `limits` exclude 0.

    The interval's arm on the side of 0 stands for z SE (Altman and Bland 2011).
    """
    arm = np.where(estimate > 0, estimate - limits[..., 0], limits[..., 1] - estimate)
    return compute_two_sided_p(compute_z_value(confidence) * divide_or_nan(estimate, arm))


def _compute_arms(bounded: BoundedEstimate) -> np.ndarray:
    return np.abs(bounded.limits - np.expand_dims(bounded.estimate, -1))


def _compute_cross_terms(
    first: BoundedEstimate, second: BoundedEstimate, covariance: Any, confidence: float
) -> np.ndarray:
    """Return the correlation times each arm of `first` and the opposite arm of `second`."""
    correlation = divide_or_nan(covariance, np.sqrt(first.variance * second.variance))
    terms = _compute_arms(first) * _compute_arms(second)[..., ::-1]
    terms *= np.nan_to_num(correlation).clip(-1, 1)[..., None]
    # A positive correlation must not cancel the arms' allowance for cases that were not seen.
    seen = compute_z_value(confidence) ** 2 * np.nan_to_num(covariance).clip(0)
    return np.minimum(terms, seen[..., None])


def _compute_lower_ratio_limit(
    numerator: BoundedEstimate, denominator: BoundedEstimate, cross_term: np.ndarray
) -> np.ndarray:
    a, lower = numerator.estimate, numerator.limits[..., 0]
    b, upper = denominator.estimate, denominator.limits[..., 1]
    g, product = lower * (2 * a - lower), a * b - cross_term
    divisor = product + np.sqrt(np.maximum(product**2 - g * upper * (2 * b - upper), 0))
    return np.where(g > 0, np.where(divisor > 0, divide_or_nan(g, divisor), np.inf), 0)


def compute_score_size(counts: Any, means: Any, unit_variances: Any) -> Any:
    """Return the effective size of `counts` values in [0, 1]: `counts` for random 0/1 labels.

    `unit_variances` is `counts` times the variance of `means`, without a finite-population
    correction. One pseudo-observation keeps the size finite when the values happen to be equal.
    """
    has_variance = np.greater(counts, 1 + 1e-9)
    binomial = counts**2 * means * (1 - means) / np.where(has_variance, counts - 1, 1)
    return np.where(has_variance, counts * (binomial + 1) / (counts * unit_variances + 1), counts)


def compute_successive_variance(values: np.ndarray) -> Any:
    """Return the unit variance of `values`, in curve order along the last axis (Wolter 2007)."""
    squares = (np.diff(np.asarray(values, float)) ** 2).sum(axis=-1)
    return divide_or_nan(squares, 2 * (np.shape(values)[-1] - 1))


def merge_intervals(first: np.ndarray, second: np.ndarray) -> np.ndarray:
    """Return the interval that contains both, or the one that is defined."""
    return _stack_limits(np.fmin(first, second)[..., 0], np.fmax(first, second)[..., 1])


def _stack_limits(lower: Any, upper: Any) -> np.ndarray:
    pairs = np.empty((*np.shape(lower), 2))
    pairs[..., 0], pairs[..., 1] = lower, upper
    return pairs
