"""The pages that plan a sample, or a supplement to one, and draw it."""

from __future__ import annotations

import csv
from typing import Any

from qgis.core import QgsProcessingAlgorithm, QgsProcessingUtils

from ...core.design.top_up import RECORD_FIELD
from ...core.i18n import tr
from ...core.progress import Progress
from ...processing_provider.algorithms.samplesize import SampleSize, compute_top_up
from ...processing_provider.outputs.outputs import Outputs
from ...processing_provider.parameters.definitions import Parameter
from ...processing_provider.parameters.values import Inputs
from ..forms.editors import ParameterEditor
from ..runner import ParameterValues, create_algorithm
from ..widgets import create_button, create_narrow_combo
from .allocation_table import AllocationTable, PlanPresenter, TopUpPresenter
from .page import PageSpec, PreviewPage, select_inputs

_PILOT_KEYS = ("SAMPLES", "REFERENCE_FIELD", "PREDICTED_FIELD")
# Parameters of `drawsample` on which no count depends.
_LOCATION_KEYS = ("SPACING", "SEED", "SETBACK", "EXISTING", "SELECTION", "OUTPUT")
# COUNTS replaces these when the sample is drawn.
_ALLOCATION_KEYS = (
    "TOTAL",
    "ALLOCATION",
    "MINIMUM",
    "EXPECTED_ACCURACY",
    "TARGET_CLASS",
    "SUBSTRATA",
)
_TYPED_KEYS = ("CLASS_COUNT", "CLASS_SHARES")  # they replace a map, so nothing can be drawn


class PlanPreviewAlgorithm(SampleSize):
    """Returns a presenter of the plan as the result PREVIEW, and writes no output."""

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        outputs.results["PREVIEW"] = (
            TopUpPresenter(compute_top_up(self.pilot_reader, inputs, progress))
            if self.pilot_reader
            else PlanPresenter(*self.compute_plan(inputs, progress))
        )


