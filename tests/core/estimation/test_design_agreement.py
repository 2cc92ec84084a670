"""Weighted kappa, macro-F1 and the no-information test, and ignored values."""

import numpy as np
import pytest
from scipy import stats

from thematic_accuracy.core import assess
from thematic_accuracy.core.errors import AccuracyError

# Olofsson et al. 2014, table 8, and the hectares of its map classes.
COUNTS = np.array([[66, 0, 5, 4], [0, 55, 8, 12], [1, 0, 153, 11], [2, 1, 9, 313]])
HECTARES = np.array([18_000, 13_500, 288_000, 580_500])
RATES = COUNTS / COUNTS.sum(axis=1, keepdims=True)
SHARES = RATES * (HECTARES / HECTARES.sum())[:, None]


@pytest.fixture(scope="module")
def result():
    mapped, reference = np.divmod(np.repeat(np.arange(16), COUNTS.ravel()), 4)
    return assess(mapped, reference, dict(enumerate(HECTARES)), order=range(4))


def compute_stratified_se(function):
    """The delta method, with numerical derivatives by each cell of the population matrix."""
    steps = 1e-6 * np.eye(16).reshape(16, 4, 4)
    gradient = (
        np.reshape([function(SHARES + h) - function(SHARES - h) for h in steps], (4, 4)) / 2e-6
    )
    variances = (RATES * gradient**2).sum(axis=1) - (RATES * gradient).sum(axis=1) ** 2
    return np.sqrt((SHARES.sum(axis=1) ** 2 * variances / (COUNTS.sum(axis=1) - 1)).sum())


@pytest.mark.parametrize(("name", "power"), [("linear", 1), ("quadratic", 2)])
def test_weighted_kappa_follows_the_design(result, name, power):
    penalties = np.abs(np.subtract.outer(range(4), range(4))) ** power

    def compute_kappa(p):
        return 1 - (penalties * p).sum() / (p.sum(axis=1) @ penalties @ p.sum(axis=0))

    kappa = getattr(result.design_agreement, f"weighted_kappa_{name}")
    assert kappa.estimate == pytest.approx(compute_kappa(SHARES))
    assert kappa.se == pytest.approx(compute_stratified_se(compute_kappa))
    assert kappa.ci == pytest.approx(stats.norm.interval(0.95, kappa.estimate, kappa.se))


def test_the_no_information_test_follows_the_design(result):
    def compute_excess(p):
        return np.trace(p) - p[:, 3].sum()

    test = result.design_agreement.no_information
    assert test.rate == pytest.approx(SHARES[:, 3].sum())
    z = compute_excess(SHARES) / compute_stratified_se(compute_excess)
    assert stats.norm.isf(test.p) == pytest.approx(z)


def test_macro_f1_is_weighted_and_skips_unused_classes(result):
    f1 = 2 * np.diag(SHARES) / (SHARES.sum(axis=0) + SHARES.sum(axis=1))
    assert result.macro_f1 == pytest.approx(f1.mean())
    # The example of scikit-learn's f1_score.
    example = assess([0, 2, 1, 0, 0, 1], [0, 1, 2, 0, 1, 2], order=range(4))
    assert example.macro_f1 == pytest.approx(4 / 15)


def test_classes_below_the_rule_of_thumb_are_listed():
    labels = ["a"] * 50 + ["b"] * 49
    assert assess(labels, labels).find_undersampled_classes() == [("b", 49)]


MAPPED, REFERENCE = [1] * 10 + [2] * 10, [1] * 8 + [3] * 2 + [2] * 10


@pytest.mark.parametrize("rule", [{"ignore": [3]}, {"ignore": ["water"]}, {"recode": {3: None}}])
def test_an_ignored_map_class_does_not_inflate_other_areas(rule):
    result = assess(MAPPED, REFERENCE, {1: 100, 2: 50, 3: 30}, names={3: "Water"}, **rule)
    assert result.names == ("1", "2", "Water")
    assert result.weighted.area.estimate == pytest.approx([80, 50, 20])
    assert {"ignored_class_kept"} == {one.code for one in result.notices if one.important}


def test_an_ignored_label_that_the_map_lacks_is_nonresponse():
    result = assess(MAPPED, REFERENCE, {1: 100, 2: 50}, ignore=[3])
    assert result.samples.left_out == {"reference_ignored": 2}


def test_an_ignored_zero_on_both_sides_is_ambiguous():
    with pytest.raises(AccuracyError) as raised:
        assess([0, 1, 1, 2], [0, 0, 1, 2], ignore=[0])
    assert (raised.value.code, raised.value.argument) == ("ambiguous_ignored_value", "ignore")


@pytest.mark.parametrize(
    ("ignored", "expected"),
    [("Watr", [True]), (99, [False]), ("water", []), ("cloud", []), (3, [])],
)
def test_an_ignored_value_that_matches_nothing_has_a_notice(ignored, expected):
    result = assess([1, 2, 2], [1, 2, "Cloud"], names={3: "Water"}, ignore=[ignored])
    assert [one.important for one in result.notices if one.code == "ignore_unmatched"] == expected
