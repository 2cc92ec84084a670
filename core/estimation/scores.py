"""Evaluate one model's scores at presences, against absences or background points."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, field, replace
from enum import StrEnum
from typing import Any

import numpy as np

from ..classes.validation import find_sentinels
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Label, Labels
from ..limits import MAX_GROUPS
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import Progress, track_progress
from ..stats.arithmetic import clamp_variance, compute_binomial_tail, divide_or_nan
from ..stats.binary import (
    RocCurve,
    RocSummary,
    compute_auc_covariance,
    compute_auc_influence,
    compute_binary_kappa,
    summarize_roc,
)
from ..stats.intervals import compute_exact_interval, compute_normal_interval
from ..stats.suitability import (
    BoyceCurve,
    Calibration,
    compute_average_precision,
    compute_boyce_curve,
    compute_calibration,
)

# Each scale of probabilities, and the value that the highest score must exceed to indicate it.
_SCORE_SCALES = {1: 0, 100: 50, 1000: 255}
_MAX_PLAUSIBLE_CODE = 999  # -1, 255 or 999 may also be a score


class ThresholdRule(StrEnum):
    MAX_TSS = "tss"
    EQUAL_RATES = "equal"
    TENTH_PERCENTILE = "p10"
    MINIMUM_PRESENCE = "minimum"


@dataclass(frozen=True)
class PresenceOptions:
    present: Sequence[Label] = ()  # the reference values that mean presence
    map_present: Sequence[Label] = ()  # the map's, if they are other ones
    threshold: float | None = None
    threshold_rule: ThresholdRule = ThresholdRule.MAX_TSS
    score_maximum: float | None = None  # the score that means a probability of 1


@dataclass(frozen=True)
class ScoredPoints:
    """One model's scores at the usable points. Those that are not presences are "absences"."""

    is_present: np.ndarray
    scores: np.ndarray
    has_background: bool = False  # the absences are background points
    plots: np.ndarray | None = None  # each point's plot index, if points share plots

    def take(self, mask: np.ndarray) -> ScoredPoints:
        plots = None if self.plots is None else self.plots[mask]
        return ScoredPoints(self.is_present[mask], self.scores[mask], self.has_background, plots)

    def build_curve(self) -> RocCurve:
        return RocCurve.from_scores(self.is_present, self.scores)


@dataclass(frozen=True)
class Performance:
    """Unweighted statistics of some points at `threshold`. NaN is undefined or not valid."""

    presences: float
    absences: float  # or background points
    auc: float
    boyce: float
    threshold: float
    sensitivity: float
    omission: float
    tss: float
    specificity: float  # this and the next need true absences
    kappa: float
    predicted_share: float  # of the background; this and the next need one
    omission_p: float  # one-sided: that random points would be predicted at least as often


@dataclass(frozen=True)
class CrossValidation:
    """`mean` and `sd` are over the folds in which each statistic is defined."""

    folds: Mapping[str, Performance]
    mean: Performance
    sd: Performance


@dataclass(frozen=True)
class ScoreEvaluation:
    rule: ThresholdRule | None  # None if the user gave the threshold
    curve: RocCurve = field(repr=False)
    roc: RocSummary
    boyce: BoyceCurve = field(repr=False)
    performance: Performance  # at the threshold that is used
    sensitivity_ci: np.ndarray  # exact; NaN for plots
    by_rule: Mapping[ThresholdRule, Performance] = field(repr=False)
    has_background: bool
    has_plots: bool
    average_precision: float | None  # this and the next need true absences
    calibration: Calibration | None = field(repr=False)  # also None if the scale is unknown


def evaluate_scores(
    points: ScoredPoints, options: PresenceOptions, confidence: float
) -> ScoreEvaluation:
    """Return the statistics of `points`, which must include presences and absences."""
    curve = points.build_curve()
    roc, boyce = summarize_roc(curve, confidence), _compute_boyce(curve, points)
    calibration = None
    if not points.has_background and (maximum := _find_maximum(curve, options.score_maximum)):
        calibration = compute_calibration(curve, maximum, confidence)
    if points.plots is not None:
        influence = compute_auc_influence(points.is_present, points.scores)
        variance = compute_auc_covariance(points.is_present, influence[None], points.plots)[0, 0]
        se = np.sqrt(clamp_variance(variance))
        roc = replace(roc, se=se, ci=compute_normal_interval(roc.auc, se, confidence, 0, 1))
        calibration = calibration and replace(calibration, ci=calibration.ci * np.nan)

    def measure_at(threshold: float) -> Performance:
        return _measure_performance(points, curve, threshold, roc.auc, boyce.index)

    by_rule = {rule: measure_at(_choose_threshold(curve, rule, roc)) for rule in ThresholdRule}
    rule, threshold = options.threshold_rule, options.threshold
    performance = by_rule[rule] if threshold is None else measure_at(threshold)
    table = curve.count_outcomes(performance.threshold)
    limits = compute_exact_interval(table.a, table.a + table.c, confidence)
    return ScoreEvaluation(
        rule=rule if threshold is None else None,
        curve=curve,
        roc=roc,
        boyce=boyce,
        performance=performance,
        sensitivity_ci=limits if points.plots is None else limits * np.nan,
        by_rule=by_rule,
        has_background=points.has_background,
        has_plots=points.plots is not None,
        average_precision=None if points.has_background else compute_average_precision(curve),
        calibration=calibration,
    )


