"""The page that shows reports, with a list of sections and the export menus."""

from __future__ import annotations

import itertools
import time
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingUtils, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QIODevice, QPoint, QSaveFile, Qt, QUrl
from qgis.PyQt.QtGui import QDesktopServices
from qgis.PyQt.QtWidgets import (
    QApplication,
    QFileDialog,
    QGridLayout,
    QHBoxLayout,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QWidget,
)

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.progress import Progress
from ...core.report.document import Document, TabularBlock, require_matplotlib
from ...core.report.hooks import Cell
from ...core.report.sample_columns import find_feature_ids
from ...core.report.table_columns import list_tables
from ...core.report.text import get_plain_text
from ...processing_provider.parameters.reports import MAX_RECENT_REPORTS, find_document
from ...processing_provider.sources.locations import compute_fingerprints
from ...processing_provider.sources.maps.overlay_polygons import OverlayPolygons
from ..layers import get_project_layer
from ..runner import AlgorithmRunner, ParameterValues, RunError
from ..widgets import (
    MessageLabel,
    create_button,
    create_help_button,
    create_narrow_combo,
    create_text_label,
    show_progress_dialog,
)
from .browser import ReportBrowser
from .cell_polygons import CellPolygons
from .export import FigureDialog, format_clipboard_text, render_workbook
from .pdf import render_pdf

_OVERLAY_KEYS = ("MAP", "REFERENCE")


@dataclass(frozen=True)
class Report:
    """It is independent of the run's files, which a later run may overwrite."""

    document: Document
    results: bytes = b""  # the RESULTS file, if the run wrote one
    overlay_values: ParameterValues | None = None  # the inputs, if the window ran `crosstabulate`
    finish_time: str = field(default_factory=lambda: time.strftime("%H:%M:%S"))

    @classmethod
    def from_files(cls, path: str) -> Report:
        """Return the report that a recent run of this QGIS session wrote to `path`."""
        document = find_document(Path(path))
        if document is None:
            raise AccuracyError(
                tr("{path} is not the report of a recent run. Open it in a web browser."),
                code="report_not_recent",
                path=path,
            )
        return cls(document)

    @property
    def title(self) -> str:
        subtitle = get_plain_text(self.document.subtitle)
        return f"{self.finish_time}  {self.document.title}: {subtitle}"

    @property
    def data(self) -> Mapping[str, Any]:
        return self.document.data

    @property
    def has_polygon_maps(self) -> bool:
        layers = (get_project_layer((self.overlay_values or {}).get(key)) for key in _OVERLAY_KEYS)
        return any(isinstance(layer, QgsVectorLayer) for layer in layers)

    @property
    def html(self) -> str:
        return self.document.render_html()

    def find_cell_features(self, cell: Cell) -> tuple[QgsVectorLayer, list[int]]:
        """Return the project's sample layer, and the ids of its features in the matrix `cell`."""
        data = self.data
        if "samples" not in data:
            message = tr(
                "This report has no points or polygons to select. For a polygon map or a polygon "
                "reference, run the comparison from the Assess tab."
            )
            raise AccuracyError(message, code="report_without_locations")
        source = data["samples"]["layer"]
        expected = list(source["fingerprints"])
        layers = QgsProject.instance().mapLayers().values()
        candidates = [layer for layer in layers if compute_fingerprints(layer)[0] == expected[0]]
        if not candidates:
            raise AccuracyError(
                tr("The sample is not in this project. Add it to select its units: {source}"),
                code="samples_not_in_project",
                source=source["name"],
            )
        layer = max(candidates, key=lambda layer: list(compute_fingerprints(layer)) == expected)
        return layer, list(dict.fromkeys(find_feature_ids(cell, data)))


MAX_REPORTS = MAX_RECENT_REPORTS
_ANCHOR_ROLE = Qt.ItemDataRole.UserRole

_Renderer = Callable[[Progress], bytes]


