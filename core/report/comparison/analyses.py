"""The report, RESULTS file and tables of a comparison of analyses."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import attrgetter
from typing import Any

import numpy as np

from ...comparison.analyses import AnalysesComparison
from ...comparison.areas import AreaDifference
from ...i18n import tr
from ...messages import format_list
from .. import citations as works
from .. import formats
from ..citations import MethodsParagraph
from ..comparison_blocks import build_criteria_blocks, build_kappa_blocks, build_kappa_lead
from ..document import (
    Document,
    DocumentBlock,
    Lead,
    Note,
    Section,
    TableBlock,
    build_important_callouts,
    build_inputs_section,
    build_notes_section,
)
from ..results_file import build_notice_content, convert_to_json_types, format_results_json
from ..table_columns import TableColumn, build_column_table
from ..text import Strong, Text, fill_template

_MAX_AREA_TABLES = 15


def build_analyses_document(
    result: AnalysesComparison, inputs: Sequence[tuple[Text, Text]]
) -> Document:
    """Return the report of `result`; the (name, value) pairs of `inputs` are listed last."""
    labels, confidence = result.labels, result.confidence
    methods, kappas = MethodsParagraph(), result.kappas
    leads: list[DocumentBlock] = []
    blocks: list[DocumentBlock] = []
    if result.area_differences:
        methods.add_sentence(
            tr(
                "Differences in area were tested with two-sided Z tests for independent samples, "
                "whose variances add ({cite})."
            ),
            [works.COCHRAN_1977],
        )
        leads.append(Lead(_build_area_lead(result)))
        blocks += _build_area_tables(result)
    if kappas:
        methods.add_sentence(
            tr(
                "The kappas of {count} analyses were compared in pairs with two-sided Z tests for "
                "independent samples, adjusted for multiple testing, and pooled by inverse "
                "variance ({cite})."
            ),
            [works.CONGALTON_1983, works.HOLM_1979, works.FLEISS_1981],
            count=len(labels),
        )
        leads.append(Lead(build_kappa_lead(labels, kappas, confidence)))
        blocks += build_kappa_blocks(labels, kappas, confidence)
    return Document(
        tr("Comparison of analyses"),
        format_list(labels, 6),
        [*leads, *build_important_callouts(result.notices), *blocks],
        [
            build_notes_section(result.notices),
            Section(
                "criteria", tr("Side by side"), list(build_criteria_blocks(labels, result.criteria))
            ),
            methods.build_section(),
            build_inputs_section(
                inputs, [(tr("Confidence level"), formats.format_confidence(confidence))]
            ),
        ],
    )


def _build_area_lead(result: AnalysesComparison) -> Text:
    p_values = np.array([row.p for row in result.area_differences])
    if not np.isfinite(p_values).any():
        return tr("The differences in area cannot be tested.")
    alpha = 1 - result.confidence
    return fill_template(
        tr("{count} of {total} areas differ at {level} confidence."),
        count=Strong(formats.format_count(int(np.sum(p_values < alpha)))),
        total=formats.format_count(int(np.isfinite(p_values).sum())),
        level=formats.format_confidence(result.confidence),
    )


def _build_area_tables(result: AnalysesComparison) -> Iterator[DocumentBlock]:
    """Yield a table for each pair of analyses and fields, up to `_MAX_AREA_TABLES`."""
    groups = groupby(result.area_differences, attrgetter("a", "b", "field_a", "field_b"))
    for index, ((a, b, field_a, field_b), group) in enumerate(groups):
        if index == _MAX_AREA_TABLES:
            yield Note(tr("The other pairs are in the output table of differences in area."))
            return
        first, second = (
            result.labels[one] + (f" ({field})" if field else "")
            for one, field in ((a, field_a), (b, field_b))
        )
        yield _build_area_table(list(group), first, second, result.confidence)


def _build_area_table(
    rows: Sequence[AreaDifference], first: str, second: str, confidence: float
) -> TableBlock:
    area = formats.AreaFormat.from_areas(max(row.area_a, row.area_b) for row in rows)
    group, level = tr("Difference (ha)"), formats.format_confidence(confidence)
    p_values = [formats.format_p_value(row.p) for row in rows]
    p_cells = [
        Strong(text) if row.p < 1 - confidence else text for row, text in zip(rows, p_values)
    ]
    limits = np.array([row.ci for row in rows])
    columns = [
        TableColumn(tr("Class"), [row.name or tr("Fraction") for row in rows]),
        TableColumn.from_values(first, [row.area_a for row in rows], area, area.title),
        TableColumn.from_values(second, [row.area_b for row in rows], area, area.title),
        TableColumn.from_values(
            tr("Estimate"), [row.difference for row in rows], area, group, bold=True
        ),
        TableColumn.from_values(tr("SE"), [row.se for row in rows], area, group),
        TableColumn.from_intervals(formats.format_interval_title(level), limits, area, group),
        TableColumn(tr("P"), p_cells),
    ]
    if any(row.region is not None for row in rows):
        regions = [tr("All regions") if row.region is None else str(row.region) for row in rows]
        columns.insert(1, TableColumn(tr("Region"), regions, is_text=True))
    caption = tr("Areas: “{second}” minus “{first}”").format(first=first, second=second)
    note = tr("P is two-sided, and is not adjusted for the number of tests.")
    return build_column_table(columns, caption, note)


def format_analyses_json(result: AnalysesComparison) -> str:
    """Return the RESULTS file of `result`."""
    return format_results_json(
        {
            "labels": result.labels,
            "confidence": result.confidence,
            **build_notice_content(result.notices),
            **(convert_to_json_types(result.kappas) or {}),
            "criteria": result.criteria,
            "area_differences": result.area_differences,
        }
    )


def build_area_difference_columns(result: AnalysesComparison) -> dict[str, Any]:
    """Return the columns of a table with a row for each difference in area in `result`."""
    rows = result.area_differences
    numbers = np.array([(r.area_a, r.area_b, r.difference, r.se, *r.ci, r.p) for r in rows], float)
    names = ("area_1", "area_2", "difference", "se", "low", "high", "p")
    return {
        "first": [result.labels[row.a] for row in rows],
        "second": [result.labels[row.b] for row in rows],
        "field_1": [row.field_a for row in rows],
        "field_2": [row.field_b for row in rows],
        "class": [row.name for row in rows],
        "region": [row.region for row in rows],
        **dict(zip(names, numbers.reshape(-1, len(names)).T)),
    }


def build_kappa_pair_columns(result: AnalysesComparison) -> dict[str, Any]:
    """Return the columns of a table with a row for each pair in `result`."""
    pairs, kappa = (
        (result.kappas.pairs, result.kappas.kappa) if result.kappas else ((), np.empty(0))
    )
    return {
        "first": [result.labels[pair.a] for pair in pairs],
        "second": [result.labels[pair.b] for pair in pairs],
        "kappa_1": kappa[[pair.a for pair in pairs]],
        "kappa_2": kappa[[pair.b for pair in pairs]],
        "z": np.array([pair.z for pair in pairs]),
        "p": np.array([pair.p_two_sided for pair in pairs]),
        "p_holm": np.array([pair.p_holm for pair in pairs]),
    }
