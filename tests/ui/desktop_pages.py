"""The window's pages, driven in the real desktop by test_window_desktop.py."""

import json
from collections import Counter

import numpy as np
import pytest
from in_desktop import click_widget, press_key, process_events, type_text, wait_until
from in_window import (
    fill_file_dialog,
    find_layer,
    get_error_codes,
    get_menu,
    get_table_texts,
    get_widget,
    open_example,
    open_window,
    run_for_results,
    run_page,
    select_item,
    wait_for_preview,
)
from labelling_data import SIDE, get_cell, get_class, get_coordinates, write_map, write_raster
from osgeo import gdal
from qgis.core import (
    QgsApplication,
    QgsFeature,
    QgsField,
    QgsGeometry,
    QgsPointXY,
    QgsProject,
    QgsRasterLayer,
    QgsVectorLayer,
)
from qgis.PyQt.QtCore import QMetaType, Qt
from qgis.PyQt.QtWidgets import QTableWidgetItem

NAMES = {1: "wood", 2: "lake", 5: "<b>crops</b>"}
TARGET_COLUMN, COUNT_COLUMN = 4, 2


def add_survey(directory, label=lambda mapped: mapped, fields=("predicted", "GroundTruth")):
    """A striped map of classes 1, 2 and 5, and 300 points. Every tenth is really of class 1."""
    columns = "&".join(f"field={name}:string" for name in fields)
    points = QgsVectorLayer(f"Point?crs=EPSG:32633&{columns}", "survey", "memory")
    features = []
    for number in range(0, 300 * 37, 37):
        mapped = get_class(get_cell(number)[0])
        feature = QgsFeature(points.fields())
        feature.setAttributes([str(mapped), str(label(mapped if number % 10 else 1))])
        feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(*get_coordinates(number))))
        features.append(feature)
    points.dataProvider().addFeatures(features)
    stripes = QgsRasterLayer(write_map(directory / "stripes.tif"), "stripes")
    QgsProject.instance().addMapLayers([stripes, points])
    return points, stripes


def count_correct(results):
    return sum(row[index] for index, row in enumerate(results["unweighted"]["matrix"]))


def count_agreeing(points):
    return sum(f[0] == f[1] or NAMES[int(f[0])] == f[1] for f in points.getFeatures())


def set_class_target(page, row_name, entry):
    row = [item.name for item in page.class_table.rows].index(row_name)
    select_item(page.class_table.table.cellWidget(row, TARGET_COLUMN), entry)


def check_two_clicks_give_a_report(iface, directory):
    points, _ = add_survey(directory)
    _, page = open_window()
    wait_for_preview(page)
    assert page.form.get_values()["REFERENCE_FIELD"] == "GroundTruth"
    assert page.preview_pane.headline.text() == "All 300 sample units can be used."
    assert "map" in page.preview_pane.detail.text()
    mapped = Counter(feature["predicted"] for feature in points.getFeatures())
    shown = get_table_texts(page.class_table.table, [0, 1])
    assert shown == [[code, str(mapped[code])] for code in ("1", "2", "5")]
    assert count_correct(run_for_results(page)) == count_agreeing(points)


def check_layers_are_suggested_as_they_arrive_until_the_user_chooses(iface, directory):
    _, page = open_window()
    project = QgsProject.instance()
    first = project.addMapLayer(QgsRasterLayer(write_map(directory / "first.tif"), "first"))
    assert wait_for_preview(page).form.get_layer("MAP") is first
    points, _ = add_survey(directory)
    assert (
        wait_for_preview(page).form.get_layer("SAMPLES") is points
        and page.form.get_layer("MAP") is first
    )
    get_widget(page, "MAP").setLayer(None)
    project.addMapLayer(QgsRasterLayer(write_map(directory / "later.tif"), "later"))
    assert wait_for_preview(page).form.get_layer("MAP") is None
    assert page.form.get_values()["PREDICTED_FIELD"] == "predicted"


