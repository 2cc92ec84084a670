"""The pairs of units whose differences give the variance of a spatially balanced sample.

Half the sum of squared successive differences along the curve replaces a stratum's sum of squared
deviations (Wolter 2007). Labels that are missing out of order undo part of the balance, so the
two are mixed according to how unevenly the positions are spread.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

_MAX_FREQUENCY = 16
_MIN_UNITS_PER_WAVE = 8
_BALANCED_POWER = 0.06  # the mean periodogram of a balanced sample


@dataclass(frozen=True)
class CurveNeighbours:
    """Pairs of unit indices, each within a stratum, and the weight of their squared difference."""

    first: np.ndarray
    second: np.ndarray
    weights: np.ndarray  # may have a row for each variable
    random_shares: np.ndarray  # by stratum: the weight of the squared deviations

    @classmethod
    def from_positions(
        cls, positions: np.ndarray, strata: np.ndarray, units: np.ndarray, sample_sizes: np.ndarray
    ) -> CurveNeighbours:
        """Return the neighbours among selected units.

        Parameters
        ----------
        positions, strata, units
            Of each selected unit: its position in [0, 1] or NaN, its stratum index, and the index
            of the estimator's unit that stands for it.
        sample_sizes
            The estimator's, by stratum. Units that have no position count as selected at random.
        """
        order = np.lexsort((positions, strata))
        order = order[np.isfinite(positions[order])]
        positions, strata, units = positions[order], strata[order], units[order]
        counts = np.bincount(strata, minlength=len(sample_sizes))
        balance = (1 - _measure_randomness(positions, strata, counts)) * (counts > 2)
        balance *= np.minimum(counts / sample_sizes, 1)
        weights = balance * (sample_sizes - 1).clip(0) / (2 * (counts - 1).clip(1))
        is_pair = (strata[1:] == strata[:-1]) & (units[1:] != units[:-1])
        return cls(
            units[:-1][is_pair], units[1:][is_pair], weights[strata[1:][is_pair]], 1 - balance
        )

    def merge_units(self, targets: np.ndarray) -> CurveNeighbours:
        """Return the pairs once each unit is replaced by its index in a row of `targets`."""
        first, second = targets[:, self.first], targets[:, self.second]
        rows, pairs = np.nonzero(first != second)
        span, first, second = int(targets.max()) + 1, first[rows, pairs], second[rows, pairs]
        keys, columns = np.unique(first * span + second, return_inverse=True)
        weights = np.bincount(
            rows * len(keys) + columns, self.weights[pairs], len(targets) * len(keys)
        )
        weights = weights.reshape(len(targets), len(keys))
        return replace(self, first=keys // span, second=keys % span, weights=weights)


def _measure_randomness(
    positions: np.ndarray, strata: np.ndarray, counts: np.ndarray
) -> np.ndarray:
    """Return each stratum's mean periodogram of `positions` at low frequencies, scaled to [0, 1].

    It is near 0 for a balanced sample or a prefix of one, and near 1 for independent positions.
    For a random part of a balanced sample, it is the share that is missing.
    """
    frequency_counts = (counts // _MIN_UNITS_PER_WAVE).clip(1, _MAX_FREQUENCY)
    base = waves = np.exp(2j * np.pi * positions)
    power = np.zeros(len(counts))
    for frequency in range(frequency_counts.max()):
        real, imaginary = (
            np.bincount(strata, one, len(counts)) for one in (waves.real, waves.imag)
        )
        power += (real**2 + imaginary**2) * (frequency < frequency_counts)
        waves = waves * base
    power /= frequency_counts * counts.clip(1)
    return ((power - _BALANCED_POWER) / (1 - _BALANCED_POWER)).clip(0, 1)
