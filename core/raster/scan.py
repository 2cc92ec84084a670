"""The windows of a pass over a raster, and the threads that work through them."""

from __future__ import annotations

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from dataclasses import dataclass
from typing import TypeVar

from ..progress import Progress
from .cells import Raster
from .grid import RasterWindow
from .region import GridRegion

_MAX_THREADS = 12  # each holds a window and its working arrays, so this bounds the memory
_CANCEL_SECONDS = 0.1

Handle = TypeVar("Handle")
Item = TypeVar("Item")
Result = TypeVar("Result")


@dataclass(frozen=True)
class ScanWindow:
    """`is_empty` means that all its cells are equal and in the region, so that one read serves."""

    window: RasterWindow
    is_empty: bool = False

    @property
    def read_window(self) -> RasterWindow:
        """The cells to read: the whole window, or the first cell of an empty one."""
        window = self.window
        return RasterWindow(window.column, window.row, 1, 1) if self.is_empty else window


def plan_scan(
    rasters: Sequence[Raster], region: GridRegion, shape: tuple[int, int], progress: Progress
) -> list[ScanWindow]:
    """Return the windows that cover `region`, in row order, without decoding a cell.

    Windows are cut at the multiples of `shape` (width, height), and those outside the region are
    omitted. Space where none of `rasters` stores data is returned as a few large, empty windows.
    """
    tests = [raster.open_empty_test() for raster in rasters]
    planned: list[ScanWindow] = []
    pending = [(region.bounds, False)] if region.bounds.size else []
    while pending:
        progress.check_cancelled()
        window, is_parent_inside = pending.pop()
        is_inside = is_parent_inside or region.classify_window(window)
        if is_inside is False:
            continue
        if is_inside and all(is_empty(window) for is_empty in tests):
            planned.append(ScanWindow(window, True))
        elif halves := window.bisect(*shape):
            pending += [(half, bool(is_inside)) for half in halves]
        else:
            planned.append(ScanWindow(window))
    return sorted(planned, key=lambda item: (item.window.row, item.window.column))


def get_thread_count() -> int:
    """Return the number of threads that a scan uses."""
    return min(os.cpu_count() or 1, _MAX_THREADS)


def run_scan(
    open_handle: Callable[[], Handle],
    task: Callable[[Handle, Item], Result],
    items: Sequence[Item],
    progress: Progress,
    max_threads: int = _MAX_THREADS,
) -> Iterator[Result]:
    """Yield `task(handle, item)` for each item in order, working on all cores.

    Each thread has a handle of its own, usually a `Reader`. Only a few results wait at a time.
    """
    threads = min(get_thread_count(), max_threads)
    local = threading.local()

    def run_task(item: Item) -> Result:
        if not hasattr(local, "handle"):
            local.handle = open_handle()
        return task(local.handle, item)

    pool = ThreadPoolExecutor(threads)
    try:
        queue_size = threads + 6
        pending: deque[Future[Result]] = deque(
            pool.submit(run_task, item) for item in items[:queue_size]
        )
        for done in range(len(items)):
            progress(done / len(items))
            while not wait([pending[0]], _CANCEL_SECONDS).done:
                progress.check_cancelled()
            if done + queue_size < len(items):
                pending.append(pool.submit(run_task, items[done + queue_size]))
            yield pending.popleft().result()
    finally:
        pool.shutdown(cancel_futures=True)


def map_in_threads(
    task: Callable[[Item], Result], items: Sequence[Item], progress: Progress
) -> Iterator[Result]:
    """Yield `task(item)` in order. It is faster only if `task` releases the GIL."""
    return run_scan(object, lambda _, item: task(item), items, progress)
