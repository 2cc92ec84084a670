"""A team's answers in the fields of a sample, and the reference labels that follow from them."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

import numpy as np

from ..design import response_fields as fields
from ..design.packages import PlotLayout
from ..design.stored_fields import REFERENCE
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING, Label, Labels, clean_label, get_label_key
from ..messages import format_list
from ..notices import Notice, build_notice
from ..tables.cells import is_blank
from .returned_files import LABEL, Answers, is_present, map_values

UNKNOWN_ADJUDICATOR = "?"
_NONE = np.array(None)
_NUMBERED_FIELD = re.compile(r"(.+)_\d\d?")


class TeamAnswers:
    """Merges answers into the columns of a sample. Neither step discards a label.

    Parameters
    ----------
    layout
        The sample's units.
    sample_columns
        The sample's fields, which hold the answers of any earlier import.
    class_names
        The name of each class, by code. An answer may give either.

    Attributes
    ----------
    columns
        The added and changed fields, as object arrays.
    """

    def __init__(
        self,
        layout: PlotLayout,
        sample_columns: Mapping[str, Sequence[Any]],
        class_names: Mapping[Label, str],
    ) -> None:
        self.columns: dict[str, np.ndarray] = {}
        self._layout, self._classes = layout, Labels.from_map_values(class_names).values
        self._stored = {name.lower(): column for name, column in sample_columns.items()}
        self._aliases = {
            get_label_key(alias): code
            for code, name in class_names.items()
            if (alias := clean_label(name)) is not None
        }
        self._units = np.empty(layout.rows.size, int)
        self._units[layout.rows] = np.arange(len(layout.ids))[:, None]
        self._is_changed = np.zeros(layout.rows.size, bool)
        self._numbers: dict[str, int] = {}  # by folded name
        stored_numbers = fields.find_answer_fields(self._stored)
        for name in (REFERENCE, *stored_numbers.values()):
            self.columns[name] = self._encode_labels(self._get_column(name))
        for number in stored_numbers:
            names = self._get_column(fields.get_answer_field(number, fields.INTERPRETER_SUFFIX))
            name = str(next(filter(None, names), "")).casefold()
            self._numbers[f"{name}\0{number}" if name in self._numbers else name] = number
        self._earlier_majority = self._find_reference()[0]
        self._earlier_questions: dict[str, np.ndarray] = {}

    @property
    def descriptive_fields(self) -> set[str]:
        """The lower-case names of the sample's filled fields, but for those of questions."""
        questions = {m[1] for name in self._stored if (m := _NUMBERED_FIELD.fullmatch(name))}
        filled = {name for name, cells in self._stored.items() if not all(map(is_blank, cells))}
        return (filled - questions) | {"", REFERENCE, fields.DISPUTED, fields.ADJUDICATOR}

    def add_answers(self, answers: Answers) -> None:
        """Store `answers`. A blank changes nothing, and a replaced label is kept in `ref1_old`."""
        for question in answers.questions.keys() - self._earlier_questions.keys():
            self._earlier_questions[question] = self._find_question_majority(question)
        for name in sorted(set(answers.interpreters), key=lambda name: (name.casefold(), name)):
            self._add_interpreter(name, answers.take(np.flatnonzero(answers.interpreters == name)))

    def resolve_labels(self) -> list[Notice]:
        """Set the agreed fields, and return the notices of the import.

        A value that is not the majority of the earlier answers was entered by someone, so it is
        kept, and marked as an adjudication.
        """
        majority, is_disputed = self._find_reference()
        reference, adjudicators = self.columns[REFERENCE], self._get_column(fields.ADJUDICATOR)
        is_entered = is_present(reference) & (reference != self._earlier_majority)
        is_new = is_entered & ~is_present(adjudicators) & (is_present(majority) | is_disputed)
        adjudicators[is_new] = UNKNOWN_ADJUDICATOR
        is_kept = is_entered | is_present(adjudicators)
        self.columns[REFERENCE] = np.where(is_kept, reference, majority)
        self.columns[fields.DISPUTED] = is_disputed.astype(int)
        for question, earlier in self._earlier_questions.items():
            values = self._get_column(question)
            is_derived = ~is_present(values) | (_map_keys(values) == _map_keys(earlier))
            values[is_derived] = self._find_question_majority(question)[is_derived]
        is_overruled = is_new & is_present(majority) & (reference != majority)
        return list(self._build_notices(is_overruled))

    def count_units(self) -> dict[str, int]:
        """Return the number of units in each state, after `resolve_labels`."""
        is_open = (self.columns[fields.DISPUTED] == 1) & ~is_present(
            self.columns[fields.ADJUDICATOR]
        )
        masks = {
            "disputed": is_open,
            "labelled": is_present(self.columns[REFERENCE]),
            "nonresponse": self._find_any(fields.REASON_SUFFIX),
            "unanswered": np.ones(len(is_open), bool),
        }
        states = np.argmax([mask[self._layout.rows].any(axis=1) for mask in masks.values()], axis=0)
        return dict(zip(masks, np.bincount(states, minlength=len(masks)).tolist()))

    def _get_column(self, name: str) -> np.ndarray:
        if name not in self.columns:
            cells = self._stored.get(name.lower())
            self.columns[name] = (
                np.full(len(self._units), None)
                if cells is None
                else map_values(lambda cell: None if is_blank(cell) else cell, cells)
            )
        return self.columns[name]

    def _list_columns(self, names: list[str]) -> list[np.ndarray]:
        """Return those of the columns `names` that exist."""
        return [
            self._get_column(n) for n in names if n in self.columns or n.lower() in self._stored
        ]

    def _find_any(self, suffix: str) -> np.ndarray:
        """Return a mask of the rows in which any interpreter's field `suffix` has a value."""
        names = [fields.get_answer_field(number, suffix) for number in self._numbers.values()]
        masks = map(is_present, self._list_columns(names))
        return np.any([np.zeros(len(self._units), bool), *masks], axis=0)

    def _encode_labels(self, values: np.ndarray) -> np.ndarray:
        """Return `values` with one spelling for each class: its code, if it has one."""
        labels = Labels.from_values(values)
        indices = labels.find_indices(self._classes)
        others = [self._aliases.setdefault(get_label_key(label), label) for label in labels.values]
        choices = np.array([*self._classes, *others, None], dtype=object)
        other_indices = np.where(labels.is_missing, MISSING, labels.codes + len(self._classes))
        return choices[np.where(indices == MISSING, other_indices, indices)]

    def _get_number(self, name: str) -> int:
        if name.casefold() not in self._numbers:
            free_numbers = (
                number
                for number in range(1, fields.MAX_INTERPRETERS + 1)
                if fields.get_answer_field(number) not in {*self._stored, *self.columns}
            )
            if (number := next(free_numbers, None)) is None:
                template = tr("{arg.files} name more than {limit} interpreters.")
                limit = fields.MAX_INTERPRETERS
                raise AccuracyError(template, "files", code="too_many_interpreters", limit=limit)
            self._numbers[name.casefold()] = number
        return self._numbers[name.casefold()]

    def _add_interpreter(self, name: str, answers: Answers) -> None:
        number, rows = self._get_number(name), answers.rows
        stored = self._get_column(fields.get_answer_field(number))
        labels, reasons = (
            self._encode_labels(answers.values[LABEL]),
            answers.values[fields.REASON_SUFFIX],
        )
        is_flagged, marks = is_present(reasons), answers.values.get(fields.PERCENT_SUFFIX)
        is_answer = is_present(labels) | is_flagged
        if marks is not None:  # percentages add nothing to located labels that have the same
            is_answer &= is_flagged | ~self._has_same_counts(rows, stored[rows], labels)
        was_percent = self._list_columns([fields.get_answer_field(number, fields.PERCENT_SUFFIX)])
        is_changed = is_answer & is_present(stored[rows]) & (is_flagged | (stored[rows] != labels))
        if was_percent:
            is_changed &= ~self._has_same_counts(rows, stored[rows], labels)
        self._is_changed[rows[is_changed]] = True
        self._keep_replaced(number, rows[is_changed], stored[rows[is_changed]])
        is_withdrawn = is_flagged & is_present(labels)
        self._keep_replaced(number, rows[is_withdrawn], labels[is_withdrawn])
        stored[rows[is_answer]] = np.where(is_flagged, _NONE, labels)[is_answer]
        self._get_column(fields.get_answer_field(number, fields.INTERPRETER_SUFFIX))[rows] = name
        values = {fields.PERCENT_SUFFIX: np.full(len(rows), None), **answers.values}
        for suffix, column in values.items():
            if suffix != LABEL:
                is_state = suffix in (fields.REASON_SUFFIX, fields.PERCENT_SUFFIX)
                mask = is_answer if is_state else is_present(column)
                self._set_values(fields.get_answer_field(number, suffix), rows[mask], column[mask])
        for question, column in answers.questions.items():
            mask = is_present(column)
            self._set_values(fields.get_question_field(question, number), rows[mask], column[mask])

    def _set_values(self, name: str, rows: np.ndarray, values: np.ndarray) -> None:
        if is_present(values).any() or self._list_columns([name]):
            self._get_column(name)[rows] = values

    def _keep_replaced(self, number: int, rows: np.ndarray, labels: np.ndarray) -> None:
        for row, label in zip(rows.tolist(), labels):
            column = self._get_column(fields.get_answer_field(number, fields.REPLACED_SUFFIX))
            earlier = fields.split_names(None if column[row] is None else str(column[row]))
            column[row] = fields.NAME_SEPARATOR.join(dict.fromkeys([*earlier, str(label)]))

    def _has_same_counts(self, rows: np.ndarray, old: np.ndarray, new: np.ndarray) -> np.ndarray:
        """Return a mask of `rows` in whose plot `old` and `new` have each label equally often."""
        labels, units = Labels.from_values(np.append(old, new)), np.tile(self._units[rows], 2)
        span = len(labels.values) + 1
        keys, inverse = np.unique(units * span + labels.codes + 1, return_inverse=True)
        differences = np.bincount(inverse, np.repeat([1, -1], len(rows)))
        return ~np.isin(self._units[rows], keys[differences != 0] // span)

    def _find_reference(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the majority label of each row, and a mask of the rows that have none."""
        columns = self._list_columns(list(map(fields.get_answer_field, self._numbers.values())))
        majority = _find_majority(columns, columns, len(self._units))
        is_disputed = self._find_any(LABEL) & ~is_present(majority)
        # Percentages locate no label, so no sub-point of such a disputed plot is agreed.
        rows = self._layout.rows
        is_whole = is_disputed[rows].any(axis=1) & self._find_any(fields.PERCENT_SUFFIX)[rows].any(
            1
        )
        is_disputed[rows[is_whole]] = True
        return np.where(is_disputed, _NONE, majority), is_disputed

    def _find_question_majority(self, question: str) -> np.ndarray:
        names = [fields.get_question_field(question, number) for number in self._numbers.values()]
        columns = self._list_columns(names)
        return _find_majority(columns, list(map(_map_keys, columns)), len(self._units))

    def _build_notices(self, is_overruled: np.ndarray) -> Iterator[Notice]:
        def find_units(mask: np.ndarray) -> tuple[int, str]:
            units = np.unique(self._units[mask])
            return len(units), format_list((self._layout.ids[unit] for unit in units), 40)

        count, ids = find_units(self._is_changed)
        if count:
            template = tr_plural(
                "An interpreter changed the label of {count:,} unit. The later label counts, and "
                "the earlier one is in that interpreter's field “…_old”: {ids}.",
                "An interpreter changed the label of {count:,} units. The later label counts, and "
                "the earlier one is in that interpreter's field “…_old”: {ids}.",
                count,
            )
            yield build_notice("changed_labels", template, True, count=count, ids=ids)
        count, ids = find_units(is_overruled)
        if count:
            template = tr_plural(
                "{count:,} unit already had a “reference” that differs from the imported labels. "
                "It was kept: {ids}.",
                "{count:,} units already had a “reference” that differs from the imported labels. "
                "It was kept: {ids}.",
                count,
            )
            yield build_notice("kept_labels", template, True, count=count, ids=ids)
        count, ids = find_units(self._find_any(fields.PERCENT_SUFFIX))
        if count:
            template = tr_plural(
                "For {count:,} plot only the percentage of each class is known, so the labels of "
                "its sub-points have the right numbers but not the right positions.",
                "For {count:,} plots only the percentage of each class is known, so the labels of "
                "their sub-points have the right numbers but not the right positions.",
                count,
            )
            yield build_notice("labels_from_percentages", template, True, count=count, ids=ids)
        names = map(fields.get_answer_field, self._numbers.values())
        labels = {label for name in names for label in set(self.columns[name])}
        if self._classes and (unknown := labels - {None, *self._classes}):
            template = tr(
                "These labels are not classes of the sample, and were kept as they are: {labels}. "
                "If they are the names of classes, set {arg.map} to the map that has those names."
            )
            yield build_notice(
                "unknown_classes", template, True, labels=format_list(sorted(map(str, unknown)), 40)
            )


def _map_keys(values: np.ndarray) -> np.ndarray:
    def get_key(value: object) -> Label | None:
        label = clean_label(value)
        return None if label is None else get_label_key(label)

    return map_values(get_key, values)


def _find_majority(columns: list[np.ndarray], keys: list[np.ndarray], row_count: int) -> np.ndarray:
    """Return the value of `columns` whose key has more than half of a row's votes, or None."""
    majority, masks = np.full(row_count, None), list(map(is_present, keys))
    vote_counts = np.sum(masks, axis=0)
    for column, key, mask in zip(columns, keys, masks):
        rows = np.flatnonzero(mask & (vote_counts > 1))
        is_majority = mask.copy()
        is_majority[rows] = 2 * sum(other[rows] == key[rows] for other in keys) > vote_counts[rows]
        majority[is_majority] = column[is_majority]
    return majority
