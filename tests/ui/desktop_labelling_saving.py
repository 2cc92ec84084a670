"""No label or note is lost, however a session ends. Run by test_labelling_desktop.py."""

import os
import signal

from in_desktop import click_widget, press_key, process_events, type_text, wait_until
from in_panel import answer_file_dialogs, get_heading, start_labelling
from labelling_data import add_map, add_plots, add_samples, read_saved_values
from qgis.core import QgsFeatureRequest, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QDockWidget,
    QTableView,
)

from thematic_accuracy.ui.labelling.panel import LabellingPanel

Key = Qt.Key
project = QgsProject.instance()


def check_a_note_that_cannot_be_saved_is_not_lost_silently(iface, directory):
    samples = add_samples(directory / "s.gpkg", 3)
    with start_labelling(iface, samples, add_map(directory), note_field="note") as panel:
        panel.controller.page.details.line_edits["note"].setFocus()
        type_text("haze")
        samples.setReadOnly(True)
        click_widget(panel.controller.page.stop_button)
        assert panel.controller.page.details.line_edits["note"].text() == "haze"
        panel.close()
        assert "haze" in iface.messageBar().currentItem().text()


def check_notes_are_saved_however_the_sample_is_left(iface, directory):
    samples = add_samples(directory / "s.gpkg", 4)
    fields = {"note_field": "note", "confidence_field": "sure", "interpreter_field": "by"}
    with start_labelling(iface, samples, add_map(directory), interpreter="A", **fields) as panel:
        page = panel.controller.page
        page.details.combos["sure"].setFocus()
        press_key(Key.Key_Down)
        page.details.line_edits["note"].setFocus()
        type_text("12 trees")
        press_key(Key.Key_Return)
        press_key("1")
        assert (
            page.details.line_edits["note"].text(),
            page.details.combos["sure"].currentText(),
        ) == ("", "")
        page.details.line_edits["note"].setFocus()
        type_text("haze")
        click_widget(next(iter(page.class_buttons.values())))
        page.details.line_edits["note"].setFocus()
        type_text("unfinished")
    saved = [
        read_saved_values(samples.source(), field) for field in ("reference", "note", "sure", "by")
    ]
    assert saved == [
        ["1", "1", None, None],
        ["12 trees", "haze", "unfinished", None],
        [3, None, None, None],
        ["A", "A", None, None],
    ]


def check_editing_in_a_transaction_is_reported(iface, directory):
    project.setAutoTransaction(True)
    samples = add_samples(directory / "s.gpkg", 3)
    with start_labelling(iface, samples, add_map(directory)) as panel:
        press_key("1")
        samples.startEditing()
        press_key("2")
        assert panel.message.code == "layer_in_transaction"
        samples.rollBack()
        press_key("5")
    assert read_saved_values(samples.source()) == ["1", "5", None]


def check_the_attribute_table_works_alongside(iface, directory):
    samples = add_samples(directory / "s.gpkg", 3)
    column = samples.fields().indexOf("reference")
    table = iface.showAttributeTable(samples)
    with start_labelling(iface, samples, add_map(directory)) as panel:
        model = table.findChild(QTableView, "mTableView").model()
        assert model.index(0, column).data() != "5"
        press_key("5")
        process_events()
        assert model.index(0, column).data() == "5"
        samples.startEditing()
        samples.changeAttributeValue(3, column, "1")
        wait_until(lambda: panel.controller.page.progress_bar.value() == 2)
        press_key("2")
        assert samples.isModified() and read_saved_values(samples.source()) == ["5", "2", None]
        samples.rollBack()
        wait_until(lambda: panel.controller.page.progress_bar.value() == 2)
    table.close()


def check_a_read_only_layer_is_reported_in_the_panel(iface, directory):
    samples = add_samples(directory / "s.gpkg", 3)
    with start_labelling(iface, samples, add_map(directory)) as panel:
        samples.setReadOnly(True)
        press_key("1")
        assert get_heading(panel) == "Unit 101" and panel.message.code == "layer_read_only"
        click_widget(panel.controller.page.stop_button)
        click_widget(panel.setup_page.start_button)
        assert panel.controller is None and panel.message.isVisible()


def check_a_temporary_layer_is_saved_first(iface, directory):
    stored = add_samples(directory / "s.gpkg", 3)
    samples = project.addMapLayer(stored.materialize(QgsFeatureRequest()))
    with (
        answer_file_dialogs(None, directory / "saved.gpkg"),
        start_labelling(iface, samples, add_map(directory)) as panel,
    ):
        assert panel.controller is None and panel.message.code == "layer_temporary"
        click_widget(panel.setup_page.start_button)
        process_events(200)
        press_key("2")
    assert read_saved_values(directory / "saved.gpkg") == ["2", None, None]


def check_unloading_removes_all_widgets_and_connections(iface, directory):
    map_layer, samples = add_map(directory), add_samples(directory / "s.gpkg", 3)
    window, canvas = iface.mainWindow(), iface.mapCanvas()

    def count_resources():
        widgets = window.findChildren((QDockWidget, QgsMapCanvas))
        listeners = [
            samples.receivers(samples.afterRollBack),
            canvas.receivers(canvas.themeChanged),
        ]
        return len(widgets), len(canvas.scene().items()), canvas.layers(), listeners

    process_events()
    before = count_resources()
    with start_labelling(iface, samples, map_layer, views=["", ""]):
        assert count_resources() != before
    assert count_resources() == before


def check_removing_a_layer_or_closing_the_project_ends_the_session(iface, directory):
    samples = add_samples(directory / "s.gpkg", 3)
    source, map_layer = samples.source(), add_map(directory)
    with start_labelling(iface, samples, map_layer, note_field="note", views=[""]) as panel:
        project.removeMapLayer(map_layer)
        process_events()
        assert panel.controller is None and iface.mapCanvas().layers() == [samples]
        click_widget(panel.setup_page.start_button)
        process_events()
        panel.controller.page.details.line_edits["note"].setFocus()
        type_text("late")
        project.clear()
        process_events()
        assert panel.controller is None and not panel.setup_page.start_button.isEnabled()
    assert read_saved_values(source, "note") == ["late", None, None]


def label_until_killed(iface, directory):
    map_layer = add_map(directory.parent)
    for name in ("s.gpkg", "s.shp"):
        panel = LabellingPanel(iface)
        panel.open_layers(add_samples(directory.parent / name, 6), map_layer, label_field="second")
        click_widget(panel.setup_page.start_button)
        process_events()
        type_text("52")
        press_key(Key.Key_Right)
        press_key("1")
    panel = LabellingPanel(iface)
    plots = add_plots(directory.parent / "plots.gpkg", 2, 3)
    panel.open_layers(plots, map_layer, questions=["Year: 2015-2024", "Remarks"])
    click_widget(panel.setup_page.start_button)
    process_events()
    for key in ("1", Key.Key_Down, "2", Key.Key_Return, Key.Key_Up, "5"):
        press_key(key)
    details = panel.controller.page.details
    details.combos["reference_year"].setFocus()
    type_text("2019")
    press_key(Key.Key_Tab)
    type_text("still typing")
    wait_until(lambda: not details.get_modified_texts())
    os.kill(os.getpid(), signal.SIGKILL)


def resume_labelling(iface, directory):
    headings = {}
    for name in ("s.gpkg", "s.shp", "plots.gpkg"):
        samples = project.addMapLayer(QgsVectorLayer(str(directory.parent / name), name))
        with start_labelling(iface, samples, None) as panel:
            headings[name] = get_heading(panel)
            if name != "plots.gpkg":
                press_key("2")
    return headings
