"""Sampling units: which rows of a sample form one point, plot or polygon."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import StrEnum

import numpy as np

from .accounting import Accounting, Exclusions


class UnitType(StrEnum):
    POINT = "point"  # a row is a unit, or `row_counts` identical ones
    PLOT = "plot"  # a row is one of a plot's points, which share the plot's weight equally
    POLYGON = "polygon"  # a row is the ground in a polygon that has one pair of labels


def _create_empty_array() -> np.ndarray:
    return np.empty(0, np.intp)


@dataclass(frozen=True)
class SamplingUnits:
    """The primary sampling units. Every array has a value for each row; points need none."""

    type: UnitType = UnitType.POINT
    row_counts: np.ndarray | None = None  # identical points, or a polygon's cells, if not one
    row_units: np.ndarray = field(default_factory=_create_empty_array)
    row_features: np.ndarray = field(default_factory=_create_empty_array)  # of polygons
    row_sizes: np.ndarray = field(default_factory=_create_empty_array)  # ground, or plot share
    row_boxes: np.ndarray = field(default_factory=_create_empty_array)  # of polygons
    has_equal_sizes: bool = True
    is_fractional: bool = False  # a row is divided between two classes on each side

    @classmethod
    def from_polygons(
        cls,
        polygons: np.ndarray,
        sizes: np.ndarray,
        cells: np.ndarray | None,
        boxes: np.ndarray,
        are_equal: bool,
    ) -> SamplingUnits:
        """From each row's polygon index, area in any unit, cells if there is a grid, and box.

        A box is the lower left and upper right corner of the polygon's extent, each as x + iy.
        """
        return cls(UnitType.POLYGON, cells, polygons, polygons, sizes, boxes, are_equal)

    @property
    def amounts(self) -> np.ndarray | int:
        """What each row adds to the error matrix: points, cells or, with no grid, hectares."""
        if self.row_counts is not None:
            return self.row_counts
        return self.row_sizes if self.type is UnitType.POLYGON else 1

    @property
    def record_sizes(self) -> np.ndarray:
        """`row_sizes`, in which a polygon that lies wholly off the map is an average one."""
        unit_count = np.count_nonzero(np.bincount(self.row_units, self.row_sizes))
        return np.where(self.row_sizes > 0, self.row_sizes, self.row_sizes.sum() / unit_count)

    def take(self, rows: np.ndarray) -> SamplingUnits:
        arrays = {name: one for name, one in vars(self).items() if isinstance(one, np.ndarray)}
        taken = {name: array[rows] for name, array in arrays.items() if len(array)}
        return replace(self, **taken)

    def select_first_rows(self, mask: np.ndarray, categories: np.ndarray | int = 0) -> np.ndarray:
        """Return `mask` with only the first row of each unit and category (numbered from -1)."""
        if self.type is UnitType.POINT:
            return mask
        rows, first_rows = np.flatnonzero(mask), np.zeros(len(mask), bool)
        keys = self.row_units * (np.max(categories, initial=0) + 2) + categories
        first_rows[rows[np.unique(keys[rows], return_index=True)[1]]] = True
        return first_rows

    def count_by_category(
        self, mask: np.ndarray, categories: np.ndarray, category_count: int
    ) -> np.ndarray:
        """Return how many units have a row in `mask`, for each category. One may have several."""
        counts = self.amounts if self.type is UnitType.POINT else 1
        weights = self.select_first_rows(mask, categories) * counts
        return np.bincount(categories + 1, weights, category_count + 1)[1:]

    def count(self, mask: np.ndarray) -> int:
        """Return how many units have a row in `mask`."""
        return int(self.count_by_category(mask, np.zeros(len(mask), int), 1)[0])

    def reduce_exclusions(self, exclusions: Exclusions) -> Exclusions:
        """Return for each row the outcome of its unit, which is used if any of its rows is."""
        if self.type is UnitType.POINT:
            return exclusions
        return exclusions.reduce_to_units(self.row_units).take(self.row_units)

    def count_outcomes(self, exclusions: Exclusions) -> Accounting:
        """Return the outcomes of the input's rows or features."""
        if self.type is not UnitType.POLYGON:
            return exclusions.count_outcomes(self.row_counts)
        features = np.unique(self.row_features, return_inverse=True)[1]
        return exclusions.reduce_to_units(features).count_outcomes()
