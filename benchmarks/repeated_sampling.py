"""Sample maps with a complete reference repeatedly, and print each design's label gain.

Label gain is the sample size that standard practice needs for the same mean interval width, divided
by the size used. Standard practice is random selection in class strata, proportional allocation
above 50 units a class, and the MOVER interval with Jeffreys limits.
"""

from __future__ import annotations

import argparse
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.special import betaincinv
from scipy.stats import gmean

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
sys.path[:0] = [str(BENCHMARK_DIRECTORY), str(BENCHMARK_DIRECTORY.parent / "scripts")]

from checkout import register_package

register_package()

import landscapes

from thematic_accuracy.core.design.substrata import AuxiliaryVariable, LevelSizes
from thematic_accuracy.core.planning.allocation import allocate_sample
from thematic_accuracy.core.planning.levels import LevelSource
from thematic_accuracy.core.planning.substratification import optimize_target_design
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.core.raster.blocks import RasterBlocks
from thematic_accuracy.core.raster.cells import Raster, ValueCoding
from thematic_accuracy.core.raster.grid import RasterGrid
from thematic_accuracy.core.raster.hilbert import compute_hilbert_indices
from thematic_accuracy.core.raster.region import GridRegion
from thematic_accuracy.core.selection.balanced import draw_curve_positions
from thematic_accuracy.core.stats import intervals

CONFIDENCE = 0.95
OVERALL = 0  # in a list of variables, which are otherwise classes: overall accuracy
TUNING_SEED, HELD_OUT_SEED = 1, 2
_STANDARD_TOTAL_FACTORS = np.geomspace(0.5, 8, 9)


@dataclass(frozen=True)
class Performance:
    """Of one design, for one variable on one landscape."""

    case: str
    gain: float
    coverage: float
    relative_bias: float
    bias_z: float  # the bias in standard errors of the simulation


