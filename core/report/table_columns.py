"""Tables by column: building a `TableBlock` from columns, and exporting its typed columns."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

import numpy as np

from ..i18n import tr
from . import formats
from .document import Document, Heading, Section, TableBlock, TabularBlock
from .formats import Format, NumberText
from .text import Muted, Strong, Text, get_plain_text

ExportColumn = tuple[str, list[float] | list[str]]  # a header, and numbers (or NaN) or texts


@dataclass(frozen=True)
class TableColumn:
    header: str
    cells: Sequence[Text]
    group: str = ""  # the upper header that it shares with adjacent columns
    is_text: bool = False  # aligns left and wraps, as the first column always does

    @classmethod
    def from_values(
        cls,
        header: str,
        values: Iterable[float],
        format_value: Format,
        group: str = "",
        bold: bool = False,
    ) -> TableColumn:
        texts = map(format_value, values)
        return cls(header, [Strong(text) if bold else text for text in texts], group)

    @classmethod
    def from_intervals(
        cls, header: str, limits: np.ndarray, format_value: Format, group: str = ""
    ) -> TableColumn:
        """`limits` has a row of (lower, upper) for each cell."""
        cells = [Muted(formats.format_interval(pair, format_value)) for pair in limits.tolist()]
        return cls(header, cells, group)


def build_column_table(
    columns: Sequence[TableColumn], caption: Text, note: Text = ""
) -> TableBlock:
    """Return the table of `columns`, with an upper header row if any of them has a group."""
    spans = [(group, len(list(run))) for group, run in groupby(item.group for item in columns)]
    return TableBlock(
        [column.header for column in columns],
        list(zip(*(column.cells for column in columns))),
        caption,
        note,
        text_columns=[0, *(index for index, column in enumerate(columns) if column.is_text)],
        spans=spans if any(group for group, _ in spans) else (),
    )


def list_tables(document: Document) -> list[tuple[str, TabularBlock]]:
    """Return each tabular block of `document` with its title: its caption, or its section's."""
    tables, section_title, heading, number = [], tr("Summary"), "", 0
    for block in document.iterate_blocks():
        if isinstance(block, Section):
            section_title, heading = block.title, ""
        elif isinstance(block, Heading):
            heading = get_plain_text(block.text) + ": "
        elif isinstance(block, TabularBlock) and block.caption:
            number += 1
            label = tr("Table {number}.").format(number=number)
            tables.append((f"{label} {heading}{get_plain_text(block.caption)}", block))
        elif isinstance(block, TabularBlock):
            tables.append((section_title, block))
    return tables


def get_text_rows(table: TableBlock) -> list[list[str]]:
    """Return the header rows and the rows of `table`, as the report formats them."""
    spans = [cell for text, width in table.spans for cell in (text, *[""] * (width - 1))]
    rows = [spans, table.headers, *table.rows]
    return [[get_plain_text(cell) for cell in row] for row in rows if row]


def get_export_columns(table: TableBlock) -> Iterator[ExportColumn]:
    """Yield the columns of `table` with unrounded values, each of a single type.

    An interval becomes two columns. Text among numbers moves to a column of its own.
    """
    groups = [text for text, width in table.spans for _ in range(width)]
    for index, header in enumerate(table.headers):
        title = ": ".join(filter(None, map(get_plain_text, [*groups[index : index + 1], header])))
        cells = [_remove_style(row[index]) for row in table.rows]
        values = [cell.values if isinstance(cell, NumberText) else () for cell in cells]
        width = max(map(len, values), default=0)
        titles = [tr("{column}, lower"), tr("{column}, upper")] if width > 1 else ["{column}"]
        for part, template in enumerate(titles[:width]):
            numbers = [float(row[part]) if len(row) > part else math.nan for row in values]
            yield template.format(column=title), numbers
        texts = ["" if row else get_plain_text(cell) for cell, row in zip(cells, values)]
        if not width:
            yield title, texts
        elif any(texts):
            yield tr("{column}, remark").format(column=title), texts


def _remove_style(cell: Text) -> Text:
    return _remove_style(cell.text) if isinstance(cell, Strong | Muted) else cell
