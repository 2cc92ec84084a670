"""Helpers for functions that `desktop.run_in_desktop` runs: keys, clicks, waits, screenshots."""

import time

from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication


def process_events(milliseconds=10):
    """Let timers fire and `deleteLater` take effect."""
    QTest.qWait(milliseconds)
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


def wait_until(condition, seconds=30):
    deadline = time.monotonic() + seconds
    while not condition():
        assert time.monotonic() < deadline, f"timeout after {seconds} s"
        process_events()


def press_key(key, modifier=Qt.KeyboardModifier.NoModifier):
    """Send a key to the active window, so that focus and QGIS's shortcuts decide where it goes."""
    assert QApplication.focusWindow() is not None, "no window is active"
    QTest.keyClick(QApplication.focusWindow(), key, modifier)


def type_text(text):
    for character in text:
        press_key(character)


def click_widget(widget):
    assert widget.isVisible() and widget.isEnabled()
    QTest.mouseClick(widget, Qt.MouseButton.LeftButton)


def save_screenshot(widget, path):
    """Save an image of `widget` at `path`, once its map canvases are rendered."""
    process_events(300)
    wait_until(lambda: not any(canvas.isDrawing() for canvas in widget.findChildren(QgsMapCanvas)))
    assert widget.grab().save(str(path))
