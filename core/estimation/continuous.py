"""Assess a continuous map, such as biomass, height or canopy cover, from a sample."""

from __future__ import annotations

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..classes.validation import find_flag_values, find_ignored_numbers, find_sentinels
from ..design.accounting import Reason
from ..design.continuous import resolve_continuous_design
from ..design.inputs import AssessmentInput
from ..design.reconciliation import get_total_hectares
from ..design.sample_design import OUTSIDE, DesignKind, SampleDesign, StoredMethod
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label
from ..messages import format_list, get_argument_name
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress
from ..stats.continuous import ErrorStatistics, MeanEstimator, get_lower_bound
from ..stats.estimates import Estimate, LabelledRecords, estimate_accuracy
from ..stats.matrix import build_error_matrix
from .assessment import validate_settings
from .continuous_result import ContinuousAssessment, OrdinalAssessment, ValueRange
from .result_notices import build_design_notices, build_row_notices

MAX_BREAKS = 49
_RANGE_COUNT = 5  # approximately, if no breaks are given
MIN_RANGE_UNITS = 15  # for the interval of a range's bias
_MIN_UNITS = 30  # the fewest at which the intervals' coverage was measured
_MIN_CERTAIN_SENTINEL = 999  # in magnitude; -1 or 255 may also be a measurement
_MAX_MAGNITUDE = 1e30  # so that fourth powers of squared errors stay finite
_MAX_CLASS_CODES = 12
_MAX_SCALE_RATIO = 5
_MAX_STANDARD_ERRORS = 5  # between the map's mean and its estimate from the sample


@dataclass(frozen=True)
class ContinuousInput:
    base: AssessmentInput  # its labels are not read; `rules.ignore` are missing-value codes
    mapped: np.ndarray
    reference: np.ndarray
    breaks: Sequence[Label] = ()
    unit: str = ""
    map_mean: float | None = None
    map_values: np.ndarray | None = None  # of cells drawn at random from the map
    map_extremes: Sequence[float] = ()
    cell_values: np.ndarray | None = None  # at each row's location, if `mapped` is a plot's mean
    has_polygons: bool = False  # each mapped value is the mean within a polygon


def assess_continuous_sample(
    inputs: ContinuousInput, progress: Progress = NO_PROGRESS
) -> ContinuousAssessment:
    """Return the errors, means and totals that the sample in `inputs` supports."""
    base, mapped, reference = inputs.base, inputs.mapped, inputs.reference
    validate_settings(base.settings)
    breaks, confidence = _parse_breaks(inputs.breaks), base.settings.confidence
    is_unmeasured = ~np.isfinite(reference) | find_ignored_numbers(reference, base.rules.ignore)
    exclusions = (
        base.sample.exclusions.exclude(Reason.NO_MAP_CLASS, ~np.isfinite(mapped))
        .exclude(Reason.MAP_NODATA, find_ignored_numbers(mapped, base.rules.ignore))
        .exclude(Reason.NO_REFERENCE, is_unmeasured)
    )
    notices = list(_validate_values(inputs, exclusions.used))
    design = resolve_continuous_design(
        replace(base, sample=base.sample.exclude(exclusions)),
        reference,
        mapped if inputs.cell_values is None else inputs.cell_values,
        inputs.map_values,
    )
    progress(0.3)
    records = _RecordValues(design, mapped, reference, confidence)
    statistics = unweighted = records.estimate_errors()
    if design.table is not None:
        plain = SampleDesign(
            DesignKind.UNWEIGHTED, design.source, units=design.units, exclusions=design.exclusions
        )
        unweighted = _RecordValues(plain, mapped, reference, confidence).estimate_errors()
    progress(0.6)
    area, map_mean = get_total_hectares(base.population.map_areas), inputs.map_mean
    total = adjusted = None
    if map_mean is not None and _represents_map(design):
        minimum = get_lower_bound(records.reference)
        adjusted = records.means.estimate_mean(map_mean - records.errors, minimum)
        notices += _check_map_mean(statistics.mapped_mean, map_mean, records.mapped.std())
        if area is None and design.stratum_table.has_hectares:
            area = float(records.means.estimate_total(np.ones(len(records.errors))).estimate)
    if adjusted and area:
        total = statistics.mean.scale_by(area)
    elif design.table is not None and design.table.has_hectares:
        total = records.means.estimate_total(records.reference)
    samples = design.units.count_outcomes(design.exclusions)
    samples = samples.add_skipped_rows(base.sample.skipped_rows)
    notices += [*_build_sample_notices(design), *build_row_notices(samples), *base.notices]
    sources = base.population.map_areas, base.population.stratum_areas
    notices += [notice for areas in sources if areas for notice in areas.notices]
    limits = breaks or _choose_breaks(reference[design.exclusions.used])
    return ContinuousAssessment(
        samples=samples,
        design=design,
        confidence=confidence,
        unit=inputs.unit,
        has_polygons=inputs.has_polygons,
        unweighted=unweighted,
        weighted=None if design.table is None else statistics,
        map_area=area,
        map_mean=map_mean,
        map_total=None if map_mean is None or area is None else map_mean * area,
        total=total,
        adjusted_mean=adjusted,
        adjusted_total=adjusted.scale_by(area) if adjusted and area else None,
        by_mapped=tuple(records.estimate_ranges(mapped, limits, progress.slice_range(0.6, 0.8))),
        by_reference=tuple(
            records.estimate_ranges(reference, limits, progress.slice_range(0.8, 1))
        ),
        ordinal=_assess_ordinal(records, mapped, reference, breaks) if breaks else None,
        notices=(*design.notices, *notices),
        row_mapped=mapped,
        row_reference=reference,
    )


