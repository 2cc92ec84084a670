"""Removes the layers that reveal the map class from QGIS's map canvases, for blind labelling.

Only the canvases' layer lists are filtered. The layer tree, styles and map themes are unchanged,
so a project that is saved during a session needs no restoring. A layer that is not on the canvas
has no labels, diagrams or map tips either.
"""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any

from qgis.core import QgsGroupLayer, QgsMapLayer, QgsProject, QgsVectorLayer
from qgis.gui import QgsMapCanvas, QgsMapOverviewCanvas
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QObject
from qgis.PyQt.QtWidgets import QGraphicsRectItem, QWidget

from ...core.design.field_roles import has_map_class
from ...processing_provider.sources.locations import Location
from ..widgets import ConnectionGroup


class HiddenLayers:
    """The set of `layers`, other layers on the same data, and layers with a map class field.

    It is empty if `layers` is empty.
    """

    def __init__(self, layers: Sequence[QgsMapLayer]) -> None:
        self._layer_ids = {layer.id() for layer in layers}
        self._locations = list(filter(None, map(Location.from_layer, layers)))
        self._source_cache = {_get_unfiltered_source(layer): True for layer in layers}

    def __contains__(self, layer: QgsMapLayer) -> bool:
        return bool(self._layer_ids) and (
            layer.id() in self._layer_ids
            or self._has_same_data(layer)
            or (isinstance(layer, QgsVectorLayer) and has_map_class(layer.fields().names()))
            or (isinstance(layer, QgsGroupLayer) and any(c in self for c in layer.childLayers()))
        )

    def filter_layers(self, layers: Iterable[QgsMapLayer]) -> list[QgsMapLayer]:
        """Return the members of `layers` that may be drawn."""
        return [layer for layer in layers if layer not in self]

    def _has_same_data(self, layer: QgsMapLayer) -> bool:
        source = _get_unfiltered_source(layer)
        if source not in self._source_cache:
            location = Location.from_layer(layer)
            overlaps = location is not None and any(map(location.overlaps, self._locations))
            self._source_cache[source] = overlaps
        return self._source_cache[source]


def _get_unfiltered_source(layer: QgsMapLayer) -> str:
    """The source of a database layer ends with its filter."""
    return str(layer.source().partition(" sql=")[0])


class _CanvasOverlay:
    """Covers the cached image of `canvas`, which may show the map, until the next rendering."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        self._item = QGraphicsRectItem(-1e5, -1e5, 2e5, 2e5)
        self._item.setBrush(canvas.canvasColor())
        self._item.setZValue(-1)  # above the image, below the unit's outline
        canvas.scene().addItem(self._item)
        canvas.stopRendering()
        self._connections = ConnectionGroup()
        self._connections.connect_signal(canvas.mapCanvasRefreshed, self.remove_item)
        canvas.refresh()

    def remove_item(self) -> None:
        self._connections.disconnect_all()
        if not sip.isdeleted(self._item) and self._item.scene() is not None:
            self._item.scene().removeItem(self._item)


class CanvasLayerFilter(QObject):
    """Keeps `hidden_layers` off every 2D canvas and the overview, until `restore_canvases`."""

    def __init__(self, iface: Any, hidden_layers: HiddenLayers) -> None:
        super().__init__()
        self._iface, self._hidden_layers = iface, hidden_layers
        self._themes: dict[QgsMapCanvas, str] = {}  # to restore; "" for a canvas without one
        self._overview = find_overview_canvas(iface)
        self._connections = ConnectionGroup()
        bridge = iface.layerTreeCanvasBridge()
        self._connections.connect_signal(bridge.canvasLayersChanged, self.filter_canvases)
        self.filter_canvases()
        self._overlays = [_CanvasOverlay(canvas) for canvas in iface.mapCanvases()]

    def filter_canvases(self) -> None:
        """Filter every canvas, including any opened since the last call."""
        for canvas in self._iface.mapCanvases():
            if canvas not in self._themes:
                self._themes[canvas] = ""
                self._connections.connect_signal(canvas.layersChanged, self.filter_canvases)
                self._connections.connect_signal(canvas.themeChanged, self.filter_canvases)
            self._detach_theme(canvas)
            self._filter_canvas(canvas)
        if self._overview is not None:
            self._filter_canvas(self._overview)

    def restore_canvases(self) -> None:
        self._connections.disconnect_all()
        for overlay in self._overlays:
            overlay.remove_item()
        self._iface.layerTreeCanvasBridge().setCanvasLayers()
        for canvas in self._iface.mapCanvases():
            if self._themes.get(canvas) and not canvas.theme():
                canvas.setTheme(self._themes[canvas])

    def _detach_theme(self, canvas: QgsMapCanvas) -> None:
        """A canvas that follows a theme ignores `setLayers`."""
        theme = canvas.theme()
        if theme and any(layer in self._hidden_layers for layer in canvas.layers()):
            self._themes[canvas] = theme
            canvas.setTheme("")
            show_theme(canvas, theme, self._hidden_layers)

    def _filter_canvas(self, canvas: QgsMapCanvas | QgsMapOverviewCanvas) -> None:
        visible_layers = self._hidden_layers.filter_layers(canvas.layers())
        if len(visible_layers) < len(canvas.layers()):
            canvas.setLayers(visible_layers)


def find_overview_canvas(iface: Any) -> QgsMapOverviewCanvas | None:
    """QGIS exposes the overview only by its object name, and as a plain widget."""
    widget = iface.mainWindow().findChild(QWidget, "theOverviewCanvas")
    is_overview = widget is not None and widget.inherits("QgsMapOverviewCanvas")
    return sip.cast(widget, QgsMapOverviewCanvas) if is_overview else None


def show_theme(canvas: QgsMapCanvas, theme: str, hidden_layers: HiddenLayers) -> None:
    """Give `canvas` the layers and styles of the map theme `theme`, without `hidden_layers`."""
    themes = QgsProject.instance().mapThemeCollection()
    canvas.setLayerStyleOverrides(themes.mapThemeStyleOverrides(theme))
    canvas.setLayers(hidden_layers.filter_layers(themes.mapThemeVisibleLayers(theme)))
