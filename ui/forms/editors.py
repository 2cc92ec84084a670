"""An editor widget for each type of Processing parameter. All values are JSON-serializable."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from operator import or_
from typing import Any

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsVectorLayer,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter
from qgis.gui import QgsFieldComboBox, QgsMapLayerComboBox
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QLineEdit,
    QPlainTextEdit,
    QWidget,
)

from ...core.i18n import tr
from ...processing_provider.parameters import definitions
from ...processing_provider.parameters.options import get_option_labels
from ..layers import get_project_layer, is_multiband, list_fields, list_label_fields
from ..widgets import create_band_combo, create_narrow_combo
from .controls import (
    CheckList,
    ExtentBox,
    FileList,
    LayerOutput,
    MatrixTable,
    OptionalSpinBox,
    create_file_widget,
)

LAYER_OUTPUT_TYPES = ("sink", "rasterDestination")
_LAYER_FILTERS = {
    Qgis.ProcessingSourceType.VectorPoint: Qgis.LayerFilter.PointLayer,
    Qgis.ProcessingSourceType.VectorLine: Qgis.LayerFilter.LineLayer,
    Qgis.ProcessingSourceType.VectorPolygon: Qgis.LayerFilter.PolygonLayer,
    Qgis.ProcessingSourceType.VectorAnyGeometry: Qgis.LayerFilter.HasGeometry,
    Qgis.ProcessingSourceType.Vector: Qgis.LayerFilter.VectorLayer,
    Qgis.ProcessingSourceType.Raster: Qgis.LayerFilter.RasterLayer,
}


@dataclass(frozen=True)
class ParameterEditor:
    """A widget and its accessors. `read` returns None or an empty value if it is not set."""

    widget: QWidget
    changed: Any  # a signal
    read: Callable[[], Any]
    write: Callable[[Any], object]
    # Lists the fields or bands of the parent layer, and returns whether there are any to choose.
    set_layer: Callable[[QgsMapLayer | None], bool] | None = None


def create_editor(parameter: Parameter) -> ParameterEditor:
    factories = {
        "source": _create_layer_editor,
        "vector": _create_layer_editor,
        "raster": _create_layer_editor,
        "layer": _create_layer_editor,
        "multilayer": _create_multiple_input_editor,
        "field": _create_field_editor,
        "band": _create_band_editor,
        "enum": _create_enum_editor,
        "boolean": _create_boolean_editor,
        "number": _create_number_editor,
        "string": _create_text_editor,
        "matrix": _create_matrix_editor,
        "extent": _create_extent_editor,
        "file": _create_file_editor,
        "folderDestination": _create_file_editor,
        "fileDestination": _create_file_editor,
        **dict.fromkeys(LAYER_OUTPUT_TYPES, _create_output_editor),
    }
    if definitions.PARENT_LAYER_KEY in parameter.metadata():
        return _create_class_field_editor()
    return factories[parameter.type()](parameter)


def get_parent_key(parameter: Parameter) -> str | None:
    """Return the key of the layer parameter to which a field or band `parameter` belongs."""
    if parameter.type() in ("field", "band"):
        return str(parameter.parentLayerParameterName())
    return parameter.metadata().get(definitions.PARENT_LAYER_KEY)


def _create_layer_editor(parameter: Parameter) -> ParameterEditor:
    is_raster = parameter.type() == "raster"
    source_types = [Qgis.ProcessingSourceType.Raster] if is_raster else parameter.dataTypes()
    filters = [value for key, value in _LAYER_FILTERS.items() if key in source_types]
    filters = filters or [Qgis.LayerFilter.All]
    combo = create_narrow_combo(QgsMapLayerComboBox())
    combo.setFilters(Qgis.LayerFilters(reduce(or_, filters)))
    combo.setAllowEmptyLayer(True, tr("Everywhere") if parameter.name() == "STUDY_AREA" else "")

    def read() -> str | None:
        layer = combo.currentLayer()
        return None if layer is None else layer.id()

    def write(layer_id: str | None) -> None:
        combo.setLayer(get_project_layer(layer_id))
        combo.setCurrentIndex(max(combo.currentIndex(), 0))  # the item for no layer

    return ParameterEditor(combo, combo.layerChanged, read, write)


def _create_multiple_input_editor(parameter: Parameter) -> ParameterEditor:
    if parameter.layerType() == Qgis.ProcessingSourceType.File:
        files = FileList()
        return ParameterEditor(files, files.changed, files.get_paths, files.set_paths)
    layers = CheckList()
    layers.track_map_layers(parameter.layerType() == Qgis.ProcessingSourceType.Raster)
    return ParameterEditor(layers, layers.changed, layers.get_checked_keys, layers.set_checked_keys)


def _create_field_editor(parameter: Parameter) -> ParameterEditor:
    if parameter.allowMultiple():
        return _create_field_list_editor()
    combo = create_narrow_combo(QgsFieldComboBox())
    combo.setAllowEmptyFieldName(True)

    def set_layer(layer: QgsMapLayer | None) -> bool:
        field, has_fields = combo.currentField(), isinstance(layer, QgsVectorLayer)
        combo.setLayer(layer if has_fields else None)
        combo.setField(field)
        return has_fields

    return ParameterEditor(combo, combo.fieldChanged, combo.currentField, combo.setField, set_layer)


def _create_class_field_editor() -> ParameterEditor:
    """Offer the fields of a polygon map, or the attribute table columns of a raster map."""
    combo = create_narrow_combo()

    def write(field: str | None) -> None:
        combo.setCurrentIndex(max(combo.findText(field or ""), 0))

    def set_layer(layer: QgsMapLayer | None) -> bool:
        field, names = combo.currentText(), list_fields(layer)
        combo.clear()
        combo.addItems(["", *names])
        write(field)
        return bool(names)

    return ParameterEditor(combo, combo.currentIndexChanged, combo.currentText, write, set_layer)


def _create_field_list_editor() -> ParameterEditor:
    fields = CheckList()

    def set_layer(layer: QgsMapLayer | None) -> bool:
        names = [*list_label_fields(layer), *list_fields(layer)]  # the likely choices first
        fields.set_options({name: name for name in names})
        return bool(names)

    return ParameterEditor(
        fields, fields.changed, fields.get_checked_keys, fields.set_checked_keys, set_layer
    )


def _create_band_editor(parameter: Parameter) -> ParameterEditor:
    combo = create_band_combo()

    def read() -> int | None:
        return combo.currentBand() if combo.currentBand() > 0 else None

    def set_layer(layer: QgsMapLayer | None) -> bool:
        new_layer = layer if is_multiband(layer) else None
        if new_layer is not combo.layer():  # a band of the previous layer is not a choice for this
            combo.setLayer(new_layer)
            combo.setBand(-1)
        return new_layer is not None

    return ParameterEditor(
        combo, combo.bandChanged, read, lambda band: combo.setBand(band or -1), set_layer
    )


def _create_enum_editor(parameter: Parameter) -> ParameterEditor:
    combo = create_narrow_combo()
    for option, label in get_option_labels(parameter).items():
        combo.addItem(label, option)

    def write(option: str) -> None:
        combo.setCurrentIndex(max(combo.findData(option), 0))

    return ParameterEditor(combo, combo.currentIndexChanged, combo.currentData, write)


def _create_boolean_editor(parameter: Parameter) -> ParameterEditor:
    box = QCheckBox(parameter.description())
    return ParameterEditor(
        box, box.toggled, box.isChecked, lambda value: box.setChecked(bool(value))
    )


def _create_number_editor(parameter: Parameter) -> ParameterEditor:
    is_integer = parameter.dataType() == Qgis.ProcessingNumberParameterType.Integer
    box = OptionalSpinBox(parameter, is_integer)

    def read() -> float | None:
        if box.value() < box.lower_bound:
            return None
        return round(box.value()) if is_integer else box.value()

    def write(value: float | None) -> None:
        box.setValue(box.clearValue() if value is None else value)

    return ParameterEditor(box, box.valueChanged, read, write)


def _create_text_editor(parameter: Parameter) -> ParameterEditor:
    if parameter.multiLine():
        text_edit = QPlainTextEdit()
        text_edit.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        text_edit.setFixedHeight(8 * text_edit.fontMetrics().height())
        return ParameterEditor(
            text_edit, text_edit.textChanged, text_edit.toPlainText, text_edit.setPlainText
        )
    line_edit = QLineEdit()
    return ParameterEditor(line_edit, line_edit.textChanged, line_edit.text, line_edit.setText)


def _create_matrix_editor(parameter: Parameter) -> ParameterEditor:
    table = MatrixTable(parameter.headers())
    return ParameterEditor(table, table.changed, table.get_cells, table.set_cells)


def _create_extent_editor(parameter: Parameter) -> ParameterEditor:
    box = ExtentBox(parameter)
    return ParameterEditor(box, box.changed, box.get_text, box.set_text)


def _create_file_editor(parameter: Parameter) -> ParameterEditor:
    file_widget = create_file_widget(parameter)
    return ParameterEditor(
        file_widget, file_widget.fileChanged, file_widget.filePath, file_widget.setFilePath
    )


def _create_output_editor(parameter: Parameter) -> ParameterEditor:
    output = LayerOutput(parameter)
    return ParameterEditor(output, output.changed, output.get_value, output.set_value)
