"""Use this checkout as the package `thematic_accuracy`, whatever its directory is named."""

from __future__ import annotations

import gc
import importlib.util
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

PACKAGE = "thematic_accuracy"
ROOT = Path(__file__).resolve().parents[1]

# conda enables it, and PROJ would then download datum grids during tests and benchmarks.
os.environ["PROJ_NETWORK"] = "OFF"


def register_package() -> None:
    """Import the repository root under the name `PACKAGE`."""
    spec = importlib.util.spec_from_file_location(
        PACKAGE, ROOT / "__init__.py", submodule_search_locations=[str(ROOT)]
    )
    sys.modules[PACKAGE] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules[PACKAGE])


@contextmanager
def start_qgis() -> Iterator[Any]:
    """Start QGIS with a temporary profile, Processing and our provider. Use once per process."""
    from qgis.core import QgsApplication

    with tempfile.TemporaryDirectory() as profile_directory:
        os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
        os.environ.setdefault("XDG_RUNTIME_DIR", profile_directory)  # or Qt prints a warning
        os.environ["QGIS_CUSTOM_CONFIG_PATH"] = profile_directory
        app = QgsApplication([], True)
        app.initQgis()
        sys.path.append(str(Path(app.pkgDataPath()) / "python" / "plugins"))
        from processing.core.Processing import Processing

        from thematic_accuracy.processing_provider.provider import Provider

        Processing.initialize()
        provider = Provider()
        app.processingRegistry().addProvider(provider)
        yield app
        _delete_leaked_layers()
        app.exitQgis()


def _delete_leaked_layers() -> None:
    """Delete the layers in the stack frames that QGIS leaks when an algorithm fails.

    A layer that is destroyed after `exitQgis` uses data providers that are already freed.
    """
    from qgis.core import QgsMapLayer
    from qgis.PyQt import sip

    gc.collect()
    for layer in [item for item in gc.get_objects() if issubclass(type(item), QgsMapLayer)]:
        if not sip.isdeleted(layer) and sip.ispyowned(layer):
            sip.delete(layer)


def run_qgis_process(profiles_directory: Path, *arguments: str) -> str:
    """Run `run_qgis_process` with `arguments` in `profiles_directory`, and return its output."""
    environment = {
        **os.environ,
        "QGIS_CUSTOM_CONFIG_PATH": str(profiles_directory),
        "QT_QPA_PLATFORM": "offscreen",
    }
    process = subprocess.run(
        ["qgis_process", *arguments],
        cwd=profiles_directory,
        env=environment,
        capture_output=True,
        encoding="utf-8",
    )
    if process.returncode:
        raise RuntimeError(f"qgis_process failed:\n{process.stdout}\n{process.stderr}")
    return process.stdout
