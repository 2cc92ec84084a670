"""A team's sample from export to adjudication with keys. Run by test_labelling_desktop.py."""

import json

import processing
from in_desktop import click_widget, press_key, process_events, type_text
from in_panel import start_labelling
from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QApplication
from team import RETURN_FORMATS, Team, draw_target_sample
from vector_files import read_rows

from thematic_accuracy.ui.labelling.settings import LabellingMode

project = QgsProject.instance()


def run_algorithm(name, **parameters):
    return processing.run(f"thematicaccuracy:{name}", parameters)


def read_estimates(directory, **parameters):
    path = directory / "results.json"
    run_algorithm("assess", **parameters, RESULTS=str(path))
    return json.loads(path.read_text())["weighted"]


def round_numbers(estimates):
    return json.loads(json.dumps(estimates), parse_float=lambda text: f"{float(text):.12g}")


def adjudicate_with_keys(panel, team):
    session, answers = panel.controller.session, panel.controller.page.attribute_list
    assert len(session.cursor) == len(team.disputed_ids) > 0
    for _ in team.disputed_ids:
        sample_id = int(session.unit.display_id)
        assert sample_id in team.disputed_ids and answers.topLevelItemCount() == 2
        usual_label = team.get_true_label(sample_id, team.grid_size**2)
        shown = " ".join(answers.topLevelItem(row).text(1) for row in range(2))
        assert team.class_names[usual_label] in shown
        press_key(str(usual_label))
        if team.grid_size == 1:
            continue
        for point_id in range(1, team.grid_size**2 + 1):
            if (label := team.get_true_label(sample_id, point_id)) != usual_label:
                for _ in range(point_id):
                    press_key(Qt.Key.Key_Down)
                press_key(str(label))
        press_key(Qt.Key.Key_Return)
    assert panel.message.code == "all_labelled"


def run_round_trip(iface, directory, grid_size):
    example, sample = draw_target_sample(run_algorithm, directory)
    team = Team(example, sample, grid_size)
    direct = team.label_directly(directory / "direct.gpkg")
    expected = read_estimates(
        directory, SAMPLES=direct, MAP=example["MAP_A"], PLOT_FIELD="sample_id"
    )
    map_layer = project.addMapLayer(QgsRasterLayer(example["MAP_A"], "Map"))
    for return_format in RETURN_FORMATS:
        files = team.export_and_label(run_algorithm, return_format, directory / return_format)
        output = str(directory / f"from_{return_format}.gpkg")
        run_algorithm("importlabels", SAMPLES=sample, FILES=files, OUTPUT=output)
        layer, emitted = project.addMapLayer(QgsVectorLayer(output, return_format)), []
        mode = LabellingMode.TIE_BREAK
        with start_labelling(iface, layer, map_layer, mode, interpreter="Dee") as panel:
            assert not iface.mapCanvas().layers()
            adjudicate_with_keys(panel, team)
            panel.assess_requested.connect(emitted.append)
            click_widget(panel.controller.page.assess_button)
        actual = read_estimates(directory, **emitted[0])
        if return_format == "ceo_plots" and grid_size > 1:
            # Percentages permute the sub-points, and so the terms of each floating-point sum.
            assert round_numbers(actual) == round_numbers(expected)
        else:
            assert actual == expected, return_format


def check_adjudicated_points_give_the_direct_estimates(iface, directory):
    run_round_trip(iface, directory, 1)


def check_adjudicated_plots_give_the_direct_estimates(iface, directory):
    run_round_trip(iface, directory, 5)


def check_a_package_labelled_in_the_panel_is_imported(iface, directory):
    example, sample = draw_target_sample(run_algorithm, directory)
    files = run_algorithm(
        "exportsample",
        SAMPLES=sample,
        MAP=example["MAP_A"],
        FORMAT="gpkg",
        INTERPRETERS="Ana",
        FOLDER=str(directory / "packages"),
    )["FILES"]
    package = project.addMapLayer(QgsVectorLayer(files[0], "Ana"))
    with start_labelling(iface, package, None, questions=["Driver: Fire; Logging"]) as panel:
        session = panel.controller.session
        assert session.palette.find_by_shortcut("6").name == "Forest loss"
        labelled_id = int(session.unit.display_id)
        press_key(Qt.Key.Key_Tab)
        type_text("f")
        press_key(Qt.Key.Key_Return)
        press_key("6")
        flagged_id = int(session.unit.display_id)
        press_key(Qt.Key.Key_Delete)
        process_events()
        QTest.keyClick(QApplication.activePopupWidget(), "2")
    output = str(directory / "imported.gpkg")
    run_algorithm("importlabels", SAMPLES=sample, FILES=files, OUTPUT=output)
    rows = {row["sample_id"]: row for row in read_rows(output)}
    labelled, flagged = rows[labelled_id], rows[flagged_id]
    assert (str(labelled["reference"]), labelled["reference_driver"]) == ("6", "Fire")
    assert labelled["ref1_by"] == "Ana" and labelled["ref1_secs"] is not None
    assert (flagged["reference"], flagged["ref1_why"]) == (None, "No imagery")
