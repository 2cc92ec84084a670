"""Reconcile a design's totals: stored, tabled and mapped sizes, and units drawn and present."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..areas import ClassAreas
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Labels
from ..notices import Notice, build_notice
from . import stored_fields
from .accounting import OUTSIDE_REASONS, Reason
from .harmonization import HarmonizedInput
from .inputs import DesignChoice
from .sample_design import DesignSource, SampleDesign, StoredMethod
from .stored_design import build_merged_samples_error

AREA_TOLERANCE = 0.005  # nominal and ellipsoidal areas may differ by this much
# Names of strata that have no rows. They are stored in results files, so are not translated.
LOST_STRATUM, SETBACK_STRATUM = "?", "setback"

_TABLE_TOLERANCE = 0.02  # a table may be rounded, or measured on another grid
_TABLE_CLASS_TOLERANCE = 0.1
_MAX_STANDARD_ERRORS = 4
# As few missing rows as these in a stratum are treated like blank labels.
_MAX_MISSING_COUNT, _MAX_MISSING_SHARE = 2, 0.05


def get_total_hectares(areas: ClassAreas | None) -> float | None:
    return None if areas is None or areas.hectares is None else float(areas.sizes.sum())


def is_same_area(first: float | None, second: float | None) -> bool:
    return bool(first and second and abs(first - second) <= AREA_TOLERANCE * second)


def reconcile_size_table(design: SampleDesign, data: HarmonizedInput) -> SampleDesign:
    """Check a table of sizes against the map and the study area."""
    population = data.inputs.population
    is_auto = data.inputs.settings.design is DesignChoice.AUTO
    tabled, mapped = population.class_sizes, population.map_areas
    if mismatch := tabled and mapped and _compare_class_sizes(data, tabled, mapped):
        if is_auto:
            template = "{reason} " + tr("Give only one of them, or correct the table or its unit.")
            raise AccuracyError(template, "areas", code=mismatch.code, reason=mismatch.text)
        design = design.add_notices(mismatch)
    sizes = population.stratum_sizes or population.class_sizes
    if not sizes:
        return design
    if design.source is DesignSource.STORED:
        template = tr(
            "The sample stores its own design, so the table of sizes does not weight it. To use "
            "the table instead, choose the stratum field too."
        )
        return design.add_notices(build_notice("sizes_not_used", template, important=True))
    is_comparable = get_total_hectares(sizes) and get_total_hectares(mapped)
    if is_comparable or not design.exclusions.get_mask(Reason.OUTSIDE_STUDY_AREA).any():
        return design
    if is_auto:
        template = tr(
            "{arg.study_area} leaves sample units out, but {arg.areas} may hold the sizes within "
            "it or those of the whole map. Give the map, and any table of sizes in hectares. "
            "If the sizes are those within it, set {arg.design} to “stratified” or “simple”."
        )
        raise AccuracyError(template, "areas", code="sizes_not_cut")
    template = tr(
        "The study area excludes sample units, but cannot clip a table. The sizes in the table "
        "were taken to be those within the study area."
    )
    return design.add_notices(build_notice("sizes_not_cut", template, important=True))


def reconcile_unit_counts(
    design: SampleDesign, data: HarmonizedInput, stored: SampleDesign
) -> SampleDesign:
    """Compare the units that are present with those that `stored` says were drawn."""
    units, table = design.units, stored.stratum_table
    is_present = units.select_first_rows(~design.exclusions.get_mask(Reason.REPEATED))
    present = table.sum_rows(is_present)
    ids = _get_integer_ids(data, is_present)
    if ids is not None and len(np.unique(ids)) < len(ids):
        raise build_merged_samples_error(stored_fields.SAMPLE_ID)
    if stored.drawn_counts is not None and (present > stored.drawn_counts).any():
        raise build_merged_samples_error(stored_fields.DRAWN_COUNT)
    if ids is not None and np.ptp(ids) + 1 == len(ids):
        return design  # the ids are in random order, so a run of them is a sample of the design
    mapped = _get_mapped_hectares(data)
    frame = stored.frame_total + stored.setback_hectares
    is_clipped = bool(mapped and table.has_hectares and mapped < frame * (1 - AREA_TOLERANCE))
    used = design.exclusions.used
    has_no_errors = bool(data.agreement[used].all())
    mapped_classes, classes = ({*side.take(used).values} for side in (data.mapped, data.reference))
    has_lost_class = bool(mapped_classes & classes) and not mapped_classes <= classes
    is_suspect = has_no_errors or (has_lost_class and not is_clipped)
    if stored.drawn_counts is not None:
        missing, drawn_count = stored.drawn_counts - present, stored.drawn_counts.sum()
        allowed = np.maximum(_MAX_MISSING_COUNT, _MAX_MISSING_SHARE * stored.drawn_counts)
        is_suspect |= bool((missing > allowed).any()) and not is_clipped
    elif ids is not None and not stored.lost_size:
        # Gaps in the ids of a sample with no drawn counts may also be a valid subsample.
        missing, drawn_count = np.zeros(len(table)), ids.max()
    else:
        return design
    if drawn_count == present.sum():
        return design
    if mapped and is_clipped:
        clipped = replace(
            design, table=table, outside_reasons=OUTSIDE_REASONS, absent_counts=missing
        )
        estimate, tolerance = _estimate_domain_area(clipped)
        is_suspect |= estimate + stored.lost_size + stored.setback_hectares < mapped - tolerance
        has_stored_sizes = np.array_equal(design.stratum_table.sizes, table.sizes)
        if has_stored_sizes and design.source is DesignSource.STORED:
            design = replace(clipped, table=replace(table, names=design.stratum_table.names))
        if not is_suspect:
            return design
    counts = {"drawn_count": int(drawn_count), "present_count": int(present.sum())}
    template = tr("{drawn_count:,} sample units were drawn, but {present_count:,} are present.")
    if is_suspect and data.inputs.settings.design is DesignChoice.AUTO:
        remedy = tr(
            "Removing units by their label or location biases every estimate. Restore the rows "
            "(a label may stay blank), or clear the selection or filter. To assess a part of the "
            "map, give the map and that part as {arg.study_area}. If the rows were lost at "
            "random, set {arg.design} to “stratified”."
        )
        raise AccuracyError(f"{template} {remedy}", "samples", code="missing_rows", **counts)
    template += " " + tr("The estimates hold only if the others were lost at random.")
    return design.add_notices(build_notice("missing_rows", template, True, **counts))


def reconcile_area(design: SampleDesign, data: HarmonizedInput) -> SampleDesign:
    """Compare the area that the sample represents with the map's, and account for the rest."""
    table, mapped = design.stratum_table, _get_mapped_hectares(data)
    lost_size, setback = design.lost_size, design.setback_hectares
    estimate, tolerance = _estimate_domain_area(design)
    frame = design.frame_total + setback
    setback *= estimate / table.sizes.sum()
    if mapped and table.has_hectares:
        if estimate > mapped + tolerance:
            template = tr(
                "The sample represents {estimate:,.1f} ha, but the area to assess is "
                "{mapped:,.1f} ha. If the sample or the map was clipped, give the whole sample "
                "and set {arg.study_area}. If a table gives the sizes, check it and its unit."
            )
            raise AccuracyError(
                template, "samples", code="area_mismatch", estimate=estimate, mapped=mapped
            )
        if mapped < frame * (1 - AREA_TOLERANCE):  # strata with no rows may lie outside the map
            remainder = mapped - estimate - setback
            lost_size = min(lost_size, remainder) if remainder > tolerance else 0
            if design.lost_size and not lost_size:
                template = tr(
                    "Strata of {hectares:,.1f} ha have no rows, and were taken to lie outside the "
                    "area assessed. If they do not, restore their rows."
                )
                notice = build_notice("strata_outside", template, True, hectares=design.lost_size)
                design = design.add_notices(notice)
        represented = estimate + lost_size + setback
        is_list, is_exact = design.method is StoredMethod.RECORDS, design.row_scales is None
        is_partial = mapped > represented + tolerance or (
            is_exact and mapped > frame * (1 + AREA_TOLERANCE)
        )
        if is_partial and not is_list and not setback:
            template = tr(
                "The sample was drawn from {drawn:,.1f} ha, but the map covers {mapped:,.1f} ha. "
                "The estimates describe only the part that was sampled."
            )
            notice = build_notice("part_of_map", template, True, drawn=represented, mapped=mapped)
            design = design.add_notices(notice)
        elif is_exact and not (
            is_list or setback or is_same_area(frame, mapped) or _may_exceed_frame(data, frame)
        ):
            template = tr(
                "The strata cover {frame:,.1f} ha, so the estimates were scaled to the "
                "{mapped:,.1f} ha of the area assessed."
            )
            notice = build_notice("calibrated_to_map", template, frame=frame, mapped=mapped)
            design = replace(design, domain_hectares=mapped).add_notices(notice)
    for name, size in ((LOST_STRATUM, lost_size), (SETBACK_STRATUM, setback)):
        if size:
            table = table.append_stratum(name, size)
    absent_counts = np.zeros(len(table))
    absent_counts[: len(design.stratum_table)] = design.absent_counts
    return replace(design, table=table, absent_counts=absent_counts)


