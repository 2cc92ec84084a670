"""Drawing samples, compared with counting the map and with QGIS's random-point algorithms."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
from generated import SpeckledMap, get_cached_path
from generated_polygons import get_outline_path, get_parcels_path, get_roads_path
from harness import Case, Peer, Workload, run_algorithm
from osgeo import gdal
from peers import build_native_count_peer, build_raster_read_peer
from qgis.core import QgsProcessingContext

TITLE = "Drawing"
_RARE_CLASS, _RARE_SHARE = 10, 1e-4
_LARGE_SAMPLE_SIZE = 100_000
_SPLIT_KEYS = {"TARGET_CLASS", "SUBSTRATA"}


def bench_standard_map() -> Iterator[Case]:
    path = _get_rare_class_map()
    peers = [build_native_count_peer(path, target=5), build_raster_read_peer(path, target=0.25)]
    yield Case("drawsample, 800 points, a class of 0.01%", _build_draw_call(MAP=path), peers, 300)
    for title, options in {
        "a target class": {"TARGET_CLASS": 9},
        "substrata for all classes": {"SUBSTRATA": "edges"},
        "a spacing of 1 km": {"SPACING": 1000, "IGNORE": _RARE_CLASS},
        "a setback of 20 m": {"SETBACK": 20},
        "a systematic grid": {"DESIGN": "systematic"},
        "a detailed study area": {"STUDY_AREA": get_outline_path()},
    }.items():
        peer = build_native_count_peer(path, target=2 if options.keys() & _SPLIT_KEYS else 1)
        yield Case(f"drawsample, {title}", _build_draw_call(MAP=path, **options), [peer], 300)


def bench_other_rasters() -> Iterator[Case]:
    for title, variant in {
        "in degrees": SpeckledMap(size=8192, epsg=4326),
        "in strips": SpeckledMap(size=8192, tile=None),
        "of Float32": SpeckledMap(size=8192, dtype="float32"),
    }.items():
        path = variant.get_path()
        yield Case(
            f"drawsample, a map {title}",
            _build_draw_call(MAP=path),
            [build_native_count_peer(path)],
            300,
        )


def bench_huge_mosaic() -> Iterator[Case]:
    path = SpeckledMap().get_mosaic_path(5)
    yield Case(
        "drawsample, target, 6.7 billion cells", _build_draw_call(MAP=path, TARGET_CLASS=9), [], 300
    )


def bench_many_points() -> Iterator[Case]:
    path, outline = SpeckledMap().get_path(), get_outline_path(2_000)
    in_extent = _build_peer(
        "native:randompointsinextent", EXTENT=path, TARGET_CRS=path, MIN_DISTANCE=100
    )
    on_map = _build_draw_call(MAP=path, TOTAL=_LARGE_SAMPLE_SIZE, SPACING=100)
    yield Case("drawsample, 100,000 spaced points on the map", on_map, [in_extent], 300)
    in_polygon = _build_peer("native:randompointsinpolygons", INPUT=outline, MIN_DISTANCE=100)
    in_area = _build_draw_call(STUDY_AREA=outline, TOTAL=_LARGE_SAMPLE_SIZE, SPACING=100)
    yield Case("drawsample, 100,000 spaced points in a polygon", in_area, [in_polygon])


def bench_polygons() -> Iterator[Case]:
    path = get_parcels_path()
    options = {"MAP": path, "MAP_FIELD": "cover"}
    in_bounds = _build_peer("qgis:randompointsinlayerbounds", INPUT=path, POINTS_NUMBER=800)
    by_class = Peer("native:collect, then randompointsinpolygons", partial(_draw_by_class, path))
    yield Case(
        "drawsample, 800 points in 100,000 polygons",
        _build_draw_call(**options),
        [by_class, in_bounds],
    )
    peers = [
        _build_peer(
            "native:randompointsinpolygons", INPUT=path, POINTS_NUMBER=1, MIN_DISTANCE_GLOBAL=100
        ),
    ]
    spaced = _build_draw_call(TOTAL=_LARGE_SAMPLE_SIZE, SPACING=100, **options)
    yield Case("drawsample, 100,000 spaced points in 100,000 polygons", spaced, peers)


def bench_lines() -> Iterator[Case]:
    path = get_roads_path(10_000)
    peers = [
        _build_peer(
            "native:randompointsonlines", INPUT=path, POINTS_NUMBER=10, MIN_DISTANCE_GLOBAL=20
        ),
    ]
    spaced = _build_draw_call(LINES=path, TOTAL=_LARGE_SAMPLE_SIZE, SPACING=20)
    yield Case("drawsample, 100,000 spaced points on 10,000 lines", spaced, peers)


def _build_draw_call(**options: Any) -> Workload:
    return partial(
        run_algorithm, "drawsample", **{"TOTAL": 800, "SEED": 1, "OUTPUT": "memory:", **options}
    )


def _build_peer(algorithm: str, **options: Any) -> Peer:
    options = {"POINTS_NUMBER": _LARGE_SAMPLE_SIZE, "OUTPUT": "memory:", **options}
    return Peer(algorithm, partial(run_algorithm, algorithm, **options))


def _draw_by_class(path: str) -> object:
    """Draw a stratified sample by the fastest native algorithms, which measure no areas."""
    import processing

    classes = run_algorithm("native:collect", INPUT=path, FIELD=["cover"], OUTPUT="memory:")[
        "OUTPUT"
    ]
    options = {"INPUT": classes, "POINTS_NUMBER": 89, "OUTPUT": "memory:"}
    unchecked = QgsProcessingContext()  # parts that touch would be refused as invalid
    return processing.run("native:randompointsinpolygons", options, context=unchecked)


def _get_rare_class_map() -> str:
    """The standard map, with one more class in 0.01% of its cells."""

    def write_map(path: Path) -> None:
        source, rng = gdal.Open(SpeckledMap().get_path()), np.random.default_rng(1)
        copy = gdal.GetDriverByName("MEM").CreateCopy("", source)
        band = copy.GetRasterBand(1)
        for top in range(0, band.YSize, 512):
            strip = band.ReadAsArray(0, top, band.XSize, 512)
            strip.flat[rng.integers(strip.size, size=round(strip.size * _RARE_SHARE))] = _RARE_CLASS
            band.WriteArray(strip, 0, top)
        tiles = ["TILED=YES", "BLOCKXSIZE=512", "BLOCKYSIZE=512", "COMPRESS=DEFLATE"]
        gdal.GetDriverByName("GTiff").CreateCopy(str(path), copy, options=tiles)

    return get_cached_path("map-with-rare-class.tif", write_map)
