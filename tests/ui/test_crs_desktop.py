"""CRSs survive the expiry of pool threads, in the real QGIS desktop."""

from pathlib import Path

import pytest
from desktop import list_functions, run_in_desktop

SCRIPT = Path(__file__).with_name("desktop_crs.py")


@pytest.fixture(scope="module")
def outcomes(tmp_path_factory):
    return run_in_desktop([SCRIPT], list_functions(SCRIPT), tmp_path_factory.mktemp("qgis"))


@pytest.mark.parametrize("name", list_functions(SCRIPT))
def test_crs_in_the_desktop(outcomes, name):
    assert outcomes[name] is None
