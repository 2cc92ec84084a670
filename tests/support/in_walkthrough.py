"""Perform a walkthrough of the manual in the real desktop, and record what its page must say."""

import re
from contextlib import contextmanager
from pathlib import Path

import qgis.utils
from checkout import ROOT
from in_desktop import click_widget, process_events, save_screenshot, wait_until
from in_window import get_error_codes, get_menu, get_widget, run_page, select_item, wait_for_preview
from PIL import Image
from qgis.core import QgsMapLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialogButtonBox,
    QGroupBox,
    QLabel,
    QLineEdit,
    QListWidget,
    QScrollArea,
    QTableWidget,
)

CHECKED, UNCHECKED = Qt.CheckState.Checked, Qt.CheckState.Unchecked


def save_palette_image(widget, path):
    """Save a screenshot of `widget` at `path`, in 256 colours to keep the zip small."""
    save_screenshot(widget, path)
    with Image.open(path) as screenshot:
        image = screenshot.convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=2)
    image.save(path, optimize=True)


class Walkthrough:
    """Drives the widgets as the page docs/`name`.md says. Screenshots go to `directory`."""

    def __init__(self, name, directory):
        self.markdown = (ROOT / "docs" / f"{name}.md").read_text(encoding="utf-8")
        self.directory = Path(directory)
        self.used_controls, self.visible_controls, self.quotes = set(), set(), []
        self.page = None

    def get_record(self):
        """Return the titles of the used and the visible controls, and the values to quote."""
        return {
            "used_controls": sorted(self.used_controls),
            "visible_controls": sorted(self.used_controls | self.visible_controls),
            "quotes": self.quotes,
        }

    def load_example(self):
        self.open_window()
        self.press_button(self.window.example_button)
        wait_until(lambda: not self.window.example_runner.is_busy)

    def open_window(self):
        action = get_menu().open_action
        menus = qgis.utils.iface.rasterMenu(), action.associatedWidgets()[0]
        self.trigger_action(action, *(menu.title() for menu in menus))
        self.window = get_menu().window

    def trigger_action(self, action, *parent_titles):
        self.used_controls |= {title.replace("&", "") for title in (*parent_titles, action.text())}
        action.trigger()
        process_events()

    def press_button(self, button):
        self.used_controls.add(button.text() or button.toolTip())
        click_widget(button)
        process_events()

    @contextmanager
    def answer_dialog(self, fill_dialog=lambda dialog: None):
        """Call `fill_dialog` on the modal dialog that the block opens, if any, and press its OK."""

        def close_dialog():
            if dialog := QApplication.activeModalWidget():
                timer.stop()
                try:
                    fill_dialog(dialog)
                    self.record_controls(dialog)
                    buttons = dialog.findChildren(QDialogButtonBox)
                    ok_buttons = (box.button(QDialogButtonBox.StandardButton.Ok) for box in buttons)
                    click_widget(next(filter(None, ok_buttons)))
                finally:
                    dialog.close()

        timer = QTimer(timeout=close_dialog)
        timer.start(100)
        try:
            yield
        finally:
            timer.stop()

    def open_page(self, name):
        self.page = wait_for_preview(self.window.open_page(name))
        tabs = self.window.tabs
        self.used_controls |= {tabs.tabText(tabs.currentIndex()), self.page.spec.title}
        self.record_controls(self.window)

    def set_input(self, key, value):
        """Enter `value` in the row `key`: a layer, a list of item titles to check, or a text."""
        widget = self.show_input(key)
        if isinstance(value, QgsMapLayer):
            widget.setLayer(value)
        elif isinstance(widget, QListWidget):
            for item in map(widget.item, range(widget.count())):
                item.setCheckState(CHECKED if item.text() in value else UNCHECKED)
        elif isinstance(widget, QComboBox):
            select_item(widget, value)
        elif isinstance(widget, (QLineEdit, QAbstractSpinBox)):
            widget.selectAll()
            QTest.keyClick(widget, Qt.Key.Key_Delete)
            QTest.keyClicks(widget, value)
            self.quotes += [f"`{value}`"] if value else []
        else:
            check_box = getattr(widget, "check_box", None)
            if check_box and not check_box.isChecked():
                check_box.click()
            getattr(widget, "file_widget", widget).setFilePath(str(value))
        wait_for_preview(self.page)
        self.record_controls(self.window)

    def show_input(self, key):
        """Expand the group of the row `key`, scroll to the row, and return its editor."""
        form, widget = self.page.form, get_widget(self.page, key)
        for group in (form.advanced_group, form.output_group):
            if form.rows[key] in group.rows:
                self.used_controls.add(group.title())
                group.setCollapsed(False)
        process_events()
        assert widget.isVisible() and widget.isEnabled(), key
        self.page.findChild(QScrollArea).ensureWidgetVisible(widget)
        check_box = getattr(widget, "check_box", None)
        self.used_controls.add(check_box.text() if check_box else widget.accessibleName())
        return widget

    def run_page(self):
        self.used_controls.add(self.page.run_button.text())
        run_page(self.page)
        assert get_error_codes(self.page).keys() <= {""}, get_error_codes(self.page)
        if self.window.viewer.isVisible():
            wait_until(lambda: self.window.viewer.browser.is_complete)
        self.record_controls(self.window)

    def open_section(self, title):
        sections = self.window.viewer.sections
        (item,) = sections.findItems(title, Qt.MatchFlag.MatchExactly)
        sections.setCurrentItem(item)
        self.used_controls.add(title)

    def find_report_cells(self, pattern, count=1, index=0):
        """Return the `count` cells of the report that follow match `index` of `pattern`."""
        cells = self.window.viewer.browser.toPlainText().splitlines()
        starts = [row + 1 for row, cell in enumerate(cells) if re.fullmatch(pattern, cell.strip())]
        assert len(starts) > index, (pattern, cells)
        return cells[starts[index] : starts[index] + count]

    def quote_values(self, *texts):
        self.quotes += texts

    def record_controls(self, parent):
        """Add the titles of the controls that are visible in the widget `parent`."""

        def find_visible(widget_class):
            return [child for child in parent.findChildren(widget_class) if child.isVisible()]

        titles = [widget.text() for widget in find_visible((QLabel, QAbstractButton))]
        titles += [group.title() for group in find_visible(QGroupBox)]
        for combo in find_visible(QComboBox):
            titles += map(combo.itemText, range(combo.count()))
        for widget in find_visible(QListWidget):
            titles += [widget.item(row).text() for row in range(widget.count())]
        for table in find_visible(QTableWidget):
            headers = map(table.horizontalHeaderItem, range(table.columnCount()))
            titles += [header.text() for header in headers]
        self.visible_controls |= {title.replace("&", "").strip() for title in titles}

    def save_image(self, name, widget=None):
        """Save `widget`, or else the window with its form at the top, as `name`.png."""
        self.page.findChild(QScrollArea).verticalScrollBar().setValue(0)
        save_palette_image(widget or self.window, self.directory / f"{name}.png")
        self.record_controls(widget or self.window)
