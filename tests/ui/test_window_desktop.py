"""The window, the report viewer and the menu in the real QGIS desktop."""

from pathlib import Path

import pytest
from desktop import list_functions, run_in_desktop

# The first check needs a newly started desktop.
SCRIPTS = [
    Path(__file__).with_name(f"desktop_{name}.py")
    for name in ("lifecycle", "pages", "inputs_outputs", "plan", "reports")
]
CHECKS = [name for script in SCRIPTS for name in list_functions(script)]


@pytest.fixture(scope="module")
def outcomes(request, tmp_path_factory):
    """One desktop runs the checks that pytest has selected."""
    items = [item for item in request.session.items if item.module is request.module]
    names = [item.callspec.params["name"] for item in items]
    return run_in_desktop(SCRIPTS, names, tmp_path_factory.mktemp("qgis"))


@pytest.mark.parametrize("name", CHECKS)
def test_in_the_desktop(outcomes, name):
    assert outcomes[name] is None
