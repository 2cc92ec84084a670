"""Class areas, and the class at points, on rasters and polygons."""

from __future__ import annotations

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from generated import SpeckledMap, get_scratch_path
from generated_polygons import get_outline_path, get_parcels_path, get_polygonized_map_path
from harness import Case, Peer, run_algorithm
from peers import build_histogram_peer, build_native_count_peer, build_raster_read_peer
from qgis.core import QgsProcessingContext, QgsProcessingUtils

from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.processing_provider.parameters.maps import build_class_map
from thematic_accuracy.processing_provider.sources.geometries import Points

TITLE = "Counting and looking up"
MAX_MEGABYTES = 300
VARIANTS = {
    "strips": {"tile": None},
    "LZW": {"compression": "LZW", "tile": 256},
    "uncompressed": {"compression": "NONE"},
    "Int16": {"dtype": "int16"},
    "Int32": {"dtype": "int32"},
    "Float32": {"dtype": "float32"},
    "2 classes": {"classes": 2},
    "pure noise, 200 classes": {"classes": 200, "speckle": 1},
    "degrees": {"epsg": 4326},
    "degrees, 40 classes": {"epsg": 4326, "classes": 40},
    "degrees, 200 classes": {"epsg": 4326, "classes": 200},
    "Web Mercator": {"epsg": 3857},
}


def bench_areas_standard() -> Iterator[Case]:
    path = SpeckledMap().get_path()
    peers = [
        build_raster_read_peer(path),
        build_histogram_peer(path),
        build_native_count_peer(path, target=10),
    ]
    yield Case("classareas, standard map", _build_classareas_call(path), peers, MAX_MEGABYTES)


def bench_areas_of_real_map() -> Iterator[Case]:
    """`make bench REAL_MAP=FILE` gives a class map of bytes. The default is generated."""
    path = os.environ.get("REAL_MAP") or SpeckledMap(5000, 4, epsg=4326, speckle=0).get_path()
    name = Path(path).name if "REAL_MAP" in os.environ else "a smooth 5,000² map in degrees"
    peers = [build_histogram_peer(path)]
    yield Case(f"classareas, {name}", _build_classareas_call(path), peers, max_seconds=0.1)


def bench_areas_of_many_classes() -> Iterator[Case]:
    for classes in (40, 200):
        path = SpeckledMap(size=8192, classes=classes).get_path()
        title, peers = f"classareas, 8,192², {classes} classes", [build_histogram_peer(path)]
        yield Case(title, _build_classareas_call(path), peers, MAX_MEGABYTES)


def bench_areas_variants() -> Iterator[Case]:
    paths = {name: SpeckledMap(size=8192, **more).get_path() for name, more in VARIANTS.items()}
    for name, path in paths.items():
        peers = [build_histogram_peer(path), build_raster_read_peer(path, target=None)]
        yield Case(
            f"classareas, 8,192², {name}", _build_classareas_call(path), peers, MAX_MEGABYTES
        )
    mosaic = SpeckledMap(size=4096).get_mosaic_path(
        2
    )  # GDAL would save its histogram in the file itself
    peers = [build_native_count_peer(mosaic), build_raster_read_peer(mosaic, target=None)]
    yield Case(
        "classareas, 8,192², VRT of four tiles",
        _build_classareas_call(mosaic),
        peers,
        MAX_MEGABYTES,
    )


def bench_areas_in_study_area() -> Iterator[Case]:
    path, outline = SpeckledMap().get_path(), get_outline_path()
    yield Case(
        "classareas, study area of 200,000 vertices",
        _build_classareas_call(path, STUDY_AREA=outline),
        [build_histogram_peer(path), build_raster_read_peer(path, target=None)],
        MAX_MEGABYTES,
    )


def bench_areas_of_polygons() -> Iterator[Case]:
    for name, path in {
        "parcels": get_parcels_path(),
        "traced polygons": get_polygonized_map_path(),
    }.items():
        peer = Peer("QGIS area field and statistics by category", partial(_sum_areas, path))
        yield Case(
            f"classareas, 100,000 {name}", _build_classareas_call(path, MAP_FIELD="cover"), [peer]
        )
    clip = partial(
        run_algorithm,
        "native:clip",
        INPUT=get_parcels_path(),
        OVERLAY=get_outline_path(),
        OUTPUT="memory:",
    )
    yield Case(
        "classareas, 100,000 parcels in the detailed study area",
        _build_classareas_call(
            get_parcels_path(), MAP_FIELD="cover", STUDY_AREA=get_outline_path()
        ),
        [Peer("QGIS clip alone", clip)],
    )


def bench_look_up() -> Iterator[Case]:
    path = SpeckledMap().get_path()
    for count, radius in [(1000, 0), (10**6, 0), (1000, 1000), (100_000, 30)]:
        title = f"class at {count:,} points" + (f", majority in {radius:,} m" if radius else "")
        peer = build_raster_read_peer(path, target=None if radius else 0.5)
        yield Case(title, partial(_look_up_classes, path, count, radius), [peer], MAX_MEGABYTES)
    yield Case(
        "class at 1,000,000 points, 100,000 parcels",
        partial(_look_up_classes, get_parcels_path(), 10**6, 0),
    )


def _build_classareas_call(path: str, **parameters: str) -> partial:
    return partial(
        run_algorithm, "classareas", MAP=path, OUTPUT=get_scratch_path("areas.csv"), **parameters
    )


def _sum_areas(path: str) -> None:
    """It neither repairs polygons nor looks for overlaps."""
    measured = run_algorithm(
        "native:fieldcalculator", INPUT=path, FIELD_NAME="a", FORMULA="$area", OUTPUT="memory:"
    )
    run_algorithm(
        "qgis:statisticsbycategories",
        INPUT=measured["OUTPUT"],
        VALUES_FIELD_NAME="a",
        CATEGORIES_FIELD_NAME=["cover"],
        OUTPUT="memory:",
    )


def _look_up_classes(path: str, count: int, radius: float) -> None:
    context = QgsProcessingContext()
    class_map = build_class_map(
        QgsProcessingUtils.mapLayerFromString(path, context), 1, "cover", context
    )
    box, rng = class_map.extent, np.random.default_rng(1)
    x = rng.uniform(box.xMinimum(), box.xMaximum(), count)
    y = rng.uniform(box.yMinimum(), box.yMaximum(), count)
    class_map.read_classes(Points(x, y, class_map.crs), NO_PROGRESS, radius)
