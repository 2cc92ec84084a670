"""The plan of a new sample: its size by each method, and the precision of each allocation."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import compress

import numpy as np

from ..areas import ClassAreas
from ..design.substrata import AuxiliaryVariable, LevelSizes, SubstrataType, SubstratumKey
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Legend, clean_label, get_label_key
from ..limits import MAX_CLASSES, MAX_SAMPLES
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress
from .allocation import (
    DEFAULT_MINIMUM,
    MIN_COUNT_FOR_VARIANCE,
    Allocation,
    build_allocation_notices,
    compute_exact_allocation,
    get_capacities,
    round_counts,
)
from .forecast import (
    PopulationModel,
    build_expected_matrix,
    replace_accuracies,
    replace_class_rates,
)
from .plan_result import EDGES_ALLOCATION, TARGET_ALLOCATION, AllocationOption, SamplePlan
from .sample_size import (
    PrecisionTargets,
    SizeMethod,
    compute_formula_sizes,
    find_min_size,
    get_rule_of_thumb_minimum,
)
from .substratification import (
    CLASS_MINIMUM_RANGE,
    compute_expected_accuracies,
    compute_expected_rates,
    optimize_target_design,
)

LARGE_SAMPLE_SIZE = 10_000
_CURVE_POINT_COUNT = 16
_REGION_CURVE_FACTORS = np.geomspace(1 / 3, 3, 7)  # of the total


@dataclass(frozen=True)
class RegionContext:
    """What the plan of one region takes from the whole map."""

    name: Label
    map_shares: np.ndarray  # of each class, in all regions together
    default_minimum: int  # replaces DEFAULT_MINIMUM
    is_compared: bool  # whether to forecast other allocations and totals too


def plan_sample(
    areas: ClassAreas,
    targets: PrecisionTargets,
    levels: LevelSizes | None = None,
    progress: Progress = NO_PROGRESS,
    region: RegionContext | None = None,
    has_curves: bool = True,
) -> SamplePlan:
    """Determine the size and the allocation of a stratified sample.

    Parameters
    ----------
    areas
        The map's classes and their sizes.
    targets
        The required precision, the expected accuracies and the allocation rule.
    levels
        The classes of `areas` by level of an auxiliary variable, and the target class if any.
        Without a target class the plan is for overall accuracy, and the levels give the design
        that `targets.substrata` selects.
    progress
        Receives the progress, and can cancel.
    region
        Makes the plan part of a larger one. It then compares no methods, and has only the
        notices of its own size and allocation.
    has_curves
        Whether to forecast the margin at other totals, which takes most of the time.
    """
    if (count := len(areas.classes)) > MAX_CLASSES:
        message = tr("There are {count} classes, and the limit is {limit}. Merge some.")
        raise AccuracyError(
            message, "areas", code="too_many_classes", count=count, limit=MAX_CLASSES
        )
    targets = replace(targets, population=targets.resolve_population(areas))
    return _Planner(areas, targets, levels, progress, region).build_plan(has_curves)


def exclude_classes(areas: ClassAreas, ignore: Sequence[Label], legend: Legend) -> ClassAreas:
    """Return `areas` without the classes whose value, or name in `legend`, is in `ignore`."""
    ignored_keys = set(map(get_label_key, ignore))
    spellings = [(value, clean_label(legend.names.get(value, value))) for value in areas.classes]
    is_included = np.array(
        [
            ignored_keys.isdisjoint(get_label_key(label) for label in labels if label is not None)
            for labels in spellings
        ]
    )
    if not is_included.any():
        message = tr("{arg.ignore} holds every class: {classes}. Ignore fewer.")
        raise AccuracyError(
            message, "ignore", code="all_classes_ignored", classes=format_list(ignore)
        )
    classes = tuple(compress(areas.classes, is_included))
    cells = None if areas.cells is None else areas.cells[is_included]
    return replace(areas, classes=classes, sizes=areas.sizes[is_included], cells=cells)


def build_large_sample_notices(label_count: int) -> list[Notice]:
    """Return a notice if `label_count` is so large that a margin is probably in the wrong unit."""
    if label_count <= LARGE_SAMPLE_SIZE:
        return []
    text = tr(
        "The plan has {count:,} sample units to label. Margins are in per cent, so 5 means 5%; "
        "doubling the margin cuts the sample by up to three quarters."
    )
    return [build_notice("many_labels", text, important=True, count=label_count)]


class _Planner:
    """In its methods, `allocation` is a key of `SamplePlan.options`."""

    def __init__(
        self,
        areas: ClassAreas,
        targets: PrecisionTargets,
        levels: LevelSizes | None,
        progress: Progress,
        region: RegionContext | None,
    ) -> None:
        self._region = region
        self._areas, self._targets, self._levels, self._progress = areas, targets, levels, progress
        self._target_index = None if levels is None else levels.target_index
        self._split_allocation = (
            EDGES_ALLOCATION if self._target_index is None else TARGET_ALLOCATION
        )
        is_split = self._target_index is not None or targets.substrata is SubstrataType.EDGES
        is_split &= levels is not None and targets.allocation is Allocation.MINIMUM
        self._allocation = self._split_allocation if is_split else targets.allocation.value

        mapped = np.flatnonzero(areas.sizes > 0)
        population_sizes = areas.cells
        if population_sizes is None and targets.population:
            population_sizes = np.ceil((areas.shares * targets.population).round(6))
        self._capacities = get_capacities(areas.sizes, population_sizes)[mapped]
        self._max_total = int(
            min(self._capacities.sum(), targets.population or np.inf, MAX_SAMPLES)
        )

        self._accuracies = targets.get_accuracies(len(areas.classes))
        # In a region of one class, the errors go to the classes of the other regions.
        shares = areas.shares + (1e-9 * region.map_shares if region else 0)
        self._matrix = build_expected_matrix(shares, self._accuracies)
        matrix = self._matrix[mapped]
        if levels is not None and levels.target_index is None:
            self._rates = compute_expected_accuracies(levels, self._accuracies)
        elif levels is not None and levels.target_index is not None:
            users = self._accuracies[levels.target_index]
            self._rates = compute_expected_rates(levels, users, targets.target_producers or users)
            sizes = levels.sizes[mapped]
            rates = (sizes * self._rates[mapped]).sum(axis=1) / sizes.sum(axis=1)
            matrix = replace_class_rates(matrix, levels.target_index, rates)
        name = region.name if region else None
        self._class_keys = tuple(
            SubstratumKey(areas.classes[index], region=name) for index in mapped
        )
        self._class_forecast = self._build_forecast(
            self._class_keys, areas.sizes[mapped], mapped, matrix
        )

    def build_plan(self, has_curves: bool) -> SamplePlan:
        targets, target_index = self._targets, self._target_index
        method = None if targets.total else targets.resolve_method(target_index is not None)
        objectives: dict[SizeMethod, int | None] = {SizeMethod.OVERALL: None}
        if target_index is not None:
            objectives[SizeMethod.AREA] = target_index
        searched_sizes = {
            key: self._find_total(self._allocation, class_index)
            for key, class_index in objectives.items()
            if key is method or not self._region
        }
        sizes = {**searched_sizes, **compute_formula_sizes(self._areas.shares, targets)}
        total, notices = (
            self._clamp_total(sizes[method], method) if method else (targets.total or 0, [])
        )
        if method and not self._region:
            notices += targets.build_unused_notices(method)

        minimum = self._get_minimum(method)
        min_total = self._get_min_total(minimum or 0)
        limits = min(max(total // 5, min_total), total), min(3 * total, self._max_total)
        curve_totals = np.unique(np.geomspace(*limits, _CURVE_POINT_COUNT * has_curves).round())
        allocations = [self._split_allocation] * (self._levels is not None)
        allocations += [allocation.value for allocation in Allocation]
        if self._region and self._region.is_compared:
            curve_totals = (total * _REGION_CURVE_FACTORS).round().clip(*limits)
        elif self._region:
            allocations, curve_totals = [self._allocation], np.empty(0)
        options = {}
        for index, allocation in enumerate(allocations):
            self._progress(index / len(allocations))
            is_selected = allocation == self._allocation
            if is_selected or total >= min_total:
                totals = curve_totals if is_selected or not self._region else np.empty(0)
                options[allocation] = self._build_option(allocation, total, minimum, totals)
        selected = options[self._allocation]
        objective = SizeMethod.OVERALL if target_index is None else SizeMethod.AREA
        margin = None if method is objective else selected.margin
        required_totals = {
            key: total if key == self._allocation else self._find_total(key, target_index, margin)
            for key in options
        }
        if self._allocation != self._split_allocation:
            strata = selected.forecast.strata
            notices += build_allocation_notices(strata, selected.counts, self._capacities)
        if not self._region:
            notices += [*build_large_sample_notices(total), *self._areas.notices]
        return SamplePlan(
            areas=self._areas,
            targets=targets,
            target_index=target_index,
            auxiliary_variable=AuxiliaryVariable.NONE
            if self._levels is None
            else self._levels.variable,
            expected_share=None if target_index is None else self._get_share(target_index),
            required_margin=self._get_required_margin(target_index),
            sizes=sizes,
            method=method,
            total=total,
            allocation=self._allocation,
            options=options,
            margins=selected.forecast.compute_margins(
                selected.counts, self._progress.slice_range(1, 1)
            ),
            curve_totals=curve_totals,
            required_totals=required_totals,
            notices=tuple(notices),
        )

    def _find_total(
        self, allocation: str, class_index: int | None, margin: float | None = None
    ) -> int | None:
        """Return the minimum total that gives a class's share, or overall accuracy, `margin`.

        The default `margin` is the required one.
        """
        minimum = self._get_minimum(SizeMethod.OVERALL if margin is None else None)
        max_margin = self._get_required_margin(class_index) if margin is None else margin
        return find_min_size(
            lambda total: (
                self._compute_margin(allocation, total, minimum, class_index) <= max_margin
            ),
            self._get_min_total(2 * CLASS_MINIMUM_RANGE[0] if minimum is None else minimum),
            max(self._max_total, 1),
        )

    def _clamp_total(self, total: int | None, method: SizeMethod) -> tuple[int, list[Notice]]:
        """Limit the `total` of `method` to what can be drawn and assessed."""
        min_total, max_total = self._get_min_total(0), self._max_total
        if total is not None and total < min_total:
            text = tr("The method's sample size of {total} was raised to {min_total}: 2 per class.")
            return min_total, [build_notice("total_raised", text, total=total, min_total=min_total)]
        if total is not None and total <= max_total:
            return total, []
        if max_total == MAX_SAMPLES:
            raise AccuracyError(
                tr(
                    "This margin requires more than {max_total:,} sample units. Choose a wider one."
                ),
                "target_margin" if method is SizeMethod.AREA else "margin",
                code="margin_unreachable",
                max_total=max_total,
            )
        text = tr("The method's sample size exceeds the population, so all {count:,} are taken.")
        return max_total, [build_notice("whole_population", text, important=True, count=max_total)]

    def _build_option(
        self, allocation: str, total: int, minimum: int | None, curve_totals: np.ndarray
    ) -> AllocationOption:
        keys, forecast, exact_counts = self._build_design(allocation, total, minimum)
        counts = round_counts(exact_counts)
        se = forecast.compute_standard_errors(
            counts, Progress(is_cancelled=self._progress.is_cancelled)
        )
        curve = [
            self._compute_margin(allocation, int(curve_total), minimum, self._target_index)
            for curve_total in curve_totals
        ]
        margin = forecast.compute_margin(counts, self._target_index)
        return AllocationOption(keys, forecast, counts, se, margin, np.array(curve))

    def _compute_margin(
        self, allocation: str, total: int, minimum: int | None, class_index: int | None
    ) -> float:
        self._progress.check_cancelled()
        _, forecast, exact_counts = self._build_design(allocation, total, minimum)
        counts = round_counts(exact_counts)
        return forecast.compute_margin(counts if counts.all() else exact_counts, class_index)

    def _build_design(
        self, allocation: str, total: int, minimum: int | None
    ) -> tuple[tuple[SubstratumKey, ...], PopulationModel, np.ndarray]:
        """Return the strata, their population model, and their counts before rounding."""
        if allocation != self._split_allocation or self._levels is None:
            forecast = self._class_forecast
            accuracies = self._accuracies[forecast.class_indices]
            counts = compute_exact_allocation(
                total, forecast.sizes, Allocation(allocation), self._capacities, minimum, accuracies
            )
            return self._class_keys, forecast, counts
        design = optimize_target_design(self._levels, total, minimum)
        strata, class_indices = design.strata, design.strata.class_indices
        rates = strata.average_rates(self._rates)
        if self._target_index is None:
            matrix = replace_accuracies(self._matrix, class_indices, rates)
        else:
            matrix = replace_class_rates(self._matrix[class_indices], self._target_index, rates)
        forecast = self._build_forecast(strata.keys, strata.sizes, class_indices, matrix)
        return strata.keys, forecast, design.counts

    def _build_forecast(
        self,
        keys: Sequence[SubstratumKey],
        sizes: np.ndarray,
        class_indices: np.ndarray,
        matrix: np.ndarray,
    ) -> PopulationModel:
        population, confidence = self._targets.population, self._targets.confidence
        population_sizes = sizes / sizes.sum() * population if population else None
        names = tuple(key.name for key in keys)
        return PopulationModel(
            names,
            sizes,
            class_indices,
            matrix,
            confidence,
            population_sizes,
            self._targets.margin_type,
        )

    def _get_required_margin(self, class_index: int | None) -> float:
        if class_index is None:
            return self._targets.margin
        return self._targets.compute_area_margin(self._get_share(class_index), self._areas)

    def _get_share(self, class_index: int) -> float:
        return float(self._class_forecast.class_shares[class_index])

    def _get_minimum(self, method: SizeMethod | None) -> int | None:
        """Return the minimum per class: the user's, that of `method`, or None for the default."""
        if self._targets.minimum is not None:
            return self._targets.minimum
        if method is SizeMethod.RULE:
            return get_rule_of_thumb_minimum(len(self._areas.classes))
        if method is not SizeMethod.OVERALL or self._target_index is not None:
            return None
        return self._region.default_minimum if self._region else DEFAULT_MINIMUM

    def _get_min_total(self, minimum: int) -> int:
        return int(np.minimum(max(minimum, MIN_COUNT_FOR_VARIANCE), self._capacities).sum())
