"""Outputs are written to every kind of destination completely, or not at all."""

import gc
import zipfile

import numpy as np
import pytest
from fault_injection import limit_file_size, snapshot_directory
from osgeo import gdal
from probe import create_probe, run_failing_probe, run_probe
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingModelAlgorithm,
    QgsProcessingModelChildAlgorithm,
    QgsProcessingModelChildParameterSource,
    QgsProcessingModelOutput,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingProvider,
    QgsProject,
    QgsVectorLayer,
)
from vector_files import format_table_uri, open_layer, read_rows, write_points

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.core.labels import Labels
from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.processing_provider.outputs.outputs import Outputs
from thematic_accuracy.processing_provider.sources.geometries import Points
from thematic_accuracy.processing_provider.sources.tables.files import create_table_source

pytestmark = pytest.mark.usefixtures("qgis_app")

FORMATS = ["gpkg", "shp", "csv", "geojson", "xlsx", "ods"]
NAMES = ["=1+1", "Bosque húmedo 森林", "of:=1+1", "@x", "-"]


def write_columns(columns, target):
    def write_table(algorithm, outputs: Outputs, progress):
        outputs.write_table("OUTPUT", lambda: columns)

    return run_probe(write_table, OUTPUT=target)


def test_an_output_not_requested_is_never_built():
    def write_outputs(algorithm, outputs: Outputs, progress):
        outputs.write_text("REPORT", pytest.fail)
        outputs.write_table("OUTPUT", pytest.fail)
        outputs.set_number("KAPPA", np.float64(0.5))
        outputs.set_number("VARIANCE", np.nan)

    results = run_probe(write_outputs)
    assert results == {"KAPPA": 0.5, "VARIANCE": None}
    assert type(results["KAPPA"]) is float


@pytest.mark.parametrize("suffix", [*FORMATS, "dbf", "sqlite", "db", "json", None])
def test_values_read_back(tmp_path, suffix):
    columns = {
        "name": Labels.from_values(NAMES),
        "cells": np.array([2**40 + 1, 0, -1, 2, 3]),
        "area": np.array([np.nan, 0.125, 12345678901.5, np.inf, 1]),
    }
    target = str(tmp_path / f"é 表.{suffix}") if suffix else "TEMPORARY_OUTPUT"
    result = write_columns(columns, target)
    layer = open_layer(result["OUTPUT"])
    table = create_table_source(layer, "INPUT").read_table(list(columns), NO_PROGRESS)
    assert table.get_labels("name").tolist() == NAMES
    assert table.get_labels("cells").tolist() == [2**40 + 1, 0, -1, 2, 3]
    np.testing.assert_equal(table.get_numbers("area"), [np.nan, 0.125, 12345678901.5, np.nan, 1])
    assert not list(tmp_path.glob(".*"))


@pytest.mark.parametrize("suffix", ["csv", "xlsx", "ods"])
def test_a_spreadsheet_would_run_no_formula(tmp_path, suffix):
    path = tmp_path / f"table.{suffix}"
    columns = {"=2+2": NAMES, "n": [-1] * 5}
    write_columns(columns, str(path))
    if suffix == "csv":
        assert path.read_text("utf-8-sig").splitlines()[:2] == ["'=2+2,n", "'=1+1,-1"]
    else:
        with zipfile.ZipFile(path) as archive:
            xml = b"".join(map(archive.read, archive.namelist()))
        assert b"=1+1" in xml
        assert b"<f>" not in xml
        assert b"table:formula" not in xml


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "csv", "geojson", "sqlite"])
def test_points_keep_their_coordinates_and_crs(tmp_path, suffix):
    layer = open_layer(run_probe(write_points, OUTPUT=str(tmp_path / f"a/b/p.{suffix}"))["OUTPUT"])
    assert layer.crs().authid() == "EPSG:32618"
    assert [item.geometry().asPoint().y() for item in layer.getFeatures()] == [10, 11, 12]


@pytest.mark.parametrize("suffix", ["xlsx", "dbf"])
def test_a_format_without_geometry_gets_coordinates(tmp_path, suffix):
    result = run_probe(write_points, OUTPUT=str(tmp_path / f"p.{suffix}"))
    assert [row["point_y"] for row in read_rows(result["OUTPUT"])] == [10, 11, 12]


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("failure", ["error", "cancel"])
def test_a_failed_run_changes_nothing(tmp_path, suffix, failure):
    targets = {"OUTPUT": str(tmp_path / f"p.{suffix}"), "REPORT": str(tmp_path / "r.html")}
    run_probe(write_points, **targets)
    before, feedback = snapshot_directory(tmp_path), QgsProcessingFeedback()

    def write_outputs(algorithm, outputs: Outputs, progress):
        write_points(algorithm, outputs, progress, count=5)
        if failure == "error":
            raise AccuracyError("No.", code="injected")
        feedback.cancel()

    with pytest.raises(QgsProcessingException):
        run_probe(write_outputs, feedback, **targets, SECOND=str(tmp_path / "new" / "t.csv"))
    assert snapshot_directory(tmp_path) == before


