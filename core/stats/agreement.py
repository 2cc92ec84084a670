"""Chance-corrected agreement of two or more raters, with delta-method variances."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np

from .arithmetic import clamp_variance, compute_normal_tail, compute_two_sided_p, divide_or_nan
from .cells import MatrixCells
from .intervals import compute_normal_interval

# The derivative of a statistic by the cells at these row and column indices.
Gradient = Callable[[np.ndarray, np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Coefficient:
    """Floats, or arrays with one value per class."""

    estimate: Any
    se: Any


@dataclass(frozen=True)
class WeightedKappa(Coefficient):
    ci: np.ndarray


@dataclass(frozen=True)
class Kappa:
    estimate: float
    variance: float
    se: float
    z: float
    p_greater: float
    p_two_sided: float
    ci: np.ndarray
    se_null: float  # under the null hypothesis of kappa = 0, which many other programs test with
    z_null: float


@dataclass(frozen=True)
class ClusteredCells:
    """The matrix cell and the cluster of each unit, for units that are not independent."""

    rows: np.ndarray
    columns: np.ndarray
    cluster_indices: np.ndarray


def correct_for_chance(observed: Any, expected: Any) -> Any:
    """Return the `observed` agreement, corrected for the agreement `expected` by chance."""
    return divide_or_nan(observed - expected, clamp_variance(1 - expected))


def linearize_kappa(cells: MatrixCells, power: int | None = None) -> tuple[float, Gradient]:
    """Return Cohen's (1960) kappa of `cells`, and its gradient, whose mean over them is 0.

    With `power`, it is weighted kappa (Cohen 1968): 1 for linear and 2 for quadratic weights.
    """
    k, shares = cells.class_count, cells.shares
    distances = np.abs(np.arange(1 - k, k))  # a weight depends on the distance between ranks
    weights = 1.0 * (distances == 0) if power is None else 1 - (distances / max(k - 1, 1)) ** power
    row_totals, column_totals = cells.compute_margins(shares)
    by_row, by_column = (np.convolve(weights, one, "valid") for one in (column_totals, row_totals))
    observed, expected = shares @ weights[cells.rows - cells.columns + k - 1], row_totals @ by_row
    estimate = correct_for_chance(observed, expected)

    def get_gradient(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        chance = by_row[rows] + by_column[columns] - 2 * expected
        deviations = weights[rows - columns + k - 1] - observed - (1 - estimate) * chance
        return divide_or_nan(deviations, clamp_variance(1 - expected))

    return estimate, get_gradient


def compute_kappa(
    counts: np.ndarray, confidence: float, clusters: ClusteredCells | None = None
) -> Kappa:
    """Return kappa. Without `clusters`, the variance is Fleiss, Cohen and Everitt's (1969)."""
    cells = MatrixCells.from_matrix(counts)
    estimate, get_gradient = linearize_kappa(cells)
    variance = _compute_delta_variance(cells, get_gradient, clusters)
    rows, columns = cells.compute_margins(cells.shares)
    se, expected = np.sqrt(variance), rows @ columns
    null_variance = divide_or_nan(
        clamp_variance(expected + expected**2 - (rows * columns) @ (rows + columns)),
        cells.total * clamp_variance(1 - expected) ** 2,
    )
    se_null = np.sqrt(null_variance) if clusters is None else np.nan
    z = divide_or_nan(estimate, se)
    return Kappa(
        estimate=estimate,
        variance=variance,
        se=se,
        z=z,
        p_greater=compute_normal_tail(z),
        p_two_sided=compute_two_sided_p(z),
        ci=compute_normal_interval(estimate, se, confidence, -1, 1),
        se_null=se_null,
        z_null=divide_or_nan(estimate, se_null),
    )


def compute_weighted_kappa(cells: MatrixCells, power: int, confidence: float) -> WeightedKappa:
    """Return Cohen's (1968) kappa of counts, with linear (`power` 1) or quadratic (2) weights."""
    estimate, get_gradient = linearize_kappa(cells, power)
    se = np.sqrt(_compute_delta_variance(cells, get_gradient))
    return WeightedKappa(estimate, se, compute_normal_interval(estimate, se, confidence, -1, 1))


def compute_conditional_kappa(
    correct: np.ndarray, totals: np.ndarray, other_totals: np.ndarray
) -> Coefficient:
    """Return each class's kappa (Bishop, Fienberg and Holland 1975), given its `totals`.

    With the row totals of the counts as `totals`, it is the user's.
    """
    n = totals.sum()
    d, r, c = correct / n, totals / n, other_totals / n
    scale = r * (1 - c)
    unit_variance = divide_or_nan((r - d) * ((r - d) * (r * c - d) + d * (1 - r - c + d)), scale**3)
    return Coefficient(divide_or_nan(d - r * c, scale), np.sqrt(clamp_variance(unit_variance) / n))


