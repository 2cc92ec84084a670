"""Equal areas have equal inclusion probabilities, in every kind of frame and design."""

import struct

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage
from scipy.spatial.distance import pdist
from scipy.stats import chi2

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.design.sample_design import StoredMethod
from thematic_accuracy.core.edges import LineSegments, PolygonEdges
from thematic_accuracy.core.geodesy import CrsGeodesy
from thematic_accuracy.core.labels import Labels
from thematic_accuracy.core.planning.drawing import POINT_DESIGNS, DrawRequest, draw_sample
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.blocks import RasterBlocks, build_block_histogram
from thematic_accuracy.core.raster.cells import Raster, ValueCoding
from thematic_accuracy.core.raster.grid import RasterGrid, compute_cell_areas
from thematic_accuracy.core.raster.hilbert import compute_hilbert_indices
from thematic_accuracy.core.raster.region import GridRegion
from thematic_accuracy.core.raster.zones import Zoning, build_neighbour_zoning
from thematic_accuracy.core.selection.cell_frame import CellFrame
from thematic_accuracy.core.selection.frame import FrameParts
from thematic_accuracy.core.selection.shape_frames import (
    LineFrame,
    PolygonFrame,
    sample_polygon_points,
)
from thematic_accuracy.core.selection.spacing import DistanceConstraint, SpacingIndex
from thematic_accuracy.core.selection.stratified import Selection

RADIUS = 6_371_000.0
SPHERE = CrsGeodesy(RADIUS, RADIUS, np.pi / 180)
PLANE = CrsGeodesy(RADIUS, RADIUS, 1, lambda x, y: (x / RADIUS, y / RADIUS))
IDENTITY = (0, 1, 0, 0, 0, 1)


def build_cell_frame(values, transform=IDENTITY, ground=None, side=8, zoning=None, block=(16, 16)):
    grid = RasterGrid(values.shape[1], values.shape[0], transform, block)
    blocks = RasterBlocks(
        Raster.from_array(values, grid, ValueCoding(nodata=0)),
        GridRegion(grid),
        zoning or Zoning(),
        side,
    )
    areas = compute_cell_areas(grid, ground)
    return CellFrame(build_block_histogram(blocks, areas, NO_PROGRESS), areas, ground)


def build_outlines(*polygons):
    def encode_wkb(rings):
        closed = [np.array([*ring, ring[0]], "<f8") for ring in rings]
        body = b"".join(struct.pack("<I", len(ring)) + ring.tobytes() for ring in closed)
        return struct.pack("<BII", 1, 3, len(rings)) + body

    return PolygonEdges.from_wkb(map(encode_wkb, polygons))


def build_single_part(size, method, **options):
    return FrameParts(
        Labels.from_values([1]), np.zeros(1, int), np.array([size]), method, **options
    )


def count_selections(frame, request, draw_count):
    """Return how often each cell was drawn."""
    rng, counts = np.random.default_rng(1), np.zeros((frame.grid.height, frame.grid.width))
    for _ in range(draw_count):
        points = draw_sample(frame, request, rng).points
        columns, rows, _ = frame.grid.locate_cells(points.x, points.y)
        assert len(set(zip(columns, rows))) == len(points)
        counts[rows, columns] += 1
    return counts


def is_good_fit(observed, expected, probabilities=0.0):
    """Apply a chi-squared test to counts of draw_count without replacement."""
    statistic = np.sum((observed - expected) ** 2 / (expected * (1 - probabilities)))
    return chi2.sf(statistic, np.size(observed)) > 0.001


@pytest.fixture
def values():
    return np.random.default_rng(0).choice(3, (13, 19), p=[0.1, 0.75, 0.15]).astype("u1")


@pytest.mark.parametrize("selection", Selection)
def test_the_cells_of_a_stratum_have_equal_probabilities(values, selection):
    request = DrawRequest(counts={1: 40, 2: 20}, selection=selection)
    counts = count_selections(build_cell_frame(values), request, 300)
    probabilities = (np.array([0, 40, 20]) / np.bincount(values.ravel()))[values[values > 0]]
    assert not counts[values == 0].any()
    assert is_good_fit(counts[values > 0], 300 * probabilities, probabilities)


@pytest.mark.parametrize(
    "draw_request",
    [
        DrawRequest(StoredMethod.SIMPLE, total=30),
        DrawRequest(StoredMethod.SYSTEMATIC, total=30),
        DrawRequest(StoredMethod.SYSTEMATIC, total=10, unaligned=True),
    ],
)
def test_unstratified_designs_give_every_cell_the_same_probability(values, draw_request):
    counts, probability = (
        count_selections(build_cell_frame(values), draw_request, 400),
        draw_request.total / np.sum(values > 0),
    )
    assert is_good_fit(counts[values > 0], 400 * probability, probability)


