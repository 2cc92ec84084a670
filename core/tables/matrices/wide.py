"""Matrices with labels on both axes, among titles, margins and other tables.

A matrix is where the labels along a row recur down a column, with numbers between them. One rule
serves rows and columns: a label on both axes is a class, and a label on one axis is a class only if
its position, its counts or the totals confirm that.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, replace
from itertools import islice, product, takewhile
from typing import Any

import numpy as np

from ...errors import AccuracyError
from ...i18n import tr
from ...labels import Label, find_exact_labels, get_label_key, parse_label, resolve_label
from ...limits import MAX_CLASSES
from ...notices import build_notice
from ...progress import Progress
from ..cells import (
    Row,
    drop_blanks,
    is_ambiguous_total,
    is_blank,
    is_no_value,
    is_number,
    is_numeric_column,
    is_total,
    normalize_words,
    parse_numbers,
    split_words,
    unescape_formula,
)
from ..sheets import CellGrid
from ..sizes import SizeUnit, parse_unit
from ..totals import is_class_margin
from .saved import (
    RawMatrix,
    RowAxis,
    is_quantity,
    is_statistic,
    parse_axis_pair,
    parse_axis_title,
    parse_corner,
    parse_counts,
    parse_orientations,
    validate_class_count,
)

_Axis = dict[int, Any]  # the label, or None, of each row or column of the grid

_MAX_HEADER_ROWS = 300
_MAX_HEADER_CELLS = 20_000  # or a large matrix with no labels would be searched for a minute
_MAX_LABEL_COLUMNS = 4
_MAX_TITLE_ROWS = 5
_MAX_MARGIN_ROWS = 12
_PREFIX = re.compile(r"[Cc]_(?=-?[0-9]+$)|X(?=[0-9]+$)|[^\W\d_]+[ _:.]+(?=\S)")
_PERCENT = re.compile(r"%|\b(per|por|pour)cent", re.IGNORECASE)


def find_wide_matrices(
    grid: CellGrid, progress: Progress, strict: bool = True
) -> Iterator[RawMatrix]:
    """Yield the matrices in `grid` from the top. If `strict`, the axes share most labels."""
    lines = [line for line, row in enumerate(grid.rows) if not all(map(is_blank, row))]
    last_line, cell_count = -1, 0
    for index, line in enumerate(lines[: min(_MAX_HEADER_ROWS, len(lines) - 1)]):
        progress.check_cancelled()
        if line <= last_line:
            continue
        if (cell_count := cell_count + len(drop_blanks(grid.rows[line]))) > _MAX_HEADER_CELLS:
            return
        row_count = min(4 * len(grid.rows[line]), MAX_CLASSES) + 2 * _MAX_MARGIN_ROWS
        layouts = list(_list_layouts(grid, line, lines[index + 1 : index + 1 + row_count]))
        score = _Layout.compute_overlap if strict else _Layout.has_matrix_shape
        # Ties go to the right, since row numbers can match as well as the codes beside them.
        layout = max(layouts[::-1] if strict else layouts, key=score, default=None)
        if layout and score(layout) and (block := layout.find_class_block()):
            last_line = block[0][-1]
            matrix = _resolve_unmatched_columns(layout.read_matrix(*block))
            yield _resolve_unmatched_columns(matrix.transpose()).transpose()


def _list_layouts(grid: CellGrid, line: int, lines_below: list[int]) -> Iterator[_Layout]:
    """Yield the layouts whose header is row `line`, one for each possible column of labels."""
    header, rows = grid.rows[line], [grid.rows[below] for below in lines_below]
    width = max(map(len, rows[:3]))
    if width == len(header) + 1 > 2 and header[0] and header[0] in {row[0] for row in rows}:
        header = ("", *header)  # R writes no corner cell
    header = (*header, *[None] * (width - len(header)))
    used = (c for c in range(width) if not all(is_blank(_get_cell(row, c)) for row in rows[:3]))
    for column in islice(used, _MAX_LABEL_COLUMNS):
        is_data = is_number(header[column]) and (column or parse_label(header[0]) != 0)
        if is_data or any(map(is_total, header[: column + 1])):
            continue
        cells = [_get_cell(row, column) for row in rows]
        down, across, prefixes = _match_labels(cells, header[column + 1 :])
        axes = dict(zip(lines_below, down)), dict(enumerate(across, column + 1))
        yield _Layout(grid, line, header, column, *axes, prefixes)


def _get_cell(row: Row, column: int) -> Any:
    return row[column] if column < len(row) else None


@dataclass(frozen=True)
class _Layout:
    """The hypothesis that row `line` holds the column labels and `label_column` the row labels."""

    grid: CellGrid
    line: int
    header: Row
    label_column: int
    down: _Axis
    across: _Axis
    prefixes: tuple[str, str]  # that were removed from the labels of each axis

    def get_row(self, line: int, columns: Collection[int]) -> list[Any]:
        row = self.grid.rows[line]
        return [row[column] if column < len(row) else None for column in columns]

    def get_column(self, column: int, lines: Collection[int]) -> list[Any]:
        return [_get_cell(self.grid.rows[line], column) for line in lines]

    def compute_overlap(self) -> float:
        """Return the share of the labels that both axes have, or 0 if this is not a matrix."""
        labels = list(self.down.values())[: 2 * len(self.header) + 2]
        named = takewhile(lambda one: is_ambiguous_total(one) or not is_statistic(one), labels)
        down, across = map(_get_class_names, (list(named), self.across.values()))
        shared = down & across
        columns = [column for column, label in self.across.items() if label in shared]
        cells = [cell for line in islice(self.down, 3) for cell in self.get_row(line, columns)]
        is_matrix = (
            len(shared) >= min(3, len(across) / 2, len(down) / 2)
            and len(drop_blanks(list(self.across.values()))) > 1
            and (down == across or not is_number(self.header[self.label_column]))
        )
        return len(shared) / len(down | across) if is_matrix and is_numeric_column(cells) else 0

    def has_matrix_shape(self) -> bool:
        """Return whether the first row is a label and numbers, under two or more class names."""
        names, (line, label) = _get_class_names(self.across.values()), next(iter(self.down.items()))
        cells = self.get_row(line, [c for c, name in self.across.items() if name in names])
        has_labels = label is not None and not is_number(self.header[self.label_column])
        return has_labels and len(cells) > 1 and all(map(is_number, cells))

    def find_class_block(self) -> tuple[list[int], list[int]] | None:
        """Return the rows and the columns that may be classes, or None if they hold no number."""
        names = _get_class_names(self.across.values()) | self._find_class_named_total()
        named = [column for column, label in self.across.items() if label in names]
        pending, header = set(names), self.get_row(self.line, named)
        down: _Axis = {}
        for (line, label), below in zip(self.down.items(), [*self.down.values(), None][1:]):
            cells = self.get_row(line, named)
            is_new_table = cells == header or (label in names and line - 1 not in down)
            if label in pending or (
                is_numeric_column(cells) and not (is_statistic(label) or is_new_table)
            ):
                pending.discard(label)
                down[line] = label
            elif down and (is_statistic(label) or not all(map(is_no_value, cells))):
                if below in pending and not is_quantity(below) and cells != header:
                    message = tr(
                        "Row {row} interrupts the matrix. Remove it, or give it a class name."
                    )
                    raise AccuracyError(message, code="matrix_interrupted", row=line + 1)
                break
        shared = names - pending
        columns = _select_lines(self.across, shared, lambda c: self.get_column(c, down), down)
        lines = _select_lines(down, shared, lambda line: self.get_row(line, columns), self.across)
        counts = (cell for line in lines for cell in self.get_row(line, columns))
        return (lines, columns) if any(map(is_number, counts)) else None

    def _find_class_named_total(self) -> set[Label]:
        lines, columns = ({v: i for i, v in reversed(a.items())} for a in (self.down, self.across))
        classes = list(_get_class_names(lines.keys() & columns.keys()))
        has_text_classes = any(isinstance(label, str) for label in classes)
        for total in filter(is_ambiguous_total, reversed(lines) if has_text_classes else ()):
            labels = [*classes, total] if total in columns else []
            rows = [self.get_row(lines[a], [columns[b] for b in labels]) for a in labels]
            values = np.array([self._parse_margin("Total", row) for row in rows])
            if labels and is_class_margin(total, values):
                return {total}
        return set()

    def read_matrix(self, lines: list[int], columns: list[int]) -> RawMatrix:
        """Read the counts at `lines` and `columns`, with the margins and titles around them."""
        rows, corner = self.grid.rows, self.header[self.label_column]
        validate_class_count(max(len(lines), len(columns)))
        values, has_percent_signs = parse_counts(
            [self.get_row(line, columns) for line in lines], self.grid.semicolons
        )
        row_count, column_count = drop_unnamed_totals(values).shape
        lines, columns = lines[:row_count], columns[:column_count]
        down, across = [self.down[line] for line in lines], [self.across[c] for c in columns]
        self._validate_block(lines, columns, set(down) - set(across))
        above = filter(drop_blanks, rows[: self.line][::-1])
        titles = list(
            takewhile(lambda row: sum(map(is_number, row)) < 2, islice(above, _MAX_TITLE_ROWS))
        )
        after = [line for line in self.down if line > lines[-1]][:_MAX_MARGIN_ROWS]
        right = [
            (self.header[c], self.get_column(c, lines)) for c in self.across if c not in columns
        ]
        bottom = [(self.down[i] or rows[i][0], self.get_row(i, columns)) for i in after]
        bottom = list(takewhile(lambda m: is_statistic(m[0]) or is_quantity(m[0]), bottom))
        # Class names may be in a text column between the labels and the counts.
        inner = (self.get_column(c, lines) for c in range(self.label_column + 1, columns[0]))
        names = next((c for c in inner if not any(is_number(n) or is_no_value(n) for n in c)), [])
        return RawMatrix(
            down,
            across,
            values[:row_count, :column_count],
            frozenset(self._find_orientations(lines, titles, after)),
            self.line,
            {label: str(name).strip() for label, name in zip(down, names)},
            [(str(name), self._parse_margin(name, cells)) for name, cells in right],
            [(str(name), self._parse_margin(name, cells)) for name, cells in bottom],
            has_percent_signs or bool(_PERCENT.search(str([corner, titles]))),
        )

    def _validate_block(self, lines: list[int], columns: list[int], unmatched: set[Label]) -> None:
        """Refuse a short row, or a misplaced or renamed column of an `unmatched` row label."""
        last_column = max((c for c in columns if self.across[c] is not None), default=0)
        for line in lines:
            is_note = unmatched == {str(self.down[line])} and line == lines[-1]  # "Year, 2020"
            if len(self.grid.rows[line]) <= last_column and not is_note:
                message = tr(
                    "Row {row} has fewer counts than there are classes. "
                    "Write 0 where there is none."
                )
                raise AccuracyError(message, code="row_too_short", row=line + 1)
        if (unmatched - {None}) & set(map(parse_label, self.header[: self.label_column])):
            message = tr("Put the column of class names to the left of all the counts.")
            raise AccuracyError(message, code="labels_among_counts")
        is_ours = normalize_words(self.header[self.label_column]).startswith("map rows")
        for label in {self.across[c] for c in columns} - {None, *self.down.values()}:
            if unmatched and (is_ours or any(_is_alias(label, other) for other in unmatched)):
                message = tr(
                    "The column “{label}” does not identify one class of the rows. Its name may "
                    "have been truncated, as in a Shapefile. Save the matrix as CSV or GeoPackage."
                )
                raise AccuracyError(message, code="truncated_header", label=label)

    def _parse_margin(self, name: str, cells: Row) -> np.ndarray:
        """Return NaN for unreadable `cells`, and for percentages in a margin of counts."""
        whole = (parse_margin_unit(name) or is_total(name)) in (SizeUnit.CELLS, True)
        valid = {c for c in set(cells) if is_number(c) and not (whole and "%" in str(c))}
        try:
            return parse_numbers(
                [c if c in valid else None for c in cells], self.grid.semicolons, whole
            )
        except AccuracyError:
            return np.full(len(cells), np.nan)

    def _find_orientations(
        self, lines: list[int], titles: list[Row], after: list[int]
    ) -> set[RowAxis]:
        """Return what the rows are, from the `titles`, the notes `after` and label prefixes."""
        rows, corner, start = self.grid.rows, self.header[self.label_column], self.label_column + 1
        notes = [cell for row in titles for cell in row if cell] + self.get_column(0, after)
        orientations = parse_axis_pair(*self.prefixes).union(*map(parse_orientations, notes))
        if normalize_words(corner) == "classvalue":  # ArcGIS
            orientations.add(RowAxis.MAP)
        row_titles = [cell for row in rows[self.line + 1 : lines[0]] for cell in row]
        if parse_axis_title(corner) and any(map(parse_axis_title, row_titles)):
            orientations |= parse_axis_pair(None, corner)  # as pandas prints it
        else:
            orientations.update(*map(parse_corner, self.header[:start]))
        row_titles += [cell for line in lines for cell in rows[line][: self.label_column]]
        if titles and (column_axes := set(filter(None, map(parse_axis_title, titles[0][start:])))):
            orientations |= {axis.opposite for axis in column_axes}
            row_titles += titles[0][:start]
        return orientations | set(filter(None, map(parse_axis_title, row_titles)))


def _get_class_names(labels: Collection[Any]) -> set[Any]:
    return {label for label in labels if label is not None and not is_statistic(label)}


def _select_lines(
    axis: _Axis, shared: set[Label], get_cells: Callable[[int], Row], other_axis: _Axis
) -> list[int]:
    """Return the lines of `axis` that are `shared`, or are numeric and not named as margins."""
    indices: list[int] = []
    pending = set(shared)
    # W or N is more likely an abbreviation if the other axis has classes that this one lacks.
    has_abbreviations = any(
        not is_quantity(x) for x in _get_class_names(other_axis.values()) - shared
    )
    for index, label in axis.items():
        if label in pending:
            pending.remove(label)
            indices.append(index)
            continue
        cells = get_cells(index)
        if indices and not pending and (is_total(label) or not drop_blanks([label, *cells])):
            break
        is_named = is_quantity(label) and not (has_abbreviations and re.fullmatch(r"\w\w?", label))
        if is_numeric_column(cells) and not (is_statistic(label) or is_named):
            indices.append(index)
    return indices


def drop_unnamed_totals(values: np.ndarray) -> np.ndarray:
    """Return `values` without its last row and column, if both are the sums of the others."""
    are_sums = (len(v) > 2 and np.array_equal(v[:-1].sum(0), v[-1]) for v in (values, values.T))
    return values[:-1, :-1] if all(are_sums) else values


def _resolve_unmatched_columns(matrix: RawMatrix) -> RawMatrix:
    """Keep, drop or refuse each column of `matrix` whose label no row has.

    It is a margin if it holds sums or fractions, or is a note of one large number. It is a class if
    it lies between classes, is one more numeric code, or is counted in the totals. Otherwise its
    counts must be small, since all of them would be errors; that gives a notice.
    """
    labels, values, notices = matrix.column_labels, matrix.values, matrix.notices
    shared = set(matrix.row_labels) & set(labels) - {None}
    columns = [index for index, label in enumerate(labels) if label in shared]
    rows = [index for index, label in enumerate(matrix.row_labels) if label in shared]
    is_counted = any(np.array_equal(v, values.sum(axis=1)) for _, v in matrix.right_margins)
    are_codes, kept = not any(isinstance(label, str) for label in shared), list(range(len(labels)))
    for index, label in enumerate(labels):
        if label is not None and labels.index(label) < index:
            message = tr(
                "The class “{label}” occurs twice on one side of the matrix. Keep one. If this is "
                "a list of pairs, call its columns map, reference and count."
            )
            raise AccuracyError(message, code="duplicate_class", label=label)
        if label in shared and not (index == len(labels) - 1 and _has_means(values)):
            continue
        counts, body = values[rows or slice(None), index], values[np.ix_(rows, columns)]
        is_code = are_codes and isinstance(label, (int, float))
        is_inner = index < len(values) if len(shared) < 2 else columns[0] < index < columns[-1]
        # In a square, an unmatched row at the same index is likely this class under another name.
        is_renamed = len(values) == len(labels) and index not in rows and not _has_means(values)
        is_small = 2 * counts.sum() * len(columns) < body.sum() and label not in shared
        is_small = is_small or is_renamed or len(shared) < 2
        is_sum = index > 1 and np.array_equal(values[:, index], values[:, :index].sum(axis=1))
        if label is not None and (is_code or is_counted or (is_inner and not is_sum)):
            continue
        if (
            is_sum
            or (counts % 1).any()
            or (not is_small and counts[0] == counts.sum() > body.sum())
        ):
            kept.remove(index)
        elif label is None or not is_small:
            message = tr(
                "The row or column “{label}” could be a class or a margin, such as a mean. If it "
                "is a class, name it on both sides of the matrix, with counts of 0 where there are "
                "none. Otherwise remove it."
            )
            name = ", ".join(f"{count:g}" for count in counts[:5]) if label is None else label
            raise AccuracyError(message, code="ambiguous_margin", label=name)
        elif counts.any():
            message = tr(
                "“{label}” is on one side of the matrix only, and was read as a class. If it is a "
                "margin, remove it."
            )
            notices += (build_notice("unmatched_line", message, True, label=label),)
    return replace(
        matrix,
        column_labels=[labels[index] for index in kept],
        values=values[:, kept],
        bottom_margins=[(name, margin[kept]) for name, margin in matrix.bottom_margins],
        notices=notices,
    )


def _has_means(values: np.ndarray) -> bool:
    """Return whether the last row and column are the rounded means of the others."""
    errors = (abs(side[:-1].mean(axis=0) - side[-1]).max() for side in (values, values.T))
    return min(values.shape) > 2 and np.ptp(values) > 9 and max(errors) < 1


def parse_margin_unit(name: str) -> SizeUnit | None:
    """Return the unit of a margin of mapped sizes (`AUTO` if unknown), or None for another."""
    words = split_words(name)
    if not (is_quantity(name) or is_statistic(name)) or words & {"se", "ci", "error", "count"}:
        return None
    if (unit := parse_unit(name)) not in (None, SizeUnit.SHARE):
        return unit
    if words & {"area", "areas", "superficie", "surface"}:
        return SizeUnit.AUTO
    return SizeUnit.SHARE if words & {"w", "wi", "weight", "weights"} else None


def _match_labels(down: Row, across: Row) -> tuple[Row, Row, tuple[str, str]]:
    """Return the labels of both axes with one spelling for each class, and the prefixes removed.

    An axis loses its common prefix (ref_3, X3) if the axes then share more labels. ArcGIS's C_ is
    always removed.
    """
    first, second = _find_common_prefix(down[: len(across)]), _find_common_prefix(across)
    pairs = dict.fromkeys(product(("", first), ("", second)))
    options = [
        (*_parse_labels(_strip_prefix(down, a), _strip_prefix(across, b)), (a, b))
        for a, b in ([(first, second)] if first == second == "c_" else pairs)
    ]
    return max(options, key=lambda option: len(set(option[0]) & set(option[1])))


def _get_prefix(cell: object) -> str:
    match = _PREFIX.match(cell.lstrip()) if isinstance(cell, str) else None
    return match[0].lower() if match else ""


def _find_common_prefix(cells: Row) -> str:
    prefixes = Counter(map(_get_prefix, _get_class_names(drop_blanks(cells))))
    return next((p for p, count in prefixes.items() if count > max(1, prefixes.total() / 2)), "")


def _strip_prefix(cells: Row, prefix: str) -> Row:
    return [c.lstrip()[len(prefix) :] if prefix and _get_prefix(c) == prefix else c for c in cells]


def _parse_labels(*axes: Row) -> tuple[Row, Row]:
    """Spell the columns' labels as the rows do. 5.1 and 5.10 on one axis are two classes."""
    down, across = (
        [parse_label(unescape_formula(c) if isinstance(c, str) else c) for c in axis]
        for axis in axes
    )
    first, second = find_exact_labels(down), find_exact_labels(across)
    exact = first & second | set(filter(is_number, first | second))
    spellings: dict[Label, Label] = {}
    for labels in (down, across):
        for index, label in enumerate(labels):
            if label is not None:
                label = resolve_label(label, exact)
                labels[index] = spellings.setdefault(get_label_key(label), label)
    unmatched = [label for label in set(down) - set(across) if isinstance(label, str)]
    for label in set(across) - {None, *down}:
        if len(matches := [other for other in unmatched if _is_alias(label, other)]) == 1:
            across = [matches[0] if other == label else other for other in across]
    return down, across


def _is_alias(column_label: object, row_label: object) -> bool:
    """dBASE truncates names, R replaces spaces with dots, and 1 may stand for "1. Forest"."""
    text, name = str(column_label).casefold(), str(row_label).casefold()
    if len(text.encode()) in (9, 10) and name.startswith(re.sub(r"_\d+$", "", text)):
        return len(name.encode()) > 10
    if isinstance(column_label, str):
        return re.split(r"[ ._/-]+", text) == re.split(r"[ ._/-]+", name)
    return name.startswith(text) and bool(re.match(r"[ .:)]+[^\W\d]", name[len(text) :]))