def evaluate_subset(points: ScoredPoints, threshold: float) -> Performance:
    """Return the statistics of `points`, which may lack a class, at `threshold`."""
    curve, auc, boyce = points.build_curve(), np.nan, np.nan
    if curve.has_both_classes:
        auc, boyce = summarize_roc(curve).auc, _compute_boyce(curve, points).index
    return _measure_performance(points, curve, threshold, auc, boyce)


def find_shared_background(points: ScoredPoints, codes: np.ndarray) -> np.ndarray:
    """Return the background points that belong to every fold or group of `codes`.

    Those are the ones with no code, or all if none has the code of a presence.
    """
    is_background = ~points.is_present & points.has_background
    is_divided = np.isin(codes[points.is_present], codes[is_background & (codes != MISSING)]).any()
    return is_background & (codes == MISSING) if is_divided else is_background


def cross_validate(
    points: ScoredPoints, folds: Labels, options: PresenceOptions, progress: Progress
) -> CrossValidation:
    """Evaluate each of `folds` at the threshold that the other folds choose, unless one is given.

    `folds` has a code for each of `points`, and may list folds that have none.
    """
    is_shared = find_shared_background(points, folds.codes)
    codes = np.where(is_shared, MISSING, folds.codes)
    indices = np.setdiff1d(np.arange(len(folds.values)), folds.codes[is_shared])
    indices = np.union1d(indices, np.unique(codes))
    indices = indices[indices != MISSING]
    if not 2 <= len(indices) <= MAX_GROUPS:
        template = tr("{arg.folds} must have from 2 to {limit} different values; got {count}.")
        raise AccuracyError(
            template, "folds", code="invalid_fold_count", limit=MAX_GROUPS, count=len(indices)
        )
    results = {}
    for index in track_progress(indices.tolist(), progress):
        is_tested, threshold = codes == index, options.threshold
        if threshold is None:
            training = points.take(~is_tested & (codes != MISSING) | is_shared)
            threshold = _choose_threshold(training.build_curve(), options.threshold_rule)
        name = str(folds.values[index])
        results[name] = evaluate_subset(points.take(is_tested | is_shared), threshold)
    values = np.array([astuple(result) for result in results.values()], float)
    counts = np.isfinite(values).sum(axis=0)
    means = divide_or_nan(np.nansum(values, axis=0), counts)
    squares = np.nansum((values - means) ** 2, axis=0)
    deviations = np.sqrt(divide_or_nan(squares, np.maximum(counts - 1, 0)))
    mean, sd = (
        replace(Performance(*row.tolist()), omission_p=np.nan) for row in (means, deviations)
    )
    return CrossValidation(results, mean, sd)


def validate_scores(values: np.ndarray) -> list[Notice]:
    """Refuse a certain nodata code among `values`, or return the notice of a likely one."""
    if not (codes := find_sentinels(values)):
        return []
    template = tr(
        "The scores run from {lowest:.10g} to {highest:.10g}. If an extreme value means no "
        "data, add it to {arg.ignore}."
    )
    facts: dict[str, Any] = {"lowest": np.nanmin(values), "highest": np.nanmax(values)}
    if codes[0] <= -_MAX_PLAUSIBLE_CODE or codes[-1] > _MAX_PLAUSIBLE_CODE:
        raise AccuracyError(template, "ignore", code="missing_value_code", **facts)
    return [build_notice("nodata_as_score", template, True, **facts)]


def build_score_notices(scores: ScoreEvaluation) -> Iterator[Notice]:
    """Yield what the reader must know about the `scores` of one model."""
    (lowest, highest), threshold = scores.curve.thresholds[[0, -1]], scores.performance.threshold
    values = {"threshold": threshold, "lowest": lowest, "highest": highest}
    if lowest == highest:
        template = tr(
            "Every point has the same score, {lowest:g}, so the model cannot rank them: AUC is 0.5 "
            "and TSS is 0. Check the band or field, and the nodata value."
        )
        yield build_notice("constant_scores", template, True, **values)
        return
    yield from validate_scores(scores.curve.thresholds)
    if not lowest < threshold <= highest:
        template = tr(
            "Every point lies on one side of the threshold, {threshold}: the scores run from "
            "{lowest:g} to {highest:g}."
        )
        yield build_notice("threshold_splits_nothing", template, True, **values)
    if scores.rule is None and 0 < threshold < 1 and highest > _SCORE_SCALES[100]:
        template = tr(
            "The threshold is {threshold:g}, but the scores reach {highest:g}. It is not rescaled: "
            "for scores from 0 to 1000, such as biomod2's, multiply it by 1000."
        )
        yield build_notice("threshold_on_other_scale", template, True, **values)
    if scores.roc.auc < 0.5:
        template = tr(
            "Presences tend to score lower than the other points. Check that high means present."
        )
        yield build_notice("scores_reversed", template, important=True)
    if not scores.roc.se > 0:
        template = tr(
            "AUC has no usable interval: the scores separate the points perfectly, or a class has "
            "only one sample unit."
        )
        yield build_notice("auc_no_variance", template, important=True)
    if scores.calibration is None and not scores.has_background:
        template = tr(
            "The scores run from {lowest:g} to {highest:g}, so their calibration is not assessed. "
            "If they are probabilities, set {arg.score_maximum} to the score that means certainty."
        )
        yield build_notice("score_scale_unknown", template, **values)


