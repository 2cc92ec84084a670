"""Test that units have equal inclusion probabilities within each class of a map.

For an indicator of a cell's surroundings or position, the number of sample units that have it is
about binomial, with the mean of the indicator's shares in the units' classes. Substrata raise the
probabilities gradually towards other classes, which a graded score detects (docs/methods.md).
"""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import zip_longest

import numpy as np

from ..i18n import tr
from ..labels import MISSING, Label
from ..ranges import group_indices
from ..stats.arithmetic import compute_binomial_tail
from .inputs import MapCells, PopulationMap

SIGNIFICANCE_LEVEL = 0.001  # two-sided, for all the indicators together (Bonferroni)
_SCORE_SIGNIFICANCE_LEVEL = 0.002  # one-sided, for all the scores together (weighted Bonferroni)
NEIGHBOURHOOD_RADIUS = 3
REFERENCE_CELL_COUNT = 1_000  # drawn in each class (more in a large one), to estimate the shares
_MIN_EFFECT = 0.1  # in standard deviations of the indicator; very large samples detect less
_MIN_SCORE_RATIO = 1.05  # of the observed to the expected sum of a score
_MIN_SCORE_VARIANCE = 0.5  # of a sum over about 15 units; a smaller one gets no more weight
_SCORE_OFFSET = 0.03  # as in the allocation to substrata
_INNER_WEIGHT = 4  # of a cell in the 3 x 3 window, against one further out
_MAX_BOUNDARY_RATIO = 0.5  # cell centres of a vectorized raster stay above it
_MIN_UNITS = 10  # fewer cannot reach the significance level by chance or design
_MAX_UNITS = 5_000  # a fixed-seed subsample of more units detects `_MIN_EFFECT` already


class IndicatorType(StrEnum):
    POSITION = "position"
    EDGE = "edge"
    PROXIMITY = "proximity"
    BOUNDARY_DISTANCE = "boundary distance"


@dataclass(frozen=True)
class Imbalance:
    """The indicator on which a sample differs most significantly from its population."""

    type: IndicatorType
    observed_share: float
    expected_share: float
    near_class: Label | None = None

    def describe(self) -> str:
        boundary_template = tr(
            "{observed:.0%} of the sample units lie near a class boundary, where a probability "
            "sample would have about {expected:.0%}."
        )
        template = {
            IndicatorType.POSITION: tr(
                "{observed:.0%} of the sample units lie in one part of the map, where a "
                "probability sample would have about {expected:.0%}."
            ),
            IndicatorType.PROXIMITY: tr(
                "{observed:.1%} of the sample units lie next to class {label}, where a probability "
                "sample would have about {expected:.1%}."
            ),
        }.get(self.type, boundary_template)
        observed, expected = self.observed_share, self.expected_share
        return template.format(observed=observed, expected=expected, label=self.near_class)


@dataclass(frozen=True)
class _Neighbours:
    """An entry for each cell and each other class within NEIGHBOURHOOD_RADIUS of it."""

    rows: np.ndarray  # the index of the cell
    classes: np.ndarray  # the index of the other class
    is_adjacent: np.ndarray  # whether the 3 x 3 window has that class
    shares: np.ndarray  # its weighted share of the window


def check_against_map(locations: np.ndarray, class_map: PopulationMap) -> Imbalance | None:
    """Return how units at `locations` differ from a sample stratified by `class_map`, if at all."""
    locations = locations[~np.isnan(locations)]
    if len(locations) < _MIN_UNITS:
        return None
    if len(locations) > _MAX_UNITS:
        locations = np.random.default_rng(0).choice(locations, _MAX_UNITS, replace=False)
    return find_imbalance(class_map.read_cells(locations, True), class_map.draw_cells())


