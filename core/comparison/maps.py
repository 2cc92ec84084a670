"""Compare maps on one sample, under one design."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ..classes.scheme import ClassRules, ClassScheme
from ..design.accounting import Exclusions
from ..design.harmonization import HarmonizedInput, harmonize_labels
from ..design.inputs import AssessmentInput
from ..design.sample_design import OUTSIDE, DesignKind
from ..design.units import UnitType
from ..errors import AccuracyError
from ..estimation.assessment import AssessmentBuilder, validate_settings
from ..estimation.criteria import Criterion, add_difference_tests, build_criteria
from ..estimation.result import Assessment
from ..i18n import tr
from ..labels import Labels, Legend
from ..limits import MAX_MAPS
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress
from ..results import Result
from ..stats.arithmetic import compute_two_sided_p, divide_or_nan
from ..stats.comparison import (
    CochranQ,
    McNemar,
    adjust_holm,
    compute_cochran_q,
    compute_mcnemar,
    list_pairs,
)
from ..stats.estimates import Estimate, LabelledRecords, ShareEstimator
from ..stats.estimator import iterate_batches
from ..stats.intervals import compute_interval_p
from .analyses import make_unique_labels

_EQUAL_WEIGHT_KINDS = (DesignKind.UNWEIGHTED, DesignKind.SIMPLE)


@dataclass(frozen=True)
class CandidateMap:
    """One of the compared maps, with its label at each row."""

    name: str
    labels: Labels
    exclusions: Exclusions
    legend: Legend


@dataclass(frozen=True)
class Difference:
    """The first map less the second: a float, or an array with one value per class."""

    difference: Any
    se: Any
    ci: np.ndarray
    z: Any
    p_two_sided: Any


@dataclass(frozen=True)
class PairComparison:
    a: int
    b: int
    counted: McNemar
    overall: Difference  # under the design; as for a simple random sample if there is none
    users: Difference
    producers: Difference
    p_exact_holm: float = np.nan
    p_holm: float = np.nan  # of the test that leads
    winner: int | None = None


@dataclass(frozen=True)
class MapsComparison(Result, shown=["labels", "best"]):
    labels: tuple[str, ...]
    assessments: tuple[Assessment, ...]  # on the samples that every map can use
    weights_lead: bool  # else McNemar's exact test does
    pairs: tuple[PairComparison, ...]
    cochran_q: CochranQ
    criteria: tuple[Criterion, ...]
    notices: tuple[Notice, ...]

    @property
    def best(self) -> int:
        """The map with the highest overall accuracy, whether or not it is clearly so."""
        return int(np.argmax([one.overall_accuracy for one in self.assessments]))


def compare_maps(
    inputs: AssessmentInput, candidates: Sequence[CandidateMap], progress: Progress = NO_PROGRESS
) -> MapsComparison:
    """Test each pair of `candidates`. `inputs` are those of the first, whose design all share."""
    validate_settings(inputs.settings)
    labels, alpha = (
        make_unique_labels([one.name for one in candidates]),
        1 - inputs.settings.confidence,
    )
    samples = _harmonize_shared_rows(inputs, candidates, labels)
    first, scheme = AssessmentBuilder(samples[0]), samples[0].scheme
    used = first.design.exclusions.used
    on_any = Labels.from_values(
        label for sample in samples for label in sample.mapped.take(used).values
    )
    classes = scheme.sort_classes(Labels.from_values([*first.classes, *on_any.values]).values)
    names = list(map(scheme.get_name, classes))
    builders = [AssessmentBuilder(sample, classes, names, first.design) for sample in samples]
    steps = progress.slice_range(0, 0.5).split_steps(len(builders))
    results = [builder.build(step) for builder, step in zip(builders, steps)]
    results[1:] = [replace(result, mapped_area=None) for result in results[1:]]
    is_correct = np.array([(one.mapped == one.reference)[used] for one in builders])
    row_counts = first.design.units.row_counts
    counts = 1 if row_counts is None else row_counts[used]
    pairs: list[PairComparison] = []
    for a, b in list_pairs(len(candidates)):
        progress(0.5 + len(pairs) / (len(candidates) * (len(candidates) - 1)))
        differences = _estimate_differences(builders[a], builders[b], inputs.settings.confidence)
        pairs.append(
            PairComparison(
                a, b, compute_mcnemar(is_correct[a], is_correct[b], counts), *differences
            )
        )
    omnibus, is_clustered = compute_cochran_q(is_correct), first.design.clustered
    weights_lead = is_clustered or first.design.kind not in _EQUAL_WEIGHT_KINDS
    if is_clustered:  # these tests are for independent points
        pairs = [replace(pair, counted=_remove_tests(pair.counted)) for pair in pairs]
        omnibus = _remove_tests(omnibus)
    pairs = list(_decide_pairs(pairs, weights_lead, alpha))
    # Only the first map is measured, so the mapped areas cannot be compared.
    criteria = [one for one in build_criteria(results) if one.statistic != "mapped_area"]
    return MapsComparison(
        labels=labels,
        assessments=tuple(results),
        weights_lead=weights_lead,
        pairs=tuple(pairs),
        cochran_q=omnibus,
        criteria=add_difference_tests(criteria, "overall", pairs),
        notices=tuple(_build_notices(pairs, alpha, labels, results)),
    )


def require_map_count(count: int) -> None:
    if not 2 <= count <= MAX_MAPS:
        template = tr("Give from 2 to {limit} maps, or fields that hold the maps' classes.")
        raise AccuracyError(template, "maps", code="invalid_map_count", limit=MAX_MAPS)


def _remove_tests(test: Any) -> Any:
    return replace(
        test, **{key: np.nan for key, one in vars(test).items() if isinstance(one, float)}
    )


def _harmonize_shared_rows(
    inputs: AssessmentInput, candidates: Sequence[CandidateMap], labels: Sequence[str]
) -> list[HarmonizedInput]:
    rules, columns, notices = _unify_codings(inputs, candidates)
    inputs, samples = replace(inputs, rules=rules, notices=(*inputs.notices, *notices)), []
    for candidate, mapped, label in zip(candidates, columns, labels):
        sample = replace(inputs.sample, mapped=mapped, mapped_at_point=inputs.sample.map_labels)
        try:
            samples.append(
                harmonize_labels(replace(inputs, sample=sample)).exclude(candidate.exclusions)
            )
            # A map that shares no class with the reference is unmatched, not wrong everywhere.
            ClassScheme(rules, mapped.values, sample.reference.values).require_shared_class()
        except AccuracyError as error:
            argument = "maps" if error.argument == "mapped" else error.argument
            raise AccuracyError(
                "“{label}”: {cause}", argument, code=error.code, label=label, cause=error
            ) from None
    shared = Exclusions(np.min([one.sample.exclusions.codes for one in samples], axis=0))
    if not shared.used.any():
        template = tr("The maps share no usable sample unit ({reasons}). Check that they overlap.")
        reasons = shared.count_outcomes().describe_left_out()
        raise AccuracyError(template, "maps", code="no_shared_samples", reasons=reasons)
    return [sample.exclude(shared) for sample in samples]


def _unify_codings(
    inputs: AssessmentInput, candidates: Sequence[CandidateMap]
) -> tuple[ClassRules, list[Labels], list[Notice]]:
    """Return each map's labels as the maps before it would write them, and one legend for all."""
    rules, known_labels = inputs.rules, list(inputs.sample.map_labels.values)
    columns = [candidates[0].labels]
    notices: list[Notice] = []
    for candidate in candidates[1:]:
        legend, labels = candidate.legend, candidate.labels
        scheme = ClassScheme(replace(rules, reference_legend=legend), known_labels, labels.values)
        columns.append(labels.relabel(scheme.translate_label))
        known_labels += columns[-1].values
        notices += scheme.matching.build_notices()
        if not scheme.matching.legends_conflict:
            names = {**rules.legend.names}
            names |= {code: name for code, name in legend.names.items() if code not in names}
            rules = replace(rules, legend=replace(rules.legend, names=names))
    return rules, columns, notices


