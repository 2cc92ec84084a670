"""The report of a plan to add labels to a sample."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...areas import AreaUnit
from ...i18n import tr, tr_plural
from ...planning.supplement import TopUpPlan
from ..charts import Axis, Line, LineChart, Marker
from ..document import (
    Document,
    DocumentBlock,
    Figure,
    Lead,
    Note,
    Section,
    TableBlock,
    build_callouts,
    build_inputs_section,
)
from ..formats import (
    AreaFormat,
    format_confidence,
    format_count,
    format_percent,
    format_plus_minus,
    format_points,
)
from ..table_columns import TableColumn, build_column_table
from ..text import Strong, Text, fill_template
from .margins import (
    build_margin_axis,
    describe_margin_type,
    format_area_margin,
    get_margin_type_name,
)


def build_top_up_document(
    top_up: TopUpPlan, unit: AreaUnit, name: str, inputs: Sequence[tuple[Text, Text]]
) -> Document:
    """Return the report of `top_up` in `unit`, for the sample `name`; `inputs` are listed last."""
    summary = [
        Lead(_build_lead(top_up, unit)),
        *build_callouts(top_up.notices),
        *([_build_region_table(top_up)] if top_up.regions else []),
        _build_table(top_up),
        Note(describe_margin_type(top_up.pilot.margin_type, top_up.confidence)),
    ]
    caveat = Note(
        tr(
            "The forecast takes the error rates seen so far, smoothed so that a stratum with no "
            "error yet still gets labels. It assumes random selection, so the margins of a "
            "balanced sample are usually smaller. Draw from this plan's table of counts, which "
            "stores the weights that keep the estimates unbiased. A sample can be topped up in "
            "this way once."
        )
    )
    settings = [
        (tr("Confidence level"), format_confidence(top_up.confidence)),
        (tr("Type of margin"), get_margin_type_name(top_up.pilot.margin_type)),
    ]
    if top_up.required_margin is not None:
        settings.append(
            (tr("Target precision"), _format_margin(top_up, top_up.required_margin, unit))
        )
    if top_up.samples.left_out:
        settings.append((tr("Sample units not used"), top_up.samples.describe_left_out()))
    sections = [
        Section("curve", tr("What more labels would give"), [*_build_curve_blocks(top_up), caveat]),
        build_inputs_section(inputs, settings),
    ]
    return Document(tr("More labels"), name, summary, sections)


def _build_lead(top_up: TopUpPlan, unit: AreaUnit) -> Text:
    new, waiting = int(top_up.counts.sum()), int(np.sum(top_up.pilot.unlabelled))
    if new and waiting:
        action = tr("Label the units that have no label yet ({waiting}), and new ones ({new}).")
    elif new:
        action = tr_plural(
            "Draw and label {new} more sample unit.",
            "Draw and label {new} more sample units.",
            new,
        )
    elif waiting:
        action = tr_plural(
            "Label the {waiting} unit that has no label yet. No new ones are needed.",
            "Label the {waiting} units that have no label yet. No new ones are needed.",
            waiting,
        )
    else:
        action = tr("No more labels are needed.")
    if top_up.target is None:
        state = tr("The margin of overall accuracy is now {now}.")
    else:
        state = tr("The margin of the area of the class “{name}” is now {now}.")
    outcome = [tr("Expect it to become {after}.")] if new or waiting else []
    if top_up.regions:
        outcome.append(tr("These margins are of all regions together."))
    return fill_template(
        " ".join([action, state, *outcome]),
        new=Strong(format_count(new)),
        waiting=Strong(format_count(waiting)),
        name=top_up.target or "",
        now=_format_margin(top_up, top_up.margin_now, unit),
        after=Strong(_format_margin(top_up, top_up.margin_after, unit)),
    )


def _format_margin(top_up: TopUpPlan, margin: float, unit: AreaUnit) -> str:
    if top_up.target is None:
        return tr("{margin} percentage points").format(
            margin=format_plus_minus(format_points(margin))
        )
    area_format = AreaFormat.from_areas([top_up.margin_after * top_up.strata.sizes.sum()], unit)
    return format_area_margin(margin, top_up.pilot.estimate, top_up.strata, area_format)


def _build_region_table(top_up: TopUpPlan) -> TableBlock:
    is_area, regions = top_up.target is not None, top_up.regions.values()
    pilots = [top_up.pilot.take(strata) for strata in regions]
    margins = [
        pilot.forecast_margins(top_up.counts[strata], top_up.confidence, is_area)
        for pilot, strata in zip(pilots, regions)
    ]
    format_margin = format_percent if is_area else format_points
    now, after = ([format_plus_minus(format_margin(one)) for one in row] for row in zip(*margins))
    group = tr("Margin of the target class's area") if is_area else tr("Margin (percentage points)")
    counts = [top_up.counts[strata].sum() for strata in regions]
    columns = [
        TableColumn(tr("Region"), list(map(str, top_up.regions))),
        TableColumn.from_values(
            tr("Labelled"), [one.labelled.sum() for one in pilots], format_count
        ),
        TableColumn.from_values(tr("To draw"), counts, format_count, bold=True),
        TableColumn(tr("Now"), now, group),
        TableColumn(tr("Expected"), after, group),
    ]
    return build_column_table(columns, tr("Sample units in each region"))


def _build_table(top_up: TopUpPlan) -> TableBlock:
    pilot = top_up.pilot
    hits = tr("Correct") if top_up.target is None else tr("Of the target class")
    columns = [
        TableColumn(tr("Stratum"), top_up.names),
        TableColumn(
            tr("Share of the map"), [format_percent(share, 2) for share in top_up.strata.shares]
        ),
        TableColumn.from_values(tr("Labelled"), pilot.labelled, format_count),
        TableColumn.from_values(hits, pilot.hits, format_count),
        TableColumn.from_values(
            tr("Not yet labelled"), np.atleast_1d(pilot.unlabelled), format_count
        ),
        TableColumn.from_values(tr("To draw"), top_up.counts, format_count, bold=True),
    ]
    note = tr("Give this sample and the table of counts to “Draw a sample”, which adds the points.")
    return build_column_table(
        columns, tr("Sample units in each stratum"), note if top_up.counts.any() else ""
    )


def _build_curve_blocks(top_up: TopUpPlan) -> list[DocumentBlock]:
    if np.isfinite(top_up.curve).sum() < 2:
        return []
    is_area = top_up.target is not None and top_up.pilot.estimate > 0
    scale = 100 / top_up.pilot.estimate if is_area else 100
    planned = (top_up.counts + top_up.pilot.unlabelled).sum()
    chart = LineChart(
        [Line("", top_up.curve_labels, top_up.curve * scale)],
        Axis(tr("More labels"), low=0),
        build_margin_axis(is_area),
        Marker(planned, top_up.margin_after * scale, tr("This plan")),
    )
    return [Figure("margin-by-labels", chart, tr("Expected margin against labels added"))]
