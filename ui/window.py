"""The plugin's window: a tab for each stage of the workflow, and one for reports."""

from __future__ import annotations

import html
import importlib.util
from collections.abc import Sequence
from typing import Any

from qgis.core import Qgis, QgsProject, QgsReferencedRectangle
from qgis.gui import QgsGui
from qgis.PyQt.QtCore import Qt, QTimer, pyqtSignal
from qgis.PyQt.QtWidgets import (
    QComboBox,
    QDialog,
    QHBoxLayout,
    QLabel,
    QStackedWidget,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from ..core.i18n import tr
from ..core.report.version import PRODUCT
from ..processing_provider.algorithms import base
from .forms.form import save_form_values
from .pages import catalog
from .pages.form_page import FormPage, PageSpec
from .runner import TEMPORARY_OUTPUT, AlgorithmRunner, ParameterValues, RunError, create_algorithm
from .viewer.page import Report, ReportPage
from .widgets import MessageLabel, create_button

# Parameters whose values on the Assess page are replaced by those of the labelling panel.
_PANEL_KEYS = (
    "REFERENCE",
    "MAP",
    "MAP_FIELD",
    "BAND",
    "PREDICTED_FIELD",
    "RADIUS",
    "PLOT_FIELD",
    "VALUE_TYPE",
)


class WorkflowTab(QWidget):
    """A tab with a combo box of pages. Each page is created on first use."""

    page_created = pyqtSignal(object)

    def __init__(self, specs: Sequence[PageSpec]) -> None:
        super().__init__()
        self.specs = specs
        self.pages: dict[str, FormPage] = {}
        self.page_combo = QComboBox()
        self.page_combo.addItems([spec.title for spec in specs])
        label = QLabel(tr("I want to:"))
        label.setBuddy(self.page_combo)
        header = QHBoxLayout()
        header.addWidget(label)
        header.addWidget(self.page_combo)
        header.addStretch()
        self._stack = QStackedWidget()
        layout = QVBoxLayout(self)
        layout.addLayout(header)
        layout.addSpacing(4)
        layout.addWidget(self._stack, 1)
        self.page_combo.currentIndexChanged.connect(self.show_page)

    def show_page(self) -> FormPage:
        spec = self.specs[self.page_combo.currentIndex()]
        if spec.name not in self.pages:
            self.pages[spec.name] = spec.page_class(spec)
            self.page_created.emit(self.pages[spec.name])
            self._stack.addWidget(self.pages[spec.name])
        self._stack.setCurrentWidget(self.pages[spec.name])
        return self.pages[spec.name]


class PluginWindow(QDialog):
    """Closing it only hides it. A run continues, and reports to QGIS's message bar."""

    labelling_requested = pyqtSignal(object)  # parameters that name a sample and its map

    def __init__(self, iface: Any) -> None:
        super().__init__(iface.mainWindow())
        self._iface = iface
        self.setObjectName("ThematicAccuracyWindow")
        self.setWindowTitle(PRODUCT)
        self.setWindowFlag(Qt.WindowType.WindowMinMaxButtonsHint)
        self.workflow_tabs = [
            WorkflowTab(specs)
            for specs in (
                catalog.list_planning_pages(),
                catalog.list_assessment_pages(),
                catalog.list_comparison_pages(),
            )
        ]
        self.viewer = ReportPage(iface.mapCanvas())
        self.tabs = QTabWidget()
        self.message = MessageLabel()
        self.example_button = create_button(tr("Try the example"), "/mActionAddRasterLayer.svg")
        self.example_runner = AlgorithmRunner(self)
        # Layers are added in batches, and the forms' combo boxes must be updated first.
        self._suggestion_timer = QTimer(self, singleShot=True, interval=100)
        self._create_layout()
        self._connect_signals()
        self.open_page("assess")
        if importlib.util.find_spec("scipy") is None:
            self.message.show_message(base.get_missing_scipy_message(), code="scipy_missing")

    @property
    def pages(self) -> list[FormPage]:
        return [page for tab in self.workflow_tabs for page in tab.pages.values()]

    def open_page(self, name: str) -> FormPage:
        """Show and return the page `name`."""
        tab = next(tab for tab in self.workflow_tabs if name in [spec.name for spec in tab.specs])
        tab.page_combo.setCurrentIndex([spec.name for spec in tab.specs].index(name))
        self.tabs.setCurrentWidget(tab)
        return tab.show_page()

    def show_in_front(self) -> None:
        self.setWindowState(self.windowState() & ~Qt.WindowState.WindowMinimized)
        self.show()
        self.raise_()
        self.activateWindow()

    def show_reports(self, reports: Sequence[Report]) -> None:
        self.tabs.setTabEnabled(self.tabs.indexOf(self.viewer), True)
        self.tabs.setCurrentWidget(self.viewer)
        self.viewer.add_reports(reports)  # last, so that it is laid out once, at its final width

    def run_assessment(self, values: ParameterValues) -> None:
        """Run `assess` with `values`. The page's other values apply if SAMPLES is unchanged."""
        page = self.open_page("assess")
        current = page.form.get_values()
        is_same_sample = current.get("SAMPLES") == values["SAMPLES"]
        retained = {
            key: value
            for key, value in current.items()
            if is_same_sample and key not in _PANEL_KEYS
        }
        page.form.reset_values({**retained, **values})
        page.run_algorithm()
        self.show_in_front()

    def shut_down(self) -> None:
        self.hide()
        self.example_runner.shut_down()
        self.viewer.polygon_runner.shut_down()
        for page in self.pages:
            page.shut_down()

    def _create_layout(self) -> None:
        titles = (tr("Plan and draw"), tr("Assess"), tr("Compare"), tr("Report"))
        for widget, title in zip([*self.workflow_tabs, self.viewer], titles):
            self.tabs.addTab(widget, title)
        self.tabs.setTabEnabled(self.tabs.indexOf(self.viewer), False)
        self.tabs.setCurrentIndex(1)
        self.tabs.setCornerWidget(self.example_button)
        layout = QVBoxLayout(self)
        layout.addWidget(self.message)
        layout.addWidget(self.tabs)
        max_size = self.screen().availableSize() * 0.92
        self.resize(min(1120, max_size.width()), min(660, max_size.height()))
        QgsGui.enableAutoGeometryRestore(self)

    def _connect_signals(self) -> None:
        for tab in self.workflow_tabs:
            tab.page_created.connect(self._connect_page)
        self.tabs.currentChanged.connect(self._show_tab)
        self.example_button.clicked.connect(self._load_example)
        self.example_runner.busy_changed.connect(self.example_button.setDisabled)
        self.example_runner.succeeded.connect(self._apply_example_values)
        self.example_runner.failed.connect(self._show_error)
        self._suggestion_timer.timeout.connect(self._suggest_layers)
        project = QgsProject.instance()
        project.cleared.connect(self._handle_project_change)
        project.readProject.connect(self._handle_project_change)
        project.layersAdded.connect(self._schedule_suggestions)

    def _connect_page(self, page: FormPage) -> None:
        page.report_ready.connect(self._handle_report)
        page.run_failed.connect(self._handle_failure)
        page.labelling_requested.connect(self.labelling_requested)

    def _show_tab(self, index: int) -> None:
        if index < len(self.workflow_tabs):
            self.workflow_tabs[index].show_page()

    def _handle_report(self, report: Report) -> None:
        self.show_reports([report])
        self._notify_if_hidden(tr("The report is ready."), Qgis.MessageLevel.Success)

    def _handle_failure(self, reason: str) -> None:
        self._notify_if_hidden(reason, Qgis.MessageLevel.Warning)

    def _notify_if_hidden(self, text: str, level: Qgis.MessageLevel) -> None:
        if self.isVisible():
            return
        bar = self._iface.messageBar()
        item = bar.createMessage(PRODUCT, html.escape(text))
        show_button = create_button(tr("Show"))
        show_button.clicked.connect(self.show_in_front)
        show_button.clicked.connect(item.dismiss)
        self.destroyed.connect(item.dismiss)
        item.layout().addWidget(show_button)
        bar.pushWidget(item, level)

    def _show_error(self, error: RunError) -> None:
        self.message.show_message(error.text, code=error.code)

    def _load_example(self) -> None:
        values = {"FOLDER": TEMPORARY_OUTPUT, "LOAD": True}
        self.example_runner.start_run(create_algorithm("exampledata"), values)

    def _apply_example_values(self) -> None:
        layer_ids = self.example_runner.layer_ids
        for name, values in catalog.build_example_values(layer_ids).items():
            save_form_values(name, values)
        for page in self.pages:
            page.form.restore_values()
        if self.tabs.currentWidget() is self.viewer:
            self.open_page("assess")
        canvas = self._iface.mapCanvas()
        map_layer = QgsProject.instance().mapLayer(layer_ids["MAP_A"])
        canvas.setReferencedExtent(QgsReferencedRectangle(map_layer.extent(), map_layer.crs()))
        canvas.refresh()

    def _handle_project_change(self) -> None:
        """Cancel all runs, whose layers would otherwise be added to the new project."""
        self.example_runner.cancel_run()
        for page in self.pages:
            page.handle_project_change()

    def _schedule_suggestions(self) -> None:
        self._suggestion_timer.start()

    def _suggest_layers(self) -> None:
        for page in self.pages:
            if page.isVisible():
                page.fill_missing_layers()
