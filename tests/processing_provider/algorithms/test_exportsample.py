"""`exportsample`: blindness, assignment, plots and the three formats."""

import re
import sqlite3
from collections import Counter
from contextlib import closing
from pathlib import Path
from xml.etree import ElementTree

import pytest
from full_runs import RecordingFeedback
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDistanceArea,
    QgsFeature,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsVectorLayer,
)
from team import read_csv, update_rows
from vector_files import open_layer, read_rows

KML = {"": "http://www.opengis.net/kml/2.2"}


def build_sample(count=60, crs="EPSG:32631", origin=(500_000, 100_000), step=100, ids=None):
    """Each design value has a marker that a search of a package's bytes would find."""
    fields = "sample_id:integer stratum:string stratum_ha:double map_class:integer hint:string"
    layer = QgsVectorLayer(f"Point?crs={crs}&field={'&field='.join(fields.split())}", "s", "memory")
    for index, sample_id in enumerate(ids or range(1, count + 1)):
        feature, code = QgsFeature(layer.fields()), 1 + 2 * index // count
        feature.setAttributes([sample_id, f"SECRET{code}", 98765.25, code, "SECRET"])
        point = QgsPointXY(origin[0] + index * step, origin[1])
        feature.setGeometry(QgsGeometry.fromPointXY(point))
        layer.dataProvider().addFeatures([feature])
    return layer


@pytest.fixture
def export(run, tmp_path):
    def export_sample(sample=None, **parameters):
        values = {"SAMPLES": sample or build_sample(), "FOLDER": str(tmp_path), "SEED": 1}
        return run("exportsample", **{**values, **parameters})["FILES"]

    return export_sample


@pytest.mark.parametrize("package_format", ["gpkg", "kml", "ceo"])
def test_packages_are_blind(export, tmp_path, package_format):
    files = export(FORMAT=package_format, INTERPRETERS="a,b", PLOT_GRID=2, PLOT_SIZE=30)
    assert sorted(map(Path, files)) == sorted(tmp_path.iterdir())
    for path in files:
        assert not re.search(b"SECRET|98765|stratum|map_class|hint", Path(path).read_bytes())


def test_ids_in_order_of_class_are_reported(export):
    for ids, is_expected in ((None, True), ([7 * n % 61 for n in range(1, 61)], False)):
        feedback = RecordingFeedback()
        export(build_sample(ids=ids), feedback=feedback, FORMAT="ceo")
        assert any("map_class" in line for line in feedback.lines) is is_expected


def test_workloads_and_overlap_are_even_and_seeded(export):
    def read_assignments(seed):
        files = export(FORMAT="ceo", INTERPRETERS="a,b,c", OVERLAP=20, SEED=seed)
        return [{row["PLOTID"] for row in read_csv(path)} for path in files[::2]]

    a, b, c = read_assignments(1)
    assert [len(a), len(b), len(c), len(a | b | c)] == [24, 24, 24, 60]
    assert [len(a & b), len(a & c), len(b & c)] == [4, 4, 4]
    assert read_assignments(1) == [a, b, c] != read_assignments(2)


def test_ceo_files_assign_by_address(export):
    plots, points = export(FORMAT="ceo", INTERPRETERS="a@x.org,b@x.org", PLOT_GRID=3, PLOT_SIZE=30)
    assert Path(plots).read_bytes().startswith(b"LON,LAT,PLOTID,")
    assert Path(points).read_bytes().startswith(b"LON,LAT,PLOTID,SAMPLEID\n")
    rows = read_csv(plots)
    assert Counter(row["user"] for row in rows) == {"a@x.org": 30, "b@x.org": 30}
    assert Counter(row["reviewers"] for row in rows) == {"": 54, "a@x.org": 3, "b@x.org": 3}
    assert (float(rows[0]["LON"]), len(read_csv(points))) == (3, 540)  # the zone's meridian


