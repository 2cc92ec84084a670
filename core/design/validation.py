"""Validate a design: it is confirmed by the data, replaced by no weighting, or refused."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING
from ..messages import format_list
from ..notices import Notice, build_notice
from .accounting import Reason
from .harmonization import HarmonizedInput
from .inputs import DesignChoice, Variance
from .objections import count_mismatches, find_objection, has_map_strata
from .reconciliation import (
    AREA_TOLERANCE,
    reconcile_area,
    reconcile_size_table,
    reconcile_unit_counts,
)
from .repeats import is_function_of, require_distinct_ids
from .sample_design import DesignKind, DesignSource, SampleDesign, StoredMethod
from .units import UnitType

# The share of the rows that may differ from the map, since imprecise locations move a few.
_MAX_MAP_FIELD_MISMATCH = 0.1


def validate_design(
    design: SampleDesign, data: HarmonizedInput, stored: SampleDesign | None, is_one_sample: bool
) -> SampleDesign:
    """Return `design` with its totals reconciled, or an unweighted design if the data refute it.

    A design that the user declared is kept, with the failed check as an important notice. Inputs
    that contradict each other raise an `AccuracyError`.

    Parameters
    ----------
    stored
        The design in the sample's fields, if there is one.
    is_one_sample
        Whether the rows should be those that `stored` says were drawn.
    """
    if data.inputs.settings.design is not DesignChoice.UNWEIGHTED:
        _require_unfiltered_labels(data)
    _validate_variance_settings(design, data)
    if design.table is not None:
        _require_field_of_map(design, data, stored)
        design = reconcile_size_table(design, data)
    if design.units.type is not UnitType.POLYGON:
        require_distinct_ids(data.sample)
    if design.table is None:
        return design
    if stored and is_one_sample:
        design = reconcile_unit_counts(design, data, stored)
    design = _add_frame_notice(reconcile_area(design, data), data)
    design = _add_dispute_notice(_add_ignored_class_notice(design, data), data)
    if objection := find_objection(design, data):
        if not _is_declared(design, data):
            return _remove_weights(design, data, objection)
        suffix = tr("The declared design was used all the same, so the estimates may be biased.")
        notice = replace(objection, code="design_check_failed", text=f"{objection.text} {suffix}")
        design = replace(design, notices=(notice, *design.notices))
    if design.units.type is UnitType.POLYGON:  # whose unweighted results have no intervals
        require_distinct_ids(data.sample)
    _validate_clusters(design)
    _validate_finite_correction(design)
    return design


def _is_declared(design: SampleDesign, data: HarmonizedInput) -> bool:
    sample, population = data.sample, data.inputs.population
    if data.inputs.settings.design is not DesignChoice.AUTO:
        return True
    if design.source is not DesignSource.DECLARED or sample.strata is None:
        return False
    # The map itself, given as the strata, says no more than the assumption does.
    return not (population.strata_map and population.class_map and has_map_strata(design, data))


def _remove_weights(design: SampleDesign, data: HarmonizedInput, objection: Notice) -> SampleDesign:
    if objection.code == "labelled_in_one_corner":
        remedy = tr("Label the other units, or give the labelled part as {arg.study_area}.")
    elif objection.code == "samples_in_one_corner":
        remedy = tr("Give the area that the sample was drawn from as {arg.study_area}.")
    else:
        remedy = tr(
            "Give the strata that the sample was drawn from, as {arg.strata_map} or as "
            "{arg.strata} with {arg.stratum_areas}."
        )
    template = " ".join(
        [
            "{reason}",
            tr("No areas or weighted estimates are therefore given."),
            remedy,
            tr("If you know the design, set {arg.design} to “simple” or “stratified”."),
        ]
    )
    return SampleDesign(
        DesignKind.UNWEIGHTED,
        design.source,
        units=design.units,
        exclusions=data.sample.exclusions,
        notices=(build_notice(objection.code, template, True, reason=objection.text),),
    )


def _require_unfiltered_labels(data: HarmonizedInput) -> None:
    field = data.sample.field_names.get("reference", "")
    if field.casefold() in map(str.casefold, data.sample.filter_fields):
        template = tr(
            "The sample is filtered by its reference field “{field}”, which biases every "
            "estimate. Clear the filter: rows with no label are left out anyway, and {arg.ignore} "
            "leaves out a class."
        )
        raise AccuracyError(template, "samples", code="filtered_by_label", field=field)


def _require_field_of_map(
    design: SampleDesign, data: HarmonizedInput, stored: SampleDesign | None
) -> None:
    """A field of map classes must be of the given map, to be weighted by it or reported as it."""
    sample, class_map = data.sample, data.inputs.population.class_map
    field = sample.field_names.get("mapped")
    if not field or class_map is None:
        return
    values = {"field": field, "map": class_map.name}
    if stored and sample.is_mapped_field_assumed and not _has_stored_class_sizes(data, stored):
        template = tr(
            "The sample units have no locations, so “{map}” cannot be read at them, and their "
            "field “{field}” may be of another map. Load them as points, or set {arg.mapped} to "
            "the field that holds this map's class."
        )
        raise AccuracyError(template, "mapped", code="field_of_unknown_map", **values)
    has_other_strata = not stored.is_simple if stored else sample.strata is not None
    if sample.locations is None or design.units.type is UnitType.POLYGON or has_other_strata:
        return
    on_map = class_map.read_cells(sample.locations).classes
    counts, mismatches = count_mismatches(sample.mapped, on_map, np.ones(len(sample), bool))
    if mismatches.sum() > _MAX_MAP_FIELD_MISMATCH * counts.sum():
        template = tr(
            "The field “{field}” differs from “{map}” at {share:.0%} of the sample units or more, "
            "so it cannot be weighted by that map's classes. Choose only the one to assess. If "
            "the sample was stratified by that map, give it as the strata."
        )
        share = mismatches.sum() / counts.sum()
        raise AccuracyError(
            template, "mapped", code="field_differs_from_map", share=share, **values
        )


def _has_stored_class_sizes(data: HarmonizedInput, stored: SampleDesign) -> bool:
    """Return whether the stored strata, summed by their map class, have the map's class areas."""
    table, areas = stored.stratum_table, data.inputs.population.map_areas
    mapped = data.sample.mapped.relabel(data.scheme.get_map_code)
    rows = (table.row_strata >= 0) & ~mapped.is_missing
    if areas is None or not is_function_of(mapped.codes[rows], table.row_strata[rows]):
        return False
    classes = np.full(len(table), -1)
    classes[table.row_strata[rows]] = mapped.find_indices(areas.classes)[rows]
    sizes = np.bincount(classes + 1, table.sizes, len(areas.classes) + 1)[1:]
    is_sampled = sizes > 0
    return bool((classes >= 0).all()) and np.allclose(
        sizes[is_sampled], areas.sizes[is_sampled], AREA_TOLERANCE, 0
    )


