"""What the canvases show and hide during labelling. Run by test_labelling_desktop.py."""

import processing
from in_desktop import click_widget, press_key, process_events
from in_panel import add_imagery, is_centred, is_map_on_screen, is_map_rendered, start_labelling
from labelling_data import add_map, add_samples, get_coordinates
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransform,
    QgsGeometry,
    QgsMapThemeCollection,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)
from qgis.gui import QgsMapTip
from qgis.PyQt.QtCore import QPoint, Qt
from qgis.PyQt.QtWidgets import QLabel, QWidget

from thematic_accuracy.ui.labelling.layer_filter import find_overview_canvas
from thematic_accuracy.ui.labelling.panel import LabellingPanel

Key = Qt.Key
project = QgsProject.instance()


def add_theme(name, layers):
    record = QgsMapThemeCollection.MapThemeRecord()
    record.setLayerRecords([QgsMapThemeCollection.MapThemeLayerRecord(item) for item in layers])
    project.mapThemeCollection().insert(name, record)


def check_blind_hides_the_map_everywhere_and_restores_it(iface, directory):
    imagery, map_layer = add_imagery(directory, "2020"), add_map(directory)
    project.layerTreeRoot().findLayer(imagery).setItemVisibilityChecked(False)
    samples = add_samples(directory / "s.gpkg", 3, ["2"])
    add_theme("All", [samples, map_layer])
    canvas, second = iface.mapCanvas(), iface.createNewMapCanvas("Second")
    second.setTheme("All")
    project.layerTreeRoot().findLayer(map_layer).setCustomProperty("overview", 1)
    overview = find_overview_canvas(iface)
    with start_labelling(
        iface, samples, map_layer, label_field="second", views=["theme:All"]
    ) as panel:
        view = panel.controller.canvases.views[0]
        titles = [view.source_combo.itemText(row) for row in range(view.source_combo.count())]
        assert titles == ["2020", "Theme: All"]
        assert (
            not is_map_rendered(canvas)
            and not is_map_rendered(view.canvas)
            and not overview.layers()
        )
        copies = project.addMapLayers([map_layer.clone(), samples.clone()])
        add_theme("Copies", [*copies, imagery])
        second.setTheme("Copies")
        project.layerTreeRoot().findLayer(imagery).setItemVisibilityChecked(True)
        process_events()
        assert canvas.layers() == second.layers() == [imagery] and not view.canvas.layers()
        page = panel.controller.page
        texts = " ".join(label.text() for label in panel.findChildren(QLabel) if label.isVisible())
        assert "Water" not in texts and "Crops" not in texts and not page.attribute_list.isVisible()
        assert not any(button.isChecked() for button in page.class_buttons.values())
        assert project.layerTreeRoot().findLayer(map_layer).isVisible()  # as a saved project has it
        click_widget(page.stop_button)
        assert {map_layer, samples, *copies} < set(canvas.layers()) and second.theme() == "Copies"
        project.layerTreeRoot().findLayer(imagery).setItemVisibilityChecked(False)
        assert is_map_rendered(canvas) and overview.layers() == [map_layer]
    iface.closeMapCanvas("Second")


def check_blind_has_no_map_tips(iface, directory):
    map_layer, samples = add_map(directory), add_samples(directory / "s.gpkg", 3)
    samples.setMapTipTemplate("[% map_class %]")
    canvas, tip = iface.mapCanvas(), QgsMapTip()

    def is_tip_shown():
        before = set(canvas.findChildren(QWidget))
        tip.showMapTip(samples, QgsPointXY(*get_coordinates(101)), QPoint(50, 50), canvas)
        process_events(100)
        return bool(set(canvas.findChildren(QWidget)) - before)

    with start_labelling(iface, samples, map_layer):
        assert not is_tip_shown()
    assert is_tip_shown()
    tip.clear(canvas)


def check_the_map_never_shows_under_a_sample_at_the_start_or_stop(iface, directory):
    map_layer, canvas = add_map(directory), iface.mapCanvas()
    add_imagery(directory, "decoy", 1)
    project.layerTreeRoot().children()[0].setItemVisibilityChecked(False)
    samples = add_samples(directory / "s.gpkg", 3)
    process_events()
    canvas.zoomToFullExtent()
    assert is_map_rendered(canvas)
    scale = canvas.scale()
    panel = LabellingPanel(iface)
    iface.setActiveLayer(samples)
    panel.open_layers()
    assert panel.setup_page.map_layer.currentLayer() == map_layer
    panel.start_session()
    assert not is_map_on_screen(canvas)
    panel.unload()
    assert canvas.scale() > scale / 2 and is_map_rendered(canvas)


def check_four_views_stay_synchronized(iface, directory):
    imagery = [add_imagery(directory, name) for name in ("2019", "2020")]
    samples, canvas = add_samples(directory / "s.gpkg", 3), iface.mapCanvas()
    with start_labelling(iface, samples, add_map(directory)) as panel:
        page, views = panel.controller.page, panel.controller.canvases.views
        for _ in range(4):
            click_widget(page.add_view_button)
            process_events()
        assert not page.add_view_button.isEnabled()
        assert {views[0].canvas.layers()[0], views[1].canvas.layers()[0]} == set(imagery)
        canvases = [canvas, *(view.canvas for view in views)]
        page.scale.setScale(2000)
        views[0].canvas.setFocus()
        press_key("1")
        process_events(700)
        assert all(is_centred(item, 102) and abs(item.scale() - 2000) < 20 for item in canvases)
        views[1].canvas.setCenter(QgsPointXY(*get_coordinates(150)))
        views[1].canvas.zoomByFactor(2)
        assert all(is_centred(item, 150) and abs(item.scale() - 4000) < 40 for item in canvases)
        project.setCrs(QgsCoordinateReferenceSystem("EPSG:4326"))
        press_key(Key.Key_Home)
        expected = QgsCoordinateTransform(samples.crs(), project.crs(), project).transform(
            *get_coordinates(102)
        )
        for item in (panel.controller.canvases, *views):
            assert item.highlight.outline.asGeometry().contains(expected)
        assert all(item.center().distance(expected) < 1e-5 for item in canvases)
        click_widget(views[3].close_button)
        project.removeMapLayer(imagery[0])
        process_events()
        assert len(views) == 3 and page.add_view_button.isEnabled()


def check_polygon_samples_and_samples_with_no_location(iface, directory):
    samples = add_samples(directory / "s.gpkg", 3)
    samples.dataProvider().changeGeometryValues({2: QgsGeometry()})
    with start_labelling(iface, samples, add_map(directory)) as panel:
        highlight = panel.controller.canvases.highlight
        press_key("1")
        assert (
            panel.message.code == "unit_without_location"
            and highlight.outline.asGeometry().isEmpty()
        )
        press_key(Key.Key_Right)
        assert not panel.message.isVisible() and not highlight.cross.isVisible()
        panel.controller.page.scale.setScale(100_000)
        assert highlight.cross.isVisible()
    options = {"INPUT": samples, "DISTANCE": 100, "OUTPUT": str(directory / "plots.gpkg")}
    plots = project.addMapLayer(QgsVectorLayer(processing.run("native:buffer", options)["OUTPUT"]))
    with start_labelling(iface, plots, None) as panel:
        press_key(Key.Key_End)
        outline = panel.controller.canvases.highlight.outline.asGeometry()
        assert outline.area() > 30_000 and is_centred(iface.mapCanvas(), 103)
