"""Notices about the limits of a finished assessment."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ..design.accounting import Accounting, Reason
from ..design.reconciliation import SETBACK_STRATUM
from ..design.sample_design import DesignKind, DesignSource, SampleDesign
from ..design.units import UnitType
from ..i18n import tr, tr_plural
from ..messages import format_list
from ..notices import Notice, build_notice
from .result import Assessment

_MIN_CLASS_UNITS = 20
_MIN_USABLE_CLASS_UNITS = 5
_MIN_POLYGONS = 30
_MAX_LEFT_OUT_SHARE = 0.1


def build_result_notices(
    result: Assessment, mapped: np.ndarray, reference: np.ndarray, members: np.ndarray | bool
) -> tuple[Notice, ...]:
    """From each row's two class indices, and the rows that `result` describes."""
    units, used = result.design.units, result.design.exclusions.used & members
    counts = (
        units.count_by_category(used, side, len(result.classes)) for side in (mapped, reference)
    )
    return (
        *(_build_polygon_notices(result, used) if units.type is UnitType.POLYGON else ()),
        *_build_weighting_notices(result),
        *build_design_notices(result.design),
        *build_row_notices(result.samples),
        *_build_class_notices(result, *counts),
    )


def _build_weighting_notices(result: Assessment) -> Iterator[Notice]:
    design = result.design
    if design.kind is DesignKind.UNWEIGHTED:
        template = tr(
            "These values describe the sample only. They hold for the map only if every location "
            "had the same inclusion probability."
        )
        if design.source is DesignSource.ASSUMED and result.mapped_area is None:
            template += " " + tr(
                "Give the map, or the sizes of its classes, for areas and weights."
            )
        yield build_notice("sample_only", template, important=True)


def build_design_notices(design: SampleDesign) -> Iterator[Notice]:
    """Yield the notices about strata that have too few units."""
    setback_name = SETBACK_STRATUM if design.setback_hectares else None  # it has its own notice
    if unsampled := [stratum.name for stratum in design.unsampled if stratum.name != setback_name]:
        template = tr(
            "The estimates cover {share:.2%} of the area, because these strata have no usable "
            "sample unit: {strata}. Sample them, merge them with another class, or exclude them."
        )
        share, strata = min(design.covered_share, 0.9999), format_list(unsampled)
        yield build_notice("unsampled_strata", template, True, share=share, strata=strata)
    singletons = [stratum.name for stratum in design.strata if stratum.samples == 1]
    if singletons:
        template = tr(
            "These strata have a single unit, so the standard errors that depend on them are "
            "undefined: {strata}. The intervals for accuracy and area still hold."
        )
        yield build_notice("one_sample_strata", template, True, strata=format_list(singletons))


def build_row_notices(rows: Accounting) -> Iterator[Notice]:
    if count := rows.left_out.get(Reason.TRAINING, 0):
        template = tr_plural(
            "{count:,} row of the sample overlaps the training data and was left out, because a "
            "map is too often right where it was trained. The others stand for its stratum.",
            "{count:,} rows of the sample overlap the training data and were left out, because a "
            "map is too often right where it was trained. The others stand for their strata.",
            count,
        )
        yield build_notice("training_overlap", template, important=True, count=count)
    if count := rows.input - rows.used:
        yield build_notice(
            "samples_left_out",
            tr("Left out of the sample: {count} of {input} ({reasons})."),
            important=count > _MAX_LEFT_OUT_SHARE * rows.input,
            count=count,
            input=rows.input,
            reasons=rows.describe_left_out(),
        )


def _build_class_notices(
    result: Assessment, mapped_counts: np.ndarray, reference_counts: np.ndarray
) -> Iterator[Notice]:
    is_assessed = result.is_assessed  # the other classes have a notice of their own
    only_mapped = (mapped_counts > 0) & (reference_counts == 0)
    only_reference = (mapped_counts == 0) & (reference_counts > 0) & is_assessed
    totals, outcomes = mapped_counts + reference_counts, result.unweighted.per_class
    counts = np.where(
        only_mapped | only_reference, totals, np.minimum(mapped_counts, reference_counts)
    )
    counts *= is_assessed
    has_no_errors = (outcomes.a > 0) & ((outcomes.b == 0) | (outcomes.c == 0))
    for code, mask, is_important, template in (
        (
            "only_in_map",
            only_mapped,
            only_reference.any(),
            tr("No sample unit has these mapped classes as its reference: {classes}."),
        ),
        (
            "only_in_reference",
            only_reference,
            True,
            tr(
                "These reference classes are not mapped at any sample unit: {classes}. If one is "
                "another spelling of a map class, match the two with a recode table."
            ),
        ),
        (
            "in_no_sample",
            totals == 0,
            False,
            tr("These classes occur in no sample unit: {classes}."),
        ),
        (
            "thin_classes",
            (counts > 0) & (counts < _MIN_CLASS_UNITS),
            ((counts > 0) & (counts < _MIN_USABLE_CLASS_UNITS)).any(),
            tr(
                "These classes have fewer than 20 sample units in the map or in the reference, so "
                "their estimates are imprecise: {classes}."
            ),
        ),
        (
            "no_errors_seen",
            has_no_errors & (result.weighted is not None),
            False,
            tr(
                "The sample shows no omission, or no commission, of these classes: {classes}. "
                "Their standard errors are too small, because an error not seen is not an error "
                "ruled out. Rely on the intervals, which allow for that."
            ),
        ),
    ):
        if (mask & is_assessed).any():
            names = format_list(
                name for name, marked in zip(result.names, mask & is_assessed) if marked
            )
            yield build_notice(code, template, bool(is_important), classes=names)


def build_whole_polygons_notice() -> Notice:
    """Return the notice for polygons that are not overlaid on any map."""
    template = tr(
        "Both classes come from fields, so each polygon counts once, whatever its area. To count "
        "the area within them, choose the map and clear the map class field."
    )
    return build_notice("whole_polygons", template, important=True)


def _build_polygon_notices(result: Assessment, used: np.ndarray) -> Iterator[Notice]:
    design, units = result.design, result.design.units
    if design.source is not DesignSource.STORED and result.weighted:
        template = tr(
            "Polygons selected by hand are not a probability sample, and usually overstate "
            "accuracy."
        )
        template += " " + tr(
            "The estimates hold only if these were drawn at random. If not, choose the design "
            "“unweighted” and report no areas."
        )
        yield build_notice("hand_picked", template, design.source is DesignSource.ASSUMED)
    if (count := units.count(used)) < _MIN_POLYGONS:
        template = tr(
            "Each polygon is one unit, however large, and there are only {count}. With fewer than "
            "about {fewest}, the estimates and any intervals are imprecise."
        )
        yield build_notice("few_clusters", template, True, count=count, fewest=_MIN_POLYGONS)
    in_used_units = np.isin(units.row_units, units.row_units[used])
    if share := 1 - units.row_sizes[used].sum() / units.row_sizes[in_used_units].sum():
        template = tr(
            "Within the polygons used, {share:.3g}% of the area was left out, as it has no data "
            "or an ignored class."
        )
        yield build_notice("ground_left_out", template, share=100 * share)
