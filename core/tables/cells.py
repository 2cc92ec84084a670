"""Interpretation of single cells: numbers in any notation, blanks, totals and formulas."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Sequence
from typing import Any

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr

Row = Sequence[Any]

_FORMULA = re.compile(r"'*(\s*[=+@-]|[\t\r]|of:=)")
_PLAIN_NUMBER = re.compile(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]+)?")
_CANONICAL_NUMBER = re.compile(r"-?(0|[1-9][0-9]{0,14})(\.([0-9]*[1-9]|0))?")
_NON_NUMERIC_CHARACTER = re.compile(r"[^0-9.eE+-]")
_GROUP_SEPARATOR = re.compile(r"(?<=[0-9])[\s'’](?=[0-9]{3}(?![0-9]))")
_NOTATIONS = {
    point: re.compile(
        rf"[+-]?(([0-9]+|[1-9][0-9]{{0,2}}([{group}][0-9]{{2,3}})*[{group}][0-9]{{3}})"
        rf"([{point}][0-9]*)?|[{point}][0-9]+)([eE][+-]?[0-9]+)?"
    )
    for point, group in (".,", ",.")
}
_TO_ASCII = str.maketrans("−－．，０１２３４５６７８９", "--.,0123456789")
_NO_VALUE = {"", "na", "n/a", "#n/a", "n.a.", "nan", "null", "none", "-", "--", "–", "—", "."}
_NULL_LABELS = {"#n/a", "null", "<null>", "nan"}
_UNITS = {"ha", "km2", "km²", "m2", "m²", "km", "m", "acres", "pixels", "px", "cells", "%", "°"}
_TOTAL_STEM = re.compile("tota|sum|som|gesamt|\u03c3", re.IGNORECASE)
_TOTAL_WORD = "totale?s?|totaux|totaal|sums?|suma|somme|summe|soma|gesamt|\u03c3"
_TOTAL = re.compile(
    r"((grand|sub|row|col|column|overall|map|mapped|reference|ref|class|classified) ?)?"
    f"({_TOTAL_WORD})"
    r"( (general|geral|result|area|rows?|columns?|map|reference|samples?|points|pixels|ha|n))*"
)


def escape_formula(text: str) -> str:
    """Prefix `text` with an apostrophe if a spreadsheet would evaluate it as a formula."""
    is_formula = _FORMULA.match(text) and not _PLAIN_NUMBER.fullmatch(text.lstrip("'"))
    return "'" + text if is_formula else text


def unescape_formula(text: str) -> str:
    """Remove the apostrophe that escapes a formula in `text`."""
    return text[1:] if text.startswith("'") and escape_formula(text[1:]) == text else text


def normalize_words(cell: object) -> str:
    """Return `cell` as lower-case words without accents or punctuation, for comparison."""
    if isinstance(cell, str) and cell.isascii() and cell.isdigit():  # most cells of a matrix
        return cell
    letters = unicodedata.normalize("NFKD", "" if cell is None else str(cell)).casefold()
    unaccented = "".join(letter for letter in letters if not unicodedata.combining(letter))
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", unaccented)))


def split_words(cell: object) -> set[str]:
    """Return the distinct normalized words of `cell`."""
    return set(normalize_words(cell).split())


def is_blank(cell: object) -> bool:
    return cell is None or (isinstance(cell, str) and not cell.strip())


def drop_blanks(row: Row) -> list[Any]:
    return [cell for cell in row if not is_blank(cell)]


def is_no_value(cell: object) -> bool:
    """Return whether `cell` is blank or marks a missing number, as NA does."""
    return cell is None or (isinstance(cell, str) and cell.strip().casefold() in _NO_VALUE)


def is_missing_label(label: object, labels: Sequence[object]) -> bool:
    """Return whether `label` is a null marker. NA or a dash is one only `labels` numeric labels."""
    if isinstance(label, str) and label.casefold() in _NULL_LABELS:
        return True
    if not is_no_value(label) or str(label).casefold() == "none":
        return False
    others = [other for other in labels if not is_no_value(other)]
    return bool(others) and not any(isinstance(other, str) for other in others)


def is_total(cell: object) -> bool:
    """Return whether `cell` is a name for totals, such as "Sum" or "Grand total"."""
    is_candidate = isinstance(cell, str) and _TOTAL_STEM.search(cell)  # faster than normalizing
    return bool(is_candidate and _TOTAL.fullmatch(normalize_words(cell)))


def is_ambiguous_total(cell: object) -> bool:
    """Return whether `cell` can also name a class or site: "Total" or "Somme", not "Row sum"."""
    return isinstance(cell, str) and bool(re.fullmatch(_TOTAL_WORD, cell.strip().casefold()))


def is_number(cell: object) -> bool:
    if isinstance(cell, str):
        return (cell.isascii() and cell.isdigit()) or bool(_parse_by_decimal_mark(cell))
    return isinstance(cell, (int, float))


def is_numeric_column(cells: Row) -> bool:
    """Return whether most values are numbers, so that one typo is reported as such."""
    values = [cell for cell in cells[:1000] if not (is_no_value(cell) or is_total(cell))]
    return sum(map(is_number, values)) > len(values) / 2


def is_units_row(cells: Row) -> bool:
    """Return whether `cells` hold only units, as in "-, (ha), %"."""
    units = {str(cell).strip().strip("()[]").casefold() for cell in cells if not is_no_value(cell)}
    return bool(units or "-" in cells) and {unit.replace("^", "") for unit in units} <= _UNITS


def convert_numeric_text(cells: list[Any]) -> list[Any]:
    """Convert a text column to numbers if that loses nothing, as it would for 007 or 1.10."""
    texts = {cell for cell in cells if isinstance(cell, str)}
    if not all(map(_CANONICAL_NUMBER.fullmatch, texts)):
        return cells
    values = {text: float(text) if "." in text else int(text) for text in texts}
    return [values.get(cell, cell) for cell in cells]


def parse_numbers(cells: Row, semicolons: bool = False, whole: bool = False) -> np.ndarray:
    """Return `cells`, which share one notation, as floats with NaN for a blank.

    1,234 and 1.234 are ambiguous, and are refused unless another cell shows the decimal mark, the
    numbers are known to be `whole`, or the mark is the default of a file with(out) `semicolons`.
    """
    strings = [cell for cell in cells if isinstance(cell, str)]
    if not strings or not (semicolons or _NON_NUMERIC_CHARACTER.search("".join(strings))):
        try:  # the fast path, for numbers as programs write them
            return np.array(cells, dtype=object).astype(float).reshape(len(cells))
        except (TypeError, ValueError):
            strings = [str(cell) for cell in cells if not _is_scalar(cell)]
    texts = dict.fromkeys(strings)
    readings = {text: _parse_by_decimal_mark(text) for text in texts if not is_no_value(text)}
    for text, reading in readings.items():
        if not reading:
            message = tr("“{value}” is not a number.")
            raise AccuracyError(message, code="not_a_number", value=text.strip())
    mark = _infer_decimal_mark(readings, "," if semicolons else ".", whole)
    values = {text: reading[mark] for text, reading in readings.items()}
    return np.array([c if _is_scalar(c) else values.get(str(c)) for c in cells], dtype=float)


def _is_scalar(cell: object) -> bool:
    return cell is None or isinstance(cell, (int, float))


def _parse_by_decimal_mark(text: str) -> dict[str, float]:
    """Return the value of `text` under each decimal mark for which it is well formed."""
    text = _GROUP_SEPARATOR.sub("", text.translate(_TO_ASCII).strip().removesuffix("%").rstrip())
    return {
        point: float(text.replace("," if point == "." else ".", "").replace(",", "."))
        for point, notation in _NOTATIONS.items()
        if notation.fullmatch(text)
    }


def _infer_decimal_mark(readings: dict[str, dict[str, float]], default: str, whole: bool) -> str:
    invalid = {mark: [text for text in readings if mark not in readings[text]] for mark in ".,"}
    if invalid["."] and invalid[","]:
        raise AccuracyError(
            tr("“{first}” and “{second}” use different decimal marks. Use one throughout."),
            code="mixed_decimal_marks",
            first=invalid[","][0].strip(),
            second=invalid["."][0].strip(),
        )
    if invalid["."] or invalid[","]:
        return "," if invalid["."] else "."
    ambiguous = [text for text, reading in readings.items() if reading["."] != reading[","]]
    if whole and (default == "," or any("," in text for text in ambiguous)):
        for mark in (default, *".,"):
            if all(readings[text][mark].is_integer() for text in ambiguous):
                return mark
    if all(default in text for text in ambiguous):
        return default
    message = tr(
        "In “{value}” the mark could separate thousands or decimals. "
        "Write the numbers with no thousands separator, or give one of them another decimal place."
    )
    raise AccuracyError(message, code="ambiguous_decimal_mark", value=ambiguous[0].strip())
