"""Evaluate the scores of one or several models on the points that all of them can use."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextvars import copy_context
from dataclasses import dataclass, field, replace
from functools import partial
from operator import call

import numpy as np

from ..classes.scheme import ClassRules
from ..design.accounting import Accounting, Exclusions, Reason
from ..design.inputs import Sample, Settings
from ..design.repeats import index_groups, require_distinct_ids, resolve_units
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Label, Labels
from ..messages import format_list, get_argument_name
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress, track_progress
from ..raster.scan import map_in_threads
from ..results import Result
from ..tables.cells import is_no_value
from .assessment import validate_settings
from .presence import (
    ABSENT,
    PRESENT,
    build_ignore_notices,
    build_one_class_error,
    find_ignored_scores,
    is_among,
    recode_reference,
)
from .scores import (
    CrossValidation,
    Performance,
    PresenceOptions,
    ScoredPoints,
    ScoreEvaluation,
    build_fold_notices,
    build_score_notices,
    build_threshold_notice,
    build_unweighted_notice,
    cross_validate,
    evaluate_scores,
    evaluate_subset,
    find_shared_background,
)

_NOTABLE_SHARE = 0.1  # of the rows, that are left out
_BACKGROUND = 2  # the role of a row, beside ABSENT and PRESENT


@dataclass(frozen=True)
class ScoredRows:
    """The rows of a sample or of a background layer. Each column has a value for each row."""

    scores: np.ndarray  # shape (model, row); NaN where a model has none
    reference: Labels | None = None  # None if every row of the sample is a presence
    folds: Labels | None = None
    groups: Labels | None = None
    plots: Labels | None = None
    locations: np.ndarray | None = None  # x + iy; rows at one location count once
    ids: Labels | None = None  # which must not repeat, unless there are `plots`
    id_field: str = "ids"  # their name in messages
    in_training: np.ndarray | None = None  # a mask of the rows that overlap the training data
    exclusions: Exclusions | None = None  # those that reading has found already
    skipped_rows: Mapping[Reason, int] = field(default_factory=dict)

    def __len__(self) -> int:
        return int(self.scores.shape[1])


@dataclass(frozen=True)
class ModelInput:
    labels: Sequence[str]  # the name of each model
    sample: ScoredRows
    background: ScoredRows | None = None
    background_values: Sequence[Label] = ()  # the reference values that mark background rows
    thresholds: Sequence[float] = ()  # one for each model, in place of that of the options
    rules: ClassRules = field(default_factory=ClassRules)  # `ignore` and `legend` are read
    settings: Settings = field(default_factory=Settings)  # `confidence` is read
    background_seed: int | None = None  # if the background was drawn
    is_stratified: bool = False
    notices: tuple[Notice, ...] = ()  # from reading the inputs


@dataclass(frozen=True)
class ModelResult:
    label: str
    scores: ScoreEvaluation
    cross_validation: CrossValidation | None
    groups: Mapping[str, Performance]  # at the model's one threshold
    points: ScoredPoints = field(repr=False)  # the same points, in one order, for every model


@dataclass(frozen=True)
class ModelAssessment(
    Result,
    shown=[
        "samples.used",
        "background.used",
        "models[0].scores.roc.auc",
        "models[0].scores.boyce.index",
    ],
):
    models: tuple[ModelResult, ...]
    samples: Accounting  # of the sample's rows that are not background
    background: Accounting | None  # None if the models are tested against absences
    background_seed: int | None
    confidence: float
    notices: tuple[Notice, ...]
    row_exclusions: Exclusions = field(repr=False)  # this and the next are of the sample's rows
    row_presence: np.ndarray = field(repr=False)

    @property
    def labels(self) -> list[str]:
        return [model.label for model in self.models]


def assess_models(
    inputs: ModelInput, options: PresenceOptions, progress: Progress = NO_PROGRESS
) -> ModelAssessment:
    """Return the unweighted statistics of each model in `inputs`, on the points that all have.

    With `inputs.background` or `inputs.background_values`, presences are tested against the
    background and any absences are left out. Otherwise they are tested against the absences.
    """
    validate_settings(inputs.settings)
    _validate_inputs(inputs)
    sample, row_count = inputs.sample, len(inputs.sample)
    has_background = inputs.background is not None or bool(inputs.background_values)
    roles, exclusions, notices = _assign_roles(inputs, options.present, has_background)
    exclusions, plots = _resolve_units(sample, roles, exclusions)
    parts, all_exclusions = [sample], exclusions
    if (layer := inputs.background) is not None:
        parts.append(layer)
        roles = np.append(roles, np.full(len(layer), _BACKGROUND, roles.dtype))
        codes = _exclude_unscored(layer, inputs.rules).codes
        all_exclusions = Exclusions(np.append(exclusions.codes, codes))
    samples, background = (
        all_exclusions.take(mask).count_outcomes()
        for mask in (roles != _BACKGROUND, roles == _BACKGROUND)
    )
    samples = samples.add_skipped_rows(sample.skipped_rows)
    background = background.add_skipped_rows(layer.skipped_rows if layer is not None else {})
    used = all_exclusions.used
    is_present = roles[used] == PRESENT
    _require_both_classes(is_present, samples, background if has_background else None)
    if plots is not None:
        plots = np.append(plots, row_count + np.arange(len(used) - row_count))[used]
    folds = _join_labels([part.folds for part in parts], parts, used)
    groups = _join_labels([part.groups for part in parts], parts, used)
    fold_progress = progress.slice_range(0, 0)

    def evaluate_model(index: int) -> ModelResult:
        values = np.concatenate([part.scores[index] for part in parts])[used]
        points = ScoredPoints(is_present, values, has_background, plots)
        threshold = inputs.thresholds[index] if len(inputs.thresholds) else options.threshold
        if threshold is None and values.max() == 1 and ((values == 0) | (values == 1)).all():
            threshold = PRESENT  # a binary map has no threshold to choose
        model_options = replace(options, threshold=threshold)
        scores = evaluate_scores(points, model_options, inputs.settings.confidence)
        return ModelResult(
            inputs.labels[index],
            scores,
            None if folds is None else cross_validate(points, folds, model_options, fold_progress),
            dict(_evaluate_groups(points, groups, scores.performance.threshold, fold_progress)),
            points,
        )

    # Each thread needs this context, in which errors name the caller's arguments.
    tasks = [partial(copy_context().run, evaluate_model, i) for i in range(len(inputs.labels))]
    models = tuple(map_in_threads(call, tasks, progress))
    notices += _build_exclusion_notices(samples, background)
    if folds is not None and (validation := models[0].cross_validation):
        notices += build_fold_notices(models[0].points, folds, validation)
    return ModelAssessment(
        models=models,
        samples=samples,
        background=background if has_background else None,
        background_seed=inputs.background_seed,
        confidence=inputs.settings.confidence,
        notices=(*_build_notices(inputs, models), *notices, *inputs.notices),
        row_exclusions=exclusions,
        row_presence=roles[:row_count] == PRESENT,
    )


def require_one_background(**sources: object) -> None:
    """Raise an error if more than one of the arguments `sources` is given."""
    if len(names := [name for name, source in sources.items() if source]) > 1:
        template = tr(
            "Give only one of {arg.background}, {arg.background_value} and {arg.background_count}."
        )
        raise AccuracyError(template, names[-1], code="several_backgrounds")


def _validate_inputs(inputs: ModelInput) -> None:
    layer, model_count = inputs.background, len(inputs.labels)
    require_one_background(background=layer is not None, background_value=inputs.background_values)
    counts = {
        "background": model_count if layer is None else len(layer.scores),
        "thresholds": len(inputs.thresholds) or model_count,
    }
    for argument, count in counts.items():
        if count != model_count:
            raise AccuracyError(
                tr("{parameter} must cover each of the {expected_count} models; got {count}."),
                argument,
                code="wrong_value_count",
                parameter=get_argument_name(argument),
                expected_count=model_count,
                count=count,
            )


def _exclude_unscored(rows: ScoredRows, rules: ClassRules) -> Exclusions:
    exclusions = rows.exclusions or Exclusions.create_empty(len(rows))
    is_ignored = np.logical_or.reduce(find_ignored_scores(rows.scores, rules))
    exclusions = exclusions.exclude(Reason.MAP_CLASS_IGNORED, is_ignored)
    return exclusions.exclude(Reason.NO_MAP_CLASS, ~np.isfinite(rows.scores).all(axis=0))


def _assign_roles(
    inputs: ModelInput, present: Sequence[Label], has_background: bool
) -> tuple[np.ndarray, Exclusions, list[Notice]]:
    """Return whether each row of the sample is ABSENT, PRESENT or background, if it is usable."""
    sample, rules, values = inputs.sample, inputs.rules, inputs.background_values
    exclusions = _exclude_unscored(sample, rules)
    reference = sample.reference
    if reference is None:
        reference, present = Labels.from_values(np.full(len(sample), PRESENT)), ()
    marked = [one for one in reference.values if is_among(one, values, rules.reference_legend)]
    is_background = reference.find_indices(marked) != MISSING
    if any(map(is_no_value, values)):  # biomod2 marks pseudo-absences as NA
        is_background |= reference.is_missing
    if values and not is_background.any():
        template = tr(
            "{arg.background_value} is “{value}”, which no row has. The reference has: {labels}."
        )
        raise AccuracyError(
            template,
            "background_value",
            code="background_value_not_found",
            value=format_list(values),
            labels=format_list(reference.values, 40),
        )
    surveyed = reference.take(~is_background)
    if has_background and not present:
        is_count = all(not isinstance(one, str) and one > 0 for one in surveyed.values)
        is_one_name = len(surveyed.values) == 1 and isinstance(surveyed.values[0], str)
        present = surveyed.values if is_one_name or (is_count and ABSENT in marked) else ()
    recodes, notice = recode_reference(surveyed, rules, present)
    roles = np.where(is_background, _BACKGROUND, MISSING).astype(np.int8)
    for role in (ABSENT, PRESENT):
        labels = [recode.source for recode in recodes if recode.target == role]
        roles[reference.find_indices(labels) != MISSING] = role
    if sample.reference is None:
        template = tr("With no {arg.reference}, every point of the sample counts as a presence.")
        notice = build_notice("all_present", template, important=True)
    notices = [notice]
    if len(inputs.labels) == 1:  # the legends of several models are not in `rules`
        notices += build_ignore_notices(rules, reference)
    is_unused_absence = (roles == ABSENT) & has_background
    if count := int(is_unused_absence.sum()):
        template = tr("Absences are left out, since the background replaces them: {count:,}.")
        notices.append(build_notice("absences_not_used", template, True, count=count))
    exclusions = exclusions.exclude(Reason.NO_REFERENCE, reference.is_missing & ~is_background)
    if sample.in_training is not None:  # a background may be the one that fitted the model
        exclusions = exclusions.exclude(Reason.TRAINING, sample.in_training & ~is_background)
    is_ignored = (roles == MISSING) | is_unused_absence
    return roles, exclusions.exclude(Reason.REFERENCE_IGNORED, is_ignored), notices


def _resolve_units(
    sample: ScoredRows, roles: np.ndarray, exclusions: Exclusions
) -> tuple[Exclusions, np.ndarray | None]:
    """Exclude repeated locations within each group, or return each row's plot index."""
    codes, plots = exclusions.codes.copy(), None
    is_surveyed = roles != _BACKGROUND
    groups = np.zeros(len(sample), int)
    if sample.groups is not None and sample.plots is None:
        groups = index_groups(sample.groups)[1]
    for group in np.unique(groups[is_surveyed]):
        rows = np.flatnonzero(is_surveyed & (groups == group))
        labels = Labels((ABSENT, PRESENT), roles[rows])
        resolved = resolve_units(
            Sample(
                labels,
                labels,
                exclusions.take(rows),
                plots=sample.plots and sample.plots.take(rows),
                locations=None if sample.locations is None else sample.locations[rows],
                ids=sample.ids and sample.ids.take(rows),
                field_names={"ids": sample.id_field},
            )
        )
        require_distinct_ids(resolved)
        codes[rows] = resolved.exclusions.codes
        if len(resolved.units.row_units):
            plots = -1 - np.arange(len(sample))  # a background row is a unit of its own
            plots[rows] = resolved.units.row_units
    return Exclusions(codes), plots


