"""Presence models, against absences or against background points."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any, Literal, Unpack, overload

import numpy as np

from ..classes.scheme import ClassRules
from ..comparison import models as model_tests
from ..design.inputs import Settings
from ..errors import AccuracyError
from ..estimation import presence
from ..estimation.models import ModelAssessment, ModelInput, ScoredRows, assess_models
from ..estimation.scores import PresenceOptions, ThresholdRule
from ..i18n import tr
from ..messages import format_list, use_argument_names
from .arguments import (
    DesignArguments,
    NamedColumns,
    build_input,
    parse_choice,
    read_label_list,
    read_labels,
    read_named_columns,
    read_numbers,
    require_aligned,
    require_equal_lengths,
)

Rule = Literal["tss", "equal", "p10", "minimum"]
Column = Iterable[Any]


class PresenceArguments(DesignArguments, total=False):
    """The keywords of `assess_presence`."""

    present: Iterable[Any] | float
    threshold: float | None
    threshold_rule: Rule
    score_maximum: float | None
    folds: Column | None
    groups: Column | None
    ignore: Iterable[Any] | float


@overload
def assess_presence(  # type: ignore[overload-overlap]  # a `reference` alone matches both
    scores: Column, reference: Column, **options: Unpack[PresenceArguments]
) -> presence.Presence: ...


@overload
def assess_presence(
    scores: Column,
    reference: Column | None = None,
    *,
    background: Column | None = None,
    background_value: Any = None,
    **options: Unpack[PresenceArguments],
) -> ModelAssessment: ...


def assess_presence(
    scores: Column,
    reference: Column | None = None,
    *,
    background: Column | None = None,
    background_value: Any = None,
    present: Iterable[Any] | float = (),
    threshold: float | None = None,
    threshold_rule: Rule = "tss",
    score_maximum: float | None = None,
    folds: Column | None = None,
    groups: Column | None = None,
    ignore: Iterable[Any] | float = (),
    **design: Unpack[DesignArguments],
) -> presence.Presence | ModelAssessment:
    """Assess a habitat or other presence model: its AUC, TSS, Boyce index and threshold.

    Parameters
    ----------
    scores, reference
        The model's score at each row, and what was found there. **The model comes first**, which
        is the reverse of scikit-learn's `(y_true, y_score)`. With a `background` and no
        `reference`, every row is a presence.
    background, background_value
        The scores of background points; or the value of `reference` that marks such rows.
    present
        The values of `reference` that mean presence. The default is 1, or any count above 0.
    threshold, threshold_rule
        The lowest score that predicts presence; or how to choose it: "tss", "equal", "p10" (the
        10th percentile of the presences) or "minimum".
    score_maximum
        The score that means a probability of 1, for calibration.
    folds, groups
        Each row's cross-validation fold, and its group.
    ignore
        Values that mean no data.
    **design
        `plots` and `confidence`; and with absences, the other keys of `DesignArguments`.

    Returns
    -------
    Presence or ModelAssessment
        With absences, `scores` has `roc.auc`, `boyce.index` and `performance`. With a background,
        `models[0].scores` has them.
    """
    options = _build_options(present, threshold, threshold_rule, score_maximum)
    rules = ClassRules(ignore=read_label_list(ignore))
    with use_argument_names(_get_argument_name):
        _require_contrast(reference, background)
        if reference is None or background is not None or background_value is not None:
            if unused := design.keys() - {"plots", "confidence"}:
                template = tr("Background points have no sampling design. Remove: {names}.")
                names = format_list(sorted(unused))
                raise AccuracyError(
                    template, min(unused), code="design_not_applicable", names=names
                )
            labels = {"reference": reference, "folds": folds, "groups": groups}
            data = ModelInput(
                ["scores"],
                _read_rows({"scores": scores}, "scores", **labels, plots=design.get("plots")),
                None if background is None else _read_rows({"scores": background}, "background"),
                read_label_list(background_value),
                rules=rules,
                settings=Settings(confidence=design.get("confidence", 0.95)),
            )
            return assess_models(data, options)
        rows = _read_rows(
            {"scores": scores}, "scores", reference=reference, folds=folds, groups=groups
        )
        values = rows.scores[0]
        base = build_input({"scores": values}, [scores, reference], design)
        columns: dict[str, Any] = {"reference": rows.reference, "groups": rows.groups}
        sample = replace(base.sample, mapped=presence.label_scores(values), **columns)
        base = replace(base, sample=sample, rules=rules)
        return presence.assess_presence(base, values, options, lambda _: None, folds=rows.folds)


def compare_models(
    scores: NamedColumns,
    reference: Column | None = None,
    *,
    background: NamedColumns | None = None,
    background_value: Any = None,
    present: Iterable[Any] | float = (),
    thresholds: Sequence[float] = (),
    threshold_rule: Rule = "tss",
    score_maximum: float | None = None,
    folds: Column | None = None,
    groups: Column | None = None,
    plots: Column | None = None,
    ignore: Iterable[Any] | float = (),
    confidence: float = 0.95,
) -> model_tests.ModelComparison:
    """Compare presence models on one sample, by paired DeLong tests of their AUCs.

    Parameters
    ----------
    scores, background
        A dict or data frame with a column for each model: at the sample's rows, and at any
        background points. The models come first.
    thresholds
        One for each model, in place of `threshold_rule`.
    reference, background_value, present, threshold_rule, score_maximum, folds, groups, ignore
        As in `assess_presence`.
    plots, confidence
        Each row's plot, and the confidence level as a proportion.

    Returns
    -------
    ModelComparison
        `auc` follows `labels`. Each of `pairs` has `difference`, `se`, `p` and `p_holm`.
    """
    columns, layer = read_named_columns(scores, "scores"), None
    with use_argument_names(_get_argument_name):
        model_tests.require_model_count(len(columns))
        _require_contrast(reference, background)
        if background is not None:
            others = read_named_columns(background, "background")
            if missing := [name for name in columns if name not in others]:
                template = tr("{arg.background} has no column for these models: {names}.")
                names = format_list(missing)
                raise AccuracyError(template, "background", code="invalid_columns", names=names)
            layer = _read_rows({name: others[name] for name in columns}, "background")
        data = ModelInput(
            list(columns),
            _read_rows(
                columns, "scores", reference=reference, folds=folds, groups=groups, plots=plots
            ),
            layer,
            read_label_list(background_value),
            read_numbers(thresholds, "thresholds").tolist(),
            ClassRules(ignore=read_label_list(ignore)),
            Settings(confidence=confidence),
        )
        options = _build_options(present, None, threshold_rule, score_maximum)
        return model_tests.compare_models(data, options)


def _get_argument_name(argument: str) -> str:
    """Name the nearest argument where a message names one that only the algorithms have."""
    return {"background_count": "background", "maps": "scores"}.get(argument, argument)


def _require_contrast(reference: object, background: object) -> None:
    if reference is None and background is None:
        template = tr("Give {arg.reference} with its absences, or the scores of {arg.background}.")
        raise AccuracyError(template, "reference", code="background_required")


def _build_options(
    present: Iterable[Any] | float, threshold: float | None, rule: str, maximum: float | None
) -> PresenceOptions:
    threshold_rule = parse_choice(ThresholdRule, rule, "threshold_rule")
    return PresenceOptions(read_label_list(present), (), threshold, threshold_rule, maximum)


def _read_rows(scores: Mapping[str, Any], argument: str, **labels: Column | None) -> ScoredRows:
    numbers = {name: read_numbers(column, argument) for name, column in scores.items()}
    columns: dict[str, Any] = {
        name: read_labels(column, name) for name, column in labels.items() if column is not None
    }
    require_equal_lengths(numbers)
    require_equal_lengths({argument: next(iter(numbers.values())), **columns})
    require_aligned([*scores.values(), *labels.values()])
    return ScoredRows(np.array(list(numbers.values())), **columns)
