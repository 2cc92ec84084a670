"""The composite widgets that edit the values of parameters."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingParameters,
    QgsProject,
    QgsRasterLayer,
)
from qgis.core import QgsProcessingParameterDefinition as Parameter
from qgis.gui import QgsDoubleSpinBox, QgsExtentWidget, QgsFileWidget, QgsMapLayerComboBox
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QCheckBox,
    QFileDialog,
    QGridLayout,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)
from qgis.utils import iface

from ...core.i18n import tr
from ...core.report.formats import format_count
from ..layers import is_raster_or_polygons
from ..widgets import create_tool_button

_MAX_SPIN_BOX_VALUE = 1e12  # a spin box is as wide as its maximum
_DECIMAL_COUNT = 40  # so that no digit of a typed threshold is rounded away
_LIST_LINE_COUNT = 7
_KEY_ROLE = Qt.ItemDataRole.UserRole


class OptionalSpinBox(QgsDoubleSpinBox):
    """Shows the shortest exact text of its value. A value below `lower_bound` means not set."""

    def __init__(self, parameter: Parameter, is_integer: bool) -> None:
        super().__init__()
        self.lower_bound = max(parameter.minimum(), -_MAX_SPIN_BOX_VALUE)
        self.setDecimals(0 if is_integer else _DECIMAL_COUNT)
        self.setRange(self.lower_bound, min(parameter.maximum(), _MAX_SPIN_BOX_VALUE))
        if parameter.defaultValue() is None:
            self.setMinimum(self.lower_bound - 1)
            self.setClearValue(self.minimum(), tr("Not set"))
        else:
            self.setClearValue(parameter.defaultValue())
        self.lineEdit().textChanged.connect(self._emit_value)

    def _emit_value(self) -> None:
        """Qt 5 compares values fuzzily, and does not signal a change beyond the 12th digit."""
        self.valueChanged.emit(self.value())

    def stepBy(self, steps: int) -> None:
        if self.value() < self.lower_bound < 0:
            self.setValue(0)
        else:
            super().stepBy(steps)
            self.setValue(round(self.value(), 10))  # 1.1 - 1 is not 0.1

    def textFromValue(self, value: float) -> str:
        return np.format_float_positional(value, trim="-").replace(
            ".", self.locale().decimalPoint()
        )


def create_file_widget(parameter: Parameter) -> QgsFileWidget:
    """Return a widget that chooses the input file, output file or directory of `parameter`."""
    widget, modes = QgsFileWidget(), QgsFileWidget.StorageMode
    if parameter.type() == "folderDestination":
        widget.setStorageMode(modes.GetDirectory)
        return widget
    widget.setFilter(parameter.createFileFilter())
    if parameter.isDestination():
        widget.setStorageMode(modes.SaveFile)
        widget.setConfirmOverwrite(False)  # each run asks
        widget.lineEdit().setPlaceholderText(tr("Temporary, unless you choose a file"))
    return widget


class LayerOutput(QWidget):
    """Its value is False for no layer, True for a temporary layer, or the path of a file."""

    changed = pyqtSignal()

    def __init__(self, parameter: Parameter) -> None:
        super().__init__()
        title = tr("Add a layer: {title}").format(title=parameter.description())
        self.check_box, self.file_widget = QCheckBox(title), create_file_widget(parameter)
        self.file_widget.hide()
        layout = QVBoxLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.check_box)
        layout.addWidget(self.file_widget)
        self.check_box.toggled.connect(self.file_widget.setVisible)
        self.check_box.toggled.connect(self.changed)
        self.file_widget.fileChanged.connect(self.changed)

    def get_value(self) -> bool | str:
        return self.check_box.isChecked() and (self.file_widget.filePath() or True)

    def set_value(self, value: bool | str | None) -> None:
        self.check_box.setChecked(bool(value))
        self.file_widget.setFilePath(value if isinstance(value, str) else "")


class ExtentBox(QgsExtentWidget):
    """Its value is the text that Processing accepts: "xmin,xmax,ymin,ymax [CRS]"."""

    changed = pyqtSignal()

    def __init__(self, parameter: Parameter) -> None:
        super().__init__(None, QgsExtentWidget.WidgetStyle.CondensedStyle)
        self._parameter = parameter
        self.setNullValueAllowed(True, tr("Everywhere"))
        if iface is not None:
            self.setMapCanvas(iface.mapCanvas(), False)
        self.extentChanged.connect(self.changed)
        self.validationChanged.connect(self.changed)

    def get_text(self) -> str | None:
        if not self.isValid():
            return None
        box, crs = self.outputExtent(), self.outputCrs()
        text = f"{box.xMinimum()},{box.xMaximum()},{box.yMinimum()},{box.yMaximum()}"
        return f"{text} [{crs.authid() or 'WKT:' + crs.toWkt()}]" if crs.isValid() else text

    def set_text(self, text: str | None) -> None:
        if not text:
            self.clear()
            return
        arguments = self._parameter, text, QgsProcessingContext()
        crs = QgsProcessingParameters.parameterAsExtentCrs(*arguments)
        self.setOutputCrs(crs)
        self.setOutputExtentFromUser(QgsProcessingParameters.parameterAsExtent(*arguments), crs)


class SelectionBox(QCheckBox):
    """Limits an input to the selected features of the layer in `combo`.

    It is visible while that layer has a selection or the box is checked. A new layer clears it.
    """

    def __init__(self, combo: QgsMapLayerComboBox) -> None:
        super().__init__(visible=False)
        self._combo = combo
        self._layer: QgsMapLayer | None = None
        combo.layerChanged.connect(self._follow_layer)
        self.toggled.connect(self._show_count)

    def _follow_layer(self) -> None:
        if (layer := self._combo.currentLayer()) is self._layer:
            return
        self._layer = layer
        self.setChecked(False)
        if layer is not None:  # the signal of an earlier layer only repeats the count
            layer.selectionChanged.connect(self._show_count)
        self._show_count()

    def _show_count(self) -> None:
        layer = self._combo.currentLayer()
        count = 0 if layer is None else layer.selectedFeatureCount()
        self.setText(tr("Selected features only ({count})").format(count=format_count(count)))
        self.setVisible(bool(count) or self.isChecked())


def _limit_height(widget: QWidget, line_count: int = _LIST_LINE_COUNT) -> None:
    widget.setFixedHeight(line_count * widget.fontMetrics().height())


class CheckList(QListWidget):
    """A list of checkable items, which can be reordered by dragging."""

    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self._titles: Mapping[str, str] = {}
        self.setDragDropMode(QListWidget.DragDropMode.InternalMove)
        self.itemChanged.connect(self.changed)
        self.model().rowsMoved.connect(self.changed)

    def set_options(self, titles: Mapping[str, str]) -> None:
        """List `titles`, by key. Keys that were checked stay checked."""
        self._titles = titles
        _limit_height(self, min(len(titles) + 2, _LIST_LINE_COUNT))
        self.set_checked_keys(self.get_checked_keys())

    def track_map_layers(self, is_raster_only: bool) -> None:
        """List the project's raster and polygon layers, as they are added and removed."""
        self._layer_type = QgsRasterLayer if is_raster_only else QgsMapLayer
        QgsProject.instance().layersAdded.connect(self._list_layers)
        QgsProject.instance().layersRemoved.connect(self._list_layers)
        self._list_layers()

    def get_checked_keys(self) -> list[str]:
        items = map(self.item, range(self.count()))
        return [
            item.data(_KEY_ROLE) for item in items if item.checkState() == Qt.CheckState.Checked
        ]

    def set_checked_keys(self, keys: Sequence[str] | None) -> None:
        """Check `keys`, and list them first and in order."""
        checked_keys = [key for key in keys or () if key in self._titles]
        self.clear()
        for key in dict.fromkeys([*checked_keys, *self._titles]):
            item = QListWidgetItem(self._titles[key])
            item.setData(_KEY_ROLE, key)
            item.setCheckState(
                Qt.CheckState.Checked if key in checked_keys else Qt.CheckState.Unchecked
            )
            self.addItem(item)

    def _list_layers(self) -> None:
        layers = sorted(QgsProject.instance().mapLayers().values(), key=QgsMapLayer.name)
        maps = filter(is_raster_or_polygons, layers)
        self.set_options({m.id(): m.name() for m in maps if isinstance(m, self._layer_type)})


