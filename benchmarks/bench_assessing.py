"""Assessing and comparing, compared with a peer or the cost of reading the input."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

import numpy as np
from generated import SpeckledMap, get_cached_path, get_scratch_path
from generated_tables import get_labels_path
from harness import Case, Peer, run_algorithm, share_workload
from osgeo import gdal
from peers import build_feature_read_peer, build_native_count_peer, build_raster_read_peer

TITLE = "Assessing"
MAX_MEGABYTES = 300
MILLION = 10**6
BOOTSTRAP_OPTIONS = {"BOOTSTRAP": 10_000, "SEED": 1}


def bench_assess_standard() -> Iterator[Case]:
    standard = SpeckledMap()
    path, assess = standard.get_path(), _build_assess_call(standard, 1000)
    peers = [build_native_count_peer(path, target=3), build_raster_read_peer(path, target=None)]
    yield Case("assess, standard map, 1,000 points", assess, peers, MAX_MEGABYTES)
    bootstrap = _build_assess_call(standard, 1000, **BOOTSTRAP_OPTIONS)
    yield Case("assess, standard map, 10,000 replicates", bootstrap, peers[:1], MAX_MEGABYTES)


def bench_assess_variants() -> Iterator[Case]:
    for title, synthetic_map, point_count, options in [
        ("2 classes, Int16, 1,000 points", SpeckledMap(8192, 2, "int16"), 1000, {}),
        ("LZW strips, 1,000 points", SpeckledMap(8192, tile=None, compression="LZW"), 1000, {}),
        ("40 classes, 5,000 points", SpeckledMap(size=8192, classes=40), 5000, {}),
        ("200 classes, 20,000 points", SpeckledMap(size=8192, classes=200), 20_000, {}),
        (
            "200 classes, 10,000 replicates",
            SpeckledMap(size=8192, classes=200),
            20_000,
            BOOTSTRAP_OPTIONS,
        ),
        ("degrees, 1,000 points", SpeckledMap(size=8192, epsg=4326), 1000, {}),
        ("majority within 500 m, 1,000 points", SpeckledMap(size=8192), 1000, {"RADIUS": 500}),
        ("a million points", SpeckledMap(size=8192), MILLION, {}),
    ]:
        workload = share_workload(
            _sample_and_count_natively,
            synthetic_map.get_path(),
            synthetic_map.get_samples_path(point_count),
        )
        peer = Peer("QGIS raster sampling and count", workload)
        yield Case(
            f"assess, {title}", _build_assess_call(synthetic_map, point_count, **options), [peer]
        )


def bench_many_classes_and_groups() -> Iterator[Case]:
    rng, class_count, row_count = np.random.default_rng(1), 1000, 100_000
    mapped, other = rng.integers(1, class_count + 1, (2, row_count))
    reference = np.where(rng.random(row_count) < 0.8, mapped, other)
    tables = {
        "map_class,reference,zone": (mapped, reference, rng.integers(20, size=row_count)),
        "class,hectares": (np.arange(1, class_count + 1), rng.integers(10, 1000, class_count)),
    }
    samples, sizes = (get_scratch_path(f"many_classes_{index}.csv") for index in range(2))
    for path, (header, columns) in zip((samples, sizes), tables.items()):
        np.savetxt(path, np.transpose(columns), "%d", ",", header=header, comments="")
    inputs = {"SAMPLES": samples, "SIZES": sizes, "GROUP_FIELD": "zone", "GROUP_MODE": "domains"}
    for key, name in (("REPORT", "many_classes.html"), ("RESULTS", "many_classes.json")):
        outputs = {"REPORT": None, "RESULTS": None, key: get_scratch_path(name)}
        yield Case(
            f"assess, 1,000 classes in 20 groups, {key}",
            partial(run_algorithm, "assess", **inputs, **outputs),
            max_megabytes=MAX_MEGABYTES,
            max_seconds=3 if key == "REPORT" else None,
        )


def bench_million_rows() -> Iterator[Case]:
    for suffix in ("gpkg", "csv"):
        path = get_labels_path(MILLION, suffix)
        for algorithm, fields, options in [
            ("assess", ["a"], {"PREDICTED_FIELD": "a"}),
            ("comparemaps", ["a", "b", "c"], {"PREDICTED_FIELDS": ["a", "b", "c"]}),
            ("compareinterpreters", ["a", "b"], {"LABEL_FIELDS": ["reference", "a", "b"]}),
            ("assesspresence", ["score"], {"SCORE_FIELD": "score", "PRESENT": "1"}),
        ]:
            workload = partial(
                run_algorithm, algorithm, SAMPLES=path, **_get_report_outputs(), **options
            )
            peer = build_feature_read_peer(path, "reference", *fields)
            yield Case(f"{algorithm}, a million rows of {suffix}", workload, [peer])


def bench_compare_maps() -> Iterator[Case]:
    first, second = SpeckledMap(), SpeckledMap(noise_seed=1)
    maps, samples = [first.get_path(), second.get_path()], first.get_samples_path(1000)
    workload = partial(
        run_algorithm, "comparemaps", SAMPLES=samples, MAPS=maps, **_get_report_outputs()
    )
    yield Case(
        "comparemaps, two standard maps",
        workload,
        [build_native_count_peer(maps[0])],
        MAX_MEGABYTES,
    )


def bench_presence_surface() -> Iterator[Case]:
    classes = SpeckledMap(size=8192, classes=200, dtype="float32")
    scores = get_cached_path("scores-8192.tif", partial(_write_scores, classes.get_path()))
    for title, path in [("scores", scores), ("map of 200 classes", classes.get_path())]:
        workload = partial(
            run_algorithm,
            "assesspresence",
            SAMPLES=classes.get_samples_path(1000),
            MAP=path,
            PRESENT="1",
            **_get_report_outputs(),
        )
        yield Case(
            f"assesspresence, 8,192² Float32 {title}",
            workload,
            [build_raster_read_peer(path)],
            MAX_MEGABYTES,
        )


def _write_scores(classes: str, path: Path) -> None:
    """Continuous, and highest on class 1."""
    options = ["TILED=YES", "COMPRESS=DEFLATE", "ZLEVEL=1"]
    dataset = gdal.Translate(str(path), classes, creationOptions=options)
    values = dataset.ReadAsArray()
    noise = np.random.default_rng(1).random(values.shape, np.float32)
    dataset.GetRasterBand(1).WriteArray((1 / values + noise) / 2)


def _get_report_outputs() -> dict[str, str]:
    return {"REPORT": get_scratch_path("report.html"), "RESULTS": get_scratch_path("results.json")}


def _build_assess_call(
    synthetic_map: SpeckledMap, point_count: int, **options: object
) -> partial[object]:
    samples = synthetic_map.get_samples_path(point_count)
    return partial(
        run_algorithm,
        "assess",
        SAMPLES=samples,
        MAP=synthetic_map.get_path(),
        **_get_report_outputs(),
        **options,
    )


def _sample_and_count_natively(map_path: str, samples: str) -> None:
    """The two steps that a user of QGIS alone takes before any statistics."""
    run_algorithm("native:rastersampling", INPUT=samples, RASTERCOPY=map_path, OUTPUT="memory:")
    build_native_count_peer(map_path).workload()
