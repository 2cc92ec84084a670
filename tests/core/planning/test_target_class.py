import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from scipy import ndimage

from thematic_accuracy.core.design.substrata import (
    NEARBY_EDGES,
    AuxiliaryVariable,
    LevelSizes,
    Substrata,
    SubstratumKey,
    find_split_key,
)
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.planning.forecast import PilotSample, forecast_next_labels
from thematic_accuracy.core.planning.substratification import (
    compute_expected_accuracies,
    compute_expected_rates,
    optimize_target_design,
)
from thematic_accuracy.core.stats.intervals import compute_score_interval

TOTAL = 600
NEARBY = AuxiliaryVariable.NEARBY


def generate_surface(seed):
    return ndimage.gaussian_filter(np.random.default_rng(seed).normal(size=(400, 400)), 5)


def generate_map(share):
    """Return a map in which class 0 covers `share`, and 1 and 2 split the rest."""
    surface = generate_surface(11)
    return np.where(surface > np.quantile(surface, 1 - share), 0, 1 + (generate_surface(12) > 0.02))


def assign_levels(classes):
    """Return each cell's level for the target class 0, from scipy's filters."""
    ones = 1.0 * (classes == 0)
    shares = sum(
        weight * ndimage.uniform_filter(ones, side)
        for side, weight in ((3, 0.4), (9, 0.4), (27, 0.2))
    )
    return np.digitize(100 * np.abs(ones - shares), NEARBY_EDGES[1:-1])


def count_by_level(classes, weights=None):
    return np.bincount((classes * 11 + assign_levels(classes)).ravel(), weights, 33).reshape(3, 11)


def build_design(classes, reference, total=TOTAL):
    """Return the design, and each stratum's true share of class 0."""
    cells = count_by_level(classes)
    design = optimize_target_design(LevelSizes((0, 1, 2), 0, NEARBY, 1.0 * cells, cells), total)
    true_cells = design.strata.sum_levels(count_by_level(classes, reference.ravel()))
    return design, true_cells / design.strata.sizes


def compute_variance_ratio(classes, reference):
    design, rates = build_design(classes, reference)
    variance = (design.strata.sizes / classes.size) ** 2 @ (rates * (1 - rates) / design.counts)
    proportional = (
        sum((classes == c).mean() * reference[classes == c].var() for c in range(3)) / TOTAL
    )
    return variance / proportional


@pytest.mark.parametrize("share", [0.01, 0.1, 0.5, 0.85])
def test_edge_errors_take_under_half_the_labels_and_scattered_ones_cost_little(share):
    classes = generate_map(share)
    mapped = classes == 0
    assert compute_variance_ratio(classes, np.roll(mapped, 1, axis=0)) < 0.5
    probability, replacement = np.random.default_rng(0).random((2, *classes.shape))
    for reference in (
        mapped ^ (probability < 0.05),
        np.where(probability < 0.2, replacement < share, mapped),
    ):
        assert compute_variance_ratio(classes, reference) < 1.2


@given(st.sampled_from(AuxiliaryVariable), st.integers(1, 6), st.data())
def test_strata_cover_each_class_keep_their_minimums_and_can_be_rebuilt(variable, count, data):
    amounts = st.sampled_from([0, 0, 1, 3, 500, 10**5, 10**9])
    cells = data.draw(arrays(np.int64, (count, len(variable.bounds)), elements=amounts))
    cells[:, -1] += 1
    classes = (7, "Forest (dry)", -1, 2.5, "a: 1-2", "森")[:count]
    target_index = data.draw(st.sampled_from([*range(count), *[None] * variable.is_nearby]))
    levels = LevelSizes(classes, target_index, variable, 0.09 * cells, cells)
    class_cells = cells.sum(axis=1)
    total = data.draw(st.integers(np.minimum(class_cells, 2).sum(), min(class_cells.sum(), 5000)))
    design = optimize_target_design(levels, total)
    strata, counts = design.strata, design.counts

    assert counts.sum() == total
    assert np.bincount(strata.class_indices, strata.cells).tolist() == class_cells.tolist()
    assert ((np.minimum(strata.cells, 2) <= counts) & (counts <= strata.cells)).all()
    if total >= 20 * count:
        assert (np.bincount(strata.class_indices, counts) >= np.minimum(class_cells, 10)).all()
    assert [key.map_class for key in strata.keys] == [classes[c] for c in strata.class_indices]
    assert tuple(map(SubstratumKey.from_name, strata.names)) == strata.keys
    if key := find_split_key(strata.names):
        assert (key.variable, key.target_class) == (variable, levels.target_class)
    assert Substrata.from_names(levels, strata.names[::-1], "counts").keys == strata.keys


