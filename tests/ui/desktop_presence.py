"""The pages of presence models, run by `test_presence_desktop`."""

from in_desktop import save_screenshot
from in_window import find_layer, get_widget, open_example, run_for_results, wait_for_preview


def check_presence_only_records_get_a_background(iface, directory):
    window, page = open_example("assesspresence")
    get_widget(page, "SAMPLES").setLayer(find_layer("Occurrences"))
    text = wait_for_preview(page).preview_browser.toPlainText()
    save_screenshot(window, directory / "background.png")
    result = run_for_results(page)
    assert result["background"]["used"] == 10_000
    assert f"{result['roc']['auc']:.3f}" in text
    get_widget(window.open_page("assesspresence"), "SAMPLES").setLayer(find_layer("Sample"))
    assert "BACKGROUND_COUNT" not in page.form.get_values()


def check_the_example_compares_two_models(iface, directory):
    window, page = open_example("comparemodels")
    text = page.preview_browser.toPlainText()
    save_screenshot(window, directory / "models.png")
    result = run_for_results(page)
    assert result["pairs"][0]["winner"] == 0
    assert f"{result['pairs'][0]['difference']:.3f}" in text
