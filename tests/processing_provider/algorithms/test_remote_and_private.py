"""Remote inputs work, and nothing that users share holds a directory or a credential."""

import json
import re
import shutil

import numpy as np
import pytest
from full_runs import ALGORITHM_NAMES, FullRun, RecordingFeedback, write_inputs
from loopback import serve_directory
from map_files import write_raster
from osgeo import gdal
from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from report_reader import ParsedReport

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.report.hooks import Cell
from thematic_accuracy.processing_provider.sources.locations import (
    get_public_name,
    list_source_details,
)
from thematic_accuracy.ui.viewer.page import Report as ViewedReport

PRIVATE = re.compile(rb"ann_smith|hunter2|t0ken|127\.0\.0\.1")


@pytest.fixture(scope="module")
def source(qgis_app, tmp_path_factory):
    return write_inputs(tmp_path_factory.mktemp("ann_smith"))


@pytest.fixture(scope="module")
def remote(source):
    """Open a file of `source` over HTTP, as a layer whose name is its URL, with credentials."""

    def open_layer(file):
        address = f"/vsicurl/http://ann_smith:hunter2@{host}/{file}?sig=a/b.t0ken"
        return (QgsRasterLayer if file.endswith(".tif") else QgsVectorLayer)(address, address)

    with serve_directory(source) as host, pytest.MonkeyPatch.context() as patch:
        patch.setenv("no_proxy", "127.0.0.1")
        yield open_layer


@pytest.fixture(scope="module")
def noise(source):
    cells = np.random.default_rng(1).integers(1, 6, (1500, 2500), np.uint8)
    gdal.Translate(str(source / "cog.tif"), write_raster(source / "plain.tif", cells), format="COG")
    shutil.copy(source / "cog.tif", source / "cut.tif")
    return cells


def assert_nothing_private(run, directory):
    log = RecordingFeedback()
    run(log)
    assert not PRIVATE.search("".join(log.lines).encode())
    for file in directory.iterdir():
        assert not PRIVATE.search(file.read_bytes()), file.name


def test_a_cloud_optimised_geotiff_is_counted_exactly(run, remote, noise, tmp_path):
    run("classareas", MAP=remote("cog.tif"), RESULTS=str(tmp_path / "r.json"))
    cell_counts = json.loads((tmp_path / "r.json").read_text())["cells"]
    assert cell_counts == np.bincount(noise.ravel())[1:].tolist()


@pytest.mark.parametrize(
    ("file", "expected_code"), [("cut.tif", "raster_unreadable"), ("absent.tif", "map_unreadable")]
)
def test_a_server_that_fails_gives_no_count_and_no_secret(
    run_failing, remote, noise, file, expected_code
):
    failure = run_failing("classareas", MAP=remote(file))
    assert failure.code == expected_code
    assert not re.search("ann_smith|hunter2|t0ken|Traceback", failure.message)


@pytest.mark.parametrize("name", ALGORITHM_NAMES)
def test_outputs_name_no_directory(name, source, tmp_path):
    assert_nothing_private(FullRun.from_inputs(name, source, tmp_path), tmp_path)


@pytest.mark.parametrize("name", ["assess", "comparemaps", "crosstabulate", "drawsample"])
def test_outputs_name_no_server_or_credential(name, source, remote, tmp_path):
    run = FullRun.from_inputs(name, source, tmp_path)
    for _, path in run.list_files():
        run.replace_input(path, remote(path.name))
    assert_nothing_private(run, tmp_path)
    if "REPORT" in run.outputs:
        assert (
            "map_a.tif" in ParsedReport((tmp_path / "report.html").read_text(encoding="utf-8")).text
        )


@pytest.mark.parametrize(
    ("provider", "uri", "expected"),
    [
        ("ogr", "/home/ann_smith/a.gpkg|layername=plots", ["a.gpkg", "plots"]),
        ("ogr", r"C:\Users\ann_smith\a.shp", ["a.shp"]),
        ("ogr", "/vsizip//home/ann_smith/a.zip/b.shp", ["b.shp"]),
        ("delimitedtext", "file:///home/ann_smith/a%20b.csv?type=csv", ["a b.csv"]),
        ("spatialite", "dbname='/home/ann_smith/a.db' table=\"plots\" (g)", ["a.db", "plots"]),
        ("memory", "Point?field=My plots:string", []),
    ],
)
def test_layers_are_known_by_file_and_table(qgis_app, provider, uri, expected):
    layer = QgsVectorLayer(uri, "My plots", provider)
    assert (get_public_name(layer), list_source_details(layer)) == ("My plots", expected)


class DatabaseLayerStub:
    """The text of a database layer. A real feature_id would try to connect."""

    def __init__(self, provider, source):
        self.providerType = lambda: provider
        self.source = self.name = lambda: source


@pytest.mark.parametrize(
    ("provider", "uri"),
    [
        ("postgres", "dbname='d' user='ann_smith' password='a hunter2' table=\"s\".\"plots\" (g)"),
        ("ogr", "PG:dbname=d user=ann_smith password=a/hunter2|layername=plots"),
        ("ogr", "MSSQL:database=d;UID=ann_smith;PWD={a;hunter2}|layername=plots"),
        ("ogr", "OCI:ann_smith/hunter2@d|layername=plots"),
        ("ogr", "postgresql://ann_smith:hunter2@/d|layername=plots"),
    ],
)
def test_a_database_shows_only_its_table(qgis_app, provider, uri):
    layer = DatabaseLayerStub(provider, uri)
    assert (get_public_name(layer), list_source_details(layer)) == ("plots", ["plots"])
    error = AccuracyError("Cannot open {uri}", code="unreadable", uri=uri)
    assert not PRIVATE.search(str(error).encode())


def test_a_cell_still_finds_its_layer_among_those_of_one_name(source, tmp_path):
    other = shutil.copy(source / "samples.gpkg", tmp_path)
    paths = (other, source / "samples.gpkg", source / "samples.gpkg")
    layers = [QgsVectorLayer(str(path), "samples") for path in paths]
    layers[2].setSubsetString("sample_id <= 400")
    QgsProject.instance().addMapLayers(layers)
    try:
        FullRun.from_inputs("assess", source, tmp_path / "out")(SAMPLES=layers[2])
        report = ViewedReport.from_files(str(tmp_path / "out" / "report.html"))
        layer, ids = report.find_cell_features(Cell(0, 0, 0))
        assert layer is layers[2]
        assert {layer.getFeature(feature_id)["reference"] for feature_id in ids} == {
            report.data["classes"][0]
        }
        assert "sample_id <= 400" in ParsedReport(report.html).text
    finally:
        QgsProject.instance().clear()
