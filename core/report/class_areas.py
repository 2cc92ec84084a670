"""The report, table and JSON of a map's class areas."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from ..areas import AreaMethod, AreaUnit, ClassAreas
from ..i18n import tr
from ..labels import Legend
from .charts import MAX_CHART_ROWS, Axis, BarChart, Series
from .document import (
    Document,
    DocumentBlock,
    Figure,
    Lead,
    Section,
    TableBlock,
    build_callouts,
    build_inputs_section,
)
from .formats import AreaFormat, format_count, format_percent
from .results_file import build_notice_content, format_results_json
from .text import ClassName, Strong, Text, fill_template, get_class_names


def describe_area_method(method: AreaMethod) -> str:
    """Return the sentence that says how areas were measured by `method`."""
    return {
        AreaMethod.NOMINAL: tr(
            "Areas are measured in the map's own projection, which is within 0.5% of ground "
            "area all over the map."
        ),
        AreaMethod.ELLIPSOIDAL: tr(
            "Areas are measured on the ellipsoid, since the map's own units do not give true areas."
        ),
        AreaMethod.TABLE: tr("Areas are taken from a table."),
        AreaMethod.UNKNOWN: tr("Areas are not known, only shares."),
    }[method]


def build_area_columns(areas: ClassAreas, legend: Legend, unit: AreaUnit) -> dict[str, Any]:
    """Return the columns of the class table. It has hectares in any `unit`, to serve as sizes."""
    columns: dict[str, Any] = {"class": list(areas.classes), "name": _get_names(areas, legend)}
    if areas.cells is not None:
        columns["cells"] = areas.cells
    if areas.hectares is not None:
        columns["area_ha"] = areas.hectares
        columns[f"area_{unit.value}"] = areas.hectares / unit.hectares
    return {**columns, "share": areas.shares}


def format_areas_json(areas: ClassAreas, legend: Legend) -> str:
    """Return the RESULTS file of `areas`, with the class names of `legend`."""
    return format_results_json(
        {
            "classes": areas.classes,
            "names": _get_names(areas, legend),
            "cells": areas.cells,
            "area": areas.hectares,
            "share": areas.shares,
            "area_method": areas.method,
            **build_notice_content(areas.notices),
        }
    )


def build_areas_document(
    areas: ClassAreas,
    legend: Legend,
    unit: AreaUnit,
    name: str,
    inputs: Sequence[tuple[Text, Text]],
) -> Document:
    """Return the report of `areas` in `unit`, for the map `name`; `inputs` are listed last."""
    names, area_format = (
        get_class_names(areas.classes, legend),
        AreaFormat.from_areas(areas.sizes, unit),
    )
    summary: list[DocumentBlock] = [
        Lead(_build_lead(areas, names, area_format)),
        *build_callouts(areas.notices),
        _build_table(areas, names, area_format),
    ]
    sections = [
        Section("shares", tr("Shares"), _build_figures(areas, names)),
        build_inputs_section(inputs),
    ]
    return Document(tr("Class areas"), name, summary, sections)


def _get_names(areas: ClassAreas, legend: Legend) -> list[str]:
    return [name.name for name in get_class_names(areas.classes, legend)]


def _build_lead(areas: ClassAreas, names: list[ClassName], area_format: AreaFormat) -> Text:
    largest = int(areas.sizes.argmax())
    if areas.hectares is None:
        template = tr("The largest class is {name}, with {share} of the map.")
    else:
        template = tr("The classes cover {total}. The largest is {name}, with {share} of that.")
    return fill_template(
        template,
        total=Strong(area_format.format_with_unit(areas.sizes.sum())),
        name=names[largest],
        share=Strong(format_percent(areas.shares[largest])),
    )


def _build_table(areas: ClassAreas, names: list[ClassName], area_format: AreaFormat) -> TableBlock:
    columns: dict[str, list[Text]] = {tr("Class"): [*names, tr("Total")]}
    if any(name.name != name.code for name in names):
        columns[tr("Value")] = [*map(str, areas.classes), ""]
    if areas.cells is not None:
        columns[tr("Cells")] = [*map(format_count, _append_total(areas.cells))]
    if areas.hectares is not None:
        columns[area_format.title] = [*map(area_format, _append_total(areas.sizes))]
    columns[tr("Share")] = [format_percent(share, 2) for share in _append_total(areas.shares)]
    *rows, total = zip(*columns.values())
    caveat = tr(
        "These are the areas as mapped, errors included. To estimate the true areas, label a "
        "sample and assess the map."
    )
    return TableBlock(
        list(columns),
        [*rows, [Strong(cell) for cell in total]],
        tr("Mapped area of each class"),
        f"{describe_area_method(areas.method)} {caveat}",
    )


def _append_total(values: np.ndarray) -> list[float]:
    return [*values.tolist(), values.sum().item()]


def _build_figures(areas: ClassAreas, names: list[ClassName]) -> list[DocumentBlock]:
    if len(names) < 2:
        return []
    order = np.argsort(-areas.sizes, kind="stable")[:MAX_CHART_ROWS]
    bars = BarChart(
        [names[index] for index in order],
        [Series("", areas.shares[order])],
        Axis(tr("Share of the mapped area"), percent=True),
        format_percent,
    )
    note = tr("Only the {count} largest classes are shown.").format(count=MAX_CHART_ROWS)
    caption = tr("Classes from largest to smallest")
    return [Figure("class-shares", bars, caption, note if len(names) > MAX_CHART_ROWS else "")]