class Simulation:
    """Samples of `total` units from `landscape`, each design being repeated `repeats` times."""

    def __init__(self, landscape: landscapes.Landscape, total: int, repeats: int) -> None:
        self._landscape, self._total, self._repeats = landscape, total, repeats
        self._rng = np.random.default_rng(1)
        rows, columns = np.nonzero(landscape.mapped * (landscape.reference != landscapes.NODATA))
        order = compute_hilbert_indices(columns, rows, max(landscape.mapped.shape)).argsort()
        self._cells = np.ravel_multi_index((rows, columns), landscape.mapped.shape)[order]
        self._mapped, self._reference = (
            classes.take(self._cells) for classes in (landscape.mapped, landscape.reference)
        )
        side = int(self._mapped.max()) + 1
        matrix = np.bincount(self._mapped * side + self._reference, minlength=side**2)
        matrix = matrix.reshape(side, side)[1:]
        self._class_cells = matrix.sum(axis=1)
        matrix[:, OVERALL] = matrix.diagonal(1)
        self._truths = matrix.sum(axis=0) / len(self._cells)
        self._standard_widths = self._simulate_standard_practice(matrix.T / self._class_cells)

    def evaluate_designs(self) -> Iterator[tuple[str, Performance]]:
        """Yield the title of each design and variable, with its performance in each case."""
        class_count = len(self._class_cells)
        # With two classes, one area determines the other.
        classes = list(range(1 + (class_count == 2), class_count + 1))
        designs = {
            "Class strata": (self._mapped - 1, allocate_sample(self._total, self._class_cells))
        }
        variables = {"": AuxiliaryVariable.NEARBY}
        if self._landscape.second_map is not None:
            variables[", second map"] = AuxiliaryVariable.NEARBY_MAP
        for suffix, variable in variables.items():
            designs[f"Edges{suffix}"] = self._build_substrata(variable, None)
        for title, design in designs.items():
            overall, *areas = self._simulate_design(*design, [OVERALL, *classes])
            yield from ((f"{title}: areas", area) for area in areas)
            yield f"{title}: overall accuracy", overall
        for suffix, variable in variables.items():
            for target in classes:
                (area,) = self._simulate_design(*self._build_substrata(variable, target), [target])
                yield f"Target class{suffix}: its area", area

    def _build_substrata(
        self, variable: AuxiliaryVariable, target: int | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """Return the stratum of each cell in curve order, and the sample size of each stratum."""
        mapped, second_map = self._landscape.mapped, self._landscape.second_map
        grid = RasterGrid(mapped.shape[1], mapped.shape[0], (0, 1, 0, 0, 0, -1), (512, 512))
        raster, auxiliary = Raster.from_array(mapped, grid, ValueCoding(landscapes.NODATA)), None
        if variable is AuxiliaryVariable.NEARBY_MAP:
            auxiliary = Raster.from_array(second_map, grid)
        zoning = LevelSource(variable, raster, target, auxiliary).build_zoning()
        blocks, levels = RasterBlocks(raster, GridRegion(grid), zoning), np.zeros_like(mapped)
        for batch in blocks.scan_blocks(
            blocks.list_indices(NO_PROGRESS), lambda block: block, NO_PROGRESS
        ):
            for block in batch:
                levels[block.window.get_slices(grid.full_window)] = block.zones
        keys = (self._mapped - 1) * zoning.count + levels.take(self._cells)
        classes = tuple(range(1, len(self._class_cells) + 1))
        cells = np.bincount(keys, minlength=len(classes) * zoning.count).reshape(len(classes), -1)
        sizes = LevelSizes(classes, target and target - 1, variable, 1.0 * cells, cells)
        design = optimize_target_design(sizes, self._total)
        return design.strata.level_strata.astype(np.uint8).take(keys), design.counts

    def _simulate_design(
        self, strata: np.ndarray, counts: np.ndarray, variables: list[int]
    ) -> Iterator[Performance]:
        """Yield the performance of balanced selection and the score interval for `variables`."""
        cell_counts, means, sizes = np.bincount(strata), [], []
        members = np.split(strata.argsort(kind="stable"), cell_counts.cumsum()[:-1])
        for cells, count in zip(members, counts.tolist()):
            positions = np.sort(draw_curve_positions((self._repeats, count), self._rng))
            units = cells[(positions * len(cells)).astype(int)]
            mapped, reference = self._mapped[units], self._reference[units]
            hits = np.array([reference == (one or mapped) for one in variables])
            means.append(hits.mean(axis=-1))
            variances = intervals.compute_successive_variance(hits)
            sizes.append(intervals.compute_score_size(count, means[-1], variances))
        weights = cell_counts / cell_counts.sum()
        for variable, mean, size in zip(variables, np.stack(means, -1), np.stack(sizes, -1)):
            lower, upper = intervals.compute_score_interval(weights, mean, size, CONFIDENCE).T
            truth, widths = self._truths[variable], self._standard_widths[variable]
            errors = mean @ weights - truth
            log_gain = np.interp(
                -np.log((upper - lower).mean()), -np.log(widths), np.log(_STANDARD_TOTAL_FACTORS)
            )
            yield Performance(
                f"{self._landscape.name}, {f'class {variable}' if variable else 'overall'}",
                np.exp(log_gain),
                np.mean((lower <= truth) & (truth <= upper)),
                errors.mean() / truth,
                errors.mean() / errors.std() * self._repeats**0.5,
            )

    def _simulate_standard_practice(self, rates: np.ndarray) -> np.ndarray:
        """Return the mean width for each row of `rates` (rows) at each total (columns)."""
        weights, tail, widths = self._class_cells / len(self._cells), (1 - CONFIDENCE) / 2, []
        for factor in _STANDARD_TOTAL_FACTORS:
            counts = allocate_sample(round(factor * self._total), self._class_cells)
            hits = self._rng.binomial(counts, rates, (self._repeats, *rates.shape))
            cases, indices = np.unique(hits + 1j * counts, return_inverse=True)
            x, n = cases.real, cases.imag
            lower = np.where(x > 0, betaincinv(x + 0.5, n - x + 0.5, tail), 0)
            upper = np.where(x < n, betaincinv(x + 0.5, n - x + 0.5, 1 - tail), 1)
            squares = (np.array([lower, upper]) - x / n)[:, indices.reshape(hits.shape)] ** 2
            widths.append(np.sqrt(squares @ weights**2).sum(axis=0).mean(axis=0))
        return np.transpose(widths)


def format_rows(
    group: str, maps: Iterable[landscapes.Landscape], options: argparse.Namespace
) -> Iterator[str]:
    """Yield a row of Markdown for each design on `maps`."""
    results = defaultdict(list)
    for landscape in maps:
        for title, result in Simulation(
            landscape, options.total, options.repeats
        ).evaluate_designs():
            results[title].append(result)
            if options.verbose:
                print(title, result, file=sys.stderr)
    for title, cases in results.items():
        gains, worst = (
            [case.gain for case in cases],
            max(cases, key=lambda case: abs(case.relative_bias)),
        )
        yield (
            f"| {group} | {title} | {gmean(gains):.2f} ({min(gains):.2f} to {max(gains):.2f}) "
            f"| {100 * min(case.coverage for case in cases):.1f} "
            f"| {100 * worst.relative_bias:+.1f} ({worst.bias_z:+.1f}) |"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--pairs",
        type=Path,
        help="a directory of NAME_map.tif and NAME_reference.tif, in place of generated maps",
    )
    parser.add_argument(
        "--tuning", action="store_true", help="generate the maps that were tuned on"
    )
    parser.add_argument("--total", type=int, default=600)
    parser.add_argument("--repeats", type=int, default=2000)
    parser.add_argument("--verbose", action="store_true", help="print every case")
    options = parser.parse_args()
    seed = TUNING_SEED if options.tuning else HELD_OUT_SEED
    groups = {
        "Generated": landscapes.generate_landscapes(seed),
        "Scattered errors": landscapes.generate_scattered_landscapes(seed),
    }
    if options.pairs:
        groups = {"Real": landscapes.read_landscapes(options.pairs)}
    print("| Maps | Design: estimate | Label gain (range) | Worst coverage % | Worst bias % (z) |")
    print("|---|---|---|---|---|")
    for group, maps in groups.items():
        print(*format_rows(group, maps, options), sep="\n", flush=True)


if __name__ == "__main__":
    main()
