"""The effects of a labelling session on the layer's file, read back independently with OGR."""

import sqlite3
from contextlib import contextmanager
from pathlib import Path

import numpy as np
import pytest
from labelling_data import (
    SIDE,
    add_map,
    add_samples,
    get_coordinates,
    read_saved_values,
    write_raster,
)
from osgeo import ogr
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsDistanceArea,
    QgsFeature,
    QgsGeometry,
    QgsProcessingUtils,
    QgsProject,
    QgsRasterLayer,
    QgsSettings,
    QgsVectorLayer,
)

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.processing_provider.sources.maps.probe import reproject_geometry
from thematic_accuracy.ui.labelling.layer_filter import HiddenLayers
from thematic_accuracy.ui.labelling.session import LabellingSession
from thematic_accuracy.ui.labelling.settings import (
    LabellingMode,
    LabellingSettings,
    derive_field_name,
    load_settings,
    save_settings,
)
from thematic_accuracy.ui.labelling.store import is_temporary, save_as_geopackage
from thematic_accuracy.ui.layers import find_source_map


@contextmanager
def expect_error(code):
    with pytest.raises(AccuracyError) as raised:
        yield
    assert raised.value.code == code


@pytest.fixture
def start_session(qgis_app, tmp_path):
    map_id = add_map(tmp_path).id()

    def create_session(layer, mode=LabellingMode.BLIND, **settings):
        defaults = {"id_field": "sample_id", "map_id": map_id, "first_label_field": "ref_1st"}
        return LabellingSession(layer, LabellingSettings(**{**defaults, **settings}), mode)

    yield create_session
    QgsProject.instance().clear()


@pytest.fixture(params=["gpkg", "shp"])
def path(request, tmp_path):
    return tmp_path / f"samples.{request.param}"


def edit_attribute(layer, row, field, value):
    layer.startEditing()
    feature_id = sorted(layer.allFeatureIds())[row]
    assert layer.changeAttributeValue(feature_id, layer.fields().indexOf(field), value)


def test_each_label_is_on_disk_at_once_and_undo_reverts_it(start_session, path):
    session = start_session(
        add_samples(path, 3, ["5"]), interpreter_field="ref_by", interpreter="Zoë"
    )
    assert session.unit.display_id == "102"
    session.assign_label(2)
    assert (read_saved_values(path), read_saved_values(path, "ref_by")) == (
        ["5", "2", None],
        [None, "Zoë", None],
    )
    assert (session.unit.display_id, session.cursor.completed_count) == ("103", 2)
    session.move_to_id("101")
    session.assign_label(1)
    assert (read_saved_values(path), session.unit.display_id) == (["1", "2", None], "103")
    session.undo_label()
    session.undo_label()
    assert (read_saved_values(path), read_saved_values(path, "ref_by")) == (
        ["5", None, None],
        [None] * 3,
    )
    assert (session.unit.display_id, session.cursor.completed_count, session.can_undo) == (
        "102",
        1,
        False,
    )


def test_classes_are_those_on_the_map_then_those_added_or_already_used(start_session, path):
    layer = add_samples(path, 4, [" forest", "2.0", "Cloud"])
    session = start_session(layer)
    session.add_classes("Bare")
    expected_options = [(option.shortcut, option.label) for option in session.palette]
    assert expected_options == [("1", 1), ("2", 2), ("5", 5), ("3", "Cloud"), ("4", "Bare")]
    with expect_error("class_exists"):
        session.add_classes("WATER")
    reopened = LabellingSession(layer, load_settings(layer), LabellingMode.BLIND)
    assert [(option.shortcut, option.label) for option in reopened.palette] == expected_options


def test_without_a_map_the_classes_are_those_that_the_sample_stores(start_session, path):
    assert [option.label for option in start_session(add_samples(path, 9), map_id="").palette] == [
        1,
        2,
        5,
    ]


def test_zero_is_a_label_and_a_number_field_refuses_a_name(start_session, path):
    session = start_session(add_samples(path, 2, label_type=ogr.OFTInteger))
    session.add_classes("0")
    session.assign_label(0)
    assert (read_saved_values(path), session.cursor.completed_count) == ([0, None], 1)
    with expect_error("value_does_not_fit"):
        session.add_classes("Cloud")


