"""Plots, fractions, questions, the chart and prefetching. Run by test_labelling_desktop.py."""

import json
import sys
from unittest import mock

import numpy as np
from in_desktop import (
    click_widget,
    press_key,
    process_events,
    save_screenshot,
    type_text,
    wait_until,
)
from in_panel import (
    add_imagery,
    add_tile_layer,
    answer_file_dialogs,
    get_heading,
    is_centred,
    is_map_rendered,
    start_labelling,
)
from in_window import get_error_codes, get_menu
from labelling_data import (
    SIDE,
    add_columns,
    add_map,
    add_plots,
    add_samples,
    get_coordinates,
    read_saved_values,
    write_raster,
)
from loopback import serve_directory
from osgeo import osr
from qgis.core import QgsGeometry, QgsPointXY, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtGui import QColor, QImage
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication, QLabel

from thematic_accuracy.ui.labelling import controller
from thematic_accuracy.ui.labelling.panel import LabellingPanel
from thematic_accuracy.ui.labelling.settings import LabellingMode

Key = Qt.Key
project = QgsProject.instance()


def drag_mouse(canvas, sample_id, start, end):
    """`start` and `end` are metres east and north of the unit `sample_id`; equal for a click."""
    x, y = get_coordinates(sample_id)
    for send, (east, north) in ((QTest.mousePress, start), (QTest.mouseRelease, end)):
        pixel = canvas.getCoordinateTransform().transform(x + east, y + north)
        send(canvas.viewport(), Qt.MouseButton.LeftButton, pos=pixel.toQPointF().toPoint())


def check_the_first_unit_opens_at_the_chosen_scale(iface, directory):
    imagery, samples = add_imagery(directory, "2020"), add_samples(directory / "s.gpkg", 3)
    canvas = iface.mapCanvas()
    with start_labelling(iface, samples, None, scale=2500, views=[imagery.id()]) as panel:
        process_events(700)
        for item in (canvas, panel.controller.canvases.views[0].canvas):
            assert abs(item.scale() - 2500) < 1 and is_centred(item, 101)
        canvas.zoomScale(4000)
        click_widget(panel.controller.canvases.views[0].close_button)
        process_events(700)
        assert abs(canvas.scale() - 4000) < 1


def check_a_plot_takes_one_key_and_then_clicks_and_drags(iface, directory):
    imagery, canvas = add_imagery(directory, "2020"), iface.mapCanvas()
    samples, panel = add_samples(directory / "s.gpkg", 2, ["5"]), LabellingPanel(iface)
    iface.actionPan().trigger()
    pan_tool, path = canvas.mapTool(), directory / "plots.gpkg"
    panel.open_layers(samples, add_map(directory), views=[imagery.id()])
    panel.setup_page.response.setCurrentIndex(2)
    panel.setup_page.grid_size.setValue(3)
    save_screenshot(iface.mainWindow(), directory / "setup.png")
    with answer_file_dialogs(path):
        click_widget(panel.setup_page.start_button)
    process_events(700)
    assert abs(panel.controller.canvases.highlight.outline.asGeometry().area() - 900) < 1
    press_key("1")
    assert read_saved_values(path) == ["1"] * 9 + [None] * 9 and is_centred(canvas, 101)
    drag_mouse(canvas, 101, (-14, 14), (14, 6))  # the northern row
    drag_mouse(canvas, 101, (0, 10), (0, 10))  # without its middle
    press_key("2")
    drag_mouse(panel.controller.canvases.views[0].canvas, 101, (10, -10), (10, -10))
    save_screenshot(iface.mainWindow(), directory / "plot.png")
    press_key("5")
    assert read_saved_values(path)[:9] == [*"212111115"]
    press_key(Key.Key_Backspace)
    for key in (Key.Key_Down, Key.Key_Escape, Key.Key_Return, "2"):
        press_key(key)
    assert read_saved_values(path) == [*"212111111", *"2" * 9] and is_centred(canvas, 102)
    assert read_saved_values(samples.source()) == ["5", None]
    panel.unload()
    assert canvas.mapTool() is pan_tool


