"""Errors of a continuous map, with intervals that allow for skewed errors (docs/methods.md).

Records lie along the last axis of each input, and any leading axis holds separate variables.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from .agreement import MatrixCells, linearize_kappa
from .arithmetic import compute_z_value, divide_or_nan
from .estimates import Estimate
from .estimator import Estimator, sum_by_group

# A sample understates the skewness of a long tail, most of all when it misses that tail.
_SKEWNESS_FACTOR = 2
_MAX_LOG_DISTANCE = np.log(100)  # the expansion diverges when one unit holds nearly all the error


@dataclass(frozen=True)
class ErrorStatistics:
    """An error is the map's value minus the reference value."""

    bias: Estimate
    mae: Estimate
    rmse: Estimate
    r2: Estimate  # 1 - MSE / variance of the reference; not the squared correlation
    mean: Estimate  # of the reference
    mapped_mean: Estimate  # of the map's values at the sample units


@dataclass(frozen=True)
class MeanEstimator:
    """Estimates for the domain of the records of `estimator` that are `inside`."""

    estimator: Estimator
    inside: np.ndarray
    confidence: float

    def estimate_errors(self, mapped: np.ndarray, reference: np.ndarray) -> ErrorStatistics:
        """Return the statistics of each record's `mapped` and `reference` value."""
        errors = mapped - reference
        mse, mean = (
            self._linearize_mean(errors**2),
            self.estimate_mean(reference, get_lower_bound(reference)),
        )
        deviations = reference - np.expand_dims(mean.estimate, -1)
        deviations[np.abs(deviations) < 1e-12 * np.abs(reference)] = 0  # rounding errors
        squared = self._estimate_positive(*mse)
        rmse = np.sqrt(squared.estimate)
        return ErrorStatistics(
            bias=self.estimate_mean(errors),
            mae=self._estimate_positive(*self._linearize_mean(np.abs(errors))),
            rmse=self._build_estimate(
                rmse, squared.se / np.where(rmse > 0, 2 * rmse, 1), np.sqrt(squared.ci)
            ),
            r2=self._estimate_r2(mse, self._linearize_mean(deviations**2)),
            mean=mean,
            mapped_mean=self.estimate_mean(mapped, get_lower_bound(mapped)),
        )

    def estimate_mean(self, values: np.ndarray, minimum: float = -np.inf) -> Estimate:
        """Return the mean of `values`. Its limits are at least `minimum`."""
        estimate, gradient = self._linearize_mean(values)
        se, multiples = self._compute_spread(gradient)
        return self._build_estimate(estimate, se, (estimate + se * multiples.T).T.clip(minimum))

    def estimate_total(self, values: np.ndarray) -> Estimate:
        """Return the total of `values`, for a domain whose size is an estimate too."""
        values = np.where(self.inside, values, 0)
        estimate, variance = self.estimator.estimate_total(values)
        se = np.sqrt(variance)
        limits = estimate + se * self._compute_spread(values)[1]
        return self._build_estimate(estimate, se, limits.clip(get_lower_bound(values)))

    def estimate_kappa(self, cells: np.ndarray, class_count: int, power: int) -> Estimate:
        """Return Cohen's (1968) kappa with linear (`power` 1) or quadratic (2) weights.

        `cells` is each record's map class index times `class_count`, plus its reference index.
        """
        shares = self.estimator.record_shares * self.inside
        matrix = np.bincount(cells, shares, class_count**2).reshape(class_count, -1)
        kappa, get_gradient = linearize_kappa(MatrixCells.from_matrix(matrix), power)
        gradient = self._linearize_mean(get_gradient(*np.divmod(cells, class_count)))[1]
        disagreement = self._estimate_positive(np.maximum(1 - kappa, 0), -gradient)
        return self._build_estimate(kappa, disagreement.se, (1 - disagreement.ci[::-1]).clip(-1))

    def _linearize_mean(self, values: np.ndarray) -> tuple[Any, np.ndarray]:
        """Return the mean of `values`, and its derivative by each record's share."""
        shares, values = (
            self.estimator.record_shares * self.inside,
            np.where(self.inside, values, 0),
        )
        mean = values @ shares / shares.sum()
        return mean, (values - np.expand_dims(mean, -1)) * (self.inside / shares.sum())

    def _estimate_positive(self, estimate: Any, gradient: np.ndarray) -> Estimate:
        """Return a statistic that cannot be negative, with an interval on the log scale."""
        se, multiples = self._compute_spread(gradient)
        distances = se / np.where(estimate > 0, estimate, 1) * multiples.T
        limits = estimate * np.exp(np.minimum(distances, _MAX_LOG_DISTANCE))
        return self._build_estimate(estimate, se, limits.T)

    def _estimate_r2(self, *parts: tuple[Any, np.ndarray]) -> Estimate:
        """Combine the limits of log MSE and log variance by MOVER (Zou and Donner 2008)."""
        (mse, mse_gradient), (variance, variance_gradient) = parts
        ratio = divide_or_nan(mse, variance)
        gradient = mse_gradient - np.expand_dims(ratio, -1) * variance_gradient
        se = divide_or_nan(np.sqrt(self.estimator.compute_variance(gradient)), variance)
        (se_a, multiples_a), (se_b, multiples_b) = (self._compute_spread(one[1]) for one in parts)
        a, b = (np.nan_to_num(divide_or_nan(*pair)) for pair in ((se_a, mse), (se_b, variance)))
        covariance = (a**2 + b**2 - np.nan_to_num(divide_or_nan(se, ratio)) ** 2) / 2
        t_a, t_b = np.abs(multiples_a.T), np.abs(multiples_b.T)[::-1]
        squares = (a * t_a) ** 2 + (b * t_b) ** 2 - 2 * covariance * t_a * t_b
        below, above = np.sqrt(np.clip(squares, 0, _MAX_LOG_DISTANCE**2))
        limits = np.stack([1 - ratio * np.exp(above), 1 - ratio * np.exp(-below)], axis=-1)
        return self._build_estimate(1 - ratio, se, limits)

    def _compute_spread(self, gradient: np.ndarray) -> tuple[Any, np.ndarray]:
        """Return a statistic's standard error, and the multiples of it that reach its two limits.

        The quantile is Student's, with Satterthwaite's degrees of freedom from the kurtosis. On
        the side of the longer tail, the skewness term of its Edgeworth expansion is added.
        """
        from scipy.special import stdtrit

        estimator, n = self.estimator, self.estimator.sample_sizes
        se = np.sqrt(estimator.compute_variance(gradient))
        influence = estimator.record_shares * gradient
        if estimator.record_units is not None:
            influence = sum_by_group(influence, estimator.record_units, len(estimator.unit_strata))
        influence = influence / estimator.frequency_weights
        influence -= (estimator.sum_by_stratum(influence) / n)[..., estimator.unit_strata]
        scale = np.sqrt(estimator.sum_by_stratum(influence**2).sum(axis=-1, keepdims=True))
        influence /= np.where(scale > 0, scale, 1)
        squares = influence**2
        second, third, fourth = map(
            estimator.sum_by_stratum, (squares, squares * influence, squares**2)
        )
        n = np.maximum(n, 2)
        variability = np.maximum(
            fourth - second**2 * (n - 3) / (n * (n - 1)), 2 * second**2 / (n - 1)
        )
        t = stdtrit(2 / np.maximum(variability.sum(axis=-1), 1e-9), 0.5 + self.confidence / 2)
        shift = _SKEWNESS_FACTOR * third.sum(axis=-1) * (2 * t**2 + 1) / 6
        return se, np.stack([np.minimum(shift, 0) - t, np.maximum(shift, 0) + t], axis=-1)

    def _build_estimate(self, estimate: Any, se: Any, limits: np.ndarray) -> Estimate:
        return Estimate(estimate, se, compute_z_value(self.confidence) * se, limits)


def get_lower_bound(values: np.ndarray) -> float:
    """Return 0 if no value is negative, as for an amount, and otherwise minus infinity."""
    return -np.inf if (values < 0).any() else 0.0
