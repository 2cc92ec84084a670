"""The result of an assessment. The report, JSON, tables and model outputs are views of it."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, fields, is_dataclass, replace
from typing import Any, TypeVar

import numpy as np

from ..design.accounting import Accounting, Exclusions
from ..design.inputs import GroupMode
from ..design.location_sketch import LocationSketch
from ..design.sample_design import DesignKind, SampleDesign
from ..design.units import SamplingUnits
from ..labels import Label, Labels
from ..notices import Notice
from ..planning.forecast import PrecisionForecast
from ..planning.sample_size import get_rule_of_thumb_minimum
from ..results import Result
from ..stats.agreement import WeightedKappa
from ..stats.arithmetic import divide_or_nan
from ..stats.bootstrap import Bootstrap
from ..stats.comparison import KappaComparison
from ..stats.estimates import DesignEstimates, Estimate
from ..stats.matrix import MatrixStatistics, compute_macro_f1
from .criteria import Criterion, build_criteria
from .design_agreement import DesignAgreement

Statistics = TypeVar("Statistics")

# The attributes whose values rest on a model of sampling.
_INFERENCE_FIELDS = frozenset(
    {"ci", "ci_exact", "ci_wilson", "se", "se_null", "margin", "variance", "z", "z_null"}
    | {"p", "p_greater", "p_two_sided", "p_nominal", "statistic"}
)


@dataclass(frozen=True)
class RowOutcomes:
    """What became of each row of the sample."""

    mapped: Labels
    reference: Labels
    exclusions: Exclusions  # a row is used if the whole or its own group uses it
    group_numbers: np.ndarray  # from 1 in the order of `Assessment.groups`, or 0 for none
    fractions: tuple[np.ndarray, np.ndarray] | None = None  # of class 1: mapped, and reference

    @property
    def agreement(self) -> np.ndarray:
        return self.reference.find_indices(self.mapped.values) == self.mapped.codes

    def reduce_to_polygons(
        self, units: SamplingUnits
    ) -> tuple[np.ndarray, RowOutcomes, np.ndarray]:
        """Return each polygon's first row, its outcome, and the share of it that is correct.

        A polygon's classes are those that cover most of it.
        """
        _, first_rows, polygons = np.unique(
            units.row_features, return_index=True, return_inverse=True
        )
        used, exclusions = self.exclusions.used, self.exclusions.reduce_to_units(polygons)
        sizes = units.row_sizes * (used | ~exclusions.used[polygons])
        classes = (_find_largest(side, polygons, sizes) for side in (self.mapped, self.reference))
        correct, total = (
            np.bincount(polygons, units.row_sizes * mask) for mask in (used & self.agreement, used)
        )
        outcomes = RowOutcomes(
            next(classes), next(classes), exclusions, self.group_numbers[first_rows]
        )
        return first_rows, outcomes, divide_or_nan(correct, total)


def _find_largest(labels: Labels, polygons: np.ndarray, sizes: np.ndarray) -> Labels:
    span = len(labels.values) + 1
    pairs, inverse = np.unique(polygons * span + labels.codes + 1, return_inverse=True)
    ranked = pairs[np.lexsort((-np.bincount(inverse, sizes * ~labels.is_missing), pairs // span))]
    largest = ranked[np.unique(ranked // span, return_index=True)[1]]
    return Labels.from_codes(labels.values, largest % span - 1)


@dataclass(frozen=True)
class Assessment(Result, shown=["classes", "samples.used", "overall_accuracy", "kappa"]):
    """Per-class arrays follow `classes`. Rows are the map, columns the reference.

    An interval, standard error or test that the design does not support is None.
    """

    classes: tuple[Label, ...]
    names: tuple[str, ...]
    colours: tuple[str | None, ...]
    samples: Accounting
    design: SampleDesign
    confidence: float
    unweighted: MatrixStatistics
    weighted: DesignEstimates | None  # areas are in hectares
    mapped_area: np.ndarray | None = None  # hectares that the map gives each class
    bootstrap: Bootstrap | None = None  # of the headline estimates
    notices: tuple[Notice, ...] = ()
    ordered: bool = False  # the user gave the class order, so weighted kappa has a meaning
    groups: Mapping[str, Assessment] | None = None  # by name; all share `classes`
    group_mode: GroupMode | None = None
    group_kappas: KappaComparison | None = None
    design_agreement: DesignAgreement | None = None  # of a weighted sample
    mapped_unit_counts: np.ndarray | None = None  # the sample units that each map class has
    ignored_classes: tuple[Label, ...] = ()  # left out of the map, but found in the reference
    is_training_checked: bool = False
    sample_digest: str | None = None
    sample_sketch: LocationSketch | None = None
    outlook: PrecisionForecast | None = None  # what more labels would give, for weighted points
    domain_area: Estimate | None = None  # of a group; the SE of a known area is 0
    rows: RowOutcomes | None = field(default=None, repr=False)

    @property
    def group_criteria(self) -> tuple[Criterion, ...]:
        return build_criteria(list(self.groups.values())) if self.groups else ()

    @property
    def row_outcomes(self) -> RowOutcomes:
        """`rows`, for the assessment of a whole sample."""
        if self.rows is None:
            raise ValueError("a census or a domain has no row outcomes")
        return self.rows

    @property
    def is_assessed(self) -> np.ndarray:
        """A mask of the classes that are not in `ignored_classes`."""
        return np.array([label not in self.ignored_classes for label in self.classes])

    @property
    def recommended_class_count(self) -> int:
        """The sample units for each map class by the rule of thumb."""
        return get_rule_of_thumb_minimum(len(self.classes))

    def find_undersampled_classes(self) -> list[tuple[str, int]]:
        """Return the name and unit count of each map class below `recommended_class_count`."""
        if (counts := self.mapped_unit_counts) is None:
            return []
        is_mapped = counts > 0 if self.mapped_area is None else self.mapped_area > 0
        indices = np.flatnonzero(is_mapped & (counts < self.recommended_class_count))
        return [(self.names[index], int(counts[index])) for index in indices]

    @property
    def has_intervals(self) -> bool:
        """Whether the headline estimates have confidence intervals."""
        if self.design.kind is DesignKind.CENSUS:
            return False
        return self.weighted is not None or not self.design.clustered

    @property
    def overall_accuracy(self) -> float:
        """This and the properties below are the headline estimates: weighted, when those exist."""
        return float((self.weighted or self.unweighted).overall.estimate)

    @property
    def kappa(self) -> float:
        return float((self.weighted or self.unweighted).kappa.estimate)

    @property
    def macro_f1(self) -> float:
        return compute_macro_f1((self.weighted or self.unweighted).per_class.f1)

    @property
    def weighted_kappa(self) -> WeightedKappa | None:
        """Kappa with linear weights, if there are three or more ordered classes."""
        is_ordinal = self.ordered and len(self.classes) > 2
        source = self.design_agreement or self.unweighted
        return source.weighted_kappa_linear if is_ordinal else None

    @property
    def kappa_variance(self) -> float:
        se = (self.weighted or self.unweighted).kappa.se
        return np.nan if se is None else float(se**2)


def remove_inference(statistics: Statistics) -> Statistics:
    """Return nested dataclasses with None for every interval, standard error and test."""
    value: Any = statistics
    if not is_dataclass(value) or isinstance(value, type):
        return statistics
    changes = {
        item.name: None
        if item.name in _INFERENCE_FIELDS
        else remove_inference(getattr(value, item.name))
        for item in fields(value)
    }
    value = replace(value, **changes)
    return value
