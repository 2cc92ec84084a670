"""Repeated stratified sampling of a population whose areas are known, for `estimate_area`."""

from dataclasses import dataclass, field

import numpy as np
from scipy import ndimage

from thematic_accuracy import core

BLOCK_SIZE = 4  # cells on a side of a unit that has a fraction
Z_VALUE = 1.959963984540054
MIN_STRATUM_SAMPLE_SIZE = 50


@dataclass(frozen=True)
class Scenario:
    """A population of units of one hectare. Each array has a value for each unit."""

    strata: np.ndarray
    fields: dict[str, np.ndarray]  # integer classes, or float fractions
    regions: np.ndarray
    has_region_areas: bool = True
    options: dict = field(default_factory=dict)


@dataclass(frozen=True)
class Performance:
    """Each array has a value for each estimated quantity."""

    bias: np.ndarray  # in standard deviations of the estimate
    coverage: np.ndarray
    conventional_coverage: np.ndarray  # of estimate ± z SE
    relative_width: np.ndarray  # mean width of the interval, over 2 z standard deviations


def generate_map_pair():
    """Return a map and its reference, with classes that cover about 70%, 26% and 4%."""
    rng = np.random.default_rng(15)
    surface, error = ndimage.gaussian_filter(rng.normal(size=(2, 240, 240)), (0, 4, 4))
    breaks = np.quantile(surface, [0.7, 0.96])
    return [1 + np.digitize(one, breaks) for one in (surface + 0.4 * error + 0.005, surface)]


def build_scenarios(mapped, reference):
    """Yield titles and scenarios from two class rasters in which 0 is nodata.

    Regions are the rasters' quadrants. For change, the first period is the map with its columns
    shifted by one cell, so that no period is constant within a stratum.
    """
    is_valid = (mapped > 0) & (reference > 0)
    rows, columns = (np.arange(size) >= size // 2 for size in mapped.shape)
    quadrants = 2 * rows[:, None].astype(np.uint8) + columns
    shifted = np.roll(mapped, 1, axis=1)
    earlier = np.where(shifted > 0, shifted, mapped)
    strata, regions = mapped[is_valid], quadrants[is_valid]
    fields = {"earlier": earlier[is_valid], "reference": reference[is_valid]}
    yield "classes, known regions", Scenario(strata, fields, regions)
    yield "classes, estimated regions", Scenario(strata, fields, regions, False)

    is_valid = _average_blocks(is_valid) == 1
    class_values, counts = np.unique(fields["reference"], return_counts=True)
    target = class_values[np.argsort(counts)[-2]]  # the second most common class
    fields = {
        name: _average_blocks(classes == target)[is_valid]
        for name, classes in (("earlier", earlier), ("reference", reference))
    }
    strata = np.digitize(_average_blocks(mapped == target)[is_valid], [0.01, 0.5, 0.99])
    regions = _average_blocks(quadrants)[is_valid].astype(np.uint8)
    options = {"value_type": "fraction"}
    yield "fractions, known regions", Scenario(strata, fields, regions, True, options)
    yield "fractions, estimated regions", Scenario(strata, fields, regions, False, options)


def measure_performance(scenario, sample_size, repeat_count, rng):
    """Return the `Performance` of each kind of estimate over `repeat_count` samples.

    Allocation is proportional, with a minimum. Units are drawn with replacement, which the
    estimator's variance assumes. An estimate that is withheld counts as a miss.
    """
    members = {key: np.flatnonzero(scenario.strata == key) for key in _count(scenario.strata)}
    sizes = [
        max(round(sample_size * len(units) / len(scenario.strata)), MIN_STRATUM_SAMPLE_SIZE)
        for units in members.values()
    ]
    stratum_areas, region_areas = _count(scenario.strata), _count(scenario.regions)
    is_fraction = "value_type" in scenario.options
    classes = [None] if is_fraction else list(_count(scenario.fields["reference"]))
    first, second = (
        _compute_true_areas(values, classes, scenario.regions, list(region_areas))
        for values in scenario.fields.values()
    )
    true_values = np.stack([second, second - first])
    # The estimate, SE and limits, by repeat, then area or change, then class and domain.
    values = np.full((4, repeat_count, *true_values.shape), np.nan)
    for repeat in range(repeat_count):
        units = np.concatenate([*map(rng.choice, members.values(), sizes)])
        result = core.estimate_area(
            {name: column[units] for name, column in scenario.fields.items()},
            strata=scenario.strata[units],
            stratum_areas=stratum_areas,
            regions=scenario.regions[units],
            region_areas=region_areas if scenario.has_region_areas else None,
            **scenario.options,
        )
        domains = [0, *(1 + list(region_areas).index(int(name)) for name in result.regions)]
        cells = np.ix_([classes.index(label) for label in result.classes], domains)
        for index, one in enumerate([result.variables[1].area, result.changes[0].area]):
            for part, array in enumerate([one.estimate, one.se, one.ci[..., 0], one.ci[..., 1]]):
                values[part, repeat, index][cells] = array
    return {
        f"{quantity}, {domain}": _summarize(values[:, :, index, :, part], true[:, part])
        for index, (quantity, true) in enumerate(zip(["area", "change"], true_values))
        for domain, part in [("whole", slice(1)), ("regions", slice(1, None))]
    }


def _average_blocks(cells):
    height, width = (size // BLOCK_SIZE for size in cells.shape)
    blocks = cells[: height * BLOCK_SIZE, : width * BLOCK_SIZE]
    return blocks.reshape(height, BLOCK_SIZE, width, BLOCK_SIZE).mean(axis=(1, 3))


def _count(labels):
    return {label: int(count) for label, count in enumerate(np.bincount(labels)) if count}


def _compute_true_areas(values, classes, regions, region_labels):
    responses = (values if label is None else values == label for label in classes)
    areas = np.array([np.bincount(regions, y)[region_labels] for y in responses])
    return np.column_stack([areas.sum(axis=1), areas])


def _summarize(values, true_values):
    estimates, errors, lower, upper = values.reshape(*values.shape[:2], -1)
    true_values, deviations = true_values.ravel(), np.nanstd(estimates, axis=0)
    deviations[deviations == 0] = np.inf  # a class that no sample shows in a region
    return Performance(
        (np.nanmean(estimates, axis=0) - true_values) / deviations,
        ((lower <= true_values + 1e-6) & (true_values - 1e-6 <= upper)).mean(axis=0),
        (np.abs(estimates - true_values) <= Z_VALUE * errors + 1e-6).mean(axis=0),
        np.nanmean(upper - lower, axis=0) / (2 * Z_VALUE * deviations),
    )
