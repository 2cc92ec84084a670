"""Shared widgets, which stay narrow and never interpret users' text as markup."""

from __future__ import annotations

import html
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from qgis.core import QgsApplication
from qgis.gui import QgsRasterBandComboBox
from qgis.PyQt.QtCore import QEvent, QObject, Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import (
    QAbstractItemView,
    QComboBox,
    QFrame,
    QHeaderView,
    QLabel,
    QMenu,
    QProgressDialog,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTableWidget,
    QTableWidgetItem,
    QToolButton,
    QWidget,
)

from ..core.errors import AccuracyError
from ..core.i18n import tr
from ..core.progress import Progress
from .help import open_manual


def create_narrow_combo(combo: QComboBox | None = None) -> QComboBox:
    """Return `combo`, or a new combo box, set so that long items do not widen it."""
    combo = QComboBox() if combo is None else combo
    combo.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    combo.setMinimumContentsLength(6)
    return combo


def create_band_combo() -> QgsRasterBandComboBox:
    """Return a combo box of bands whose first item, band -1, means that none is chosen."""
    combo = create_narrow_combo(QgsRasterBandComboBox())
    combo.setShowNotSetOption(True, tr("Not set"))
    return combo


def create_text_label(text: str = "") -> QLabel:
    """Return a label that wraps `text` and shows it as plain text."""
    label = QLabel(text)
    label.setTextFormat(Qt.TextFormat.PlainText)
    label.setWordWrap(True)
    label.setMinimumWidth(1)
    return label


def format_tooltip(text: str) -> str:
    """Return `text` as escaped rich text, which Qt wraps in a tooltip."""
    return f"<p>{html.escape(text)}</p>"


def create_button(title: str, icon: str = "", menu: QMenu | None = None) -> QPushButton:
    """Return a button with the theme icon `icon`, which is never a dialog's default button."""
    widget = QPushButton(title if menu is None else f"{title}  ")  # a theme's arrow covers the end
    widget.setAutoDefault(False)
    widget.setMenu(menu)
    if icon:
        widget.setIcon(QgsApplication.getThemeIcon(icon))
    return widget


def create_help_button(manual_page: str, has_text: bool = True) -> QPushButton:
    """Return a button that opens `manual_page` of the manual."""
    button = create_button(tr("Help") if has_text else "", "/mActionHelpContents.svg")
    button.setAccessibleName(tr("Help"))
    button.setToolTip(tr("Open the manual"))
    button.setObjectName("help")
    button.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the shortcuts working
    button.clicked.connect(lambda: open_manual(manual_page))
    return button


def create_tool_button(icon: str, tip: str) -> QToolButton:
    """Return an icon button that never takes the focus, so that shortcuts keep working."""
    widget = QToolButton()
    widget.setIcon(QgsApplication.getThemeIcon(icon))
    widget.setToolTip(tip)
    widget.setAccessibleName(tip)
    widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    return widget


def create_scroll_area(content: QWidget) -> QScrollArea:
    """Return a frameless, transparent scroll area around `content`."""
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFrameShape(QFrame.Shape.NoFrame)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidget(content)
    for widget in (content, area.viewport()):
        widget.setAutoFillBackground(False)
    return area


def ignore_unfocused_wheel(widget: QWidget) -> None:
    """Make `widget` ignore the wheel unless it has the focus, so scrolling changes no value."""
    widget.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    widget.installEventFilter(_WheelFilter(widget))


class _WheelFilter(QObject):
    def eventFilter(self, watched: QWidget, event: QEvent) -> bool:
        is_ignored = event.type() == QEvent.Type.Wheel and not watched.hasFocus()
        if is_ignored:
            event.ignore()  # propagates it to the scroll area
        return bool(is_ignored)


@contextmanager
def show_progress_dialog(parent: QWidget, text: str) -> Iterator[Progress]:
    """Yield the progress of work on the main thread. A dialog with `text` appears after 0.5 s."""
    dialog = QProgressDialog(text, tr("Cancel"), 0, 100, parent)
    dialog.setWindowModality(Qt.WindowModality.ApplicationModal)
    dialog.setMinimumDuration(500)
    dialog.setAutoReset(False)
    try:
        yield Progress(lambda fraction: dialog.setValue(round(100 * fraction)), dialog.wasCanceled)
    finally:
        dialog.reset()
        dialog.deleteLater()


class MessageLabel(QLabel):
    """A coloured label, readable in light and dark themes, that is hidden while it is empty."""

    def __init__(self) -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Minimum)
        self.code = ""  # identifies the message in every language
        self.hide()

    def show_message(self, text: str, is_error: bool = True, code: str = "") -> None:
        """Show `text` as an error or as a success. An empty `text` hides the label."""
        self.code = code if text else ""
        if text:
            background = "#ffd6cc" if is_error else "#d5efd5"
            self.setStyleSheet(f"QLabel {{ background: {background}; color: black; padding: 4px }}")
        self.setText(text)
        self.setVisible(bool(text))

    def show_error(self, error: AccuracyError) -> None:
        self.show_message(str(error), code=error.code)


class ConnectionGroup:
    """Connections to the signals of objects that outlive the receiver."""

    def __init__(self) -> None:
        self._connections: list[Any] = []

    def connect_signal(self, signal: Any, slot: Callable[..., object]) -> None:
        self._connections.append(signal.connect(slot))

    def disconnect_all(self) -> None:
        """This is safe even if a sender has been deleted."""
        while self._connections:
            QObject.disconnect(self._connections.pop())


def create_table(headers: Sequence[str], stretch_columns: Collection[int]) -> QTableWidget:
    """Return a read-only table. The listed columns stretch to fill the remaining width."""
    table = QTableWidget(0, len(headers))
    table.setHorizontalHeaderLabels(headers)
    table.verticalHeader().hide()
    table.setShowGrid(False)
    table.setWordWrap(False)
    table.setSelectionBehavior(QAbstractItemView.SelectionBehavior.SelectRows)
    table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
    header, modes = table.horizontalHeader(), QHeaderView.ResizeMode
    header.setHighlightSections(False)
    for column in range(len(headers)):
        header.setSectionResizeMode(
            column, modes.Stretch if column in stretch_columns else modes.Interactive
        )
    header.setMinimumSectionSize(12 * table.fontMetrics().averageCharWidth())
    table.resizeColumnsToContents()
    return table


def create_cell(text: str, colour: str | None = None, is_number: bool = False) -> QTableWidgetItem:
    """Return a read-only item, with a swatch of `colour`. Numbers are centred."""
    item = QTableWidgetItem(text)
    item.setFlags(Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable)
    if colour:
        item.setData(Qt.ItemDataRole.DecorationRole, QColor(colour))
    if is_number:
        item.setTextAlignment(Qt.AlignmentFlag.AlignCenter)
    elif text:
        item.setToolTip(format_tooltip(text))
    return item
