import itertools

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from scipy import ndimage

from thematic_accuracy.core.areas import AreaMethod, ClassAreas
from thematic_accuracy.core.design.substrata import NEARBY_EDGES, AuxiliaryVariable, LevelSizes
from thematic_accuracy.core.planning.levels import LevelSource, assign_score_levels
from thematic_accuracy.core.raster.cells import Raster, ValueCoding
from thematic_accuracy.core.raster.grid import RasterGrid
from thematic_accuracy.core.raster.neighbourhood import (
    Neighbourhoods,
)

BLOCKS = arrays(
    np.uint8, array_shapes(min_dims=2, max_dims=2, max_side=40), elements=st.integers(0, 2)
)


def assign_levels(variable, values, target=None, auxiliary=None):
    grid = RasterGrid(values.shape[1], values.shape[0], (0, 1, 0, 0, 0, -1))
    raster = Raster.from_array(values, grid)
    if auxiliary is not None:
        auxiliary = Raster.from_array(auxiliary, grid, ValueCoding(nodata=-1))
    zoning = LevelSource(variable, raster, target, auxiliary).build_zoning()
    read = (zoning.open_auxiliary or raster.open_reader)()
    return zoning.rule(raster.open_reader()(grid.full_window), grid.full_window, read)


@given(BLOCKS)
def test_the_share_is_that_of_scipy_apart_from_rounding(values):
    block, ones = Neighbourhoods(values.shape), (values == 1).astype(np.uint8)
    expected = sum(
        weight * ndimage.uniform_filter(1.0 * ones, side, mode="reflect")
        for side, weight in ((3, 81), (9, 81), (27, 39))
    )
    share = block.unpad_block(block.compute_share(block.pad_block(ones)))
    assert share == pytest.approx(expected, abs=2)


@given(BLOCKS)
def test_edge_density_follows_its_definition(values):
    padded = np.pad(values, 30, "symmetric")

    def list_shifted(array, distance):
        shifts = itertools.product((-distance, 0, distance), repeat=2)
        return [np.roll(array, shift, (0, 1)) for shift in shifts]

    adjacent, distant = (np.sum(list_shifted(padded, d) != padded, axis=0) for d in (1, 3))
    medium = sum(list_shifted(np.minimum(sum(list_shifted(adjacent, 1)), 28), 3))
    expected = 9 * (adjacent + distant) + medium // 6 + sum(list_shifted(1 * (medium > 0), 9))
    block = Neighbourhoods(values.shape)
    density = block.unpad_block(block.compute_edge_density(block.pad_block(values)))
    assert (density == expected[30:-30, 30:-30]).all()


def test_score_levels_have_the_bounds_that_name_them():
    scores = np.arange(256, dtype=np.uint8)
    assert (assign_score_levels(scores) == np.digitize(scores / 2, NEARBY_EDGES[1:-1])).all()


def test_cells_that_all_differ_do_not_overflow():
    levels = assign_levels(AuxiliaryVariable.NEARBY, np.arange(3600).reshape(60, 60))
    assert (levels[15:-15, 15:-15] == len(NEARBY_EDGES) - 2).all()


@pytest.mark.parametrize(
    ("variable", "target", "value", "expected_percent"),
    [
        (AuxiliaryVariable.NEARBY_PROBABILITY, 2, 0.4, 20),
        (AuxiliaryVariable.NEARBY_PROBABILITY, 1, 0.4, 30),
        (AuxiliaryVariable.NEARBY_PROBABILITY, 1, -1, 0),
        (AuxiliaryVariable.NEARBY_CONFIDENCE, None, 0.6, 20),
        (AuxiliaryVariable.NEARBY_CONFIDENCE, 1, 0.6, 20),
        (AuxiliaryVariable.NEARBY_CONFIDENCE, 2, 0.6, 5),
        (AuxiliaryVariable.NEARBY_MAP, None, 1, 0),
        (AuxiliaryVariable.NEARBY_MAP, None, 3, 50),
        (AuxiliaryVariable.NEARBY_MAP, 2, 2, 50),
        (AuxiliaryVariable.NEARBY_MAP, 2, 3, 0),
        (AuxiliaryVariable.NEARBY_MAP, 1, -1, 0),
    ],
)
def test_a_second_raster_has_half_the_weight(variable, target, value, expected_percent):
    values = np.ones((5, 7), np.uint8)
    levels = assign_levels(variable, values, target, np.full(values.shape, value, np.float32))
    assert (levels == np.digitize(expected_percent, NEARBY_EDGES[1:-1])).all()


def test_sampled_levels_are_scaled_to_each_class():
    sizes = np.zeros((2, 11))
    sizes[:, [0, 5]] = [[3, 1], [0, 2]]
    areas = ClassAreas((1, 2, 3), np.array([80.0, 8, 4]), AreaMethod.NOMINAL, np.array([40, 4, 2]))
    levels = LevelSizes((1, 3), None, AuxiliaryVariable.NEARBY, sizes).scale_to_areas(areas)
    assert levels.cells[:, [0, 5]].tolist() == [[30, 10], [4, 0], [0, 2]]
    assert levels.sizes == pytest.approx(2 * levels.cells)
