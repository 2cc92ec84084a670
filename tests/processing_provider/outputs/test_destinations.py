"""No output destroys an input, a file that an input uses, another layer or a sample's labels."""

import json
import os
import stat
from itertools import pairwise

import numpy as np
import pytest
from assessing import create_sample_layer
from fault_injection import make_read_only, snapshot_directory
from map_files import write_raster
from osgeo import gdal, ogr
from probe import run_failing_probe, run_probe
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsField,
    QgsProject,
    QgsVectorLayer,
    QgsVectorLayerJoinInfo,
    edit,
)
from qgis.PyQt.QtCore import QMetaType
from vector_files import format_table_uri, open_layer, read_rows, write_points

from thematic_accuracy.processing_provider.outputs.outputs import Outputs

pytestmark = pytest.mark.usefixtures("qgis_app")


def fail_if_called(*arguments):
    pytest.fail("the work started")


def assert_refused(directory, expected_code, work=fail_if_called, **values):
    before = snapshot_directory(directory)
    values = {key: str(v) if isinstance(v, os.PathLike) else v for key, v in values.items()}
    assert run_failing_probe(work, **values) == expected_code
    assert snapshot_directory(directory) == before


def write_layer(path):
    return run_probe(write_points, OUTPUT=str(path))["OUTPUT"]


@pytest.fixture
def project():
    yield QgsProject.instance()
    QgsProject.instance().clear()


@pytest.fixture
def labels_csv(tmp_path):
    path = tmp_path / "labels.csv"
    path.write_text("id,cover\n1,forest\n2,water\n")
    return path


@pytest.fixture
def class_map(tmp_path):
    return write_raster(tmp_path / "map.tif", np.tile(np.uint8([1, 2]), (20, 10)))


def test_an_output_that_is_an_input_is_refused(tmp_path):
    shapefile, package = write_layer(tmp_path / "p.shp"), write_layer(tmp_path / "p.gpkg")
    (tmp_path / "link.shp").symlink_to(shapefile)
    (tmp_path / "p.qml").write_text("<qgis/>")
    for source, key, target in [
        (shapefile, "OUTPUT", shapefile),
        (open_layer(shapefile), "OUTPUT", tmp_path / "link.shp"),
        (shapefile, "REPORT", tmp_path / "p.dbf"),
        (shapefile, "REPORT", tmp_path / "p.prj"),
        (shapefile, "REPORT", tmp_path / "p.qml"),
        (package, "OUTPUT", package),
        (package, "SECOND", format_table_uri(package, "layer_styles")),
        (f"{package}|layername=p", "OUTPUT", format_table_uri(package, "P")),
    ]:
        assert_refused(tmp_path, "output_in_use", INPUT=source, **{key: target})


@pytest.mark.parametrize("suffix", ["", "|layername=p"])
def test_another_layer_of_the_input_geopackage_is_allowed(tmp_path, suffix):
    package = write_layer(tmp_path / "p.gpkg")
    result = run_probe(write_points, INPUT=package + suffix, SECOND=format_table_uri(package, "t"))
    assert len(read_rows(result["SECOND"])) == 2
    assert len(read_rows(f"{package}|layername=p")) == 3


def test_an_input_table_is_protected_from_the_spatialite_provider(tmp_path):
    path = tmp_path / "p.sqlite"
    write_layer(path)
    target = f"spatialite://dbname='{path}' table=\"p\" (geom)"
    assert_refused(tmp_path, "output_in_use", INPUT=f"{path}|layername=p", OUTPUT=target)


def test_a_joined_table_is_an_input(tmp_path, project, labels_csv):
    layers = [
        create_sample_layer([{"id": 1}]),
        create_sample_layer([{"id": 1}]),
        open_layer(labels_csv),
    ]
    project.addMapLayers(layers)
    for layer, joined_layer in pairwise(layers):
        join = QgsVectorLayerJoinInfo()
        join.setJoinLayer(joined_layer)
        join.setJoinFieldName("id")
        join.setTargetFieldName("id")
        assert layer.addJoin(join)
    for layer in layers:
        assert_refused(tmp_path, "output_in_use", INPUT=layer, SECOND=labels_csv)