class _RecordValues:
    """The values at each record of the estimator of `design`; 0 for one outside the domain."""

    def __init__(
        self, design: SampleDesign, mapped: np.ndarray, reference: np.ndarray, confidence: float
    ) -> None:
        self.design = design
        estimator, self.rows = design.build_estimator(np.arange(len(mapped)))
        self.means = MeanEstimator(estimator, self.rows != OUTSIDE, confidence)
        self.mapped, self.reference = (
            np.where(self.means.inside, values[self.rows], 0) for values in (mapped, reference)
        )
        self.errors = self.mapped - self.reference

    def estimate_errors(self) -> ErrorStatistics:
        return self.means.estimate_errors(self.mapped, self.reference)

    def estimate_ranges(
        self, values: np.ndarray, breaks: Sequence[float], progress: Progress
    ) -> Iterator[ValueRange]:
        """Yield the errors in each range of the rows' `values` that has a sample unit."""
        indices, shares = np.digitize(values, breaks), self.means.estimator.record_shares
        for index, (low, high) in enumerate(itertools.pairwise([-np.inf, *breaks, np.inf])):
            progress(index / (len(breaks) + 1))
            members = self.design.exclusions.used & (indices == index)
            if not (count := self.design.units.count(members)):
                continue
            inside = self.means.inside & members[self.rows]
            bias = replace(self.means, inside=inside).estimate_mean(self.errors)
            if count < MIN_RANGE_UNITS:
                bias = Estimate(bias.estimate, np.nan, np.nan, np.full(2, np.nan))
            errors, weights = self.errors[inside], shares[inside]
            mae, mse = (np.average(one, weights=weights) for one in (np.abs(errors), errors**2))
            share = weights.sum() / shares[self.means.inside].sum()
            yield ValueRange(low, high, count, share, bias, mae, np.sqrt(mse))


def _assess_ordinal(
    records: _RecordValues, mapped: np.ndarray, reference: np.ndarray, breaks: Sequence[float]
) -> OrdinalAssessment:
    design, means, count = records.design, records.means, len(breaks) + 1
    rows, columns = (np.digitize(values, breaks) for values in (mapped, reference))
    cells, used = rows * count + columns, design.exclusions.used
    labelled = LabelledRecords.from_keys(*design.build_estimator(cells), count)
    accuracy = estimate_accuracy(labelled, None, means.confidence)
    return OrdinalAssessment(
        tuple(breaks),
        build_error_matrix(rows[used], columns[used], count, np.ones(used.sum(), int)),
        None if design.table is None else accuracy.matrix,
        accuracy.overall,
        *(means.estimate_kappa(cells[records.rows], count, power) for power in (1, 2)),
    )


def _represents_map(design: SampleDesign) -> bool:
    """Return whether the weighted estimates describe all of the map, and nothing else."""
    return (
        design.table is not None
        and not design.unsampled
        and design.method not in (StoredMethod.LINES, StoredMethod.RECORDS)
        and all(notice.code != "part_of_map" for notice in design.notices)
    )


def _parse_breaks(labels: Sequence[Label]) -> list[float]:
    breaks = [np.nan if isinstance(label, str) else float(label) for label in labels]
    if len(breaks) > MAX_BREAKS or not (np.diff([-np.inf, *breaks]) > 0).all():
        template = tr(
            "{arg.class_breaks} must be up to {limit} increasing numbers, such as 50, 100, 200; "
            "got {values}."
        )
        raise AccuracyError(
            template,
            "class_breaks",
            code="invalid_breaks",
            limit=MAX_BREAKS,
            values=format_list(labels),
        )
    return breaks


def _choose_breaks(values: np.ndarray) -> list[float]:
    """Return round, evenly spaced limits within the central 95% of `values`."""
    low, high = np.quantile(values, [0.025, 0.975])
    if high - low <= 1e-9 * abs(high):
        return []
    exponent = int(np.floor(np.log10((high - low) / _RANGE_COUNT)))
    steps = np.array([1, 2, 5, 10]) * 10.0**exponent
    step = steps[np.argmin(np.abs(np.log(steps * _RANGE_COUNT / (high - low))))]
    multiples = np.arange(np.floor(low / step) + 1, np.ceil(high / step))
    return (multiples * step).round(-exponent).tolist()


