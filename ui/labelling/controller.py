"""Connects a labelling session to its page, its keyboard shortcuts and the map canvases."""

from __future__ import annotations

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from qgis.core import Qgis, QgsGeometry, QgsMapLayer, QgsProject
from qgis.gui import QgsMapCanvas, QgsMapTool
from qgis.PyQt.QtCore import QEvent, QObject, Qt, QTimer, QUrl, pyqtSignal
from qgis.PyQt.QtGui import QDesktopServices, QKeyEvent, QKeySequence
from qgis.PyQt.QtWidgets import QInputDialog

from ...core.design.questions import parse_percentage
from ...core.design.response import ClassOption
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...processing_provider.sources.crs import get_layer_crs
from ..widgets import ConnectionGroup, MessageLabel
from .chart import build_requests, list_chart_layers
from .highlight import SubPoint
from .layer_filter import CanvasLayerFilter, HiddenLayers
from .plots import build_plot_outline, compute_centre
from .prefetch import PREFETCH_COUNT
from .session import LabellingSession
from .session_page import Command, SessionPage
from .store import UnitSnapshot
from .views import MAX_VIEWS, SynchronizedViews

_SLOW_WRITE_SECONDS = 1.0
_KEY_SUPPRESSION_SECONDS = 0.3
_RELOAD_DEBOUNCE_MS = 200
_TEXT_DEBOUNCE_MS = 400
_COMMANDS = {
    Qt.Key.Key_Left: Command.PREVIOUS,
    Qt.Key.Key_Right: Command.NEXT,
    Qt.Key.Key_End: Command.NEXT_PENDING,
    Qt.Key.Key_Backspace: Command.UNDO,
    Qt.Key.Key_Home: Command.CENTRE,
    Qt.Key.Key_Delete: Command.CANNOT_INTERPRET,
    Qt.Key.Key_F4: Command.OPEN_VIEWER,
}
_PLOT_COMMANDS = {
    **_COMMANDS,
    Qt.Key.Key_Return: Command.NEXT_PENDING,
    Qt.Key.Key_Enter: Command.NEXT_PENDING,
    Qt.Key.Key_Down: Command.NEXT_POINT,
    Qt.Key.Key_Up: Command.PREVIOUS_POINT,
    Qt.Key.Key_Escape: Command.CLEAR_SELECTION,
}
_RESERVED_MODIFIERS = (  # not Shift, which some keyboard layouts need for digits
    Qt.KeyboardModifier.ControlModifier
    | Qt.KeyboardModifier.AltModifier
    | Qt.KeyboardModifier.MetaModifier
)


class _ShortcutFilter(QObject):
    """An event filter for the page and the canvases, where it overrides QGIS's shortcuts."""

    triggered = pyqtSignal(object)  # a ClassOption or a Command

    def __init__(self, session: LabellingSession, is_panel_visible: Callable[[], bool]) -> None:
        super().__init__()
        self._palette, self._is_panel_visible = session.palette, is_panel_visible
        self._commands = _PLOT_COMMANDS if session.plot_field else _COMMANDS

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in (QEvent.Type.KeyPress, QEvent.Type.ShortcutOverride):
            return False
        action = self._find_action(event)
        if action is None or not self._is_active(watched):
            return False
        event.accept()
        # Auto-repeat must not label units that the interpreter has not seen.
        may_repeat = action in (Command.NEXT_POINT, Command.PREVIOUS_POINT)
        if event.type() == QEvent.Type.KeyPress and (may_repeat or not event.isAutoRepeat()):
            self.triggered.emit(action)
        return True

    def _find_action(self, event: QKeyEvent) -> ClassOption | Command | None:
        if event.matches(QKeySequence.StandardKey.Undo):
            return Command.UNDO
        if event.modifiers() & _RESERVED_MODIFIERS:
            return None
        if event.key() in self._commands:
            return self._commands[event.key()]
        return self._palette.find_by_shortcut(QKeySequence(event.key()).toString())

    def _is_active(self, watched: QObject) -> bool:
        """False for events propagated from a text box, and while a digitising tool is active."""
        map_tool = watched.mapTool() if isinstance(watched, QgsMapCanvas) else None
        is_digitising = map_tool is not None and map_tool.flags() & QgsMapTool.Flag.EditTool
        return bool(watched.hasFocus() and not is_digitising and self._is_panel_visible())


