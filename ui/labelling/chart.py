"""The chart of a unit's values over time, from a multi-band raster or a group of rasters.

Cells are read and the chart is rendered on a worker thread, which touches no QGIS object.
"""

from __future__ import annotations

import io
import math
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass

import numpy as np
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry, QgsProject, QgsRasterLayer
from qgis.PyQt.QtCore import Qt, QTimer
from qgis.PyQt.QtGui import QPixmap, QResizeEvent
from qgis.PyQt.QtWidgets import QLabel, QSizePolicy

from ...core.design.questions import parse_dates
from ...core.i18n import tr
from ...core.privacy import redact_credentials
from ...processing_provider.sources.crs import get_layer_crs
from ...processing_provider.sources.gdal_files import capture_gdal_errors, open_dataset
from ...processing_provider.sources.maps.probe import reproject_geometry
from ..layers import is_multiband

_GROUP_PREFIX = "group:"  # a chart's source is this prefix and a group name, or a layer id
_HEIGHT = 110
_DPI = 96
_MAX_LINES = 6
_POLL_INTERVAL_MS = 20


@dataclass(frozen=True)
class CellRequest:
    """The location (`x`, `y`), in the CRS of the raster at `source`."""

    source: str
    name: str
    x: float
    y: float
    nodata_ranges: tuple[tuple[float, float], ...] = ()  # set in the layer's properties


@dataclass(frozen=True)
class TimeSeries:
    step_names: list[str]
    line_names: list[str]
    values: np.ndarray  # steps x lines; NaN for no data


def list_chart_sources() -> dict[str, str]:
    """Return the title of each multi-band raster, and of each group with several rasters."""
    tree = QgsProject.instance().layerTreeRoot()
    titles = {layer.id(): layer.name() for layer in tree.layerOrder() if is_multiband(layer)}
    for name in (group.name() for group in tree.findGroups(True)):
        if len(list_chart_layers(_GROUP_PREFIX + name)) > 1:
            titles[_GROUP_PREFIX + name] = tr("Group: {name}").format(name=name)
    return {source: title for source, title in titles.items() if list_chart_layers(source)}


def list_chart_layers(source: str) -> list[QgsRasterLayer]:
    """Return the GDAL rasters of `source`, which is a key of `list_chart_sources`."""
    project = QgsProject.instance()
    layers = [project.mapLayer(source)]
    if source.startswith(_GROUP_PREFIX):
        group = project.layerTreeRoot().findGroup(source.removeprefix(_GROUP_PREFIX))
        layers = [] if group is None else [node.layer() for node in group.findLayers()]
    return [layer for layer in layers if layer is not None and layer.providerType() == "gdal"]


def build_requests(
    layers: Sequence[QgsRasterLayer], geometry: QgsGeometry, crs: QgsCoordinateReferenceSystem
) -> tuple[CellRequest, ...]:
    """Return a request for each of `layers`, at the centre of `geometry`, which is in `crs`."""
    requests = []
    for layer in layers:
        projected = reproject_geometry(geometry, crs, get_layer_crs(layer))
        if not projected.isEmpty():
            x, y = projected.boundingBox().center()
            ranges = tuple((r.min(), r.max()) for r in layer.dataProvider().userNoDataValues(1))
            requests.append(CellRequest(layer.source(), layer.name(), x, y, ranges))
    return tuple(requests)


class SeriesReader:
    """Keeps its datasets open. Use it from one thread."""

    def __init__(self) -> None:
        self._datasets: dict[str, gdal.Dataset] = {}

    def read_series(self, requests: Sequence[CellRequest]) -> TimeSeries:
        """The steps are the bands of a single request, or else the requests. May raise OSError."""
        with capture_gdal_errors():
            cells = [self._read_cell(request) for request in requests]
        band_names = cells[0][0]
        if len(cells) == 1:
            return TimeSeries(band_names, [requests[0].name], cells[0][1][:, None])
        line_count = min(_MAX_LINES, *(len(names) for names, _ in cells))
        values = np.array([cell[:line_count] for _, cell in cells])
        return TimeSeries([request.name for request in requests], band_names[:line_count], values)

    def _read_cell(self, request: CellRequest) -> tuple[list[str], np.ndarray]:
        if request.source not in self._datasets:
            self._datasets[request.source] = open_dataset(request.source)  # type: ignore[arg-type]
        dataset = self._datasets[request.source]
        bands = [dataset.GetRasterBand(index + 1) for index in range(dataset.RasterCount)]
        names = [band.GetDescription() or str(band.GetBand()) for band in bands]
        inverse = gdal.InvGeoTransform(dataset.GetGeoTransform())
        column, row = map(math.floor, gdal.ApplyGeoTransform(inverse, request.x, request.y))
        if not (0 <= column < dataset.RasterXSize and 0 <= row < dataset.RasterYSize):
            return names, np.full(len(bands), np.nan)
        buffer = dataset.ReadRaster(column, row, 1, 1, buf_type=gdal.GDT_Float64)
        if buffer is None:
            raise OSError(gdal.GetLastErrorMsg())
        raw = np.frombuffer(buffer)
        nodata = np.array([band.GetNoDataValue() for band in bands], dtype=float)
        values = raw * [band.GetScale() or 1 for band in bands]
        values += [band.GetOffset() or 0 for band in bands]
        is_nodata = np.isclose(raw, nodata, rtol=1e-7, atol=0)  # Float32 nodata may be rounded
        for low, high in request.nodata_ranges:
            is_nodata |= (values >= low) & (values <= high)
        return names, np.where(is_nodata, np.nan, values)


