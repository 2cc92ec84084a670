"""Previews, selections, output files and help, driven by test_window_desktop.py."""

from pathlib import Path

import numpy as np
from in_desktop import click_widget, wait_until
from in_window import (
    click_link,
    find_layer,
    get_error_codes,
    get_menu,
    get_widget,
    open_example,
    open_window,
    run_for_results,
    run_page,
    select_item,
    wait_for_preview,
)
from labelling_data import SIDE, write_raster
from qgis.core import QgsFeature, QgsGeometry, QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import QObject, QTimer, QUrl, pyqtSlot
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import QApplication, QMessageBox, QPushButton


def get_preview_text(page):
    return wait_for_preview(page).preview_browser.get_complete_document().toPlainText()


def answer_question(button):
    QTimer.singleShot(100, lambda: QApplication.activeModalWidget().button(button).click())


def add_polygons(name, boxes):
    """Add a layer with a rectangle for each (class, left, right) of `boxes`."""
    layer = QgsVectorLayer("Polygon?crs=EPSG:32633&field=cover:string", name, "memory")
    for cover, left, right in boxes:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([cover])
        x0, x1 = 500_000 + left, 500_000 + right
        ring = f"{x0} 0, {x1} 0, {x1} 100, {x0} 100, {x0} 0"
        feature.setGeometry(QgsGeometry.fromWkt(f"POLYGON(({ring}))"))
        layer.dataProvider().addFeature(feature)
    layer.updateExtents()
    return QgsProject.instance().addMapLayer(layer)


def check_a_preview_shows_the_result_and_changes_nothing(iface, directory):
    window, page = open_example("crosstabulate")
    layer_count, text = QgsProject.instance().count(), get_preview_text(page)
    assert f"{run_for_results(page)['weighted']['overall']['estimate']:.1%}" in text
    preview = get_preview_text(window.open_page("drawsample"))
    run_page(window.open_page("drawsample"))
    drawn = iface.activeLayer()
    assert f"Forest\n{len(list(drawn.getFeatures('map_class = 1')))}\n" in preview
    QgsProject.instance().removeMapLayer(drawn)
    page = window.open_page("selectrecords")
    page.form.set_values(
        {"INPUT": find_layer("Sample (synthetic)").id(), "TOTAL": 41, "SELECT": True}
    )
    assert "41" in get_preview_text(page)
    assert find_layer("Sample (synthetic)").selectedFeatureCount() == 0
    assert QgsProject.instance().count() == layer_count


def check_only_the_selected_features_are_assessed(iface, directory):
    window, page = open_example("compareinterpreters")
    samples, box = find_layer("Sample (synthetic)"), page.form.rows["SAMPLES"].selection_box
    assert not box.isVisible()
    samples.selectByExpression("sample_id <= 123")
    box.click()
    assert "123" in get_preview_text(page)
    samples.selectByExpression("sample_id <= 234")
    assert "234" in get_preview_text(page)
    page = window.open_page("assess")
    page.form.rows["SAMPLES"].selection_box.click()
    assert run_for_results(page)["samples"]["used"] == 234
    get_widget(window.open_page("assess"), "SAMPLES").setLayer(None)
    assert not page.form.rows["SAMPLES"].selection_box.isChecked()


def check_outputs_go_to_the_chosen_files_and_replace_none_unasked(iface, directory):
    window, page = open_example("drawsample")
    path = directory / "sample.gpkg"
    get_widget(page, "OUTPUT").file_widget.setFilePath(str(path))
    run_page(page)
    assert iface.activeLayer().source() == str(path), get_error_codes(page)
    QgsProject.instance().removeMapLayer(iface.activeLayer())
    get_widget(page, "TOTAL").setValue(20)
    for button, expected in (
        (QMessageBox.StandardButton.No, 300),
        (QMessageBox.StandardButton.Yes, 20),
    ):
        answer_question(button)
        run_page(page)
        assert QgsVectorLayer(str(path)).featureCount() == expected
    page = window.open_page("classareas")
    page.form.set_values({"REPORT": str(directory / "areas.html")})
    run_for_results(page)
    assert (directory / "areas.html").read_text(encoding="utf-8") == window.viewer.report.html