def check_the_maps_own_class_is_never_suggested_as_the_reference(iface, directory):
    add_survey(directory, fields=("class_map", "pred_class"))
    _, page = open_window()
    assert "REFERENCE_FIELD" not in wait_for_preview(page).form.get_values()
    assert list(get_error_codes(page)) == ["REFERENCE_FIELD"]


def check_names_are_matched_to_codes_in_the_class_table(iface, directory):
    points, _ = add_survey(directory, NAMES.get)
    _, page = open_window()
    assert list(get_error_codes(wait_for_preview(page))) == ["REFERENCE_FIELD"]
    assert ["Not on the map", "<b>crops</b>"] in get_table_texts(page.class_table.table, [0, 2])
    for code, name in NAMES.items():
        set_class_target(page, name, str(code))
    assert get_error_codes(wait_for_preview(page)) == {}
    results = run_for_results(page)
    assert results["classes"] == [1, 2, 5]
    assert count_correct(results) == count_agreeing(points)


def check_classes_are_merged_left_out_and_ordered(iface, directory):
    window, page = open_example()
    set_class_target(page, "Cropland", "Grassland")
    set_class_target(page, "Grassland", "Built-up")  # and Cropland goes with it
    set_class_target(page, "Water", "Left out")
    assert "of 500 sample units can be used" in wait_for_preview(page).preview_pane.headline.text()
    page.class_table.table.selectRow(5)
    for _ in range(5):
        click_widget(page.class_table.up_button)
    assert run_for_results(page)["classes"] == [6, 1, 5, 4]  # the reference finds water elsewhere
    window.open_page("assess")
    click_widget(page.class_table.undo_button)
    assert run_for_results(page)["classes"] == [1, 2, 3, 4, 5, 6]


def check_polygons_are_counted_as_samples_not_as_cells(iface, directory):
    import processing

    _, page = open_example()
    plots = {"INPUT": find_layer("Sample (synthetic)"), "DISTANCE": 60, "OUTPUT": "memory:"}
    polygons = processing.run("native:buffer", plots)["OUTPUT"]
    polygons.dataProvider().deleteAttributes([polygons.fields().indexOf("design")])
    polygons.updateFields()
    get_widget(page, "SAMPLES").setLayer(QgsProject.instance().addMapLayer(polygons))
    assert get_error_codes(wait_for_preview(page)) == {}
    assert sum(row.reference_count for row in page.class_table.rows) == 500


def check_an_error_expands_the_group_of_its_input(iface, directory):
    _, page = open_example()
    page.form.set_values({"PREDICTED_FIELD": "map_class", "RADIUS": 50})
    assert list(get_error_codes(wait_for_preview(page))) == ["RADIUS"]
    get_widget(page, "RADIUS").clear()
    assert get_error_codes(wait_for_preview(page)) == {}
    page.form.advanced_group.setCollapsed(True)


def check_the_preview_follows_edits_to_the_samples(iface, directory):
    points, _ = add_survey(directory)
    _, page = open_window()
    wait_for_preview(page)
    points.startEditing()
    points.changeAttributeValue(1, 1, None)
    points.commitChanges()
    assert wait_for_preview(page).preview_pane.headline.text().startswith("299 of 300")


def check_a_band_is_sent_only_once_the_user_chooses_it(iface, directory):
    add_survey(directory)
    bands = [np.full((SIDE, SIDE), value) for value in (1, 2)]
    first, second = QgsProject.instance().addMapLayers(
        [QgsRasterLayer(write_raster(directory / f"{name}.tif", bands), name) for name in "ab"]
    )
    _, page = open_window("classareas")
    get_widget(page, "MAP").setLayer(first)
    assert get_widget(page, "BAND").isVisible() and "BAND" not in page.form.get_values()
    select_item(get_widget(page, "BAND"), "Band 2")
    page.form.restore_values()
    assert page.form.get_values()["BAND"] == 2
    get_widget(page, "MAP").setLayer(second)
    assert "BAND" not in page.form.get_values()
    page.form.set_values({"BAND": 2})
    assert run_for_results(page)["classes"] == [2]


