"""The manual's walkthroughs, performed in the real QGIS desktop and compared with their pages.

`make screenshots` copies the images of this run to docs/images.
"""

import re
from pathlib import Path

import pytest
from checkout import ROOT
from desktop import list_functions, run_in_desktop

SCRIPT = Path(__file__).with_name("desktop_walkthroughs.py")
FUNCTIONS = list_functions(SCRIPT, prefix="run_")
MAX_IMAGE_BYTES = 150_000


@pytest.fixture(scope="module")
def output_directory(tmp_path_factory):
    return tmp_path_factory.mktemp("walkthroughs")


@pytest.fixture(scope="module")
def outcomes(output_directory):
    return run_in_desktop(SCRIPT, [*FUNCTIONS, "capture_plot_labelling"], output_directory)


def read_page(function):
    """Return the Markdown of the page that `function` performs, on one line."""
    path = ROOT / "docs" / f"walkthrough-{function.removeprefix('run_')}.md"
    return " ".join(path.read_text(encoding="utf-8").split())


def list_spellings(title):
    """Return `title`, and its short form without the explanation after a comma or in brackets."""
    return {title, re.split(r", | \(", title)[0].removesuffix(":")}


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_page_names_the_real_controls_in_bold(outcomes, function):
    record = outcomes[function]
    menu_paths = re.findall(r"\*\*(.+?)\*\*", read_page(function))
    bold_titles = {title for path in menu_paths for title in path.split(" ▸ ")}
    visible_titles = set().union(*map(list_spellings, record["visible_controls"]))
    assert bold_titles - visible_titles == set()
    used_titles = record["used_controls"]
    assert [title for title in used_titles if not list_spellings(title) & bold_titles] == []


@pytest.mark.parametrize("function", FUNCTIONS)
def test_the_page_quotes_the_values_of_the_run(outcomes, function):
    page, quotes = read_page(function), outcomes[function]["quotes"]
    assert [quote for quote in quotes if quote not in page] == []
    unchecked_text = re.sub("|".join(map(re.escape, quotes)), "", page)
    assert re.findall(r"\d+[.,]\d+", unchecked_text) == []


def test_the_run_saves_exactly_the_images_that_the_manual_shows(outcomes, output_directory):
    assert outcomes["capture_plot_labelling"] is None
    sizes = {path.name: path.stat().st_size for path in output_directory.glob("*/*.png")}
    pages = "".join(path.read_text(encoding="utf-8") for path in ROOT.glob("docs/*.md"))
    assert sizes.keys() == set(re.findall(r"\(images/(.+?)\)", pages))
    assert sizes.keys() >= {path.name for path in ROOT.glob("docs/images/*")}
    assert max(sizes.values()) < MAX_IMAGE_BYTES
