"""The expected precision of an allocation, from a labelled pilot or a model of the population."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..labels import Label
from ..limits import MAX_SAMPLES
from ..progress import NO_PROGRESS, Progress
from ..stats.arithmetic import compute_z_value, divide_or_nan
from ..stats.estimator import Divisor, Estimator, iterate_batches
from ..stats.intervals import compute_score_interval
from .allocation import (
    MIN_COUNT_FOR_VARIANCE,
    apportion_total,
    compute_bernoulli_sd,
    get_capacities,
    round_counts,
)
from .sample_size import MarginType, find_min_size

NEXT_LABEL_COUNT = 100
# Pseudo-counts added to each stratum's hits and misses, so that a stratum with no observed error
# still gets units. The forecast adds few, because the interval allows for unobserved errors.
_ALLOCATION_PSEUDO_COUNT = 1.0
_FORECAST_PSEUDO_COUNT = 0.2
_MAX_SMOOTHED_STRATA = 4  # more strata share the pseudo-counts, or substrata would add many errors


def compute_interval_margin(
    sizes: np.ndarray, hits: np.ndarray, counts: np.ndarray, confidence: float
) -> Any:
    """Return the margin of a stratified proportion, from each stratum's `hits` out of `counts`.

    Strata lie along the last axis. The margin is NaN if one has a size above 0 and a count of 0.
    """
    weights = divide_or_nan(sizes, sizes.sum(axis=-1, keepdims=True))
    trials = np.where(counts > 0, counts, 1)
    limits = compute_score_interval(weights, np.clip(hits / trials, 0, 1), trials, confidence)
    is_undefined = ((sizes > 0) & (counts == 0)).any(axis=-1)
    return np.where(is_undefined, np.nan, (limits[..., 1] - limits[..., 0]) / 2)[()]


def compute_conventional_margin(
    sizes: np.ndarray, rates: np.ndarray, divisors: np.ndarray, confidence: float
) -> Any:
    """Return z SE of a stratified proportion, whose strata have the variances p (1 - p) / divisor.

    Strata lie along the last axis. The margin is NaN if one has a size above 0 and a divisor of 0.
    """
    weights = divide_or_nan(sizes, sizes.sum(axis=-1, keepdims=True))
    terms = weights**2 * np.where(sizes > 0, divide_or_nan(rates * (1 - rates), divisors), 0)
    return compute_z_value(confidence) * np.sqrt(np.maximum(terms.sum(axis=-1), 0))


@dataclass(frozen=True)
class PilotSample:
    """The counts of a labelled sample, by stratum."""

    sizes: np.ndarray
    labelled: np.ndarray
    hits: np.ndarray  # units of the target class, or correct units; may have a row per class
    population_sizes: np.ndarray | None = None
    unlabelled: np.ndarray | int = 0  # drawn but not labelled; these count among the new labels
    margin_type: MarginType = MarginType.INTERVAL

    def take(self, indices: np.ndarray) -> PilotSample:
        """Return the sample of the strata at `indices`."""
        return replace(
            self,
            sizes=self.sizes[indices],
            labelled=self.labelled[indices],
            hits=self.hits[..., indices],
            population_sizes=self._capacities[indices],
            unlabelled=(self._drawn_counts - self.labelled)[indices],
        )

    @property
    def estimate(self) -> float:
        return float(self.sizes @ (self.hits / np.maximum(self.labelled, 1)) / self.sizes.sum())

    @property
    def min_new_count(self) -> int:
        """The new labels that complete the sample and give each stratum a variance."""
        return int((self._minimums - self.labelled).sum())

    @property
    def max_new_count(self) -> int:
        """The maximum number of new labels."""
        return int(min(self._capacities.sum(), MAX_SAMPLES) - self.labelled.sum())

    def allocate_labels(self, new_count: int) -> np.ndarray:
        """Allocate `new_count` labels so that the whole sample is halfway to Neyman allocation.

        Full Neyman allocation overfits the pilot, which biases the estimate and gains nothing.
        """
        rates = self._smooth_rates(_ALLOCATION_PSEUDO_COUNT)
        weights = np.sqrt(self.sizes * compute_bernoulli_sd(rates) * np.maximum(self._minimums, 1))
        minimums = self._minimums if new_count >= self.min_new_count else self._drawn_counts
        total = self.labelled.sum() + new_count
        counts = apportion_total(total, weights, minimums, self._capacities)
        return round_counts(counts - self.labelled)

    def compute_margin(self, new_counts: np.ndarray | int, confidence: float) -> Any:
        """Return the expected margin with `new_counts` more labels in each stratum."""
        hits = self.hits + new_counts * self._smooth_rates(_FORECAST_PSEUDO_COUNT)
        counts = self.labelled + new_counts
        if self.margin_type is MarginType.INTERVAL:
            return compute_interval_margin(self.sizes, hits, counts, confidence)
        # A stratum of one cell has no variance. Any other needs two units to estimate it.
        divisors = np.maximum(counts - (self._capacities > 1), 0)
        return compute_conventional_margin(
            self.sizes, divide_or_nan(hits, counts), divisors, confidence
        )

    def forecast_margins(
        self, drawn_counts: np.ndarray, confidence: float, is_relative: bool
    ) -> tuple[float, float]:
        """Return the margin now, and once the unlabelled units and `drawn_counts` are labelled.

        With `is_relative`, both are shares of `estimate`.
        """
        scale = (self.estimate or np.nan) if is_relative else 1
        after = self.compute_margin(drawn_counts + self.unlabelled, confidence)
        return self.compute_margin(0, confidence) / scale, after / scale

    def find_required_count(self, margin: float, confidence: float) -> int | None:
        """Return the minimum number of new labels expected to give `margin`, or None."""
        return find_min_size(
            lambda new_count: (
                self.compute_margin(self.allocate_labels(new_count), confidence) <= margin
            ),
            self.min_new_count,
            self.max_new_count,
        )

    def _smooth_rates(self, pseudo_count: float) -> np.ndarray:
        pseudo_count *= min(_MAX_SMOOTHED_STRATA / len(self.sizes), 1)
        return (self.hits + pseudo_count) / (self.labelled + 2 * pseudo_count)

    @property
    def _drawn_counts(self) -> np.ndarray:
        return self.labelled + self.unlabelled

    @property
    def _capacities(self) -> np.ndarray:
        return np.maximum(get_capacities(self.sizes, self.population_sizes), self._drawn_counts)

    @property
    def _minimums(self) -> np.ndarray:
        return np.clip(MIN_COUNT_FOR_VARIANCE, self._drawn_counts, self._capacities)


@dataclass(frozen=True)
class PrecisionForecast:
    """Each class's area margin, before and after new labels allocated for that class.

    The field names are keys of RESULTS.
    """

    labels: int  # the number of new labels
    margin_now: np.ndarray
    margin_after: np.ndarray
    best_stratum: tuple[str, ...]  # the stratum that gets the most new labels
    hectares: float | None  # the total area, of which the margins are shares


def forecast_next_labels(
    pilot: PilotSample,
    stratum_names: Sequence[str],
    hectares: float | None,
    confidence: float,
    progress: Progress = NO_PROGRESS,
) -> PrecisionForecast | None:
    """Forecast NEXT_LABEL_COUNT more labels for each class, which is a row of `pilot.hits`.

    Returns None if `pilot` is a census.
    """
    new_count = min(NEXT_LABEL_COUNT, pilot.max_new_count)
    if new_count <= 0:
        return None
    rows = []
    for classes in iterate_batches(len(pilot.hits), len(stratum_names), progress):
        batch = replace(pilot, hits=pilot.hits[classes])
        counts = batch.allocate_labels(new_count)
        rows.append(
            (
                batch.compute_margin(0, confidence),
                batch.compute_margin(counts, confidence),
                counts.argmax(1),
            )
        )
    before, after, strata = map(np.concatenate, zip(*rows))
    return PrecisionForecast(
        new_count, before, after, tuple(stratum_names[i] for i in strata), hectares
    )


@dataclass(frozen=True)
class ExpectedMargins:
    """Proportions, by class; NaN is undefined. The field names are keys of RESULTS."""

    overall: float
    users: np.ndarray
    area_proportion: np.ndarray


@dataclass(frozen=True)
class ExpectedStandardErrors:
    """Proportions, by class; NaN is undefined. The field names are keys of RESULTS."""

    overall: float
    users: np.ndarray
    area_proportion: np.ndarray
    producers: np.ndarray


@dataclass(frozen=True)
class PopulationModel:
    """A model of the population: strata, each within one map class, and their true composition.

    Every method takes `counts`, the sample size of each stratum.
    """

    strata: tuple[Label, ...]
    sizes: np.ndarray
    class_indices: np.ndarray  # the class index of each stratum
    matrix: np.ndarray  # the share of each stratum (rows) in each reference class (columns)
    confidence: float
    population_sizes: np.ndarray | None = None  # for the finite correction of standard errors
    margin_type: MarginType = MarginType.INTERVAL

    @property
    def stratum_shares(self) -> np.ndarray:
        return self.sizes / self.sizes.sum()

    @property
    def class_shares(self) -> np.ndarray:
        """The expected share of the map in each reference class."""
        return self.stratum_shares @ self.matrix

    def compute_standard_errors(
        self, counts: np.ndarray, progress: Progress = NO_PROGRESS
    ) -> ExpectedStandardErrors:
        """Apply section 6 of docs/methods.md, with `counts` as the divisors."""
        if not counts.all():
            return ExpectedStandardErrors(np.nan, *np.full((3, self.matrix.shape[1]), np.nan))
        # Each stratum has two records: its expected misses, and then its expected hits.
        is_hit = np.repeat([False, True], len(counts))
        ones = np.ones(len(is_hit), bool)
        _, overall = self._build_estimator(counts, self._accuracies).estimate_ratio(is_hit, ones)
        variances = []
        for mapped_strata, rates in self._iterate_classes(progress):
            estimator, is_mapped = self._build_estimator(counts, rates), np.tile(mapped_strata, 2)
            _, users = estimator.estimate_ratio(is_mapped & is_hit, is_mapped, mapped_strata)
            _, areas = estimator.estimate_ratio(is_hit, ones)
            _, producers = estimator.estimate_ratio(is_mapped & is_hit, is_hit)
            variances.append([users, areas, producers])
        return ExpectedStandardErrors(
            float(np.sqrt(overall)), *np.sqrt(np.concatenate(variances, axis=1))
        )

    def compute_margins(
        self, counts: np.ndarray, progress: Progress = NO_PROGRESS
    ) -> ExpectedMargins:
        """Return the margins that an assessment is expected to report."""
        by_class = [
            [
                self._compute_rate_margin(counts, self._accuracies, is_mapped),
                self._compute_rate_margin(counts, rates),
            ]
            for is_mapped, rates in self._iterate_classes(progress)
        ]
        return ExpectedMargins(self.compute_margin(counts), *np.concatenate(by_class, axis=1))

    def compute_margin(self, counts: np.ndarray, class_index: int | None = None) -> float:
        """Return the margin of the share of class `class_index`, or else of overall accuracy."""
        rates = self._accuracies if class_index is None else self.matrix[:, class_index]
        return float(self._compute_rate_margin(counts, rates))

    def compute_relative_area_margins(self, margins: ExpectedMargins) -> np.ndarray:
        """Return each class's area margin in `margins` as a share of its expected area."""
        return divide_or_nan(margins.area_proportion, self.class_shares)

    @property
    def _accuracies(self) -> np.ndarray:
        return self.matrix[np.arange(len(self.matrix)), self.class_indices]

    def _iterate_classes(self, progress: Progress) -> Iterator[tuple[np.ndarray, np.ndarray]]:
        """Yield, for batches of classes: which strata are mapped as each, and its share of each."""
        stratum_count, class_count = self.matrix.shape
        for batch in iterate_batches(class_count, 2 * stratum_count, progress):
            yield self.class_indices == batch[:, None], self.matrix.T[batch]

    def _compute_rate_margin(self, counts: np.ndarray, rates: np.ndarray, mask: Any = True) -> Any:
        sizes = self.sizes * mask
        if self.margin_type is MarginType.INTERVAL:
            return compute_interval_margin(sizes, counts * rates, counts, self.confidence)
        fractions = 0 if self.population_sizes is None else counts / self.population_sizes
        divisors = counts / np.maximum(1 - fractions, 1e-100)
        return compute_conventional_margin(sizes, rates, divisors, self.confidence)

    def _build_estimator(self, counts: np.ndarray, rates: np.ndarray) -> Estimator:
        frequencies = np.concatenate([counts * (1 - rates), counts * rates], axis=-1)
        strata = np.tile(np.arange(len(counts)), 2)
        return Estimator(
            self.sizes, strata, frequencies, self.population_sizes, Divisor.CARD_STRATIFIED
        )


