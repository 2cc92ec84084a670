"""Helpers for functions that drive the plugin's window in the real desktop."""

import json

import qgis.utils
from checkout import PACKAGE
from in_desktop import click_widget, process_events, wait_until
from qgis.core import QgsProject
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtGui import QTextFormat
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication, QLineEdit

HREF = QTextFormat.Property.AnchorHref


def get_menu():
    return qgis.utils.plugins[PACKAGE].menu


def open_window(name="assess"):
    """Open the window, and return it and the page `name`."""
    qgis.utils.iface.mainWindow().findChild(QAction, "thematicAccuracyOpen").trigger()
    return get_menu().window, get_menu().window.open_page(name)


def open_example(name="assess"):
    window, page = open_window(name)
    click_widget(window.example_button)
    wait_until(lambda: not window.example_runner.is_busy)
    return window, wait_for_preview(page)


def wait_for_preview(page):
    """Wait for the layer suggestions and then for the preview of `page`, and return `page`."""
    process_events()
    timers = get_menu().window.findChildren(
        QTimer, options=Qt.FindChildOption.FindDirectChildrenOnly
    )
    wait_until(lambda: not any(timer.isActive() for timer in timers))
    wait_until(lambda: not hasattr(page, "show_preview") or page.is_preview_current)
    return page


def find_layer(prefix):
    layers = QgsProject.instance().mapLayers().values()
    return next(layer for layer in layers if layer.name().startswith(prefix))


def get_widget(page, key):
    return page.form.editors[key].widget


def select_item(combo, text):
    """Select the item that starts with `text`, and emit `activated` as a click would."""
    row = combo.findText(text, Qt.MatchFlag.MatchStartsWith)
    assert row >= 0, text
    combo.setCurrentIndex(row)
    combo.activated.emit(row)


def get_error_codes(page):
    """Return the code of each visible message, by parameter key; "" is the page's own message."""
    labels = {"": page.message, **{key: row.message for key, row in page.form.rows.items()}}
    return {key: label.code or label.text() for key, label in labels.items() if label.isVisible()}


def run_page(page, button=None):
    click_widget(button or page.run_button)
    wait_until(lambda: not page.runner.is_busy)


def run_for_results(page):
    """Run `page`, and return the RESULTS that accompany its report."""
    viewer = get_menu().window.viewer
    before = viewer.reports[:1]
    run_page(page)
    assert viewer.isVisible() and not any(viewer.report is old for old in before), get_error_codes(
        page
    )
    wait_until(lambda: viewer.browser.is_complete)
    return json.loads(viewer.report.results)


def get_table_texts(table, columns):
    rows = range(table.rowCount())
    return [[table.item(row, column).text() for column in columns] for row in rows]


def click_link(browser, address, x_offset=3):
    """Scroll to a link in the report, and click `x_offset` pixels right of its start."""
    block = browser.document().begin()
    while not (
        matches := [
            part for part in block.textFormats() if part.format.stringProperty(HREF) == address
        ]
    ):
        block = block.next()
        assert block.isValid(), address
    cursor = browser.textCursor()
    cursor.setPosition(block.position() + matches[0].start)
    browser.setTextCursor(cursor)
    browser.ensureCursorVisible()
    position = browser.cursorRect(cursor).center()
    position.setX(position.x() + x_offset)
    QTest.mouseClick(browser.viewport(), Qt.MouseButton.LeftButton, pos=position)


def fill_file_dialog(path):
    """Enter `path` in the next file dialog that opens."""

    def enter_path():
        name = QApplication.activeModalWidget().findChild(QLineEdit, "fileNameEdit")
        name.setText(str(path))
        QTest.keyClick(name, Qt.Key.Key_Return)

    QTimer.singleShot(200, enter_path)


def trigger_action(actions_menu, title, path=None):
    if path:
        fill_file_dialog(path)
    actions_menu.aboutToShow.emit()
    entries = {action.text(): action for action in actions_menu.actions()}
    matches = [action for text, action in entries.items() if title in text]
    assert matches, list(entries)
    matches[0].trigger()