def render_chart(series: TimeSeries, width: int, pixel_ratio: float) -> bytes:
    """Return a PNG of `series`, `width` logical pixels wide."""
    from matplotlib.dates import AutoDateLocator, ConciseDateFormatter
    from matplotlib.figure import Figure

    figure = Figure(figsize=(width / _DPI, _HEIGHT / _DPI), dpi=_DPI * pixel_ratio)
    axes = figure.add_axes((42 / width, 0.19, 1 - 54 / width, 0.76))
    dates = parse_dates(series.step_names)
    steps = np.array(dates, "datetime64[D]") if dates else np.arange(len(series.step_names))
    order = np.argsort(steps)
    lines = axes.plot(steps[order], series.values[order], marker=".", linewidth=1)
    if dates:
        locator = AutoDateLocator(minticks=2, maxticks=6)
        axes.xaxis.set_major_locator(locator)
        axes.xaxis.set_major_formatter(ConciseDateFormatter(locator, show_offset=False))
    else:
        ticks = steps[:: math.ceil(len(steps) / 5)]
        axes.set_xticks(ticks, [series.step_names[i][:10] for i in ticks], parse_math=False)
    if len(lines) > 1:
        legend = axes.legend(lines, series.line_names, fontsize=6, ncol=3, framealpha=0.5)
        for text in legend.get_texts():
            text.set_parse_math(False)
    axes.locator_params(axis="y", nbins=4)
    axes.tick_params(labelsize=7, length=2, pad=2)
    axes.grid(alpha=0.3)
    stream = io.BytesIO()
    figure.savefig(stream, format="png")
    return stream.getvalue()


class SeriesChart(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setFixedHeight(_HEIGHT)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self._reader, self._executor = SeriesReader(), ThreadPoolExecutor(1)
        self._units: Sequence[tuple[CellRequest, ...]] = [()]
        self._futures: dict[tuple[tuple[CellRequest, ...], int], Future[bytes | str]] = {}
        self._timer = QTimer(self, interval=_POLL_INTERVAL_MS, timeout=self._show_result)

    def show_units(self, units: Sequence[tuple[CellRequest, ...]]) -> None:
        """Show the chart for the first of `units`, and render the others in advance."""
        self._units = units
        self.setText(tr("Reading the time series…"))
        self._timer.start()
        self._show_result()

    def shut_down(self) -> None:
        self._timer.blockSignals(True)
        self._executor.shutdown(wait=False, cancel_futures=True)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._timer.start()

    def _show_result(self) -> None:
        width, ratio = max(self.width(), 120), self.devicePixelRatioF()
        keys, previous = [(requests, width) for requests in self._units], self._futures
        self._futures = {
            key: previous.get(key) or self._executor.submit(self._render_unit, *key, ratio)
            for key in dict.fromkeys(keys)
        }
        for key in previous.keys() - keys:
            previous[key].cancel()
        if not self._futures[keys[0]].done():
            return
        self._timer.stop()
        result = self._futures[keys[0]].result()
        if isinstance(result, str):
            self.setText(result)
            return
        pixmap = QPixmap()
        pixmap.loadFromData(result)
        pixmap.setDevicePixelRatio(ratio)
        self.setPixmap(pixmap)

    def _render_unit(
        self, requests: Sequence[CellRequest], width: int, pixel_ratio: float
    ) -> bytes | str:
        """Return a PNG, or the text that explains why there is none."""
        try:
            series = self._reader.read_series(requests) if requests else None
            if series is None or not np.isfinite(series.values).any():
                return tr("The time series has no data here.")
            return render_chart(series, width, pixel_ratio)
        except OSError as error:
            text = tr("The time series cannot be read: {cause}").format(cause=error)
            return redact_credentials(text)
        except ImportError:
            return tr("The chart needs the Python package matplotlib.")