def find_imbalance(sample: MapCells, population: MapCells) -> Imbalance | None:
    """Test `sample` against `population`, a sample with equal probability within each class."""
    classes = population.classes.values
    class_indices = [cells.classes.find_indices(classes) for cells in (sample, population)]
    unit_counts, cell_counts = (
        np.bincount(indices + 1, minlength=len(classes) + 1)[1:] for indices in class_indices
    )
    n = unit_counts.sum()
    if n < _MIN_UNITS:
        return None
    neighbours = []
    if sample.neighbourhoods is not None and population.neighbourhoods is not None:
        windows = (
            one.find_indices(classes) for one in (sample.neighbourhoods, population.neighbourhoods)
        )
        neighbours = list(map(_find_neighbours, windows, class_indices))
    sample_tables, population_tables = (
        list(_count_indicators(cells, indices, nearby, population))
        for cells, indices, nearby in zip_longest((sample, population), class_indices, neighbours)
    )
    types = [kind for kind, table in population_tables for _ in range(table.shape[1])]
    observed = np.hstack([table for _, table in sample_tables]).sum(axis=0) / n
    counts = np.hstack([table for _, table in population_tables])
    weights = unit_counts / n
    expected = weights @ (counts / cell_counts[:, None])
    # The expected shares are estimates too: they widen the test, and none is taken to be 0 or 1.
    effective_n = 1 / (1 / n + weights**2 @ (1 / cell_counts))
    slack = (weights / cell_counts).max()
    is_material = np.abs(observed - expected) > _MIN_EFFECT * np.sqrt(expected * (1 - expected))
    if types[-1] is IndicatorType.BOUNDARY_DISTANCE:
        is_material[-1] &= observed[-1] < _MAX_BOUNDARY_RATIO * expected[-1]
    p_values = np.ones(len(types))
    for index in np.flatnonzero(is_material).tolist():
        share, mean = observed[index], expected[index]
        if share < mean:
            share, mean = 1 - share, 1 - mean
        tail = compute_binomial_tail(share * effective_n, effective_n, min(mean + slack, 1))
        p_values[index] = 2 * tail
    index = int(np.argmin(p_values))
    if p_values[index] * len(p_values) >= SIGNIFICANCE_LEVEL:
        if not neighbours:
            return None
        score_index = _find_excess_score(neighbours, class_indices, unit_counts, cell_counts)
        if score_index is None:
            return None
        # Report the indicator of the same class, or of any, that shows the excess best.
        index = types.index(IndicatorType.EDGE) + score_index
        if score_index:
            index = max(index, index + len(classes), key=(observed - expected).__getitem__)
    near_class = None
    if types[index] is IndicatorType.PROXIMITY:
        near_class = classes[(index - types.index(IndicatorType.PROXIMITY)) % len(classes)]
    return Imbalance(types[index], float(observed[index]), float(expected[index]), near_class)