def check_enter_in_an_input_does_not_leave_the_plot(iface, directory):
    with start_labelling(iface, add_plots(directory / "s.gpkg", 3, 2), None) as panel:
        page = panel.controller.page
        for widget, text in (
            (page.id_input, "102"),
            (page.class_input, "Ice"),
            (page.scale, "1:900"),
        ):
            widget.setFocus()
            press_key("a", Qt.KeyboardModifier.ControlModifier)
            type_text(text)
            press_key(Key.Key_Return)
            process_events()
            assert get_heading(panel) == "Unit 102" and page.hasFocus()
        assert round(iface.mapCanvas().scale()) == 900


def check_fractions_questions_and_reasons_from_the_keyboard(iface, directory):
    path, questions = directory / "s.gpkg", ["Year of change: 2015-2024", "Driver: Fire; Logging"]
    settings = {"is_fraction": True, "questions": questions, "note_field": "note"}
    with start_labelling(
        iface, add_samples(path, 4), None, label_field="cover", **settings
    ) as panel:
        page = panel.controller.page
        press_key(Key.Key_Tab)
        type_text("2019")
        press_key(Key.Key_Tab)
        press_key("l")
        press_key(Key.Key_Return)
        save_screenshot(iface.mainWindow(), directory / "fraction.png")
        type_text("3f")
        page.class_input.setFocus()
        type_text("120")
        press_key(Key.Key_Return)
        assert panel.message.code == "cover_out_of_range"
        page.class_input.setFocus()
        page.class_input.setText("12,5 %")
        press_key(Key.Key_Return)
        press_key(Key.Key_Delete)
        process_events()
        QTest.keyClick(QApplication.activePopupWidget(), "2")
        process_events()
        assert panel.message.code == "all_labelled" and "No imagery" in get_heading(panel)
    assert read_saved_values(path, "cover") == [0.3, 1, 0.125, None]
    assert read_saved_values(path, "cover_why") == [None, None, None, "No imagery"]
    assert read_saved_values(path, "cover_year_of_change") == [2019, None, None, None]
    assert read_saved_values(path, "cover_driver") == ["Logging", None, None, None]


def check_the_link_has_the_coordinates_of_the_unit(iface, directory):
    utm, wgs84 = osr.SpatialReference(), osr.SpatialReference()
    utm.ImportFromEPSG(32633)
    wgs84.ImportFromEPSG(4326)
    transform = osr.CoordinateTransformation(utm, wgs84)
    latitude, longitude, _ = transform.TransformPoint(*get_coordinates(101))
    samples, viewer = add_samples(directory / "s.gpkg", 1), "http://127.0.0.1/{lon}/{lat}"
    with (
        mock.patch.object(controller, "QDesktopServices") as services,
        start_labelling(iface, samples, None, viewer=viewer) as panel,
    ):
        assert panel.controller.page.coordinates.text() == f"{latitude:.5f}, {longitude:.5f}"
        press_key(Key.Key_F4)
    (url,) = services.openUrl.call_args.args
    assert url.toString() == f"http://127.0.0.1/{longitude:.6f}/{latitude:.6f}"


def check_the_tie_break_shows_the_answers_but_never_the_map(iface, directory):
    plots, map_layer = add_plots(directory / "s.gpkg", 2, 2), add_map(directory)
    add_columns(
        plots,
        disputed=[*"00000110"],
        reference=[*"11111", None, None, "1"],
        ref1=[*"11111111"],
        ref1_by=["Ana"] * 8,
        ref2=[*"11111221"],
        ref2_by=["<b>Ben"] * 8,
    )
    with start_labelling(
        iface, plots, map_layer, LabellingMode.TIE_BREAK, interpreter="Cy"
    ) as panel:
        answers = panel.controller.page.attribute_list
        items = map(answers.topLevelItem, range(answers.topLevelItemCount()))
        rows = [(item.text(0), item.text(1)) for item in items]
        assert rows == [("Ana", "Forest (2)"), ("<b>Ben", "Water (2)")]
        assert not is_map_rendered(iface.mapCanvas()) and is_centred(iface.mapCanvas(), 102)
        assert not any("Crops" in label.text() for label in panel.findChildren(QLabel))
        save_screenshot(iface.mainWindow(), directory / "tie_break.png")
        press_key("2")
        assert panel.message.code == "all_labelled"
    assert read_saved_values(plots.source()) == [*"11111221"]
    assert read_saved_values(plots.source(), "adjud_by") == [None] * 5 + ["Cy", "Cy", None]


