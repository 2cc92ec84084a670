"""Values as scripts give them: Python lists and dictionaries, and unknown options."""

import numpy as np
import pytest
from assessing import run_to_results
from drawing import DrawOutput
from map_files import build_polygon_layer, format_cell_rectangle, write_raster


@pytest.fixture
def raster(qgis_app, tmp_path):
    return write_raster(tmp_path / "map.tif", np.tile([0, 1, 2, 3], (40, 10)))


@pytest.mark.parametrize("ignore", [[0, 1], (0, 1), ["0", "1"], {0, 1}])
def test_a_list_of_values_to_ignore_is_honoured(run, raster, ignore):
    assert DrawOutput(run, MAP=raster, TOTAL=30, IGNORE=ignore).get_strata_column("placed") == {
        2: 15,
        3: 15,
    }


def test_a_matrix_may_be_a_list_of_rows(run, tmp_path):
    counts = [[48, 7], [13, 216]]
    result = run_to_results(run, tmp_path, "assessmatrix", TYPED_MATRIX=counts, ROWS="map")
    assert result["unweighted"]["matrix"] == counts


def test_per_cents_by_class_may_be_a_dictionary(run, raster):
    accuracies = {"0": 50, "1": 50, "2": 50, "3": 50}
    result = run("samplesize", MAP=raster, STANDARD_ERROR=2, CLASS_ACCURACIES=accuracies)
    assert result["SAMPLE_SIZE"] == 625  # 0.5 * 0.5 / 0.02²


def test_an_unknown_option_gets_the_list_of_options(run_failing, raster):
    message = run_failing("drawsample", MAP=raster, TOTAL=30, DESIGN="random").message
    assert "“random”" in message
    assert "stratified, simple, systematic" in message


def test_a_sample_that_is_not_ready_is_refused(run, run_failing, raster):
    unlabelled = DrawOutput(run, MAP=raster, TOTAL=30).layer
    assert run_failing("assess", SAMPLES=unlabelled).code == "no_usable_samples"
    mapless = DrawOutput(
        run, STUDY_AREA=build_polygon_layer([("a", format_cell_rectangle(0, 0, 9, 9))]), TOTAL=5
    )
    assert run_failing("assess", SAMPLES=mapless.write_labels([1] * 5)).code == "no_usable_samples"


@pytest.mark.parametrize(("is_in_window", "expected"), [(False, "TOTAL"), (True, "“Total number")])
def test_messages_name_parameters_by_key_or_by_title(run, raster, is_in_window, expected):
    from qgis.core import QgsProcessingException, QgsProcessingFeedback

    feedback = QgsProcessingFeedback()
    feedback.setProperty("returns_document", is_in_window)
    with pytest.raises(QgsProcessingException, match=expected):
        run("drawsample", feedback, MAP=raster, OUTPUT="memory:")
    assert feedback.property("failed_parameter") == "TOTAL"
