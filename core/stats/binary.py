"""One class against the rest: the statistics of a 2 x 2 table, and the ROC curve of scores.

See Fielding and Bell (1997), and Allouche, Tsoar and Kadmon (2006).
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

import numpy as np

from .agreement import correct_for_chance
from .arithmetic import clamp_variance, divide_or_nan
from .intervals import compute_normal_interval


@dataclass(frozen=True)
class BinaryStatistics:
    """Floats, or arrays of the shape of the four counts."""

    a: Any  # true positives
    b: Any  # false positives
    c: Any  # false negatives
    d: Any  # true negatives
    sensitivity: Any
    specificity: Any
    ppv: Any
    npv: Any
    false_positive_rate: Any
    omission: Any
    commission: Any
    f1: Any
    iou: Any
    prevalence: Any
    balanced_accuracy: Any
    tss: Any
    mcc: Any
    detection_rate: Any
    detection_prevalence: Any


def compute_binary_statistics(a: Any, b: Any, c: Any, d: Any) -> BinaryStatistics:
    """Return the statistics of true positives `a`, false `b`, false negatives `c` and true `d`."""
    n = a + b + c + d
    sensitivity, specificity = divide_or_nan(a, a + c), divide_or_nan(d, b + d)
    margins = 1.0 * (a + b) * (a + c) * (b + d) * (c + d)  # in floats, as integers would overflow
    return BinaryStatistics(
        a=a,
        b=b,
        c=c,
        d=d,
        sensitivity=sensitivity,
        specificity=specificity,
        ppv=divide_or_nan(a, a + b),
        npv=divide_or_nan(d, c + d),
        false_positive_rate=divide_or_nan(b, b + d),
        omission=divide_or_nan(c, a + c),
        commission=divide_or_nan(b, a + b),
        f1=divide_or_nan(2 * a, 2 * a + b + c),
        iou=divide_or_nan(a, a + b + c),
        prevalence=divide_or_nan(a + c, n),
        balanced_accuracy=(sensitivity + specificity) / 2,
        tss=sensitivity + specificity - 1,
        mcc=divide_or_nan(1.0 * a * d - 1.0 * b * c, np.sqrt(margins)),
        detection_rate=divide_or_nan(a, n),
        detection_prevalence=divide_or_nan(a + b, n),
    )


def compute_binary_kappa(counts: BinaryStatistics) -> Any:
    """Return Cohen's kappa of the 2 x 2 tables in `counts`."""
    mapped, prevalence = counts.detection_prevalence, counts.prevalence
    observed = divide_or_nan(counts.a + counts.d, counts.a + counts.b + counts.c + counts.d)
    return correct_for_chance(observed, mapped * prevalence + (1 - mapped) * (1 - prevalence))


def compute_class_statistics(matrix: np.ndarray) -> BinaryStatistics:
    """Return each class's statistics from a `matrix` of counts or proportions."""
    a = np.diag(matrix).copy()  # a view would keep the whole matrix in memory
    b, c = matrix.sum(axis=1) - a, matrix.sum(axis=0) - a
    d = matrix.sum() - a - b - c
    return compute_binary_statistics(a, b, c, np.where(d > 1e-15 * matrix.sum(), d, 0))


def compute_micro_average(per_class: BinaryStatistics) -> BinaryStatistics:
    """Return the micro-average of the statistics `per_class`."""
    return compute_binary_statistics(
        per_class.a.sum(), per_class.b.sum(), per_class.c.sum(), per_class.d.sum()
    )


_TIE_TOLERANCE = 1e-12


@dataclass(frozen=True)
class OperatingPoint:
    threshold: float
    tss: float
    sensitivity: float
    specificity: float


@dataclass(frozen=True)
class ThresholdTable:
    thresholds: np.ndarray
    statistics: BinaryStatistics
    kappa: np.ndarray


