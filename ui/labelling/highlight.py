"""The current unit on one canvas: its outline, its sub-points, and the tool that picks them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from qgis.core import Qgis, QgsGeometry, QgsPointXY
from qgis.gui import QgsMapCanvas, QgsMapMouseEvent, QgsMapTool, QgsRubberBand, QgsVertexMarker
from qgis.PyQt import sip
from qgis.PyQt.QtCore import QPoint, QRect, Qt
from qgis.PyQt.QtGui import QColor
from qgis.PyQt.QtWidgets import QApplication, QRubberBand

_MIN_OUTLINE_PIXELS = 8
_PICK_RADIUS_PIXELS = 20

PickHandler = Callable[[list[int], bool], object]  # takes the indices, and whether by a click


@dataclass(frozen=True)
class SubPoint:
    geometry: QgsGeometry
    colour: str | None  # of its class
    is_pending: bool
    is_selected: bool


class UnitHighlight:
    """The unit's outline on `canvas`, with a cross while the outline is too small to see."""

    def __init__(self, canvas: QgsMapCanvas) -> None:
        self._canvas = canvas
        self._outline_size: float | None = None
        self._markers: list[QgsRubberBand] = []
        self._pick_tool: _PickTool | None = None
        self._previous_tool = canvas.mapTool()
        self.outline = QgsRubberBand(canvas)
        self.outline.setStrokeColor(QColor("yellow"))
        self.outline.setSecondaryStrokeColor(QColor(0, 0, 0, 160))  # for light imagery
        self.outline.setFillColor(QColor("transparent"))
        self.outline.setWidth(1)
        self.cross = QgsVertexMarker(canvas)
        self.cross.setIconType(QgsVertexMarker.IconType.ICON_CROSS)
        self.cross.setColor(QColor("magenta"))
        self.cross.setIconSize(16)
        self.cross.setPenWidth(2)
        self.cross.hide()

    def enable_picking(self, handle_pick: PickHandler) -> None:
        """Activate the tool that picks sub-points, until `remove_items`."""
        self._pick_tool = _PickTool(self._canvas, handle_pick)
        self._canvas.setMapTool(self._pick_tool)

    def activate_picking(self) -> None:
        """Return to the pick tool, if there is one, after the user has chosen another."""
        if self._pick_tool is not None and not self._pick_tool.isActive():
            self._canvas.setMapTool(self._pick_tool)

    def set_geometry(self, geometry: QgsGeometry, outline: QgsGeometry) -> None:
        """Both arguments are in the CRS of the canvas, and either may be empty."""
        self.outline.setToGeometry(outline, None)
        self._outline_size = None
        if not geometry.isEmpty():
            self.cross.setCenter(geometry.boundingBox().center())
            bounds = outline.boundingBox()
            self._outline_size = 0 if outline.isEmpty() else max(bounds.width(), bounds.height())
        self.update_cross()

    def set_sub_points(self, sub_points: Sequence[SubPoint]) -> None:
        """Mark `sub_points`, in the CRS of the canvas: hollow if pending, ringed if selected."""
        icons = QgsRubberBand.IconType
        points: dict[int, QgsPointXY] = {}
        by_style = defaultdict(list)
        for index, sub_point in enumerate(sub_points):
            if sub_point.geometry.isEmpty():
                continue
            point = points[index] = sub_point.geometry.boundingBox().center()
            if sub_point.is_selected:
                by_style[icons.ICON_CIRCLE, 17, "magenta", "transparent"].append(point)
            if sub_point.is_pending:
                by_style[icons.ICON_CIRCLE, 9, "yellow", "transparent"].append(point)
            elif sub_point.colour is None:
                by_style[icons.ICON_X, 9, "white", "transparent"].append(point)
            else:
                by_style[icons.ICON_CIRCLE, 9, "white", sub_point.colour].append(point)
        while self._markers:
            self._canvas.scene().removeItem(self._markers.pop())
        for (icon, size, stroke, fill), members in by_style.items():
            marker = QgsRubberBand(self._canvas, Qgis.GeometryType.Point)
            marker.setIcon(icon)
            marker.setIconSize(size)
            marker.setStrokeColor(QColor(stroke))
            marker.setSecondaryStrokeColor(QColor(0, 0, 0, 160))
            marker.setFillColor(QColor(fill))
            marker.setToGeometry(QgsGeometry.fromMultiPointXY(members), None)
            self._markers.append(marker)
        if self._pick_tool is not None:
            self._pick_tool.points = points

    def update_cross(self) -> None:
        min_size = _MIN_OUTLINE_PIXELS * self._canvas.mapUnitsPerPixel()
        self.cross.setVisible(self._outline_size is not None and self._outline_size < min_size)

    def remove_items(self) -> None:
        for item in (self.outline, self.cross, *self._markers):
            self._canvas.scene().removeItem(item)
        if self._pick_tool is None:
            return
        previous = self._previous_tool
        if self._pick_tool.isActive() and previous is not None and not sip.isdeleted(previous):
            self._canvas.setMapTool(previous)
        self._canvas.unsetMapTool(self._pick_tool)
        self._pick_tool.deleteLater()


class _PickTool(QgsMapTool):
    """A click picks the nearest of `points`, and a drag those in its rectangle."""

    def __init__(self, canvas: QgsMapCanvas, handle_pick: PickHandler) -> None:
        super().__init__(canvas)
        self.points: dict[int, QgsPointXY] = {}
        self._handle_pick = handle_pick
        self._origin: QPoint | None = None
        self._rectangle = QRubberBand(QRubberBand.Shape.Rectangle, canvas)
        self.destroyed.connect(self._rectangle.deleteLater)
        self.setCursor(Qt.CursorShape.ArrowCursor)

    def canvasPressEvent(self, event: QgsMapMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._origin = event.pixelPoint()

    def canvasMoveEvent(self, event: QgsMapMouseEvent) -> None:
        if self._origin is not None:
            self._rectangle.setGeometry(QRect(self._origin, event.pixelPoint()).normalized())
            self._rectangle.show()

    def canvasReleaseEvent(self, event: QgsMapMouseEvent) -> None:
        origin, self._origin, end = self._origin, None, event.pixelPoint()
        self._rectangle.hide()
        if origin is None:
            return
        pixels = {index: self.toCanvasCoordinates(point) for index, point in self.points.items()}
        if (end - origin).manhattanLength() >= QApplication.startDragDistance():
            rectangle = QRect(origin, end).normalized().adjusted(-4, -4, 4, 4)
            self._handle_pick(
                [i for i, pixel in pixels.items() if rectangle.contains(pixel)], False
            )
            return
        distances = sorted(((pixel - end).manhattanLength(), i) for i, pixel in pixels.items())
        self._handle_pick([i for d, i in distances[:1] if d <= _PICK_RADIUS_PIXELS], True)
