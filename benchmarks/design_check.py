"""Measure the false alarm and detection rates of the design check, and print them in Markdown.

The maps are the example's, generated ones, and any rasters of classes named on the command line.
"""

from __future__ import annotations

import argparse
import itertools
import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
from scipy import ndimage

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
sys.path[:0] = [str(BENCHMARK_DIRECTORY), str(BENCHMARK_DIRECTORY.parent / "scripts")]

from checkout import register_package

register_package()

import landscapes

from thematic_accuracy.core.design import spatial_check
from thematic_accuracy.core.design.inputs import MapCells
from thematic_accuracy.core.design.substrata import AuxiliaryVariable, LevelSizes
from thematic_accuracy.core.labels import Labels
from thematic_accuracy.core.planning.levels import LevelSource
from thematic_accuracy.core.planning.substratification import optimize_target_design
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.blocks import RasterBlocks
from thematic_accuracy.core.raster.cells import Raster, ValueCoding
from thematic_accuracy.core.raster.grid import RasterGrid
from thematic_accuracy.core.raster.hilbert import compute_hilbert_indices
from thematic_accuracy.core.raster.region import GridRegion
from thematic_accuracy.core.raster.subsample import PROPORTIONAL_FACTOR, limit_points_per_class
from thematic_accuracy.core.selection.balanced import draw_curve_positions
from thematic_accuracy.core.selection.example import generate_example

Selector = Callable[[], np.ndarray]  # returns flat cell indices
_DRAWS_PER_SUBSAMPLE = 20


