"""Time from a class key to the next sample, in the real desktop, at 100 and 100,000 samples.

It starts QGIS under Xvfb, so it is separate from `run.py`. Labelling is blind, with an image on
the main canvas and in two views. A second table gives the time until XYZ tiles are fully drawn,
from a loopback server that delays each response, with and without prefetching.
"""

from __future__ import annotations

import io
import os
import statistics
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from thematic_accuracy.ui.labelling.panel import LabellingPanel

ROOT = Path(__file__).resolve().parents[1]
SIZES = (100, 100_000)
KEY_PRESS_COUNT = 60
HEADINGS = ("Format", "Samples", "Start (s)", "Saved and centred (ms)", "Drawn (ms)")
TILE_HEADINGS = ("Views", "Without (ms)", "With prefetching (ms)", "Slowest with (ms)", "Speed-up")
TILE_DELAY_SECONDS = 0.2
SECONDS_PER_UNIT = 2
TILE_UNIT_COUNT = 7
ADDRESS_VARIABLE = "TILE_SERVER_ADDRESS"


class _TileHandler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        time.sleep(TILE_DELAY_SECONDS)
        self.send_response(200)
        self.send_header("Content-Type", "image/jpeg")
        self.send_header("Content-Length", str(len(self.server.tile)))
        self.end_headers()
        self.wfile.write(self.server.tile)

    def log_message(self, *arguments: object) -> None:
        """Log nothing."""


def main() -> None:
    sys.path[:0] = [str(ROOT / "scripts"), str(ROOT / "tests" / "support")]
    import numpy as np
    from desktop import run_in_desktop
    from matplotlib.image import imsave

    tables = {"measure_latency": HEADINGS, "measure_prefetching": TILE_HEADINGS}
    names = sys.argv[1:] or list(tables)
    tile = io.BytesIO()
    imsave(tile, np.random.default_rng(1).random((256, 256, 3)), format="jpeg")
    with (
        tempfile.TemporaryDirectory() as directory,
        ThreadingHTTPServer(("127.0.0.1", 0), _TileHandler) as server,
    ):
        server.tile = tile.getvalue()
        server.socket.listen(64)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        os.environ[ADDRESS_VARIABLE] = f"127.0.0.1:{server.server_port}"
        outcomes = run_in_desktop(Path(__file__).resolve(), names, directory)
        server.shutdown()
    for name in names:
        for row in (tables[name], ["---"] * len(tables[name]), *outcomes[name]):
            print(f"| {' | '.join(row)} |")
        print()


def measure_prefetching(iface, directory: Path) -> list[list[str]]:
    """Each session has a URL of its own, and the units are far apart, so no tile is reused."""
    from in_desktop import process_events
    from in_panel import add_tile_layer, start_labelling
    from labelling_data import add_samples
    from qgis.core import QgsGeometry, QgsPointXY, QgsProject

    def time_session(view_count: int, prefetch: bool) -> list[float]:
        name = f"{view_count}{prefetch}"
        QgsProject.instance().removeAllMapLayers()
        samples = add_samples(directory / f"{name}.gpkg", TILE_UNIT_COUNT + 1)
        points = {i: QgsPointXY(4e5 + 1e4 * i, 5e6 + 1e4 * i) for i in samples.allFeatureIds()}
        geometries = {i: QgsGeometry.fromPointXY(point) for i, point in points.items()}
        samples.dataProvider().changeGeometryValues(geometries)
        address = os.environ[ADDRESS_VARIABLE]
        *views, _ = [add_tile_layer(f"{address}/{name}/{i}").id() for i in range(view_count + 1)]
        for layer_id in views:
            QgsProject.instance().layerTreeRoot().findLayer(layer_id).setItemVisibilityChecked(
                False
            )
        settings = {"scale": 5000, "prefetch": prefetch, "views": views}
        with start_labelling(iface, samples, None, **settings) as panel:
            canvases = [iface.mapCanvas(), *(v.canvas for v in panel.controller.canvases.views)]
            process_events(1000)
            seconds = []
            for _ in range(TILE_UNIT_COUNT):
                process_events(1000 * SECONDS_PER_UNIT)
                seconds.append(_time_key_press(canvases)[1])
        return seconds

    rows = []
    for view_count in (0, 2):
        cold, warm = time_session(view_count, False), time_session(view_count, True)
        times = (statistics.median(cold), statistics.median(warm), max(warm))
        milliseconds = [f"{1000 * seconds:.0f}" for seconds in times]
        rows.append([str(view_count), *milliseconds, f"{times[0] / times[1]:.1f}x"])
    return rows


def measure_latency(iface, directory: Path) -> list[list[str]]:
    import numpy as np
    from labelling_data import SIDE, add_map, add_samples, write_raster
    from qgis.core import QgsProject, QgsRasterLayer

    from thematic_accuracy.ui.labelling.panel import LabellingPanel

    noise = np.random.default_rng(1).integers(0, 255, (3, SIDE, SIDE))
    image = QgsRasterLayer(write_raster(directory / "image.tif", noise), "Image")
    QgsProject.instance().addMapLayer(image)
    map_layer, panel, rows = add_map(directory), LabellingPanel(iface), []
    for name, suffix in (("GeoPackage", "gpkg"), ("Shapefile", "shp")):
        for size in SIZES:
            samples = add_samples(directory / f"samples_{size}.{suffix}", size)
            panel.open_layers(samples, map_layer, views=[image.id()] * 2)
            rows.append([name, f"{size:,}", *_time_session(iface, panel)])
            QgsProject.instance().removeMapLayer(samples)
    return rows


def _time_session(iface, panel: LabellingPanel) -> list[str]:
    from in_desktop import process_events

    start_time = time.perf_counter()
    panel.start_session()
    startup_seconds = time.perf_counter() - start_time
    process_events(1000)
    canvases = [iface.mapCanvas(), *(view.canvas for view in panel.controller.canvases.views)]
    saved, drawn = zip(*(_time_key_press(canvases) for _ in range(KEY_PRESS_COUNT)))
    if panel.controller.session.cursor.completed_count != KEY_PRESS_COUNT:
        raise RuntimeError("Some keys did not label a sample.")
    return [
        f"{startup_seconds:.2f}",
        *(f"{1000 * statistics.median(t):.1f}" for t in (saved, drawn)),
    ]


def _time_key_press(canvases) -> tuple[float, float]:
    from in_desktop import press_key
    from qgis.PyQt.QtCore import QEventLoop
    from qgis.PyQt.QtTest import QSignalSpy
    from qgis.PyQt.QtWidgets import QApplication

    redraws = [QSignalSpy(canvas.mapCanvasRefreshed) for canvas in canvases]
    start_time = time.perf_counter()
    press_key("1")
    saved = time.perf_counter()
    while not all(map(len, redraws)):
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    return saved - start_time, time.perf_counter() - start_time


if __name__ == "__main__":
    main()
