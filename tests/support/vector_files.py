"""Writing small outputs through the probe algorithm, and reading them back."""

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsVectorLayer

from thematic_accuracy.processing_provider.outputs.outputs import Outputs
from thematic_accuracy.processing_provider.sources.geometries import Points
from thematic_accuracy.processing_provider.sources.records import to_python_value


def write_points(algorithm, outputs: Outputs, progress, count=3):
    x = np.arange(count, dtype=float)
    points = Points(x, x + 10, QgsCoordinateReferenceSystem("EPSG:32618"))
    outputs.write_text("REPORT", lambda: "<p>é</p>")
    outputs.write_points("OUTPUT", points, {"cells": np.arange(count) + 2**40})
    outputs.write_table("SECOND", lambda: {"n": [1, 2]})


def open_layer(source):
    layer = source if isinstance(source, QgsVectorLayer) else QgsVectorLayer(str(source), "result")
    assert layer.isValid()
    return layer


def read_rows(source):
    layer = open_layer(source)
    names = layer.fields().names()
    return [
        dict(zip(names, map(to_python_value, feature.attributes())))
        for feature in layer.getFeatures()
    ]


def format_table_uri(path, name):
    return f"ogr:dbname='{path}' table=\"{name}\" (geom)"
