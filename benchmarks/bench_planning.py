"""Planning a sample, and selecting records."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from generated import SpeckledMap, get_scratch_path
from harness import Case, Peer, run_algorithm
from peers import build_native_count_peer

TITLE = "Planning and selecting"


def bench_samplesize() -> Iterator[Case]:
    for title, path, options in (
        ("standard map", SpeckledMap().get_path(), {}),
        ("standard map, target class", SpeckledMap().get_path(), {"TARGET_CLASS": "9"}),
        ("standard map, edges", SpeckledMap().get_path(), {"SUBSTRATA": "edges"}),
        ("200 classes", SpeckledMap(size=8192, classes=200).get_path(), {}),
        (
            "200 classes, target class",
            SpeckledMap(size=8192, classes=200).get_path(),
            {"TARGET_CLASS": "9"},
        ),
    ):
        outputs = {"COUNTS": "memory:", "REPORT": get_scratch_path("plan.html")}
        workload = partial(run_algorithm, "samplesize", MAP=path, **outputs, **options)
        yield Case(
            f"samplesize, {title}", workload, [build_native_count_peer(path)], max_megabytes=300
        )


def bench_draw_with_substrata() -> Iterator[Case]:
    path = SpeckledMap().get_path()
    for title, options in {
        "a target class": {"TARGET_CLASS": "9"},
        "edges": {"SUBSTRATA": "edges"},
    }.items():
        workload = partial(
            run_algorithm, "drawsample", MAP=path, TOTAL=800, OUTPUT="memory:", **options
        )
        yield Case(
            f"drawsample, substrata for {title}", workload, [build_native_count_peer(path)], 300
        )


def bench_selectrecords() -> Iterator[Case]:
    for rows in (10_000, 300_000):
        common = {"INPUT": SpeckledMap(size=2048).get_samples_path(rows), "OUTPUT": "memory:"}
        extract = partial(run_algorithm, "native:randomextract", METHOD=0, NUMBER=900, **common)
        yield Case(
            f"selectrecords, 900 of {rows:,} points",
            partial(run_algorithm, "selectrecords", TOTAL=900, **common),
            [Peer("native:randomextract", extract)],
        )
        within = {"FIELD": "predicted", "METHOD": 0, "NUMBER": 100}
        strata = {"STRATUM_FIELD": "predicted", "ALLOCATION": "equal"}
        peer = "qgis:randomextractwithinsubsets"
        yield Case(
            f"selectrecords, 9 strata of {rows:,} points",
            partial(run_algorithm, "selectrecords", TOTAL=900, **strata, **common),
            [Peer(peer, partial(run_algorithm, peer, **within, **common))],
        )
