"""The full assessment from an error matrix that is saved or typed."""

from __future__ import annotations

from collections.abc import Iterator

from ...core.api import assess_saved_matrix
from ...core.design.inputs import Population
from ...core.i18n import tr
from ...core.labels import Legend
from ...core.progress import Progress
from ...core.tables.matrices.saved import RowAxis
from ..outputs.outputs import Outputs
from ..parameters import assessment_definitions, definitions
from ..parameters.assessment_definitions import RulesReader
from ..parameters.assessment_outputs import (
    build_report_metadata,
    define_assessment_outputs,
    write_assessment,
)
from ..parameters.matrices import define_matrix_parameters, open_matrix
from ..parameters.sizes import define_size_parameters, open_sizes
from ..parameters.values import Inputs
from .base import Algorithm, AlgorithmGroup


class AssessMatrix(Algorithm):
    NAME = "assessmatrix"
    GROUP = AlgorithmGroup.ACCURACY

    def displayName(self) -> str:
        return tr("Assess an error matrix (confusion matrix, kappa)")

    def shortHelpString(self) -> str:
        return tr(
            "Makes the full accuracy report from an error matrix (confusion matrix) that you "
            "already have.\n\n"
            "Needed: one matrix. Choose a CSV, TSV, XLSX or ODS file, or the output of GRASS "
            "r.kappa, Orfeo ToolBox or ArcGIS, or paste the matrix. Titles, totals and accuracies "
            "around it are understood. So is a list with the columns map, reference and count. "
            "The cells must be numbers of sample units, not percentages.\n\n"
            "If the matrix does not say whether its rows are the map or the reference, you are "
            "asked, because a wrong guess would swap user's and producer's accuracy.\n\n"
            "Add a table of the mapped size of each class to get areas, and accuracies weighted "
            "by area. A stratified sample needs them."
        )

    def define_parameters(self) -> Iterator[definitions.Parameter]:
        yield from define_matrix_parameters()
        yield from define_size_parameters()
        yield assessment_definitions.define_design_choice()
        yield definitions.define_ignored_values()
        yield from assessment_definitions.define_class_parameters()
        yield from assessment_definitions.define_setting_parameters()
        yield from define_assessment_outputs()

    def open_layers(self, inputs: Inputs) -> None:
        self._matrix = open_matrix(inputs)
        self._sizes = open_sizes(inputs)
        self._rules = RulesReader(inputs)

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        matrix = self._matrix.read_saved_matrix(progress.slice_range(0, 0.3))
        sizes = None
        if self._sizes:
            labels = [*matrix.map_labels, *matrix.reference_labels, *matrix.names.values()]
            sizes = self._sizes.read_size_table(progress.slice_range(0.3, 0.4), labels)
        legend = Legend({**matrix.names, **(sizes.names if sizes else {})})
        result = assess_saved_matrix(
            matrix,
            Population(
                sizes.areas if sizes else None,
                total_hectares=inputs.get_optional_number("TOTAL_AREA"),
            ),
            self._rules.read(inputs, progress.slice_range(0.4, 0.4), legend),
            assessment_definitions.read_settings(inputs),
            progress.slice_range(0.4, 0.95),
        )
        rows = tr("the map") if matrix.rows_in_file is RowAxis.MAP else tr("the reference")
        descriptions = {
            tr("Error matrix"): self._matrix.name,
            tr("Its rows, as given"): rows,
            tr("Sizes"): self._sizes and self._sizes.table.description,
            tr("Fields of the sizes"): sizes and sizes.description,
            tr("Recode table"): self._rules.table and self._rules.table.description,
        }
        facts = [(title, text) for title, text in descriptions.items() if text]
        write_assessment(
            inputs, outputs, result, build_report_metadata(inputs, self._matrix.name, facts)
        )


ALGORITHM = AssessMatrix
