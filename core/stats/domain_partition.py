"""Totals and ratios for many domains at once, from their sums by stratum.

Only nonzero values are summed, so the work grows with the sample and not with the number of
classes or domains. A sum of squares is y'Ay, less a term for the mean. The matrix A is diagonal,
or under balanced selection also links each unit to its neighbours.
"""

from __future__ import annotations

from typing import Any

import numpy as np

from .arithmetic import divide_or_nan
from .estimator import Estimator, sum_by_group
from .intervals import (
    BoundedEstimate,
    compute_difference_interval,
    compute_share_interval,
    estimate_bounded_total,
)
from .neighbours import CurveNeighbours


class DomainPartition:
    """The pieces of a sample's units, each in one domain. A unit has at most one piece in each.

    Results are indexed by variable and then by domain.

    Parameters
    ----------
    units, unit_sizes
        The estimator of the units, as points, and the size of each unit as a whole.
    piece_units, piece_sizes, piece_domains
        Each piece's unit index, size and domain index. Without `piece_domains`, the only domain
        is the whole population.
    """

    def __init__(
        self,
        units: Estimator,
        unit_sizes: np.ndarray,
        piece_units: np.ndarray,
        piece_sizes: np.ndarray,
        piece_domains: np.ndarray | None = None,
        domain_count: int = 1,
    ) -> None:
        domains = np.zeros(len(piece_units), int) if piece_domains is None else piece_domains
        self._units, self._shape = units, (domain_count, len(units.stratum_sizes))
        self._cells = domains * self._shape[1] + units.unit_strata[piece_units]
        self._frequencies = units.frequency_weights[piece_units]
        self._size_sums, self._size_squares = (units.sum_by_stratum(unit_sizes**k) for k in (1, 2))
        self._expansions = units.stratum_sizes / units.sample_sizes
        self._random_shares = np.ones(self._shape[1])
        self._size_terms = unit_sizes * units.frequency_weights
        self._diagonal = self._frequencies
        self._links: list[tuple[np.ndarray, np.ndarray]] = []  # each piece's neighbour, and weight
        if units.neighbours is not None:
            self._use_neighbours(units.neighbours, unit_sizes, piece_units, domains)
        self._size_form = sum_by_group(
            self._size_terms * unit_sizes, units.unit_strata, self._shape[1]
        )
        self._size_terms = self._size_terms[piece_units]
        self._piece_terms = self._apply_form(piece_sizes[None], np.arange(len(piece_sizes)))
        self._x = self.sum_parts(piece_sizes[None])[0]
        self.piece_counts = np.bincount(domains, minlength=domain_count)
        counts = np.bincount(self._cells, self._frequencies, np.prod(self._shape))
        is_reached = (counts := counts.reshape(self._shape)) > 0
        # A domain that cuts across strata may extend into one where none of its units fell.
        is_cut = (is_reached & ~np.isclose(counts, units.sample_sizes)).any(axis=1, keepdims=True)
        self.is_included = is_reached | is_cut | (piece_domains is None)
        self.frame_sizes = self.is_included @ units.stratum_sizes
        self._weights = divide_or_nan(
            self.is_included * units.stratum_sizes, self.frame_sizes[:, None]
        )

    def sum_parts(self, values: np.ndarray) -> np.ndarray:
        """Return the sums of the gains (positive `values`) and then of the losses.

        `values` is indexed by variable and piece. Each part y holds, by variable, domain and
        stratum: its sum, and y'A times y, the unit sizes, the piece sizes and the signed values.
        """
        indices = np.flatnonzero(values != 0)
        variables, pieces = np.divmod(indices, values.shape[1])
        y, cell_count = values.ravel()[indices], self._shape[0] * self._shape[1]
        slots = ((y < 0) * len(values) + variables) * cell_count + self._cells[pieces]
        factors = (
            self._frequencies[pieces],
            self._apply_form(values, indices, is_one_sign=True) * np.sign(y),
            self._size_terms[pieces],
            self._piece_terms[pieces],
            self._apply_form(values, indices),
        )
        y = np.abs(y)
        sums = [np.bincount(slots, y * factor, 2 * len(values) * cell_count) for factor in factors]
        return np.array(sums, float).reshape(5, 2, len(values), *self._shape).swapaxes(0, 1)

    def estimate_total(self, parts: np.ndarray) -> tuple[Any, Any]:
        """Return the estimate and variance of the gains less the losses in `parts`."""
        sums, squares = parts[0, 0] - parts[1, 0], parts[0, 4] - parts[1, 4]
        return sums @ self._expansions, self._sum_variances(sums, squares, squares)

    def estimate_ratio(self, parts: np.ndarray) -> tuple[Any, Any]:
        """Like `estimate_total`, as a share of the domain's estimated size."""
        sums, _, _, products, squares = parts[0] - parts[1]
        x, x_squares = self._x[:2]
        size = x @ self._expansions
        ratio = divide_or_nan(sums @ self._expansions, size)[..., None]
        scale = squares + ratio**2 * x_squares
        variance = self._sum_variances(sums - ratio * x, scale - 2 * ratio * products, scale)
        return ratio[..., 0], divide_or_nan(variance, size**2 * (self.piece_counts > 1))

    def compute_total_interval(
        self, parts: np.ndarray, confidence: float, is_signed: bool = False
    ) -> np.ndarray:
        """Return the interval of the gains in `parts`, less any losses, over `frame_sizes`."""
        if not is_signed:
            return self._bound_share(parts[0], confidence).limits
        gains, losses = (self._bound_share(part, confidence) for part in parts)
        variance = self._compute_share_variance((parts[0] - parts[1])[[0, 4, 2]])
        return compute_difference_interval(gains, losses, variance, confidence)

    def compute_ratio_interval(
        self, parts: np.ndarray, confidence: float, is_signed: bool = False
    ) -> np.ndarray:
        """Like `compute_total_interval`, as a share of the domain's estimated size."""
        size_variance, shares = self._compute_share_variance(self._x), []
        for part in parts[: 1 + is_signed]:
            complement = self._x - part
            complement[1] = self._x[1] - 2 * part[3] + part[1]
            inside, rest = (self._bound_share(one, confidence) for one in (part, complement))
            limits = compute_share_interval(inside, rest, size_variance, confidence)
            if not is_signed:
                return limits
            alone = np.stack([part[[0, 1, 2, 3, 1]], np.zeros_like(part)])
            shares.append(BoundedEstimate(*self.estimate_ratio(alone), limits))
        variance = self.estimate_ratio(parts)[1]
        return compute_difference_interval(shares[0], shares[1], variance, confidence)

    def _bound_share(self, part: np.ndarray, confidence: float) -> BoundedEstimate:
        shares, mean_squares, kish_sizes = self._compute_moments(part)
        counts = self._units.sample_sizes
        return estimate_bounded_total(
            self._weights, shares.clip(0, 1), mean_squares, kish_sizes, counts, confidence
        )

    def _compute_share_variance(self, part: np.ndarray) -> Any:
        _, mean_squares, kish_sizes = self._compute_moments(part)
        return (self._weights**2 * mean_squares / np.maximum(kish_sizes - 1, 1e-9)).sum(axis=-1)

    def _compute_moments(self, part: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the means, mean squares and Kish sizes of `estimate_bounded_total`."""
        sums, squares, products = part[:3]
        shares = (sums / self._size_sums).round(12)
        squares = squares + shares**2 * self._size_form - 2 * shares * products
        mean_squares = (squares / self._size_squares).round(12).clip(0)
        return shares, mean_squares, self._size_sums**2 / self._size_squares

    def _sum_variances(self, sums: np.ndarray, squares: np.ndarray, scale: np.ndarray) -> Any:
        """`scale`, the largest term that `squares` was computed from, bounds its rounding error."""
        deviations = squares - self._random_shares * sums**2 / self._units.sample_sizes
        deviations[deviations < 1e-10 * np.maximum(scale, sums**2 / self._units.sample_sizes)] = 0
        variances = self._units.compute_stratum_variances(deviations)
        return np.where(self.is_included, variances, 0).sum(axis=-1)

    def _apply_form(
        self, values: np.ndarray, indices: np.ndarray, is_one_sign: bool = False
    ) -> np.ndarray:
        """Return A times each row of `values`, at the flat `indices`.

        With `is_one_sign`, a neighbour of the opposite sign counts as 0.
        """
        flat, pieces = values.ravel(), indices % values.shape[1]
        products = self._diagonal[pieces] * (y := flat[indices])
        for neighbours, weights in self._links:
            others = flat[indices - pieces + neighbours[pieces]]
            products -= weights[pieces] * others * (others * y > 0 if is_one_sign else 1)
        return products

    def _use_neighbours(
        self,
        pairs: CurveNeighbours,
        unit_sizes: np.ndarray,
        piece_units: np.ndarray,
        domains: np.ndarray,
    ) -> None:
        """Set A from `pairs`, in which a unit that has a piece is at most once on each side."""
        units, count = self._units, len(unit_sizes)
        self._random_shares = pairs.random_shares
        diagonal = units.frequency_weights * pairs.random_shares[units.unit_strata]
        self._size_terms = diagonal * unit_sizes
        keys = domains * count + piece_units
        order = np.argsort(keys)
        for own, other in ((pairs.first, pairs.second), (pairs.second, pairs.first)):
            weights, neighbours = np.bincount(own, pairs.weights, count), np.zeros(count, int)
            diagonal += weights
            differences = pairs.weights * (unit_sizes[own] - unit_sizes[other])
            self._size_terms += np.bincount(own, differences, count)
            neighbours[own] = other
            targets = domains * count + neighbours[piece_units]
            indices = order[keys.searchsorted(targets, sorter=order).clip(0, len(keys) - 1)]
            self._links.append((indices, weights[piece_units] * (keys[indices] == targets)))
        self._diagonal = diagonal[piece_units]
