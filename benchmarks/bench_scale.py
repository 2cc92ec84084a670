"""A mosaic of 6.7 billion cells, and a remote file. Every run verifies its result."""

from __future__ import annotations

import json
import sys
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from generated import CACHE_DIRECTORY, SpeckledMap, get_cached_path, get_scratch_path
from harness import Case, Peer, run_algorithm
from osgeo import gdal
from qgis.core import QgsFeature, QgsGeometry, QgsPointXY, QgsRasterLayer, QgsVectorLayer

sys.path.append(str(Path(__file__).resolve().parents[1] / "tests" / "support"))

from loopback import serve_directory

TITLE = "Scale"
TILE = SpeckledMap(size=8192, classes=2, speckle=0.01, epsg=3035)  # equal-area at any size
SMALL, LARGE = 2, 10  # tiles across
POINT_COUNT = 2_000
MIN_SCALING_RATIO = (
    0.8  # the large mosaic may take a quarter longer than as many cells in small ones
)


class Mosaic:
    """Copies of one tile, so that the right answers follow from the tile's cells."""

    def __init__(self, tiles_per_side: int, tile: np.ndarray) -> None:
        self.path, self._tile, self._side = (
            TILE.get_mosaic_path(tiles_per_side),
            tile,
            tiles_per_side * TILE.size,
        )
        self.cells = [int(np.count_nonzero(tile == code)) * tiles_per_side**2 for code in (1, 2)]
        self._west, self._step, _, self._north, _, _ = gdal.Open(self.path).GetGeoTransform()
        self._samples = self._create_correct_samples()

    def count_cells(self) -> None:
        _check_equal(_read_results("classareas", MAP=self.path)["cells"], self.cells)

    def draw_sample(self) -> None:
        layer = run_algorithm(
            "drawsample", MAP=self.path, TOTAL=POINT_COUNT, SEED=1, OUTPUT="memory:"
        )["OUTPUT"]
        _check_equal(layer.featureCount(), POINT_COUNT)
        for sample in layer.getFeatures():
            point = sample.geometry().asPoint()
            row, column = self._north - point.y(), point.x() - self._west
            code = self._get_class(int(row / self._step), int(column / self._step))
            _check_equal((sample["map_class"], sample["stratum_n"]), (code, self.cells[code - 1]))

    def assess_map(self) -> None:
        results = _read_results("assess", MAP=self.path, SAMPLES=self._samples)
        _check_equal(
            (results["samples"]["used"], results["weighted"]["overall"]["estimate"]),
            (POINT_COUNT, 1),
        )
        share = results["weighted"]["area_proportion"]["estimate"][0]
        _check_equal(abs(share - self.cells[0] / sum(self.cells)) < 1e-12, True)

    def _get_class(self, row: int, column: int) -> int:
        return int(self._tile[row % TILE.size, column % TILE.size])

    def _create_correct_samples(self) -> QgsVectorLayer:
        """Return correctly labelled points with no stored design, so `assess` counts the map."""
        layer = QgsVectorLayer(f"Point?crs=EPSG:{TILE.epsg}&field=reference:int", "s", "memory")
        for row, column in (
            np.random.default_rng(1).integers(self._side, size=(POINT_COUNT, 2)).tolist()
        ):
            x, y = self._west + (column + 0.5) * self._step, self._north - (row + 0.5) * self._step
            feature = QgsFeature(layer.fields())
            feature.setAttributes([self._get_class(row, column)])
            feature.setGeometry(QgsGeometry.fromPointXY(QgsPointXY(x, y)))
            layer.dataProvider().addFeatures([feature])
        return layer


def bench_mosaic() -> Iterator[Case]:
    from thematic_accuracy.processing_provider.sources.maps.raster_map import clear_count_cache

    tile = gdal.Open(TILE.get_path()).ReadAsArray()
    small, large, repetitions = Mosaic(SMALL, tile), Mosaic(LARGE, tile), (LARGE // SMALL) ** 2
    _check_equal(large.cells[0] > 2**32, True)

    def repeat_job(job: Any) -> None:
        for _ in range(repetitions):
            clear_count_cache()
            job(small)

    for job in (Mosaic.count_cells, Mosaic.draw_sample, Mosaic.assess_map):
        yield Case(
            f"{job.__name__}, mosaic of {sum(large.cells) / 1e9:.1f} billion cells",
            partial(job, large),
            [
                Peer(
                    f"{repetitions} runs on 1/{repetitions} of it",
                    partial(repeat_job, job),
                    MIN_SCALING_RATIO,
                )
            ],
            max_megabytes=300,
        )


def bench_remote() -> Iterator[Case]:
    source = SpeckledMap(size=8192).get_path()
    local = get_cached_path("cog.tif", lambda path: gdal.Translate(str(path), source, format="COG"))
    cells = gdal.Open(source).ReadAsArray()
    expected = [int(np.count_nonzero(cells == code)) for code in range(1, 10)]

    def count_cells(path: str) -> None:
        gdal.VSICurlClearCache()
        _check_equal(_read_results("classareas", MAP=QgsRasterLayer(path))["cells"], expected)

    with serve_directory(CACHE_DIRECTORY) as host:
        yield Case(
            "classareas, cloud-optimised GeoTIFF over loopback HTTP",
            partial(count_cells, f"/vsicurl/http://{host}/cog.tif"),
            [Peer("the same file on disk", partial(count_cells, local), None)],
            max_megabytes=300,
        )


def _read_results(algorithm: str, **parameters: Any) -> dict[str, Any]:
    path = run_algorithm(algorithm, RESULTS=get_scratch_path("scale.json"), **parameters)["RESULTS"]
    return json.loads(Path(path).read_bytes())


def _check_equal(actual: object, expected: object) -> None:
    if actual != expected:
        raise RuntimeError(f"expected {expected}, got {actual}")
