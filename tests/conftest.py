"""Registers the repository root as the package `thematic_accuracy`, and shared fixtures."""

import importlib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from types import ModuleType

import pytest
from checkout import ROOT, register_package, start_qgis
from hypothesis import settings

register_package()

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=50, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--pyqt6", action="store_true", help="use PyQt6, without QGIS, as qgis.PyQt")


def pytest_configure(config):
    if config.getoption("--pyqt6"):
        sys.modules["qgis"] = ModuleType("qgis")
        sys.modules["qgis.PyQt"] = importlib.import_module("PyQt6")
        for name in ("QtCore", "QtGui", "QtSvg", "QtTest", "QtWidgets", "sip"):
            sys.modules[f"qgis.PyQt.{name}"] = importlib.import_module(f"PyQt6.{name}")


@pytest.fixture(scope="session")
def real_data():
    """The directory of published maps and samples, which is outside the repository."""
    directory = ROOT.parent / "shared" / "data"
    if not directory.is_dir():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"no real data in {directory}")
    return directory


@pytest.fixture(scope="session")
def run_r_script():
    """`run_r_script(path)` runs an R script in its directory, installing R first if necessary."""
    if not any(map(shutil.which, ("micromamba", "mamba", "conda"))):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("R needs micromamba, mamba or conda")

    def run_script(path):
        command = ["sh", ROOT / "scripts" / "rscript.sh", path.name]
        process = subprocess.run(command, cwd=path.parent, capture_output=True, encoding="utf-8")
        assert process.returncode == 0, process.stderr
        return process

    return run_script


@pytest.fixture
def sacramento(real_data, tmp_path):
    """A copy, because QGIS saves statistics beside these rasters."""
    return shutil.copytree(real_data / "sacramento_reference_polygons", tmp_path / "sacramento")


@pytest.fixture(scope="session")
def qgis_app(pytestconfig):
    if pytestconfig.getoption("--pyqt6"):
        from qgis.PyQt.QtWidgets import QApplication

        yield QApplication(["pytest", "-platform", "offscreen"])
    else:
        with start_qgis() as app:
            yield app


@pytest.fixture
def run(qgis_app):
    """`run("assess", SAMPLES=...)` calls one of our algorithms as a script would."""
    import processing

    def run_algorithm(name, feedback=None, **parameters):
        return processing.run(f"thematicaccuracy:{name}", parameters, feedback=feedback)

    return run_algorithm


@dataclass(frozen=True)
class Failure:
    code: str
    parameter: str
    message: str


@pytest.fixture
def run_failing(run):
    """Like `run`, but the algorithm must fail. Returns the error's code, parameter and message."""
    from qgis.core import QgsProcessingException, QgsProcessingFeedback

    def run_until_failure(name, **parameters):
        feedback = QgsProcessingFeedback()
        with pytest.raises(QgsProcessingException) as raised:
            run(name, feedback, **parameters)
        code, parameter = map(feedback.property, ("error_code", "failed_parameter"))
        return Failure(code, parameter, str(raised.value))

    return run_until_failure
