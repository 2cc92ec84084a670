"""The outputs that every algorithm which assesses a map has in common."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from ...core.areas import AreaUnit
from ...core.estimation.result import Assessment
from ...core.i18n import tr
from ...core.report.assessment import (
    ReportMetadata,
    build_assessment_document,
    build_class_columns,
    build_matrix_columns,
    iterate_assessment_json,
)
from ...core.report.sample_columns import build_cell_index
from ..outputs.outputs import Outputs
from ..sources.tables.source import GeometryKind, Table
from . import definitions
from .reports import define_report_outputs, write_report
from .values import Inputs


def define_assessment_outputs() -> list[definitions.Parameter]:
    return [
        *define_report_outputs(),
        definitions.define_sink("CLASS_TABLE", tr("Accuracy and area of each class")),
        definitions.define_sink("MATRIX_TABLE", tr("Error matrix")),
        definitions.define_number_output("OVERALL_ACCURACY", tr("Overall accuracy (0 to 1)")),
        definitions.define_number_output("KAPPA", tr("Kappa")),
        definitions.define_number_output("KAPPA_VARIANCE", tr("Variance of kappa")),
    ]


def build_report_metadata(
    inputs: Inputs, subtitle: str, facts: Sequence[tuple[str, str]]
) -> ReportMetadata:
    """With the settings that a result does not record itself."""
    radius, distance = map(inputs.get_number, ("RADIUS", "TRAINING_DISTANCE"))
    settings = {
        tr("Ignored values"): inputs.get_text("IGNORE"),
        tr("Class order"): inputs.get_text("CLASS_ORDER"),
        tr("Distance from the training data"): f"{distance:g} m" if distance else "",
        tr("Majority radius"): f"{radius:g} m" if radius else "",
    }
    return ReportMetadata(
        subtitle,
        facts,
        [(name, value) for name, value in settings.items() if value],
        inputs.get_enum_or_default("AREA_UNIT", AreaUnit.HECTARES),
    )


def add_sample_cells(about: ReportMetadata, table: Table, result: Assessment) -> ReportMetadata:
    """Add the data by which a click on a matrix cell selects its features."""
    if table.source.geometry_kind is GeometryKind.NONE:
        return about
    layer = {"name": table.source.name, "fingerprints": table.source.fingerprints}
    cells = build_cell_index(result, table.feature_ids, layer)
    return replace(about, data={**about.data, **cells})


def write_assessment(
    inputs: Inputs, outputs: Outputs, result: Assessment, about: ReportMetadata, name: str = ""
) -> None:
    """`name` is that of the map in RESULTS, by default the report's subtitle."""
    write_report(inputs, outputs, lambda: build_assessment_document(result, about))
    if outputs.is_requested("RESULTS"):
        with outputs.convert_os_errors("RESULTS"), outputs.stage_path("RESULTS").open("wb") as file:
            file.writelines(
                map(str.encode, iterate_assessment_json(result, name or about.subtitle))
            )
    write_tables_and_numbers(outputs, result, about)


def write_tables_and_numbers(outputs: Outputs, result: Assessment, about: ReportMetadata) -> None:
    outputs.log_info(result.design.summary)
    outputs.log_notices(result.notices)
    outputs.write_table("CLASS_TABLE", lambda: build_class_columns(result, about.unit))
    outputs.write_table("MATRIX_TABLE", lambda: build_matrix_columns(result))
    outputs.set_number("OVERALL_ACCURACY", result.overall_accuracy)
    outputs.set_number("KAPPA", result.kappa)
    outputs.set_number("KAPPA_VARIANCE", result.kappa_variance)