def test_a_failed_run_leaves_no_memory_layer():
    def write_outputs(*arguments):
        write_points(*arguments)
        raise AccuracyError("No.", code="injected")

    context = QgsProcessingContext()
    with pytest.raises(QgsProcessingException):
        run_probe(write_outputs, context=context, OUTPUT="memory:")
    assert context.temporaryLayerStore().count() == 0


def test_files_already_moved_are_rolled_back_when_a_later_one_cannot_be(tmp_path):
    report = tmp_path / "r.html"
    report.write_text("old")

    def write_outputs(*arguments):
        write_points(*arguments)
        (tmp_path / "t.csv").mkdir()

    for key in ("OUTPUT", "SECOND"):
        other = {"OUTPUT": "SECOND", "SECOND": "OUTPUT"}[key]
        targets = {key: str(tmp_path / "t.csv"), other: str(tmp_path / "p.gpkg")}
        assert (
            run_failing_probe(write_outputs, REPORT=str(report), **targets) == "output_write_failed"
        )
        (tmp_path / "t.csv").rmdir()
        assert snapshot_directory(tmp_path) == {report: b"old"}


@pytest.mark.parametrize("suffix", FORMATS)
@pytest.mark.parametrize("share", [0.3, 0.999])
def test_a_full_disk_changes_nothing(tmp_path, suffix, share):
    def write_outputs(*arguments):
        write_points(*arguments, count=3000)

    target = str(tmp_path / f"p.{suffix}")
    run_probe(write_outputs, OUTPUT=target)
    before = snapshot_directory(tmp_path)
    max_size = int(max(map(len, before.values())) * share)
    with limit_file_size(max_size):
        assert run_failing_probe(write_outputs, OUTPUT=target) == "output_write_failed"
    assert snapshot_directory(tmp_path) == before


def test_a_geopackage_that_cannot_grow_keeps_its_layers(tmp_path):
    def write_outputs(*arguments):
        write_points(*arguments, count=3000)

    path, report = tmp_path / "all.gpkg", tmp_path / "r.html"
    run_probe(write_outputs, OUTPUT=format_table_uri(path, "first"))
    max_size = path.stat().st_size + 20_000
    with limit_file_size(max_size):
        code = run_failing_probe(
            write_outputs, OUTPUT=format_table_uri(path, "second"), REPORT=str(report)
        )
    assert code == "output_write_failed"
    assert list(tmp_path.iterdir()) == [path]
    assert len(read_rows(str(path))) == 3000
    assert not QgsVectorLayer(f"{path}|layername=second").isValid()


def test_layers_join_a_geopackage_and_replace_only_those_of_the_same_name(tmp_path):
    path = tmp_path / "all.gpkg"
    first = run_probe(
        write_points, OUTPUT=format_table_uri(path, "a b"), SECOND=format_table_uri(path, "t")
    )
    assert [len(read_rows(first[key])) for key in ("OUTPUT", "SECOND")] == [3, 2]
    for count in (4, 5):
        result = run_probe(
            lambda *arguments, n=count: write_points(*arguments, count=n), OUTPUT=str(path)
        )
        assert result["OUTPUT"] == f"{path}|layername=all"
        assert len(read_rows(result["OUTPUT"])) == count
    assert [len(read_rows(first[key])) for key in ("OUTPUT", "SECOND")] == [3, 2]


def test_an_old_index_is_deleted_with_its_shapefile(tmp_path):
    run_probe(write_points, OUTPUT=str(tmp_path / "p.shp"))
    (tmp_path / "p.qix").write_bytes(b"stale")
    (tmp_path / "p.qml").write_text("the user's style")
    run_probe(write_points, OUTPUT=str(tmp_path / "p.shp"))
    assert not (tmp_path / "p.qix").exists()
    assert (tmp_path / "p.qml").exists()


def test_a_directory_keeps_its_other_files(tmp_path):
    (tmp_path / "mine.txt").write_text("mine")

    def write_file(algorithm, outputs: Outputs, progress):
        (outputs.stage_path("FOLDER") / "new.txt").write_text("new")

    result = run_probe(write_file, FOLDER=str(tmp_path))
    assert result["FOLDER"] == str(tmp_path)
    assert snapshot_directory(tmp_path) == {
        tmp_path / "mine.txt": b"mine",
        tmp_path / "new.txt": b"new",
    }


