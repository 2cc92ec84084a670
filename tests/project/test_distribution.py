"""The zip and the wheel, built from a bare copy of the sources and used outside the checkout."""

import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path, PurePosixPath

import pytest
from checkout import PACKAGE, ROOT, run_qgis_process
from desktop import SETTINGS
from package import read_metadata

INSTALL_FROM_ZIP = """
import os, sys, traceback
from qgis.PyQt.QtCore import QTimer

def install_plugin():
    try:
        import pyplugin_installer, qgis.utils
        from qgis.core import QgsApplication, QgsSettings
        registry = QgsApplication.processingRegistry()
        pyplugin_installer.instance().installFromZipFile(os.environ["PLUGIN_ZIP"])
        assert registry.algorithmById("thematicaccuracy:assess"), "not started"
        assert qgis.utils.unloadPlugin("thematic_accuracy")
        assert not registry.providerById("thematicaccuracy"), "not unloaded"
        QgsSettings().sync()
    except BaseException:
        traceback.print_exc(file=sys.__stderr__)
        os._exit(1)
    os._exit(0)

QTimer.singleShot(0, install_plugin)
"""

REPORT_WITHOUT_QGIS = """
import sys
sys.modules.update(dict.fromkeys(["qgis", "osgeo", "PyQt5", "matplotlib"]))  # cannot be imported

from thematic_accuracy.core import assess, write_report
write_report(assess([1, 1, 2, 2], [1, 1, 2, 1]), "report.html")
"""


def run_command(*command, **options):
    process = subprocess.run(command, capture_output=True, encoding="utf-8", timeout=300, **options)
    assert process.returncode == 0, process.stdout + process.stderr
    return process.stdout


def read_archive(archive):
    with zipfile.ZipFile(archive) as zip_file:
        return {name: zip_file.read(name) for name in zip_file.namelist()}


@pytest.fixture(scope="module")
def sources(tmp_path_factory):
    """A copy of the sources without git, plus a new subpackage, a data file and bytecode."""
    copy = tmp_path_factory.mktemp("sources") / "any-name"
    excluded = (".*", "__pycache__", "build", "dist", "*.egg-info")
    shutil.copytree(ROOT, copy, ignore=shutil.ignore_patterns(*excluded))
    added = copy / "core" / "added"
    (added / "__pycache__").mkdir(parents=True)
    for name in ("__init__.py", "data.json", "__pycache__/__init__.cpython-311.pyc"):
        (added / name).touch()
    return copy


@pytest.fixture(scope="module")
def plugin_zip(sources):
    run_command("make", "zip", cwd=sources)
    return sources / "dist" / f"{PACKAGE}-{read_metadata()['version']}.zip"


@pytest.fixture(scope="module")
def wheel(sources):
    offline = ("--no-deps", "--no-build-isolation", "--no-index", "--disable-pip-version-check")
    run_command(sys.executable, "-m", "pip", "wheel", *offline, "-w", "dist", ".", cwd=sources)
    return sources / "dist" / f"{PACKAGE}-{read_metadata()['version']}-py3-none-any.whl"


@pytest.fixture(scope="module")
def profiles(plugin_zip, tmp_path_factory):
    """A new QGIS profile, into which the desktop's plugin manager has installed the zip."""
    directory = tmp_path_factory.mktemp("profiles")
    settings = directory / "profiles" / "default" / "QGIS" / "QGIS3.ini"
    settings.parent.mkdir(parents=True)
    settings.write_text(SETTINGS.format(theme="default"))
    (directory / "install.py").write_text(INSTALL_FROM_ZIP)
    environment = {
        "QGIS_CUSTOM_CONFIG_PATH": str(directory),
        "QT_QPA_PLATFORM": "xcb",
        "PLUGIN_ZIP": str(plugin_zip),
    }
    run_command(
        *("xvfb-run", "--auto-servernum", "timeout", "200"),
        shutil.which("qgis", path=str(Path(sys.executable).parent)) or "qgis",
        *("--nologo", "--noversioncheck", "--code", str(directory / "install.py")),
        cwd=directory,
        env=os.environ | environment,
    )
    return directory