def _require_both_classes(
    is_present: np.ndarray, samples: Accounting, background: Accounting | None
) -> None:
    if not samples.used:
        template = tr("No sample unit can be used ({reasons}).")
        reasons = samples.describe_left_out() or tr("there are none")
        raise AccuracyError(template, "samples", code="no_usable_samples", reasons=reasons)
    if background and not background.used:
        raise AccuracyError(
            tr(
                "No background point can be used ({reasons}). Check that they lie on the map, and "
                "within the study area."
            ),
            "background",
            code="no_usable_background",
            reasons=background.describe_left_out() or tr("there are none"),
        )
    if not is_present.any() or is_present.all():
        raise build_one_class_error(bool(is_present.any()), "one_class")


def _join_labels(
    columns: Sequence[Labels | None], parts: Sequence[ScoredRows], used: np.ndarray
) -> Labels | None:
    """Concatenate a column of each of `parts`, keeping the labels that have no `used` row."""
    if columns[0] is None:
        return None
    joined = Labels.concatenate(
        [column or Labels((), np.full(len(part), MISSING)) for column, part in zip(columns, parts)]
    )
    return Labels(joined.values, joined.codes[used])


def _evaluate_groups(
    points: ScoredPoints, groups: Labels | None, threshold: float, progress: Progress
) -> Iterator[tuple[str, Performance]]:
    if groups is None:
        return
    is_shared = find_shared_background(points, groups.codes)
    names, indices = index_groups(groups)
    for index in track_progress(np.unique(indices[~is_shared]).tolist(), progress):
        yield names[index], evaluate_subset(points.take((indices == index) | is_shared), threshold)


