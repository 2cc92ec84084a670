"""Estimate areas by class, region and period, their changes, and totals of factors."""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import reduce

import numpy as np

from ..classes.scheme import build_unmatched_notices
from ..design.accounting import Reason
from ..design.harmonization import HarmonizedInput, harmonize_labels
from ..design.inputs import AssessmentInput, DesignChoice, ValueType
from ..design.location_sketch import build_location_sketch
from ..design.repeats import compute_location_digest, is_function_of
from ..design.resolution import resolve_design
from ..design.sample_design import SampleDesign
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING, Label, Labels, clean_label, get_label_key
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import NO_PROGRESS, Progress
from ..stats.arithmetic import compute_two_sided_p, compute_z_value, divide_or_nan
from ..stats.estimates import Estimate
from ..stats.intervals import compute_interval_p
from .area_result import AreaEstimates, Change, FactorTotal, Period, Variable
from .assessment import validate_settings
from .domains import DomainEstimator, RegionTable
from .fractions import convert_to_fractions, label_fractions
from .result_notices import build_design_notices, build_row_notices

_SPAN = re.compile(r"(\d{4}(?:\.\d+)?)\s*[-–/_]\s*(\d{4}(?:\.\d+)?)")
_MIN_DATE = 1000  # a smaller number is a length in years


@dataclass(frozen=True)
class Auxiliary:
    """The variable of the regression estimator."""

    values: np.ndarray  # for each row
    strata: Labels  # for each row: its key in `means`
    means: Mapping[Label, float]


@dataclass(frozen=True)
class AreaInput:
    """What an area estimation is given. The reference of `base` is replaced by each field."""

    base: AssessmentInput
    references: Mapping[str, Labels | np.ndarray]  # labels for classes, else numbers
    periods: Sequence[str] = ()
    factors: Mapping[Label, tuple[float, float]] | None = None  # value per hectare, and its SE
    auxiliary: Auxiliary | None = None


def estimate_sample_areas(inputs: AreaInput, progress: Progress = NO_PROGRESS) -> AreaEstimates:
    """Return the area of each class in each reference field and region, and their changes."""
    return _AreaEstimation(inputs).run(progress)


def parse_periods(texts: Sequence[str], field_count: int) -> list[Period | None]:
    """Read one period for each field: a date (2020), a span (2015-2020), a length, or a name."""
    if not texts:
        return [None] * field_count
    if len(texts) != field_count:
        template = tr(
            "{arg.periods} has {count} values, but there are {field_count} reference fields."
        )
        raise AccuracyError(
            template, "periods", code="period_count", count=len(texts), field_count=field_count
        )
    periods: list[Period | None] = []
    for text in (str(one).strip() for one in texts):
        span, number = _SPAN.fullmatch(text), clean_label(text)
        if span:
            periods.append(Period(text, years=float(span[2]) - float(span[1])))
        elif isinstance(number, int | float):
            periods.append(
                Period(text, date=number) if number >= _MIN_DATE else Period(text, years=number)
            )
        else:
            periods.append(Period(text))
        if periods[-1] and periods[-1].years is not None and periods[-1].years <= 0:
            template = tr(
                "The period “{period}” has no length. A span lasts from its first year to its "
                "second, so write one year as 2020-2021."
            )
            raise AccuracyError(template, "periods", code="empty_period", period=text)
    return periods


