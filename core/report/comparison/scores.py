"""Report blocks for the scores of presence models: thresholds, folds and groups."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

import numpy as np

from ...estimation.scores import CrossValidation, Performance, ScoreEvaluation, ThresholdRule
from ...i18n import tr
from .. import citations as works
from .. import formats
from ..charts import Axis, Line, LineChart, Marker
from ..citations import MethodsParagraph
from ..document import DocumentBlock, Figure, Section, TableBlock, Tile
from ..formats import format_count, format_number, format_percent
from ..table_columns import TableColumn, build_column_table
from ..text import ClassName, Strong, Text, fill_template
from .score_curves import build_curve_sections, build_roc_figure, format_threshold
from .score_results import CURVE_POINT_COUNT, build_curve_columns

_TABLED_THRESHOLDS = 11


def get_auc_title(scores: ScoreEvaluation) -> str:
    return tr("Presence-background AUC") if scores.has_background else "AUC"


def build_auc_tile(scores: ScoreEvaluation) -> Tile:
    interval = formats.format_interval(scores.roc.ci) if scores.roc.se > 0 else ""
    return Tile(get_auc_title(scores), format_number(scores.roc.auc), interval)


def build_chance_lead(
    statistic: str, value: float, limits: np.ndarray, chance: float, confidence: float
) -> Text:
    """Return the sentence that compares the `limits` of `statistic` with its `chance` value."""
    if limits[0] > chance:
        template = tr("The model identifies presence better than chance: {estimate}.")
    elif limits[1] < chance:
        template = tr("The model does worse than chance: {estimate}.")
    else:
        template = tr("We cannot tell whether the model does better than chance: {estimate}.")
    estimate = fill_template(
        tr("{statistic} is {value} ({level} interval {interval}), where chance gives {chance}"),
        statistic=statistic,
        value=Strong(format_number(value)),
        level=formats.format_confidence(confidence),
        interval=formats.format_interval(limits),
        chance=f"{chance:g}",
    )
    return fill_template(template, estimate=estimate)


def get_rule_title(rule: ThresholdRule | None) -> str:
    return {
        None: tr("As given"),
        ThresholdRule.MAX_TSS: tr("Maximum TSS"),
        ThresholdRule.EQUAL_RATES: tr("Equal sensitivity and specificity"),
        ThresholdRule.TENTH_PERCENTILE: tr("10th percentile of the presences"),
        ThresholdRule.MINIMUM_PRESENCE: tr("Minimum of the presences"),
    }[rule]


def describe_threshold(threshold: float, rule: ThresholdRule | None) -> str:
    template = (
        tr("A score of {threshold} or more counts as presence, by the rule “{rule}”.")
        if rule
        else tr("A score of {threshold} or more counts as presence, as given.")
    )
    return template.format(threshold=formats.format_exact(threshold), rule=get_rule_title(rule))


def describe_cross_validation(result: CrossValidation) -> str:
    template = tr("Over {count} folds, the mean AUC is {auc} and the mean TSS is {tss}.")
    auc, tss = format_number(result.mean.auc), format_number(result.mean.tss)
    return template.format(count=len(result.folds), auc=auc, tss=tss)


def describe_score_methods(
    methods: MethodsParagraph, scores: ScoreEvaluation, validation: CrossValidation | None
) -> None:
    """Add to `methods` how `scores` and their cross-`validation` were computed."""
    methods.add_sentence(
        tr("The area under the ROC curve (AUC) and its variance were unweighted ({cite})."),
        [works.DELONG_1988, *[works.OBUCHOWSKI_1997] * scores.has_plots],
    )
    sentence = tr(
        "The continuous Boyce index used 100 moving windows, each a tenth of the range of the "
        "scores ({cite})."
    )
    methods.add_sentence(sentence, [works.HIRZEL_2006])
    if scores.has_background and not scores.has_plots:
        sentence = tr(
            "Omission was tested against the share of the background predicted, with a one-sided "
            "binomial test ({cite})."
        )
        methods.add_sentence(sentence, [works.PHILLIPS_2006])
    if scores.rule:
        methods.add_sentence(tr("The pooled threshold was chosen on the points that test it."))
    if scores.rule and validation:
        methods.add_sentence(tr("The threshold of each fold was chosen on the other folds."))


def build_performance_columns(
    rows: Sequence[Performance], keys: Sequence[str], has_background: bool
) -> list[TableColumn]:
    """Return a column of `rows` for each attribute in `keys`. "rates" are those at a threshold."""
    specifications: dict[str, tuple[str, formats.Format]] = {
        "presences": (tr("Presences"), format_count),
        "absences": (tr("Background") if has_background else tr("Absences"), format_count),
        "auc": ("AUC", format_number),
        "boyce": (tr("Boyce index"), format_number),
        "threshold": (tr("Threshold"), format_threshold),
        "sensitivity": (tr("Sensitivity"), format_percent),
        "specificity": (tr("Specificity"), format_percent),
        "omission": (tr("Omission"), format_percent),
        "predicted_share": (tr("Background predicted"), format_percent),
        "omission_p": ("P", formats.format_p_value),
        "tss": ("TSS", format_number),
        "kappa": (tr("Kappa"), format_number),
    }
    rates = (
        ("omission", "predicted_share", "tss", "omission_p")
        if has_background
        else ("sensitivity", "specificity", "tss", "kappa")
    )
    return [
        TableColumn.from_values(title, [getattr(row, name) for row in rows], format_value)
        for key in keys
        for name in (rates if key == "rates" else [key])
        for title, format_value in [specifications[name]]
    ]


def build_rule_table(scores: ScoreEvaluation) -> TableBlock:
    """Return the statistics at the threshold of each rule, with the one in use in bold."""
    rows = dict([(scores.rule, scores.performance), *scores.by_rule.items()])
    titles = [get_rule_title(rule) for rule in rows]
    thresholds = [row.threshold for row in rows.values()]
    note = tr(
        "Omission is the share of presences below the threshold. P tests whether random "
        "points would be predicted as often; it is optimistic at a threshold chosen from the "
        "same presences."
    )
    return build_column_table(
        [
            TableColumn(tr("Rule"), [Strong(titles[0]), *titles[1:]]),
            TableColumn.from_values(tr("Threshold"), thresholds, formats.format_exact),
            *build_performance_columns(list(rows.values()), ["rates"], scores.has_background),
        ],
        tr("The sample at the usual thresholds. The one in bold is used."),
        note if scores.has_background else "",
    )


def build_score_sections(
    scores: ScoreEvaluation | None,
    validation: CrossValidation | None,
    groups: Mapping[str, Performance],
) -> list[Section]:
    """Return the sections of one model. `scores` is None for a model of classes."""
    has_background, named = bool(scores and scores.has_background), [("", scores)] if scores else []
    keys = ("presences", "absences", "auc", "boyce", "rates")
    group_table = build_column_table(
        [
            TableColumn(tr("Group"), list(map(ClassName, groups))),
            *build_performance_columns(list(groups.values()), keys, has_background),
        ],
        tr("The sample units of each group, unweighted, at the threshold of the whole sample."),
    )
    fold_tables = [build_fold_table(validation, has_background)] if validation else []
    return [
        Section("group-scores", tr("The model in each group"), [group_table] if groups else []),
        Section(
            "roc", tr("Scores and thresholds"), list(_build_roc_blocks(scores)) if scores else []
        ),
        Section("folds", tr("Cross-validation"), fold_tables),
        *build_curve_sections(named),
    ]


def build_fold_table(result: CrossValidation, has_background: bool, name: str = "") -> TableBlock:
    """Return a row for each fold of the model `name`, and for their mean and deviation."""
    rows = [*result.folds.values(), result.mean, result.sd]
    titles: list[Text] = [
        *map(ClassName, result.folds),
        Strong(tr("Mean")),
        tr("SD"),
    ]
    counts = ("presences",) if has_background else ("presences", "absences")
    keys = (*counts, "auc", "boyce", "threshold", "rates")
    caption = tr("Each fold. Unless a threshold is given, the other folds choose it.")
    return build_column_table(
        [TableColumn(tr("Fold"), titles), *build_performance_columns(rows, keys, has_background)],
        (ClassName(name), ": ", caption) if name else caption,
        tr(
            "The folds test the model itself only if it was fitted without the fold that it scores."
        ),
    )


def _build_roc_blocks(scores: ScoreEvaluation) -> Iterator[DocumentBlock]:
    yield build_rule_table(scores)
    yield build_roc_figure([("", scores)])
    curve, point = build_curve_columns(scores, CURVE_POINT_COUNT), scores.performance
    titles = {
        "sens": tr("Sensitivity"),
        "spec": tr("Specificity"),
        "predicted": tr("Background predicted"),
        "tss": "TSS",
        "kappa": tr("Kappa"),
    }
    yield Figure(
        "thresholds",
        LineChart(
            [Line(titles[key], curve["threshold"], curve[key]) for key in titles if key in curve],
            Axis(tr("Threshold")),
            Axis(high=1),
            Marker(point.threshold, point.tss, format_threshold(point.threshold)),
        ),
        tr("The statistics of the sample against the threshold."),
    )
    rows = build_curve_columns(scores, _TABLED_THRESHOLDS)
    count_titles = {"tp": tr("TP"), "fp": tr("FP"), "fn": tr("FN"), "tn": tr("TN")}
    rate_titles = {**titles, "ppv": tr("PPV"), "npv": tr("NPV")}
    yield build_column_table(
        [
            TableColumn.from_values(tr("Threshold"), rows["threshold"], formats.format_exact),
            *(
                TableColumn.from_values(title, rows[key], format_value)
                for group, format_value in (
                    (count_titles, format_count),
                    (rate_titles, format_number),
                )
                for key, title in group.items()
                if key in rows
            ),
        ],
        tr("The sample at a few thresholds."),
        "" if scores.has_background else tr("PPV and NPV are the predictive powers."),
    )
