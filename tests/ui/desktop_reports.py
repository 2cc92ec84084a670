"""The report viewer, driven in the real desktop by test_window_desktop.py."""

import json
import time
from pathlib import Path

from in_desktop import click_widget, process_events, wait_until
from in_window import (
    click_link,
    fill_file_dialog,
    find_layer,
    get_menu,
    get_widget,
    open_example,
    open_window,
    run_for_results,
    trigger_action,
)
from osgeo import gdal
from qgis.core import QgsProject
from qgis.PyQt.QtCore import QObject, QTimer, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QContextMenuEvent, QDesktopServices, QIcon, QImage
from qgis.PyQt.QtWidgets import QApplication


def get_ids_where(layer, expression):
    return {feature.id() for feature in layer.getFeatures(expression)}


def open_example_report():
    window, tool = open_example()
    return window.viewer, run_for_results(tool)


def check_a_cell_selects_its_samples_and_zooms_to_them(iface, output_directory):
    viewer, _ = open_example_report()
    samples, before = find_layer("Sample (synthetic)"), iface.mapCanvas().extent()
    click_link(viewer.browser, "#cell-0-0-5", x_offset=-25)
    assert set(samples.selectedFeatureIds()) == get_ids_where(
        samples, "map_class=1 and reference=6"
    )
    assert samples.selectedFeatureCount() > 0
    extent = iface.mapCanvas().extent()
    assert extent != before and extent.contains(samples.boundingBoxOfSelected())
    QgsProject.instance().removeMapLayer(samples)
    click_link(viewer.browser, "#cell-0-0-0")
    assert viewer.message.code == "samples_not_in_project"


def check_a_groups_cell_selects_only_that_group(iface, output_directory):
    window, tool = open_example()
    samples = find_layer("Sample (synthetic)")
    samples.setSubsetString("sample_id > 20")
    tool.form.set_values(
        {"GROUP_FIELD": "present", "GROUP_MODE": "domains", "DESIGN": "unweighted"}
    )
    run_for_results(tool)
    samples.setSubsetString("")
    click_link(window.viewer.browser, "#cell-2-0-0")
    expected = get_ids_where(
        samples, "map_class=1 and reference=1 and present=1 and sample_id > 20"
    )
    assert set(samples.selectedFeatureIds()) == expected != set()


def check_a_run_from_the_toolbox_is_shown_and_its_cells_work(iface, output_directory):
    import processing

    window, _ = open_example()
    window.close()
    samples = find_layer("Sample (synthetic)")
    values = {"SAMPLES": samples, "REFERENCE_FIELD": "interp_b", "MAP": find_layer("Map A")}
    dialog = processing.createAlgorithmDialog("thematicaccuracy:assess", values)
    dialog.show()
    click_widget(dialog.runButton())
    wait_until(window.viewer.isVisible)
    dialog.close()
    wait_until(lambda: window.viewer.browser.is_complete)
    click_link(window.viewer.browser, "#cell-0-1-1")
    assert set(samples.selectedFeatureIds()) == get_ids_where(samples, "map_class=2 and interp_b=2")


def check_the_cells_of_a_presence_model_work(iface, output_directory):
    window, tool = open_example("assesspresence")
    results = run_for_results(tool)
    missed = results["unweighted"]["matrix"][0][1]
    assert results["classes"] == [0, 1] and missed > 0
    click_link(window.viewer.browser, "#cell-0-0-1")
    samples = find_layer("Sample (synthetic)")
    assert samples.selectedFeatureCount() == missed
    assert set(samples.selectedFeatureIds()) <= get_ids_where(samples, "present = 1")


def check_the_pages_of_other_algorithms_are_left_alone(iface, output_directory):
    from processing.core.ProcessingResults import resultsList

    get_menu().window.close()
    (output_directory / "other.html").write_text("<h1>Basic statistics</h1>")
    for name in ("other.html", "missing.html"):
        resultsList.addResult(QIcon(), name, time.localtime(), str(output_directory / name))
    process_events(300)
    assert not get_menu().window.isVisible()


def check_each_section_can_be_turned_to(iface, output_directory):
    viewer, _ = open_example_report()
    positions = []
    for row in range(viewer.sections.count()):
        viewer.sections.setCurrentRow(row)
        positions.append(viewer.browser.verticalScrollBar().value())
    assert positions == sorted(positions) and len(set(positions)) > 8
    assert not viewer.browser.horizontalScrollBar().isVisible()


