"""A run of every algorithm, small and large, shared by the benchmarks of each entry point.

Each peer is the nearest single algorithm of QGIS. Some do the same job, and must take twice our
time. The others only read the input, and must take half of it.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from generated import SpeckledMap, get_scratch_path
from generated_tables import get_labels_path, get_matrix_path
from harness import run_algorithm

_SAME_JOB_TARGET, _READING_TARGET = 2.0, 0.5


@dataclass(frozen=True)
class BenchmarkJob:
    algorithm: str
    parameters: Mapping[str, Any]
    peer: str
    peer_parameters: Mapping[str, Any]
    target: float


@dataclass(frozen=True)
class InputSize:
    title: str
    side: int  # of the maps
    rows: int
    classes: int  # of the saved matrix


SMALL = InputSize("small", side=1024, rows=500, classes=5)
LARGE = InputSize("large", side=16_384, rows=10**6, classes=200)


def generate_jobs(size: InputSize) -> Iterator[BenchmarkJob]:
    synthetic_map, second_path = (
        SpeckledMap(size=size.side),
        SpeckledMap(size=size.side, noise_seed=1).get_path(),
    )
    path, samples = synthetic_map.get_path(), synthetic_map.get_samples_path(min(size.rows, 1000))
    report, table, points = (
        get_scratch_path("report.html"),
        get_scratch_path("table.csv"),
        get_scratch_path("points.fgb"),
    )

    counting_peer = (
        "native:rasterlayeruniquevaluesreport",
        {"INPUT": path, "BAND": 1, "OUTPUT_TABLE": table},
    )
    for algorithm, parameters in {
        "classareas": {"MAP": path, "OUTPUT": get_scratch_path("areas.csv")},
        "samplesize": {"MAP": path, "REPORT": report},
        "drawsample": {"MAP": path, "TOTAL": 800, "SEED": 1, "OUTPUT": points},
        "assess": {"MAP": path, "SAMPLES": samples, "REPORT": report},
        "estimatearea": {"MAP": path, "SAMPLES": samples, "REPORT": report},
        "assesscontinuous": {"MAP": path, "SAMPLES": samples, "REPORT": report},
        "comparemaps": {"MAPS": [path, second_path], "SAMPLES": samples, "REPORT": report},
        "crosstabulate": {"MAP": path, "REFERENCE": second_path, "REPORT": report},
    }.items():
        yield BenchmarkJob(algorithm, parameters, *counting_peer, _SAME_JOB_TARGET)

    rows = get_labels_path(size.rows)
    pairs = {"INPUT": rows, "CATEGORIES_FIELD_NAME": ["a", "b"], "OUTPUT": table}
    interpreters = {"SAMPLES": rows, "LABEL_FIELDS": ["a", "b"], "REPORT": report}
    yield BenchmarkJob(
        "compareinterpreters", interpreters, "qgis:statisticsbycategories", pairs, _SAME_JOB_TARGET
    )
    extract = {"INPUT": rows, "METHOD": 0, "NUMBER": 100, "OUTPUT": table}
    selection = {"INPUT": rows, "TOTAL": 100, "OUTPUT": "TEMPORARY_OUTPUT"}
    yield BenchmarkJob(
        "selectrecords", selection, "native:randomextract", extract, _SAME_JOB_TARGET
    )
    yield BenchmarkJob(
        "assesspresence",
        {"SAMPLES": rows, "SCORE_FIELD": "score", "PRESENT": "1", "REPORT": report},
        *_get_reading_peer(rows, "score"),
    )
    models = {"SAMPLES": rows, "SCORE_FIELDS": ["score", "a"], "PRESENT": "1", "REPORT": report}
    yield BenchmarkJob("comparemodels", models, *_get_reading_peer(rows, "score"))

    matrix, analyses = (
        get_matrix_path(size.classes),
        [get_scratch_path("first.json"), get_scratch_path("second.json")],
    )
    reading_peer = _get_reading_peer(matrix, "field_1")
    yield BenchmarkJob("assessmatrix", {"MATRIX": matrix, "REPORT": report}, *reading_peer)
    for file in analyses:
        run_algorithm("assessmatrix", MATRIX=matrix, RESULTS=file)
    yield BenchmarkJob("compareanalyses", {"ANALYSES": analyses, "REPORT": report}, *reading_peer)


def _get_reading_peer(path: str, field: str) -> tuple[str, dict[str, str], float]:
    """QGIS runs this under its older name too."""
    return (
        "qgis:basicstatisticsforfields",
        {"INPUT_LAYER": path, "FIELD_NAME": field},
        _READING_TARGET,
    )