class FileList(QWidget):
    changed = pyqtSignal()

    def __init__(self) -> None:
        super().__init__()
        self.path_list = QListWidget()
        self.path_list.setTextElideMode(Qt.TextElideMode.ElideLeft)
        self.path_list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        _limit_height(self.path_list)
        self.add_button = create_tool_button("/symbologyAdd.svg", tr("Add files…"))
        self.remove_button = create_tool_button("/symbologyRemove.svg", tr("Remove from the list"))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.addWidget(self.path_list, 0, 0, 3, 1)
        layout.addWidget(self.add_button, 0, 1)
        layout.addWidget(self.remove_button, 1, 1)
        self.add_button.clicked.connect(self._add_files)
        self.remove_button.clicked.connect(self._remove_file)

    def get_paths(self) -> list[str]:
        return [self.path_list.item(row).text() for row in range(self.path_list.count())]

    def set_paths(self, paths: Sequence[str] | None) -> None:
        self.path_list.clear()
        self.path_list.addItems(list(dict.fromkeys(paths or ())))
        self.changed.emit()

    def _add_files(self) -> None:
        directory = QgsProject.instance().homePath()
        new_paths, _ = QFileDialog.getOpenFileNames(self, tr("Add files…"), directory)
        self.set_paths([*self.get_paths(), *new_paths])

    def _remove_file(self) -> None:
        self.path_list.takeItem(self.path_list.currentRow())
        self.changed.emit()


class MatrixTable(QTableWidget):
    """A table that always ends with a blank row. Its value is a flat list, as in Processing."""

    changed = pyqtSignal()

    def __init__(self, headers: Sequence[str]) -> None:
        super().__init__(1, len(headers))
        self.setHorizontalHeaderLabels(headers)
        self.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        self.verticalHeader().hide()
        _limit_height(self)
        self.cellChanged.connect(self._append_blank_row)

    def get_cells(self) -> list[str]:
        rows = (
            [self._get_text(row, column) for column in range(self.columnCount())]
            for row in range(self.rowCount())
        )
        return [cell for row in rows if any(row) for cell in row]

    def set_cells(self, cells: Sequence[object] | None) -> None:
        self.clearContents()
        self.setRowCount(1)
        for index, cell in enumerate(cells or ()):
            self.setItem(*divmod(index, self.columnCount()), QTableWidgetItem(str(cell)))

    def _get_text(self, row: int, column: int) -> str:
        return str(self.item(row, column).text().strip()) if self.item(row, column) else ""

    def _append_blank_row(self, row: int) -> None:
        self.setRowCount(max(self.rowCount(), row + 2))
        self.changed.emit()
