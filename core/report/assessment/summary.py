"""The first screen: how good the map is, and how much of each class there is."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

import numpy as np

from ...i18n import tr, tr_plural
from ...stats.estimates import Estimate
from .. import formats
from ..document import (
    DocumentBlock,
    Lead,
    Paragraph,
    TableBlock,
    Tile,
    Tiles,
    build_important_callouts,
)
from ..formats import format_count, format_percent
from ..table_columns import TableColumn, build_column_table
from ..text import Muted, Strong, Text, fill_template, join_sentences
from .view import AssessmentView, fill_undefined

_MAX_UNSAMPLED_ROWS = 30


def build_summary(view: AssessmentView) -> list[DocumentBlock]:
    findings = [*_describe_largest_adjustment(view), *_describe_weakest_classes(view)]
    return [
        Lead(build_lead(view)),
        *build_important_callouts(view.result.notices),
        Tiles(list(_build_tiles(view))),
        *([Paragraph(join_sentences(findings))] if findings else []),
        build_class_table(view, tr("Summary of each class."), _build_reading_note(view)),
    ]


def build_lead(view: AssessmentView) -> Text:
    """Return the opening sentence: overall accuracy, its interval and the area covered."""
    result, overall = view.result, view.overall
    if view.is_census:
        template = tr("The map agrees with the reference on {accuracy} of the area compared.")
    elif result.weighted is None and view.has_plots and not view.has_fractions:
        template = tr("The map agrees with the reference at {accuracy} of the plots' points.")
    elif result.weighted is None and not view.has_independent_units:
        template = tr("The map agrees with the reference on {accuracy} of the sampled area.")
    elif result.weighted is None:
        template = tr(
            "The map agrees with the reference at {accuracy} of the sample units "
            "({level} confidence interval {interval})."
        )
    elif view.hectares is None:
        template = tr(
            "Overall accuracy is an estimated {accuracy} ({level} confidence interval {interval})."
        )
    else:
        template = tr(
            "Overall accuracy is an estimated {accuracy} of the area assessed ({level} confidence "
            "interval {interval})."
        )
    accuracy, interval = (
        Strong(format_percent(overall.estimate)),
        formats.format_interval(overall.ci, format_percent),
    )
    parts = [fill_template(template, accuracy=accuracy, level=view.level, interval=interval)]
    if view.has_fractions:
        parts.append(tr("Class 1 is the fraction recorded for each unit, and class 0 is the rest."))
    if result.design.unsampled:
        covered = Strong(format_percent(result.design.covered_share, 2))
        parts.append(
            fill_template(tr("The estimates cover {share} of the whole area."), share=covered)
        )
    return join_sentences(parts)


def build_class_table(view: AssessmentView, caption: Text, note: Text = "") -> TableBlock:
    """Return the table of each class's area and accuracies, with `caption` and `note`."""
    columns = [TableColumn(tr("Class"), view.classes)]
    if view.mapped_amount is not None:
        columns.append(
            TableColumn.from_values(
                tr("Mapped"), view.mapped_amount, view.amount_format, view.amount_title
            )
        )
    amount_column = len(columns)
    if view.amount:
        title = view.estimate_title
        columns += build_estimate_columns(
            view, title, view.amount, view.amount_format, view.amount_title
        )
    for (title, accuracy), error in zip(list_accuracies(view), (tr("Commission"), tr("Omission"))):
        if view.has_intervals:
            columns += [
                TableColumn.from_values(
                    tr("Estimate"), accuracy.estimate, format_percent, title, True
                ),
                TableColumn.from_intervals(view.interval_title, accuracy.ci, _format_limit, title),
            ]
        else:
            columns.append(
                TableColumn.from_values(tr("Accuracy"), accuracy.estimate, format_percent, title)
            )
        columns.append(TableColumn.from_values(error, 1 - accuracy.estimate, format_percent, title))
    if view.is_census:
        columns.append(TableColumn.from_values(tr("IoU"), view.per_class.iou, format_percent))
    table = build_column_table(columns, caption, note)
    return replace(
        table, rows=[*table.rows, *_build_unsampled_rows(view, amount_column, len(columns))]
    )


def _format_limit(share: float) -> str:
    """Format a limit of a percentage without its sign, which the estimate beside it has."""
    return formats.attach_values(format_percent(share).removesuffix("%"), share)


def list_accuracies(view: AssessmentView) -> list[tuple[str, Estimate]]:
    return [(tr("User's accuracy"), view.users), (tr("Producer's accuracy"), view.producers)]


def build_estimate_columns(
    view: AssessmentView,
    header: str,
    estimate: Estimate,
    format_value: formats.Format,
    group: str = "",
) -> list[TableColumn]:
    """Return the column of `estimate`, and that of its intervals if `view` has any."""
    columns = [
        TableColumn.from_values(
            header, estimate.estimate, format_value, group, bold=view.has_intervals
        )
    ]
    if view.has_intervals:
        columns.append(
            TableColumn.from_intervals(view.interval_title, estimate.ci, format_value, group)
        )
    return columns


