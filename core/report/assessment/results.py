"""The RESULTS file and the tables of an assessment. Their keys are a stored format."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np

from ...areas import AreaUnit
from ...design.sample_design import SampleDesign
from ...estimation.result import Assessment
from ...labels import Labels
from ...stats.cells import MatrixCells
from ...stats.estimates import Estimate
from ..results_file import build_notice_content, convert_to_json_types, format_results_json
from .view import AssessmentView

_DESIGN_KEYS = (
    "kind",
    "source",
    "summary",
    "equal_probability",
    "clustered",
    "strata",
    "divisor",
    "finite_correction",
    "area_method",
    "covered_share",
)
_EMPTY_MATRIX = '"matrix": []'  # cannot occur within a JSON string, whose quotes are escaped
MATRIX_CORNER = "map (rows) / reference (columns)"

# The fields in hectares are always written. Another unit adds these, converted from them.
_AREA_FIELDS = {
    "mapped": "mapped_ha",
    "area": "area_ha",
    "se": "area_se",
    "low": "area_low",
    "high": "area_high",
}


def format_assessment_json(result: Assessment, name: str | None = None) -> str:
    """Return the RESULTS file of `result`. A comparison labels it by `name`, that of the map."""
    return "".join(iterate_assessment_json(result, name))


def iterate_assessment_json(result: Assessment, name: str | None = None) -> Iterator[str]:
    """Yield `format_assessment_json` in parts, so that one matrix at a time is held as text."""
    content = {"name": name, **build_assessment_content(_clear_matrices(result))}
    *parts, end = format_results_json(content).split(_EMPTY_MATRIX)
    analyses = result, *(result.groups or {}).values()
    sources = [source for one in analyses for source in (one.unweighted, one.weighted) if source]
    for part, source in zip(parts, sources, strict=True):
        yield f'{part}"matrix": {_format_matrix(source.matrix)}'
    yield end


def _clear_matrices(result: Assessment) -> Assessment:
    empty = np.empty((0, 0))
    return replace(
        result,
        unweighted=replace(result.unweighted, matrix=empty),
        weighted=result.weighted and replace(result.weighted, matrix=empty),
        groups={name: _clear_matrices(group) for name, group in (result.groups or {}).items()},
    )


def _format_matrix(matrix: np.ndarray) -> str:
    """Return `matrix` as JSON. Only its nonzero cells are formatted one by one."""
    cells = MatrixCells.from_matrix(matrix)
    zero_row = "[" + ", ".join("0" * len(matrix)) + "]"
    zeros = "[" + ", ".join([zero_row] * len(matrix)) + "]"
    offsets = 2 + cells.rows * (len(zero_row) + 2) + cells.columns * len("0, ")
    parts: list[str] = []
    start = 0
    for offset, value in zip(offsets.tolist(), cells.values.tolist()):
        parts += zeros[start:offset], repr(value)
        start = offset + 1
    return "".join([*parts, zeros[start:]])


def build_assessment_content(result: Assessment) -> dict[str, Any]:
    """Return `result` as JSON types, to which another algorithm can add its own keys."""
    weighted = convert_to_json_types(result.weighted)
    if weighted:
        weighted["unsampled"] = _sum_unsampled_hectares(result.design)
    groups = {
        name: build_assessment_content(group) for name, group in (result.groups or {}).items()
    }
    return {
        "classes": convert_to_json_types(result.classes),
        "names": convert_to_json_types(result.names),
        "colours": convert_to_json_types(result.colours),
        "confidence": result.confidence,
        "samples": convert_to_json_types(result.samples),
        **build_notice_content(result.notices),
        "design": build_design_content(result.design),
        "domain_area": convert_to_json_types(result.domain_area),
        "mapped_area": convert_to_json_types(result.mapped_area),
        "unweighted": convert_to_json_types(result.unweighted),
        "weighted": weighted,
        "design_agreement": convert_to_json_types(result.design_agreement),
        "macro_f1": convert_to_json_types(result.macro_f1),
        "bootstrap": convert_to_json_types(result.bootstrap),
        "outlook": convert_to_json_types(result.outlook),
        "ordered": result.ordered,
        "group_mode": convert_to_json_types(result.group_mode),
        "groups": groups or None,
        "group_comparison": convert_to_json_types(result.group_kappas),
        "sample_digest": result.sample_digest,
        "sample_sketch": convert_to_json_types(result.sample_sketch),
    }


def build_design_content(design: SampleDesign) -> dict[str, Any]:
    """Return the `design` key of a RESULTS file."""
    return {key: convert_to_json_types(getattr(design, key)) for key in _DESIGN_KEYS}


def _sum_unsampled_hectares(design: SampleDesign) -> dict[str, float | None]:
    hectares: dict[str, float | None] = {}
    for stratum in design.unsampled:  # two strata may share a name
        previous = hectares.get(stratum.name) or 0
        hectares[stratum.name] = None if stratum.hectares is None else previous + stratum.hectares
    return hectares


def build_matrix_columns(result: Assessment) -> dict[str, Any]:
    """Return the counts of `result` by class value, in a form that reads back as a matrix."""
    counts = result.unweighted.matrix
    return {
        MATRIX_CORNER: Labels.from_values(result.classes),
        **{str(label): counts[:, column] for column, label in enumerate(result.classes)},
    }


def build_class_columns(result: Assessment, unit: AreaUnit = AreaUnit.HECTARES) -> dict[str, Any]:
    """Return a row for each class and unsampled stratum of `result`, then of each group."""
    analyses = [(None, result), *(result.groups or {}).items()]
    blocks = {group: _build_rows(analysis) for group, analysis in analyses}
    columns: dict[str, Any] = {
        key: np.concatenate([block[key] for block in blocks.values()]) for key in blocks[None]
    }
    columns.update(
        {"class": Labels.from_values(columns["class"]), "name": columns["name"].tolist()}
    )
    if unit is not AreaUnit.HECTARES:
        for name, key in _AREA_FIELDS.items():
            columns[f"{name}_{unit.value}"] = columns[key] / unit.hectares
    groups = [group for group, block in blocks.items() for _ in block["name"]]
    return {"group": groups, **columns} if result.groups else columns


def _build_rows(result: Assessment) -> dict[str, Any]:
    view, counts, unsampled = (
        AssessmentView(result),
        result.unweighted.matrix,
        result.design.unsampled,
    )
    undefined = np.full(len(result.classes), np.nan)
    count_columns = {
        "n_map": counts.sum(axis=1),
        "n_ref": counts.sum(axis=0),
        "n_correct": np.diag(counts),
    }
    estimate_columns = {
        **_build_estimate_columns("ua", view.users, undefined),
        **_build_estimate_columns("pa", view.producers, undefined),
        "mapped_ha": undefined if result.mapped_area is None else result.mapped_area,
        **_build_estimate_columns("area", view.area, undefined, suffix="_ha"),
        **_build_estimate_columns("share", view.share, undefined),
        "f1": view.per_class.f1,
        "iou": view.per_class.iou,
        "tss": view.per_class.tss,
        "quantity": view.disagreement.class_quantity,
        "exchange": view.disagreement.class_exchange,
        "shift": view.disagreement.class_shift,
    }
    row_count = len(result.classes) + len(unsampled)
    padding = (0, len(unsampled))
    return {
        "class": np.array([*result.classes, *[None] * len(unsampled)], object),
        "name": np.array([*result.names, *(stratum.name for stratum in unsampled)], object),
        "weighted": np.full(row_count, int(result.weighted is not None)),
        **{key: np.pad(values, padding) for key, values in count_columns.items()},
        **{
            key: np.pad(values, padding, constant_values=np.nan)
            for key, values in estimate_columns.items()
        },
        "unsampled": np.array([*undefined, *(stratum.hectares for stratum in unsampled)], float),
    }


def _build_estimate_columns(
    key: str, estimate: Estimate | None, undefined: np.ndarray, suffix: str = ""
) -> dict[str, np.ndarray]:
    values = (estimate.estimate, estimate.se, *estimate.ci.T) if estimate else [undefined] * 4
    return dict(zip((key + suffix, f"{key}_se", f"{key}_low", f"{key}_high"), values))
