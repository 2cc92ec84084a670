"""Inputs that break other tools, followed from the layer to the outputs."""

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import write_raster
from qgis.core import QgsPalettedRasterRenderer, QgsProcessingException, QgsRasterLayer
from qgis.PyQt.QtGui import QColor

pytestmark = pytest.mark.usefixtures("qgis_app")


@pytest.fixture
def stripes(tmp_path):
    """Rows of classes 1, 2 and 3, of 10 ha each."""
    return write_raster(tmp_path / "m.tif", np.repeat(np.uint8([[1], [2], [3]]), 10, axis=1))


def build_row_samples(row, labels, **fields):
    return [
        {"at": (column, row), "reference": label, **fields} for column, label in enumerate(labels)
    ]


def test_a_legend_neither_hides_nor_invents_a_class(run, stripes, tmp_path):
    layer = QgsRasterLayer(stripes)
    names = {1: "Forest", 2: "Water", 9: "Snow"}
    entries = [QgsPalettedRasterRenderer.Class(code, QColor("red"), names[code]) for code in names]
    layer.setRenderer(QgsPalettedRasterRenderer(layer.dataProvider(), 1, entries))
    results = run_to_results(run, tmp_path, "classareas", MAP=layer)
    assert (results["classes"], results["names"]) == ([1, 2, 3], ["Forest", "Water", "3"])
    assert results["cells"] == [10, 10, 10]


def test_classes_on_one_side_only_are_all_kept(run, stripes, tmp_path):
    samples = create_sample_layer(
        build_row_samples(0, [1, 1]) + build_row_samples(1, [2, 4]) + build_row_samples(2, [1, 2])
    )
    results = run_to_results(run, tmp_path, SAMPLES=samples, MAP=stripes)
    assert results["classes"] == [1, 2, 3, 4]
    assert results["weighted"]["area"]["estimate"] == pytest.approx([15, 10, 0, 5])
    assert results["weighted"]["users"]["estimate"][3] is None
    assert results["weighted"]["producers"]["estimate"][2] is None


def test_a_stratum_with_one_sample_gives_estimates_but_no_false_precision(run, stripes, tmp_path):
    samples = create_sample_layer(
        build_row_samples(0, [1, 1]) + build_row_samples(1, [2, 1]) + build_row_samples(2, [3])
    )
    results = run_to_results(run, tmp_path, SAMPLES=samples, MAP=stripes)
    assert results["weighted"]["overall"]["estimate"] == pytest.approx(25 / 30)
    assert results["weighted"]["overall"]["se"] is None
    assert "one_sample_strata" in results["notice_keys"]


def test_repeated_ids_are_refused(run_failing):
    rows = build_row_samples(0, [1, 2, 1, 2], predicted=1)
    samples = create_sample_layer(
        [{**row, "sample_id": sample_id} for row, sample_id in zip(rows, [7, 8, 8, 9])]
    )
    failure = run_failing("assess", SAMPLES=samples, PREDICTED_FIELD="predicted")
    assert (failure.code, failure.parameter) == ("repeated_ids", "PLOT_FIELD")


@pytest.mark.parametrize("name", ["Forêt 森林", "<b>", "$x$", "=1+1", "{0}", "{label}", "%s"])
def test_any_name_is_plain_text_in_a_message(run, stripes, name):
    with pytest.raises(QgsProcessingException) as raised:
        run("assess", SAMPLES=create_sample_layer(build_row_samples(0, [name, name])), MAP=stripes)
    assert name in str(raised.value)
    assert "Traceback" not in str(raised.value)
