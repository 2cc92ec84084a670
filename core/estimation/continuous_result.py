"""The result of assessing a continuous map."""

from __future__ import annotations

from dataclasses import dataclass, field

import numpy as np

from ..design.accounting import Accounting
from ..design.sample_design import SampleDesign
from ..notices import Notice
from ..results import Result
from ..stats.continuous import ErrorStatistics
from ..stats.estimates import Estimate


@dataclass(frozen=True)
class ValueRange:
    """The errors of the rows whose value is at least `low`, and below `high`."""

    low: float  # minus infinity in the first range
    high: float  # infinity in the last
    samples: int
    share: float  # of the population; of the sample if it is not weighted
    bias: Estimate  # its standard error and interval are NaN if the units are too few
    mae: float
    rmse: float


@dataclass(frozen=True)
class OrdinalAssessment:
    """The classes between `breaks`. Rows are the map, columns the reference."""

    breaks: tuple[float, ...]
    counts: np.ndarray
    shares: np.ndarray | None  # of the population, for a weighted sample
    overall: Estimate  # this and the kappas are weighted if the sample is
    kappa_linear: Estimate
    kappa_quadratic: Estimate


@dataclass(frozen=True)
class ContinuousAssessment(Result, shown=["samples.used", "bias", "mae", "rmse", "r2"]):
    """An error is the map's value minus the reference value. A total is a mean times hectares."""

    samples: Accounting
    design: SampleDesign
    confidence: float
    unit: str  # of the values, or ""
    has_polygons: bool  # each mapped value is the mean within a polygon
    unweighted: ErrorStatistics
    weighted: ErrorStatistics | None
    map_area: float | None  # hectares of the map that have data, within the study area
    map_mean: float | None
    map_total: float | None
    total: Estimate | None  # from the reference values alone
    adjusted_mean: Estimate | None  # the map's mean less its bias: the difference estimator
    adjusted_total: Estimate | None
    by_mapped: tuple[ValueRange, ...]
    by_reference: tuple[ValueRange, ...]
    ordinal: OrdinalAssessment | None
    notices: tuple[Notice, ...]
    row_mapped: np.ndarray = field(repr=False)
    row_reference: np.ndarray = field(repr=False)

    @property
    def headline(self) -> ErrorStatistics:
        """The weighted statistics, when those exist."""
        return self.weighted or self.unweighted

    @property
    def bias(self) -> float:
        """This and the next three are the estimates of `headline`."""
        return float(self.headline.bias.estimate)

    @property
    def mae(self) -> float:
        return float(self.headline.mae.estimate)

    @property
    def rmse(self) -> float:
        return float(self.headline.rmse.estimate)

    @property
    def r2(self) -> float:
        return float(self.headline.r2.estimate)

    @property
    def row_errors(self) -> np.ndarray:
        """NaN for a row that is left out."""
        return np.where(self.design.exclusions.used, self.row_mapped - self.row_reference, np.nan)
