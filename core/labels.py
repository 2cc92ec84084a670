"""Class labels, compared by meaning: 3, 3.0 and "3" are one, as are "Forest" and " forest".

The exception is an `ExactLabel`: a code that its source distinguishes by spelling alone.
"""

from __future__ import annotations

import itertools
import math
import numbers
import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any

import numpy as np

Label = int | float | str
_MAX_CODE = 1024  # smaller integers index a table directly, which is faster than sorting
MISSING = -1

# An exponent counts only as programs write it, with a point and a sign: 1E3 may be a class code.
_NUMBER = re.compile(r"[+-]?(\d{1,18}(\.\d*|,0{1,2})?|\.\d+|\d\.\d+[eE][+-]\d{1,2})")
_PLAIN_INTEGER = re.compile(r"0|-?[1-9][0-9]{0,17}")
_ZERO_PADDED = re.compile(r"0\d+(\.\d+)?|\d+\.\d*[1-9]0+")  # 01 or 5.10, but not 3.0


class ExactLabel(str):
    """A code that matches only its own spelling: Qa beside QA, or 5.10 beside 5.1."""


class _PaddedInt(int):
    spelling: str


class _PaddedFloat(float):
    spelling: str


def clean_label(value: object) -> Label | None:
    """Return the normalized form of `value`, or None if it is blank."""
    if value is None or isinstance(value, ExactLabel):
        return value
    if isinstance(value, (int, numbers.Integral, np.bool_)):  # the abstract type is slow to test
        return int(value)
    if isinstance(value, (float, numbers.Real)):
        number = float(value)
        if not math.isfinite(number):
            return None
        return int(number) if number.is_integer() else number
    text = " ".join(unicodedata.normalize("NFC", str(value)).split())
    if _NUMBER.fullmatch(text):
        exact = Decimal(text.replace(",", "."))
        return int(exact) if exact == int(exact) else float(exact)
    return text or None


def parse_label(value: object) -> Label | None:
    """Like `clean_label`, but a zero-padded number retains its spelling for `resolve_label`."""
    if isinstance(value, (_PaddedInt, _PaddedFloat)):
        return value
    label = clean_label(value)
    is_parsed_number = isinstance(value, str) and isinstance(label, (int, float))
    if label is None or not is_parsed_number or not _ZERO_PADDED.fullmatch(str(value).strip()):
        return label
    padded = _PaddedInt(label) if isinstance(label, int) else _PaddedFloat(label)
    padded.spelling = str(value).strip()
    return padded


def find_exact_labels(labels: Iterable[Label | None]) -> set[Label]:
    """Return each `ExactLabel` of `labels`, and each label that only its spelling distinguishes."""
    spellings: dict[Label, set[Label]] = defaultdict(set)
    exact: set[Label] = set()
    for label in labels:
        if isinstance(label, ExactLabel):
            exact.add(label)
        elif label is not None:
            spellings[get_label_key(label)].add(_get_spelling(label))
    ambiguous = (text for group in spellings.values() if len(group) > 1 for text in group)
    return exact | {ExactLabel(text) for text in ambiguous if isinstance(text, str)}


def resolve_label(label: Label, exact_labels: set[Label]) -> Label:
    """Return the member of `exact_labels` that is spelled as `label`, or else the plain label."""
    spelling = _get_spelling(label)
    if spelling in exact_labels:
        return ExactLabel(spelling)
    return label.real if isinstance(label, (_PaddedInt, _PaddedFloat)) else label


def _get_spelling(label: Label) -> Label:
    return label.spelling if isinstance(label, (_PaddedInt, _PaddedFloat)) else label


def get_label_key(label: Label) -> Label:
    """Return a key that is equal for two normalized labels exactly when they are one class."""
    if not isinstance(label, str):
        return label
    suffix = f"\0{label.encode().hex()}" if isinstance(label, ExactLabel) else ""
    return label.casefold() + suffix


def get_label_sort_key(label: Label) -> tuple[bool, Label]:
    """Return a sort key: numbers by value, then text alphabetically."""
    return isinstance(label, str), get_label_key(label)


def split_list(text: str) -> list[str]:
    """Split `text` at semicolons if it has any, and otherwise at commas."""
    return text.split(";" if ";" in text else ",")


def parse_labels(text: str) -> tuple[Label, ...]:
    """Return the labels of a list that the user typed, without the blank ones."""
    return tuple(label for label in map(parse_label, split_list(text)) if label is not None)