class Simulation:
    """Samples of about `size` units from `mapped`, whose classes are numbered from 1."""

    def __init__(self, mapped: np.ndarray, size: int) -> None:
        self._mapped, self._size, self._rng = mapped, size, np.random.default_rng(1)
        self._classes = tuple(range(1, int(mapped.max()) + 1))
        rows, columns = np.nonzero(mapped)
        order = compute_hilbert_indices(columns, rows, max(mapped.shape)).argsort()
        self._cells = np.ravel_multi_index((rows, columns), mapped.shape)[order]
        radius = spatial_check.NEIGHBOURHOOD_RADIUS
        self._windows = np.lib.stride_tricks.sliding_window_view(
            np.pad(mapped, radius), (2 * radius + 1,) * 2
        )

    def count_failures(self, draw_count: int) -> Iterator[tuple[str, int]]:
        """Yield the name of each design, and how many of `draw_count` draws fail the check."""
        count, classes = spatial_check.REFERENCE_CELL_COUNT, self._mapped.take(self._cells)
        counts = PROPORTIONAL_FACTOR * count * np.bincount(classes)[1:] // len(classes)
        counts = counts.clip(limit_points_per_class(count, len(counts)))
        select_subsample = self._stratify(self._mapped, counts)
        for name, select_cells in self._build_selectors():
            failure_count = 0
            for index in range(draw_count):
                if not index % _DRAWS_PER_SUBSAMPLE:
                    population = self._read_cells(select_subsample())
                sample = self._read_cells(select_cells())
                failure_count += spatial_check.find_imbalance(sample, population) is not None
            yield name, failure_count

    def _build_selectors(self) -> Iterator[tuple[str, Selector]]:
        """The first five designs are valid."""
        mapped, size = self._mapped, self._size
        yield "Simple random", self._stratify(mapped > 0, size)
        yield "Systematic", self._draw_systematic
        yield "Stratified", self._stratify(mapped, size)
        yield "Stratified, balanced", self._stratify(mapped, size, is_balanced=True)
        yield "Stratified, 5,000 units", self._stratify(mapped, 5_000)
        is_west = np.arange(mapped.shape[1]) < np.quantile(self._cells % mapped.shape[1], 0.6)
        yield "Western 60% only", self._stratify(mapped * is_west, size)
        is_interior = ndimage.minimum_filter(mapped, 3) == ndimage.maximum_filter(mapped, 3)
        yield "Patch interiors only", self._stratify(mapped * is_interior, size)
        rarest = int(np.bincount(mapped.ravel())[1:].argmin()) + 1
        is_buffer = ndimage.maximum_filter(mapped == rarest, 3) & (mapped != rarest) & (mapped > 0)
        strata = np.where(is_buffer, len(self._classes) + 1, mapped)
        yield "Lost buffer stratum", self._stratify(strata, size)
        yield "Lost edge substrata", self._build_substrata(None)
        yield "Lost substrata of the rarest class", self._build_substrata(rarest)

    def _stratify(
        self, strata: np.ndarray, counts: int | np.ndarray, is_balanced: bool = False
    ) -> Selector:
        """Stratum 0 is not sampled. `counts` is a size for each other one, or a total to share."""
        keys = strata.take(self._cells)
        members = [self._cells[keys == key] for key in np.unique(keys[keys > 0])]
        sizes = np.full(len(members), counts // len(members)) if np.isscalar(counts) else counts

        def draw_stratum(cells: np.ndarray, count: int) -> np.ndarray:
            if not is_balanced:
                return self._rng.choice(cells, count)
            return cells[(draw_curve_positions((1, count), self._rng)[0] * len(cells)).astype(int)]

        return lambda: np.concatenate(list(map(draw_stratum, members, sizes)))

    def _draw_systematic(self) -> np.ndarray:
        shape, step = self._mapped.shape, round(np.sqrt(len(self._cells) / self._size))
        rows, columns = (np.arange(self._rng.integers(step), side, step) for side in shape)
        indices = (rows[:, None] * shape[1] + columns).ravel()
        return indices[self._mapped.take(indices) > 0]

    def _build_substrata(self, target: int | None) -> Selector:
        mapped, variable = self._mapped, AuxiliaryVariable.NEARBY
        grid = RasterGrid(mapped.shape[1], mapped.shape[0], (0, 1, 0, 0, 0, -1), (512, 512))
        raster = Raster.from_array(mapped, grid, ValueCoding(landscapes.NODATA))
        zoning = LevelSource(variable, raster, target).build_zoning()
        blocks, keys = (
            RasterBlocks(raster, GridRegion(grid), zoning),
            mapped * np.int32(zoning.count),
        )
        batches = blocks.scan_blocks(blocks.list_indices(NO_PROGRESS), lambda one: one, NO_PROGRESS)
        for block in itertools.chain.from_iterable(batches):
            keys[block.window.get_slices(grid.full_window)] += block.zones
        keys -= zoning.count
        cells = np.bincount(keys.take(self._cells), minlength=len(self._classes) * zoning.count)
        cells = cells.reshape(-1, zoning.count)
        sizes = LevelSizes(self._classes, target and target - 1, variable, 1.0 * cells, cells)
        design = optimize_target_design(sizes, self._size)
        return self._stratify(design.strata.level_strata.take(keys) + 1, design.counts, True)

    def _read_cells(self, indices: np.ndarray) -> MapCells:
        y, x = np.unravel_index(indices, self._mapped.shape)
        classes, windows = (
            Labels(self._classes, values[y, x].ravel().astype(np.intp) - 1)
            for values in (self._mapped, self._windows)
        )
        return MapCells(x, y, classes, windows)


def read_classes(path: Path) -> np.ndarray:
    """Return the cells of the raster at `path`, with classes numbered from 1, and 0 for no data."""
    from osgeo import gdal

    gdal.UseExceptions()
    with gdal.Open(str(path)) as dataset:
        band = dataset.GetRasterBand(1)
        values, is_data = band.ReadAsArray(), band.GetMaskBand().ReadAsArray() > 0
    return ((np.searchsorted(np.unique(values[is_data]), values) + 1) * is_data).astype(np.uint16)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("maps", nargs="*", type=Path)
    parser.add_argument("--size", type=int, default=600)
    parser.add_argument("--draws", type=int, default=240, help="for each design and column")
    arguments = parser.parse_args()
    groups = {
        "Example": [generate_example().map_a],
        "Generated": [one.mapped for one in landscapes.generate_landscapes(seed=2)],
        **{path.stem: [read_classes(path)] for path in arguments.maps},
    }
    rates: dict[str, dict[str, float]] = defaultdict(lambda: dict.fromkeys(groups, 0.0))
    for group, maps in groups.items():
        draw_count = max(arguments.draws // len(maps), 1)
        for mapped in maps:
            for name, count in Simulation(mapped, arguments.size).count_failures(draw_count):
                rates[name][group] += count / (draw_count * len(maps))
    print("| Sample |", " | ".join(groups), "|\n" + "|---" * (len(groups) + 1) + "|")
    for name, row in rates.items():
        print(f"| {name} |", " | ".join(f"{rate:.1%}" for rate in row.values()), "|")


if __name__ == "__main__":
    main()
