"""The reports of a comparison of presence models, and of one model against a background."""

from __future__ import annotations

from collections.abc import Iterator

import numpy as np

from ...comparison.models import ModelComparison
from ...design.accounting import Reason
from ...estimation.models import ModelAssessment
from ...i18n import tr
from ...messages import format_list
from .. import citations as works
from .. import formats
from ..assessment import ReportMetadata
from ..charts import Axis, IntervalChart, Series
from ..citations import MethodsParagraph
from ..comparison_blocks import (
    MAX_PAIRS,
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
    Tile,
    Tiles,
    build_important_callouts,
    build_inputs_section,
    build_notes_section,
)
from ..formats import format_count, format_number, format_p_phrase, format_p_value, format_percent
from ..table_columns import TableColumn, build_column_table
from ..text import ClassName, Strong, Text, fill_template
from .score_curves import build_curve_sections, build_roc_figure
from .scores import (
    build_auc_tile,
    build_chance_lead,
    build_fold_table,
    build_performance_columns,
    build_score_sections,
    describe_cross_validation,
    describe_score_methods,
    describe_threshold,
    get_auc_title,
    get_rule_title,
)


def build_background_document(result: ModelAssessment, metadata: ReportMetadata) -> Document:
    """Return the report of the one model of `result`, which has a background."""
    model = result.models[0]
    scores, point, roc = model.scores, model.scores.performance, model.scores.roc
    limits = roc.ci if roc.se > 0 else np.full(2, np.nan)
    omission_limits = formats.format_interval(1 - scores.sensitivity_ci[::-1], format_percent)
    tiles = [
        build_auc_tile(scores),
        Tile(tr("Boyce index"), format_number(point.boyce)),
        Tile(tr("Omission"), format_percent(point.omission), omission_limits),
        Tile(tr("Background predicted"), format_percent(point.predicted_share)),
    ]
    sentences = [describe_points(result), describe_threshold(point.threshold, scores.rule)]
    if formats.is_defined(point.omission_p):
        template = tr("The binomial test of omission against random points gives {p}.")
        sentences.append(template.format(p=format_p_phrase(point.omission_p)))
    if model.cross_validation:
        sentences.append(describe_cross_validation(model.cross_validation))
    methods = _describe_methods(result)
    methods.add_sentence("{text}", text=sentences[1])
    return Document(
        tr("Assessment of a presence model"),
        metadata.subtitle,
        [
            Lead(build_chance_lead(get_auc_title(scores), roc.auc, limits, 0.5, result.confidence)),
            *build_important_callouts(result.notices),
            Tiles(tiles),
            Paragraph(" ".join(sentences)),
        ],
        [
            build_notes_section(result.notices),
            *build_score_sections(scores, model.cross_validation, model.groups),
            *_build_closing_sections(result, methods, metadata),
        ],
    )


def build_models_document(result: ModelComparison, metadata: ReportMetadata) -> Document:
    """Return the report of `result`, with the inputs and settings of `metadata`."""
    assessment = result.assessment
    named = [(model.label, model.scores) for model in assessment.models]
    series = Series("", result.auc, *_get_auc_limits(assessment).T)
    axis = Axis(get_auc_title(named[0][1]))
    chart = IntervalChart(list(map(ClassName, result.labels)), [series], axis, format_number, 0.5)
    auc_figure = Figure(
        "model-auc", chart, tr("The AUC of each model."), tr("The dashed line is chance.")
    )
    methods = _describe_methods(assessment)
    methods.add_sentence(
        tr("AUCs were compared in paired tests, with P values adjusted for their number ({cite})."),
        [works.DELONG_1988, works.HOLM_1979],
    )
    return Document(
        tr("Comparison of presence models"),
        format_list(result.labels, 6),
        [
            Lead(_build_lead(result)),
            *build_important_callouts(assessment.notices),
            build_ranking_table(assessment),
            _build_pair_table(result),
            build_roc_figure(named),
            Paragraph(describe_points(assessment)),
        ],
        [
            build_notes_section(assessment.notices),
            Section("criteria", tr("Side by side"), [_build_rate_table(assessment), auc_figure]),
            Section("folds", tr("Cross-validation"), list(_build_fold_blocks(assessment))),
            *build_curve_sections(named),
            *_build_closing_sections(assessment, methods, metadata),
        ],
    )


