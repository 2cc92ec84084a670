"""Coverage of the 95% intervals of totals, ratios and differences, on random populations.

sh scripts/qgis-python.sh benchmarks/interval_coverage.py [--designs 40] [--repeats 2000] [CASE...]
"""

import argparse
import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "scripts"), str(ROOT / "tests" / "support")]

from checkout import register_package

register_package()

from interval_simulation import CASES, TOP_UP_TARGETS, simulate_top_up


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("cases", nargs="*", default=[*CASES, "top-up"])
    parser.add_argument("--designs", type=int, default=40)
    parser.add_argument("--repeats", type=int, default=2000)
    arguments = parser.parse_args()
    print("| Case | Statistic | Mean coverage | Lowest | Width / 2 z SD |\n|---|---|---|---|---|")
    for case in filter("top-up".__ne__, arguments.cases):
        results = defaultdict(list)
        for seed in range(arguments.designs):
            for name, result in CASES[case](np.random.default_rng(seed), arguments.repeats).items():
                results[name].append(result)
        for name, rows in results.items():
            coverage, width = np.transpose(rows)
            print(
                f"| {case} | {name} | {coverage.mean():.1%} | {coverage.min():.1%} "
                f"| {np.median(width):.2f} |",
                flush=True,
            )
    if "top-up" in arguments.cases:
        print_top_ups(arguments.repeats)


def print_top_ups(repeat_count):
    print("\n| Top-up | Balanced | Bias | Without weights | Simulation error | Coverage |")
    print("|---|---|---|---|---|---|")
    for name, targets in TOP_UP_TARGETS.items():
        for is_balanced in (False, True):
            values = simulate_top_up(np.random.default_rng(1), repeat_count, targets, is_balanced)
            cells = [name, str(is_balanced), *(f"{value:.2%}" for value in values)]
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