@dataclass(frozen=True)
class RocCurve:
    """Presence is predicted at or above a threshold; `thresholds` are the sorted scores."""

    thresholds: np.ndarray
    presences: np.ndarray  # the count with exactly that score
    absences: np.ndarray

    @classmethod
    def from_scores(cls, present: np.ndarray, scores: np.ndarray) -> RocCurve:
        """Tabulate the `scores` of units, with `present` as the mask of presences."""
        thresholds, counts = np.unique(scores, return_counts=True)
        indices = np.searchsorted(thresholds, np.sort(scores[present]))
        presences = np.bincount(indices, minlength=len(thresholds))
        return cls(thresholds, presences, counts - presences)

    @property
    def has_both_classes(self) -> bool:
        return bool(self.presences.any() and self.absences.any())

    def count_outcomes(self, threshold: float) -> BinaryStatistics:
        """Return the 2 x 2 table at any `threshold`, which need not be one of the scores."""
        index = np.searchsorted(self.thresholds, threshold)
        (c, a), (d, b) = (
            (counts[:index].sum(), counts[index:].sum())
            for counts in (self.presences, self.absences)
        )
        return compute_binary_statistics(a, b, c, d)

    def tabulate_thresholds(self, max_count: int | None = None) -> ThresholdTable:
        """Return the statistics at each threshold, or at `max_count`, evenly spaced by rank."""
        size = len(self.thresholds)
        indices = np.linspace(0, size - 1, min(size, max_count or size)).round().astype(int)
        c, d = _count_below(self.presences)[indices], _count_below(self.absences)[indices]
        counts = compute_binary_statistics(self.presences.sum() - c, self.absences.sum() - d, c, d)
        return ThresholdTable(self.thresholds[indices], counts, compute_binary_kappa(counts))

    def compute_precision_recall(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the precision and the recall at each score that a presence has, highest first."""
        presences = self.presences[::-1]
        hits, predictions = (
            np.cumsum(counts)[presences > 0]
            for counts in (presences, presences + self.absences[::-1])
        )
        return hits / predictions, hits / hits[-1]

    def compute_rates(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the sensitivity and the specificity at each threshold."""
        omission = _count_below(self.presences) / self.presences.sum()
        return 1 - omission, _count_below(self.absences) / self.absences.sum()


@dataclass(frozen=True)
class RocSummary:
    auc: float
    se: float
    ci: np.ndarray
    best: OperatingPoint  # the highest TSS
    balanced: OperatingPoint  # sensitivity nearest to specificity


def summarize_roc(curve: RocCurve, confidence: float = 0.95) -> RocSummary:
    """Summarize `curve`, which needs both classes, with the variance of DeLong et al. (1988)."""
    presences, absences = curve.presences, curve.absences
    sensitivity, specificity = curve.compute_rates()
    # The share of the other class that a unit outranks, or is outranked by; ties count half.
    levels = np.flatnonzero(presences)
    presence_placements = specificity[levels] + absences[levels] / (2 * absences.sum())
    absence_placements = sensitivity - presences / (2 * presences.sum())
    presences = presences[levels]
    auc = (presences * presence_placements).sum() / presences.sum()
    variance = sum(
        divide_or_nan((counts * (placement - auc) ** 2).sum(), counts.sum() * (counts.sum() - 1.0))
        for counts, placement in ((presences, presence_placements), (absences, absence_placements))
    )
    se, tss = np.sqrt(clamp_variance(variance)), sensitivity + specificity - 1

    def find_optimum(objective: np.ndarray) -> OperatingPoint:
        index = np.argmax(objective >= objective.max() - _TIE_TOLERANCE)
        return OperatingPoint(
            curve.thresholds[index], tss[index], sensitivity[index], specificity[index]
        )

    return RocSummary(
        auc=auc,
        se=se,
        ci=compute_normal_interval(auc, se, confidence, 0, 1),
        best=find_optimum(tss),
        balanced=find_optimum(-np.abs(sensitivity - specificity)),
    )


def compute_auc_influence(present: np.ndarray, scores: np.ndarray) -> np.ndarray:
    """Return each point's placement less AUC, divided by the size of its class.

    The variance of AUC is that of the sum of these, and of a difference that of their differences.
    """
    levels, level_indices, counts = np.unique(
        scores[present], return_inverse=True, return_counts=True
    )
    # Slot 2 i holds the scores just below levels[i], and slot 2 i + 1 those equal to it.
    indices = np.searchsorted(levels, scores)
    slots = 2 * indices + (np.append(levels, np.nan)[indices] == scores)
    presences = np.zeros(2 * len(levels) + 1)
    presences[1::2] = counts
    absences = np.bincount(slots, minlength=len(presences)) - presences
    below_presence = (np.cumsum(absences) - absences / 2)[1::2] / absences.sum()
    above_absence = 1 - (np.cumsum(presences) - presences / 2) / counts.sum()
    auc = below_presence @ counts / counts.sum()
    influence = ((above_absence - auc) / absences.sum())[slots]
    influence[present] = ((below_presence - auc) / counts.sum())[level_indices]
    return influence


def compute_auc_covariance(
    present: np.ndarray, influence: np.ndarray, plots: np.ndarray | None = None
) -> np.ndarray:
    """Return the covariance matrix of the AUCs of several models on the same points.

    Parameters
    ----------
    present
        The mask of presences.
    influence
        A row from `compute_auc_influence` for each model.
    plots
        The plot index of each point, for the clustered estimator of Obuchowski (1997).
        With None the points are independent, as in DeLong et al. (1988).
    """
    if plots is None:
        presence_products = influence[:, present] @ influence[:, present].T
        products = [presence_products, influence @ influence.T - presence_products]
        unit_counts = [int(present.sum()), int((~present).sum())]
    else:
        plots = np.unique(plots, return_inverse=True)[1]
        first, second = (
            np.array([np.bincount(plots, row * mask) for row in influence])
            for mask in (present, ~present)
        )
        products = [first @ first.T, second @ second.T, first @ second.T + second @ first.T]
        unit_counts = [len(np.unique(plots[mask])) for mask in (present, ~present, slice(None))]
    counts = np.array(unit_counts)
    return np.tensordot(divide_or_nan(counts, counts - 1), products, 1)


def _count_below(counts: np.ndarray) -> np.ndarray:
    return np.cumsum(counts) - counts
