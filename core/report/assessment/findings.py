"""The sections that support the headline: matrices, accuracies and areas."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

import numpy as np

from ...i18n import tr
from ...stats.estimates import Estimate
from .. import formats
from ..charts import MAX_CHART_ROWS, Axis, BarChart, IntervalChart, Series
from ..document import DocumentBlock, Figure, Paragraph, Section, TableBlock
from ..formats import format_percent, format_points
from ..heatmap import Heatmap
from ..style import GREY, LIGHT_BLUE
from ..table_columns import TableColumn, build_column_table
from ..text import Strong, fill_template
from .summary import build_estimate_columns, list_accuracies
from .view import AssessmentView

_MAX_FIGURE_CLASSES = 200  # the figure of a larger matrix can be saved, but is not in the page


def build_matrix_section(view: AssessmentView) -> Section:
    text = tr(
        "Rows are the map and columns are the reference. Blue cells agree. Orange cells are "
        "errors, darker where they take more of their row."
    )
    heatmaps = [build_count_heatmap(view, group=0)]
    if view.result.weighted and (view.has_unequal_weights or view.hectares):
        caption = (
            tr("Per cent of the area compared.")
            if view.is_census
            else tr("Estimated per cent of the area assessed: the counts, weighted by the design.")
        )
        heatmaps.append(
            Heatmap("error-matrix-area", view.classes, view.matrix, caption, _format_cell_percent)
        )
    figures = [heatmaps[0].build_figure()] if len(view.classes) <= _MAX_FIGURE_CLASSES else []
    return Section("matrix", tr("Error (confusion) matrix"), [Paragraph(text), *heatmaps, *figures])


def build_count_heatmap(view: AssessmentView, group: int) -> Heatmap:
    """Return the unweighted matrix of `view`, which is the whole sample if `group` is 0."""
    counts = view.result.unweighted.matrix
    name = f"error-matrix-group-{group}" if group else "error-matrix"
    if view.has_fractions:
        caption, format_sum = (
            tr("Sum of the units' fractions."),
            partial(formats.format_number, decimals=1),
        )
        return Heatmap(name, view.classes, counts, caption, format_sum)
    build_heatmap = partial(Heatmap, name, view.classes, counts, group=group)
    if view.has_plots:
        return build_heatmap(tr("Number of points."))
    if not (view.is_census or view.has_polygons):
        return build_heatmap(tr("Number of sample units."))
    if not view.is_area_matrix:
        return build_heatmap(tr("Number of cells."))
    if any(notice.code == "no_crs" for notice in view.result.notices):
        return build_heatmap(
            tr("Area, in the square units of the coordinates."), formats.format_number
        )
    area_format = formats.AreaFormat.from_areas(counts.sum(axis=1).tolist(), view.unit)
    return build_heatmap(tr("Area ({unit}).").format(unit=area_format.symbol), area_format)


def build_accuracy_section(view: AssessmentView) -> Section:
    text = tr(
        "A low user's accuracy means that the map assigns a class to area of other classes "
        "(commission error). A low producer's accuracy means that it misses the class (omission "
        "error)."
    )
    blocks: list[DocumentBlock] = [Paragraph(text)]
    if len(view.classes) <= MAX_CHART_ROWS:
        panels = [
            Series.from_estimate(title, accuracy) for title, accuracy in list_accuracies(view)
        ]
        chart = IntervalChart(view.classes, panels, Axis("", 0, 1, percent=True), format_percent)
        caption = (
            tr("Accuracy of each class, with {level} confidence intervals.")
            if view.has_intervals
            else tr("Accuracy of each class.")
        )
        blocks.append(Figure("class-accuracy", chart, caption.format(level=view.level)))
    if view.result.weighted and view.has_intervals:
        blocks.append(_build_accuracy_table(view))
    return Section("accuracy", tr("Accuracy by class"), blocks)


def build_area_section(view: AssessmentView) -> Section:
    return Section("area", tr("Area by class"), list(_build_area_blocks(view)))


def build_bootstrap_section(view: AssessmentView) -> Section:
    return Section("bootstrap", tr("Bootstrap intervals"), list(_build_bootstrap_blocks(view)))


def _format_cell_percent(share: float) -> str:
    return formats.attach_values(format_percent(share, 2).rstrip("%"), 100 * share)


def _build_accuracy_table(view: AssessmentView) -> TableBlock:
    columns = [TableColumn(tr("Class"), view.classes)]
    for title, accuracy in list_accuracies(view):
        columns += build_estimate_columns(view, tr("Estimate"), accuracy, format_percent, title)
        columns += _build_error_columns(accuracy, lambda share: format_points(share, 2), title)
    note = tr(
        "Overall accuracy is {accuracy}, with SE {se} and margin of error {margin}. Standard "
        "errors (SE) and margins are in percentage points."
    ).format(
        accuracy=format_percent(view.overall.estimate, 2),
        se=format_points(view.overall.se, 2),
        margin=format_points(view.overall.margin, 2),
    )
    return build_column_table(
        columns, tr("Accuracies and their standard errors."), f"{note} {_describe_margins(view)}"
    )


def _build_error_columns(
    estimate: Estimate, format_value: formats.Format, group: str
) -> list[TableColumn]:
    return [
        TableColumn.from_values(tr("SE"), estimate.se, format_value, group),
        TableColumn.from_values(tr("Margin of error"), estimate.margin, format_value, group),
    ]


def _describe_margins(view: AssessmentView) -> str:
    return tr(
        "The margin of error is the conventional {level} margin, z × SE, which journals often ask "
        "for. It is too narrow for rare classes, so prefer the interval."
    ).format(level=view.level)


def _build_area_blocks(view: AssessmentView) -> Iterator[DocumentBlock]:
    amount, mapped = view.amount, view.mapped_amount
    format_value, title = view.amount_format, view.amount_title
    if amount is None:
        return
    if not view.is_census:
        yield Paragraph(
            tr(
                "The area that a map gives a class includes its errors. The estimated area "
                "corrects for the errors that the sample found, and is the one to report."
            )
        )
    if len(view.classes) <= MAX_CHART_ROWS:
        yield _build_area_figure(view, amount)
    columns = [TableColumn(tr("Class"), view.classes)]
    if mapped is not None:
        columns.append(TableColumn.from_values(tr("Mapped"), mapped, format_value, title))
    columns += build_estimate_columns(view, view.estimate_title, amount, format_value, title)
    if view.has_intervals:
        columns += _build_error_columns(amount, format_value, title)
    if view.area and view.share:
        columns.append(
            TableColumn.from_values(tr("Share"), view.share.estimate, formats.format_share)
        )
    if view.has_intervals:
        yield build_column_table(
            columns, tr("Error-adjusted areas and their standard errors."), _describe_margins(view)
        )
    else:
        yield build_column_table(columns, tr("Area of each class."))


def _build_area_figure(view: AssessmentView, amount: Estimate) -> Figure:
    unit = 1 if view.has_shares_only else view.unit.hectares
    bars = [Series.from_estimate(view.estimate_title, amount.scale_by(1 / unit), LIGHT_BLUE)]
    if view.mapped_amount is not None:
        bars.insert(0, Series(tr("Mapped"), view.mapped_amount / unit, colour=GREY))
    axis = Axis(view.amount_title, percent=view.has_shares_only)
    chart = BarChart(view.classes, bars, axis, lambda value: view.amount_format(value * unit))
    caption = (
        tr("Estimated area of each class, with {level} confidence intervals.")
        if view.has_intervals
        else tr("Area of each class.")
    )
    return Figure("class-area", chart, caption.format(level=view.level))


def _build_bootstrap_blocks(view: AssessmentView) -> Iterator[DocumentBlock]:
    bootstrap = view.result.bootstrap
    if bootstrap is None or view.is_census:
        return
    yield Paragraph(
        fill_template(
            tr(
                "{replicates} bootstrap replicates followed the sample's design (seed {seed}). The "
                "middle {level} of the results run from {overall} for overall accuracy, and from "
                "{kappa} for kappa."
            ),
            replicates=formats.format_count(bootstrap.replicates),
            seed=str(bootstrap.seed),
            level=view.level,
            overall=Strong(formats.format_interval(bootstrap.overall.ci, format_percent)),
            kappa=Strong(formats.format_interval(bootstrap.kappa.ci)),
        )
    )
    columns = [
        TableColumn(tr("Class"), view.classes),
        TableColumn.from_intervals(tr("User's accuracy"), bootstrap.users.ci, format_percent),
        TableColumn.from_intervals(
            tr("Producer's accuracy"), bootstrap.producers.ci, format_percent
        ),
    ]
    if view.amount:
        limits = (bootstrap.area or bootstrap.area_proportion).ci
        columns.append(TableColumn.from_intervals(view.amount_title, limits, view.amount_format))
    note = tr(
        "An error that the sample does not contain is in no replicate, so these intervals are too "
        "narrow for rare classes."
    )
    dropped = np.maximum(bootstrap.users.dropped, bootstrap.producers.dropped)
    if dropped.any() or bootstrap.kappa.dropped:
        columns.append(
            TableColumn.from_values(tr("Replicates dropped"), dropped, formats.format_count)
        )
        note += " " + tr(
            "A replicate is dropped from a value that it leaves undefined (from kappa: {count})."
        ).format(count=formats.format_count(bootstrap.kappa.dropped))
    yield build_column_table(columns, tr("Percentile intervals of each class."), note)
