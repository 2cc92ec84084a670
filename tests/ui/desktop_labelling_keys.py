"""Labelling, reviewing and assessing with keys and clicks. Run by test_labelling_desktop.py."""

import json
import sqlite3
import threading

import processing
from in_desktop import click_widget, press_key, process_events, type_text
from in_panel import get_heading, is_centred, is_map_rendered, start_labelling
from labelling_data import add_map, add_samples, read_saved_values
from qgis.core import QgsProject
from qgis.gui import QgsMapToolEdit
from qgis.PyQt.QtCore import QEvent, Qt
from qgis.PyQt.QtGui import QKeyEvent
from qgis.PyQt.QtWidgets import QApplication

from thematic_accuracy.ui.labelling.settings import LabellingMode

Key = Qt.Key
project = QgsProject.instance()


def label_with_keys(iface, path):
    with start_labelling(iface, add_samples(path, 5), add_map(path.parent)) as panel:
        page, canvas = panel.controller.page, iface.mapCanvas()
        assert get_heading(panel) == "Unit 101" and is_centred(canvas, 101)
        assert abs(panel.controller.canvases.highlight.outline.asGeometry().area() - 900) < 1e-3
        press_key("5")
        press_key(Key.Key_Right)
        press_key(Key.Key_2, Qt.KeyboardModifier.KeypadModifier)
        assert read_saved_values(path) == ["5", None, "2", None, None]
        assert page.count_label.text() == "2 of 5 labelled" and is_centred(canvas, 104)
        press_key(Key.Key_Left)
        assert get_heading(panel) == "Unit 103: Water"
        press_key(Key.Key_End)
        canvas.setFocus()
        press_key("1")
        press_key(Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
        press_key(Key.Key_Backspace)
        assert read_saved_values(path) == ["5", None, None, None, None] and is_centred(canvas, 103)
        page.id_input.setFocus()
        type_text("105")
        press_key(Key.Key_Return)
        click_widget(next(iter(page.class_buttons.values())))
        assert get_heading(panel) == "Unit 102"
        type_text("2255")
        assert read_saved_values(path) == ["5", "2", "2", "5", "1"]
        assert panel.message.code == "all_labelled"


def check_keys_on_a_geopackage(iface, directory):
    label_with_keys(iface, directory / "samples.gpkg")


def check_keys_on_a_shapefile(iface, directory):
    label_with_keys(iface, directory / "samples.shp")


def check_keys_that_must_not_label(iface, directory):
    samples, canvas = add_samples(directory / "s.gpkg", 3), iface.mapCanvas()
    with start_labelling(iface, samples, add_map(directory)) as panel:
        repeat_event = QKeyEvent(
            QEvent.Type.KeyPress, Key.Key_1, Qt.KeyboardModifier.NoModifier, "1", True
        )
        QApplication.sendEvent(panel.controller.page, repeat_event)
        press_key(Key.Key_1, Qt.KeyboardModifier.AltModifier)
        press_key("9")
        tool = QgsMapToolEdit(canvas)
        canvas.setMapTool(tool)
        canvas.setFocus()
        press_key("1")
        canvas.unsetMapTool(tool)
        panel.close()
        canvas.setFocus()
        press_key("1")
    assert read_saved_values(samples.source()) == [None] * 3


def check_keys_repeated_during_a_slow_save_label_nothing_more(iface, directory):
    samples = add_samples(directory / "s.gpkg", 3)
    with start_labelling(iface, samples, add_map(directory)):
        connection = sqlite3.connect(
            samples.source(), isolation_level=None, check_same_thread=False
        )
        connection.execute("BEGIN IMMEDIATE")
        release = threading.Timer(1.5, connection.close)
        release.start()
        type_text("11")
        release.join()
        process_events(400)
        press_key("2")
    assert read_saved_values(samples.source()) == ["1", "2", None]


def check_an_added_class_overrides_a_qgis_shortcut(iface, directory):
    samples = add_samples(directory / "s.gpkg", 3)
    with start_labelling(iface, samples, add_map(directory)) as panel:
        panel.controller.page.class_input.setFocus()
        type_text(";".join(f"c{number}" for number in range(26)))
        press_key(Key.Key_Return)
        press_key("s")  # which would switch snapping on
        assert read_saved_values(samples.source()) == ["c25", None, None]
        assert not project.snappingConfig().enabled()
        assert iface.mainWindow().height() == 768


def check_review_shows_everything(iface, directory):
    map_layer, samples = add_map(directory), add_samples(directory / "s.gpkg", 3, ["5", "2", "2"])
    with start_labelling(iface, samples, map_layer, LabellingMode.DISAGREEMENTS) as panel:
        page = panel.controller.page
        rows = map(page.attribute_list.topLevelItem, range(page.attribute_list.topLevelItemCount()))
        attributes = {row.text(0): row.text(1) for row in rows}
        assert (attributes["Map"], attributes["reference"], attributes["stratum"]) == (
            "Forest",
            "Water",
            "1",
        )
        assert page.attribute_list.isVisible() and is_map_rendered(iface.mapCanvas())
        press_key("1")
        assert page.count_label.text() == "1 of 1 reviewed"
    assert read_saved_values(samples.source(), "reference_1st") == [None, "2", None]


def check_the_assess_button_emits_valid_parameters(iface, directory):
    map_layer, samples, emitted = add_map(directory), add_samples(directory / "s.gpkg", 9), []
    with start_labelling(iface, samples, map_layer, label_field="mine", radius=10) as panel:
        panel.assess_requested.connect(emitted.append)
        click_widget(panel.controller.page.assess_button)
        assert not emitted and panel.message.code == "nothing_labelled"
        type_text("512511")  # the map has 512512
        click_widget(panel.controller.page.assess_button)
    assert emitted[0]["RADIUS"] == 10
    processing.run("thematicaccuracy:assess", {**emitted[0], "RESULTS": str(directory / "r.json")})
    results = json.loads((directory / "r.json").read_text())
    assert (results["samples"]["input"], results["samples"]["used"]) == (9, 6)
    assert results["unweighted"]["matrix"] == [[2, 0, 0], [1, 1, 0], [0, 0, 2]]