def check_every_way_to_save(iface, output_directory):
    viewer, results = open_example_report()
    for title in ("HTML", "PDF", "spreadsheet", "Results"):
        trigger_action(viewer.save_menu, title, output_directory / "saved")
    assert "Accuracy assessment" in (output_directory / "saved.html").read_text(encoding="utf-8")
    assert json.loads((output_directory / "saved.json").read_bytes()) == results
    pdf = (output_directory / "saved.pdf").read_bytes()
    assert pdf.startswith(b"%PDF") and 4 <= pdf.count(b"/Type /Page\n") <= 9
    workbook = gdal.OpenEx(str(output_directory / "saved.xlsx"))
    viewer.copy_menu.aboutToShow.emit()
    assert workbook.GetLayerCount() - 1 == len(viewer.copy_menu.actions()) > 10


def save_figures(viewer, path, name="All figures", file_format="SVG", width_mm=0):
    def fill_dialog():
        dialog = viewer.figure_dialog
        dialog.figure_combo.setCurrentText(name)
        dialog.format_combo.setCurrentText(file_format)
        dialog.width_box.setValue(width_mm)
        fill_file_dialog(path)
        dialog.accept()

    QTimer.singleShot(100, fill_dialog)
    trigger_action(viewer.save_menu, "Figures")


def check_figures_are_saved_in_the_chosen_format_and_size(iface, output_directory):
    viewer, _ = open_example_report()
    (output_directory / "class-accuracy.svg").write_text("existing")
    save_figures(viewer, output_directory)
    assert (output_directory / "class-accuracy.svg").read_text() == "existing"
    assert not QImage(str(output_directory / "class-accuracy-2.svg")).isNull()
    save_figures(viewer, output_directory / "matrix", "error-matrix", "PNG", width_mm=127)
    assert QImage(str(output_directory / "matrix.png")).width() == 5 * 300


def check_a_copied_matrix_has_the_counts(iface, output_directory):
    viewer, results = open_example_report()
    trigger_action(viewer.copy_menu, "Number of sample units")
    rows = [line.split("\t") for line in QApplication.clipboard().text().splitlines()]
    assert [row[0] for row in rows[1:7]] == results["names"]
    counts = [[int(cell or 0) for cell in row[1:7]] for row in rows[1:7]]
    assert counts == results["unweighted"]["matrix"]


def right_click(viewer, text):
    """The menu that opens over this text of the report."""
    browser = viewer.browser
    assert browser.find(text)
    point = browser.cursorRect().center()
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, browser.mapToGlobal(point))
    QApplication.sendEvent(browser.viewport(), event)
    process_events()
    assert QApplication.activePopupWidget() is not None
    return QApplication.activePopupWidget()


def check_a_right_click_copies_the_table_under_it(iface, output_directory):
    viewer, _ = open_example_report()
    QApplication.clipboard().clear()
    context_menu = right_click(viewer, "Commission")
    trigger_action(context_menu, "Copy this table")
    context_menu.close()
    assert "\nForest loss\t176\t" in QApplication.clipboard().text()


def check_a_new_report_closes_the_menus_of_the_last(iface, output_directory):
    viewer, _ = open_example_report()
    viewer.copy_menu.popup(viewer.mapToGlobal(viewer.rect().center()))
    viewer.add_reports([viewer.report])
    assert QApplication.activePopupWidget() is None
    right_click(viewer, "Commission")
    viewer.add_reports([viewer.report])
    assert QApplication.activePopupWidget() is None


def check_a_report_that_was_closed_unfinished_is_finished_on_reopening(iface, output_directory):
    viewer, _ = open_example_report()
    full_text = viewer.browser.toPlainText()
    viewer.add_reports([viewer.report])
    get_menu().window.close()
    process_events(300)
    assert not viewer.browser.is_complete
    open_window()[0].tabs.setCurrentWidget(viewer)
    wait_until(lambda: viewer.browser.is_complete)
    assert viewer.browser.toPlainText() == full_text


def check_a_class_name_stays_text(iface, output_directory):
    window, tool = open_window("assessmatrix")
    name = "=1+<b>1</b>"
    get_widget(tool, "TYPED_MATRIX").setPlainText(f"map/reference,{name},b\n{name},5,1\nb,2,7")
    run_for_results(tool)
    trigger_action(window.viewer.copy_menu, "Number of sample units")
    assert f"\n'{name}\t5\t1" in QApplication.clipboard().text()
    click_link(window.viewer.browser, "#cell-0-0-0")
    assert window.viewer.message.code == "report_without_locations"


def check_opening_in_the_browser(iface, output_directory):
    class Browser(QObject):
        @pyqtSlot(QUrl)
        def visit(self, url):
            self.page = Path(url.toLocalFile()).read_text(encoding="utf-8")

    viewer, _ = open_example_report()
    browser = Browser()
    QDesktopServices.setUrlHandler("file", browser, "visit")
    click_widget(viewer.browser_button)
    QDesktopServices.unsetUrlHandler("file")
    assert browser.page == viewer.report.html
