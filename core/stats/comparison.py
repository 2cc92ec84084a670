"""Tests of whether kappas of independent samples, or maps on one sample, differ."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import combinations
from typing import Any

import numpy as np

from .arithmetic import (
    clamp_variance,
    compute_binomial_tail,
    compute_chi_square_tail,
    compute_normal_tail,
    compute_two_sided_p,
    divide_or_nan,
)
from .intervals import compute_normal_interval


@dataclass(frozen=True)
class KappaPair:
    a: int
    b: int
    z: float
    p_one_sided: float
    p_two_sided: float
    p_holm: float


@dataclass(frozen=True)
class CommonKappa:
    kappa: float
    se: float
    chi_square: float
    df: int
    p: float


@dataclass(frozen=True)
class KappaComparison:
    kappa: np.ndarray
    variance: np.ndarray
    ci: np.ndarray
    z: np.ndarray  # each against chance
    p_greater: np.ndarray
    pairs: tuple[KappaPair, ...]
    common: CommonKappa


@dataclass(frozen=True)
class McNemar:
    only_a: int  # units at which only the first map is correct
    only_b: int
    chi_square: float
    p_chi_square: float
    chi_square_corrected: float
    p_corrected: float
    p_exact: float


@dataclass(frozen=True)
class CochranQ:
    statistic: float
    df: int
    p: float


def list_pairs(count: int) -> list[tuple[int, int]]:
    """Return each pair of indices below `count`, the lower first."""
    return list(combinations(range(count), 2))


def adjust_holm(p_values: np.ndarray) -> np.ndarray:
    """Adjust `p_values` by Holm (1979). NaN stays NaN, and does not count as a test."""
    order = np.argsort(p_values)[: np.isfinite(p_values).sum()]
    adjusted = np.full(len(p_values), np.nan)
    adjusted[order] = np.maximum.accumulate(p_values[order] * np.arange(len(order), 0, -1))
    return np.minimum(adjusted, 1)


def compare_kappas(kappa: np.ndarray, variance: np.ndarray, confidence: float) -> KappaComparison:
    """Return pairwise Z tests (Congalton and Mead 1983) and the common kappa (Fleiss 1981)."""
    variance = clamp_variance(variance)
    first, second = np.array(list_pairs(len(kappa))).T
    z = divide_or_nan(kappa[first] - kappa[second], np.sqrt(variance[first] + variance[second]))
    p = compute_two_sided_p(z)
    columns = (first, second, z, p / 2, p, adjust_holm(p))
    null_z = divide_or_nan(kappa, np.sqrt(variance))
    weights = divide_or_nan(1, variance)
    common = (weights * kappa).sum() / weights.sum()
    sum_of_squares, df = (weights * (kappa - common) ** 2).sum(), len(kappa) - 1
    return KappaComparison(
        kappa=kappa,
        variance=variance,
        ci=compute_normal_interval(kappa, np.sqrt(variance), confidence, -1, 1),
        z=null_z,
        p_greater=compute_normal_tail(null_z),
        pairs=tuple(map(KappaPair, *(column.tolist() for column in columns))),
        common=CommonKappa(
            common,
            weights.sum() ** -0.5,
            sum_of_squares,
            df,
            compute_chi_square_tail(sum_of_squares, df),
        ),
    )


def compute_mcnemar(correct_a: np.ndarray, correct_b: np.ndarray, counts: Any = 1) -> McNemar:
    """Run the test of McNemar (1947) on two masks of the rows at which a map is correct.

    `counts` is the number of units or cells that each row represents.
    """
    b, c = (int((mask * counts).sum()) for mask in (correct_a & ~correct_b, correct_b & ~correct_a))
    uncorrected, corrected = (
        max(abs(b - c) - correction, 0) ** 2 / max(b + c, 1) for correction in (0, 1)
    )
    return McNemar(
        only_a=b,
        only_b=c,
        chi_square=uncorrected,
        p_chi_square=compute_chi_square_tail(uncorrected, 1),
        chi_square_corrected=corrected,
        p_corrected=compute_chi_square_tail(corrected, 1),
        p_exact=min(1.0, 2 * compute_binomial_tail(max(b, c), b + c, 0.5)),
    )


def compute_cochran_q(correct: np.ndarray) -> CochranQ:
    """Run the test of Cochran (1950). `correct` has a row per map and a column per unit."""
    map_count = len(correct)
    by_map, by_unit = correct.sum(axis=1).astype(float), correct.sum(axis=0)
    divisor = (by_unit * (map_count - by_unit)).sum()
    sum_of_squares = map_count * ((by_map - by_map.mean()) ** 2).sum()
    statistic = (
        float(clamp_variance((map_count - 1) * sum_of_squares / divisor)) if divisor else 0.0
    )
    return CochranQ(statistic, map_count - 1, compute_chi_square_tail(statistic, map_count - 1))
