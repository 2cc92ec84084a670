"""Sample maps with a complete reference repeatedly, and print bias and coverage in Markdown.

Each sample is stratified by the map's classes and passed to `core.estimate_area`.
"""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from osgeo import gdal

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
ROOT = BENCHMARK_DIRECTORY.parent
sys.path[:0] = [str(ROOT / "scripts"), str(ROOT / "tests" / "support")]

from checkout import register_package

register_package()

from area_simulation import Performance, build_scenarios, generate_map_pair, measure_performance

MAP_NAMES = ("rondonia_cover", "rondonia_loss", "raleigh", "generated")
HEADINGS = (
    "Map",
    "Scenario",
    "Estimate",
    "Count",
    "Largest bias (SD)",
    "Mean coverage (%)",
    "Lowest coverage (%)",
    "Lowest of ± z SE (%)",
    "Width ÷ 2 z SD",
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run if 'MAP SCENARIO' contains one of these")
    parser.add_argument("--data", type=Path, default=ROOT.parent / "shared" / "data")
    parser.add_argument("--total", type=int, default=600, help="sample units")
    parser.add_argument("--repeats", type=int, default=2000)
    options = parser.parse_args()
    print(_format_row(*HEADINGS), _format_row(*["---"] * len(HEADINGS)), sep="\n")
    for name in MAP_NAMES:
        for title, scenario in build_scenarios(*_load_map_pair(name, options.data)):
            if options.words and not any(word in f"{name} {title}" for word in options.words):
                continue
            rng = np.random.default_rng(1)
            results = measure_performance(scenario, options.total, options.repeats, rng)
            for quantity, performance in results.items():
                print(_format_row(name, title, quantity, *_format_cells(performance)), flush=True)


def _load_map_pair(name: str, directory: Path) -> list[np.ndarray]:
    if name == "generated":
        return generate_map_pair()
    paths = (directory / "map_pairs" / f"{name}_{side}.tif" for side in ("map", "reference"))
    return [gdal.Open(str(path)).ReadAsArray() for path in paths]


def _format_cells(performance: Performance) -> Iterator[str]:
    yield str(len(performance.bias))
    yield f"{np.abs(performance.bias).max():.2f}"
    yield f"{100 * performance.coverage.mean():.1f}"
    yield f"{100 * performance.coverage.min():.1f}"
    yield f"{100 * performance.conventional_coverage.min():.1f}"
    yield f"{np.median(performance.relative_width):.2f}"


def _format_row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


if __name__ == "__main__":
    gdal.UseExceptions()
    main()
