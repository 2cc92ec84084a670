"""The answers in a file that an interpreter returned, matched to the rows of the sample."""

from __future__ import annotations

import math
import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import numpy as np

from ..design import response_fields as fields
from ..design.field_roles import is_design_field
from ..design.packages import WGS84, PlotLayout
from ..design.stored_fields import REFERENCE, SAMPLE_ID
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING, Labels
from ..messages import format_list
from ..notices import Notice, build_notice
from ..tables.cells import is_missing_label, normalize_words, parse_numbers, unescape_formula
from .ratings import parse_seconds, select_latest

LABEL = ""  # the key of the label among the suffixes in `Answers.values`


def _list_names(suffix: str, *others: str) -> tuple[str, ...]:
    return f"{REFERENCE}_{suffix}", f"ref_{suffix}", *others


# The columns of each role, by precedence: ours, then Collect Earth Online's and field apps'.
_PLOT_IDS = ("plotid", "plot_id")
_INTERPRETERS = _list_names(fields.INTERPRETER_SUFFIX, "email", "interpreter", "observer")
_SECONDS = _list_names(fields.SECONDS_SUFFIX, "analysis_duration")
_REASONS = _list_names(fields.REASON_SUFFIX)
_CONFIDENCES = _list_names(fields.CONFIDENCE_SUFFIX, "confidence")
_NOTES = _list_names(fields.NOTE_SUFFIX, "confidence_comment", "note", "notes")
_NON_QUESTIONS = {
    *(*_PLOT_IDS, *_INTERPRETERS, *_SECONDS, *_REASONS, *_CONFIDENCES, *_NOTES),
    *(fields.POINT_ID, fields.PLOT_METRES, fields.PLOT_GRID, fields.ASSIGNED, fields.SAMPLE_KEY),
    *("id", "fid", "wkt", "lon", "lat", "longitude", "latitude", "point_x", "point_y"),
    *("sampleid", "center_lon", "center_lat", "size_m", "shape", "sample_points", "sample_geom"),
    *("flagged", "flagged_reason", "collection_time", "admin_review", "user", "reviewers"),
    *_list_names("1st", "used_kml", "used_geodash", "sample_internal_id", "plot_internal_id"),
}
_METADATA = re.compile(r"(pl|smpl)_|imagery|.*securewatch")
_UNNAMED = re.compile(r"field_\d+")  # such as the column after a trailing delimiter
_PERCENT_COLUMN = re.compile(r"(.+?):+(.+)", re.DOTALL)  # QUESTION:ANSWER
_TRUE = ("true", "t", "1", "yes", "vrai", "verdadero", "verdadeiro", "wahr")
_MAX_COUNT_ERROR = 0.25  # sub-points, from the rounding of a percentage


def is_present(values: np.ndarray) -> np.ndarray:
    """Return a mask of the items of the object array `values` that are not None."""
    return np.not_equal(values, np.array(None))


def map_values(function: Callable[[Any], Any], values: Sequence[Any] | np.ndarray) -> np.ndarray:
    """Return an object array of `function` of `values`, calling it once for each distinct one."""
    results = {value: function(value) for value in set(values)}
    return np.fromiter(map(results.__getitem__, values), object, len(values))


def get_question_name(header: str) -> str:
    """Return the field name for the column `header`, which may be the text of a question."""
    return header if header.isidentifier() else normalize_words(header).replace(" ", "_")


@dataclass(frozen=True)
class Answers:
    """Object arrays with an item for each of `rows` of the sample, and None for no value."""

    rows: np.ndarray
    interpreters: np.ndarray
    values: Mapping[str, np.ndarray]  # by LABEL, or by the suffix of an auxiliary field
    questions: Mapping[str, np.ndarray]  # by field name

    def take(self, indices: np.ndarray) -> Answers:
        return Answers(
            self.rows[indices],
            self.interpreters[indices],
            {suffix: column[indices] for suffix, column in self.values.items()},
            {name: column[indices] for name, column in self.questions.items()},
        )


