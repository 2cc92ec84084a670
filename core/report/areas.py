"""The report of an area estimation: areas by class, region and period, their change and totals."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from ..areas import AreaUnit
from ..design.inputs import ValueType
from ..estimation.area_result import AreaEstimates, Change, Variable
from ..i18n import tr
from ..stats.estimates import Estimate
from . import formats
from .area_methods import build_area_methods
from .assessment import ReportMetadata
from .charts import MAX_CHART_ROWS, MAX_PANELS, Axis, IntervalChart, PanelChart, Series
from .design import (
    build_domain_area_columns,
    build_strata_table,
    get_unit_title,
)
from .document import (
    Document,
    DocumentBlock,
    Figure,
    Lead,
    Note,
    Paragraph,
    Section,
    build_important_callouts,
    build_inputs_section,
    build_notes_section,
)
from .estimate_table import EstimateTable, PeriodValues, build_uncertainty_columns
from .formats import AreaFormat, Format, format_count
from .heatmap import Heatmap
from .table_columns import TableColumn, build_column_table
from .text import ClassName, Strong, Text, fill_template

_MAX_LISTED_TRANSITIONS = 20
_MAX_REGIONAL_CHANGES = 400  # rows
_MIN_LOGARITHMIC_RATIO = 10  # of the largest area to the smallest


def build_area_document(result: AreaEstimates, metadata: ReportMetadata | None = None) -> Document:
    """Return the report of `result`, with the title, area unit and inputs of `metadata`."""
    metadata = metadata or ReportMetadata()
    view = AreaView(result, metadata.unit)
    summary = [
        Lead(view.build_lead()),
        *build_important_callouts(result.notices),
        Note(
            tr(
                "The conventional margin is z × SE as a per cent of the estimate, as reporting "
                "standards ask. The interval is safer: it also allows for what the sample may "
                "have missed, so it is wider and asymmetric for a rare class."
            )
        ),
        view.area_table,
    ]
    sections = [
        build_notes_section(result.notices),
        Section("change", tr("Change"), list(_build_change_blocks(view))),
        Section("rates", tr("Per year"), list(_build_rate_blocks(view))),
        Section("transitions", tr("Transitions"), list(_build_transition_blocks(view))),
        Section("totals", tr("Totals"), list(_build_total_blocks(view))),
        Section("area", tr("Area by class"), list(_build_figures(view))),
        Section("regions", tr("Regions"), list(_build_region_blocks(view))),
        Section("samples", tr("Sample and strata"), list(_build_sample_blocks(view))),
        build_area_methods(result, view.period_names.values(), view.level),
        build_inputs_section(
            metadata.inputs, [*metadata.settings, (tr("Confidence level"), view.level)]
        ),
    ]
    title = metadata.title or tr("Area estimates")
    return Document(title, metadata.subtitle, summary, sections, metadata.data)


@dataclass(frozen=True)
class AreaView:
    """The names and formats with which `result` is shown, in the area `unit`."""

    result: AreaEstimates
    unit: AreaUnit = AreaUnit.HECTARES

    @property
    def level(self) -> str:
        return formats.format_confidence(self.result.confidence)

    @cached_property
    def classes(self) -> list[ClassName]:
        result = self.result
        return list(map(ClassName, result.names, result.colours, map(str, result.classes)))

    @cached_property
    def area_format(self) -> AreaFormat:
        areas = [variable.area.estimate[:, 0] for variable in self.result.variables]
        return AreaFormat.from_areas(np.ravel(areas).tolist(), self.unit)

    @property
    def format_amount(self) -> Format:
        """The format of an area, or of a share if hectares are unknown."""
        return self.area_format if self.result.has_hectares else formats.format_share

    @property
    def amount_title(self) -> str:
        return self.area_format.title if self.result.has_hectares else tr("Share")

    @property
    def period_title(self) -> str:
        return tr("Period") if self.result.variables[0].period else tr("Field")

    @cached_property
    def period_names(self) -> dict[str, str]:
        """The name to show for each field."""
        variables = self.result.variables
        return {item.field: item.period.name if item.period else item.field for item in variables}

    @cached_property
    def area_table(self) -> EstimateTable:
        periods = [self.name_values(item, item.area) for item in self.result.variables]
        return self.build_table(periods, self.amount_title, tr("Estimated areas."))

    def add_unit(self, title: str) -> str:
        return f"{title} ({self.area_format.symbol})" if self.result.has_hectares else title

    def get_name(self, item: Variable | Change) -> str:
        if isinstance(item, Variable):
            return self.period_names[item.field]
        return f"{self.period_names[item.first]} → {self.period_names[item.second]}"

    def name_values(
        self, item: Variable | Change, value: Estimate, p: np.ndarray | None = None
    ) -> PeriodValues:
        return PeriodValues(self.get_name(item), value, p)

    def build_table(
        self, periods: Sequence[PeriodValues], value_title: str, caption: str
    ) -> EstimateTable:
        """Return the table of `periods`. The caption names a period that has no column."""
        return EstimateTable(
            [tr("Whole area"), *self.result.regions],
            self.classes,
            periods,
            self.period_title,
            value_title,
            self.format_amount,
            self.level,
            caption if periods[1:] else (caption.rstrip("."), ": ", periods[0].name, "."),
        )

    def build_lead(self) -> Text:
        """Return the opening sentence: the area covered and the number of sampling units."""
        result = self.result
        template = (
            tr("These estimates cover {area}, and come from {count} sample units.")
            if result.has_hectares
            else tr("These shares come from {count} sample units. The total area is not known.")
        )
        total = float(result.domain_area.estimate[0])
        if result.design.unsampled:
            template += " " + tr("The estimates cover {share} of the whole area.")
        return fill_template(
            template,
            share=Strong(formats.format_share(result.design.covered_share)),
            area=Strong(AreaFormat.from_areas([total], self.unit).format_with_unit(total)),
            count=Strong(format_count(result.domain_unit_counts[0])),
        )


def _build_change_blocks(view: AreaView) -> Iterator[DocumentBlock]:
    changes = view.result.changes
    if not changes:
        return
    yield Paragraph(
        tr(
            "Each change is the later area minus the earlier, on the units that have both labels. "
            "A small P (two-sided, for that row alone) says that it is more than sampling error. "
            "P comes from the SE, or from the interval where the two would disagree."
        )
    )
    periods = [view.name_values(change, change.area, change.p) for change in changes]
    title = view.add_unit(tr("Change"))
    table = view.build_table(periods, title, tr("Change in area."))
    yield table
    if table.is_abridged and changes[1:]:
        overall = view.build_table(periods[-1:], title, tr("Change in each region."))
        overall = replace(overall, max_rows=_MAX_REGIONAL_CHANGES)
        yield from [] if overall.is_abridged else [overall]


def _build_rate_blocks(view: AreaView) -> Iterator[DocumentBlock]:
    result = view.result
    spans = [view.name_values(item, item.per_year) for item in result.variables if item.per_year]
    changes = [
        view.name_values(change, change.per_year, change.per_year_p)
        for change in result.changes
        if change.per_year
    ]
    change_caption = tr("Change in the area per year.") if spans else tr("Mean change per year.")
    for periods, caption in ((spans, tr("Area per year.")), (changes, change_caption)):
        if periods:
            table = view.build_table(periods, view.add_unit(tr("Per year")), caption)
            if result.has_hectares:  # a rate is smaller than an area, so it needs more decimals
                rates = np.abs([period.value.estimate[:, 0] for period in periods])
                decimals = AreaFormat.from_areas([rates.max()], view.unit).decimals
                table = replace(table, format_value=AreaFormat(view.unit, decimals))
            yield table


def _build_transition_blocks(view: AreaView) -> Iterator[DocumentBlock]:
    matrices = [(item, item.transitions) for item in view.result.changes if item.transitions]
    if not matrices:
        return
    yield Paragraph(
        tr(
            "Rows are the earlier class and columns are the later one. Blue cells kept their "
            "class, and orange cells changed it."
        )
    )
    for number, (change, transitions) in enumerate(matrices, start=1):
        yield Heatmap(
            f"transitions-{number}",
            view.classes,
            transitions.estimate,
            (view.amount_title, ": ", view.get_name(change), "."),
            view.format_amount,
            axis_titles=(view.period_names[change.first], view.period_names[change.second]),
        )
    change, transitions = matrices[-1]
    changed = transitions.estimate * ~np.eye(len(view.classes), dtype=bool)
    largest = np.argsort(-changed, axis=None, kind="stable")[: np.count_nonzero(changed > 0)]
    rows, columns = np.divmod(largest[:_MAX_LISTED_TRANSITIONS], len(view.classes))
    if len(rows):
        value = transitions.select((rows, columns))
        yield build_column_table(
            [
                TableColumn(tr("From"), [view.classes[row] for row in rows]),
                TableColumn(tr("To"), [view.classes[column] for column in columns], is_text=True),
                *build_uncertainty_columns(
                    view.amount_title, value, view.format_amount, view.level
                ),
            ],
            fill_template(tr("The largest transitions: {period}."), period=view.get_name(change)),
        )


def _build_total_blocks(view: AreaView) -> Iterator[DocumentBlock]:
    result = view.result
    totals = [(item, item.total) for item in result.variables if item.total]
    if not totals or result.factors is None:
        return
    yield Paragraph(
        tr(
            "A total is the sum over classes of area times a value per hectare, in the unit of "
            "that value. Its SE has two sources, whose squares add up: the sampling error of the "
            "areas, with the covariance between classes, and the error of the values."
        )
    )
    sizes = np.abs([total.value.estimate[0] for _, total in totals])
    format_total = AreaFormat.from_areas(sizes / 10)  # in hectares, it converts nothing
    periods = [view.name_values(item, total.value.select(None)) for item, total in totals]
    table = view.build_table(periods, tr("Total"), tr("Totals."))
    sources = {
        tr("SE from areas"): [total.sampling_se[None] for _, total in totals],
        tr("SE from values"): [total.factor_se[None] for _, total in totals],
    }
    yield replace(table, classes=(), format_value=format_total, extra_values=sources)
    is_by_class = result.value_type is ValueType.CLASS
    values, errors = np.reshape(result.factors, (-1, 2)).T
    yield build_column_table(
        [
            TableColumn(tr("Class"), view.classes)
            if is_by_class
            else TableColumn(view.period_title, list(view.period_names.values())),
            TableColumn.from_values(tr("Value per hectare"), values, formats.format_exact),
            TableColumn.from_values(tr("SE"), errors, formats.format_exact),
        ],
        tr("The values per hectare, as supplied."),
    )


def _build_figures(view: AreaView) -> Iterator[Figure]:
    result = view.result
    unit = view.unit.hectares if result.has_hectares else 1
    axis = Axis(view.amount_title, percent=not result.has_hectares)
    areas = [item.area.select((slice(None), 0)).scale_by(1 / unit) for item in result.variables]
    names = list(view.period_names.values())

    def format_value(value: float) -> str:
        return view.format_amount(value * unit)

    if result.variables[0].period and areas[1:] and len(view.classes) <= MAX_PANELS:
        panels = [
            Series.from_estimate(name.name, Estimate.concatenate([a.select([i]) for a in areas]))
            for i, name in enumerate(view.classes)
        ]
        caption = tr("Area of each class by period, with {level} confidence intervals.")
        note = tr("Each panel has its own scale.")
        chart = PanelChart(names, panels, axis)
        yield Figure("class-area", chart, caption.format(level=view.level), note)
        return
    rows, value = view.classes, areas[-1]
    caption = tr("Estimated area of each class, with {level} confidence intervals.")
    note = f"{view.period_title}: {names[-1]}." if areas[1:] else ""
    if result.value_type is not ValueType.CLASS:  # each field is the fraction of one class
        rows, value, note = list(map(ClassName, names)), Estimate.concatenate(areas), ""
    positive = value.estimate[value.estimate > 0]
    if positive.size and positive.max() > _MIN_LOGARITHMIC_RATIO * positive.min():
        axis = replace(axis, is_logarithmic=True)
        note += " " + tr("The scale is logarithmic, so that rare classes can be read.")
    if len(rows) <= MAX_CHART_ROWS:
        intervals = IntervalChart(rows, [Series.from_estimate("", value)], axis, format_value)
        yield Figure("class-area", intervals, caption.format(level=view.level), note.strip())


def _build_region_blocks(view: AreaView) -> Iterator[DocumentBlock]:
    result = view.result
    if not result.regions:
        return
    yield build_column_table(
        [
            TableColumn(tr("Region"), list(map(ClassName, view.area_table.domains))),
            TableColumn.from_values(
                get_unit_title(result.design), result.domain_unit_counts, format_count
            ),
            *build_domain_area_columns(
                view.amount_title, result.domain_area, view.format_amount, view.level
            ),
        ],
        tr("The regions and their sizes."),
    )
    if view.area_table.is_abridged and (tables := list(view.area_table.build_region_tables())):
        yield Paragraph(tr("Each class in each region, with its conventional margin."))
        yield from tables


def _build_sample_blocks(view: AreaView) -> Iterator[DocumentBlock]:
    result, design = view.result, view.result.design
    counts = [variable.samples for variable in result.variables]
    reasons = dict.fromkeys(reason for count in counts for reason in count.left_out)
    columns = {
        tr("Used"): [count.used for count in counts],
        **{
            tr("Left out: {reason}").format(reason=reason.describe()): [
                count.left_out.get(reason, 0) for count in counts
            ]
            for reason in reasons
        },
        tr("All"): [count.input for count in counts],
    }
    yield Paragraph(design.summary)
    yield build_column_table(
        [
            TableColumn(tr("Field"), list(map(ClassName, view.period_names))),
            *(TableColumn.from_values(*column, format_count) for column in columns.items()),
        ],
        tr("Rows of the sample, used and left out."),
    )
    if len(design.strata) > 1:
        yield build_strata_table(design, result.samples, view.area_format)