@pytest.mark.parametrize("method_name", ["commitChanges", "rollBack"])
def test_pending_edits_are_neither_committed_nor_discarded(start_session, path, method_name):
    layer = add_samples(path, 2)
    edit_attribute(layer, 0, "remark", "mine")
    layer.deleteAttribute(layer.fields().indexOf("design"))  # shifts the fields after it
    start_session(layer).assign_label(5)
    assert (read_saved_values(path), read_saved_values(path, "remark")) == (
        ["5", None],
        [None, None],
    )
    assert next(layer.getFeatures())["remark"] == "mine"
    assert getattr(layer, method_name)()
    expected = "mine" if method_name == "commitChanges" else None
    assert (read_saved_values(path), read_saved_values(path, "remark")) == (
        ["5", None],
        [expected, None],
    )


def test_a_label_that_a_pending_edit_would_override_is_refused(start_session, path):
    layer = add_samples(path, 2)
    session = start_session(layer)
    edit_attribute(layer, 0, "reference", "1")
    with expect_error("unit_has_pending_edits"):
        session.assign_label(5)
    with expect_error("layer_has_pending_edits"):
        start_session(layer, label_field="second")
    assert layer.isModified()
    assert read_saved_values(path) == [None, None]


def test_a_sample_that_is_not_yet_saved_is_refused(start_session, path):
    layer = add_samples(path, 1, ["1"])
    layer.startEditing()
    layer.addFeature(QgsFeature(layer.fields()))
    with expect_error("unit_has_pending_edits"):
        start_session(layer).assign_label(5)