@dataclass(frozen=True)
class ReturnedFile:
    """The `columns` of the file `name`, with each row's longitude and latitude (NaN if none)."""

    name: str
    columns: Mapping[str, Sequence[Any]]
    longitudes: np.ndarray
    latitudes: np.ndarray
    semicolons: bool = False  # the file's delimiter, which suggests decimal commas

    @property
    def is_plot_summary(self) -> bool:
        """Whether this is Collect Earth Online's plot download, which has percentages."""
        return self._find_header("sample_points") is not None

    @property
    def has_answers(self) -> bool:
        """Whether an interpreter has entered anything."""
        names = (*self._list_questions(), *_REASONS, *_NOTES)
        return any(is_present(self._get_texts(name)).any() for name in names)

    def find_plot_shapes(self) -> set[tuple[int, float]]:
        """Return each (grid size, metres) that the file declares, with 0 metres for points."""
        sizes, metres = self._get_numbers(fields.PLOT_GRID), self._get_numbers(fields.PLOT_METRES)
        if np.isnan(sizes).all() and self._find_header(fields.POINT_ID):
            sizes[:] = math.isqrt(int(np.nanmax(self._get_numbers(fields.POINT_ID), initial=1)))
        shapes = np.unique(sizes + 1j * np.where(sizes > 1, metres.round(3), 0))
        return {(int(shape.real), float(shape.imag)) for shape in shapes[np.isfinite(shapes)]}

    def read_answers(
        self,
        layout: PlotLayout,
        label_fields: Sequence[str],
        sample_fields: Collection[str],
        tolerance: float,
    ) -> tuple[Answers, list[Notice]]:
        """Return the answers, with at most one for each interpreter and row of the sample.

        Parameters
        ----------
        layout
            The sample's units.
        label_fields
            Candidates for the column of labels, by precedence. Others are further questions.
        sample_fields
            Lower-case names of columns that describe the sample, and so are not questions.
        tolerance
            The metres by which a row may be from its point in the sample.
        """
        if fields.find_answer_fields(self.columns):
            template = tr("“{file}” is the result of an import. Choose it as {arg.samples}.")
            raise self._build_error(template, "file_is_import")
        headers = self._list_questions()
        groups = _group_percent_columns(headers, label_fields) if self.is_plot_summary else {}
        questions = {
            name: self._get_unanimous(groups[name]) if groups else self._get_texts(name)
            for name in groups or headers
        }
        label_field = self._choose_label_field(list(questions), label_fields)
        values = {LABEL: questions.pop(label_field), **self._read_auxiliary_values()}
        questions = {
            get_question_name(name): column
            for name, column in questions.items()
            if get_question_name(name).lower() not in sample_fields and is_present(column).any()
        }
        counts = np.zeros((len(self.longitudes), 0), int)
        if groups:
            counts = self._count_sub_points(groups[label_field], layout)
        entries = (values[LABEL], values[fields.REASON_SUFFIX], values[fields.NOTE_SUFFIX])
        is_answered = counts.any(axis=1) | np.any(
            [is_present(column) for column in (*entries, *questions.values())], axis=0
        )
        units, points, is_usable, notices = self._match_rows(layout, is_answered, tolerance)
        answers = Answers(units, self._read_interpreters(), values, questions)
        indices = self._select_latest(answers, points, is_usable, layout)
        answers = _expand_to_sub_points(answers.take(indices), points[indices], layout)
        if groups:
            answers = _distribute_counts(answers, counts[indices], list(groups[label_field]))
        return answers, notices

    @cached_property
    def _headers(self) -> dict[str, str]:
        return {_normalize_header(header): header for header in reversed(list(self.columns))}

    def _find_header(self, *names: str) -> str | None:
        keys = [prefix + _normalize_header(name) for prefix in ("", "pl_") for name in names]
        return next(filter(None, map(self._headers.get, keys)), None)

    def _get_texts(self, *names: str) -> np.ndarray:
        header = self._find_header(*names)
        if header is None:
            return np.full(len(self.longitudes), None)
        return map_values(_clean_cell, self.columns[header])

    def _get_numbers(self, *names: str) -> np.ndarray:
        header = self._find_header(*names)
        if header is None:
            return np.full(len(self.longitudes), np.nan)
        return parse_numbers(self.columns[header], self.semicolons)

    def _list_questions(self) -> list[str]:
        return [
            header
            for header in self.columns
            if (key := _normalize_header(header)) not in _NON_QUESTIONS
            and not _METADATA.match(key)
            and not is_design_field(key, ())
            and (not _UNNAMED.fullmatch(key) or any(self.columns[header]))
        ]

    def _build_error(self, template: str, code: str, **values: object) -> AccuracyError:
        return AccuracyError(template, "files", code=code, file=self.name, **values)

    def _choose_label_field(self, questions: list[str], label_fields: Sequence[str]) -> str:
        by_key = {_normalize_header(question): question for question in questions}
        only_question = questions if len(questions) == 1 and not label_fields else []
        for name in (*label_fields, REFERENCE, *only_question):
            if question := by_key.get(_normalize_header(name)):
                return question
        raise AccuracyError(
            tr("Set {arg.label_fields} to the column of “{file}” that has the class: {columns}."),
            "label_fields",
            code="label_field_required",
            file=self.name,
            columns=format_list(questions, 40),
        )

    def _read_interpreters(self) -> np.ndarray:
        """A row without a name is the work of its only assignee, or else of the file's name."""
        stem = self.name.rpartition(".")[0] or self.name

        def get_assignee(assigned: object) -> str:
            names = fields.split_names(None if assigned is None else str(assigned))
            return names[0] if len(names) == 1 else stem

        names = self._get_texts(*_INTERPRETERS)
        assignees = map_values(get_assignee, self._get_texts(fields.ASSIGNED))
        return map_values(str, np.where(is_present(names), names, assignees))

    def _read_auxiliary_values(self) -> dict[str, np.ndarray]:
        flags = map_values(lambda cell: str(cell).casefold() in _TRUE, self._get_texts("flagged"))
        flag_reasons = map_values(lambda cell: cell or "flagged", self._get_texts("flagged_reason"))
        return {
            fields.REASON_SUFFIX: np.where(flags, flag_reasons, self._get_texts(*_REASONS)),
            fields.SECONDS_SUFFIX: map_values(parse_seconds, self._get_texts(*_SECONDS)),
            fields.CONFIDENCE_SUFFIX: self._get_texts(*_CONFIDENCES),
            fields.NOTE_SUFFIX: self._get_texts(*_NOTES),
        }

    def _get_percentages(self, headers: Mapping[str, str]) -> np.ndarray:
        return np.nan_to_num(np.stack(list(map(self._get_numbers, headers.values())), axis=1))

    def _get_unanimous(self, headers: Mapping[str, str]) -> np.ndarray:
        """Return the answer that all of a plot's points have. `headers` are by answer."""
        percentages = self._get_percentages(headers)
        answers = np.array(list(headers), dtype=object)[percentages.argmax(axis=1)]
        return np.where(percentages.max(axis=1) > 99.99, answers, np.array(None))

    def _count_sub_points(self, headers: Mapping[str, str], layout: PlotLayout) -> np.ndarray:
        """Return the number of sub-points with each answer, as (rows, answers)."""
        point_count, percentages = layout.rows.shape[1], self._get_percentages(headers)
        exact_counts = percentages * point_count / 100
        counts = np.rint(exact_counts).astype(int)
        is_mixed = percentages.any(axis=1) & (percentages.max(axis=1) <= 99.99)
        is_other_grid = (self._get_numbers("sample_points") != point_count) | (
            np.abs(exact_counts - counts).max(axis=1) > _MAX_COUNT_ERROR
        )
        if (is_mixed & is_other_grid | (counts.sum(axis=1) > point_count)).any():
            template = tr(
                "The percentages in “{file}” are not those of plots with {count} sub-points. "
                "Create the project from the files of “Export a sample for labelling”."
            )
            raise self._build_error(template, "other_sub_points", count=point_count)
        if is_mixed.any() and (layout.plot_metres or 0) > 1.01 * (layout.cell_metres or math.inf):
            template = tr(
                "“{file}” has only the percentages of each plot, and a plot spans several cells "
                "of the map. Import Collect Earth Online's sample download instead."
            )
            raise self._build_error(template, "percentages_span_cells")
        return counts

    def _match_rows(
        self, layout: PlotLayout, is_answered: np.ndarray, tolerance: float
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray, list[Notice]]:
        """Return each row's unit, its sub-point (MISSING for all), a usable mask, and notices."""
        id_header = self._find_header(*_PLOT_IDS, SAMPLE_ID, "id")
        if id_header is None:
            template = tr("“{file}” has no column “sample_id” or “plotid”. It has: {columns}.")
            raise self._build_error(template, "file_without_ids", columns=format_list(self.columns))
        ids = Labels.from_values(self._get_texts(id_header))
        units, points = ids.find_indices(layout.ids), np.zeros(len(ids), int)
        is_known = units != MISSING
        if layout.grid_size > 1:
            others = ("sampleid", SAMPLE_ID) if self._find_header(*_PLOT_IDS) else ()
            numbers = self._get_numbers(fields.POINT_ID, *others)
            is_valid = np.isin(numbers, np.arange(layout.rows.shape[1]) + 1)
            is_known &= is_valid | np.isnan(numbers)
            points = np.where(is_valid, numbers - 1, MISSING).astype(int)
        expected = [
            np.where(points == MISSING, centres[units], axis[units, points])
            for centres, axis in zip(layout.centres, (layout.longitudes, layout.latitudes))
        ]
        actual = WGS84.compute_geocentric(self.longitudes, self.latitudes)
        distances = np.linalg.norm(actual - WGS84.compute_geocentric(*expected), axis=1)
        keys = self._get_texts(fields.SAMPLE_KEY)
        is_checked = is_known & (is_present(keys) | np.isfinite(distances))
        is_foreign = is_checked & (keys != layout.keys[units]) & ~(distances <= tolerance)
        if len(ids) and (not is_known.any() or 2 * is_foreign.sum() > is_checked.sum()):
            template = tr(
                "“{file}” is of another sample: its ids or locations are not those of "
                "{arg.samples}. Choose the sample from which it was exported."
            )
            raise self._build_error(template, "file_of_other_sample")
        is_moved = is_known & (is_foreign | (distances > tolerance))
        masks = (is_answered & mask for mask in (~is_known, is_moved, is_known & ~is_checked))
        notices = list(self._build_match_notices(ids, *masks, tolerance=tolerance))
        return units, points, is_answered & is_known & ~is_moved, notices

    def _build_match_notices(
        self, ids: Labels, *masks: np.ndarray, tolerance: float
    ) -> Iterator[Notice]:
        unknown_count, moved_count, unverified_count = (int(mask.sum()) for mask in masks)
        templates = {
            "unknown_ids": tr_plural(
                "{count:,} answer in “{file}” was left out, because the sample has no such id: "
                "{ids}.",
                "{count:,} answers in “{file}” were left out, because the sample has no such id: "
                "{ids}.",
                unknown_count,
            ),
            "moved_points": tr_plural(
                "{count:,} answer in “{file}” was left out, because it is more than "
                "{tolerance:g} m ({arg.tolerance}) from its point in the sample: {ids}.",
                "{count:,} answers in “{file}” were left out, because they are more than "
                "{tolerance:g} m ({arg.tolerance}) from their point in the sample: {ids}.",
                moved_count,
            ),
            "unverified_ids": tr_plural(
                "{count:,} answer in “{file}” has no location and no “sample_key”, so it was "
                "matched by id alone. Check that the file is of this sample.",
                "{count:,} answers in “{file}” have no location and no “sample_key”, so they were "
                "matched by id alone. Check that the file is of this sample.",
                unverified_count,
            ),
        }
        for (code, template), mask in zip(templates.items(), masks):
            if mask.any():
                values = {"count": int(mask.sum()), "ids": format_list(ids.take(mask).values, 40)}
                yield build_notice(
                    code, template, True, file=self.name, tolerance=tolerance, **values
                )

    def _select_latest(
        self, answers: Answers, points: np.ndarray, is_usable: np.ndarray, layout: PlotLayout
    ) -> np.ndarray:
        """Return the rows that count. `answers.rows` are units here."""
        interpreters = Labels.from_values(answers.interpreters)
        keys = answers.rows * (layout.rows.shape[1] + 1) + points + 1
        keys = keys * len(interpreters.values) + interpreters.codes
        rows = np.flatnonzero(is_usable)
        if len(np.unique(keys[rows])) == len(rows):
            return rows
        times = Labels.from_values(self._get_texts("collection_time"))
        latest, ties = select_latest(rows, keys, times)
        labels = Labels.from_values(answers.values[LABEL]).codes
        is_conflict = (ties != MISSING) & (labels[rows] != labels[ties])
        if is_conflict.any():
            template = tr(
                "In “{file}”, one interpreter has several labels for these ids: {ids}. Remove "
                "the repeated rows, or name each row's interpreter in a column “interpreter”."
            )
            ids = (layout.ids[unit] for unit in np.unique(answers.rows[rows[is_conflict]]))
            raise self._build_error(template, "conflicting_labels", ids=format_list(ids))
        return latest


