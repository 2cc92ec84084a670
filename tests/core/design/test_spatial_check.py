"""The design check on generated maps, where the truth about each sample is known."""

import numpy as np
import pytest
from scipy import ndimage

from thematic_accuracy.core.design.inputs import MapCells
from thematic_accuracy.core.design.spatial_check import IndicatorType, find_imbalance
from thematic_accuracy.core.labels import Labels

NOISE = ndimage.gaussian_filter(np.random.default_rng(1).normal(size=(300, 400)), 4)
CLASSES = 1 + np.digitize(NOISE, np.quantile(NOISE, [0.5, 0.8, 0.99]))
WINDOWS = np.lib.stride_tricks.sliding_window_view(np.pad(CLASSES, 3), (7, 7))
IS_EDGE = ndimage.minimum_filter(CLASSES, 3) != ndimage.maximum_filter(CLASSES, 3)


def draw_stratified(generator, count, mask=True):
    strata = (np.flatnonzero((label == CLASSES) & mask) for label in range(1, 5))
    return read_cells(np.concatenate([generator.choice(cells, count) for cells in strata]))


def read_cells(indices):
    y, x = np.unravel_index(indices, CLASSES.shape)
    return MapCells(
        x,
        y,
        Labels.from_values(CLASSES[y, x]),
        Labels.from_values(np.ma.masked_equal(WINDOWS[y, x], 0)),
    )


def test_valid_samples_raise_under_half_a_per_cent_of_false_alarms():
    generator = np.random.default_rng(2)
    populations = [draw_stratified(generator, 500) for _ in range(5)]
    samples = (draw_stratified(generator, count) for count in (5, 30, 100, 1000) * 100)
    alarms = [find_imbalance(one, populations[n % 5]) is not None for n, one in enumerate(samples)]
    assert np.mean(alarms) < 0.005


@pytest.mark.parametrize(
    ("mask", "expected_types"),
    [
        (np.arange(400) < 240, {IndicatorType.POSITION}),
        (~IS_EDGE, {IndicatorType.EDGE, IndicatorType.PROXIMITY}),
    ],
)
def test_samples_of_part_of_each_class_are_detected(mask, expected_types):
    generator = np.random.default_rng(3)
    population = draw_stratified(generator, 2000)
    for _ in range(10):
        imbalance = find_imbalance(draw_stratified(generator, 50, mask), population)
        assert imbalance.type in expected_types


def test_probabilities_that_rise_gradually_towards_a_rare_class_are_detected():
    generator = np.random.default_rng(4)
    population = draw_stratified(generator, 3000)
    shares = ndimage.uniform_filter(1.0 * (CLASSES == 4), 9).clip(0, 0.5).ravel()
    weights = np.sqrt(shares * (1 - shares) + 0.03)
    for _ in range(10):
        indices = generator.choice(CLASSES.size, 1500, p=weights / weights.sum())
        imbalance = find_imbalance(read_cells(indices), population)
        assert (imbalance.type, imbalance.near_class) == (IndicatorType.PROXIMITY, 4)
        assert imbalance.observed_share > imbalance.expected_share


@pytest.mark.parametrize("class_count", [1, 300])
def test_valid_samples_pass_with_one_class_or_very_many(class_count):
    generator = np.random.default_rng(5)
    classes = generator.integers(class_count, size=(40, 40)).repeat(5, 0).repeat(5, 1)
    windows = np.lib.stride_tricks.sliding_window_view(np.pad(classes, 3, "edge"), (7, 7))

    def draw_simple(count):
        y, x = generator.integers(200, size=(2, count))
        return MapCells(x, y, *(Labels.from_values(one[y, x]) for one in (classes, windows)))

    population = draw_simple(6000)
    assert not any(find_imbalance(draw_simple(count), population) for count in (10, 100, 1000) * 5)
