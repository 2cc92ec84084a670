"""A run of every algorithm that reads files and writes all its outputs."""

import json
import shutil
from dataclasses import dataclass
from pathlib import Path

import pytest
from example_runs import build_example_runs
from osgeo import gdal
from qgis.core import QgsApplication, QgsProcessingException, QgsProcessingFeedback, QgsVectorLayer

ALGORITHM_NAMES = sorted(build_example_runs(lambda *keys: None))
_RASTERS = ("MAP_A", "MAP_B", "TRUTH", "SUITABILITY", "SUITABILITY_B", "BIOMASS")
_SUFFIXES = {"REPORT": "html", "RESULTS": "json", "OUTPUT": "gpkg"}


class RecordingFeedback(QgsProcessingFeedback):
    def __init__(self):
        super().__init__()
        self.lines = []

    def pushInfo(self, text):
        self.lines.append(text)

    pushWarning = pushInfo

    def reportError(self, text, fatal=False):
        self.lines.append(text)


def create_algorithm(name):
    return QgsApplication.processingRegistry().createAlgorithmById(f"thematicaccuracy:{name}")


def write_inputs(directory):
    """Write the example's files, a saved matrix, a table of sizes and two results files."""
    _run_algorithm("exampledata", {"FOLDER": str(directory), "LOAD": False})
    (directory / "matrix.csv").write_text("map \\ reference,1,2\n1,48,7\n2,13,216\n")
    (directory / "labels.csv").write_text("sample_id,reference\n1,2\n2,3\n")
    (directory / "sizes.csv").write_text("class,hectares\n1,1200.5\n2,8000.25\n")
    for name, matrix in (("first", "48,7;13,216"), ("second", "40,15;21,208")):
        values = {"TYPED_MATRIX": matrix, "ROWS": "map", "RESULTS": str(directory / f"{name}.json")}
        _run_algorithm("assessmatrix", values)
    return directory


@dataclass
class FullRun:
    name: str
    inputs: dict
    outputs: dict

    @classmethod
    def from_inputs(cls, name, source, target):
        """`source` is a directory of `write_inputs`, and `target` is for the outputs."""
        return cls(name, _build_inputs(name, source), _build_outputs(name, target))

    @classmethod
    def from_copies(cls, name, source, directory):
        shutil.copytree(source, directory / "in")
        return cls.from_inputs(name, directory / "in", directory / "out")

    @property
    def values(self):
        return {**self.inputs, **self.outputs}

    @property
    def tables(self):
        definitions = create_algorithm(self.name)
        return {
            key for key in self.outputs if definitions.parameterDefinition(key).type() == "sink"
        }

    def list_files(self, suffix=""):
        """Return the input files, each with its parameter."""
        listed = {k: v if isinstance(v, list) else [v] for k, v in self.inputs.items()}
        paths = [(key, Path(str(item))) for key, values in listed.items() for item in values]
        return [(key, path) for key, path in paths if path.is_file() and suffix in path.suffix]

    def replace_input(self, old, new):
        new = str(new) if isinstance(new, Path) else new
        for key, value in self.inputs.items():
            if isinstance(value, list):
                self.inputs[key] = [new if item == str(old) else item for item in value]
            elif value == str(old):
                self.inputs[key] = new

    def __call__(self, feedback=None, **changes):
        values = {**self.values, **changes}
        return _run_algorithm(self.name, values, feedback)

    def expect_failure(self, feedback=None, **changes):
        """Run it, which must fail. Return the error's code, parameter and message."""
        feedback = feedback or RecordingFeedback()
        with pytest.raises(QgsProcessingException) as raised:
            self(feedback, **changes)
        return *map(feedback.property, ("error_code", "failed_parameter")), str(raised.value)

    def read_outputs(self):
        """Return the content of the outputs, in a form that does not depend on their paths."""
        return {key: _read_output(Path(path)) for key, path in self.outputs.items()}


def _run_algorithm(name, values, feedback=None):
    import processing  # only on the path once QGIS has started

    return processing.run(
        f"thematicaccuracy:{name}", values, feedback=feedback or RecordingFeedback()
    )


def _build_inputs(name, directory):
    def get_paths(*keys):
        paths = [str(directory / f"{k.lower()}.{'tif' if k in _RASTERS else 'gpkg'}") for k in keys]
        return paths if keys[1:] else paths[0]

    from_files = {
        "assessmatrix": {
            "MATRIX": str(directory / "matrix.csv"),
            "SIZES": str(directory / "sizes.csv"),
        },
        "importlabels": {"SAMPLES": get_paths("SAMPLES"), "FILES": [str(directory / "labels.csv")]},
        "compareanalyses": {
            "ANALYSES": [str(directory / "first.json"), str(directory / "second.json")]
        },
    }
    values = from_files.get(name) or build_example_runs(get_paths)[name][0]
    return {**values, "SEED": 1} if create_algorithm(name).parameterDefinition("SEED") else values


def _build_outputs(name, directory):
    outputs, instance = {}, create_algorithm(name)
    for output in instance.destinationParameterDefinitions():
        key = output.name()
        if output.type() == "folderDestination" and key != "FOLDER":
            continue  # figures are slow to draw, and have tests of their own
        suffix = _SUFFIXES.get(key, "tif" if output.type() == "rasterDestination" else "csv")
        outputs[key] = str(directory if key == "FOLDER" else directory / f"{key.lower()}.{suffix}")
    return outputs


def _read_output(path):
    if path.is_dir():
        return {
            file.name: _read_output(file)
            for file in path.iterdir()
            if file.suffix in (".tif", ".gpkg")
        }
    if path.suffix == ".json":
        return json.loads(path.read_bytes())
    if path.suffix == ".tif":
        return gdal.Open(str(path)).ReadRaster()
    if path.suffix == ".gpkg":
        layer = QgsVectorLayer(str(path))
        return [(row.attributes(), row.geometry().asWkt()) for row in layer.getFeatures()]
    text = path.read_text(encoding="utf-8")
    # A report's inputs and the creation time come last.
    return text[text.index("<body") : text.index('id="inputs"')] if path.suffix == ".html" else text
