"""Repeated sampling of continuous maps whose true errors are known."""

import numpy as np

from thematic_accuracy.core.stats.continuous import MeanEstimator
from thematic_accuracy.core.stats.estimator import Estimator

CELL_COUNT = 200_000
DESIGNS = ("simple", "stratified", "clusters")
_CLUSTER_SIZE = 4


def generate_populations():
    """Return the mapped and the reference value of each cell, by the name of the population."""
    rng = np.random.default_rng(1)
    biomass, cover = rng.gamma(2, 60, CELL_COUNT), 100 * rng.beta(0.5, 0.7, CELL_COUNT)
    saturated = 300 * (1 - np.exp(-biomass / 220)) * rng.lognormal(0, 0.2, CELL_COUNT)
    return {
        "normal errors": (biomass + rng.normal(5, 30, CELL_COUNT), biomass),
        "saturating biomass": (saturated, biomass),
        "lognormal errors": (biomass, biomass * rng.lognormal(0, 0.4, CELL_COUNT)),
        "canopy cover": (np.clip(cover + 8 * rng.standard_t(4, CELL_COUNT), 0, 100), cover),
    }


def compute_true_statistics(mapped, reference):
    errors = mapped - reference
    return {
        "bias": errors.mean(),
        "mae": np.abs(errors).mean(),
        "rmse": np.sqrt((errors**2).mean()),
        "r2": 1 - (errors**2).mean() / reference.var(),
        "mean": reference.mean(),
    }


def draw_samples(mapped, design, unit_count, replicate_count):
    """Return an estimator, and the cell of each of its records in each replicate."""
    rng, ones = np.random.default_rng(2), np.ones(unit_count)
    if design == "clusters":  # of cells with similar mapped values
        order = np.argsort(mapped + rng.normal(0, mapped.std() / 2, CELL_COUNT))
        clusters = rng.integers(CELL_COUNT // _CLUSTER_SIZE, size=(replicate_count, unit_count))
        cells = order.reshape(-1, _CLUSTER_SIZE)[clusters].reshape(replicate_count, -1)
        units = np.repeat(np.arange(unit_count), _CLUSTER_SIZE)
        records = {"record_units": units, "record_sizes": np.full(len(units), 1 / _CLUSTER_SIZE)}
        return Estimator(np.ones(1), np.zeros(unit_count, int), ones, **records), cells
    shares = np.array([1.0] if design == "simple" else [0.5, 0.3, 0.15, 0.05])  # equal allocation
    strata = np.arange(unit_count) % len(shares)
    ranks = (shares.cumsum() - shares)[strata] + shares[strata] * rng.random(
        (replicate_count, unit_count)
    )
    return Estimator(shares, strata, ones), np.argsort(mapped)[(ranks * CELL_COUNT).astype(int)]


def simulate_intervals(mapped, reference, design, unit_count, replicate_count):
    """Return by statistic its true value, and the 95% interval of each replicate."""
    estimator, cells = draw_samples(mapped, design, unit_count, replicate_count)
    means = MeanEstimator(estimator, np.ones(cells.shape[1], bool), 0.95)
    statistics = means.estimate_errors(mapped[cells], reference[cells])
    truth = compute_true_statistics(mapped, reference)
    return {name: (value, getattr(statistics, name).ci) for name, value in truth.items()}


def compute_coverage(true_value, limits):
    return float(((limits[:, 0] <= true_value) & (true_value <= limits[:, 1])).mean())