class SessionController(QObject):
    aborted = pyqtSignal(str)  # the session cannot continue; the reason, which may be empty

    def __init__(
        self,
        iface: Any,
        session: LabellingSession,
        message: MessageLabel,
        is_panel_visible: Callable[[], bool],
    ) -> None:
        super().__init__()
        self.session, self._message = session, message
        self.page = SessionPage(session)
        self._shortcuts = _ShortcutFilter(session, is_panel_visible)
        self.page.installEventFilter(self._shortcuts)
        is_blind = session.mode.is_blind
        hidden_layers = HiddenLayers(self._list_revealing_layers() if is_blind else [])
        self._layer_filter = CanvasLayerFilter(iface, hidden_layers) if is_blind else None
        self._hidden_layers = hidden_layers
        self.canvases = SynchronizedViews(
            iface, hidden_layers, self._shortcuts, bool(session.plot_field)
        )
        for source in session.settings.views:
            self.canvases.add_view(source)
        self._centred_unit: UnitSnapshot | None = None
        self._has_location = self._is_running_action = False
        self._suppress_keys_until = 0.0
        self._reload_timer = QTimer(self, singleShot=True, interval=_RELOAD_DEBOUNCE_MS)
        self._text_timer = QTimer(self, singleShot=True, interval=_TEXT_DEBOUNCE_MS)
        self._preload_timer = QTimer(self, singleShot=True, interval=50)  # after the first paint
        self._connections = ConnectionGroup()
        self._connect_page()
        self._connect_layers()
        self._save_views()
        self._run_action(self._initialize_scale)

    def save_texts(self) -> bool:
        """Save a modified note or answer. On failure, show the error and return False."""
        return not self.page.details.get_modified_texts() or self._run_action(lambda: None)

    def close_session(self) -> None:
        self._connections.disconnect_all()
        self.page.chart.shut_down()
        self.page.removeEventFilter(self._shortcuts)
        if self._layer_filter is not None:
            self.canvases.restore_extent()  # or the map would be drawn at the next pending unit
            self._layer_filter.restore_canvases()
        self.canvases.close_views()
        self.page.deleteLater()

    def _list_revealing_layers(self) -> list[QgsMapLayer]:
        settings = self.session.settings
        layers = map(QgsProject.instance().mapLayer, [settings.map_id, *settings.hidden_layer_ids])
        return [self.session.layer, *(layer for layer in layers if layer is not None)]

    def _connect_page(self) -> None:
        page, connect = self.page, self._connections.connect_signal
        connect(self._shortcuts.triggered, self._dispatch_action)
        connect(page.triggered, self._dispatch_action)
        connect(self.canvases.points_picked, self._select_points)
        connect(page.id_input.returnPressed, lambda: self._run_action(self._move_to_id))
        connect(page.class_input.returnPressed, lambda: self._run_action(self._submit_class_input))
        connect(page.details.choice_made, self._save_choice)
        connect(page.details.text_edited, self._text_timer.start)
        connect(page.details.editing_finished, self.save_texts)
        connect(self._text_timer.timeout, self.save_texts)
        connect(self._preload_timer.timeout, self._preload_units)
        connect(page.reason_menu.triggered, lambda action: self._save_reason(action.data()))
        connect(
            page.scale.scaleChanged, lambda scale: self._run_action(partial(self._set_scale, scale))
        )
        connect(page.add_view_button.clicked, lambda: self.canvases.add_view())
        connect(self.canvases.views_changed, self._save_views)

    def _connect_layers(self) -> None:
        layer, connect = self.session.layer, self._connections.connect_signal
        connect(self._reload_timer.timeout, self._reload_layer)
        for signal in (
            layer.attributeValueChanged,
            layer.geometryChanged,
            layer.featureAdded,
            layer.featureDeleted,
            layer.afterCommitChanges,
            layer.afterRollBack,
            layer.subsetStringChanged,
            layer.dataChanged,
        ):
            connect(signal, self._schedule_reload)
        reason = tr("Stopped, because the layer now has another data source.")
        connect(layer.dataSourceChanged, lambda: self.aborted.emit(reason))
        connect(QgsProject.instance().layersWillBeRemoved, self._handle_layer_removal)

    def _schedule_reload(self, *_: object) -> None:
        if not self._is_running_action:
            self._reload_timer.start()

    def _handle_layer_removal(self, layer_ids: list[str]) -> None:
        if self.session.layer.id() in layer_ids or self.session.settings.map_id in layer_ids:
            self.aborted.emit("")

    def _reload_layer(self) -> None:
        try:
            self.session.reload_layer()
        except AccuracyError as error:
            self.aborted.emit(str(error))
        else:
            self.page.update_class_buttons()
            self._show_unit()

    def _dispatch_action(self, action: ClassOption | Command) -> None:
        if isinstance(action, ClassOption):
            self._assign_label(action)
            return
        handlers: dict[Command, Callable[[], object]] = {
            Command.PREVIOUS: self.session.move_to_previous,
            Command.NEXT: self.session.move_to_next,
            Command.NEXT_PENDING: self.session.move_to_next_pending,
            Command.UNDO: self.session.undo_label,
            Command.CENTRE: self._invalidate_centre,
            Command.CANNOT_INTERPRET: self._show_reason_menu,
            Command.OPEN_VIEWER: self._open_viewer,
            Command.NEXT_POINT: partial(self.session.step_selection, 1),
            Command.PREVIOUS_POINT: partial(self.session.step_selection, -1),
            Command.CLEAR_SELECTION: self.session.selected_indices.clear,
        }
        self._run_action(handlers[action])

    def _assign_label(self, option: ClassOption) -> None:
        """Key presses queued while a write waited for a lock must not label the next units."""
        start_time = time.monotonic()
        if start_time < self._suppress_keys_until:
            return
        self._run_action(partial(self.session.assign_label, option.label))
        if time.monotonic() - start_time > _SLOW_WRITE_SECONDS:
            self._suppress_keys_until = time.monotonic() + _KEY_SUPPRESSION_SECONDS

    def _run_action(self, action: Callable[[], object]) -> bool:
        """Save modified texts, call `action` and update the page. Return True on success."""
        self._is_running_action = True
        try:
            self._write_texts()
            action()
        except AccuracyError as error:
            self._show_unit()
            self._message.show_error(error)
            return False
        finally:
            self._is_running_action = False
        self._show_unit()
        return True

    def _write_texts(self) -> None:
        for field, text in self.page.details.get_modified_texts().items():
            self.session.write_attribute(field, text.strip() or None)
            self.page.details.line_edits[field].setModified(False)

    def _save_choice(self, field: str, value: object) -> None:
        if field == self.session.settings.confidence_field:
            self.page.setFocus()
        self._run_action(partial(self.session.write_attribute, field, value))

    def _select_points(self, indices: list[int], is_toggle: bool) -> None:
        self._run_action(partial(self.session.select_points, indices, is_toggle))

    def _show_reason_menu(self) -> None:
        button = self.page.reason_button
        self.page.reason_menu.popup(button.mapToGlobal(button.rect().bottomLeft()))

    def _save_reason(self, reason: str) -> None:
        """An empty `reason` is asked for in a dialog."""
        if not reason:
            reason = QInputDialog.getText(self.page, tr("Cannot interpret"), tr("Reason"))[
                0
            ].strip()
        if reason:
            self._run_action(partial(self.session.mark_uninterpretable, reason))

    def _open_viewer(self) -> None:
        if self.page.viewer_url:
            QDesktopServices.openUrl(QUrl(self.page.viewer_url))

    def _move_to_id(self) -> None:
        self.session.move_to_id(self.page.id_input.text())
        self.page.id_input.clear()

    def _submit_class_input(self) -> None:
        if self.session.settings.is_fraction:
            self.session.assign_label(parse_percentage(self.page.class_input.text()))
        else:
            self.session.add_classes(self.page.class_input.text())
        self.page.class_input.clear()
        self.page.update_class_buttons()

    def _initialize_scale(self) -> None:
        self._highlight_unit()
        scale = self.session.settings.scale or self.canvases.compute_default_scale()
        self.session.update_settings(scale=scale)
        self.page.scale.setScale(scale)

    def _set_scale(self, scale: float) -> None:
        if scale > 0:
            self.session.update_settings(scale=scale)
            self._invalidate_centre()
        QTimer.singleShot(0, self.page.setFocus)  # later, or this Enter would also leave the plot

    def _invalidate_centre(self) -> None:
        self._centred_unit = None

    def _save_views(self) -> None:
        self.session.update_settings(views=self.canvases.sources)
        self._preload_timer.start()
        self.page.add_view_button.setEnabled(len(self.canvases.views) < MAX_VIEWS)
        self.page.setFocus()

    def _show_unit(self) -> None:
        unit = self.session.unit
        if self._layer_filter is not None:
            self._layer_filter.filter_canvases()
        self.page.show_unit()
        if self._centred_unit is None or not unit.is_same_unit(self._centred_unit):
            self._centred_unit = unit
            self._highlight_unit()
            self._has_location = self.canvases.centre_on_unit(self.session.settings.scale)
            self._update_chart([])
            self._preload_timer.start()
        if self.session.plot_field:
            self._show_sub_points()
        if not self._has_location and self.session.layer.isSpatial():
            text = tr("This sample unit has no location: the views do not show it.")
            self._message.show_message(text, code="unit_without_location")
        elif self.session.cursor.is_finished:
            self._message.show_message(tr("All done. Every label is saved."), False, "all_labelled")
        else:
            self._message.show_message("")

    def _highlight_unit(self) -> None:
        session = self.session
        geometry, crs = compute_centre(session.rows), get_layer_crs(session.layer)
        outline = geometry
        if session.plot_field:
            outline = build_plot_outline(session.rows, crs)
        elif geometry.type() == Qgis.GeometryType.Point:
            probe = session.probe
            outline = QgsGeometry() if probe is None else probe.build_outline(geometry, crs)
        self.canvases.highlight_unit(geometry, outline, crs)

    def _show_sub_points(self) -> None:
        session = self.session
        pending_ids = {row.feature_id for row in session.list_pending_rows()}
        sub_points = [
            SubPoint(
                row.geometry,
                session.palette.get_colour(row.get_label(session.settings.label_field)),
                row.feature_id in pending_ids,
                index in session.selected_indices,
            )
            for index, row in enumerate(session.rows)
        ]
        self.canvases.show_sub_points(sub_points)

    def _preload_units(self) -> None:
        if self.session.settings.prefetch:
            centres = self.session.read_upcoming_centres(PREFETCH_COUNT)
            self.canvases.prefetch_imagery(centres, self.session.settings.scale)
            self._update_chart(centres)

    def _update_chart(self, upcoming_centres: list[QgsGeometry]) -> None:
        session = self.session
        layers = self._hidden_layers.filter_layers(list_chart_layers(session.settings.chart_source))
        self.page.chart.setVisible(bool(layers))
        if layers:
            centres, crs = (
                [compute_centre(session.rows), *upcoming_centres],
                get_layer_crs(session.layer),
            )
            self.page.chart.show_units([build_requests(layers, centre, crs) for centre in centres])
