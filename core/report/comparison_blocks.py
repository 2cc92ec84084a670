"""Blocks that comparisons of maps, analyses, groups and interpreters share."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ..areas import AreaUnit
from ..estimation.criteria import Criterion
from ..i18n import tr
from ..messages import format_list
from ..stats.comparison import KappaComparison
from . import formats
from .charts import MAX_CHART_ROWS, Axis, IntervalChart, Series
from .document import Callout, DocumentBlock, Figure, Note, Paragraph, TableBlock
from .formats import Format, format_number, format_p_phrase, format_p_value, format_percent
from .table_columns import TableColumn, build_column_table
from .text import ClassName, Muted, Strong, Text, fill_template

MAX_PAIRS = 45  # rows of a table of pairs
_MAX_SIDE_BY_SIDE = 8
_MAX_CLASS_ROWS = 120
_MAIN_CLASS_STATISTICS = ("ppv", "sensitivity", "f1", "area")


def emphasize_name(label: str) -> Text:
    return Strong(ClassName(label))


def format_pair(labels: Sequence[str], a: int, b: int) -> Text:
    """Return the labels at the indices `a` and `b`, joined by a minus sign."""
    return ClassName(labels[a]), f" {formats.MINUS} ", ClassName(labels[b])


def describe_omitted_pairs(count: int) -> str:
    """Return the note for a table of `count` pairs, or "" if it shows them all."""
    if count <= MAX_PAIRS:
        return ""
    text = tr("Only {shown} of the {count} pairs are shown. The results file has them all.")
    return text.format(shown=MAX_PAIRS, count=count)


def describe_adjustment() -> str:
    return tr("The adjusted P allows for the number of pairs tested, by Holm's method.")


def build_kappa_lead(labels: Sequence[str], kappas: KappaComparison, confidence: float) -> Text:
    """Return the sentence that says which of `kappas` is highest at `confidence`."""
    significant_pairs = [pair for pair in kappas.pairs if pair.p_holm < 1 - confidence]
    p_values = [pair.p_holm for pair in kappas.pairs if formats.is_defined(pair.p_holm)]
    if not p_values:
        return tr("We cannot tell whether the kappas differ: they have no variance to test with.")
    if not significant_pairs:
        template = tr(
            "We {cannot_tell} which kappa is highest: no two differ by more than chance could "
            "explain (smallest adjusted {p})."
        )
        return fill_template(
            template, cannot_tell=Strong(tr("cannot tell")), p=format_p_phrase(min(p_values))
        )
    best = int(np.nanargmax(kappas.kappa))
    best_pairs = [pair for pair in significant_pairs if best in (pair.a, pair.b)]
    if len(best_pairs) == len(labels) - 1:
        template = tr(
            "{name} has the highest kappa, {kappa}, by more than chance could explain ({p})."
        )
        p = max(pair.p_holm for pair in best_pairs)
    else:
        template = tr(
            "Some kappas differ ({p}), but we cannot tell which is highest: {name} leads with "
            "{kappa}, and is not clearly ahead of all the others."
        )
        p = min(p_values)
    return fill_template(
        template,
        name=emphasize_name(labels[best]),
        kappa=format_number(kappas.kappa[best]),
        p=format_p_phrase(p),
    )


def build_kappa_blocks(
    labels: Sequence[str], kappas: KappaComparison, confidence: float
) -> Iterator[DocumentBlock]:
    """Yield the forest plot and the tests of `kappas`, which are named by `labels`."""
    names = list(map(ClassName, labels))
    if untestable := [
        label for label, variance in zip(labels, kappas.variance) if not variance > 0
    ]:
        text = tr(
            "These kappas have a variance of zero, or none: {labels}. That happens with no "
            "errors, one class only, a stratum of one sample unit, or a census, and does not mean "
            "certainty. They cannot be tested against chance or pooled, and their pairs look too "
            "precise."
        )
        yield Callout(text.format(labels=format_list(untestable)), important=True)
    if len(labels) <= MAX_CHART_ROWS:
        series = Series("", kappas.kappa, kappas.ci[:, 0], kappas.ci[:, 1])
        common = kappas.common.kappa if formats.is_defined(kappas.common.kappa) else None
        yield Figure(
            "kappa-forest",
            IntervalChart(names, [series], Axis(tr("Kappa")), format_number, common),
            tr("Each kappa, with its {level} interval.").format(
                level=formats.format_confidence(confidence)
            ),
            tr("The dashed line is the common kappa.") if common is not None else "",
        )
    against_chance = tr("Better than chance?")
    yield build_column_table(
        [
            TableColumn(tr("Analysis"), names),
            TableColumn.from_values(tr("Kappa"), kappas.kappa, format_number, bold=True),
            TableColumn.from_intervals(tr("Interval"), kappas.ci, format_number),
            TableColumn.from_values(tr("Variance"), kappas.variance, formats.format_significant),
            TableColumn.from_values("Z", kappas.z, format_number, against_chance),
            TableColumn.from_values(
                tr("P, one-sided"), kappas.p_greater, format_p_value, against_chance
            ),
        ],
        tr("Each kappa against chance."),
    )
    pairs = sorted(kappas.pairs, key=lambda pair: np.nan_to_num(pair.p_holm, nan=2))[:MAX_PAIRS]
    yield build_column_table(
        [
            TableColumn(tr("Pair"), [format_pair(labels, pair.a, pair.b) for pair in pairs]),
            TableColumn.from_values("Z", [pair.z for pair in pairs], format_number),
            TableColumn.from_values(
                tr("P, two-sided"), [pair.p_two_sided for pair in pairs], format_p_value
            ),
            TableColumn.from_values(
                tr("P, adjusted"), [pair.p_holm for pair in pairs], format_p_value, bold=True
            ),
        ],
        tr("Each pair of kappas."),
        (describe_adjustment(), " ", describe_omitted_pairs(len(kappas.pairs))),
    )
    if formats.is_defined(kappas.common.kappa):
        text = tr(
            "The common kappa, which weights each by its precision, is {kappa} (standard error "
            "{se}). The test that all are equal gives χ² = {statistic} ({df} df, {p})."
        )
        yield Paragraph(
            text.format(
                kappa=format_number(kappas.common.kappa),
                se=format_number(kappas.common.se),
                statistic=format_number(kappas.common.chi_square, 2),
                df=kappas.common.df,
                p=format_p_phrase(kappas.common.p),
            )
        )


def build_criteria_blocks(
    labels: Sequence[str], criteria: Sequence[Criterion], unit: AreaUnit = AreaUnit.HECTARES
) -> Iterator[DocumentBlock]:
    """Yield tables of `criteria` with a column for each of `labels`, split to fit the page."""
    overall = [criterion for criterion in criteria if criterion.class_name is None]
    by_class = [criterion for criterion in criteria if criterion.class_name is not None]
    if len(by_class) > _MAX_CLASS_ROWS:
        by_class = [one for one in by_class if one.statistic in _MAIN_CLASS_STATISTICS]
    areas = [np.nan_to_num(one.values).max() for one in by_class if one.statistic == "area"]
    terms = _list_terms(formats.AreaFormat.from_areas(areas, unit))
    counted = [criterion.best for criterion in criteria if criterion.counted]

    def format_row(criterion: Criterion, visible: slice = slice(None)) -> list[Text]:
        title, format_value = terms[criterion.statistic]
        title = f"{title} *" if criterion.counted else title
        return [title, *_format_values(criterion, format_value)[visible]]

    for start in range(0, len(labels) if criteria else 0, _MAX_SIDE_BY_SIDE):
        visible = slice(start, start + _MAX_SIDE_BY_SIDE)
        title = tr("Times best, of {count} distinct criteria").format(count=len(counted))
        counts = map(formats.format_count, np.sum(counted, axis=0)[visible])
        yield TableBlock(
            [tr("Statistic"), *map(ClassName, labels[visible])],
            [*(format_row(criterion, visible) for criterion in overall), [Strong(title), *counts]],
            tr("Every statistic side by side, the best in bold."),
            tr(
                "Bold says which value is best, not that the difference is more than chance. Only "
                "the rows marked *, here and for each class, are counted, because the others "
                "restate them. A test is n/a where the design does not support it; that of "
                "symmetry needs independent points with equal probabilities."
            ),
        )
    if by_class and len(labels) <= _MAX_SIDE_BY_SIDE:
        rows: list[list[Text]] = []
        for criterion in by_class:
            rows.append([_format_class_cell(criterion), *format_row(criterion)])
            if criterion.ci is not None and np.isfinite(criterion.ci).any():
                limits = (formats.format_interval(pair, terms["area"][1]) for pair in criterion.ci)
                rows.append(["", Muted(tr("Its confidence interval")), *map(Muted, limits)])
        yield TableBlock(
            [tr("Class"), tr("Statistic"), *map(ClassName, labels)],
            rows,
            tr("The same for each class."),
            tr("A mapped share above the reference share means that the class is overmapped."),
            text_columns=(0, 1),
        )
    elif by_class:
        yield Note(tr("With so many analyses, each class's values are left out of this page."))


def _format_class_cell(criterion: Criterion) -> Text:
    is_first = criterion.statistic == _MAIN_CLASS_STATISTICS[0]
    return Strong(ClassName(criterion.class_name or "")) if is_first else ""


def _format_values(criterion: Criterion, format_value: Format) -> list[Text]:
    cells: list[Text] = [
        Strong(format_value(value)) if best else format_value(value)
        for value, best in zip(criterion.values, criterion.best)
    ]
    if criterion.statistic == "difference_p":
        return [cell if np.isfinite(p) else "" for cell, p in zip(cells, criterion.values)]
    return cells


def _list_terms(area: formats.AreaFormat) -> dict[str, tuple[str, Format]]:
    """Return the title and the format of each statistic."""
    return {
        "overall": (tr("Overall accuracy"), format_percent),
        "no_information_rate": (tr("No-information rate"), format_percent),
        "no_information_p": (tr("P, accuracy above that rate (one-sided)"), format_p_value),
        "kappa": (tr("Kappa"), format_number),
        "kappa_p": (tr("P, kappa above chance (one-sided)"), format_p_value),
        "difference_p": (tr("P, difference from the highest (adjusted)"), format_p_value),
        "macro_f1": (tr("Macro-F1"), format_number),
        "quantity": (tr("Quantity disagreement"), format_percent),
        "allocation": (tr("Allocation disagreement"), format_percent),
        "exchange": (tr("Exchange"), format_percent),
        "shift": (tr("Shift"), format_percent),
        "symmetry_p": (tr("P, symmetry of the errors (McNemar–Bowker)"), format_p_value),
        "ac1": (tr("Gwet's AC1, from the counts"), format_number),
        "mcc": (tr("Matthews correlation, from the counts"), format_number),
        "weighted_kappa_linear": (tr("Weighted kappa, linear"), format_number),
        "weighted_kappa_quadratic": (tr("Weighted kappa, quadratic"), format_number),
        "ppv": (tr("User's accuracy"), format_percent),
        "sensitivity": (tr("Producer's accuracy"), format_percent),
        "f1": ("F1", format_number),
        "iou": ("IoU", format_number),
        "specificity": (tr("Specificity"), format_percent),
        "npv": (tr("Negative predictive power"), format_percent),
        "tss": ("TSS", format_number),
        "detection_prevalence": (tr("Mapped share"), format_percent),
        "prevalence": (tr("Reference share"), format_percent),
        "mapped_area": (tr("Mapped area ({unit})").format(unit=area.symbol), area),
        "area": (tr("Error-adjusted area ({unit})").format(unit=area.symbol), area),
    }


def build_criteria_columns(labels: Sequence[str], criteria: Sequence[Criterion]) -> dict[str, Any]:
    """Return the columns of a table with a row for each of `criteria` and each of `labels`."""
    return {
        "statistic": [criterion.statistic for criterion in criteria for _ in labels],
        "class": [criterion.class_name for criterion in criteria for _ in labels],
        "analysis": [*labels] * len(criteria),
        "value": np.array([criterion.values for criterion in criteria], float).ravel(),
        "best": np.array([criterion.best for criterion in criteria], int).ravel(),
        "counted": np.repeat([criterion.counted for criterion in criteria], len(labels)).astype(
            int
        ),
    }
