"""The steps of the manual's walkthroughs, run by test_walkthroughs_desktop.py."""

import re

import numpy as np
from in_desktop import click_widget, press_key, wait_until
from in_panel import answer_file_dialogs
from in_walkthrough import Walkthrough, save_palette_image
from in_window import click_link, fill_file_dialog, find_layer, get_menu, open_example, select_item
from qgis.core import QgsProject, QgsRasterLayer
from qgis.gui import QgsExpressionBuilderWidget
from qgis.PyQt import sip
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QComboBox, QGroupBox, QWidget

from thematic_accuracy.core.report.hooks import Cell
from thematic_accuracy.core.selection.example import CELL_HECTARES, Cover, generate_example
from thematic_accuracy.processing_provider.outputs.example_files import write_raster

project = QgsProject.instance()


def save_report(walkthrough, title, file_name):
    menu, path = walkthrough.window.viewer.save_menu, walkthrough.directory / file_name
    menu.aboutToShow.emit()
    walkthrough.visible_controls |= {action.text() for action in menu.actions()}
    fill_file_dialog(path)
    walkthrough.trigger_action(next(item for item in menu.actions() if title in item.text()))
    assert path.stat().st_size > 0


def run_classification(iface, directory):
    steps = Walkthrough("walkthrough-classification", directory)
    steps.load_example()
    steps.open_page("assess")
    polygons = find_layer("Validation")
    steps.set_input("SAMPLES", polygons)
    assert steps.page.form.get_values()["REFERENCE_FIELD"] == "reference"
    steps.save_image("classification-inputs")
    steps.run_page()
    _, users, commission, producers, omission = steps.find_report_cells("■ Forest loss", 5)
    steps.quote_values(
        f"{polygons.featureCount()} polygons",
        f"Overall accuracy | {steps.find_report_cells('Overall accuracy')[0]}",
        f"Kappa | {steps.find_report_cells('Kappa')[0]}",
        f"User's accuracy of forest loss | {users}",
        f"Producer's accuracy of forest loss | {producers}",
        f"commission error ({commission})",
        f"omission error ({omission})",
    )
    steps.open_section("Error (confusion) matrix")
    click_link(steps.window.viewer.browser, Cell(0, 0, 5).link)
    assert {item["reference"] for item in polygons.selectedFeatures()} == {Cover.FOREST_LOSS}
    steps.window.viewer.browser.scroll_to_section("matrix")
    steps.quote_values(f"{polygons.selectedFeatureCount()} polygons")
    steps.quote_values(f"{steps.find_report_cells('■ Forest', 6, index=1)[5]} cells")
    steps.save_image("classification-matrix")
    save_report(steps, "PDF", "report.pdf")

    steps.open_page("assess")
    steps.set_input("SAMPLES", find_layer("Sample"))
    steps.run_page()
    steps.save_image("report")
    accuracy, interval = steps.find_report_cells("Overall accuracy", 2)
    example = generate_example()
    steps.quote_values(
        f"{accuracy}, with a 95% confidence interval of {interval}",
        f"true accuracy is {np.mean(example.map_a == example.truth):.1%}",
    )
    return steps.get_record()


def run_deforestation(iface, directory):
    steps = Walkthrough("walkthrough-deforestation", directory)
    steps.load_example()
    sample = draw_sample(steps)
    steps.open_page("exportsample")
    steps.set_input("SAMPLES", sample)
    steps.set_input("INTERPRETERS", "Ana, Ben")
    steps.set_input("OVERLAP", "100")
    steps.set_input("FOLDER", directory)
    steps.run_page()
    paths = [directory / f"{name}.gpkg" for name in ("Ana", "Ben")]
    label_packages(iface, steps, paths)

    steps.open_window()
    steps.open_page("importlabels")
    steps.set_input("SAMPLES", sample)
    with answer_file_dialogs(*paths):
        for _ in paths:
            steps.press_button(steps.show_input("FILES").add_button)
    steps.set_input("OUTPUT", directory / "labelled.gpkg")
    steps.run_page()
    labelled = find_layer_by_path(directory / "labelled.gpkg")
    steps.quote_values(f"layer, *{sample.name()}*", f"to *{labelled.name()}*")
    adjudicate_disputes(iface, steps, labelled)

    steps.open_window()
    steps.open_page("estimatearea")
    steps.set_input("SAMPLES", labelled)
    steps.set_input("PERIODS", "")
    assert steps.page.form.get_values()["REFERENCE_FIELDS"] == ["reference"]
    steps.set_input("SUPPLEMENT", directory / "supplement")
    steps.run_page()
    steps.save_image("deforestation-areas")
    example = generate_example()
    regions = {"Whole area": np.s_[:, :], **dict(sorted(example.regions.items()))}
    for index, (name, window) in enumerate(regions.items()):
        area, _, interval, margin = steps.find_report_cells("Forest loss", 4, index)
        mapped, true = (
            np.sum(cells[window] == Cover.FOREST_LOSS) * CELL_HECTARES
            for cells in (example.map_a, example.truth)
        )
        steps.quote_values(
            f"| {name} | {area} | {interval} | {margin} | {mapped:.0f} | {true:.0f} |"
        )
    save_report(steps, "spreadsheet", "areas.xlsx")
    return steps.get_record()


