"""The other statistics, each explained in a line, and the unweighted estimates."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ...estimation.design_agreement import DesignAgreement
from ...i18n import tr
from ...stats.binary import BinaryStatistics
from ...stats.matrix import MatrixStatistics, compute_macro_f1
from .. import formats
from ..document import Callout, DocumentBlock, Paragraph, Section, TableBlock
from ..formats import format_count, format_number, format_p_phrase, format_p_value, format_percent
from ..table_columns import TableColumn, build_column_table
from ..text import Muted, Strong, Text, join_sentences
from .view import AssessmentView

_Term = tuple[str, str, formats.Format, str]  # a field, its header, its format and its meaning


@dataclass(frozen=True)
class _StatisticRow:
    name: str
    value: str
    meaning: str
    interval: str = ""
    se: str = ""
    p_value: str = ""


def build_statistics_section(view: AssessmentView) -> Section:
    kappa = view.kappa
    headline = _build_kappa_row(kappa.estimate, kappa.se, kappa.ci, view.has_intervals)
    if not view.has_unequal_weights:
        blocks = [*_build_caveats(view), *_build_unweighted_blocks(view, headline)]
    else:
        variance = [_build_variance_row(view.result.kappa_variance)] if view.has_intervals else []
        rows = [headline, *variance, *_build_design_rows(view), _build_macro_row(view.per_class)]
        blocks = [
            _build_statistic_table(view, rows, tr("Agreement, weighted by area.")),
            _build_binary_table(
                view, view.per_class, tr("Each class against the rest, weighted by area.")
            ),
        ]
    return Section("statistics", tr("Other statistics"), blocks)


def build_unweighted_section(view: AssessmentView) -> Section:
    blocks: list[DocumentBlock] = []
    if view.has_unequal_weights:
        kappa = view.result.unweighted.kappa
        blocks = [
            Paragraph(_describe_weighting(view)),
            *_build_caveats(view),
            *_build_unweighted_blocks(
                view,
                _build_kappa_row(kappa.estimate, kappa.se, kappa.ci, view.has_independent_units),
            ),
        ]
    return Section("unweighted", tr("Unweighted estimates"), blocks)


def _describe_weighting(view: AssessmentView) -> str:
    template = (
        tr(
            "Here every cell counts equally, whatever its area on the ground, so overall "
            "accuracy is {unweighted} and not {weighted}."
        )
        if view.is_census
        else tr(
            "Here all the area in the polygons has the same weight, as in other software. "
            "Overall accuracy is then {unweighted}, against {weighted} when weighted."
        )
        if view.has_polygons
        else tr(
            "Here every unit has the same weight, although some represent more area than "
            "others. Overall accuracy is then {unweighted}, against {weighted} when weighted. "
            "These values serve to compare with other software; report the weighted ones."
        )
    )
    unweighted = view.result.unweighted.overall.estimate
    return template.format(
        unweighted=format_percent(unweighted), weighted=format_percent(view.overall.estimate)
    )


def _build_caveats(view: AssessmentView) -> Iterator[DocumentBlock]:
    design = view.result.design
    if view.has_fractions:
        yield Paragraph(
            tr("The counts here are sums of fractions, so they have no intervals or tests.")
        )
    elif view.has_plots:
        yield Paragraph(
            tr(
                "The points of one plot are not independent, so values from the point counts have "
                "no intervals or tests."
            )
        )
    elif view.has_polygons:
        yield Paragraph(
            tr(
                "The cells of one polygon are not independent units, so values from the cell "
                "counts have no intervals or tests."
            )
        )
    elif design.equal_probability is False and not view.is_census:
        text = tr(
            "The values in this section need an equal-probability sample. This is not one, so "
            "they describe the sample and not the map."
        )
        yield Callout(text, important=True)


def _build_unweighted_blocks(view: AssessmentView, kappa: _StatisticRow) -> list[DocumentBlock]:
    counts = view.result.unweighted
    statistics = [
        *_build_accuracy_rows(view),
        kappa,
        *_build_test_rows(view),
        *_build_coefficient_rows(view),
    ]
    return [
        _build_statistic_table(view, statistics, tr("The whole matrix, from the counts.")),
        _build_unweighted_accuracy_table(view),
        _build_binary_table(
            view,
            counts.per_class,
            tr("Each class against the rest, from the counts."),
            counts.summed,
        ),
        _build_outcome_table(view),
    ]


def _build_kappa_row(
    estimate: float, se: float, limits: np.ndarray, has_inference: bool
) -> _StatisticRow:
    meaning = tr(
        "Agreement beyond chance: 0 is none and 1 is perfect. It depends on how common the "
        "classes are, so read it beside their accuracies."
    )
    inference = (formats.format_interval(limits), format_number(se, 4)) if has_inference else ()
    return _StatisticRow(tr("Kappa"), format_number(estimate), meaning, *inference)


def _build_variance_row(variance: float) -> _StatisticRow:
    meaning = tr("Needed to compare this kappa with one from another sample.")
    return _StatisticRow(tr("Variance of kappa"), formats.format_significant(variance, 4), meaning)


def _build_accuracy_rows(view: AssessmentView) -> Iterator[_StatisticRow]:
    counts = view.result.unweighted
    meaning = tr("The share of the matrix on which map and reference agree.")
    exact = ""
    if view.has_independent_units:
        exact = formats.format_interval(counts.overall.ci_exact, format_percent)
        wilson = formats.format_interval(counts.overall.ci_wilson, format_percent)
        meaning += " " + tr("The interval is exact; Wilson's is {interval}.").format(
            interval=wilson
        )
    yield _StatisticRow(
        tr("Overall accuracy"), format_percent(counts.overall.estimate), meaning, exact
    )
    yield _build_no_information_row(counts, view.has_independent_units)


def _build_no_information_row(
    source: MatrixStatistics | DesignAgreement, has_test: bool
) -> _StatisticRow:
    test, meaning = (
        source.no_information,
        tr("The accuracy of predicting the most frequent class everywhere."),
    )
    if has_test:
        meaning += " " + tr("A small P (one-sided) says that the map exceeds it.")
    p_value = format_p_value(test.p) if has_test else ""
    return _StatisticRow(
        tr("No-information rate"), format_percent(test.rate), meaning, p_value=p_value
    )


def _build_design_rows(view: AssessmentView) -> Iterator[_StatisticRow]:
    if agreement := view.result.design_agreement:
        if view.result.weighted_kappa:
            yield from _build_ordinal_rows(view, agreement, True)
        yield _build_no_information_row(agreement, True)


def _build_macro_row(per_class: BinaryStatistics) -> _StatisticRow:
    meaning = tr("The mean F1 of the classes, in which a rare one counts as much as a common one.")
    return _StatisticRow(tr("Macro-F1"), format_number(compute_macro_f1(per_class.f1)), meaning)


def _build_ordinal_rows(
    view: AssessmentView, source: MatrixStatistics | DesignAgreement, has_inference: bool
) -> Iterator[_StatisticRow]:
    caveat = (
        tr("It follows the class order given.")
        if view.result.ordered
        else tr("Ignore it unless the classes have a natural order, as listed.")
    )
    linear = tr("Kappa with partial credit for confusing adjacent classes.")
    quadratic = tr("The same, with more credit for adjacent classes.")
    for name, value, meaning in (
        (tr("Weighted kappa, linear"), source.weighted_kappa_linear, f"{linear} {caveat}"),
        (tr("Weighted kappa, quadratic"), source.weighted_kappa_quadratic, quadratic),
    ):
        inference = (
            (formats.format_interval(value.ci), format_number(value.se, 4)) if has_inference else ()
        )
        yield _StatisticRow(name, format_number(value.estimate), meaning, *inference)


def _build_test_rows(view: AssessmentView) -> Iterator[_StatisticRow]:
    if not view.has_independent_units:
        return
    kappa, symmetry = view.result.unweighted.kappa, view.result.unweighted.symmetry
    yield _build_variance_row(kappa.variance)
    yield _StatisticRow(
        tr("Z of kappa"),
        format_number(kappa.z, 2),
        tr(
            "A small P (one-sided) says that agreement exceeds chance. Programs that test with "
            "the variance under chance give Z = {z}."
        ).format(z=format_number(kappa.z_null, 2)),
        p_value=format_p_value(kappa.p_greater),
    )
    yield _StatisticRow(
        tr("Symmetry (χ², {df} df)").format(df=symmetry.df),
        format_number(symmetry.statistic, 2),
        tr(
            "McNemar–Bowker: a small P says that errors are asymmetric. Counting the pairs of "
            "classes never confused too gives {df} df and {p}."
        ).format(df=symmetry.df_nominal, p=format_p_phrase(symmetry.p_nominal))
        if symmetry.df < symmetry.df_nominal
        else tr("McNemar–Bowker: a small P says that errors are asymmetric."),
        p_value=format_p_value(symmetry.p),
    )


def _build_coefficient_rows(view: AssessmentView) -> Iterator[_StatisticRow]:
    counts = view.result.unweighted
    se = format_number(counts.ac1.se, 4) if view.has_independent_units else ""
    meaning = tr("Like kappa, but more stable when one class dominates.")
    yield _StatisticRow(tr("Gwet's AC1"), format_number(counts.ac1.estimate), meaning, se=se)
    agreement = None if view.has_unequal_weights else view.result.design_agreement
    if len(view.classes) > 2:  # the same interval as on the first screen, if that is this value
        has_inference = agreement is not None or view.has_independent_units
        yield from _build_ordinal_rows(view, agreement or counts, has_inference)
    yield _build_macro_row(counts.per_class)
    meaning = tr("The correlation between map and reference, from −1 to 1.")
    yield _StatisticRow(tr("Matthews correlation"), format_number(counts.mcc), meaning)


def _build_statistic_table(
    view: AssessmentView, statistics: Sequence[_StatisticRow], caption: str
) -> TableBlock:
    columns = [
        TableColumn(tr("Statistic"), [row.name for row in statistics]),
        TableColumn(tr("Value"), [Strong(row.value) for row in statistics]),
    ]
    inference = [
        TableColumn(view.interval_title, [row.interval for row in statistics]),
        TableColumn(tr("SE"), [row.se for row in statistics]),
        TableColumn("P", [row.p_value for row in statistics]),
    ]
    columns += [column for column in inference if any(column.cells)]
    meanings = [Muted(row.meaning) for row in statistics]
    return build_column_table(
        [*columns, TableColumn(tr("Meaning"), meanings, is_text=True)], caption
    )


def _build_unweighted_accuracy_table(view: AssessmentView) -> TableBlock:
    counts = view.result.unweighted
    columns = [TableColumn(tr("Class"), view.classes)]
    for title, accuracy, kappa in (
        (tr("User's"), counts.users, counts.conditional_kappa_users),
        (tr("Producer's"), counts.producers, counts.conditional_kappa_producers),
    ):
        columns.append(
            TableColumn.from_values(tr("Accuracy"), accuracy.estimate, format_percent, title)
        )
        if view.has_independent_units:
            columns.append(
                TableColumn.from_intervals(
                    view.interval_title, accuracy.ci_exact, format_percent, title
                )
            )
        columns.append(TableColumn.from_values(tr("Kappa"), kappa.estimate, format_number, title))
        if view.has_independent_units:
            columns.append(TableColumn.from_values(tr("SE"), kappa.se, format_number, title))
    return build_column_table(
        columns,
        tr("Accuracy and conditional kappa of each class, from the counts."),
        tr("Conditional kappa is the class's accuracy, corrected for chance as kappa is."),
    )


def _build_binary_table(
    view: AssessmentView,
    per_class: BinaryStatistics,
    caption: str,
    summed: BinaryStatistics | None = None,
) -> TableBlock:
    terms: list[_Term] = [
        ("sensitivity", tr("Sensitivity"), format_percent, tr("producer's accuracy, or recall")),
        (
            "specificity",
            tr("Specificity"),
            format_percent,
            tr("how much of the rest is mapped as the rest"),
        ),
        (
            "ppv",
            tr("PPV"),
            format_percent,
            tr("positive predictive value: user's accuracy, or precision"),
        ),
        (
            "npv",
            tr("NPV"),
            format_percent,
            tr("how often the map is right that the class is absent"),
        ),
        (
            "balanced_accuracy",
            tr("Balanced"),
            format_percent,
            tr("the mean of sensitivity and specificity"),
        ),
        ("f1", tr("F1"), format_number, tr("the harmonic mean of user's and producer's accuracy")),
        ("iou", tr("IoU"), format_number, tr("where both show the class, over where either does")),
        (
            "tss",
            tr("TSS"),
            format_number,
            tr("true skill statistic, sensitivity + specificity − 1"),
        ),
        ("mcc", tr("MCC"), format_number, tr("Matthews correlation, from −1 to 1")),
    ]
    return _build_term_table(view, terms, per_class, summed, caption)


def _build_outcome_table(view: AssessmentView) -> TableBlock:
    terms: list[_Term] = [
        ("a", tr("TP"), format_count, tr("mapped and there")),
        ("b", tr("FP"), format_count, tr("mapped but not there")),
        ("c", tr("FN"), format_count, tr("there but not mapped")),
        ("d", tr("TN"), format_count, tr("neither")),
        ("omission", tr("Omission"), format_percent, tr("the share of the class that is missed")),
        (
            "commission",
            tr("Commission"),
            format_percent,
            tr("the share of the mapped class that is wrong"),
        ),
        (
            "false_positive_rate",
            tr("FPR"),
            format_percent,
            tr("false positive rate, 1 − specificity"),
        ),
        ("prevalence", tr("Prevalence"), format_percent, tr("the class's share of the reference")),
        ("detection_rate", tr("DR"), format_percent, tr("detection rate, TP as a share of all")),
        (
            "detection_prevalence",
            tr("DP"),
            format_percent,
            tr("detection prevalence, the mapped share"),
        ),
    ]
    counts = view.result.unweighted
    caption = tr("True and false positives and negatives of each class, from the counts.")
    return _build_term_table(view, terms, counts.per_class, counts.summed, caption)


def _build_term_table(
    view: AssessmentView,
    terms: Sequence[_Term],
    per_class: BinaryStatistics,
    summed: BinaryStatistics | None,
    caption: str,
) -> TableBlock:
    names: list[Text] = [*view.classes]
    glossary: list[Text] = [(Strong(header), f": {meaning}.") for _, header, _, meaning in terms]
    if summed:
        names.append(Muted(tr("Summed")))
        glossary.append((Strong(tr("Summed")), ": ", tr("from the classes' counts added up.")))
    columns = [TableColumn(tr("Class"), names)]
    for key, header, format_value, _ in terms:
        values = getattr(per_class, key).tolist() + ([getattr(summed, key)] if summed else [])
        columns.append(TableColumn.from_values(header, values, format_value))
    return build_column_table(columns, caption, join_sentences(glossary))
