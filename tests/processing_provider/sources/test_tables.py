"""Tables give what the user chose and sees, however the file was saved."""

import json

import numpy as np
import pytest
from osgeo import gdal, ogr
from probe import read_in_probe, run_probe
from qgis.core import (
    QgsCoordinateTransformContext,
    QgsEditorWidgetSetup,
    QgsFeature,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsProject,
    QgsVectorFileWriter,
    QgsVectorLayer,
)
from spreadsheets import save_grid

from thematic_accuracy.core.errors import AccuracyError, CancelledError
from thematic_accuracy.core.progress import NO_PROGRESS, Progress
from thematic_accuracy.core.tables.sheets import split_plain_text
from thematic_accuracy.processing_provider.sources.tables.features import (
    BulkReader,
    FeatureFilter,
    LayerSnapshot,
    convert_to_list,
)
from thematic_accuracy.processing_provider.sources.tables.files import create_table_source
from thematic_accuracy.processing_provider.sources.tables.source import GeometryKind
from thematic_accuracy.processing_provider.sources.tables.value_maps import read_value_map

pytestmark = pytest.mark.usefixtures("qgis_app")


@pytest.fixture
def project():
    yield QgsProject.instance()
    QgsProject.instance().clear()


def build_layer(kind, rows):
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:32618&field=Class:string", "samples", "memory")
    for label, wkt in rows:
        feature = QgsFeature(layer.fields())
        feature.setAttributes([label])
        feature.setGeometry(QgsGeometry.fromWkt(wkt))
        layer.dataProvider().addFeature(feature)
    return layer


def read_table(value, *fields, **options):
    return read_in_probe(
        lambda run, progress: run.table.read_table(fields, progress, **options), INPUT=value
    )


def get_read_error(layer, *fields, **options):
    with pytest.raises(AccuracyError) as raised:
        create_table_source(layer, "INPUT").read_table(fields, NO_PROGRESS, **options)
    return raised.value


@pytest.mark.parametrize(
    ("kind", "wkt"),
    [
        ("Point", "POINT (1 2)"),
        ("PointZM", "POINT ZM (1 2 3 4)"),
        ("MultiPoint", "MULTIPOINT (1 2)"),
        ("MultiPointZ", "MULTIPOINT Z (1 2 3)"),
    ],
)
def test_points_of_every_kind_and_none(kind, wkt):
    layer = build_layer(kind, [("a", wkt), (None, ""), (" ", f"{kind} EMPTY")])
    table = read_table(layer, "CLASS", points=True)
    np.testing.assert_equal(table.points.x, [1, np.nan, np.nan])
    np.testing.assert_equal(table.points.y, [2, np.nan, np.nan])
    assert table.points.crs.authid() == "EPSG:32618"
    assert table.get_labels("class").tolist() == ["a", None, None]


def test_a_sample_of_several_points_is_refused():
    layer = build_layer("MultiPoint", [("a", "MULTIPOINT (1 2, 3 4)")])
    assert get_read_error(layer, points=True).code == "multipart_sample"


def test_a_space_in_a_field_name_matches_an_underscore(tmp_path):
    table = read_table(save_grid(tmp_path / "t.csv", [["Map Class", "n"], [3, 1]]), "map_class")
    assert table.get_labels("map_class").tolist() == [3]


def test_polygons_come_as_geometries():
    table = read_table(
        build_layer("Polygon", [("a", "POLYGON ((0 0, 2 0, 0 2, 0 0))")]), geometries=True
    )
    assert table.source.geometry_kind is GeometryKind.POLYGON
    assert [geometry.area() for geometry in table.geometries] == [2]


def test_a_missing_field_lists_the_fields():
    error = get_read_error(build_layer("Point", []), "ref")
    assert error.code == "missing_field"
    assert "Class" in error.values["field_list"]


