"""Plots, fractions, questions, reasons, team queues and time series, read back with OGR."""

import shutil

import numpy as np
import pytest
from labelling_data import (
    SIDE,
    add_columns,
    add_map,
    add_plots,
    add_samples,
    get_coordinates,
    read_saved_values,
    write_raster,
)
from loopback import serve_directory
from osgeo import gdal
from qgis.core import QgsEditorWidgetSetup, QgsProject, QgsRasterLayer, QgsVectorLayer

from thematic_accuracy.core.errors import AccuracyError
from thematic_accuracy.ui.labelling import session as session_module
from thematic_accuracy.ui.labelling.chart import (
    CellRequest,
    SeriesReader,
    build_requests,
    list_chart_layers,
    list_chart_sources,
    render_chart,
)
from thematic_accuracy.ui.labelling.plots import build_plot_layer
from thematic_accuracy.ui.labelling.session import LabellingSession
from thematic_accuracy.ui.labelling.settings import LabellingMode, LabellingSettings, load_settings

QUESTIONS = ["Année: 2015-2024", "Driver: Fire; Logging, selective"]


@pytest.fixture
def start_session(qgis_app, tmp_path):
    map_id = add_map(tmp_path).id()

    def create_session(layer, mode=LabellingMode.BLIND, **settings):
        defaults = {"id_field": "sample_id", "map_id": map_id, "first_label_field": "ref_1st"}
        return LabellingSession(layer, LabellingSettings(**{**defaults, **settings}), mode)

    yield create_session
    QgsProject.instance().clear()


def get_error_code(function, *arguments, **options):
    with pytest.raises(AccuracyError) as raised:
        function(*arguments, **options)
    return raised.value.code


def test_a_plot_is_one_unit_and_is_pending_until_every_sub_point_is_labelled(
    start_session, tmp_path
):
    path = tmp_path / "s.gpkg"
    session = start_session(add_plots(path, 3, 2), interpreter_field="ref_by", interpreter="Ana")
    session.select_points([1, 3])
    session.assign_label(2)
    assert (len(session.cursor), session.cursor.completed_count) == (3, 0)
    assert read_saved_values(path)[:5] == [None, "2", None, "2", None]
    assert read_saved_values(path, "ref_by")[:5] == ["Ana"] * 4 + [None]
    session.move_to_id("103")
    session.assign_label(5)
    assert (session.unit.display_id, session.cursor.completed_count) == ("103", 1)
    session.undo_label()
    session.undo_label()
    assert (session.unit.display_id, read_saved_values(path)) == ("101", [None] * 12)
    session.assign_label(1)
    assert session.build_assess_parameters()["PLOT_FIELD"] == "sample_id"


def test_a_plot_is_saved_entirely_or_not_at_all(start_session, tmp_path):
    layer = add_plots(tmp_path / "s.gpkg", 1, 2)
    session = start_session(layer)
    layer.startEditing()
    layer.changeAttributeValue(4, layer.fields().indexOf("reference"), "5")
    assert get_error_code(session.assign_label, 1) == "unit_has_pending_edits"
    assert read_saved_values(layer.source()) == [None] * 4


def test_plots_need_distinct_ids(start_session, tmp_path):
    layer = add_columns(add_samples(tmp_path / "s.gpkg", 2), sample_id=[7, 7])
    assert get_error_code(build_plot_layer, layer, 2, 30, "reference") == "plot_ids_repeated"


def test_a_review_of_a_plot_replaces_only_the_disagreeing_sub_points(start_session, tmp_path):
    # The western sub-points are in a cell of class 2, and the eastern ones in a cell of class 5.
    layer = add_columns(add_plots(tmp_path / "s.gpkg", 1, 2, 40), reference=[*"2255"])
    start_session(layer, LabellingMode.DISAGREEMENTS).assign_label(1)
    assert read_saved_values(layer.source()) == [*"2115"]
    assert read_saved_values(layer.source(), "ref_1st") == [None, "2", "5", None]


