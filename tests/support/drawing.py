"""Helpers that run `drawsample`, and read and label its output."""

from contextlib import contextmanager
from unittest.mock import patch

import numpy as np
from map_files import NORTH, UTM, WEST
from qgis.core import QgsFeature, QgsGeometry, QgsProcessingFeedback, QgsVectorLayer

from thematic_accuracy.processing_provider.outputs.outputs import Outputs
from thematic_accuracy.processing_provider.sources.records import to_python_value


class WarningFeedback(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.warnings = ""

    def pushWarning(self, text):
        self.warnings += text + "\n"


@contextmanager
def capture_notices():
    """Yield a dictionary that receives the values of each notice that a run logs, by code."""
    values_by_code, log_notices = {}, Outputs.log_notices

    def record_notices(outputs, notices):
        notices = list(notices)
        values_by_code.update({notice.code: notice.values for notice in notices})
        log_notices(outputs, notices)

    with patch.object(Outputs, log_notices.__name__, record_notices):
        yield values_by_code


class DrawOutput:
    """`sample["stratum"]` is a column, and `sample.table` the rows of the strata's table."""

    def __init__(self, run, **parameters):
        log = WarningFeedback()
        outputs = {"OUTPUT": "memory:", "STRATA_TABLE": "memory:", "SEED": 1}
        with capture_notices() as self.notices:
            self.results = run("drawsample", feedback=log, **{**outputs, **parameters})
        self.warnings = log.warnings
        output = self.results["OUTPUT"]
        self.layer = QgsVectorLayer(output) if isinstance(output, str) else output
        self.rows = read_rows(self.layer)
        self.table = {row["stratum"]: row for row in read_rows(self.results["STRATA_TABLE"])}
        points = [feature.geometry().asPoint() for feature in self.layer.getFeatures()]
        self.x, self.y = np.array([(point.x(), point.y()) for point in points]).T

    def __len__(self):
        return len(self.rows)

    def __getitem__(self, field):
        return np.array([row[field] for row in self.rows])

    @property
    def cells(self):
        """Rows and columns on the hectare grid."""
        return ((NORTH - self.y) // 100).astype(int), ((self.x - WEST) // 100).astype(int)

    def get_strata_column(self, name):
        return {stratum: row[name] for stratum, row in self.table.items()}

    def write_labels(self, labels):
        index = self.layer.fields().indexOf("reference")
        ids = [feature.id() for feature in self.layer.getFeatures()]
        changes = {id_: {index: to_python_value(label)} for id_, label in zip(ids, labels)}
        assert self.layer.dataProvider().changeAttributeValues(changes)
        source = self.layer.source()
        return self.layer if self.layer.providerType() == "memory" else source


def read_rows(layer):
    names = layer.fields().names()
    return [dict(zip(names, map(to_python_value, row.attributes()))) for row in layer.getFeatures()]


def create_counts_table(counts):
    layer = QgsVectorLayer("None?field=stratum:string&field=count:double", "counts", "memory")
    for stratum, count in counts.items() if isinstance(counts, dict) else counts:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([str(stratum), count])
        layer.dataProvider().addFeatures([feature])
    return layer


def compute_min_distance(x, y):
    distances = np.hypot(x - x[:, None], y - y[:, None])
    return distances[np.triu_indices(len(x), 1)].min()


def create_line_layer(features, crs=UTM):
    """From (class, WKT) pairs, with the class in the text field `cover`."""
    layer = QgsVectorLayer(f"LineString?crs={crs}&field=cover:string", "lines", "memory")
    for label, wkt in features:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([label])
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        layer.dataProvider().addFeatures([feature])
    return layer