def test_the_sources_of_a_virtual_layer_are_inputs(tmp_path, project, labels_csv):
    table = project.addMapLayer(QgsVectorLayer(str(labels_csv), "labels"))
    for uri in (
        "?query=select * from labels",
        f"?layer_ref={table.id()}:t&query=select * from t",
        f"?layer=ogr:{labels_csv}:t:UTF-8&query=select * from t",
    ):
        layer = open_layer(QgsVectorLayer(uri, "query", "virtual"))
        assert_refused(tmp_path, "output_in_use", INPUT=layer, SECOND=labels_csv)


def test_the_source_of_a_vector_vrt_is_an_input(tmp_path, labels_csv):
    (tmp_path / "view.vrt").write_text(
        '<OGRVRTDataSource><OGRVRTLayer name="labels">'
        '<SrcDataSource relativeToVRT="1">labels.csv</SrcDataSource>'
        "</OGRVRTLayer></OGRVRTDataSource>"
    )
    assert_refused(tmp_path, "output_in_use", INPUT=tmp_path / "view.vrt", SECOND=labels_csv)


def test_a_source_with_a_provider_prefix_is_an_input(tmp_path, labels_csv):
    source = f"delimitedtext://{labels_csv.as_uri()}?type=csv&geomType=none"
    assert_refused(tmp_path, "output_in_use", INPUT=source, SECOND=labels_csv)


@pytest.mark.parametrize("grid_suffix", ["asc", "txt"])
def test_a_table_keeps_the_prj_of_a_grid(run, tmp_path, class_map, grid_suffix):
    grid, prj_path = tmp_path / f"m.{grid_suffix}", tmp_path / "m.prj"
    gdal.Translate(str(grid), class_map, format="AAIGrid")
    expected = prj_path.read_bytes()
    result = run("classareas", MAP=str(grid), OUTPUT=str(tmp_path / "m.shp"))
    assert len(read_rows(result["OUTPUT"])) == 2
    assert prj_path.read_bytes() == expected


def test_the_header_of_a_raster_is_an_input(run_failing, tmp_path, class_map):
    gdal.Translate(str(tmp_path / "m.bil"), class_map, format="EHdr")
    failure = run_failing(
        "classareas", MAP=str(tmp_path / "m.bil"), RESULTS=str(tmp_path / "m.hdr")
    )
    assert (failure.code, failure.parameter) == ("output_in_use", "RESULTS")


@pytest.mark.parametrize(("first", "second"), [("shp", "csv"), ("csv", "shp"), ("csv", "tsv")])
def test_a_prj_is_shared_only_in_one_crs(tmp_path, first, second):
    prj_path = tmp_path / "p.prj"
    write_layer(tmp_path / f"p.{first}")
    expected = prj_path.read_bytes()
    write_layer(tmp_path / f"p.{second}")
    assert prj_path.read_bytes() == expected
    prj_path.write_text(QgsCoordinateReferenceSystem("EPSG:4326").toWkt())
    assert_refused(tmp_path, "output_shares_prj", write_points, OUTPUT=tmp_path / f"p.{second}")


@pytest.mark.parametrize(
    ("suffix", "driver"), [("xlsx", "XLSX"), ("ods", "ODS"), ("sqlite", "SQLite")]
)
@pytest.mark.parametrize(
    ("sheets", "selector"),
    [(["plots"], "|layername=areas"), (["plots", "areas"], "|layername=areas"), (["a", "b"], "")],
)
def test_other_sheets_are_never_deleted(tmp_path, suffix, driver, sheets, selector):
    path = tmp_path / f"book.{suffix}"
    workbook = ogr.GetDriverByName(driver).CreateDataSource(str(path))
    for name in sheets:
        sheet = workbook.CreateLayer(name, geom_type=ogr.wkbNone)
        sheet.CreateField(ogr.FieldDefn("n", ogr.OFTInteger))
        sheet.CreateFeature(ogr.Feature(sheet.GetLayerDefn()))
    del sheet, workbook
    assert_refused(tmp_path, "output_has_other_layers", SECOND=f"{path}{selector}")
    assert_refused(tmp_path, "output_has_other_layers", REPORT=path)


