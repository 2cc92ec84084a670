"""The report, results file, tables and figures of each result of the Python API."""

from __future__ import annotations

import os
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any, cast

import numpy as np

from ..comparison.analyses import AnalysesComparison
from ..comparison.interpreters import InterpreterAgreement
from ..comparison.maps import MapsComparison
from ..comparison.models import ModelComparison
from ..estimation.area_result import AreaEstimates
from ..estimation.continuous_result import ContinuousAssessment
from ..estimation.models import ModelAssessment
from ..estimation.presence import Presence
from ..estimation.result import Assessment
from ..labels import Legend
from ..planning.plan_result import SamplePlan
from ..results import Result, get_views
from . import area_tables, assessment, continuous, planning
from .areas import build_area_document
from .assessment import ReportMetadata
from .charts import FigureOptions
from .comparison import analyses, interpreters, maps, models, presence, score_results
from .comparison_blocks import build_criteria_columns
from .document import (
    Callout,
    Document,
    HtmlContext,
    Lead,
    TabularBlock,
    require_html_suffix,
    require_matplotlib,
)
from .sample_columns import build_consensus_columns

Columns = Mapping[str, Any]


@dataclass(frozen=True)
class _Views:
    build_document: Callable[[ReportMetadata], Document]
    format_json: Callable[[], str]
    build_tables: Callable[[], Mapping[str, Columns]]
    matrix: np.ndarray | None = None

    def list_tables(self) -> dict[str, dict[str, list[Any]]]:
        return {
            name: {
                header: cells.tolist() if hasattr(cells, "tolist") else list(cells)
                for header, cells in columns.items()
            }
            for name, columns in self.build_tables().items()
        }

    def draw_figures(self) -> dict[str, Any]:
        require_matplotlib()
        from .plotting import draw_chart

        figures = self.build_document(ReportMetadata()).get_figures()
        return {
            name: draw_chart(one.chart, FigureOptions()).figure for name, one in figures.items()
        }

    def render_summary(self) -> str:
        """Return the headline, warnings and opening tables, without the report's style sheet."""
        document, context = self.build_document(ReportMetadata()), HtmlContext()
        texts = [block.text for block in document.summary if isinstance(block, Lead | Callout)]
        tables = [block for block in document.summary if isinstance(block, TabularBlock)] or [
            block for block in document.iterate_blocks() if isinstance(block, TabularBlock)
        ][:1]
        blocks = [*map(Lead, texts), *(table.build_table() for table in tables)]
        return f"<div>{''.join(block.render_html(context) for block in blocks)}</div>"


def write_report(
    result: Result, path: str | os.PathLike[str], about: ReportMetadata | None = None
) -> None:
    """Save the report of `result` as one self-contained HTML file.

    Parameters
    ----------
    result
        The result of any of the public functions.
    path
        The file to write. Its suffix must be .html or .htm.
    about
        The title, area unit, inputs and settings that the report states.
    """
    require_html_suffix(Path(path), "path")
    document = cast(_Views, get_views(result)).build_document(about or ReportMetadata())
    Path(path).write_text(document.render_html(), encoding="utf-8")


def _build_class_tables(result: Assessment) -> dict[str, Columns]:
    return {
        "classes": assessment.build_class_columns(result),
        "matrix": assessment.build_matrix_columns(result),
    }


@get_views.register
def _get_assessment_views(result: Assessment) -> _Views:
    return _Views(
        partial(assessment.build_assessment_document, result),
        partial(assessment.format_assessment_json, result),
        partial(_build_class_tables, result),
        result.unweighted.matrix,
    )


@get_views.register
def _get_area_views(result: AreaEstimates) -> _Views:
    listers = {
        "areas": area_tables.list_area_rows,
        "changes": area_tables.list_change_rows,
        "transitions": area_tables.list_transition_rows,
        "totals": area_tables.list_total_rows,
    }
    return _Views(
        partial(build_area_document, result),
        partial(area_tables.format_area_json, result),
        lambda: {
            name: area_tables.convert_to_columns(rows)
            for name, list_rows in listers.items()
            if (rows := list_rows(result))
        },
    )


@get_views.register
def _get_continuous_views(result: ContinuousAssessment) -> _Views:
    return _Views(
        partial(continuous.build_continuous_document, result),
        partial(continuous.format_continuous_json, result),
        lambda: {
            "statistics": continuous.build_statistic_columns(result),
            "ranges": continuous.build_range_columns(result),
            "rows": continuous.build_error_columns(result),
        },
        result.ordinal.counts if result.ordinal else None,
    )


@get_views.register
def _get_map_comparison_views(result: MapsComparison) -> _Views:
    return _Views(
        partial(maps.build_maps_document, result),
        partial(maps.format_maps_json, result),
        lambda: {
            "pairs": maps.build_map_pair_columns(result),
            "criteria": build_criteria_columns(result.labels, result.criteria),
        },
    )


@get_views.register
def _get_analysis_comparison_views(result: AnalysesComparison) -> _Views:
    return _Views(
        lambda metadata: analyses.build_analyses_document(result, metadata.inputs),
        partial(analyses.format_analyses_json, result),
        lambda: {
            "pairs": analyses.build_kappa_pair_columns(result),
            "areas": analyses.build_area_difference_columns(result),
            "criteria": build_criteria_columns(result.labels, result.criteria),
        },
    )


@get_views.register
def _get_interpreter_views(result: InterpreterAgreement) -> _Views:
    return _Views(
        lambda metadata: interpreters.build_interpreters_document(result, metadata.inputs),
        partial(interpreters.format_interpreters_json, result),
        lambda: {
            "interpreters": interpreters.build_interpreter_columns(result),
            "pairs": interpreters.build_interpreter_pair_columns(result),
            "classes": interpreters.build_class_agreement_columns(result),
            "rows": build_consensus_columns(result.consensus),
        },
    )


@get_views.register
def _get_plan_views(result: SamplePlan) -> _Views:
    return _Views(
        lambda about: planning.build_plan_document(
            result, Legend(), about.unit, about.subtitle, about.inputs
        ),
        partial(planning.format_plan_json, result, Legend()),
        lambda: {"counts": planning.build_plan_columns(result, Legend())},
    )


@get_views.register
def _get_presence_views(result: Presence) -> _Views:
    return _Views(
        partial(presence.build_presence_document, result),
        partial(presence.format_presence_json, result),
        lambda: {
            **_build_class_tables(result.assessment),
            "thresholds": score_results.build_curve_columns(result.scores),
            "folds": score_results.build_fold_columns({"scores": result.cross_validation}),
        },
        result.assessment.unweighted.matrix,
    )


def _build_model_tables(result: ModelAssessment) -> dict[str, Columns]:
    validations = {model.label: model.cross_validation for model in result.models}
    return {
        "models": score_results.build_model_columns(result),
        "folds": score_results.build_fold_columns(validations),
    }


@get_views.register
def _get_background_views(result: ModelAssessment) -> _Views:
    return _Views(
        partial(models.build_background_document, result),
        partial(score_results.format_background_json, result),
        lambda: {
            **_build_model_tables(result),
            "thresholds": score_results.build_curve_columns(result.models[0].scores),
        },
    )


@get_views.register
def _get_model_comparison_views(result: ModelComparison) -> _Views:
    return _Views(
        partial(models.build_models_document, result),
        partial(score_results.format_models_json, result),
        lambda: {
            **_build_model_tables(result.assessment),
            "pairs": score_results.build_model_pair_columns(result),
        },
    )
