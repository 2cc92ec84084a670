"""An error matrix as a shaded, clickable table: rows are the map, columns the reference."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

import numpy as np

from ..i18n import tr
from . import formats
from .charts import MatrixChart
from .document import Figure, HtmlContext, TableBlock, TabularBlock, split_rows
from .hooks import Cell
from .style import MATRIX_SHADES, get_shade_indices
from .text import ClassName, Text, escape_html, get_short_labels, render_class_name

_MAX_TABLE_CLASSES = 60  # with more, the page lists the largest errors instead
_MAX_UNSPLIT_CLASSES = 25  # with more, `iterate_html` splits the rows
_LISTED_ERROR_COUNT = 30
_PAGE_WIDTH = 810  # pixels
_MAX_COLUMN_WIDTH = 128


@dataclass(frozen=True)
class _Density:
    css_class: str
    digit_width: float  # pixels
    padding: int
    max_name_length: int


_DENSITIES = (
    _Density("roomy", 7.3, 17, 36),
    _Density("close", 6.2, 9, 26),
    _Density("dense", 5, 3, 24),
)


@dataclass(frozen=True)
class Heatmap(TabularBlock):
    """Agreement is blue and errors are orange, darker for a larger share of the row."""

    figure_name: str  # of the same matrix as a figure
    classes: Sequence[ClassName]
    values: np.ndarray
    caption: Text = ""
    format_value: formats.Format = formats.format_count
    group: int | None = None  # makes each non-empty cell a link; see `hooks.Cell`
    axis_titles: tuple[str, str] = field(default_factory=lambda: (tr("Map"), tr("Reference")))

    def build_figure(self) -> Figure:
        chart = MatrixChart(self.classes, self.values, self.axis_titles, self.format_value)
        return Figure(self.figure_name, chart, self.caption)

    def get_figures(self) -> Sequence[Figure]:
        return (self.build_figure(),)

    def build_table(self) -> TableBlock:
        with_totals = np.column_stack([self.values, self.values.sum(axis=1)])
        with_totals = np.vstack([with_totals, with_totals.sum(axis=0)])
        names: list[Text] = [*self.classes, tr("Total")]
        texts = {value: self.format_value(value) for value in np.unique(with_totals).tolist()}
        rows = [
            [name, *map(texts.__getitem__, row)] for name, row in zip(names, with_totals.tolist())
        ]
        row_title, column_title = self.axis_titles
        corner = tr("{rows} (rows) / {columns} (columns)")
        return TableBlock([corner.format(rows=row_title, columns=column_title), *names], rows)

    def render_html(self, context: HtmlContext) -> str:
        if len(self.classes) > _MAX_TABLE_CLASSES:
            return self._build_error_table().render_html(context)
        totals = [self.format_value(total) for total in self.values.sum(axis=0).tolist()]
        density, bands = self._choose_layout(totals)
        rows = range(len(self.classes))
        tables = "<br>".join(self._render_band(rows, columns, totals, density) for columns in bands)
        return context.wrap_table(tables, len(rows) * len(bands), self.caption, "")

    def iterate_html(self, context: HtmlContext) -> Iterator[str]:
        class_count = len(self.classes)
        if not _MAX_UNSPLIT_CLASSES < class_count <= _MAX_TABLE_CLASSES:
            yield self.render_html(context)
            return
        totals = [self.format_value(total) for total in self.values.sum(axis=0).tolist()]
        (density, bands), caption = self._choose_layout(totals), self.caption
        for columns in bands:
            for rows in split_rows(class_count, len(columns)):
                table = self._render_band(rows, columns, totals, density)
                yield context.wrap_table(table, len(rows), caption, "")
                caption = ""

    def _has_width_for_names(self, totals: Sequence[str]) -> bool:
        """Return whether the column headers can be class names, wrapped at their spaces."""
        density = _DENSITIES[0]
        word_lengths = [max(map(len, name.name.split()), default=0) for name in self.classes]
        lengths = [max(length, len(total)) for length, total in zip(word_lengths, totals)]
        width = sum(length * density.digit_width + density.padding for length in lengths)
        max_length = max(len(name.name) for name in self.classes)
        return max_length <= density.max_name_length and width <= self._get_cells_width(density)

    def _get_cells_width(self, density: _Density) -> float:
        """Return the pixels that remain beside the row headers and the row totals."""
        name_length = min(max(len(name.name) for name in self.classes), density.max_name_length)
        word_length = len(tr("Total"))
        total_length = len(self.format_value(float(self.values.sum())))
        length = 0.85 * max(name_length, word_length) + 5 + max(total_length, word_length)
        return _PAGE_WIDTH - length * density.digit_width - 2 * density.padding

    def _choose_layout(self, totals: Sequence[str]) -> tuple[_Density, list[range]]:
        """Return the largest type that needs the fewest bands of columns, and those bands."""

        def count_bands(density: _Density) -> int:
            lengths = (max(len(total), 2) for total in totals)
            width = sum(length * density.digit_width + density.padding for length in lengths)
            return math.ceil(width / self._get_cells_width(density))

        density, size = min(_DENSITIES, key=count_bands), len(totals)
        step = math.ceil(size / count_bands(density))
        return density, [range(start, min(start + step, size)) for start in range(0, size, step)]

    def _render_band(
        self, rows: range, columns: range, totals: Sequence[str], density: _Density
    ) -> str:
        names = [name.name for name in self.classes]
        labels = names if self._has_width_for_names(totals) else get_short_labels(self.classes)
        row_title, column_title = map(escape_html, self.axis_titles)
        width = min(self._get_cells_width(density) / len(columns), _MAX_COLUMN_WIDTH)
        headers = "".join(
            f'<th class="column" width="{width:.0f}" valign="bottom" '
            f'title="{escape_html(names[column])}">{escape_html(labels[column])}</th>'
            for column in columns
        )
        total_label = _render_muted(tr("Total"))
        lines = [
            f'<table class="matrix {density.css_class}"><thead><tr><th></th>'
            f'<th colspan="{len(columns)}"><b>{column_title}</b></th><th></th></tr>'
            f'<tr><th align="left" valign="bottom"><b>{row_title}</b></th>{headers}'
            f'<th align="right" valign="bottom">{total_label}</th></tr></thead>'
        ]
        shades = get_shade_indices(self.values).tolist()
        for row in rows:
            name, values = self.classes[row], self.values[row].tolist()
            header = render_class_name(name, density.max_name_length)
            if labels[row] != name.name:
                header = f"{_render_muted(labels[row])}&nbsp;{header}"
            cells = "".join(
                self._render_cell(row, column, values[column], shades[row][column])
                for column in columns
            )
            lines.append(_render_row("row", header, cells, self.format_value(sum(values))))
        if rows.stop == len(self.classes):
            cells = "".join(f'<th align="center">{_render_muted(totals[j])}</th>' for j in columns)
            grand_total = self.format_value(float(self.values.sum()))
            lines.append(_render_row("totals", total_label, cells, grand_total))
        return "\n".join(lines) + "</table>"

    def _render_cell(self, row: int, column: int, value: float, shade: int) -> str:
        if not shade:
            return '<td align="center">0</td>' if row == column else "<td></td>"
        text = escape_html(self.format_value(value))
        if self.group is not None:
            link = Cell(self.group, row, column).link
            text = f'<a class="cell" tabindex="-1" href="{link}">{text}</a>'
        if row == column:
            text = f"<b>{text}</b>"
        return f'<td align="center" bgcolor="{MATRIX_SHADES[shade]}">{text}</td>'

    def _build_error_table(self) -> TableBlock:
        errors = self.values.copy()
        np.fill_diagonal(errors, 0)
        cutoff = np.sort(errors.max(axis=1))[-_LISTED_ERROR_COUNT]  # spares sorting every cell
        rows, columns = np.nonzero(errors >= cutoff if cutoff > 0 else errors > 0)
        largest = np.argsort(-errors[rows, columns], kind="stable")[:_LISTED_ERROR_COUNT]
        return TableBlock(
            [*self.axis_titles, tr("Amount")],
            [
                [self.classes[row], self.classes[column], self.format_value(errors[row, column])]
                for row, column in zip(rows[largest], columns[largest])
            ],
            self.caption,
            tr(
                "A matrix of {count} classes does not fit a page, so only its largest errors are "
                "listed. The results file holds all of it."
            ).format(count=len(self.classes)),
            text_columns=(0, 1),
        )


def _render_muted(text: str) -> str:
    return f'<span class="muted">{escape_html(text)}</span>'


def _render_row(css_class: str, header: str, cells: str, total: str) -> str:
    return (
        f'<tr><th class="{css_class}" align="left">{header}&nbsp;</th>{cells}'
        f'<th align="right">{_render_muted(total)}</th></tr>'
    )
