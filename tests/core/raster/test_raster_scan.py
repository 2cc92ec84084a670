"""Counting, look-up and majority, against plain numpy on rasters held in memory."""

import time
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.errors import AccuracyError, CancelledError
from thematic_accuracy.core.progress import NO_PROGRESS, Progress
from thematic_accuracy.core.raster import grid as grids
from thematic_accuracy.core.raster.cells import (
    Cells,
    ContinuousRasterError,
    Raster,
    ValueCoding,
    read_padded,
)
from thematic_accuracy.core.raster.counting import count_classes
from thematic_accuracy.core.raster.grid import CellAreas, RasterGrid, RasterWindow
from thematic_accuracy.core.raster.kernels import ValueCounter
from thematic_accuracy.core.raster.lookup import read_majorities, read_patches
from thematic_accuracy.core.raster.recording import PatchRecorder, SeamCache
from thematic_accuracy.core.raster.scan import run_scan

NORTH_UP = (0, 1, 0, 0, 0, -1)
UNIT_CELLS = CellAreas(AreaMethod.UNKNOWN, 1.0)
CODES = {
    "two bytes": np.array([0, 1], np.uint8),
    "every byte": np.arange(256).astype(np.uint8),
    "signed bytes": np.arange(-128, 128, 5).astype(np.int8),
    "sparse int16": np.array([-32768, -1, 111, 523, 32767], np.int16),
    "many int16": np.arange(-300, 900, 7).astype(np.int16),
    "narrow uint16": np.arange(65400, 65536).astype(np.uint16),
    "billions": np.arange(2**32 - 40_000_000, 2**32, 10**6).astype(np.uint32),
    "int64": np.array([-(2**40), 2**53 + 1, 2**53 + 2], np.int64),
    "whole floats": np.arange(-20, 20).astype(np.float32),
    "floats with gaps": np.array([np.nan, -1e9, *range(30)], np.float32),
    "halves": np.array([np.nan, 0.5, 1, 1.5], np.float64),
}


@pytest.fixture(autouse=True)
def small_windows(monkeypatch):
    monkeypatch.setattr(grids, "WINDOW_CELLS", 2**13)


def build_raster(values, block=(16, 16), coding=None, transform=NORTH_UP):
    return Raster.from_array(
        values, RasterGrid(values.shape[1], values.shape[0], transform, block), coding
    )


