"""The minimum distance between points, where no lattice keeps it: by rejecting candidates."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import compress
from typing import Any

import numpy as np

from ..errors import AccuracyError
from ..geodesy import Bounds, CrsGeodesy
from ..i18n import tr
from ..messages import format_list
from ..progress import Progress
from .frame import SamplePoints, SamplingFrame, is_member, sum_by_stratum
from .strata import Stratification

_MAX_REJECTION_RATE = 0.1
# A rate from few rejections is noise, unless they outnumber the accepted points.
_MIN_REJECTIONS = (3, 10)
_QUERY_BATCH_SIZE = 2**16
_MAX_PAIRS_PER_POINT = 8  # a denser batch is halved, so that most of it is rejected in bulk
_MIN_BATCH_SIZE = 64


@dataclass(frozen=True)
class DistanceConstraint:
    """A new point shares no unit with the points `x`, `y`, which are in the frame's CRS."""

    spacing: float = 0.0  # the minimum distance in metres, from those and from other new points
    x: np.ndarray = field(default_factory=lambda: np.empty(0))
    y: np.ndarray = field(default_factory=lambda: np.empty(0))
    is_along_lines: bool = False  # whether new points measure `spacing` along their lines


class SpacingFilter:
    """Rejects candidates that violate `constraint`, and raises once that would bias a stratum.

    With `is_spaced`, the candidates keep their distance already, and are tested only against the
    existing points.
    """

    def __init__(
        self,
        frame: SamplingFrame,
        stratification: Stratification,
        constraint: DistanceConstraint,
        is_spaced: bool = False,
    ) -> None:
        self._stratification, self._is_spaced = stratification, is_spaced
        self._frame, self._constraint, self._index = frame, constraint, None
        self._existing_ids = frame.get_unit_ids(constraint.x, constraint.y)
        self._tested, self._rejected = np.zeros((2, len(stratification)), np.int64)
        if constraint.spacing and frame.geodesy and (len(constraint.x) or not is_spaced):
            self._index = SpacingIndex(frame.geodesy, frame.bounds, constraint.spacing)
            self._index.add_points(constraint.x, constraint.y)

    @property
    def can_reject(self) -> bool:
        return self._index is not None or len(self._existing_ids) > 0

    def get_unused_mask(self, points: SamplePoints) -> np.ndarray:
        """Return which `points` share no unit of the frame with an existing point."""
        return ~is_member(self._frame.get_unit_ids(points.x, points.y), self._existing_ids)

    def accept_points(self, points: SamplePoints, progress: Progress) -> np.ndarray:
        """Return the mask of the `points` that keep the minimum distance, earliest first."""
        if self._index is None:
            return np.ones(len(points), bool)
        test = self._index.get_clear_mask if self._is_spaced else self._index.accept_points
        is_accepted = test(points.x, points.y, progress)
        strata = self._stratification.get_strata(points.parts)
        self._tested += sum_by_stratum(strata, len(self._tested))
        self._rejected += sum_by_stratum(strata[~is_accepted], len(self._tested))
        rates = self._rejected / np.maximum(self._tested, 1)
        is_reliable = self._rejected >= np.clip(self._tested - self._rejected, *_MIN_REJECTIONS)
        if (is_crowded := is_reliable & (rates > _MAX_REJECTION_RATE)).any():
            raise self._build_error(is_crowded, float(rates[is_crowded].max()))
        return is_accepted

    def _build_error(self, is_crowded: np.ndarray, rate: float) -> AccuracyError:
        message = tr(
            "{arg.spacing} of {spacing:g} m rejects up to {rate:.0%} of the candidates in these "
            "strata: {strata}. Above {limit:.0%} that biases the estimates. Lower {arg.spacing}, "
            "or draw fewer points."
        )
        if self._stratification.parts.are_lines and not self._is_spaced:
            message = tr(
                "{arg.spacing} of {spacing:g} m rejects up to {rate:.0%} of the candidates in "
                "these strata: {strata}. Above {limit:.0%} that biases the estimates. Lower "
                "{arg.spacing}, draw fewer points, or set {arg.spacing_along_lines}."
            )
        return AccuracyError(
            message,
            "spacing",
            code="spacing_rejects_too_many",
            spacing=self._constraint.spacing,
            rate=rate,
            limit=_MAX_REJECTION_RATE,
            strata=format_list(compress(self._stratification.names, is_crowded)),
        )


