"""The sampling frame: the population that points are drawn from, as cells, polygons or lines."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

import numpy as np

from ..areas import AreaMethod, ClassAreas
from ..design.substrata import AuxiliaryVariable
from ..geodesy import HECTARE, Bounds, CrsGeodesy
from ..i18n import tr
from ..labels import Label, Labels
from ..messages import format_list
from ..notices import Notice, build_notice
from ..progress import Progress

_UNITS_WITHOUT_CRS = 1e9


@dataclass(frozen=True)
class FrameParts:
    """The partition of a frame that strata are built from. A part is one map class in one zone."""

    classes: Labels  # all missing when there is no map
    zones: np.ndarray  # each combines an entry of `name_indices` and one of `levels`
    sizes: np.ndarray  # hectares, or metres of line; in any unit if `method` is UNKNOWN
    method: AreaMethod
    cells: np.ndarray | None = None
    zone_names: tuple[Label, ...] = ()  # of regions or features
    setback_hectares: float = 0.0  # excluded from every part
    auxiliary_variable: AuxiliaryVariable = AuxiliaryVariable.NONE
    are_lines: bool = False
    has_regions: bool = False  # whether `zone_names` are regions

    @classmethod
    def from_shapes(
        cls, classes: Labels, zones: np.ndarray, sizes: np.ndarray, method: AreaMethod
    ) -> tuple[FrameParts, np.ndarray]:
        """Group shapes by `classes` and `zones`. Also return the part index of each shape."""
        keys = (classes.codes + 1) * (int(zones.max(initial=0)) + 1) + zones
        _, first_indices, part_indices = np.unique(keys, return_index=True, return_inverse=True)
        part_sizes = np.bincount(part_indices, sizes)
        parts = cls(classes.take(first_indices), zones[first_indices], part_sizes, method)
        return parts, part_indices

    def __len__(self) -> int:
        return len(self.sizes)

    @property
    def levels(self) -> np.ndarray:
        """Each part's level of `auxiliary_variable`."""
        return self.zones % len(self.auxiliary_variable.bounds)

    @property
    def name_indices(self) -> np.ndarray:
        """Each part's index in `zone_names`."""
        return self.zones // len(self.auxiliary_variable.bounds)

    @property
    def class_areas(self) -> ClassAreas:
        """The size of each of `classes.values`."""
        codes, classes = self.classes.codes, self.classes.values
        cells = None if self.cells is None else sum_by_stratum(codes, len(classes), self.cells)
        return ClassAreas(
            classes, sum_by_stratum(codes, len(classes), self.sizes), self.method, cells
        )

    def split_regions(self) -> dict[Label, FrameParts]:
        """Return the parts of each region that has any. All keep the same `classes.values`."""
        regions, name_indices = {}, self.name_indices
        for index in np.unique(name_indices).tolist():
            mask = name_indices == index
            regions[self.zone_names[index]] = replace(
                self,
                classes=Labels(self.classes.values, self.classes.codes[mask]),
                zones=self.zones[mask],
                sizes=self.sizes[mask],
                cells=None if self.cells is None else self.cells[mask],
            )
        return regions

    def build_region_notices(self) -> list[Notice]:
        """Return a notice of the regions that have no part."""
        indices = set(self.name_indices.tolist())
        names = [name for index, name in enumerate(self.zone_names) if index not in indices]
        if not (self.has_regions and names):
            return []
        text = tr(
            "These regions have no mapped area to draw from, so they get no sample units and no "
            "estimates: {regions}. Check that the map and the study area cover them."
        )
        return [build_notice("unmapped_regions", text, important=True, regions=format_list(names))]

    @property
    def has_hectares(self) -> bool:
        return self.method is not AreaMethod.UNKNOWN and not self.are_lines

    @property
    def unit_counts(self) -> np.ndarray | None:
        """Each part's cells, metres of line or, with no CRS, billionths of the frame."""
        if self.cells is not None or self.has_hectares:
            return self.cells
        if self.method is AreaMethod.UNKNOWN:
            return self.sizes * (_UNITS_WITHOUT_CRS / self.sizes.sum())
        return self.sizes


@dataclass(frozen=True)
class SamplePoints:
    """Points in the frame's CRS."""

    x: np.ndarray
    y: np.ndarray
    parts: np.ndarray  # the part index of each point

    @classmethod
    def from_batches(cls, *groups: SamplePoints) -> SamplePoints:
        """Concatenate zero or more `groups`."""
        return cls(
            np.concatenate([np.empty(0), *(group.x for group in groups)]),
            np.concatenate([np.empty(0), *(group.y for group in groups)]),
            np.concatenate([np.empty(0, np.intp), *(group.parts for group in groups)]),
        )

    def __len__(self) -> int:
        return len(self.x)

    def take(self, indices: np.ndarray) -> SamplePoints:
        """Return the points at `indices`, which may be a mask."""
        return SamplePoints(self.x[indices], self.y[indices], self.parts[indices])


