"""The ROC, Boyce, precision-recall and calibration curves of one or several models."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

import numpy as np

from ...estimation.scores import ScoreEvaluation
from ...i18n import tr
from ...stats.suitability import Calibration
from .. import formats
from ..charts import Axis, Line, LineChart, Marker
from ..document import DocumentBlock, Figure, Paragraph, Section, TableBlock
from ..formats import format_count, format_number, format_percent
from ..style import GREY, SERIES
from ..table_columns import TableColumn, build_column_table
from .score_results import CURVE_POINT_COUNT

NamedScores = Sequence[tuple[str, ScoreEvaluation]]  # the name is "" for a report of one model

_NO_MARKER = Marker(np.nan, np.nan)
_DIAGONAL = Line("", [0, 1], [0, 1], GREY, dashed=True)


def format_threshold(value: float) -> str:
    return formats.attach_values(f"{value:.6g}", value) if np.isfinite(value) else tr("n/a")


def _build_line(index: int, name: str, x: np.ndarray, y: np.ndarray) -> Line:
    """Return the line of model `index`, which is dashed once the colours repeat."""
    return Line(name, x, y, SERIES[index % len(SERIES)], dashed=index >= len(SERIES))


def build_roc_figure(models: NamedScores) -> Figure:
    """Return the ROC curves of `models`. A single one has its threshold marked."""
    first, lines, marker = models[0][1], [], _NO_MARKER
    for index, (name, scores) in enumerate(models):
        table = scores.curve.tabulate_thresholds(CURVE_POINT_COUNT).statistics
        rates = (np.append(rate, 0) for rate in (table.false_positive_rate, table.sensitivity))
        lines.append(_build_line(index, name, *rates))
    if len(models) == 1:
        threshold = first.performance.threshold
        table = first.curve.count_outcomes(threshold)
        marker = Marker(table.false_positive_rate, table.sensitivity, format_threshold(threshold))
    x_title, note = (
        (
            tr("Share of the background predicted"),
            tr("AUC, the area below, is the chance that a presence outscores a background point."),
        )
        if first.has_background
        else (
            tr("False positive rate (1 − specificity)"),
            tr("AUC, the area below, is the chance that a presence outscores an absence."),
        )
    )
    x_axis, y_axis = (Axis(title, 0, 1, percent=True) for title in (x_title, tr("Sensitivity")))
    return Figure(
        "roc-curve",
        LineChart([*lines, _DIAGONAL], x_axis, y_axis, marker, square=True),
        tr("The ROC curve of each model.")
        if len(models) > 1
        else tr("The ROC curve, with the threshold marked."),
        note,
    )


def build_curve_sections(models: NamedScores) -> list[Section]:
    """Return the sections of the Boyce, precision-recall and calibration curves of `models`."""
    return [
        Section("boyce", tr("Boyce index"), list(_build_boyce_blocks(models))),
        Section("precision", tr("Precision and recall"), list(_build_precision_blocks(models))),
        Section("calibration", tr("Calibration"), list(_build_calibration_blocks(models))),
    ]


def _build_boyce_blocks(models: NamedScores) -> Iterator[DocumentBlock]:
    lines, is_single = [], len(models) == 1
    for index, (name, scores) in enumerate(models):
        if np.isfinite(scores.boyce.index):
            x, (lowest, highest) = scores.boyce.scores, scores.curve.thresholds[[0, -1]]
            x = x if is_single else (x - lowest) / (highest - lowest)
            ratios = np.where(np.isfinite(scores.boyce.ratios), scores.boyce.ratios, np.nan)
            lines.append(_build_line(index, name, x, ratios))
    if not lines:
        return
    if is_single:
        template = tr("The continuous Boyce index is {value}.")
        yield Paragraph(template.format(value=format_number(models[0][1].boyce.index)))
    all_scores = np.concatenate([line.x for line in lines])
    chance = Line("", [all_scores.min(), all_scores.max()], [1, 1], GREY, dashed=True)
    x_axis = Axis(tr("Score")) if is_single else Axis(tr("Score, within its range"), 0, 1, True)
    yield Figure(
        "boyce",
        LineChart([*lines, chance], x_axis, Axis(tr("Presences ÷ expected"), 0), _NO_MARKER),
        tr("How many more presences there are at each score than chance would put there."),
        tr(
            "The index is the rank correlation along this curve: 1 if it always rises, and about "
            "0 for a random model."
        ),
    )


def _build_precision_blocks(models: NamedScores) -> Iterator[DocumentBlock]:
    if not models or models[0][1].has_background:
        return
    lines, first = [], models[0][1]
    for index, (name, scores) in enumerate(models):
        precision, recall = scores.curve.compute_precision_recall()
        rows = np.unique(np.linspace(0, len(recall) - 1, CURVE_POINT_COUNT).round().astype(int))
        steps = np.append(0, np.repeat(recall[rows], 2)[:-1]), np.repeat(precision[rows], 2)
        lines.append(_build_line(index, name, *steps))
    counts = first.performance
    prevalence = counts.presences / (counts.presences + counts.absences)
    if len(models) == 1:
        template = tr("The average precision is {value}, where chance gives {chance}.")
        value, chance = format_number(first.average_precision), format_number(prevalence)
        yield Paragraph(template.format(value=value, chance=chance))
    lines.append(Line("", [0, 1], [prevalence] * 2, GREY, dashed=True))
    titles = tr("Recall (sensitivity)"), tr("Precision (positive predictive power)")
    x_axis, y_axis = (Axis(title, 0, 1, percent=True) for title in titles)
    yield Figure(
        "precision-recall",
        LineChart(lines, x_axis, y_axis, _NO_MARKER, square=True),
        tr("The precision-recall curve."),
        tr("Average precision is the area below. The dashed line is the sample's prevalence."),
    )


def _build_calibration_blocks(models: NamedScores) -> Iterator[DocumentBlock]:
    lines = [
        _build_line(index, name, scores.calibration.predicted, scores.calibration.observed)
        for index, (name, scores) in enumerate(models)
        if scores.calibration
    ]
    if not lines:
        return
    single = models[0][1].calibration if len(models) == 1 else None
    if single:
        template = tr(
            "The Brier score, the mean squared error of the probabilities, is {brier}. Predicting "
            "the prevalence everywhere gives {baseline}; lower is better."
        )
        brier, baseline = format_number(single.brier), format_number(single.baseline_brier)
        yield Paragraph(template.format(brier=brier, baseline=baseline))
    dots = [Line("", line.x, line.y, line.colour, is_scatter=True) for line in lines]
    titles = tr("Predicted probability"), tr("Observed frequency")
    x_axis, y_axis = (Axis(title, 0, 1, percent=True) for title in titles)
    scales = [
        f"{name}: " * bool(name) + f"{scores.calibration.score_maximum:g}"
        for name, scores in models
        if scores.calibration
    ]
    note = tr(
        "A calibrated model follows the diagonal, if the sample has the prevalence of the study "
        "area. The score that was read as certainty: {scales}."
    )
    yield Figure(
        "calibration",
        LineChart([*lines, *dots, _DIAGONAL], x_axis, y_axis, _NO_MARKER, square=True),
        tr("The frequency of presence in each tenth of the probability scale."),
        note.format(scales="; ".join(scales)),
    )
    if single:
        yield _build_calibration_table(single, *titles)


def _build_calibration_table(result: Calibration, predicted: str, observed: str) -> TableBlock:
    return build_column_table(
        [
            TableColumn.from_values(predicted, result.predicted, format_percent),
            TableColumn.from_values(tr("Points"), result.counts, format_count),
            TableColumn.from_values(observed, result.observed, format_percent),
            TableColumn.from_intervals(tr("Interval"), result.ci, format_percent),
        ],
        tr("The points of the calibration plot."),
    )