def _may_exceed_frame(data: HarmonizedInput, frame_hectares: float) -> bool:
    """Return whether the map extends beyond the frame, so that the study area may do so too."""
    class_map = data.inputs.population.class_map
    hectares = class_map and get_total_hectares(class_map.measure_areas(within_study_area=False))
    return bool(hectares and hectares > frame_hectares * (1 + AREA_TOLERANCE))


def _estimate_domain_area(design: SampleDesign) -> tuple[float, float]:
    """Return the size of the strata within the domain, and the most that it may be in error."""
    sizes, counts, shares = (
        design.stratum_table.sizes,
        design.drawn_unit_counts,
        design.domain_shares,
    )
    smoothed = (shares * counts + 0.5) / (counts + 1)
    variance = (sizes**2 * smoothed * (1 - smoothed) / (counts + 1))[counts > 0].sum()
    if design.row_scales is not None:
        estimator, keys = design.build_estimator(np.zeros(len(design.row_scales), int))
        variance += np.nan_to_num(estimator.estimate_total(np.ones(len(keys)))[1])
    estimate = float(sizes @ shares)
    return estimate, AREA_TOLERANCE * estimate + _MAX_STANDARD_ERRORS * float(np.sqrt(variance))


def _get_mapped_hectares(data: HarmonizedInput) -> float | None:
    """Return the area to assess: that of the map's classes, except those that are dropped."""
    areas = data.inputs.population.class_areas
    if areas is None or areas.hectares is None:
        return None
    return float(
        areas.sizes[
            ~Labels.from_values(map(data.scheme.get_map_class, areas.classes)).is_missing
        ].sum()
    )


