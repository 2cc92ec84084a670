"""The page of `assess`, with its preview and class table."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from qgis.core import QgsApplication, QgsProcessingAlgorithm
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtGui import QStandardItem, QStandardItemModel
from qgis.PyQt.QtWidgets import QHBoxLayout, QTableWidgetItem, QVBoxLayout, QWidget

from ...core.api import assess_sample
from ...core.design import field_roles
from ...core.design.class_summary import (
    ClassSummary,
    ClassTargets,
    build_recodes,
    find_targets,
    merge_class,
    sort_summaries,
    summarize_classes,
)
from ...core.design.inputs import ValueType
from ...core.design.units import UnitType
from ...core.errors import AccuracyError
from ...core.estimation.result import Assessment
from ...core.i18n import tr
from ...core.labels import Label, parse_labels
from ...core.progress import Progress
from ...core.report.formats import format_count
from ...core.tables.recodes import parse_recodes
from ...processing_provider.algorithms.assess import Assess
from ...processing_provider.outputs.outputs import Outputs
from ...processing_provider.parameters.keys import get_parameter_key
from ...processing_provider.parameters.values import Inputs
from .. import layers
from ..forms.editors import ParameterEditor
from ..runner import ParameterValues, RunError
from ..widgets import (
    create_cell,
    create_narrow_combo,
    create_table,
    create_text_label,
    create_tool_button,
    ignore_unfocused_wheel,
)
from .page import PageSpec, PreviewPage, select_inputs

_MAP_COLUMN, _MAP_COUNT_COLUMN, _REFERENCE_COLUMN, _REFERENCE_COUNT_COLUMN, _TARGET_COLUMN = range(
    5
)
_MAX_VISIBLE_ROWS = 70
_UNCHANGED_ITEM, _EXCLUDED_ITEM, _FIRST_CLASS_ITEM = range(3)  # of the "Counts as" combo boxes


class _AssessPreview(Assess):
    """`assess` without outputs or a bootstrap. Its results are CLASSES, and ASSESSMENT or ERROR.

    An error does not fail the run, because the class table is often the way to correct it.
    """

    def execute(self, inputs: Inputs, outputs: Outputs, progress: Progress) -> None:
        try:
            _, data = self._reader.read(inputs, progress.slice_range(0, 0.9))
            recodes = parse_recodes(inputs.get_rows("RECODE_RULES", width=3))
            if data.settings.value_type is ValueType.CLASS:
                outputs.results["CLASSES"] = summarize_classes(data, recodes)
            data = replace(data, settings=replace(data.settings, replicates=0))
            outputs.results["ASSESSMENT"] = assess_sample(data, progress.slice_range(0.9, 1))
        except AccuracyError as error:
            key = get_parameter_key(error.argument or "")
            outputs.results["ERROR"] = RunError(str(error), key, error.code)


class AssessPage(PreviewPage):
    def __init__(self, spec: PageSpec) -> None:
        self.class_table = ClassTable()
        super().__init__(spec, self.class_table)
        self.label_button.show()

    def create_custom_editors(self) -> dict[str, ParameterEditor]:
        return self.class_table.create_editors()

    def update_dependent_values(self, key: str) -> None:
        super().update_dependent_values(key)
        sample_layer = self.form.get_layer("SAMPLES")
        if key in ("SAMPLES", "MAP") and sample_layer is not None:
            # PREDICTED_FIELD takes precedence over MAP, so clear a suggested one if MAP is usable.
            suggestion = field_roles.suggest_predicted_field(layers.list_fields(sample_layer))
            field = self.form.get_values().get("PREDICTED_FIELD", suggestion)
            can_read_map = self.form.get_layer("MAP") is not None and sample_layer.isSpatial()
            self.form.set_values(
                {"PREDICTED_FIELD": "" if field == suggestion and can_read_map else field}
            )

    def get_preview_inputs(self) -> ParameterValues:
        values = select_inputs(self.algorithm, self.form.get_values())
        return values if "SAMPLES" in values else {}

    def prepare_preview_run(
        self, values: ParameterValues
    ) -> tuple[QgsProcessingAlgorithm, ParameterValues]:
        return _AssessPreview().create(), values

    def show_preview(self, results: ParameterValues | None) -> None:
        preview = results or {}
        self.class_table.show_classes(preview.get("CLASSES", ()))
        if result := preview.get("ASSESSMENT"):
            warnings = [notice.text for notice in result.notices if notice.important]
            self.preview_pane.show_summary(
                _describe_usable_units(result), result.design.summary, warnings
            )
        else:
            self.preview_pane.show_placeholder(results is not None)
        self.class_table.setVisible(bool(preview.get("CLASSES", ())))
        if error := preview.get("ERROR"):
            self.show_preview_error(error)


def _describe_usable_units(result: Assessment) -> str:
    counts = result.samples
    if result.design.units.type is UnitType.PLOT:  # `counts` are then of rows
        template = tr("{used} of {count} points in plots can be used.")
    elif counts.left_out:
        template = tr("{used} of {count} sample units can be used.")
    else:
        template = tr("All {count} sample units can be used.")
    text = template.format(used=format_count(counts.used), count=format_count(counts.input))
    if counts.left_out:
        text += " " + tr("Left out: {reasons}.").format(reasons=counts.describe_left_out())
    return text


class ClassTable(QWidget):
    """The classes of the map and the reference: the editor of RECODE_RULES and CLASS_ORDER."""

    rules_changed = pyqtSignal()
    order_changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.rows: list[ClassSummary] = []
        self._rules: list[Any] = []  # RECODE_RULES: flat triples of label, new class and side
        self._order = ""  # CLASS_ORDER
        self._target_model = QStandardItemModel(self)
        headers = [tr("Map"), tr("Count"), tr("Reference"), tr("Count"), tr("Counts as")]
        self.table = create_table(headers, (_MAP_COLUMN, _REFERENCE_COLUMN, _TARGET_COLUMN))
        hint = tr("Ordering the classes ranks them, as from low to high.")
        self.up_button = create_tool_button("/mActionArrowUp.svg", f"{tr('Move up.')} {hint}")
        self.down_button = create_tool_button("/mActionArrowDown.svg", f"{tr('Move down.')} {hint}")
        self.undo_button = create_tool_button(
            "/mActionUndo.svg", tr("Undo all changes to the classes")
        )
        footer = QHBoxLayout()
        footer.addWidget(
            create_text_label(tr("Use “Counts as” to match, merge or leave out classes.")), 1
        )
        for control in (self.up_button, self.down_button, self.undo_button):
            footer.addWidget(control)
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.table)
        layout.addLayout(footer)
        self.up_button.clicked.connect(partial(self._move_row, -1))
        self.down_button.clicked.connect(partial(self._move_row, 1))
        self.table.verticalScrollBar().valueChanged.connect(self._show_targets)
        self.undo_button.clicked.connect(self._reset_rules)

    def create_editors(self) -> dict[str, ParameterEditor]:
        return {
            "RECODE_RULES": ParameterEditor(
                self, self.rules_changed, lambda: self._rules, self._set_rules
            ),
            "CLASS_ORDER": ParameterEditor(
                self, self.order_changed, lambda: self._order, self._set_order
            ),
        }

    def show_classes(self, rows: Sequence[ClassSummary]) -> None:
        """Show `rows`, and drop the rules for classes that are no longer listed."""
        if set(rows) == set(self.rows):
            return
        self.rows = list(rows)
        self._sort_rows()
        if rows:
            self._update_parameters(self._get_targets(), self._order and self._format_order())

    def _set_rules(self, rules: Sequence[Any] | None) -> None:
        self._rules = list(rules or ())
        self._sort_rows()

    def _set_order(self, order: str | None) -> None:
        self._order = order or ""
        self._sort_rows()

    def _get_targets(self) -> ClassTargets:
        return find_targets(self.rows, parse_recodes(list(zip(*[iter(self._rules)] * 3))))

    def _format_order(self) -> str:
        recoded = self._get_targets()
        return "".join(f"{row.label};" for row in self.rows if row.label not in recoded)

    def _update_parameters(self, targets: ClassTargets, order: str) -> None:
        previous = self._rules, self._order
        self._rules = [
            text
            for rule in build_recodes(self.rows, targets)
            for text in (str(rule.source), _format_label(rule.target), rule.side.value)
        ]
        self._order = order and self._format_order()
        self._show_targets()
        if self._rules != previous[0]:
            self.rules_changed.emit()
        elif self._order != previous[1]:
            self.order_changed.emit()

    def _set_target(self, label: Label, item_index: int) -> None:
        choices = [label, None, *(row.label for row in self.rows)]  # as the combo box lists them
        targets = merge_class(self._get_targets(), label, choices[item_index])
        self._update_parameters(targets, self._order)

    def _move_row(self, offset: int) -> None:
        row_index = self.table.currentRow()
        if row_index >= 0 and 0 <= row_index + offset < len(self.rows):
            self.rows.insert(row_index + offset, self.rows.pop(row_index))
            self._fill_table()
            self.table.selectRow(row_index + offset)
            self._update_parameters(self._get_targets(), self._format_order())

    def _reset_rules(self) -> None:
        self._update_parameters({}, "")
        self._sort_rows()

    def _sort_rows(self) -> None:
        self.rows = sort_summaries(self.rows, parse_labels(self._order))
        self._fill_table()

    def _fill_table(self) -> None:
        self.table.setRowCount(0)
        self.table.setRowCount(len(self.rows))
        self._target_model.clear()
        for title in (tr("Its own class"), tr("Left out"), *(row.name for row in self.rows)):
            self._target_model.appendRow(QStandardItem(title))
        for row_index, row in enumerate(self.rows):
            for column, item in _create_cells(row).items():
                self.table.setItem(row_index, column, item)
        self._show_targets()

    def _add_combo(self, row_index: int) -> None:
        row, combo = self.rows[row_index], create_narrow_combo()
        combo.setModel(self._target_model)
        combo.setAccessibleName(row.name)
        combo.activated.connect(partial(self._set_target, row.label))
        ignore_unfocused_wheel(combo)
        self.table.setCellWidget(row_index, _TARGET_COLUMN, combo)

    def _show_targets(self) -> None:
        """Only the rows in view get a combo box, since hundreds would pause the interface."""
        targets = self._get_targets()
        item_indices: dict[Label | None, int] = {
            row.label: _FIRST_CLASS_ITEM + row_index for row_index, row in enumerate(self.rows)
        }
        first_index = max(self.table.rowAt(0), 0)
        for row_index in range(self.table.rowCount())[
            first_index : first_index + _MAX_VISIBLE_ROWS
        ]:
            row = self.rows[row_index]
            if self.table.cellWidget(row_index, _TARGET_COLUMN) is None:
                self._add_combo(row_index)
            item_index = (
                item_indices.get(targets[row.label], _EXCLUDED_ITEM)
                if row.label in targets
                else _UNCHANGED_ITEM
            )
            self.table.cellWidget(row_index, _TARGET_COLUMN).setCurrentIndex(item_index)
        self.undo_button.setEnabled(bool(self._rules or self._order))


def _create_cells(row: ClassSummary) -> dict[int, QTableWidgetItem]:
    map_cell, reference_cell = (
        _create_label_cell(row, labels) for labels in (row.map_labels, row.reference_labels)
    )
    if not row.map_labels:
        map_cell.setText(tr("Not on the map"))
        map_cell.setIcon(QgsApplication.getThemeIcon("/mIconWarning.svg"))
    return {
        _MAP_COLUMN: map_cell,
        _MAP_COUNT_COLUMN: create_cell(format_count(row.map_count), is_number=True),
        _REFERENCE_COLUMN: reference_cell,
        _REFERENCE_COUNT_COLUMN: create_cell(format_count(row.reference_count), is_number=True),
    }


def _create_label_cell(row: ClassSummary, labels: Sequence[Label]) -> QTableWidgetItem:
    """Show numeric codes together with the class name."""
    text = ", ".join(map(str, labels))
    is_coded = (
        bool(labels) and text != row.name and not any(isinstance(label, str) for label in labels)
    )
    return create_cell(f"{row.name} ({text})" if is_coded else text, row.colour if labels else None)


def _format_label(label: Label | None) -> str:
    return "" if label is None else str(label)