class SpacingIndex:
    """A growing spatial index that enforces a minimum distance of `metres`, inclusive."""

    def __init__(self, geodesy: CrsGeodesy, bounds: Bounds, metres: float) -> None:
        self._geodesy, self._is_planar = geodesy, geodesy.has_true_lengths(bounds)
        self._radius = metres * (1 - 1e-9)
        self._trees: list[Any] = []  # k-d trees, each under half the size of the one before

    def add_points(self, x: np.ndarray, y: np.ndarray) -> None:
        """Add points without testing their distances."""
        coordinates = self._convert_to_metres(x, y)
        self._insert_coordinates(coordinates[np.isfinite(coordinates).all(axis=1)])

    def get_clear_mask(self, x: np.ndarray, y: np.ndarray, progress: Progress) -> np.ndarray:
        """Return which points keep the minimum distance from those in the index."""
        return self._test_distances(self._convert_to_metres(x, y), progress)

    def accept_points(self, x: np.ndarray, y: np.ndarray, progress: Progress) -> np.ndarray:
        """Add each point in turn if it keeps the minimum distance; return the mask of those."""
        coordinates, is_accepted = self._convert_to_metres(x, y), np.zeros(len(x), bool)
        stack = np.array_split(np.arange(len(x)), len(x) // _QUERY_BATCH_SIZE + 1)[::-1]
        while stack:
            batch = stack.pop()
            batch = batch[self._test_distances(coordinates[batch], progress)]
            tree = _build_tree(coordinates[batch])
            if len(batch) > _MIN_BATCH_SIZE and self._is_dense(tree):
                stack += np.array_split(batch, 2)[::-1]
                continue
            conflicts = tree.query_pairs(self._radius, output_type="ndarray")
            accepted = batch[_resolve_conflicts(len(batch), conflicts)]
            is_accepted[accepted] = True
            self._insert_coordinates(coordinates[accepted])
        return is_accepted

    def _convert_to_metres(self, x: np.ndarray, y: np.ndarray) -> np.ndarray:
        if self._is_planar:
            return np.stack([x, y], axis=1) * self._geodesy.unit_size
        return self._geodesy.compute_geocentric(x, y)

    def _test_distances(self, coordinates: np.ndarray, progress: Progress) -> np.ndarray:
        is_clear = np.isfinite(coordinates).all(axis=1)
        batch_count = len(coordinates) // _QUERY_BATCH_SIZE + 1
        for tree in self._trees:
            for batch in np.array_split(np.flatnonzero(is_clear), batch_count):
                progress.check_cancelled()
                distances, _ = tree.query(coordinates[batch], distance_upper_bound=self._radius)
                is_clear[batch] = np.isinf(distances)
        return is_clear

    def _is_dense(self, tree: Any) -> bool:
        probes = tree.data[:: tree.n // 256 + 1]
        neighbour_counts = tree.query_ball_point(probes, self._radius, return_length=True)
        return bool(neighbour_counts.mean() > _MAX_PAIRS_PER_POINT)

    def _insert_coordinates(self, coordinates: np.ndarray) -> None:
        while self._trees and self._trees[-1].n <= 2 * len(coordinates):
            coordinates = np.concatenate([self._trees.pop().data, coordinates])
        if len(coordinates):
            self._trees.append(_build_tree(coordinates))


def _build_tree(coordinates: np.ndarray) -> Any:
    from scipy.spatial import cKDTree

    return cKDTree(coordinates, balanced_tree=False, compact_nodes=False)


def _resolve_conflicts(count: int, pairs: np.ndarray) -> np.ndarray:
    """Return the mask of the greedy independent set of `count` points, with `pairs` as edges."""
    is_retained = np.ones(count, bool)
    first, second = pairs.T
    while len(first):
        is_undecided = np.zeros(count, bool)
        is_undecided[second] = True
        is_retained[second[~is_undecided[first]]] = False
        is_unresolved = is_retained[first] & is_retained[second]
        first, second = first[is_unresolved], second[is_unresolved]
    return is_retained