def find_layer_by_path(path):
    return next(layer for layer in project.mapLayers().values() if str(path) in layer.source())


def draw_sample(steps):
    steps.open_page("plan")
    steps.set_input("REGIONS", find_layer("Regions"))
    steps.set_input("REGION_FIELD", "district")
    steps.set_input("TARGET_CLASS", "Forest loss")
    steps.quote_values(f"{steps.page.allocation.get_counts().sum():,} sample units")
    steps.set_input("TARGET_MARGIN", "40")
    steps.quote_values(f"{steps.page.allocation.get_counts().sum():,} sample units")
    steps.save_image("deforestation-plan")
    steps.set_input("OUTPUT", steps.directory / "sample.gpkg")
    steps.set_input("SEED", "1")
    steps.run_page()
    return find_layer_by_path(steps.directory / "sample.gpkg")


def label_packages(iface, steps, paths):
    """Label three units with keys, and fill each package with the page's expression."""
    steps.window.close()
    show_image_only()
    packages = [add_package(iface, steps, path) for path in paths]
    iface.setActiveLayer(packages[0])
    steps.trigger_action(get_menu().label_action)
    panel = get_menu().panel
    steps.record_controls(panel)
    steps.press_button(panel.setup_page.start_button)
    for key in "123":
        press_key(key)
    assert len([*packages[0].getFeatures("reference IS NOT NULL")]) == 3
    steps.press_button(panel.controller.page.stop_button)
    expressions = re.findall(r"`([^`]*raster_value[^`]*)`", steps.markdown)
    for package, expression in zip(packages, expressions, strict=True):
        calculate_reference(iface, steps, package, expression)


def show_image_only():
    for node in project.layerTreeRoot().findLayers():
        node.setItemVisibilityChecked(node.name().startswith("Image"))


def add_package(iface, steps, path):
    with steps.answer_dialog():  # the list of the file's layers
        return iface.addVectorLayer(str(path), "", "ogr")


def calculate_reference(iface, steps, layer, expression):
    def fill_dialog(dialog):
        dialog.findChild(QGroupBox, "mUpdateExistingGroupBox").setChecked(True)
        select_item(dialog.findChild(QComboBox, "mExistingFieldComboBox"), "reference")
        builder = sip.cast(dialog.findChild(QWidget, "builder"), QgsExpressionBuilderWidget)
        builder.setExpressionText(expression)

    iface.setActiveLayer(layer)
    with steps.answer_dialog(fill_dialog):
        steps.trigger_action(iface.actionOpenFieldCalculator())
    steps.trigger_action(iface.actionSaveActiveLayerEdits())
    assert not layer.isModified() and not [*layer.getFeatures("reference IS NULL")]


def adjudicate_disputes(iface, steps, layer):
    disputed = {item["sample_id"]: item for item in layer.getFeatures("disputed = 1")}
    steps.quote_values(f"{len(disputed)} units are disputed")
    steps.press_button(steps.page.label_button)
    panel = get_menu().panel
    select_item(panel.setup_page.mode_combo, "Break ties")
    QTest.keyClicks(panel.setup_page.interpreter, "Chi")
    steps.record_controls(panel)
    steps.press_button(panel.setup_page.start_button)
    iface.statusBarIface().clearMessage()
    steps.save_image("deforestation-adjudication", iface.mainWindow())
    for _ in disputed:
        answers = disputed[int(panel.controller.session.unit.display_id)]
        assert answers["ref1_by"] == "Ana"
        press_key(str(answers["ref1"]))
    assert panel.message.code == "all_labelled"
    steps.press_button(panel.controller.page.stop_button)
    panel.close()


