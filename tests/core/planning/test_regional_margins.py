"""Conventional margins against closed formulas, and regional margins by simulation."""

import json
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from labelled_records import build_map_stratified_records

from thematic_accuracy.core.areas import AreaMethod, AreaUnit, ClassAreas
from thematic_accuracy.core.design.substrata import (
    AuxiliaryVariable,
    LevelSizes,
    SubstratumKey,
    index_regions,
)
from thematic_accuracy.core.labels import Labels, Legend
from thematic_accuracy.core.planning.allocation import Allocation
from thematic_accuracy.core.planning.forecast import PilotSample
from thematic_accuracy.core.planning.plan import plan_sample
from thematic_accuracy.core.planning.regions import plan_regions
from thematic_accuracy.core.planning.sample_size import MarginType, PrecisionTargets
from thematic_accuracy.core.report.planning import build_plan_document, format_plan_json
from thematic_accuracy.core.selection.frame import FrameParts
from thematic_accuracy.core.stats.estimates import estimate_accuracy

Z = 1.959963985
AREAS = ClassAreas((1, 2, 3), np.array([1e4, 3e4, 6e4]), AreaMethod.TABLE)
ACCURACIES = np.array([0.6, 0.8, 0.95])
CONVENTIONAL = {
    "margin_type": MarginType.CONVENTIONAL,
    "class_accuracies": dict(enumerate(ACCURACIES)),
    "margin": 0.02,
}


@pytest.mark.parametrize("population", [None, 3000])
@pytest.mark.parametrize("allocation", [Allocation.PROPORTIONAL, Allocation.NEYMAN])
def test_conventional_sizes_match_cochran(allocation, population):
    """Cochran (1977), equations 5.47 and 5.48."""
    weights, variances = AREAS.shares, ACCURACIES * (1 - ACCURACIES)
    is_neyman = allocation is Allocation.NEYMAN
    numerator = (weights @ np.sqrt(variances)) ** 2 if is_neyman else weights @ variances
    expected = numerator / ((0.02 / Z) ** 2 + weights @ variances / (population or math.inf))
    targets = PrecisionTargets(allocation=allocation, population=population, **CONVENTIONAL)
    assert plan_sample(AREAS, targets).total == pytest.approx(expected, abs=2)


def test_the_conventional_size_for_an_area_matches_the_formula():
    areas = ClassAreas((1, 2), np.array([1e4, 9e4]), AreaMethod.TABLE)
    targets = PrecisionTargets(
        allocation=Allocation.EQUAL,
        accuracy=0.8,
        target_margin=0.1,
        margin_type=MarginType.CONVENTIONAL,
    )
    # Omission equals commission: 2,000 ha of the 90,000.
    variance_times_size = 2 * (0.1**2 * 0.8 * 0.2 + 0.9**2 * (2 / 90) * (88 / 90))
    expected = Z**2 * variance_times_size / 0.01**2
    plan = plan_sample(areas, targets, LevelSizes.from_areas(areas, 0))
    assert plan.total == pytest.approx(expected, abs=2)


def test_the_conventional_margin_of_a_pilot_is_that_of_its_assessment():
    matrix = np.array([[30, 8, 2], [5, 50, 5], [1, 3, 96]])
    counts = matrix.sum(axis=1)
    pilot = PilotSample(AREAS.sizes, counts, matrix[:, 0], margin_type=MarginType.CONVENTIONAL)
    estimates = estimate_accuracy(build_map_stratified_records(matrix, AREAS.sizes))
    assert pilot.compute_margin(0, 0.95) == pytest.approx(estimates.area_proportion.margin[0])


@pytest.mark.parametrize("margin_type", MarginType)
@pytest.mark.parametrize("target_class", [None, 1])
def test_assessments_reach_the_planned_margin_in_each_region(target_class, margin_type):
    sizes = np.array([[500.0, 4e3, 6e3], [3e4, 5e4, 2e5], [900, 300, 100]])
    classes, zones = Labels.from_values([1, 2, 3] * 3), np.repeat(np.arange(3), 3)
    parts = FrameParts(
        classes,
        zones,
        sizes.ravel(),
        AreaMethod.NOMINAL,
        zone_names=("a", "b", "c"),
        has_regions=True,
    )
    targets = PrecisionTargets(margin=0.04, target_margin=0.1, margin_type=margin_type)
    plan = plan_regions(parts, parts.class_areas, targets, target_class)
    rng = np.random.default_rng(0)
    assert plan.total == sum(region.total for region in plan.regions.values())
    for region, region_sizes in zip(plan.regions.values(), sizes, strict=True):
        option, margins = region.selected_option, []
        for _ in range(60):
            matrix = rng.multinomial(option.counts, option.forecast.matrix)
            estimates = estimate_accuracy(build_map_stratified_records(matrix, region_sizes))
            value = estimates.area_proportion.select(0) if target_class else estimates.overall
            is_interval = margin_type is MarginType.INTERVAL
            margins.append((value.ci[1] - value.ci[0]) / 2 if is_interval else value.margin)
        expected = 0.1 * region_sizes[0] / region_sizes.sum() if target_class else 0.04
        assert np.mean(margins) == pytest.approx(expected, rel=0.07)


@given(
    st.sampled_from([3, "Forest", "Forest (dense)"]),
    st.sampled_from([7, "North", "North (upper)", "a) (b", "1-2"]),
    st.booleans(),
)
def test_a_key_with_a_region_is_parsed_from_its_name(map_class, region, is_split):
    split = (AuxiliaryVariable.NEIGHBOURS, 2, (1, 8)) if is_split else ()
    key = SubstratumKey(map_class, *split, region=region)
    assert SubstratumKey.from_name(key.name, index_regions([region, "dense"])) == key


@settings(max_examples=30)
@given(
    st.lists(st.sampled_from([0, 1, 3, 40, 5000]), min_size=9, max_size=9).filter(any),
    st.sampled_from([None, 18, 100]),
    st.sampled_from(Allocation),
    st.sampled_from(MarginType),
    st.booleans(),
)
def test_any_plan_by_region_can_be_drawn(cells, total, allocation, margin_type, has_target):
    indices = np.flatnonzero(cells)
    cells, classes = np.array(cells)[indices], Labels.from_values(indices % 3)
    parts = FrameParts(
        classes,
        indices // 3,
        1.0 * cells,
        AreaMethod.NOMINAL,
        cells,
        ("a", "b", "c"),
        has_regions=True,
    )
    total = total and min(total, int(cells.sum()))
    targets = PrecisionTargets(total=total, allocation=allocation, margin_type=margin_type)
    plan = plan_regions(
        parts, parts.class_areas, targets, classes.values[0] if has_target else None
    )
    counts = plan.selected_option.counts
    assert (counts <= cells).all() and counts.sum() == plan.total == (total or plan.total)
    if allocation is Allocation.MINIMUM:
        assert (counts >= np.minimum(cells, 2)).all()
    assert json.loads(format_plan_json(plan, Legend()))["counts"] == counts.tolist()
    assert build_plan_document(plan, Legend(), AreaUnit.HECTARES, "map", []).render_html()