def _build_exclusion_notices(samples: Accounting, background: Accounting) -> Iterator[Notice]:
    if count := samples.left_out.get(Reason.TRAINING):
        template = tr("Points that overlap the training data are left out: {count:,}.")
        yield build_notice("training_overlap", template, True, count=count)
    for code, rows, template in (
        (
            "samples_left_out",
            samples,
            tr("Sample points left out: {count:,} of {total:,} ({reasons})."),
        ),
        (
            "background_left_out",
            background,
            tr("Background points left out: {count:,} of {total:,} ({reasons})."),
        ),
    ):
        if count := rows.input - rows.used:
            is_important, reasons = count > _NOTABLE_SHARE * rows.input, rows.describe_left_out()
            yield build_notice(
                code, template, is_important, count=count, total=rows.input, reasons=reasons
            )


def _build_notices(inputs: ModelInput, models: Sequence[ModelResult]) -> Iterator[Notice]:
    if models[0].scores.has_background:
        template = tr(
            "Background points are not absences, so there is no area, kappa or predictive power. "
            "AUC and TSS stay below 1 even for a perfect model, and rise with a wider background: "
            "compare them only on the same background."
        )
        yield build_notice("background_not_absence", template, important=True)
    if any(model.scores.rule for model in models):
        yield build_threshold_notice()
    if inputs.is_stratified:
        yield build_unweighted_notice()
    for model in models:
        prefix = f"{model.label}: " if len(models) > 1 else ""
        for notice in build_score_notices(model.scores):
            yield replace(notice, text=prefix + notice.text)
