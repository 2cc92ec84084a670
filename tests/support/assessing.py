"""Small sample layers, and `assess` run to its results file."""

import json

from map_files import NORTH, UTM, WEST
from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsVectorLayer


def run_to_results(run, output_directory, algorithm="assess", **parameters):
    path = output_directory / "results.json"
    run(algorithm, RESULTS=str(path), REPORT=str(output_directory / "report.html"), **parameters)
    return json.loads(path.read_text(encoding="utf-8"))


def create_sample_layer(rows):
    """From dicts of field values, with `at` = (column, row) on the hectare grid, or None."""
    kinds = {int: "long", float: "double", str: "string"}
    fields = {
        name: kinds[type(value)]
        for row in rows
        for name, value in row.items()
        if name != "at" and value is not None
    }
    declared = "".join(f"&field={name}:{kind}" for name, kind in fields.items())
    layer = QgsVectorLayer(f"Point?crs={UTM}{declared}", "samples", "memory")
    features = []
    for row in rows:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([row.get(name) for name in fields])
        if row.get("at"):
            x, y = WEST + 100 * (row["at"][0] + 0.5), NORTH - 100 * (row["at"][1] + 0.5)
            feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(x, y)))
        features.append(feature)
    assert layer.dataProvider().addFeatures(features)[0]
    return layer
