"""A fixed-seed random subsample of each class, collected while a raster is counted.

Each cell emits the events of a Poisson process whose rate is its area. The first n events of a
class are n independent draws with probability proportional to area. The area counted so far
bounds the time of the n-th event, so a window need only generate the events before that bound.
"""

from __future__ import annotations

from dataclasses import dataclass
from threading import Lock

import numpy as np

from ..labels import Labels
from ..progress import Progress
from ..ranges import group_indices
from .cells import Cells, Raster
from .counting import ValueCounts
from .grid import CellAreas, RasterWindow
from .recording import SeamCache, cut_patches

SUBSAMPLE_SEED = 0
PROPORTIONAL_FACTOR = 10  # a class over a tenth of the map gets points in proportion to its area
_MAX_POINTS = 50_000  # over all classes, unless that leaves fewer than _MIN_POINTS_PER_CLASS
_MIN_POINTS_PER_CLASS = 50
_MAX_FREQUENCY_RATIO = 64  # a rarer class is cheaper to index than to find by rejection


def limit_points_per_class(count: int, class_count: int) -> int:
    """Return `count`, reduced so that the subsample of `class_count` classes stays small."""
    return min(count, max(_MAX_POINTS // max(class_count, 1), _MIN_POINTS_PER_CLASS))


@dataclass(frozen=True)
class Subsample:
    """Cells drawn with replacement, ordered by class."""

    columns: np.ndarray
    rows: np.ndarray
    classes: Labels
    patches: Cells  # shape (cell, row, column); masked off the grid


class Subsampler:
    """Draws `count` cells per class, each with the `radius` cells around it. Thread-safe.

    A large class has many sample units to be compared with, so it gets more (PROPORTIONAL_FACTOR).
    """

    def __init__(self, raster: Raster, areas: CellAreas, count: int, radius: int) -> None:
        self._raster, self._areas, self._count, self._radius = raster, areas, count, radius
        self._lock = Lock()
        self._class_areas: dict[float, float] = {}
        self._events: list[tuple[np.ndarray, ...]] = []

    def add_window(
        self, window: RasterWindow, cells: Cells, inside: np.ndarray | None, counts: ValueCounts
    ) -> None:
        """Generate the events of `window`, whose classes within the mask `inside` are `counts`."""
        if not len(counts.values):
            return
        counts = counts.take(np.argsort(counts.values))
        indices, times = self._generate_events(window, cells.apply_mask(inside), counts)
        rows, columns = np.divmod(indices, window.width)
        is_interior, patches, mask = cut_patches(window, cells, columns, rows, self._radius)
        self._events.append(
            (times, columns + window.column, rows + window.row, is_interior, patches, mask)
        )

    def build_subsample(self, seams: SeamCache, progress: Progress) -> Subsample:
        """Return the first events of each class, of which at least one must have been added."""
        times, columns, rows, is_interior, values, mask = map(np.concatenate, zip(*self._events))
        centres = values[:, self._radius, self._radius]
        classes = self._raster.coding.decode_column(centres, np.ones(len(centres), bool))
        count = limit_points_per_class(self._count, len(classes.values))
        density = PROPORTIONAL_FACTOR * self._count / sum(self._class_areas.values())

        def select_first(members: np.ndarray) -> np.ndarray:
            area = self._class_areas[centres[members[0]].item()]
            return members[np.argsort(times[members])[: max(count, round(density * area))]]

        first = np.concatenate([select_first(one) for one in group_indices(classes.codes)])
        border = first[~is_interior[first]]
        patches = seams.read_patches(columns[border], rows[border], progress)
        values[border], mask[border] = patches.values, patches.mask
        return Subsample(
            columns[first], rows[first], classes.take(first), Cells(values[first], mask[first])
        )

    def _update_time_limits(self, counts: ValueCounts) -> np.ndarray:
        """Add the areas of `counts`, and return a time by which each class has enough events."""
        with self._lock:
            totals = self._class_areas
            for value, area in zip(counts.values.tolist(), counts.areas.tolist()):
                totals[value] = totals.get(value, 0.0) + area
            areas = np.array([totals[value] for value in counts.values.tolist()])
            count = limit_points_per_class(self._count, len(totals))
            density = PROPORTIONAL_FACTOR * self._count / sum(totals.values())
        return _add_margin(count) * np.maximum(1 / areas, density / count)

    def _generate_events(
        self, window: RasterWindow, cells: Cells, counts: ValueCounts
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the flat indices and times of the events before their class's time limit.

        The limits depend on the order of the threads, but only truncate a seeded sequence.
        """
        limits, max_area = self._update_time_limits(counts), self._get_max_area(window)
        values, mask = cells.values, cells.mask
        pool, pool_size = None, values.size  # the cells to draw from: at first, all
        pending = np.ones(len(limits), bool)
        events: list[tuple[np.ndarray, np.ndarray]] = []
        while True:
            cell_counts = counts.cells * pending
            largest = max(cell_counts.max(), pool_size - cell_counts.sum())
            is_common = pending & (cell_counts >= largest / _MAX_FREQUENCY_RATIO)
            active_limits = np.where(is_common, limits, 0)
            rng = np.random.default_rng([SUBSAMPLE_SEED, window.column, window.row, len(events)])
            uniforms = rng.random((_add_margin(active_limits.max() * max_area * pool_size), 2))
            times = np.cumsum(-np.log1p(-uniforms[:, 0])) / pool_size
            indices = (uniforms[:, 1] * pool_size).astype(np.intp)
            indices = indices if pool is None else pool[indices]
            rows, columns = np.divmod(indices, window.width)
            times /= self._areas.get_areas(columns + window.column, rows + window.row)
            drawn = values[rows, columns]
            classes = np.minimum(np.searchsorted(counts.values, drawn), len(limits) - 1)
            accepted = (counts.values[classes] == drawn) & (times < active_limits[classes])
            if mask is not None:
                accepted &= mask[rows, columns]
            events.append((indices[accepted], times[accepted]))
            pending &= ~is_common
            if not pending.any():
                indices, times = map(np.concatenate, zip(*events))
                return indices, times
            is_rare = np.isin(values, counts.values[pending], kind="sort")
            pool = np.flatnonzero(is_rare if mask is None else is_rare & mask)
            pool_size = len(pool)

    def _get_max_area(self, window: RasterWindow) -> float:
        if self._areas.constant is not None:
            return self._areas.constant
        columns = np.linspace(window.column, window.end_column - 1, 17).astype(int)
        rows = np.linspace(window.row, window.end_row - 1, 17).astype(int)
        return 1.05 * float(self._areas.get_areas(columns, rows[:, None]).max())


def _add_margin(mean: float) -> int:
    """Return a number that a Poisson count with this `mean` exceeds with negligible probability."""
    return int(mean + 6 * mean**0.5 + 10)