def _build_unsampled_rows(
    view: AssessmentView, amount_column: int, width: int
) -> Iterator[list[Text]]:
    """Yield a row for each unsampled stratum, so that the table accounts for all the area."""
    strata = view.result.design.unsampled
    sizes = [stratum.share if view.has_shares_only else stratum.hectares or 0 for stratum in strata]
    rows = list(zip((stratum.name for stratum in strata), sizes))
    if other_sizes := sizes[_MAX_UNSAMPLED_ROWS:]:
        others = tr_plural("{count} more stratum", "{count} more strata", len(other_sizes)).format(
            count=format_count(len(other_sizes))
        )
        rows[_MAX_UNSAMPLED_ROWS:] = [(others, sum(other_sizes))]
    remark = tr("of all; not assessed") if view.has_shares_only else tr("not assessed")
    for name, size in rows:
        row: list[Text] = [Muted(tr("{stratum} (unsampled)").format(stratum=name))]
        row += [""] * (amount_column - 1)
        row += [Muted(view.amount_format(size)), Muted(remark)]
        yield row + [""] * (width - len(row))


def _build_reading_note(view: AssessmentView) -> str:
    terms = tr(
        "User's accuracy: where the map shows a class, how often it is right; the rest is "
        "commission error. Producer's accuracy: how much of a class on the ground the map finds; "
        "the rest is omission error."
    )
    if view.is_census:
        terms += " " + tr("IoU: where both show a class, as a share of where either does.")
    return f"{terms} {view.result.design.summary}"


def _build_tiles(view: AssessmentView) -> Iterator[Tile]:
    def build_tile(label: str, estimate: Estimate, format_value: formats.Format) -> Tile:
        is_defined = np.isfinite(estimate.ci).all()
        detail = formats.format_interval(estimate.ci, format_value) if is_defined else ""
        return Tile(label, format_value(estimate.estimate), detail)

    samples = view.result.samples
    yield build_tile(tr("Overall accuracy"), view.overall, format_percent)
    yield build_tile(tr("Kappa"), view.kappa, formats.format_number)
    if weighted_kappa := view.result.weighted_kappa:
        estimate = fill_undefined(Estimate(weighted_kappa.estimate, None, None, weighted_kappa.ci))
        yield build_tile(tr("Weighted kappa, linear"), estimate, formats.format_number)
    classes = (
        tr_plural("in {count} class", "in {count} classes", len(view.classes)).format(
            count=len(view.classes)
        )
        if view.classes[1:]
        else ""
    )
    if view.hectares is None:
        yield Tile(tr("Classes"), format_count(len(view.classes)))
    else:
        area = formats.AreaFormat.from_areas([view.hectares], view.unit)
        is_known = view.result.design.row_scales is None  # else it is the sum of the weights
        title = tr("Area assessed ({unit})") if is_known else tr("Area, estimated ({unit})")
        yield Tile(title.format(unit=area.symbol), area(view.hectares), classes)
    left_out = samples.input - samples.used
    yield Tile(
        _get_units_title(view),
        format_count(samples.used),
        tr("left out: {count}").format(count=format_count(left_out))
        if left_out
        else tr("none left out"),
    )


def _get_units_title(view: AssessmentView) -> str:
    if view.is_census:
        return tr("Pieces compared") if view.is_area_matrix else tr("Cells compared")
    if view.has_plots:
        return tr("Points used")
    return tr("Polygons used") if view.has_polygons else tr("Sample units used")


def _describe_largest_adjustment(view: AssessmentView) -> Iterator[Text]:
    """Describe the largest relative adjustment of an area, a significant one if there is any."""
    amount, mapped = view.amount, view.mapped_amount
    if amount is None or mapped is None or np.allclose(mapped, amount.estimate):
        return
    adjustment = np.abs(mapped - amount.estimate) / np.maximum(mapped + amount.estimate, 1e-300)
    is_significant = (mapped < amount.ci[:, 0]) | (mapped > amount.ci[:, 1])
    index = int(np.argmax((adjustment + is_significant) * view.result.is_assessed))
    template = (
        tr("The map shows {mapped} of {name}, and the reference shows {estimate}.")
        if view.is_census
        else tr("The map shows {mapped} of {name}; the estimated area is {estimate} ({interval}).")
    )
    yield fill_template(
        template,
        name=view.format_class_name(index),
        mapped=view.amount_format_with_unit(mapped[index]),
        estimate=Strong(view.amount_format_with_unit(amount.estimate[index])),
        interval=formats.format_interval(amount.ci[index], view.amount_format),
    )


def _describe_weakest_classes(view: AssessmentView) -> Iterator[Text]:
    least_reliable = tr("{name} has the lowest user's accuracy, {share}.")
    most_missed = tr("{name} has the lowest producer's accuracy, {share}.")
    for template, accuracy in ((least_reliable, view.users), (most_missed, view.producers)):
        weakest = int(np.nanargmin(accuracy.estimate + ~view.result.is_assessed))
        if accuracy.estimate[weakest] < 1 - 1e-9 and view.result.is_assessed[weakest]:
            share = format_percent(accuracy.estimate[weakest])
            yield fill_template(template, name=view.format_class_name(weakest), share=share)
