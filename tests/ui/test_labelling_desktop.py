"""The labelling panel in the real QGIS desktop, driven by keys and clicks."""

from pathlib import Path

import pytest
from desktop import list_functions, run_in_desktop
from labelling_data import read_saved_values

SCRIPTS = [
    Path(__file__).with_name(f"desktop_labelling_{name}.py")
    for name in ("keys", "views", "saving", "responses", "team")
]
CHECKS = [name for script in SCRIPTS for name in list_functions(script)]


@pytest.fixture(scope="module")
def directory(tmp_path_factory):
    return tmp_path_factory.mktemp("qgis")


@pytest.fixture(scope="module")
def outcomes(directory):
    """One desktop runs every check, and is then killed in a labelling session."""
    return run_in_desktop(SCRIPTS, [*CHECKS, "label_until_killed"], directory)


@pytest.mark.parametrize("name", CHECKS)
def test_in_the_desktop(outcomes, name):
    assert outcomes[name] is None


def test_a_killed_qgis_loses_no_label_and_labelling_resumes(outcomes, directory):
    assert list(outcomes.by_name) == CHECKS, outcomes.log
    resumed = run_in_desktop(SCRIPTS, ["resume_labelling"], directory)["resume_labelling"]
    for name in ("s.gpkg", "s.shp"):
        assert resumed[name] == "Unit 105"
        assert read_saved_values(directory / name, "second") == ["5", "2", None, "1", "2", None]
    plots = directory / "plots.gpkg"
    assert resumed["plots.gpkg"].startswith("Unit 102")
    assert read_saved_values(plots) == ["2", *"1" * 8, *[None] * 8, "5"]
    assert read_saved_values(plots, "reference_year") == [None] * 9 + [2019] * 9
    assert read_saved_values(plots, "reference_remarks") == [None] * 9 + ["still typing"] * 9
