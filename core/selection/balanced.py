"""Spatially balanced selection: positions along a curve through each stratum.

It is a form of generalized random-tessellation stratified sampling (Stevens and Olsen 2004).
"""

from __future__ import annotations

import numpy as np

from ..progress import Progress
from .frame import SamplePoints, SamplingFrame, is_member
from .spacing import SpacingFilter
from .strata import Stratification

_MIN_FRACTION_FOR_SHIFT = 0.01  # below this sampling fraction, a unit is hardly ever hit twice
_MAX_ROUNDS = 200
_MIN_RUN_LENGTH = 8  # of the units whose labelling order is shuffled; also the runs per doubling


def draw_balanced_points(
    frame: SamplingFrame,
    stratification: Stratification,
    counts: np.ndarray,
    rng: np.random.Generator,
    progress: Progress,
    spacing_filter: SpacingFilter,
) -> tuple[SamplePoints, np.ndarray]:
    """Draw `counts[h]` spatially balanced points of `frame` in each stratum h.

    A position is replaced by an independent uniform one if its unit is in use, or if
    `spacing_filter` rejects it. Returns the points, in labelling order within each stratum, and
    their positions along its curve.
    """
    curves = frame.build_curves(
        stratification.part_strata, counts, rng, progress.slice_range(0, 0.2)
    )
    strata = np.repeat(np.arange(len(counts)), counts)
    positions = np.concatenate([draw_curve_positions(count, rng) for count in counts[counts > 0]])
    if (unit_counts := frame.unit_counts) is not None:
        # Only a unit that two intervals share can be hit twice. A circular shift makes that
        # equally likely for all units, so that their inclusion probabilities stay equal.
        is_shifted = counts > _MIN_FRACTION_FOR_SHIFT * stratification.sum_parts(unit_counts)
        positions = (positions + (rng.random(len(counts)) * is_shifted)[strata]) % 1
    pending, accepted, batches = np.arange(len(strata)), np.empty(0, np.intp), []
    used_ids = frame.get_unit_ids(np.empty(0), np.empty(0))
    for round_index in range(_MAX_ROUNDS):
        step = progress.slice_range(1 if round_index else 0.2, 1)
        points = curves.locate_positions(strata[pending], positions[pending], step)
        ids, is_valid = frame.get_unit_ids(points.x, points.y), np.zeros(len(points), bool)
        is_valid[np.unique(ids, return_index=True)[1]] = True
        is_valid &= ~is_member(ids, used_ids) & spacing_filter.get_unused_mask(points)
        is_valid[is_valid] = spacing_filter.accept_points(points.take(is_valid), step)
        batches.append(points.take(is_valid))
        used_ids, accepted = (
            np.append(used_ids, ids[is_valid]),
            np.append(accepted, pending[is_valid]),
        )
        if not len(pending := pending[~is_valid]):
            break
        positions[pending] = rng.random(len(pending))
    order = np.argsort(accepted)
    return SamplePoints.from_batches(*batches).take(order), positions[accepted[order]]


def draw_curve_positions(shape: int | tuple[int, ...], rng: np.random.Generator) -> np.ndarray:
    """Return positions in [0, 1), in labelling order along the last axis of `shape`.

    Each position is uniform. The first 2**k lie one in each of 2**k equal intervals, so every
    prefix is balanced. A stratum of N units in curve order takes those of rank floor(position N).
    """
    positions = rng.random(shape)
    count = positions.shape[-1]
    for start in (2**level for level in range(max(count - 1, 0).bit_length())):
        new = positions[..., start : 2 * start]
        new += (2 * start * positions[..., : new.shape[-1]]).astype(np.int64) ^ 1
        new /= 2 * start
    return np.minimum(positions, np.nextafter(1, 0))


def draw_labelling_order(strata: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Return an order of units in which a prefix has about the same share of each of `strata`.

    Each stratum keeps its order, except within short runs. Without that shuffle, every second
    unit of `draw_curve_positions` would lie in the same half of the curve.
    """
    by_stratum, counts = np.argsort(strata, kind="stable"), np.bincount(strata)
    starts = np.repeat(np.cumsum(counts) - counts, counts)
    ranks = np.arange(len(strata)) - starts
    run_lengths = np.maximum(2 ** np.frexp(ranks)[1] // (2 * _MIN_RUN_LENGTH), _MIN_RUN_LENGTH)
    shuffled = np.lexsort((rng.random(len(strata)), starts + ranks - ranks % run_lengths))
    fractions = (ranks + rng.random(len(strata))) / np.repeat(counts, counts)
    return by_stratum[shuffled[np.argsort(fractions)]]
