"""Update the translation sources in i18n/ from the code, and compile them.

Qt's own extractors miss calls to a bare `tr`, so this script extracts the strings.
"""

from __future__ import annotations

import ast
import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree

from checkout import PACKAGE, ROOT
from package import list_shipped_modules

LANGUAGES = ("es", "fr")

# A translation has one form, or a singular and a plural one if its source is in `tr_plural`.
Forms = tuple[str, ...]


class Source(NamedTuple):
    file: str  # the first that uses the text
    forms: Forms  # in English; the last is the text's key


def find_tr_calls(tree: ast.AST) -> Iterator[tuple[ast.Call, int]]:
    """Yield each call that translates, with the number of its string literals."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Call):
            name = ast.unparse(node.func).removeprefix("i18n.")
            if form_count := {"tr": 1, "tr_plural": 2}.get(name):
                yield node, form_count


def extract_source_strings() -> dict[str, Source]:
    """Return the translatable strings, in source order."""
    sources: dict[str, Source] = {}
    for module in list_shipped_modules():
        calls = find_tr_calls(ast.parse(module.read_text(encoding="utf-8")))
        for call, form_count in sorted(
            calls, key=lambda item: (item[0].lineno, item[0].col_offset)
        ):
            forms = tuple(map(ast.literal_eval, call.args[:form_count]))
            source = Source(module.relative_to(ROOT).as_posix(), forms)
            if sources.setdefault(forms[-1], source).forms != forms:
                raise ValueError(f"{source.file}: {forms[-1]!r} is also used with other forms")
    return sources


def read_translations(path: Path) -> dict[str, Forms]:
    """Map each source string in the .ts file at `path` to its translated forms, if it has any."""
    messages = ElementTree.parse(path).iter("message") if path.exists() else ()
    return {
        message.findtext("source"): tuple(
            form.text
            for form in message.findall(".//numerusform") or message.findall("translation")
            if form.text
        )
        for message in messages
    }


def write_translations(path: Path, language: str, translations: dict[str, Forms]) -> None:
    """Write the current source strings and their `translations` to `path`, and compile it."""
    document = ElementTree.Element("TS", version="2.1", language=language, sourcelanguage="en_GB")
    context = ElementTree.SubElement(document, "context")
    ElementTree.SubElement(context, "name").text = "@default"
    for text, source in extract_source_strings().items():
        is_plural, forms = len(source.forms) > 1, translations.get(text, ())
        message = ElementTree.SubElement(
            context, "message", {"numerus": "yes"} if is_plural else {}
        )
        ElementTree.SubElement(message, "location", filename=f"../{source.file}")
        ElementTree.SubElement(message, "source").text = text
        state = {} if len(forms) >= len(source.forms) else {"type": "unfinished"}
        translation = ElementTree.SubElement(message, "translation", state)
        if is_plural:
            for form in forms:
                ElementTree.SubElement(translation, "numerusform").text = form
        elif forms:
            translation.text = forms[-1]
    ElementTree.indent(document)
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(ElementTree.tostring(document, "utf-8", xml_declaration=True) + b"\n")
    subprocess.run(["lrelease", str(path)], check=True)


def get_ts_path(language: str, directory: Path = ROOT / "i18n") -> Path:
    return directory / f"{PACKAGE}_{language}.ts"


if __name__ == "__main__":
    for language in LANGUAGES:
        write_translations(
            get_ts_path(language), language, read_translations(get_ts_path(language))
        )
