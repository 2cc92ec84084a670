"""The design-based estimator: totals, ratios and differences of any numeric variables.

Variances are linearized (Cochran 1977; Stehman 2014). The estimator holds no labels: class
indicators, fractions and errors are its inputs. Records lie along the last axis of each input,
and any leading axis holds variables that are estimated together.
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from typing import Any

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..progress import Progress
from .arithmetic import divide_or_nan
from .intervals import BoundedEstimate, estimate_bounded_total
from .neighbours import CurveNeighbours

_BATCH_VALUE_COUNT = 2**16  # so that the arrays of a batch stay in the processor's cache


class Divisor(StrEnum):
    """The divisor of a stratum's sum of squares."""

    OLOFSSON = "olofsson"  # n_h - 1
    CARD_STRATIFIED = "card_stratified"  # n_h
    CARD_SIMPLE = "card_simple"  # n W_h


@dataclass(frozen=True)
class Estimator:
    """A stratified sample of units. A point is one record, and a cluster is several.

    Attributes
    ----------
    stratum_sizes
        The size of each stratum, in the unit in which totals are estimated.
    unit_strata
        The index of each unit's stratum.
    frequency_weights
        How many identical units each unit stands for. If it has a row for each variable, the
        rows must have equal totals in each stratum.
    population_sizes
        The number of units in each stratum's frame, for the finite-population correction.
    record_units, record_sizes
        For clusters: the index of each record's unit, and the record's size within that unit.
    post_strata, post_stratum_sizes
        For calibrated clusters: the index of each record's post-stratum, and their known sizes.
    neighbours
        Under balanced selection: the pairs of units whose differences give the variance.
    """

    stratum_sizes: np.ndarray
    unit_strata: np.ndarray
    frequency_weights: np.ndarray
    population_sizes: np.ndarray | None = None
    divisor: Divisor = Divisor.OLOFSSON
    record_units: np.ndarray | None = None
    record_sizes: np.ndarray | None = None
    post_strata: np.ndarray | None = None
    post_stratum_sizes: np.ndarray | None = None
    neighbours: CurveNeighbours | None = None

    def __post_init__(self) -> None:
        if not (is_valid := (self.sample_sizes > 0) & (self.stratum_sizes > 0)).all():
            raise AccuracyError(
                tr("Each stratum needs a size and a sample unit; strata {indices} lack one."),
                "strata",
                code="empty_stratum",
                indices=np.flatnonzero(~is_valid).tolist(),
            )

    @property
    def is_clustered(self) -> bool:
        return self.record_units is not None

    @cached_property
    def sample_sizes(self) -> np.ndarray:
        """The number of units in each stratum."""
        frequencies = np.atleast_2d(self.frequency_weights)[0]
        return sum_by_group(frequencies, self.unit_strata, len(self.stratum_sizes))

    @cached_property
    def stratum_weights(self) -> np.ndarray:
        return self.stratum_sizes / self.stratum_sizes.sum()

    @cached_property
    def record_shares(self) -> np.ndarray:
        """The share of the population that each record represents."""
        return self.compute_record_shares(self.frequency_weights)

    def compute_record_shares(self, frequency_weights: np.ndarray) -> np.ndarray:
        """Return `record_shares` for other frequencies that have the same stratum totals."""
        weights = self._compute_record_weights(frequency_weights)
        weights /= weights.sum(axis=-1, keepdims=True)
        return weights

    def estimate_total(self, y: np.ndarray) -> tuple[Any, Any]:
        """Return the estimate and variance of the population total of `y`."""
        size = self._compute_record_weights(self.frequency_weights).sum(axis=-1)
        residuals = y if self.post_strata is None else self._centre(y)
        variance = self._compute_total_variance(residuals, True)
        return size * self._compute_mean(y)[..., 0], size**2 * variance

    def estimate_ratio(self, y: np.ndarray, x: np.ndarray, strata: Any = True) -> tuple[Any, Any]:
        """Return the estimate and variance of total(`y`) / total(`x`).

        `strata` masks the only strata in which `x` can be nonzero, if that is known.
        """
        estimate, gradient = self._linearize_ratio(y, x)
        is_undefined = np.isnan(estimate) | x[..., self._singleton_records].any(axis=-1)
        variance = self.compute_variance(gradient, strata)
        return estimate, np.where(is_undefined, np.nan, variance)[()]

    def estimate_difference(
        self, first: tuple[np.ndarray, np.ndarray], second: tuple[np.ndarray, np.ndarray]
    ) -> tuple[Any, Any]:
        """Return the estimate and variance of the `first` ratio (y, x) less the `second`."""
        (a, gradient_a), (b, gradient_b) = (self._linearize_ratio(*one) for one in (first, second))
        return a - b, self.compute_variance(gradient_a - gradient_b)

    def estimate_regression(
        self, y: np.ndarray, x: np.ndarray, x_means: np.ndarray
    ) -> tuple[Any, Any]:
        """Return the separate regression estimate of the total of `y`, and its variance.

        `x` is an auxiliary value of each point, and `x_means` its known mean in each stratum.
        """
        n, strata = self.sample_sizes, self.unit_strata
        y_means, x_sample_means = self.sum_by_stratum(y) / n, self.sum_by_stratum(x) / n
        dy, dx = y - y_means[..., strata], x - x_sample_means[strata]
        squares = self.sum_by_stratum(dx**2)
        is_variable = squares > 1e-24 * n * x_sample_means**2
        slopes = self.sum_by_stratum(dx * dy) / np.where(is_variable, squares, np.inf)
        errors = self.sum_squares(dy - slopes[..., strata] * dx)
        variances = divide_or_nan(errors, n * np.maximum(n - 2, 0))
        if self.population_sizes is not None:
            variances *= 1 - n / self.population_sizes
        estimates = y_means + slopes * (x_means - x_sample_means)
        return estimates @ self.stratum_sizes, variances @ self.stratum_sizes**2

    def estimate_bounded_mean(
        self, y: np.ndarray, confidence: float, strata: Any = True
    ) -> BoundedEstimate:
        """Return the mean of `y`, which is in [0, 1], with its stratified score interval.

        `strata` masks the only strata in which `y` can be nonzero, if that is known.
        """
        weights, means, squares, sizes = self._compute_stratum_moments(y)
        return estimate_bounded_total(
            weights * strata, means, squares, sizes, self.sample_sizes, confidence
        )

    def compute_bounded_variance(self, y: np.ndarray) -> Any:
        """Return the variance that `estimate_bounded_mean` would give, for `y` of any sign."""
        weights, _, mean_squares, kish_sizes = self._compute_stratum_moments(y)
        return (weights**2 * mean_squares / np.maximum(kish_sizes - 1, 1e-9)).sum(axis=-1)

    def estimate_bounded_ratio(
        self, y: np.ndarray, x: np.ndarray, confidence: float
    ) -> BoundedEstimate:
        """Return the share of the mask `x` that is also `y`, as if its units were one stratum."""
        estimate, gradient = self._linearize_ratio(y, x)
        plain = replace(self, population_sizes=None, divisor=Divisor.CARD_STRATIFIED)
        variance = plain._compute_total_variance(self._centre(gradient), True)
        kish_size = np.nan_to_num(self.compute_kish_size(x), nan=1)
        count = (self.frequency_weights * (self.sum_by_unit(1.0 * x) > 0)).sum(axis=-1)
        terms = (estimate.clip(0, 1).round(12), variance * kish_size, kish_size, count)
        means, squares, sizes, counts = (np.nan_to_num(one)[..., None] for one in terms)
        return estimate_bounded_total(1, means, squares, sizes, counts, confidence)

    def compute_variance(self, gradient: np.ndarray, strata: Any = True) -> Any:
        """Return the variance of a statistic with this derivative by each record's share."""
        variance = self._compute_total_variance(self._centre(gradient), strata)
        is_undefined = gradient[..., self._singleton_records].any(axis=-1)
        return np.where(is_undefined, np.nan, variance)[()]

    def compute_stratum_variances(self, squares: np.ndarray) -> Any:
        """Return each stratum's variance of a total of points, from its `sum_squares`."""
        return squares * self._variance_factors * (self.stratum_sizes / self.sample_sizes) ** 2

    def compute_kish_size(self, mask: np.ndarray) -> Any:
        """Return Kish's effective number of units among those with records in `mask`."""
        weights = self.sum_by_unit(self.record_shares * mask)
        squares = (weights**2 * self._inverse_frequencies).sum(axis=-1)
        return divide_or_nan(weights.sum(axis=-1) ** 2, squares)

    def sum_squares(self, deviations: np.ndarray) -> np.ndarray:
        """Return each stratum's sum of squares of the units' `deviations` from its mean.

        Under balanced selection, successive differences take the place of the deviations.
        """
        squares = self.sum_by_stratum(deviations**2)
        if (pairs := self.neighbours) is None:
            return squares
        terms = pairs.weights * (deviations[..., pairs.first] - deviations[..., pairs.second]) ** 2
        successive = sum_by_group(terms, self.unit_strata[pairs.first], len(self.stratum_sizes))
        return pairs.random_shares * squares + successive

    def sum_by_stratum(self, unit_values: np.ndarray) -> np.ndarray:
        """Return the sum of `unit_values` over the sampled units of each stratum."""
        weighted_values = self.frequency_weights * unit_values
        return sum_by_group(weighted_values, self.unit_strata, len(self.stratum_sizes))

    def _compute_record_weights(self, frequency_weights: np.ndarray) -> np.ndarray:
        weights = frequency_weights * (self.stratum_sizes / self.sample_sizes)[self.unit_strata]
        if self.record_units is not None:
            weights = weights[..., self.record_units] * self.record_sizes
        if self.post_strata is not None and self.post_stratum_sizes is not None:
            # Frequencies that miss a whole post-stratum leave every weight undefined.
            totals = sum_by_group(weights, self.post_strata, len(self.post_stratum_sizes))
            weights *= divide_or_nan(self.post_stratum_sizes, totals)[..., self.post_strata]
        return weights

    def _compute_stratum_moments(self, y: np.ndarray) -> tuple[Any, Any, Any, Any]:
        """Return the weights, means, mean squares and Kish sizes of `estimate_bounded_total`."""
        sizes: Any = 1.0
        size_sums = size_squares = self.sample_sizes
        if self.record_sizes is not None:
            sizes, y = (self.sum_by_unit(self.record_sizes * one) for one in (1, y))
            size_sums, size_squares = self.sum_by_stratum(sizes), self.sum_by_stratum(sizes**2)
        means = (self.sum_by_stratum(y) / size_sums).round(12)
        squares = self.sum_squares(y - means[..., self.unit_strata] * sizes)
        weights = self.stratum_sizes * size_sums / self.sample_sizes
        mean_squares = (squares / size_squares).round(15)
        return weights / weights.sum(), means, mean_squares, size_sums**2 / size_squares

    def _compute_mean(self, values: np.ndarray) -> np.ndarray:
        return (self.record_shares * values).sum(axis=-1, keepdims=True)

    def _linearize_ratio(self, y: np.ndarray, x: np.ndarray) -> tuple[Any, np.ndarray]:
        """Return the ratio, and its derivative by each record's share."""
        denominator = self._compute_mean(x)
        denominator[denominator == 0] = np.nan
        estimate = self._compute_mean(y) / denominator
        return estimate[..., 0][()], (y - estimate * x) / denominator

    def _centre(self, values: np.ndarray) -> np.ndarray:
        if self.post_strata is None or self.post_stratum_sizes is None:
            return values - self._compute_mean(values)
        groups, shares = (self.post_strata, len(self.post_stratum_sizes)), self.record_shares
        means = divide_or_nan(sum_by_group(shares * values, *groups), sum_by_group(shares, *groups))
        return values - means[..., self.post_strata]

    def _compute_total_variance(self, values: np.ndarray, strata: Any) -> Any:
        influence = self.sum_by_unit(self.record_shares * values) * self._inverse_frequencies
        sums = self.sum_by_stratum(influence)
        means = sums / self.sample_sizes
        squares = self.sum_squares(influence - means[..., self.unit_strata])
        # A stratum whose units all agree must add exactly 0, not its rounding error.
        squares[squares < 1e-24 * sums * means] = 0
        return np.where(strata, squares * self._variance_factors, 0).sum(axis=-1)

    def sum_by_unit(self, record_values: np.ndarray) -> np.ndarray:
        """Return the sum of `record_values` over the records of each unit."""
        if self.record_units is None:
            return record_values
        return sum_by_group(record_values, self.record_units, len(self.unit_strata))

    @cached_property
    def _inverse_frequencies(self) -> np.ndarray:
        return 1 / np.where(self.frequency_weights > 0, self.frequency_weights, np.inf)

    @cached_property
    def _singleton_records(self) -> np.ndarray:
        """The records of post-strata that only one cluster reaches, whose variance is unknown."""
        if self.post_strata is None or self.record_units is None:
            return np.empty(0, np.intp)
        unit_count = len(self.unit_strata)
        pairs = np.unique(self.post_strata * unit_count + self.record_units)
        return np.flatnonzero(np.bincount(pairs // unit_count)[self.post_strata] == 1)

    @cached_property
    def _variance_factors(self) -> np.ndarray:
        """NaN for a stratum of one unit, whose variance cannot be estimated."""
        n = self.sample_sizes
        divisors = {
            Divisor.OLOFSSON: n - 1,
            Divisor.CARD_STRATIFIED: n,
            Divisor.CARD_SIMPLE: n.sum() * self.stratum_weights,
        }[self.divisor]
        factors = divide_or_nan(n, np.where(n > 1 + 1e-9, divisors, 0))
        if self.population_sizes is None:
            return factors
        return np.where(n < self.population_sizes, factors * (1 - n / self.population_sizes), 0)


def sum_by_group(values: np.ndarray, groups: np.ndarray, group_count: int) -> np.ndarray:
    """Sum `values` along the last axis by the index in `groups`. Index -1 is skipped."""
    slot_count, row_count = group_count + 1, len(np.atleast_2d(values))
    slots = np.arange(1, row_count * slot_count, slot_count)[:, None] + groups
    sums = np.bincount(slots.ravel(), values.ravel(), row_count * slot_count)
    return sums.reshape(*values.shape[:-1], slot_count)[..., 1:]


def iterate_batches(count: int, values_per_item: int, progress: Progress) -> Iterator[np.ndarray]:
    """Yield the indices below `count`, in runs that are small enough to estimate together."""
    step = max(_BATCH_VALUE_COUNT // values_per_item, 1)
    for start in range(0, count, step):
        progress(start / count)
        yield np.arange(start, min(start + step, count))
