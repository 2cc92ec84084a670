"""Matrices in other layouts: other programs' reports, lists of pairs, and unlabelled squares."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

import numpy as np

from ...errors import AccuracyError
from ...i18n import tr
from ...labels import MISSING, Labels, clean_label
from ...messages import format_list
from ...progress import NO_PROGRESS, Progress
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
    split_words,
)
from ..sheets import CellGrid, Sheet, split_text
from ..totals import find_record_totals, is_class_margin
from .saved import (
    RawMatrix,
    RowAxis,
    is_quantity,
    is_statistic,
    parse_axis_title,
    parse_counts,
    validate_class_count,
)
from .wide import drop_unnamed_totals, find_wide_matrices

_PROBE_ROW_COUNT = 50
_RULER = re.compile(r"[\s|+:=_-]*[=_-]{3}[\s|+:=_-]*|```\w*")
_NESTED_LIST = re.compile(r"\s*(array\()?\[\s*\[[^a-df-z]*\]\s*,?\s*\]\)?\s*")
_COUNT_WORDS = split_words(
    "count counts n freq frequency frecuencia effectif pixels cells samples total value"
)
_MAP_ROWS = frozenset([RowAxis.MAP])


def split_matrix_text(text: str, progress: Progress = NO_PROGRESS) -> CellGrid:
    """Split a typed, pasted or printed matrix, which may have only spaces between its cells."""
    text = text.strip("\ufeff\r\n")
    if _NESTED_LIST.fullmatch(text):
        return CellGrid([(text,)])
    text = text if re.search("[\r\n]", text) else text.replace(";", "\n")
    lines = ["" if _RULER.fullmatch(line) else line for line in text.splitlines()]
    grid = split_text("\n".join(lines), progress)
    rows = [row for row in grid.rows[:1000] if row]
    if sum(any(map(is_number, r[1:])) for r in rows) > 1 or all(len(r) > 1 for r in rows[-3:]):
        return grid
    return CellGrid(list(_split_at_spaces(lines)))


def _split_at_spaces(lines: list[str]) -> Iterator[Row]:
    """The words before the numbers of a row are one name, and stay together in the header too."""
    parts = []
    for tokens in map(str.split, lines):
        numbers = list(takewhile(lambda cell: is_number(cell) or is_no_value(cell), tokens[::-1]))
        parts.append((" ".join(tokens[: len(tokens) - len(numbers)]), numbers[::-1]))
    names = sorted({name for name, numbers in parts if numbers and " " in name}, key=len)
    token = re.compile("|".join([*(rf"{re.escape(n)}(?!\S)" for n in names[::-1][:100]), r"\S+"]))
    for line, (name, numbers) in zip(lines, parts):
        cells = [name, *numbers] if name and numbers else token.findall(" ".join(line.split()))
        is_column_title = not numbers and len(cells) == 1 and line[:1].isspace()
        yield ("", *cells) if is_column_title else tuple(cells)


def find_program_matrices(grid: CellGrid, progress: Progress) -> Iterator[RawMatrix]:
    """Yield the matrices in `grid` that are in the format of a known program."""
    for line, row in enumerate(grid.rows[:_PROBE_ROW_COUNT]):
        for pattern, read in _READERS.items():
            if re.match(
                pattern, normalize_words(" ".join(map(str, drop_blanks([*row[:4], *row[-2:]]))))
            ):
                rows = filter(None, map(drop_blanks, grid.rows[line:]))
                yield replace(read([[str(cell).strip() for cell in r] for r in rows]), line=line)
        for cell in row[:_PROBE_ROW_COUNT]:
            if _NESTED_LIST.fullmatch(str(cell)):
                yield replace(_read_nested_list(cell), line=line)
    for line, row in enumerate(grid.rows):
        if row and row[0] == "ERROR MATRIX [pixel count]":
            yield _read_scp_report(replace(grid, rows=grid.rows[line:]), progress)


def _build_matrix(program: str, down: Row, across: Row, rows: Sequence[Row]) -> RawMatrix:
    """Return `rows`, which are the map, if they match the class codes `down` and `across`."""
    are_codes = all(re.fullmatch("-?[0-9]{1,18}", str(code)) for code in (*down, *across))
    if not (
        across and are_codes and {(len(rows), len(r)) for r in rows} == {(len(down), len(across))}
    ):
        message = tr("It starts like the output of {program}, but its matrix is incomplete.")
        raise AccuracyError(message, code="incomplete_matrix", program=program)
    validate_class_count(max(len(down), len(across)))
    return RawMatrix([*map(int, down)], [*map(int, across)], parse_counts(rows)[0], _MAP_ROWS)


def _read_orfeo(rows: list[list[str]]) -> RawMatrix:
    """Orfeo ToolBox writes two comment lines of labels, then counts with the reference in rows."""
    down, across = (re.findall(r"-?[0-9.]+", " ".join(row)) for row in [*rows, []][:2])
    matrix = _build_matrix("Orfeo ToolBox", down, across, rows[2 : 2 + len(down)])
    return replace(matrix, orientations=frozenset([RowAxis.REFERENCE]))


def _read_r_kappa_matrix(rows: list[list[str]]) -> RawMatrix:
    """With -m, the columns are the rows' categories again, under the reference's names."""
    titles, rows = rows[0][1:-1], rows[1 : len(rows[0]) - 1]
    codes = [row[0] for row in rows]
    matrix = _build_matrix("r.kappa", codes, codes, [row[1:-1] for row in rows])
    names = {code: name for code, name in zip(matrix.row_labels, titles) if not is_number(name)}
    return replace(matrix, names=names)


def _read_r_kappa_report(rows: list[list[str]]) -> RawMatrix:
    """The report prints many classes in several panels, each with some of the columns."""
    text = "\n".join(" ".join(" ".join(row).split()) for row in rows)
    across: list[str] = []
    counts: dict[str, list[str]] = {}
    for header, body in re.findall(r"(?ms)^Panel .*?^cat# (.*?)$(.*?)^Col", text):
        titles = header.replace("Row Sum", "Sum").split()
        codes = list(filter(is_number, titles))
        across += codes
        for tokens in filter(None, map(str.split, body.splitlines())):
            code, *cells = tokens[-len(titles) - 1 :]  # "MAP2" runs down the side
            counts.setdefault(code, []).extend(cells[: len(codes)])
    matrix = _build_matrix("r.kappa", across, across, [*counts.values()])
    names = re.findall(r"(?m)^(-?[0-9]+): (?!\(no description)(.+)", text)
    return replace(matrix, names={int(code): name for code, name in names})


_READERS = {  # by the words at the start and the end of the first row
    "reference labels rows": _read_orfeo,
    "panel 1 of": _read_r_kappa_report,
    "cat .*rowsum": _read_r_kappa_matrix,
}


def _read_scp_report(grid: CellGrid, progress: Progress) -> RawMatrix:
    """The Semi-Automatic Classification Plugin gives the mapped areas beside a second matrix."""
    program = "Semi-Automatic Classification Plugin"
    matrices = [*find_wide_matrices(grid, progress)] or [_build_matrix(program, (), (), ())]
    counts, last = matrices[0], matrices[-1]
    areas = dict(zip(last.row_labels, dict(last.right_margins).get("Area", ())))
    name = "Area (m2)" if any("Area unit = metre^2" in row for row in grid.rows) else "Area"
    margin = name, np.array([areas.get(label) for label in counts.row_labels], float)
    return replace(counts, orientations=_MAP_ROWS, right_margins=[*counts.right_margins, margin])


def _read_nested_list(text: str) -> RawMatrix:
    """Earth Engine indexes by class value, so an empty first row and column are those of 0."""
    rows = [re.findall(r"[^,\s]+", row) for row in re.findall(r"\[([^][]*)\]", text)]
    indices = range(len(rows))
    values = drop_unnamed_totals(
        _build_matrix("Python, Earth Engine", indices, indices, rows).values
    )
    is_used = np.count_nonzero(values, axis=0) + np.count_nonzero(values, axis=1) > 0
    labels = (np.flatnonzero(is_used) + int(is_used[0])).tolist()
    return RawMatrix(labels, labels, values[is_used][:, is_used], may_start_at_zero=is_used[0])


def find_long_matrix(grid: CellGrid, progress: Progress) -> RawMatrix | None:
    """Read columns named for the map and the reference. With no counts, each row is one unit."""
    for line, header in enumerate(grid.rows[:_PROBE_ROW_COUNT]):
        axes = [None if is_number(cell) else parse_axis_title(cell) for cell in header]
        if not ({RowAxis.MAP, RowAxis.REFERENCE} <= set(axes) and _is_list_header(grid.rows, line)):
            continue
        if len(titles := [cell for cell, axis in zip(header, axes) if axis]) > 2:
            message = tr("Several columns could be the map or the reference: {columns}. Keep two.")
            raise AccuracyError(message, code="ambiguous_axis_columns", columns=", ".join(titles))
        sheet = Sheet.from_rows(header, grid.rows[line + 1 :], grid.semicolons, progress)
        sides = [axes.index(RowAxis.MAP), axes.index(RowAxis.REFERENCE)]
        return _tabulate_pairs(sheet, sides, _find_count_column(sheet, sides))
    return None


def _is_list_header(rows: list[Row], line: int) -> bool:
    """Return False if row `line` holds the axis titles or class names of a square matrix."""
    header, below = rows[line], list(filter(drop_blanks, rows[line + 1 : line + _PROBE_ROW_COUNT]))
    if not below or {clean_label(r[0]) for r in below} & set(
        map(clean_label, drop_blanks(header[1:]))
    ):
        return False
    columns = [column for column, cell in enumerate(below[0]) if column and not is_blank(cell)]
    return all(column < len(header) and not is_blank(header[column]) for column in columns)


def _find_count_column(sheet: Sheet, sides: list[int]) -> int | None:
    others = [i for i, cell in enumerate(sheet.header) if i not in sides and not is_blank(cell)]
    named = [index for index in others if _COUNT_WORDS & split_words(sheet.header[index])]
    if len(named) == 1 or (len(others) == 1 and is_quantity(sheet.header[others[0]])):
        return (named or others)[0]
    # If no pair of classes repeats within a group, the rows are probably not single units.
    columns = list(map(sheet.get_column, others))
    groups = [c for c in columns if not is_numeric_column(c) and len(set(c)) < len(c)]
    keys = set(zip(*map(sheet.get_column, sides), *groups))
    if named or (any(map(is_numeric_column, columns)) and len(keys) == len(sheet.rows)):
        message = tr("Which column holds the counts? Call that one, and no other, “count”.")
        raise AccuracyError(message, code="ambiguous_count_column")
    return None


def _tabulate_pairs(sheet: Sheet, sides: list[int], count_column: int | None) -> RawMatrix | None:
    """Cross-tabulate the columns `sides` of `sheet`. Without `count_column`, each row counts 1."""
    if count_column is None:  # totals may follow an id, so the two classes are tested alone too
        sheet = sheet.drop_totals()
        totals = find_record_totals([(row[min(sides)], row[max(sides)]) for row in sheet.rows])
    else:  # a total of all classes has none; that of one class is tested as a margin, below
        totals = {
            index
            for index, row in enumerate(sheet.rows)
            if (is_blank(row[sides[0]]) or is_blank(row[sides[1]])) and any(map(is_total, row))
        }
    sheet = replace(sheet, rows=[row for i, row in enumerate(sheet.rows) if i not in totals])
    if not sheet.rows:
        return None
    encoded = Labels.from_values(sheet.get_column(sides[0]) + sheet.get_column(sides[1]))
    labels, codes = encoded.values, encoded.codes.reshape(2, -1)
    validate_class_count(sum(not is_total(label) for label in labels))
    cells = [1] * len(sheet.rows) if count_column is None else sheet.get_column(count_column)
    (counts,), is_percent = parse_counts([cells], sheet.semicolons)
    for index in np.flatnonzero((codes == MISSING).any(axis=0) & (counts != 0)).tolist():
        message = tr("The row “{row}” lacks a class. Complete it or remove it.")
        row_text = " | ".join(str(cell or "") for cell in sheet.rows[index])
        raise AccuracyError(message, code="missing_class", row=row_text)
    values = np.zeros((len(labels), len(labels)))
    np.add.at(values, tuple(codes), counts)
    is_repeated = (counts != 0) & (values[tuple(codes)] != counts)
    if not np.isin(counts, (0, 1)).all() and is_repeated.any():
        message = tr(
            "The pair “{pair}” has several counts. If the rows are alternatives, such as years or "
            "maps, keep those of one. If they are parts of one sample, add them up."
        )
        pair = format_list(labels[code] for code in codes[:, is_repeated.argmax()])
        raise AccuracyError(message, code="repeated_pairs", pair=pair)
    classes = [index for index, label in enumerate(labels) if not is_statistic(label)]
    has_text_classes = any(isinstance(labels[index], str) for index in classes)
    for index, label in enumerate(labels):
        is_possible = not is_total(label) or (has_text_classes and is_ambiguous_total(label))
        if is_possible and is_statistic(label):  # Total, or pandas's All
            block = np.where(values, values, np.nan)[np.ix_([*classes, index], [*classes, index])]
            classes += [index] if count_column is None or is_class_margin(str(label), block) else []
    rows, columns = (np.intersect1d(side, classes).astype(int) for side in codes)
    down, across = [labels[i] for i in rows], [labels[i] for i in columns]
    return RawMatrix(down, across, values[np.ix_(rows, columns)], _MAP_ROWS, is_percent=is_percent)


def find_unlabelled_matrix(grid: CellGrid, progress: Progress) -> RawMatrix | None:
    """Read a square of counts with labels on one axis at most. Unnamed classes count from 1."""
    lines = list(filter(None, map(_trim_row, grid.rows)))
    titles = list(takewhile(lambda row: not _is_count_row(row), lines))
    rows = list(takewhile(_is_count_row, lines[len(titles) :]))
    if len(rows) < 2 or len(set(map(len, rows))) > 1:
        return None
    names: Row = range(1, len(rows) + 1)
    if not all(is_number(row[0]) or is_no_value(row[0]) for row in rows):
        if titles and len(titles[-1]) - len(rows) in (0, 1):
            return None  # the columns have other names, and perhaps another order
        names, rows = [row[0] for row in rows], [row[1:] for row in rows]
    elif len(rows) == len(rows[0]) + 1 and _has_ascending_codes(rows[0]):
        names, *rows = rows
    elif titles and len(titles[-1]) == len(rows):
        names = titles.pop()
    if len(rows) != len(rows[0]):
        return None
    labelled = [*titles, ("", *names), *((name, *row) for name, row in zip(names, rows))]
    return next(find_wide_matrices(replace(grid, rows=labelled), progress), None)


def _trim_row(row: Row) -> Row:
    filled = [index for index, cell in enumerate(row) if not is_blank(cell)]
    return row[filled[0] : filled[-1] + 1] if filled else ()


def _is_count_row(cells: Row) -> bool:
    values = [cell for cell in set(cells[1:]) if not is_no_value(cell)]
    return bool(values) and all(map(is_number, values))


def _has_ascending_codes(cells: Row) -> bool:
    codes = [label for label in map(clean_label, cells) if isinstance(label, int)]
    return len(codes) == len(cells) and codes == sorted(set(codes))