def check_the_implicit_values_of_a_released_project_are_dropped(iface, directory):
    bands = [np.full((SIDE, SIDE), value) for value in (1, 2)]
    project = QgsProject.instance()
    layer = project.addMapLayer(QgsRasterLayer(write_raster(directory / "a.tif", bands), "a"))
    _, page = open_window("classareas")
    for band, expected in ((1, None), (2, 2)):
        entry = {"MAP": layer.id(), "BAND": band, "STUDY_AREA": None, "IGNORE": "9"}
        project.writeEntry("thematic_accuracy", "classareas", json.dumps(entry))
        page.form.restore_values()
        assert (page.form.get_values().get("BAND"), page.form.get_values()["IGNORE"]) == (
            expected,
            "9",
        )


def check_the_columns_of_a_raster_attribute_table_are_offered(iface, directory):
    dataset = gdal.Open(write_map(directory / "coded.tif"), gdal.GA_Update)
    table = gdal.RasterAttributeTable()
    table.CreateColumn("Value", gdal.GFT_Integer, gdal.GFU_MinMax)
    table.CreateColumn("Group", gdal.GFT_String, gdal.GFU_Generic)
    for row, (value, group) in enumerate({1: "land", 2: "water", 5: "land"}.items()):
        table.SetValueAsInt(row, 0, value)
        table.SetValueAsString(row, 1, group)
    dataset.GetRasterBand(1).SetDefaultRAT(table)
    dataset.Close()
    QgsProject.instance().addMapLayer(QgsRasterLayer(str(directory / "coded.tif"), "coded"))
    _, page = open_window("classareas")
    assert (
        get_widget(wait_for_preview(page), "MAP_FIELD").isVisible()
        and "MAP_FIELD" not in page.form.get_values()
    )
    select_item(get_widget(page, "MAP_FIELD"), "Group")
    assert run_for_results(page)["classes"] == ["land", "water"]


def check_a_typed_threshold_keeps_all_its_digits(iface, directory):
    window, page = open_window("assesspresence")
    window.activateWindow()
    for text in ("0.30000001192092896", "0.1", "1500"):
        get_widget(page, "THRESHOLD").setFocus()
        wait_until(get_widget(page, "THRESHOLD").hasFocus)
        press_key("A", Qt.KeyboardModifier.ControlModifier)
        type_text(text)
        page.form.restore_values()
        assert page.form.get_values()["THRESHOLD"] == float(text)
        assert get_widget(page, "THRESHOLD").text() == text


def check_a_plot_field_groups_rows_into_units(iface, directory):
    points, _ = add_survey(directory)
    points.addExpressionField("($id - 1) // 3", QgsField("parcel", QMetaType.Type.Int))
    window, page = open_window()
    for name in ("comparemaps", "assesspresence", "assess"):
        page = wait_for_preview(window.open_page(name))
        assert get_widget(page, "PLOT_FIELD").isVisible(), name
    select_item(get_widget(page, "DESIGN"), "Simple")
    select_item(get_widget(page, "PLOT_FIELD"), "parcel")
    assert (
        wait_for_preview(page).preview_pane.headline.text()
        == "300 of 300 points in plots can be used."
    )
    plot_se = run_for_results(page)["weighted"]["overall"]["se"]
    get_widget(window.open_page("assess"), "PLOT_FIELD").setField("")
    assert plot_se != pytest.approx(run_for_results(page)["weighted"]["overall"]["se"], rel=0.01)


def check_every_assessing_and_comparing_algorithm_is_offered(iface, directory):
    window, _ = open_window()
    page_algorithms = {
        spec.algorithm_name or spec.name for tab in window.workflow_tabs for spec in tab.specs
    }
    provider = QgsApplication.processingRegistry().providerById("thematicaccuracy")
    assert {item.name() for item in provider.algorithms()} - page_algorithms == {"exampledata"}


