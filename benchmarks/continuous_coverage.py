"""Sample synthetic continuous maps repeatedly, and print the coverage of intervals in Markdown."""

from __future__ import annotations

import sys
from collections import defaultdict
from pathlib import Path

import numpy as np

ROOT = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(ROOT / "scripts"), str(ROOT / "tests" / "support")]

from checkout import register_package

register_package()

import continuous_simulation as simulation

from thematic_accuracy.core import assess_continuous
from thematic_accuracy.core.estimation.continuous import MIN_RANGE_UNITS
from thematic_accuracy.core.stats.continuous import MeanEstimator

UNIT_COUNTS = (32, 60, 100, 300)
BREAKS = (40, 80, 160)


def simulate_range_coverage(mapped, reference, design):
    """Yield the coverage of the bias in each range that often has an interval, at 100 units."""
    estimator, samples = simulation.draw_samples(mapped, design, 100, 2000)
    errors = mapped - reference
    for side, values in (("mapped", mapped), ("reference", reference)):
        ranges = np.digitize(values, BREAKS)
        for index in range(len(BREAKS) + 1):
            limits = [
                MeanEstimator(estimator, inside, 0.95).estimate_mean(errors[cells]).ci
                for cells, inside in zip(samples, ranges[samples] == index)
                if inside.sum() >= MIN_RANGE_UNITS
            ]
            if len(limits) >= 1000:
                bias = errors[ranges == index].mean()
                yield f"bias by {side} value", simulation.compute_coverage(bias, np.array(limits))


def simulate_ordinal_coverage(mapped, reference, design):
    """Yield the coverage of overall accuracy and the kappas, in 500 samples of 100 units."""
    truth = assess_continuous(mapped, reference, class_breaks=BREAKS).ordinal
    estimator, samples = simulation.draw_samples(mapped, design, 100, 500)
    areas = dict(enumerate(estimator.stratum_sizes))
    options = {"strata": estimator.unit_strata, "stratum_areas": areas, "class_breaks": BREAKS}
    results = [assess_continuous(mapped[one], reference[one], **options).ordinal for one in samples]
    for name in ("overall", "kappa_linear", "kappa_quadratic"):
        limits = np.array([getattr(result, name).ci for result in results])
        yield name, simulation.compute_coverage(getattr(truth, name).estimate, limits)


def main() -> None:
    coverage = defaultdict(list)
    for mapped, reference in simulation.generate_populations().values():
        for design in simulation.DESIGNS:
            for count in UNIT_COUNTS:
                results = simulation.simulate_intervals(mapped, reference, design, count, 2000)
                for name, intervals in results.items():
                    coverage[name].append(simulation.compute_coverage(*intervals))
            if design != "clusters":
                for simulate in (simulate_range_coverage, simulate_ordinal_coverage):
                    for name, share in simulate(mapped, reference, design):
                        coverage[name].append(share)
    print("| Estimate | Scenarios | Mean coverage (%) | Lowest (%) |\n|---|---|---|---|")
    for name, shares in coverage.items():
        print(f"| {name} | {len(shares)} | {100 * np.mean(shares):.1f} | {100 * min(shares):.1f} |")


if __name__ == "__main__":
    main()
