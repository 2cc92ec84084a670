"""What an assessment is given: the sample, what is known of the population, and settings."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Protocol

import numpy as np

from ..areas import ClassAreas
from ..classes.scheme import ClassRules
from ..labels import Labels
from ..notices import Notice
from .accounting import Exclusions, Reason
from .stored_design import StoredColumns
from .units import SamplingUnits


class DesignChoice(StrEnum):
    AUTO = "auto"
    SIMPLE = "simple"
    STRATIFIED = "stratified"
    UNWEIGHTED = "unweighted"


class Variance(StrEnum):
    OLOFSSON = "olofsson"
    CARD = "card"


class GroupMode(StrEnum):
    AUTO = "auto"
    DOMAINS = "domains"  # parts of one population, whose areas add up
    SEPARATE = "separate"  # each group is a sample of the whole population


class ValueType(StrEnum):
    CLASS = "class"
    FRACTION = "fraction"  # of the unit, from 0 to 1
    PERCENT = "percent"


@dataclass(frozen=True)
class MapCells:
    """Locations on a map, in its CRS, with the class at each."""

    x: np.ndarray
    y: np.ndarray
    classes: Labels
    neighbourhoods: Labels | None = None  # for a raster: the 7 x 7 cells around each, flattened
    boundary_distances: np.ndarray | None = None  # for polygons, in any unit


class PopulationMap(Protocol):
    """A class map as the design needs it. Locations are x + iy in the sample's CRS."""

    @property
    def name(self) -> str: ...

    def measure_areas(self, within_study_area: bool = True) -> ClassAreas:
        """Return the sizes of the classes that are not ignored. Repeated calls are cheap."""

    def read_cells(self, locations: np.ndarray, with_neighbourhoods: bool = False) -> MapCells:
        """Return the map at `locations`."""

    def draw_cells(self) -> MapCells:
        """Return independent draws from the study area, with equal probability in each class."""


@dataclass(frozen=True)
class Sample:
    """Columns of equal length, with labels as their sources spell them."""

    mapped: Labels
    reference: Labels
    exclusions: Exclusions  # those that reading has found already
    mapped_at_point: Labels | None = None  # if `mapped` is the majority around the point
    strata: Labels | None = None  # those that the user gave
    groups: Labels | None = None
    plots: Labels | None = None
    regions: Labels | None = None
    weights: np.ndarray | None = None  # the hectares that the row's unit represents
    unit_areas: np.ndarray | None = None  # the hectares of the row's unit itself
    mapped_fractions: np.ndarray | None = None  # of class 1, from 0 to 1
    reference_fractions: np.ndarray | None = None
    disputed: np.ndarray | None = None  # 1 where the interpreters' labels have no majority
    in_training: np.ndarray | None = None  # a mask of the rows that overlap the training data
    ids: Labels | None = None
    locations: np.ndarray | None = None  # x + iy, NaN where unknown
    units: SamplingUnits = field(default_factory=SamplingUnits)
    stored_columns: StoredColumns = field(default_factory=dict)
    field_names: Mapping[str, str] = field(default_factory=dict)  # by attribute or stored name
    is_mapped_field_assumed: bool = False  # `mapped` is a field that the user did not choose
    filter_fields: tuple[str, ...] = ()  # that a filter on the layer reads
    skipped_rows: Mapping[Reason, int] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.mapped)

    @property
    def map_labels(self) -> Labels:
        """The map's own label at each row, which is what its class areas count."""
        return self.mapped if self.mapped_at_point is None else self.mapped_at_point

    @property
    def is_located(self) -> bool:
        return self.locations is not None and not np.isnan(self.locations).all()

    def exclude(self, exclusions: Exclusions) -> Sample:
        return replace(self, exclusions=self.exclusions.merge(exclusions))

    def take(self, rows: np.ndarray) -> Sample:
        """Return the rows with these indices."""
        columns = {name: one.take(rows) for name, one in vars(self).items() if hasattr(one, "take")}
        stored = {name: column.take(rows) for name, column in self.stored_columns.items()}
        return replace(self, **columns, stored_columns=stored, skipped_rows={})


@dataclass(frozen=True)
class Population:
    class_sizes: ClassAreas | None = None  # from a table
    stratum_sizes: ClassAreas | None = None  # from a table, for `Sample.strata`
    class_map: PopulationMap | None = None
    strata_map: PopulationMap | None = None
    total_hectares: float | None = None  # for sizes that are shares or counts
    region_areas: ClassAreas | None = None

    @property
    def map_areas(self) -> ClassAreas | None:
        """The measured sizes of the map's classes."""
        return self.class_map.measure_areas() if self.class_map else None

    @property
    def class_areas(self) -> ClassAreas | None:
        """The sizes of the map's classes, as tabled or else as measured."""
        return self.class_sizes or self.map_areas

    @property
    def stratum_areas(self) -> ClassAreas | None:
        return self.stratum_sizes or (self.strata_map and self.strata_map.measure_areas()) or None


@dataclass(frozen=True)
class Settings:
    design: DesignChoice = DesignChoice.AUTO
    confidence: float = 0.95
    variance: Variance = Variance.OLOFSSON
    finite_correction: bool = False
    replicates: int = 0
    seed: int = 0
    group_mode: GroupMode = GroupMode.AUTO
    value_type: ValueType = ValueType.CLASS
    may_assume_design: bool = True  # False for presence data, which are seldom a random sample


@dataclass(frozen=True)
class AssessmentInput:
    sample: Sample
    population: Population = field(default_factory=Population)
    rules: ClassRules = field(default_factory=ClassRules)
    settings: Settings = field(default_factory=Settings)
    notices: tuple[Notice, ...] = ()  # from reading the inputs