def check_untouched_inputs_have_the_algorithms_own_defaults(iface, directory):
    window, _ = open_window()
    for spec in (spec for tab in window.workflow_tabs for spec in tab.specs):
        page = window.open_page(spec.name)
        defaults = {item.name(): item.defaultValue() for item in page.list_parameters()}
        shown = page.form.get_values()
        inputs = [item.name() for item in page.list_parameters() if not item.isDestination()]
        assert {key: shown[key] for key in inputs if key in shown}.items() <= defaults.items(), spec
        assert set(spec.main_keys) <= page.form.rows.keys(), spec


def check_the_example_fills_in_every_page(iface, directory):
    window, _ = open_example()
    assert len(run_for_results(window.open_page("classareas"))["classes"]) == 6
    assert run_for_results(window.open_page("assess"))["samples"]["used"] == 500
    assert run_for_results(window.open_page("assesspresence"))["roc"]
    assert run_for_results(window.open_page("crosstabulate"))["unweighted"]
    for page_name, name in (("comparemaps", "Map B"), ("compareinterpreters", "interp_c")):
        run_for_results(window.open_page(page_name))
        assert name in window.viewer.browser.toPlainText()


def check_the_area_page_previews_the_estimates_of_its_report(iface, directory):
    window, page = open_example("estimatearea")
    assert page.table.rowCount() == 4 * 6 * 2, get_error_codes(page)
    _, name, period, area = get_table_texts(page.table, range(4))[0]
    get_widget(page, "SUPPLEMENT").setFilePath(str(directory / "supplement"))
    first = run_for_results(page)["estimates"][0]
    assert (name, period, area) == ("Forest", "2015", f"{first['area']:,.0f}")
    assert list((directory / "supplement").glob("*.R"))
    get_widget(window.open_page("estimatearea"), "REGIONS").setLayer(None)
    select_item(get_widget(page, "REGION_FIELD"), "district")  # now a field of the sample
    assert run_for_results(page)["regions"][1]["se"] > 0


def check_the_confidence_level_is_kept_across_pages(iface, directory):
    window, earlier_page = open_window("comparemaps")
    get_widget(window.open_page("assess"), "CONFIDENCE").setValue(90)
    for name in ("comparemaps", "estimatearea", "plan"):
        assert window.open_page(name).form.get_values()["CONFIDENCE"] == 90, name
    QgsProject.instance().clear()
    assert earlier_page.form.get_values()["CONFIDENCE"] == 95


def check_a_sample_is_exported_and_imported(iface, directory):
    window, page = open_example("exportsample")
    run_page(page)
    assert get_error_codes(page) == {"FOLDER": "not_set"}
    get_widget(page, "FOLDER").setFilePath(str(directory / "team"))
    run_page(page)
    paths = sorted(map(str, (directory / "team").glob("*.gpkg")))
    assert len(paths) == 3 and "500" in page.message.text(), get_error_codes(page)
    page = window.open_page("importlabels")
    page.form.set_values({"SAMPLES": find_layer("Sample (synthetic)").id(), "FILES": paths})
    run_page(page)
    assert page.label_button.isVisible(), get_error_codes(page)


def check_typed_matrix_and_kappas(iface, directory):
    window, page = open_window("assessmatrix")
    get_widget(page, "TYPED_MATRIX").setPlainText("48 7\n13 216")
    run_page(page)
    assert list(get_error_codes(page)) == ["ROWS"]
    select_item(get_widget(page, "ROWS"), "Reference")
    assert run_for_results(page)["unweighted"]["matrix"] == [[48, 13], [7, 216]]
    page = window.open_page("compareanalyses")
    for index, text in enumerate(["first", "0.6", "0.001", "second", "0.7", "0.0015"]):
        get_widget(page, "KAPPAS").setItem(*divmod(index, 3), QTableWidgetItem(text))
    run_for_results(page)
    assert "2.00" in window.viewer.browser.toPlainText()  # 0.1 / sqrt(0.001 + 0.0015)


