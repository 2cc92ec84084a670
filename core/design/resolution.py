"""Resolve a sample's design and its source: stored, declared or assumed."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..areas import AreaMethod, ClassAreas
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import Labels
from ..messages import format_list
from ..notices import build_notice
from ..stats.estimator import Divisor
from . import stored_fields
from .accounting import OFF_MAP_REASONS, OUTSIDE_REASONS, Reason
from .harmonization import HarmonizedInput
from .inputs import DesignChoice, Variance
from .reconciliation import AREA_TOLERANCE, get_total_hectares, is_same_area
from .repeats import is_function_of, locate_units, resolve_units
from .sample_design import DesignKind, DesignSource, SampleDesign, StoredMethod
from .spatial_check import SIGNIFICANCE_LEVEL, check_against_map
from .stored_design import read_stored_design
from .stratification import StratumTable, collapse_sparse_strata, stratify_by_map
from .substrata import parse_stratum_keys
from .validation import validate_design
from .weights import apply_unit_areas, resolve_weights

_MAX_MISMATCH_SHARE = 0.1  # of a stratum's units, that may differ from the map that sizes it


def resolve_design(data: HarmonizedInput, is_one_sample: bool = True) -> SampleDesign:
    """Return the validated design of a sample.

    Given weights come first, then the stored design, the given strata and the map's classes.

    Parameters
    ----------
    data
        The sample, with its population and settings.
    is_one_sample
        False if the rows are some of several samples or observers, so that their number says
        nothing about lost or added rows.
    """
    data = data.replace_sample(resolve_units(data.sample))
    _require_used_rows(data)
    settings, stored = data.inputs.settings, None
    if settings.design is DesignChoice.UNWEIGHTED:
        design = _create_design(data, DesignKind.UNWEIGHTED, DesignSource.DECLARED)
    elif data.sample.weights is not None:
        design = resolve_weights(data, data.sample.weights)
        if strata := data.sample.strata or data.sample.stored_columns.get(stored_fields.STRATUM):
            titles = _format_stratum_titles(data, strata, design.exclusions.used)
            titles = {name: title for name, title in titles.items() if title != name}
            design = replace(design, stratum_titles=titles)
    else:
        stored = _read_applicable_design(data)
        if stored and not _has_nested_strata(data, stored):
            design = _resolve_stored(data, stored)
        else:
            design = _resolve_declared_or_assumed(data)
    if design.table is not None:
        if data.sample.unit_areas is not None:
            design = apply_unit_areas(design, data, data.sample.unit_areas)
        design = _finalize_strata(_add_selection_fields(design, data), data)
    return validate_design(design, data, stored, is_one_sample)


def _require_used_rows(data: HarmonizedInput) -> None:
    rows = data.sample.units.count_outcomes(data.sample.exclusions)
    if not rows.input:
        template = tr("The sample has no rows. Check the layer's filter and selection.")
        raise AccuracyError(template, "samples", code="no_samples")
    if not rows.used:
        template = tr_plural(
            "The only sample unit cannot be used ({reasons}).",
            "None of the {count} sample units can be used ({reasons}).",
            rows.input,
        )
        if Reason.NO_MAP_CLASS in rows.left_out:
            template += " " + tr("Choose the map, or the field that holds the map's class.")
        elif Reason.NO_REFERENCE in rows.left_out:
            template += " " + tr("Label them first, or choose the field that holds the labels.")
        reasons = rows.describe_left_out()
        raise AccuracyError(
            template, "samples", code="no_usable_samples", count=rows.input, reasons=reasons
        )


def _create_design(data: HarmonizedInput, kind: DesignKind, source: DesignSource) -> SampleDesign:
    return SampleDesign(kind, source, units=data.sample.units, exclusions=data.sample.exclusions)


def _read_applicable_design(data: HarmonizedInput) -> SampleDesign | None:
    try:
        stored = read_stored_design(data.sample.stored_columns)
    except AccuracyError as error:
        if data.sample.strata is None or error.code == "selected_by_size":
            raise
        return None  # giving the strata is the remedy for damaged fields
    is_declared = data.inputs.settings.design is not DesignChoice.AUTO
    is_list_sample = stored and stored.method is StoredMethod.RECORDS and stored.is_simple
    if is_list_sample and is_declared and data.inputs.population.class_areas:
        return None  # the declared design is the list's, and so that of a simple sample of it
    return stored


def _has_nested_strata(data: HarmonizedInput, stored: SampleDesign) -> bool:
    """Return whether strata are given, with sizes, in each of which all units had equal chances."""
    strata, table = data.sample.strata, stored.stratum_table
    areas = None if strata is None else data.inputs.population.stratum_areas
    if strata is None or areas is None or stored.setback_hectares:
        return False
    hectares, used = get_total_hectares(areas), data.sample.exclusions.used
    if hectares and table.has_hectares and hectares > stored.frame_total * (1 + AREA_TOLERANCE):
        return False
    return is_function_of(table.row_strata[used], strata.codes[used])


def _resolve_stored(data: HarmonizedInput, stored: SampleDesign) -> SampleDesign:
    sample, table, scheme = data.sample, stored.stratum_table, data.scheme
    if data.inputs.settings.design is DesignChoice.SIMPLE and not stored.is_simple:
        template = tr("The sample stores a stratified design, not a simple one. Choose “auto”.")
        raise AccuracyError(template, "design", code="stored_design_not_simple")
    labels = sample.stored_columns[stored_fields.STRATUM]
    exclusions = sample.exclusions.exclude(Reason.NO_STRATUM, labels.is_missing)
    used = exclusions.used
    design = replace(
        stored, units=sample.units, exclusions=exclusions, outside_reasons=OUTSIDE_REASONS
    )
    if sample.strata is not None and (sample.strata.codes != labels.codes).any():
        template = tr(
            "The sample stores its own design, which the given strata do not fit, so they were "
            "not used."
        )
        design = design.add_notices(build_notice("strata_not_used", template, important=True))
    map_codes = sample.map_labels.relabel(scheme.get_map_code)
    strata = labels.relabel(scheme.get_map_code).find_indices(map_codes.values)
    has_map_strata = bool((strata == map_codes.codes)[used].all())
    is_random_point = stored.method in (StoredMethod.SIMPLE, StoredMethod.SYSTEMATIC)
    areas = data.inputs.population.map_areas
    if areas and (has_map_strata or is_random_point) and _is_map_within_frame(data, design, areas):
        return replace(
            design,
            kind=DesignKind.POST_STRATIFIED if is_random_point else DesignKind.MAP_CLASSES,
            table=stratify_by_map(sample.map_labels, used, areas, scheme),
            outside_reasons=OFF_MAP_REASONS,
            frame_size=None,
        )
    if not has_map_strata:
        return replace(design, stratum_titles=_format_stratum_titles(data, labels, used))
    if stored.lost_size or exclusions.get_mask(*OUTSIDE_REASONS).any():
        table = replace(table, names=tuple(map(scheme.get_map_name, table.names)))
    else:  # with classes, so that merging them collapses sparse strata
        table = stratify_by_map(sample.map_labels, used, table.areas, scheme)
        design = replace(design, frame_size=None)
    kind = DesignKind.SIMPLE if stored.is_simple else DesignKind.MAP_CLASSES
    return replace(design, kind=kind, table=table)


def _format_stratum_titles(
    data: HarmonizedInput, strata: Labels, used: np.ndarray
) -> dict[str, str]:
    """Return the title of each of the stored `strata`, if they are parts of this map's classes."""
    scheme, regions = data.scheme, data.sample.stored_columns.get(stored_fields.REGION)
    keys = parse_stratum_keys(strata.values, regions)
    classes = Labels.from_values(scheme.get_map_code(key.map_class) for key in keys)
    labels = data.sample.map_labels
    if labels.values == (stored_fields.ONE_STRATUM,):  # no map is assessed
        labels = data.sample.stored_columns.get(stored_fields.MAP_CLASS, labels)
    mapped = labels.relabel(scheme.get_map_code).find_indices(classes.values)
    if (mapped != classes.codes[strata.codes])[used].any():
        return {}
    return {
        str(name): key.format_title(scheme.get_map_name) for name, key in zip(strata.values, keys)
    }


