"""The page of `estimatearea`, whose preview is the opening table of its report."""

from __future__ import annotations

from qgis.core import QgsMapLayer, QgsProcessingAlgorithm

from ...core.areas import AreaUnit
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.report.areas import AreaView
from ...core.report.table_columns import get_text_rows
from ...core.report.text import get_plain_text
from ...processing_provider.algorithms.estimatearea import EstimateArea
from ...processing_provider.outputs.outputs import Outputs
from ...processing_provider.parameters.values import Inputs
from .. import layers
from ..runner import ParameterValues
from ..widgets import create_cell, create_table
from .page import PageSpec, PreviewPage, select_inputs


class _AreaPreview(EstimateArea):
    """`estimatearea` without outputs. Its result is the VIEW of the estimates."""

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        unit = inputs.get_enum("AREA_UNIT", AreaUnit)
        outputs.results["VIEW"] = AreaView(self.estimate_areas(inputs, progress), unit)


class AreaPage(PreviewPage):
    def __init__(self, spec: PageSpec) -> None:
        self.table = create_table([], ())
        self.table.horizontalHeader().setStretchLastSection(True)
        super().__init__(spec, self.table)

    def suggest_layers(self) -> dict[str, QgsMapLayer | None]:
        """Suggest no map, since it would be taken for the strata."""
        return {"SAMPLES": layers.suggest_sample_layer()}

    def update_dependent_values(self, key: str) -> None:
        super().update_dependent_values(key)
        if key == "SAMPLES" and "REFERENCE_FIELDS" not in self.form.get_values():
            field = self.suggest_reference_field(layers.list_label_fields(self.form.get_layer(key)))
            self.form.set_values({"REFERENCE_FIELDS": [field]})

    def get_preview_inputs(self) -> ParameterValues:
        values = select_inputs(self.algorithm, self.form.get_values())
        return values if "SAMPLES" in values else {}

    def prepare_preview_run(
        self, values: ParameterValues
    ) -> tuple[QgsProcessingAlgorithm, ParameterValues]:
        return _AreaPreview().create(), values

    def show_preview(self, results: ParameterValues | None) -> None:
        self.table.setVisible(results is not None)
        if results is None:
            self.preview_pane.show_placeholder(bool(self.get_preview_inputs()))
            return
        view: AreaView = results["VIEW"]
        detail = view.result.design.summary
        if view.area_table.is_abridged:
            detail += " " + tr("The report has each region.")
        warnings = [notice.text for notice in view.result.notices if notice.important]
        self.preview_pane.show_summary(get_plain_text(view.build_lead()), detail, warnings)
        table = view.area_table.build_shown_table()
        headers, *rows = get_text_rows(table)
        self.table.setColumnCount(len(headers))
        self.table.setHorizontalHeaderLabels(headers)
        self.table.setRowCount(len(rows))
        for row_index, row in enumerate(rows):
            for column, text in enumerate(row):
                cell = create_cell(text, is_number=column not in table.text_columns)
                self.table.setItem(row_index, column, cell)
        self.table.resizeColumnsToContents()
