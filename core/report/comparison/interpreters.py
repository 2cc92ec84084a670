"""The report, RESULTS file and tables of the agreement among interpreters."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

import numpy as np

from ...comparison.interpreters import InterpreterAgreement
from ...i18n import tr
from ...messages import format_list
from .. import citations as works
from .. import formats
from ..citations import MethodsParagraph
from ..comparison_blocks import MAX_PAIRS, describe_omitted_pairs
from ..document import (
    Document,
    Lead,
    Section,
    TableBlock,
    Tile,
    Tiles,
    build_important_callouts,
    build_inputs_section,
    build_notes_section,
)
from ..formats import format_count, format_number, format_percent
from ..heatmap import Heatmap
from ..results_file import build_notice_content, convert_to_json_types, format_results_json
from ..table_columns import TableColumn, build_column_table
from ..text import ClassName, Strong, Text, fill_template, join_sentences


def build_interpreters_document(
    result: InterpreterAgreement, inputs: Sequence[tuple[Text, Text]]
) -> Document:
    """Return the report of `result`; the (name, value) pairs of `inputs` are listed last."""
    methods = MethodsParagraph()
    methods.add_sentence(
        tr(
            "Agreement among {interpreters} interpreters on {samples} sample units was measured "
            "with Fleiss' kappa, and between pairs with Cohen's kappa and AC1 ({cite}). Every "
            "unit had the same weight."
        ),
        [works.FLEISS_1971, works.COHEN_1960, works.GWET_2008],
        interpreters=len(result.interpreters),
        samples=format_count(_count_units(result)["compared"]),
    )
    return Document(
        tr("Agreement among interpreters"),
        format_list(result.interpreters, 6),
        [
            Lead(_build_lead(result)),
            *build_important_callouts(result.notices),
            Tiles(list(_build_tiles(result))),
            _build_class_table(result),
        ],
        [
            build_notes_section(result.notices),
            Section("interpreters", tr("Interpreters"), [_build_interpreter_table(result)]),
            *_build_area_sections(result),
            Section("pairs", tr("Pairs of interpreters"), [_build_pair_table(result)]),
            Section("confusions", tr("Confused classes"), [_build_confusion_heatmap(result)]),
            methods.build_section(),
            build_inputs_section(
                inputs, [(tr("Confidence level"), formats.format_confidence(result.confidence))]
            ),
        ],
    )


def format_interpreters_json(result: InterpreterAgreement) -> str:
    """Return the RESULTS file of `result`."""
    return format_results_json(
        {
            "interpreters": result.interpreters,
            "classes": result.classes,
            "names": result.names,
            "confidence": result.confidence,
            "samples": _count_units(result),
            **build_notice_content(result.notices),
            **convert_to_json_types(result.overall),
            "pairs": result.pairs,
            "confusions": result.confusions,
            "per_interpreter": result.summaries,
            "area_range": result.area_ranges,
        }
    )


def build_interpreter_pair_columns(result: InterpreterAgreement) -> dict[str, Any]:
    """Return the columns of a table with a row for each pair of interpreters in `result`."""
    pairs = result.pairs
    return {
        "first": [result.interpreters[pair.a] for pair in pairs],
        "second": [result.interpreters[pair.b] for pair in pairs],
        "n": np.array([pair.n for pair in pairs]),
        "agreement": np.array([pair.agreement for pair in pairs]),
        "kappa": np.array([pair.kappa.estimate for pair in pairs]),
        "kappa_se": np.array([pair.kappa.se for pair in pairs]),
        "ac1": np.array([pair.ac1.estimate for pair in pairs]),
        "ac1_se": np.array([pair.ac1.se for pair in pairs]),
    }


def build_class_agreement_columns(result: InterpreterAgreement) -> dict[str, Any]:
    """Return the columns of a table with a row for each class in `result`."""
    ranges = result.area_ranges
    return {
        "class": list(result.classes),
        "name": list(result.names),
        "share": result.overall.class_share,
        "agreement": result.overall.class_agreement,
        "kappa": result.overall.class_kappa,
        **({} if ranges is None else {"low_ha": ranges.low, "high_ha": ranges.high}),
    }


def build_interpreter_columns(result: InterpreterAgreement) -> dict[str, Any]:
    """Return the columns of a table with a row for each interpreter in `result`."""
    summaries = result.summaries
    return {
        "name": list(result.interpreters),
        "units": np.array([summary.units for summary in summaries]),
        "compared": np.array([summary.comparisons for summary in summaries]),
        "agreement": np.array([summary.agreement for summary in summaries]),
        "median_s": np.array([summary.median_seconds for summary in summaries]),
    }


def _count_units(result: InterpreterAgreement) -> dict[str, int]:
    consensus = result.consensus
    return {
        "input": len(consensus.label_counts),
        "compared": int((consensus.label_counts > 1).sum()),
        "one_label": int((consensus.label_counts == 1).sum()),
        "no_label": int((consensus.label_counts == 0).sum()),
        "disputed": int(consensus.disputed.sum()),
        "tied": int((consensus.disputed & consensus.majority.is_missing).sum()),
    }


def _build_lead(result: InterpreterAgreement) -> Text:
    overall = result.overall
    opening = tr("Two interpreters of the same sample unit agree {share} of the time.")
    if not formats.is_defined(overall.kappa):
        conclusion = tr("All labels are of one class, so we cannot tell that from chance.")
    elif overall.agreement == 1:
        conclusion = tr(
            "With no disagreement, kappa is 1 and has no interval to show its precision."
        )
    elif overall.ci[0] > 0:
        conclusion = tr("That is better than chance: Fleiss' kappa is {kappa}.")
    elif overall.ci[1] < 0:
        conclusion = tr("That is worse than chance: Fleiss' kappa is {kappa}.")
    else:
        conclusion = tr(
            "We cannot tell whether that is better than chance: Fleiss' kappa is {kappa}."
        )
    kappa = format_number(overall.kappa)
    if np.isfinite(overall.ci).all():
        kappa += f" ({formats.format_interval(overall.ci)})"
    return join_sentences(
        [
            fill_template(opening, share=Strong(format_percent(overall.agreement))),
            fill_template(conclusion, kappa=Strong(kappa)),
        ]
    )


def _build_tiles(result: InterpreterAgreement) -> Iterator[Tile]:
    overall, unit_counts = result.overall, _count_units(result)
    error = tr("standard error {se}").format(se=format_number(overall.se))
    yield Tile(tr("Fleiss' kappa"), format_number(overall.kappa), error)
    yield Tile(tr("Interpreters"), format_count(len(result.interpreters)))
    yield Tile(
        tr("Sample units compared"),
        format_count(unit_counts["compared"]),
        tr("with under two labels: {count}").format(
            count=format_count(unit_counts["input"] - unit_counts["compared"])
        ),
    )
    tied = tr("with no majority: {count}").format(count=format_count(unit_counts["tied"]))
    yield Tile(tr("Disputed"), format_count(unit_counts["disputed"]), tied)


def _get_class_names(result: InterpreterAgreement) -> list[ClassName]:
    return list(map(ClassName, result.names, result.colours, map(str, result.classes)))


def _build_class_table(result: InterpreterAgreement) -> TableBlock:
    overall = result.overall
    return build_column_table(
        [
            TableColumn(tr("Class"), _get_class_names(result)),
            TableColumn.from_values(tr("Share of labels"), overall.class_share, format_percent),
            TableColumn.from_values(
                tr("Agreement"), overall.class_agreement, format_percent, bold=True
            ),
            TableColumn.from_values(tr("Kappa"), overall.class_kappa, format_number),
        ],
        tr("Agreement on each class."),
        tr(
            "Agreement: when one interpreter gives this class, how often another does too. A "
            "class with low agreement needs a clearer definition."
        ),
    )


def _build_interpreter_table(result: InterpreterAgreement) -> TableBlock:
    values = build_interpreter_columns(result)
    columns = [
        TableColumn(tr("Interpreter"), list(map(ClassName, result.interpreters))),
        TableColumn.from_values(tr("Units labelled"), values["units"], format_count),
        TableColumn.from_values(tr("Labels compared"), values["compared"], format_count),
        TableColumn.from_values(tr("Agreement"), values["agreement"], format_percent, bold=True),
    ]
    if np.isfinite(seconds := values["median_s"]).any():
        columns.append(
            TableColumn.from_values(tr("Median seconds per unit"), seconds, format_count)
        )
    return build_column_table(
        columns,
        tr("The work of each interpreter."),
        tr("Agreement: how often another interpreter gave the same label to the same point."),
    )


def _build_area_sections(result: InterpreterAgreement) -> Iterator[Section]:
    if (ranges := result.area_ranges) is None:
        return
    format_hectares = formats.AreaFormat.from_areas(ranges.high)
    table = build_column_table(
        [
            TableColumn(tr("Class"), _get_class_names(result)),
            TableColumn.from_values(tr("Lowest (ha)"), ranges.low, format_hectares),
            TableColumn.from_values(tr("Highest (ha)"), ranges.high, format_hectares),
            TableColumn.from_values(
                tr("Difference (ha)"), ranges.high - ranges.low, format_hectares, bold=True
            ),
        ],
        tr("The estimated area of each class, if every dispute were settled against it or for it."),
        tr(
            "These are not confidence intervals: they omit the sampling error. A unit with one "
            "label cannot be disputed, so errors in those units are not included."
        ),
    )
    yield Section("area-range", tr("How far the disputes could move each area"), [table])


def _build_pair_table(result: InterpreterAgreement) -> TableBlock:
    pairs = sorted(result.pairs, key=lambda pair: pair.agreement)[:MAX_PAIRS]
    names = list(map(ClassName, result.interpreters))
    intervals = np.array([pair.kappa.ci for pair in pairs], float)
    intervals[intervals[:, 0] == intervals[:, 1]] = np.nan  # a width of zero is not certainty
    return build_column_table(
        [
            TableColumn(tr("Pair"), [(names[pair.a], ", ", names[pair.b]) for pair in pairs]),
            TableColumn.from_values(tr("Sample units"), [pair.n for pair in pairs], format_count),
            TableColumn.from_values(
                tr("Agreement"), [pair.agreement for pair in pairs], format_percent
            ),
            TableColumn.from_values(
                tr("Kappa"), [pair.kappa.estimate for pair in pairs], format_number, bold=True
            ),
            TableColumn.from_intervals(tr("Interval"), intervals, format_number),
            TableColumn.from_values("AC1", [pair.ac1.estimate for pair in pairs], format_number),
        ],
        tr("Each pair that shares sample units, the least agreeing first."),
        join_sentences(
            [
                tr("AC1 is like kappa, but does not fall when one class is dominant."),
                describe_omitted_pairs(len(result.pairs)),
            ]
        ),
    )


def _build_confusion_heatmap(result: InterpreterAgreement) -> Heatmap:
    first, second, *others = result.interpreters
    axis_titles = (tr("One interpreter"), tr("Another")) if others else (first, second)
    caption = tr("Pairs of labels given to the same sample unit.")
    return Heatmap(
        "confusion-matrix",
        _get_class_names(result),
        result.confusions,
        caption,
        axis_titles=axis_titles,
    )
