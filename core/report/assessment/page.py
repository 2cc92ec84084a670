"""The assessment report, section by section."""

from __future__ import annotations

from collections.abc import Sequence

from ...estimation.result import Assessment
from ...i18n import tr
from ..document import (
    Document,
    Section,
    build_inputs_section,
    build_notes_section,
)
from .assumptions import build_assumptions_section
from .diagnosis import build_diagnosis_section, build_forecast_section
from .findings import (
    build_accuracy_section,
    build_area_section,
    build_bootstrap_section,
    build_matrix_section,
)
from .groups import build_each_group_section, build_group_comparison_section, build_groups_section
from .methods import build_methods_section, build_samples_section, list_settings
from .statistics import build_statistics_section, build_unweighted_section
from .summary import build_summary
from .view import AssessmentView, ReportMetadata


def build_assessment_document(
    result: Assessment,
    metadata: ReportMetadata | None = None,
    extra_sections: Sequence[Section] = (),
) -> Document:
    """Return the report of `result`. `extra_sections` come before the matrices."""
    metadata = metadata or ReportMetadata()
    view = AssessmentView(result, metadata.unit)
    given_names = {name for name, _ in metadata.settings}
    settings = [
        *metadata.settings,
        *(pair for pair in list_settings(view) if pair[0] not in given_names),
    ]
    sections = [
        build_notes_section(result.notices),
        build_groups_section(view),
        *extra_sections,
        build_matrix_section(view),
        build_accuracy_section(view),
        build_area_section(view),
        build_diagnosis_section(view),
        build_forecast_section(view),
        build_bootstrap_section(view),
        build_statistics_section(view),
        build_unweighted_section(view),
        build_each_group_section(view),
        build_group_comparison_section(view),
        build_samples_section(view),
        build_assumptions_section(view),
        build_methods_section(view),
        build_inputs_section(metadata.inputs, settings),
    ]
    data = {"classes": result.classes, "names": result.names, "groups": list(result.groups or ())}
    title = metadata.title or tr("Accuracy assessment")
    return Document(
        title, metadata.subtitle, build_summary(view), sections, {**data, **metadata.data}
    )
