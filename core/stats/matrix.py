"""Every statistic of an error matrix in which all units have equal weight.

Rows are the map and columns the reference. The values describe the map only when the
units are independent points drawn with equal probability.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from .agreement import (
    Coefficient,
    Kappa,
    WeightedKappa,
    compute_ac1,
    compute_conditional_kappa,
    compute_kappa,
    compute_weighted_kappa,
)
from .arithmetic import (
    clamp_variance,
    compute_binomial_tail,
    compute_chi_square_tail,
    divide_or_nan,
)
from .binary import BinaryStatistics, compute_class_statistics, compute_micro_average
from .cells import MatrixCells, MatrixField
from .intervals import compute_exact_interval, compute_wilson_interval


@dataclass(frozen=True)
class Disagreement:
    """Proportions of the total. Each overall value is half the sum over classes."""

    total: float
    quantity: float
    allocation: float
    exchange: float
    shift: float
    class_quantity: np.ndarray
    class_exchange: np.ndarray
    class_shift: np.ndarray


@dataclass(frozen=True)
class Symmetry:
    statistic: float
    df: int  # the pairs of classes that were confused at all
    p: float
    df_nominal: int  # all pairs
    p_nominal: float


def compute_disagreement(matrix: np.ndarray) -> Disagreement:
    """Decompose `matrix` as Pontius and Millones (2011) and Pontius and Santacruz (2014) do."""
    cells = MatrixCells.from_matrix(matrix)
    errors = cells.shares * (cells.rows != cells.columns)
    reverse_errors = matrix[cells.columns, cells.rows] / cells.total
    commission, omission = cells.compute_margins(errors)
    quantity = np.abs(commission - omission)
    allocation = 2 * np.minimum(commission, omission)
    exchange = 2 * cells.compute_margins(np.minimum(errors, reverse_errors))[0]
    shift = np.maximum(allocation - exchange, 0)
    return Disagreement(
        total=errors.sum(),
        quantity=quantity.sum() / 2,
        allocation=allocation.sum() / 2,
        exchange=exchange.sum() / 2,
        shift=shift.sum() / 2,
        class_quantity=quantity,
        class_exchange=exchange,
        class_shift=shift,
    )


def compute_symmetry(counts: np.ndarray) -> Symmetry:
    """Run the test of McNemar (1947) and Bowker (1948), with no continuity correction."""
    cells = MatrixCells.from_matrix(counts)
    forward, reverse = cells.values.astype(float), counts[cells.columns, cells.rows]
    # Each confused pair once: by its cell above the diagonal, unless that is 0.
    is_pair = (cells.rows < cells.columns) | (reverse == 0)
    statistic = float(((forward - reverse) ** 2 / (forward + reverse))[is_pair].sum())
    df, df_nominal = int(is_pair.sum()), len(counts) * (len(counts) - 1) // 2
    return Symmetry(
        statistic,
        df,
        compute_chi_square_tail(statistic, df),
        df_nominal,
        compute_chi_square_tail(statistic, df_nominal),
    )


@dataclass(frozen=True)
class Proportion:
    """A float, or an array with one value per class."""

    estimate: Any
    ci_exact: np.ndarray
    ci_wilson: np.ndarray


@dataclass(frozen=True)
class NoInformation:
    rate: float  # the accuracy of always predicting the most frequent reference class
    p: float  # one-sided


@dataclass(frozen=True)
class MatrixStatistics:
    n: float  # an int, as are the cells, when the matrix holds counts
    overall: Proportion
    no_information: NoInformation
    users: Proportion
    producers: Proportion
    kappa: Kappa
    conditional_kappa_users: Coefficient
    conditional_kappa_producers: Coefficient
    weighted_kappa_linear: WeightedKappa
    weighted_kappa_quadratic: WeightedKappa
    ac1: Coefficient
    symmetry: Symmetry
    disagreement: Disagreement
    per_class: BinaryStatistics
    summed: BinaryStatistics
    mcc: float
    matrix: MatrixField = MatrixField()  # noqa: RUF009 (a descriptor)


def build_error_matrix(
    mapped: np.ndarray, reference: np.ndarray, class_count: int, counts: np.ndarray | None = None
) -> np.ndarray:
    """Cross-tabulate the class indices `mapped` and `reference`, weighted by `counts`."""
    cells = np.bincount(mapped * class_count + reference, counts, class_count**2)
    return cells.astype(np.int64 if counts is None else counts.dtype).reshape(class_count, -1)


def estimate_proportion(successes: Any, trials: Any, confidence: float) -> Proportion:
    """Return `successes` / `trials`, with its exact and Wilson intervals."""
    successes, trials = np.asarray(successes, float), np.asarray(trials, float)
    return Proportion(
        divide_or_nan(successes, trials),
        compute_exact_interval(successes, trials, confidence),
        compute_wilson_interval(successes, trials, confidence),
    )


def compute_matrix_statistics(matrix: np.ndarray, confidence: float = 0.95) -> MatrixStatistics:
    """Return every statistic of `matrix`, with intervals at the level `confidence`."""
    cells, correct = MatrixCells.from_matrix(matrix), np.diag(matrix).astype(float)
    n, (rows, columns) = cells.total, cells.compute_margins(cells.values)
    max_share = columns.max() / n
    per_class = compute_class_statistics(matrix)
    return MatrixStatistics(
        matrix=matrix,
        n=cells.values.sum().item(),
        overall=estimate_proportion(correct.sum(), n, confidence),
        no_information=NoInformation(max_share, compute_binomial_tail(correct.sum(), n, max_share)),
        users=estimate_proportion(correct, rows, confidence),
        producers=estimate_proportion(correct, columns, confidence),
        kappa=compute_kappa(matrix, confidence),
        conditional_kappa_users=compute_conditional_kappa(correct, rows, columns),
        conditional_kappa_producers=compute_conditional_kappa(correct, columns, rows),
        weighted_kappa_linear=compute_weighted_kappa(cells, 1, confidence),
        weighted_kappa_quadratic=compute_weighted_kappa(cells, 2, confidence),
        ac1=compute_ac1(matrix),
        symmetry=compute_symmetry(matrix),
        disagreement=compute_disagreement(matrix),
        per_class=per_class,
        summed=compute_micro_average(per_class),
        mcc=_compute_matthews_correlation(correct.sum() / n, rows / n, columns / n),
    )


def compute_macro_f1(f1: Any) -> float:
    """Return the unweighted mean of the classes' `f1`. A class on neither side has none."""
    values = np.array(f1, float)
    return float(divide_or_nan(np.nansum(values), np.isfinite(values).sum()))


def _compute_matthews_correlation(overall: float, rows: np.ndarray, columns: np.ndarray) -> float:
    """Return the multiclass coefficient of Gorodkin (2004)."""
    variance_product = clamp_variance(1 - rows @ rows) * clamp_variance(1 - columns @ columns)
    return float(divide_or_nan(overall - rows @ columns, np.sqrt(variance_product)))


def find_amount_errors(matrix: np.ndarray) -> tuple[int, int]:
    """Return the indices of the most overmapped and the most undermapped class of `matrix`."""
    excess = matrix.sum(axis=1) - matrix.sum(axis=0)
    return int(excess.argmax()), int(excess.argmin())


def find_most_confused_pair(matrix: np.ndarray) -> tuple[int, int]:
    """Return the indices of the two classes that `matrix` confuses most, in either direction."""
    return divmod(int(np.triu(matrix + matrix.T, 1).argmax()), len(matrix))


def find_most_asymmetric_cell(counts: np.ndarray) -> tuple[int, int]:
    """Return the row and column of `counts` that exceeds its mirror cell most, by McNemar's Z."""
    z = (counts - counts.T) / np.sqrt(np.maximum(counts + counts.T, 1))
    return divmod(int(z.argmax()), len(counts))
