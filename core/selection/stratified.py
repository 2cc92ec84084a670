"""Selection within strata: balanced or random, and among the nodes of a lattice if spaced."""

from __future__ import annotations

from enum import StrEnum
from itertools import compress

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..messages import format_list
from ..progress import Progress
from .balanced import draw_balanced_points, draw_labelling_order
from .frame import LatticeRequest, SamplePoints, SamplingFrame
from .point_frame import get_candidate_counts
from .random_points import draw_random_points
from .spacing import DistanceConstraint, SpacingFilter
from .strata import Stratification

_MIN_UNITS_PER_POINT = 4  # a denser stratum is drawn at random
_MIN_UNITS_PER_EXISTING_POINT = 2  # so that most positions fall on unused units
_MIN_NODE_COUNT = 2


class Selection(StrEnum):
    """How the points of a stratum are selected. Both give equal inclusion probabilities."""

    BALANCED = "balanced"
    RANDOM = "random"


def select_points(
    frame: SamplingFrame,
    stratification: Stratification,
    counts: np.ndarray,
    selection: Selection,
    constraint: DistanceConstraint,
    rngs: tuple[np.random.Generator, np.random.Generator],
    progress: Progress,
) -> tuple[SamplePoints, np.ndarray | None]:
    """Draw up to `counts[h]` points of `frame` in each stratum h.

    Parameters
    ----------
    rngs
        The generators of the selection and of the lattice's offset.

    Returns
    -------
    The points in labelling order, and their positions along the curves of their strata. A position
    is NaN in a stratum that was drawn at random, and the array is None if all were.
    """
    (rng, offset_rng), is_spaced = rngs, False
    counts = np.where(stratification.sizes > 0, counts, 0)
    reserve = _MIN_UNITS_PER_EXISTING_POINT * len(constraint.x)
    if constraint.spacing:
        node_counts = (get_candidate_counts(counts) + 2 * reserve) * (counts > 0)
        request = LatticeRequest(
            constraint.spacing,
            constraint.is_along_lines,
            stratification.part_strata,
            node_counts,
            offset_rng,
            rng,
        )
        if (nodes := frame.restrict_to_lattice(request, progress.slice_range(0, 0.5))) is not None:
            _validate_nodes(nodes, stratification, counts, constraint.spacing)
            # In degrees, a lattice's rows may meet at the antimeridian or around a pole.
            is_geographic = frame.geodesy is not None and frame.geodesy.is_geographic
            frame, is_spaced = nodes, constraint.is_along_lines or not is_geographic
        progress = progress.slice_range(0.5, 1)
    spacing_filter = SpacingFilter(frame, stratification, constraint, is_spaced)
    is_balanced = (counts > 0) & (selection is Selection.BALANCED)
    if (unit_counts := frame.unit_counts) is not None:
        is_balanced &= _MIN_UNITS_PER_POINT * counts + reserve <= stratification.sum_parts(
            unit_counts
        )
    if not is_balanced.any():
        return draw_random_points(
            frame, stratification, counts, rng, progress, spacing_filter
        ), None
    points, positions = draw_balanced_points(
        frame, stratification, counts * is_balanced, rng, progress, spacing_filter
    )
    if (dense_counts := counts * ~is_balanced).any():
        others = draw_random_points(
            frame, stratification, dense_counts, rng, progress.slice_range(1, 1), spacing_filter
        )
        points = SamplePoints.from_batches(points, others)
        positions = np.append(positions, np.full(len(others), np.nan))
    order = draw_labelling_order(stratification.get_strata(points.parts), rng)
    return points.take(order), positions[order]


def _validate_nodes(
    nodes: SamplingFrame, stratification: Stratification, counts: np.ndarray, spacing: float
) -> None:
    """Raise if the lattice `nodes` leaves a stratum with too few units for a variance."""
    min_counts = np.minimum(counts, _MIN_NODE_COUNT)
    if (cells := stratification.cells) is not None:
        min_counts = np.minimum(min_counts, cells)
    unit_counts = nodes.unit_counts
    if (
        unit_counts is None
        or not (is_sparse := stratification.sum_parts(unit_counts) < min_counts).any()
    ):
        return
    raise AccuracyError(
        tr(
            "{arg.spacing} of {spacing:g} m leaves fewer than {limit} possible locations in these "
            "strata: {strata}. Lower {arg.spacing}, or merge or ignore those strata. Trying other "
            "seeds until one fits would bias the estimates."
        ),
        "spacing",
        code="spacing_leaves_too_few",
        spacing=spacing,
        limit=_MIN_NODE_COUNT,
        strata=format_list(compress(stratification.names, is_sparse)),
    )
