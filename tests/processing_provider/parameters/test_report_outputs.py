"""REPORT and FIGURES, and the typed document that the viewer gets of a run."""

import re
import struct
import sys
import zipfile

import numpy as np
import pytest
from assessing import create_sample_layer, run_to_results
from map_files import write_raster
from osgeo import gdal
from report_reader import ParsedReport

from thematic_accuracy.processing_provider.parameters.reports import batch_listeners, find_document

MATRIX = {"TYPED_MATRIX": "map/reference,=1+1,007\n=1+1,48,7\n007,13,216", "ROWS": "map"}


def test_figures_are_saved_without_a_report(run, tmp_path):
    directory = tmp_path / "figures"
    options = {
        "FIGURE_FORMAT": "png",
        "FIGURE_WIDTH": 127,
        "FIGURE_HEIGHT": 76.2,
        "FIGURE_DPI": 100,
    }
    results = run("assessmatrix", **MATRIX, **options, FIGURES=str(directory), REPORT=None)
    assert results["FIGURES"] == str(directory)
    sizes = {
        path.name: struct.unpack(">II", path.read_bytes()[16:24]) for path in directory.iterdir()
    }
    names = ("error-matrix.png", "class-accuracy.png", "disagreement.png")
    assert sizes == dict.fromkeys(names, (500, 300))


def test_a_figure_that_cannot_be_saved_leaves_no_output(run_failing, tmp_path):
    options = {"FIGURE_FORMAT": "png", "FIGURE_WIDTH": 600, "FIGURE_DPI": 1200}
    paths = {"FIGURES": str(tmp_path / "figures"), "REPORT": str(tmp_path / "report.html")}
    failure = run_failing("assessmatrix", **MATRIX, **options, **paths)
    assert (failure.code, failure.parameter) == ("figure_too_large", "FIGURE_DPI")
    assert not list(tmp_path.iterdir())


def test_a_report_is_refused_under_a_suffix_that_is_not_html(run_failing, tmp_path):
    failure = run_failing("assessmatrix", **MATRIX, REPORT=str(tmp_path / "report.pdf"))
    assert (failure.code, failure.parameter) == ("report_not_html", "REPORT")
    assert not list(tmp_path.iterdir())


def test_a_report_without_a_suffix_is_written(run, tmp_path):
    run("assessmatrix", **MATRIX, REPORT=str(tmp_path / "r"))
    assert [path.read_bytes()[:15] for path in tmp_path.iterdir()] == [b"<!DOCTYPE html>"]


def test_a_batch_passes_its_report_to_the_listeners_and_not_to_the_dialog(run, tmp_path):
    from qgis.core import QgsProcessingBatchFeedback, QgsProcessingFeedback

    path, parent_feedback, notified_paths = str(tmp_path / "r.html"), QgsProcessingFeedback(), []
    batch_listeners.append(notified_paths.append)
    try:
        feedback = QgsProcessingBatchFeedback(1, parent_feedback)
        results = run("assessmatrix", feedback, **MATRIX, REPORT=path)
    finally:
        batch_listeners.remove(notified_paths.append)
    assert notified_paths == [path]
    assert "REPORT" not in results and "KAPPA" in results


def test_the_toolbox_listener_loads_without_processings_results_list(qgis_app, monkeypatch):
    from thematic_accuracy.ui.viewer.toolbox import ToolboxReports

    monkeypatch.setitem(sys.modules, "processing.core.ProcessingResults", None)
    listener = ToolboxReports(None)
    assert len(batch_listeners) == 1
    listener.unload()
    assert batch_listeners == []


def test_the_document_is_found_only_while_the_file_is_that_of_the_run(run, tmp_path):
    path = tmp_path / "report.html"
    run("assessmatrix", **MATRIX, REPORT=str(path))
    assert find_document(path).render_html() == path.read_text(encoding="utf-8")
    path.write_text("<h1>Basic statistics</h1>")
    assert find_document(path) is None


def test_the_workbook_has_unrounded_numbers_and_names_as_text(run, tmp_path):
    from thematic_accuracy.ui.viewer.export import render_workbook

    run("assessmatrix", **MATRIX, REPORT=str(tmp_path / "report.html"))
    path = tmp_path / "tables.xlsx"
    path.write_bytes(render_workbook(find_document(tmp_path / "report.html")))
    workbook = gdal.OpenEx(str(path), open_options=["HEADERS=FORCE"])
    sheets = {
        sheet.GetName(): [row.items() for row in sheet]
        for sheet in map(workbook.GetLayer, range(workbook.GetLayerCount()))
    }
    contents, summary, classes, *_ = sheets.values()
    assert [row["Sheet"] for row in contents] == list(sheets)[1:]
    assert all(len(name) <= 31 and not set(name) & set("[]:*?/\\'") for name in sheets)
    assert summary[0]["Value"] == pytest.approx(264 / 284, rel=1e-14)
    users = {row["Class"]: row["User's accuracy: Estimate"] for row in classes}
    assert users["=1+1"] == pytest.approx(48 / 55, rel=1e-14)
    assert all(isinstance(name, str) for name in users)
    with zipfile.ZipFile(path) as archive:
        assert not any(b"<f>" in archive.read(name) for name in archive.namelist())


@pytest.mark.parametrize("dtype", [np.float32, np.float64])
@pytest.mark.parametrize("scale", [1, 1e-7, 12345])
def test_the_printed_threshold_gives_the_same_table(run, tmp_path, dtype, scale):
    generator = np.random.default_rng(3)
    scores = generator.random((20, 20))
    is_present = scores + generator.normal(0, 0.2, scores.shape) > 0.6
    rows = [{"at": (x, y), "reference": int(is_present[y, x])} for x, y in np.ndindex(20, 20)]
    surface = write_raster(tmp_path / "surface.tif", (scores * scale).astype(dtype))
    inputs = {"SAMPLES": create_sample_layer(rows), "MAP": surface}
    expected = run_to_results(run, tmp_path, "assesspresence", **inputs)
    text = ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8")).text
    printed = re.search(r"A score of (\S+) or more", text)[1]
    actual = run_to_results(run, tmp_path, "assesspresence", **inputs, THRESHOLD=printed)
    assert actual["unweighted"]["matrix"] == expected["unweighted"]["matrix"]
    assert actual["mapped_area"] == expected["mapped_area"]