def _is_map_within_frame(data: HarmonizedInput, stored: SampleDesign, areas: ClassAreas) -> bool:
    """Return whether the frame of `stored` holds all of `areas`, so that they weight it exactly."""
    table, class_map, sample = stored.stratum_table, data.inputs.population.class_map, data.sample
    if class_map is None or stored.setback_hectares or not table.has_hectares:
        return False

    def get_mapped_sizes(candidate: ClassAreas) -> np.ndarray:
        if stored.is_simple:
            return candidate.sizes.sum(keepdims=True)
        sizes = dict(zip(candidate.classes, candidate.sizes))
        return np.array([sizes.get(data.scheme.get_map_code(name), 0) for name in table.names])

    def is_frame(candidate: ClassAreas) -> bool:
        has_same_sizes = np.allclose(get_mapped_sizes(candidate), table.sizes, AREA_TOLERANCE, 0)
        return has_same_sizes and is_same_area(get_total_hectares(candidate), stored.frame_total)

    has_outside_rows = sample.exclusions.get_mask(Reason.OUTSIDE_STUDY_AREA).any()
    if is_frame(areas) and not has_outside_rows:
        return True
    if is_frame(class_map.measure_areas(within_study_area=False)):
        return True
    # A clipped map: it must be no larger than any stratum, and the units must be spread over it.
    is_smaller = (get_mapped_sizes(areas) <= table.sizes * (1 + AREA_TOLERANCE)).all()
    if not is_smaller or areas.hectares is None or "mapped" in sample.field_names:
        return False
    locations = locate_units(sample, ~sample.exclusions.get_mask(Reason.REPEATED, *OUTSIDE_REASONS))
    return check_against_map(locations, class_map) is None


