"""A report as typed blocks, from which its HTML page, figures and spreadsheet are made.

The page must also read well in QTextBrowser, so it is laid out with tables and has no script.
"""

from __future__ import annotations

import base64
import math
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from importlib import import_module
from itertools import accumulate
from pathlib import Path
from typing import Any

from ..errors import AccuracyError
from ..i18n import tr
from ..notices import Notice
from .charts import Chart, FigureOptions
from .hooks import DATA_NAME
from .results_file import format_compact_json
from .style import BROWSER_CSS, COMMON_CSS
from .text import Link, Strong, Text, escape_html, get_plain_text, render_text
from .version import PRODUCT, read_version

_MAX_UNBROKEN_ROWS = 16  # a longer table may be printed across pages
_MAX_PART_CELLS = 400  # Qt lays out a table of this size in about 40 ms
_MIN_WIDE_COLUMNS = 10  # such a table has less padding, so that names stay unbroken
_FULL_WIDTH = 99  # per cent; at 100 the borders make QTextBrowser scroll sideways


class HtmlContext:
    """The state of one rendering of a document: the numbers of its tables and figures."""

    def __init__(self) -> None:
        self._counts: Counter[str] = Counter()
        self.has_reported_matplotlib = False

    def get_image_source(self, figure: Figure) -> str:
        """Return the `src` of a figure's image. The page embeds it; a viewer may override this."""
        return "data:image/svg+xml;base64," + base64.b64encode(figure.svg).decode()

    def render_caption(self, template: str, text: Text) -> str:
        """Return `text` after the next label that `template` gives, such as "Table 3."."""
        if not text:
            return ""
        self._counts[template] += 1
        label = Strong(template.format(number=self._counts[template]))
        return f'<p class="caption">{render_text(label)} {render_text(text)}</p>'

    def wrap_table(self, table_html: str, row_count: int, caption: Text, note: Text) -> str:
        """Return `table_html` between its caption and its note."""
        keep = ' class="keep"' if row_count <= _MAX_UNBROKEN_ROWS else ""
        return (
            f"<div{keep}>{self.render_caption(tr('Table {number}.'), caption)}"
            f'<div class="scroll">{table_html}</div>{Note(note).render_html(self)}</div>'
        )


class DocumentBlock:
    """A part of a document."""

    def render_html(self, context: HtmlContext) -> str:
        raise NotImplementedError

    def iterate_html(self, context: HtmlContext) -> Iterator[str]:
        """Yield the HTML in parts, with a large table split by `split_rows`."""
        yield self.render_html(context)

    def get_figures(self) -> Sequence[Figure]:
        """Return the figures that can be saved from this block."""
        return ()


class TabularBlock(DocumentBlock):
    """A block whose content can be copied or exported as a table."""

    caption: Text = ""

    def build_table(self) -> TableBlock:
        """Return the whole content, whatever part of it the page shows."""
        raise NotImplementedError


@dataclass(frozen=True)
class Paragraph(DocumentBlock):
    text: Text

    def render_html(self, context: HtmlContext) -> str:
        return f"<p>{render_text(self.text)}</p>"


class Lead(Paragraph):
    """The conclusion that opens a report, in larger type."""

    def render_html(self, context: HtmlContext) -> str:
        return f'<p class="lead">{render_text(self.text)}</p>'


class Note(Paragraph):
    """A paragraph in smaller type, omitted if it is empty."""

    def render_html(self, context: HtmlContext) -> str:
        return f'<p class="note">{render_text(self.text)}</p>' if self.text else ""


class Heading(Paragraph):
    """A heading within a section."""

    def render_html(self, context: HtmlContext) -> str:
        return f"<h3>{render_text(self.text)}</h3>"


@dataclass(frozen=True)
class Bullets(DocumentBlock):
    items: Sequence[Text]

    def render_html(self, context: HtmlContext) -> str:
        items = "".join(f"<li>{render_text(item)}</li>" for item in self.items)
        return f"<ul>{items}</ul>" if items else ""


@dataclass(frozen=True)
class Callout(DocumentBlock):
    text: Text
    important: bool = False

    def render_html(self, context: HtmlContext) -> str:
        css_class = "warning" if self.important else "remark"
        return (
            f'<table class="callout" width="{_FULL_WIDTH}%"><tr>'
            f'<td class="{css_class}">{render_text(self.text)}</td></tr></table>'
        )


@dataclass(frozen=True)
class Tile:
    label: str
    value: str
    detail: str = ""


@dataclass(frozen=True)
class Tiles(TabularBlock):
    """Two to four headline numbers, side by side."""

    tiles: Sequence[Tile]

    def render_html(self, context: HtmlContext) -> str:
        cells = "".join(
            f'<td width="{100 // len(self.tiles)}%" valign="top">'
            f'<span class="small">{escape_html(tile.label)}</span><br>'
            f'<span class="value">{escape_html(tile.value)}</span><br>'
            f'<span class="small">{escape_html(tile.detail)}</span></td>'
            for tile in self.tiles
        )
        return f'<table class="tiles" width="{_FULL_WIDTH}%"><tr>{cells}</tr></table>'

    def build_table(self) -> TableBlock:
        rows = [(tile.label, tile.value, tile.detail) for tile in self.tiles]
        return TableBlock([tr("Statistic"), tr("Value"), tr("Interval")], rows)


