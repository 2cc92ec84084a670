"""The report, RESULTS file and table of a comparison of maps on one sample."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

import numpy as np

from ...comparison.maps import Difference, MapsComparison, PairComparison
from ...estimation.result import DesignKind
from ...i18n import tr
from ...messages import format_list
from ...stats.estimates import Estimate
from .. import citations as works
from .. import formats
from ..assessment import ReportMetadata, build_assessment_content
from ..assessment.assumptions import build_assumptions_section
from ..assessment.findings import build_count_heatmap
from ..assessment.methods import build_samples_section
from ..assessment.view import AssessmentView
from ..charts import Axis, IntervalChart, Series
from ..citations import MethodsParagraph
from ..comparison_blocks import (
    MAX_PAIRS,
    build_criteria_blocks,
    describe_adjustment,
    describe_omitted_pairs,
    emphasize_name,
    format_pair,
)
from ..document import (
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
from ..formats import (
    format_count,
    format_number,
    format_p_phrase,
    format_p_value,
    format_percent,
    format_points,
    format_signed_points,
)
from ..results_file import build_notice_content, convert_to_json_types, format_results_json
from ..table_columns import TableColumn, build_column_table
from ..text import ClassName, Strong, Text, fill_template

_MAX_CLASS_TABLES = 6


def build_maps_document(result: MapsComparison, metadata: ReportMetadata) -> Document:
    """Return the report of `result`, with the unit, inputs and settings of `metadata`."""
    labels = result.labels
    views = [AssessmentView(assessment, metadata.unit) for assessment in result.assessments]
    overall = Series.from_estimate("", Estimate.concatenate([view.overall for view in views]))
    axis = Axis(percent=True) if views[0].has_intervals else Axis("", 0, 1, percent=True)
    chart = IntervalChart(list(map(ClassName, labels)), [overall], axis, format_percent)
    return Document(
        tr("Comparison of maps"),
        format_list(labels, 6),
        [
            Lead(_build_lead(result)),
            *build_important_callouts(result.notices),
            Figure("map-accuracy", chart, tr("Overall accuracy of each map.")),
            _build_difference_table(result, views[0]),
            Paragraph(_describe_design(result)),
        ],
        [
            build_notes_section(result.notices),
            Section("classes", tr("Class by class"), list(_build_class_tables(result, views[0]))),
            Section("counts", tr("Tests on the counts"), list(_build_count_tests(result))),
            Section(
                "criteria",
                tr("Side by side"),
                list(build_criteria_blocks(labels, result.criteria, metadata.unit)),
            ),
            Section(
                "matrix", tr("Error (confusion) matrices"), list(_build_matrices(labels, views))
            ),
            build_samples_section(views[0]),
            build_assumptions_section(views[0]),
            _build_methods_section(result),
            build_inputs_section(
                metadata.inputs, [*metadata.settings, (tr("Confidence level"), views[0].level)]
            ),
        ],
    )


def format_maps_json(result: MapsComparison) -> str:
    """Return the RESULTS file of `result`."""
    first = result.assessments[0]
    pairs = [
        {
            "a": pair.a,
            "b": pair.b,
            **convert_to_json_types(pair.counted),
            "p_exact_holm": pair.p_exact_holm,
            "weighted": pair.overall if first.weighted else None,
            "unweighted": None if first.weighted else pair.overall,
            "users": pair.users,
            "producers": pair.producers,
            "p_holm": pair.p_holm,
            "winner": pair.winner,
        }
        for pair in result.pairs
    ]
    return format_results_json(
        {
            "labels": result.labels,
            "classes": first.classes,
            "names": first.names,
            "samples": first.samples,
            **build_notice_content(result.notices),
            "pairs": pairs,
            "cochran_q": result.cochran_q,
            "criteria": result.criteria,
            "maps": [build_assessment_content(assessment) for assessment in result.assessments],
        }
    )


def build_map_pair_columns(result: MapsComparison) -> dict[str, Any]:
    """Return the columns of a table with a row for each pair of maps in `result`."""
    pairs = result.pairs
    estimates = {
        "difference": [pair.overall.difference for pair in pairs],
        "se": [pair.overall.se for pair in pairs],
        "low": [pair.overall.ci[0] for pair in pairs],
        "high": [pair.overall.ci[1] for pair in pairs],
        "p_holm": [pair.p_holm for pair in pairs],
        "only_1": [pair.counted.only_a for pair in pairs],
        "only_2": [pair.counted.only_b for pair in pairs],
        "p_mcnemar": [pair.counted.p_exact for pair in pairs],
    }
    return {
        "first": [result.labels[pair.a] for pair in pairs],
        "second": [result.labels[pair.b] for pair in pairs],
        "better": [None if pair.winner is None else result.labels[pair.winner] for pair in pairs],
        **{name: np.array(values) for name, values in estimates.items()},
    }


def _build_lead(result: MapsComparison) -> Text:
    best = result.best
    best_pairs = [pair for pair in result.pairs if best in (pair.a, pair.b)]
    if not any(pair.counted.only_a + pair.counted.only_b for pair in result.pairs):
        template = tr(
            "We {cannot_tell} the maps apart: they are right at exactly the same sample units."
        )
        return fill_template(template, cannot_tell=Strong(tr("cannot tell")))
    undecided_pairs = [pair for pair in best_pairs if pair.winner != best]
    closest = min(undecided_pairs or best_pairs, key=lambda pair: abs(pair.overall.difference))
    sign = 1 if closest.a == best else -1
    template = (
        tr(
            "We {cannot_tell} which map is more accurate. {best} is {lead} percentage points ahead "
            "of {other} ({level} interval {interval}), and the sample is too small to rule out "
            "chance."
        )
        if undecided_pairs
        else tr(
            "{best} is the most accurate map: {lead} percentage points ahead of {other} "
            "({level} interval {interval}; {p})."
        )
    )
    return fill_template(
        template,
        cannot_tell=Strong(tr("cannot tell")),
        best=emphasize_name(result.labels[best]),
        other=emphasize_name(result.labels[closest.a + closest.b - best]),
        lead=Strong(format_points(abs(float(closest.overall.difference)))),
        level=formats.format_confidence(result.assessments[0].confidence),
        interval=formats.format_interval(np.sort(sign * closest.overall.ci), format_points),
        p=format_p_phrase(closest.p_holm),
    )


def _describe_design(result: MapsComparison) -> Text:
    design = result.assessments[0].design
    shared = tr(
        "All maps are assessed on the {count} sample units that each can use, under one design."
    )
    sentences = [
        shared.format(count=format_count(result.assessments[0].samples.used)),
        design.summary,
    ]
    if design.kind in (DesignKind.MAP_CLASSES, DesignKind.POST_STRATIFIED):
        first = tr("“The map” there is the first one, {name}.")
        sentences.append(first.format(name=result.labels[0]))
    return " ".join(sentences)


def _select_pairs(result: MapsComparison) -> Sequence[PairComparison]:
    """Return the pairs to show, those of the best map first."""
    return sorted(result.pairs, key=lambda pair: result.best not in (pair.a, pair.b))[:MAX_PAIRS]


def _build_difference_table(result: MapsComparison, view: AssessmentView) -> TableBlock:
    pairs, labels = _select_pairs(result), result.labels
    winners = [
        tr("cannot tell") if p.winner is None else emphasize_name(labels[p.winner]) for p in pairs
    ]
    test = (
        tr("P follows from the interval, in which each polygon is one cluster.")
        if view.has_polygons
        else tr("P is that of the design-weighted difference.")
        if result.weights_lead
        else tr("P is that of McNemar's exact test.")
    )
    return build_column_table(
        [
            TableColumn(tr("Pair"), [format_pair(labels, pair.a, pair.b) for pair in pairs]),
            TableColumn.from_values(
                tr("Difference"), [p.overall.difference for p in pairs], format_signed_points
            ),
            TableColumn.from_intervals(
                view.interval_title, np.array([p.overall.ci for p in pairs]), format_points
            ),
            TableColumn.from_values(
                tr("P, adjusted"), [pair.p_holm for pair in pairs], format_p_value
            ),
            TableColumn(tr("More accurate"), winners, is_text=True),
        ],
        tr("Differences in overall accuracy, in percentage points."),
        " ".join([test, describe_adjustment(), describe_omitted_pairs(len(result.pairs))]),
    )


def _build_class_tables(result: MapsComparison, view: AssessmentView) -> Iterator[DocumentBlock]:
    def build_columns(title: str, difference: Difference) -> list[TableColumn]:
        return [
            TableColumn.from_values(
                tr("Difference"), difference.difference, format_signed_points, title, bold=True
            ),
            TableColumn.from_intervals(view.interval_title, difference.ci, format_points, title),
        ]

    for pair in _select_pairs(result)[:_MAX_CLASS_TABLES]:
        yield build_column_table(
            [
                TableColumn(tr("Class"), view.classes),
                *build_columns(tr("User's accuracy"), pair.users),
                *build_columns(tr("Producer's accuracy"), pair.producers),
            ],
            fill_template(
                tr("{first} minus {second}, in percentage points."),
                first=ClassName(result.labels[pair.a]),
                second=ClassName(result.labels[pair.b]),
            ),
            tr(
                "These intervals are approximate for classes with few sample units, and do not "
                "allow for the number of classes compared."
            ),
        )


def _build_matrices(
    labels: Sequence[str], views: Sequence[AssessmentView]
) -> Iterator[DocumentBlock]:
    for number, (label, view) in enumerate(zip(labels, views), start=1):
        heatmap = build_count_heatmap(view, group=0)
        caption = ClassName(label), ": ", heatmap.caption
        yield replace(
            heatmap, figure_name=f"error-matrix-map-{number}", caption=caption, group=None
        )


def _build_count_tests(result: MapsComparison) -> Iterator[DocumentBlock]:
    if result.assessments[0].design.clustered:  # these tests assume independent units
        return
    pairs, q = _select_pairs(result), result.cochran_q
    if result.assessments[0].design.equal_probability is False:
        yield Paragraph(
            tr(
                "These tests give every sample unit the same weight. The sample is stratified, so "
                "they describe the sample only, and may even favour the other map."
            )
        )
    tests, discordant_title = [pair.counted for pair in pairs], tr("Only one is right")
    yield build_column_table(
        [
            TableColumn(tr("Pair"), [format_pair(result.labels, pair.a, pair.b) for pair in pairs]),
            TableColumn.from_values(
                tr("First"), [test.only_a for test in tests], format_count, discordant_title
            ),
            TableColumn.from_values(
                tr("Second"), [test.only_b for test in tests], format_count, discordant_title
            ),
            TableColumn.from_values("χ²", [test.chi_square for test in tests], format_number),
            TableColumn.from_values(
                tr("P, exact"), [test.p_exact for test in tests], format_p_value
            ),
            TableColumn.from_values(
                tr("P, adjusted"), [pair.p_exact_holm for pair in pairs], format_p_value
            ),
        ],
        tr("McNemar's test, which uses the units where just one of two maps is right."),
    )
    text = tr("Cochran's Q, which tests all maps at once, is {q} ({df} df, {p}).")
    yield Paragraph(text.format(q=format_number(q.statistic, 2), df=q.df, p=format_p_phrase(q.p)))


def _build_methods_section(result: MapsComparison) -> Section:
    methods = MethodsParagraph()
    methods.add_sentence(
        tr("{maps} maps were compared on the same {samples} sample units."),
        maps=len(result.labels),
        samples=format_count(result.assessments[0].samples.used),
    )
    design = result.assessments[0].design
    if design.clustered:
        sentence = tr(
            "Differences in accuracy were estimated as differences of ratios, with linearised "
            "variances between plots or polygons ({cite})."
        )
        methods.add_sentence(sentence, [works.COCHRAN_1977])
    elif result.weights_lead:
        sentence = tr(
            "Differences in accuracy were estimated under the stratified design, with variances "
            "that allow for the shared sample ({cite})."
        )
        methods.add_sentence(sentence, [works.STEHMAN_2014])
    sentence = tr(
        "The interval of each difference combines stratified score intervals by the method of "
        "variance estimates recovery ({cite})."
    )
    methods.add_sentence(sentence, [works.GART_1990, works.ZOU_2008])
    if not design.clustered:
        methods.add_sentence(
            tr("The counts were compared with McNemar's exact test and Cochran's Q ({cite})."),
            [works.MCNEMAR_1947, works.COCHRAN_1950],
        )
    methods.add_sentence(
        tr("P values were adjusted for multiple testing ({cite})."), [works.HOLM_1979]
    )
    return methods.build_section()