class _AreaEstimation:
    def __init__(self, inputs: AreaInput) -> None:
        validate_settings(inputs.base.settings)
        self._inputs, self._settings = inputs, inputs.base.settings
        self._is_class = self._settings.value_type is ValueType.CLASS
        self._periods = dict(
            zip(inputs.references, parse_periods(inputs.periods, len(inputs.references)))
        )
        self._data, self._values = {}, {}
        for field, column in inputs.references.items():
            if not isinstance(column, Labels):
                self._values[field] = convert_to_fractions(column, self._settings.value_type, field)
                column = label_fractions(self._values[field])
            self._data[field] = self._harmonize(field, column)
        self._first = first = next(iter(self._data.values()))
        self._classes: tuple[Label | None, ...] = (None,)
        if self._is_class:
            used = [one.reference.take(one.sample.exclusions.used) for one in self._data.values()]
            labels = Labels.from_values(label for one in used for label in one.values)
            self._classes = classes = first.scheme.sort_classes(labels.values)
            self._values = {
                key: one.reference.find_indices(classes) for key, one in self._data.items()
            }
        self._regions = RegionTable.from_column(
            first.sample.regions, first.sample, inputs.base.population.region_areas
        )
        self._estimators: dict[bytes, tuple[SampleDesign, DomainEstimator]] = {}

    def run(self, progress: Progress) -> AreaEstimates:
        fields, scheme = list(self._data), self._first.scheme
        pairs = [*itertools.pairwise(fields), *([(fields[0], fields[-1])] if fields[2:] else [])]
        factors, step_count = self._read_factors(), len(fields) + len(pairs)
        variables, changes = [], []
        for index, field in enumerate(fields):
            progress(index / step_count)
            variables.append(self._estimate_variable(field, factors))
        for index, pair in enumerate(pairs, start=len(fields)):
            progress(index / step_count)
            changes.append(self._estimate_change(*pair))
        design, estimator = self._resolve(fields[0])
        return AreaEstimates(
            value_type=self._settings.value_type,
            classes=self._classes,
            names=tuple("" if label is None else scheme.get_name(label) for label in self._classes),
            colours=tuple(None if one is None else scheme.get_colour(one) for one in self._classes),
            regions=self._regions.names,
            domain_area=estimator.domain_area,
            domain_unit_counts=estimator.unit_counts,
            is_calibrated=estimator.is_calibrated,
            uses_regression=self._inputs.auxiliary is not None,
            has_hectares=design.stratum_table.has_hectares,
            confidence=self._settings.confidence,
            variables=tuple(variables),
            changes=tuple(changes),
            row_auxiliary=_read_auxiliary(self._inputs.auxiliary, design),
            factors=factors,
            notices=self._collect_notices(variables),
            sample_digest=compute_location_digest(self._first.sample),
            sample_sketch=build_location_sketch(self._first.sample),
            row_regions=self._regions.row_indices,
        )

    def _harmonize(self, field: str, column: Labels) -> HarmonizedInput:
        base = self._inputs.base
        sample, population = base.sample, base.population
        filters = {name.casefold() for name in sample.filter_fields}
        filtered = (name for name in self._inputs.references if name.casefold() in filters)
        names = {**sample.field_names, "reference": next(filtered, field)}
        regions = population.region_areas
        if base.settings.design is DesignChoice.SIMPLE and regions and regions.hectares is not None:
            total = population.total_hectares or float(regions.sizes.sum())
            population = replace(population, total_hectares=total)
        if not self._is_class:  # the labels only mark the rows that have a value
            column = column.relabel(lambda _: ValueType.FRACTION.value)
        sample = replace(sample, reference=column, field_names=names)
        return harmonize_labels(replace(base, sample=sample, population=population), self._is_class)

    def _resolve(self, *fields: str) -> tuple[SampleDesign, DomainEstimator]:
        """Return the design of the rows that have all `fields`, which equal responses share."""
        data = reduce(
            lambda one, other: one.exclude(other.sample.exclusions),
            map(self._data.__getitem__, fields),
        )
        key = data.sample.exclusions.codes.tobytes()
        cached = self._estimators.get(key)
        # Rows at one location are duplicates only if they agree in every field.
        if cached is None or cached[0].exclusions.get_mask(Reason.REPEATED).any():
            design = _require_weights(resolve_design(data))
            auxiliary = _read_auxiliary(self._inputs.auxiliary, design)
            estimator = DomainEstimator(design, self._regions, self._settings.confidence, auxiliary)
            self._estimators[key] = estimator.design, estimator
        return self._estimators[key]

    def _estimate_variable(self, field: str, factors: np.ndarray | None) -> Variable:
        (design, estimator), values, period = (
            self._resolve(field),
            self._values[field],
            self._periods[field],
        )
        if self._is_class:
            area = estimator.estimate_classes(values, len(self._classes))
        else:
            area = estimator.estimate(estimator.sum_values(values))
        total = None
        if factors is not None:
            field_factors = factors if self._is_class else factors[[list(self._data).index(field)]]
            row_factors = (
                field_factors[values, 0] if self._is_class else field_factors[0, 0] * values
            )
            total = self._estimate_factor_total(estimator, row_factors, field_factors, area)
        rows = design.units.count_outcomes(design.exclusions)
        return Variable(
            field=field,
            period=period,
            samples=rows.add_skipped_rows(self._first.sample.skipped_rows),
            design=design,
            area=area,
            per_year=area.scale_by(1 / period.years) if period and period.years else None,
            total=total,
            row_values=values,
        )

    def _estimate_factor_total(
        self,
        estimator: DomainEstimator,
        row_factors: np.ndarray,
        factors: np.ndarray,
        area: Estimate,
    ) -> FactorTotal:
        scale = np.abs(factors[:, 0]).max() or 1.0
        values = estimator.sum_values(row_factors / scale)
        total = (
            estimator.estimate(values, bool((factors[:, 0] < 0).any())).select(0).scale_by(scale)
        )
        factor_se = np.sqrt(factors[:, 1] ** 2 @ area.estimate**2)
        se, z = np.hypot(total.se, factor_se), compute_z_value(self._settings.confidence)
        distances = np.hypot(total.ci - total.estimate[:, None], z * factor_se[:, None])
        limits = total.estimate[:, None] + distances * [-1, 1]
        limits = limits if (factors[:, 0] < 0).any() else limits.clip(0)
        return FactorTotal(Estimate(total.estimate, se, z * se, limits), total.se, factor_se)

    def _estimate_change(self, first: str, second: str) -> Change:
        design, estimator = self._resolve(first, second)
        before, after, count = self._values[first], self._values[second], len(self._classes)

        def estimate_difference(weights: tuple[float, float]) -> Estimate:
            """Return the total of `weights[1]` times the second field, less the first's."""
            scale = max(weights)
            relative = weights[0] / scale, weights[1] / scale
            if self._is_class:
                return estimator.estimate_classes(after, count, before, relative).scale_by(scale)
            values = estimator.sum_values(relative[1] * after - relative[0] * before)
            return estimator.estimate(values, is_signed=True).scale_by(scale)

        area, per_year, transitions = estimate_difference((1, 1)), None, None
        start, end = self._periods[first], self._periods[second]
        if start and end and start.years and end.years:
            per_year = estimate_difference((1 / start.years, 1 / end.years))
        elif start and end and start.date and end.date and end.date != start.date:
            per_year = area.scale_by(1 / abs(end.date - start.date))
        if self._is_class:
            transitions = self._estimate_transitions(design, estimator, before * count + after)
        return Change(
            first=first,
            second=second,
            design=design,
            unit_count=design.units.count(design.exclusions.used),
            area=area,
            p=self._compute_p(area),
            per_year=per_year,
            per_year_p=None if per_year is None else self._compute_p(per_year),
            transitions=transitions,
        )

    def _compute_p(self, change: Estimate) -> np.ndarray:
        """Return the P of the Z test, or that of the interval where the two disagree."""
        confidence = self._settings.confidence
        p = compute_two_sided_p(divide_or_nan(change.estimate, change.se))
        interval_p = compute_interval_p(change.estimate, change.ci, confidence)
        return np.where((p < 1 - confidence) == (interval_p < 1 - confidence), p, interval_p)

    def _estimate_transitions(
        self, design: SampleDesign, estimator: DomainEstimator, pairs: np.ndarray
    ) -> Estimate:
        """Estimate the pairs of classes that occur, and one more for all that do not."""
        count, observed = (
            len(self._classes),
            np.flatnonzero(np.bincount(pairs[design.exclusions.used])),
        )
        indices = np.full(count**2, len(observed))
        indices[observed] = np.arange(len(observed))
        codes = indices[pairs.clip(0)]
        areas = estimator.estimate_classes(codes, len(observed) + 1, whole_only=True)
        return areas.select((indices.reshape(count, count), 0))

    def _read_factors(self) -> np.ndarray | None:
        if self._inputs.factors is None:
            return None
        factors = {get_label_key(key): value for key, value in self._inputs.factors.items()}
        labels = [label for label in self._classes if label is not None] or list(self._data)
        rows = [
            factors.get(get_label_key(label))
            or factors.get(get_label_key(self._first.scheme.get_name(label)))
            for label in labels
        ]
        names = map(self._first.scheme.get_name, labels) if self._is_class else labels
        if missing := [one for one, row in zip(names, rows) if row is None or np.isnan(row[0])]:
            template = tr(
                "{arg.factors} has no value for: {labels}. Add a row for each, with 0 for one that "
                "adds nothing."
            )
            raise AccuracyError(
                template, "factors", code="factor_missing", labels=format_list(missing)
            )
        if not self._resolve(next(iter(self._data)))[0].stratum_table.has_hectares:
            template = tr(
                "{arg.factors} are per hectare, but the areas are unknown. Set {arg.total_area}."
            )
            raise AccuracyError(template, "total_area", code="factors_need_hectares")
        return np.nan_to_num(np.array(rows, float))

    def _collect_notices(self, variables: Sequence[Variable]) -> tuple[Notice, ...]:
        base, notices = self._inputs.base, []
        has_equal_responses = len({variable.samples.used for variable in variables}) == 1
        for design, estimator in self._estimators.values():
            notices += [*design.notices, *build_design_notices(design), *estimator.notices]
        for variable in variables:
            for notice in build_row_notices(variable.samples):
                text = notice.text if has_equal_responses else f"{variable.field}: {notice.text}"
                notices.append(replace(notice, text=text))
        if len(self._estimators) > 1:
            template = tr(
                "The fields are labelled at different units. Each change uses the units that have "
                "both fields, so it may differ from the difference of the two areas."
            )
            notices.append(build_notice("unequal_response", template, important=True))
        if self._is_class:
            schemes = [data.scheme for data in self._data.values()]
            notices += [notice for scheme in schemes for notice in scheme.build_notices()]
            first, *others = (scheme.find_unmatched_ignored() for scheme in schemes)
            notices += build_unmatched_notices(
                [label for label in first if all(label in other for other in others)]
            )
        sources = base.population.class_areas, base.population.stratum_areas
        notices += [notice for areas in sources if areas for notice in areas.notices]
        return tuple(dict.fromkeys([*notices, *base.notices]))


