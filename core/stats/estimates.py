"""Accuracies and error-adjusted areas from class indicators, with confidence intervals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..labels import MISSING
from ..progress import NO_PROGRESS, Progress
from .agreement import correct_for_chance, linearize_kappa
from .arithmetic import clamp_variance, compute_z_value, divide_or_nan
from .binary import BinaryStatistics, compute_class_statistics
from .cells import MatrixCells, MatrixField
from .class_strata import KIND_COUNT, SPARE_STRATUM_COUNT, StratumPooler
from .estimator import Estimator, iterate_batches
from .intervals import (
    BoundedEstimate,
    compute_difference_interval,
    compute_normal_interval,
    compute_share_interval,
    merge_intervals,
)
from .matrix import Disagreement, compute_disagreement

_MIN_POOLED_STRATA = 64
_RANKED_VALUE_COUNT = 2**20  # classes times strata, in a batch that is pooled


@dataclass(frozen=True)
class Estimate:
    """Floats, or arrays with one value per class. The last three are None for a census."""

    estimate: Any
    se: Any
    margin: Any  # z SE, the conventional half-width
    ci: Any  # the interval to show first; it stays within the possible range

    @property
    def relative_margin(self) -> Any:
        """The conventional margin, z SE, as a share of the estimate."""
        return divide_or_nan(self.margin, np.abs(self.estimate))

    def select(self, index: Any) -> Estimate:
        """Return the values at `index` of each array."""
        return Estimate(*(values[index] for values in vars(self).values()))

    @classmethod
    def concatenate(cls, parts: Sequence[Estimate]) -> Estimate:
        estimates, errors, margins, limits = zip(*(vars(part).values() for part in parts))
        return cls(np.hstack(estimates), np.hstack(errors), np.hstack(margins), np.vstack(limits))

    def scale_by(self, factor: float) -> Estimate:
        return Estimate(
            self.estimate * factor, self.se * factor, self.margin * factor, self.ci * factor
        )


@dataclass(frozen=True)
class DesignEstimates:
    overall: Estimate
    users: Estimate
    producers: Estimate
    area_proportion: Estimate
    area: Estimate | None  # None when the total area is unknown
    kappa: Estimate
    f1: Estimate
    iou: Estimate
    disagreement: Disagreement
    per_class: BinaryStatistics
    total_area: float | None  # of the area assessed; an estimate when that is a domain
    matrix: MatrixField = MatrixField()  # noqa: RUF009 (a descriptor); shares of the area assessed


@dataclass(frozen=True)
class LabelledRecords:
    """The map and reference class index of each record of an estimator.

    Both are MISSING for a record that was drawn but lies outside the domain.
    """

    estimator: Estimator
    class_count: int
    mapped: np.ndarray
    reference: np.ndarray

    @classmethod
    def from_keys(cls, estimator: Estimator, keys: np.ndarray, class_count: int) -> LabelledRecords:
        """From each record's `mapped * class_count + reference`, or MISSING."""
        mapped, reference = np.where(keys == MISSING, MISSING, np.divmod(keys, class_count))
        return cls(estimator, class_count, mapped, reference)

    @cached_property
    def inside(self) -> np.ndarray:
        return self.mapped != MISSING

    @cached_property
    def stratum_classes(self) -> np.ndarray | None:
        """Each stratum's map class, if the units are points and no stratum shows two classes."""
        return None if self.estimator.is_clustered else self.find_stratum_classes()

    def find_stratum_classes(self) -> np.ndarray | None:
        """Return each stratum's map class, or None if the units of one show two classes."""
        strata, units = self.estimator.unit_strata, self.estimator.record_units
        strata = (strata if units is None else strata[units])[self.inside]
        mapped = self.mapped[self.inside]
        classes = np.full(len(self.estimator.stratum_sizes), MISSING)
        classes[strata] = mapped
        return classes if (classes[strata] == mapped).all() else None

    def compute_population_matrix(self) -> np.ndarray:
        """Return the shares of the domain, by map class (rows) and reference class."""
        k, inside, shares = self.class_count, self.inside, self.estimator.record_shares
        cells = np.bincount((self.mapped * k + self.reference)[inside], shares[inside], k * k)
        return cells.reshape(k, k) / cells.sum()

    def count_points(self, labels: np.ndarray, classes: np.ndarray) -> np.ndarray:
        """Return the points with each of the sorted `classes` in `labels`, by class and stratum."""
        estimator, stratum_count = self.estimator, len(self.estimator.stratum_sizes)
        records = np.flatnonzero(np.isin(labels, classes))
        cells = (
            classes.searchsorted(labels[records]) * stratum_count + estimator.unit_strata[records]
        )
        weights = estimator.frequency_weights[records]
        return np.bincount(cells, weights, len(classes) * stratum_count).reshape(-1, stratum_count)

    def binarize(self, classes: np.ndarray) -> LabelledRecords:
        """Return the points in few records, with a row of frequencies for each of `classes`.

        In a class's row, that class is 1 and the others are 0.
        """
        agrees, estimator = self.mapped == self.reference, self.estimator
        both = self.count_points(np.where(agrees, self.mapped, MISSING), classes)
        only_mapped, only_reference = (
            self.count_points(np.where(agrees, MISSING, side), classes)
            for side in (self.mapped, self.reference)
        )
        neither = estimator.sum_by_stratum(self.inside) - both - only_mapped - only_reference
        counts = {(1, 1): both, (1, 0): only_mapped, (0, 1): only_reference}
        counts[0, 0] = np.where(neither > 1e-9, neither, 0)
        if not self.inside.all():
            outside = estimator.sum_by_stratum(~self.inside)
            counts[MISSING, MISSING] = np.broadcast_to(outside, both.shape)
        pairs, strata = np.indices((len(counts), both.shape[1])).reshape(2, -1)
        frequencies = np.concatenate(list(counts.values()), axis=-1)
        if neighbours := estimator.neighbours:
            # The index in `counts` of each record's pair, for each class.
            kinds = 2 * (self.mapped != classes[:, None]) + (self.reference != classes[:, None])
            kinds += ~self.inside
            neighbours = neighbours.merge_units(kinds * both.shape[1] + estimator.unit_strata)
        estimator = replace(
            estimator, unit_strata=strata, frequency_weights=frequencies, neighbours=neighbours
        )
        return LabelledRecords(estimator, 2, *np.array(list(counts))[pairs].T)


