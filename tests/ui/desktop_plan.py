"""Planning in the window, driven in the real desktop by test_window_desktop.py."""

from collections import Counter

from in_window import (
    find_layer,
    get_error_codes,
    get_widget,
    open_example,
    run_page,
    wait_for_preview,
)
from qgis.core import QgsProject

COUNT_COLUMN = 2


def check_a_plan_by_region_is_edited_and_drawn(iface, directory):
    _, page = open_example("plan")
    regions = find_layer("Regions")
    get_widget(page, "REGIONS").setLayer(regions)
    assert get_widget(page, "REGION_FIELD").currentField() == "district"  # its only text field
    page.form.set_values({"MARGIN_TYPE": "conventional"})
    get_widget(page, "TARGET_CLASS").setEditText("Forest")
    assert get_error_codes(wait_for_preview(page)) == {}
    forecast, table = page.preview_pane.detail.text(), page.allocation
    names = {feature["district"] for feature in regions.getFeatures()}
    assert any(name in forecast for name in names)
    for row in range(len(table.rows)):
        table.table.cellWidget(row, COUNT_COLUMN).setValue(30 + row)
    assert wait_for_preview(page).preview_pane.detail.text() != forecast
    layer_ids = set(QgsProject.instance().mapLayers())
    run_page(page)
    (layer_id,) = set(QgsProject.instance().mapLayers()) - layer_ids
    points = list(QgsProject.instance().mapLayer(layer_id).getFeatures())
    expected = {row.stratum: 30 + index for index, row in enumerate(table.rows)}
    assert Counter(point["stratum"] for point in points) == expected
    assert {point["region"] for point in points} == names


def check_one_click_selects_the_design_that_needs_fewer_labels(iface, directory):
    _, page = open_example("plan")
    page.form.set_values({"MARGIN": 2})
    table = wait_for_preview(page).allocation
    classes, edges = table.design_buttons
    totals = [int("".join(filter(str.isdigit, button.text()))) for button in (classes, edges)]
    assert classes.isChecked() and table.get_counts().sum() == totals[0] > totals[1]
    edges.click()
    assert wait_for_preview(page).form.get_values()["SUBSTRATA"] == "edges"
    assert edges.isChecked() and table.get_counts().sum() == totals[1]
    assert any(row.title.startswith("Forest (edge density") for row in table.rows)
    layer_ids = set(QgsProject.instance().mapLayers())
    run_page(page)
    (layer_id,) = set(QgsProject.instance().mapLayers()) - layer_ids
    points = QgsProject.instance().mapLayer(layer_id).getFeatures()
    expected = {row.stratum: row.count for row in table.rows}
    assert Counter(point["stratum"] for point in points) == expected


def check_typed_shares_replace_the_map(iface, directory):
    _, page = open_example("plan")
    get_widget(page, "CLASS_SHARES").setText("Forest=70, Water=30")
    assert get_error_codes(wait_for_preview(page)) == {}
    assert [row.title for row in page.allocation.rows] == ["Forest", "Water"]
    assert page.report_button.isEnabled() and not page.run_button.isEnabled()
