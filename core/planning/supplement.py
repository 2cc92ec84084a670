"""The plan of a supplement to a partly labelled sample."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..areas import ClassAreas
from ..design import stored_fields
from ..design.accounting import Accounting, Reason
from ..design.harmonization import HarmonizedInput, harmonize_labels
from ..design.inputs import AssessmentInput
from ..design.resolution import resolve_design
from ..design.sample_design import DesignSource, SampleDesign
from ..design.stored_design import read_stored_design
from ..design.substrata import SubstratumKey, find_class_index, find_split_key, parse_stratum_keys
from ..design.top_up import build_second_top_up_error, format_pilot_records
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels, Legend
from ..limits import MAX_SAMPLES
from ..messages import format_list
from ..notices import Notice, build_notice
from ..ranges import group_indices
from ..selection.frame import sum_by_stratum
from ..selection.sample import build_assumed_design_notice
from .allocation import get_capacities
from .drawing import build_supplement_error
from .forecast import NEXT_LABEL_COUNT, PilotSample
from .plan import build_large_sample_notices
from .sample_size import MarginType, PrecisionTargets, SizeMethod

_CURVE_POINT_COUNT = 25
_MIN_NEW_COUNT = 2  # in each stratum: the new labels carry the weight that the pilot's do not
_MAX_REPLAYED_STRATA = 60  # with more, one label hardly changes the total, so only its allocation


@dataclass(frozen=True)
class TopUpPlan:
    """Margins are of the target class's share of the map, or else of overall accuracy."""

    strata: ClassAreas
    keys: tuple[SubstratumKey, ...]
    names: tuple[str, ...]  # of the strata, for display
    class_names: tuple[str, ...]  # of the strata's map classes, each once
    samples: Accounting
    target: str | None  # the name of the target class
    confidence: float
    pilot: PilotSample
    counts: np.ndarray  # the units to draw in each stratum
    pilot_records: tuple[str, ...]  # by stratum, from which the draw weights the pilot's labels
    required_margin: float | None  # None when it is by region, or the number of new units was given
    margin_now: float
    margin_after: float
    curve_labels: np.ndarray  # numbers of new labels, including those of units already drawn
    curve: np.ndarray  # the margin at each
    notices: tuple[Notice, ...]
    regions: Mapping[Label, np.ndarray]  # the stratum indices of each; empty unless strata nest

    def forecast_region_margins(self, counts: np.ndarray) -> dict[Label, float]:
        """Return each region's margin once `counts` more units are drawn, and all are labelled.

        It is a share of the target class's area, or else the margin of overall accuracy.
        """
        is_area = self.target is not None
        return {
            region: self.pilot.take(strata).forecast_margins(
                counts[strata], self.confidence, is_area
            )[1]
            for region, strata in self.regions.items()
        }


