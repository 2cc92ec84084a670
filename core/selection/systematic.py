"""Systematic samples with a random start: a grid over a surface, or equal steps along lines."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ..areas import AreaMethod
from ..errors import AccuracyError
from ..geodesy import HECTARE
from ..i18n import tr
from ..labels import MISSING
from ..progress import Progress
from .frame import AreaFrame, SamplePoints, SamplingFrame
from .shape_frames import LineFrame, compute_scale_lattice
from .spacing import DistanceConstraint, SpacingFilter
from .strata import Stratification

_MAX_NODE_COUNT = 50_000_000
_NODE_BATCH_SIZE = 2**19
_PROFILE_ROW_COUNT = 513


def compute_max_grid_count(frame: SamplingFrame, spacing: float) -> float:
    """Return the expected size of the densest systematic sample that keeps `spacing` metres."""
    if not spacing:
        return np.inf
    step = frame.get_grid_step(spacing)
    return float(frame.parts.sizes.sum()) / (step if frame.parts.are_lines else step**2 / HECTARE)


def draw_systematic_points(
    frame: SamplingFrame,
    expected_count: float,
    unaligned: bool,
    constraint: DistanceConstraint,
    rng: np.random.Generator,
    progress: Progress,
) -> tuple[SamplePoints, float]:
    """Draw `expected_count` points on average; the number depends on the random start.

    Returns the points in random order, and the share of points rejected as too close to those of
    `constraint`.
    """
    if isinstance(frame, LineFrame):
        starts = rng.random(int(expected_count) + 1 if unaligned else 1)
        fractions = (np.arange(int(expected_count) + 1) + starts) / expected_count
        points = frame.interpolate_points(fractions[fractions < 1], progress)
    elif isinstance(frame, AreaFrame):
        points = _draw_grid(frame, expected_count, unaligned, rng, progress)
    _, unique_indices = np.unique(frame.get_unit_ids(points.x, points.y), return_index=True)
    whole_frame = Stratification.from_whole_frame(frame.parts)
    spacing_filter = SpacingFilter(frame, whole_frame, constraint, is_spaced=True)
    points = points.take(rng.permutation(unique_indices))
    points = points.take(spacing_filter.get_unused_mask(points))
    is_accepted = spacing_filter.accept_points(points, progress)
    return points.take(is_accepted), np.count_nonzero(~is_accepted) / max(len(points), 1)


@dataclass(frozen=True)
class _ScaleProfile:
    """The area scale along y. Grid rows are evenly spaced in `cumulative_scales`."""

    y: np.ndarray
    scales: np.ndarray  # at each y, the maximum ground area of a square coordinate unit
    x_scale: float  # the ground length of a unit of x, at the centre

    @classmethod
    def from_frame(cls, frame: AreaFrame) -> _ScaleProfile:
        west, south, east, north = frame.bounds
        y, geodesy = np.linspace(south, north, _PROFILE_ROW_COUNT), frame.geodesy
        if geodesy is None or frame.parts.method is not AreaMethod.ELLIPSOIDAL:
            unit = 1.0 if geodesy is None else geodesy.unit_size
            return cls(y, np.full(len(y), unit**2), unit)
        scales = compute_scale_lattice(geodesy, frame.bounds, len(y)).max(axis=1)
        metric = geodesy.compute_metric_tensor(
            np.array([west + east]) / 2, np.array([south + north]) / 2
        )
        return cls(
            y, scales, np.nan_to_num(np.sqrt(metric[0, 0, 0]), nan=geodesy.nominal_unit_metres)
        )

    @property
    def cumulative_scales(self) -> np.ndarray:
        return np.append(0, np.cumsum((self.scales[1:] + self.scales[:-1]) / 2 * np.diff(self.y)))


def _draw_grid(
    frame: AreaFrame,
    expected_count: float,
    unaligned: bool,
    rng: np.random.Generator,
    progress: Progress,
) -> SamplePoints:
    west, _, east, _ = frame.bounds
    profile = _ScaleProfile.from_frame(frame)
    node_area, cumulative_scales = frame.total_area / expected_count, profile.cumulative_scales
    x_step = np.sqrt(node_area) / profile.x_scale
    y_step = node_area / x_step
    column_count = int((east - west) / x_step) + 1
    row_count = int(cumulative_scales[-1] / y_step) + 1
    if (node_count := column_count * row_count) > _MAX_NODE_COUNT:
        message = tr(
            "The frame fills so little of its bounding box that the grid has {count:,} nodes; the "
            "limit is {limit:,}. Draw fewer points, or set {arg.design} to “simple”."
        )
        raise AccuracyError(
            message, "design", code="grid_too_large", count=node_count, limit=_MAX_NODE_COUNT
        )
    # In an unaligned grid each row has its own x offset, and each column its own y offset.
    x_offsets = np.resize(rng.random(row_count if unaligned else 1), row_count)
    y_offsets = np.resize(rng.random(column_count if unaligned else 1), column_count)
    batches = []
    for start in range(0, node_count, _NODE_BATCH_SIZE):
        end = min(start + _NODE_BATCH_SIZE, node_count)
        rows, columns = np.divmod(np.arange(start, end), column_count)
        x = west + (columns + x_offsets[rows]) * x_step
        positions = (rows + y_offsets[columns]) * y_step
        y = np.interp(positions, cumulative_scales, profile.y, right=np.nan)
        is_inside = np.isfinite(y) & (x < east)
        x, y = x[is_inside], y[is_inside]
        if frame.geodesy is not None and frame.parts.method is AreaMethod.ELLIPSOIDAL:
            # Thinning corrects for a scale that also varies along a row.
            thresholds = rng.random(len(x)) * np.interp(y, profile.y, profile.scales) * (1 - 1e-4)
            is_accepted = frame.geodesy.compute_area_scale(x, y) >= thresholds
            x, y = x[is_accepted], y[is_accepted]
        points = frame.locate_points(
            x, y, progress.slice_range(start / node_count, end / node_count)
        )
        batches.append(points.take(points.parts != MISSING))
    return SamplePoints.from_batches(*batches)
