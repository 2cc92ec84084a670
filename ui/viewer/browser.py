"""A report as a Qt document, built one block at a time, and the widget that displays it."""

from __future__ import annotations

import time
from bisect import bisect_right
from collections import deque
from concurrent.futures import Future, ThreadPoolExecutor

from qgis.PyQt.QtCore import QBuffer, QObject, QPoint, QSize, Qt, QTimer, QUrl
from qgis.PyQt.QtGui import (
    QImage,
    QImageReader,
    QKeyEvent,
    QKeySequence,
    QMouseEvent,
    QShowEvent,
    QTextCursor,
    QTextDocument,
)
from qgis.PyQt.QtWidgets import QTextBrowser

from ...core.report.document import Document, DocumentBlock, Figure, HtmlContext, Section
from ...core.report.hooks import Cell
from ...core.report.style import COMMON_CSS, MATRIX_RULE

# Collapsed borders take Qt twice as long to lay out and five times as long to paint. Adjacent
# cells with their own borders look the same.
_SEPARATE_BORDERS_CSS = f"""
table {{ border-collapse: separate; }}
table.matrix td {{ border-top: none; border-left: none; }}
table.matrix th.column {{ border-bottom: 1px solid {MATRIX_RULE}; }}
table.matrix th.row {{ border-right: 1px solid {MATRIX_RULE}; }}
table.tiles td {{ border-left: none; }}
"""
_TIME_SLICE_SECONDS = 0.015
_FIGURE_POLL_MS = 20
_KEYS_THAT_NEED_THE_END = (
    QKeySequence.StandardKey.SelectAll,
    QKeySequence.StandardKey.MoveToEndOfDocument,
)


class _ResourceContext(HtmlContext):
    """Refers to each figure by a URL, which `ReportDocument.loadResource` resolves."""

    def __init__(self) -> None:
        super().__init__()
        self.figures: dict[str, Figure] = {}

    def get_image_source(self, figure: Figure) -> str:
        url = f"figure:{len(self.figures)}"
        self.figures[url] = figure
        return url


