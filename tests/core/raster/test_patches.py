import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import ndimage

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.blocks import RasterBlocks, build_block_histogram
from thematic_accuracy.core.raster.cells import Raster, ValueCoding
from thematic_accuracy.core.raster.grid import RasterGrid, compute_cell_areas
from thematic_accuracy.core.raster.patches import build_patch_zoning
from thematic_accuracy.core.raster.region import GridRegion


def count_patches(values, side):
    grid = RasterGrid(values.shape[1], values.shape[0], (0, 1, 0, 0, 0, 1), (4, 4))
    raster, region = Raster.from_array(values, grid, ValueCoding(nodata=0)), GridRegion(grid)
    zoning = build_patch_zoning(RasterBlocks(raster, region, side=side), NO_PROGRESS)
    blocks = RasterBlocks(raster, region, zoning, side)
    return build_block_histogram(blocks, compute_cell_areas(grid, None), NO_PROGRESS)


@given(st.integers(0, 999), st.integers(1, 24), st.integers(1, 24), st.sampled_from([4, 8, 64]))
def test_patches_are_those_of_scipy_for_any_block_size(seed, height, width, side):
    values = np.random.default_rng(seed).choice(3, (height, width), p=[0.1, 0.6, 0.3]).astype("u1")
    values[0, 0] = 1
    expected = [
        (value, size)
        for value in (1, 2)
        for size in np.bincount(ndimage.label(values == value)[0].ravel())[1:]
    ]
    histogram = count_patches(values, side)
    assert sorted(zip(histogram.values, histogram.cells)) == sorted(expected)
    assert sorted(histogram.zones) == list(range(len(expected)))


def test_too_many_patches_are_refused():
    with pytest.raises(AccuracyError) as raised:
        count_patches((1 + np.indices((200, 200)).sum(axis=0) % 2).astype("u1"), 512)
    assert raised.value.code == "too_many_patches"
