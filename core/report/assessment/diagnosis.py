"""The sections that advise: which kind of error to correct, and what more labels would give."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...i18n import tr
from ...stats.arithmetic import divide_or_nan
from ...stats.matrix import find_amount_errors, find_most_asymmetric_cell, find_most_confused_pair
from .. import formats
from ..charts import MAX_CHART_ROWS, Axis, BarChart, Series
from ..document import DocumentBlock, Figure, Paragraph, Section, TableBlock
from ..formats import format_count, format_percent
from ..style import BLUE, LIGHT_BLUE, ORANGE
from ..table_columns import TableColumn, build_column_table
from ..text import Strong, Text, fill_template, join_sentences
from .view import AssessmentView


def build_diagnosis_section(view: AssessmentView) -> Section:
    """Return the components of disagreement, the symmetry test and the classes to start with."""
    return Section("disagreement", tr("What to improve"), list(_build_blocks(view)))


def _build_blocks(view: AssessmentView) -> Iterator[DocumentBlock]:
    if not view.disagreement.total > 0:
        yield Paragraph(tr("The map and the reference agree wherever they were compared."))
        return
    yield Paragraph(join_sentences([_describe_components(view), _build_advice(view)]))
    yield _build_component_table(view)
    if len(view.classes) <= MAX_CHART_ROWS:
        yield _build_figure(view)
    if view.has_independent_units:
        yield Paragraph(join_sentences(_describe_symmetry(view)))


def _describe_components(view: AssessmentView) -> Text:
    components = view.disagreement
    template = (
        tr(
            "The map is wrong on {total} of the area: {quantity} is quantity disagreement (class "
            "totals), and {allocation} is allocation disagreement (class locations)."
        )
        if view.result.weighted
        else tr(
            "The map is wrong on {total} of the sampled area: {quantity} is quantity "
            "disagreement (class totals), and {allocation} is allocation disagreement (class "
            "locations)."
        )
        if view.has_polygons
        else tr(
            "The map is wrong at {total} of the sample units: {quantity} is quantity "
            "disagreement (class totals), and {allocation} is allocation disagreement (class "
            "locations)."
        )
    )
    return fill_template(
        template,
        total=Strong(format_percent(components.total)),
        quantity=format_percent(components.quantity),
        allocation=format_percent(components.allocation),
    )


def _build_advice(view: AssessmentView) -> Text:
    matrix = view.matrix
    if view.disagreement.quantity > view.disagreement.allocation:
        template = tr(
            "Start with the quantities. The map has too much {over} and too little {under}, which "
            "a different threshold or better balanced training data may correct."
        )
        over, under = map(view.format_class_name, find_amount_errors(matrix))
        return fill_template(template, over=over, under=under)
    first, second = find_most_confused_pair(matrix)
    template = tr(
        "Changing a threshold will do little, as the classes need better separation. Start with "
        "{first} and {second}, the pair most often confused: more training data, another "
        "predictor or another season may separate them."
    )
    return fill_template(
        template, first=view.format_class_name(first), second=view.format_class_name(second)
    )


def _build_component_table(view: AssessmentView) -> TableBlock:
    components = view.disagreement
    rows = [
        (
            tr("Quantity"),
            components.quantity,
            tr("Too much of some classes and too little of others."),
        ),
        (
            tr("Allocation"),
            components.allocation,
            tr("Wrong locations: exchange and shift together."),
        ),
        (tr("Exchange"), components.exchange, tr("Two classes take each other's place.")),
        (tr("Shift"), components.shift, tr("Three or more classes displace one another.")),
    ]
    return TableBlock(
        [tr("Disagreement"), tr("Share"), tr("Meaning")],
        [[name, format_percent(share, 2), meaning] for name, share, meaning in rows],
        tr("Kinds of disagreement, from the weighted matrix.")
        if view.has_unequal_weights
        else tr("Kinds of disagreement, from the counts."),
        text_columns=(0, 2),
    )


def _build_figure(view: AssessmentView) -> Figure:
    components = view.disagreement
    bars = [
        Series(tr("Quantity"), components.class_quantity, colour=ORANGE),
        Series(tr("Exchange"), components.class_exchange, colour=BLUE),
        Series(tr("Shift"), components.class_shift, colour=LIGHT_BLUE),
    ]
    return Figure(
        "disagreement",
        BarChart(view.classes, bars, Axis(percent=True), format_percent, stacked=True),
        tr("The disagreement that involves each class."),
        tr("Every error involves two classes, so the bars add up to twice the total."),
    )


def _describe_symmetry(view: AssessmentView) -> Iterator[Text]:
    result = view.result
    test, counts = result.unweighted.symmetry, result.unweighted.matrix
    test_summary = tr("McNemar–Bowker χ² = {statistic}, {df} df, {p}").format(
        statistic=formats.format_number(test.statistic, 2),
        df=test.df,
        p=formats.format_p_phrase(test.p),
    )
    if result.design.equal_probability is False:
        yield tr(
            "The symmetry test ({figures}) needs an equal-probability sample. This is not one, so "
            "use the quantity disagreement instead."
        ).format(figures=test_summary)
        return
    if test.p < 1 - result.confidence:
        row, column = find_most_asymmetric_cell(counts)
        yield fill_template(
            tr(
                "The errors are asymmetric ({figures}). Above all, the map shows {mapped} for "
                "{reference} at {often} sample units, and the reverse at {seldom}. Look for a "
                "systematic cause."
            ),
            figures=test_summary,
            mapped=view.format_class_name(row),
            reference=view.format_class_name(column),
            often=format_count(counts[row, column]),
            seldom=format_count(counts[column, row]),
        )
    else:
        yield tr(
            "The sample shows no significant asymmetry in the errors ({figures}). That does not "
            "prove that the mapped areas are right."
        ).format(figures=test_summary)
    if result.design.equal_probability is None:
        yield tr("This test holds only for an equal-probability sample.")


def build_forecast_section(view: AssessmentView) -> Section:
    """Return the margin of error that more labels would give each class's area."""
    forecast, title = view.result.outlook, tr("What next")
    if forecast is None or view.amount is None or not view.has_independent_units:
        return Section("next", title, [])
    scale = forecast.hectares or 1.0
    now, after = forecast.margin_now * scale, forecast.margin_after * scale
    labels = format_count(forecast.labels)
    least_precise = int(np.nan_to_num(divide_or_nan(now, view.amount.estimate)).argmax())
    advice = fill_template(
        tr(
            "For its size, the least certain area is that of {name}. Another {labels} labels, "
            "allocated for it, should take its margin from ±{now} to about ±{after}. To plan "
            "them, give this sample and the class to “Plan the sample size”."
        ),
        name=view.format_class_name(least_precise),
        labels=labels,
        now=view.amount_format_with_unit(now[least_precise]),
        after=Strong(view.amount_format_with_unit(after[least_precise])),
    )
    group = tr("Margin") if view.has_shares_only else tr("Margin ({unit})")
    group = group.format(unit=view.area_format.symbol)
    columns = [
        TableColumn(tr("Class"), view.classes),
        TableColumn.from_values(tr("Now"), now, view.amount_format, group),
        TableColumn.from_values(
            tr("With {labels} more").format(labels=labels), after, view.amount_format, group
        ),
        TableColumn(
            tr("Narrower by"), [format_percent(gain, 0) for gain in np.maximum(1 - after / now, 0)]
        ),
        TableColumn(tr("Mostly in stratum"), forecast.best_stratum, is_text=True),
    ]
    note = tr(
        "A margin is half the width of the {level} interval. Each row assumes that all the new "
        "labels are allocated for that class, and that errors stay about as common as so far."
    )
    caption = tr("What another {labels} labels would give").format(labels=labels)
    table = build_column_table(columns, caption, note.format(level=view.level))
    return Section("next", title, [Paragraph(advice), table])