def build_threshold_notice() -> Notice:
    template = tr(
        "The threshold was chosen on these same points, so the statistics at that threshold are "
        "optimistic. AUC and the Boyce index are not affected."
    )
    return build_notice("threshold_chosen", template, important=True)


def build_unweighted_notice() -> Notice:
    template = tr(
        "The ROC curve, AUC, precision, calibration and the choice of threshold count every point "
        "equally, although the sample is stratified. They describe the sample, not the map."
    )
    return build_notice("roc_unweighted", template, important=True)


def build_fold_notices(
    points: ScoredPoints, folds: Labels, result: CrossValidation
) -> Iterator[Notice]:
    """Yield the notices about `folds` of `points`, which gave `result`."""
    if names := [name for name, fold in result.folds.items() if np.isnan(fold.auc)]:
        template = tr(
            "These folds have no usable presence, or no usable absence or background point: "
            "{folds}. They have no AUC or TSS, and each mean is over the folds that have a value."
        )
        yield build_notice("fold_empty", template, True, folds=format_list(names))
    if count := int((folds.is_missing & ~find_shared_background(points, folds.codes)).sum()):
        template = tr("Points with no fold count only in the pooled statistics: {count:,}.")
        yield build_notice("fold_missing", template, True, count=count)


def _compute_boyce(curve: RocCurve, points: ScoredPoints) -> BoyceCurve:
    available = curve.absences if points.has_background else curve.absences + curve.presences
    return compute_boyce_curve(curve, available)


def _choose_threshold(curve: RocCurve, rule: ThresholdRule, roc: RocSummary | None = None) -> float:
    """Return NaN if `curve` lacks a class that `rule` needs. `roc` saves summarizing it again."""
    if rule in (ThresholdRule.MAX_TSS, ThresholdRule.EQUAL_RATES):
        if not curve.has_both_classes:
            return np.nan
        roc = roc or summarize_roc(curve)
        return float((roc.best if rule is ThresholdRule.MAX_TSS else roc.balanced).threshold)
    levels = np.flatnonzero(curve.presences)
    scores = np.repeat(curve.thresholds[levels], curve.presences[levels])
    if not len(scores):
        return np.nan
    quantile = float(np.quantile(scores, 0.1 if rule is ThresholdRule.TENTH_PERCENTILE else 0))
    return quantile if quantile in scores else float(f"{quantile:.12g}")


def _measure_performance(
    points: ScoredPoints, curve: RocCurve, threshold: float, auc: float, boyce: float
) -> Performance:
    table, has_background = curve.count_outcomes(threshold), points.has_background
    presence_count, share = int(table.a + table.c), table.false_positive_rate
    is_testable = has_background and points.plots is None and np.isfinite(table.tss)
    rates = {
        "sensitivity": table.sensitivity,
        "omission": table.omission,
        "tss": table.tss,
        "specificity": np.nan if has_background else table.specificity,
        "kappa": np.nan if has_background or np.isnan(auc) else compute_binary_kappa(table),
        "predicted_share": share if has_background else np.nan,
        "omission_p": compute_binomial_tail(table.a, presence_count, share)
        if is_testable
        else np.nan,
    }
    rates = {name: np.nan if np.isnan(threshold) else float(rate) for name, rate in rates.items()}
    return Performance(
        presence_count, int(table.b + table.d), float(auc), boyce, threshold, **rates
    )


def _find_maximum(curve: RocCurve, score_maximum: float | None) -> float | None:
    """Return `score_maximum`, or else the only usual scale that the scores of `curve` fit."""
    lowest, highest = curve.thresholds[[0, -1]]
    if score_maximum is None:
        scales = (scale for scale, floor in _SCORE_SCALES.items() if floor < highest <= scale)
        return next(scales, None) if lowest >= 0 else None
    if lowest < 0 or highest > score_maximum or score_maximum <= 0:
        raise AccuracyError(
            tr(
                "{arg.score_maximum} is {value:g}, but the scores run from {lowest:g} to "
                "{highest:g}. Probabilities must lie from 0 to that maximum, which must exceed 0."
            ),
            "score_maximum",
            code="scores_exceed_maximum",
            value=score_maximum,
            lowest=lowest,
            highest=highest,
        )
    return score_maximum
