"""The plugin's menu and toolbar button. The window and the panel are imported on first use."""

from __future__ import annotations

import html
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import QgsApplication, QgsProcessingModelAlgorithm, QgsProject
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtGui import QAction, QIcon
from qgis.PyQt.QtWidgets import QMenu

from ..core.i18n import tr
from ..core.report.version import PRODUCT
from ..processing_provider.provider import ICON_PATH
from .help import open_manual
from .option_widgets import OptionWidgetFactory
from .viewer.toolbox import ToolboxReports

if TYPE_CHECKING:
    from .labelling.panel import LabellingPanel
    from .runner import ParameterValues
    from .window import PluginWindow

MODELS_DIRECTORY = Path(__file__).resolve().parents[1] / "processing_provider" / "models"
_LABELLING_SETTINGS_BY_KEY = {
    "REFERENCE_FIELD": "label_field",
    "BAND": "band",
    "MAP_FIELD": "map_field",
    "RADIUS": "radius",
}


class PluginMenu(QObject):
    def __init__(self, iface: Any) -> None:
        super().__init__(iface.mainWindow())
        self._iface = iface
        self._window: PluginWindow | None = None
        self._panel: LabellingPanel | None = None
        self._toolbox_reports = ToolboxReports(self)
        self._toolbox_reports.arrived.connect(self._show_reports)
        self.open_action = self._create_action(
            "Open", QIcon(ICON_PATH), tr("Plan, assess and compare…")
        )
        self.open_action.setToolTip(PRODUCT)
        self.open_action.triggered.connect(self.open_window)
        edit_icon = QgsApplication.getThemeIcon("/mActionToggleEditing.svg")
        self.label_action = self._create_action("Label", edit_icon, tr("Label a sample…"))
        self.label_action.triggered.connect(self.open_panel)
        self._menu = QMenu(PRODUCT, icon=QIcon(ICON_PATH))
        self._menu.addActions([self.open_action, self.label_action])
        self.models_menu = self._add_models_menu()
        help_icon = QgsApplication.getThemeIcon("/mActionHelpContents.svg")
        self.help_action = self._create_action("Help", help_icon, tr("Manual"))
        self.help_action.triggered.connect(lambda: open_manual())
        self._menu.addAction(self.help_action)
        self.option_widgets = OptionWidgetFactory()
        self.option_widgets.register()
        iface.rasterMenu().addMenu(self._menu)
        iface.addToolBarIcon(self.open_action)

    @property
    def window(self) -> PluginWindow:
        from .window import PluginWindow

        if self._window is None:
            self._window = PluginWindow(self._iface)
            self._window.labelling_requested.connect(self._open_sample_in_panel)
        return self._window

    @property
    def panel(self) -> LabellingPanel:
        from .labelling.panel import LabellingPanel

        if self._panel is None:
            self._panel = LabellingPanel(self._iface)
            self._panel.assess_requested.connect(self._run_assessment)
        return self._panel

    def open_window(self) -> None:
        self.window.show_in_front()

    def open_panel(self) -> None:
        self.panel.open_layers()

    def unload(self) -> None:
        self._toolbox_reports.unload()
        self.option_widgets.unregister()
        self._iface.removeToolBarIcon(self.open_action)
        if self._panel is not None:
            self._panel.unload()
        if self._window is not None:
            self._window.shut_down()
            sip.delete(self._window)  # immediately, because a reloaded plugin creates another
        sip.delete(self._menu)
        sip.delete(self)

    def _create_action(self, name: str, icon: QIcon, title: str) -> QAction:
        action = QAction(icon, title, self)
        action.setObjectName(f"thematicAccuracy{name}")
        return action

    def _add_models_menu(self) -> QMenu:
        icon = QgsApplication.getThemeIcon("/processingModel.svg")
        menu = self._menu.addMenu(icon, tr("Ready-made models"))
        titles = {
            "plan_then_draw": tr("Plan, then draw…"),
            "assess_then_compare": tr("Assess two maps, then compare them…"),
        }
        for name, title in titles.items():
            menu.addAction(title, partial(self._open_model, MODELS_DIRECTORY / f"{name}.model3"))
        return menu

    def _open_model(self, path: Path) -> None:
        """Open a copy of the model at `path` in the designer, for which QGIS has no public API."""
        try:
            from processing.modeler.ModelerDialog import ModelerDialog
        except ImportError:
            text = tr("Open this file with Processing ▸ Model Designer: {path}").format(path=path)
            self._iface.messageBar().pushMessage(PRODUCT, html.escape(text), duration=0)
            return
        model = QgsProcessingModelAlgorithm()
        model.fromFile(str(path))
        designer = ModelerDialog.create(model)
        # The signal is `update_model` before QGIS 4.4.
        signal = (
            designer.modelUpdated if hasattr(designer, "modelUpdated") else designer.update_model
        )
        signal.connect(_refresh_saved_models)
        designer.show()

    def _open_sample_in_panel(self, values: ParameterValues) -> None:
        sample_layer, map_layer = (
            QgsProject.instance().mapLayer(values.get(key, "")) for key in ("SAMPLES", "MAP")
        )
        names = _LABELLING_SETTINGS_BY_KEY
        settings = {names[key]: value for key, value in values.items() if key in names}
        self.window.hide()  # it covers the canvas, and shows the map's classes
        self.panel.open_layers(sample_layer, map_layer, **settings)

    def _run_assessment(self, values: ParameterValues) -> None:
        self.window.run_assessment(values)

    def _show_reports(self, paths: list[str]) -> None:
        from .viewer.page import MAX_REPORTS, Report

        self.window.show_reports([Report.from_files(path) for path in paths[-MAX_REPORTS:]])
        self.window.show_in_front()


def _refresh_saved_models() -> None:
    QgsApplication.processingRegistry().providerById("model").refreshAlgorithms()