def describe_points(result: ModelAssessment) -> str:
    """Return the sentence that counts the points that `result` uses."""
    point = result.models[0].scores.performance
    template = (
        tr("Presences: {presences}. Background points: {absences}.")
        if result.background
        else tr("Presences: {presences}. Absences: {absences}.")
    )
    return template.format(
        presences=format_count(point.presences), absences=format_count(point.absences)
    )


def build_ranking_table(result: ModelAssessment) -> TableBlock:
    """Return the main statistics of each model of `result`."""
    scores = [model.scores for model in result.models]
    rows, has_background = [one.performance for one in scores], scores[0].has_background
    columns = [
        TableColumn(tr("Model"), list(map(ClassName, result.labels))),
        TableColumn.from_values(
            get_auc_title(scores[0]), [row.auc for row in rows], format_number, bold=True
        ),
        TableColumn.from_intervals(
            _get_interval_title(result), _get_auc_limits(result), format_number
        ),
        *build_performance_columns(rows, ("tss", "boyce"), has_background),
    ]
    if not has_background:
        precisions = np.array([one.average_precision for one in scores], float)
        briers = [one.calibration.brier if one.calibration else np.nan for one in scores]
        columns.append(TableColumn.from_values(tr("Average precision"), precisions, format_number))
        columns.append(TableColumn.from_values(tr("Brier score"), briers, format_number))
    note = "" if has_background else tr("Higher is better, except for the Brier score.")
    return build_column_table(columns, tr("The models, on the points that all can use."), note)


def _get_auc_limits(result: ModelAssessment) -> np.ndarray:
    summaries = [model.scores.roc for model in result.models]
    return np.array([roc.ci if roc.se > 0 else np.full(2, np.nan) for roc in summaries])


def _get_interval_title(result: ModelAssessment) -> str:
    return formats.format_interval_title(formats.format_confidence(result.confidence))


def _build_lead(result: ModelComparison) -> Text:
    best, cannot_tell = result.best, Strong(tr("cannot tell"))
    pairs = [pair for pair in result.pairs if best in (pair.a, pair.b)]
    undecided_pairs = [pair for pair in pairs if pair.winner != best]
    closest = min(undecided_pairs or pairs, key=lambda pair: abs(pair.difference))
    if closest.se == 0 and closest.z == 0:
        template = tr(
            "We {cannot_tell} {best} and {other} apart: they rank the presences among the other "
            "points in the same way."
        )
    elif not closest.se > 0:
        template = tr(
            "{best} has the highest AUC, {lead} above that of {other}, but these points give the "
            "difference no variance to test it with."
        )
    elif undecided_pairs:
        template = tr(
            "We {cannot_tell} which model is best. The AUC of {best} is {lead} above that of "
            "{other} ({level} interval {interval}; {p}), which chance could explain."
        )
    else:
        template = tr(
            "{best} ranks presences best: its AUC is {lead} above that of {other} ({level} "
            "interval {interval}; {p})."
        )
    return fill_template(
        template,
        cannot_tell=cannot_tell,
        best=emphasize_name(result.labels[best]),
        other=emphasize_name(result.labels[closest.a + closest.b - best]),
        lead=Strong(format_number(abs(closest.difference))),
        level=formats.format_confidence(result.assessment.confidence),
        interval=formats.format_interval(closest.ci if closest.a == best else -closest.ci[::-1]),
        p=format_p_phrase(closest.p_holm),
    )