def _normalize_header(header: str) -> str:
    return "_".join(header.casefold().split())


def _clean_cell(cell: object) -> object:
    if not isinstance(cell, str):
        return cell if cell is None or isinstance(cell, (int, float)) else str(cell)
    text = unescape_formula(cell.strip())
    return None if not text or is_missing_label(text, ()) else text


def _group_percent_columns(
    headers: Sequence[str], label_fields: Sequence[str]
) -> dict[str, dict[str, str]]:
    """Return the `headers` of the form QUESTION:ANSWER, by question and by answer."""
    groups: dict[str, dict[str, str]] = {}
    named = "|".join(map(re.escape, label_fields)) or "$"  # such a question may contain a colon
    for header in headers:
        match = re.fullmatch(f"(?is)({named}):(.+)", header) or _PERCENT_COLUMN.fullmatch(header)
        if match:
            groups.setdefault(match[1], {})[match[2].strip()] = header
    return groups


def _expand_to_sub_points(answers: Answers, points: np.ndarray, layout: PlotLayout) -> Answers:
    """Replace the units in `answers.rows` by the sample's rows.

    An answer for a whole plot is repeated for each sub-point. It precedes the answers for single
    sub-points, which are its exceptions.
    """
    plots, singles = np.flatnonzero(points == MISSING), np.flatnonzero(points != MISSING)
    rows = np.append(
        layout.rows[answers.rows[plots]], layout.rows[answers.rows[singles], points[singles]]
    )
    expanded = answers.take(np.append(np.repeat(plots, layout.rows.shape[1]), singles))
    expanded = replace(expanded, rows=rows)
    if not (len(plots) and len(singles)):
        return expanded
    keys = rows + layout.rows.size * Labels.from_values(expanded.interpreters).codes
    _, first_indices, inverse = np.unique(keys, return_index=True, return_inverse=True)
    for column in (*expanded.values.values(), *expanded.questions.values()):
        indices = np.flatnonzero(is_present(column))
        column[first_indices[inverse[indices]]] = column[indices]
    return expanded.take(first_indices)


def _distribute_counts(answers: Answers, counts: np.ndarray, classes: list[str]) -> Answers:
    """Give each plot's sub-points the `classes` in the numbers `counts`, in alphabetical order."""
    point_count, order = len(answers.rows) // max(len(counts), 1), np.argsort(classes)
    padded = np.column_stack([counts[:, order], point_count - counts.sum(axis=1)])
    choices = np.array([*(classes[index] for index in order), None], dtype=object)
    labels = np.repeat(np.tile(choices, len(counts)), padded.ravel())
    is_mixed = np.repeat(padded.max(axis=1) < point_count, point_count)
    marks = np.where(is_mixed, 1, np.array(None))
    return replace(answers, values={**answers.values, LABEL: labels, fields.PERCENT_SUFFIX: marks})