def _validate_values(inputs: ContinuousInput, used: np.ndarray) -> Iterator[Notice]:
    """Refuse missing-value codes, and yield notices of values that suggest another tool or unit."""
    mapped, reference = inputs.mapped[used], inputs.reference[used]
    if not used.any():
        return
    map_values = () if inputs.map_values is None else inputs.map_values
    columns = {
        "reference": reference,
        "mapped" if inputs.map_values is None else "map": np.r_[
            mapped, map_values, inputs.map_extremes
        ],
    }
    for argument, values in columns.items():
        codes = [*find_sentinels(values), *values[np.abs(values) > _MAX_MAGNITUDE][:1]]
        for value in dict.fromkeys([*codes, *find_flag_values(values)]):
            template = tr(
                "{name} has the value {value:.9g}, which lies apart from its other values. If it "
                "means “no data”, add it to {arg.ignore}."
            )
            facts = {"name": get_argument_name(argument), "value": value}
            if value in codes and abs(value) >= _MIN_CERTAIN_SENTINEL:
                raise AccuracyError(template, argument, code="missing_value_code", **facts)
            yield build_notice("possible_missing_value_code", template, True, **facts)
    is_ignored = np.isin(inputs.reference, np.array(inputs.base.rules.ignore, object))
    is_plausible = (inputs.reference >= min(reference.min(), 0)) & (
        inputs.reference <= mapped.max()
    )
    if count := np.count_nonzero(is_ignored & is_plausible & inputs.base.sample.exclusions.used):
        template = tr(
            "Rows on the map whose reference value is in {arg.ignore} were left out: {count:,}. "
            "If those values are real measurements, the estimates are biased."
        )
        yield build_notice("real_value_ignored", template, True, count=count)
    levels = np.union1d(mapped[:10_000], reference[:10_000])
    if set(np.unique(reference[:10_000])) == {0, 1}:
        template = tr(
            "Every reference value is 0 or 1. For presence and absence, use “Assess a presence "
            "model” (assesspresence)."
        )
        yield build_notice("binary_reference", template, important=True)
    elif len(levels) <= min(_MAX_CLASS_CODES, len(mapped) / 3) and not (levels % 1).any():
        template = tr(
            "The values are only a few integers ({values}). If they are class codes, these "
            "statistics mean nothing: use “Assess a map” (assess)."
        )
        values_text = format_list(f"{code:g}" for code in levels)
        yield build_notice("classes_as_measurements", template, True, values=values_text)
    sizes = np.abs(mapped).mean(), np.abs(reference).mean()
    if max(sizes) > _MAX_SCALE_RATIO * min(sizes) > 0:
        template = tr(
            "The mapped values average {mapped:.4g} and the reference values {reference:.4g}. "
            "Check that both have the same unit and scale."
        )
        yield build_notice(
            "different_scales", template, True, mapped=mapped.mean(), reference=reference.mean()
        )


def _check_map_mean(estimate: Estimate, map_mean: float, deviation: float) -> Iterator[Notice]:
    """The design must reproduce the one mean that is known: that of the map itself."""
    is_far = (
        abs(estimate.estimate - map_mean) > _MAX_STANDARD_ERRORS * estimate.se + 0.1 * deviation
    )
    if is_far and not estimate.ci[0] <= map_mean <= estimate.ci[1]:
        template = tr(
            "Under this design, the map's values at the sample units average {estimate:.4g}, but "
            "the whole map averages {mean:.4g}. Check the strata and their sizes: the estimates "
            "may be biased."
        )
        yield build_notice(
            "map_mean_not_reproduced", template, True, estimate=estimate.estimate, mean=map_mean
        )


def _build_sample_notices(design: SampleDesign) -> Iterator[Notice]:
    if design.table is None:
        template = tr(
            "These statistics describe the sample only. They hold for the map only if every "
            "location had the same inclusion probability. If so, set {arg.design} to “simple”."
        )
        yield build_notice("sample_only", template, important=True)
    for notice in build_design_notices(design):
        if notice.code == "one_sample_strata":
            template = tr(
                "These strata have a single sample unit, so no standard error or interval can be "
                "estimated: {strata}. Merge them with similar strata."
            )
            notice = build_notice(notice.code, template, True, strata=notice.values["strata"])
        yield notice
    if (count := design.units.count(design.exclusions.used)) < _MIN_UNITS:
        template = tr(
            "With fewer than {minimum} sample units (here {count}), the intervals may be too "
            "narrow, most of all that of the RMSE."
        )
        yield build_notice("few_units", template, True, count=count, minimum=_MIN_UNITS)
