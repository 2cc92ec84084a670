"""The assessment of a sample by group or region, and the comparison of the groups."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..design.accounting import Exclusions
from ..design.harmonization import HarmonizedInput
from ..design.inputs import DesignChoice, GroupMode
from ..design.repeats import (
    exclude_later_groups,
    index_groups,
    resolve_group_mode,
)
from ..design.resolution import resolve_design
from ..design.sample_design import SampleDesign
from ..design.stored_fields import STRATUM
from ..design.units import UnitType
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels
from ..messages import format_list
from ..notices import build_notice
from ..progress import Progress
from ..stats.comparison import compare_kappas
from .builder import AssessmentBuilder, replace_areas
from .domains import RegionTable
from .result import Assessment


def assess_regions(data: HarmonizedInput, regions: Labels, progress: Progress) -> Assessment:
    """Return the assessment of `data`, with each of `regions` as a group that is a domain."""
    sample, inputs = data.sample, data.inputs
    if sample.groups is not None:
        template = tr("Give either {arg.groups} or {arg.regions}, not both.")
        raise AccuracyError(template, "groups", code="groups_and_regions")
    settings = replace(inputs.settings, group_mode=GroupMode.DOMAINS)
    inputs = replace(inputs, sample=replace(sample, groups=regions), settings=settings)
    return assess_groups(replace(data, inputs=inputs), regions, progress)


def _add_domain_areas(
    builder: AssessmentBuilder,
    whole: Assessment,
    groups: dict[str, Assessment],
    regions: RegionTable,
) -> Assessment:
    """Return `whole` and update its `groups`, using the known areas of `regions` if any."""
    design = builder.design
    if (
        design.table is None
        or not design.table.has_hectares
        or design.units.type is UnitType.POLYGON
    ):
        return whole
    estimator = builder.build_domain_estimator(regions)
    is_scaled = estimator.is_calibrated or design.row_scales is not None
    areas = builder.estimate_areas(estimator) if is_scaled else None
    for name, group in groups.items():
        domain = 1 + regions.names.index(name)
        if areas:
            group = replace_areas(group, areas, domain)
        groups[name] = replace(group, domain_area=estimator.domain_area.select(domain))
    whole = replace_areas(whole, areas, 0) if areas and estimator.is_calibrated else whole
    notices = (
        one
        for one in estimator.notices
        if one.code != "regions_empty" or not np.isnan(regions.hectares).all()
    )
    return replace(whole, notices=(*notices, *whole.notices))


def _resolve_pooled_design(pooled: HarmonizedInput) -> SampleDesign:
    """Return the design of all groups together, which may be one drawn sample or several."""
    try:
        return resolve_design(pooled)
    except AccuracyError as error:
        if error.code != "merged_samples":
            raise
        return resolve_design(pooled, is_one_sample=False)


def assess_groups(
    data: HarmonizedInput,
    labels: Labels,
    progress: Progress,
    classes: Sequence[Label] | None = None,
    names: Sequence[str] | None = None,
) -> Assessment:
    """Return the assessment of `data`, with one for each group in `labels`.

    `classes` and their `names` fix the class list, which is otherwise found in the data.
    """
    sample, inputs = data.sample, data.inputs
    group_names, groups = index_groups(labels)
    is_weighted = inputs.settings.design is not DesignChoice.UNWEIGHTED and bool(
        sample.weights is not None
        or inputs.population.class_areas
        or sample.strata
        or sample.stored_columns.get(STRATUM)
    )
    mode = resolve_group_mode(inputs.settings.group_mode, sample, groups, is_weighted)
    is_separate, notices = mode is GroupMode.SEPARATE, []
    if is_separate:
        used = sample.exclusions.used
        present = Labels.concatenate([data.mapped.take(used), data.reference.take(used)]).values
        pooled = data.exclude(exclude_later_groups(sample, groups))
        design = _resolve_pooled_design(pooled)
        if classes is None:
            classes = AssessmentBuilder(pooled, design=design).classes
            classes = data.scheme.sort_classes(Labels.from_values([*classes, *present]).values)
        whole = AssessmentBuilder(pooled, classes, names, design)
    else:
        whole = AssessmentBuilder(data, classes, names)
    codes = (sample if is_separate else whole.design).exclusions.codes.copy()
    assessed_groups = np.unique(groups[Exclusions(codes).used])
    *steps, last_step = progress.split_steps(len(assessed_groups) + 1)
    results, numbers = {}, np.zeros(len(sample), int)
    for number, (index, step) in enumerate(zip(assessed_groups, steps), start=1):
        members = groups == index
        numbers[members] = number
        if is_separate:
            part = data.take(np.flatnonzero(members))
            design = resolve_design(part, is_one_sample=False)
            builder = AssessmentBuilder(part, whole.classes, names, design)
            results[group_names[index]] = builder.build(step)
            codes[members] = design.exclusions.codes
        else:
            results[group_names[index]] = whole.build_domain(members, step)
    if is_separate:
        template = tr(
            "Each group is assessed as a sample of its own. The overall estimates count each "
            "sample unit once, with its label from the first group that has one (in this order: "
            "{groups})."
        )
        notices.append(build_notice("groups_separate", template, True, groups=format_list(results)))
    if empty := [group_names[index] for index in np.setdiff1d(groups, assessed_groups)]:
        template = tr("These groups have no usable sample unit: {groups}.")
        notices.append(build_notice("groups_empty", template, True, groups=format_list(empty)))
    result, comparison = whole.build(last_step), None
    if not is_separate:
        regions = RegionTable.from_column(labels, sample, inputs.population.region_areas)
        result = _add_domain_areas(whole, result, results, regions)
    is_comparable = len({one.weighted is None for one in results.values()}) == 1
    if len(results) > 1 and is_comparable and all(one.has_intervals for one in results.values()):
        kappas, variances = np.array([(r.kappa, r.kappa_variance) for r in results.values()]).T
        comparison = compare_kappas(kappas, variances, result.confidence)
    return replace(
        result,
        groups=results,
        group_mode=mode,
        group_kappas=comparison,
        notices=(*notices, *result.notices),
        rows=replace(result.row_outcomes, exclusions=Exclusions(codes), group_numbers=numbers),
    )
