"""The sizes of classes or strata, and their units."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from .labels import Label
from .notices import Notice


class AreaMethod(StrEnum):
    NOMINAL = "nominal"  # the CRS's own metres, within 0.5% of the ground all over the map
    ELLIPSOIDAL = "ellipsoidal"
    TABLE = "table"  # given by the user, or stored with the sample
    UNKNOWN = "unknown"  # shares only


class AreaUnit(StrEnum):
    """A unit to show areas in. Results always hold hectares."""

    HECTARES = "ha"
    SQUARE_KILOMETRES = "km2"
    SQUARE_METRES = "m2"
    ACRES = "acres"

    @property
    def hectares(self) -> float:
        return {"ha": 1.0, "km2": 100.0, "m2": 1e-4, "acres": 0.40468564224}[self.value]


@dataclass(frozen=True)
class ClassAreas:
    """The classes that occur, in label order, and their sizes."""

    classes: tuple[Label, ...]
    sizes: np.ndarray  # hectares; in any unit when the method is UNKNOWN
    method: AreaMethod
    cells: np.ndarray | None = None  # int64 counts of cells, or of records
    notices: tuple[Notice, ...] = ()
    ignored: tuple[Label, ...] = ()  # values of the map that are left out of `classes`

    @property
    def hectares(self) -> np.ndarray | None:
        return None if self.method is AreaMethod.UNKNOWN else self.sizes

    @property
    def shares(self) -> np.ndarray:
        return self.sizes / self.sizes.sum()


@dataclass(frozen=True)
class RegionAreas:
    """The size of each class in each region, both in label order, in the unit of `ClassAreas`."""

    regions: tuple[Label, ...]
    classes: tuple[Label, ...]  # empty with no map, when `sizes` has one column
    sizes: np.ndarray  # shape (region, class)
    outside: np.ndarray  # the size of each class that is in no region
    method: AreaMethod
    notices: tuple[Notice, ...] = ()
