"""Parses a report into its text, tables, links and figures."""

from html.parser import HTMLParser
from xml.etree import ElementTree

SPECIAL_NAMES = ["<b>x</b>", '"><script>', "$x$ {0} {name}", "=1+1", "Forêt & 森林", "'&amp;"]
_SVG = "{http://www.w3.org/2000/svg}"


class ParsedReport(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.tags = set()
        self.tables = []  # each a list of rows of cell texts
        self.links = []  # (target, text)
        self._parts = []
        self._starts = {}
        self.feed(html)
        self.text = self._get_text_since("body")

    def find_row(self, first_cell):
        """The first table row that starts with this text."""
        return next(row for table in self.tables for row in table if row[:1] == [first_cell])

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        if tag not in ("a", "b", "bdi", "span"):
            self._parts.append(" ")
        self._starts[tag] = len(self._parts)
        if tag == "table":
            self.tables.append([])
        elif tag == "tr":
            self.tables[-1].append([])
        elif tag == "a":
            self._target = dict(attributes)["href"]

    def handle_endtag(self, tag):
        if tag in ("td", "th"):
            self.tables[-1][-1].append(self._get_text_since(tag))
        elif tag == "a":
            self.links.append((self._target, self._get_text_since(tag)))

    def handle_data(self, data):
        self._parts.append(data.replace("■", ""))

    def _get_text_since(self, tag):
        return " ".join("".join(self._parts[self._starts[tag] :]).split())


def read_svg_texts(source):
    return [text.text for text in ElementTree.fromstring(source).iter(_SVG + "text")]
