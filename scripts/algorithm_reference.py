"""Generate docs/algorithms.md from the algorithms' parameters and help."""

from __future__ import annotations

import itertools
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from checkout import ROOT, register_package, start_qgis

REFERENCE_PAGE_PATH = ROOT / "docs" / "algorithms.md"

INTRODUCTION = """\
# Algorithms

<!-- Written by `make docs` from the algorithms' own titles and help. Change those, not this. -->

Each algorithm is in the Processing Toolbox under Thematic Accuracy, and runs in models, from
`processing.run` and from `qgis_process`:

```sh
qgis_process plugins enable thematic_accuracy
qgis_process run thematicaccuracy:exampledata -- FOLDER=example
```

Options are given as the words listed. An output file or layer is made only when it is asked for."""

# QGIS's own type names differ between its versions.
TYPE_NAMES = {
    "band": "band number",
    "boolean": "true or false",
    "fileDestination": "file",
    "folderDestination": "folder",
    "matrix": "typed table",
    "multilayer": "layers",
    "raster": "raster layer",
    "rasterDestination": "raster layer",
    "sink": "layer or table",
    "string": "text",
    "outputNumber": "number",
    "outputRaster": "raster layer",
    "outputString": "text",
    "outputVector": "vector layer",
}
_UNBOUNDED = 2**31 - 1


def render_reference_page(app: Any) -> str:
    from thematic_accuracy.processing_provider.algorithms.base import AlgorithmGroup

    order = [group.value for group in AlgorithmGroup]
    algorithms = sorted(
        app.processingRegistry().providerById("thematicaccuracy").algorithms(),
        key=lambda algorithm: (order.index(algorithm.groupId()), algorithm.name()),
    )
    contents = [
        (item.group(), f"[`{item.name()}`](#{item.name()})", item.displayName())
        for item in algorithms
    ]
    blocks = [INTRODUCTION, _render_table(("Group", "Algorithm", "Title"), contents)]
    return "\n\n".join(itertools.chain(blocks, *map(_render_section, algorithms))) + "\n"


def _render_section(algorithm: Any) -> Iterator[str]:
    from qgis.core import Qgis

    advanced = Qgis.ProcessingParameterFlag.Advanced
    inputs = [item for item in algorithm.parameterDefinitions() if not item.isDestination()]
    yield f"## {algorithm.name()}"
    yield f"**{algorithm.displayName()}** (`{algorithm.id()}`)"
    yield from _split_paragraphs(algorithm.shortHelpString())
    for heading, is_advanced in (("Parameter", False), ("Advanced parameter", True)):
        rows = [
            _build_input_row(item)
            for item in inputs
            if bool(item.flags() & advanced) == is_advanced
        ]
        if rows:
            yield _render_table((heading, "Meaning", "Takes", "Default"), rows)
    outputs = [
        algorithm.parameterDefinition(output.name()) or output
        for output in algorithm.outputDefinitions()
    ]
    rows = [(f"`{item.name()}`", _describe_item(item), _describe_type(item)) for item in outputs]
    yield _render_table(("Output", "Meaning", "Kind"), rows)


def _split_paragraphs(help_text: str) -> list[str]:
    """Split `help_text` as QGIS does: each line is a paragraph."""
    return [line.strip() for line in help_text.splitlines() if line.strip()]


def _build_input_row(parameter: Any) -> tuple[str, ...]:
    return (
        f"`{parameter.name()}`",
        _describe_item(parameter),
        _describe_type(parameter),
        _describe_default(parameter),
    )


def _describe_item(item: Any) -> str:
    help_text = item.help() if hasattr(item, "help") else ""
    return "<br>".join([item.description(), *_split_paragraphs(help_text)])


def _describe_type(item: Any) -> str:
    if item.type() == "enum":
        return ", ".join(f"`{option}`" for option in item.options())
    if item.type() == "field":
        type_name = "fields" if item.allowMultiple() else "field"
        return f"{type_name} of `{item.parentLayerParameterName()}`"
    if item.type() == "number":
        return _describe_number_type(item)
    if item.type() in ("layer", "source") and item.dataTypes():
        return _describe_layer_type(item)
    return TYPE_NAMES.get(item.type(), item.type())


def _describe_layer_type(parameter: Any) -> str:
    from qgis.core import Qgis

    type_names = {
        Qgis.ProcessingSourceType.Raster: "raster",
        Qgis.ProcessingSourceType.VectorPoint: "points",
        Qgis.ProcessingSourceType.VectorLine: "lines",
        Qgis.ProcessingSourceType.VectorPolygon: "polygons",
        Qgis.ProcessingSourceType.VectorAnyGeometry: "vector layer",
        Qgis.ProcessingSourceType.Vector: "vector layer or table",
    }
    return " or ".join(type_names[source_type] for source_type in parameter.dataTypes())


def _describe_number_type(parameter: Any) -> str:
    from qgis.core import Qgis

    is_integer = parameter.dataType() == Qgis.ProcessingNumberParameterType.Integer
    type_name = "integer" if is_integer else "number"
    lower = f" from {parameter.minimum():,.10g}" if parameter.minimum() > -_UNBOUNDED else ""
    upper = f" up to {parameter.maximum():,.10g}" if parameter.maximum() < _UNBOUNDED else ""
    return type_name + lower + upper


def _describe_default(parameter: Any) -> str:
    from qgis.core import Qgis

    value = parameter.defaultValue()
    if value in (None, "", []):  # equality, since Qt5's NULL equals None
        return "" if parameter.flags() & Qgis.ProcessingParameterFlag.Optional else "required"
    if isinstance(value, bool):
        return f"`{str(value).lower()}`"
    return f"`{value:g}`" if isinstance(value, float) else f"`{value}`"


def _render_table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = [headings, ["---"] * len(headings), *rows]
    return "\n".join(
        "| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines
    )


if __name__ == "__main__":
    register_package()
    with start_qgis() as app:
        REFERENCE_PAGE_PATH.parent.mkdir(exist_ok=True)
        REFERENCE_PAGE_PATH.write_text(render_reference_page(app), encoding="utf-8")
    print(REFERENCE_PAGE_PATH)
