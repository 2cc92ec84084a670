"""The page of the labelling panel on which the settings of a session are chosen."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from qgis.core import Qgis, QgsMapLayer, QgsProject
from qgis.gui import (
    QgsCheckableComboBox,
    QgsCollapsibleGroupBoxBasic,
    QgsMapLayerComboBox,
)
from qgis.PyQt.QtCore import Qt
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QFormLayout,
    QHBoxLayout,
    QLineEdit,
    QPlainTextEdit,
    QPushButton,
    QSpinBox,
    QVBoxLayout,
    QWidget,
)

from ...core.design import response_fields
from ...core.design.field_roles import find_plot_field
from ...core.design.questions import VIEWER_URLS
from ...core.design.response import parse_class_names
from ...core.i18n import tr
from ..layers import find_source_map, is_multiband, list_fields, list_label_fields
from ..widgets import create_band_combo, create_help_button, create_narrow_combo, create_scroll_area
from .chart import list_chart_sources
from .settings import LabellingMode, LabellingSettings, derive_field_name, load_settings

_CLASS, _FRACTION, _GRID = range(3)  # the items of the response combo box


class SetupPage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._loaded_settings = LabellingSettings()  # supplies the settings that have no widget
        content = QWidget()
        self._form = QFormLayout(content)
        self._form.setContentsMargins(0, 0, 0, 0)
        self._add_main_rows()
        self._form.addRow(self._create_auxiliary_group())
        self._form.addRow(self._create_options_group())
        self.start_button = QPushButton(tr("Start"))
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(create_scroll_area(content))
        button_row = QHBoxLayout()
        button_row.addWidget(create_help_button("labelling"))
        button_row.addWidget(self.start_button, 1)
        layout.addLayout(button_row)
        self.sample_layer.layerChanged.connect(self.restore_settings)
        self.map_layer.layerChanged.connect(self._update_map_options)
        self.mode_combo.currentIndexChanged.connect(self._show_relevant_rows)
        self.response.currentIndexChanged.connect(self._show_relevant_rows)
        self.optional_fields["interpreter_field"].check_box.toggled.connect(
            self._show_relevant_rows
        )
        self.label_field.currentTextChanged.connect(self._derive_field_names)
        self.restore_settings()

    @property
    def mode(self) -> LabellingMode:
        return LabellingMode(self.mode_combo.currentData())

    @property
    def plot_shape(self) -> tuple[int, float] | None:
        """The grid size and the side in metres of the plots to create; None if there are none."""
        layer = self.sample_layer.currentLayer()
        if self.response.currentIndex() != _GRID or not layer or _has_plots(layer):
            return None
        return self.grid_size.value(), self.plot_metres.value()

    def set_mode(self, mode: LabellingMode) -> None:
        self.mode_combo.setCurrentIndex(self.mode_combo.findData(mode.value))

    def read_settings(self) -> LabellingSettings:
        map_layer = self.map_layer.currentLayer()
        is_comparing = self.mode is LabellingMode.DISAGREEMENTS
        optional_fields: dict[str, Any] = {
            role: optional_field.get_name() for role, optional_field in self.optional_fields.items()
        }
        return replace(
            self._loaded_settings,
            label_field=self.label_field.currentText().strip(),
            id_field=self.id_field.currentData() or "",
            **optional_fields,
            first_label_field=self.first_label_field.text().strip(),
            comparison_field=self.comparison_field.currentData() if is_comparing else "",
            interpreter=self.interpreter.text().strip(),
            map_id="" if map_layer is None else map_layer.id(),
            band=max(self.band.currentBand(), 0),
            map_field=self.map_field.currentData() or "",
            radius=self.radius.value(),
            shuffled=self.shuffled.isChecked(),
            added_classes=parse_class_names(self.added_classes.text()),
            hidden_layer_ids=self.hidden_layers.checkedItemsData(),
            chart_source=self.chart_source.currentData() or "",
            viewer=self.viewer.currentText().strip(),
            prefetch=self.prefetch.isChecked(),
            is_fraction=self.response.currentIndex() == _FRACTION,
            questions=[line for line in self.questions.toPlainText().splitlines() if line.strip()],
        )

    def restore_settings(self) -> None:
        """Show the settings that were last saved for the selected sample layer."""
        layer = self.sample_layer.currentLayer()
        is_valid = layer is not None and layer.isValid()
        self.start_button.setEnabled(is_valid)
        self.show_settings(load_settings(layer) if is_valid else LabellingSettings())
        if is_valid and self.map_layer.currentLayer() is None:
            self.map_layer.setLayer(find_source_map(layer))

    def show_settings(self, settings: LabellingSettings) -> None:
        self._loaded_settings = settings
        layer = self.sample_layer.currentLayer()
        is_valid = layer is not None and layer.isValid()
        names = layer.fields().names() if is_valid else []
        label_fields = list_label_fields(layer)
        _fill_editable_combo(self.label_field, label_fields, settings.label_field)
        for role, optional_field in self.optional_fields.items():
            optional_field.set_options(label_fields, getattr(settings, role))
        if settings.first_label_field:
            self.first_label_field.setText(settings.first_label_field)
        _fill_optional_combo(self.id_field, tr("Feature number"), names, settings.id_field)
        _fill_optional_combo(self.comparison_field, tr("The map"), names, settings.comparison_field)
        self.interpreter.setText(settings.interpreter)
        self.map_layer.setLayer(QgsProject.instance().mapLayer(settings.map_id))
        self._update_map_options()
        self.band.setBand(settings.band or -1)
        self.map_field.setCurrentIndex(max(self.map_field.findData(settings.map_field), 0))
        self.radius.setValue(settings.radius)
        self.shuffled.setChecked(settings.shuffled)
        self.added_classes.setText("; ".join(map(str, settings.added_classes)))
        self._list_layers(settings.hidden_layer_ids, settings.chart_source)
        _fill_editable_combo(self.viewer, list(VIEWER_URLS), settings.viewer)
        self.prefetch.setChecked(settings.prefetch)
        self.questions.setPlainText("\n".join(settings.questions))
        response = _GRID if is_valid and _has_plots(layer) else _CLASS
        self.response.setCurrentIndex(_FRACTION if settings.is_fraction else response)

    def update_layer_list(self) -> None:
        self._list_layers(self.hidden_layers.checkedItemsData(), self.chart_source.currentData())

    def _list_layers(self, checked_ids: list[str], chart_source: str) -> None:
        self.chart_source.clear()
        for source, title in {"": tr("None"), **list_chart_sources()}.items():
            self.chart_source.addItem(title, source)
        self.chart_source.setCurrentIndex(max(self.chart_source.findData(chart_source), 0))
        self.hidden_layers.clear()
        for row, layer in enumerate(QgsProject.instance().layerTreeRoot().layerOrder()):
            self.hidden_layers.addItem(layer.name(), layer.id())
            state = Qt.CheckState.Checked if layer.id() in checked_ids else Qt.CheckState.Unchecked
            self.hidden_layers.setItemCheckState(row, state)

    def _add_main_rows(self) -> None:
        self.sample_layer = create_narrow_combo(QgsMapLayerComboBox())
        self.sample_layer.setFilters(Qgis.LayerFilter.VectorLayer)
        self.map_layer = create_narrow_combo(QgsMapLayerComboBox())
        self.map_layer.setFilters(
            Qgis.LayerFilters(Qgis.LayerFilter.RasterLayer | Qgis.LayerFilter.PolygonLayer)
        )
        self.map_layer.setAllowEmptyLayer(True, tr("No map"))
        self.map_layer.setToolTip(
            tr("It supplies the classes, and is hidden while you label blind.")
        )
        self.band = create_band_combo()
        self.map_field = create_narrow_combo()
        self.label_field = _create_name_combo()
        self.label_field.setToolTip(
            tr("Type a new name to add a field. Each interpreter needs a field of their own.")
        )
        self.mode_combo = create_narrow_combo()
        self.mode_combo.addItem(tr("Label blind"), LabellingMode.BLIND.value)
        self.mode_combo.addItem(tr("Label my units blind"), LabellingMode.ASSIGNED.value)
        self.mode_combo.addItem(tr("Break ties blind"), LabellingMode.TIE_BREAK.value)
        self.mode_combo.addItem(tr("Label with everything shown"), LabellingMode.UNBLINDED.value)
        self.mode_combo.addItem(tr("Review disagreements"), LabellingMode.DISAGREEMENTS.value)
        self.mode_combo.addItem(tr("Review the selection"), LabellingMode.SELECTION.value)
        self.comparison_field = create_narrow_combo()
        self.first_label_field = QLineEdit()
        self._form.addRow(tr("Sample"), self.sample_layer)
        self._form.addRow(tr("Map under test"), self.map_layer)
        self._form.addRow(tr("Band"), self.band)
        self._form.addRow(tr("Class field"), self.map_field)
        self._form.addRow(tr("Save labels in"), self.label_field)
        self._add_response_rows()
        self._form.addRow(tr("Task"), self.mode_combo)
        self.interpreter = QLineEdit()
        self._form.addRow(tr("Your name"), self.interpreter)
        self._form.addRow(tr("Compare with"), self.comparison_field)
        self._form.addRow(tr("Keep first label in"), self.first_label_field)

    def _add_response_rows(self) -> None:
        self.response = create_narrow_combo()
        self.response.addItems([tr("One class"), tr("Cover fraction"), tr("Grid of sub-points")])
        self.grid_size = QSpinBox(minimum=2, maximum=response_fields.MAX_PLOT_GRID, value=5)
        self.grid_size.setSuffix(tr(" per side"))
        self.plot_metres = QDoubleSpinBox(
            decimals=1, minimum=1, maximum=9999, value=30, suffix=" m"
        )
        self._form.addRow(tr("Response"), self.response)
        self._form.addRow(tr("Sub-points"), self.grid_size)
        self._form.addRow(tr("Plot side"), self.plot_metres)

    def _create_auxiliary_group(self) -> QWidget:
        group, form = _create_group(tr("Also record"))
        self.optional_fields = {
            "confidence_field": _OptionalField(tr("Confidence"), response_fields.CONFIDENCE_SUFFIX),
            "note_field": _OptionalField(tr("A note"), response_fields.NOTE_SUFFIX),
            "interpreter_field": _OptionalField(
                tr("Interpreter"), response_fields.INTERPRETER_SUFFIX
            ),
            "seconds_field": _OptionalField(tr("Time spent"), response_fields.SECONDS_SUFFIX),
        }
        for optional_field in self.optional_fields.values():
            form.addRow(optional_field.check_box, optional_field.combo)
        self.questions = QPlainTextEdit(tabChangesFocus=True)
        self.questions.setAccessibleName(tr("Further questions"))
        self.questions.setPlaceholderText(
            tr("Further questions, one per line:\nYear of change: 2015-2024\nDriver: Fire; Logging")
        )
        self.questions.setFixedHeight(4 * self.fontMetrics().height())
        form.addRow(self.questions)
        return group

    def _create_options_group(self) -> QWidget:
        group, form = _create_group(tr("More options"))
        self.id_field = create_narrow_combo()
        self.radius = QDoubleSpinBox()
        self.radius.setRange(0, 100_000)
        self.radius.setDecimals(1)
        self.radius.setSuffix(" m")
        self.radius.setSpecialValueText(tr("One cell"))
        self.hidden_layers = create_narrow_combo(QgsCheckableComboBox())
        self.hidden_layers.setToolTip(
            tr("Other maps, strata or any layer that could bias your labels.")
        )
        self.shuffled = QCheckBox(tr("Shuffle the order"))
        self.shuffled.setToolTip(tr("A sample listed class by class reveals the map's class."))
        self.added_classes = QLineEdit()
        self.added_classes.setToolTip(tr("Classes that the map lacks, separated by semicolons."))
        self.chart_source = create_narrow_combo()
        self.chart_source.setToolTip(tr("A multi-band raster, or a group of rasters, to chart."))
        self.viewer = _create_name_combo()
        self.viewer.setToolTip(tr("Choose a viewer, or type a URL with {lat} and {lon}."))
        self.prefetch = QCheckBox(tr("Preload the next units"))
        form.addRow(tr("Time series"), self.chart_source)
        form.addRow(tr("Web viewer"), self.viewer)
        form.addRow(tr("Added classes"), self.added_classes)
        form.addRow(tr("Sample id"), self.id_field)
        form.addRow(tr("Majority radius"), self.radius)
        form.addRow(tr("Also hide"), self.hidden_layers)
        form.addRow(self.shuffled)
        form.addRow(self.prefetch)
        return group

    def _update_map_options(self) -> None:
        layer: QgsMapLayer | None = self.map_layer.currentLayer()
        self.band.setLayer(layer if is_multiband(layer) else None)
        self.band.setBand(-1)
        _fill_optional_combo(self.map_field, tr("As in its style"), list_fields(layer), "")
        self._show_relevant_rows()

    def _show_relevant_rows(self) -> None:
        layer = self.map_layer.currentLayer()
        records_name = self.optional_fields["interpreter_field"].check_box.isChecked()
        for widget, is_relevant in (
            (self.band, is_multiband(layer)),
            (self.map_field, bool(list_fields(layer))),
            (self.comparison_field, self.mode is LabellingMode.DISAGREEMENTS),
            (self.first_label_field, self.mode.is_review),
            (self.interpreter, self.mode.is_team or records_name),
            (self.grid_size, self.plot_shape is not None),
            (self.plot_metres, self.plot_shape is not None),
        ):
            widget.setVisible(is_relevant)
            self._form.labelForField(widget).setVisible(is_relevant)

    def _derive_field_names(self) -> None:
        layer, label_field = (
            self.sample_layer.currentLayer(),
            self.label_field.currentText().strip(),
        )
        if layer is None or not layer.isValid():
            return
        self.first_label_field.setText(derive_field_name(layer, label_field, "1st"))
        for optional_field in self.optional_fields.values():
            optional_field.combo.setEditText(
                derive_field_name(layer, label_field, optional_field.suffix)
            )


class _OptionalField:
    """A check box that enables a field name, whose default ends with `suffix`."""

    def __init__(self, title: str, suffix: str) -> None:
        self.suffix = suffix
        self.check_box = QCheckBox(title)
        self.combo = _create_name_combo()
        self.combo.setAccessibleName(title)
        self.combo.setEnabled(False)
        self.check_box.toggled.connect(self.combo.setEnabled)

    def get_name(self) -> str:
        return str(self.combo.currentText().strip()) if self.check_box.isChecked() else ""

    def set_options(self, names: list[str], selected_name: str) -> None:
        _fill_editable_combo(self.combo, names, selected_name or self.combo.currentText())
        self.check_box.setChecked(bool(selected_name))


def _has_plots(layer: QgsMapLayer) -> bool:
    return bool(find_plot_field(list_fields(layer)))


def _create_group(title: str) -> tuple[QWidget, QFormLayout]:
    group = QgsCollapsibleGroupBoxBasic(title)
    return group, QFormLayout(group)


def _create_name_combo() -> QComboBox:
    combo = create_narrow_combo()
    combo.setEditable(True)
    combo.setInsertPolicy(QComboBox.InsertPolicy.NoInsert)
    combo.setCompleter(None)  # it would complete a new name to another interpreter's field
    return combo


def _fill_editable_combo(combo: QComboBox, names: list[str], text: str) -> None:
    combo.clear()
    combo.addItems(names)
    combo.setCurrentIndex(combo.findText(text))
    combo.setEditText(text)


def _fill_optional_combo(
    combo: QComboBox, empty_title: str, names: list[str], selected_name: str
) -> None:
    combo.clear()
    combo.addItem(empty_title, "")
    for name in names:
        combo.addItem(name, name)
    combo.setCurrentIndex(max(combo.findData(selected_name), 0))
