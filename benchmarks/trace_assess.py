"""Count the source files and classes that one `assess` of the example data passes through.

A file counts if one of its functions is called during the run; importing it does not count.
A class counts if it, or an instance of it, is an argument or the result of such a call.
"""

from __future__ import annotations

import argparse
import inspect
import sys
import tempfile
import threading
from collections import Counter
from pathlib import Path
from types import FrameType

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "scripts"))

from checkout import PACKAGE, register_package, start_qgis


class CallRecorder:
    """A profile function that records the package's modules and classes in each call."""

    def __init__(self) -> None:
        self.modules: set[str] = set()
        self.classes: set[str] = set()

    def __call__(self, frame: FrameType, event: str, result: object) -> None:
        module = frame.f_globals.get("__name__", "")
        if event not in ("call", "return") or not module.startswith(PACKAGE):
            return
        self.modules.add(module)
        for value in frame.f_locals.values() if event == "call" else [result]:
            value_class = value if inspect.isclass(value) else type(value)
            if value_class.__module__.startswith(PACKAGE):
                self.classes.add(f"{value_class.__module__}.{value_class.__qualname__}")


def trace_assess(output_directory: Path) -> CallRecorder:
    """Assess the example map with a report, twice, and return the calls of the second run."""
    import processing

    # Two copies of the data: the first run does the imports, and fills no cache for the second.
    for name in ("warm-up", "traced"):
        directory = output_directory / name
        parameters = {"FOLDER": str(directory), "LOAD": False}
        example = processing.run("thematicaccuracy:exampledata", parameters)
        parameters = {
            "SAMPLES": example["SAMPLES"],
            "REFERENCE_FIELD": "reference",
            "MAP": example["MAP_A"],
            "REPORT": str(directory / "report.html"),
        }
        recorder = CallRecorder()
        set_profile_function(recorder if name == "traced" else None)
        processing.run("thematicaccuracy:assess", parameters)
        set_profile_function(None)
    return recorder


def set_profile_function(recorder: CallRecorder | None) -> None:
    threading.setprofile(recorder)
    sys.setprofile(recorder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--list", action="store_true", help="also print each module and class")
    options = parser.parse_args()
    register_package()
    with start_qgis(), tempfile.TemporaryDirectory() as directory:
        recorder = trace_assess(Path(directory))
    for title, names in (("files", recorder.modules), ("classes", recorder.classes)):
        counts = Counter(name.split(".")[1] for name in sorted(names))
        print(f"{len(names)} {title}:", ", ".join(f"{n} in {key}" for key, n in counts.items()))
        if options.list:
            print(*sorted(names), sep="\n")


if __name__ == "__main__":
    main()
