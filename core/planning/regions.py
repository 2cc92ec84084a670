"""Plans and designs by region: each region is a population of its own, with its own margin."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np

from ..areas import ClassAreas
from ..design.substrata import AuxiliaryVariable, LevelSizes, Substrata, find_class_index
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Legend
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress
from ..selection.frame import FrameParts
from ..selection.strata import Stratification, tabulate_level_sizes, validate_stratum_count
from .allocation import (
    DEFAULT_MINIMUM,
    MIN_COUNT_FOR_VARIANCE,
    Allocation,
    allocate_sample,
    apportion_total,
    get_capacities,
    round_counts,
    validate_total,
)
from .plan import RegionContext, build_large_sample_notices, plan_sample
from .plan_result import AllocationOption, SamplePlan
from .sample_size import PrecisionTargets, SizeMethod
from .substratification import TargetDesign, optimize_target_design

_MIN_DEFAULT_MINIMUM = 10  # of a class in one region
_MAX_COMPARED_REGIONS = 20  # above this, comparing designs is slow
_MAX_UNREPORTED_SHARE = 1e-4  # of the map, outside the regions: rounding along borders


def plan_regions(
    parts: FrameParts,
    map_areas: ClassAreas,
    targets: PrecisionTargets,
    target_class: Label | None = None,
    progress: Progress = NO_PROGRESS,
    edge_levels: LevelSizes | None = None,
) -> SamplePlan:
    """Plan a sample whose strata nest in regions, and which meets `targets` in each region.

    Parameters
    ----------
    parts
        The frame, by class and region.
    map_areas
        The classes of the whole map, including the area in no region.
    targets
        As for `plan_sample`, with the class indices of `parts`. A total is divided by
        `divide_total`, and a finite population by area.
    target_class
        The value of the class whose area the margin applies to. Where it is not mapped, or if
        it is None, the margin applies to overall accuracy.
    progress
        Receives the progress, and can cancel.
    edge_levels
        The whole map's levels of edge density, to forecast that design if `parts` have no levels.
    """
    areas, regions = parts.class_areas, parts.split_regions()
    region_areas = [region.class_areas for region in regions.values()]
    validate_stratum_count(sum(int(np.count_nonzero(one.sizes)) for one in region_areas), "regions")
    target_index = None
    if target_class is not None:
        target_index = find_class_index(target_class, areas.classes, Legend(), "target_class")
    method = None if targets.total else targets.resolve_method(target_index is not None)
    totals: Sequence[int | None] = [None] * len(regions)
    if targets.total:
        totals = divide_total(targets.total, region_areas, targets.allocation, targets.minimum)
    default_minimum = max(math.ceil(DEFAULT_MINIMUM / len(regions)), _MIN_DEFAULT_MINIMUM)
    plans = {}
    steps = progress.split_steps(len(regions))
    for (name, region), sizes, total, step in zip(regions.items(), region_areas, totals, steps):
        population = (
            targets.population and targets.population * sizes.sizes.sum() / areas.sizes.sum()
        )
        region_targets, levels = replace(targets, total=total, population=population), None
        if target_index is not None and sizes.sizes[target_index] > 0:
            levels = tabulate_level_sizes(region, areas.classes[target_index], Legend(), name)
        elif method is SizeMethod.AREA:
            region_targets = replace(region_targets, method=SizeMethod.OVERALL)
        elif target_index is None and parts.auxiliary_variable is not AuxiliaryVariable.NONE:
            levels = tabulate_level_sizes(region, None, Legend(), name)
        elif target_index is None and edge_levels is not None:
            levels = edge_levels.scale_to_areas(sizes, name)
        is_compared = len(regions) <= _MAX_COMPARED_REGIONS
        context = RegionContext(name, areas.shares, default_minimum, is_compared)
        try:
            plans[name] = plan_sample(sizes, region_targets, levels, step, context)
        except AccuracyError as error:
            if error.code != "margin_unreachable":
                raise
            message = tr("Region “{region}”: {reason}")
            raise AccuracyError(
                message, error.argument, code=error.code, region=name, reason=str(error)
            ) from None

    first = next(plan for plan in plans.values() if plan.target_index == target_index)
    options, required_totals = {}, {}
    for key in first.options:
        # A region without the target class keeps its own design.
        keys = [
            key if one.target_index == target_index else one.allocation for one in plans.values()
        ]
        if all(one_key in one.options for one_key, one in zip(keys, plans.values())):
            pairs = list(zip(keys, plans.values()))
            options[key] = _merge_options([one.options[k] for k, one in pairs], target_index)
            totals = [one.required_totals[k] for k, one in pairs]
            required_totals[key] = sum(filter(None, totals)) if all(totals) else None
    curves = [
        one.selected_option.curve / (one.expected_share or 1)
        for one in plans.values()
        if one.target_index == target_index
    ]
    option = options[first.allocation]
    share = None if target_index is None else float(option.forecast.class_shares[target_index])
    options[first.allocation] = replace(option, curve=np.max(curves, axis=0) * (share or 1))
    plan = replace(
        first,
        areas=areas,
        targets=replace(targets, population=targets.resolve_population(areas)),
        expected_share=share,
        required_margin=math.nan,
        sizes={} if method is None else {method: int(option.counts.sum())},
        total=int(option.counts.sum()),
        options=options,
        curve_totals=np.sum([one.curve_totals for one in plans.values()], axis=0),
        required_totals=required_totals,
        margins=option.forecast.compute_margins(option.counts, progress.slice_range(1, 1)),
        regions=plans,
    )
    notices = (*parts.build_region_notices(), *_build_notices(plan, map_areas), *map_areas.notices)
    return replace(plan, notices=notices)


def optimize_substrata(
    parts: FrameParts, target_class: Label | None, legend: Legend, total: int, minimum: int | None
) -> tuple[Stratification, np.ndarray]:
    """Return the substrata of `parts` and their counts, as a plan of the same `total` has them.

    They serve the area of `target_class`, a value or a name in `legend`, or else all classes.
    """
    designs = (
        _optimize_regional_designs(parts, target_class, legend, total, minimum)
        if parts.has_regions
        else [
            optimize_target_design(
                tabulate_level_sizes(parts, target_class, legend), total, minimum
            )
        ]
    )
    strata = Stratification.from_substrata(parts, [design.strata for design in designs])
    return strata, np.concatenate([design.counts for design in designs])


def _optimize_regional_designs(
    parts: FrameParts, target_class: Label | None, legend: Legend, total: int, minimum: int | None
) -> list[TargetDesign]:
    regions, designs = parts.split_regions(), []
    region_areas = [region.class_areas for region in regions.values()]
    totals = divide_total(total, region_areas, Allocation.MINIMUM, minimum)
    for (name, region), areas, region_total in zip(regions.items(), region_areas, totals):
        levels = tabulate_level_sizes(region, target_class, legend, name)
        if levels.target_index is None or areas.sizes[levels.target_index] > 0:
            designs.append(optimize_target_design(levels, region_total, minimum))
            continue
        last_level, mapped = len(levels.variable.bounds) - 1, np.flatnonzero(areas.sizes).tolist()
        strata = Substrata.from_ranges(levels, [(index, 0, last_level) for index in mapped])
        counts = allocate_sample(
            region_total, strata.sizes, Allocation.MINIMUM, strata.cells, minimum
        )
        designs.append(TargetDesign(strata, counts))
    return designs


def divide_total(
    total: int, regions: Sequence[ClassAreas], allocation: Allocation, minimum: int | None
) -> list[int]:
    """Divide `total` among `regions`, leaving each enough for `minimum` units in each class.

    Regions get equal shares, which give similar margins, unless `allocation` follows area.
    """
    capacities = np.array([get_capacities(areas.sizes, areas.cells) for areas in regions])
    class_minimum = (minimum or 0) if allocation is Allocation.MINIMUM else 0
    minimums = np.minimum(max(class_minimum, MIN_COUNT_FOR_VARIANCE), capacities)
    validate_total(total, minimums, capacities)
    weights = np.array([areas.sizes.sum() for areas in regions])
    if allocation in (Allocation.MINIMUM, Allocation.EQUAL):
        weights = np.ones(len(regions))
    exact = apportion_total(total, weights, minimums.sum(axis=1), capacities.sum(axis=1))
    return list(round_counts(exact).tolist())


def _merge_options(
    options: Sequence[AllocationOption], target_index: int | None
) -> AllocationOption:
    """Return the allocation of the whole map that consists of the regions' `options`."""
    models = [option.forecast for option in options]
    population_sizes = [one.population_sizes for one in models if one.population_sizes is not None]
    model = replace(
        models[0],
        strata=tuple(name for one in models for name in one.strata),
        sizes=np.concatenate([one.sizes for one in models]),
        class_indices=np.concatenate([one.class_indices for one in models]),
        matrix=np.concatenate([one.matrix for one in models]),
        population_sizes=np.concatenate(population_sizes) if population_sizes else None,
    )
    keys = tuple(key for option in options for key in option.keys)
    counts = np.concatenate([option.counts for option in options])
    se, margin = model.compute_standard_errors(counts), model.compute_margin(counts, target_index)
    return AllocationOption(keys, model, counts, se, margin, np.empty(0))


def _build_notices(plan: SamplePlan, map_areas: ClassAreas) -> Iterator[Notice]:
    regions, targets = plan.regions, plan.targets
    if names := [name for name, one in regions.items() if one.target_index != plan.target_index]:
        text = tr(
            "The target class is not mapped in these regions, so they are planned for overall "
            "accuracy ({arg.margin}) instead: {regions}."
        )
        yield build_notice("target_not_mapped", text, important=True, regions=format_list(names))
        targets = replace(targets, margin=PrecisionTargets.margin)  # it is in use
    if plan.method:
        yield from targets.build_unused_notices(plan.method)
    for name, region in regions.items():
        for notice in region.notices:
            text = tr("Region “{region}”: {reason}")
            yield build_notice(notice.code, text, notice.important, region=name, reason=notice.text)
    share = 1 - plan.areas.sizes.sum() / map_areas.sizes.sum()
    if share > _MAX_UNREPORTED_SHARE:
        text = tr("{share:.2%} of the map lies in no region, and is left out of the plan.")
        yield build_notice("outside_regions", text, important=True, share=float(share))
    yield from build_large_sample_notices(plan.total)
