"""From delimited text to a grid of cells, and from a grid to the table that it contains."""

from __future__ import annotations

import csv
import io
import itertools
import re
import statistics
from dataclasses import dataclass, replace
from typing import Any

from ..errors import AccuracyError
from ..i18n import tr
from ..progress import NO_PROGRESS, Progress
from .cells import Row, drop_blanks, is_blank, is_number, is_units_row, unescape_formula
from .totals import find_record_totals

_DELIMITERS = "\t;,|"  # in order of preference
_ANY_DELIMITER = re.compile(r"[\t;|]|,(?! )")
_EXCEL_HINT = re.compile(r'"?sep=(.)"?\r?\n')
_PROBE_ROW_COUNT = 200
_BATCH_SIZE = 50_000


@dataclass(frozen=True)
class CellGrid:
    """The cells of a file or worksheet, with no row taken for a header."""

    rows: list[Row]  # of any lengths
    semicolons: bool = False  # the delimiter, which implies decimal commas
    name: str = ""  # of the worksheet
    sheet_names: tuple[str, ...] = ()  # of every worksheet in its workbook


def split_text(text: str, progress: Progress = NO_PROGRESS) -> CellGrid:
    """Split `text` at the delimiter that gives the most complete rows."""
    try:
        if hint := _EXCEL_HINT.match(text):
            delimiter, text = hint[1], text[hint.end() :]
        else:
            delimiter = max(_DELIMITERS, key=lambda mark: _score_delimiter(text[:100_000], mark))
        file = io.StringIO(text, newline="")
        reader = csv.reader(file, delimiter=delimiter, skipinitialspace=True)
        rows: list[Row] = []
        # The garbage collector does not track tuples of text, which halves the time.
        while batch := list(map(tuple, itertools.islice(reader, _BATCH_SIZE))):
            rows += batch
            progress(file.tell() / len(text))
    except csv.Error as error:
        message = tr("It is not a table of text, or a quotation mark is not closed ({cause}).")
        raise AccuracyError(message, code="malformed_text", cause=error) from None
    return CellGrid(rows, delimiter == ";")


def split_plain_text(text: str, progress: Progress = NO_PROGRESS) -> CellGrid:
    """Like `split_text`, but split at runs of spaces if the text has no other delimiter."""
    if any(mark in text[:100_000] for mark in _DELIMITERS):
        return split_text(text, progress)
    rows = split_text("sep= \n" + "\n".join(map(str.strip, text.splitlines())), progress).rows
    start = find_header_index(rows) or 0
    for index, row in enumerate(rows[start:], start):
        if row and len(row) != len(rows[start]):  # a blank or a name of two words shifts the rest
            message = tr(
                "Row {row} has {count} values between spaces, but there are {expected} column "
                "names. Save the table with commas or tabs."
            )
            values = {"row": index + 1, "count": len(row), "expected": len(rows[start])}
            raise AccuracyError(message, code="ragged_row", **values)
    return CellGrid(rows)


