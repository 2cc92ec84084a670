"""Export of a report's tables and figures: XLSX, clipboard text and the figure dialog."""

from __future__ import annotations

import math
import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path

from osgeo import gdal, ogr
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QSpinBox,
    QWidget,
)

from ...core.i18n import tr
from ...core.progress import NO_PROGRESS, Progress
from ...core.report.charts import (
    FIGURE_DPI_RANGE,
    FIGURE_SIZE_RANGE_MM,
    FigureFormat,
    FigureOptions,
)
from ...core.report.document import Document, TableBlock
from ...core.report.formats import MINUS
from ...core.report.table_columns import (
    ExportColumn,
    get_export_columns,
    get_text_rows,
    list_tables,
)
from ...core.report.text import get_plain_text
from ...core.tables.cells import escape_formula

_MAX_SHEET_NAME_LENGTH = 31
_INVALID_IN_SHEET_NAME = re.compile(r"[^\w ,.()-]")  # stricter than Excel's own rule


def render_workbook(document: Document, progress: Progress = NO_PROGRESS) -> bytes:
    """Return an XLSX file with a sheet of contents, then one for each table of `document`."""
    tables = [(title, block.build_table()) for title, block in list_tables(document)]
    titles = [title for title, _ in tables]
    names: list[str] = []
    for title in titles:
        name = stem = _INVALID_IN_SHEET_NAME.sub("", title)[: _MAX_SHEET_NAME_LENGTH - 4].strip()
        while name in names:
            name = f"{stem} {len(names)}"
        names.append(name)
    notes = [get_plain_text(table.note) for _, table in tables]
    contents: list[ExportColumn] = [
        (tr("Sheet"), names),
        (tr("Table"), titles),
        (tr("Note"), notes),
    ]
    with tempfile.TemporaryDirectory() as directory, gdal.ExceptionMgr(), ogr.ExceptionMgr():
        path = Path(directory, "tables.xlsx")
        with ogr.GetDriverByName("XLSX").CreateDataSource(str(path)) as workbook:
            _write_sheet(workbook, tr("Contents"), contents)
            for index, (name, (_, table)) in enumerate(zip(names, tables)):
                progress(index / len(tables))
                _write_sheet(workbook, name, list(get_export_columns(table)))
        return path.read_bytes()


def _write_sheet(workbook: gdal.Dataset, name: str, columns: Sequence[ExportColumn]) -> None:
    """Write `columns` as a sheet. The driver stores a string as text, never as a formula."""
    layer = workbook.CreateLayer(name, geom_type=ogr.wkbNone)
    for header, cells in columns:
        is_numeric = bool(cells) and isinstance(cells[0], float)
        layer.CreateField(ogr.FieldDefn(header, ogr.OFTReal if is_numeric else ogr.OFTString))
    for row in zip(*(cells for _, cells in columns)):
        feature = ogr.Feature(layer.GetLayerDefn())
        for index, cell in enumerate(row):
            if math.isfinite(cell) if isinstance(cell, float) else cell:
                feature.SetField(index, cell)
        layer.CreateFeature(feature)


def format_clipboard_text(table: TableBlock) -> str:
    """Return `table` as tab-separated text in which no cell is pasted as a formula."""
    return "".join("\t".join(map(_quote_cell, row)) + "\n" for row in get_text_rows(table))


def _quote_cell(text: str) -> str:
    text = escape_formula(" ".join(text.replace(MINUS, "-").split()))
    return '"{}"'.format(text.replace('"', '""')) if text.startswith('"') else text


class FigureDialog(QDialog):
    """Asks which figures to save, and their format, size and resolution."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Save figures"))
        self.figure_combo, self.format_combo = QComboBox(), QComboBox()
        self.format_combo.addItems([file_format.name for file_format in FigureFormat])
        self.width_box, self.height_box, self.dpi_box = QSpinBox(), QSpinBox(), QSpinBox()
        for box in (self.width_box, self.height_box):
            box.setRange(FIGURE_SIZE_RANGE_MM[0] - 1, FIGURE_SIZE_RANGE_MM[1])
            box.setSpecialValueText(tr("Automatic"))
        self.dpi_box.setRange(*FIGURE_DPI_RANGE)
        self.dpi_box.setValue(FigureOptions.dpi)
        self.dpi_box.setEnabled(False)
        self.format_combo.currentTextChanged.connect(self._enable_resolution)
        buttons = QDialogButtonBox(
            QDialogButtonBox.StandardButton.Save | QDialogButtonBox.StandardButton.Cancel
        )
        buttons.accepted.connect(self.accept)
        buttons.rejected.connect(self.reject)
        layout = QFormLayout(self)
        layout.addRow(tr("Figure"), self.figure_combo)
        layout.addRow(tr("Format"), self.format_combo)
        layout.addRow(tr("Width (mm)"), self.width_box)
        layout.addRow(tr("Height (mm)"), self.height_box)
        layout.addRow(tr("Resolution (dpi)"), self.dpi_box)
        layout.addRow(buttons)

    def set_figure_names(self, names: Iterable[str]) -> None:
        self.figure_combo.clear()
        self.figure_combo.addItems([tr("All figures"), *names])

    def get_figure_name(self) -> str | None:
        """Return the name of the selected figure, or None for all figures."""
        return self.figure_combo.currentText() if self.figure_combo.currentIndex() else None

    def get_options(self) -> FigureOptions:
        width, height = (
            box.value() if box.value() > box.minimum() else None
            for box in (self.width_box, self.height_box)
        )
        file_format = FigureFormat[self.format_combo.currentText()]
        return FigureOptions(file_format, width, height, self.dpi_box.value())

    def _enable_resolution(self, format_name: str) -> None:
        self.dpi_box.setEnabled(format_name == FigureFormat.PNG.name)