def test_a_renumbered_shapefile_never_gets_a_label_on_the_wrong_sample(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.shp", 4, ["1"])
    session = start_session(layer)
    layer.dataProvider().deleteFeatures([0])
    with expect_error("unit_changed"):
        session.assign_label(5)
    session.reload_layer()
    session.assign_label(5)
    assert read_saved_values(layer.source(), "sample_id") == [102, 103, 104]
    assert read_saved_values(layer.source()) == ["5", None, None]


def test_labels_from_another_program_are_skipped_and_not_undone(start_session, tmp_path):
    path = tmp_path / "s.gpkg"
    session = start_session(add_samples(path, 4))
    other = ogr.Open(str(path), update=True)
    other.ExecuteSQL("UPDATE s SET reference = '2' WHERE sample_id IN (102, 103)")
    session.assign_label(1)
    assert (session.unit.display_id, session.cursor.completed_count) == ("104", 3)
    other.ExecuteSQL("UPDATE s SET reference = '5' WHERE sample_id = 101")
    with expect_error("undo_conflict"):
        session.undo_label()
    assert read_saved_values(path) == ["5", "2", "2", None]


def test_a_lock_is_reported_at_the_start_and_during_the_session(
    start_session, tmp_path, monkeypatch
):
    monkeypatch.setenv("SQLITE_BUSY_TIMEOUT", "50")
    path = tmp_path / "s.gpkg"
    layer = add_samples(path, 2)
    session = start_session(layer)
    other = sqlite3.connect(path, isolation_level=None)
    other.execute("BEGIN IMMEDIATE")
    with expect_error("label_not_saved"):
        start_session(layer)
    with expect_error("label_not_saved"):
        session.assign_label(1)
    assert (session.unit.display_id, session.cursor.completed_count) == ("101", 0)
    other.execute("ROLLBACK")
    other.close()
    session.assign_label(2)
    assert read_saved_values(path) == ["2", None]


def test_read_only_layers_are_reported_at_the_start(start_session, tmp_path):
    read_only_layer = add_samples(tmp_path / "s.gpkg", 2)
    read_only_layer.setReadOnly(True)
    (tmp_path / "s.csv").write_text("sample_id,reference\n1,\n")
    text = QgsVectorLayer((tmp_path / "s.csv").as_uri() + "?geomType=none", "s", "delimitedtext")
    for layer in (read_only_layer, text):
        with expect_error("layer_read_only"):
            start_session(layer)


def test_a_note_that_a_shapefile_would_truncate_is_refused(start_session, tmp_path):
    session = start_session(add_samples(tmp_path / "s.shp", 1), note_field="ref_note")
    session.write_attribute("ref_note", "haze")
    with expect_error("value_does_not_fit"):
        session.write_attribute("ref_note", "x" * 300)
    assert read_saved_values(tmp_path / "s.shp", "ref_note") == ["haze"]


@pytest.mark.parametrize(
    ("settings", "code"),
    [
        ({"label_field": "Map_Class"}, "field_not_writable"),
        ({"label_field": "stratum_ha"}, "field_not_writable"),
        ({"label_field": "drawn_n"}, "field_not_writable"),
        ({"label_field": "fid"}, "field_not_writable"),
        ({"label_field": ""}, "label_field_missing"),
        ({"note_field": "REFERENCE"}, "field_chosen_twice"),
        ({"label_field": "remark", "id_field": "remark"}, "field_chosen_twice"),
    ],
)
def test_fields_that_must_not_be_overwritten_are_refused(start_session, tmp_path, settings, code):
    with expect_error(code):
        start_session(add_samples(tmp_path / "s.gpkg", 1), **settings)


@pytest.mark.parametrize("prefix", ["pl_", "table_"])
def test_design_fields_are_found_behind_a_prefix(start_session, tmp_path, prefix):
    layer = add_samples(tmp_path / "s.gpkg", 3, ["5", "2", "2"])  # the map has 5, 1, 2
    for name in ("sample_id", "stratum", "design", "map_class"):
        layer.dataProvider().renameAttributes({layer.fields().indexOf(name): prefix + name})
    layer.updateFields()
    defaults = load_settings(layer)
    assert (defaults.id_field, defaults.shuffled) == (f"{prefix}sample_id", False)
    map_layer = find_source_map(layer)
    assert map_layer.name() == "Land cover"
    assert layer in HiddenLayers([map_layer])
    with expect_error("field_not_writable"):
        start_session(layer, label_field=f"{prefix}stratum", id_field="")
    session = start_session(
        layer, LabellingMode.DISAGREEMENTS, map_id="", id_field=defaults.id_field
    )
    assert (len(session.cursor), session.unit.display_id) == (1, "102")
    assert session.build_assess_parameters()["PREDICTED_FIELD"] == f"{prefix}map_class"


def test_a_band_is_sent_to_assess_only_if_it_was_chosen(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.gpkg", 2, ["5"])
    assert "BAND" not in start_session(layer).build_assess_parameters()
    assert start_session(layer, band=1).build_assess_parameters()["BAND"] == 1


def test_an_rgb_image_is_a_map_only_if_a_band_is_chosen(start_session, tmp_path):
    path = write_raster(tmp_path / "rgb.tif", [np.full((SIDE, SIDE), value) for value in (1, 2, 3)])
    map_id = QgsProject.instance().addMapLayer(QgsRasterLayer(path, "Image")).id()
    layer = add_samples(tmp_path / "s.gpkg", 1)
    with pytest.raises(AccuracyError) as raised:
        start_session(layer, map_id=map_id)
    assert raised.value.code == "rgb_image"
    assert [option.label for option in start_session(layer, map_id=map_id, band=2).palette] == [2]


def test_settings_are_stored_under_the_released_keys(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.gpkg", 1)
    expected = LabellingSettings(comparison_field=tmp_path.name, hidden_layer_ids=["a", "b"])
    save_settings(layer, expected)
    assert load_settings(layer) == expected
    profile = QgsSettings()
    entries = [profile.value(key) for key in profile.allKeys() if "/labelling/" in key]
    stored = [(entry["rival_field"], entry["also_hidden"]) for entry in entries]
    assert (tmp_path.name, ["a", "b"]) in stored


def test_band_1_of_released_settings_is_not_a_choice(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.gpkg", 1)
    profile = QgsSettings()
    previous_keys = set(profile.allKeys())
    save_settings(layer, LabellingSettings(band=1))
    assert load_settings(layer).band == 1
    (key,) = set(profile.allKeys()) - previous_keys
    profile.setValue(key, {"label_field": "mine", "band": 1})
    assert load_settings(layer) == LabellingSettings(label_field="mine")


def test_a_second_interpreter_has_fields_of_their_own(start_session, path):
    layer = add_samples(path, 2, ["1", "Cloud"])
    session = start_session(layer, label_field="reference2")
    assert (session.cursor.completed_count, session.palette.find_option("Cloud")) == (0, None)
    session.assign_label(5)
    assert (read_saved_values(path), read_saved_values(path, "reference2")) == (
        ["1", "Cloud"],
        ["5", None],
    )
    fields = ["reference", "reference2", "label_one", "label_two", "ab"]
    names = {derive_field_name(layer, field, "note") for field in fields}
    assert len(names) == len(fields)
    assert path.suffix == ".gpkg" or max(map(len, names)) <= 10


def test_review_visits_the_disagreements_and_keeps_the_first_label(start_session, path):
    # The map has 5, 1, 2, 5, 1 at these samples.
    layer = add_samples(path, 5, ["5", "2", "water", None, "Cloud"])
    session = start_session(layer, LabellingMode.DISAGREEMENTS)
    assert (len(session.cursor), session.unit.display_id) == (2, "102")
    session.assign_label(5)
    session.move_to_previous()
    session.assign_label(1)
    assert session.unit.display_id == "105"
    session.assign_label("Cloud")
    assert session.cursor.is_finished
    assert read_saved_values(path) == ["5", "1", "water", None, "Cloud"]
    assert read_saved_values(path, "ref_1st") == [None, "2", None, None, "Cloud"]
    for _ in range(3):
        session.undo_label()
    assert (read_saved_values(path)[1], read_saved_values(path, "ref_1st")) == ("2", [None] * 5)


def test_review_of_another_interpreter_and_of_the_selection(start_session, path):
    layer = add_samples(path, 3, ["1", "Forest", "2"])
    second = start_session(layer, label_field="second")
    for label in (5, 1):
        second.assign_label(label)
    session = start_session(layer, LabellingMode.DISAGREEMENTS, comparison_field="second")
    assert (len(session.cursor), session.unit.display_id) == (1, "101")
    with expect_error("nothing_to_review"):
        start_session(layer, LabellingMode.SELECTION)
    layer.selectByExpression("sample_id > 101")
    session = start_session(layer, LabellingMode.SELECTION)
    assert (len(session.cursor), session.unit.display_id) == (2, "102")
    with expect_error("unit_id_not_found"):
        session.move_to_id("101")


@pytest.mark.parametrize("name", ["999", "", "' OR 1=1 --", "{0}"])
def test_an_unknown_id_does_not_move_the_cursor(start_session, path, name):
    session = start_session(add_samples(path, 3))
    with expect_error("unit_id_not_found"):
        session.move_to_id(name)
    assert session.unit.display_id == "101"


def test_a_filter_is_honoured(start_session, path):
    layer = add_samples(path, 4)
    layer.setSubsetString("sample_id > 102")
    session = start_session(layer)
    session.assign_label(1)
    assert (len(session.cursor), read_saved_values(path)) == (2, [None, None, "1", None])


def test_the_outline_is_the_cell_or_a_circle_in_metres(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.gpkg", 1)
    geographic_crs = QgsCoordinateReferenceSystem("EPSG:4326")
    point = reproject_geometry(next(layer.getFeatures()).geometry(), layer.crs(), geographic_crs)
    cell = reproject_geometry(
        start_session(layer).probe.build_outline(point, geographic_crs), geographic_crs, layer.crs()
    )
    x, y = get_coordinates(101)
    box = cell.boundingBox()
    corners = (box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum())
    assert corners == pytest.approx((x - 7.5, y - 7.5, x + 22.5, y + 22.5), abs=1e-3)
    calculator = QgsDistanceArea()
    calculator.setSourceCrs(geographic_crs, QgsProject.instance().transformContext())
    calculator.setEllipsoid("WGS84")
    ring = start_session(layer, radius=45).probe.build_outline(point, geographic_crs).asPolygon()[0]
    distances = [calculator.measureLine(point.asPoint(), vertex) for vertex in ring]
    assert distances == pytest.approx([45] * len(ring), rel=1e-3)
    assert start_session(layer).probe.build_outline(QgsGeometry(), geographic_crs).isEmpty()


def test_a_temporary_layer_is_saved_but_never_over_a_file(start_session, tmp_path):
    path = tmp_path / "samples.gpkg"
    assert not is_temporary(add_samples(path, 2, ["1", "2"]))
    assert is_temporary(add_samples(Path(QgsProcessingUtils.generateTempFilename("s.gpkg")), 1))
    layer = QgsVectorLayer("Point?field=fid:integer&field=sample_id:integer", "s", "memory")
    for sample_id in (7, 8):
        feature = QgsFeature(layer.fields())
        feature.setAttributes([1, sample_id])
        layer.dataProvider().addFeature(feature)
    layer.selectByExpression("sample_id = 8")
    assert is_temporary(layer)
    with expect_error("file_exists"):
        save_as_geopackage(layer, path)
    with expect_error("layer_not_saved"):
        save_as_geopackage(layer, tmp_path / "missing" / "new.gpkg")
    save_as_geopackage(layer, tmp_path / "new.gpkg")
    assert [feature["sample_id"] for feature in layer.selectedFeatures()] == [8]
    start_session(layer).assign_label(5)
    assert (read_saved_values(path), read_saved_values(tmp_path / "new.gpkg")) == (
        ["1", "2"],
        ["5", None],
    )