def generate_landscape(codes, patch):
    coarse = np.random.default_rng(1).choice(codes, (150, 630 // patch))
    return np.repeat(coarse, patch, axis=1)


@pytest.mark.parametrize("patch", [1, 30])
@pytest.mark.parametrize("codes", CODES.values(), ids=list(CODES))
@pytest.mark.parametrize("run", [None, 1, 32, 1024])
def test_counts_and_areas_are_keyed_by_value(codes, patch, run):
    values = generate_landscape(codes, patch)
    areas = UNIT_CELLS
    if run:
        areas = CellAreas(AreaMethod.ELLIPSOIDAL, None, lambda c, r: 1 + r / 7 + c / 99, run)
    weights = areas.get_areas(np.arange(630), np.arange(150)[:, None])

    count = count_classes(build_raster(values), areas, NO_PROGRESS)

    classes, cells = np.unique(values[np.isfinite(values)], return_counts=True)
    assert list(count.classes) == classes.tolist()
    assert count.cells.tolist() == cells.tolist()
    assert count.nodata_count == np.isnan(values).sum()
    assert count.areas == pytest.approx([weights[values == value].sum() for value in classes])


@given(
    st.sampled_from(list(CODES)),
    st.sampled_from([1, 4, 32, 1024]),
    st.integers(0, 1023),
    st.sampled_from([0, 0.01, 0.6]),
)
def test_cells_behind_a_mask_weigh_nothing_whatever_they_hold(codes_name, run, lead, visible_share):
    rng, counter, lead = np.random.default_rng(1), ValueCounter(), lead % run
    weights = rng.random((40, -(-(300 + lead) // run)))
    cell_weights = weights[:, (np.arange(300) + lead) // run]
    for share in (0.6, visible_share, visible_share):  # it learns from one window for the next
        values = rng.choice(CODES[codes_name], (40, 300))
        mask = (rng.random(values.shape) < share) & (values < np.nanmax(values))
        actual, cells, sums = counter.sum_weights(values, mask, weights, run, lead)
        assert dict(zip(actual.tolist(), cells.tolist())) == Counter(values[mask].tolist())
        assert sums == pytest.approx(
            [cell_weights[mask & (values == value)].sum() for value in actual]
        )


def test_a_class_first_met_in_the_last_cell_is_counted():
    values = np.ones((300, 300), np.uint8)
    values[-1, -1] = 7
    assert count_classes(build_raster(values), UNIT_CELLS, NO_PROGRESS).cells.tolist() == [
        89_999,
        1,
    ]


def test_counts_pass_32_bits(monkeypatch):
    monkeypatch.setattr(grids, "WINDOW_CELLS", 2**22)
    ones = np.ones((4096, 2048), np.uint8)
    grid = RasterGrid(66_000, 66_000, NORTH_UP)
    raster = Raster(grid, lambda: lambda window: Cells(ones[: window.height, : window.width]))
    assert count_classes(raster, UNIT_CELLS, NO_PROGRESS).cells.tolist() == [66_000**2]


def test_values_in_a_nodata_range_do_not_count_towards_the_limit():
    values = np.arange(-5000, 3, dtype=np.int32).reshape(1, -1)
    coding = ValueCoding(excluded_ranges=((-np.inf, 0),))
    assert count_classes(build_raster(values, coding=coding), UNIT_CELLS, NO_PROGRESS).classes == (
        1,
        2,
    )
    with pytest.raises(ContinuousRasterError):
        count_classes(build_raster(values), UNIT_CELLS, NO_PROGRESS)


@given(st.integers(1, 300), st.integers(1, 300), st.integers(1, 400), st.integers(1, 400))
def test_windows_cover_each_cell_once(width, height, block_width, block_height):
    grid = RasterGrid(width, height, NORTH_UP, (block_width, block_height))
    covered = np.zeros((height, width), int)
    for window in grid.list_windows():
        covered[window.get_slices(grid.full_window)] += 1
    assert (covered == 1).all()


def test_a_halo_past_the_grid_is_masked():
    raster = build_raster(np.array([[1, 2], [3, 4]]))
    cells = read_padded(raster.open_reader(), raster.grid, RasterWindow(0, 0, 1, 1).pad(1, 1))
    assert (cells.values * cells.mask).tolist() == [[0, 0, 0], [0, 1, 2], [0, 3, 4]]
    assert cells.mask.sum() == 4


def test_results_come_in_order():
    def delay_first_item(_, item):
        time.sleep(0.02 * (item == 0))
        return item

    assert list(run_scan(object, delay_first_item, range(50), NO_PROGRESS)) == list(range(50))


def test_cancelling_stops_the_scan_early():
    done = []
    progress = Progress(is_cancelled=lambda: len(done) > 3)
    with pytest.raises(CancelledError):
        list(run_scan(object, lambda _, item: done.append(item), range(10_000), progress))
    assert len(done) < 200


def test_points_on_edges_go_to_the_later_cell_whatever_the_rounding():
    grid = RasterGrid(10, 10, (0.1, 0.1, 0, 0.7, 0, -0.1))
    columns, rows, inside = grid.locate_cells(
        np.array([0.1, 0.3, 1.1, 1.1001, np.nan]), np.array([0.7, 0.4, -0.3, 0, 0])
    )
    assert inside.tolist() == [True, True, True, False, False]
    assert (columns[:3].tolist(), rows[:3].tolist()) == ([0, 2, 9], [0, 3, 9])


@pytest.mark.parametrize("count", [0, 5, 5000])
@pytest.mark.parametrize("block", [(16, 16), (630, 1)])
def test_look_up(count, block):
    values = generate_landscape(CODES["many int16"], 1)
    rows, columns = np.random.default_rng(2).integers((150, 630), size=(count, 2)).T
    actual = read_patches(build_raster(values, block), columns, rows, 0, NO_PROGRESS)
    assert actual.values.ravel().tolist() == values[rows, columns].tolist()
    assert actual.mask.all()


@pytest.mark.parametrize("block", [(16, 16), (630, 1)])
@pytest.mark.parametrize("radius", [0, 3])
@pytest.mark.parametrize("scanned_rows", [0, 70, 150])
def test_recorded_patches_are_those_of_the_array(block, radius, scanned_rows):
    values, rng = generate_landscape(CODES["many int16"], 1), np.random.default_rng(2)
    cells, grid = Cells(values, rng.random(values.shape) < 0.9), build_raster(values, block).grid
    reads = []

    def read(window):
        reads.append(window)
        return cells[window.get_slices(grid.full_window)]

    raster = Raster(grid, lambda: read)
    rows, columns = rng.integers((150, 630), size=(2000, 2)).T
    recorder, seams = PatchRecorder(raster, columns, rows, radius), SeamCache(raster, radius)
    for window in grid.list_windows(RasterWindow(0, 0, 630, scanned_rows)):
        for collector in (recorder, seams):
            collector.add_window(window, cells[window.get_slices(grid.full_window)])
    recorder.finish(seams, NO_PROGRESS)

    actual = recorder.find_patches(columns, rows, radius)
    padded = np.pad(np.where(cells.mask, values, -999), radius, constant_values=-999)
    expected = np.lib.stride_tricks.sliding_window_view(padded, (2 * radius + 1,) * 2)
    assert (np.where(actual.mask, actual.values, -999) == expected[rows, columns]).all()
    assert bool(reads) == (scanned_rows < 150)
    assert recorder.find_patches(*np.indices((630, 150)).reshape(2, -1), 0) is None


@pytest.mark.parametrize("transform", [NORTH_UP, (5, 2, 0, 3, 0, 0.7), (0, 0.8, 0.9, 0, 0.6, -0.8)])
@pytest.mark.parametrize("radius", [0.2, 1.5, 4, 90])
def test_majority_agrees_with_counting_cell_by_cell(transform, radius):
    rng = np.random.default_rng(3)
    values = rng.integers(0, 4, (44, 50)).astype(np.uint8)
    raster = build_raster(values, coding=ValueCoding(nodata=0), transform=transform)
    rows, columns = (axis[::17] for axis in np.nonzero(values))
    x, y = raster.grid.get_coordinates(
        columns + rng.random(len(rows)), rows + rng.random(len(rows))
    )
    centre_x, centre_y = raster.grid.get_centres(np.arange(50), np.arange(44)[:, None])
    expected = []
    for index, cell in enumerate(zip(rows, columns)):
        near = np.hypot(centre_x - x[index], centre_y - y[index]) <= radius
        near[cell] = True
        first, second, *_ = [*Counter(values[near & (values > 0)]).most_common(), (0, 0)]
        expected.append(first[0] if first[1] > second[1] else values[cell])

    circles = np.tile(np.eye(2) / radius**2, (len(x), 1, 1))
    actual = read_majorities(raster, x, y, values[rows, columns], circles, NO_PROGRESS)
    assert actual.tolist() == expected


def test_an_absurd_radius_is_refused():
    raster, one = build_raster(np.ones((1, 5000), np.uint8)), np.array([0.5])
    with pytest.raises(AccuracyError) as raised:
        read_majorities(
            raster, one, -one, np.ones(1, np.uint8), np.eye(2)[None] / 2000**2, NO_PROGRESS
        )
    assert raised.value.code == "radius_too_large"


@pytest.mark.parametrize("codes", CODES.values(), ids=list(CODES))
@pytest.mark.parametrize("is_masked", [False, True])
def test_long_runs_are_counted_across_rows_and_masks(codes, is_masked):
    rng, counter = np.random.default_rng(1), ValueCounter()
    for _ in range(3):  # the first window sets the expected values
        values = rng.choice(codes, 90).repeat(700).reshape(70, 900)[:, 3:]
        mask = (rng.random(70) < 0.7).repeat(897).reshape(70, 897)
        mask = np.roll(mask, 123) if is_masked else None
        unique, counts = counter.count_values(values, mask)
        order = np.argsort(unique)
        expected = np.unique(values if mask is None else values[mask], return_counts=True)
        np.testing.assert_array_equal(unique[order], expected[0])
        np.testing.assert_array_equal(counts[order], expected[1])
