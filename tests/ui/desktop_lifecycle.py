"""The lifecycle of runs, projects and the plugin. Run by test_window_desktop.py."""

import sys
from pathlib import Path

import qgis.utils
from checkout import PACKAGE
from example_runs import build_example_runs
from in_desktop import click_widget, process_events, wait_until
from in_window import (
    find_layer,
    get_error_codes,
    get_menu,
    get_widget,
    open_example,
    open_window,
    run_for_results,
    run_page,
    select_item,
    trigger_action,
    wait_for_preview,
)
from qgis.core import QgsApplication, QgsProject, QgsVectorLayer
from qgis.gui import QgsGui, QgsModelDesignerDialog
from qgis.PyQt.QtCore import QTimer
from qgis.PyQt.QtWidgets import QAction, QApplication, QPushButton

SLOW_RUN_VALUES = {"BOOTSTRAP": 100_000}


def start_slow_run():
    window, page = open_example()
    page.form.set_values({**SLOW_RUN_VALUES, "OUTPUT": True})
    click_widget(page.run_button)
    assert page.runner.is_busy and page.progress_bar.isVisible()
    return window, page


def wait_for_tasks():
    wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
    process_events()


def read_history():
    entries = QgsGui.historyProviderRegistry().queryEntries()
    return "\n".join(entry.entry["python_command"] for entry in entries)


def check_loading_the_plugin_imports_nothing_heavy(iface, directory):
    assert not {"scipy", f"{PACKAGE}.ui.window"} & sys.modules.keys()
    entries = [action.text() for action in iface.rasterMenu().actions()]
    assert "Thematic Accuracy" in entries
    assert get_menu().open_action in iface.pluginToolBar().actions()


def check_without_scipy_the_user_is_told_how_to_get_it(iface, directory):
    sys.modules["scipy"] = None  # makes importing it fail
    try:
        window, page = open_example()
        assert window.message.code == "scipy_missing" and not window.isModal()
        run_page(page)
        assert "python3-scipy" in page.message.text()
    finally:
        del sys.modules["scipy"]


def check_runs_are_in_the_history_and_previews_are_not(iface, directory):
    before = read_history().count("thematicaccuracy:assess")
    _, page = open_example()
    assert read_history().count("thematicaccuracy:assess") == before
    run_for_results(page)
    assert read_history().count("thematicaccuracy:assess") == before + 1


def check_qgis_is_responsive_during_a_run(iface, directory):
    _, page = start_slow_run()
    ticks = []
    timer = QTimer(interval=10, timeout=lambda: ticks.append(page.runner.is_busy))
    timer.start()
    wait_until(lambda: not page.runner.is_busy)
    assert sum(ticks) >= 3


def check_cancelling(iface, directory):
    window, page = start_slow_run()
    reports, layers = len(window.viewer.reports), QgsProject.instance().count()
    click_widget(page.cancel_button)
    wait_for_tasks()
    assert (len(window.viewer.reports), QgsProject.instance().count()) == (reports, layers)
    assert page.run_button.isEnabled() and get_error_codes(wait_for_preview(page)) == {}


def check_layers_removed_in_mid_run(iface, directory):
    window, page = start_slow_run()
    QgsProject.instance().removeMapLayers(
        [find_layer(name).id() for name in ("Sample (synthetic)", "Map A")]
    )
    assert not {"SAMPLES", "MAP"} & page.form.get_values().keys()  # and no other layer was selected
    wait_until(window.viewer.isVisible)
    assert find_layer("Assessed sample").featureCount() == 500


def check_the_window_closed_in_mid_run(iface, directory):
    window, page = start_slow_run()
    window.close()
    wait_until(lambda: not page.runner.is_busy)
    assert not window.isVisible()
    item = next(item for item in iface.messageBar().items() if "is ready" in item.text())
    item.findChild(QPushButton).click()
    assert window.viewer.isVisible()


def check_a_new_project_in_mid_run(iface, directory):
    _, page = start_slow_run()
    iface.newProject(False)
    wait_for_tasks()
    project = QgsProject.instance()
    assert project.count() == 0 and not project.isDirty() and page.isVisible()
    assert not wait_for_preview(page).class_table.isVisible()
    assert page.form.get_values()["BOOTSTRAP"] == 0


def check_form_values_are_saved_in_the_project(iface, directory):
    window, page = open_example()
    select_item(get_widget(page, "MAP"), "Map B")
    select_item(get_widget(page, "REFERENCE_FIELD"), "interp_c")
    get_widget(page, "CONFIDENCE").setValue(90)
    select_item(wait_for_preview(page).class_table.table.cellWidget(2, 4), "Grassland")
    plan = wait_for_preview(window.open_page("plan"))
    plan.allocation.table.cellWidget(0, 2).setValue(77)
    expected = page.form.get_values()
    QgsProject.instance().write(str(directory / "saved.qgz"))
    iface.newProject(False)
    assert "SAMPLES" not in page.form.get_values()
    iface.addProject(str(directory / "saved.qgz"))
    assert wait_for_preview(plan).allocation.get_counts()[0] == 77
    assert wait_for_preview(window.open_page("assess")).form.get_values() == expected
    assert not QgsProject.instance().isDirty()
    assert run_for_results(page)["classes"] == [1, 2, 4, 5, 6]


def check_an_unchanged_map_is_counted_once(iface, directory):
    from thematic_accuracy.processing_provider.sources.maps import raster_map

    window, page = open_example()
    Path(find_layer("Map A").source()).touch()  # the preview may have cached its counts
    process_events(2_100)  # a file that has only just been written is not cached
    counts, count = [], raster_map.count_classes
    raster_map.count_classes = lambda *args, **extra: counts.append(1) or count(*args, **extra)
    try:
        run_for_results(page)
        wait_for_preview(window.open_page("plan"))
        run_for_results(window.open_page("classareas"))
        run_for_results(window.open_page("assess"))
    finally:
        raster_map.count_classes = count
    assert len(counts) == 1, counts