def _require_weights(design: SampleDesign) -> SampleDesign:
    """Return `design`. Unweighted counts are no estimate of area, so raise an error for those."""
    if design.table is not None:
        return design
    if design.notices:
        reason = design.notices[0]
        raise AccuracyError("{reason}", "design", code=reason.code, reason=reason.text)
    template = tr(
        "Areas need the sample's design. Give {arg.strata} with {arg.stratum_areas}, the map that "
        "was sampled, or {arg.weights}. For a simple random sample, set {arg.design} to “simple” "
        "and give {arg.total_area}."
    )
    raise AccuracyError(template, "design", code="design_required")


def _read_auxiliary(
    auxiliary: Auxiliary | None, design: SampleDesign
) -> tuple[np.ndarray, np.ndarray] | None:
    """Return each row's auxiliary value and the known mean of its stratum."""
    if auxiliary is None:
        return None
    used, strata = design.exclusions.used, design.stratum_table.row_strata
    indices = auxiliary.strata.find_indices(list(auxiliary.means))
    means = np.append(list(auxiliary.means.values()), np.nan)[indices]
    if design.row_scales is not None or (design.domain_shares < 1).any():
        template = tr(
            "The regression estimator needs equal weights within whole strata. Clear "
            "{arg.auxiliary}, or the weights and the study area."
        )
        raise AccuracyError(template, "auxiliary", code="regression_not_applicable")
    if count := np.count_nonzero(np.isnan(auxiliary.values[used])):
        template = tr_plural(
            "The auxiliary variable has no value at {count:,} labelled row. Fill it in.",
            "The auxiliary variable has no value at {count:,} labelled rows. Fill it in.",
            count,
        )
        raise AccuracyError(template, "auxiliary", code="auxiliary_missing", count=count)
    keys = indices[used], strata[used]
    is_by_stratum = is_function_of(*keys) and is_function_of(*keys[::-1])
    if (indices[used] == MISSING).any() or np.isnan(means[used]).any() or not is_by_stratum:
        template = tr(
            "The regression estimator needs the mean of the auxiliary variable in each stratum. "
            "Give {arg.auxiliary_means}, or the auxiliary raster with the layer of the strata."
        )
        raise AccuracyError(template, "auxiliary_means", code="auxiliary_means_missing")
    return auxiliary.values, means