def check_a_cell_selects_the_polygons_of_a_map_and_of_a_reference(iface, directory):
    mapped = add_polygons("map", [("a", 0, 100), ("a", 100, 200), ("b", 200, 400)])
    reference = add_polygons("truth", [("a", 0, 150), ("B", 150, 250), ("b", 250, 400)])
    window, page = open_window("crosstabulate")
    fields = {"MAP_FIELD": "cover", "REFERENCE_MAP_FIELD": "cover"}
    page.form.set_values({"MAP": mapped.id(), "REFERENCE": reference.id(), **fields})
    run_for_results(page)
    for link, expected in (("#cell-0-0-1", [[2], [2]]), ("#cell-0-0-0", [[1, 2], [1]])):
        click_link(window.viewer.browser, link)
        wait_until(lambda: not window.viewer.polygon_runner.is_busy)
        selections = [sorted(layer.selectedFeatureIds()) for layer in (mapped, reference)]
        assert selections == expected, window.viewer.message.text()


def check_a_cell_selects_polygons_over_a_raster(iface, directory):
    import processing

    classes = 1 + (np.indices((SIDE, SIDE))[1] > SIDE // 4)
    raster = QgsRasterLayer(write_raster(directory / "halves.tif", [classes]), "halves")
    grid = {"TYPE": 2, "EXTENT": raster, "CRS": raster.crs(), "OUTPUT": "memory:"}
    side = raster.extent().width() / 10
    squares = processing.run("native:creategrid", {**grid, "HSPACING": side, "VSPACING": side})
    formula = {"FIELD_NAME": "cover", "FIELD_TYPE": 1, "FORMULA": "1 + id % 2", "OUTPUT": "memory:"}
    polygons = processing.run("native:fieldcalculator", {"INPUT": squares["OUTPUT"], **formula})
    histogram = {"INPUT_RASTER": raster, "INPUT_VECTOR": polygons["OUTPUT"], "OUTPUT": "memory:"}
    layer = processing.run("native:zonalhistogram", {**histogram, "COLUMN_PREFIX": "n"})["OUTPUT"]
    QgsProject.instance().addMapLayers([raster, layer])
    expected = {feature.id() for feature in layer.getFeatures("cover = 2 and n1 > 0")}
    assert 0 < len(expected) < 50
    for name, values in {
        "assess": {"SAMPLES": layer.id(), "REFERENCE_FIELD": "cover", "DESIGN": "unweighted"},
        "crosstabulate": {"REFERENCE": layer.id(), "REFERENCE_MAP_FIELD": "cover"},
    }.items():
        layer.removeSelection()
        window, page = open_window(name)
        page.form.reset_values({"MAP": raster.id(), **values})
        run_for_results(page)
        click_link(window.viewer.browser, "#cell-0-0-1")
        wait_until(lambda: not get_menu().window.viewer.polygon_runner.is_busy)
        assert set(layer.selectedFeatureIds()) == expected, window.viewer.message.text()


def check_unclassified_values_are_pointed_out_before_drawing(iface, directory):
    window, page = open_example("plan")
    renderer = find_layer("Map A").renderer()
    renderer.setLabel(3, "Unclassified")
    find_layer("Map A").triggerRepaint()
    assert "3 (Unclassified)" in wait_for_preview(page).preview_pane.warnings.text()
    assert "3 (Unclassified)" in get_preview_text(window.open_page("drawsample"))


def check_the_last_of_many_classes_can_be_left_out(iface, directory):
    table = QgsVectorLayer("None?field=predicted:string&field=reference:string", "many", "memory")
    for index in range(900):
        feature = QgsFeature(table.fields())
        feature.setAttributes([f"class {index % 300:03}"] * 2)
        table.dataProvider().addFeature(feature)
    _, page = open_window()
    get_widget(page, "SAMPLES").setLayer(QgsProject.instance().addMapLayer(table))
    classes = wait_for_preview(page).class_table.table
    classes.scrollToBottom()
    select_item(classes.cellWidget(299, 4), "Left out")
    assert wait_for_preview(page).preview_pane.headline.text().startswith("897 of 900")


def check_class_names_come_from_the_sample_when_there_is_no_map(iface, directory):
    _, page = open_example()
    get_widget(page, "MAP").setLayer(None)
    assert wait_for_preview(page).class_table.rows[0].name == "Forest"


def check_every_help_button_opens_a_page_of_the_manual(iface, directory):
    pages = []

    class Browser(QObject):
        @pyqtSlot(QUrl)
        def visit(self, url):
            pages.append(Path(url.toLocalFile()).stem)

    window, _ = open_window()
    specs = [spec for tab in window.workflow_tabs for spec in tab.specs]
    browser = Browser()
    QDesktopServices.setUrlHandler("file", browser, "visit")
    for spec in specs:
        click_widget(window.open_page(spec.name).findChild(QPushButton, "help"))
    for widget in (window.viewer, get_menu().panel):
        widget.findChild(QPushButton, "help").click()
    QDesktopServices.unsetUrlHandler("file")
    assert len(pages) == len(specs) + 2 and pages[-2:] == ["report", "labelling"]
