"""Measure the longest interval between cancellation checks in each algorithm.

The clock is the CPU time of the run's own thread, so a busy machine does not lengthen it.
"""

from __future__ import annotations

import inspect
import sys
import threading
import time
from pathlib import Path
from typing import Any

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
sys.path[:0] = [str(BENCHMARK_DIRECTORY), str(BENCHMARK_DIRECTORY.parent / "scripts")]

from checkout import register_package, start_qgis
from generated import SpeckledMap, get_scratch_path
from qgis.core import QgsProcessingFeedback

POINT_COUNT = 1_000_000


class CancellationMonitor(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__()
        self.longest, self._last = (0.0, ""), time.thread_time()

    def isCanceled(self) -> bool:
        if threading.current_thread() is not threading.main_thread():
            return False
        frame, now = inspect.currentframe().f_back, time.thread_time()
        while frame.f_code.co_filename.endswith("progress.py"):
            frame = frame.f_back
        self.longest = max(self.longest, (now - self._last, frame.f_code.co_name))
        self._last = now
        return False


def list_long_runs() -> list[tuple[str, dict[str, Any]]]:
    standard = SpeckledMap()
    path, points = standard.get_path(), standard.get_samples_path(POINT_COUNT)
    second_path, fields = SpeckledMap(noise_seed=1).get_path(), ["predicted", "reference"]
    layer, report = (
        {"OUTPUT": get_scratch_path("cancel.gpkg")},
        {"REPORT": get_scratch_path("cancel.html")},
    )
    samples = {"SAMPLES": points, "REFERENCE_FIELD": "reference", **report}
    return [
        ("classareas", {"MAP": path, **report}),
        ("samplesize", {"MAP": path, "TARGET_CLASS": "9", **report}),
        ("drawsample", {"MAP": path, "TOTAL": POINT_COUNT // 5, "SPACING": 30, **layer}),
        ("selectrecords", {"INPUT": points, "TOTAL": POINT_COUNT // 5, **layer}),
        ("assess", {**samples, "MAP": path, "BOOTSTRAP": 10_000, "OUTPUT": "memory:"}),
        ("assesscontinuous", {**samples, "MAP": path}),
        ("assessmatrix", {"TYPED_MATRIX": "48,7;13,216", "ROWS": "map", "BOOTSTRAP": 100_000}),
        ("assesspresence", {**samples, "MAP": path, "THRESHOLD": 2, "PRESENT": "1"}),
        (
            "crosstabulate",
            {"MAP": path, "REFERENCE": second_path, "DISAGREEMENT": get_scratch_path("cancel.tif")},
        ),
        ("compareanalyses", {"KAPPAS": ["a", 0.5, 0.01] * 200, **report}),
        ("comparemaps", {**samples, "MAPS": [path, second_path]}),
        ("comparemodels", {**samples, "MAPS": [path, second_path], "PRESENT": "1"}),
        ("compareinterpreters", {"SAMPLES": points, "LABEL_FIELDS": fields, **report}),
        ("exampledata", {"LOAD": False, "FOLDER": "TEMPORARY_OUTPUT"}),
    ]


def main() -> None:
    register_package()
    with start_qgis():
        import processing
        import scipy.special  # noqa: F401 (excludes the import time from the first run)

        print("| Algorithm | Longest wait (s) | Ends in |\n| --- | --- | --- |")
        for name, values in list_long_runs():
            if name in (sys.argv[1:] or [name]):
                monitor = CancellationMonitor()
                processing.run(f"thematicaccuracy:{name}", values, feedback=monitor)
                print(
                    f"| `{name}` | {monitor.longest[0]:.2f} | `{monitor.longest[1]}` |", flush=True
                )


if __name__ == "__main__":
    main()