def check_every_toolbox_and_batch_dialog_opens_beside_rasters_and_polygons(iface, directory):
    import processing
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    open_example()
    QgsProject.instance().addMapLayer(QgsVectorLayer("Polygon?field=class:string", "A", "memory"))
    provider = QgsApplication.processingRegistry().providerById("thematicaccuracy")
    for algorithm in provider.algorithms():
        maps = dict.fromkeys(("MAP", "REFERENCE", "STRATA"), find_layer("Map A").id())
        single = processing.createAlgorithmDialog(algorithm.create(), maps)
        for dialog in (single, BatchAlgorithmDialog(algorithm.create(), iface.mainWindow())):
            dialog.show()
            dialog.close()


def check_every_algorithm_runs_as_a_batch(iface, directory):
    from processing.gui.BatchAlgorithmDialog import BatchAlgorithmDialog

    def get_layer_ids(*keys):
        layers = QgsProject.instance().mapLayers().values()
        ids_by_key = {Path(layer.source()).stem.upper(): layer.id() for layer in layers}
        ids = [ids_by_key[key] for key in keys]
        return ids if len(ids) > 1 else ids[0]

    window, _ = open_example()
    for name, (values, output) in build_example_runs(get_layer_ids).items():
        algorithm = QgsApplication.processingRegistry().createAlgorithmById(
            f"thematicaccuracy:{name}"
        )
        dialog = BatchAlgorithmDialog(algorithm, iface.mainWindow())
        suffix = algorithm.parameterDefinition(output).defaultFileExtension()
        paths = [directory / f"{name}_{row}.{suffix}" for row in range(2)]
        fill_batch(dialog.mainWidget(), [{**values, output: str(path)} for path in paths])
        dialog.show()
        dialog.runAlgorithm()
        wait_until(lambda paths=paths: all(path.exists() for path in paths), 10)
        process_events(200)
        dialog.close()
    shown = sum("Sample plan" in report.title for report in window.viewer.reports)
    assert shown == 2


def fill_batch(panel, rows):
    from processing.tools.dataobjects import createContext

    while panel.batchRowCount() < len(rows):
        panel.addRow(1)
    for row, values in enumerate(rows):
        for key, value in values.items():
            column = panel.parameter_to_column[key]
            if panel.alg.parameterDefinition(key).isDestination():
                panel.tblParameters.cellWidget(row + 1, column).setValue(value)
            else:
                panel.wrappers[row][column].setParameterValue(value, createContext())


def check_the_models_open_in_the_designer(iface, directory):
    for title, steps in (("Plan", 2), ("Assess", 3)):
        trigger_action(get_menu().models_menu, title)
        shown = [item for item in QApplication.topLevelWidgets() if item.isVisible()]
        designer = next(item for item in shown if isinstance(item, QgsModelDesignerDialog))
        assert len(designer.model().childAlgorithms()) == steps and designer.model().validate()[0]
        designer.close()
        process_events()


def check_the_plugin_works_without_the_private_modules_of_processing(iface, directory):
    assert qgis.utils.unloadPlugin(PACKAGE)
    prefixes = ("processing.gui", "processing.modeler", "processing.tools", "processing.core")
    originals = {name: module for name, module in sys.modules.items() if name.startswith(prefixes)}
    sys.modules.update(dict.fromkeys(originals))  # importing a module that is None fails
    try:
        assert qgis.utils.loadPlugin(PACKAGE) and qgis.utils.startPlugin(PACKAGE)
        _, page = open_example()
        page.form.set_values({"OUTPUT": True})
        assert run_for_results(page)["samples"]["used"] == 500
        assert find_layer("Assessed sample").renderer().type() == "RuleRenderer"
        get_menu().open_panel()
        assert get_menu().panel.isVisible()
        trigger_action(get_menu().models_menu, "Plan")
        assert "plan_then_draw.model3" in iface.messageBar().currentItem().text()
        assert qgis.utils.unloadPlugin(PACKAGE)
    finally:
        sys.modules.update(originals)
    assert qgis.utils.loadPlugin(PACKAGE) and qgis.utils.startPlugin(PACKAGE)


def check_unloading_in_mid_run_leaves_nothing_and_reloading_works(iface, directory):
    window, page = start_slow_run()
    window.close()
    wait_until(lambda: not page.runner.is_busy)  # which leaves a button in the message bar
    page.run_algorithm()
    get_menu().open_panel()
    expected = page.form.get_values()
    del window, page
    assert qgis.utils.unloadPlugin(PACKAGE)
    process_events()
    main = iface.mainWindow()
    remaining = [
        item.objectName()
        for item in [*QApplication.allWidgets(), *main.findChildren(QAction)]
        if type(item).__module__.startswith(PACKAGE) or "thematic" in item.objectName().lower()
    ]
    assert remaining == [], remaining
    assert not [item for item in iface.messageBar().items() if "is ready" in item.text()]
    assert not QgsApplication.taskManager().countActiveTasks()
    assert "Thematic Accuracy" not in [action.text() for action in iface.rasterMenu().actions()]
    assert QgsApplication.processingRegistry().providerById("thematicaccuracy") is None
    QgsProject.instance().removeMapLayer(find_layer("Truth"))  # must call no slot of the plugin
    assert qgis.utils.loadPlugin(PACKAGE) and qgis.utils.startPlugin(PACKAGE)
    _, page = open_window()
    assert wait_for_preview(page).form.get_values() == expected
    assert page.preview_pane.headline.text() == "All 500 sample units can be used."
