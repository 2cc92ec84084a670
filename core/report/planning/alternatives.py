"""The sections of a plan's report that compare the size methods and the allocations."""

from __future__ import annotations

from collections.abc import Sequence

from ...i18n import tr
from ...messages import get_argument_name
from ...planning.allocation import Allocation
from ...planning.plan_result import EDGES_ALLOCATION, TARGET_ALLOCATION, SamplePlan
from ...planning.sample_size import SizeMethod
from ..charts import Axis, Line, LineChart, Marker
from ..document import (
    DocumentBlock,
    Figure,
    Section,
    TableBlock,
)
from ..formats import (
    format_count,
    format_points,
)
from ..style import INK
from ..text import Strong
from .margins import PlanView, build_margin_axis


def build_sizes_section(view: PlanView) -> Section:
    if view.plan.regions:
        return Section("sizes", tr("Margin by sample size"), _build_curve_blocks(view.plan))
    return Section(
        "sizes",
        tr("Sample size by method"),
        [_build_size_table(view), *_build_curve_blocks(view.plan)],
    )


def _build_size_table(view: PlanView) -> TableBlock:
    plan = view.plan
    values = {
        "margin": f"{100 * plan.targets.margin:g}",
        "se": format_points(plan.targets.cochran_se, 2),
        "area": "" if plan.target_index is None else view.format_margin(plan.required_margin),
    }
    rows = []
    for method, total in plan.sizes.items():
        name, purpose = _describe_method(method)
        cells = [name, method.value, purpose.format(**values), format_count(total)]
        rows.append([Strong(cell) for cell in cells] if method is plan.method else cells)
    headers = [tr("Method"), get_argument_name("method"), tr("Precision"), tr("Sample units")]
    note = (
        tr("The method in bold sets the total.")
        if plan.method
        else tr("The total was given, so none of these sets it.")
    )
    caption = tr("The methods answer different questions, so their sizes differ")
    return TableBlock(headers, rows, caption, note, text_columns=(0, 1, 2))


def _build_curve_blocks(plan: SamplePlan) -> list[DocumentBlock]:
    if len(plan.curve_totals) < 2:
        return []
    scale = plan.expected_share or 1.0
    lines = [
        Line(
            get_allocation_name(key),
            plan.curve_totals,
            option.curve / scale * 100,
            # Neyman's line often lies on the proportional one, and must show over it.
            colour=INK if key == Allocation.NEYMAN.value else None,
            dashed=key == Allocation.NEYMAN.value,
        )
        for key, option in plan.options.items()
        if len(option.curve)
    ]
    y_axis = build_margin_axis(plan.target_index is not None)
    by_region = plan.forecast_region_margins(plan.selected_option.counts)
    margin = max(by_region.values(), default=plan.selected_option.margin / scale)
    marker = Marker(plan.total, margin * 100, tr("This plan"))
    chart = LineChart(lines, Axis(tr("Sample units"), low=0), y_axis, marker)
    caption = (
        tr("Expected margin of overall accuracy against sample size")
        if plan.target_index is None
        else tr("Expected margin of the target class's area against sample size")
    )
    if plan.regions:
        caption = tr("{caption}, in the region where it is widest").format(caption=caption)
    return [Figure("margin-by-size", chart, caption)]


def _describe_method(method: SizeMethod) -> tuple[str, str]:
    """Return the name of `method` and the template of the precision that it achieves."""
    return {
        SizeMethod.OVERALL: (
            tr("Overall accuracy"),
            tr("Overall accuracy within ±{margin} points, with a minimum in every class"),
        ),
        SizeMethod.AREA: (tr("One class's area"), tr("The target class's area within {area}")),
        SizeMethod.COCHRAN: (
            tr("Cochran and Olofsson"),
            tr("A standard error of {se} points for overall accuracy, under Neyman allocation"),
        ),
        SizeMethod.BINOMIAL: (
            tr("Binomial"),
            tr("Overall accuracy within ±{margin} points, from a simple random sample"),
        ),
        SizeMethod.MULTINOMIAL: (
            tr("Multinomial"),
            tr("Every class's share within ±{margin} points at once, given the largest class"),
        ),
        SizeMethod.WORST_CASE: (
            tr("Multinomial, worst case"),
            tr("Every class's share within ±{margin} points at once, if one covers half the map"),
        ),
        SizeMethod.PER_CLASS: (
            tr("Multinomial, per class"),
            tr("Every class's share within its own margin at once"),
        ),
        SizeMethod.THOMPSON: (
            tr("Thompson"),
            tr("Every class's share within ±{margin} points at once, whatever the shares"),
        ),
        SizeMethod.RULE: (
            tr("Rule of thumb"),
            tr("50 in each class, or 75 (up to 100 is advised) with over 12 classes"),
        ),
    }[method]


