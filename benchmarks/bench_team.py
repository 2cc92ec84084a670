"""A team's exchange of labels, compared with copying or reading the same rows."""

from __future__ import annotations

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path

from generated import SpeckledMap, get_cached_path, get_scratch_path
from generated_tables import get_labels_path
from harness import Case, Peer, run_algorithm
from peers import build_feature_read_peer

TITLE = "Labelling in a team"


def bench_points() -> Iterator[Case]:
    """Collect Earth Online's limit of plots."""
    return _generate_cases("50,000 points", 50_000, 1)


def bench_plots() -> Iterator[Case]:
    """Collect Earth Online's limit of points."""
    return _generate_cases("14,000 plots of 5 x 5", 14_000, 5)


def bench_interpreters() -> Iterator[Case]:
    path, fields = get_labels_path(10**6), ["reference", "a", "b"]
    options = {"LABEL_FIELDS": fields, "REPORT": get_scratch_path("report.html")}
    workload = partial(run_algorithm, "compareinterpreters", SAMPLES=path, **options)
    peer = build_feature_read_peer(path, *fields)
    yield Case("compareinterpreters, 3 interpreters, a million rows", workload, [peer])


def _generate_cases(title: str, unit_count: int, grid_size: int) -> Iterator[Case]:
    values = {"MAP": SpeckledMap(size=2048).get_path(), "DESIGN": "simple", "SEED": 1}
    sample = get_cached_path(
        f"drawn-{unit_count}.gpkg",
        lambda path: run_algorithm("drawsample", **values, TOTAL=unit_count, OUTPUT=str(path)),
    )
    directory, output = get_scratch_path("team"), get_scratch_path("labelled.gpkg")

    def export_sample(package_format: str) -> list[str]:
        shutil.rmtree(directory, ignore_errors=True)
        options = {"FORMAT": package_format, "PLOT_GRID": grid_size, "FOLDER": directory}
        return run_algorithm("exportsample", SAMPLES=sample, **options)["FILES"]

    def import_labels(path: str) -> None:
        Path(output).unlink(missing_ok=True)
        run_algorithm("importlabels", SAMPLES=sample, FILES=[path], OUTPUT=output)

    package = shutil.copy(export_sample("gpkg")[0], get_scratch_path("package.gpkg"))
    for name in ("gpkg", "kml", "ceo"):
        workload = partial(export_sample, name)
        yield Case(f"exportsample, {title}, {name}", workload, [_build_copy_peer(package)])
        workload = partial(import_labels, _fill_package(name, export_sample(name)))
        yield Case(f"importlabels, {title}, {name}", workload, [_build_copy_peer(output)])


def _build_copy_peer(path: str) -> Peer:
    def copy_features() -> None:
        Path(output := get_scratch_path("copy.gpkg")).unlink(missing_ok=True)
        run_algorithm("native:savefeatures", INPUT=path, OUTPUT=output)

    return Peer("native:savefeatures", copy_features, target=0.5)


def _fill_package(package_format: str, paths: list[str]) -> str:
    """Give every point class 1, and return the file to import."""
    path = Path(paths[-1])
    if package_format == "gpkg":
        with closing(sqlite3.connect(path)) as database, database:
            for (name,) in database.execute(
                "SELECT name FROM sqlite_master WHERE type = 'trigger'"
            ).fetchall():
                database.execute(f'DROP TRIGGER "{name}"')  # they call GDAL's functions
            database.execute("UPDATE sample SET reference = 1")
    elif package_format == "kml":
        path.write_text(path.read_text().replace("reference: ", "reference: 1"))
    else:
        plot_header, *plots = (line.split(",", 3) for line in Path(paths[0]).read_text().split())
        extras = {plot[2]: plot[3] for plot in plots}
        header, *rows = path.read_text().split()
        lines = (f"{row},a@example.org,{extras[row.split(',')[2]]},1\n" for row in rows)
        path.write_text(f"{header},email,{plot_header[3]},cover\n{''.join(lines)}")
    return str(path)
