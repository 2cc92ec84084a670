import numpy as np
import pytest

from thematic_accuracy.core.raster.hilbert import (
    compute_hilbert_indices,
    compute_orientations,
    select_along_curve,
)


def test_order_of_a_4_by_4_grid():
    expected = [[0, 1, 14, 15], [3, 2, 13, 12], [4, 7, 8, 11], [5, 6, 9, 10]]
    assert compute_hilbert_indices(np.arange(4), np.arange(4)[:, None], 4).tolist() == expected


@pytest.mark.parametrize("side", [1, 2, 8, 64])
def test_curve_visits_each_cell_once_by_unit_steps(side):
    indices = compute_hilbert_indices(np.arange(side), np.arange(side)[:, None], side).ravel()
    assert sorted(indices) == list(range(side**2))
    steps = np.diff(np.divmod(np.argsort(indices), side))
    assert (np.abs(steps).sum(axis=0) == 1).all()


def test_aligned_square_is_one_run_of_the_largest_grid():
    columns, rows = 2**30 + 48 + np.arange(16), 2**29 + np.arange(16)[:, None]
    indices = compute_hilbert_indices(columns, rows, 2**31)
    assert indices.min() > 0
    assert np.ptp(indices) == 255


@pytest.mark.parametrize("count", [3, 500])
@pytest.mark.parametrize("dtype", ["u1", "f4"])
def test_weights_accumulate_along_the_curve_of_the_whole_grid(count, dtype):
    rng, side = np.random.default_rng(1), 64
    for column, row in np.ndindex(4, 4):
        weights = rng.integers(2 if dtype == "u1" else 5, size=(side, side)).astype(dtype)
        columns, rows = column * side + np.arange(side), row * side + np.arange(side)[:, None]
        order = np.argsort(compute_hilbert_indices(columns, rows, 4 * side), axis=None)
        units, shares = np.repeat(order, weights.take(order).astype(int)), rng.random(count)
        orientation = int(compute_orientations(np.array(column), np.array(row), 4))
        expected = units[(shares * len(units)).astype(int)]
        assert (select_along_curve(weights, orientation, shares) == expected).all()