def _count_indicators(
    cells: MapCells, class_indices: np.ndarray, nearby: _Neighbours | None, population: MapCells
) -> Iterator[tuple[IndicatorType, np.ndarray]]:
    """Yield tables of how many `cells` of each class (rows) have each indicator (columns)."""
    classes = population.classes.values
    rows = np.flatnonzero(class_indices != MISSING)
    centre_classes = class_indices[rows]

    def tabulate(row_classes: np.ndarray, categories: np.ndarray, width: int) -> np.ndarray:
        counts = np.bincount(row_classes * width + categories, minlength=len(classes) * width)
        return counts.reshape(-1, width)

    x, y = (
        (values[rows] - extent.min()) / (np.ptp(extent) or 1)
        for values, extent in ((cells.x, population.x), (cells.y, population.y))
    )
    for side in (2, 4):
        tiles = _find_bins(x, side) * side + _find_bins(y, side)
        yield IndicatorType.POSITION, tabulate(centre_classes, tiles, side**2)
    for values in (x, y):
        tenths = tabulate(centre_classes, _find_bins(values, 10), 10)
        yield IndicatorType.POSITION, tenths.cumsum(axis=1)[:, :-1]
    if cells.boundary_distances is not None and population.boundary_distances is not None:
        groups = group_indices(population.classes.codes)
        quartiles = [np.sort(population.boundary_distances[one])[len(one) // 4] for one in groups]
        is_near = cells.boundary_distances[rows] <= np.take(quartiles, centre_classes)
        yield IndicatorType.BOUNDARY_DISTANCE, tabulate(centre_classes, is_near, 2)[:, 1:]
    if nearby is None:
        return
    is_edge = np.bincount(nearby.rows, nearby.is_adjacent, len(class_indices))[rows] > 0
    yield IndicatorType.EDGE, tabulate(centre_classes, is_edge, 2)[:, 1:]
    for entries in (nearby.is_adjacent, slice(None)):
        table = tabulate(class_indices[nearby.rows[entries]], nearby.classes[entries], len(classes))
        yield IndicatorType.PROXIMITY, table


def _find_neighbours(windows: np.ndarray, class_indices: np.ndarray) -> _Neighbours:
    """Return the other classes in the flattened `windows` around cells of `class_indices`."""
    is_inner = np.pad(np.ones((3, 3), bool), NEIGHBOURHOOD_RADIUS - 1).ravel()
    windows = windows.astype(np.int32).reshape(-1, len(is_inner))
    is_other = (windows != MISSING) & (windows != class_indices[:, None])
    rows = np.flatnonzero(is_other.any(axis=1) & (class_indices != MISSING))
    # Sorting makes each class a run, which starts with its inner cells.
    keys = np.sort(np.where(is_other, 2 * windows + ~is_inner, -2)[rows])
    is_start = np.diff(keys >> 1, prepend=np.int32(-2)) > 0
    keys, starts = keys.ravel(), np.flatnonzero(is_start)
    counts = np.diff(starts, append=len(keys))
    inner_counts = counts - np.add.reduceat(keys & 1, starts)
    weights = counts + (_INNER_WEIGHT - 1) * inner_counts
    shares = weights / (len(is_inner) + (_INNER_WEIGHT - 1) * is_inner.sum())
    entries = np.flatnonzero(keys[starts] >= 0)
    starts = starts[entries]
    return _Neighbours(
        rows[starts // len(is_inner)], keys[starts] >> 1, inner_counts[entries] > 0, shares[entries]
    )


def _find_excess_score(
    neighbours: list[_Neighbours],
    class_indices: list[np.ndarray],
    unit_counts: np.ndarray,
    cell_counts: np.ndarray,
) -> int | None:
    """Return the score that is significantly high in the sample: 0 for edges, k + 1 for class k.

    The lists hold the sample, then the population. This is a permutation test within classes, whose
    tail is that of a gamma distribution with the same three moments.
    """
    from scipy.special import gammaincc

    score_count = len(unit_counts) + 1
    keys, scores = [], []
    for nearby, indices in zip(neighbours, class_indices):
        entries = np.flatnonzero(unit_counts[indices[nearby.rows]])
        rows, shares = nearby.rows[entries], nearby.shares[entries]
        edge_shares = np.bincount(rows, shares)
        edge_rows = np.flatnonzero(edge_shares)
        keys.append(
            np.append(
                indices[edge_rows] * score_count,
                indices[rows] * score_count + nearby.classes[entries] + 1,
            )
        )
        rates = np.minimum(np.append(edge_shares[edge_rows], shares), 0.5)
        scores.append(np.sqrt(rates * (1 - rates) + _SCORE_OFFSET) - np.sqrt(_SCORE_OFFSET))
    observed = np.bincount(keys[0] % score_count, scores[0], score_count)
    pooled_keys, pooled = np.concatenate(keys), np.concatenate(scores)
    pairs = np.flatnonzero(np.bincount(pooled_keys))
    classes, columns = np.divmod(pairs, score_count)
    n, size = unit_counts[classes], (unit_counts + cell_counts)[classes]
    mean, square, cube = (
        np.bincount(pooled_keys, power)[pairs] / size
        for power in (pooled, pooled**2, pooled**2 * pooled)
    )
    factor = n * (size - n) / (size - 1)  # for sampling without replacement
    expected, variance, third_moment = (
        np.bincount(columns, terms, score_count)
        for terms in (
            n * mean,
            factor * (square - mean**2),
            factor * (1 - 2 * n / size) * (cube - 3 * mean * square + 2 * mean**3),
        )
    )
    variance = np.maximum(variance, 1e-12)
    shape = 4 / np.maximum(third_moment / variance**1.5, 0.01) ** 2
    p_values = gammaincc(shape, shape + (observed - expected).clip(0) * np.sqrt(shape / variance))
    # A rare class has the least evidence and the largest relative bias, so it gets the most weight.
    weights = 1 / np.maximum(variance, _MIN_SCORE_VARIANCE)
    p_values = np.where(
        observed > _MIN_SCORE_RATIO * expected, p_values * weights.sum() / weights, 1
    )
    return int(p_values.argmin()) if p_values.min() < _SCORE_SIGNIFICANCE_LEVEL else None


def _find_bins(values: np.ndarray, bin_count: int) -> np.ndarray:
    return np.clip(values * bin_count, 0, bin_count - 1).astype(np.intp)
