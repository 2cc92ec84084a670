"""A report as PDF pages, on which a heading or caption stays with what it introduces."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import chain, pairwise

from qgis.PyQt.QtCore import QBuffer, QIODevice, QMarginsF, QRectF, QSizeF, Qt
from qgis.PyQt.QtGui import (
    QFont,
    QPageLayout,
    QPageSize,
    QPainter,
    QPdfWriter,
    QTextBlock,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrame,
)

from ...core.progress import NO_PROGRESS, Progress
from ...core.report.document import Document
from .browser import ReportDocument

_PAGE_WIDTH = 860  # pixels, as in a browser
_FOOTER_HEIGHT = 30
_NOTE_FONT_SIZE = 12
_MARGIN_MM = 14
_FIGURE_PIXEL_RATIO = 3
_MAX_OPENING_PARAGRAPHS = 3  # that stay between a heading and its first table or figure
_MAX_UNBROKEN_HEIGHT = 0.6  # of a page; a taller table may start where it is
_MIN_TABLE_START_HEIGHT = 120  # pixels of a taller table that must fit below its caption


@dataclass(frozen=True)
class _Element:
    """A paragraph or a table."""

    item: QTextBlock | QTextFrame

    def get_bounds(self) -> QRectF:
        layout = self.item.document().documentLayout()
        return (layout.frameBoundingRect if self.is_table else layout.blockBoundingRect)(self.item)

    @property
    def is_table(self) -> bool:
        return isinstance(self.item, QTextFrame)

    @property
    def is_heading(self) -> bool:
        return not self.is_table and self.item.blockFormat().headingLevel() > 0

    @property
    def is_note(self) -> bool:
        return not self.is_table and 0 < self._font.pixelSize() <= _NOTE_FONT_SIZE

    @property
    def is_introduction(self) -> bool:
        """Whether this is a heading, or a caption, which starts with its number in bold."""
        return not self.is_table and self._font.bold() and not self.is_note

    @property
    def is_caption(self) -> bool:
        return self.is_introduction and not self.is_heading

    @property
    def _font(self) -> QFont:
        return self.item.begin().fragment().charFormat().font()

    def start_page(self) -> None:
        item_format = (
            self.item.format().toTableFormat() if self.is_table else self.item.blockFormat()
        )
        item_format.setPageBreakPolicy(QTextFormat.PageBreakFlag.PageBreak_AlwaysBefore)
        if self.is_table:
            self.item.setFormat(item_format)
        else:
            QTextCursor(self.item).setBlockFormat(item_format)


def render_pdf(report: Document, progress: Progress = NO_PROGRESS) -> bytes:
    """Return `report` as a PDF file of numbered A4 pages."""
    content = QBuffer()
    content.open(QIODevice.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(content)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    document = ReportDocument(report, _FIGURE_PIXEL_RATIO)
    document.add_remaining_parts(splits_tables=False)
    writer.setTitle(report.title)
    document.setUseDesignMetrics(True)
    document.setTextWidth(_PAGE_WIDTH)
    width = document.size().width()  # more, if a table needs it
    scale = writer.width() / width
    height = int(writer.height() / scale) - _FOOTER_HEIGHT
    document.setPageSize(QSizeF(width, height))
    _break_pages(document, height, progress.slice_range(0, 0.6))
    with QPainter(writer) as painter:
        painter.scale(scale, scale)
        for page in range(document.pageCount()):
            progress(0.6 + 0.4 * page / document.pageCount())
            if page:
                writer.newPage()
            _paint_page(painter, document, page)
    return bytes(content.data())


def _break_pages(document: QTextDocument, height: int, progress: Progress) -> None:
    groups = _group_elements(document)
    for index, group in enumerate(groups):
        progress(index / len(groups))
        top, bottom = group[0].get_bounds().top(), group[-1].get_bounds().bottom()
        tables = [
            item for before, item in pairwise(group) if item.is_table and before.is_introduction
        ]
        if tables and bottom - top > _MAX_UNBROKEN_HEIGHT * height:
            bottom = tables[0].get_bounds().top() + _MIN_TABLE_START_HEIGHT
        if top // height != (bottom - 1) // height:
            group[0].start_page()


def _group_elements(document: QTextDocument) -> list[list[_Element]]:
    """Group each paragraph, table or figure with its heading, caption and note."""
    groups: list[list[_Element]] = []
    position = document.rootFrame().begin()
    while not position.atEnd():
        table, block = position.currentFrame(), position.currentBlock()
        position += 1
        if table is not None or block.text().strip():
            element = _Element(block if table is None else table)
            start = _find_group_start(element, groups)
            groups[start:] = [[*chain.from_iterable(groups[start:]), element]]
    return groups


def _find_group_start(element: _Element, groups: list[list[_Element]]) -> int:
    """Return the index of the first of `groups` that `element` joins; `len(groups)` for none."""
    if groups and (
        groups[-1][-1].is_introduction or (element.is_note and not groups[-1][-1].is_note)
    ):
        return len(groups) - 1
    if element.is_caption:  # the first of a section joins its heading and opening paragraphs
        for index in reversed(range(len(groups))[-_MAX_OPENING_PARAGRAPHS:]):
            if any(item.is_caption for item in groups[index]):
                break
            if groups[index][0].is_heading:
                return index
    return len(groups)


def _paint_page(painter: QPainter, document: QTextDocument, page: int) -> None:
    size = document.pageSize()
    painter.save()
    painter.translate(0, -page * size.height())
    document.drawContents(painter, QRectF(0, page * size.height(), size.width(), size.height()))
    painter.restore()
    font = QFont("Arial")
    font.setPixelSize(_NOTE_FONT_SIZE)
    painter.setFont(font)
    painter.drawText(
        QRectF(0, size.height(), size.width(), _FOOTER_HEIGHT),
        Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignBottom,
        f"{page + 1} / {document.pageCount()}",
    )
