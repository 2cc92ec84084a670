"""Every algorithm on small inputs, and from the command line on large ones."""

from __future__ import annotations

import compileall
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from checkout import PACKAGE, ROOT, run_qgis_process
from generated import get_scratch_path
from harness import Case, Peer, Workload, report_skipped_peer, run_algorithm, share_workload
from jobs import LARGE, SMALL, generate_jobs

TITLE = "Small inputs, and `qgis_process`"


def bench_small_inputs() -> Iterator[Case]:
    """Without a report, and so without figures. bench_window.py times reports on screen."""
    for job in generate_jobs(SMALL):
        parameters = dict(job.parameters)
        if parameters.pop("REPORT", None):
            parameters |= {"REPORT": None, "RESULTS": get_scratch_path("results.json")}
        workload = partial(run_algorithm, job.algorithm, **parameters)
        yield Case(f"{job.algorithm}, small, without figures", workload, max_seconds=0.1)
    yield Case("exampledata", lambda: run_algorithm("exampledata", **_prepare_example_parameters()))


def bench_qgis_process() -> Iterator[Case]:
    """Start-up is included. Only our profile has the plugin, so peers do not load it."""
    with (
        tempfile.TemporaryDirectory() as plugin_profiles,
        tempfile.TemporaryDirectory() as peer_profiles,
    ):
        try:
            _install_plugin(Path(plugin_profiles))
            run_qgis_process(Path(peer_profiles), "list")  # makes the profile
        except FileNotFoundError:
            report_skipped_peer("qgis_process", "it is not installed")
            return
        for job in generate_jobs(LARGE):
            algorithm = f"thematicaccuracy:{job.algorithm}"
            workload = _build_command(plugin_profiles, algorithm, job.parameters)
            peer_workload = _build_command(peer_profiles, job.peer, job.peer_parameters)
            peers = [Peer(job.peer, peer_workload, job.target)]
            yield Case(f"qgis_process {job.algorithm}", workload, peers, in_this_process=False)
        yield Case(
            "qgis_process exampledata",
            lambda: _build_command(
                plugin_profiles, "thematicaccuracy:exampledata", _prepare_example_parameters()
            )(),
            in_this_process=False,
        )


def _prepare_example_parameters() -> dict[str, Any]:
    shutil.rmtree(get_scratch_path("example"), ignore_errors=True)
    return {"FOLDER": get_scratch_path("example"), "LOAD": False}


def _build_command(profiles: str, algorithm: str, parameters: Mapping[str, Any]) -> Workload:
    arguments = [
        f"{key}={item}"
        for key, value in parameters.items()
        for item in (value if isinstance(value, list) else [value])
    ]
    return share_workload(run_qgis_process, Path(profiles), "run", algorithm, "--", *arguments)


def _install_plugin(profiles: Path) -> None:
    """Install the zip into `profiles` and compile it, as its first use would."""
    packaging = [sys.executable, str(ROOT / "scripts" / "package.py"), str(profiles)]
    subprocess.run(packaging, check=True, capture_output=True)
    plugins = profiles / "profiles" / "default" / "python" / "plugins"
    shutil.unpack_archive(next(profiles.glob("*.zip")), plugins)
    compileall.compile_dir(plugins, quiet=1)
    run_qgis_process(profiles, "plugins", "enable", PACKAGE)