@dataclass(frozen=True)
class TableBlock(TabularBlock):
    """A table of formatted cells. Those made by `formats` keep their unrounded values."""

    headers: Sequence[Text]
    rows: Sequence[Sequence[Text]]
    caption: Text = ""
    note: Text = ""
    text_columns: Sequence[int] = (0,)  # these align left and wrap; the others hold numbers
    spans: Sequence[tuple[Text, int]] = ()  # an upper header row: each text and its column count

    def render_html(self, context: HtmlContext) -> str:
        span_starts = {*accumulate(width for _, width in self.spans)}
        attributes = []
        for index in range(len(self.headers)):
            css_class, align = ("t", "left") if index in self.text_columns else ("n", "right")
            css_class += " first" if index in span_starts else ""
            attributes.append(f'class="{css_class}" align="{align}"')
        spans = "".join(
            f'<th class="span{" first" if index else ""}" colspan="{width}">'
            f"{render_text(text)}</th>"
            for index, (text, width) in enumerate(self.spans)
        )
        headers = "".join(
            f'<th {attribute} valign="bottom">{render_text(header)}</th>'
            for header, attribute in zip(self.headers, attributes)
        )
        rows = (
            "".join(f"<td {pair[0]}>{render_text(pair[1])}</td>" for pair in zip(attributes, row))
            for row in self.rows
        )
        head = f"<tr>{spans}</tr>" * bool(spans) + f"<tr>{headers}</tr>"
        body = "\n".join(f"<tr>{cells}</tr>" for cells in rows)
        # A table of few numbers is narrow, so that they stay near their names.
        is_prose = len(self.text_columns) > 1
        width = _FULL_WIDTH if is_prose else min(20 + 16 * len(self.headers), _FULL_WIDTH)
        css_class = "data wide" if len(self.headers) >= _MIN_WIDE_COLUMNS else "data"
        html = f'<table class="{css_class}" width="{width}%"><thead>{head}</thead>\n{body}</table>'
        return context.wrap_table(html, len(self.rows), self.caption, self.note)

    def iterate_html(self, context: HtmlContext) -> Iterator[str]:
        parts = split_rows(len(self.rows), len(self.headers))
        for part in parts:
            yield replace(
                self,
                rows=self.rows[part.start : part.stop],
                caption=self.caption if part is parts[0] else "",
                note=self.note if part is parts[-1] else "",
            ).render_html(context)

    def build_table(self) -> TableBlock:
        return self


def split_rows(row_count: int, column_count: int) -> list[range]:
    """Return one or more ranges of rows, of equal length, of about `_MAX_PART_CELLS` or fewer."""
    part_count = max(math.ceil(row_count * column_count / _MAX_PART_CELLS), 1)
    step = max(math.ceil(row_count / part_count), 1)
    return [range(start, min(start + step, row_count)) for start in range(0, row_count or 1, step)]


@dataclass(frozen=True)
class KeyValueTable(TabularBlock):
    """Names and values, such as inputs and settings."""

    pairs: Sequence[tuple[Text, Text]]

    def render_html(self, context: HtmlContext) -> str:
        rows = "\n".join(
            f'<tr><td class="t" width="30%" valign="top"><span class="muted">{render_text(name)}'
            f'</span></td><td class="t">{render_text(value)}</td></tr>'
            for name, value in self.pairs
        )
        return f'<table class="data" width="{_FULL_WIDTH}%">{rows}</table>' if rows else ""

    def build_table(self) -> TableBlock:
        return TableBlock([tr("Name"), tr("Value")], self.pairs)


def require_matplotlib() -> None:
    """Import the plotting code, or raise an `AccuracyError` that says how to get matplotlib."""
    try:
        import_module(".plotting", __package__)
    except ImportError as error:
        raise AccuracyError(
            tr(
                "Figures need the Python package matplotlib, which is not available ({cause}). "
                "Windows: run OSGeo4W Setup and add python3-matplotlib. "
                "Debian or Ubuntu: sudo apt install python3-matplotlib. "
                "Conda: conda install matplotlib-base. Elsewhere: run "
                "'python3 -m pip install matplotlib' with the Python of QGIS. Then restart QGIS."
            ),
            "figures",
            code="matplotlib_missing",
            cause=error.name or "matplotlib",
        ) from None