@pytest.mark.parametrize(("suffix", "field"), [("gpkg", "reference_why"), ("shp", "ref_why")])
def test_a_reason_completes_a_unit_and_a_label_clears_it(start_session, tmp_path, suffix, field):
    layer = add_samples(tmp_path / f"s.{suffix}", 3, ["5"])
    session = start_session(layer)
    session.move_to_id("101")
    session.mark_uninterpretable("Cloud")
    session.mark_uninterpretable("Haze")
    assert read_saved_values(layer.source()) == [None] * 3
    assert read_saved_values(layer.source(), field) == ["Cloud", "Haze", None]
    resumed = start_session(layer)
    assert (resumed.unit.display_id, resumed.cursor.completed_count) == ("103", 2)
    resumed.move_to_id("102")
    resumed.assign_label(1)
    assert read_saved_values(layer.source(), field) == ["Cloud", None, None]


@pytest.mark.parametrize("suffix", ["gpkg", "shp"])
def test_a_copy_of_the_file_has_the_same_form(start_session, tmp_path, suffix):
    layer = add_samples(tmp_path / f"s.{suffix}", 2)
    session = start_session(layer, label_field="cover", is_fraction=True, questions=QUESTIONS)
    year_field, driver_field = session.questions
    session.write_attribute(year_field, 2019)
    session.write_attribute(driver_field, "Logging, selective")
    session.assign_label(0.125)
    assert session.build_assess_parameters()["VALUE_TYPE"] == "fraction"
    QgsProject.instance().clear()
    (tmp_path / "copy").mkdir()
    for file in tmp_path.glob("s.*"):
        shutil.copy(file, tmp_path / "copy")
    path = tmp_path / "copy" / f"s.{suffix}"
    settings = load_settings(QgsVectorLayer(str(path)))
    assert (settings.is_fraction, settings.questions) == (True, QUESTIONS)
    saved = [read_saved_values(path, field)[0] for field in ("cover", year_field, driver_field)]
    assert saved == [0.125, 2019, "Logging, selective"]


