import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.labels import Labels
from thematic_accuracy.core.planning.allocation import Allocation
from thematic_accuracy.core.planning.record_selection import RecordRequest, select_records
from thematic_accuracy.core.selection.records import ParentSample, RecordMethod, find_parent_fields

REPLICATE_COUNT = 2000


def measure_frequencies(strata, request, values=None):
    """Return how often each row is selected, and how often it comes first."""
    rng, strata = np.random.default_rng(7), Labels.from_values(strata)
    rows = np.array(
        [select_records(strata, request, rng, values).rows for _ in range(REPLICATE_COUNT)]
    )
    return [
        np.bincount(part.ravel(), minlength=len(strata)) / REPLICATE_COUNT
        for part in (rows, rows[:, 0])
    ]


def assert_probabilities(observed, probabilities):
    probabilities = np.array(probabilities)
    assert (
        np.abs(observed - probabilities)
        <= 4 * np.sqrt(probabilities * (1 - probabilities) / REPLICATE_COUNT)
    ).all()


@pytest.mark.parametrize("method", [RecordMethod.RANDOM, RecordMethod.SYSTEMATIC])
def test_rows_of_a_stratum_have_equal_probabilities_at_any_index(method):
    strata = ["a"] * 11 + ["b"] * 7 + [None] * 4
    selected, first = measure_frequencies(
        strata, RecordRequest(9, allocation=Allocation.EQUAL, method=method)
    )
    probabilities = np.repeat([3 / 11, 3 / 7, 3 / 4], [11, 7, 4])
    assert_probabilities(selected, probabilities)
    assert_probabilities(first, probabilities / 9)


def test_probabilities_follow_size_and_a_huge_row_is_certain():
    sizes = np.array([1, 2, 3, 4, 1000, 0, np.nan])
    selected, _ = measure_frequencies([1] * 7, RecordRequest(3, method=RecordMethod.BY_SIZE), sizes)
    assert_probabilities(selected, [0.2, 0.4, 0.6, 0.8, 1, 0, 0])


def test_a_systematic_selection_takes_even_steps_in_the_order_given():
    order = np.random.default_rng(0).permutation(100)
    selection = select_records(
        Labels.from_values([1] * 100),
        RecordRequest(10, method=RecordMethod.SYSTEMATIC),
        np.random.default_rng(1),
        order,
    )
    assert np.diff(np.sort(order[selection.rows])).tolist() == [10] * 9


@pytest.mark.parametrize(
    ("record_request", "units", "counts"),
    [
        (RecordRequest(share=0.1), [900, 100], [90, 10]),
        (RecordRequest(share=0.07), [100], [7]),
        (RecordRequest(share=0.001), [900, 99, 1], [2, 2, 1]),
        (RecordRequest(), [1000], [278]),  # as in the tables of Krejcie and Morgan (1970)
        (RecordRequest(1), [1000], [1]),
        (RecordRequest(200), [9900, 100], [150, 50]),
    ],
)
def test_a_request_gives_its_counts(record_request, units, counts):
    assert record_request.allocate_rows(np.array(units)).tolist() == counts


@pytest.mark.parametrize("sizes", [[1, -1], [0, np.nan], [1, np.inf]])
def test_impossible_sizes_are_refused(sizes):
    with pytest.raises(AccuracyError) as raised:
        select_records(
            Labels.from_values([1, 1]),
            RecordRequest(1, method=RecordMethod.BY_SIZE),
            np.random.default_rng(),
            np.array(sizes),
        )
    assert raised.value.code == "invalid_record_size"


@given(
    st.lists(st.tuples(st.sampled_from(["a", "A ", 3, None]), st.floats(1e-9, 1e12)), min_size=1),
    st.floats(0.01, 1),
    st.sampled_from(RecordMethod),
)
def test_no_row_comes_twice_and_every_stratum_is_reached(rows, share, method):
    strata, sizes = Labels.from_values([row[0] for row in rows]), np.array([row[1] for row in rows])
    selection = select_records(
        strata, RecordRequest(share=share, method=method), np.random.default_rng(0), sizes
    )
    assert len(set(selection.rows)) == len(selection.rows) >= share * len(rows) - 1e-6
    assert selection.frame.population_sizes.sum() == len(rows)
    assert set(selection.row_strata) == set(range(len(selection.frame.stratum_names)))


@pytest.mark.parametrize(("drawn_count", "expected"), [(10, 4), (20, 8), (11, 5), (5, 2)])
def test_a_subsample_keeps_the_proportion_of_lost_or_added_rows(drawn_count, expected):
    field_names = find_parent_fields(["pl_stratum", "pl_stratum_ha", "pl_drawn_n"])
    parent = ParentSample(field_names, Labels.from_values(["a"] * 10), np.full(10, drawn_count))
    assert parent.build_columns(np.arange(4), True)["pl_drawn_n"].tolist() == [expected] * 4