def compute_ac1(counts: np.ndarray, clusters: ClusteredCells | None = None) -> Coefficient:
    """Return the AC1 of Gwet (2008), with the variance between `clusters` if they are given."""
    k, cells = len(counts), MatrixCells.from_matrix(counts)
    shares = np.mean(cells.compute_margins(cells.shares), axis=0)
    expected = divide_or_nan(shares @ (1 - shares), k - 1)
    observed = np.trace(counts) / cells.total
    estimate = correct_for_chance(observed, expected)

    def get_gradient(rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        chance = divide_or_nan(2 - shares[rows] - shares[columns], k - 1) - 2 * expected
        return ((rows == columns) - observed - (1 - estimate) * chance) / (1 - expected)

    return Coefficient(estimate, np.sqrt(_compute_delta_variance(cells, get_gradient, clusters)))


def compute_cluster_variance(influence: np.ndarray, cluster_indices: np.ndarray) -> float:
    """Return the variance of a statistic from each unit's centred `influence` and its cluster."""
    totals = np.bincount(cluster_indices, influence)
    count = np.count_nonzero(np.bincount(cluster_indices))
    return float(
        clamp_variance(
            divide_or_nan(count * (totals @ totals), (count - 1.0) * len(influence) ** 2)
        )
    )


def _compute_delta_variance(
    cells: MatrixCells, get_gradient: Gradient, clusters: ClusteredCells | None = None
) -> float:
    if clusters is not None:
        influence = get_gradient(clusters.rows, clusters.columns)
        return compute_cluster_variance(influence, clusters.cluster_indices)
    squares = get_gradient(cells.rows, cells.columns) ** 2
    return float(clamp_variance(cells.shares @ squares) / cells.total)


@dataclass(frozen=True)
class Votes:
    """The number of labels of each class for each unit: a sparse table, sorted by unit."""

    unit_indices: np.ndarray
    class_indices: np.ndarray
    counts: np.ndarray
    unit_totals: np.ndarray  # the number of labels of each unit

    @classmethod
    def from_labels(
        cls, unit_indices: np.ndarray, class_indices: np.ndarray, unit_count: int
    ) -> Votes:
        """Count labels, each of which is given by its unit's index and its class's index."""
        class_count = class_indices.max(initial=0) + 1
        cells, counts = np.unique(unit_indices * class_count + class_indices, return_counts=True)
        unit_totals = np.bincount(unit_indices, minlength=unit_count)
        return cls(cells // class_count, cells % class_count, counts, unit_totals)


@dataclass(frozen=True)
class FleissKappa:
    kappa: float
    se: float
    ci: np.ndarray
    se_null: float  # defined only for independent units with equal numbers of labels
    z_null: float
    agreement: float  # the probability that two labels of one unit agree
    class_share: np.ndarray
    class_agreement: np.ndarray  # the same probability, given that one label is this class
    class_kappa: np.ndarray  # this class against the rest


def compute_fleiss_kappa(
    votes: Votes, class_count: int, confidence: float, cluster_indices: np.ndarray | None = None
) -> FleissKappa:
    """Return the kappa of Fleiss (1971), with the variance of Gwet (2008).

    Units with fewer than two labels are excluded: they say nothing about agreement, and would
    inflate the variance.

    Parameters
    ----------
    votes
        The labels. At least one unit must have two.
    class_count
        The length of the per-class results.
    confidence
        The confidence level, as a proportion.
    cluster_indices
        The cluster of each unit, if the units are not independent.
    """
    is_compared = votes.unit_totals > 1
    is_used = is_compared[votes.unit_indices]
    units, classes = votes.unit_indices[is_used], votes.class_indices[is_used]

    def sum_by_class(values: np.ndarray) -> np.ndarray:
        return np.bincount(classes, values, class_count)

    def sum_by_unit(values: np.ndarray) -> np.ndarray:
        return np.bincount(units, values, len(is_compared))[is_compared]

    x, m, n = votes.counts[is_used], votes.unit_totals[units], is_compared.sum()
    agreeing, differing = x * (x - 1) / (m * (m - 1)), x * (m - x) / (m * (m - 1))
    shares = sum_by_class(x / m) / n
    observed, expected = agreeing.sum() / n, shares @ shares
    kappa = correct_for_chance(observed, expected)
    unit_expected = sum_by_unit(shares[classes] * x / m)
    influence = divide_or_nan(
        sum_by_unit(agreeing) - observed - 2 * (1 - kappa) * (unit_expected - expected),
        clamp_variance(1 - expected),
    )
    clusters = np.arange(n) if cluster_indices is None else cluster_indices[is_compared]
    se = np.sqrt(compute_cluster_variance(influence, clusters))
    has_null_se = cluster_indices is None and (m == m[0]).all()
    se_null = _compute_null_se(shares, int(n), int(m[0])) if has_null_se else np.nan
    return FleissKappa(
        kappa=kappa,
        se=se,
        ci=compute_normal_interval(kappa, se, confidence, -1, 1),
        se_null=se_null,
        z_null=divide_or_nan(kappa, se_null),
        agreement=observed,
        class_share=shares,
        class_agreement=divide_or_nan(sum_by_class(agreeing), sum_by_class(agreeing + differing)),
        class_kappa=1
        - divide_or_nan(sum_by_class(differing) / n, clamp_variance(shares * (1 - shares))),
    )


def _compute_null_se(shares: np.ndarray, unit_count: int, label_count: int) -> float:
    """Return the standard error if kappa were 0 (Fleiss, Nee and Landis 1979)."""
    variances = shares * (1 - shares)
    factor = 1 - divide_or_nan(variances @ (1 - 2 * shares), clamp_variance(variances.sum()) ** 2)
    return float(np.sqrt(2 * factor / (unit_count * label_count * (label_count - 1.0))))