def run_maxent(iface, directory):
    steps = Walkthrough("walkthrough-maxent", directory)
    steps.load_example()
    steps.open_page("assesspresence")
    occurrences = find_layer("Occurrences")
    steps.set_input("SAMPLES", occurrences)
    steps.quote_values(f"`{steps.show_input('BACKGROUND_COUNT').text()}`")
    steps.set_input("SEED", "1")
    steps.set_input("BINARY_MAP", directory / "habitat.tif")
    steps.run_page()
    assert find_layer_by_path(directory / "habitat.tif").isValid()
    steps.save_image("maxent-report")
    auc, interval = steps.find_report_cells("Presence-background AUC", 2)
    threshold, omission, predicted, tss = steps.find_report_cells("Maximum TSS", 4)
    steps.quote_values(
        f"{occurrences.featureCount()} records",
        f"AUC | {auc} ({interval})",
        f"Boyce index | {steps.find_report_cells('Boyce index')[0]}",
        f"Threshold | {float(threshold):.3f}",
        f"Omission | {omission}",
        f"Background predicted | {predicted}",
        f"TSS | {tss}",
    )
    steps.open_section("Scores and thresholds")

    steps.open_page("comparemodels")
    steps.show_input("MAPS")
    steps.set_input("SEED", "1")
    steps.run_page()
    steps.save_image("maxent-comparison")
    difference, interval, _, p_value = steps.find_report_cells("Suitability .* − .*", 4)
    (second_auc,) = steps.find_report_cells(r"Suitability B \(synthetic\)")
    steps.quote_values(
        f"AUC of {second_auc}",
        f"{difference} lower (95% interval {interval}; P {p_value.replace('<', '< ')})",
    )
    steps.open_section("Cross-validation")
    save_report(steps, "HTML", "models.html")
    return steps.get_record()


def run_biomass(iface, directory):
    steps = Walkthrough("walkthrough-biomass", directory)
    steps.load_example()
    steps.open_page("assesscontinuous")
    for key in ("SAMPLES", "REFERENCE_FIELD", "MAP"):
        steps.show_input(key)
    for key in ("VALUE_UNIT", "CLASS_BREAKS"):
        steps.quote_values(f"`{steps.show_input(key).text()}`")
    steps.save_image("biomass-inputs")
    for key in ("STRATA", "IGNORE"):
        steps.show_input(key)
    steps.run_page()
    patterns = {"Bias": "Bias, .*", "MAE": ".*, MAE .*", "RMSE": ".*, RMSE .*", "R²": "R²"}
    for title, pattern in patterns.items():
        estimate, _, interval = steps.find_report_cells(pattern, 3)
        steps.quote_values(f"| {title} | {estimate} | {interval} |")
    steps.open_section("Observed against mapped")
    steps.save_image("biomass-scatter")
    steps.open_section("Error by range of values")
    _, _, bias = steps.find_report_cells("≥ 200", 3)
    steps.open_section("Mean and total")
    total, _, interval = steps.find_report_cells("Total: .*adjusted.*", 3)
    steps.quote_values(
        f"{find_layer('Field plots').featureCount()} field plots",
        f"bias is {bias} t/ha",
        f"sums to {steps.find_report_cells('Total: The whole map')[0]} t",
        f"{total} t (95% interval {interval})",
        f"true total is {generate_example().true_biomass.sum() * CELL_HECTARES:,.0f} t",
    )
    save_report(steps, "spreadsheet", "biomass.xlsx")
    return steps.get_record()


def capture_plot_labelling(iface, directory):
    """Save the image of docs/labelling.md."""
    window, _ = open_example()
    window.close()
    show_image_only()
    example = generate_example()
    bands = [
        np.where(example.truth == Cover.FOREST_LOSS, ndvi, 0.8)
        for ndvi in (0.82, 0.85, 0.79, 0.83, 0.28, 0.31, 0.36, 0.42)
    ]
    write_raster(directory / "ndvi.tif", np.array(bands, "f4"))
    ndvi = project.addMapLayer(QgsRasterLayer(str(directory / "ndvi.tif"), "NDVI"))
    project.layerTreeRoot().findLayer(ndvi).setItemVisibilityChecked(False)
    sample, panel = find_layer("Sample"), get_menu().panel
    sample.setSubsetString("reference = 6 AND forest_pct BETWEEN 20 AND 40")
    questions = ["Year of change: 2015-2024", "Driver: Fire; Logging"]
    panel.open_layers(
        sample,
        find_layer("Map A"),
        label_field="cover",
        questions=questions,
        chart_source=ndvi.id(),
    )
    select_item(panel.setup_page.mode_combo, "Label blind")
    select_item(panel.setup_page.response, "Grid")
    panel.setup_page.plot_metres.setValue(100)
    with answer_file_dialogs(directory / "plots.gpkg"):
        click_widget(panel.setup_page.start_button)
    wait_until(lambda: not panel.controller.page.chart.text())
    press_key("6")
    for key, point_ids in {"2": (4, 5, 9, 10), "1": (15, 19, 20, 24, 25)}.items():
        for point_id in point_ids:
            for _ in range(point_id):
                press_key(Qt.Key.Key_Down)
            press_key(key)
    iface.statusBarIface().clearMessage()
    save_palette_image(iface.mainWindow(), directory / "labelling.png")
    panel.close()