class PlanPage(PreviewPage):
    PRESENTER: type[PlanPresenter | TopUpPresenter] = PlanPresenter
    SOURCE_KEYS: tuple[str, ...] = ("MAP", "SIZES", *_TYPED_KEYS)  # a preview requires one of these

    def __init__(self, job: PageSpec) -> None:
        self.draw_algorithm = create_algorithm("drawsample")
        self.allocation = AllocationTable(self.PRESENTER.get_detail_titles())
        self.target = create_narrow_combo()
        self.target.setEditable(True)
        self.target.lineEdit().setPlaceholderText(tr("None: plan for overall accuracy"))
        super().__init__(job, self.allocation)
        self.report_button = create_button(tr("Show the plan's report"), "/mIconReport.svg")
        self.report_button.clicked.connect(self._show_report)
        self.button_layout.insertWidget(
            self.button_layout.indexOf(self.run_button), self.report_button
        )
        self.allocation.design_selected.connect(self._select_design)
        self.form.changed.connect(self._update_controls)
        self.runner.busy_changed.connect(self._update_controls)
        self._update_controls()

    def list_parameters(self) -> list[Parameter]:
        omitted = (*_TYPED_KEYS, "SUBSTRATA") if "SAMPLES" in self.spec.main_keys else _PILOT_KEYS
        definitions = [item for item in super().list_parameters() if item.name() not in omitted]
        return [*map(self.draw_algorithm.parameterDefinition, _LOCATION_KEYS), *definitions]

    def create_custom_editors(self) -> dict[str, ParameterEditor]:
        target = self.target
        return {
            "COUNTS": self.allocation.create_editor(),
            "TARGET_CLASS": ParameterEditor(
                target, target.editTextChanged, target.currentText, target.setEditText
            ),
        }

    def update_dependent_values(self, key: str) -> None:
        super().update_dependent_values(key)
        if key in ("MAP", "MAP_FIELD", "BAND", "SAMPLES"):
            self.form.set_values({"TARGET_CLASS": ""})
        if key in _TYPED_KEYS and key in self.form.get_values():
            self.form.set_values({"MAP": None, "SIZES": None})
        elif key == "MAP" and self.form.get_layer(key) is not None:
            self.form.set_values(dict.fromkeys(_TYPED_KEYS))
        if key not in ("COUNTS", *_LOCATION_KEYS):  # the edits belong to the previous plan
            self.form.set_values({"COUNTS": {}})

    def get_preview_inputs(self) -> ParameterValues:
        values = select_inputs(self.algorithm, self.form.get_values())
        if "TARGET_CLASS" in values and values["METHOD"] == "auto" and "REGIONS" not in values:
            values.pop("MARGIN", None)  # its row is hidden
        return values if values.keys() & self.SOURCE_KEYS else {}

    def prepare_preview_run(
        self, values: ParameterValues
    ) -> tuple[QgsProcessingAlgorithm, ParameterValues]:
        return PlanPreviewAlgorithm().create(), values

    def show_preview(self, results: ParameterValues | None) -> None:
        presenter = results["PREVIEW"] if results else None
        if presenter is not None:
            self._update_target_choices(presenter.class_names)
        self.allocation.show_plan(presenter)
        self._update_controls()

    def run_algorithm(self) -> None:
        values = {
            key: value
            for key, value in self.form.get_values().items()
            if key not in _ALLOCATION_KEYS
        }
        self.start_run(
            self.draw_algorithm, {"OUTPUT": True, **values, "COUNTS": self._write_counts_file()}
        )

    def _select_design(self, values: ParameterValues) -> None:
        self.form.set_values({**values, "COUNTS": {}})
        self.form.save_values()

    def _show_report(self) -> None:
        values = self.form.get_values()
        files = {key: values[key] for key in values.keys() & {"REPORT", "RESULTS"}}
        self.start_run(self.algorithm, {**self.get_preview_inputs(), **files})

    def _write_counts_file(self) -> str:
        """Return the path of a CSV file, so that the Processing history can repeat the run."""
        path = QgsProcessingUtils.generateTempFilename("counts.csv")
        strata = [row.stratum for row in self.allocation.rows]
        columns: dict[str, Any] = {"stratum": strata, "count": self.allocation.get_counts()}
        if isinstance(presenter := self.allocation.presenter, TopUpPresenter):
            columns[RECORD_FIELD] = presenter.pilot_records
        with open(path, "w", newline="", encoding="utf-8") as file:
            csv.writer(file).writerows([columns, *zip(*columns.values())])
        return str(path)

    def _update_target_choices(self, names: list[str]) -> None:
        current_names = [self.target.itemText(row) for row in range(self.target.count())]
        if current_names != ["", *names]:
            text = self.target.currentText()
            self.target.blockSignals(True)
            self.target.clear()
            self.target.addItems(["", *names])
            self.target.setEditText(text)
            self.target.blockSignals(False)

    def _update_controls(self) -> None:
        plan, counts = self.allocation.presenter, self.allocation.get_counts()
        values = self.form.get_values()
        has_target = "TARGET_CLASS" in values or bool(
            plan and self.is_preview_current and plan.has_target
        )
        self.form.rows["TARGET_MARGIN"].setVisible(has_target)
        self.form.rows["MARGIN"].setVisible(
            not has_target or values["METHOD"] != "auto" or bool(plan and plan.uses_overall_margin)
        )
        for key in ("MARGIN", "TARGET_MARGIN"):
            self.form.rows[key].setEnabled("TOTAL" not in values)
        is_ready = plan is not None and self.is_preview_current and not self.runner.is_busy
        self.report_button.setEnabled(is_ready)
        self.run_button.setEnabled(
            is_ready and bool(counts.any()) and not values.keys() & _TYPED_KEYS
        )
        if plan is not None:
            notices = [notice.text for notice in plan.notices]
            self.preview_pane.show_summary(
                plan.format_headline(counts), plan.format_forecast(counts), notices
            )
        else:
            self.preview_pane.show_placeholder(bool(self.get_preview_inputs()))


class TopUpPage(PlanPage):
    PRESENTER = TopUpPresenter
    SOURCE_KEYS = ("SAMPLES",)
