"""Measure the bias of a class's estimated area when the points keep a minimum distance.

The reference is the map shifted by a few cells, so that errors lie at the edges of patches, which
rejection sampling favours. Usage: python benchmarks/spacing_bias.py [REPLICATES]
"""

from __future__ import annotations

import sys
from pathlib import Path

import numpy as np
from scipy import ndimage

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "scripts"))

from checkout import register_package

register_package()

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.geodesy import CrsGeodesy
from thematic_accuracy.core.planning.drawing import DrawRequest, draw_sample
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.blocks import RasterBlocks, build_block_histogram
from thematic_accuracy.core.raster.cells import Raster
from thematic_accuracy.core.raster.grid import RasterGrid, compute_cell_areas
from thematic_accuracy.core.raster.region import GridRegion
from thematic_accuracy.core.selection.cell_frame import CellFrame
from thematic_accuracy.core.selection.spacing import DistanceConstraint

_SIDE, _RADIUS, _COUNTS = 256, 6_371_000.0, {1: 300, 2: 100}
_PLANE = CrsGeodesy(_RADIUS, _RADIUS, 1, lambda x, y: (x / _RADIUS, y / _RADIUS))
_METRES = (_PLANE, (0, 30, 0, 0, 0, -30))
_DEGREES = (CrsGeodesy(_RADIUS, _RADIUS, np.pi / 180), (0, 0.2, 0, 72, 0, -0.2))
# The grid, the spacing in metres and the number of existing points.
_CASES = {
    "no spacing": (_METRES, 0, 0),
    "4 cells": (_METRES, 120, 0),
    "10 cells, with a shortfall": (_METRES, 300, 0),
    "21-72° N, no spacing": (_DEGREES, 0, 0),
    "21-72° N, 60 km": (_DEGREES, 60_000, 0),
    "21-72° N, 200 km, with a shortfall": (_DEGREES, 200_000, 0),
    "4 cells, 40 existing points": (_METRES, 120, 40),
    "4 cells, 100 existing points": (_METRES, 120, 100),
}


def main() -> None:
    replicate_count = int(sys.argv[1]) if len(sys.argv) > 1 else 2000
    noise = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=(_SIDE, _SIDE)), 6)
    mapped = (1 + (noise > np.quantile(noise, 0.9))).astype("u1")
    is_target = np.roll(mapped, 3, axis=1) == 2
    is_target[: _SIDE // 4] &= mapped[: _SIDE // 4] == 2  # the errors also vary with latitude
    print("| Case | Bias | Simulation SE | Refused |\n|---|---|---|---|")
    for title, ((geodesy, transform), spacing, existing_count) in _CASES.items():
        grid, rng = RasterGrid(_SIDE, _SIDE, transform), np.random.default_rng(2)
        areas = compute_cell_areas(grid, geodesy)
        blocks = RasterBlocks(Raster.from_array(mapped, grid), GridRegion(grid), side=_SIDE)
        frame = CellFrame(build_block_histogram(blocks, areas, NO_PROGRESS), areas, geodesy)
        true_area = areas.get_areas(*np.nonzero(is_target)[::-1]).sum()
        errors = []
        for _ in range(replicate_count):
            existing = grid.get_centres(*rng.integers(_SIDE, size=(2, existing_count)))
            request = DrawRequest(counts=_COUNTS, constraint=DistanceConstraint(spacing, *existing))
            try:
                points = draw_sample(frame, request, rng).points
            except AccuracyError:
                continue
            columns, rows, _ = grid.locate_cells(points.x, points.y)
            means = np.bincount(points.parts, is_target[rows, columns]) / np.bincount(points.parts)
            errors.append(frame.parts.sizes @ means / true_area - 1)
        standard_error = np.std(errors) / len(errors) ** 0.5
        refused = 1 - len(errors) / replicate_count
        print(f"| {title} | {np.mean(errors):+.2%} | {standard_error:.2%} | {refused:.0%} |")


if __name__ == "__main__":
    main()
