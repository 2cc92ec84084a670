"""The synthetic example has the properties that the manual states."""

import numpy as np
import pytest

from thematic_accuracy.core.selection.example import Cover, build_example_legend, generate_example


@pytest.fixture(scope="module")
def example():
    return generate_example()


def test_every_class_is_named_coloured_and_on_every_map(example):
    legend = build_example_legend()
    for cells in (example.truth, example.map_a, example.map_b):
        assert np.unique(cells).tolist() == list(legend.names) == list(legend.colours)


def test_forest_loss_is_rare_and_the_maps_miss_some_of_it(example):
    true_share = np.mean(example.truth == Cover.FOREST_LOSS)
    assert np.mean(example.map_a == Cover.FOREST_LOSS) < true_share < 0.03


def test_map_a_is_the_better_map_and_neither_is_perfect(example):
    accuracy_a, accuracy_b = (
        np.mean(cells == example.truth) for cells in (example.map_a, example.map_b)
    )
    assert 0.7 < accuracy_b < accuracy_a - 0.05 < 0.9


def test_the_interpreters_differ_in_skill(example):
    fields = example.sample.fields
    a, b, c = (np.mean(fields[f"interp_{suffix}"] == fields["reference"]) for suffix in "abc")
    assert 1 > a > b > c > 0.7


def test_the_bird_is_found_where_the_surface_is_high(example):
    scores = example.suitability[example.sample.rows, example.sample.columns]
    present = example.sample.fields["present"] == 1
    assert 0 <= example.suitability.min() < example.suitability.max() <= 1
    assert scores[present].mean() > scores[~present].mean() + 0.2


def test_it_is_the_same_every_time(example):
    second = generate_example()
    assert np.array_equal(second.map_a, example.map_a)
    assert np.array_equal(second.sample.rows, example.sample.rows)


def test_forest_shrinks_and_cropland_grows_between_the_periods(example):
    before, after = (np.bincount(cells.ravel()) for cells in (example.truth_2015, example.truth))
    assert after[Cover.FOREST] < before[Cover.FOREST]
    assert after[Cover.CROPLAND] > before[Cover.CROPLAND]
    assert after[Cover.WATER] == before[Cover.WATER]


def test_the_regions_cover_each_cell_once(example):
    counts = np.zeros_like(example.truth)
    for window in example.regions.values():
        counts[window] += 1
    assert (counts == 1).all()


def test_each_plot_is_a_square_of_25_labelled_cells(example):
    plots = example.plots
    assert np.bincount(plots.fields["plot_id"]).tolist() == [0] + [25] * 200
    assert len(set(zip(plots.rows, plots.columns))) == 5_000
    for coordinates in (plots.rows, plots.columns):
        assert (np.ptp(coordinates.reshape(200, 25), axis=1) == 4).all()
    assert (plots.fields["cover_2015"] == example.truth_2015[plots.rows, plots.columns]).all()
    assert (plots.fields["cover_2025"] == example.truth[plots.rows, plots.columns]).all()


def test_the_forest_percent_is_that_of_the_surrounding_hectare(example):
    sample = example.sample
    for row, column, percent in zip(sample.rows, sample.columns, sample.fields["forest_pct"]):
        window = example.truth[row - 2 : row + 3, column - 2 : column + 3]
        if window.size == 25:
            assert percent == 4 * np.count_nonzero(window == Cover.FOREST)