def _build_pair_table(result: ModelComparison) -> TableBlock:
    pairs = sorted(result.pairs, key=lambda pair: result.best not in (pair.a, pair.b))[:MAX_PAIRS]
    labels, limits = result.labels, np.array([pair.ci for pair in pairs])
    winners = [
        tr("cannot tell") if pair.winner is None else emphasize_name(labels[pair.winner])
        for pair in pairs
    ]
    return build_column_table(
        [
            TableColumn(tr("Pair"), [format_pair(labels, pair.a, pair.b) for pair in pairs]),
            TableColumn.from_values(tr("Difference"), [p.difference for p in pairs], format_number),
            TableColumn.from_intervals(
                _get_interval_title(result.assessment), limits, format_number
            ),
            TableColumn.from_values("Z", [pair.z for pair in pairs], format_number),
            TableColumn.from_values("P", [pair.p for pair in pairs], format_p_value),
            TableColumn.from_values(tr("P, adjusted"), [p.p_holm for p in pairs], format_p_value),
            TableColumn(tr("Higher AUC"), winners, is_text=True),
        ],
        tr("Differences in AUC, with DeLong's paired test."),
        " ".join([describe_adjustment(), describe_omitted_pairs(len(result.pairs))]),
    )


def _build_rate_table(result: ModelAssessment) -> TableBlock:
    scores = [model.scores for model in result.models]
    rows = [one.performance for one in scores]
    return build_column_table(
        [
            TableColumn(tr("Model"), list(map(ClassName, result.labels))),
            TableColumn(tr("Rule"), [get_rule_title(one.rule) for one in scores], is_text=True),
            *build_performance_columns(rows, ("threshold", "rates"), scores[0].has_background),
        ],
        tr("Each model at its own threshold, which is on the scale of its scores."),
        tr("P is that of the binomial test of omission.") if result.background else "",
    )


def _build_fold_blocks(result: ModelAssessment) -> Iterator[DocumentBlock]:
    models = [(one.label, one.cross_validation) for one in result.models if one.cross_validation]
    if not models:
        return
    has_background, means = result.background is not None, [folds.mean for _, folds in models]
    columns = build_performance_columns(means, ("auc", "boyce", "rates"), has_background)
    yield build_column_table(
        [
            TableColumn(tr("Model"), [ClassName(label) for label, _ in models]),
            *(columns[:-1] if has_background else columns),  # P values have no mean
        ],
        tr("The mean of each statistic over the folds."),
    )
    for label, folds in models:
        yield build_fold_table(folds, has_background, label)


def _describe_methods(result: ModelAssessment) -> MethodsParagraph:
    methods, model = MethodsParagraph(), result.models[0]
    methods.add_sentence("{text}", text=describe_points(result))
    if result.background_seed is not None:
        sentence = tr(
            "The background was drawn from the map at random, with replacement and in proportion "
            "to ground area (seed {seed})."
        )
        methods.add_sentence(sentence, seed=result.background_seed)
    methods.add_sentence(
        tr("The true skill statistic (TSS) was computed ({cite})."), [works.ALLOUCHE_2006]
    )
    describe_score_methods(methods, model.scores, model.cross_validation)
    return methods


def _build_closing_sections(
    result: ModelAssessment, methods: MethodsParagraph, metadata: ReportMetadata
) -> list[Section]:
    tallies = {tr("Sample"): result.samples}
    if result.background:
        tallies[tr("Background")] = result.background
    reasons = [key for key in Reason if any(key in tally.left_out for tally in tallies.values())]
    left_out = [tr("Left out: {reason}").format(reason=reason.describe()) for reason in reasons]
    columns = [
        TableColumn.from_values(
            title,
            [tally.used, *(tally.left_out.get(reason, 0) for reason in reasons), tally.input],
            format_count,
        )
        for title, tally in tallies.items()
    ]
    outcomes = TableColumn(tr("Outcome"), [tr("Used"), *left_out, Strong(tr("All"))])
    table = build_column_table([outcomes, *columns], tr("Points used and left out."))
    level = tr("Confidence level"), formats.format_confidence(result.confidence)
    return [
        Section("samples", tr("Points"), [table]),
        methods.build_section(),
        build_inputs_section(metadata.inputs, [*metadata.settings, level]),
    ]