def _resolve_declared_or_assumed(data: HarmonizedInput) -> SampleDesign:
    sample, population, settings = data.sample, data.inputs.population, data.inputs.settings
    is_simple = settings.design is DesignChoice.SIMPLE
    if sample.strata is not None:
        return _resolve_given_strata(data, sample.strata, population.stratum_areas)
    methods, strata = map(sample.stored_columns.get, (stored_fields.DESIGN, stored_fields.STRATUM))
    is_stratified = methods is not None and methods.values == (StoredMethod.STRATIFIED.value,)
    if is_stratified and strata is not None and strata.values and population.class_areas:
        return _resolve_given_strata(data, strata, population.class_sizes)  # its sizes were lost
    is_auto = settings.design is DesignChoice.AUTO
    source = DesignSource.ASSUMED if is_auto else DesignSource.DECLARED
    design = _create_design(data, DesignKind.UNWEIGHTED, source)
    if population.class_areas and is_auto and not settings.may_assume_design:
        template = tr(
            "No area is estimated, because presence records are seldom a probability sample. If "
            "these are one, set {arg.design} to “simple” or “stratified”."
        )
        return design.add_notices(build_notice("design_not_declared", template, important=True))
    if areas := population.class_areas:
        exclusions = sample.exclusions.exclude(Reason.NO_STRATUM, sample.map_labels.is_missing)
        return replace(
            design,
            kind=DesignKind.POST_STRATIFIED if is_simple else DesignKind.MAP_CLASSES,
            table=stratify_by_map(sample.map_labels, exclusions.used, areas, data.scheme),
            exclusions=exclusions,
            outside_reasons=OFF_MAP_REASONS,
        )
    if is_simple:
        names, row_strata = (stored_fields.ONE_STRATUM,), np.zeros(len(sample), int)
        table = StratumTable(names, np.ones(1), AreaMethod.UNKNOWN, row_strata)
        return replace(design, kind=DesignKind.SIMPLE, table=table)
    if not is_auto:
        template = tr(
            "A stratified sample needs the size of each stratum. Give the map or a table."
        )
        raise AccuracyError(template, "areas", code="sizes_required")
    return design


def _resolve_given_strata(
    data: HarmonizedInput, labels: Labels, areas: ClassAreas | None
) -> SampleDesign:
    is_simple, scheme = data.inputs.settings.design is DesignChoice.SIMPLE, data.scheme
    kind = DesignKind.POST_STRATIFIED if is_simple else DesignKind.STRATA
    exclusions = data.sample.exclusions.exclude(Reason.NO_STRATUM, labels.is_missing)
    design = replace(_create_design(data, kind, DesignSource.DECLARED), exclusions=exclusions)
    if areas is None:
        return _take_sizes_from_map(design, data, labels)
    table, used = StratumTable.from_areas(labels, areas), exclusions.used
    if (table.row_strata[used] < 0).any():  # perhaps names on one side and codes on the other
        codes = [scheme.get_map_code(label) for label in areas.classes]
        table = replace(table, row_strata=labels.relabel(scheme.get_map_code).find_indices(codes))
    table.require_sizes(labels, used, "stratum_areas")
    is_ignored = Labels.from_values(map(scheme.get_map_class, areas.classes)).is_missing
    table = table.select_strata((table.sizes > 0) & ~(is_ignored & (table.sum_rows(used) == 0)))
    # A strata map is measured within the study area. A table is not, if it exceeds the map there.
    population = data.inputs.population
    tabled, mapped = map(get_total_hectares, (population.stratum_sizes, population.map_areas))
    is_uncut = tabled and mapped and tabled > mapped * (1 + AREA_TOLERANCE)
    reasons = OUTSIDE_REASONS if is_uncut else OFF_MAP_REASONS
    return replace(design, table=table, outside_reasons=reasons)