@pytest.fixture(params=["memory", "csv", "gpkg"])
def letters(request, tmp_path, project):
    if request.param == "memory":
        layer = build_layer("Point", [(letter, "POINT (0 0)") for letter in "abcd"])
    else:
        (tmp_path / "t.csv").write_text("Class,n\na,1\nb,2\nc,3\nd,4\n")
        if request.param == "gpkg":
            gdal.VectorTranslate(str(tmp_path / "t.gpkg"), str(tmp_path / "t.csv"))
        layer = QgsVectorLayer(str(tmp_path / f"t.{request.param}"), "samples")
    return project.addMapLayer(layer)


def read_classes(value):
    return "".join(read_table(value, "class").get_column("class"))


def test_selection_is_used_only_when_asked_for(letters):
    selected = QgsProcessingFeatureSourceDefinition(letters.id(), True)
    assert read_classes(selected) == ""
    letters.selectByIds([4, 2])
    assert read_classes(selected) == "bd"
    assert read_classes(letters) == "abcd"
    assert read_classes(QgsProcessingFeatureSourceDefinition(letters.id(), False, 3)) == "abc"


def test_an_expression_narrows_a_selection(letters):
    definition = QgsProcessingFeatureSourceDefinition(letters.id(), True)
    letters.selectByIds([1, 2])
    definition.filterExpression = "Class > 'a'"
    assert read_classes(definition) == "b"


def test_the_layer_filter_applies(letters):
    letters.setSubsetString("Class <> 'b'")
    assert read_classes(letters) == "acd"


def test_filtered_rows_are_counted_and_the_filter_fields_are_known(letters):
    assert read_table(letters).unselected_row_count == 0
    letters.selectByIds([1, 2, 3])
    definition = QgsProcessingFeatureSourceDefinition(letters.id(), True)
    assert read_table(definition).unselected_row_count == 1
    assert read_table(definition).source.filter_fields == ()
    definition.filterExpression = "class <> 'a'"
    assert read_table(definition).take_rows(np.array([0])).unselected_row_count == 2
    assert read_table(definition).source.filter_fields == ("Class",)
    letters.setSubsetString("\"Class\" NOT IN ('b', 'n')")
    assert read_table(letters).unselected_row_count == 1
    assert read_table(letters).source.filter_fields == ("Class",)
    assert letters.featureCount() == 3


