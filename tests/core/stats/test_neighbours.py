"""The variance of a spatially balanced sample, on each path that computes it."""

from dataclasses import replace

import numpy as np
import pytest

from thematic_accuracy.core.areas import AreaMethod
from thematic_accuracy.core.design.accounting import Exclusions
from thematic_accuracy.core.design.sample_design import StoredMethod
from thematic_accuracy.core.design.stored_design import build_stored_design
from thematic_accuracy.core.design.stratification import StratumTable
from thematic_accuracy.core.estimation.domains import DomainEstimator, RegionTable
from thematic_accuracy.core.selection.balanced import draw_curve_positions
from thematic_accuracy.core.stats.estimates import LabelledRecords, estimate_accuracy
from thematic_accuracy.core.stats.estimator import Divisor
from thematic_accuracy.core.stats.neighbours import CurveNeighbours

SIZES, COUNT = np.array([900.0, 100.0]), 24
RNG = np.random.default_rng(1)
STRATA = np.repeat([0, 1], COUNT)
POSITIONS = np.hstack([(RNG.permutation(COUNT) + 0.5) / COUNT for _ in SIZES])
EARLIER, REFERENCE = (3 * POSITIONS + RNG.random((2, 2 * COUNT))).astype(int) % 3
REGIONS = 1 * (POSITIONS > 0.4)
DESIGN = replace(
    build_stored_design(
        StoredMethod.STRATIFIED,
        StratumTable((0, 1), SIZES, AreaMethod.TABLE, STRATA),
        curve_positions=POSITIONS,
    ),
    exclusions=Exclusions.create_empty(2 * COUNT),
)


def compute_expected_se(values):
    """Wolter's (2007) successive-difference standard error of a stratified total."""
    ordered = values[np.lexsort((POSITIONS, STRATA))].reshape(2, COUNT).astype(float)
    return np.sqrt(SIZES**2 @ (np.diff(ordered) ** 2).sum(axis=1) / (2 * COUNT * (COUNT - 1)))


def assess_design(design, members=True):
    estimator, keys = design.build_estimator(3 * STRATA + REFERENCE, members)
    return estimate_accuracy(LabelledRecords.from_keys(estimator, keys, 3), SIZES.sum())


def test_accuracies_and_areas_use_successive_differences():
    result, is_class = assess_design(DESIGN), REFERENCE == 1
    assert result.area.se == pytest.approx([compute_expected_se(k == REFERENCE) for k in range(3)])
    residuals = is_class * ((STRATA == 1) - result.producers.estimate[1])
    expected = compute_expected_se(residuals) / result.area.estimate[1]
    assert result.producers.se[1] == pytest.approx(expected)


def test_regions_and_changes_use_successive_differences():
    regions = RegionTable(("a", "b"), REGIONS, np.full(2, np.nan))
    estimator = DomainEstimator(DESIGN, regions, 0.95)
    change = estimator.estimate_classes(REFERENCE, 3, EARLIER)
    values = 1 * (REFERENCE == 1) - (EARLIER == 1)
    expected = [compute_expected_se(values * mask) for mask in (1, REGIONS == 0, REGIONS == 1)]
    assert change.se[1] == pytest.approx(expected)
    area, in_region = estimator.estimate_classes(REFERENCE, 3), assess_design(DESIGN, REGIONS == 1)
    assert area.se[:, 2] == pytest.approx(in_region.area.se)
    assert area.ci[:, 2] == pytest.approx(in_region.area.ci)


@pytest.mark.parametrize(
    "changes", [{"curve_positions": None}, {"curve_positions": np.full(2 * COUNT, np.nan)}]
)
def test_without_positions_the_variance_is_the_ordinary_one(changes):
    variances = (REFERENCE == 0).reshape(2, COUNT).var(axis=1, ddof=1)
    ordinary = assess_design(replace(DESIGN, **changes)).area
    assert ordinary.se[0] == pytest.approx(np.sqrt(SIZES**2 @ variances / COUNT))
    assert np.ptp(assess_design(DESIGN).area.ci[1]) < np.ptp(ordinary.ci[1])


def test_cards_variance_ignores_the_positions():
    assert not replace(DESIGN, divisor=Divisor.CARD_STRATIFIED).is_balanced


@pytest.mark.parametrize(("is_prefix", "expected"), [(True, 0), (False, 0.5)])
def test_only_labels_that_are_missing_out_of_order_undo_the_balance(is_prefix, expected):
    rng = np.random.default_rng(1)
    positions = draw_curve_positions((50, 200), rng)
    positions = (positions if is_prefix else rng.permuted(positions, axis=1))[:, :100].ravel()
    strata, units = np.repeat(np.arange(50), 100), np.arange(5000)
    neighbours = CurveNeighbours.from_positions(positions, strata, units, np.full(50, 100))
    assert neighbours.random_shares.mean() == pytest.approx(expected, abs=0.07)
