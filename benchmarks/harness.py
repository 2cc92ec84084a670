"""Benchmark cases, and the measurement of their time and memory."""

from __future__ import annotations

import ctypes
import gc
import re
import sys
import traceback
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from functools import cache, partial
from math import inf
from pathlib import Path
from typing import Any

from generated import clear_statistics_caches

Workload = Callable[[], object]
Clock = Callable[[], float]

_PROC_SELF = Path("/proc/self")
_MAX_REPETITIONS = 5
_TIME_BUDGET_SECONDS = 3  # a workload is not repeated once its runs have taken this long
_SLOW_PEER_SECONDS = 1  # a slower peer is timed once for all the cases that share it

_slow_peers: dict[Workload, list[float]] = {}


@dataclass(frozen=True)
class Peer:
    """An alternative implementation. `target` is the minimum ratio of its time to ours.

    For a peer that only reads the input, 0.5 allows us twice its time.
    """

    name: str
    workload: Workload
    target: float | None = 2.0


@dataclass(frozen=True)
class Case:
    title: str
    workload: Workload
    peers: Sequence[Peer] = ()
    max_megabytes: float | None = None
    in_this_process: bool = True  # memory is measured only if True
    max_seconds: float | None = None  # the target of a case that is judged by no peer
    is_self_timed: bool = False  # the workload returns its own measurement, in seconds


def run_algorithm(algorithm: str, **parameters: Any) -> dict[str, Any]:
    """Run one of our algorithms by name, or any other by its full id."""
    import processing

    full_id = algorithm if ":" in algorithm else f"thematicaccuracy:{algorithm}"
    return processing.run(full_id, parameters)


@cache
def share_workload(function: Callable[..., object], *arguments: Hashable) -> Workload:
    """Return one workload object per `function` and `arguments`, so that it is timed once."""
    return partial(function, *arguments)


def measure_case(case: Case, clock: Clock) -> tuple[float, float | None, list[float | None]]:
    """Return our minimum time, our memory, and each peer's minimum time (None if it failed).

    Runs are interleaved, so that temporary system load affects all implementations.
    """
    first, megabytes = _measure_first_run(case, clock)
    plugin_times = [first]
    peer_times = [list(_slow_peers.get(peer.workload, ())) for peer in case.peers]
    for _ in range(_MAX_REPETITIONS):
        for peer, times in zip(case.peers, peer_times):
            if _needs_repetition(times):
                times.append(_time_peer(peer.workload, clock))
            if min(times) >= _SLOW_PEER_SECONDS:
                _slow_peers[peer.workload] = times
        if _needs_repetition(plugin_times):
            plugin_times.append(_time_case(case, clock))
    return (
        min(plugin_times),
        megabytes,
        [None if inf in times else min(times) for times in peer_times],
    )


def _needs_repetition(times: Sequence[float]) -> bool:
    return len(times) < _MAX_REPETITIONS and sum(times) < _TIME_BUDGET_SECONDS


def _time_peer(workload: Workload, clock: Clock) -> float:
    try:
        return _time_workload(workload, clock)
    except Exception:  # a failing peer must not abort the benchmark
        traceback.print_exc(limit=0)
        return inf


def _measure_first_run(case: Case, clock: Clock) -> tuple[float, float | None]:
    """Return the time of `case` and, on Linux, its peak increase of resident memory in MB."""
    if not case.in_this_process or not _PROC_SELF.exists():
        return _time_case(case, clock), None
    gc.collect()
    ctypes.CDLL(None).malloc_trim(0)  # otherwise memory freed earlier is reused, and not counted
    (_PROC_SELF / "clear_refs").write_text("5")  # resets the high-water mark
    baseline = _read_status_megabytes("VmRSS")
    return _time_case(case, clock), _read_status_megabytes("VmHWM") - baseline


def report_skipped_peer(peer: str, reason: str) -> list[Peer]:
    """Print to standard error why `peer` is skipped, and return no peers."""
    print(f"{peer} is not timed: {reason}.", file=sys.stderr)
    return []


def _time_case(case: Case, clock: Clock) -> float:
    return _time_workload(case.workload, clock, case.is_self_timed)


def _time_workload(workload: Workload, clock: Clock, is_self_timed: bool = False) -> float:
    clear_statistics_caches()
    gc.collect()
    start = clock()
    result = workload()
    return result if is_self_timed else clock() - start


def _read_status_megabytes(key: str) -> float:
    kibibytes = re.search(rf"{key}:\s*(\d+)", (_PROC_SELF / "status").read_text())[1]
    return int(kibibytes) * 1024 / 1e6
