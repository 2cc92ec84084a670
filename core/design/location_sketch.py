"""A summary of a sample's locations, by which two results files show the units that they share.

It is a bottom-k sketch (Broder 1997). The hashes are so short that each fits many locations.
"""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..stats.arithmetic import compute_binomial_tail
from .inputs import Sample

_MAX_HASH_COUNT = 1_000
_MIN_BITS = 14
_SPARE_BITS = 7  # so that under 1% of the possible hashes occur
_COORDINATE_DECIMALS = 5
_SIGNIFICANCE_LEVEL = 1e-6


@dataclass(frozen=True)
class LocationSketch:
    """The lowest distinct `hashes`, each of `bits` bits. The field names are keys of RESULTS."""

    bits: int
    hashes: np.ndarray

    def __post_init__(self) -> None:
        if not (0 < self.bits < 63 and self.hashes.ndim == 1 and len(self.hashes)):
            raise ValueError(f"invalid sketch of {self.bits} bits, shape {self.hashes.shape}")

    def estimate_overlap(self, other: LocationSketch) -> float:
        """Return the shared locations over the geometric mean of the two samples' sizes.

        The result is 0 unless more hashes match than chance could explain.
        """
        bits = min(self.bits, other.bits)
        limit, truncated = 2**bits, []
        for sketch in (self, other):
            truncated.append(np.unique(sketch.hashes >> (sketch.bits - bits)))
            if len(sketch.hashes) == _MAX_HASH_COUNT:
                limit = min(limit, int(truncated[-1][-1]) + 1)
        first, second = (hashes[hashes < limit] for hashes in truncated)
        match_count = len(np.intersect1d(first, second, assume_unique=True))
        probability = len(second) / max(limit, 1)
        if compute_binomial_tail(match_count, len(first), probability) > _SIGNIFICANCE_LEVEL:
            return 0.0
        return float((match_count - len(first) * probability) / np.sqrt(len(first) * len(second)))


def build_location_sketch(sample: Sample) -> LocationSketch | None:
    """Return the sketch of the used rows of `sample`, or None if none has a location."""
    if sample.locations is None:
        return None
    locations = sample.locations[sample.exclusions.used & np.isfinite(sample.locations)]
    if not len(locations):
        return None
    x, y = (
        (part.round(_COORDINATE_DECIMALS) + 0.0).view(np.uint64)
        for part in (locations.real, locations.imag)
    )
    hashes = np.sort(_mix_bits(_mix_bits(x) + y))
    hashes = hashes[np.append(True, hashes[1:] != hashes[:-1])]
    bits = max(_MIN_BITS, len(hashes).bit_length() + _SPARE_BITS)
    lowest = hashes[: 2 * _MAX_HASH_COUNT] >> np.uint64(64 - bits)
    return LocationSketch(bits, np.unique(lowest)[:_MAX_HASH_COUNT].astype(np.int64))


def _mix_bits(values: np.ndarray) -> np.ndarray:
    """Apply the finalizer of SplitMix64. Its constants are part of the format of RESULTS."""
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        values = (values ^ (values >> np.uint64(shift))) * np.uint64(factor)
    return values ^ (values >> np.uint64(31))