def check_a_missing_input_is_asked_for(iface, directory):
    _, page = open_window("compareinterpreters")
    run_page(page)
    assert get_error_codes(page) == {"SAMPLES": "not_set"}


def check_edited_counts_change_the_margins_and_are_drawn(iface, directory):
    window, page = open_example("plan")
    table = page.allocation.table
    before = get_table_texts(table, [3])
    window.activateWindow()
    box = table.cellWidget(5, COUNT_COLUMN)
    box.setFocus()
    process_events()
    press_key("A", Qt.KeyboardModifier.ControlModifier)
    type_text("200")
    after = get_table_texts(table, [3])
    assert after[:5] == before[:5]
    assert float(after[5][0][1:]) == pytest.approx(196 * (0.85 * 0.15 / 200) ** 0.5, abs=0.1)
    expected = [table.cellWidget(row, COUNT_COLUMN).value() for row in range(6)]
    run_page(page)
    drawn = iface.activeLayer()
    actual = Counter(int(feature["map_class"]) for feature in drawn.getFeatures())
    assert [actual[code] for code in range(1, 7)] == expected and expected[5] == 200
    click_widget(page.label_button)
    assert (
        get_menu().panel.isVisible()
        and get_menu().panel.setup_page.sample_layer.currentLayer() is drawn
    )
    get_menu().panel.close()


def check_a_target_class_splits_the_strata(iface, directory):
    _, page = open_example("plan")
    select_item(page.target, "Forest loss")
    assert "on the area of Forest loss" in wait_for_preview(page).preview_pane.detail.text()
    assert page.form.rows["TARGET_MARGIN"].isVisible() and not page.form.rows["MARGIN"].isVisible()
    planned = {row.stratum: row.count for row in page.allocation.rows}
    assert len(planned) > 6
    run_page(page)
    assert Counter(str(f["stratum"]) for f in iface.activeLayer().getFeatures()) == planned


def check_a_top_up_gives_one_larger_sample(iface, directory):
    window, page = open_example("topup")
    extra = page.allocation.get_counts().sum()
    assert extra > 0 and "±2.0 points" in page.preview_pane.detail.text()
    run_page(page, page.report_button)
    assert window.viewer.isVisible()
    run_page(wait_for_preview(window.open_page("topup")))
    assert iface.activeLayer().featureCount() == 500 + extra, get_error_codes(page)
    ratios = [feature["topup_r"] for feature in iface.activeLayer().getFeatures()]
    assert sum(isinstance(ratio, float) for ratio in ratios) == 500


def check_other_ways_to_draw(iface, directory):
    window, page = open_example("drawsample")
    run_page(page)
    assert iface.activeLayer().featureCount() == 300
    page = window.open_page("selectrecords")
    get_widget(page, "INPUT").setLayer(iface.activeLayer())
    get_widget(page, "TOTAL").setValue(40)
    run_page(page)
    assert iface.activeLayer().featureCount() == 40


def check_the_labelling_panel_assesses_in_the_background(iface, directory):
    window, page = open_example()
    select_item(get_widget(page, "REFERENCE_FIELD"), "interp_a")
    click_widget(page.label_button)
    panel = get_menu().panel
    assert (
        panel.setup_page.map_layer.currentLayer() is find_layer("Map A") and not window.isVisible()
    )
    fill_file_dialog(directory / "labelled.gpkg")  # the example lies in a temporary directory
    click_widget(panel.setup_page.start_button)
    click_widget(panel.controller.page.assess_button)
    assert page.runner.is_busy
    wait_until(window.viewer.isVisible)
    assert "interp_a" in window.viewer.browser.get_complete_document().toPlainText()
    panel.close()
