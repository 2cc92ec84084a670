"""The result of an area estimation. Areas are hectares, and NaN is undefined."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..design.accounting import Accounting
from ..design.inputs import ValueType
from ..design.location_sketch import LocationSketch
from ..design.sample_design import SampleDesign
from ..labels import Label
from ..notices import Notice
from ..results import Result
from ..stats.estimates import Estimate


@dataclass(frozen=True)
class Period:
    """The time that a reference field describes: a date, or a span of years."""

    name: str
    date: float | None = None  # a year, for the state at that time
    years: float | None = None  # the length, for what happened during a span


@dataclass(frozen=True)
class Variable:
    """The estimates for one reference field.

    Arrays of `area` and `per_year` are indexed by class and then by domain: the whole
    population, then each region. A fraction has one row. Those of `total` are by domain.
    """

    field: str
    period: Period | None
    samples: Accounting
    design: SampleDesign
    area: Estimate
    per_year: Estimate | None  # for a span of years
    total: FactorTotal | None
    row_values: np.ndarray  # a class index (-1 for none), or a fraction


@dataclass(frozen=True)
class FactorTotal:
    """The sum over classes of area times a value per hectare."""

    value: Estimate
    sampling_se: np.ndarray  # from the areas, with their covariances
    factor_se: np.ndarray  # from the factors


@dataclass(frozen=True)
class Change:
    """The second field less the first, on the units that have both. Indexed as `Variable.area`."""

    first: str
    second: str
    design: SampleDesign
    unit_count: int
    area: Estimate
    p: np.ndarray  # two-sided
    per_year: Estimate | None  # between dates, the yearly change; between spans, that of the rate
    per_year_p: np.ndarray | None
    transitions: Estimate | None  # for the whole population, by first class and second class


@dataclass(frozen=True)
class AreaEstimates(Result, shown=["classes", "regions", "samples.used"]):
    """Areas by class, region and period."""

    value_type: ValueType
    classes: tuple[Label | None, ...]  # (None,) for fractions
    names: tuple[str, ...]
    colours: tuple[str | None, ...]
    regions: tuple[str, ...]
    domain_area: Estimate  # of the whole, then of each region; the SE of a known area is 0
    domain_unit_counts: np.ndarray  # used units, for the first field
    is_calibrated: bool  # regions are scaled to their known areas, and the whole is their sum
    uses_regression: bool
    has_hectares: bool  # else every area is a share of the whole population
    confidence: float
    variables: tuple[Variable, ...]
    changes: tuple[Change, ...]  # of consecutive fields, then of the first and the last
    row_auxiliary: tuple[np.ndarray, np.ndarray] | None  # each row's value, and its stratum's mean
    factors: np.ndarray | None  # by class, or by field for fractions: value per hectare, and SE
    notices: tuple[Notice, ...]
    sample_digest: str | None
    sample_sketch: LocationSketch | None
    row_regions: np.ndarray = field(repr=False)  # an index in `regions`, or -1 if there are none

    @property
    def design(self) -> SampleDesign:
        return self.variables[0].design

    @property
    def samples(self) -> Accounting:
        return self.variables[0].samples
