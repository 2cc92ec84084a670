"""The report of a sample plan: how many units to label, where, and the precision to expect."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from ...areas import AreaUnit
from ...design.substrata import AuxiliaryVariable
from ...i18n import tr
from ...labels import Legend
from ...planning.plan_result import SamplePlan
from ...planning.sample_size import MarginType
from .. import citations as works
from ..citations import MethodsParagraph
from ..document import (
    Document,
    DocumentBlock,
    Lead,
    Paragraph,
    Section,
    TableBlock,
    build_callouts,
    build_inputs_section,
)
from ..formats import (
    AreaFormat,
    format_count,
    format_percent,
    format_plus_minus,
    format_points,
    is_defined,
)
from ..table_columns import TableColumn, build_column_table
from ..text import Strong, Text, fill_template, get_class_names
from .alternatives import (
    build_allocations_section,
    build_design_table,
    build_sizes_section,
    get_allocation_name,
)
from .margins import PlanView, describe_margin_type, format_area_margin, get_margin_type_name


def build_plan_document(
    plan: SamplePlan, legend: Legend, unit: AreaUnit, name: str, inputs: Sequence[tuple[Text, Text]]
) -> Document:
    """Return the report of `plan` in `unit`, for the map `name`; `inputs` are listed last."""
    view = PlanView(plan, get_class_names(plan.areas.classes, legend), unit)
    sections = [
        *([_build_region_section(view)] if plan.regions else []),
        *(
            [build_sizes_section(view), build_allocations_section(view)]
            if len(plan.options) > 1 or not plan.regions
            else []
        ),
        _build_methods_section(plan),
        build_inputs_section(inputs, _list_settings(view)),
    ]
    return Document(tr("Sample plan"), name, _build_summary(view), sections)


def _build_methods_section(plan: SamplePlan) -> Section:
    methods = MethodsParagraph()
    methods.add_sentence(
        tr(
            "Sample sizes follow the binomial and stratified formulas of {cite}, with standard "
            "errors anticipated from the expected error matrix."
        ),
        [works.COCHRAN_1977, works.OLOFSSON_2014],
    )
    methods.add_sentence(
        tr("Multinomial sizes follow {cite}."), [works.TORTORA_1978, works.THOMPSON_1987]
    )
    if plan.regions:
        methods.add_sentence(tr("Strata nest in regions, each of which is planned separately."), [])
    if plan.targets.margin_type is MarginType.CONVENTIONAL:
        methods.add_sentence(tr("Margins are z times the anticipated standard error."), [])
    else:
        methods.add_sentence(
            tr("Margins are half-widths of stratified score intervals ({cite})."),
            [works.GART_1990],
        )
    return methods.build_section()


def _list_settings(view: PlanView) -> list[tuple[Text, Text]]:
    targets = view.plan.targets
    settings: list[tuple[Text, Text]] = [
        (tr("Allocation"), get_allocation_name(view.plan.allocation)),
        (tr("Type of margin"), get_margin_type_name(targets.margin_type)),
        (tr("Expected user's accuracy"), format_percent(targets.accuracy)),
    ]
    for text, values in (
        (tr("Expected user's accuracy of {name}"), targets.class_accuracies),
        (tr("Margin of the share of {name}"), targets.class_margins),
    ):
        settings += [
            (fill_template(text, name=view.classes[index]), format_percent(values[index]))
            for index in values
        ]
    if targets.target_producers:
        title = tr("Expected producer's accuracy of the target class")
        settings.append((title, format_percent(targets.target_producers)))
    if targets.population:
        settings.append((tr("Finite population"), format_count(targets.population)))
    return settings


def _build_summary(view: PlanView) -> list[DocumentBlock]:
    plan = view.plan
    blocks: list[DocumentBlock] = [Lead(_build_lead(view)), *build_callouts(plan.notices)]
    designs = [build_design_table(view)] if len(plan.options) > 1 else []
    if plan.regions:
        return [*blocks, _build_region_table(view), _build_class_table(view), *designs]
    strata = _build_strata_blocks(view) if plan.has_substrata else []
    return [*blocks, _build_class_table(view), *designs, *strata]


def _build_lead(view: PlanView) -> Text:
    plan, margin = view.plan, view.plan.selected_option.margin
    total = Strong(format_count(plan.total))
    if not is_defined(margin):
        return fill_template(tr("These {total} sample units leave a class with none."), total=total)
    if plan.regions:
        margin = max(plan.forecast_region_margins(plan.selected_option.counts).values())
        if plan.target_index is None:
            margin_text = format_points(margin)
            text = tr(
                "Label {total} sample units. Expect overall accuracy to within {margin} "
                "percentage points in every region, at {level} confidence."
            )
        else:
            margin_text = format_percent(margin)
            text = tr(
                "Label {total} sample units. Expect the area of the class {name} to within "
                "{margin} in every region where it is mapped, at {level} confidence."
            )
        return fill_template(
            text,
            total=total,
            name=view.classes[plan.target_index or 0],
            margin=Strong(format_plus_minus(margin_text)),
            level=view.level,
        )
    if plan.target_index is None:
        text = tr(
            "Label {total} sample units. Expect overall accuracy to within {margin} percentage "
            "points, at {level} confidence."
        )
        return fill_template(
            text,
            total=total,
            margin=Strong(format_plus_minus(format_points(margin))),
            level=view.level,
        )
    text = tr(
        "Label {total} sample units. Expect the area of the class {name} to within {margin}, "
        "at {level} confidence."
    )
    name, area_margin = view.classes[plan.target_index], Strong(view.format_margin(margin))
    return fill_template(text, total=total, name=name, margin=area_margin, level=view.level)


def _build_region_table(view: PlanView) -> TableBlock:
    plan, group = view.plan, tr("Expected margin")
    plans = [*plan.regions.values(), plan]
    sizes = np.array([one.areas.sizes.sum() for one in plans])
    overall = [format_plus_minus(format_points(one.margins.overall)) for one in plans]
    columns = [
        TableColumn(tr("Region"), [*map(str, plan.regions), Strong(tr("All regions"))]),
        TableColumn(
            tr("Share of the map"), [format_percent(size / sizes[-1], 2) for size in sizes]
        ),
        TableColumn.from_values(
            tr("Sample units"), [one.total for one in plans], format_count, bold=True
        ),
        TableColumn(tr("Overall accuracy (points)"), overall, group),
    ]
    if plan.target_index is not None:
        area_format = AreaFormat.from_areas(
            [one.selected_option.margin * size for one, size in zip(plans, sizes)], view.unit
        )
        margins = [
            tr("not mapped")
            if one.target_index is None
            else format_area_margin(
                one.selected_option.margin, one.expected_share, one.areas, area_format
            )
            for one in plans
        ]
        columns.append(TableColumn(tr("Area of the target class"), margins, group))
    note = describe_margin_type(plan.targets.margin_type, plan.targets.confidence)
    return build_column_table(columns, tr("Sample units in each region"), note)


def _build_region_section(view: PlanView) -> Section:
    plan, option = view.plan, view.plan.selected_option
    titles = view.list_stratum_titles(has_regions=False)
    models = [one.selected_option.forecast for one in plan.regions.values()]
    shares = np.concatenate([model.stratum_shares for model in models])
    columns = [
        TableColumn(tr("Region"), [str(key.region) for key in option.keys]),
        TableColumn(tr("Stratum"), titles, is_text=True),
        TableColumn(tr("Share of the region"), [format_percent(share, 2) for share in shares]),
        TableColumn.from_values(tr("Sample units"), option.counts, format_count, bold=True),
    ]
    note = _describe_substrata(plan) if plan.has_substrata else ""
    table = build_column_table(columns, tr("Sample units in each stratum"), note)
    return Section("strata", tr("Strata by region"), [table])


def _build_class_table(view: PlanView) -> TableBlock:
    plan, group = view.plan, tr("Expected margin")
    users = [format_plus_minus(format_points(margin)) for margin in plan.margins.users]
    amounts = [
        format_plus_minus(view.format_amount(margin)) for margin in plan.margins.area_proportion
    ]
    columns = [
        TableColumn(tr("Class"), view.classes),
        TableColumn(
            tr("Share of the map"), [format_percent(share, 2) for share in plan.areas.shares]
        ),
        TableColumn.from_values(
            tr("Sample units"), view.count_units_by_class(plan.allocation), format_count, bold=True
        ),
        TableColumn(tr("User's accuracy (points)"), users, group),
        TableColumn(view.amount_title, amounts, group),
    ]
    definition = describe_margin_type(plan.targets.margin_type, plan.targets.confidence)
    caveat = tr("These depend on the expected accuracies: a worse map gives wider margins.")
    return build_column_table(columns, tr("Sample units in each class"), f"{definition} {caveat}")


def _build_strata_blocks(view: PlanView) -> list[DocumentBlock]:
    chosen = view.plan.selected_option
    explanation = _describe_substrata(view.plan)
    if view.plan.auxiliary_variable is AuxiliaryVariable.NONE:
        return [Paragraph(explanation)]
    shares = chosen.forecast.stratum_shares
    columns = [
        TableColumn(tr("Stratum"), view.list_stratum_titles()),
        TableColumn(tr("Share of the map"), [format_percent(share, 2) for share in shares]),
        TableColumn.from_values(tr("Sample units"), chosen.counts, format_count, bold=True),
    ]
    return [build_column_table(columns, tr("Sample units in each stratum"), explanation)]


def _describe_substrata(plan: SamplePlan) -> str:
    variable = plan.auxiliary_variable
    if variable is AuxiliaryVariable.NONE:
        return tr(
            "Only a raster's classes can be split by what surrounds each cell. Here the strata "
            "are the classes, and only the allocation is made for the target class."
        )
    if plan.target_index is None:
        text = tr(
            "Errors gather at class edges, so classes are split by edge density: an index of "
            "how many nearby cells differ in class, weighted towards the nearest."
        )
    else:
        text = tr(
            "Errors gather at a class's edges, so classes are split by the share of the target "
            "class nearby: a weighted mean over the 3 × 3, 9 × 9 and 27 × 27 cells around."
        )
    if variable.is_score:
        return f"{text} {tr('That value is averaged with the probability raster.')}"
    if variable is AuxiliaryVariable.NEARBY_MAP:
        return f"{text} {tr('That value is averaged with the evidence of the second map.')}"
    return text