def _get_integer_ids(data: HarmonizedInput, mask: np.ndarray) -> np.ndarray | None:
    ids = data.sample.stored_columns.get(stored_fields.SAMPLE_ID)
    if ids is None or ids.is_missing[mask].any():
        return None
    values = np.array(ids.values)
    return values[ids.codes[mask]] if values.dtype.kind == "i" and values.min() >= 1 else None


def _compare_class_sizes(
    data: HarmonizedInput, tabled: ClassAreas, mapped: ClassAreas
) -> Notice | None:
    """Return a notice if the `tabled` sizes differ from the `mapped` ones."""
    columns = [
        Labels.from_values(map(data.scheme.get_map_class, one.classes)) for one in (tabled, mapped)
    ]
    classes = Labels.concatenate(columns).values
    tabled_sizes, mapped_sizes = (
        np.bincount(column.find_indices(classes) + 1, one.sizes, len(classes) + 1)[1:]
        for column, one in zip(columns, (tabled, mapped))
    )
    totals = tabled_sizes.sum(), mapped_sizes.sum()
    has_hectares = tabled.hectares is not None and mapped.hectares is not None
    if has_hectares and abs(totals[0] - totals[1]) > _TABLE_TOLERANCE * totals[1]:
        template = tr(
            "{arg.areas} totals {tabled:,.1f} ha, but the map has {mapped:,.1f} ha in the area "
            "assessed."
        )
        code = "sizes_total_mismatch"
        return build_notice(code, template, True, tabled=totals[0], mapped=totals[1])
    shares = tabled_sizes / totals[0], mapped_sizes / totals[1]
    excess = np.abs(shares[0] - shares[1]) - _TABLE_CLASS_TOLERANCE * shares[1]
    index = int(np.argmax(excess))
    is_same_legend = (tabled_sizes > 0).sum() == len(classes) or (mapped_sizes > 0).all()
    if not is_same_legend or excess[index] <= AREA_TOLERANCE / 10:
        return None
    return build_notice(
        "sizes_class_mismatch",
        tr("Class {label} is {tabled:.2%} of {arg.areas}, but {mapped:.2%} of the map."),
        important=True,
        label=classes[index],
        tabled=shares[0][index],
        mapped=shares[1][index],
    )
