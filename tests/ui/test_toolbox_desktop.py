"""The Processing toolbox, its dialogs and the model designer in the real QGIS desktop."""

from pathlib import Path

import pytest
from desktop import list_functions, run_in_desktop

SCRIPT = Path(__file__).with_name("desktop_toolbox.py")
CHECKS = list_functions(SCRIPT)


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    return run_in_desktop(SCRIPT, CHECKS, tmp_path_factory.mktemp("qgis"))


@pytest.mark.parametrize("name", CHECKS)
def test_in_the_toolbox(outcomes, name):
    assert outcomes[name] is None
