"""Time the plugin and its peers, and print the tables of docs/performance.md.

Each `bench_*` function of each `bench_*.py` file here yields `harness.Case` objects. A file's
`TITLE` heads its table.
"""

from __future__ import annotations

import argparse
import importlib
import os
import platform
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path

BENCHMARK_DIRECTORY = Path(__file__).resolve().parent
sys.path[:0] = [str(BENCHMARK_DIRECTORY), str(BENCHMARK_DIRECTORY.parent / "scripts")]

from checkout import register_package, start_qgis
from harness import Case, Clock, measure_case

HEADINGS = ("Case", "Ours (s)", "MB", "Peer", "Peer ÷ ours", "Target")
MET, MISSED = "met", "**missed**"
# The jobs that users wait for: functions, each with the number of its first cases to run.
HEADLINE = {
    "bench_maps.bench_areas_standard": 1,
    "bench_maps.bench_areas_of_real_map": 1,
    "bench_maps.bench_areas_of_many_classes": 1,
    "bench_maps.bench_areas_in_study_area": 1,
    "bench_maps.bench_areas_of_polygons": 2,
    "bench_empty_space.bench_sparse_file": 2,
    "bench_empty_space.bench_distant_tiles": 2,
    "bench_empty_space.bench_small_part": 1,
    "bench_planning.bench_samplesize": 1,
    "bench_drawing.bench_standard_map": 2,
    "bench_planning.bench_selectrecords": 1,
    "bench_team.bench_points": 2,
    "bench_team.bench_interpreters": 1,
    "bench_assessing.bench_assess_standard": 1,
    "bench_reference.bench_polygon_samples": 1,
    "bench_assessing.bench_many_classes_and_groups": 1,
    "bench_assessing.bench_compare_maps": 1,
    "bench_reference.bench_census_standard": 2,
    "bench_area_estimation.bench_plots_by_region_and_period": 1,
    "bench_assessing.bench_presence_surface": 1,
    "bench_models.bench_score_fields": 1,
    "bench_continuous.bench_continuous_raster": 1,
    "bench_api.bench_python_api": 1,
    "bench_every_algorithm.bench_small_inputs": 4,
    "bench_window.bench_first_use": 2,
}

Section = tuple[str, list[Callable[[], Iterator[Case]]]]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("words", nargs="*", help="run if FILE.FUNCTION contains one of these")
    parser.add_argument("--cpu", action="store_true", help="use CPU time, on a busy machine")
    parser.add_argument(
        "--headline", action="store_true", help="run only the jobs that users wait for"
    )
    options = parser.parse_args()
    clock = _get_cpu_seconds if options.cpu else time.perf_counter

    started = time.perf_counter()
    register_package()
    with start_qgis():
        print(f"{_describe_machine()}; {'CPU' if options.cpu else 'elapsed'} time.")
        verdicts = Counter()
        find_sections = _find_headline if options.headline else _find_sections
        for title, functions in find_sections(options.words):
            print(
                f"\n## {title}\n",
                _format_row(*HEADINGS),
                _format_row(*["---"] * len(HEADINGS)),
                sep="\n",
            )
            for case in (case for function in functions for case in function()):
                for cells in _measure_rows(case, clock):
                    print(_format_row(*cells), flush=True)
                    verdicts[cells[-1].partition(", ")[2]] += 1
        minutes, targets = (time.perf_counter() - started) / 60, verdicts[MET] + verdicts[MISSED]
        print(f"\n{verdicts[MET]} of {targets} targets are met. This took {minutes:.1f} minutes.")


def _get_cpu_seconds() -> float:
    """Return the CPU time of this process and of its finished subprocesses."""
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def _find_headline(words: list[str]) -> Iterator[Section]:
    def list_cases(name: str) -> Iterator[Case]:
        module, function = name.split(".")
        return islice(getattr(importlib.import_module(module), function)(), HEADLINE[name])

    yield "Jobs", [partial(list_cases, name) for name in HEADLINE if _is_selected(name, words)]


def _is_selected(name: str, words: list[str]) -> bool:
    return not words or any(word in name for word in words)


def _find_sections(words: list[str]) -> Iterator[Section]:
    for file in sorted(BENCHMARK_DIRECTORY.glob("bench_*.py")):
        module = importlib.import_module(file.stem)
        functions = [
            function
            for name, function in vars(module).items()
            if name.startswith("bench_") and _is_selected(f"{file.stem}.{name}", words)
        ]
        if functions:
            yield module.TITLE, functions


def _measure_rows(case: Case, clock: Clock) -> Iterator[tuple[str, ...]]:
    """Yield one row per peer of `case`, with the plugin's measurements in the first."""
    seconds, megabytes, peer_seconds = measure_case(case, clock)
    case_cells = (case.title, f"{seconds:.3f}", _format_memory(megabytes, case.max_megabytes))
    if case.max_seconds is not None:
        verdict = MET if seconds < case.max_seconds else MISSED
        yield *case_cells, "", "", f"under {case.max_seconds:g} s, {verdict}"
        case_cells = ("", "", "")
    elif not case.peers:
        yield *case_cells, "", "", ""
    for peer, peer_time in zip(case.peers, peer_seconds):
        if peer_time is None:
            yield *case_cells, peer.name, "failed", ""
        else:
            ratio = peer_time / seconds
            yield *case_cells, peer.name, f"{ratio:.2f}", _format_verdict(peer.target, ratio)
        case_cells = ("", "", "")


def _format_memory(megabytes: float | None, limit: float | None) -> str:
    if megabytes is None:
        return ""
    is_over = limit is not None and megabytes >= limit
    return f"{megabytes:.0f}, **over** {limit:g}" if is_over else f"{megabytes:.0f}"


def _format_verdict(target: float | None, ratio: float) -> str:
    return "" if target is None else f"{target:g}, {MET if ratio >= target else MISSED}"


def _format_row(*cells: str) -> str:
    return f"| {' | '.join(cells)} |"


def _describe_machine() -> str:
    from osgeo import gdal
    from qgis.core import Qgis

    system = f"{platform.system()} {platform.machine()}, {os.cpu_count()} cores"
    return f"QGIS {Qgis.version()}, GDAL {gdal.__version__}, {system}"


if __name__ == "__main__":
    main()