def _score_delimiter(text: str, delimiter: str) -> float:
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter, skipinitialspace=True)
    return sum(
        sum(is_number(cell) or not _ANY_DELIMITER.search(cell) for cell in row) / len(row)
        for row in itertools.islice(reader, _PROBE_ROW_COUNT // 4)
        if len(row) > 1
    )


@dataclass(frozen=True)
class Sheet:
    """A header and its rows, without titles, blank rows or footnotes."""

    header: Row
    rows: list[Row]  # none is shorter than the header
    semicolons: bool = False
    units: Row = ()  # the row of units under the header, if there is one
    totals_row_count: int = 0  # rows removed by `drop_totals`

    @classmethod
    def from_grid(cls, grid: CellGrid, progress: Progress = NO_PROGRESS) -> Sheet:
        index = find_header_index(grid.rows)
        if index is None:
            return cls((), [])
        return cls.from_rows(grid.rows[index], grid.rows[index + 1 :], grid.semicolons, progress)

    @classmethod
    def from_rows(
        cls,
        header: Row,
        rows: list[Row],
        semicolons: bool = False,
        progress: Progress = NO_PROGRESS,
    ) -> Sheet:
        rows, width = _drop_footnotes(rows), len(header)
        units: Row = ()
        if len(rows) > 1 and is_units_row(rows[0]) and any(map(is_number, rows[1])):
            units, rows = rows[0], rows[1:]
        data_rows: list[Row] = []
        for start in range(0, len(rows), _BATCH_SIZE):
            progress(start / len(rows))
            data_rows += [
                row if len(row) == width else _pad_row(row, width)
                for row in rows[start : start + _BATCH_SIZE]
                if row and (str(row[0])[:1].isdigit() or is_data_row(row, header))
            ]
        return cls(header, data_rows, semicolons, units)

    def drop_totals(self) -> Sheet:
        """Return this table of records without its rows of totals."""
        if not (totals := find_record_totals(self.rows)):
            return self
        rows = [row for index, row in enumerate(self.rows) if index not in totals]
        return replace(self, rows=rows, totals_row_count=len(totals))

    def get_column(self, index: int) -> list[Any]:
        """Return the cells of column `index`, with None for a blank."""
        cells = [row[index] for row in self.rows]
        are_distinct = len(set(cells[:1000])) > 900  # hashing them all would then save nothing
        replacements = {
            cell: None if is_blank(cell) else unescape_formula(cell)
            for cell in (cells if are_distinct else set(cells))
            if isinstance(cell, str) and not cell[:1].isalnum()
        }
        return [replacements.get(cell, cell) for cell in cells] if replacements else cells


def find_header_index(rows: list[Row]) -> int | None:
    """Return the first row that is as full as most, and is not a note such as "Date:, 2024"."""
    filled_rows = ((index, cells) for index, row in enumerate(rows) if (cells := drop_blanks(row)))
    first_rows = list(itertools.islice(filled_rows, _PROBE_ROW_COUNT))
    candidates = [(index, cells) for index, cells in first_rows if not _is_note(cells)]
    widths = [len(cells) for _, cells in candidates if len(cells) > 1]
    if not widths:
        return next((index for index, _ in candidates or first_rows), None)
    median_width = statistics.median_low(widths)
    for (index, cells), (_, below) in zip(candidates, [*candidates[1:], (0, [])]):
        has_blank_corner = is_blank(rows[index][0]) and not is_blank(rows[index][-1])
        is_text = len(cells) > max(1, len(below) / 2) and not any(map(is_number, cells))
        if len(cells) + has_blank_corner >= median_width or (
            is_text and any(map(is_number, below))
        ):
            return index
    return None


def _is_note(cells: Row) -> bool:
    first = str(cells[0]).strip()
    return (first.endswith(":") and len(cells) <= 2) or first.startswith("# ")


def _drop_footnotes(rows: list[Row]) -> list[Row]:
    """Drop single text cells at the end, below a blank row, in a table of several columns."""
    end = len(rows)
    for index in reversed(range(len(rows))):
        cells = drop_blanks(rows[index])
        if len(cells) > 1:
            return rows[:end]
        if not cells:
            end = index
        elif is_number(cells[0]):
            break
    return rows


def is_data_row(row: Row, header: Row) -> bool:
    """Return whether `row` is neither blank, a comment, nor a repetition of `header`."""
    first = next((cell for cell in row if not is_blank(cell)), None) if is_blank(row[0]) else row[0]
    if first is None or row == header:
        return False
    return not (str(first).startswith("# ") and len(drop_blanks(row)) < len(header))


def _pad_row(row: Row, width: int) -> Row:
    if drop_blanks(row[width:]):  # a decimal comma or a name has been split in two
        message = tr(
            "The row “{row}” has more cells than there are column names. Name every column, and "
            "put quotation marks around a cell that holds a comma."
        )
        raise AccuracyError(message, code="row_too_long", row=" | ".join(map(str, row))[:200])
    return (*row, *[None] * (width - len(row)))