@pytest.mark.parametrize(
    ("name", "key"),
    [
        ("1 (0.1-10% class 2 nearby)", SubstratumKey(1, NEARBY, 2, (0.1, 10))),
        ("2 (90-99.9% class 2 nearby) (North)", SubstratumKey(2, NEARBY, 2, (0.1, 10), "North")),
        (
            "Bog (edge density 25-100% with second map)",
            SubstratumKey("Bog", AuxiliaryVariable.NEARBY_MAP, None, (25, 100)),
        ),
        ("3 (near 2: 1-8)", SubstratumKey(3, AuxiliaryVariable.NEIGHBOURS, 2, (1, 8))),
    ],
)
def test_stored_names_are_stable(name, key):
    assert (SubstratumKey.from_name(name), key.name) == (key, name)


@pytest.mark.parametrize(
    "names",
    [
        [9],
        ["1 (near 2: 0-3)"],
        ["1 (near 0: 5-3)"],
        ["1 (near 0: 0-12)"],
        ["1 (probability 0: 0-5)"],
        ["1 (edge density 0-3%)"],
        ["1 (near 0: 0-3)", "1 (near 0: 3-9)"],
    ],
)
def test_strata_of_another_map_or_that_overlap_are_refused(names):
    levels = LevelSizes((0, 1, 2), 0, AuxiliaryVariable.NEIGHBOURS, np.ones((3, 10)))
    with pytest.raises(AccuracyError) as raised:
        Substrata.from_names(levels, names, "counts")
    assert (raised.value.code, raised.value.values["name"]) == ("invalid_substratum", names[-1])


def test_a_tiny_class_keeps_its_few_samples_together_for_its_users_accuracy():
    cells = np.zeros((3, 11), int)
    cells[:, [0, 7]] = [[16e3, 4e3], [1e6, 4e3], [900, 100]]
    design = optimize_target_design(LevelSizes((0, 1, 2), 0, NEARBY, 1.0 * cells, cells), 1000)
    assert np.bincount(design.strata.class_indices).tolist() == [2, 2, 1]


def test_expected_rates_give_the_requested_accuracies():
    classes = generate_map(0.1)
    sizes = 1.0 * count_by_level(classes)
    true = sizes * compute_expected_rates(LevelSizes((0, 1, 2), 0, NEARBY, sizes), 0.8, 0.6)
    users = np.array([0.3, 0.85, 1])
    correct = sizes * compute_expected_accuracies(LevelSizes((0, 1, 2), None, NEARBY, sizes), users)
    assert correct.sum(axis=1) / sizes.sum(axis=1) == pytest.approx(users)
    assert true[0].sum() / sizes[0].sum() == pytest.approx(0.8)
    assert true[0].sum() / true.sum() == pytest.approx(0.6)


def test_a_top_up_allocates_to_a_large_stratum_that_showed_no_error():
    pilot = PilotSample(np.array([1.0, 99]), np.array([50, 50]), np.array([35, 0]))
    assert pilot.allocate_labels(200).tolist() == [0, 200]


def test_a_top_up_first_gives_every_stratum_a_variance_and_respects_capacities():
    pilot = PilotSample(
        np.array([3, 5, 1e4]), np.array([0, 4, 90]), np.array([0, 2, 9]), np.array([3, 5, 99])
    )
    assert pilot.find_required_count(0.5, 0.95) == 2
    assert pilot.allocate_labels(2).tolist() == [2, 0, 0]
    assert pilot.allocate_labels(pilot.max_new_count).tolist() == [3, 1, 9]
    assert pilot.find_required_count(1e-4, 0.95) is None


def test_topped_up_samples_reach_the_margin_and_cover_the_true_value():
    classes = generate_map(0.05)
    probability, replacement = np.random.default_rng(0).random((2, *classes.shape))
    reference = np.where(probability < 0.05, replacement < 0.05, np.roll(classes == 0, 1, axis=0))
    design, rates = build_design(classes, reference, total=200)
    weights, rng, results = design.strata.sizes / classes.size, np.random.default_rng(1), []
    for hits in rng.binomial(design.counts, rates, (300, len(rates))):
        pilot = PilotSample(weights, design.counts, hits)
        new = pilot.allocate_labels(pilot.find_required_count(0.008, 0.95))
        counts = design.counts + new
        means = (hits + rng.binomial(new, rates)) / counts
        results.append((weights @ means, *compute_score_interval(weights, means, counts, 0.95)))
    estimates, lower, upper = np.array(results).T
    assert np.mean(upper - lower) / 2 == pytest.approx(0.008, rel=0.15)
    assert np.mean((lower <= reference.mean()) & (reference.mean() <= upper)) >= 0.93
    assert estimates.mean() == pytest.approx(reference.mean(), rel=0.02)


def test_another_hundred_labels_narrow_a_simple_sample_by_the_square_root():
    pilot = PilotSample(np.ones(1), np.array([300]), np.array([[120], [180]]))
    forecast = forecast_next_labels(pilot, ["all"], None, 0.95)
    assert forecast.margin_now == pytest.approx([1.96 * (0.24 / 300) ** 0.5] * 2, rel=0.01)
    assert forecast.margin_after / forecast.margin_now == pytest.approx([0.75**0.5] * 2, rel=0.005)
