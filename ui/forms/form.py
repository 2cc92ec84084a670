"""The inputs of an algorithm, generated from its parameters and saved in the project."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any

from qgis.core import QgsMapLayer, QgsProcessingParameterDefinition, QgsProject
from qgis.gui import QgsCollapsibleGroupBoxBasic, QgsMapLayerComboBox
from qgis.PyQt.QtCore import pyqtSignal
from qgis.PyQt.QtWidgets import QAbstractSpinBox, QCheckBox, QComboBox, QVBoxLayout, QWidget

from ...core.i18n import tr
from ..layers import get_project_layer
from ..runner import ParameterValues, RunError
from ..widgets import MessageLabel, create_text_label, format_tooltip, ignore_unfocused_wheel
from .controls import LayerOutput, SelectionBox
from .editors import ParameterEditor, create_editor, get_parent_key

PROJECT_SCOPE = "thematic_accuracy"
SELECTED_ONLY_KEY = "selected_only"  # a value: the keys of the layers whose selection is the input
_DATA_TYPES = ("source", "layer", "raster", "multilayer", "file", "matrix")
_FORMAT_KEY = "format"
_SHARED_ENTRY = "shared"
_SHARED_KEYS = ("CONFIDENCE",)  # the value last chosen in any form applies to all
_SECOND_PARENT_KEYS = {"REGION_FIELD": "SAMPLES"}  # lists its fields if the first is not set
# An entry without `_FORMAT_KEY` contains these values even if the user did not choose them.
_IMPLICIT_VALUES = {
    "BAND": 1,
    "REFERENCE_BAND": 1,
    "PRESENT": "1",
    "SIZES_UNIT": "ha",
}


class FormRow(QWidget):
    """An editor, with the title of `parameter` above it and an error message below."""

    def __init__(
        self, parameter: QgsProcessingParameterDefinition, editor: ParameterEditor
    ) -> None:
        super().__init__()
        self.message = MessageLabel()
        self.selection_box: SelectionBox | None = None
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 2)
        layout.setSpacing(2)
        if not isinstance(editor.widget, (QCheckBox, LayerOutput)):
            layout.addWidget(create_text_label(parameter.description()))
        layout.addWidget(editor.widget)
        if isinstance(editor.widget, QgsMapLayerComboBox) and parameter.type() == "source":
            self.selection_box = SelectionBox(editor.widget)
            layout.addWidget(self.selection_box)
        layout.addWidget(self.message)
        editor.widget.setObjectName(parameter.name())
        editor.widget.setAccessibleName(parameter.description())
        if parameter.help():
            self.setToolTip(format_tooltip(parameter.help()))


class RowGroup(QgsCollapsibleGroupBoxBasic):
    """A collapsed group of `rows`. It adopts them when first expanded, as styling them is slow."""

    def __init__(self, title: str, rows: Sequence[FormRow]) -> None:
        super().__init__(title)
        self.rows = rows
        self._container = QWidget()  # the group sets the visibility of its direct children
        row_layout = QVBoxLayout(self._container)
        row_layout.setContentsMargins(0, 0, 0, 0)
        for row in rows:
            row_layout.addWidget(row)
        self.setLayout(QVBoxLayout())
        self.setCollapsed(True)
        self.collapsedStateChanged.connect(self._adopt_rows)
        self.destroyed.connect(self._container.deleteLater)

    def _adopt_rows(self, is_collapsed: bool) -> None:
        if not is_collapsed and self._container.parent() is None:
            self.layout().addWidget(self._container)
            self._container.show()


class ParameterForm(QWidget):
    """A row for each parameter.

    Parameters
    ----------
    name
        The key of the form's entry in the project.
    parameters
        The parameter definitions.
    main_keys
        The keys of the rows that are always visible, in order. The others are in collapsed groups.
    custom_editors
        Replacements for the generated editors. They get a row only if they are in `main_keys`.
    """

    changed = pyqtSignal()
    edited = pyqtSignal(str)  # by the user; the parameter key

    def __init__(
        self,
        name: str,
        parameters: Iterable[QgsProcessingParameterDefinition],
        main_keys: Sequence[str],
        custom_editors: Mapping[str, ParameterEditor],
    ) -> None:
        super().__init__()
        # Connect before the layer combo boxes exist, so that this slot runs before theirs.
        QgsProject.instance().layersWillBeRemoved["QStringList"].connect(self._clear_removed_layers)
        self._name, self._is_updating = name, False
        self._last_values: ParameterValues = {}
        self._parameters = {parameter.name(): parameter for parameter in parameters}
        self._defaults = {key: _get_default(value) for key, value in self._parameters.items()}
        self._parent_keys = {key: get_parent_key(value) for key, value in self._parameters.items()}
        self.editors = {
            key: custom_editors.get(key) or create_editor(parameter)
            for key, parameter in self._parameters.items()
        }
        self.rows = {
            key: FormRow(self._parameters[key], editor)
            for key, editor in self.editors.items()
            if key in main_keys or key not in custom_editors
        }
        self._create_layout([key for key in main_keys if key in self.rows])
        for key, editor in self.editors.items():
            editor.changed.connect(partial(self._handle_edit, key))
            if isinstance(editor.widget, (QComboBox, QAbstractSpinBox)):
                ignore_unfocused_wheel(editor.widget)
        self._selection_boxes = {
            key: row.selection_box for key, row in self.rows.items() if row.selection_box
        }
        for box in self._selection_boxes.values():
            box.clicked.connect(self._handle_selection_toggle)

    def get_values(self) -> ParameterValues:
        """Return the values that are not empty. A field or band without its layer is empty."""
        selected_only = [key for key, box in self._selection_boxes.items() if box.isChecked()]
        values = {**self._read_editors(), SELECTED_ONLY_KEY: selected_only}
        return {key: value for key, value in values.items() if not _is_empty(value)}

    @property
    def has_data(self) -> bool:
        """Whether any layer, file or typed table is set."""
        values = self.get_values()
        return any(
            item.type() in _DATA_TYPES or (item.type() == "string" and item.multiLine())
            for key, item in self._parameters.items()
            if key in values
        )

    def get_layer(self, key: str) -> QgsMapLayer | None:
        """Return the layer selected for the parameter `key`, if the form has both."""
        return get_project_layer(self.editors[key].read()) if key in self.editors else None

    def set_values(self, values: Mapping[str, Any]) -> None:
        """Show `values`, without saving them in the project. Unknown keys are ignored."""
        with self._group_changes():
            for key in sorted(values, key=lambda key: bool(self._parent_keys.get(key))):
                if key in self.editors:
                    self.editors[key].write(values[key])
                    self._update_dependents(key)
            if SELECTED_ONLY_KEY in values:
                for key, box in self._selection_boxes.items():
                    box.setChecked(key in values[SELECTED_ONLY_KEY])

    def reset_values(self, values: Mapping[str, Any]) -> None:
        """Show `values`, and the default or the shared value of every other parameter."""
        shared = _load_form_values(_SHARED_ENTRY)
        self.set_values({**self._defaults, SELECTED_ONLY_KEY: (), **values, **shared})

    def apply_shared_values(self) -> None:
        """Show the shared values, which another form may have changed."""
        shared = _load_form_values(_SHARED_ENTRY)
        keys = [key for key in _SHARED_KEYS if key in shared and key in self.editors]
        if changed := {key: shared[key] for key in keys if shared[key] != self.editors[key].read()}:
            self.set_values(changed)

    def restore_values(self) -> None:
        """Show the values that are saved in the project."""
        values = _load_form_values(self._name)
        if _FORMAT_KEY not in values:
            values = dict(item for item in values.items() if item not in _IMPLICIT_VALUES.items())
        self.reset_values(values)

    @property
    def has_saved_values(self) -> bool:
        return bool(QgsProject.instance().readEntry(PROJECT_SCOPE, self._name)[0])

    def save_values(self) -> None:
        """Save in the project the values that differ from their defaults."""
        values = self._read_editors().items()
        save_form_values(
            self._name, dict(item for item in values if item not in self._defaults.items())
        )

    def show_error(self, error: RunError) -> FormRow | None:
        """Show `error` in the row of its parameter, and return that row; None if there is none."""
        self.clear_errors()
        row = self.rows.get(error.parameter or "")
        if row is None or row.isHidden():
            return None
        for group in (self.advanced_group, self.output_group):
            if row in group.rows:
                group.setCollapsed(False)
        row.message.show_message(error.text, code=error.code)
        return row

    def clear_errors(self) -> None:
        for row in self.rows.values():
            row.message.show_message("")

    def _create_layout(self, main_keys: Sequence[str]) -> None:
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 6, 0)
        for key in main_keys:
            layout.addWidget(self.rows[key])
        other_rows = {key: row for key, row in self.rows.items() if key not in main_keys}
        output_rows = [
            other_rows.pop(key)
            for key in list(other_rows)
            if self._parameters[key].isDestination() or key.startswith("FIGURE")
        ]
        self.advanced_group = RowGroup(tr("More options"), list(other_rows.values()))
        self.output_group = RowGroup(tr("Output files and layers"), output_rows)
        for group in (self.advanced_group, self.output_group):
            if group.rows:
                layout.addWidget(group)
        layout.addStretch(1)

    def _read_editors(self) -> ParameterValues:
        return {key: editor.read() for key, editor in self.editors.items()}

    def _update_dependents(self, parent_key: str) -> None:
        for key, editor in self.editors.items():
            parents = self._parent_keys[key] or "", _SECOND_PARENT_KEYS.get(key, "")
            if editor.set_layer and parent_key in parents:
                first, second = map(self.get_layer, parents)
                self.rows[key].setVisible(editor.set_layer(second if first is None else first))

    def _handle_edit(self, key: str, *_: object) -> None:
        if self._is_updating or self.editors[key].read() == self._last_values.get(key):
            return  # a layer combo box also emits its signal when its model is cleared
        with self._group_changes():
            self._update_dependents(key)
            self.edited.emit(key)
        self.save_values()
        if key in _SHARED_KEYS:
            shared = {**_load_form_values(_SHARED_ENTRY), key: self.editors[key].read()}
            save_form_values(_SHARED_ENTRY, shared)

    def _handle_selection_toggle(self) -> None:
        """A project does not save selections, so it does not save this choice either."""
        self.changed.emit()

    def _clear_removed_layers(self, layer_ids: Sequence[str]) -> None:
        """Otherwise a combo box would select the adjacent layer, which the user did not choose."""
        keys = [key for key, value in self.get_values().items() if value in layer_ids]
        if keys:
            self.set_values(dict.fromkeys(keys))

    @contextmanager
    def _group_changes(self) -> Iterator[None]:
        """Ignore the editors' signals, and emit `changed` once when the outermost batch ends."""
        was_updating, self._is_updating = self._is_updating, True
        try:
            yield
        finally:
            self._is_updating = was_updating
        if not was_updating:
            self._last_values = self._read_editors()
            self.changed.emit()


def save_form_values(name: str, values: ParameterValues) -> None:
    """Write `values` to the project's entry for the form `name`."""
    QgsProject.instance().writeEntry(PROJECT_SCOPE, name, json.dumps({**values, _FORMAT_KEY: 2}))


def _load_form_values(name: str) -> ParameterValues:
    return dict(json.loads(QgsProject.instance().readEntry(PROJECT_SCOPE, name, "{}")[0]))


def _is_empty(value: object) -> bool:
    return value in (None, "", [], {})


def _get_default(parameter: QgsProcessingParameterDefinition) -> Any:
    if parameter.type() in ("fileDestination", "folderDestination"):
        return ""
    if parameter.isDestination():
        return parameter.createByDefault()
    return None if parameter.type() == "band" else parameter.defaultValue()
