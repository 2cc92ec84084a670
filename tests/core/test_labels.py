import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.labels import Labels, clean_label, parse_labels


@pytest.mark.parametrize("spelling", [3, 3.0, "3", " 3.0 ", "3,0", "03", np.float32(3), np.int8(3)])
def test_one_number_however_it_is_spelt(spelling):
    assert clean_label(spelling) == 3
    assert type(clean_label(spelling)) is int


@pytest.mark.parametrize("blank", [None, "", "  ", float("nan")])
def test_blanks(blank):
    assert clean_label(blank) is None


def test_case_spaces_and_accent_forms_do_not_split_a_class():
    labels = Labels.from_values(["Forêt", " fore\u0302t", None, "0", 0.0])
    assert labels.values == (0, "Forêt")
    assert labels.tolist() == ["Forêt", "Forêt", None, 0, 0]


def test_masked_and_nan_cells_are_missing():
    column = np.ma.array([1.0, np.nan, 2.0, 7.0], mask=[0, 0, 0, 1])
    assert Labels.from_values(column).tolist() == [1, None, 2, None]


def test_typed_lists():
    assert parse_labels("1,0, cloud") == (1, 0, "cloud")
    assert parse_labels("Forest, dry; 2") == ("Forest, dry", 2)


@given(st.lists(st.integers(-(10**12), 10**12)))
def test_numbers_survive_as_text_and_as_arrays(numbers):
    assert Labels.from_values(map(str, numbers)).tolist() == numbers
    assert Labels.from_values(np.array(numbers, dtype=np.int64)).tolist() == numbers


def test_a_map_keeps_its_spellings_apart_and_other_columns_match_them():
    classes = Labels.from_map_values(["Qa", "QA", "Tv", None]).values
    assert classes == ("QA", "Qa", "Tv")
    reference = Labels.from_values(["Qa", "QA", "tv", "qa", None])
    assert reference.values == ("Qa", "tv")
    assert reference.find_indices(classes).tolist() == [1, 0, 2, -1, -1]
    assert reference.take(np.array([1])).find_indices(classes).tolist() == [0]


@pytest.mark.parametrize(("padded", "plain", "number"), [("5.10", "5.1", 5.1), ("01", "1", 1)])
def test_zero_padding_matters_only_in_a_column_that_has_both(padded, plain, number):
    both = Labels.from_values([padded, plain])
    assert both.tolist() == [padded, number]
    assert Labels.from_values([padded]).tolist() == [number]
    assert Labels.from_values([padded]).find_indices(both.values).tolist() == [1]


def test_a_rule_by_equality_reaches_every_spelling():
    labels = Labels.from_values(["NA", "na", "07"]).relabel(
        lambda label: {"NA": None}.get(label, label)
    )
    assert labels.tolist() == [None, None, 7]


@pytest.mark.parametrize("values", [["12", "-3", "0", "12", "7"], [12, -3, 0, 12, 7]])
def test_integer_ids_are_merged_sorted_and_dropped_if_unused(values):
    labels = Labels.from_codes(values, np.array([0, 3, -1, 1, 2]))
    assert (labels.values, labels.tolist()) == ((-3, 0, 12), [12, 12, None, -3, 0])