def _estimate_differences(
    first: AssessmentBuilder, second: AssessmentBuilder, confidence: float
) -> tuple[Difference, Difference, Difference]:
    """Return the paired differences in overall, user's and producer's accuracy."""
    k, design = len(first.classes), first.design
    row_keys = (first.mapped * k + second.mapped) * k + first.reference
    estimator, keys = design.build_estimator(row_keys)
    inside = keys != OUTSIDE
    *maps, reference = np.where(inside, np.unravel_index(keys * inside, (k, k, k)), OUTSIDE)

    shares = ShareEstimator(LabelledRecords(estimator, k, maps[0], reference), confidence)

    def estimate_difference(wholes: Sequence[np.ndarray]) -> Estimate:
        ratios = [(whole & (mapped == reference), whole) for mapped, whole in zip(maps, wholes)]
        return shares.estimate_difference(*ratios)

    def build_difference(value: Estimate) -> Difference:
        z = divide_or_nan(value.estimate, value.se)
        p = compute_two_sided_p(z)
        if design.units.type is UnitType.POLYGON:  # which are often too few for Z to be normal
            p = compute_interval_p(value.estimate, value.ci, confidence)
        return Difference(value.estimate, value.se, value.ci, z, p)

    def estimate_by_class(sides: Sequence[np.ndarray]) -> Difference:
        batches = iterate_batches(k, len(keys), NO_PROGRESS)
        parts = [estimate_difference([side == one[:, None] for side in sides]) for one in batches]
        return build_difference(Estimate.concatenate(parts))

    overall = build_difference(estimate_difference([inside, inside]))
    return overall, estimate_by_class(maps), estimate_by_class([reference, reference])


def _decide_pairs(
    pairs: Sequence[PairComparison], weights_lead: bool, alpha: float
) -> Iterator[PairComparison]:
    exact = adjust_holm(np.array([pair.counted.p_exact for pair in pairs]))
    weighted = adjust_holm(np.array([pair.overall.p_two_sided for pair in pairs]))
    for pair, p_exact, p in zip(pairs, exact, weighted if weights_lead else exact):
        p = p_exact if pair.overall.se == 0 and not np.isnan(p_exact) else p
        # Z is anticonservative if a large stratum shows few differences. The interval is not.
        lower, upper = pair.overall.ci
        is_significant = not p >= alpha and (lower > 0 or upper < 0)
        winner = (pair.a if pair.overall.difference > 0 else pair.b) if is_significant else None
        yield replace(pair, p_exact_holm=p_exact, p_holm=p, winner=winner)


def _build_notices(
    pairs: Sequence[PairComparison],
    alpha: float,
    labels: Sequence[str],
    results: Sequence[Assessment],
) -> Iterator[Notice]:
    """Yield the notices that hold for every map once, and the others with their map's name."""
    if any(pair.winner is None and pair.p_holm < alpha for pair in pairs):
        template = tr(
            "A P value here is small although the interval of that difference includes zero. Rely "
            "on the interval: unlike P, it allows for differences that the sample happened to miss."
        )
        yield build_notice("p_too_sure", template, important=True)
    common = [n for n in results[0].notices if all(n in result.notices for result in results)]
    yield from common
    for label, result in zip(labels, results):
        for notice in result.notices:
            if notice not in common and notice.code != "ignore_unmatched":  # another map has it
                yield replace(notice, text=f"{label}: {notice.text}")
