"""The accuracy and areas of one sample, or of a domain of it, under its design."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ..classes.scheme import build_unmatched_notices
from ..design.harmonization import HarmonizedInput
from ..design.location_sketch import build_location_sketch
from ..design.reconciliation import AREA_TOLERANCE
from ..design.repeats import (
    compute_location_digest,
)
from ..design.resolution import resolve_design
from ..design.sample_design import SampleDesign
from ..labels import MISSING, Label, Labels
from ..planning.forecast import PilotSample, PrecisionForecast, forecast_next_labels
from ..progress import NO_PROGRESS, Progress
from ..stats.arithmetic import divide_or_nan
from ..stats.bootstrap import run_bootstrap
from ..stats.estimates import Estimate, LabelledRecords, estimate_accuracy
from ..stats.matrix import build_error_matrix, compute_matrix_statistics
from .design_agreement import estimate_agreement
from .domains import DomainEstimator, RegionTable
from .fractions import (
    CLASSES,
    build_fraction_records,
    split_fractions,
)
from .result import Assessment, RowOutcomes, remove_inference
from .result_notices import build_result_notices


class AssessmentBuilder:
    """Estimates for one sample under its resolved design.

    `classes` and their `names` fix the class list, which is otherwise found in the data.
    `design` is resolved from the data unless it is given.
    """

    def __init__(
        self,
        data: HarmonizedInput,
        classes: Sequence[Label] | None = None,
        names: Sequence[str] | None = None,
        design: SampleDesign | None = None,
    ) -> None:
        self._data, self._settings = data, data.inputs.settings
        self.design = design or resolve_design(data)
        self._class_hectares = self._find_class_hectares()
        self.classes = self._find_classes() if classes is None else tuple(classes)
        self._names = tuple(names or map(data.scheme.get_name, self.classes))
        self.mapped = data.mapped.find_indices(self.classes)
        self.reference = data.reference.find_indices(self.classes)

    def build(self, progress: Progress = NO_PROGRESS) -> Assessment:
        """Return the assessment of the whole population."""
        data, design, population = self._data, self.design, self._data.inputs.population
        records = self._build_records(True)
        result = self._estimate(np.ones(len(self.mapped), bool), records, progress)
        if (weighted := result.weighted) and design.domain_hectares:
            total = design.domain_hectares * design.covered_share  # known, so it adds no variance
            area = weighted.area_proportion.scale_by(total)
            result = replace(result, weighted=replace(weighted, area=area, total_area=total))
        if design.row_scales is not None:  # the total is an estimate, which adds its variance
            estimator = self.build_domain_estimator(RegionTable.from_column(None, data.sample))
            result = replace_areas(result, self.estimate_areas(estimator), 0)
        if self._class_hectares:
            classes, hectares = self._class_hectares
            slots = classes.find_indices(self.classes) + 1
            mapped_area = np.bincount(slots, hectares, len(self.classes) + 1)[1:]
            result = replace(result, mapped_area=mapped_area)
        result = replace(result, samples=result.samples.add_skipped_rows(data.sample.skipped_rows))
        area_sources = population.class_areas, population.stratum_areas
        notices = (
            *design.notices,
            *build_result_notices(result, self.mapped, self.reference, True),
            *build_unmatched_notices(data.scheme.find_unmatched_ignored()),
            *data.scheme.build_notices(),
            *data.inputs.notices,
            *(notice for areas in area_sources if areas for notice in areas.notices),
        )
        no_groups = np.zeros(len(self.mapped), int)
        return replace(
            result,
            notices=tuple(dict.fromkeys(notices)),
            outlook=self._forecast_precision(records, result, progress.slice_range(1, 1)),
            sample_digest=compute_location_digest(data.sample),
            sample_sketch=build_location_sketch(data.sample),
            rows=RowOutcomes(
                data.mapped, data.reference, design.exclusions, no_groups, self._fractions
            ),
        )

    def build_domain(self, members: np.ndarray, progress: Progress = NO_PROGRESS) -> Assessment:
        """Return the assessment of the subpopulation that the rows in `members` represent."""
        result = self._estimate(members, self._build_records(members), progress)
        return replace(
            result, notices=build_result_notices(result, self.mapped, self.reference, members)
        )

    def build_domain_estimator(self, regions: RegionTable) -> DomainEstimator:
        return DomainEstimator(self.design, regions, self._settings.confidence)

    def estimate_areas(self, estimator: DomainEstimator) -> Estimate:
        """Return the area of each class in the whole and in each region of `estimator`."""
        if fractions := self._fractions:
            values = np.vstack(
                [estimator.sum_values(one) for one in (1 - fractions[1], fractions[1])]
            )
            return estimator.estimate(values)
        return estimator.estimate_classes(self.reference, len(self.classes))

    @property
    def _fractions(self) -> tuple[np.ndarray, np.ndarray] | None:
        mapped, reference = (
            self._data.sample.mapped_fractions,
            self._data.sample.reference_fractions,
        )
        return None if mapped is None or reference is None else (mapped, reference)

    def _build_records(self, members: np.ndarray | bool) -> LabelledRecords:
        if fractions := self._fractions:
            estimator, rows = self.design.build_estimator(np.arange(len(self.mapped)), members)
            return build_fraction_records(estimator, rows, *fractions)
        row_keys = self.mapped * len(self.classes) + self.reference
        estimator, keys = self.design.build_estimator(row_keys, members)
        return LabelledRecords.from_keys(estimator, keys, len(self.classes))

    def _estimate(
        self, members: np.ndarray, records: LabelledRecords, progress: Progress
    ) -> Assessment:
        design, settings, class_count = self.design, self._settings, len(self.classes)
        used, rows = members & design.exclusions.used, np.flatnonzero(members)
        amounts = np.broadcast_to(design.units.amounts, len(used))[used]
        matrix = build_error_matrix(self.mapped[used], self.reference[used], class_count, amounts)
        if fractions := self._fractions:
            matrix = split_fractions(*fractions)[:, used].sum(axis=1).reshape(2, 2)
        unweighted = compute_matrix_statistics(matrix, settings.confidence)
        weighted = hectares = bootstrap = mapped_area = agreement = None
        if design.table is not None:
            if design.table.has_hectares:
                hectares = float(records.estimator.stratum_sizes.sum())
            weighted = estimate_accuracy(
                records, hectares, settings.confidence, progress.slice_range(0, 0.3)
            )
            agreement = estimate_agreement(records, weighted, settings.confidence)
            # If each stratum lies in one class, the matrix's row totals are the map's areas.
            if records.stratum_classes is not None and records.inside.all() and hectares:
                mapped_area = weighted.matrix.sum(axis=1) * hectares
        if settings.replicates:
            options = settings.replicates, settings.seed, settings.confidence, hectares
            bootstrap = run_bootstrap(records, *options, progress.slice_range(0.3, 1))
        return Assessment(
            classes=self.classes,
            names=self._names,
            colours=tuple(map(self._data.scheme.get_colour, self.classes)),
            samples=design.units.take(rows).count_outcomes(design.exclusions.take(rows)),
            design=design,
            confidence=settings.confidence,
            unweighted=remove_inference(unweighted) if design.clustered else unweighted,
            weighted=weighted,
            mapped_area=mapped_area,
            bootstrap=bootstrap,
            design_agreement=agreement,
            mapped_unit_counts=design.units.count_by_category(used, self.mapped, class_count),
            ignored_classes=self._data.scheme.kept_classes,
            is_training_checked=self._data.sample.in_training is not None,
            ordered=bool(self._data.inputs.rules.order),
        )

    def _forecast_precision(
        self, records: LabelledRecords, result: Assessment, progress: Progress
    ) -> PrecisionForecast | None:
        if self.design.table is None or records.estimator.is_clustered:
            return None
        table = self.design.table.select_strata(self.design.sample_sizes > 0)
        estimator = records.estimator
        hits = records.count_points(records.reference, np.arange(len(self.classes)))
        pilot = PilotSample(
            estimator.stratum_sizes, estimator.sample_sizes, hits, table.population_sizes
        )
        hectares = float(estimator.stratum_sizes.sum()) if table.has_hectares else None
        names = tuple(map(str, table.names))
        forecast = forecast_next_labels(pilot, names, hectares, self._settings.confidence, progress)
        is_random = not self.design.is_balanced and self.design.top_up_ratios is None
        if forecast is None or result.weighted is None or is_random:
            return forecast
        # The forecast is for random selection, so it is scaled to the reported intervals.
        limits = (result.weighted.area or result.weighted.area_proportion).ci
        margins = np.ptp(limits, axis=1) / 2 / (hectares or 1)
        after = forecast.margin_after * divide_or_nan(margins, forecast.margin_now)
        return replace(forecast, margin_now=margins, margin_after=after)

    def _find_classes(self) -> tuple[Label, ...]:
        """Return those of the used rows, and the map's unless they are unsampled strata."""
        data, used = self._data, self.design.exclusions.used
        if self._fractions:
            return CLASSES
        labels = [*data.mapped.take(used).values, *data.reference.take(used).values]
        if self._class_hectares and self.design.table is not None and not self.design.unsampled:
            classes, hectares = self._class_hectares
            labels += classes.take(hectares > 0).values
        return data.scheme.sort_classes(Labels.from_values(labels).values)

    def _find_class_hectares(self) -> tuple[Labels, np.ndarray] | None:
        """Return classes, which may repeat, and their areas, if known for the domain."""
        areas, table = self._data.inputs.population.class_areas, self.design.table
        is_measured = table is not None and table.has_hectares
        if table is not None and table.classes is not None and is_measured:
            return table.classes, table.sizes
        if areas is None or areas.hectares is None:
            return None
        classes = Labels.from_values(map(self._data.scheme.get_map_class, areas.classes))
        if table is not None:
            used = self.design.exclusions.used
            if (self._data.mapped.find_indices(classes.values)[used] == MISSING).any():
                return None  # a table of strata, not of classes
            sampled = table.sizes[self.design.sample_sizes > 0].sum() if is_measured else 0
            if areas.hectares[~classes.is_missing].sum() > sampled * (1 + AREA_TOLERANCE):
                return None
        return classes, areas.hectares


def replace_areas(result: Assessment, areas: Estimate, domain: int) -> Assessment:
    """Return `result` with the class areas of the index `domain` in `areas`."""
    if result.weighted is None or result.weighted.area is None:
        return result
    area = areas.select((slice(None), domain))
    total = float(area.estimate.sum())
    return replace(result, weighted=replace(result.weighted, area=area, total_area=total))
