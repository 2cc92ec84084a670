"""The report, RESULTS file and threshold table of a presence model's assessment."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...estimation.presence import PRESENT, Presence
from ...i18n import tr
from ...stats.estimates import Estimate
from .. import citations as works
from .. import formats
from ..assessment import ReportMetadata, build_assessment_content, build_assessment_document
from ..assessment.methods import describe_assessment
from ..assessment.view import AssessmentView
from ..citations import MethodsParagraph
from ..document import (
    Document,
    Lead,
    Paragraph,
    Section,
    TableBlock,
    Tile,
    Tiles,
    build_important_callouts,
)
from ..formats import format_count, format_number, format_percent
from ..results_file import format_results_json
from ..table_columns import TableColumn, build_column_table
from ..text import Strong, Text, fill_template
from .score_results import build_score_content
from .scores import (
    build_auc_tile,
    build_chance_lead,
    build_score_sections,
    describe_cross_validation,
    describe_score_methods,
    describe_threshold,
)


def build_presence_document(result: Presence, metadata: ReportMetadata) -> Document:
    """Return the assessment report of `result`, with a summary of its own and the ROC curve."""
    view = AssessmentView(result.assessment, metadata.unit)
    extra_sections = build_score_sections(result.scores, result.cross_validation, result.groups)
    metadata = replace(metadata, title=tr("Assessment of a presence model"))
    document = build_assessment_document(result.assessment, metadata, extra_sections)
    summary = [
        Lead(_build_lead(result, view)),
        *build_important_callouts(result.assessment.notices),
        Tiles(list(_build_tiles(result))),
        Paragraph(" ".join(_describe_findings(result, view))),
        _build_rate_table(result, view),
    ]
    methods = _build_methods_section(result, view)
    sections = [
        methods if section.anchor == methods.anchor else section for section in document.sections
    ]
    return replace(document, summary=summary, sections=sections)


def format_presence_json(result: Presence) -> str:
    """Return the RESULTS file of `result`."""
    return format_results_json(
        {
            **build_assessment_content(result.assessment),
            "presence": {
                **result.outcomes,
                "sensitivity": result.sensitivity,
                "specificity": result.specificity,
                "tss": result.tss,
            },
            "threshold": result.threshold,
            **build_score_content(result.scores, result.cross_validation, result.groups),
        }
    )


def _build_lead(result: Presence, view: AssessmentView) -> Text:
    roc = result.scores.roc if result.scores else None
    name, chance = ("AUC", 0.5) if roc else ("TSS", 0.0)
    value, limits = (roc.auc, roc.ci) if roc else (result.tss.estimate, result.tss.ci)
    if not formats.is_defined(value):
        return tr("We cannot tell how good the model is: that needs presences and absences.")
    if roc and not roc.se > 0:  # AUC then has no interval, but TSS has
        name, chance, value, limits = "TSS", 0.0, result.tss.estimate, result.tss.ci
    if not np.isfinite(limits).all():
        template = tr("TSS is {value} in the sample, with no interval under this design.")
        return fill_template(template, value=Strong(format_number(value)))
    return build_chance_lead(name, value, limits, chance, result.assessment.confidence)


def _build_tiles(result: Presence) -> Iterator[Tile]:
    def build_tile(label: str, estimate: Estimate, format_value: formats.Format) -> Tile:
        return Tile(
            label,
            format_value(estimate.estimate),
            formats.format_interval(estimate.ci, format_value),
        )

    if result.scores:
        yield build_auc_tile(result.scores)
    yield build_tile("TSS", result.tss, format_number)
    yield build_tile(tr("Sensitivity"), result.sensitivity, format_percent)
    yield build_tile(tr("Specificity"), result.specificity, format_percent)


def _describe_findings(result: Presence, view: AssessmentView) -> Iterator[str]:
    if result.threshold is not None:
        yield describe_threshold(result.threshold, result.scores.rule if result.scores else None)
    if result.cross_validation:
        yield describe_cross_validation(result.cross_validation)
    if view.amount:
        text = tr("The estimated area of presence is {area} ({interval}).")
        yield text.format(
            area=view.amount_format_with_unit(view.amount.estimate[PRESENT]),
            interval=formats.format_interval(view.amount.ci[PRESENT], view.amount_format),
        )
        if view.mapped_amount is not None:
            mapped = view.amount_format_with_unit(view.mapped_amount[PRESENT])
            yield tr("The model predicts {area}.").format(area=mapped)
    yield result.assessment.design.summary


def _build_rate_table(result: Presence, view: AssessmentView) -> TableBlock:
    unweighted, outcomes = result.assessment.unweighted, result.outcomes
    rates = [
        (tr("Sensitivity"), "sensitivity", tr("How much of the presence the model finds.")),
        (tr("Specificity"), "specificity", tr("How much of the absence it leaves out.")),
        (tr("Positive predictive power"), "ppv", tr("How often a predicted presence is right.")),
        (tr("Negative predictive power"), "npv", tr("How often a predicted absence is right.")),
        (tr("Prevalence"), "prevalence", tr("How common presence is.")),
    ]
    sources: dict[str, Any] = {tr("Sample"): unweighted}
    if result.assessment.weighted and view.has_unequal_weights:
        sources = {tr("Weighted"): result.assessment.weighted, **sources}
    columns = [
        TableColumn(
            header,
            [
                *(format_percent(getattr(source.per_class, key)[PRESENT]) for _, key, _ in rates),
                format_number(source.per_class.tss[PRESENT]),
                format_number(source.kappa.estimate),
            ],
        )
        for header, source in sources.items()
    ]
    meanings = [
        *(meaning for _, _, meaning in rates),
        tr("Sensitivity + specificity − 1; it does not depend on prevalence."),
        tr("Agreement beyond chance; it falls when presence is rare."),
    ]
    note = tr(
        "In the sample: {tp} true presences (TP), {fp} false presences (FP), {fn} false absences "
        "(FN) and {tn} true absences (TN)."
    )
    return build_column_table(
        [
            TableColumn(tr("Statistic"), [*(title for title, _, _ in rates), "TSS", tr("Kappa")]),
            *columns,
            TableColumn(tr("Meaning"), meanings, is_text=True),
        ],
        tr("Summary of the model."),
        note.format(**{key: format_count(value) for key, value in outcomes.items()}),
    )


def _build_methods_section(result: Presence, view: AssessmentView) -> Section:
    methods = MethodsParagraph()
    describe_assessment(methods, view)
    methods.add_sentence(
        tr("The true skill statistic (TSS) was computed ({cite})."), [works.ALLOUCHE_2006]
    )
    if result.threshold is not None:
        rule = result.scores.rule if result.scores else None
        methods.add_sentence("{text}", text=describe_threshold(result.threshold, rule))
    if result.scores:
        describe_score_methods(methods, result.scores, result.cross_validation)
    return methods.build_section()