def estimate_accuracy(
    records: LabelledRecords,
    total_area: float | None = None,
    confidence: float = 0.95,
    progress: Progress = NO_PROGRESS,
) -> DesignEstimates:
    """Return every weighted statistic of `records`. `total_area` is that of all their strata."""
    shares, estimator = ShareEstimator(records, confidence), records.estimator
    indices, batches = zip(*shares.iterate_classes(progress))
    order = np.argsort(np.concatenate(indices))
    users, producers, share, frame_share, f1, iou = (
        Estimate.concatenate(parts).select(order) for parts in zip(*batches)
    )
    matrix = records.compute_population_matrix()
    overall = shares.estimate_share(records.mapped == records.reference, records.inside)
    return DesignEstimates(
        matrix=matrix,
        overall=overall,
        users=users,
        producers=producers,
        area_proportion=share,
        area=None if total_area is None else frame_share.scale_by(total_area),
        kappa=shares.estimate_kappa(matrix, overall),
        f1=f1,
        iou=iou,
        disagreement=compute_disagreement(matrix),
        per_class=compute_class_statistics(matrix),
        total_area=total_area and total_area * (1 - estimator.record_shares[~records.inside].sum()),
    )


class ShareEstimator:
    """Turns masks over labelled records into estimates with intervals."""

    def __init__(self, records: LabelledRecords, confidence: float) -> None:
        self._records, self._estimator = records, records.estimator
        self._confidence = confidence
        self._z = compute_z_value(confidence)

    def iterate_classes(
        self, progress: Progress
    ) -> Iterator[tuple[np.ndarray, tuple[Estimate, ...]]]:
        """Yield batches of class indices, in any order, each with its `estimate_classes`."""
        records, estimator = self._records, self._estimator
        stratum_count, remaining = len(estimator.stratum_sizes), np.arange(records.class_count)
        if not estimator.is_clustered and stratum_count >= _MIN_POOLED_STRATA:
            pooler = StratumPooler(estimator, records.mapped, records.reference, records.inside)
            widths = pooler.count_strata(records.class_count) + SPARE_STRATUM_COUNT
            is_sparse = widths < stratum_count / 2
            pending, remaining = remaining[is_sparse], remaining[~is_sparse]
            pending = pending[np.argsort(-widths[pending])]
            while len(pending):  # classes of similar width together
                progress(1 - (len(pending) + len(remaining)) / records.class_count)
                width = widths[pending[0]]
                batch = next(iterate_batches(len(pending), KIND_COUNT * width, NO_PROGRESS))
                size = min(len(batch), max(_RANKED_VALUE_COUNT // stratum_count, 1))
                classes, pending = np.sort(pending[:size]), pending[size:]
                yield classes, self._estimate_pooled(pooler, classes, width)
        width = len(records.mapped) if estimator.is_clustered else 4 * stratum_count
        if estimator.neighbours:
            width = max(width, len(records.mapped))
        progress = progress.slice_range(1 - len(remaining) / records.class_count, 1)
        for batch in iterate_batches(len(remaining), width, progress):
            yield remaining[batch], self.estimate_classes(remaining[batch])

    def _estimate_pooled(
        self, pooler: StratumPooler, classes: np.ndarray, width: int
    ) -> tuple[Estimate, ...]:
        estimator, kept = pooler.pool_strata(classes, width)
        pairs = np.repeat([(1, 1), (1, 0), (0, 1), (0, 0), (MISSING, MISSING)], width + 1, axis=0)
        mapped, reference = pairs.T
        class_strata = None
        if (stratum_classes := self._records.stratum_classes) is not None:
            class_strata = np.pad(stratum_classes[kept] == classes[:, None], ((0, 0), (0, 1)))
        shares = ShareEstimator(LabelledRecords(estimator, 2, mapped, reference), self._confidence)
        return shares._estimate_binary(mapped == 1, reference == 1, class_strata)

    def estimate_classes(self, classes: np.ndarray) -> tuple[Estimate, ...]:
        """Return user's and producer's accuracy, shares of the domain and frame, F1 and IoU."""
        records, column = self._records, classes[:, None]
        if self._estimator.is_clustered:
            known = records.find_stratum_classes() if self._estimator.post_strata is None else None
            sides = records.mapped == column, records.reference == column
            return self._estimate_binary(*sides, None if known is None else known == column)
        class_strata = (
            None if records.stratum_classes is None else records.stratum_classes == column
        )
        binary = records.binarize(classes)
        shares = ShareEstimator(binary, self._confidence)
        return shares._estimate_binary(binary.mapped == 1, binary.reference == 1, class_strata)

    def estimate_share(
        self, part: np.ndarray, whole: np.ndarray, strata: Any = True, part_strata: Any = True
    ) -> Estimate:
        """Return the share of `whole` that is also `part`.

        `strata` masks those that can hold `whole`, and `part_strata` those that can hold `part`.
        """
        estimator, part = self._estimator, part & whole
        estimate, variance = estimator.estimate_ratio(part, whole, strata)
        limits = self._compute_limits(part, whole, strata, part_strata)
        return self._build_estimate(estimate, variance, limits)

    def estimate_difference(
        self, first: tuple[np.ndarray, np.ndarray], second: tuple[np.ndarray, np.ndarray]
    ) -> Estimate:
        """Return the `first` share (part, whole) less the `second`."""
        estimator, confidence = self._estimator, self._confidence
        estimate, variance = estimator.estimate_difference(first, second)
        if np.array_equal(first[1], second[1]):  # only the units that differ add uncertainty
            first, second = (first[0] & ~second[0], first[1]), (second[0] & ~first[0], second[1])
            allowance = 0
        else:  # for one unit that differs, which the sample may have missed
            allowance = 1 / np.prod(
                [estimator.compute_kish_size(one[1]) for one in (first, second)], 0
            )
        terms = (self.estimate_share(*one) for one in (first, second))
        a, b = (BoundedEstimate(one.estimate, one.se**2, one.ci) for one in terms)
        limits = compute_difference_interval(a, b, variance + allowance, confidence)
        return self._build_estimate(estimate, variance, limits)

    def estimate_kappa(self, population_matrix: np.ndarray, overall: Estimate) -> Estimate:
        records, estimator = self._records, self._estimator
        estimate, get_gradient = linearize_kappa(MatrixCells.from_matrix(population_matrix))
        gradient = np.where(records.inside, get_gradient(records.mapped, records.reference), 0)
        domain_share = estimator.record_shares[records.inside].sum()
        variance = clamp_variance(estimator.compute_variance(gradient / domain_share))
        limits = compute_normal_interval(estimate, np.sqrt(variance), self._confidence, -1, 1)
        if estimator.is_clustered:
            # A few wrong clusters hold most errors, and a sample that lacks them has a small SE.
            expected_agreement = population_matrix.sum(axis=0) @ population_matrix.sum(axis=1)
            limits = merge_intervals(
                limits, np.clip(correct_for_chance(overall.ci, expected_agreement), -1, 1)
            )
        return self._build_estimate(estimate, variance, limits)

    def _estimate_binary(
        self, mapped: np.ndarray, reference: np.ndarray, class_strata: np.ndarray | None
    ) -> tuple[Estimate, ...]:
        inside, mapped_strata = self._records.inside, True if class_strata is None else class_strata
        share = self.estimate_share(reference, inside)
        iou = self.estimate_share(mapped & reference, mapped | reference, part_strata=mapped_strata)
        f1 = self._estimator.estimate_ratio(2.0 * (mapped & reference), 1.0 * mapped + reference)
        return (
            self.estimate_share(reference, mapped, mapped_strata),
            self._estimate_producers(mapped, reference, class_strata),
            share,
            share if inside.all() else self.estimate_share(reference, np.ones_like(inside)),
            self._build_estimate(*f1, 2 * iou.ci / (1 + iou.ci)),
            iou,
        )

    def _estimate_producers(
        self, mapped: np.ndarray, reference: np.ndarray, class_strata: np.ndarray | None
    ) -> Estimate:
        if class_strata is None:
            return self.estimate_share(mapped, reference)
        ratio = self._estimator.estimate_ratio(mapped & reference, reference)
        limits = self._compute_limits(
            mapped & reference, reference, True, class_strata, ~class_strata
        )
        return self._build_estimate(*ratio, limits)

    def _compute_limits(
        self,
        part: np.ndarray,
        whole: np.ndarray,
        strata: Any,
        part_strata: Any,
        rest_strata: Any = True,
    ) -> np.ndarray:
        estimator, confidence = self._estimator, self._confidence
        if estimator.post_strata is not None or len(estimator.stratum_sizes) == 1:
            return estimator.estimate_bounded_ratio(part, whole, confidence).limits
        others = ~whole if estimator.record_units is None else estimator.sum_by_unit(1.0 * ~whole)
        fills_strata = ~(strata & (estimator.sum_by_stratum(others) > 0)).any(
            axis=-1, keepdims=True
        )
        limits = np.full(2, np.nan)
        if fills_strata.any():
            total = estimator.estimate_bounded_mean(part, confidence, strata)
            size = (estimator.record_shares * whole).sum(axis=-1, keepdims=True)
            limits = np.minimum(divide_or_nan(total.limits, size), 1)
        if not fills_strata.all():
            ratio_limits = compute_share_interval(
                estimator.estimate_bounded_mean(part, confidence, strata & part_strata),
                estimator.estimate_bounded_mean(whole & ~part, confidence, strata & rest_strata),
                estimator.compute_bounded_variance(whole),
                confidence,
            )
            limits = np.where(fills_strata, limits, ratio_limits)
        return limits

    def _build_estimate(self, estimate: Any, variance: Any, limits: np.ndarray) -> Estimate:
        se = np.sqrt(variance)
        limits = np.where(np.isnan(estimate)[..., None], np.nan, limits)
        return Estimate(estimate, se, self._z * se, limits)