def _take_sizes_from_map(
    design: SampleDesign, data: HarmonizedInput, labels: Labels
) -> SampleDesign:
    scheme, used, areas = data.scheme, design.exclusions.used, data.inputs.population.class_areas
    mapped = data.sample.map_labels.relabel(scheme.get_map_class)
    mismatches = used & (
        labels.relabel(scheme.get_map_class).find_indices(mapped.values) != mapped.codes
    )
    counts, mismatch_counts = (
        np.bincount(labels.codes[used], mask[used]) for mask in (used, mismatches)
    )
    if areas is None or (mismatch_counts > _MAX_MISMATCH_SHARE * counts).any():
        template = tr(
            "The sizes of the strata ({strata}) are not known, as they are not the classes of the "
            "map. Give the layer that the sample was stratified by, or a table of sizes."
        )
        strata = format_list(labels.values)
        raise AccuracyError(template, "stratum_areas", code="stratum_sizes_unknown", strata=strata)
    table = stratify_by_map(labels, used, areas, scheme)
    if not mismatches.any():
        return replace(design, table=table)
    count = design.units.count(mismatches)
    template = tr_plural(
        "The strata were sized by the map's classes, although the two differ at {count} sample "
        "unit. If the sample was stratified by another version of the map, give that as the "
        "strata.",
        "The strata were sized by the map's classes, although the two differ at {count} sample "
        "units. If the sample was stratified by another version of the map, give that as the "
        "strata.",
        count,
    )
    notice = build_notice("strata_sized_by_map", template, important=True, count=count)
    return replace(design, table=replace(table, classes=None)).add_notices(notice)


def _add_selection_fields(design: SampleDesign, data: HarmonizedInput) -> SampleDesign:
    """Return `design` with the stored fields that hold even if the strata's sizes are given."""
    columns = data.sample.stored_columns
    positions, ratios = (
        columns[name] if name in columns and np.isfinite(columns[name]).any() else None
        for name in (stored_fields.CURVE_POSITION, stored_fields.TOP_UP_RATIO)
    )
    is_weighted = data.sample.weights is not None
    return replace(design, curve_positions=positions, top_up_ratios=None if is_weighted else ratios)


def _finalize_strata(design: SampleDesign, data: HarmonizedInput) -> SampleDesign:
    """Apply the total area and the variance settings, and collapse strata with too few units."""
    settings, total_hectares = data.inputs.settings, data.inputs.population.total_hectares
    table = design.stratum_table
    if total_hectares is not None and not table.has_hectares:
        scale = total_hectares / design.frame_total
        table = replace(table, sizes=table.sizes * scale, area_method=AreaMethod.TABLE)
        design = replace(design, frame_size=design.frame_size and total_hectares)
    table, notices = collapse_sparse_strata(table, design.sample_sizes)
    divisor = Divisor.CARD_SIMPLE if design.is_simple else Divisor.CARD_STRATIFIED
    design = replace(
        design,
        table=table,
        area_method=table.area_method,
        divisor=divisor if settings.variance is Variance.CARD else Divisor.OLOFSSON,
        finite_correction=settings.finite_correction,
    ).add_notices(*notices)
    is_empty = design.sample_sizes == 0
    if design.kind is not DesignKind.POST_STRATIFIED or not is_empty.any():
        return design
    # A class that chance cannot have missed was not in the frame, so it stays an unsampled stratum.
    miss_probabilities = (1 - table.sizes / table.sizes.sum()) ** design.sample_sizes.sum()
    if (miss_probabilities[is_empty] < SIGNIFICANCE_LEVEL).any():
        return design
    template = tr(
        "No sample unit lies in: {strata}. The simple random sample was therefore not weighted by "
        "class, which leaves the estimates valid but less precise."
    )
    names = format_list(name for name, marked in zip(table.names, is_empty) if marked)
    notice = build_notice("not_post_stratified", template, strata=names)
    return replace(design, kind=DesignKind.SIMPLE, table=table.merge_all()).add_notices(notice)
