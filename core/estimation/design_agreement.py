"""Weighted kappa and the no-information test under a sample's design."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..stats.agreement import WeightedKappa, linearize_kappa
from ..stats.arithmetic import clamp_variance, compute_normal_tail, divide_or_nan
from ..stats.cells import MatrixCells
from ..stats.estimates import DesignEstimates, LabelledRecords
from ..stats.intervals import compute_normal_interval
from ..stats.matrix import NoInformation


@dataclass(frozen=True)
class DesignAgreement:
    """From the population matrix. The field names are keys of RESULTS."""

    no_information: NoInformation
    weighted_kappa_linear: WeightedKappa
    weighted_kappa_quadratic: WeightedKappa


def estimate_agreement(
    records: LabelledRecords, estimates: DesignEstimates, confidence: float
) -> DesignAgreement:
    """Return the agreement of `records`, whose other `estimates` are known, at `confidence`."""
    estimator, inside, kappa = records.estimator, records.inside, estimates.kappa
    cells = MatrixCells.from_matrix(estimates.matrix)

    def estimate_weighted_kappa(power: int) -> WeightedKappa:
        estimate, get_gradient = linearize_kappa(cells, power)
        gradient = np.where(inside, get_gradient(records.mapped, records.reference), 0)
        variance = estimator.compute_variance(gradient / estimator.record_shares[inside].sum())
        se = np.sqrt(clamp_variance(variance))
        lower, upper = compute_normal_interval(estimate, se, confidence, -1, 1)
        # Where kappa's interval exceeds z SE, as for few clusters, this one does in proportion.
        scaled = estimate + (kappa.ci - kappa.estimate) * divide_or_nan(se, kappa.se)
        limits = np.clip([np.fmin(lower, scaled[0]), np.fmax(upper, scaled[1])], -1, 1)
        return WeightedKappa(estimate, se, limits)

    shares = cells.compute_margins(cells.shares)[1]
    is_correct = inside & (records.mapped == records.reference)
    difference, variance = estimator.estimate_difference(
        (is_correct, inside), (records.reference == shares.argmax(), inside)
    )
    p = compute_normal_tail(divide_or_nan(difference, np.sqrt(clamp_variance(variance))))
    return DesignAgreement(
        NoInformation(shares.max(), p), estimate_weighted_kappa(1), estimate_weighted_kappa(2)
    )
