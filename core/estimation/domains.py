"""Totals of any variable for the whole population and for each region, with their intervals."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..areas import ClassAreas
from ..design.accounting import OUTSIDE_REASONS, Reason
from ..design.inputs import Sample
from ..design.reconciliation import AREA_TOLERANCE
from ..design.repeats import NO_GROUP, index_groups
from ..design.sample_design import OUTSIDE, DesignKind, SampleDesign
from ..i18n import tr
from ..labels import Labels
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS
from ..stats.arithmetic import compute_z_value, divide_or_nan
from ..stats.domain_partition import DomainPartition
from ..stats.estimates import Estimate
from ..stats.estimator import iterate_batches, sum_by_group
from ..stats.intervals import (
    compute_normal_interval,
    merge_intervals,
)

_RECONCILIATION_LEVEL = 1 - 1e-5  # of the interval in which a region's known area must lie

Moments = tuple[np.ndarray, ...]  # estimate, variance and limits, by variable and domain


@dataclass(frozen=True)
class RegionTable:
    names: tuple[str, ...]
    row_indices: np.ndarray
    hectares: np.ndarray  # NaN where unknown

    @classmethod
    def from_column(
        cls, regions: Labels | None, sample: Sample, areas: ClassAreas | None = None
    ) -> RegionTable:
        """Return those of `areas` and of the column `regions`. Rows in none form the last."""
        if regions is None:
            return cls((), np.full(len(sample), OUTSIDE), np.empty(0))
        labels = Labels.from_values([*(areas.classes if areas else ()), *regions.values])
        column = Labels(labels.values, regions.find_indices(labels.values))
        names, indices = index_groups(column, "regions")
        hectares = np.full(len(names), np.nan)
        if areas and areas.hectares is not None:
            codes = Labels.from_values(areas.classes).find_indices(labels.values)
            hectares[index_groups(Labels(labels.values, codes))[1]] = areas.hectares
        count = len(names) - (
            not (
                column.is_missing
                & ~sample.exclusions.get_mask(*OUTSIDE_REASONS, Reason.NO_GEOMETRY)
            ).any()
        )
        return cls(tuple(names[:count]), np.minimum(indices, count - 1), hectares[:count])


class DomainEstimator:
    """Estimates areas under `design`. Results are indexed by variable, then by domain.

    Domain 0 is the whole population, and the others are the `regions`. A region whose known area
    agrees with the sample is calibrated to it, and the whole is then the sum of the regions.

    Parameters
    ----------
    auxiliary
        For the regression estimator: each row's auxiliary value, and its stratum's known mean.
    """

    def __init__(
        self,
        design: SampleDesign,
        regions: RegionTable,
        confidence: float,
        auxiliary: tuple[np.ndarray, np.ndarray] | None = None,
    ) -> None:
        if design.clustered and design.kind is DesignKind.POST_STRATIFIED:
            table, absent_count = design.stratum_table.merge_all(), np.sum(design.absent_counts)
            design = replace(
                design, kind=DesignKind.SIMPLE, table=table, absent_counts=float(absent_count)
            )
        self.design, self._regions, self._confidence = design, regions, confidence
        records, rows = design.build_estimator(np.arange(len(regions.row_indices)))
        self._units = replace(records, record_units=None, record_sizes=None)
        unit_count = len(records.unit_strata)
        units = np.arange(unit_count) if records.record_units is None else records.record_units
        sizes = np.ones(unit_count) if records.record_sizes is None else records.record_sizes
        self._unit_sizes, inside = np.bincount(units, sizes), rows != OUTSIDE
        self._rows, self._record_sizes = rows[inside], sizes[inside]
        # A piece is the part of one unit that lies in one region.
        keys = regions.row_indices[self._rows].clip(0) * unit_count + units[inside]
        keys, self._record_pieces = np.unique(keys, return_inverse=True)
        self._piece_regions, self._piece_units = np.divmod(keys, unit_count)
        self._piece_sizes = self.sum_values(np.ones(len(regions.row_indices)))
        piece_units, piece_sizes = self._piece_units, self._piece_sizes[0]
        count, reached = len(regions.names), np.count_nonzero(np.bincount(piece_units))
        self._partition = DomainPartition(
            self._units, self._unit_sizes, piece_units, piece_sizes, self._piece_regions, count or 1
        )
        self._has_split_units = reached < len(piece_units)
        if self._has_split_units:
            piece_units, piece_sizes = np.arange(unit_count), self._sum_by_unit(piece_sizes)
        self._whole = DomainPartition(self._units, self._unit_sizes, piece_units, piece_sizes)
        self._auxiliary = None
        self._known_areas = np.full(len(regions.names), np.nan)
        self.unit_counts = np.array([reached, *self._partition.piece_counts[:count]])
        self.domain_area = self._build_domain_areas()
        self.notices = tuple(self._calibrate_regions(is_allowed=auxiliary is None))
        if auxiliary:
            x, means = (self._sum_by_unit(self.sum_values(one))[0] for one in auxiliary)
            self._auxiliary = x, self._units.sum_by_stratum(means) / self._units.sample_sizes

    @property
    def is_calibrated(self) -> bool:
        return not np.isnan(self._known_areas).all()

    def sum_values(self, row_values: np.ndarray) -> np.ndarray:
        """Return a variable as `estimate` takes it, from the share of each row that it covers."""
        values = row_values[self._rows] * self._record_sizes
        return np.bincount(self._record_pieces, values)[None]

    def estimate_classes(
        self,
        codes: np.ndarray,
        count: int,
        subtrahend: np.ndarray | None = None,
        weights: tuple[float, float] = (1, 1),
        whole_only: bool = False,
    ) -> Estimate:
        """Return the area of each class index in `codes`, less its area in `subtrahend`.

        `weights`, of at most 1, multiply the areas in `subtrahend` and in `codes`.
        """
        piece_count = len(self._piece_units)

        def sum_indicators(row_codes: np.ndarray, classes: np.ndarray) -> np.ndarray:
            # The first and the last row collect the other classes.
            cells = (row_codes[self._rows] - (classes[0] - 1)).clip(0, len(classes) + 1)
            cells *= piece_count
            cells += self._record_pieces
            sums = np.bincount(cells, self._record_sizes, (len(classes) + 2) * piece_count)
            return sums.reshape(-1, piece_count)[1:-1]

        parts, width = [], max(piece_count // 32 + 1, self._partition.is_included.size)
        for classes in iterate_batches(count, width, NO_PROGRESS):
            values = sum_indicators(codes, classes)
            if subtrahend is not None:
                values = weights[1] * values - weights[0] * sum_indicators(subtrahend, classes)
            parts.append(self.estimate(values, subtrahend is not None, whole_only))
        return Estimate(*map(np.concatenate, zip(*(vars(part).values() for part in parts))))

    def estimate(
        self, values: np.ndarray, is_signed: bool = False, whole_only: bool = False
    ) -> Estimate:
        """Return the totals of `values`: at most their pieces' sizes, and from 0 unless signed."""
        whole_values = self._sum_by_unit(values) if self._has_split_units else values
        moments = self._estimate_totals(self._whole, self._whole.sum_parts(whole_values), is_signed)
        if self.is_calibrated:
            total, variance = self._sum_regions(values)
            moments = self._shift_interval(moments, total[:, None], variance[:, None], is_signed)
        if self._regions.names and not whole_only:
            regions = self._estimate_regions(values, is_signed)
            moments = tuple(np.concatenate(pair, axis=1) for pair in zip(moments, regions))
        if self._auxiliary is not None:
            masks = [True, *(self._piece_regions == i for i in range(moments[0].shape[1] - 1))]
            totals = [
                self._units.estimate_regression(self._sum_by_unit(values * mask), *self._auxiliary)
                for mask in masks
            ]
            total, variance = np.moveaxis(np.array(totals), 0, -1)
            moments = self._shift_interval(moments, total, variance, is_signed)
        estimate, variance, limits = moments
        se = np.sqrt(variance)
        return Estimate(estimate, se, compute_z_value(self._confidence) * se, limits)

    def _sum_by_unit(self, values: np.ndarray) -> np.ndarray:
        return sum_by_group(values, self._piece_units, len(self._unit_sizes))

    def _estimate_regions(self, values: np.ndarray, is_signed: bool) -> Moments:
        partition, areas = self._partition, self._known_areas
        parts = partition.sum_parts(values)
        moments = self._estimate_totals(partition, parts, is_signed)
        if self.is_calibrated:
            ratio, variance = partition.estimate_ratio(parts)
            limits = areas[:, None] * partition.compute_ratio_interval(
                parts, self._confidence, is_signed
            )
            moments = _select_domains(
                np.isnan(areas), moments, (areas * ratio, areas**2 * variance, limits)
            )
        return _select_domains(partition.piece_counts > 0, moments, (np.nan,) * 3)

    def _estimate_totals(
        self, partition: DomainPartition, parts: np.ndarray, is_signed: bool
    ) -> Moments:
        estimate, variance = partition.estimate_total(parts)
        sizes = partition.frame_sizes[:, None]
        limits = sizes * partition.compute_total_interval(parts, self._confidence, is_signed)
        if self.design.row_scales is not None:  # the score interval takes the sizes to be known
            normal = self._compute_normal_limits(estimate, variance, is_signed, np.inf)
            limits = merge_intervals(limits, normal)
        return estimate, variance, limits

    def _sum_regions(self, values: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the sum of the regions' estimates, and its linearized variance."""
        units, regions, count = self._units, self._piece_regions, len(self._regions.names)
        weights = (units.record_shares * units.stratum_sizes.sum())[self._piece_units]
        totals, sizes = (
            sum_by_group(weights * v, regions, count) for v in (values, self._piece_sizes)
        )
        is_known = ~np.isnan(self._known_areas)
        factors = np.where(is_known, divide_or_nan(self._known_areas, sizes[0]), 1)
        ratios = np.where(is_known, divide_or_nan(totals, sizes), 0)
        residuals = factors[regions] * (values - ratios[:, regions] * self._piece_sizes)
        return totals @ factors, units.estimate_total(self._sum_by_unit(residuals))[1]

    def _shift_interval(
        self, plain: Moments, estimate: np.ndarray, variance: np.ndarray, is_signed: bool
    ) -> Moments:
        """Move an interval to another estimate, keeping its allowance for unseen errors."""
        estimate, variance = (
            np.where(np.isnan(plain[0]), np.nan, one) for one in (estimate, variance)
        )
        gain = compute_z_value(self._confidence) ** 2 * np.nan_to_num(variance - plain[1])
        distances = np.sqrt(((plain[2] - plain[0][..., None]) ** 2 + gain[..., None]).clip(0))
        limits = estimate[..., None] + distances * [-1, 1]
        limits = merge_intervals(
            limits, self._compute_normal_limits(estimate, variance, True, np.inf)
        )
        highest = np.inf if self.design.row_scales is not None else self._units.stratum_sizes.sum()
        limits = limits.clip(-highest if is_signed else 0, highest)
        return estimate, variance, merge_intervals(limits, np.stack([estimate] * 2, axis=-1))

    def _compute_normal_limits(
        self, estimate: Any, variance: Any, is_signed: bool, highest: Any
    ) -> Any:
        lowest = -highest if is_signed else 0
        return compute_normal_interval(
            estimate, np.sqrt(variance), self._confidence, lowest, highest
        )

    def _calibrate_regions(self, is_allowed: bool) -> Iterator[Notice]:
        """Adopt the regions' known areas if the sample agrees with them, and say what was done."""
        names, areas, sampled = self._regions.names, self._regions.hectares.copy(), self.domain_area
        estimates, is_empty = sampled.estimate[1:], np.isnan(sampled.estimate[1:])
        if names and names[-1] == NO_GROUP and sampled.se[0] == 0:
            areas[-1] = sampled.estimate[0] - areas[:-1].sum()
        is_exact = (sampled.se[1:] == 0) & np.isclose(areas, estimates, AREA_TOLERANCE, 0)
        is_needed = ~np.isnan(areas) & ~is_empty & ~is_exact
        is_allowed = (
            is_allowed and self.design.stratum_table.has_hectares and not self.design.unsampled
        )
        if is_needed.any() and is_allowed:
            if conflicts := list(
                itertools.compress(names, is_needed & self._find_conflicts(areas))
            ):
                template = tr(
                    "The sample does not represent the whole area of these regions: {regions}. "
                    "The areas of the regions were therefore estimated from the sample. Give the "
                    "map that was sampled, so that only its area is counted."
                )
                yield build_notice(
                    "region_areas_unused", template, True, regions=format_list(conflicts)
                )
            else:
                self._known_areas = np.where(is_needed, areas, np.nan)
                self.domain_area = self._build_domain_areas()
                template = tr(
                    "Each region's estimate is scaled to its known area, and the estimate for the "
                    "whole is the sum of the regions'."
                )
                yield build_notice("regions_calibrated", template)
        if is_empty.any():
            sizes = np.append(np.nan, np.where(is_empty, areas, np.nan))
            self.domain_area = _replace_known(self.domain_area, sizes)
            template = tr(
                "These regions have no usable sample unit, and so no estimate: {regions}."
            )
            if self.is_calibrated:
                template += " " + tr("The whole leaves out their {hectares:,.1f} ha.")
            empty = format_list(name for name, marked in zip(names, is_empty) if marked)
            yield build_notice(
                "regions_empty", template, True, regions=empty, hectares=np.nansum(sizes)
            )

    def _find_conflicts(self, areas: np.ndarray) -> np.ndarray:
        """Return a mask of the regions whose known `areas` are not what their units represent."""
        partition, total = self._partition, self._units.stratum_sizes.sum()
        if self.design.row_scales is None and np.nansum(areas) > total * (1 + AREA_TOLERANCE):
            return np.ones(len(areas), bool)
        parts = partition.sum_parts(self._piece_sizes)
        limits = partition.compute_total_interval(parts, _RECONCILIATION_LEVEL)
        estimate, variance = partition.estimate_total(parts)
        normal = compute_normal_interval(
            estimate, np.sqrt(variance), _RECONCILIATION_LEVEL, 0, np.inf
        )
        lower, upper = merge_intervals(limits * partition.frame_sizes[:, None], normal)[0].T
        return (areas < lower * (1 - AREA_TOLERANCE)) | (areas > upper * (1 + AREA_TOLERANCE))

    def _build_domain_areas(self) -> Estimate:
        areas = self.estimate(self._piece_sizes).select(0)
        is_exact = areas.se < 1e-9 * areas.estimate
        is_exact[0] |= self.design.row_scales is None and (self.design.domain_shares == 1).all()
        is_exact[1:] |= ~np.isnan(self._known_areas)
        return _replace_known(areas, np.where(is_exact, areas.estimate, np.nan))


def _select_domains(mask: np.ndarray, first: Moments, second: Sequence[Any]) -> Moments:
    """Return `first` for the domains in `mask`, and `second` for the others."""
    return tuple(map(np.where, (mask, mask, mask[:, None]), first, second))


def _replace_known(estimate: Estimate, sizes: np.ndarray) -> Estimate:
    """Return `estimate` with each of `sizes` that is not NaN as an exact value."""
    is_known = ~np.isnan(sizes)
    return Estimate(
        np.where(is_known, sizes, estimate.estimate),
        np.where(is_known, 0, estimate.se),
        np.where(is_known, 0, estimate.margin),
        np.where(is_known[:, None], sizes[:, None], estimate.ci),
    )
