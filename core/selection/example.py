"""A synthetic valley, with imperfect maps of it and several samples, for trying the product.

Because the truth is known in every cell, any estimate can be checked against it.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np

from ..design import stored_fields
from ..design.sample_design import StoredMethod
from ..i18n import tr
from ..labels import Legend

SEED = 11
SHAPE = (480, 640)
CELL_METRES = 20.0
CELL_HECTARES = CELL_METRES**2 / 10_000
INTERPRETERS = {"interp_a": 0.04, "interp_b": 0.08, "interp_c": 0.18}  # field: error rate
PRESENT = "present"
PERIOD_FIELDS = {"cover_2015": "2015", "cover_2025": "2025"}  # field: period
FOREST_PERCENT = "forest_pct"
REGION_FIELD = "district"
PLOT_FIELD = "plot_id"
BIOMASS_FIELD = "biomass"  # t/ha
FOLD_FIELD = "fold"
_PLOT_COUNT = 200
_PLOT_SIDE = 5  # cells, so that a plot is 1 ha


class Cover(IntEnum):
    FOREST = 1
    GRASSLAND = 2
    CROPLAND = 3
    WATER = 4
    BUILT_UP = 5
    FOREST_LOSS = 6


@dataclass(frozen=True)
class _CoverParameters:
    colour: str  # on the maps
    image_colour: tuple[int, int, int]
    roughness: float  # of its texture in the image
    confused_with: Cover
    sample_size: int
    biomass: float = 0  # t/ha, on average


_COVER_PARAMETERS = {
    Cover.FOREST: _CoverParameters("#2d6a4f", (40, 78, 46), 0.13, Cover.GRASSLAND, 150, 190),
    Cover.GRASSLAND: _CoverParameters("#a7c957", (126, 152, 84), 0.04, Cover.CROPLAND, 100, 25),
    Cover.CROPLAND: _CoverParameters("#f2d380", (196, 180, 112), 0.02, Cover.GRASSLAND, 100, 10),
    Cover.WATER: _CoverParameters("#4a90c2", (44, 84, 116), 0.01, Cover.FOREST, 50),
    Cover.BUILT_UP: _CoverParameters("#6c6875", (164, 156, 156), 0.2, Cover.CROPLAND, 50, 8),
    Cover.FOREST_LOSS: _CoverParameters("#ff6f4b", (146, 100, 72), 0.08, Cover.FOREST, 50, 35),
}


@dataclass(frozen=True)
class ExamplePoints:
    """Points at the centres of cells, with their field values."""

    rows: np.ndarray
    columns: np.ndarray
    fields: dict[str, np.ndarray]


@dataclass(frozen=True)
class ExampleRectangles:
    """Polygons of whole cells, with their field values."""

    windows: Sequence[tuple[slice, slice]]  # rows and columns
    fields: dict[str, np.ndarray]


@dataclass(frozen=True)
class Example:
    truth: np.ndarray  # in 2025
    truth_2015: np.ndarray
    map_a: np.ndarray  # the better map, whose classes are the sample's strata
    map_b: np.ndarray
    suitability: np.ndarray  # the modelled probability of finding an imaginary riverside bird
    image: np.ndarray  # red, green and blue bands
    regions: dict[str, tuple[slice, slice]]  # by name: the rows and columns of a rectangle
    sample: ExamplePoints
    plots: ExamplePoints  # a simple random sample of plots, with a point in each of their cells
    validation: ExampleRectangles  # pure patches of each class, as a student would draw them
    occurrences: ExamplePoints  # of the bird, with no absences
    suitability_b: np.ndarray  # a weaker model, from 0 to 1000
    true_biomass: np.ndarray
    biomass: np.ndarray  # a map that saturates in dense forest
    field_plots: ExampleRectangles  # stratified by the forest of `map_a`


def build_example_legend() -> Legend:
    names = {
        Cover.FOREST: tr("Forest"),
        Cover.GRASSLAND: tr("Grassland"),
        Cover.CROPLAND: tr("Cropland"),
        Cover.WATER: tr("Water"),
        Cover.BUILT_UP: tr("Built-up"),
        Cover.FOREST_LOSS: tr("Forest loss"),
    }
    return Legend(
        {cover.value: name for cover, name in names.items()},
        {cover.value: parameters.colour for cover, parameters in _COVER_PARAMETERS.items()},
    )


def generate_example() -> Example:
    """Generate the example, which is the same at every call."""
    rng = np.random.default_rng(SEED)
    height = _generate_terrain(rng)
    parcels = _generate_parcels(rng)
    truth = _generate_land_cover(height, parcels, rng)
    map_a = _simulate_map(truth, 1.0, rng)
    map_b = _simulate_map(truth, 2.0, rng)
    habitat = 1.5 * (truth == Cover.FOREST) - 3.0 * (truth == Cover.WATER) + 2.2 - 8.0 * height
    suitability = _to_probability(_apply_gaussian_blur(habitat, 2) + 0.5 * _generate_noise(8, rng))
    image = _render_image(truth, height, parcels, rng)

    cells = _draw_stratified_cells(map_a, rng)
    reference = truth.flat[cells]
    fields = {
        **_build_design_fields(map_a, cells),
        stored_fields.REFERENCE: reference,
        **{name: _add_label_errors(reference, rate, rng) for name, rate in INTERPRETERS.items()},
        PRESENT: (rng.random(len(cells)) < _to_probability(habitat.flat[cells])).astype(int),
    }
    truth_2015 = _generate_earlier_cover(truth, parcels, rng)
    regions = {
        tr("West"): (slice(0, 480), slice(0, 240)),
        tr("North-east"): (slice(0, 220), slice(240, 640)),
        tr("South-east"): (slice(220, 480), slice(240, 640)),
    }
    region_indices = np.zeros(SHAPE, int)
    for index, window in enumerate(regions.values()):
        region_indices[window] = index

    def build_points(cells: np.ndarray, fields: dict[str, np.ndarray]) -> ExamplePoints:
        covers = (truth_2015.flat[cells], truth.flat[cells])
        names = np.array(list(regions))[region_indices.flat[cells]]
        fields = {**fields, **dict(zip(PERIOD_FIELDS, covers)), REGION_FIELD: names}
        return ExamplePoints(cells // SHAPE[1], cells % SHAPE[1], fields)

    fields[FOREST_PERCENT] = _compute_forest_percent(truth).flat[cells]
    points = build_points(cells, fields), build_points(*_draw_plots(rng))
    validation, occurrences = _draw_pure_patches(truth, rng), _draw_occurrences(habitat, rng)
    weaker_model = _to_probability(1.5 - 5 * height + 1.2 * _generate_noise(14, rng))
    true_biomass, biomass = _generate_biomass(truth, rng)
    return Example(
        *(truth, truth_2015, map_a, map_b, suitability.astype("f4"), image, regions),
        *points,
        validation=validation,
        occurrences=occurrences,
        suitability_b=np.rint(1000 * weaker_model).astype("i2"),
        true_biomass=true_biomass,
        biomass=biomass,
        field_plots=_draw_field_plots(map_a, true_biomass, rng),
    )


def _generate_terrain(rng: np.random.Generator) -> np.ndarray:
    """Return the heights of hills around a winding river and its lake, which are at 0."""
    south, east = np.indices(SHAPE) / SHAPE[0]
    river = 0.25 + 0.36 * east + 0.09 * np.sin(8 * east) + 0.025 * np.sin(23 * east)
    lake = np.hypot(0.7 * (east - 0.98), south - 0.68) - 0.085
    distance = np.maximum(
        np.minimum(np.abs(south - river) - 0.008, lake + _generate_noise(9, rng) / 80), 0
    )
    hills = (
        0.3 * _generate_noise(28, rng)
        + 0.1 * _generate_noise(9, rng)
        + 0.025 * _generate_noise(3, rng)
    )
    return np.tanh(2.2 * distance * np.exp(hills))


def _generate_parcels(rng: np.random.Generator) -> np.ndarray:
    """Return a sheared grid of parcels, each with one random value between 0 and 1."""
    rows, columns = np.indices(SHAPE)
    strip = (rows + 0.3 * columns).astype(int) // 13
    plot = (columns - 0.3 * rows + SHAPE[0] + 7 * strip).astype(int) // (15 + strip % 3 * 4)
    return rng.random((strip.max() + 1, plot.max() + 1))[strip, plot]


def _generate_land_cover(
    height: np.ndarray, parcels: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    forest = height + 0.1 * _generate_noise(12, rng) + 0.04 * _generate_noise(2, rng) > 0.52
    clearing = (_generate_noise(4, rng) + 0.25 * _generate_noise(1, rng) > 1.6) & (height < 0.75)
    town = _generate_noise(14, rng) + 0.3 * _generate_noise(1.5, rng) - 5 * height > 0.15
    by_precedence = {
        Cover.WATER: height == 0,
        Cover.FOREST_LOSS: forest & clearing,
        Cover.FOREST: forest,
        Cover.BUILT_UP: town,
        Cover.CROPLAND: height + 0.4 * parcels + 0.06 * _generate_noise(20, rng) < 0.48,
    }
    covers = np.select(list(by_precedence.values()), list(by_precedence), Cover.GRASSLAND)
    return covers.astype(np.uint8)


def _generate_earlier_cover(
    truth: np.ndarray, parcels: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    """Return the land cover of 2015, before the clearings, fields and suburbs of `truth`."""
    noise = _generate_noise(6, rng)
    earlier_covers = {
        Cover.FOREST: (truth == Cover.FOREST_LOSS) | (truth == Cover.GRASSLAND) & (noise < -1.1),
        Cover.FOREST_LOSS: (truth == Cover.GRASSLAND) & (noise > 1.6),
        Cover.GRASSLAND: (truth == Cover.CROPLAND) & (parcels * 53 % 1 < 0.2),
        Cover.CROPLAND: (truth == Cover.BUILT_UP) & (noise > 0.4),
    }
    return np.select(list(earlier_covers.values()), list(earlier_covers), truth).astype(np.uint8)


def _compute_forest_percent(truth: np.ndarray) -> np.ndarray:
    """Return the per cent of forest in the hectare around each cell. Its mean is the true share."""
    padded = np.pad(truth == Cover.FOREST, _PLOT_SIDE // 2, "symmetric").astype(np.uint8)
    shifts = np.lib.stride_tricks.sliding_window_view(padded, SHAPE)
    return shifts.sum(axis=(0, 1)) * (100 // _PLOT_SIDE**2)


def _simulate_map(truth: np.ndarray, error: float, rng: np.random.Generator) -> np.ndarray:
    """Return `truth` with displaced edges and wrong patches and cells, scaled by `error`."""
    rows, columns = (
        np.clip(np.rint(cells + error * _generate_noise(3, rng)).astype(int), 0, length - 1)
        for cells, length in zip(np.indices(SHAPE), SHAPE)
    )
    displaced = truth[rows, columns]
    error_score = (
        _generate_noise(3, rng)
        + 1.0 * (displaced == Cover.FOREST_LOSS)
        - 1.0 * (displaced == Cover.WATER)
    )
    return _add_label_errors(
        np.where(error_score > 2.2 - 0.4 * error, _swap_confused_classes(displaced), displaced),
        error / 100,
        rng,
    )


def _swap_confused_classes(covers: np.ndarray) -> np.ndarray:
    return np.array([_COVER_PARAMETERS[cover].confused_with for cover in Cover], np.uint8)[
        covers - 1
    ]


def _add_label_errors(covers: np.ndarray, rate: float, rng: np.random.Generator) -> np.ndarray:
    return np.where(rng.random(covers.shape) < rate, _swap_confused_classes(covers), covers)


def _render_image(
    truth: np.ndarray, height: np.ndarray, parcels: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    colours = np.array([_COVER_PARAMETERS[cover].image_colour for cover in Cover])[truth - 1]
    roughness = np.array([_COVER_PARAMETERS[cover].roughness for cover in Cover])[truth - 1]
    crops = np.where(truth == Cover.CROPLAND, (parcels * 37 % 1 - 0.5) * 0.35, 0)
    sunlight = np.tanh(25 * np.add(*np.gradient(height))) * 0.35
    brightness = (
        1
        + sunlight
        + crops
        + roughness * _generate_noise(0.5, rng)
        + 0.03 * _generate_noise(6, rng)
    )
    bands = _apply_gaussian_blur(np.moveaxis(colours, -1, 0) * brightness, 0.4)
    return np.clip(bands, 0, 255).astype(np.uint8)


def _draw_stratified_cells(strata: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    samples = [
        rng.choice(np.flatnonzero(strata == cover), parameters.sample_size, replace=False)
        for cover, parameters in _COVER_PARAMETERS.items()
    ]
    return rng.permutation(np.concatenate(samples))


def _build_design_fields(strata: np.ndarray, cells: np.ndarray) -> dict[str, np.ndarray]:
    stratum = strata.flat[cells]
    stratum_cells = np.bincount(strata.ravel())[stratum]
    return {
        stored_fields.SAMPLE_ID: np.arange(1, len(cells) + 1),
        stored_fields.STRATUM: stratum,
        stored_fields.STRATUM_HECTARES: stratum_cells * CELL_HECTARES,
        stored_fields.TOTAL_HECTARES: np.full(len(cells), strata.size * CELL_HECTARES),
        stored_fields.STRATUM_UNITS: stratum_cells,
        stored_fields.TOTAL_UNITS: np.full(len(cells), strata.size),
        stored_fields.DRAWN_COUNT: np.bincount(stratum)[stratum],
        stored_fields.DESIGN: np.full(len(cells), StoredMethod.STRATIFIED.value),
        stored_fields.SEED: np.full(len(cells), SEED),
        stored_fields.MAP_CLASS: stratum,
    }


def _draw_plots(rng: np.random.Generator) -> tuple[np.ndarray, dict[str, np.ndarray]]:
    """Return the cells of a simple random sample of square plots, and their design fields."""
    cell_count, side = SHAPE[0] * SHAPE[1], _PLOT_SIDE
    blocks = np.arange(cell_count).reshape(SHAPE[0] // side, side, -1, side)
    frame = blocks.swapaxes(1, 2).reshape(-1, side**2)
    cells = rng.choice(frame, _PLOT_COUNT, replace=False).ravel()
    design = {
        stored_fields.STRATUM: stored_fields.ONE_STRATUM,
        stored_fields.STRATUM_HECTARES: cell_count * CELL_HECTARES,
        stored_fields.TOTAL_HECTARES: cell_count * CELL_HECTARES,
        stored_fields.DESIGN: StoredMethod.SIMPLE.value,
        stored_fields.SEED: SEED,
    }
    return cells, {
        PLOT_FIELD: np.arange(len(cells)) // side**2 + 1,
        **{name: np.full(len(cells), value) for name, value in design.items()},
    }


def _draw_pure_patches(truth: np.ndarray, rng: np.random.Generator) -> ExampleRectangles:
    """Return 10 disjoint rectangles for each class, of 2 to 6 cells a side."""
    remaining, covers = truth.copy(), np.repeat(list(Cover), 10)
    windows: list[tuple[slice, slice]] = []
    for cover in Cover:
        corners = iter(rng.permutation(np.flatnonzero(truth == cover)))
        while len(windows) < 10 * cover:
            (row, column), (height, width) = divmod(next(corners), SHAPE[1]), rng.integers(2, 7, 2)
            window = slice(row, row + height), slice(column, column + width)
            if np.count_nonzero(remaining[window] == cover) == height * width:
                remaining[window] = 0
                windows.append(window)
    return ExampleRectangles(windows, {stored_fields.REFERENCE: covers})


def _draw_occurrences(habitat: np.ndarray, rng: np.random.Generator) -> ExamplePoints:
    weights = _to_probability(habitat).ravel() ** 2
    cells = rng.choice(len(weights), 150, replace=False, p=weights / weights.sum())
    folds = np.arange(len(cells)) % 5 + 1
    return ExamplePoints(cells // SHAPE[1], cells % SHAPE[1], {FOLD_FIELD: folds})


def _generate_biomass(truth: np.ndarray, rng: np.random.Generator) -> tuple[np.ndarray, np.ndarray]:
    """Return the true biomass, and a map of it in whole t/ha."""
    means = np.array([_COVER_PARAMETERS[cover].biomass for cover in Cover])[truth - 1]
    biomass = means * np.exp(0.3 * _generate_noise(6, rng) + 0.15 * _generate_noise(1, rng))
    signal = 330 * (1 - np.exp(-_apply_gaussian_blur(biomass, 1) / 260))
    mapped = signal * np.exp(0.15 * _generate_noise(3, rng)) + 5 * _generate_noise(2, rng)
    return biomass, mapped.clip(0).round().astype("f4")


def _draw_field_plots(
    map_a: np.ndarray, biomass: np.ndarray, rng: np.random.Generator
) -> ExampleRectangles:
    """Return plots of 3 x 3 cells: 120 centred in mapped forest, and 40 elsewhere."""
    strata = np.where(map_a == Cover.FOREST, 0, 1)
    drawn = [rng.choice(np.flatnonzero(strata == h), n, False) for h, n in enumerate((120, 40))]
    cells = rng.permutation(np.concatenate(drawn))
    windows = [
        (slice(max(y - 1, 0), min(y + 2, SHAPE[0])), slice(max(x - 1, 0), min(x + 2, SHAPE[1])))
        for y, x in zip(*np.divmod(cells, SHAPE[1]))
    ]
    fields = _build_design_fields(strata, cells)
    names = np.array([tr("Forest"), tr("Other")])[fields.pop(stored_fields.MAP_CLASS)]
    values = np.array([biomass[window].mean() for window in windows]).round(1)
    return ExampleRectangles(
        windows, {**fields, stored_fields.STRATUM: names, BIOMASS_FIELD: values}
    )


def _generate_noise(radius: float, rng: np.random.Generator) -> np.ndarray:
    """Return smooth noise with a standard deviation of 1 and a correlation length of `radius`."""
    smooth = _apply_gaussian_blur(rng.standard_normal(SHAPE), radius)
    return (smooth - smooth.mean()) / smooth.std()


def _apply_gaussian_blur(cells: np.ndarray, radius: float) -> np.ndarray:
    squared_frequency = np.fft.fftfreq(SHAPE[0])[:, None] ** 2 + np.fft.rfftfreq(SHAPE[1]) ** 2
    gaussian = np.exp(-2 * (np.pi * radius) ** 2 * squared_frequency)
    return np.fft.irfft2(np.fft.rfft2(cells) * gaussian, SHAPE)


def _to_probability(log_odds: np.ndarray) -> np.ndarray:
    return 1 / (1 + np.exp(-log_odds))
