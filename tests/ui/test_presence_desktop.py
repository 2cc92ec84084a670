"""The pages of presence models in the real QGIS desktop."""

from pathlib import Path

from desktop import list_functions, run_in_desktop

SCRIPT = Path(__file__).with_name("desktop_presence.py")


def test_presence_pages_in_the_desktop(tmp_path):
    names = list_functions(SCRIPT)
    outcomes = run_in_desktop([SCRIPT], names, tmp_path)
    assert [outcomes[name] for name in names] == [None, None]
