"""Reading and writing tables of a million rows, and assessing a saved matrix."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from generated import SpeckledMap, get_cached_path, get_scratch_path
from generated_tables import get_matrix_path
from harness import Case, Peer, run_algorithm
from peers import build_feature_read_peer
from qgis.core import QgsVectorLayer

from thematic_accuracy.core.progress import NO_PROGRESS
from thematic_accuracy.processing_provider.sources.tables.files import create_table_source

TITLE = "Tables"
ROW_COUNT = 1_000_000
FIELDS = ["predicted", "reference"]


def _read_with_plugin(path: str) -> None:
    table = create_table_source(QgsVectorLayer(path), "SAMPLES").read_table(
        FIELDS, NO_PROGRESS, points=True
    )
    for field in FIELDS:
        table.get_labels(field)


def _build_pyqgis_peer(path: str) -> Peer:
    def visit_each_feature() -> None:
        for feature in QgsVectorLayer(path).getFeatures():
            feature.attributes()
            feature.geometry()

    return Peer("a PyQGIS loop over the features", visit_each_feature, target=0.5)


def _get_converted_samples(name: str) -> str:
    source = SpeckledMap().get_samples_path(ROW_COUNT)
    return get_cached_path(
        name, lambda path: run_algorithm("native:savefeatures", INPUT=source, OUTPUT=str(path))
    )


def bench_reading() -> Iterator[Case]:
    for kind, path in (
        ("GeoPackage", SpeckledMap().get_samples_path(ROW_COUNT)),
        ("CSV", _get_converted_samples("million-samples.csv")),
    ):
        yield Case(
            f"read a million rows, {kind}",
            partial(_read_with_plugin, path),
            [_build_pyqgis_peer(path)],
        )


def bench_writing() -> Iterator[Case]:
    path = SpeckledMap().get_samples_path(ROW_COUNT // 5)
    inputs = {"SAMPLES": path, "PREDICTED_FIELD": "predicted"}
    copy = Peer(
        "native:savefeatures",
        lambda: run_algorithm(
            "native:savefeatures", INPUT=path, OUTPUT=get_scratch_path("copy.gpkg")
        ),
        target=0.5,
    )

    def assess_to_file(name: str, is_new: bool) -> None:
        if is_new:
            Path(get_scratch_path(name)).unlink(missing_ok=True)
        run_algorithm("assess", **inputs, OUTPUT=get_scratch_path(name))

    for title, name, is_new in (
        ("a new GeoPackage", "assessed.gpkg", True),
        ("an existing GeoPackage", "assessed.gpkg", False),
        ("CSV", "assessed.csv", True),
    ):
        yield Case(
            f"assess 200,000 points and write them to {title}",
            partial(assess_to_file, name, is_new),
            [copy],
        )


def bench_matrices() -> Iterator[Case]:
    for classes in (40, 200, 1000):
        path = get_matrix_path(classes)
        workload = partial(
            run_algorithm, "assessmatrix", MATRIX=path, REPORT=get_scratch_path("matrix.html")
        )
        yield Case(
            f"assessmatrix with its report, {classes} classes",
            workload,
            [build_feature_read_peer(path)],
        )
