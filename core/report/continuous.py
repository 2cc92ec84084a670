"""The report, results file and tables of the assessment of a continuous map."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from ..design.accounting import REASONS
from ..design.units import UnitType
from ..estimation.continuous_result import ContinuousAssessment, ValueRange
from ..i18n import tr
from ..labels import Labels
from ..stats.continuous import ErrorStatistics
from ..stats.estimates import Estimate
from . import citations as works
from . import formats
from .assessment import ReportMetadata
from .assessment.results import build_design_content
from .charts import Axis, IntervalChart, Line, LineChart, Marker, Series
from .citations import MethodsParagraph
from .design import build_strata_table, describe_design, describe_weighting, get_unit_title
from .document import (
    Document,
    DocumentBlock,
    Figure,
    Lead,
    Paragraph,
    Section,
    TableBlock,
    build_important_callouts,
    build_inputs_section,
    build_notes_section,
)
from .formats import AreaFormat, Format, format_count, format_number, format_percent
from .heatmap import Heatmap
from .results_file import build_notice_content, format_results_json
from .style import GREY, SERIES
from .text import ClassName, Muted, Strong, Text, fill_template

_MAX_PLOTTED_POINTS = 2_000
_RESULT_KEYS = (
    *("confidence", "unit", "samples", "unweighted", "weighted", "map_area", "map_mean"),
    *("map_total", "total", "adjusted_mean", "adjusted_total", "by_mapped", "by_reference"),
    "ordinal",
)


def build_continuous_document(
    result: ContinuousAssessment, metadata: ReportMetadata | None = None
) -> Document:
    """Return the report of `result`, with the title, area unit and inputs of `metadata`."""
    metadata, view = metadata or ReportMetadata(), ContinuousView(result)
    summary = [
        Lead(view.build_lead()),
        *build_important_callouts(result.notices),
        view.build_error_table(result.headline),
    ]
    has_other_weights = result.weighted and not result.design.equal_probability
    unweighted = [view.build_error_table(result.unweighted)] if has_other_weights else []
    sections = [
        build_notes_section(result.notices),
        Section("scatter", tr("Observed against mapped"), [_build_scatter_figure(view)]),
        Section("totals", tr("Mean and total"), [_build_mean_table(view)]),
        Section("ranges", tr("Error by range of values"), list(_build_range_blocks(view))),
        Section("matrix", tr("Error (confusion) matrix"), list(_build_ordinal_blocks(view))),
        Section("unweighted", tr("Without weights"), unweighted),
        Section("samples", tr("Sample and strata"), list(_build_sample_blocks(result, metadata))),
        _build_methods_section(view),
        build_inputs_section(
            metadata.inputs, [*metadata.settings, (tr("Confidence level"), view.level)]
        ),
    ]
    title = metadata.title or tr("Accuracy of a continuous map")
    return Document(title, metadata.subtitle, summary, sections, metadata.data)


def format_continuous_json(result: ContinuousAssessment) -> str:
    """Return the RESULTS file of `result`."""
    content = {key: getattr(result, key) for key in _RESULT_KEYS}
    design = build_design_content(result.design)
    return format_results_json(
        {**content, "design": design, **build_notice_content(result.notices)}
    )


def build_statistic_columns(result: ContinuousAssessment) -> dict[str, Any]:
    """Return a row for each headline statistic, mean and total."""
    estimates = {**vars(result.headline), **vars(result)}
    rows = {name: one for name, one in estimates.items() if isinstance(one, Estimate)}
    return {"statistic": list(rows), **_build_estimate_columns("estimate", list(rows.values()))}


def build_range_columns(result: ContinuousAssessment) -> dict[str, Any]:
    """Return a row for each range of the mapped values, then of the reference values."""
    ranges = [*result.by_mapped, *result.by_reference]
    columns = {
        name: np.array([getattr(one, name) for one in ranges])
        for name in ("low", "high", "samples", "share", "mae", "rmse")
    }
    return {
        "side": ["map"] * len(result.by_mapped) + ["reference"] * len(result.by_reference),
        **{name: np.ma.masked_invalid(values) for name, values in columns.items()},
        **_build_estimate_columns("bias", [one.bias for one in ranges]),
    }


def build_error_columns(result: ContinuousAssessment) -> dict[str, Any]:
    """Return the values and the error of each row of the sample, or why it was left out."""
    reasons = [*(reason.value for reason in REASONS), None]
    return {
        "map_value": result.row_mapped,
        "ref_value": result.row_reference,
        "error": result.row_errors,
        "left_out": Labels.from_codes(reasons, result.design.exclusions.codes.astype(int)).tolist(),
    }


def _build_estimate_columns(name: str, estimates: Sequence[Estimate]) -> dict[str, np.ndarray]:
    table = np.array([(one.estimate, one.se, *one.ci) for one in estimates], float)
    return dict(zip((name, "se", "ci_low", "ci_high"), table.T))


@dataclass(frozen=True)
class ContinuousView:
    """The formats, headline and tables of estimates of `result`."""

    result: ContinuousAssessment

    @property
    def level(self) -> str:
        return formats.format_confidence(self.result.confidence)

    @property
    def interval_title(self) -> str:
        return formats.format_interval_title(self.level)

    @cached_property
    def _decimals(self) -> int:
        """Those that give the RMSE three digits."""
        rmse = self.result.headline.rmse.estimate
        return int(np.clip(2 - np.floor(np.log10(rmse)), 0, 12)) if rmse > 0 else 3

    def format_value(self, value: float) -> str:
        return format_number(value, self._decimals)

    def add_unit(self, title: str) -> str:
        return f"{title} ({self.result.unit})" if self.result.unit else title

    def build_lead(self) -> Text:
        statistics, unit = self.result.headline, self.result.unit
        template = (
            tr("The map's RMSE is {rmse}, and R² is {r2}.")
            if self.result.weighted
            else tr("At the sample units, the RMSE is {rmse}, and R² is {r2}.")
        )
        if statistics.bias.ci[0] > 0:
            template += " " + tr("It overestimates by {size} on average.")
        elif statistics.bias.ci[1] < 0:
            template += " " + tr("It underestimates by {size} on average.")
        elif statistics.bias.se > 0:
            template += " " + tr("The mean error of {bias} does not differ significantly from 0.")
        bias = statistics.bias.estimate
        values = {"rmse": statistics.rmse.estimate, "bias": bias, "size": abs(bias)}
        texts = {
            name: Strong(f"{self.format_value(value)}{formats.NO_BREAK}{unit}".strip())
            for name, value in values.items()
        }
        return fill_template(template, r2=Strong(format_number(statistics.r2.estimate, 2)), **texts)

    def build_error_table(self, statistics: ErrorStatistics) -> TableBlock:
        rows = [
            self.build_row(self.add_unit(tr("Bias, or mean error")), statistics.bias),
            self.build_row(self.add_unit(tr("Mean absolute error, MAE")), statistics.mae),
            self.build_row(self.add_unit(tr("Root mean square error, RMSE")), statistics.rmse),
            self.build_row("R²", statistics.r2, format_number),
        ]
        note = tr(
            "An error is the map's value minus the reference value. R² is 1 − MSE ÷ the variance "
            "of the reference, not the squared correlation, so bias lowers it."
        )
        if (mean := statistics.mean).ci[0] > 0:
            share = format_percent(statistics.rmse.estimate / mean.estimate)
            note += " " + tr("The RMSE is {share} of the mean reference value.").format(share=share)
        is_weighted = statistics is self.result.weighted
        caption = tr("Errors of the map.") if is_weighted else tr("Errors at the sample units.")
        return self.build_estimate_table(rows, caption, note)

    def build_estimate_table(
        self, rows: Sequence[Sequence[Text]], caption: str, note: str = ""
    ) -> TableBlock:
        headers = [tr("Statistic"), tr("Estimate"), tr("SE"), self.interval_title]
        return TableBlock(headers, rows, caption, note)

    def build_row(
        self, title: Text, estimate: Estimate, format_value: Format | None = None
    ) -> list[Text]:
        format_value = format_value or self.format_value
        interval = Muted(formats.format_interval(estimate.ci, format_value))
        return [title, Strong(format_value(estimate.estimate)), format_value(estimate.se), interval]


def _build_scatter_figure(view: ContinuousView) -> Figure:
    result, note = view.result, ""
    rows = np.flatnonzero(result.design.exclusions.used)
    if len(rows) > _MAX_PLOTTED_POINTS:
        template = tr("A random {shown} of the {count} rows are shown.")
        note = template.format(
            shown=format_count(_MAX_PLOTTED_POINTS), count=format_count(len(rows))
        )
        rows = np.random.default_rng(0).choice(rows, _MAX_PLOTTED_POINTS, replace=False)
    x, y = result.row_mapped[rows], result.row_reference[rows]
    limits = [min(x.min(), y.min()), max(x.max(), y.max())]
    chart = LineChart(
        [Line("", limits, limits, GREY, dashed=True), Line("", x, y, SERIES[0], is_scatter=True)],
        Axis(view.add_unit(tr("Mapped value"))),
        Axis(view.add_unit(tr("Reference value"))),
        Marker(np.nan, np.nan),
        square=True,
    )
    caption = tr("The map underestimates the points above the dashed 1:1 line.")
    return Figure("observed-mapped", chart, caption, note)


def _build_mean_table(view: ContinuousView) -> TableBlock:
    result, note = view.result, ""
    sample = tr("Estimated from the sample") if result.weighted else tr("Reference, at the sample")
    sources = [tr("The whole map"), sample, tr("The map, adjusted for its bias")]
    means = [result.map_mean, result.headline.mean, result.adjusted_mean]
    totals = [result.map_total, result.total, result.adjusted_total]
    if not result.adjusted_mean:
        sources.append(tr("The map, from its values at the sample"))
        means.append(result.headline.mapped_mean)
    format_total = AreaFormat.from_areas([abs(result.total.estimate if result.total else 0)])
    rows: list[Sequence[Text]] = []
    for title, values, format_value in (
        (view.add_unit(tr("Mean")), means, view.format_value),
        (tr("Total"), totals, format_total),
    ):
        for source, value in zip(sources, values):
            if isinstance(value, Estimate):
                rows.append(view.build_row(f"{title}: {source}", value, format_value))
            elif value is not None:
                rows.append([f"{title}: {source}", Strong(format_value(value)), "", ""])
    if result.total or result.map_total is not None:
        note = tr(
            "A total is the mean times the area in hectares, so it has a meaning only for values "
            "per hectare."
        )
    if result.map_area:
        area = AreaFormat.from_areas([result.map_area]).format_with_unit(result.map_area)
        note += " " + tr("The map covers {area}.").format(area=area)
    if result.adjusted_mean:
        note += " " + tr("The adjusted estimate uses both the map and the sample.")
    return view.build_estimate_table(
        rows, tr("The map beside the sample's estimate."), note.strip()
    )


def _name_range(low: float, high: float) -> ClassName:
    if np.isinf(low):
        return ClassName(tr("All") if np.isinf(high) else f"< {high:.10g}")
    template = "≥ {low:.10g}" if np.isinf(high) else tr("{low:.10g} to < {high:.10g}")
    return ClassName(template.format(low=low, high=high))


def _build_range_blocks(view: ContinuousView) -> Iterator[DocumentBlock]:
    result = view.result
    if len(result.by_mapped) == len(result.by_reference) == 1:
        return
    yield _build_range_table(view, tr("Mapped value"), result.by_mapped, "")
    note = tr(
        "By reference value, even an unbiased model overestimates low values and underestimates "
        "high ones. A steep fall at the top suggests that the map saturates."
    )
    yield _build_range_table(view, tr("Reference value"), result.by_reference, note)
    chart = IntervalChart(
        [_name_range(one.low, one.high) for one in result.by_reference],
        [Series.from_estimate("", Estimate.concatenate([one.bias for one in result.by_reference]))],
        Axis(view.add_unit(tr("Bias, or mean error"))),
        view.format_value,
        reference=0,
    )
    caption = tr("Bias by reference value, with {level} intervals.").format(level=view.level)
    yield Figure("bias-by-range", chart, caption, tr("A range with few units has no interval."))


def _build_range_table(
    view: ContinuousView, title: str, ranges: Sequence[ValueRange], note: str
) -> TableBlock:
    headers = [view.add_unit(title), get_unit_title(view.result.design), tr("Share"), tr("Bias")]
    rows: list[list[Text]] = [
        [
            *(_name_range(one.low, one.high), format_count(one.samples), format_percent(one.share)),
            Strong(view.format_value(one.bias.estimate)),
            Muted(formats.format_interval(one.bias.ci, view.format_value)),
            *map(view.format_value, (one.mae, one.rmse)),
        ]
        for one in ranges
    ]
    caption = tr("{value}: the errors in each range.").format(value=title)
    return TableBlock([*headers, view.interval_title, tr("MAE"), tr("RMSE")], rows, caption, note)


def _build_ordinal_blocks(view: ContinuousView) -> Iterator[DocumentBlock]:
    if (ordinal := view.result.ordinal) is None:
        return
    limits = itertools.pairwise([-np.inf, *ordinal.breaks, np.inf])
    classes = list(itertools.starmap(_name_range, limits))
    rows = [
        view.build_row(tr("Overall accuracy"), ordinal.overall, format_percent),
        view.build_row(tr("Weighted kappa, linear"), ordinal.kappa_linear, format_number),
        view.build_row(tr("Weighted kappa, quadratic"), ordinal.kappa_quadratic, format_number),
    ]
    note = tr("Weighted kappa counts an error by how many classes it spans.")
    yield view.build_estimate_table(rows, tr("Agreement of the classes between the breaks."), note)
    has_plots = view.result.design.units.type is UnitType.PLOT
    caption = tr("Counts of the plots' points.") if has_plots else tr("Counts of sample units.")
    yield Heatmap("error-matrix", classes, ordinal.counts, caption)
    if ordinal.shares is not None and not view.result.design.equal_probability:
        caption = tr("Estimated shares of the area.")
        yield Heatmap("area-matrix", classes, ordinal.shares, caption, format_percent)


def _build_sample_blocks(
    result: ContinuousAssessment, metadata: ReportMetadata
) -> Iterator[DocumentBlock]:
    design, samples, template = result.design, result.samples, tr("Left out: {reason}")
    counts = {
        tr("Used"): samples.used,
        **{template.format(reason=key.describe()): n for key, n in samples.left_out.items()},
        tr("All"): samples.input,
    }
    yield Paragraph(design.summary)
    rows = [[name, format_count(count)] for name, count in counts.items()]
    yield TableBlock(
        [tr("Outcome"), tr("Rows")], rows, tr("Rows of the sample, used and left out.")
    )
    if len(design.strata) > 1:
        hectares = [stratum.hectares or 0 for stratum in design.strata]
        yield build_strata_table(design, samples, AreaFormat.from_areas(hectares, metadata.unit))


def _build_methods_section(view: ContinuousView) -> Section:
    result, design, methods = view.result, view.result.design, MethodsParagraph()
    methods.add_sentence(tr("Errors were the mapped values minus the reference values."))
    unit = tr("The sample unit was a polygon, compared with the mean of the cells within it.")
    has_polygon_units = result.has_polygons and not design.clustered
    describe_design(methods, design, result.samples, unit if has_polygon_units else "")
    methods.add_sentence(
        tr("Means were weighted by the design, with linearised variances ({cite}).")
        if result.weighted
        else tr("Means were not weighted, and variances assume simple random sampling ({cite})."),
        [works.COCHRAN_1977],
    )
    describe_weighting(methods, design)
    methods.add_sentence(
        tr(
            "The {level} confidence intervals use Student's t, widened for skewness by twice the "
            "first term of its Edgeworth expansion ({cite}), on the log scale for MAE and RMSE."
        ),
        [works.HALL_1992],
        level=view.level,
    )
    methods.add_sentence(
        tr("That of R² combines the limits of the MSE and of the variance ({cite})."),
        [works.ZOU_2008],
    )
    if result.adjusted_mean:
        sentence = tr("The adjusted mean is the map's mean less its bias (a difference estimator).")
        methods.add_sentence(sentence)
    if result.ordinal:
        methods.add_sentence(tr("Weighted kappa follows {cite}."), [works.COHEN_1968])
    return methods.build_section()
