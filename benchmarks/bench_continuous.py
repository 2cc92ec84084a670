"""`assesscontinuous`, compared with the native algorithms that read the same values."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from generated import SpeckledMap, get_scratch_path
from generated_polygons import get_parcels_path
from generated_tables import get_labels_path
from harness import Case, Peer, run_algorithm, share_workload
from peers import build_feature_read_peer

TITLE = "Continuous maps"
MAX_MEGABYTES = 300


def bench_continuous_raster() -> Iterator[Case]:
    surface = SpeckledMap(size=8192, classes=200, dtype="float32")
    path, samples = surface.get_path(), surface.get_samples_path(1000)
    peer = Peer(
        "QGIS raster sampling and statistics", share_workload(_sample_natively, path, samples)
    )
    workload = _build_call(SAMPLES=samples, MAP=path)
    yield Case("assesscontinuous, 8,192² Float32, 1,000 points", workload, [peer], MAX_MEGABYTES)


def bench_polygon_plots() -> Iterator[Case]:
    path, plots = SpeckledMap().get_path(), get_parcels_path(32, 0.05)
    peer = Peer("QGIS zonal and raster statistics", share_workload(_average_natively, path, plots))
    workload = _build_call(SAMPLES=plots, REFERENCE_FIELD="cover", MAP=path)
    yield Case("assesscontinuous, standard map, 1,024 polygons", workload, [peer], MAX_MEGABYTES)


def bench_million_measurements() -> Iterator[Case]:
    path = get_labels_path(10**6)
    workload = _build_call(SAMPLES=path, PREDICTED_FIELD="score", DESIGN="simple")
    peer = build_feature_read_peer(path, "reference", "score")
    yield Case("assesscontinuous, a million rows", workload, [peer])


def _build_call(**parameters: str) -> partial[object]:
    return partial(
        run_algorithm, "assesscontinuous", REPORT=get_scratch_path("report.html"), **parameters
    )


def _sample_natively(path: str, samples: str) -> None:
    run_algorithm("native:rastersampling", INPUT=samples, RASTERCOPY=path, OUTPUT="memory:")
    run_algorithm("native:rasterlayerstatistics", INPUT=path, BAND=1)


def _average_natively(path: str, plots: str) -> None:
    run_algorithm(
        "native:zonalstatisticsfb", INPUT=plots, INPUT_RASTER=path, STATISTICS=[2], OUTPUT="memory:"
    )
    run_algorithm("native:rasterlayerstatistics", INPUT=path, BAND=1)
