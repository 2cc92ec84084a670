"""The dock widget that shows either the set-up page or the page of a labelling session."""

from __future__ import annotations

import html
from dataclasses import replace
from pathlib import Path
from typing import Any

from qgis.core import QgsMapLayer, QgsProject, QgsVectorLayer
from qgis.gui import QgsDockWidget
from qgis.PyQt.QtCore import Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QFileDialog, QVBoxLayout, QWidget

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ..widgets import ConnectionGroup, MessageLabel, show_progress_dialog
from .controller import SessionController
from .plots import build_plot_layer
from .session import LabellingSession
from .settings import LabellingMode, LabellingSettings
from .setup_page import SetupPage
from .store import check_exportable, is_temporary, save_as_geopackage


class LabellingPanel(QgsDockWidget):
    """It docks itself, and is hidden until `open_layers`. Call `unload` with the plugin's."""

    assess_requested = pyqtSignal(object)  # a dict of parameters of the `assess` algorithm

    def __init__(self, iface: Any) -> None:
        super().__init__(tr("Label a sample"), iface.mainWindow())
        self.setObjectName("ThematicAccuracyLabelling")
        self._iface = iface
        self.controller: SessionController | None = None
        self.setup_page = SetupPage()
        self.message = MessageLabel()
        self.setWidget(QWidget())
        self._layout = QVBoxLayout(self.widget())
        self._layout.setContentsMargins(4, 4, 4, 4)
        self._layout.addWidget(self.setup_page, 1)
        self._layout.addWidget(self.message)  # last, so that showing it moves no class button
        self.setup_page.start_button.clicked.connect(self.start_session)
        self.closed.connect(self._close_session)
        self._connections = ConnectionGroup()
        tree = QgsProject.instance().layerTreeRoot()
        self._connections.connect_signal(tree.layerOrderChanged, self.setup_page.update_layer_list)
        iface.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, self)
        self.hide()

    def open_layers(
        self,
        sample_layer: QgsVectorLayer | None = None,
        map_layer: QgsMapLayer | None = None,
        **settings: Any,
    ) -> None:
        """Show the panel, set up for these layers of the project.

        Without `sample_layer` a running session continues, or else the active layer is used.
        `settings` override the saved fields of `LabellingSettings`, such as `label_field`.
        """
        self.setUserVisible(True)
        if (sample_layer is None and self.controller is not None) or not self.stop_session():
            return
        page, active_layer = self.setup_page, self._iface.activeLayer()
        if sample_layer is None and isinstance(active_layer, QgsVectorLayer):
            sample_layer = active_layer
        if sample_layer is not None:
            page.sample_layer.setLayer(sample_layer)
        page.restore_settings()
        if "label_field" in settings:  # first, because the auxiliary fields are named after it
            page.label_field.setEditText(settings["label_field"])
        if map_layer is not None:
            page.map_layer.setLayer(map_layer)
        page.show_settings(replace(page.read_settings(), **settings))

    def start_session(self) -> None:
        """Start with the settings of the set-up page, or show the error that prevents it."""
        layer = self.setup_page.sample_layer.currentLayer()
        if layer is None or self.controller is not None:
            return
        settings, mode = self.setup_page.read_settings(), self.setup_page.mode
        try:
            if plot_shape := self.setup_page.plot_shape:
                settings = replace(
                    settings, hidden_layer_ids=[*settings.hidden_layer_ids, layer.id()]
                )
                layer = self._create_plots(layer, settings, *plot_shape)
            elif is_temporary(layer):
                check_exportable(layer)
                self._save_layer(layer, tr("Save the temporary sample in a new file"), "samples")
            with show_progress_dialog(self, tr("Reading the map…")) as progress:
                session = LabellingSession(layer, settings, mode, progress)
        except AccuracyError as error:
            self.message.show_error(error)
            return
        self.setup_page.hide()
        self.controller = SessionController(self._iface, session, self.message, self.isUserVisible)
        self.controller.aborted.connect(self._close_session)
        page = self.controller.page
        page.stop_button.clicked.connect(self.stop_session)
        page.assess_button.clicked.connect(self._request_assessment)
        self._layout.insertWidget(0, page, 1)
        page.show()
        self.activateWindow()
        page.setFocus()

    def stop_session(self) -> bool:
        """Return to the set-up page. If a modified text cannot be saved, stay and return False."""
        if self.controller is not None and not self.controller.save_texts():
            return False
        self._close_session()
        return True

    def unload(self) -> None:
        self._close_session()
        self._connections.disconnect_all()
        self._iface.removeDockWidget(self)
        self.deleteLater()

    def _close_session(self, reason: str = "") -> None:
        if self.controller is None:
            return
        controller, self.controller = self.controller, None
        if not controller.save_texts():  # the panel may be closed, so use QGIS's message bar
            text = tr("The note on unit {id} could not be saved: {note}").format(
                id=controller.session.unit.display_id,
                note="; ".join(controller.page.details.get_modified_texts().values()),
            )
            self._iface.messageBar().pushCritical(self.windowTitle(), html.escape(text))
        controller.close_session()
        controller.page.hide()
        self.setup_page.restore_settings()
        if not self.setup_page.mode.is_blind:  # a mode that shows the map must be chosen each time
            self.setup_page.set_mode(LabellingMode.BLIND)
        self.setup_page.show()
        self.message.show_message(reason)

    def _request_assessment(self) -> None:
        if self.controller is None or not self.controller.save_texts():
            return
        try:
            self.assess_requested.emit(self.controller.session.build_assess_parameters())
        except AccuracyError as error:
            self.message.show_error(error)

    def _create_plots(
        self, layer: QgsVectorLayer, settings: LabellingSettings, grid_size: int, side: float
    ) -> QgsVectorLayer:
        """Save the plots of `layer` in a new file, and make that the sample of the set-up page."""
        plots = build_plot_layer(layer, grid_size, side, settings.label_field)
        self._save_layer(plots, tr("Save the plots in a new file"), "plots")
        QgsProject.instance().addMapLayer(plots)
        self.setup_page.sample_layer.setLayer(plots)
        self.setup_page.show_settings(settings)
        return plots

    def _save_layer(self, layer: QgsVectorLayer, title: str, default_stem: str) -> None:
        path, _ = QFileDialog.getSaveFileName(
            self,
            title,
            str(Path(QgsProject.instance().homePath() or Path.home(), f"{default_stem}.gpkg")),
            tr("GeoPackage") + " (*.gpkg)",
            options=QFileDialog.Option.DontConfirmOverwrite,  # an existing file is refused
        )
        if not path:
            template = tr("“{layer}” is temporary, and its labels would be lost. Save it first.")
            raise AccuracyError(template, code="layer_temporary", layer=layer.name())
        save_as_geopackage(layer, Path(path if path.lower().endswith(".gpkg") else f"{path}.gpkg"))