@pytest.mark.parametrize("selector", ["", "|layername=areas"])
def test_a_workbook_of_one_output_is_replaced(tmp_path, selector):
    for _ in range(2):
        result = run_probe(write_points, SECOND=f"{tmp_path / 'book.xlsx'}{selector}")
    assert read_rows(result["SECOND"]) == [{"n": 1}, {"n": 2}]


@pytest.mark.parametrize("suffix", ["xlsx", "sqlite"])
def test_two_outputs_share_no_file_but_a_geopackage(tmp_path, suffix):
    targets = {key: f"{tmp_path}/all.{suffix}|layername={key}" for key in ("OUTPUT", "SECOND")}
    assert_refused(tmp_path, "output_in_use", write_points, **targets)


def set_label(path, field, label=1):
    layer = open_layer(path)
    with edit(layer):
        if layer.fields().lookupField(field) < 0:
            layer.addAttribute(QgsField(field, QMetaType.Type.Int))
        feature_id = next(layer.getFeatures()).id()
        layer.changeAttributeValue(feature_id, layer.fields().lookupField(field), label)


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "csv", "geojson"])
@pytest.mark.parametrize("field", ["reference", "ref_2020"])
def test_no_output_replaces_labels(run, run_failing, tmp_path, class_map, suffix, field):
    path = str(tmp_path / f"sample.{suffix}")
    for seed in (1, 2):  # a sample without labels may be drawn again
        run("drawsample", MAP=class_map, TOTAL=10, SEED=seed, OUTPUT=path)
    set_label(path, field)
    expected = read_rows(path)
    whole_file_code = "output_has_other_layers" if suffix == "gpkg" else "output_has_labels"
    for name, values, expected_code in [
        ("drawsample", {"TOTAL": 10, "OUTPUT": path}, "output_has_labels"),
        ("classareas", {"OUTPUT": path}, "output_has_labels"),
        ("classareas", {"RESULTS": path}, whole_file_code),
    ]:
        assert run_failing(name, MAP=class_map, **values).code == expected_code
        assert read_rows(path) == expected


@pytest.mark.parametrize(
    ("suffix", "target_suffix"), [("dbf", "shp"), ("xlsx", "xlsx"), ("sqlite", "sqlite")]
)
def test_labels_in_a_table_without_geometry_are_kept(tmp_path, suffix, target_suffix):
    def write_labels(algorithm, outputs: Outputs, progress):
        outputs.write_table("OUTPUT", lambda: {"sample_id": ["a", "b"], "reference": ["oak", None]})

    run_probe(write_labels, OUTPUT=str(tmp_path / f"s.{suffix}"))
    target = tmp_path / f"s.{target_suffix}"
    assert_refused(tmp_path, "output_has_labels", write_points, SECOND=target)
    assert len(read_rows(run_probe(write_labels, OUTPUT=str(target))["OUTPUT"])) > 1


def test_labels_in_a_csv_from_excel_are_kept(tmp_path):
    path = tmp_path / "s.csv"
    path.write_bytes("sample_id;año;reference\r\n1;2020;Forêt\r\n".encode("cp1252"))
    assert_refused(tmp_path, "output_has_labels", write_points, SECOND=path)


def test_a_labelled_sample_shares_its_geopackage(run, tmp_path, class_map):
    path = run("drawsample", MAP=class_map, TOTAL=10, OUTPUT=str(tmp_path / "s.gpkg"))["OUTPUT"]
    set_label(path, "reference")
    run("drawsample", MAP=class_map, TOTAL=12, OUTPUT=f"{path}|layername=second")
    assert [len(read_rows(f"{path}|layername={name}")) for name in ("s", "second")] == [10, 12]


def test_an_annotated_copy_is_replaced_after_a_correction(run, tmp_path):
    path = str(tmp_path / "checked.gpkg")
    for label in (1, 2):
        rows = [{"sample_id": n, "map": n, "reference": max(n, label)} for n in (1, 2)]
        run("assess", SAMPLES=create_sample_layer(rows), PREDICTED_FIELD="map", OUTPUT=path)
    assert [row["reference"] for row in read_rows(path)] == [2, 2]


