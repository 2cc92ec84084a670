"""Assess a model of presence and absence: a binary map, or scores cut at a threshold."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..classes.scheme import ClassRules, Recode, Side, build_unmatched_notices
from ..classes.validation import find_ignored_numbers
from ..design.accounting import Reason
from ..design.harmonization import harmonize_labels
from ..design.inputs import (
    AssessmentInput,
    DesignChoice,
    GroupMode,
    Population,
    PopulationMap,
    Sample,
)
from ..design.repeats import exclude_later_groups, has_repeated_groups, index_groups, resolve_units
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Label, Labels, Legend, clean_label, get_label_key
from ..limits import MAX_CLASSES
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress
from ..results import Result
from ..stats.estimates import Estimate
from .assessment import AssessmentBuilder, validate_settings
from .groups import assess_groups
from .result import Assessment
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
    validate_scores,
)

ABSENT, PRESENT = 0, 1
COLOURS = ("#e0e0e0", "#009e73")
_ANY_SCORE = "…"  # the label of every score, if there are too many to be classes
_BOOLEAN_WORDS = {"true": "false", "yes": "no", "present": "absent", "presence": "absence"}
_MAX_FRACTIONAL_ABUNDANCES = 7  # as on a cover scale; more distinct fractions are measurements
# These describe the recodes made here, or the two classes in terms that mislead.
_SUPPRESSED_NOTICES = {
    "map_labels_matched",
    "reference_labels_matched",
    "recode_unused",
    "only_in_reference",
}


@dataclass(frozen=True)
class Presence(Result, shown=["scores.roc.auc", "tss.estimate", "threshold"]):
    assessment: Assessment  # its classes are ABSENT and PRESENT
    threshold: float | None  # None for a model of classes
    scores: ScoreEvaluation | None  # None also unless there are both presences and absences
    sensitivity: Estimate
    specificity: Estimate
    tss: Estimate
    cross_validation: CrossValidation | None
    groups: Mapping[str, Performance]  # at `threshold`; `assessment` has their weighted estimates

    @property
    def outcomes(self) -> dict[str, int]:
        """True and false presences and absences in the sample."""
        (tn, fn), (fp, tp) = self.assessment.unweighted.matrix.tolist()
        return {"tp": tp, "fp": fp, "fn": fn, "tn": tn}


def build_presence_legend() -> Legend:
    return Legend({ABSENT: tr("Absent"), PRESENT: tr("Present")}, dict(enumerate(COLOURS)))


def label_scores(values: np.ndarray) -> Labels:
    """Return `values` as labels if they are few enough to be classes, else one label for all."""
    if len(np.unique(values)) <= MAX_CLASSES:
        return Labels.from_values(values)
    return Labels((_ANY_SCORE,), np.where(np.isnan(values), MISSING, 0))


def assess_presence(
    inputs: AssessmentInput,
    values: np.ndarray,
    options: PresenceOptions,
    open_map: Callable[[float | None], PopulationMap | None],
    progress: Progress = NO_PROGRESS,
    folds: Labels | None = None,
    point_values: np.ndarray | None = None,
) -> Presence:
    """Assess a presence model. Areas are estimated only under a stored or declared design.

    Parameters
    ----------
    inputs
        Its `mapped` labels are the model's classes, or `label_scores(values)`.
    values
        The model's number at each row, or NaN.
    open_map
        Returns the model as a map: of its classes for None, else cut at that threshold.
    folds
        The cross-validation fold of each row.
    point_values
        The score at each point itself, if `values` are means around it.
    """
    validate_settings(inputs.settings)
    sample, rules = inputs.sample, inputs.rules
    map_present = find_map_presence(sample.mapped, sample.reference, rules, options)
    has_map_classes = map_present is not None and len(sample.mapped.values) > 2
    recodes, notice = recode_reference(sample.reference, rules, options.present, has_map_classes)
    unmatched = build_ignore_notices(rules, sample.reference, sample.mapped)
    binary = replace(
        inputs,
        rules=ClassRules(recodes=recodes),
        settings=replace(inputs.settings, may_assume_design=False),
        notices=(notice, *unmatched, *inputs.notices),
    )
    threshold = scores = None
    if map_present is None:
        binary, threshold, scores = _apply_threshold(binary, values, point_values, rules, options)
    class_map = open_map(threshold)
    if inputs.settings.design is not DesignChoice.UNWEIGHTED:
        binary = replace(binary, population=replace(inputs.population, class_map=class_map))
    if map_present is not None:
        binary = _recode_map(binary, map_present, rules)
    classes, names = (ABSENT, PRESENT), list(build_presence_legend().names.values())
    data, (step, last_step) = harmonize_labels(binary, validate=False), progress.split_steps(2)
    if sample.groups is None:
        result = AssessmentBuilder(data, classes, names).build(step)
    else:
        result = assess_groups(data, sample.groups, step, classes, names)
    if threshold is None:  # folds and groups then score the predicted class as 0 or 1
        values = data.mapped.find_indices(classes).astype(float)
        options = replace(options, threshold=PRESENT)
    points, rows = ScoredPoints(_is_present(data.reference), values), result.row_outcomes
    groups = {
        name: evaluate_subset(
            points.take(rows.exclusions.used & (rows.group_numbers == number)),
            PRESENT if threshold is None else threshold,
        )
        for number, name in enumerate(result.groups or (), start=1)
    }
    notices, validation = list(_build_notices(result, scores, threshold is None)), None
    if folds is not None:
        used = result.design.exclusions.used
        points, folds = points.take(used), Labels(folds.values, folds.codes[used])
        validation = cross_validate(points, folds, options, last_step)
        notices += build_fold_notices(points, folds, validation)
    result = _adapt_assessment(replace(result, notices=(*notices, *result.notices)))
    return Presence(result, threshold, scores, *_estimate_rates(result), validation, groups)


def _adapt_assessment(result: Assessment) -> Assessment:
    """Return `result` and its groups with the colours of presence, less the suppressed notices."""
    notices = tuple(notice for notice in result.notices if notice.code not in _SUPPRESSED_NOTICES)
    groups = {name: _adapt_assessment(group) for name, group in (result.groups or {}).items()}
    return replace(result, colours=COLOURS, notices=notices, groups=groups or None)


def _is_present(classes: Labels) -> np.ndarray:
    return classes.find_indices([PRESENT]) != MISSING


def _estimate_rates(result: Assessment) -> tuple[Estimate, Estimate, Estimate]:
    """Return sensitivity, specificity and TSS."""
    if result.weighted:
        rates, limits = result.weighted.producers.estimate, result.weighted.producers.ci
    else:
        rates, limits = result.unweighted.producers.estimate, result.unweighted.producers.ci_exact
    # If all units have one prediction, the sample does not show whether the map has the other.
    has_limits = result.has_intervals and result.unweighted.matrix.sum(axis=1).all()
    limits = limits if has_limits else np.full((2, 2), np.nan)
    tss = rates.sum() - 1
    # MOVER: the interval of a sum, from the limits of each term.
    below, above = np.sqrt(((limits - rates[:, None]) ** 2).sum(axis=0))
    return (
        Estimate(rates[PRESENT], np.nan, np.nan, limits[PRESENT]),
        Estimate(rates[ABSENT], np.nan, np.nan, limits[ABSENT]),
        Estimate(tss, np.nan, np.nan, np.clip([tss - below, tss + above], -1, 1)),
    )


def is_among(label: Label, chosen: Iterable[Label], legend: Legend) -> bool:
    """Match `label` by its value, or by its name in `legend`."""
    name = clean_label(legend.names.get(label))
    keys = {get_label_key(one) for one in chosen}
    return get_label_key(label) in keys or (name is not None and get_label_key(name) in keys)


def build_ignore_notices(rules: ClassRules, *columns: Labels) -> list[Notice]:
    """Return the notice for names in `rules.ignore` that no legend and none of `columns` has."""
    labels = [label for column in columns for label in column.values]
    labels += [*rules.legend.names.values(), *rules.reference_legend.names.values()]
    names = [label for label in rules.ignore if isinstance(label, str)]
    return build_unmatched_notices([one for one in names if not is_among(one, labels, Legend())])


def _list_classes(labels: Labels, ignore: Sequence[Label], legend: Legend) -> list[Label]:
    return [label for label in labels.values if not is_among(label, ignore, legend)]


def find_map_presence(
    mapped: Labels, reference: Labels, rules: ClassRules, options: PresenceOptions
) -> Sequence[Label] | None:
    """Return those of the labels `mapped` that mean presence, or None if they are scores."""
    chosen = options.map_present
    if mapped.values == (_ANY_SCORE,) and not chosen:
        return None
    labels = _list_classes(mapped, rules.ignore, rules.legend)
    present, has_words = options.present or (PRESENT,), any(isinstance(one, str) for one in labels)
    if options.threshold is not None:
        if chosen or has_words:
            template = tr("A threshold needs scores, but this model has classes. Leave it empty.")
            raise AccuracyError(template, "threshold", code="threshold_for_classes")
        return None
    has_match = any(is_among(label, chosen or present, rules.legend) for label in labels)
    shared, either = {*labels} & {*reference.values}, {*labels, *reference.values}
    has_reference_classes = len(shared) > max(2, len(either) / 2)
    is_named = has_words or any(isinstance(label, str) for label in present)
    if has_match and (chosen or is_named or has_reference_classes or len(labels) <= 2):
        return chosen or present
    if not chosen and set(labels) <= {ABSENT, PRESENT}:
        return (PRESENT,)
    if chosen and len(labels) <= 1:
        return chosen
    if chosen or has_words:
        template = tr("Set {arg.map_present} to the map's classes that mean presence: {labels}.")
        raise AccuracyError(
            template, "map_present", code="map_presence_unknown", labels=format_list(labels, 40)
        )
    return None


def _infer_presence(reference: Labels, rules: ClassRules, has_map_classes: bool) -> Sequence[Label]:
    """Return the reference values that mean presence by default: 1, or every count above 0."""
    labels = _list_classes(reference, rules.ignore, rules.reference_legend)
    words = {str(label).casefold(): label for label in labels}
    for positive, negative in _BOOLEAN_WORDS.items():
        if words.keys() == {positive, negative}:
            return (words[positive],)
    if len(labels) <= 2:
        return (PRESENT,)
    numbers = [label for label in labels if not isinstance(label, str)]
    is_abundance = numbers == labels and numbers[0] == 0 and (len(numbers) > 3 or numbers[-1] == 2)
    is_measured = sum(number % 1 != 0 for number in numbers) > _MAX_FRACTIONAL_ABUNDANCES
    if is_abundance and not (has_map_classes or is_measured):
        return numbers[1:]
    template = tr(
        "The reference has more than two values: {labels}. Set {arg.present} to those that mean "
        "presence, and add any that mean “not surveyed” to {arg.ignore}. For measurements, "
        "use “Assess a continuous map” (assesscontinuous)."
    )
    raise AccuracyError(
        template, "present", code="presence_unknown", labels=format_list(labels, 40)
    )


def recode_reference(
    labels: Labels, rules: ClassRules, present: Sequence[Label], has_map_classes: bool = False
) -> tuple[list[Recode], Notice]:
    """Return the rules that turn the reference `labels` into presence and absence, and a notice.

    An empty `present` is inferred. Counts are not inferred beside a map with several classes.
    """
    is_inferred, present = not present, present or _infer_presence(labels, rules, has_map_classes)
    ignore, legend = rules.ignore, rules.reference_legend
    if not legend.names and not any(is_among(label, present, legend) for label in labels.values):
        legend = rules.legend  # `present` may be a name that only the map uses
    if set(labels.values) - set(ignore) <= {PRESENT}:  # ignoring 0 is then meant for the map alone
        ignore = [label for label in ignore if label != ABSENT]
    classes = _list_classes(labels, ignore, legend)
    absent = [label for label in classes if not is_among(label, present, legend)]
    if absent == classes and len(classes) > 1:
        raise AccuracyError(
            tr(
                "No sample unit has the reference “{present}”. The reference has: {labels}. "
                "Set {arg.present} to those that mean presence."
            ),
            "present",
            code="presence_not_found",
            present=format_list(present),
            labels=format_list(classes, 40),
        )
    notice = build_notice(
        "present_class",
        tr("In the reference, presence is: {present}. Absence is: {absent}."),
        important=len(absent) > 1 or (is_inferred and len(present) > 1),
        present=format_list(present),
        absent=format_list(absent) or tr("n/a"),
    )
    return _build_recodes(labels.values, present, ignore, Side.REFERENCE, legend), notice


def _recode_map(
    inputs: AssessmentInput, present: Sequence[Label], rules: ClassRules
) -> AssessmentInput:
    is_unweighted = inputs.settings.design is DesignChoice.UNWEIGHTED
    areas = None if is_unweighted else inputs.population.class_areas
    labels = Labels.from_values([*inputs.sample.mapped.values, *(areas.classes if areas else ())])
    recodes = _build_recodes(labels.values, present, rules.ignore, Side.MAP, rules.legend)
    template = tr("On the map, presence is: {present}.")
    notice = build_notice("present_on_map", template, present=format_list(present))
    return replace(
        inputs,
        rules=ClassRules(recodes=[*inputs.rules.recodes, *recodes]),
        notices=(*inputs.notices, notice),
    )


def _build_recodes(
    labels: Iterable[Label],
    present: Sequence[Label],
    ignore: Sequence[Label],
    side: Side,
    legend: Legend,
) -> list[Recode]:
    def get_target(label: Label) -> int | None:
        return None if is_among(label, ignore, legend) else int(is_among(label, present, legend))

    return [Recode(label, get_target(label), side) for label in labels]


def find_ignored_scores(values: np.ndarray, rules: ClassRules) -> np.ndarray:
    """Return which `values` are in `rules.ignore`, by number or by their name in the legend."""
    named = [code for code in rules.legend.names if is_among(code, rules.ignore, rules.legend)]
    return find_ignored_numbers(values, (*rules.ignore, *named))


def _apply_threshold(
    inputs: AssessmentInput,
    values: np.ndarray,
    point_values: np.ndarray | None,
    rules: ClassRules,
    options: PresenceOptions,
) -> tuple[AssessmentInput, float, ScoreEvaluation | None]:
    """Cut the scores at the threshold, which is chosen by the rule if none is given."""
    if options.threshold is None and inputs.population.class_sizes:
        template = tr("Sizes in a table hold for one threshold only. Give that threshold.")
        raise AccuracyError(template, "threshold", code="sizes_need_threshold")
    is_ignored = find_ignored_scores(values if point_values is None else point_values, rules)
    exclusions = inputs.sample.exclusions.exclude(Reason.MAP_CLASS_IGNORED, is_ignored)
    inputs = replace(inputs, rules=replace(inputs.rules, legend=build_presence_legend()))

    def cut_scores(threshold: float) -> AssessmentInput:
        def classify_scores(scores: np.ndarray) -> Labels:
            codes = np.where(~np.isfinite(scores) | is_ignored, MISSING, scores >= threshold)
            return Labels.from_codes([ABSENT, PRESENT], codes)

        at_point = None if point_values is None else classify_scores(point_values)
        sample = replace(inputs.sample, mapped=classify_scores(values), mapped_at_point=at_point)
        return replace(inputs, sample=replace(sample, exclusions=exclusions))

    data = harmonize_labels(replace(cut_scores(-np.inf), population=Population()), validate=False)
    sample = resolve_units(_pool_groups(data.sample, inputs.settings.group_mode))
    plots = sample.units.row_units if len(sample.units.row_units) else None
    points = ScoredPoints(_is_present(data.reference), values, plots=plots)
    points = points.take(sample.exclusions.used)
    validate_scores(points.scores)
    if points.is_present.any() and not points.is_present.all():
        scores = evaluate_scores(points, options, inputs.settings.confidence)
        return cut_scores(scores.performance.threshold), scores.performance.threshold, scores
    if options.threshold is None and len(points.scores):
        raise build_one_class_error(bool(points.is_present.all()), "threshold_required")
    return cut_scores(options.threshold or 0.0), options.threshold or 0.0, None


def _pool_groups(sample: Sample, mode: GroupMode) -> Sample:
    """Return `sample` with each unit once, if its groups repeat the units."""
    if sample.groups is None or mode is GroupMode.DOMAINS:
        return sample
    groups = index_groups(sample.groups)[1]
    is_separate = mode is GroupMode.SEPARATE or has_repeated_groups(sample, groups)
    return sample.exclude(exclude_later_groups(sample, groups)) if is_separate else sample


def build_one_class_error(are_presences: bool, code: str) -> AccuracyError:
    """Return the error for a sample whose usable units all have one class."""
    if are_presences:
        template = tr(
            "Every usable sample unit is a presence, and scores need other points to be compared "
            "with. Add absences, give {arg.background} points, or set {arg.background_count} "
            "(10000 is usual) to draw them from the map."
        )
        return AccuracyError(template, "background_count", code=code)
    template = tr(
        "No usable sample unit is a presence, so the scores cannot be evaluated. Check "
        "{arg.reference} and {arg.present}."
    )
    return AccuracyError(template, "present", code=code)


def _build_notices(
    result: Assessment, scores: ScoreEvaluation | None, has_classes: bool
) -> Iterator[Notice]:
    if not result.unweighted.matrix.sum(axis=0).all():
        template = tr(
            "The sample units are all presences or all absences. TSS, kappa and AUC need both "
            "kinds. To assess presences alone, give {arg.background} or {arg.background_count}."
        )
        yield build_notice("one_class", template, important=True)
    if has_classes and not result.unweighted.matrix.sum(axis=1).all():
        template = tr("The model predicts the same at every sample unit, so it separates none.")
        yield build_notice("constant_scores", template, important=True)
    if scores is None:
        return
    if scores.rule:
        yield build_threshold_notice()
    yield from build_score_notices(scores)
    if result.design.equal_probability is False:
        yield build_unweighted_notice()
