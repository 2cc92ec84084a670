"""Inline text. A plain `str` is always escaped, so user input never becomes markup."""

from __future__ import annotations

import html
import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from string import Formatter

from ..labels import Label, Legend
from .formats import shorten_text

_MAX_NAME_LENGTH = 120

# Characters that XML forbids or UTF-8 cannot hold, and those that reverse the text after them.
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)
_COLOUR = re.compile("#[0-9a-fA-F]{6}")


@dataclass(frozen=True)
class Strong:
    text: Text


@dataclass(frozen=True)
class Muted:
    text: Text


@dataclass(frozen=True)
class Link:
    """A link to a section of the same page."""

    text: Text
    anchor: str


@dataclass(frozen=True)
class ClassName:
    """A class's name, after a swatch if it has a colour (#rrggbb)."""

    name: str
    colour: str | None = None
    code: str | None = None  # the column header in a matrix that is too wide for names


Text = str | Strong | Muted | Link | ClassName | tuple["Text", ...]


def get_class_names(classes: Iterable[Label], legend: Legend) -> list[ClassName]:
    """Return the name, colour and code of each of `classes`, as `legend` gives them."""
    return [
        ClassName(legend.names.get(label, str(label)), legend.colours.get(label), str(label))
        for label in classes
    ]


def get_short_labels(classes: Sequence[ClassName]) -> list[str]:
    """Return the codes of `classes` if they are short, and otherwise "1", "2", "3"."""
    codes = [name.code or name.name for name in classes]
    if max(map(len, codes)) <= 3 or all(code.isdigit() and len(code) <= 5 for code in codes):
        return codes
    return [str(index + 1) for index in range(len(codes))]


def fill_template(template: str, **values: Text) -> Text:
    """Like `template.format(**values)`, for values that are bold, links or class names."""
    parts: list[Text] = []
    for literal, name, _, _ in Formatter().parse(template):
        parts += [literal, values[name]] if name else [literal]
    return tuple(parts)


def join_sentences(parts: Iterable[Text]) -> Text:
    """Join `parts` with spaces."""
    return tuple(piece for part in parts for piece in (" ", part))[1:]


def remove_unprintable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def get_plain_text(text: Text) -> str:
    """Return `text` without styles, swatches or abbreviation."""
    if isinstance(text, tuple):
        return "".join(map(get_plain_text, text))
    if isinstance(text, str):
        return remove_unprintable(text)
    return get_plain_text(text.name if isinstance(text, ClassName) else text.text)


@lru_cache(maxsize=1024)  # the same counts and names recur throughout a report
def escape_html(text: str) -> str:
    return html.escape(remove_unprintable(text))


def is_colour(colour: str | None) -> bool:
    return colour is not None and _COLOUR.fullmatch(colour) is not None


def render_text(text: Text) -> str:
    """Return `text` as HTML."""
    if isinstance(text, str):
        return escape_html(text)
    if isinstance(text, tuple):
        return "".join(map(render_text, text))
    if isinstance(text, Strong):
        return f"<b>{render_text(text.text)}</b>"
    if isinstance(text, Muted):
        return f'<span class="muted">{render_text(text.text)}</span>'
    if isinstance(text, Link):
        return f'<a href="#{escape_html(text.anchor)}">{render_text(text.text)}</a>'
    return render_class_name(text)


def render_class_name(name: ClassName, max_length: int = _MAX_NAME_LENGTH) -> str:
    swatch = ""
    if is_colour(name.colour):  # a character, since QTextBrowser cannot size a box within a line
        swatch = f'<span class="swatch" style="color:{name.colour}">■</span>&nbsp;'
    title = f' title="{escape_html(name.name)}"' if len(name.name) > max_length else ""
    return f"{swatch}<bdi{title}>{escape_html(shorten_text(name.name, max_length))}</bdi>"