def plan_top_up(
    inputs: AssessmentInput,
    targets: PrecisionTargets,
    target_class: Label | None = None,
    expects_regions: bool = False,
) -> TopUpPlan:
    """Determine how many units to add to each stratum of a sample.

    Parameters
    ----------
    inputs
        The sample and its population, as for an assessment.
    targets
        The required margin, which applies to each region if the sample was drawn by region.
        If `targets.total` is set, it is the number of new units instead.
    target_class
        The class whose area the margin applies to. The default is the class that the sample's
        substrata were built for; without one, the margin applies to overall accuracy.
    expects_regions
        Whether the caller named regions, so that a sample without them gets a notice.
    """
    data = harmonize_labels(inputs)
    data.scheme.require_shared_class()
    design = resolve_design(data)
    if design.clustered:
        message = tr("Only a sample of points can be added to. This sample has polygons.")
        raise AccuracyError(message, "samples", code="top_up_of_clusters")
    data = data.exclude(design.exclusions)
    strata, row_strata, notices = _resolve_strata(data, design)
    if target_class is None and (key := find_split_key(strata.classes)):
        target_class = key.target_class
    if target_class is not None:
        target_class = _find_class(data, target_class)
    keys = parse_stratum_keys(
        strata.classes, data.inputs.sample.stored_columns.get(stored_fields.REGION)
    )
    pilot, indices, is_hit = _build_pilot(data, strata, row_strata, target_class)
    pilot, regions = replace(pilot, margin_type=targets.margin_type), _group_by_region(keys)
    confidence, is_area = targets.confidence, target_class is not None
    expects_hit = np.array(
        [not is_area or data.scheme.get_map_class(key.map_class) == target_class for key in keys]
    )
    rule, margin = TopUpRule(strata, targets, is_area), None
    if not targets.total:
        notices += targets.build_unused_notices(SizeMethod.AREA if is_area else SizeMethod.OVERALL)
    if regions and not targets.total:
        new_counts, ratios, region_notices = _allocate_by_region(pilot, regions, rule, expects_hit)
        notices += region_notices
    else:
        margin = rule.validate_pilot(pilot)
        new_counts, ratios = rule.allocate_with_replay(pilot, expects_hit)
    if design.top_up_ratios is not None and (new_counts > pilot.unlabelled).any():
        raise build_second_top_up_error("samples")
    records = format_pilot_records(
        ratios,
        indices,
        data.sample.stored_columns.get(stored_fields.SAMPLE_ID),
        data.sample.exclusions.used,
        is_hit != expects_hit[indices],
    )
    unlabelled_count = int(np.sum(pilot.unlabelled))
    if expects_regions and not regions:
        text = tr(
            "The strata of {arg.samples} do not nest in a field “region”, so the margin is that "
            "of the whole map, not of each of {arg.regions}."
        )
        notices.append(build_notice("sample_without_regions", text, important=True))
    if targets.margin_type is MarginType.CONVENTIONAL:
        notices += _build_constant_strata_notices(pilot, strata)
    label_count = int(new_counts.sum())
    curve_end = min(2 * max(label_count, NEXT_LABEL_COUNT), pilot.max_new_count)
    point_count = 0 if regions else _CURVE_POINT_COUNT  # the curve is of one margin
    curve_labels = np.unique(np.linspace(unlabelled_count, curve_end, point_count).astype(int))
    class_names = [data.scheme.get_map_name(key.map_class) for key in keys]
    return TopUpPlan(
        strata=strata,
        keys=keys,
        names=tuple(key.format_title(data.scheme.get_map_name) for key in keys),
        class_names=tuple(dict.fromkeys(class_names)),
        samples=data.sample.exclusions.count_outcomes(),
        target=None if target_class is None else data.scheme.get_name(target_class),
        confidence=confidence,
        pilot=pilot,
        counts=new_counts - pilot.unlabelled,
        pilot_records=records,
        required_margin=margin,
        margin_now=pilot.compute_margin(0, confidence),
        margin_after=pilot.compute_margin(new_counts, confidence),
        curve_labels=curve_labels,
        curve=np.array(
            [
                pilot.compute_margin(pilot.allocate_labels(count), confidence)
                for count in curve_labels
            ]
        ),
        notices=(*notices, *build_large_sample_notices(label_count), *data.scheme.build_notices()),
        regions=regions,
    )


def _group_by_region(keys: Sequence[SubstratumKey]) -> dict[Label, np.ndarray]:
    """Return the indices in `keys` of each region's strata; nothing if one has no region."""
    regions = Labels.from_values([key.region for key in keys])
    if regions.is_missing.any():
        return {}
    return dict(zip(regions.values, group_indices(regions.codes)))