def test_balanced_points_take_the_cells_at_their_positions_along_the_curve():
    values = np.random.default_rng(0).integers(3, size=(150, 210), dtype="u1")
    sample = draw_sample(build_cell_frame(values, side=32), DrawRequest(counts={1: 70, 2: 9}), 1)
    for stratum in (0, 1):
        rows, columns = np.nonzero(values == stratum + 1)
        order, is_member = (
            np.argsort(compute_hilbert_indices(columns, rows, 256)),
            sample.row_strata == stratum,
        )
        cells = order[(sample.curve_positions[is_member] * len(order)).astype(int)]
        assert (sample.points.x[is_member] == columns[cells] + 0.5).all()
        assert (sample.points.y[is_member] == rows[cells] + 0.5).all()


def build_square_frame(frame_type, geodesy=PLANE, side=1024):
    """Return a frame of one class that fills a square evenly."""
    if frame_type == "cells":
        return build_cell_frame(
            np.ones((256, 256), "u1"), (0, side / 256, 0, 0, 0, side / 256), geodesy, 64
        )
    if frame_type == "polygons":
        halves = [[[(0, 0), (side, side), corner]] for corner in [(0, side), (side, 0)]]
        method = AreaMethod.ELLIPSOIDAL if geodesy.is_geographic else AreaMethod.NOMINAL
        parts = build_single_part(side**2 / 1e4, method)
        return PolygonFrame(build_outlines(*halves), np.zeros(2, int), parts, geodesy, None)
    lines = [struct.pack("<BII4d", 1, 2, 2, 0, y, side, y) for y in np.arange(16, side, 32)]
    parts = build_single_part(32.0 * side, AreaMethod.ELLIPSOIDAL, are_lines=True)
    return LineFrame(LineSegments.from_wkb(lines), np.zeros(32, int), parts, geodesy)


@pytest.mark.parametrize("frame_type", ["cells", "polygons", "lines"])
@pytest.mark.parametrize("spacing", [0, 8])
def test_every_prefix_of_a_balanced_sample_is_spread_evenly(frame_type, spacing):
    request = DrawRequest(total=256, constraint=DistanceConstraint(spacing, is_along_lines=True))
    points = draw_sample(build_square_frame(frame_type), request, 1).points
    for length in (64, 128, 256):
        counts = np.histogram2d(points.x[:length], points.y[:length], 4, [(0, 1024)] * 2)[0]
        assert counts.var() < length / 16 / 4  # a quarter of that of independent points


@pytest.mark.parametrize("frame_type", ["cells", "polygons", "lines"])
@pytest.mark.parametrize("selection", Selection)
def test_a_spacing_does_not_favour_the_edge_of_a_frame(frame_type, selection):
    frame, rng = build_square_frame(frame_type), np.random.default_rng(1)
    constraint = DistanceConstraint(128, is_along_lines=True)
    request, x = DrawRequest(total=40, constraint=constraint, selection=selection), []
    for _ in range(100):
        points = draw_sample(frame, request, rng).points
        rows = points.y * (1000 if frame_type == "lines" else 1)
        assert len(points) == 40 and pdist(np.stack([points.x, rows], 1)).min() > 128 - 1e-6
        x.append(points.x)
    edge_shares = np.mean(np.abs(np.array(x) - 512) > 512 - 64, axis=1)
    assert edge_shares.mean() == pytest.approx(128 / 1024, abs=3 * edge_shares.std() / 10)


@pytest.mark.parametrize("frame_type", ["cells", "polygons"])
@pytest.mark.parametrize("total", [50, 5000])
def test_a_lattice_in_degrees_keeps_its_spacing_and_represents_equal_areas(frame_type, total):
    frame, rng = build_square_frame(frame_type, SPHERE, side=80), np.random.default_rng(1)
    request, shares = DrawRequest(total=total, constraint=DistanceConstraint(4e5)), []
    for _ in range(30):
        points = draw_sample(frame, request, rng).points
        assert pdist(SPHERE.compute_geocentric(points.x, points.y)).min() >= 4e5
        shares.append(np.mean(points.y < 30))
    expected = 0.5 / np.sin(np.radians(80))
    assert np.mean(shares) == pytest.approx(expected, abs=3 * np.std(shares) / 30**0.5)


def test_cells_already_drawn_are_skipped_and_the_rest_stay_equal(values):
    rows, columns = (index[::2] for index in np.nonzero(values))
    request = DrawRequest(
        StoredMethod.SIMPLE, total=30, constraint=DistanceConstraint(0, columns + 0.1, rows + 0.9)
    )
    counts, is_free = count_selections(build_cell_frame(values), request, 200), values > 0
    is_free[rows, columns] = False
    probability = 30 / is_free.sum()
    assert counts[is_free].sum() == 200 * 30 and is_good_fit(
        counts[is_free], 200 * probability, probability
    )


@pytest.mark.parametrize("design", POINT_DESIGNS)
def test_cells_in_degrees_have_probabilities_by_their_area(design):
    frame = build_cell_frame(np.ones((18, 120), "u1"), (0, 1, 0, 0, 0, 5), SPHERE, side=64)
    by_row = count_selections(frame, DrawRequest(design, total=100), 150).sum(axis=1)
    assert is_good_fit(by_row, 150 * 100 * np.diff(np.sin(np.radians(np.arange(0, 91, 5)))))


