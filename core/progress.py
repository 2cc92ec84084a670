"""Progress and cancellation of long computations."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar

from .errors import CancelledError
from .i18n import tr


@dataclass(frozen=True)
class Progress:
    """Call it with the fraction done; it raises `CancelledError` once the user has cancelled."""

    callback: Callable[[float], object] = lambda fraction: None
    is_cancelled: Callable[[], bool] = lambda: False

    def __call__(self, fraction: float) -> None:
        self.check_cancelled()
        self.callback(fraction)

    def check_cancelled(self) -> None:
        """Raise `CancelledError` if the user has cancelled."""
        if self.is_cancelled():
            raise CancelledError(tr("Cancelled. Nothing was written."), code="cancelled")

    def slice_range(self, start: float, end: float) -> Progress:
        """Return the progress of a step that spans the fractions `start` to `end` of this one."""
        return Progress(
            lambda fraction: self.callback(start + fraction * (end - start)), self.is_cancelled
        )

    def split_steps(self, step_count: int) -> list[Progress]:
        """Return the progress of each of `step_count` equal steps."""
        return [
            self.slice_range(step / step_count, (step + 1) / step_count)
            for step in range(step_count)
        ]


NO_PROGRESS = Progress()
Item = TypeVar("Item")
_PROGRESS_STEPS = 200


def track_progress(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    """Yield `items`, and report the fraction yielded to `progress`."""
    step = min(len(items) // _PROGRESS_STEPS + 1, 256)
    for start in range(0, len(items), step):
        progress(start / len(items))
        yield from items[start : start + step]