def build_design_table(view: PlanView) -> TableBlock:
    """Return the sample size that each design needs for the same precision."""
    plan, rows = view.plan, []
    for key, total in plan.required_totals.items():
        arguments = plan.get_design_arguments(key).items()
        setting = ", ".join(f"{get_argument_name(name)}={value}" for name, value in arguments)
        fewest = view.count_units_by_class(key)[plan.areas.sizes > 0].min()
        cells = [
            get_allocation_name(key),
            setting or tr("for comparison"),
            format_count(total),
            format_count(fewest),
        ]
        rows.append([Strong(cell) for cell in cells] if key == plan.allocation else cells)
    headers = [
        tr("Design"),
        tr("Setting"),
        tr("Sample units needed"),
        tr("Smallest class sample, out of {total}").format(total=format_count(plan.total)),
    ]
    note = tr("The design in bold is this plan's.")
    if plan.auxiliary_variable.is_nearby:
        note += " " + tr(
            "Substrata save labels where errors gather at edges, and cost a few more where errors "
            "are scattered at random."
        )
    return TableBlock(headers, rows, tr("Designs with the same precision"), note, (0, 1))


def build_allocations_section(view: PlanView) -> Section:
    return Section("allocations", tr("Allocations compared"), _build_allocation_tables(view))


def get_allocation_name(key: str) -> str:
    return {
        TARGET_ALLOCATION: tr("For the target class"),
        EDGES_ALLOCATION: tr("Substrata by edge density"),
        Allocation.EQUAL.value: tr("Equal"),
        Allocation.PROPORTIONAL.value: tr("Proportional"),
        Allocation.MINIMUM.value: tr("Minimum, then proportional"),
        Allocation.NEYMAN.value: tr("Neyman"),
    }[key]


def _build_allocation_tables(view: PlanView) -> list[DocumentBlock]:
    plan, options = view.plan, view.plan.options
    headers = [tr("Class"), *map(get_allocation_name, options)]

    def build_table(caption: str, columns: Sequence[Sequence[str]], note: str = "") -> TableBlock:
        return TableBlock(headers, list(zip(view.classes, *columns)), caption, note)

    errors = [option.se for option in options.values()]
    overall = [tr("Overall accuracy"), *(format_points(se.overall, 2) for se in errors)]
    users = zip(view.classes, *([format_points(value) for value in se.users] for se in errors))
    return [
        build_table(
            tr("Sample units, out of {total}").format(total=format_count(plan.total)),
            [list(map(format_count, view.count_units_by_class(key))) for key in options],
        ),
        TableBlock(
            headers,
            [[Strong(cell) for cell in overall], *users],
            tr("Expected standard errors of overall and user's accuracy (percentage points)"),
            tr("“n/a” marks an allocation that leaves a class with fewer than 2 units."),
        ),
        build_table(
            tr("Expected standard errors of producer's accuracy (percentage points)"),
            [[format_points(value) for value in se.producers] for se in errors],
        ),
        build_table(
            tr("Expected standard errors: {what}").format(what=view.amount_title),
            [[view.format_amount(value) for value in se.area_proportion] for se in errors],
            _describe_assumption(view.plan),
        ),
    ]


def _describe_assumption(plan: SamplePlan) -> str:
    assumption = tr(
        "Areas and producer's accuracies depend on where the errors go. Each class's errors "
        "are assumed to go to the other classes in proportion to their areas."
    )
    if plan.target_index is None:
        return assumption
    exception = tr("The target class is missed as often as its producer's accuracy says.")
    return f"{assumption} {exception}"
