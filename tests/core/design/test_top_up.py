"""The weights of a topped-up sample."""

import itertools

import numpy as np
import pytest
from scipy.stats import binom

from thematic_accuracy.core.areas import AreaMethod, ClassAreas
from thematic_accuracy.core.design.top_up import (
    build_top_up_ratios,
    compute_top_up_frequencies,
    format_pilot_records,
)
from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.labels import Labels
from thematic_accuracy.core.planning.forecast import PilotSample
from thematic_accuracy.core.planning.sample_size import PrecisionTargets
from thematic_accuracy.core.planning.supplement import TopUpRule


def compute_weights(ratios):
    frequencies = compute_top_up_frequencies(np.array(ratios), np.zeros(len(ratios), int), 1)
    return frequencies / frequencies.sum(), frequencies.sum()


def test_an_error_weighs_as_if_it_had_agreed():
    weights, size = compute_weights([1, 1, 0.5, *[np.nan] * 4])
    assert weights == pytest.approx([1 / 7, 1 / 7, 1 / 5, *[(1 - 2 / 7 - 1 / 5) / 4] * 4])
    assert size == pytest.approx(3 + 2)


def test_the_pilot_has_equal_weights_until_a_new_unit_is_labelled():
    weights, size = compute_weights([1, 1, 0.5])
    assert [*weights, size] == pytest.approx([1 / 3, 1 / 3, 1 / 3, 3])


@pytest.mark.parametrize("targets", [PrecisionTargets(total=60), PrecisionTargets(margin=0.08)])
def test_the_mean_over_every_possible_pilot_is_the_true_value(targets):
    sizes, counts, rates = np.array([30.0, 70]), np.array([3, 4]), np.array([0.7, 0.9])
    rule = TopUpRule(ClassAreas((1, 2), sizes, AreaMethod.TABLE), targets, is_area=False)
    weighted, pooled = np.zeros((2, 2))
    for hits in map(np.array, itertools.product(range(4), range(5))):
        pilot = PilotSample(sizes, counts, hits, None, np.zeros(2, int))
        new_counts, ratios = rule.allocate_with_replay(pilot, np.ones(2, bool))
        probability = binom.pmf(hits, counts, rates).prod()
        pooled += probability * (hits + new_counts * rates) / (counts + new_counts)
        for index in range(2):
            repeats = hits[index], counts[index] - hits[index], new_counts[index]
            weights, _ = compute_weights(np.repeat([1, ratios[index], np.nan], repeats))
            weighted[index] += probability * weights @ np.repeat([1, 0, rates[index]], repeats)
    assert weighted == pytest.approx(rates, abs=1e-12)
    assert pooled != pytest.approx(rates, abs=1e-4)


def build_ratios(strata, ids, stored_ratios=None, is_planned=True):
    """The plan saw the ids 1 to 4 in strata a, a, b, b: 2 was an error, and 3 had no label."""
    planned_ids = Labels.from_values([1, 2, 3, 4])
    masks = np.array([1, 1, 0, 1], bool), np.array([0, 1, 0, 0], bool)
    records = format_pilot_records(np.array([0.5, 1]), np.array([0, 0, 1, 1]), planned_ids, *masks)
    records = dict(zip("ab", records)) if is_planned else {}
    return build_top_up_ratios(records, *map(Labels.from_values, (strata, ids)), stored_ratios)


def test_the_plan_finds_its_rows_in_any_order():
    ratios = build_ratios([*"baba", "a"], [4, 2, 3, 1])
    assert ratios == pytest.approx([1, 0.5, np.nan, 1, np.nan], nan_ok=True)


def test_the_plan_of_another_sample_is_refused():
    with pytest.raises(AccuracyError) as raised:
        build_ratios([*"aaab", "a"], [1, 2, 3, 4])
    assert raised.value.code == "top_up_plan_mismatch"


def test_a_second_plan_is_refused_but_a_fixed_number_can_be_added():
    arguments = ["a"] * 6, [1, 2, 3, 4], np.array([1, 0.5, np.nan, np.nan])
    with pytest.raises(AccuracyError) as raised:
        build_ratios(*arguments)
    assert raised.value.code == "second_top_up"
    assert build_ratios(*arguments, is_planned=False)[:2] == pytest.approx([1, (1 + 2) / (2 + 2)])