def write_annotated(algorithm, outputs: Outputs, progress):
    table = algorithm.table.read_table([], progress)
    added = {"Reference": ["x", "y", "y"], "same": [2, 1, 1], "producers_a": [1] * 3}
    added["producers_b"] = [2] * 3
    outputs.write_annotated("OUTPUT", algorithm.table, table, added, rows=np.array([1, 0, 0]))


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_annotated_rows_keep_input_fields_under_distinct_names(tmp_path, suffix):
    source = tmp_path / "in.csv"
    source.write_text("WKT,fid,reference,same\nPOINT (1 2),7,a,1\nPOINT (3 4),7,b,2\n")
    result = run_probe(write_annotated, INPUT=str(source), OUTPUT=str(tmp_path / f"out.{suffix}"))
    first = read_rows(result["OUTPUT"])[0]
    assert (first["fid"], first["Reference"], first["same"]) == ("7", "x", 2)
    assert "same_2" not in first
    names = {
        "gpkg": "reference_2 producers_a producers_b",
        "shp": "referenc_2 producers_ producer_2",
    }
    assert [first[name] for name in names[suffix].split()] == ["b", 1, 2]
    assert [f.geometry().asPoint().x() for f in open_layer(result["OUTPUT"]).getFeatures()] == [
        3,
        1,
        1,
    ]


def test_text_too_long_for_a_shapefile_is_refused(tmp_path):
    def write_outputs(algorithm, outputs: Outputs, progress):
        outputs.write_table("OUTPUT", lambda: {"name": ["é" * 200]})

    assert (
        run_failing_probe(write_outputs, OUTPUT=str(tmp_path / "t.shp")) == "output_text_too_long"
    )


@pytest.mark.parametrize("name", ["TEMPORARY_OUTPUT", "p.gpkg"])
def test_a_layer_is_loaded_and_styled_on_completion(tmp_path, name):
    import processing

    def write_outputs(algorithm, outputs: Outputs, progress):
        points = Points(np.ones(1), np.ones(1), QgsCoordinateReferenceSystem("EPSG:4326"))
        outputs.write_points(
            "OUTPUT", points, {"n": [1]}, style=lambda layer: layer.setOpacity(0.25)
        )
        gc.collect()

    project = QgsProject.instance()
    target = str(tmp_path / name) if "." in name else name
    processing.runAndLoadResults(create_probe(write_outputs), {"OUTPUT": target})
    (layer,) = project.mapLayers().values()
    assert (layer.featureCount(), layer.opacity()) == (1, 0.25)
    project.clear()


def test_rows_can_be_appended_to_a_layer(tmp_path):
    from qgis.core import QgsProperty, QgsRemappingSinkDefinition

    path = run_probe(write_points, SECOND=str(tmp_path / "t.gpkg"))["SECOND"]
    remapping = QgsRemappingSinkDefinition()
    remapping.setDestinationFields(open_layer(path).fields())
    remapping.addMappedField("n", QgsProperty.fromField("n"))
    target = QgsProcessingOutputLayerDefinition(path)
    target.setRemappingDefinition(remapping)
    run_probe(write_points, SECOND=target)
    assert [row["n"] for row in read_rows(path)] == [1, 2, 1, 2]


def test_a_model_passes_an_output_on(qgis_app, tmp_path):
    import processing

    class Probes(QgsProcessingProvider):
        def id(self):
            return "probes"

        def name(self):
            return "Probes"

        def loadAlgorithms(self):
            self.addAlgorithm(create_probe(write_points))

    provider = Probes()
    qgis_app.processingRegistry().addProvider(provider)
    model = QgsProcessingModelAlgorithm("model")
    probe_step = QgsProcessingModelChildAlgorithm("probes:exampledata")
    probe_step.setChildId("probe_step")
    native_step = QgsProcessingModelChildAlgorithm("native:centroids")
    native_step.setChildId("native_step")
    link = QgsProcessingModelChildParameterSource.fromChildOutput("probe_step", "OUTPUT")
    native_step.addParameterSources("INPUT", [link])
    final = QgsProcessingModelOutput("final")
    final.setChildOutputName("OUTPUT")
    native_step.setModelOutputs({"final": final})
    model.addChildAlgorithm(probe_step)
    model.addChildAlgorithm(native_step)
    model.updateDestinationParameters()
    key = model.destinationParameterDefinitions()[0].name()
    processing.run(model, {key: str(tmp_path / "final.gpkg")})
    qgis_app.processingRegistry().removeProvider(provider)
    assert [row["cells"] - 2**40 for row in read_rows(str(tmp_path / "final.gpkg"))] == [0, 1, 2]


def test_a_geopackage_of_rasters_keeps_them(tmp_path):
    path = str(tmp_path / "all.gpkg")
    raster = gdal.GetDriverByName("MEM").Create("", 2, 2)
    raster.SetGeoTransform((0, 1, 0, 2, 0, -1))
    raster.GetRasterBand(1).Fill(7)
    gdal.GetDriverByName("GPKG").CreateCopy(path, raster, options=["RASTER_TABLE=map"])
    assert len(read_rows(run_probe(write_points, OUTPUT=path)["OUTPUT"])) == 3
    assert gdal.Open(path).ReadAsArray().flat[0] == 7
