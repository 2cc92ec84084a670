"""Each class against the rest, with work that grows with the strata in which the class occurs.

A class keeps those strata, and the few others whose units are heaviest, since these set its upper
limits. The remaining strata are pooled into one that has their size and their variance. Estimates
and standard errors are unchanged by that.
"""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any

import numpy as np

from .arithmetic import divide_or_nan
from .estimator import Estimator
from .intervals import BoundedEstimate, estimate_bounded_total
from .neighbours import CurveNeighbours

SPARE_STRATUM_COUNT = 4  # kept although the class does not occur in them
# A unit's kind: of the class on both sides, the map, the reference, or neither; or outside.
KIND_COUNT, _NEITHER, _OUTSIDE = 5, 3, 4
_KIND_PAIRS = np.array(list(combinations(range(KIND_COUNT), 2)))


@dataclass(frozen=True, kw_only=True)
class PooledEstimator(Estimator):
    """Points whose strata differ by variable. The added arrays are by variable and stratum.

    Its units are ordered by kind and then by stratum. `stratum_sizes` gives only the count.
    """

    row_stratum_sizes: np.ndarray
    row_variance_factors: np.ndarray = field(repr=False)
    _means: dict[object, BoundedEstimate] = field(default_factory=dict, init=False, repr=False)

    @cached_property
    def sample_sizes(self) -> np.ndarray:
        return self.sum_by_stratum(np.ones(1))

    @cached_property
    def _variance_factors(self) -> np.ndarray:
        return self.row_variance_factors

    def estimate_bounded_mean(
        self, y: np.ndarray, confidence: float, strata: Any = True
    ) -> BoundedEstimate:
        """Solve on `strata` alone, and only once for a total that several ratios share."""
        mask = np.broadcast_to(strata, self.row_stratum_sizes.shape)
        if (key := (y.tobytes(), confidence, mask.tobytes())) not in self._means:
            weights, *moments = self._compute_stratum_moments(y)
            columns = np.argsort(~mask)[:, : max(mask.sum(axis=1).max(), 1)]
            weights, means, squares, sizes = (
                np.take_along_axis(one, columns, 1) for one in (weights * mask, *moments)
            )
            self._means[key] = estimate_bounded_total(
                weights, means, squares, sizes, sizes, confidence
            )
        return self._means[key]

    def sum_by_stratum(self, unit_values: np.ndarray) -> np.ndarray:
        values = self.frequency_weights * unit_values
        return np.einsum("vks->vs", values.reshape(len(values), KIND_COUNT, -1))

    def _compute_record_weights(self, frequency_weights: np.ndarray) -> np.ndarray:
        return frequency_weights * np.tile(self.row_stratum_sizes / self.sample_sizes, KIND_COUNT)

    def _compute_stratum_moments(self, y: np.ndarray) -> tuple[Any, Any, Any, Any]:
        weights = self.row_stratum_sizes / self.row_stratum_sizes.sum(axis=-1, keepdims=True)
        return weights, *super()._compute_stratum_moments(y)[1:]