@dataclass(frozen=True)
class TopUpRule:
    """The deterministic rule that turns a pilot's labels into numbers of new labels."""

    strata: ClassAreas
    targets: PrecisionTargets
    is_area: bool

    @property
    def argument(self) -> str:
        return "target_margin" if self.is_area else "margin"

    def compute_required_margin(self, pilot: PilotSample) -> float:
        """Return the margin to reach, or 0 if it is a share of an area that is estimated as 0."""
        if not self.is_area:
            return self.targets.margin
        areas = replace(self.strata, sizes=pilot.sizes)
        return self.targets.compute_area_margin(pilot.estimate, areas) or 0.0

    def is_unreachable(self, pilot: PilotSample) -> bool:
        margin = self.compute_required_margin(pilot)
        return bool(margin) and pilot.find_required_count(margin, self.targets.confidence) is None

    def validate_pilot(self, pilot: PilotSample) -> float | None:
        """Return the required margin, or None for a given total. Raise if it cannot be met."""
        unlabelled_count = int(np.sum(pilot.unlabelled))
        max_count = pilot.max_new_count - unlabelled_count
        if total := self.targets.total:
            if total > max_count:
                raise build_supplement_error(max_count, "total")
            if total < (minimum := _reserve_labels(pilot).min_new_count - unlabelled_count):
                message = tr(
                    "An unbiased top-up needs two new labels in each stratum. Set {arg.total} to "
                    "{minimum} or more."
                )
                raise AccuracyError(message, "total", code="top_up_too_small", minimum=minimum)
            return None
        if not (margin := self.compute_required_margin(pilot)):
            message = tr(
                "No unit is labelled as the target class, so {arg.target_margin} is undefined. "
                "Set {arg.target_hectares} or {arg.total} instead."
            )
            raise AccuracyError(message, "target_margin", code="target_class_unobserved")
        if self.is_unreachable(pilot):
            raise build_supplement_error(max_count, self.argument)
        return margin

    def allocate_labels(self, pilot: PilotSample) -> np.ndarray:
        """Return the new labels of each stratum, including those of units already drawn."""
        reserved, confidence = _reserve_labels(pilot), self.targets.confidence
        if total := self.targets.total:
            return reserved.allocate_labels(int(np.sum(pilot.unlabelled)) + total)
        margin, counts = (
            self.compute_required_margin(pilot),
            pilot.allocate_labels(pilot.min_new_count),
        )
        if not margin or pilot.compute_margin(counts, confidence) <= margin:
            return counts
        count = reserved.find_required_count(margin, confidence)
        return reserved.allocate_labels(reserved.max_new_count if count is None else count)

    def allocate_with_replay(
        self, pilot: PilotSample, expects_hit: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return `allocate_labels`, and each stratum's ratio r of `design.top_up`."""
        counts, ratios = self.allocate_labels(pilot), np.ones(len(pilot.sizes))
        errors = np.where(expects_hit, pilot.labelled - pilot.hits, pilot.hits)
        indices = np.flatnonzero((errors > 0) & (counts > 0))
        for index in indices:
            hits = pilot.hits.copy()
            hits[index] += 1 if expects_hit[index] else -1
            replayed = replace(pilot, hits=hits)
            if len(indices) <= _MAX_REPLAYED_STRATA:
                ratios[index] = self.allocate_labels(replayed)[index] / counts[index]
            elif (counts > pilot.unlabelled).any():
                replayed_counts = _reserve_labels(replayed).allocate_labels(counts.sum())
                ratios[index] = replayed_counts[index] / counts[index]
        return counts, ratios


def _reserve_labels(pilot: PilotSample) -> PilotSample:
    """Return `pilot` as if each stratum's minimum of new units were drawn already."""
    capacities = get_capacities(pilot.sizes, pilot.population_sizes)
    minimums = np.minimum(_MIN_NEW_COUNT, capacities - pilot.labelled).astype(np.int64)
    return replace(pilot, unlabelled=np.maximum(pilot.unlabelled, minimums))


def _allocate_by_region(
    pilot: PilotSample,
    regions: Mapping[Label, np.ndarray],
    rule: TopUpRule,
    expects_hit: np.ndarray,
) -> tuple[np.ndarray, np.ndarray, list[Notice]]:
    """Return the new labels that give every region its margin, their ratios, and notices."""
    counts, ratios = np.zeros(len(pilot.sizes), np.int64), np.ones(len(pilot.sizes))
    unobserved, exhausted = [], []
    for name, indices in regions.items():
        region = pilot.take(indices)
        if not rule.compute_required_margin(region):
            unobserved.append(name)
        if rule.is_unreachable(region):
            if region.max_new_count + region.labelled.sum() >= MAX_SAMPLES:
                raise build_supplement_error(region.max_new_count, rule.argument)
            exhausted.append(name)
        counts[indices], ratios[indices] = rule.allocate_with_replay(region, expects_hit[indices])
    unobserved_text = tr(
        "No unit is labelled as the target class in these regions, so {arg.target_margin} is "
        "undefined and adds no units there: {regions}. {arg.target_hectares} applies to all."
    )
    exhausted_text = tr("In these regions the margin requires every cell: {regions}.")
    return (
        counts,
        ratios,
        [
            build_notice(code, text, important=True, regions=format_list(names))
            for code, text, names in (
                ("target_unobserved_in_regions", unobserved_text, unobserved),
                ("whole_population", exhausted_text, exhausted),
            )
            if names
        ],
    )


def _build_constant_strata_notices(pilot: PilotSample, strata: ClassAreas) -> list[Notice]:
    """Return a notice if strata with no observed variance, which add nothing to z SE, dominate."""
    is_constant = (pilot.labelled > 0) & ((pilot.hits == 0) | (pilot.hits == pilot.labelled))
    if (share := float(strata.shares[is_constant].sum())) <= 0.5:
        return []
    text = tr(
        "In strata that cover {share:.0%} of the map, all labels so far agree. They add nothing "
        "to the conventional margin, which one different label can widen greatly. "
        "{arg.margin_type} “interval” allows for that."
    )
    return [build_notice("conventional_margin_optimistic", text, important=True, share=share)]


def _resolve_strata(
    data: HarmonizedInput, design: SampleDesign
) -> tuple[ClassAreas, Labels, list[Notice]]:
    """Return the strata as they were drawn, the stratum of each row, and notices."""
    sample, areas = data.inputs.sample, data.inputs.population.class_areas
    is_stored = design.source is DesignSource.STORED
    if is_stored and (stored := read_stored_design(sample.stored_columns)):
        if stored.lost_size:
            message = tr(
                "A whole stratum is missing from the sample. Give all its rows, unfiltered."
            )
            raise AccuracyError(message, "samples", code="top_up_stratum_missing")
        if sample.exclusions.get_mask(Reason.OUTSIDE_STUDY_AREA).any():
            message = tr(
                "Some sample units lie outside the study area. Clear it, to add to the whole "
                "sample."
            )
            raise AccuracyError(message, "study_area", code="top_up_outside_study_area")
        if sample.exclusions.get_mask(Reason.MAP_CLASS_IGNORED).any():
            message = tr(
                "Some sample units lie in ignored classes. Keep those, to add to the whole sample."
            )
            raise AccuracyError(message, "ignore", code="top_up_in_ignored_classes")
        return stored.stratum_table.areas, sample.stored_columns[stored_fields.STRATUM], []
    if areas is None:
        message = tr("The sample stores no design, so give the map that it was drawn from.")
        raise AccuracyError(message, "map", code="map_required")
    if design.table is None:
        reason = design.notices[0]
        raise AccuracyError("{reason}", "study_area", code=reason.code, reason=reason.text)
    return areas, data.sample.map_labels, [build_assumed_design_notice()]


def _find_class(data: HarmonizedInput, label: Label) -> Label:
    """Return the harmonized class that `label`, a value or a name, refers to."""
    scheme, areas = data.scheme, data.inputs.population.class_areas
    map_classes = map(scheme.get_map_class, areas.classes if areas else ())
    classes = Labels.from_values([*map_classes, *data.mapped.values, *data.reference.values]).values
    legend = Legend({value: scheme.get_name(value) for value in classes})
    return classes[find_class_index(label, classes, legend, "target_class")]


def _build_pilot(
    data: HarmonizedInput, strata: ClassAreas, row_strata: Labels, target_class: Label | None
) -> tuple[PilotSample, np.ndarray, np.ndarray]:
    """Return the pilot's counts, each row's stratum index, and whether each row is a hit."""
    exclusions, get_code = data.sample.exclusions, data.scheme.get_map_code
    indices = row_strata.relabel(get_code).find_indices([*map(get_code, strata.classes)])
    if (is_unmatched := exclusions.used & (indices < 0)).any():
        message = tr("These strata of the sample have no area: {strata}. Check the map.")
        names = format_list(row_strata.take(is_unmatched).values)
        raise AccuracyError(message, "samples", code="top_up_unknown_strata", strata=names)
    if target_class is None:
        is_hit = data.reference.find_indices(data.mapped.values) == data.mapped.codes
    else:
        is_hit = data.reference.find_indices([target_class]) == 0
    labelled, hits, unlabelled = (
        sum_by_stratum(indices[mask], len(strata.classes))
        for mask in (
            exclusions.used,
            exclusions.used & is_hit,
            exclusions.get_mask(Reason.NO_REFERENCE),
        )
    )
    return PilotSample(strata.sizes, labelled, hits, strata.cells, unlabelled), indices, is_hit
