"""Sampling frames of polygons and of lines, and uniform random points within them."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from ..areas import AreaMethod
from ..edges import LineSegments, PolygonEdges
from ..geodesy import HECTARE, Bounds, CrsGeodesy, build_lattice
from ..labels import MISSING
from ..progress import Progress
from ..ranges import expand_ranges
from ..raster.grid import RasterGrid
from .frame import (
    AreaFrame,
    CandidateStream,
    FrameParts,
    LatticeRequest,
    SamplePoints,
    SamplingFrame,
    StratumCurves,
    pad_counts,
    select_by_size,
)
from .lattice import Lattice
from .point_frame import NodeRuns, PointCurves, PointFrame, get_candidate_counts, sort_along_curve

_HORIZONTAL_SLOPE = 1e-7  # an edge with a smaller slope is treated as horizontal
_BATCH_POINTS = 2**13
_PROBES_PER_SIDE = 65
_MAX_CANDIDATES = 2**19
_GOLDEN_RATIO = (5**0.5 - 1) / 2  # its multiples modulo 1 are evenly spread
_CELLS_PER_SPACING = 1000.1  # of the grid that a lattice over polygons is measured in
_MAX_LINE_NODES = 2**48  # beyond this, node indices lose precision
_MAX_LATTICE_CROSSINGS = 2**21  # of the lattice's rows with the polygons' edges

# Returns the index of the polygon that contains each x and y, or -1.
PointLocator = Callable[[np.ndarray, np.ndarray, Progress], np.ndarray]


def sample_polygon_points(
    edges: PolygonEdges, polygons: np.ndarray, uniforms: np.ndarray, progress: Progress
) -> tuple[np.ndarray, np.ndarray]:
    """Return x and y of a uniform point in each of `polygons`; NaN if rounding fails.

    `uniforms[0]` selects y by the area below it, and `uniforms[1]` selects x along that line.
    """
    is_used = np.bincount(polygons, minlength=edges.count) > 0
    edges, polygons = edges.select(is_used), (np.cumsum(is_used) - 1)[polygons]
    x, y = np.full(len(polygons), np.nan), _sample_y(edges, polygons, uniforms[0])
    order = np.lexsort((y, polygons))
    for start in range(0, len(order), _BATCH_POINTS):
        progress(start / len(order))
        batch = order[start : start + _BATCH_POINTS]
        lines, crossings = _intersect_scanlines(edges, polygons[batch], y[batch])
        if len(lines):
            entries, widths, lines = crossings[0::2], np.diff(crossings)[0::2], lines[0::2]
            crossed = np.unique(lines)
            spans, fractions = select_by_size(widths, lines, crossed, uniforms[1, batch[crossed]])
            x[batch[crossed]] = entries[spans] + fractions * widths[spans]
    return x, y


def _intersect_scanlines(
    edges: PolygonEdges, polygons: np.ndarray, y: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """Return the line index and x of each crossing of a horizontal line with its polygon, sorted.

    The lines are sorted by `polygons` and then `y`, which is how numpy orders complex numbers.
    """
    part = slice(*np.searchsorted(edges.polygon_indices, [polygons[0], polygons[-1] + 1]))
    x0, y0, x1, y1 = edges.x0[part], edges.y0[part], edges.x1[part], edges.y1[part]
    limits = edges.polygon_indices[part] + 1j * np.sort([y0, y1], axis=0)
    first, end = np.searchsorted(polygons + 1j * y, limits, "right")
    crossed, lines = expand_ranges(first, end - first)
    x = x0[crossed] + (y[lines] - y0[crossed]) * (x1 - x0)[crossed] / (y1 - y0)[crossed]
    order = np.lexsort((x, lines))
    return lines[order], x[order]


def _sample_y(edges: PolygonEdges, polygons: np.ndarray, uniforms: np.ndarray) -> np.ndarray:
    """Invert the area below y in `polygons`, whose width is linear between vertices."""
    run, rise = edges.x1 - edges.x0, np.abs(edges.y1 - edges.y0)
    is_horizontal = rise <= _HORIZONTAL_SLOPE * np.abs(run)
    slope = np.where(is_horizontal, 0, run) / np.where(is_horizontal, 1, rise)
    levels, owners = (
        np.sort([edges.y0, edges.y1], axis=0).ravel(),
        np.tile(edges.polygon_indices, 2),
    )
    order = np.lexsort((levels, owners))
    levels, owners = levels[order], owners[order]
    first_levels = 2 * edges.first_edges[owners]

    def accumulate_by_polygon(steps: np.ndarray) -> np.ndarray:
        sums = np.cumsum(steps)
        return sums - (sums - steps)[first_levels]

    # Upwards, each edge adds its run to the width, evenly over its rise.
    jumps = np.concatenate([np.where(is_horizontal, run, 0), np.zeros(len(run))])[order]
    heights = np.where(np.diff(owners, append=-1) == 0, np.diff(levels, append=0), 0)
    growth = accumulate_by_polygon(np.concatenate([slope, -slope])[order]) * heights
    widths = accumulate_by_polygon(jumps + growth)
    bottom, top = np.maximum(widths - growth, 0), np.maximum(widths, 0)
    slabs, fractions = select_by_size((bottom + top) * heights, owners, polygons, uniforms)
    bottom, top = bottom[slabs], top[slabs]
    width = np.sqrt(bottom**2 + fractions * (top**2 - bottom**2))
    offsets = heights[slabs] * fractions * (bottom + top) / np.maximum(bottom + width, 1e-300)
    return levels[slabs] + offsets


def compute_scale_lattice(
    geodesy: CrsGeodesy, bounds: Bounds, rows: int = _PROBES_PER_SIDE
) -> np.ndarray:
    """Return the area scale on a lattice over `bounds`, from south to north; 0 off the globe."""
    scales = geodesy.compute_area_scale(*build_lattice(bounds, _PROBES_PER_SIDE, rows))
    return np.nan_to_num(scales).reshape(rows, -1)


class PolygonFrame(AreaFrame):
    """Disjoint polygons. `part_indices` holds the index in `parts` of each polygon."""

    def __init__(
        self,
        edges: PolygonEdges,
        part_indices: np.ndarray,
        parts: FrameParts,
        geodesy: CrsGeodesy | None,
        locate_points: PointLocator,
    ) -> None:
        self.parts, self.geodesy, self._locate_points = parts, geodesy, locate_points
        self.bounds = edges.bounds if edges.count else (0, 0, 0, 0)
        self._edges, self._part_indices = edges, part_indices

    def create_stream(
        self, strata: np.ndarray, count: int, rng: np.random.Generator
    ) -> CandidateStream:
        def sample_points(polygons: np.ndarray, _: np.ndarray, progress: Progress) -> SamplePoints:
            x, y = sample_polygon_points(
                self._edges, polygons, rng.random((2, len(polygons))), progress
            )
            return SamplePoints(x, y, self._part_indices[polygons]).take(np.isfinite(x))

        areas, polygon_strata = self._edges.plane_areas, strata[self._part_indices]
        planar_stream = _ProportionalStream(
            np.maximum(areas, 0), polygon_strata, sample_points, rng
        )
        if self.geodesy is None or self.parts.method is not AreaMethod.ELLIPSOIDAL:
            return planar_stream
        max_scale = compute_scale_lattice(self.geodesy, self.bounds).max()
        plane_areas = np.bincount(polygon_strata + 1, areas, count + 1)[1:]
        ground_areas = np.bincount(strata + 1, self.parts.sizes, count + 1)[1:] * HECTARE
        return _AreaCorrectedStream(
            planar_stream,
            self.geodesy,
            max_scale,
            plane_areas * max_scale / np.maximum(ground_areas, 1e-300),
            rng,
        )

    def build_curves(
        self, strata: np.ndarray, counts: np.ndarray, rng: np.random.Generator, progress: Progress
    ) -> StratumCurves:
        """The candidates are a randomly shifted Kronecker sequence in each stratum."""
        west, south, east, north = self._edges.boxes.T
        centres, areas = (west + east + 1j * (south + north)) / 2, self._edges.plane_areas.clip(0)
        polygons, shares = _spread_candidates(
            centres, areas, strata[self._part_indices], counts, self.bounds, rng
        )
        uniforms = np.stack([shares, (np.arange(len(shares)) * _GOLDEN_RATIO + rng.random()) % 1])
        x, y = sample_polygon_points(self._edges, polygons, uniforms, progress)
        points = SamplePoints(x, y, self._part_indices[polygons]).take(np.isfinite(x))
        weights = None
        if self.geodesy is not None and self.parts.method is AreaMethod.ELLIPSOIDAL:
            weights = np.nan_to_num(self.geodesy.compute_area_scale(points.x, points.y))
        return PointCurves(self, points, strata, weights)

    def restrict_to_lattice(
        self, request: LatticeRequest, progress: Progress
    ) -> SamplingFrame | None:
        if (geodesy := self.geodesy) is None:
            return None
        (west, south, east, north), edges = self.bounds, self._edges
        side = request.spacing / _CELLS_PER_SPACING / geodesy.nominal_unit_metres
        width, height = int((east - west) / side) + 1, int((north - south) / side) + 1
        grid = RasterGrid(width, height, (west, side, 0, south, 0, side))

        def get_areas(columns: np.ndarray, rows: np.ndarray) -> np.ndarray:
            scales = geodesy.compute_area_scale(*grid.get_centres(columns.ravel(), rows.ravel()))
            return scales.reshape(rows.shape)

        lattice = Lattice.from_spacing(
            request.spacing,
            grid,
            grid.full_window,
            geodesy,
            get_areas if self.parts.method is AreaMethod.ELLIPSOIDAL else None,
            request.offset_rng,
        )
        rise = np.abs(edges.y1 - edges.y0).sum() / side
        if lattice is None or max(rise, height) > _MAX_LATTICE_CROSSINGS * lattice.row_step:
            return None
        rows = lattice.list_rows(0, height)
        first, end = np.searchsorted(south + rows * side, edges.boxes[:, [1, 3]].T, "right")
        polygons, row_indices = expand_ranges(first, end - first)
        if not len(polygons):
            return PointFrame(self, SamplePoints.from_batches())
        y = south + rows[row_indices] * side
        lines, crossings = _intersect_scanlines(edges, polygons, y)
        lines, limits = lines[0::2], ((crossings - west) / side).reshape(-1, 2).T
        columns, steps, counts = lattice.find_nodes(rows[row_indices[lines]], *limits)
        starts = west + columns * side + 1j * y[lines]
        runs = NodeRuns(starts, steps * side, counts, self._part_indices[polygons[lines]])
        nodes = runs.subsample_nodes(request.part_strata, request.node_counts, request.rng)
        return PointFrame(
            self, nodes.take(lattice.thin_nodes(*grid.get_positions(nodes.x, nodes.y)))
        )

    def locate_points(self, x: np.ndarray, y: np.ndarray, progress: Progress) -> SamplePoints:
        polygons = self._locate_points(x, y, progress)
        return SamplePoints(x, y, np.append(self._part_indices, MISSING)[polygons])


class LineFrame(SamplingFrame):
    """Line segments. `part_indices` holds the index in `parts` of each segment."""

    def __init__(
        self,
        segments: LineSegments,
        part_indices: np.ndarray,
        parts: FrameParts,
        geodesy: CrsGeodesy | None,
    ) -> None:
        self.parts, self.geodesy, self.bounds = parts, geodesy, segments.bounds
        self._segments, self._part_indices = segments, part_indices

    def create_stream(
        self, strata: np.ndarray, count: int, rng: np.random.Generator
    ) -> CandidateStream:
        return _ProportionalStream(
            self._segments.lengths, strata[self._part_indices], self._interpolate_points, rng
        )

    def build_curves(
        self, strata: np.ndarray, counts: np.ndarray, rng: np.random.Generator, progress: Progress
    ) -> StratumCurves:
        """The candidates are a systematic sample of each stratum."""
        segments = self._segments
        indices, shares = _spread_candidates(
            segments.starts, segments.lengths, strata[self._part_indices], counts, self.bounds, rng
        )
        return PointCurves(self, self._interpolate_points(indices, shares, progress), strata)

    def restrict_to_lattice(
        self, request: LatticeRequest, progress: Progress
    ) -> SamplingFrame | None:
        """The nodes are at equal steps along all the lines, end to end."""
        if not request.is_along_lines or self.parts.sizes.sum() > _MAX_LINE_NODES * request.spacing:
            return None
        segments, offset = self._segments, request.offset_rng.random()
        limits = np.append(0, np.cumsum(segments.lengths)) / request.spacing - offset
        node_indices = np.ceil(limits)
        steps = (segments.ends - segments.starts) * (request.spacing / segments.lengths)
        starts = segments.starts + (node_indices - limits)[:-1] * steps
        runs = NodeRuns(starts, steps, np.diff(node_indices).astype(np.int64), self._part_indices)
        return PointFrame(
            self, runs.subsample_nodes(request.part_strata, request.node_counts, request.rng)
        )

    def interpolate_points(self, shares: np.ndarray, progress: Progress) -> SamplePoints:
        """Return the points at the fractions `shares` of the length of all lines, end to end."""
        lengths = self._segments.lengths
        keys = np.zeros(len(lengths), np.intp), np.zeros(len(shares), np.intp)
        return self._interpolate_points(*select_by_size(lengths, *keys, shares), progress)

    def _interpolate_points(
        self, segments: np.ndarray, shares: np.ndarray, _: Progress
    ) -> SamplePoints:
        return SamplePoints(
            *self._segments.interpolate_points(segments, shares), self._part_indices[segments]
        )


def _spread_candidates(
    locations: np.ndarray,
    sizes: np.ndarray,
    strata: np.ndarray,
    counts: np.ndarray,
    bounds: Bounds,
    rng: np.random.Generator,
) -> tuple[np.ndarray, np.ndarray]:
    """Select items systematically by `sizes`, as candidates for `counts[h]` points of stratum h.

    The items are ordered along the curve through their `locations`, which are complex numbers.
    Returns the index of each candidate's item, and the fraction of it at which the candidate lies.
    """
    order = sort_along_curve(locations.real, locations.imag, strata, bounds)
    counts = get_candidate_counts(counts)
    keys, ranks = expand_ranges(np.zeros_like(counts), counts)
    uniforms = (ranks + rng.random(len(counts))[keys]) / counts[keys]
    items, shares = select_by_size(sizes[order], strata[order] + 1, keys + 1, uniforms)
    return order[items], shares


class _ProportionalStream(CandidateStream):
    """Selects items in proportion to `sizes`, and has `sample_points` put a point in each."""

    def __init__(
        self,
        sizes: np.ndarray,
        strata: np.ndarray,
        sample_points: Callable[[np.ndarray, np.ndarray, Progress], SamplePoints],
        rng: np.random.Generator,
    ) -> None:
        self._order = np.argsort(strata, kind="stable")
        self._sizes, self._keys = sizes[self._order], strata[self._order] + 1
        self._sample_points, self._rng = sample_points, rng

    def draw_candidates(self, counts: np.ndarray, progress: Progress) -> SamplePoints:
        keys = np.repeat(np.arange(len(counts)) + 1, counts)
        items, shares = select_by_size(self._sizes, self._keys, keys, self._rng.random(len(keys)))
        return self._sample_points(self._order[items], shares, progress)


@dataclass(frozen=True)
class _AreaCorrectedStream(CandidateStream):
    """Rejection sampling that turns points uniform in the plane into points uniform in area."""

    planar_stream: CandidateStream
    geodesy: CrsGeodesy
    max_scale: float
    candidates_per_point: np.ndarray
    rng: np.random.Generator

    def draw_candidates(self, counts: np.ndarray, progress: Progress) -> SamplePoints:
        candidate_counts = np.minimum(
            pad_counts(counts) * self.candidates_per_point, np.maximum(counts, _MAX_CANDIDATES)
        )
        points = self.planar_stream.draw_candidates(candidate_counts.astype(np.int64), progress)
        thresholds = self.rng.random(len(points)) * self.max_scale
        return points.take(self.geodesy.compute_area_scale(points.x, points.y) > thresholds)