def _add_frame_notice(design: SampleDesign, data: HarmonizedInput) -> SampleDesign:
    """Add a notice if the frame is a list or a set of lines, rather than the map's area."""
    if design.method is StoredMethod.LINES:
        template = tr("The sample units lie along lines. The estimates describe those lines only.")
        return design.add_notices(build_notice("population_of_lines", template, important=True))
    if design.method is not StoredMethod.RECORDS:
        return design
    template = tr(
        "The sample was selected from the rows of a layer or table. The estimates describe those "
        "rows, which need not represent the map's area."
    )
    if design.is_simple and data.inputs.population.class_areas:
        template += " " + tr("If it is a sample of the map, choose its design to get areas.")
    return design.add_notices(build_notice("population_of_records", template, important=True))


def _add_ignored_class_notice(design: SampleDesign, data: HarmonizedInput) -> SampleDesign:
    """Add a notice if a reference label that is treated as missing is also a class of the map."""
    sample, exclusions = data.sample, design.exclusions
    ignored = sample.reference.take(exclusions.get_mask(Reason.REFERENCE_IGNORED))
    is_map_class = ignored.find_indices(sample.map_labels.values) != MISSING
    if not is_map_class.any():
        return design
    template = tr(
        "{count:,} rows whose reference is an ignored map class ({classes}) count as unlabelled, "
        "so their area goes to the other classes. For unbiased areas, do not ignore that class."
    )
    classes, count = format_list(ignored.take(is_map_class).values), int(is_map_class.sum())
    return design.add_notices(
        build_notice("real_class_ignored", template, True, count=count, classes=classes)
    )


