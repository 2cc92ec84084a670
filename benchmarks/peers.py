"""Other ways to count or read an input, for the benchmarks that share them."""

from __future__ import annotations

import os
from concurrent.futures import ThreadPoolExecutor

from generated import get_scratch_path
from harness import Peer, run_algorithm, share_workload
from osgeo import gdal
from qgis.core import QgsFeatureRequest, QgsVectorLayer

_WINDOW_CELLS = 2**20


def build_native_count_peer(path: str, target: float | None = 2.0) -> Peer:
    return Peer("QGIS unique values report", share_workload(_count_unique_values, path), target)


def build_histogram_peer(path: str, target: float = 2.0) -> Peer:
    return Peer("GDAL exact histogram", share_workload(_compute_histogram, path), target)


def build_raster_read_peer(*paths: str, target: float | None = 0.5) -> Peer:
    """Decoding every cell on all cores, with a thread for each, and doing nothing with it."""
    return Peer("decoding alone", share_workload(_read_rasters, paths), target)


def build_feature_read_peer(path: str, *fields: str) -> Peer:
    """A PyQGIS loop over these fields, or over all."""
    return Peer("reading alone", share_workload(_read_features, path, fields), 0.5)


def _count_unique_values(path: str) -> object:
    table = get_scratch_path("unique_values.csv")
    return run_algorithm(
        "native:rasterlayeruniquevaluesreport", INPUT=path, BAND=1, OUTPUT_TABLE=table
    )


def _compute_histogram(path: str) -> object:
    with gdal.config_option("GDAL_PAM_ENABLED", "NO"):  # no histogram is saved beside the file
        dataset = gdal.Open(path)
        return dataset.GetRasterBand(1).GetHistogram(-0.5, 255.5, 256, approx_ok=False)


def _read_rasters(paths: tuple[str, ...]) -> None:
    threads = os.cpu_count() or 1

    def read_partition(thread: int) -> None:
        for path in paths:
            dataset = gdal.Open(path)
            band = dataset.GetRasterBand(1)
            for window in _list_windows(band)[thread::threads]:
                band.ReadAsArray(*window)
                dataset.FlushCache()

    with ThreadPoolExecutor(threads) as pool:
        list(pool.map(read_partition, range(threads)))


def _read_features(path: str, fields: tuple[str, ...]) -> None:
    layer = QgsVectorLayer(path)
    names = list(fields) or layer.fields().names()
    request = QgsFeatureRequest().setSubsetOfAttributes(names, layer.fields())
    for feature in layer.getFeatures(request):
        feature.attributes()


def _list_windows(band: gdal.Band) -> list[tuple[int, int, int, int]]:
    block_width, block_height = band.GetBlockSize()
    width = max(block_width, 2048)
    height = block_height * max(1, _WINDOW_CELLS // (width * block_height))
    return [
        (left, top, min(width, band.XSize - left), min(height, band.YSize - top))
        for top in range(0, band.YSize, height)
        for left in range(0, band.XSize, width)
    ]