def test_every_cell_in_degrees_can_be_drawn():
    frame = build_cell_frame(np.ones((18, 10), "u1"), (0, 1, 0, 0, 0, 5), SPHERE)
    assert (count_selections(frame, DrawRequest(total=180), 1) == 1).all()


def test_points_fill_a_polygon_with_a_hole_and_a_notch_evenly():
    shell = [(0, 0), (6, 0), (6, 6), (4, 6), (4, 4), (3, 4), (3, 6), (0, 6)]
    is_inside = np.ones((6, 6), bool)
    is_inside[3, 4:] = is_inside[1:3, 1:3] = False
    rotation = np.array([[0.8, 0.6], [-0.6, 0.8]])
    for matrix in (np.eye(2), rotation, np.diag([1e4, 1e-3]) @ rotation):
        rings = [
            np.array(ring) @ matrix + 5e5 for ring in (shell, [(1, 1), (3, 1), (3, 3), (1, 3)])
        ]
        uniforms = np.random.default_rng(1).random((2, 30_000))
        shapes = build_outlines([[(0, 0), (9, 1), (4, 7)]], rings)
        x, y = sample_polygon_points(shapes, np.ones(30_000, int), uniforms, NO_PROGRESS)
        unrotated = (np.stack([x, y], 1) - 5e5) @ np.linalg.inv(matrix)
        counts = np.histogram2d(*unrotated.T, bins=6, range=[(0, 6), (0, 6)])[0]
        assert counts[is_inside].sum() == 30_000 and is_good_fit(counts[is_inside], 1000)


@pytest.mark.parametrize("design", POINT_DESIGNS)
def test_polygons_in_degrees_are_sampled_by_ground_area(design):
    def locate_points(x, y, progress):
        return np.where((x >= 0) & (x <= 9) & (y >= 0) & (y <= 90), y > 30, -1)

    shapes = build_outlines(
        [[(0, 0), (9, 0), (9, 30), (0, 30)]], [[(0, 30), (9, 30), (9, 90), (0, 90)]]
    )
    parts = build_single_part(RADIUS**2 * np.radians(9) / 1e4, AreaMethod.ELLIPSOIDAL)
    frame = PolygonFrame(shapes, np.zeros(2, int), parts, SPHERE, locate_points)
    points = draw_sample(frame, DrawRequest(design, total=20_000), seed=1).points
    assert is_good_fit(np.histogram(np.sin(np.radians(points.y)), 10, (0, 1))[0], 2000)


def test_lines_in_degrees_are_sampled_by_ground_length():
    lines = [struct.pack("<BII4d", 1, 2, 2, 0, latitude, 10, latitude) for latitude in (0, 60)]
    segments = LineSegments.from_wkb(lines).convert_to_metres(SPHERE)
    assert segments.lengths.sum() == pytest.approx(1.5 * RADIUS * np.radians(10))
    parts = build_single_part(segments.lengths.sum(), AreaMethod.ELLIPSOIDAL, are_lines=True)
    frame = LineFrame(segments, np.zeros(len(segments), int), parts, SPHERE)
    points = draw_sample(frame, DrawRequest(total=15_000), seed=1).points
    assert is_good_fit(np.histogram2d(points.y, points.x, (2, 5))[0], np.array([[2000], [1000]]))


@given(st.integers(0, 999), st.integers(1, 30), st.integers(1, 30), st.sampled_from([2, 5, 64]))
def test_neighbour_levels_match_a_filter_for_any_block_size(seed, height, width, side):
    values = np.random.default_rng(seed).integers(0, 4, (height, width), "u1")
    neighbour_counts = ndimage.convolve(
        (values == 2).astype(int), np.ones((3, 3), int), mode="constant"
    )
    pairs, counts = np.unique((values * 10 + neighbour_counts)[values > 0], return_counts=True)
    parts = build_cell_frame(
        values, side=side, zoning=build_neighbour_zoning(ValueCoding(), 2), block=(7, 3)
    ).parts
    assert (np.array(parts.classes.tolist()) * 10 + parts.zones).tolist() == pairs.tolist()
    assert parts.cells.tolist() == counts.tolist()


@given(st.integers(0, 999), st.integers(1, 400), st.floats(1e3, 2e5))
def test_spacing_accepts_what_a_plain_loop_would(seed, count, metres):
    x, y = np.random.default_rng(seed).random((2, count))
    coordinates, expected = SPHERE.compute_geocentric(x, y), []
    for index, point in enumerate(coordinates):
        if (np.linalg.norm(coordinates[expected] - point, axis=1) >= metres).all():
            expected.append(index)
    is_accepted = SpacingIndex(SPHERE, (0, 0, 1, 1), metres).accept_points(x, y, NO_PROGRESS)
    assert np.flatnonzero(is_accepted).tolist() == expected
