"""The main canvas and up to four additional views, synchronized and centred on the unit."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsGeometry,
    QgsMapLayer,
    QgsProject,
    QgsRectangle,
    QgsVectorLayer,
)
from qgis.gui import QgsDockWidget, QgsMapCanvas, QgsMapToolPan
from qgis.PyQt.QtCore import QObject, QSize, Qt, pyqtSignal
from qgis.PyQt.QtWidgets import QGridLayout, QHBoxLayout, QWidget

from ...core.i18n import tr
from ...processing_provider.sources.maps.probe import reproject_geometry
from ..widgets import ConnectionGroup, create_narrow_combo, create_tool_button
from .highlight import SubPoint, UnitHighlight
from .layer_filter import HiddenLayers, show_theme
from .prefetch import ImageryPrefetcher

MAX_VIEWS = 4

_THEME_PREFIX = "theme:"  # a view's source is this prefix and a theme name, or a layer id


class MapView(QWidget):
    """A canvas, and a combo box that selects its layer or map theme."""

    def __init__(self, hidden_layers: HiddenLayers, source: str) -> None:
        super().__init__()
        self._hidden_layers = hidden_layers
        self.canvas = QgsMapCanvas(self)
        self.canvas.enableAntiAliasing(True)
        self.canvas.setParallelRenderingEnabled(True)
        self.canvas.setMinimumSize(100, 100)
        self._pan_tool = QgsMapToolPan(self.canvas)
        self.canvas.setMapTool(self._pan_tool)
        self.highlight = UnitHighlight(self.canvas)
        self.last_size = QSize()  # of the canvas, at its last change of extent
        self.source_combo = create_narrow_combo()
        self.source_combo.setAccessibleName(tr("Layer or map theme of this view"))
        self.source_combo.activated.connect(self._show_source)
        self.close_button = create_tool_button("mActionRemove.svg", tr("Close this view"))
        layout = QGridLayout(self)
        layout.setContentsMargins(0, 0, 0, 0)
        layout.setSpacing(2)
        layout.addWidget(self.source_combo, 0, 0)
        layout.addWidget(self.close_button, 0, 1)
        layout.addWidget(self.canvas, 1, 0, 1, 2)
        self.update_sources(source)

    def sizeHint(self) -> QSize:
        return QSize(240, 220)

    @property
    def source(self) -> str:
        return self.source_combo.currentData() or ""

    def update_sources(self, selected_source: str) -> None:
        """Refill the combo box. If `selected_source` no longer exists, the view is blank."""
        self.source_combo.clear()
        for source, title in _list_sources(self._hidden_layers).items():
            self.source_combo.addItem(title, source)
        self.source_combo.setCurrentIndex(self.source_combo.findData(selected_source))
        self._show_source()

    def _show_source(self) -> None:
        if self.source.startswith(_THEME_PREFIX):
            show_theme(self.canvas, self.source[len(_THEME_PREFIX) :], self._hidden_layers)
        else:
            layer = QgsProject.instance().mapLayer(self.source)
            self.canvas.setLayerStyleOverrides({})
            self.canvas.setLayers([] if layer is None else [layer])
        self.canvas.refresh()


def _list_sources(hidden_layers: HiddenLayers) -> dict[str, str]:
    """Return the title of each source that a view may show."""
    project = QgsProject.instance()
    layers: list[QgsMapLayer] = hidden_layers.filter_layers(project.layerTreeRoot().layerOrder())
    themes = project.mapThemeCollection().mapThemes()
    return {
        **{layer.id(): layer.name() for layer in layers if layer.isSpatial()},
        **{_THEME_PREFIX + theme: tr("Theme: {name}").format(name=theme) for theme in themes},
    }


class SynchronizedViews(QObject):
    """The views never draw `hidden_layers`. `key_filter` is installed on every canvas."""

    views_changed = pyqtSignal()
    points_picked = pyqtSignal(list, bool)  # indices of sub-points, and whether by a click

    def __init__(
        self, iface: Any, hidden_layers: HiddenLayers, key_filter: QObject, has_plots: bool
    ) -> None:
        super().__init__()
        self._has_plots = has_plots
        self._iface, self._hidden_layers, self._key_filter = iface, hidden_layers, key_filter
        self._main_canvas: QgsMapCanvas = iface.mapCanvas()
        self._main_canvas.installEventFilter(key_filter)
        self.highlight = UnitHighlight(self._main_canvas)
        self.views: list[MapView] = []
        self._geometries = (QgsGeometry(), QgsGeometry())
        self._sub_points: Sequence[SubPoint] = []
        self._crs = QgsCoordinateReferenceSystem()
        self.prefetcher = ImageryPrefetcher()
        # Preview jobs load the eight adjacent extents, which delays and evicts the next units.
        self._had_preview_jobs = self._main_canvas.previewJobsEnabled()
        self._main_canvas.setPreviewJobsEnabled(False)
        self._main_size = self._main_canvas.mapSettings().outputSize()
        self._main_scale = self._main_canvas.scale()
        self._enable_picking(self.highlight)
        self._is_synchronizing = False
        self._initial_extent = QgsGeometry.fromRect(self._main_canvas.extent())
        self._initial_crs = self._main_canvas.mapSettings().destinationCrs()
        self._dock = self._create_dock()
        self._connections = ConnectionGroup()
        canvas, connect = self._main_canvas, self._connections.connect_signal
        connect(canvas.extentsChanged, self._handle_main_extent_change)
        connect(canvas.rotationChanged, lambda: self._synchronize_canvases(canvas))
        connect(canvas.destinationCrsChanged, self._update_highlights)
        project = QgsProject.instance()
        themes = project.mapThemeCollection()
        tree = project.layerTreeRoot()
        for signal in (tree.layerOrderChanged, themes.mapThemesChanged, themes.mapThemeChanged):
            connect(signal, self._update_sources)

    @property
    def sources(self) -> list[str]:
        return [view.source for view in self.views]

    def add_view(self, source: str = "") -> None:
        """Add a view of `source`; by default, of the first raster or theme not yet shown."""
        self._dock.show()
        if len(self.views) == MAX_VIEWS:
            return
        project = QgsProject.instance()
        available = list(_list_sources(self._hidden_layers))
        available.sort(
            key=lambda candidate: isinstance(project.mapLayer(candidate), QgsVectorLayer)
        )
        unused = [candidate for candidate in available if candidate not in self.sources]
        view = MapView(self._hidden_layers, source or next(iter(unused + available), ""))
        view.canvas.setCanvasColor(self._main_canvas.canvasColor())
        view.canvas.installEventFilter(self._key_filter)
        view.canvas.extentsChanged.connect(lambda: self._handle_extent_change(view))
        view.source_combo.activated.connect(self.views_changed)
        view.close_button.clicked.connect(lambda: self._remove_view(view))
        self._enable_picking(view.highlight)
        self.views.append(view)
        self._dock.widget().layout().addWidget(view, 1)
        self._update_highlights()
        self.views_changed.emit()

    def highlight_unit(
        self, geometry: QgsGeometry, outline: QgsGeometry, crs: QgsCoordinateReferenceSystem
    ) -> None:
        self._geometries, self._crs = (geometry, outline), crs
        self._update_highlights()

    def show_sub_points(self, sub_points: Sequence[SubPoint]) -> None:
        """`sub_points` are in the CRS of the last `highlight_unit`."""
        self._sub_points = sub_points
        projected = [replace(p, geometry=self._project_geometry(p.geometry)) for p in sub_points]
        for highlight in self._list_highlights():
            highlight.set_sub_points(projected)

    def prefetch_imagery(self, geometries: Sequence[QgsGeometry], scale: float) -> None:
        """Load what the canvases would show at each of `geometries`, in the background."""
        projected = map(self._project_geometry, geometries)
        centres = [one.boundingBox().center() for one in projected if not one.isEmpty()]
        canvases = [self._main_canvas, *(view.canvas for view in self.views)]
        self.prefetcher.schedule_jobs(canvases, centres, scale)

    def centre_on_unit(self, scale: float) -> bool:
        """Centre all canvases at `scale`. Return False if the unit has no location."""
        geometry = self._project_geometries()[0]
        if geometry.isEmpty():
            return False
        self.highlight.activate_picking()
        self._is_synchronizing = True  # so that the views are drawn once, not twice
        self._main_canvas.setCenter(geometry.boundingBox().center())
        self._main_canvas.zoomScale(scale)
        self._main_scale = scale
        self._is_synchronizing = False
        self._synchronize_canvases(self._main_canvas)
        return True

    def compute_default_scale(self) -> float:
        """Return a round scale at which the outline is 30 pixels across, or 200 for a plot."""
        outline = self._project_geometries()[1]
        if outline.isEmpty():
            return 5000
        bounds = outline.boundingBox()
        self._main_canvas.setCenter(bounds.center())  # in degrees, scale depends on the latitude
        pixels = max(bounds.width(), bounds.height()) / self._main_canvas.mapUnitsPerPixel()
        scale = self._main_canvas.scale() * pixels / (200 if self._has_plots else 30)
        return max(float(f"{scale:.0e}"), 250)

    def restore_extent(self) -> None:
        """Restore the extent that the main canvas had at the start of the session."""
        crs = self._main_canvas.mapSettings().destinationCrs()
        self._main_canvas.setExtent(
            reproject_geometry(self._initial_extent, self._initial_crs, crs).boundingBox()
        )
        self._main_canvas.refresh()

    def close_views(self) -> None:
        self._connections.disconnect_all()
        self._main_canvas.removeEventFilter(self._key_filter)
        self.prefetcher.cancel_jobs()
        self._main_canvas.setPreviewJobsEnabled(self._had_preview_jobs)
        self.highlight.remove_items()
        for view in self.views:
            view.canvas.blockSignals(True)
            view.canvas.setLayers([])
        self._iface.removeDockWidget(self._dock)
        self._dock.deleteLater()

    def _create_dock(self) -> QgsDockWidget:
        dock = QgsDockWidget(tr("Labelling views"))
        dock.setObjectName("ThematicAccuracyViews")
        dock.setWidget(QWidget())
        layout = QHBoxLayout(dock.widget())
        layout.setContentsMargins(0, 0, 0, 0)
        self._iface.addDockWidget(Qt.DockWidgetArea.BottomDockWidgetArea, dock)
        dock.hide()
        return dock

    def _remove_view(self, view: MapView) -> None:
        self.prefetcher.cancel_jobs()  # its queue refers to the canvas
        self.views.remove(view)
        view.hide()
        view.deleteLater()
        self._dock.setVisible(bool(self.views))
        self.views_changed.emit()

    def _update_sources(self) -> None:
        for view in self.views:
            view.update_sources(view.source)

    def _enable_picking(self, highlight: UnitHighlight) -> None:
        if self._has_plots:
            highlight.enable_picking(self.points_picked.emit)

    def _project_geometry(self, geometry: QgsGeometry) -> QgsGeometry:
        crs = self._main_canvas.mapSettings().destinationCrs()
        return reproject_geometry(geometry, self._crs, crs)

    def _project_geometries(self) -> list[QgsGeometry]:
        return list(map(self._project_geometry, self._geometries))

    def _update_highlights(self) -> None:
        self._synchronize_canvases(self._main_canvas)
        geometries = self._project_geometries()
        for highlight in self._list_highlights():
            highlight.set_geometry(*geometries)
        self.show_sub_points(self._sub_points)

    def _list_highlights(self) -> list[UnitHighlight]:
        return [self.highlight, *(view.highlight for view in self.views)]

    def _handle_main_extent_change(self) -> None:
        """Keep the scale when the canvas is resized, as it is when the panel or a view opens."""
        canvas = self._main_canvas
        size = canvas.mapSettings().outputSize()
        is_resized, self._main_size = size != self._main_size, size
        if is_resized:
            canvas.zoomScale(self._main_scale)
        self._main_scale = canvas.scale()
        self._synchronize_canvases(canvas)

    def _handle_extent_change(self, view: MapView) -> None:
        """Copy a pan or zoom of `view` to the other canvases. A resize changes only `view`."""
        size = view.canvas.mapSettings().outputSize()
        is_resized, view.last_size = size != view.last_size, size
        self._synchronize_canvases(self._main_canvas if is_resized else view.canvas)

    def _synchronize_canvases(self, source_canvas: QgsMapCanvas) -> None:
        if self._is_synchronizing:
            return
        self._is_synchronizing = True
        for canvas in (self._main_canvas, *(view.canvas for view in self.views)):
            if canvas is not source_canvas:
                _copy_viewport(canvas, source_canvas)
        self._is_synchronizing = False
        for highlight in self._list_highlights():
            highlight.update_cross()


def _copy_viewport(canvas: QgsMapCanvas, source_canvas: QgsMapCanvas) -> None:
    """Give `canvas` the CRS, rotation, centre and resolution of `source_canvas`."""
    settings = source_canvas.mapSettings()
    canvas.setDestinationCrs(settings.destinationCrs())
    canvas.setRotation(source_canvas.rotation())
    size, resolution = canvas.mapSettings().outputSize(), source_canvas.mapUnitsPerPixel()
    width, height = size.width() * resolution, size.height() * resolution
    canvas.setExtent(QgsRectangle.fromCenterAndSize(source_canvas.center(), width, height))
    canvas.refresh()
