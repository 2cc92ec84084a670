"""Renders the next units off screen, which loads their imagery into QGIS's and GDAL's caches."""

from __future__ import annotations

import os
from collections import deque
from collections.abc import Iterable, Sequence

from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsMapRendererParallelJob,
    QgsMapSettings,
    QgsPointXY,
    QgsRectangle,
)
from qgis.gui import QgsMapCanvas
from qgis.PyQt.QtCore import QObject, QTimer

PREFETCH_COUNT = 2  # units; QGIS keeps only 256 decoded tiles in memory

_POLL_INTERVAL_MS = 50
_IMAGERY_TYPES = (Qgis.LayerType.Raster, Qgis.LayerType.VectorTile)


class ImageryPrefetcher(QObject):
    """Runs one job at a time, and starts none while a canvas is rendering."""

    def __init__(self) -> None:
        super().__init__()
        self._canvases: Sequence[QgsMapCanvas] = []
        self._queue: deque[tuple[QgsMapCanvas, QgsPointXY, float]] = deque()
        self._jobs: list[QgsMapRendererParallelJob] = []  # deleting an active job would block
        self._timer = QTimer(self, interval=_POLL_INTERVAL_MS, timeout=self._start_next_job)

    @property
    def is_idle(self) -> bool:
        return not self._timer.isActive()

    def schedule_jobs(
        self, canvases: Sequence[QgsMapCanvas], centres: Iterable[QgsPointXY], scale: float
    ) -> None:
        """Replace the pending jobs by one for each of `centres` on each of `canvases`."""
        for job in self._jobs:
            job.cancelWithoutBlocking()
        self._canvases = canvases
        self._queue = deque((canvas, centre, scale) for centre in centres for canvas in canvases)
        self._timer.start()

    def cancel_jobs(self) -> None:
        self._timer.stop()
        self._canvases = []
        while self._jobs:
            self._jobs.pop().cancel()

    def _start_next_job(self) -> None:
        self._jobs = [job for job in self._jobs if job.isActive()]
        if self._jobs or any(canvas.isDrawing() for canvas in self._canvases):
            return
        while self._queue:
            settings = _build_map_settings(*self._queue.popleft())
            if settings.layers():
                self._jobs.append(QgsMapRendererParallelJob(settings))
                self._jobs[-1].start()
                return
        self._timer.stop()


def _build_map_settings(canvas: QgsMapCanvas, centre: QgsPointXY, scale: float) -> QgsMapSettings:
    """Return the settings that `canvas` will have at `centre`, with only its remote imagery."""
    settings = QgsMapSettings(canvas.mapSettings())
    settings.setLayers(list(filter(_is_remote_imagery, canvas.layers())))
    extent = settings.visibleExtent() if not settings.rotation() else settings.extent()
    extent = QgsRectangle.fromCenterAndSize(centre, extent.width(), extent.height())
    settings.setExtent(extent)  # first, because in degrees the scale depends on the latitude
    if settings.hasValidSettings():
        extent.scale(scale / settings.scale())
        settings.setExtent(extent)
    return settings


def _is_remote_imagery(layer: QgsMapLayer) -> bool:
    """A local VRT may refer to remote files."""
    source = layer.source()
    is_local = os.path.isfile(source) and not source.lower().endswith((".vrt", ".xml"))
    return layer.type() in _IMAGERY_TYPES and not is_local
