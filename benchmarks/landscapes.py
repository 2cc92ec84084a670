"""Maps with a complete reference, generated or read from files, for repeated sampling."""

from __future__ import annotations

import itertools
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy import ndimage

NODATA = 0
_SHAPE = (640, 640)
_CLASS_SHARES = ((0.93, 0.07), (0.6, 0.37, 0.03), (0.45, 0.3, 0.15, 0.08, 0.02))
_PATCH_SCALES = (4, 16)  # in cells
_NOISE_LEVELS = (0.2, 0.36)  # of a class's score, which is 1 where the class is pure


@dataclass(frozen=True)
class Landscape:
    """Classes are numbered from 1, on one grid."""

    name: str
    mapped: np.ndarray
    reference: np.ndarray
    second_map: np.ndarray | None = None  # with errors independent of those of `mapped`


def read_landscapes(directory: Path) -> Iterator[Landscape]:
    """Yield each pair of NAME_map.tif and NAME_reference.tif in `directory`."""
    from osgeo import gdal

    for path in sorted(directory.glob("*_map.tif")):
        name = path.name.removesuffix("_map.tif")
        paths = path, directory / f"{name}_reference.tif"
        yield Landscape(name, *(gdal.Open(str(one)).ReadAsArray() for one in paths))


def generate_landscapes(seed: int) -> Iterator[Landscape]:
    """Yield simulated classifications, for each legend, patch scale and noise level."""
    rng = np.random.default_rng(seed)
    for shares, scale, noise in itertools.product(_CLASS_SHARES, _PATCH_SCALES, _NOISE_LEVELS):
        reference = _generate_patches(shares, scale, rng)
        mapped, second_map = (_classify_cells(reference, scale, noise, rng) for _ in range(2))
        name = f"{len(shares)} classes, scale {scale}, noise {noise}"
        yield Landscape(name, mapped, reference, second_map)


def generate_scattered_landscapes(seed: int) -> Iterator[Landscape]:
    """Yield maps where a tenth of the cells, chosen at random, have a random reference class."""
    rng = np.random.default_rng(seed)
    for shares, scale in itertools.product(_CLASS_SHARES, _PATCH_SCALES):
        mapped = _generate_patches(shares, scale, rng)
        for name, probabilities in (("evenly", None), ("by share", shares)):
            classes = 1 + rng.choice(len(shares), _SHAPE, p=probabilities).astype(np.uint8)
            reference = np.where(rng.random(_SHAPE) < 0.1, classes, mapped)
            yield Landscape(f"{len(shares)} classes, scale {scale}, {name}", mapped, reference)


def _generate_surface(scale: float, rng: np.random.Generator) -> np.ndarray:
    """Return a Gaussian random field of variance 1, correlated over `scale` cells."""
    spectrum = np.fft.rfft2(rng.standard_normal(_SHAPE))
    surface = np.fft.irfft2(ndimage.fourier_gaussian(spectrum, scale, _SHAPE[1]))
    return surface / surface.std()


def _generate_patches(
    shares: tuple[float, ...], scale: float, rng: np.random.Generator
) -> np.ndarray:
    """Assign each class in turn to the highest values of a surface of three scales."""
    classes = np.ones(_SHAPE, np.uint8)
    for value, share in enumerate(shares[1:], 2):
        octaves = ((1 / 3, 0.15), (1, 1), (4, 1))
        surface = sum(weight * _generate_surface(scale * step, rng) for step, weight in octaves)
        surface[classes > 1] = surface.min()
        classes[surface > np.quantile(surface, 1 - share)] = value
    return classes


def _classify_cells(
    reference: np.ndarray, scale: float, noise: float, rng: np.random.Generator
) -> np.ndarray:
    """Return a map with mixed cells, displaced boundaries, speckle and patches of confusion."""
    displacements = (
        rng.uniform(0.1, 0.3) * scale * np.array([_generate_surface(scale, rng) for _ in "xy"])
    )
    coordinates = np.indices(_SHAPE) + displacements
    shifted = ndimage.map_coordinates(reference, coordinates, order=0, mode="nearest")
    blur, speckle = rng.uniform(0.6, 1.5), rng.uniform(0.1, 0.7)
    # Some districts are harder to classify than others.
    noise_levels = noise * np.exp(0.4 * _generate_surface(3 * scale, rng))
    scores = []
    for value in range(1, int(reference.max()) + 1):
        is_class = 1.0 * (shifted == value)
        octaves = ((0.7, speckle), (scale / 4, 0.5), (scale, 0.7))
        errors = sum(weight * _generate_surface(step, rng) for step, weight in octaves)
        log_prior = noise_levels**2 * np.log(is_class.mean())
        scores.append(ndimage.gaussian_filter(is_class, blur) + noise_levels * errors + log_prior)
    return 1 + np.argmax(scores, axis=0).astype(np.uint8)
