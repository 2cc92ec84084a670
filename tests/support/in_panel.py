"""Helpers for functions that drive the labelling panel in the real desktop."""

from contextlib import contextmanager

import numpy as np
from in_desktop import click_widget, process_events, wait_until
from labelling_data import COLOURS, SIDE, get_coordinates, write_raster
from qgis.core import QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QApplication, QDialogButtonBox, QFileDialog, QLineEdit

from thematic_accuracy.ui.labelling.panel import LabellingPanel
from thematic_accuracy.ui.labelling.settings import LabellingMode

project = QgsProject.instance()


@contextmanager
def start_labelling(iface, samples, map_layer, mode=LabellingMode.BLIND, **settings):
    process_events()
    panel = LabellingPanel(iface)
    try:
        panel.open_layers(samples, map_layer, **settings)
        panel.setup_page.set_mode(mode)
        process_events()
        click_widget(panel.setup_page.start_button)
        process_events()
        yield panel
    finally:
        panel.unload()
        process_events()


@contextmanager
def answer_file_dialogs(*paths):
    """Enter each of `paths` in the next file dialog, or cancel it if the path is None."""
    remaining = list(paths)

    def close_dialog():
        dialog = QApplication.activeModalWidget()
        if isinstance(dialog, QFileDialog):
            path = remaining.pop(0)
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            buttons = dialog.findChild(QDialogButtonBox)
            (buttons.accepted if path else buttons.rejected).emit()

    timer = QTimer(timeout=close_dialog)
    timer.start(50)
    try:
        yield
    finally:
        timer.stop()


def add_tile_layer(address):
    """Add the XYZ layer of the loopback server at `address`, whose tiles are named tile.png."""
    source = f"type=xyz&url=http://{address}/%7Bz%7D/%7Bx%7D/%7By%7D/tile.png&zmax=19"
    return project.addMapLayer(QgsRasterLayer(source, "Tiles", "wms"))


def get_heading(panel):
    return panel.controller.page.heading.text()


def add_imagery(directory, name, grey=128):
    path = write_raster(directory / f"{name}.tif", [np.full((SIDE, SIDE), grey)])
    return project.addMapLayer(QgsRasterLayer(path, name))


def is_centred(canvas, sample_id):
    return canvas.center().distance(*get_coordinates(sample_id)) < canvas.mapUnitsPerPixel()


def is_map_rendered(canvas):
    """Wait until `canvas` is rendered, and return whether it shows a colour of the map."""
    process_events(200)
    wait_until(lambda: not canvas.isDrawing())
    return is_map_on_screen(canvas)


def is_map_on_screen(canvas):
    image = canvas.grab().toImage()
    colours = {image.pixelColor(x, image.height() // 3).name() for x in range(image.width())}
    return bool(colours & set(COLOURS.values()))
