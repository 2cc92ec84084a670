"""A raster named by its path gives what it gives when it is added to QGIS."""

import json
from pathlib import Path

import numpy as np
import pytest
from map_files import write_raster
from osgeo import gdal
from qgis.core import (
    QgsPalettedRasterRenderer,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
)
from qgis.PyQt.QtGui import QColor

VALUES = np.tile(np.uint8([1, 1, 2, 3]), (10, 1))


def add_colour_table(dataset):
    table = gdal.ColorTable()
    table.SetColorEntry(3, (0, 90, 0, 255))
    dataset.GetRasterBand(1).SetColorTable(table)


RASTER_TYPES = {
    "grey": {"values": VALUES},
    "colour table": {"values": VALUES, "edit": add_colour_table},
    "three bands": {"values": [VALUES] * 3, "options": ["PHOTOMETRIC=MINISBLACK"]},
}


def set_class_names(layer, names=("Wood", "Crop")):
    classes = [
        QgsPalettedRasterRenderer.Class(code, QColor("green"), name)
        for code, name in enumerate(names, 1)
    ]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, classes))


@pytest.fixture
def context(qgis_app):
    return QgsProcessingContext()


@pytest.fixture
def cells_by_name(context, tmp_path):
    import processing

    def count(path):
        parameters = {"MAP": path, "RESULTS": str(tmp_path / "areas.json")}
        written = processing.run("thematicaccuracy:classareas", parameters, context=context)
        results = json.loads(Path(written["RESULTS"]).read_text())
        return dict(zip(results["names"], results["cells"]))

    return count


@pytest.mark.parametrize("raster_type", RASTER_TYPES)
@pytest.mark.parametrize("opened_by_an_earlier_step", [False, True])
def test_its_saved_style_applies(
    cells_by_name, context, tmp_path, raster_type, opened_by_an_earlier_step
):
    path = write_raster(tmp_path / "map.tif", **RASTER_TYPES[raster_type])
    layer = QgsRasterLayer(path)
    set_class_names(layer)
    layer.saveNamedStyle(str(tmp_path / "map.qml"))
    if opened_by_an_earlier_step:
        QgsProcessingUtils.mapLayerFromString(path, context)
    assert cells_by_name(path) == {"Wood": 20, "Crop": 10, "3": 10}


@pytest.mark.parametrize("is_in_project", [False, True])
def test_an_open_layer_keeps_its_own_style(cells_by_name, context, tmp_path, is_in_project):
    path, project = write_raster(tmp_path / "map.tif", VALUES), QgsProject()
    layer = QgsRasterLayer(path, "map")
    set_class_names(layer)
    layer.saveNamedStyle(str(tmp_path / "map.qml"))
    set_class_names(layer, ("Forest", "Field"))
    context.setProject(project)
    (project if is_in_project else context.temporaryLayerStore()).addMapLayer(layer)
    assert cells_by_name(path) == {"Forest": 20, "Field": 10, "3": 10}


def test_it_is_not_sampled_for_display(cells_by_name, context, tmp_path):
    tile, mosaic = write_raster(tmp_path / "tile.tif", np.int16(VALUES)), tmp_path / "mosaic.vrt"
    gdal.BuildVRT(str(mosaic), [tile])
    before = mosaic.read_bytes()
    assert cells_by_name(str(mosaic)) == cells_by_name(tile) == {"1": 20, "2": 10, "3": 10}
    assert context.temporaryLayerStore().count() == 0
    assert mosaic.read_bytes() == before
    assert not list(tmp_path.glob("*.aux.xml"))
