"""The offline manual, as the zip holds it."""

import re
from urllib.parse import unquote, urlsplit

from checkout import ROOT
from package import list_shipped_files

PAGES = sorted((ROOT / "help").glob("*.html"))


def test_every_link_and_image_of_the_manual_is_in_the_zip():
    shipped = set(list_shipped_files())
    texts = {page: page.read_text(encoding="utf-8") for page in PAGES}

    def is_valid(page, link):
        target = (page.parent / link.path).resolve() if link.path else page
        anchor = f'id="{unquote(link.fragment)}"' if link.fragment else ""
        return target in shipped and anchor in texts.get(target, "")

    broken_links = [
        f"{page.name}: {link.geturl()}"
        for page, text in texts.items()
        for link in map(urlsplit, re.findall(r'<\w+ [^>]*?(?:href|src)="([^"]+)"', text))
        if not (link.scheme or is_valid(page, link))
    ]
    assert broken_links == [] and set(PAGES) <= shipped


def test_the_contents_list_every_page():
    contents = (ROOT / "help" / "index.html").read_text(encoding="utf-8")
    assert PAGES and [page.name for page in PAGES if f'href="{page.name}' not in contents] == []


def test_the_help_of_every_algorithm_is_a_page_that_names_it(qgis_app):
    from qgis.PyQt.QtCore import QUrl

    texts = {str(page): page.read_text(encoding="utf-8") for page in PAGES}
    algorithms = qgis_app.processingRegistry().providerById("thematicaccuracy").algorithms()
    assert [
        algorithm.name()
        for algorithm in algorithms
        if algorithm.name() not in texts.get(QUrl(algorithm.helpUrl()).toLocalFile(), "")
    ] == []