def test_a_question_never_takes_the_field_of_another_purpose(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.gpkg", 1)
    assert get_error_code(start_session, layer, questions=["Why?"]) == "field_chosen_twice"


def test_a_field_of_classes_is_not_a_field_of_fractions(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.gpkg", 1, ["5"])
    assert get_error_code(start_session, layer, is_fraction=True) == "label_not_fraction"


def test_a_map_of_fractions_can_be_the_map_under_test(start_session, tmp_path):
    source = write_raster(tmp_path / "percent.tif", [np.tile(np.arange(SIDE) % 101, (SIDE, 1))])
    path = str(tmp_path / "cover.tif")
    gdal.Translate(path, source, outputType=gdal.GDT_Float32, scaleParams=[[0, 100, 0, 1]])
    map_id = QgsProject.instance().addMapLayer(QgsRasterLayer(path, "Cover")).id()
    session = start_session(add_samples(tmp_path / "s.gpkg", 1), map_id=map_id, is_fraction=True)
    session.assign_label(0)
    assert session.build_assess_parameters()["MAP"] == map_id


def test_the_time_of_every_visit_is_added_up(start_session, tmp_path, monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(session_module, "time", type("", (), {"monotonic": lambda: clock[0]}))
    session = start_session(add_samples(tmp_path / "s.gpkg", 2), seconds_field="secs")
    for seconds, unit_id in ((7, "101"), (3, "102"), (4, "101")):
        session.move_to_id(unit_id)
        clock[0] += seconds
        session.assign_label(1)
    assert read_saved_values(tmp_path / "s.gpkg", "secs") == [11, 3]


def test_my_queue_has_only_my_units(start_session, tmp_path):
    assigned = ["Ana", "Anabel", "Ben; Ana", None]
    layer = add_columns(add_samples(tmp_path / "s.gpkg", 4), assigned=assigned)
    mode = LabellingMode.ASSIGNED
    session = start_session(layer, mode, interpreter="ana")
    session.assign_label(1)
    session.assign_label(2)
    assert session.cursor.is_finished
    assert read_saved_values(layer.source()) == ["1", None, "2", None]
    assert get_error_code(start_session, layer, mode) == "interpreter_missing"
    assert (
        get_error_code(start_session, layer, mode, interpreter="Cy") == "interpreter_not_assigned"
    )
    add_columns(layer, ref1=[None] * 4, ref1_by=[None] * 4)
    assert get_error_code(start_session, layer, mode, interpreter="Ana") == "label_field_shared"


def test_a_tie_break_needs_disputes_and_writes_only_to_reference(start_session, tmp_path):
    layer, mode = add_samples(tmp_path / "s.gpkg", 3), LabellingMode.TIE_BREAK
    assert get_error_code(start_session, layer, mode, interpreter="Cy") == "team_field_missing"
    add_columns(layer, disputed=[*"000"])
    assert get_error_code(start_session, layer, mode, interpreter="Cy") == "nothing_to_review"
    add_columns(layer, disputed=[*"011"])
    code = get_error_code(start_session, layer, mode, interpreter="Cy", label_field="remark")
    assert code == "tie_break_field"
    start_session(layer, mode, interpreter="Cy").mark_uninterpretable("Cloud")
    resumed = start_session(layer, mode, interpreter="Di")
    assert (resumed.unit.display_id, len(resumed.cursor)) == ("103", 2)
    resumed.assign_label(5)
    assert read_saved_values(layer.source()) == [None, None, "5"]
    assert read_saved_values(layer.source(), "adjud_by") == [None, "Cy", "Di"]


def test_without_a_map_the_value_map_names_the_classes(start_session, tmp_path):
    layer = add_samples(tmp_path / "s.gpkg", 1)
    setup = QgsEditorWidgetSetup("ValueMap", {"map": [{"Forest": "1"}, {"Crops": "5"}]})
    layer.setEditorWidgetSetup(layer.fields().indexOf("reference"), setup)
    palette = start_session(layer, map_id="").palette
    assert [(option.label, option.name) for option in palette] == [(1, "Forest"), (5, "Crops")]


def read_series(source, samples):
    requests = build_requests(list_chart_layers(source), samples.getGeometry(1), samples.crs())
    return SeriesReader().read_series(requests)


def test_a_series_of_bands_applies_scale_and_nodata(start_session, tmp_path):
    columns = np.tile(np.arange(SIDE) % 256, (SIDE, 1))
    path = write_raster(tmp_path / "stack.tif", [columns, columns * 0 + 255, columns + 2])
    with gdal.Open(path, gdal.GA_Update) as dataset:
        for index, name in enumerate(("2019-05-01", "2020-05-01", "2021-05-01"), start=1):
            band = dataset.GetRasterBand(index)
            band.SetDescription(name)
            band.SetScale(0.5)
            band.SetNoDataValue(255)
    stack = QgsProject.instance().addMapLayer(QgsRasterLayer(path, "Stack"))
    series = read_series(stack.id(), add_samples(tmp_path / "s.gpkg", 1))
    column = (get_coordinates(101)[0] - 500_000) // 30
    np.testing.assert_array_equal(series.values[:, 0], [column / 2, np.nan, column / 2 + 1])
    assert series.step_names[2] == "2021-05-01"
    assert render_chart(series, 300, 1).startswith(b"\x89PNG")


def test_a_series_of_a_group_has_a_line_for_each_band(start_session, tmp_path):
    group = QgsProject.instance().layerTreeRoot().addGroup("Years")
    for name, value in (("$\\wet$", 10), ("dry", 20)):
        bands = [np.full((SIDE, SIDE), value + offset) for offset in (0, 1)]
        layer = QgsRasterLayer(write_raster(tmp_path / f"{value}.tif", bands), name)
        group.addLayer(QgsProject.instance().addMapLayer(layer, False))
    assert "group:Years" in list_chart_sources()
    series = read_series("group:Years", add_samples(tmp_path / "s.gpkg", 1))
    assert series.values.tolist() == [[10, 11], [20, 21]]
    assert render_chart(series, 300, 2).startswith(b"\x89PNG")  # the name is not read as TeX


def test_a_remote_series_is_read_and_a_lost_one_raises_os_error(qgis_app, tmp_path):
    write_raster(tmp_path / "stack.tif", [np.full((SIDE, SIDE), value) for value in (3, 4)])
    with serve_directory(tmp_path) as address:
        present, absent = (
            CellRequest(f"/vsicurl/http://{address}/{name}.tif", name, *get_coordinates(101))
            for name in ("stack", "absent")
        )
        assert SeriesReader().read_series([present]).values.tolist() == [[3], [4]]
        with pytest.raises(OSError, match=r"absent|404"):
            SeriesReader().read_series([absent])


def test_a_source_that_is_too_long_for_a_path_has_no_form(qgis_app):
    fields = "&".join(f"field=column_{index}:string" for index in range(40))
    assert load_settings(QgsVectorLayer(f"Point?{fields}", "s", "memory")).questions == []