def test_rows_filtered_from_delimited_text_are_counted(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("x,y,label\n5,5,a\n6,6,b\n7,7,b\n")
    layer = load_as_points(path)
    layer.setSubsetString("label = 'a'")
    assert create_table_source(layer, "INPUT").read_table([], NO_PROGRESS).unselected_row_count == 2


def test_unsaved_edits_count_and_later_ones_do_not(letters):
    field = letters.fields().indexOf("Class")
    letters.startEditing()
    letters.changeAttributeValue(1, field, "z")
    letters.deleteFeature(2)
    source = create_table_source(letters, "INPUT")
    letters.changeAttributeValue(3, field, "y")
    assert source.read_table(["class"], NO_PROGRESS).get_column("class") == ["z", "c", "d"]
    letters.rollBack()


def test_two_layers_of_one_name_are_distinguished(letters, project):
    other = project.addMapLayer(build_layer("Point", [("x", "POINT (0 0)")]))
    assert (read_classes(other.id()), read_classes(letters.id())) == ("x", "abcd")


def test_reading_can_be_cancelled(letters):
    with pytest.raises(CancelledError):
        create_table_source(letters, "INPUT").read_table(
            ["class"], Progress(is_cancelled=lambda: True)
        )


CLEAN = [["class", "area"], ["Forêt", 1200.5], ["Water", 30.25], ["Urban, dense", 7]]
DECORATED = [
    ["Areas by class"],
    ["Date:", "2024-01-02"],
    [],
    *CLEAN[:2],
    [],
    *CLEAN[2:],
    ["Total", 1237.75],
    [],
    ["Source: the map"],
]


def assert_clean(value):
    table = read_table(value, "Class", "AREA")
    assert table.get_labels("class").tolist() == ["Forêt", "Water", "Urban, dense"]
    assert table.get_numbers("area").tolist() == [1200.5, 30.25, 7]


@pytest.mark.parametrize("suffix", ["csv", "tsv", "txt", "xlsx", "ods"])
@pytest.mark.parametrize("grid", [CLEAN, DECORATED], ids=["clean", "decorated"])
def test_titles_blank_rows_and_totals_are_skipped(tmp_path, suffix, grid):
    path = save_grid(tmp_path / f"é.{suffix}", grid)
    assert_clean(path)
    assert read_table(path).totals_row_count == (grid is DECORATED)
    if suffix != "txt":
        assert_clean(QgsVectorLayer(path, "loaded"))


@pytest.mark.parametrize(
    "text",
    [
        "\ufeffclass;area\r\nForêt;1200,5\r\nWater;30,25\r\nUrban, dense;7\r\n;\r\n",
        "sep=;\nclass;area\nForêt;1.200,5\nWater;30,25\nUrban, dense;7",
        "class\tarea\nForêt\t1 200,5\nWater\t30,25\nUrban, dense\t7\n",
        'class, area\nForêt, "1,200.5"\nWater, 30.25\n"Urban, dense", 7\n',
        "Areas, by class, 2024\nclass;area\nForêt;1200.5\nWater;30.25\nUrban, dense;7\n",
    ],
)
def test_delimiters_and_decimal_marks(tmp_path, text):
    path = tmp_path / "t.csv"
    path.write_bytes(text.encode())
    assert_clean(str(path))
    assert_clean(QgsVectorLayer(f"{path.as_uri()}?type=csv&geomType=none", "t", "delimitedtext"))


def test_txt_table_is_split_at_spaces(tmp_path):
    path = tmp_path / "t.txt"
    path.write_text('class   area\n Forêt 1200.5\nWater  30.25 \n\n"Open water" 7\n', "utf-8")
    table = read_table(str(path), "class", "area")
    assert table.get_labels("class").tolist() == ["Forêt", "Water", "Open water"]
    assert table.get_numbers("area").tolist() == [1200.5, 30.25, 7]


@pytest.mark.parametrize("row", ["2 Forest", "2 Open water Forest"])
def test_space_separated_row_of_another_width_is_refused(row):
    with pytest.raises(AccuracyError) as raised:
        split_plain_text(f"id map reference\n1 Forest Forest\n{row}\n3 Urban Urban")
    assert (raised.value.code, raised.value.values["row"]) == ("ragged_row", 3)


def test_the_sheet_that_was_loaded_is_the_one_read(tmp_path):
    path = save_grid(tmp_path / "t.xlsx", [["class", "area"], ["no", 1]], DECORATED)
    assert_clean(f"{path}|layername=Sheet2")


@pytest.mark.parametrize(
    ("cover", "code"),
    [([["Survey of 2024"]], "cover_sheet"), ([["Author", "A"], ["Year", 2024]], "missing_field")],
)
def test_a_cover_sheet_is_refused_with_a_list_of_the_sheets(tmp_path, cover, code):
    error = get_read_error(QgsVectorLayer(save_grid(tmp_path / "t.xlsx", cover, CLEAN)), "class")
    assert error.code == code
    assert "Sheet1, Sheet2" in str(error)


def format_geojson(kind, coordinates):
    return json.dumps({"type": kind, "coordinates": coordinates})


@pytest.mark.parametrize(
    "grid",
    [
        [["LAT", "Longitude", "n"], [50.25, 10.5, 1], [None, None, 2]],
        [["lon", "lat"], [10.5, 50.25], ["#REF!", 50]],
        [["species", "dd long", "dd lat"], ["sloth", 10.5, 50.25], ["sloth", None, None]],
        [
            ["n", ".geo"],
            [1, format_geojson("Point", [10.5, 50.25])],
            [2, format_geojson("MultiPoint", [])],
        ],
    ],
)
def test_coordinate_columns_give_points(tmp_path, grid):
    table = read_table(save_grid(tmp_path / "t.csv", grid), points=True)
    assert table.source.geometry_kind is GeometryKind.POINT
    assert table.points.crs.authid() == "EPSG:4326"
    np.testing.assert_equal((table.points.x, table.points.y), ([10.5, np.nan], [50.25, np.nan]))


@pytest.mark.parametrize(
    "grid",
    [
        [["lon", "lat"], [500_000, 5_500_000]],
        [["x", "y"], [10, 50]],
        [["lon", "longitude", "lat"], [10, 11, 50]],
        [["n", ".geo"], [1, format_geojson("LineString", [[0, 0], [1, 1]])]],
    ],
)
def test_columns_that_are_not_unambiguous_degrees_give_no_points(tmp_path, grid):
    assert read_table(save_grid(tmp_path / "t.csv", grid), points=True).points is None


def test_the_field_names_that_qgis_shows_under_a_title_work_too(tmp_path):
    layer = QgsVectorLayer(save_grid(tmp_path / "t.ods", DECORATED), "t")
    second = layer.fields().names()[1]
    assert read_table(layer, second).get_numbers(second).tolist() == [1200.5, 30.25, 7]


def test_another_encoding_is_refused_unless_the_layer_names_it(tmp_path):
    path = tmp_path / "t.csv"
    path.write_bytes("class,area\nForêt,1\n".encode("cp1252"))
    assert get_read_error(QgsVectorLayer(str(path)), "class").code == "wrong_encoding"
    layer = QgsVectorLayer(str(path), "t")
    layer.setProviderEncoding("windows-1252")
    assert read_classes(layer) == "Forêt"


def test_an_ambiguous_number_names_its_field(tmp_path):
    table = read_table(save_grid(tmp_path / "t.csv", [["class", "area"], ["a", "1,234"]]), "area")
    with pytest.raises(AccuracyError) as raised:
        table.get_numbers("area")
    assert (raised.value.code, raised.value.argument) == ("ambiguous_decimal_mark", "INPUT")
    assert "area" in raised.value.values["input"]
    assert table.get_numbers("area", whole=True).tolist() == [1234]


def test_na_is_blank_among_codes_but_a_class_among_names(tmp_path):
    grid = [["code", "name"], [1, "SA"], ["NA", "NA"], [2, "#N/A"]]
    table = read_table(save_grid(tmp_path / "t.csv", grid), "code", "name")
    assert table.get_labels("code").tolist() == [1, None, 2]
    assert table.get_labels("name").tolist() == ["SA", "NA", None]


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_all_rows_include_a_first_row_that_may_be_data(tmp_path, suffix):
    path = save_grid(tmp_path / f"t.{suffix}", [["Forests", "Forest"], [9, None], [3, 1]])
    rows = read_in_probe(lambda run, progress: run.table.read_all_rows(progress), INPUT=path)
    assert rows == [["Forests", "Forest"], ["9", None], ["3", "1"]]


def test_titles_and_totals_are_not_written_out(tmp_path):
    def write_output(run, outputs, progress):
        outputs.write_annotated(
            "OUTPUT", run.table, run.table.read_table([], progress), {"n": [1, 2, 3]}
        )

    run_probe(
        write_output,
        INPUT=save_grid(tmp_path / "t.ods", DECORATED),
        OUTPUT=str(tmp_path / "o.gpkg"),
    )
    layer = QgsVectorLayer(str(tmp_path / "o.gpkg"))
    assert next(layer.getFeatures()).attributes() == [1, "Forêt", 1200.5, 1]


@pytest.mark.parametrize("suffix", ["gpkg", "shp", "csv", "xlsx", None])
def test_dates_and_flags_are_copied(tmp_path, suffix):
    from qgis.PyQt.QtCore import QDate, QDateTime, QTime

    layer = QgsVectorLayer("None?field=day:date&field=at:datetime&field=ok:boolean", "t", "memory")
    feature, day = QgsFeature(layer.fields()), QDate(2024, 1, 2)
    feature.setAttributes([day, QDateTime(day, QTime(3, 4, 5)), True])
    layer.dataProvider().addFeatures([feature, QgsFeature(layer.fields())])

    def write_output(run, outputs, progress):
        outputs.write_annotated(
            "OUTPUT", run.table, run.table.read_table([], progress), {"n": [1, 2]}
        )

    target = str(tmp_path / f"o.{suffix}") if suffix else "memory:"
    table = read_table(
        run_probe(write_output, INPUT=layer, OUTPUT=target)["OUTPUT"], "day", "at", "ok"
    )
    assert [cell and cell.replace("/", "-") for cell in table.get_column("day")] == [
        "2024-01-02",
        None,
    ]
    assert table.get_column("at")[0].replace("/", "-").startswith("2024-01-02")
    assert table.get_labels("ok").tolist() == [1, None]


@pytest.mark.parametrize("kind", ["Point", "PointZ", "PointZM"])
def test_a_geopackage_read_in_bulk_is_what_qgis_reads(tmp_path, kind):
    fields = "field=text:string(300)&field=big:long&field=real:double&field=skipped:string"
    layer = QgsVectorLayer(f"{kind}?crs=EPSG:4326&{fields}", "t", "memory")
    count = 70_000 if kind == "Point" else 50  # more than one of GDAL's batches
    features = [QgsFeature(layer.fields()) for _ in range(count)]
    for n, feature in enumerate(features):
        values = [["Forêt", "", "x" * 300][n % 3], 2**40 + n, n / 7, "no"]
        feature.setAttributes(
            [None if n % 5 == index else value for index, value in enumerate(values)]
        )
        if n % 11:
            feature.setGeometry(
                QgsGeometry.fromWkt(f"POINT ({n / 9} -1)" if n > 1 else "POINT EMPTY")
            )
    layer.dataProvider().addFeatures(features)
    path = str(tmp_path / "t.gpkg")
    QgsVectorFileWriter.writeAsVectorFormatV3(
        layer, path, QgsCoordinateTransformContext(), QgsVectorFileWriter.SaveVectorOptions()
    )
    saved = QgsVectorLayer(path)
    saved.dataProvider().deleteFeatures([3, 20])
    assert saved.featureCount() == count - 2
    for indices, points in (([0, 1, 2, 3], True), ([3], False), ([], False)):
        actual = BulkReader.from_layer(saved).read_features(indices, points, NO_PROGRESS)
        expected = LayerSnapshot(saved, FeatureFilter(limit=count)).read_features(
            indices, NO_PROGRESS, points
        )
        assert list(map(convert_to_list, actual.columns)) == expected.columns
        np.testing.assert_equal((actual.ids, actual.xy), (expected.ids, expected.xy))
    subset = frozenset({1, 4, 21, count})
    actual = BulkReader.from_layer(saved).read_features([0, 1, 2, 3], True, NO_PROGRESS, ids=subset)
    expected = LayerSnapshot(saved, FeatureFilter(subset)).read_features(
        [0, 1, 2, 3], NO_PROGRESS, True
    )
    assert list(map(convert_to_list, actual.columns)) == expected.columns
    np.testing.assert_equal((actual.ids, actual.xy), (expected.ids, expected.xy))


def load_as_points(path, x="x", y="y", extra=""):
    options = f"type=csv&xField={x}&yField={y}&crs=EPSG:32633{extra}"
    return QgsVectorLayer(f"{path.as_uri()}?{options}", "t", "delimitedtext")


def test_totals_and_blank_rows_among_points_are_skipped(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("id,x,y,class\n1,5,5,1\n2,,,2\n,,,\n3,6,6,2\nTotal,,,5\n")
    table = create_table_source(load_as_points(path), "INPUT").read_table(
        ["class"], NO_PROGRESS, points=True
    )
    assert table.get_labels("class").tolist() == [1, 2, 2]
    assert table.points.is_located.tolist() == [True, False, True]
    assert (table.totals_row_count, table.unselected_row_count) == (1, 0)


@pytest.mark.parametrize("title", ["Plots of 2024\n\n", "Plots of 2024,,,\n,,,\n"])
@pytest.mark.parametrize("field", ["class", "field_4"])
def test_a_title_that_qgis_took_for_the_field_names_is_refused(tmp_path, title, field):
    path = tmp_path / "t.csv"
    path.write_text(f"{title}id,x,y,class\n1,5,5,a\n2,6,6,b\n")
    table, selection = QgsVectorLayer(str(path), "t"), FeatureFilter(frozenset({1, 2, 3}))
    points = load_as_points(path, "field_2", "field_3")
    for source in (
        create_table_source(table, "INPUT", selection),
        create_table_source(points, "INPUT"),
    ):
        with pytest.raises(AccuracyError) as raised:
            source.read_table([field], NO_PROGRESS)
        assert raised.value.code == "title_as_header"
    assert read_classes(load_as_points(path, extra="&skipLines=2")) == read_classes(table) == "ab"


def test_a_sample_of_the_class_total_needs_no_location(tmp_path):
    path = tmp_path / "t.csv"
    path.write_text("class,x,y\nLight,5,5\nTotal,,\nTotal,4,4\nLight,6,6\nTotal,3,3\n")
    table = create_table_source(load_as_points(path), "INPUT").read_table(
        ["class"], NO_PROGRESS, points=True
    )
    assert table.points.is_located.tolist() == [True, False, True, True, True]


@pytest.mark.parametrize("kind", ["points", "table"])
@pytest.mark.parametrize("select", [False, True])
def test_a_row_of_totals_is_never_selected(run, tmp_path, project, kind, select):
    path = tmp_path / "t.csv"
    path.write_text("site,x,y,trees\nN,5,5,1\nN,6,6,2\nS,7,7,2\nTotal,,,5\n")
    layer = project.addMapLayer(
        load_as_points(path) if kind == "points" else QgsVectorLayer(str(path))
    )
    output = run("selectrecords", INPUT=layer, PERCENT=100, SELECT=select, OUTPUT="memory:")
    assert sorted(row["site"] for row in output["OUTPUT"].getFeatures()) == ["N", "N", "S"]
    assert sorted(row["site"] for row in layer.selectedFeatures()) == ["N", "N", "S"] * select


@pytest.mark.parametrize(
    ("kind", "values"),
    [
        (ogr.OFSTInt16, [-(2**15), None, 2**15 - 1, 0]),
        (ogr.OFSTBoolean, [1, None, 0, 1]),
        (ogr.OFSTFloat32, [0.5, None, 2.0, -1.25]),
        (ogr.OFTInteger64, [2**53 + 1, None, 2**53, -(2**62)]),
        (ogr.OFTInteger64, [None] * 4),
        (None, [1.0, None, 0.1, 1e300]),
        (None, [None] * 4),
    ],
)
def test_numbers_in_a_geopackage_keep_their_values_and_nulls(tmp_path, kind, values):
    field = ogr.FieldDefn("v", ogr.OFTReal if kind in (None, ogr.OFSTFloat32) else ogr.OFTInteger)
    if kind == ogr.OFTInteger64:
        field.SetType(kind)
    elif kind:
        field.SetSubType(kind)
    dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(tmp_path / "t.gpkg"))
    layer = dataset.CreateLayer("t", geom_type=ogr.wkbNone)
    layer.CreateField(field)
    dataset.StartTransaction()
    for value in values * 10:
        feature = ogr.Feature(layer.GetLayerDefn())
        feature["v"] = value
        layer.CreateFeature(feature)
    dataset.CommitTransaction()
    del feature, layer, dataset
    source = create_table_source(QgsVectorLayer(str(tmp_path / "t.gpkg")), "INPUT")
    table = source.read_table(["v"], NO_PROGRESS)
    assert table.get_column("v") == table.get_labels("v").tolist() == values * 10
    np.testing.assert_equal(table.get_numbers("v"), np.array(values * 10, float))
    assert table.is_numeric("v") == any(values)
    subset = source.read_records(np.array([7, 2, 7, 1]), NO_PROGRESS).input_columns[1].values
    assert list(subset) == [values[2], values[1], values[2], values[0]]


def test_a_value_map_distinguishes_codes_by_spelling():
    layer = QgsVectorLayer("None?field=reference:string", "sample", "memory")
    entries = [{"Oak": "5.1"}, {"Pine": "5.10"}, {"Water": "7"}]
    layer.setEditorWidgetSetup(0, QgsEditorWidgetSetup("ValueMap", {"map": entries}))
    assert read_value_map(layer, "reference") == {5.1: "Oak", "5.10": "Pine", 7: "Water"}
