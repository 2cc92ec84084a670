"""Intervals and verdicts where a large stratum may happen to show none of a rare event."""

import numpy as np
import pytest
from interval_simulation import CASES
from labelled_records import build_point_records

from thematic_accuracy.core.areas import AreaMethod, ClassAreas
from thematic_accuracy.core.comparison.maps import CandidateMap, compare_maps
from thematic_accuracy.core.design.accounting import Exclusions
from thematic_accuracy.core.design.inputs import AssessmentInput, Population, Sample
from thematic_accuracy.core.labels import Labels, Legend
from thematic_accuracy.core.stats.estimates import LabelledRecords, ShareEstimator
from thematic_accuracy.core.stats.estimator import Estimator

WEIGHTS, SIZES = np.array([0.99, 0.01]), np.array([300, 100])


def draw_counts(probabilities, count):
    generator = np.random.default_rng(1)
    return np.stack(
        [generator.multinomial(n, p, count) for n, p in zip(SIZES, probabilities)], axis=1
    )


@pytest.mark.parametrize(
    "probabilities",
    [
        pytest.param([[0.997, 0.003, 0, 0], [0, 0, 0.2, 0.8]], id="strata are the classes"),
        pytest.param([[0.993, 0.002, 0.004, 0.001], [0.15, 0.15, 0.05, 0.65]], id="other strata"),
    ],
)
def test_the_ratios_of_a_rare_class_are_covered(probabilities):
    _, omitted, committed, right = WEIGHTS @ probabilities
    wrong = np.array([committed, omitted, (omitted + committed) / 2, omitted + committed])
    truth, covered = right / (right + wrong), []
    strata, mapped, reference = np.indices((2, 2, 2)).reshape(3, -1)
    for counts in draw_counts(probabilities, 200):
        records = build_point_records(2, mapped, reference, strata, WEIGHTS, counts.ravel())
        users, producers, _, _, f1, iou = ShareEstimator(records, 0.95).estimate_classes(
            np.array([1])
        )
        lower, upper = np.array([one.ci[0] for one in (users, producers, f1, iou)]).T
        covered.append((lower <= truth) & (truth <= upper))
    assert np.mean(covered, axis=0).min() > 0.93


@pytest.mark.parametrize(
    ("probabilities", "max_coverage"),
    [([[0.003, 0, 0.997], [0.05, 0.35, 0.6]], 1), ([[0.1, 0.05, 0.85], [0.1, 0.1, 0.8]], 0.98)],
)
def test_the_difference_of_two_maps_is_covered(probabilities, max_coverage):
    truth = WEIGHTS @ probabilities @ [1, -1, 0]
    counts = draw_counts(probabilities, 2000).reshape(-1, 6).astype(float)
    strata, outcomes = np.indices((2, 3)).reshape(2, -1)
    records = LabelledRecords(Estimator(WEIGHTS, strata, counts), 3, outcomes, outcomes)
    first, second = ((outcomes == index, outcomes >= 0) for index in (0, 1))
    lower, upper = ShareEstimator(records, 0.95).estimate_difference(first, second).ci.T
    assert 0.93 < ((lower <= truth) & (truth <= upper)).mean() <= max_coverage


def compare_two_maps(strata, first, second):
    none = Exclusions.create_empty(len(strata))
    candidates = [
        CandidateMap("map", Labels.from_values(labels), none, Legend())
        for labels in (first, second)
    ]
    samples = Sample(
        candidates[0].labels,
        Labels.from_values([1] * len(strata)),
        none,
        None,
        Labels.from_values(strata),
    )
    areas = ClassAreas((1, 2), WEIGHTS, AreaMethod.TABLE)
    return compare_maps(AssessmentInput(samples, Population(stratum_sizes=areas)), candidates)


def test_a_lead_in_a_tiny_stratum_proves_nothing_of_the_map():
    result = compare_two_maps([1] * 50 + [2] * 50, [1] * 100, [1] * 80 + [2] * 20)
    (pair,) = result.pairs
    assert pair.overall.difference == pytest.approx(0.01 * 0.4)
    assert pair.overall.p_two_sided < 0.001
    assert pair.winner is None
    assert result.notices[0].code == "p_too_sure"


def test_a_stratum_of_one_sample_does_not_hide_a_clear_lead():
    (pair,) = compare_two_maps([1] * 100 + [2], [1] * 101, [2] * 40 + [1] * 61).pairs
    assert np.isnan(pair.overall.se)
    assert pair.winner == 0


@pytest.mark.parametrize("by_class", [True, False], ids=["strata are the classes", "other strata"])
def test_a_class_among_many_is_estimated_as_if_the_others_were_one(by_class):
    generator, classes = np.random.default_rng(1), 50
    mapped, reference, other = generator.integers(classes, size=(3, 20_000))
    strata, sizes = mapped if by_class else other, generator.uniform(1, 9, classes)
    outside = generator.random(len(mapped)) < 0.1

    def build_records(count, *sides):
        labels = (np.where(outside, -1, side) for side in sides)
        return build_point_records(count, *labels, strata, sizes, population_sizes=sizes * 1000)

    many = ShareEstimator(build_records(classes, mapped, reference), 0.95).estimate_classes(
        np.array([7])
    )
    two = ShareEstimator(build_records(2, mapped == 7, reference == 7), 0.95).estimate_classes(
        np.array([1])
    )
    for actual, expected in zip(many, two):
        assert [*actual.estimate, *actual.se, *actual.ci[0]] == pytest.approx(
            [*expected.estimate, *expected.se, *expected.ci[0]], rel=1e-10
        )


@pytest.mark.parametrize("case", CASES)
def test_every_statistic_is_covered(case):
    repeat_count = 200 if "polygons" in case else 600
    tolerance = 2 * np.sqrt(0.93 * 0.07 / repeat_count)
    results = CASES[case](np.random.default_rng(8), repeat_count)
    coverages = {name: coverage for name, (coverage, _) in results.items()}
    assert min(coverages.values()) >= 0.93 - tolerance, coverages
    assert np.mean(list(coverages.values())) >= 0.94, coverages
