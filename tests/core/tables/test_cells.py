"""Numbers in any notation, and text that must stay text."""

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.tables.cells import (
    convert_numeric_text,
    escape_formula,
    is_total,
    parse_numbers,
    unescape_formula,
)


@pytest.mark.parametrize(
    ("cells", "semicolons", "expected"),
    [
        (["1.234", "5"], False, [1.234, 5]),
        (["1,234", "5"], True, [1.234, 5]),
        (["1,234", "0,5"], False, [1.234, 0.5]),
        (["1,234", "1,234,567"], False, [1234, 1234567]),
        (["1.234", "2,5"], True, [1234, 2.5]),
        (["1.234", "2.5"], True, [1.234, 2.5]),
        (["1\u202f234,5", "1'000", "12 %"], False, [1234.5, 1000, 12]),
        (["1e3", "−2", "１２", "NA", None, 7], False, [1000, -2, 12, np.nan, np.nan, 7]),
    ],
)
def test_notation_is_inferred_per_column(cells, semicolons, expected):
    np.testing.assert_equal(parse_numbers(cells, semicolons), expected)


@pytest.mark.parametrize(
    ("cells", "semicolons", "code"),
    [
        (["1,234", "5"], False, "ambiguous_decimal_mark"),
        (["1.234", "5"], True, "ambiguous_decimal_mark"),
        (["1.5", "2,5"], False, "mixed_decimal_marks"),
        (["1", "1_0"], False, "not_a_number"),
        (["1", "1-2"], False, "not_a_number"),
        ([[1, 2], 3], False, "not_a_number"),
    ],
)
def test_ambiguous_or_malformed_number_is_refused(cells, semicolons, code):
    with pytest.raises(AccuracyError) as raised:
        parse_numbers(cells, semicolons)
    assert raised.value.code == code


@given(st.lists(st.integers(0, 10**12), min_size=1), st.sampled_from([",.", ".,", " ,"]))
def test_numbers_read_back_in_any_notation(cents, marks):
    table = str.maketrans(",.", marks)
    texts = [f"{amount / 100:,.2f}".translate(table) for amount in cents]
    assert parse_numbers(texts).tolist() == [amount / 100 for amount in cents]


@given(st.text("'=+-@ 1a\t", max_size=6))
def test_escaped_formula_round_trips(text):
    assert not escape_formula(text).startswith(("=", "@", "\t"))
    assert unescape_formula(escape_formula(text)) == text


def test_total_names_are_distinguished_from_classes():
    assert all(map(is_total, ["Total", "TOTAL:", "Grand total", "RowSum", "Total général", "Σ"]))
    assert not any(map(is_total, ["Total loss", "Summer crop", "Sumac", 3, None]))


def test_codes_with_leading_zeros_stay_text():
    assert convert_numeric_text(["7", None, "1.5"]) == [7, None, 1.5]
    assert convert_numeric_text(["007", "8"]) == ["007", "8"]
