"""`SampleDesign`: how a sample was selected. Drawing writes it, and estimation reads it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property

import numpy as np

from ..areas import AreaMethod
from ..i18n import tr
from ..labels import MISSING
from ..notices import Notice
from ..stats.arithmetic import compute_chi_square_tail, divide_or_nan
from ..stats.estimator import Divisor, Estimator
from ..stats.neighbours import CurveNeighbours
from .accounting import NONRESPONSE_REASONS, Exclusions, Reason
from .stratification import StratumTable
from .top_up import compute_top_up_frequencies
from .units import SamplingUnits, UnitType

OUTSIDE = MISSING  # the key of a record that was drawn, but lies outside the domain


class DesignKind(StrEnum):
    """How the units are weighted."""

    MAP_CLASSES = "map_classes"  # the strata are the map's classes
    STRATA = "strata"  # other strata
    POST_STRATIFIED = "post_stratified"  # a simple random sample, weighted after selection
    SIMPLE = "simple"  # one stratum
    UNWEIGHTED = "unweighted"  # the results describe the sample only
    CENSUS = "census"  # every cell was compared, so there is no sampling error


class DesignSource(StrEnum):
    STORED = "carried"  # in the sample's own fields
    DECLARED = "declared"  # by the user
    ASSUMED = "assumed"


class StoredMethod(StrEnum):
    """The values of the stored field `design`."""

    STRATIFIED = "stratified"
    SIMPLE = "simple"
    SYSTEMATIC = "systematic"
    RECORDS = "records"  # rows of a table, with equal probability within each stratum
    LINES = "lines"  # points along lines; the units are metres of line
    BY_SIZE = "size"  # rows with probability proportional to size; not estimable
    SUBSAMPLE = "subsample"  # a part of a sample that breaks its design; not estimable


@dataclass(frozen=True)
class Stratum:
    """A stratum as a result reports it, within the area assessed."""

    name: str
    hectares: float | None
    share: float  # of all strata, sampled or not
    samples: int


@dataclass(frozen=True)
class SampleDesign:
    """The strata, sampling units and frame of a sample.

    Attributes
    ----------
    table
        The strata, or None if the sample is not weighted.
    method, frame_size, frame_unit_count, setback_hectares, seeds, drawn_counts, rejection_rates
        What selection records. The frame includes strata that have no row. The last two have a
        value for each stratum.
    curve_positions
        Under balanced selection, each row's position in [0, 1) along its stratum's space-filling
        curve. It is NaN for a row that was selected at random.
    top_up_ratios
        After a top-up, the ratio that weights each pilot row (see `top_up`), or else NaN.
    stratum_titles
        By name: the text to display for a stratum whose name holds class codes.
    units, exclusions
        The sampling unit of each row, and why rows are left out. `resolve_design` sets these and
        the attributes that follow.
    outside_reasons
        Rows excluded for these reasons were drawn from the strata, but lie outside the domain.
    absent_counts
        For each stratum, the units that were drawn outside the domain and have no row.
    row_scales
        If the units of a stratum have unequal weights, numbers proportional to those. The
        strata's sizes are then estimates.
    domain_hectares
        The domain's known area, to which the weights are calibrated.
    """

    kind: DesignKind
    source: DesignSource
    table: StratumTable | None = field(default=None, repr=False)
    method: StoredMethod | None = None
    frame_size: float | None = None
    frame_unit_count: int | None = None
    setback_hectares: float = 0.0
    seeds: tuple[int, ...] = ()
    drawn_counts: np.ndarray | None = field(default=None, repr=False)
    rejection_rates: np.ndarray | None = field(default=None, repr=False)
    curve_positions: np.ndarray | None = field(default=None, repr=False)
    top_up_ratios: np.ndarray | None = field(default=None, repr=False)
    stratum_titles: Mapping[str, str] = field(default_factory=dict, repr=False)
    units: SamplingUnits = field(default_factory=SamplingUnits, repr=False)
    exclusions: Exclusions = field(default_factory=lambda: Exclusions.create_empty(0), repr=False)
    outside_reasons: tuple[Reason, ...] = field(default=(), repr=False)
    absent_counts: np.ndarray | float = field(default=0.0, repr=False)
    row_scales: np.ndarray | None = field(default=None, repr=False)
    domain_hectares: float | None = None
    area_method: AreaMethod = AreaMethod.UNKNOWN
    divisor: Divisor = Divisor.OLOFSSON
    finite_correction: bool = False
    notices: tuple[Notice, ...] = field(default=(), repr=False)

    @property
    def clustered(self) -> bool:
        """Whether a unit has several records, so that unweighted counts have no valid interval."""
        return self.units.type is not UnitType.POINT or self.units.is_fractional

    @property
    def is_balanced(self) -> bool:
        """Whether variances come from successive differences along the curve of selection."""
        is_applicable = self.table is not None and self.divisor is Divisor.OLOFSSON
        return is_applicable and self.curve_positions is not None

    @property
    def is_simple(self) -> bool:
        return self.kind in (DesignKind.SIMPLE, DesignKind.POST_STRATIFIED)

    @property
    def stratum_table(self) -> StratumTable:
        """`table`, for a design that is known to be weighted."""
        if self.table is None:
            raise ValueError(f"a design of kind {self.kind} has no strata")
        return self.table

    @property
    def frame_total(self) -> float:
        """The size of the frame, in the unit of the strata's sizes."""
        return self.frame_size or float(self.stratum_table.sizes.sum())

    @property
    def lost_size(self) -> float:
        """The size of the frame that is in none of the strata."""
        return max(self.frame_total - float(self.stratum_table.sizes.sum()), 0.0)

    @cached_property
    def drawn_unit_counts(self) -> np.ndarray:
        """The units of each stratum that are used, unlabelled or outside the domain."""
        return self.sample_sizes + self._nonresponse_counts + self._outside_counts

    @cached_property
    def sample_sizes(self) -> np.ndarray:
        """The number of used units in each stratum."""
        return self.count_units(self.exclusions.used)

    @cached_property
    def domain_shares(self) -> np.ndarray:
        """The estimated share of each stratum that lies in the domain."""
        return 1 - np.nan_to_num(divide_or_nan(self._outside_counts, self.drawn_unit_counts))

    @cached_property
    def calibration_factor(self) -> float:
        """The domain's known area over its estimated area, or 1 if none is known."""
        if self.domain_hectares is None:
            return 1.0
        return self.domain_hectares / float(self.stratum_table.sizes @ self.domain_shares)

    @cached_property
    def strata(self) -> tuple[Stratum, ...]:
        """Every stratum that reaches into the domain, including those with no used unit."""
        if self.table is None:
            return ()
        sizes = self.table.sizes * self.domain_shares * self.calibration_factor
        rows = zip(self.table.names, sizes.tolist(), self.sample_sizes.tolist())
        total = float(sizes.sum())
        return tuple(
            Stratum(str(name), size if self.table.has_hectares else None, size / total, int(count))
            for name, size, count in rows
            if size > 0
        )

    @property
    def unsampled(self) -> tuple[Stratum, ...]:
        return tuple(stratum for stratum in self.strata if not stratum.samples)

    @property
    def covered_share(self) -> float:
        """The share of the population that the weighted estimates describe."""
        return 1 - sum(stratum.share for stratum in self.unsampled)

    @cached_property
    def equal_probability(self) -> bool | None:
        """Whether every unit had the same inclusion probability, or None if that is unknown."""
        if self.table is None or self.clustered:
            return None
        if self.row_scales is not None or self.top_up_ratios is not None:
            return False
        return self.is_simple or self._test_proportionality() > 0.05

    @property
    def summary(self) -> str:
        """One to three sentences that describe the design to a reader."""
        is_assumed = self.source is DesignSource.ASSUMED
        if self.units.type is UnitType.POLYGON and self.table is None:
            weighting = tr("All the area within the polygons counts equally.")
        elif is_assumed and self.kind is DesignKind.MAP_CLASSES:
            weighting = tr(
                "The sample is weighted by the areas of the map's classes. This assumes a simple "
                "random or systematic sample, or one stratified by this map, and not a purposive "
                "one."
            )
        else:
            weighting = _describe_kind(self.kind)
        sentences = [weighting]
        if self.row_scales is not None:
            sentences = [tr("Each sample unit has its own weight.")]
        if self.source is DesignSource.STORED:
            sentences.append(tr("This design was read from the fields of the sample."))
        if self.units.type is UnitType.POLYGON:
            sentences.append(tr("Each polygon is one sample unit, however large."))
        if self.units.type is UnitType.PLOT:
            sentences.append(tr("Each plot is one sample unit, however many points it has."))
        return " ".join(sentences)

    def get_title(self, stratum: Stratum) -> str:
        return self.stratum_titles.get(stratum.name, stratum.name)

    def add_notices(self, *notices: Notice) -> SampleDesign:
        return replace(self, notices=(*self.notices, *notices))

    def count_units(self, mask: np.ndarray) -> np.ndarray:
        """Return the number of units in each stratum that have a row in `mask`."""
        table = self.stratum_table
        return self.units.count_by_category(mask, table.row_strata, len(table))

    def _test_proportionality(self) -> float:
        """Return the P value of the strata's unit counts under equal-probability selection."""
        is_included = (self.sample_sizes > 0) | (self.domain_shares > 0)
        counts = (self.sample_sizes + self._outside_counts)[is_included]
        sizes = self.stratum_table.sizes[is_included]
        expected = counts.sum() * sizes / sizes.sum()
        statistic = ((counts - expected) ** 2 / expected).sum()
        return float(compute_chi_square_tail(statistic, len(sizes) - 1))

    def build_estimator(
        self, row_keys: np.ndarray, members: np.ndarray | bool = True
    ) -> tuple[Estimator, np.ndarray]:
        """Return the estimator of this design, and the key of each of its records.

        An unweighted sample is treated as simple random.

        Parameters
        ----------
        row_keys
            A non-negative integer for each used row. Points of one stratum and key become one
            record, so that later work does not grow with the sample. Records that were drawn but
            lie outside the domain have the key OUTSIDE.
        members
            Masks the rows of a subdomain.
        """
        if self.table is None:
            row_strata = np.where(self.exclusions.used & members, 0, MISSING)
            table = StratumTable(("",), np.ones(1), AreaMethod.UNKNOWN, row_strata)
            return replace(self, table=table, kind=DesignKind.SIMPLE).build_estimator(row_keys)
        if self.units.type is not UnitType.POINT or self.row_scales is not None:
            return self._build_cluster_estimator(row_keys, members)
        return self._build_point_estimator(row_keys, members)

    def _build_point_estimator(
        self, row_keys: np.ndarray, members: np.ndarray | bool
    ) -> tuple[Estimator, np.ndarray]:
        table, used = self.stratum_table, self.exclusions.used
        inside, frequencies = used & members & (table.row_strata >= 0), self.units.amounts
        is_outside = self.exclusions.get_mask(*self.outside_reasons)
        # Units outside the domain need no label, so they count at the response rate inside it.
        responses = divide_or_nan(self.sample_sizes, self.sample_sizes + self._nonresponse_counts)
        outside = np.nan_to_num(self._outside_counts * responses)
        if self.top_up_ratios is not None:
            amounts = np.where(is_outside, self._compute_phase_response_rates(), 1)
            frequencies = frequencies * self._compute_top_up_frequencies(used | is_outside, amounts)
            outside = np.nan_to_num(self.absent_counts * responses)
            outside += table.sum_rows(is_outside * frequencies)
        outside += table.sum_rows((used & ~inside) * frequencies)
        is_reached = table.sum_rows(inside) > 0
        # A domain that cuts across strata may extend into one where none of its units fell.
        is_included = self.sample_sizes > 0 if outside[is_reached].any() else is_reached
        table, span = table.select_strata(is_included), int(row_keys[inside].max()) + 2
        cells = np.append(
            table.row_strata[inside] * span + row_keys[inside] + 1, np.arange(len(table)) * span
        )
        cells, inverse = np.unique(cells, return_inverse=True)
        weights = np.append(np.broadcast_to(frequencies, len(used))[inside], outside[is_included])
        weights = np.bincount(inverse, weights)
        cells, weights = cells[weights > 0], weights[weights > 0]
        strata, keys = np.divmod(cells, span)
        estimator = Estimator(
            table.sizes * self.calibration_factor,
            strata,
            weights,
            table.population_sizes if self.finite_correction else None,
            self.divisor,
        )
        if self.is_balanced:
            rows = np.flatnonzero((used | is_outside) & (table.row_strata >= 0))
            row_cells = table.row_strata[rows] * span + np.where(inside, row_keys + 1, 0)[rows]
            estimator = self._add_neighbours(estimator, rows, cells.searchsorted(row_cells))
        return estimator, keys - 1

    def _add_neighbours(
        self, estimator: Estimator, rows: np.ndarray, units: np.ndarray
    ) -> Estimator:
        """`rows` has one row of each selected unit, and `units` their indices in `estimator`."""
        positions = np.asarray(self.curve_positions)[rows]
        neighbours = CurveNeighbours.from_positions(
            positions, estimator.unit_strata[units], units, estimator.sample_sizes
        )
        return replace(estimator, neighbours=neighbours)

    def _compute_phase_response_rates(self) -> np.ndarray:
        """Return, by row, the response rate of its stratum's pilot rows or of its later rows."""
        table, used = self.stratum_table, self.exclusions.used
        groups = 2 * (table.row_strata + 1) + np.isnan(np.asarray(self.top_up_ratios))
        is_inside = used | self.exclusions.get_mask(*NONRESPONSE_REASONS)
        rates = divide_or_nan(np.bincount(groups, used), np.bincount(groups, is_inside))
        return np.nan_to_num(rates, nan=1)[groups]

    def _compute_top_up_frequencies(
        self, mask: np.ndarray, amounts: np.ndarray | float = 1
    ) -> np.ndarray:
        """Return the frequency of each row in `mask`, which has at most one row of each unit."""
        table = self.stratum_table
        strata = np.where(mask, table.row_strata, MISSING)
        ratios = np.asarray(self.top_up_ratios)
        return compute_top_up_frequencies(ratios, strata, len(table), amounts)

    def _build_cluster_estimator(
        self, row_keys: np.ndarray, members: np.ndarray | bool
    ) -> tuple[Estimator, np.ndarray]:
        table, used = self.stratum_table.select_strata(self.sample_sizes > 0), self.exclusions.used
        is_point, nonresponse = (
            self.units.type is UnitType.POINT,
            self.exclusions.get_mask(*NONRESPONSE_REASONS),
        )
        sizes = np.ones(len(used)) if is_point else self.units.record_sizes
        sizes = sizes if self.row_scales is None else sizes * self.row_scales
        responded = table.sum_rows(used * sizes)
        responses = divide_or_nan(responded, responded + table.sum_rows(nonresponse * sizes))
        outside = self.exclusions.get_mask(*self.outside_reasons)
        sizes = sizes * np.where(used, 1, outside * np.append(responses, 0)[table.row_strata])
        rows = np.flatnonzero((sizes > 0) & (table.row_strata >= 0))
        absent_shares = divide_or_nan(self.absent_counts, self.drawn_unit_counts)[
            self.sample_sizes > 0
        ]
        stratum_sizes = table.sizes * (1 - absent_shares) * self.calibration_factor
        record_strata = table.row_strata[rows]
        row_units = rows if is_point else self.units.row_units[rows]
        _, first, units = np.unique(row_units, return_index=True, return_inverse=True)
        is_stratified = self.is_drawn_by_stratum or self.row_scales is not None
        unit_strata, sizes = record_strata[first] * is_stratified, sizes[rows]
        is_polygon = self.units.type is UnitType.POLYGON and self.row_scales is None
        frequencies = np.ones(len(first))
        if self.top_up_ratios is not None:
            is_first = np.isin(np.arange(len(used)), rows[first])
            frequencies = self._compute_top_up_frequencies(is_first)[rows[first]]
        if not is_polygon:  # so that the weights add up to each stratum's size
            strata = unit_strata[units]
            totals = np.bincount(strata, sizes * frequencies[units])
            sizes = sizes * (np.bincount(unit_strata, frequencies) / totals)[strata]
        counts = table.population_sizes if self.finite_correction else None
        estimator = Estimator(
            stratum_sizes if is_stratified else stratum_sizes.sum(keepdims=True),
            unit_strata,
            frequencies,
            counts if counts is None or is_stratified else counts.sum(keepdims=True),
            record_units=units,
            record_sizes=sizes,
        )
        if self.is_balanced:
            estimator = self._add_neighbours(estimator, rows[first], np.arange(len(first)))
        # Unless the strata count the units themselves, the sampled ground is scaled to them.
        is_calibrated = self.method is not StoredMethod.RECORDS if is_polygon else not is_stratified
        if is_calibrated and len(table) > 1:
            estimator = replace(
                estimator, post_strata=record_strata, post_stratum_sizes=stratum_sizes
            )
        return estimator, np.where(used & members, row_keys, OUTSIDE)[rows]

    @property
    def is_drawn_by_stratum(self) -> bool:
        """Whether each unit was selected within one stratum, rather than weighted afterwards."""
        is_assumed_polygon = (
            self.source is DesignSource.ASSUMED and self.units.type is UnitType.POLYGON
        )
        return self.kind in (DesignKind.MAP_CLASSES, DesignKind.STRATA) and not is_assumed_polygon

    @cached_property
    def _nonresponse_counts(self) -> np.ndarray:
        return self._count_excluded_units(NONRESPONSE_REASONS)

    @cached_property
    def _outside_counts(self) -> np.ndarray:
        return self._count_excluded_units(self.outside_reasons) + self.absent_counts

    def _count_excluded_units(self, reasons: tuple[Reason, ...]) -> np.ndarray:
        exclusions = self.units.reduce_exclusions(self.exclusions)
        return self.count_units(exclusions.get_mask(*reasons))


def _describe_kind(kind: DesignKind) -> str:
    return {
        DesignKind.MAP_CLASSES: tr("The sample is stratified by the map's classes."),
        DesignKind.STRATA: tr(
            "The sample is stratified, and weighted by the size of each stratum."
        ),
        DesignKind.POST_STRATIFIED: tr(
            "The sample is simple random or systematic, and weighted afterwards by known areas."
        ),
        DesignKind.SIMPLE: tr("The sample is simple random or systematic."),
        DesignKind.UNWEIGHTED: tr(
            "Every sample unit has the same weight, whatever area it represents."
        ),
        DesignKind.CENSUS: tr("The whole common area was compared, so there is no sampling error."),
    }[kind]
