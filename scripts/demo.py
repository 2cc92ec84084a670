"""Assess the synthetic example map, and print the path of the report."""

import shutil

from checkout import ROOT, register_package, start_qgis

OUTPUT_DIRECTORY = ROOT / "build" / "demo"


def assess_example() -> str:
    import processing
    from qgis.core import QgsRasterLayer

    example = processing.run(
        "thematicaccuracy:exampledata", {"FOLDER": str(OUTPUT_DIRECTORY), "LOAD": False}
    )
    parameters = {
        "SAMPLES": example["SAMPLES"],
        "REFERENCE_FIELD": "reference",
        "MAP": QgsRasterLayer(example["MAP_A"], "Map A (synthetic example)"),
        "REPORT": str(OUTPUT_DIRECTORY / "report.html"),
    }
    return processing.run("thematicaccuracy:assess", parameters)["REPORT"]


if __name__ == "__main__":
    shutil.rmtree(OUTPUT_DIRECTORY, ignore_errors=True)
    register_package()
    with start_qgis():
        print(assess_example())