@dataclass(frozen=True)
class Figure(DocumentBlock):
    """A chart with its caption. It is drawn only when it is shown or saved."""

    name: str  # unique in its document, and a valid file name: "class-accuracy"
    chart: Chart
    caption: Text
    note: Text = ""

    def render(self, options: FigureOptions) -> bytes:
        """Return the content of a file in the format, size and resolution of `options`."""
        require_matplotlib()
        from .plotting import draw_chart

        return draw_chart(self.chart, options).render(options)

    @cached_property
    def svg(self) -> bytes:
        """The SVG file that the report shows."""
        return self.render(FigureOptions())

    @cached_property
    def size(self) -> tuple[int, int]:
        """The width and height in the report, in pixels."""
        require_matplotlib()
        from .plotting import get_chart_size

        return get_chart_size(self.chart)

    def render_html(self, context: HtmlContext) -> str:
        if context.has_reported_matplotlib:
            return ""
        try:
            width, height = self.size
        except AccuracyError as error:
            context.has_reported_matplotlib = True
            return Callout(str(error)).render_html(context)
        description = escape_html(get_plain_text(self.caption))
        return (
            f'<div class="keep">{context.render_caption(tr("Figure {number}."), self.caption)}'
            f'<p><img data-figure="{escape_html(self.name)}" alt="{description}" '
            f'width="{width}" height="{height}" src="{context.get_image_source(self)}"></p>'
            f"{Note(self.note).render_html(context)}</div>"
        )

    def get_figures(self) -> Sequence[Figure]:
        return (self,)


@dataclass(frozen=True)
class Section(DocumentBlock):
    """A titled list of blocks. As a block it renders its title only."""

    anchor: str  # the same in every language
    title: str
    blocks: Sequence[DocumentBlock]

    def render_html(self, context: HtmlContext) -> str:
        return f'<h2 id="{escape_html(self.anchor)}">{escape_html(self.title)}</h2>'


@dataclass(frozen=True)
class Document:
    title: str
    subtitle: Text
    summary: Sequence[DocumentBlock]  # the first screen, directly below the title
    sections: Sequence[Section]  # a section without blocks is omitted
    data: Mapping[str, Any] = field(default_factory=dict)  # hidden; see `hooks.read_data`

    @property
    def visible_sections(self) -> list[Section]:
        return [section for section in self.sections if section.blocks]

    def iterate_blocks(self) -> Iterator[DocumentBlock]:
        """Yield every block in page order, each section before its own blocks."""
        yield from self.summary
        for section in self.visible_sections:
            yield section
            yield from section.blocks

    def get_figures(self) -> dict[str, Figure]:
        """Return the figures that can be saved, by name, in page order."""
        blocks = self.iterate_blocks()
        return {figure.name: figure for block in blocks for figure in block.get_figures()}

    def render_title(self) -> str:
        """Return the title and subtitle as HTML."""
        return (
            f'<h1 id="summary">{escape_html(self.title)}</h1>\n'
            f'<p class="subtitle">{render_text(self.subtitle)}</p>'
        )

    def render_html(self) -> str:
        """Return the report as one self-contained HTML page."""
        context = HtmlContext()
        body = [block.render_html(context) for block in self.iterate_blocks()]
        links = [render_text(Link(item.title, item.anchor)) for item in self.visible_sections]
        if len(links) > 3:
            body.insert(len(self.summary), f'<p class="contents">{" · ".join(links)}</p>')
        lines = [
            f'<!DOCTYPE html>\n<html lang="{escape_html(tr("en-GB"))}">',
            '<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<meta name="generator" content="{PRODUCT} {escape_html(read_version())}">',
            f'<meta name="{DATA_NAME}" content="{escape_html(format_compact_json(self.data))}">',
            f"<title>{escape_html(self.title)}</title>",
            f"<style>{COMMON_CSS}</style>\n<style>{BROWSER_CSS}</style>\n</head>\n<body>",
            self.render_title(),
            *body,
            "</body>\n</html>\n",
        ]
        return "\n".join(filter(None, lines))


def require_html_suffix(path: Path, argument: str) -> None:
    """Refuse a report `path` that is not named as HTML. `argument` is blamed for it."""
    if path.suffix.lower() not in (".html", ".htm"):
        raise AccuracyError(
            tr("A report is an HTML file, so its name must end in .html; got “{name}”."),
            argument,
            code="report_not_html",
            name=path.name,
        )


def build_callouts(notices: Iterable[Notice]) -> list[DocumentBlock]:
    """Return a callout for each of `notices`, the important ones first."""
    ordered = sorted(notices, key=lambda notice: not notice.important)
    return [Callout(notice.text, notice.important) for notice in ordered]


def build_important_callouts(notices: Iterable[Notice]) -> list[DocumentBlock]:
    """Return a callout for each important notice. `build_notes_section` lists the others."""
    return build_callouts(notice for notice in notices if notice.important)


def build_notes_section(notices: Iterable[Notice]) -> Section:
    """Return the section that lists those of `notices` that are not important."""
    remarks = [notice.text for notice in notices if not notice.important]
    return Section("notes", tr("Notes"), [Bullets(remarks)] if remarks else [])


def build_inputs_section(
    inputs: Sequence[tuple[Text, Text]], settings: Sequence[tuple[Text, Text]] = ()
) -> Section:
    """Return the last section of every report, from (name, value) pairs."""
    software = (tr("Software"), f"{PRODUCT} {read_version()}")
    return Section(
        "inputs", tr("Inputs and settings"), [KeyValueTable([*inputs, *settings, software])]
    )
