"""Positions along the curve, against a sort of all cells by their Hilbert index."""

from dataclasses import replace

import numpy as np
import pytest

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.blocks import RasterBlocks, build_block_histogram
from thematic_accuracy.core.raster.cells import Cells, Raster, ValueCoding
from thematic_accuracy.core.raster.grid import CellAreas, RasterGrid
from thematic_accuracy.core.raster.hilbert import compute_hilbert_indices
from thematic_accuracy.core.raster.region import GridRegion
from thematic_accuracy.core.selection import cell_frame


@pytest.mark.parametrize("max_sorted", [0, 10**6], ids=["search by tile", "sort"])
def test_positions_select_the_masked_cells_in_curve_order(monkeypatch, max_sorted):
    monkeypatch.setattr(cell_frame, "_MAX_SORTED_PER_RUN", max_sorted)
    rng, grid = np.random.default_rng(1), RasterGrid(100, 75, (0, 1, 0, 0, 0, 1))
    values, mask = rng.integers(0, 5, (75, 100), np.uint8), rng.random((75, 100)) < 0.3
    raster = replace(
        Raster.from_array(values, grid, ValueCoding(nodata=0)),
        open_reader=lambda: lambda window: Cells(values, mask)[window.get_slices(grid.full_window)],
    )
    areas, part_strata = CellAreas(AreaMethod.UNKNOWN, 1.0), np.array([1, 0, -1, 1])
    blocks = RasterBlocks(raster, GridRegion(grid), side=32)
    frame = cell_frame.CellFrame(build_block_histogram(blocks, areas, NO_PROGRESS), areas, None)
    curves = frame.build_curves(part_strata, np.ones(2, int), rng, NO_PROGRESS)
    for stratum, classes in enumerate([[2], [1, 4]]):
        rows, columns = np.nonzero(mask & np.isin(values, classes))
        order, positions = np.argsort(compute_hilbert_indices(columns, rows, 128)), rng.random(200)
        expected = order[(positions * len(order)).astype(int)]

        points = curves.locate_positions(np.full(200, stratum), positions, NO_PROGRESS)

        assert points.x.tolist() == (columns[expected] + 0.5).tolist()
        assert points.y.tolist() == (rows[expected] + 0.5).tolist()
        assert (points.parts + 1).tolist() == values[rows[expected], columns[expected]].tolist()
