"""The RESULTS keys and the tables that hold the scores of presence models."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import fields
from typing import Any

import numpy as np

from ...comparison.models import ModelComparison
from ...design.accounting import REASONS
from ...estimation.models import ModelAssessment, ModelResult
from ...estimation.scores import CrossValidation, Performance, ScoreEvaluation
from ...labels import Labels
from ...stats.binary import RocCurve
from ...stats.estimates import Estimate
from ..results_file import build_notice_content, convert_to_json_types, format_results_json
from ..sample_columns import AGREES, LEFT_OUT, MAP_CLASS, REFERENCE_CLASS

CURVE_POINT_COUNT = 600


def build_curve_columns(
    scores: ScoreEvaluation | None, max_rows: int | None = None
) -> dict[str, Any]:
    """Return a row for each distinct score, or for `max_rows` of them, evenly spaced by rank."""
    curve = scores.curve if scores else RocCurve(np.zeros(0), np.zeros(0, int), np.zeros(0, int))
    table = curve.tabulate_thresholds(max_rows)
    statistics = table.statistics
    if scores and scores.has_background:
        return {
            "threshold": table.thresholds,
            "tp": statistics.a,
            "fn": statistics.c,
            "sens": statistics.sensitivity,
            "omission": statistics.omission,
            "predicted": statistics.false_positive_rate,
            "tss": statistics.tss,
        }
    return {
        "threshold": table.thresholds,
        "tp": statistics.a,
        "fp": statistics.b,
        "fn": statistics.c,
        "tn": statistics.d,
        "sens": statistics.sensitivity,
        "spec": statistics.specificity,
        "tss": statistics.tss,
        "kappa": table.kappa,
        "ppv": statistics.ppv,
        "npv": statistics.npv,
    }


def build_score_content(
    scores: ScoreEvaluation | None,
    cross_validation: CrossValidation | None,
    groups: Mapping[str, Performance],
) -> dict[str, Any]:
    """Return the RESULTS keys of one model. Those of `scores` are null if it has none."""
    curve = build_curve_columns(scores, CURVE_POINT_COUNT)
    return {
        "threshold_rule": scores and scores.rule,
        "roc": scores and {**convert_to_json_types(scores.roc), "curve": curve},
        "boyce": scores and scores.boyce.index,
        "boyce_curve": scores and {"scores": scores.boyce.scores, "ratios": scores.boyce.ratios},
        "performance": scores and scores.performance,
        "thresholds": scores and scores.by_rule,
        "average_precision": scores and scores.average_precision,
        "calibration": scores and scores.calibration,
        "cross_validation": cross_validation,
        "group_performance": groups or None,
    }


def format_background_json(result: ModelAssessment) -> str:
    """Return the RESULTS file of the one model of `result`, which has a background."""
    model = result.models[0]
    scores, performance = model.scores, model.scores.performance
    table = scores.curve.count_outcomes(performance.threshold)
    presence = {
        "tp": table.a,
        "fn": table.c,
        "sensitivity": Estimate(performance.sensitivity, np.nan, np.nan, scores.sensitivity_ci),
        "tss": Estimate(performance.tss, np.nan, np.nan, np.full(2, np.nan)),
        **dict.fromkeys(("fp", "tn", "specificity")),
    }
    return format_results_json(
        {
            **_build_shared_content(result),
            **dict.fromkeys(("unweighted", "weighted", "mapped_area")),
            "presence": presence,
            **_build_model_content(model),
        }
    )


def format_models_json(result: ModelComparison) -> str:
    """Return the RESULTS file of `result`."""
    models = result.assessment.models
    return format_results_json(
        {
            "labels": result.labels,
            "auc": result.auc,
            "pairs": result.pairs,
            **_build_shared_content(result.assessment),
            "models": [_build_model_content(model) for model in models],
        }
    )


def _build_shared_content(result: ModelAssessment) -> dict[str, Any]:
    background = convert_to_json_types(result.background)
    return {
        "confidence": result.confidence,
        "samples": result.samples,
        "background": background and {**background, "seed": result.background_seed},
        **build_notice_content(result.notices),
    }


def _build_model_content(model: ModelResult) -> dict[str, Any]:
    return {
        "threshold": model.scores.performance.threshold,
        **build_score_content(model.scores, model.cross_validation, model.groups),
    }


def build_model_columns(result: ModelAssessment) -> dict[str, Any]:
    """Return the columns of a table with a row for each model of `result`."""
    scores = [model.scores for model in result.models]
    extras = {
        "auc_low": [one.roc.ci[0] for one in scores],
        "auc_high": [one.roc.ci[1] for one in scores],
        "avg_prec": [one.average_precision for one in scores],
        "brier": [one.calibration and one.calibration.brier for one in scores],
    }
    return {
        "model": result.labels,
        **_build_performance_columns([one.performance for one in scores]),
        **{name: np.array(values, float) for name, values in extras.items()},
    }


def build_fold_columns(models: Mapping[str, CrossValidation | None]) -> dict[str, Any]:
    """Return the columns of a table with a row for each fold of each of `models`, by name."""
    rows = [
        (label, *fold)
        for label, validation in models.items()
        for fold in (validation.folds.items() if validation else ())
    ]
    return {
        "model": [row[0] for row in rows],
        "fold": [row[1] for row in rows],
        **_build_performance_columns([row[2] for row in rows]),
    }


def _build_performance_columns(rows: list[Performance]) -> dict[str, Any]:
    names = (item.name for item in fields(Performance))
    return {name: np.array([getattr(row, name) for row in rows]) for name in names}


def build_model_pair_columns(result: ModelComparison) -> dict[str, Any]:
    """Return the columns of a table with a row for each pair of models in `result`."""
    pairs, labels = result.pairs, result.labels
    return {
        "first": [labels[pair.a] for pair in pairs],
        "second": [labels[pair.b] for pair in pairs],
        "better": [None if pair.winner is None else labels[pair.winner] for pair in pairs],
        **{
            name: np.array([getattr(pair, name) for pair in pairs])
            for name in ("difference", "se", "z", "p", "p_holm")
        },
        **dict(zip(("low", "high"), np.array([pair.ci for pair in pairs]).T)),
    }


def build_presence_columns(result: ModelAssessment) -> dict[str, Any]:
    """Return the outcome of each row of the sample, for a model against a background."""
    model, is_unused, is_present = (
        result.models[0],
        ~result.row_exclusions.used,
        result.row_presence,
    )
    predicted = np.zeros(len(is_unused), int)
    scores = model.points.scores[: np.count_nonzero(~is_unused)]  # the sample's come first
    predicted[~is_unused] = scores >= model.scores.performance.threshold
    reasons = [*(reason.value for reason in REASONS), None]
    return {
        MAP_CLASS: np.ma.array(predicted, mask=is_unused),
        REFERENCE_CLASS: np.ma.array(is_present.astype(int), mask=~is_present),
        AGREES: np.ma.array(predicted, mask=is_unused | ~is_present),
        LEFT_OUT: Labels.from_codes(reasons, result.row_exclusions.codes.astype(int)).tolist(),
    }