class StratumPooler:
    """Pools the strata of the point sample `estimator`, whose records in the domain are `inside`.

    `mapped` and `reference` are each record's class indices.
    """

    def __init__(
        self, estimator: Estimator, mapped: np.ndarray, reference: np.ndarray, inside: np.ndarray
    ) -> None:
        self._estimator, self._mapped, self._reference = estimator, mapped, reference
        self._inside, sizes, counts = inside, estimator.stratum_sizes, estimator.sample_sizes
        self._outside_counts, self._unit_weights = estimator.sum_by_stratum(~inside), sizes / counts
        shares = self._outside_counts / counts
        squares = estimator.sum_squares(~inside - shares[estimator.unit_strata])
        variances = estimator.compute_stratum_variances(squares)
        plain_variances = sizes**2 * squares / (counts * np.maximum(counts - 1, 1e-9))
        terms = sizes, sizes * shares, counts, np.nan_to_num(variances), np.isnan(variances)
        self._stratum_terms = np.array([*terms, plain_variances])
        self._factors = estimator.compute_stratum_variances(np.ones(1)) / self._unit_weights**2
        # A class and a stratum that occur together, as class * stratum count + stratum.
        strata = np.tile(estimator.unit_strata[inside], 2)
        self._pairs = np.unique(np.append(mapped[inside], reference[inside]) * len(sizes) + strata)

    def count_strata(self, class_count: int) -> np.ndarray:
        """Return the number of strata in which each class occurs."""
        return np.bincount(self._pairs // len(self._unit_weights), minlength=class_count)

    def pool_strata(
        self, classes: np.ndarray, kept_count: int
    ) -> tuple[PooledEstimator, np.ndarray]:
        """Return the estimator of the sorted `classes`, and the strata that each of them keeps.

        `kept_count` is at least the strata in which any occurs, and less than all the strata.
        """
        estimator, stratum_count = self._estimator, len(self._unit_weights)
        rows = np.arange(len(classes))[:, None]
        pair_classes, pair_strata = np.divmod(self._pairs, stratum_count)
        is_listed = np.isin(pair_classes, classes)
        ranks = np.tile(-self._unit_weights, (len(classes), 1))
        ranks[classes.searchsorted(pair_classes[is_listed]), pair_strata[is_listed]] = -np.inf
        order = np.argpartition(ranks, kept_count)
        kept, max_weights = order[:, :kept_count], self._unit_weights[order[:, kept_count]]
        is_pooled = np.ones(ranks.shape)
        is_pooled[rows, kept] = 0
        sums = np.einsum("cs,ts->tc", is_pooled, self._stratum_terms)
        size, outside_size, count, variance, undefined_count, plain_variance = sums
        share = outside_size / size
        spread = size**2 * share * (1 - share)
        # As many units as give the pool its variance, but none heavier than those that it holds.
        count = np.where(plain_variance > 0, 1 + divide_or_nan(spread, plain_variance), count)
        count = np.maximum(count, size / max_weights).clip(2)
        factor = np.nan_to_num(divide_or_nan(variance * count, spread))
        factor[undefined_count > 0] = np.nan

        units, slots = _join_strata(kept, estimator.unit_strata, np.flatnonzero(self._inside))
        kinds = self._get_kinds(units, classes[slots // kept_count])
        counts = np.bincount(
            slots * KIND_COUNT + kinds, estimator.frequency_weights[units], kept.size * KIND_COUNT
        )
        frequencies = np.zeros((len(classes), KIND_COUNT, kept_count + 1))
        frequencies[..., :-1] = counts.reshape(*kept.shape, KIND_COUNT).swapaxes(1, 2)
        frequencies[:, _OUTSIDE] = np.column_stack([self._outside_counts[kept], count * share])
        frequencies[:, _NEITHER, -1] = count * (1 - share).clip(0)
        pooled = PooledEstimator(
            np.ones(kept_count + 1),
            np.tile(np.arange(kept_count + 1), KIND_COUNT),
            frequencies.reshape(len(classes), -1),
            neighbours=self._pool_neighbours(classes, kept),
            row_stratum_sizes=np.column_stack([estimator.stratum_sizes[kept], size]),
            row_variance_factors=np.column_stack([self._factors[kept], factor]),
        )
        return pooled, kept

    def _get_kinds(self, units: np.ndarray, classes: np.ndarray) -> np.ndarray:
        kinds = 2 * (self._mapped[units] != classes) + (self._reference[units] != classes)
        return kinds + ~self._inside[units]

    def _pool_neighbours(self, classes: np.ndarray, kept: np.ndarray) -> CurveNeighbours | None:
        if (neighbours := self._estimator.neighbours) is None:
            return None
        pair_strata, width = self._estimator.unit_strata[neighbours.first], kept.shape[1] + 1
        pairs, slots = _join_strata(kept, pair_strata, np.arange(len(pair_strata)))
        rows, columns = np.divmod(slots, width - 1)
        first, second = (
            self._get_kinds(units[pairs], classes[rows])
            for units in (neighbours.first, neighbours.second)
        )
        shape = len(classes), KIND_COUNT, KIND_COUNT, width
        cells = np.ravel_multi_index(
            (rows, np.minimum(first, second), np.maximum(first, second), columns), shape
        )
        weights = np.bincount(cells, neighbours.weights[pairs], np.prod(shape)).reshape(shape)
        lower, upper = _KIND_PAIRS.T
        first, second = (
            (kinds[:, None] * width + np.arange(width)).ravel() for kinds in (lower, upper)
        )
        random_shares = np.column_stack([neighbours.random_shares[kept], np.ones(len(kept))])
        return CurveNeighbours(
            first, second, weights[:, lower, upper].reshape(len(kept), -1), random_shares
        )


def _join_strata(
    kept: np.ndarray, item_strata: np.ndarray, items: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the indices `items` of each stratum in `kept`, each with that flat index in `kept`."""
    items = items[np.argsort(item_strata[items], kind="stable")]
    starts, ends = (
        item_strata[items].searchsorted(kept.ravel(), side) for side in ("left", "right")
    )
    slots = np.repeat(np.arange(kept.size), ends - starts)
    return items[np.arange(len(slots)) + (ends - np.cumsum(ends - starts))[slots]], slots
