"""What a user of the window waits for, and the longest pause of the interface meanwhile.

A run is timed from the press of its button until its result is drawn. A report counts as drawn
with its first screen, since the rest is added while QGIS is idle. A pause is the time between two
ticks of a 1 ms timer, from the opening of a page until the end of its preview and of its report.
"""

from __future__ import annotations

import json
import subprocess
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from pathlib import Path
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

sys.path.append(str(Path(__file__).resolve().parents[1] / "scripts"))

from checkout import register_package, start_qgis
from generated import SpeckledMap, get_scratch_path
from generated_tables import get_matrix_path
from harness import Case

if TYPE_CHECKING:
    from thematic_accuracy.ui.window import PluginWindow

TITLE = "The window"
_MAX_RUN_SECONDS, _MAX_REPORT_SECONDS, _MAX_PAUSE_SECONDS = 0.1, 0.5, 0.1


def bench_first_use() -> Iterator[Case]:
    """In a new process, which has yet to import scipy and matplotlib."""

    @cache
    def measure() -> dict[str, float]:
        return json.loads(subprocess.check_output([sys.executable, __file__]))

    for title, limit in (("first screen", _MAX_REPORT_SECONDS), ("pause", _MAX_PAUSE_SECONDS)):
        yield _build_case(
            f"The first report of a session: {title}", lambda t=title: measure()[t], limit
        )


def bench_every_page() -> Iterator[Case]:
    """Each page, on the example data."""
    with _open_window() as window:
        with _record_pauses() as pauses:
            _load_example(window)
            _wait_until(lambda: True)
        yield _build_case("Loading the example: pause", partial(max, pauses), _MAX_PAUSE_SECONDS)
        for name in [spec.name for tab in window.workflow_tabs for spec in tab.specs]:
            yield from _build_page_cases(window, name, name, _get_missing_values(window, name))


def bench_large_reports() -> Iterator[Case]:
    from qgis.core import QgsProject, QgsRasterLayer, QgsVectorLayer

    with _open_window() as window:
        for class_count in (40, 60, 200, 1000):  # past 60, errors are listed in place of a matrix
            values = {"MATRIX": get_matrix_path(class_count)}
            yield from _build_page_cases(
                window, "assessmatrix", f"{class_count} classes", values, False
            )
        speckled = SpeckledMap()
        layers = (
            QgsRasterLayer(speckled.get_path()),
            QgsVectorLayer(speckled.get_samples_path(100_000)),
        )
        layer_ids = [QgsProject.instance().addMapLayer(layer).id() for layer in layers]
        values = {**dict(zip(("MAP", "SAMPLES"), layer_ids)), "REFERENCE_FIELD": "reference"}
        yield from _build_page_cases(window, "assess", "100,000 points", values, False)


def _build_case(title: str, measure: Callable[[], float], max_seconds: float | None) -> Case:
    return Case(title, measure, in_this_process=False, max_seconds=max_seconds, is_self_timed=True)


def _build_page_cases(
    window: PluginWindow, name: str, title: str, values: Mapping[str, Any], is_small: bool = True
) -> Iterator[Case]:
    with _record_pauses() as pauses:
        seconds = _time_page(window, name, values)
    has_report = window.viewer.isVisible()
    seconds = min(seconds, _time_page(window, name, {})) if is_small else seconds
    limit = _MAX_REPORT_SECONDS if has_report else _MAX_RUN_SECONDS
    yield _build_case(f"{title}: run", lambda: seconds, limit if is_small else None)
    yield _build_case(f"{title}: pause", partial(max, pauses), _MAX_PAUSE_SECONDS)


def _get_missing_values(window: PluginWindow, name: str) -> dict[str, Any]:
    """Return the inputs of the page `name` that the example does not fill in."""
    directory = Path(get_scratch_path("packages"))
    sample_id = window.open_page("assess").form.get_values()["SAMPLES"]
    return {
        "selectrecords": {"INPUT": sample_id, "TOTAL": 100},
        "exportsample": {"FOLDER": str(directory)},
        "importlabels": {"SAMPLES": sample_id, "FILES": list(map(str, directory.glob("*.gpkg")))},
        "assessmatrix": {"MATRIX": get_matrix_path(5)},
        "compareanalyses": {"KAPPAS": ["a", "0.6", "0.001", "b", "0.7", "0.0015"]},
    }.get(name, {})


@contextmanager
def _open_window() -> Iterator[PluginWindow]:
    from qgis.core import QgsProject
    from qgis.gui import QgsMapCanvas
    from qgis.PyQt import sip

    from thematic_accuracy.ui.window import PluginWindow

    canvas = QgsMapCanvas()
    window = PluginWindow(SimpleNamespace(mainWindow=lambda: None, mapCanvas=lambda: canvas))
    window.resize(1120, 660)
    window.show()
    try:
        yield window
    finally:
        window.shut_down()
        QgsProject.instance().clear()
        sip.delete(window)
        sip.delete(canvas)


def _load_example(window: PluginWindow) -> None:
    window.example_button.click()
    _wait_until(lambda: not window.example_runner.is_busy)


def _time_page(window: PluginWindow, name: str, values: Mapping[str, Any]) -> float:
    """Open, preview and run the page `name` to the end, and return the time that its user waits."""
    page, browser, results = window.open_page(name), window.viewer.browser, []
    page.form.set_values(values)
    page.form.save_values()  # as the user's own choices, to which nothing is suggested
    _wait_until(lambda: page.is_preview_current and page.run_button.isEnabled())
    connection = page.runner.succeeded.connect(results.append)
    start = time.perf_counter()
    page.run_button.click()
    _wait_until(
        lambda: not page.runner.is_busy and (not browser.isVisible() or browser.is_screen_full)
    )
    window.repaint()
    seconds = time.perf_counter() - start
    page.runner.disconnect(connection)
    if not results:
        raise RuntimeError(f"The page {name} gave no result: {page.message.text()}")
    _wait_until(lambda: not browser.isVisible() or browser.is_complete)
    return seconds


@contextmanager
def _record_pauses() -> Iterator[list[float]]:
    from qgis.PyQt.QtCore import Qt, QTimer

    ticks, pauses = [time.perf_counter()], []

    def record_tick() -> None:
        ticks.append(time.perf_counter())
        pauses.append(ticks[-1] - ticks[-2])

    timer = QTimer(interval=1, timerType=Qt.TimerType.PreciseTimer, timeout=record_tick)
    timer.start()
    yield pauses
    timer.stop()


def _wait_until(condition: Callable[[], bool]) -> None:
    from qgis.PyQt.QtCore import QEventLoop, QTimer

    loop = QEventLoop()
    timer = QTimer(interval=2, timeout=lambda: condition() and loop.quit())
    timer.start()
    loop.exec()
    timer.stop()


def _measure_first_use() -> dict[str, float]:
    register_package()
    with start_qgis(), _open_window() as window:
        _load_example(window)
        with _record_pauses() as pauses:
            return {"first screen": _time_page(window, "assess", {}), "pause": max(pauses)}


if __name__ == "__main__":
    print(json.dumps(_measure_first_use()))