def _add_dispute_notice(design: SampleDesign, data: HarmonizedInput) -> SampleDesign:
    if data.sample.disputed is None:
        return design
    is_open = (data.sample.disputed == 1) & design.exclusions.get_mask(Reason.NO_REFERENCE)
    if not is_open.any():
        return design
    count = design.units.count(is_open)
    template = tr_plural(
        "{count:,} sample unit is disputed and not adjudicated, so it was left out. Disputed "
        "units are not missing at random: adjudicate them before publishing the estimates.",
        "{count:,} sample units are disputed and not adjudicated, so they were left out. Disputed "
        "units are not missing at random: adjudicate them before publishing the estimates.",
        count,
    )
    return design.add_notices(build_notice("disputes_open", template, True, count=count))


def _validate_clusters(design: SampleDesign) -> None:
    if design.units.type is UnitType.POINT:
        return
    is_plot, used = design.units.type is UnitType.PLOT, design.exclusions.used
    if design.is_drawn_by_stratum and design.sample_sizes.sum() > design.units.count(used):
        template = tr(
            "Some plots or polygons span several map classes or strata, so the stratum that each "
            "was drawn from is unknown. Give {arg.strata} with one value in each, and the sizes "
            "of the strata; or set {arg.design} to “simple” if all had the same inclusion "
            "probability."
        )
        raise AccuracyError(template, "strata", code="unit_spans_strata")
    is_point_sample = design.method not in (None, StoredMethod.RECORDS)
    if is_point_sample and not is_plot and not design.units.has_equal_sizes:
        template = tr(
            "These polygons store the design of a point sample, but differ in size, so they did "
            "not have equal inclusion probabilities. Assess the points, or choose the design "
            "“unweighted”."
        )
        raise AccuracyError(template, "design", code="unequal_polygons")


def _validate_variance_settings(design: SampleDesign, data: HarmonizedInput) -> None:
    settings = data.inputs.settings
    if design.units.type is UnitType.POLYGON and settings.finite_correction:
        template = tr(
            "The finite-population correction counts cells, so it does not apply to "
            "polygons. Turn {arg.finite_correction} off."
        )
        raise AccuracyError(template, "finite_correction", code="correction_for_clusters")
    if (
        design.clustered or design.row_scales is not None
    ) and settings.variance is not Variance.OLOFSSON:
        template = tr("Card's variance is for points. For plots or polygons, choose “olofsson”.")
        raise AccuracyError(template, "variance", code="card_for_clusters")


def _validate_finite_correction(design: SampleDesign) -> None:
    if not design.finite_correction:
        return
    population_sizes = design.stratum_table.population_sizes
    if population_sizes is None:
        template = tr(
            "The finite-population correction needs each stratum's size as a count. "
            "Use a raster map or sizes in cells, or turn the correction off."
        )
        raise AccuracyError(template, "finite_correction", code="correction_without_counts")
    if (design.sample_sizes > population_sizes).any():
        template = tr(
            "A stratum has more sample units than cells, so the finite-population correction "
            "cannot apply. Check the sizes, or turn the correction off."
        )
        raise AccuracyError(template, "finite_correction", code="sample_exceeds_stratum")