def test_a_layer_with_unsaved_edits_is_not_replaced(tmp_path, project):
    path = write_layer(tmp_path / "p.shp")
    layer = project.addMapLayer(open_layer(path))
    layer.startEditing()
    layer.changeAttributeValue(0, 0, 7)
    assert_refused(tmp_path, "output_has_unsaved_edits", OUTPUT=path)
    layer.rollBack()


@pytest.mark.parametrize("suffix", ["shp", "dbf", "gpkg", "csv", "xlsx", "sqlite"])
@pytest.mark.parametrize("classes", [("Forest", "Water"), ("Evergreen forest", "Evergreen shrub")])
def test_a_matrix_reads_back_or_is_refused(run, run_failing, tmp_path, suffix, classes):
    counts, path = [[5, 2], [1, 6]], str(tmp_path / f"matrix.{suffix}")
    rows = [
        {"map": classes[row], "reference": classes[column]}
        for (row, column), count in np.ndenumerate(counts)
        for _ in range(count)
    ]
    values = {"SAMPLES": create_sample_layer(rows), "PREDICTED_FIELD": "map", "MATRIX_TABLE": path}
    if suffix in ("shp", "dbf") and len(classes[0]) > 10:
        assert run_failing("assess", **values).code == "output_renames_classes"
        assert list(tmp_path.iterdir()) == []
        return
    table, results_path = run("assess", **values)["MATRIX_TABLE"], tmp_path / "results.json"
    run("assessmatrix", MATRIX_LAYER=table, RESULTS=str(results_path))
    results = json.loads(results_path.read_bytes())
    assert (results["classes"], results["unweighted"]["matrix"]) == (list(classes), counts)


def test_impossible_destinations_are_refused_before_the_work(tmp_path):
    (tmp_path / "file").touch()
    (tmp_path / "directory.html").mkdir()
    write_layer(tmp_path / "p.shp")
    for targets, expected_code in [
        ({"OUTPUT": tmp_path / "t.csv", "SECOND": tmp_path / "t.csv"}, "output_in_use"),
        ({"REPORT": tmp_path / "directory.html"}, "output_not_file"),
        ({"REPORT": tmp_path / "file" / "r.html"}, "output_parent_is_file"),
        ({"FOLDER": tmp_path / "file"}, "output_not_directory"),
        ({"REPORT": tmp_path / ("x" * 300) / "r.html"}, "output_write_failed"),
        ({"SECOND": tmp_path / "p.dbf"}, "output_is_shapefile_component"),
        ({"OUTPUT": tmp_path / "p.tab"}, "output_format_unsupported"),
        ({"OUTPUT": tmp_path / "p.gpx"}, "output_format_unsupported"),
        ({"OUTPUT": "/vsimem/p.gpkg"}, "output_is_virtual"),
        ({"RASTER": "/vsimem/p.tif"}, "output_is_virtual"),
    ]:
        assert_refused(tmp_path, expected_code, **targets)


def test_a_read_only_directory_is_refused_before_the_work(tmp_path):
    with make_read_only(tmp_path):
        assert_refused(tmp_path, "output_write_failed", REPORT=tmp_path / "r.html")


def test_a_file_that_windows_holds_open_is_found_before_the_work(tmp_path, monkeypatch):
    shapefile, package = write_layer(tmp_path / "p.shp"), write_layer(tmp_path / "p.gpkg")
    replace = os.replace

    def replace_unless_open(source, target):
        if source.name in ("p.dbf", "p.gpkg"):
            raise PermissionError(13, "The file is being used by another process")
        replace(source, target)

    monkeypatch.setattr(os, "replace", replace_unless_open)
    assert_refused(tmp_path, "output_locked", OUTPUT=shapefile)
    run_probe(lambda *arguments: write_points(*arguments, count=5), OUTPUT=package)
    assert len(read_rows(package)) == 5


def test_the_staging_directory_has_default_permissions(tmp_path):
    """Windows gives a moved file the access rights of the directory in which it was created."""
    modes = []

    def record_mode(algorithm, outputs: Outputs, progress):
        modes.extend(stat.S_IMODE(path.stat().st_mode) for path in tmp_path.glob(".*"))

    (tmp_path / "plain").mkdir()
    run_probe(record_mode, REPORT=str(tmp_path / "r.html"))
    assert modes == [stat.S_IMODE((tmp_path / "plain").stat().st_mode)]