def test_the_zip_follows_the_rules_of_the_plugin_repository(plugin_zip):
    files = [PurePosixPath(name) for name in read_archive(plugin_zip)]
    assert plugin_zip.stat().st_size < 25_000_000
    assert {file.parts[0] for file in files} == {PACKAGE}
    assert {"__init__.py", "metadata.txt", "LICENSE", read_metadata()["icon"]} <= {
        file.name for file in files if len(file.parts) == 2
    }
    suffixes = {
        "",
        ".typed",
        ".py",
        ".txt",
        ".svg",
        ".qm",
        ".model3",
        ".json",
        ".R",
        ".html",
        ".css",
        ".png",
    }
    assert {file.suffix for file in files} <= suffixes
    assert [file for file in files if {"tests", "__pycache__"} & set(file.parts)] == []


def test_the_metadata_has_what_the_plugin_repository_requires():
    fields = read_metadata()
    assert all(fields[key] for key in ("name", "description", "version", "author", "about"))
    assert {"email", "homepage", "repository", "tracker"} <= set(fields)
    assert (fields["qgisMinimumVersion"], fields["qgisMaximumVersion"]) == ("3.40", "4.99")
    assert "scipy" in fields["about"] and "matplotlib" in fields["about"]


def test_the_wheel_contains_the_same_package_as_the_zip(plugin_zip, wheel):
    package = {
        name: data for name, data in read_archive(wheel).items() if ".dist-info/" not in name
    }
    assert package == read_archive(plugin_zip)
    assert {f"{PACKAGE}/core/added/__init__.py", f"{PACKAGE}/core/added/data.json"} <= set(package)


def test_the_installed_zip_assesses_a_map_under_qgis_process(profiles):
    def run_algorithm(name, **parameters):
        values = [f"{key}={value}" for key, value in parameters.items()]
        output = run_qgis_process(
            profiles, "run", f"thematicaccuracy:{name}", "--json", "--", *values
        )
        return json.loads(output)["results"]

    example = run_algorithm("exampledata", FOLDER="example")
    files = run_algorithm(
        "assess",
        SAMPLES=example["SAMPLES"],
        REFERENCE_FIELD="reference",
        MAP=example["MAP_A"],
        REPORT="report.html",
        RESULTS="results.json",
    )
    results = json.loads((profiles / files["RESULTS"]).read_text(encoding="utf-8"))
    assert results["samples"]["used"] == 500
    assert results["weighted"] is not None
    assert "Forest loss" in (profiles / files["REPORT"]).read_text(encoding="utf-8")


def test_the_installed_wheel_makes_a_report_without_qgis(wheel, tmp_path):
    offline = ("--no-deps", "--no-index", "--disable-pip-version-check")
    run_command(sys.executable, "-m", "pip", "install", *offline, "--target", tmp_path, wheel)
    run_command(sys.executable, "-c", REPORT_WITHOUT_QGIS, cwd=tmp_path)
    assert "75.0%" in (tmp_path / "report.html").read_text(encoding="utf-8")


def test_every_command_in_the_manual_runs(profiles):
    pages = "".join(path.read_text(encoding="utf-8") for path in sorted(ROOT.glob("docs/*.md")))
    commands = re.findall(r"^qgis_process (run .*)", pages.replace("\\\n", ""), re.MULTILINE)
    assert len(commands) > 10
    shutil.rmtree(profiles / "example", ignore_errors=True)
    for command in dict.fromkeys(commands):
        run_qgis_process(profiles, *shlex.split(command))
        for name in re.findall(r"\b(?:REPORT|OUTPUT|COUNTS|DISAGREEMENT)=(\S+)", command):
            assert (profiles / name).stat().st_size, command
