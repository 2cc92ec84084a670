"""Division, rounding noise and probability distributions, as every formula uses them."""

from __future__ import annotations

from typing import Any

import numpy as np

ZERO_VARIANCE = 1e-14


def divide_or_nan(numerator: Any, denominator: Any) -> Any:
    """Divide elementwise. The result is NaN wherever `denominator` is zero."""
    return np.divide(numerator, np.where(np.equal(denominator, 0), np.nan, denominator))


def clamp_variance(variance: Any) -> Any:
    """Return `variance`, with values below ZERO_VARIANCE set to 0."""
    return np.where(np.less(variance, ZERO_VARIANCE), 0.0, variance)[()]


def compute_z_value(confidence: float) -> float:
    """Return the normal quantile of a two-sided interval: 1.959964 at 0.95."""
    from scipy.special import ndtri

    return float(ndtri(0.5 + confidence / 2))


def compute_t_value(confidence: float, df: Any) -> Any:
    """Return Student's quantile of a two-sided interval, on `df` degrees of freedom."""
    from scipy.special import stdtrit

    return stdtrit(df, 0.5 + confidence / 2)


def compute_normal_tail(z: Any) -> Any:
    """Return Pr(Z > z)."""
    from scipy.special import ndtr

    return ndtr(np.negative(z))


def compute_two_sided_p(z: Any) -> Any:
    """Return Pr(|Z| > |z|)."""
    return 2 * compute_normal_tail(np.abs(z))


def compute_chi_square_tail(statistic: float, df: int) -> float:
    """Return Pr(X > statistic); 1 if `df` is 0."""
    from scipy.special import chdtrc

    return float(chdtrc(df, statistic)) if df else 1.0


def compute_binomial_tail(successes: float, trials: float, probability: float) -> float:
    """Return Pr(X >= successes) for a binomial X."""
    from scipy.special import betainc

    return float(betainc(successes, trials - successes + 1, probability)) if successes > 0 else 1.0


def compute_beta_quantile(probability: float, a: Any, b: Any) -> Any:
    from scipy.special import betaincinv

    return betaincinv(a, b, probability)
