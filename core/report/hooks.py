"""Functions with which users' programs read a saved report, and the links of matrix cells."""

from __future__ import annotations

import base64
import json
import re
from dataclasses import dataclass
from html import unescape
from typing import Any

DATA_NAME = "thematic-accuracy"

# Users' text is escaped, so it can never match these.
_HEADING = re.compile(r'<h[12] id="([^"]*)">([^<]*)</h[12]>')
_FIGURE = re.compile(r'<img data-figure="([^"]*)"[^>]* src="data:image/svg\+xml;base64,([^"]*)"')
_DATA = re.compile(f'<meta name="{DATA_NAME}" content="([^"]*)">')
_CELL = re.compile(r"#?cell-([0-9]+)-([0-9]+)-([0-9]+)")


@dataclass(frozen=True)
class Cell:
    """A cell of a count matrix, by index in the report's classes."""

    group: int  # 0 for all samples, 1 for the first group
    row: int  # the map's class
    column: int  # the reference class

    @property
    def link(self) -> str:
        return f"#cell-{self.group}-{self.row}-{self.column}"

    @classmethod
    def from_link(cls, link: str) -> Cell | None:
        match = _CELL.fullmatch(link)
        return cls(*map(int, match.groups())) if match else None


def read_sections(html: str) -> dict[str, str]:
    """Return the titles by anchor, in page order. "summary" is first, with the report's title."""
    return {unescape(anchor): unescape(title) for anchor, title in _HEADING.findall(html)}


def read_figures(html: str) -> dict[str, bytes]:
    """Return the content of an SVG file for each figure, by name."""
    return {unescape(name): base64.b64decode(data) for name, data in _FIGURE.findall(html)}


def read_data(html: str) -> dict[str, Any]:
    """Return the document's `data`, which is empty if `html` is not one of these reports."""
    match = _DATA.search(html)
    return json.loads(unescape(match[1])) if match else {}