def build_expected_matrix(shares: np.ndarray, accuracies: np.ndarray) -> np.ndarray:
    """Return each map class's (rows) composition by reference class (columns).

    The diagonal holds `accuracies`, and errors go to the other classes in proportion to `shares`.
    """
    other_shares = shares * (1 - np.eye(len(shares)))
    totals = other_shares.sum(axis=1, keepdims=True)
    error_shares = np.divide(other_shares, totals, out=np.eye(len(shares)), where=totals > 0)
    return np.diag(accuracies) + error_shares * (1 - accuracies)[:, None]


def replace_accuracies(
    matrix: np.ndarray, class_indices: np.ndarray, accuracies: np.ndarray
) -> np.ndarray:
    """Return the rows `class_indices` of `matrix`, rescaled to have `accuracies` as diagonal."""
    is_diagonal = np.arange(matrix.shape[1]) == class_indices[:, None]
    errors = np.where(is_diagonal, 0, matrix[class_indices])
    errors *= ((1 - accuracies) / np.maximum(errors.sum(axis=1), 1e-300))[:, None]
    return np.where(is_diagonal, 1 - errors.sum(axis=1, keepdims=True), errors).clip(0, 1)


def replace_class_rates(matrix: np.ndarray, class_index: int, rates: np.ndarray) -> np.ndarray:
    """Return `matrix` with `rates` in column `class_index`, and each row rescaled to sum to 1."""
    matrix = np.where(np.arange(matrix.shape[1]) == class_index, 0.0, matrix)
    matrix *= ((1 - rates) / np.maximum(matrix.sum(axis=1), 1e-300))[:, None]
    matrix[:, class_index] = rates
    return np.clip(matrix, 0, 1)