def check_the_chart_is_drawn_and_the_panel_works_without_matplotlib(iface, directory):
    bands = [np.full((SIDE, SIDE), value) for value in (80, 82, 79, 20, 35)]
    stack = QgsRasterLayer(write_raster(directory / "ndvi.tif", bands), "NDVI")
    project.addMapLayer(stack)
    samples, map_layer = add_samples(directory / "s.gpkg", 5), add_map(directory)
    with start_labelling(iface, samples, map_layer, chart_source=stack.id()) as panel:
        chart = panel.controller.page.chart
        wait_until(lambda: not chart.text())
        assert chart.isVisible() and chart.pixmap().width() == chart.width()
        save_screenshot(iface.mainWindow(), directory / "chart.png")
    with (
        mock.patch.dict(sys.modules, {"matplotlib.figure": None}),
        start_labelling(iface, samples, map_layer) as panel,
    ):
        wait_until(lambda: "matplotlib" in panel.controller.page.chart.text())
        press_key("1")
    assert read_saved_values(samples.source())[0] == "1"
    with start_labelling(iface, samples, map_layer, hidden_layer_ids=[stack.id()]) as panel:
        assert not panel.controller.page.chart.isVisible()


def check_the_next_unit_is_drawn_without_the_tile_server(iface, directory):
    tile = QImage(256, 256, QImage.Format.Format_RGB32)
    tile.fill(QColor("#2166ac"))  # a colour that `is_map_rendered` detects
    tile.save(str(directory / "tile.png"))
    samples, canvas = add_samples(directory / "s.gpkg", 2), iface.mapCanvas()
    distant_point = QgsGeometry.fromPointXY(QgsPointXY(600_000, 5_100_000))
    samples.dataProvider().changeGeometryValues({2: distant_point})
    with serve_directory(directory) as address:
        add_tile_layer(address)
        panel = LabellingPanel(iface)
        panel.open_layers(samples, None, scale=5000, added_classes=[1])
        panel.start_session()
        process_events(700)
        wait_until(lambda: panel.controller.canvases.prefetcher.is_idle)
    press_key("1")
    assert get_heading(panel) == "Unit 102" and is_map_rendered(canvas)
    panel.unload()


def assess_in_the_window(iface, samples, map_layer, keys, **settings):
    """Press `keys` in the plugin's own panel, then assess, and return the report's results."""
    menu = get_menu()
    menu.panel.open_layers(samples, map_layer, **settings)
    click_widget(menu.panel.setup_page.start_button)
    process_events()
    for key in keys:
        press_key(key)
    page = menu.window.open_page("assess")
    click_widget(menu.panel.controller.page.assess_button)
    wait_until(lambda: not page.runner.is_busy)
    menu.panel.close()
    assert not get_error_codes(page)
    results = json.loads(menu.window.viewer.report.results)
    menu.window.close()
    iface.mainWindow().activateWindow()
    return results


def check_the_window_assesses_plots_and_then_fractions(iface, directory):
    plots = add_plots(directory / "plots.gpkg", 6, 2, 10)
    keys = [key for label in "512511" for key in (label, Key.Key_Return)]  # the map has 512512
    results = assess_in_the_window(iface, plots, add_map(directory), keys)
    assert abs(results["unweighted"]["overall"]["estimate"] - 5 / 6) < 1e-9
    path = write_raster(directory / "binary.tif", [np.tile(np.arange(SIDE) % 2, (SIDE, 1))])
    binary_map = project.addMapLayer(QgsRasterLayer(path, "Binary"))  # 1, 0, 1, 0 at the units
    samples = add_samples(directory / "s.gpkg", 4)
    samples.dataProvider().deleteAttributes([2, 3, 4])  # the design of the other map
    samples.updateFields()
    results = assess_in_the_window(iface, samples, binary_map, "f280", is_fraction=True)
    assert abs(results["unweighted"]["overall"]["estimate"] - 0.9) < 1e-9