@pytest.mark.parametrize(
    ("crs", "origin"),
    [
        ("EPSG:4326", (179.9999, 60)),
        ("EPSG:3857", (1e6, 9e6)),
        ("EPSG:2263", (1e6, 2e5)),
        ("ESRI:54008", (6e6, 6e6)),
    ],
)
def test_plots_are_square_on_the_ground(export, crs, origin):
    files = export(build_sample(1, crs, origin), FORMAT="ceo", PLOT_GRID=3, PLOT_SIZE=90)
    points = [QgsPointXY(float(row["LON"]), float(row["LAT"])) for row in read_csv(files[1])]
    ruler, context = QgsDistanceArea(), QgsProject.instance().transformContext()
    ruler.setSourceCrs(QgsCoordinateReferenceSystem("EPSG:4326"), context)
    ruler.setEllipsoid("WGS84")
    distances = [ruler.measureLine(points[0], points[index]) for index in (2, 6, 8)]
    assert distances == pytest.approx([60, 60, 60 * 2**0.5], rel=1e-3)
    assert points[0].y() > points[6].y()
    assert 0 < (points[1].x() - points[0].x()) % 360 < 1
    assert all(abs(point.x()) <= 180 for point in points)


def test_geopackage_has_a_form_and_the_questions(export):
    sample = build_sample()
    metadata = sample.metadata()
    metadata.setKeywords({"thematic_accuracy:form": ["questions"], "other": ["SECRET"]})
    sample.setMetadata(metadata)
    (path,) = export(sample)
    layer = open_layer(path)
    id_index, label_index = map(layer.fields().indexOf, ("sample_id", "reference"))
    assert layer.editFormConfig().readOnly(id_index)
    assert not layer.editFormConfig().readOnly(label_index)
    assert layer.editorWidgetSetup(label_index).config()["map"] == [{"1": "1"}, {"2": "2"}]
    assert layer.metadata().keywords() == {"thematic_accuracy:form": ["questions"]}
    with closing(sqlite3.connect(path)) as database:
        (style,) = database.execute("SELECT styleQML FROM layer_styles").fetchone()
    assert str(Path(path).parent) not in style


def test_names_stay_text(export, tmp_path):
    names = ["=1+1", "<b>Zoë</b> & co", "../nul", "gpkg"]
    files = export(FORMAT="kml", INTERPRETERS=";".join(names), PLOT_SIZE=30, OVERLAP=0)
    assert {Path(path).parent for path in files} == {tmp_path}
    for name, path in zip(names, files, strict=True):
        document = ElementTree.parse(path).find("Document", KML)
        assert document.find("name", KML).text == name
        assert len(document.findall(".//Point", KML)) == 15
        assert len(document.findall(".//Polygon", KML)) == 15
    files = export(INTERPRETERS=";".join(names))
    assert [read_rows(path)[0]["assigned"] for path in files] == names


@pytest.mark.parametrize("package_format", ["gpkg", "kml"])
def test_a_package_with_answers_is_not_replaced(export, run_failing, tmp_path, package_format):
    export(FORMAT=package_format)
    path = Path(export(FORMAT=package_format)[0])
    if package_format == "kml":
        path.write_text(path.read_text().replace("reference: ", "reference: 2", 1))
    else:
        update_rows(path, lambda row: {"reference_why": "cloud"})
    values = {"SAMPLES": build_sample(), "FORMAT": package_format, "FOLDER": str(tmp_path)}
    assert run_failing("exportsample", **values).code == "output_has_labels"
    assert re.search(b"reference: 2|cloud", path.read_bytes())


@pytest.mark.parametrize(
    ("ids", "values", "code"),
    [
        ([1, 2], {"INTERPRETERS": "Ana, ana"}, "invalid_interpreters"),
        ([1, 2], {"INTERPRETERS": "a,b,c"}, "too_many_interpreters"),
        ([1, 2], {"PLOT_GRID": 5}, "plot_size_required"),
        ([1, 1], {}, "repeated_ids"),
        ([1, None], {}, "missing_ids"),
        ([1, -2], {"FORMAT": "ceo"}, "ids_not_integers"),
    ],
)
def test_invalid_input_writes_nothing(run_failing, tmp_path, ids, values, code):
    sample = build_sample(ids=ids)
    assert run_failing("exportsample", SAMPLES=sample, FOLDER=str(tmp_path), **values).code == code
    assert not list(tmp_path.iterdir())