class ReportDocument(QTextDocument):
    """The Qt document of `report`, which starts with its title only. It reads no file or URL.

    Figures are rasterized with `pixel_ratio` image pixels for each pixel of the page.
    """

    def __init__(self, report: Document, pixel_ratio: float, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._pixel_ratio = pixel_ratio
        self._context = _ResourceContext()
        self.blocks = list(report.iterate_blocks())
        self._block_starts: list[int] = []  # character positions of the blocks started so far
        self._parts: deque[str] = deque()  # the HTML that the last of those blocks still lacks
        self.setUndoRedoEnabled(False)
        self.setDefaultStyleSheet(COMMON_CSS + _SEPARATE_BORDERS_CSS)
        self.setHtml(f"<body>{report.render_title() if report.title else ''}")

    @property
    def is_complete(self) -> bool:
        return not self._parts and len(self._block_starts) == len(self.blocks)

    @property
    def block_index(self) -> int:
        """The index of the block to which the next part belongs."""
        return len(self._block_starts) - bool(self._parts)

    def add_next_part(self, splits_tables: bool = True) -> None:
        """Add the next block, or with `splits_tables` the next rows of a large table."""
        cursor = QTextCursor(self)
        cursor.movePosition(QTextCursor.MoveOperation.End)
        start = cursor.position()
        if not self._parts:
            block, context = self.blocks[self.block_index], self._context
            self._block_starts.append(start)
            self._parts += (
                block.iterate_html(context) if splits_tables else [block.render_html(context)]
            )
        if html := self._parts.popleft():
            # Qt merges the first inserted paragraph into the previous one, so a placeholder leads.
            cursor.beginEditBlock()
            cursor.insertHtml("<body><p>-</p>" + html.replace("<table ", '<table cellspacing="0" '))
            cursor.setPosition(start)
            cursor.deleteChar()
            cursor.endEditBlock()

    def add_remaining_parts(self, splits_tables: bool = True) -> None:
        while not self.is_complete:
            self.add_next_part(splits_tables)

    def find_report_block(self, position: int) -> DocumentBlock | None:
        """Return the block of the report that holds the character `position`."""
        index = bisect_right(self._block_starts, position - 1) - 1
        return self.blocks[index] if index >= 0 else None

    def loadResource(self, resource_type: int, url: QUrl) -> QImage:
        figure = self._context.figures.get(url.toString())
        if figure is None:
            return QImage()
        source = QBuffer()
        source.setData(figure.svg)
        reader = QImageReader(source, b"svg")
        reader.setScaledSize(QSize(*figure.size) * self._pixel_ratio)
        image = reader.read()
        image.setDevicePixelRatio(self._pixel_ratio)
        self.addResource(resource_type, url, image)
        return image


class ReportBrowser(QTextBrowser):
    """A report on a white background in every theme. The whole of a matrix cell is a link.

    It adds a report in parts while it is visible and QGIS is idle. A worker thread imports
    matplotlib and draws the figures.
    """

    def __init__(self) -> None:
        super().__init__()
        self.setOpenLinks(False)
        self.setVerticalScrollBarPolicy(
            Qt.ScrollBarPolicy.ScrollBarAlwaysOn
        )  # avoids a second layout
        self.setStyleSheet("QTextBrowser { background: white; color: black }")
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self._document = ReportDocument(Document("", "", (), ()), 1, self)
        self._drawings: dict[int, Future[object]] = {}  # by the block index of the figure
        self._executor = ThreadPoolExecutor(1)
        self._pending_anchor = ""  # of a section to scroll to once it is added
        self._idle_timer = QTimer(self, singleShot=True)
        self._idle_timer.timeout.connect(self._add_next_part)

    @property
    def is_complete(self) -> bool:
        return self._document.is_complete

    @property
    def is_screen_full(self) -> bool:
        return self.is_complete or self._document.size().height() >= self.height()

    def show_report(self, report: Document) -> None:
        while self._drawings:
            self._drawings.popitem()[1].cancel()
        self._document.deleteLater()
        self._document = ReportDocument(report, self.devicePixelRatioF(), self)
        self._document.setDocumentMargin(12)
        self.setDocument(self._document)
        self._pending_anchor = ""
        self._add_next_part()

    def get_complete_document(self) -> ReportDocument:
        self._document.add_remaining_parts()
        return self._document

    def scroll_to_section(self, anchor: str) -> None:
        """Scroll to `anchor`, now or once a screen of its section has been added."""
        self._pending_anchor = anchor
        self._scroll_to_pending_anchor()

    def find_report_block(self, point: QPoint) -> DocumentBlock | None:
        """Return the block of the report at `point` of the viewport."""
        return self._document.find_report_block(self.cursorForPosition(point).position())

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._idle_timer.start(0)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_End or any(map(event.matches, _KEYS_THAT_NEED_THE_END)):
            self._document.add_remaining_parts()
        super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        is_click = event.button() == Qt.MouseButton.LeftButton
        link = self._get_cell_link(event.pos())
        if is_click and Cell.from_link(link) and not self.textCursor().hasSelection():
            self.anchorClicked.emit(QUrl(link))
        else:
            super().mouseReleaseEvent(event)

    def _add_next_part(self) -> None:
        """Add parts for `_TIME_SLICE_SECONDS`, or until the first screen is full."""
        document, deadline = self._document, time.monotonic() + _TIME_SLICE_SECONDS
        was_full, delay_ms = self.is_screen_full, 0
        while self.isVisible() and not self.is_complete and time.monotonic() < deadline:
            if isinstance(document.blocks[document.block_index], Figure):
                self._draw_figures()
                if not self._drawings[document.block_index].done():
                    delay_ms = _FIGURE_POLL_MS
                    break
            document.add_next_part()
            if self.is_screen_full and not was_full:
                break
        self._scroll_to_pending_anchor()
        if self.isVisible() and not self.is_complete:
            self._idle_timer.start(delay_ms)

    def _draw_figures(self) -> None:
        """Fill the cache of each figure. An error recurs, and is shown, when its block is added."""
        self._drawings = self._drawings or {
            index: self._executor.submit(getattr, block, "svg")
            for index, block in enumerate(self._document.blocks)
            if isinstance(block, Figure)
        }

    def _scroll_to_pending_anchor(self) -> None:
        if not (anchor := self._pending_anchor):
            return
        added_blocks = self._document.blocks[: self._document.block_index]
        anchors = ["summary", *(item.anchor for item in added_blocks if isinstance(item, Section))]
        if anchor in anchors or self.is_complete:
            self.scrollToAnchor(anchor)
            scroll_bar = self.verticalScrollBar()
            if self.is_complete or scroll_bar.value() < scroll_bar.maximum():
                self._pending_anchor = ""

    def _get_cell_link(self, point: QPoint) -> str:
        cursor = self.cursorForPosition(point)
        formats = cursor.block().textFormats() if cursor.currentTable() else []
        return str(formats[0].format.anchorHref()) if formats else ""
