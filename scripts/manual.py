"""Generate the offline manual in help/ from the Markdown pages. `--check` only compares it."""

from __future__ import annotations

import html
import itertools
import re
import sys
from pathlib import Path
from urllib.parse import urlsplit

from checkout import ROOT
from markdown_it import MarkdownIt

HELP_DIRECTORY = ROOT / "help"

PAGE_TEMPLATE = """\
<!DOCTYPE html>
<!-- Written by `make docs` from {source}. Change that, not this. -->
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<link rel="stylesheet" href="manual.css">
<nav><a href="index.html">Thematic Accuracy: contents</a></nav>
<main>
{body}</main>
</html>
"""


def list_source_pages() -> list[Path]:
    return [ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").glob("*.md"))]


def get_page_name(source: Path) -> str:
    return f"{source.stem.lower()}.html"


def convert_link(link: str, source: Path) -> str:
    """Return `link`, which is relative to the page `source`, as a link from help/."""
    parts = urlsplit(link)
    if parts.scheme or not parts.path:
        return link
    target = (source.parent / parts.path).resolve()
    is_page = target.suffix == ".md"
    path = get_page_name(target) if is_page else f"../{target.relative_to(ROOT).as_posix()}"
    return parts._replace(path=path).geturl()


def render_page(source: Path) -> str:
    parser = MarkdownIt().enable("table")
    tokens = parser.parse(source.read_text(encoding="utf-8"))
    headings = []
    for token, content in itertools.pairwise(tokens):
        if token.type == "heading_open":
            headings.append(content.content)
            anchor = re.sub(r"[^\w -]", "", content.content.lower()).replace(" ", "-")
            token.attrSet("id", anchor)  # as on GitHub, so that one link serves both
        for child in token.children or ():
            for name in child.attrs.keys() & {"href", "src"}:
                child.attrSet(name, convert_link(child.attrs[name], source))
    return PAGE_TEMPLATE.format(
        source=source.relative_to(ROOT).as_posix(),
        title=html.escape(headings[0]),
        body=parser.renderer.render(tokens, parser.options, {}),
    )


if __name__ == "__main__":
    pages = {
        HELP_DIRECTORY / get_page_name(page): render_page(page) for page in list_source_pages()
    }
    existing = {path: path.read_text(encoding="utf-8") for path in HELP_DIRECTORY.glob("*.html")}
    if "--check" in sys.argv:
        sys.exit("help/ is out of date. Run `make docs`." if existing != pages else 0)
    for path in existing.keys() - pages.keys():
        path.unlink()
    for path, content in pages.items():
        path.write_text(content, encoding="utf-8")