@dataclass(frozen=True)
class LatticeRequest:
    """The lattice that keeps the points of a sample `spacing` metres apart."""

    spacing: float
    is_along_lines: bool  # whether `spacing` is measured along the lines
    part_strata: np.ndarray
    node_counts: np.ndarray  # by stratum; a frame may return a random subset of that size
    offset_rng: np.random.Generator  # gives the same offset for a sample and its supplements
    rng: np.random.Generator


class CandidateStream(ABC):
    """Random points in each stratum, with inclusion probabilities proportional to area."""

    @abstractmethod
    def draw_candidates(self, counts: np.ndarray, progress: Progress) -> SamplePoints:
        """Return about `counts[h]` new candidate points for each stratum h, in selection order."""

    def has_candidates(self) -> np.ndarray | bool:
        """Return whether each stratum has candidates left. Only cells can be exhausted."""
        return True


class StratumCurves(ABC):
    """A space-filling curve through each stratum, along which its area or length accumulates."""

    @abstractmethod
    def locate_positions(
        self, strata: np.ndarray, positions: np.ndarray, progress: Progress
    ) -> SamplePoints:
        """Return the point at each of `positions`, in [0, 1), along the curves of `strata`."""


class SamplingFrame(ABC):
    """A population of locations."""

    parts: FrameParts
    geodesy: CrsGeodesy | None  # None without a CRS
    bounds: Bounds
    notices: tuple[Notice, ...] = ()

    @abstractmethod
    def create_stream(
        self, strata: np.ndarray, count: int, rng: np.random.Generator
    ) -> CandidateStream:
        """Return a candidate stream for `count` strata. `strata` holds each part's stratum."""

    @abstractmethod
    def build_curves(
        self, strata: np.ndarray, counts: np.ndarray, rng: np.random.Generator, progress: Progress
    ) -> StratumCurves:
        """Return curves that resolve `counts[h]` points. `strata` holds each part's stratum h."""

    def restrict_to_lattice(
        self, request: LatticeRequest, progress: Progress
    ) -> SamplingFrame | None:
        """Return the frame of the nodes of a random lattice, or None if no lattice applies."""
        return None

    @property
    def unit_counts(self) -> np.ndarray | None:
        """The units that can be selected in each part, or None if the frame is continuous."""
        return None

    def get_grid_step(self, spacing: float) -> float:
        """Return the minimum step of a systematic sample that keeps `spacing`; both in metres."""
        return spacing

    def get_unit_ids(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        """Return a value for each point that is equal for points in the same sampling unit."""
        return x + 1j * y


class AreaFrame(SamplingFrame):
    """A two-dimensional frame."""

    @property
    def total_area(self) -> float:
        """In square metres, or with no CRS in square coordinate units."""
        return float(self.parts.sizes.sum()) * (1 if self.geodesy is None else HECTARE)

    @abstractmethod
    def locate_points(self, x: np.ndarray, y: np.ndarray, progress: Progress) -> SamplePoints:
        """Locate points, snapped to cell centres if any. The part is MISSING outside the frame."""


def pad_counts(counts: np.ndarray) -> np.ndarray:
    """Return `counts` plus four Poisson standard deviations, so that one draw is enough."""
    return np.where(counts > 0, np.ceil(counts + 4 * np.sqrt(counts) + 4), 0).astype(np.int64)


def select_by_size(
    sizes: np.ndarray, keys: np.ndarray, requested: np.ndarray, uniforms: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Select an item with probability proportional to `sizes` for each of the `requested` keys.

    `keys` is sorted. Returns the items' indices, and the fraction of each at which its entry of
    `uniforms` fell. Sizes are normalized by key, so that a small group loses no precision.
    """
    totals = np.bincount(keys, sizes)
    shares = sizes / np.where(totals > 0, totals, 1)[keys]
    ends = np.cumsum(shares)
    first, last = np.searchsorted(keys, requested), np.searchsorted(keys, requested, "right") - 1
    targets = (ends - shares)[first] + uniforms
    indices = np.clip(np.searchsorted(ends, targets, "right"), first, last)
    remainders = (ends[indices] - targets) / np.maximum(shares[indices], 1e-300)
    return indices, np.clip(1 - remainders, 0, 1)


def is_member(values: np.ndarray, members: np.ndarray) -> np.ndarray:
    """Return `np.isin(values, members)`, which is much slower for complex numbers."""
    members = np.sort(members)
    return members.searchsorted(values) < members.searchsorted(values, "right")


def sum_by_stratum(strata: np.ndarray, count: int, values: np.ndarray | None = None) -> np.ndarray:
    """Sum `values` (default 1) for each of `count` strata, skipping MISSING in `strata`."""
    sums = np.bincount(strata + 1, values, count + 1)[1:]
    return sums if values is None else sums.astype(values.dtype)
