"""The size and allocation of a sample of a table's rows, which `core.selection` then draws."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Labels
from ..messages import get_argument_name
from ..progress import NO_PROGRESS, Progress
from ..selection.records import RecordFrame, RecordMethod, RecordSample, draw_records
from .allocation import (
    MIN_COUNT_FOR_VARIANCE,
    Allocation,
    allocate_sample,
    apportion_total,
    build_allocation_notices,
)
from .sample_size import compute_binomial_size, round_size_up, validate_exclusive

_DEFAULT_RECORD_MARGIN = 0.05


@dataclass(frozen=True)
class RecordRequest:
    """What `select_records` is to select. At most one of the sizes and `step` is set."""

    total: int | None = None
    share: float | None = None
    margin: float | None = None  # of a proportion of one half; 0.05 if no size or step is set
    confidence: float = 0.95
    allocation: Allocation = Allocation.MINIMUM
    minimum: int | None = None
    method: RecordMethod = RecordMethod.RANDOM
    step: int | None = None  # between the rows of a systematic selection

    def __post_init__(self) -> None:
        validate_exclusive(
            {"total": self.total, "percent": self.share, "margin": self.margin, "step": self.step}
        )

    def choose_value_argument(self, has_size_field: bool, has_order_field: bool) -> str:
        """Return the field argument that `method` reads. Raise if the other one is set."""
        for method, argument, is_set in (
            (RecordMethod.BY_SIZE, "size_field", has_size_field),
            (RecordMethod.SYSTEMATIC, "order_field", has_order_field),
            (RecordMethod.SYSTEMATIC, "step", self.step is not None),
        ):
            if is_set and self.method is not method:
                raise AccuracyError(
                    tr("{parameter} needs the method “{method}”. Choose it, or clear this."),
                    argument,
                    code="field_needs_method",
                    parameter=get_argument_name(argument),
                    method=method.value,
                )
        if self.method is RecordMethod.BY_SIZE and not has_size_field:
            message = tr("Choose the field that holds each row's size.")
            raise AccuracyError(message, "size_field", code="size_field_required")
        return "size_field" if has_size_field else "order_field"

    def allocate_rows(self, sizes: np.ndarray) -> np.ndarray:
        """Return the sample size of each stratum, whose numbers of rows are `sizes`."""
        if self.total is not None:
            minimum = self.minimum if len(sizes) > 1 else 0
            return allocate_sample(self.total, sizes, self.allocation, sizes, minimum)
        row_count, margin = int(sizes.sum()), self.margin or _DEFAULT_RECORD_MARGIN
        if self.share:
            total = round_size_up(self.share * row_count)
        else:
            total = round_size_up(compute_binomial_size(0.5, margin, self.confidence, row_count))
        # A share or a margin holds only while the allocation stays close to proportional.
        minimum = MIN_COUNT_FOR_VARIANCE if self.minimum is None else self.minimum
        min_total = np.minimum(minimum, sizes).sum() if self.allocation is Allocation.MINIMUM else 1
        return allocate_sample(max(total, min_total), sizes, self.allocation, sizes, minimum)


def select_records(
    strata: Labels,
    request: RecordRequest,
    rng: np.random.Generator,
    values: np.ndarray | None = None,
    progress: Progress = NO_PROGRESS,
) -> RecordSample:
    """Select a probability sample of the rows of a table.

    Parameters
    ----------
    strata
        Each row's stratum. Blanks form a stratum of their own.
    request
        The method, size and allocation.
    rng
        The source of randomness.
    values
        Each row's size for BY_SIZE, or its sort key for SYSTEMATIC.
    progress
        Receives the progress, and can cancel.
    """
    values = np.zeros(len(strata)) if values is None else values
    frame = RecordFrame.from_columns(strata, values, request.method)
    sizes = frame.population_sizes
    if request.step and request.step > sizes.max():
        template = tr("{arg.step} is {step:,}, but no stratum has more than {count:,} rows.")
        raise AccuracyError(
            template, "step", code="step_too_large", step=request.step, count=int(sizes.max())
        )
    counts = sizes / request.step if request.step else request.allocate_rows(sizes)
    probabilities = [
        apportion_total(count, values[rows], np.zeros(len(rows)), np.ones(len(rows)))
        if request.method is RecordMethod.BY_SIZE
        else np.full(len(rows), count / len(rows))
        for rows, count in zip(frame.stratum_rows, counts)
    ]
    sample = draw_records(frame, probabilities, rng, progress, request.step)
    counts = np.bincount(sample.row_strata, minlength=len(sizes))
    notices = (*frame.notices, *build_allocation_notices(frame.stratum_names, counts, sizes))
    return replace(sample, notices=notices)