class ReportPage(QWidget):
    def __init__(self, canvas: QgsMapCanvas) -> None:
        super().__init__()
        self._canvas = canvas
        self.reports: list[Report] = []  # the newest first
        self._output_directory = ""
        self._clicked_cell = Cell(0, 0, 0)
        self._polygons: list[tuple[str, OverlayPolygons]] = []  # of the shown report, by layer id
        self.polygon_runner = AlgorithmRunner(self, is_preview=True)
        self.report_combo = create_narrow_combo()
        self.report_combo.setAccessibleName(tr("Reports of this session"))
        self.sections = QListWidget()
        self.sections.setWordWrap(True)
        self.sections.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.sections.setSpacing(2)
        self.sections.setFixedWidth(25 * self.fontMetrics().averageCharWidth())
        self.browser = ReportBrowser()
        self.hint = create_text_label(
            tr("Click a number in the error matrix to select its features.")
        )
        self.hint.setFixedWidth(self.sections.width())
        self.message = MessageLabel()
        self.save_menu, self.copy_menu = QMenu(self), QMenu(self)
        self.figure_dialog = FigureDialog(self)
        self.browser_button = create_button(tr("Open in the browser"), "/mIconWms.svg")
        self._build_layout()
        self.report_combo.activated.connect(self._show_report)
        self.sections.currentItemChanged.connect(self._scroll_to_section)
        self.sections.itemClicked.connect(self._scroll_to_section)
        self.browser.anchorClicked.connect(self._follow_link)
        self.browser.customContextMenuRequested.connect(self._open_context_menu)
        self.save_menu.aboutToShow.connect(self._fill_save_menu)
        self.copy_menu.aboutToShow.connect(self._fill_copy_menu)
        self.browser_button.clicked.connect(self._open_in_browser)
        self.polygon_runner.succeeded.connect(self._select_polygons)
        self.polygon_runner.failed.connect(self._show_run_error)

    @property
    def report(self) -> Report:
        return self.reports[self.report_combo.currentIndex()]

    def add_reports(self, reports: Sequence[Report]) -> None:
        """Add `reports`, given oldest first, and show the newest."""
        self.reports = [*reversed(reports), *self.reports][:MAX_REPORTS]
        self.report_combo.clear()
        self.report_combo.addItems([report.title for report in self.reports])
        self._show_report()

    def _build_layout(self) -> None:
        top = QHBoxLayout()
        top.addWidget(self.report_combo, 1)
        top.addWidget(create_button(tr("Save"), "/mActionFileSave.svg", self.save_menu))
        top.addWidget(create_button(tr("Copy a table"), "/mActionEditCopy.svg", self.copy_menu))
        top.addWidget(self.browser_button)
        top.addWidget(create_help_button("report"))
        layout = QGridLayout(self)
        layout.addLayout(top, 0, 0, 1, 2)
        layout.addWidget(self.sections, 1, 0)
        layout.addWidget(self.browser, 1, 1, 2, 1)
        layout.addWidget(self.hint, 2, 0)
        layout.addWidget(self.message, 3, 0, 1, 2)

    def _show_report(self) -> None:
        self.message.show_message("")
        for menu in self.findChildren(QMenu):
            menu.close()  # an open menu lists the tables of the previous report
        self.polygon_runner.cancel_run()
        self._polygons, document = [], self.report.document
        self.browser.show_report(document)
        self.hint.setVisible("samples" in document.data or self.report.has_polygon_maps)
        self.sections.clear()
        QListWidgetItem(tr("Summary"), self.sections).setData(_ANCHOR_ROLE, "summary")
        for section in document.visible_sections:
            QListWidgetItem(section.title, self.sections).setData(_ANCHOR_ROLE, section.anchor)

    def _fill_copy_menu(self) -> None:
        self.copy_menu.clear()
        for title, block in list_tables(self.report.document):
            text = self.fontMetrics().elidedText(title, Qt.TextElideMode.ElideRight, 500)
            self.copy_menu.addAction(
                text.replace("&", "&&"), partial(self._copy_table, title, block)
            )

    def _fill_save_menu(self) -> None:
        self.save_menu.clear()
        document, results = self.report.document, self.report.results
        files: list[tuple[str, str, _Renderer]] = [
            (tr("Report as HTML…"), "report.html", lambda _: document.render_html().encode()),
            (tr("Report as PDF…"), "report.pdf", partial(render_pdf, document)),
            (tr("Tables as a spreadsheet…"), "report.xlsx", partial(render_workbook, document)),
        ]
        if results:
            files.append((tr("Results for later comparison…"), "report.json", lambda _: results))
        for title, file_name, render in files:
            self.save_menu.addAction(title, partial(self._save_file, title, file_name, render))
        action = self.save_menu.addAction(tr("Figures…"), self._save_figures)
        action.setEnabled(bool(document.get_figures()))

    def _scroll_to_section(self, item: QListWidgetItem | None) -> None:
        if item is not None:
            self.browser.scroll_to_section(item.data(_ANCHOR_ROLE))

    def _follow_link(self, url: QUrl) -> None:
        if cell := Cell.from_link(url.toString()):
            with self._show_errors():
                self._select_cell(cell)
        else:
            self.browser.scroll_to_section(url.fragment())

    def _select_cell(self, cell: Cell) -> None:
        self._clicked_cell = cell
        if not self.report.has_polygon_maps:
            self._select_features([self.report.find_cell_features(cell)])
        elif self._polygons:
            self._select_polygons({"POLYGONS": self._polygons})
        elif not self.polygon_runner.is_busy:
            self._show_status(tr("Finding the polygons…"))
            self.polygon_runner.start_run(CellPolygons().create(), self.report.overlay_values or {})

    def _select_polygons(self, results: ParameterValues) -> None:
        self._polygons = results["POLYGONS"]
        cell, classes = self._clicked_cell, self.report.data["classes"]
        self._select_features(
            (layer, polygons.find_feature_ids(classes[cell.row], classes[cell.column]))
            for layer_id, polygons in self._polygons
            if (layer := get_project_layer(layer_id)) is not None
        )

    def _select_features(self, selections: Iterable[tuple[QgsVectorLayer, list[int]]]) -> None:
        cell, names, texts = self._clicked_cell, self.report.data["names"], []
        classes = {"map": names[cell.row], "reference": names[cell.column]}
        text = tr("Selected in “{layer}”: {count} mapped as {map} and found to be {reference}.")
        for layer, feature_ids in selections:
            layer.selectByIds(feature_ids)
            self._canvas.zoomToSelected(layer)
            texts.append(text.format(layer=layer.name(), count=len(feature_ids), **classes))
        self._show_status(" ".join(texts))

    def _show_run_error(self, error: RunError) -> None:
        self.message.show_message(error.text, code=error.code)

    def _open_context_menu(self, point: QPoint) -> None:
        menu = self.browser.createStandardContextMenu()
        menu.setParent(self, menu.windowFlags())  # or Python deletes it as this method returns
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        clicked_block = self.browser.find_report_block(point)
        for title, block in list_tables(self.report.document):
            if block is clicked_block:
                menu.addAction(tr("Copy this table"), partial(self._copy_table, title, block))
        menu.popup(self.browser.viewport().mapToGlobal(point))

    def _copy_table(self, title: str, block: TabularBlock) -> None:
        QApplication.clipboard().setText(format_clipboard_text(block.build_table()))
        self._show_status(tr("Copied: {table}").format(table=title))

    def _save_file(self, title: str, file_name: str, render: _Renderer) -> None:
        suffix = Path(file_name).suffix
        dialog = QFileDialog(self, title.rstrip("…"), self._get_start_directory(), f"*{suffix}")
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(suffix)  # added before the dialog asks about replacing a file
        dialog.selectFile(file_name)
        if dialog.exec():
            path = Path(dialog.selectedFiles()[0])
            with self._show_errors(), show_progress_dialog(self, tr("Saving…")) as progress:
                _write_atomically(path, render(progress))
                self._confirm_saved(path, path.parent)
        dialog.deleteLater()

    def _save_figures(self) -> None:
        figures, title = self.report.document.get_figures(), self.figure_dialog.windowTitle()
        with self._show_errors():
            require_matplotlib()
            self.figure_dialog.set_figure_names(figures)
            if not self.figure_dialog.exec():
                return
            options = self.figure_dialog.get_options()
            suffix = f".{options.file_format}"
            if name := self.figure_dialog.get_figure_name():
                figure = figures[name]
                self._save_file(title, name + suffix, lambda _: figure.render(options))
            elif text := QFileDialog.getExistingDirectory(self, title, self._get_start_directory()):
                with show_progress_dialog(self, tr("Saving…")) as progress:
                    contents: dict[str, bytes] = {}
                    for name, figure in figures.items():
                        progress(len(contents) / len(figures))
                        contents[name] = figure.render(options)
                for name, content in contents.items():
                    _write_atomically(_find_unused_path(Path(text), name, suffix), content)
                self._confirm_saved(Path(text), Path(text))

    def _open_in_browser(self) -> None:
        with self._show_errors():
            path = Path(QgsProcessingUtils.generateTempFilename("report.html"))
            _write_atomically(path, self.report.html.encode())
            QDesktopServices.openUrl(QUrl.fromLocalFile(str(path)))

    def _get_start_directory(self) -> str:
        return self._output_directory or QgsProject.instance().homePath() or str(Path.home())

    def _confirm_saved(self, path: Path, directory: Path) -> None:
        self._output_directory = str(directory)
        self._show_status(tr("Saved: {path}").format(path=path))

    def _show_status(self, text: str) -> None:
        self.message.show_message(text, is_error=False)

    @contextmanager
    def _show_errors(self) -> Iterator[None]:
        """Show an `AccuracyError` below the report instead of raising it."""
        try:
            yield
        except AccuracyError as error:
            self.message.show_error(error)


def _write_atomically(path: Path, content: bytes) -> None:
    """Replace `path` only once all of `content` is written, so a full disk damages no file."""
    file = QSaveFile(str(path))
    if not (file.open(QIODevice.OpenModeFlag.WriteOnly) and file.write(content) and file.commit()):
        raise AccuracyError(
            tr("{path} cannot be saved: {reason}"),
            code="save_failed",
            path=path,
            reason=file.errorString(),
        )


def _find_unused_path(directory: Path, stem: str, suffix: str) -> Path:
    """Return the first of `stem`, `stem`-2, `stem`-3 that is not in `directory` with `suffix`."""
    stems = itertools.chain([stem], (f"{stem}-{number}" for number in itertools.count(2)))
    paths = (directory / (candidate + suffix) for candidate in stems)
    return next(path for path in paths if not path.exists())
