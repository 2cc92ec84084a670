"""The groups of an assessment: an overview, the tests between them, and each in detail."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ...estimation.result import GroupMode
from ...i18n import tr
from ...stats.estimates import Estimate
from .. import formats
from ..charts import MAX_CHART_ROWS, Axis, IntervalChart, Series
from ..comparison_blocks import build_criteria_blocks, build_kappa_blocks, build_kappa_lead
from ..design import build_domain_area_columns
from ..document import (
    DocumentBlock,
    Figure,
    Heading,
    Note,
    Paragraph,
    Section,
    TableBlock,
    build_important_callouts,
)
from ..table_columns import TableColumn, build_column_table
from ..text import ClassName, Strong
from .findings import build_count_heatmap
from .summary import build_class_table, build_estimate_columns, build_lead
from .view import AssessmentView

_MAX_DETAILED_ROWS = 2_000  # classes times groups; a longer page is slow to open


def build_groups_section(view: AssessmentView) -> Section:
    return Section("groups", tr("Groups"), list(_build_overview(view)))


def build_group_comparison_section(view: AssessmentView) -> Section:
    result = view.result
    blocks: list[DocumentBlock] = []
    if result.groups and result.group_kappas and view.has_intervals:
        labels = list(result.groups)
        blocks += [
            Paragraph(build_kappa_lead(labels, result.group_kappas, result.confidence)),
            Note(_describe_shared_units() if result.group_mode is GroupMode.SEPARATE else ""),
            *build_kappa_blocks(labels, result.group_kappas, result.confidence),
            *build_criteria_blocks(labels, result.group_criteria, view.unit),
        ]
    return Section("group-comparison", tr("Do the kappas of the groups differ?"), blocks)


def _describe_shared_units() -> str:
    return tr(
        "These tests assume independent samples. The groups share theirs, so the tests can miss a "
        "real difference; “Compare interpreters” and “Compare maps” allow for that."
    )


def build_each_group_section(view: AssessmentView) -> Section:
    return Section("each-group", tr("Each group"), list(_build_group_blocks(view)))


def _get_group_views(view: AssessmentView) -> dict[str, AssessmentView]:
    return {
        name: AssessmentView(group, view.unit) for name, group in (view.result.groups or {}).items()
    }


def _build_overview(view: AssessmentView) -> Iterator[DocumentBlock]:
    groups = _get_group_views(view)
    if not groups:
        return
    yield Paragraph(
        tr("The groups repeat the same sample units, so each is assessed on its own.")
        if view.result.group_mode is GroupMode.SEPARATE
        else tr("The groups are parts of the one sample, so together they make up the whole.")
    )
    names, members = [ClassName(name) for name in groups], groups.values()
    overall = Estimate.concatenate([group.overall for group in members])
    columns = [
        TableColumn(tr("Group"), names),
        TableColumn.from_values(
            tr("Sample units"),
            [group.result.samples.used for group in members],
            formats.format_count,
        ),
    ]
    if view.hectares:
        areas = Estimate.concatenate([_get_group_area(group) for group in members])
        columns += build_domain_area_columns(view.amount_title, areas, view.area_format, view.level)
    columns += build_estimate_columns(
        view, tr("Estimate"), overall, formats.format_percent, tr("Overall accuracy")
    )
    yield build_column_table(columns, tr("The groups side by side."))
    if len(groups) * len(view.classes) <= _MAX_DETAILED_ROWS:
        yield _build_class_table(view, groups)
    if len(groups) <= MAX_CHART_ROWS:
        series = [Series.from_estimate("", overall)]
        axis = Axis(percent=True)
        chart = IntervalChart(names, series, axis, formats.format_percent, view.overall.estimate)
        note = tr("The dashed line is the overall accuracy at the top of this report.")
        yield Figure("group-accuracy", chart, tr("Overall accuracy of each group."), note)


def _get_group_area(group: AssessmentView) -> Estimate:
    """Return the size of `group`. That of a separate sample is its frame's, which is known."""
    hectares = group.hectares or np.nan
    return group.result.domain_area or Estimate(hectares, 0.0, 0.0, np.full(2, hectares))


def _build_class_table(view: AssessmentView, groups: Mapping[str, AssessmentView]) -> TableBlock:
    """Return the area and accuracies of each class in each of `groups`."""
    members = groups.values()
    columns = [
        TableColumn(
            tr("Group"), [Strong(ClassName(name)) for name in groups for _ in view.classes]
        ),
        TableColumn(tr("Class"), view.classes * len(groups), is_text=True),
    ]
    estimates: list[tuple[str, Sequence[Estimate | None], formats.Format]] = [
        (view.amount_title, [group.amount for group in members], view.amount_format),
        (tr("User's accuracy"), [group.users for group in members], formats.format_percent),
        (tr("Producer's accuracy"), [group.producers for group in members], formats.format_percent),
    ]
    for title, values, format_value in estimates:
        if all(values):
            value = Estimate.concatenate(list(filter(None, values)))
            columns += build_estimate_columns(view, tr("Estimate"), value, format_value, title)
    return build_column_table(columns, tr("Each class in each group."))


def _build_group_blocks(view: AssessmentView) -> Iterator[DocumentBlock]:
    groups = _get_group_views(view)
    if len(groups) * len(view.classes) > _MAX_DETAILED_ROWS:
        yield Note(
            tr("There are too many to show. The class table and the results file hold them all.")
        )
        return
    for number, (name, group) in enumerate(groups.items(), start=1):
        group_notices = [
            notice for notice in group.result.notices if notice not in view.result.notices
        ]
        yield Heading(ClassName(name))
        yield Paragraph(build_lead(group))
        yield from build_important_callouts(group_notices)
        yield Note(" ".join(notice.text for notice in group_notices if not notice.important))
        if group.result.design.unsampled or group.mapped_amount is not None:
            yield build_class_table(group, tr("Summary of each class."))
        yield build_count_heatmap(group, number)
