"""Rows and columns named Total, which may also name a class, as in "Light, Partial, Total".

Such a row is a total if it holds the sums of the others, and a class if the other data show it to
be one. If neither or both apply, it is refused.
"""

from __future__ import annotations

from collections.abc import Collection, Sequence
from typing import Any

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label
from .cells import (
    Row,
    drop_blanks,
    is_ambiguous_total,
    is_blank,
    is_no_value,
    is_number,
    is_numeric_column,
    is_total,
    parse_numbers,
)

_SUM_TOLERANCE = 0.02  # relative; allows for rounded parts


def is_close_sum(actual: float, expected: float) -> bool:
    """Return whether `actual` equals `expected`, to within the rounding of a table's values."""
    return bool(abs(actual - expected) <= _SUM_TOLERANCE * abs(expected))


def get_totals_name(row: Row) -> Any:
    """Return the word such as Total that starts `row`, if numbers alone follow it; else None."""
    name, *others = drop_blanks(row) or [None]
    is_numeric = (is_no_value(cell) or is_number(cell) or cell == name for cell in others)
    return name if is_total(name) and all(is_numeric) else None


def find_record_totals(rows: Sequence[Row]) -> set[int]:
    """Return the indices of the totals among `rows`, which are samples or other records."""
    first_cells = {row[0] for row in rows if not str(row[0]).isdigit()}  # most are ids
    prefixes = {cell for cell in first_cells if is_blank(cell) or is_total(cell)}
    candidates = (index for index, row in enumerate(rows if prefixes else ()) if row[0] in prefixes)
    names = {index: name for index in candidates if (name := get_totals_name(rows[index]))}
    if len(names) in (0, len(rows)):
        return set()
    columns = list(zip(*(row for index, row in enumerate(rows) if index not in names)))
    is_numeric = list(map(is_numeric_column, columns))
    is_filled = [len(drop_blanks(cells[:1000])) > len(cells[:1000]) / 2 for cells in columns]
    values = list(map(set, columns))
    sums = [
        _sum_numbers(cells) if numeric else None for cells, numeric in zip(zip(*rows), is_numeric)
    ]

    def is_summary(row: Row) -> bool:
        """It has the wrong type for a column, or only the sums or counts of its columns."""
        cells = [(column, cell) for column, cell in enumerate(row) if not is_no_value(cell)]
        if any(is_filled[c] and is_numeric[c] != is_number(cell) for c, cell in cells):
            return True
        numbers = [(c, _sum_numbers([cell])) for c, cell in cells if is_number(cell)]
        return bool(numbers) and all(
            row[c] not in values[c] and (2 * number == sums[c] or number == len(rows) - 1)
            for c, number in numbers
        )

    def is_sparse(row: Row) -> bool:
        blank_count = sum(filled and is_no_value(cell) for cell, filled in zip(row, is_filled))
        return blank_count >= max(1, (sum(is_filled) - 1) / 2)

    def has_labels(row: Row, name: str) -> bool:
        """It shares a label with the other rows, unless no other column repeats a value."""
        others = [c for c in range(len(columns)) if row[c] != name and not is_blank(row[c])]
        has_repeats = any(len(values[c]) < len(columns[c]) for c in others)
        return row.count(name) > 1 or not has_repeats or any(row[c] in values[c] for c in others)

    totals = {i for i in names if not is_ambiguous_total(names[i]) or is_summary(rows[i])}
    complete = [index for index in names if index not in totals and not is_sparse(rows[index])]
    labels = {names[index] for index in complete if has_labels(rows[index], names[index])}
    labels.update(name for name in set(names.values()) if any(name in known for known in values))
    for index in complete:
        if names[index] not in labels:
            raise _build_ambiguity_error(names[index])
    return totals | {index for index, name in names.items() if name not in labels}


def _sum_numbers(cells: Row) -> float:
    try:
        return float(np.nansum(parse_numbers(list(filter(is_number, cells)))))
    except AccuracyError:
        return np.nan


def find_amount_totals(names: Row, amounts: np.ndarray, label_keys: Collection[Label]) -> list[int]:
    """Return the indices of the totals in a table of one amount for each class.

    `names` are the rows' class labels, None where blank. `label_keys` are the classes that are
    known to exist, in lower case. If none is known, a row that is too small to be a sum is a class.
    """
    amounts = np.nan_to_num(amounts)
    indices = [index for index, name in enumerate(names) if name is None or is_total(name)]
    text_amounts = [a for n, a in zip(names, amounts) if isinstance(n, str) and not is_total(n)]
    classes: dict[str, int] = {}
    for index in sorted(indices, key=lambda index: amounts[index]):
        key, is_small = (
            str(names[index]).casefold(),
            0 < amounts[index] < max(text_amounts, default=0),
        )
        if is_ambiguous_total(key) and (key in label_keys if label_keys else is_small):
            classes.setdefault(key, index)
    totals = [index for index in indices if index not in classes.values()]
    expected = amounts.sum() - amounts[totals].sum()
    for start, index in zip([-1, *totals], totals):
        name, amount = names[index], amounts[index]
        # A subtotal sums the rows since the last total. An uncalculated formula is saved as 0.
        sums = (expected, amounts[start + 1 : index].sum(), 100 * is_close_sum(expected, 1), 0)
        is_subtotal = str(name).casefold().startswith("sub")
        if not (is_subtotal or any(is_close_sum(amount, one) for one in sums)):
            message = tr(
                "The row “{name}” holds {amount:,.10g}, but the other rows add up to "
                "{expected:,.10g}. If it is a total, correct or remove it. If it is a class, give "
                "it another name."
            )
            values = {"name": name or "", "amount": amount, "expected": expected}
            raise AccuracyError(message, code="total_mismatch", **values)
    for index in () if totals else classes.values():
        if is_close_sum(2 * amounts[index], expected):
            raise _build_ambiguity_error(names[index])
    return totals


def is_class_margin(name: str, counts: np.ndarray) -> bool:
    """Return whether the last row and column of `counts`, both called `name`, are a class.

    `counts` is square, with NaN for a blank or a percentage. A total is never less than a count
    that it includes, whereas the errors of a class usually are.
    """
    body = np.nan_to_num(counts[:-1, :-1])
    margin = np.array([*counts[:-1, -1], *counts[-1, :-1], counts[-1, -1]])
    sums = np.array([*body.sum(axis=1), *body.sum(axis=0), body.sum()])
    maxima = np.array([*body.max(axis=1), *body.max(axis=0), body.max()])
    is_known = ~np.isnan(margin) & (sums > 0)
    margin, sums, maxima = margin[is_known], sums[is_known], maxima[is_known]
    if not margin.any() or (margin % 1).any() or (margin == sums).mean() >= 0.5:
        return False
    if (margin <= maxima).mean() > 0.5:
        return True
    raise _build_ambiguity_error(name)


def _build_ambiguity_error(name: str) -> AccuracyError:
    message = tr(
        "“{name}” could be a class or a row of totals, and the values do not show which. "
        "If it is a class or a site, give it a longer name. Otherwise remove it."
    )
    return AccuracyError(message, code="ambiguous_total", name=name.strip())