@dataclass(frozen=True)
class Labels:
    """A column of labels, stored as indices into its sorted unique values."""

    values: tuple[Label, ...]
    codes: np.ndarray  # MISSING where there is no label
    # The same column before its spellings were merged, if that lost any: a map may need them.
    spellings: Labels | None = field(default=None, compare=False, repr=False)

    @classmethod
    def from_values(cls, column: Iterable[Any] | Labels) -> Labels:
        """Encode a column of raw values. Blank, NaN and masked values are missing."""
        if isinstance(column, Labels):
            return column
        if isinstance(column, np.ndarray) and column.dtype != object:
            data = np.ma.getdata(column).ravel()
            if data.dtype.kind in "iu" and data.size and 0 <= data.min() <= data.max() < _MAX_CODE:
                values, codes = np.arange(int(data.max()) + 1), data.astype(np.intp)
            else:
                values = np.unique(data)
                codes = np.searchsorted(values, data)
            codes[np.ma.getmaskarray(column).ravel()] = MISSING
            return cls.from_codes(values.tolist(), codes)
        indices: dict[Any, int] = defaultdict(itertools.count().__next__)
        codes = np.fromiter(map(indices.__getitem__, column), np.intp)
        return cls.from_codes(list(indices), codes)

    @classmethod
    def from_map_values(cls, column: Iterable[Any]) -> Labels:
        """Encode the class values of a map, in which every spelling is a class of its own."""
        return cls.from_values(column).distinguish_spellings()

    @classmethod
    def from_codes(cls, values: Sequence[object], codes: np.ndarray) -> Labels:
        """Encode `codes`, which index `values`. These may be raw, repeated, blank or unused."""
        is_used = np.bincount(codes + 1, minlength=len(values) + 1)[1:] > 0
        if (integers := _parse_integers(values)) is not None:  # such as a column of ids
            distinct = np.unique(integers[is_used])
            indices = np.append(distinct.searchsorted(integers), MISSING)
            return cls(tuple(distinct.tolist()), indices[codes])
        parsed = [parse_label(one) if used else None for one, used in zip(values, is_used.tolist())]
        labels = parsed
        if any(isinstance(label, (ExactLabel, _PaddedInt, _PaddedFloat)) for label in parsed):
            # Text that has both 5.1 and 5.10 holds codes, whereas case varies by accident.
            exact = find_exact_labels(
                label
                for value, label in zip(values, parsed)
                if isinstance(value, str) and type(label) is not str
            )
            labels = [None if label is None else resolve_label(label, exact) for label in parsed]
        by_key = {get_label_key(label): label for label in reversed(labels) if label is not None}
        unique = tuple(sorted(by_key.values(), key=get_label_sort_key))
        spellings = None
        if any(
            one is not None and _get_spelling(one) != by_key.get(get_label_key(one))
            for one in parsed
        ):
            originals = tuple(
                label if isinstance(label, ExactLabel) else "" if original is None else original
                for label, original in zip(labels, parsed)
            )
            is_blank = np.array([*(label is None for label in labels), True])
            spellings = cls(originals, np.where(is_blank[codes], MISSING, codes))
        return cls(unique, _build_index_table(labels, unique)[codes], spellings)

    @classmethod
    def concatenate(cls, columns: Sequence[Labels]) -> Labels:
        """Concatenate `columns`."""
        sources = [column.spellings or column for column in columns]
        offsets = np.cumsum([0, *(len(source.values) for source in sources)])
        codes = [np.where(s.is_missing, MISSING, s.codes + o) for s, o in zip(sources, offsets)]
        return cls.from_codes(
            [v for source in sources for v in source.values], np.concatenate(codes)
        )

    def __len__(self) -> int:
        return len(self.codes)

    @property
    def is_missing(self) -> np.ndarray:
        return self.codes == MISSING

    def distinguish_spellings(self) -> Labels:
        """Return the column with each spelling as a label of its own."""
        if self.spellings is None:
            return self
        exact = find_exact_labels(self.spellings.values)
        return self.relabel(lambda label: resolve_label(label, exact)) if exact else self

    def take(self, rows: np.ndarray) -> Labels:
        """Return the `rows` selected by a mask or by indices."""
        source = self.spellings or self
        return Labels.from_codes(source.values, source.codes[rows])

    def relabel(self, rule: Callable[[Label], Label | None]) -> Labels:
        """Apply `rule` to each label as it was spelled. None makes a label missing."""
        results = [rule(value) for value in self.values]
        if self.spellings is None:
            return Labels.from_codes(results, self.codes)
        merged = dict(zip(map(get_label_key, self.values), zip(self.values, results)))

        def apply_rule(spelling: Label) -> Label | None:
            if get_label_key(spelling) not in merged:
                return None
            result, (label, label_result) = rule(spelling), merged[get_label_key(spelling)]
            # A rule that looks labels up by equality knows only the spelling in `values`.
            is_missed = result is spelling and label_result != label
            return label_result if is_missed else result

        return Labels.from_codes([*map(apply_rule, self.spellings.values)], self.spellings.codes)

    def find_indices(self, labels: Sequence[Label]) -> np.ndarray:
        """Return each row's index in `labels`, or MISSING."""
        exact: set[Label] = {label for label in labels if isinstance(label, ExactLabel)}
        if not exact:
            return _build_index_table(self.values, labels)[self.codes]
        source = self.spellings or self
        resolved = [resolve_label(value, exact) for value in source.values]
        return _build_index_table(resolved, labels)[source.codes]

    def tolist(self) -> list[Label | None]:
        return np.array([*self.values, None], dtype=object)[self.codes].tolist()


def _parse_integers(values: Sequence[Any]) -> np.ndarray | None:
    """Return `values` as an array if all are integers with no other spelling, or else None."""
    types = set(map(type, values))
    if types == {str} and all(map(_PLAIN_INTEGER.fullmatch, values)):
        return np.array(list(map(int, values)), np.int64)
    if types == {int} and max(map(abs, values)) < 2**63:
        return np.array(values, np.int64)
    return None


def _build_index_table(labels: Sequence[Label | None], targets: Sequence[Label]) -> np.ndarray:
    """Return each label's index in `targets`. An extra last entry maps MISSING to itself."""
    by_key = {get_label_key(label): index for index, label in enumerate(targets)}
    indices = [
        MISSING if label is None else by_key.get(get_label_key(label), MISSING) for label in labels
    ]
    return np.array([*indices, MISSING], dtype=np.intp)


@dataclass(frozen=True)
class Legend:
    """The names and colours (#rrggbb) of a map's classes, by normalized label."""

    names: Mapping[Label, str] = field(default_factory=dict)
    colours: Mapping[Label, str] = field(default_factory=dict)
