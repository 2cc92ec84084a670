import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from reference_cases import assert_matches, parametrize_cases

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.planning import sample_size
from thematic_accuracy.core.planning.allocation import (
    Allocation,
    allocate_sample,
    build_allocation_notices,
    compute_exact_allocation,
)
from thematic_accuracy.core.planning.sample_size import PrecisionTargets, SizeMethod

ALLOCATIONS = {
    "equal": Allocation.EQUAL,
    "proportional": Allocation.PROPORTIONAL,
    "minimum_then_proportional": Allocation.MINIMUM,
    "neyman": Allocation.NEYMAN,
}


@parametrize_cases("sample_size")
def test_sizes_match_the_reference(case):
    inputs = case["inputs"]
    shares, margin = np.array(inputs["class_shares"]), inputs["half_width"]
    confidence, population, k = inputs["confidence"], inputs["population"], len(shares)
    binomial = sample_size.compute_binomial_size(
        inputs["expected_accuracy"], margin, confidence, population
    )
    d2n, m = sample_size.compute_thompson_constant(k, confidence)
    targets = PrecisionTargets(margin=margin, confidence=confidence, population=population)
    sizes = sample_size.compute_formula_sizes(shares, targets)
    assert sizes[SizeMethod.RULE] == case["expected"]["rule_of_thumb"]["low"]
    actual = {
        "binomial": {"exact": binomial, "n": sample_size.round_size_up(binomial)},
        "tortora": {
            "B": sample_size.compute_tortora_constant(k, confidence),
            "n": sizes[SizeMethod.MULTINOMIAL],
            "n_worst_case": sizes[SizeMethod.WORST_CASE],
        },
        "thompson": {"d2n": d2n, "m": m, "n": sizes[SizeMethod.THOMPSON]},
    }
    assert_matches(actual, {key: case["expected"][key] for key in actual}, case["tolerance"])


@parametrize_cases("allocation")
def test_cochran_matches_the_reference(case):
    units = np.array(case["inputs"]["stratum_units"])
    arguments = units / units.sum(), np.diag(case["inputs"]["anticipated_rows"])
    exact = sample_size.compute_cochran_size(*arguments, case["inputs"]["target_se"])
    finite = sample_size.compute_cochran_size(*arguments, case["inputs"]["target_se"], units.sum())
    actual = {
        "exact": exact,
        "n": sample_size.round_size_up(exact),
        "exact_fpc": finite,
        "n_fpc": sample_size.round_size_up(finite),
    }
    assert_matches(actual, case["expected"]["cochran"], case["tolerance"])


@parametrize_cases("allocation")
@pytest.mark.parametrize("name", ALLOCATIONS)
def test_allocations_match_the_reference(case, name):
    inputs, expected = case["inputs"], case["expected"]["allocations"][name]
    units, accuracies = np.array(inputs["stratum_units"]), np.diag(inputs["anticipated_rows"])
    arguments = inputs["n"], units, ALLOCATIONS[name], units, inputs["minimum"], accuracies
    assert_matches(compute_exact_allocation(*arguments), expected["exact"], case["tolerance"])
    assert allocate_sample(*arguments).tolist() == expected["rounded"]


def test_the_class_with_the_tightest_margin_sets_the_multinomial_size():
    # Chi-square tables give 5.731 at 1 - 0.05 / 3; 5.731 x 0.1 x 0.9 / 0.01^2 = 5158.
    size = sample_size.compute_multinomial_size(
        np.array([0.6, 0.3, 0.1]), np.array([0.05, 0.05, 0.01]), 0.95
    )
    assert size == pytest.approx(5158, abs=0.5)


@given(
    st.lists(st.integers(0, 10**10), min_size=1, max_size=12).filter(any),
    st.sampled_from(Allocation),
    st.data(),
)
def test_an_allocation_adds_up_and_fits(units, allocation, data):
    units = np.array(units)
    min_size = int(np.minimum(units, 2).sum())
    total = data.draw(st.integers(min_size, min(int(units.sum()), 100_000)))
    accuracies = np.array([data.draw(st.sampled_from([0.5, 0.9, 1.0])) for _ in units])
    counts = allocate_sample(total, units, allocation, units, accuracies=accuracies)
    assert counts.sum() == total
    assert ((counts >= 0) & (counts <= units)).all()
    if allocation is Allocation.MINIMUM:
        assert (counts >= np.minimum(units, 2)).all()


def test_the_default_minimum_is_lowered_for_a_small_total():
    sizes = np.array([1.0, 10, 10_000])
    assert allocate_sample(500, sizes).tolist() == [50, 50, 400]
    assert allocate_sample(100, sizes).tolist() == [25, 25, 50]


@pytest.mark.parametrize(("total", "minimum"), [(5, None), (149, 50), (301, 0)])
def test_an_impossible_total_is_refused(total, minimum):
    units = np.array([100, 100, 100])
    with pytest.raises(AccuracyError) as raised:
        allocate_sample(total, units, Allocation.MINIMUM, units, minimum)
    assert raised.value.code == ("total_too_large" if total > 300 else "total_too_small")
    assert (raised.value.argument, raised.value.values["total"]) == ("total", total)


def test_a_sparse_stratum_is_named_unless_it_is_a_census():
    (notice,) = build_allocation_notices(
        ["a", "bog", "c"], np.array([9, 1, 1]), np.array([99, 99, 1])
    )
    assert (notice.code, notice.values["strata"]) == ("thin_allocation", "bog")


@given(st.integers(0, 3000), st.integers(0, 50))
def test_the_search_finds_the_first_size_that_is_sufficient(answer, min_size):
    size = sample_size.find_min_size(lambda n: n >= answer, min_size, 2000)
    assert size == (max(answer, min_size) if answer <= 2000 else None)
