"""Statistics of suitability scores beyond the ROC curve: Boyce, precision and calibration."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from .arithmetic import divide_or_nan
from .binary import RocCurve
from .intervals import compute_wilson_interval

_WINDOW_COUNT = 100
_WINDOWS_PER_RANGE = 10
_MIN_BOYCE_RATIOS = 3  # the correlation of two is always 1 or -1
_CALIBRATION_BINS = 10


@dataclass(frozen=True)
class BoyceCurve:
    index: float  # NaN if the scores have too few levels
    scores: np.ndarray  # the middle of each window that holds a point
    ratios: np.ndarray  # the share of presences in it, over the expected share


@dataclass(frozen=True)
class Calibration:
    """The arrays have a value for each tenth of the probability scale that holds a point."""

    score_maximum: float  # the score that means a probability of 1
    brier: float
    baseline_brier: float  # of predicting the sample's prevalence everywhere
    counts: np.ndarray
    predicted: np.ndarray
    observed: np.ndarray
    ci: np.ndarray  # of `observed`


def compute_boyce_curve(curve: RocCurve, expected_counts: np.ndarray) -> BoyceCurve:
    """Return the continuous Boyce index of Hirzel et al. (2006), with ecospat's windows.

    `expected_counts` has the number of available points at each score of `curve`.
    """
    scores = curve.thresholds
    is_expected = expected_counts > 0
    lowest, highest = scores[[is_expected.argmax(), -1 - is_expected[::-1].argmax()]]
    width = (highest - lowest) / _WINDOWS_PER_RANGE
    step = (scores[-1] - scores[0] - width) / _WINDOW_COUNT
    starts = scores[0] + np.arange(_WINDOW_COUNT) * step
    first, end = np.searchsorted(scores, starts), np.searchsorted(scores, starts + width, "right")
    observed, expected = (
        (totals[end] - totals[first]) / totals[-1]
        for totals in (np.append(0, np.cumsum(one)) for one in (curve.presences, expected_counts))
    )
    is_occupied = (observed > 0) | (expected > 0)
    ratios = np.nan_to_num(divide_or_nan(observed, expected), nan=np.inf)[is_occupied].round(10)
    distinct = ratios[ratios != np.append(ratios[1:], np.nan)]  # the last of each run
    index = np.nan
    if len(distinct) >= _MIN_BOYCE_RATIOS:
        _, indices, counts = np.unique(distinct, return_inverse=True, return_counts=True)
        ranks = (np.cumsum(counts) - counts / 2)[indices]
        index = np.corrcoef(ranks, np.arange(len(ranks)))[0, 1]
    return BoyceCurve(float(index), starts[is_occupied] + width / 2, ratios)


def compute_average_precision(curve: RocCurve) -> float:
    """Return the area under the precision-recall curve, as a sum of steps."""
    precision, recall = curve.compute_precision_recall()
    return float(precision @ np.diff(recall, prepend=0))


def compute_calibration(curve: RocCurve, score_maximum: float, confidence: float) -> Calibration:
    """Compare the scores of `curve`, divided by `score_maximum`, with the observed frequencies."""
    probabilities, totals = curve.thresholds / score_maximum, curve.presences + curve.absences
    errors = curve.presences @ (1 - probabilities) ** 2 + curve.absences @ probabilities**2
    edges = np.arange(1, _CALIBRATION_BINS) / _CALIBRATION_BINS
    bins = np.searchsorted(edges, probabilities, "right")
    counts, hits, sums = (
        np.bincount(bins, weights)[np.unique(bins)]
        for weights in (totals, curve.presences, totals * probabilities)
    )
    prevalence = hits.sum() / counts.sum()
    return Calibration(
        score_maximum=score_maximum,
        brier=float(errors / counts.sum()),
        baseline_brier=float(prevalence * (1 - prevalence)),
        counts=counts.astype(int),
        predicted=sums / counts,
        observed=hits / counts,
        ci=compute_wilson_interval(hits, counts, confidence),
    )
