"""The Python API, compared with scikit-learn's error matrix and kappa."""

from __future__ import annotations

import importlib
import subprocess
import sys
from collections.abc import Iterator
from functools import cache, partial
from pathlib import Path
from types import ModuleType

import numpy as np
from generated import get_cached_path, get_scratch_path
from generated_tables import generate_labels
from harness import Case, Peer, report_skipped_peer

from thematic_accuracy import core

TITLE = "The Python API"

# Installed without dependencies, so that it uses the numpy and scipy of QGIS.
_REQUIREMENTS = ("scikit-learn", "cloudpickle", "joblib", "narwhals", "threadpoolctl")
_MILLION = 10**6


def bench_python_api() -> Iterator[Case]:
    for count, classes in [(10 * _MILLION, 9), (_MILLION, 2), (_MILLION, 200)]:
        mapped, reference = generate_labels(count, 2, classes)
        areas = dict.fromkeys(range(1, classes + 1), 1000)
        title = f"assess from Python, {count:,} labels, {classes} classes"
        yield Case(
            title, partial(core.assess, mapped, reference, areas), _build_peers(mapped, reference)
        )
    class_names = np.array(["water", "forest", "crops", "grass", "town"])
    mapped, reference = (
        class_names[codes - 1] for codes in generate_labels(_MILLION, 2, len(class_names))
    )
    for kind, columns in {
        "an array": (mapped, reference),
        "a list": (mapped.tolist(), reference.tolist()),
    }.items():
        title = f"1,000,000 words in {kind}"
        yield Case(title, partial(core.assess, *columns), _build_peers(*columns))
    assess_small = partial(core.assess, *generate_labels(500, 2))
    yield Case("assess from Python, 500 labels", assess_small, max_seconds=0.1)
    result = assess_small()
    yield Case("writing a report", partial(core.write_report, result, get_scratch_path("api.html")))


def _build_peers(mapped: object, reference: object) -> list[Peer]:
    """scikit-learn computes no intervals, areas or per-class statistics."""
    metrics = _import_scikit_learn()
    if metrics is None:
        return []

    def run_peer() -> None:
        metrics.confusion_matrix(reference, mapped)
        metrics.cohen_kappa_score(reference, mapped)

    return [Peer("scikit-learn matrix and kappa", run_peer)]


@cache
def _import_scikit_learn() -> ModuleType | None:
    """Import scikit-learn from the benchmark cache, which leaves the test environment unchanged."""

    def install_packages(target_directory: Path) -> None:
        pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-deps", "--retries", "1"]
        arguments = ["--only-binary", ":all:", "--target", str(target_directory), *_REQUIREMENTS]
        subprocess.run([*pip, *arguments], check=True, capture_output=True)

    try:
        sys.path.append(
            get_cached_path(f"scikit-learn-{sys.implementation.cache_tag}", install_packages)
        )
        return importlib.import_module("sklearn.metrics")
    except (subprocess.CalledProcessError, ImportError):
        report_skipped_peer("scikit-learn", "pip could not install it for this Python")
        return None
