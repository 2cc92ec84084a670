"""Probability samples of the rows of a table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import numpy as np

from ..areas import AreaMethod
from ..design import stored_fields
from ..design.sample_design import StoredMethod
from ..design.stored_design import build_stored_columns, build_stored_design
from ..design.stratification import StratumTable
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels
from ..notices import Notice, build_notice
from ..progress import Progress
from .frame import sum_by_stratum
from .strata import validate_stratum_count

BLANK_STRATUM = "(blank)"  # stored in the output, so never translated


class RecordMethod(StrEnum):
    RANDOM = "random"
    SYSTEMATIC = "systematic"
    BY_SIZE = "size"  # probability proportional to size


class SelectionMode(StrEnum):
    """How the drawn rows change a layer's selection, which also limits the rows to draw from."""

    NEW = "new"
    ADD = "add"  # draws from the unselected rows
    REMOVE = "remove"  # draws from the selected rows, and deselects those drawn
    SUBSET = "subset"  # draws from the selected rows, and deselects the others

    def restrict_rows(self, rows: np.ndarray, is_selected: np.ndarray) -> np.ndarray:
        """Return those of the indices `rows` that can be drawn. `is_selected` masks all rows."""
        if self is SelectionMode.NEW:
            return rows
        rows = rows[is_selected[rows] != (self is SelectionMode.ADD)]
        if not len(rows):
            template = (
                tr("{arg.selection_mode} is “{mode}”, but every row is selected already.")
                if self is SelectionMode.ADD
                else tr("{arg.selection_mode} is “{mode}”, but no row is selected. Select some.")
            )
            raise AccuracyError(template, "selection_mode", code="no_rows_to_draw", mode=self.value)
        return rows


@dataclass(frozen=True)
class RecordFrame:
    """The rows that `method` can select."""

    method: RecordMethod
    stratum_names: tuple[Label, ...]
    stratum_rows: Sequence[np.ndarray]  # each stratum's row indices, in the order of their values
    notices: tuple[Notice, ...]

    @classmethod
    def from_columns(cls, strata: Labels, values: np.ndarray, method: RecordMethod) -> RecordFrame:
        """Build from each row's stratum and its value: a size, or a key to sort by."""
        validate_stratum_count(len(strata.values), "strata")
        codes = np.where(strata.is_missing, len(strata.values), strata.codes)
        rows, notices = np.arange(len(strata)), []
        if method is RecordMethod.BY_SIZE:
            rows, notices = np.flatnonzero(values > 0), _validate_sizes(values)
        strata = Labels.from_codes([*strata.values, BLANK_STRATUM], codes[rows])
        rows = rows[np.lexsort((values[rows], strata.codes))]
        stratum_rows = np.split(rows, np.bincount(strata.codes).cumsum()[:-1])
        return cls(method, strata.values, stratum_rows, tuple(notices))

    @property
    def population_sizes(self) -> np.ndarray:
        return np.array([len(rows) for rows in self.stratum_rows])


@dataclass(frozen=True)
class RecordSample:
    """Selected rows, in random order so that any prefix is a random sample too."""

    frame: RecordFrame
    rows: np.ndarray
    row_strata: np.ndarray  # the stratum index of each selected row
    inclusion_probabilities: np.ndarray
    notices: tuple[Notice, ...] = ()

    def build_columns(self, seed: int) -> dict[str, Any]:
        """Return the stored fields of the selected rows."""
        frame, count = self.frame, len(self.rows)
        sizes = frame.population_sizes
        table = StratumTable(frame.stratum_names, sizes, AreaMethod.UNKNOWN, self.row_strata, sizes)
        is_by_size = frame.method is RecordMethod.BY_SIZE
        method = StoredMethod.BY_SIZE if is_by_size else StoredMethod.RECORDS
        columns = build_stored_columns(build_stored_design(method, table))
        method_column = columns.pop(stored_fields.DESIGN)
        return {
            stored_fields.SAMPLE_ID: np.arange(1, count + 1),
            **columns,
            stored_fields.CHANCE: self.inclusion_probabilities,
            stored_fields.DESIGN: method_column,
            stored_fields.SEED: np.full(count, seed),
        }


def draw_records(
    frame: RecordFrame,
    probabilities: Sequence[np.ndarray],
    rng: np.random.Generator,
    progress: Progress,
    step: int | None = None,
) -> RecordSample:
    """Select rows of `frame` with these inclusion `probabilities`, an array for each stratum.

    Each array is constant unless the method is BY_SIZE. It sums to an integer, unless every
    `step`-th row of each stratum is selected, from a random start.
    """
    rows, row_probabilities = [], []
    for stratum, stratum_rows in enumerate(frame.stratum_rows):
        progress(stratum / len(probabilities))
        if step:
            indices = np.arange(rng.integers(step), len(stratum_rows), step)
        else:
            indices = _draw_indices(frame.method, probabilities[stratum], rng)
        rows.append(stratum_rows[indices])
        row_probabilities.append(probabilities[stratum][indices])
    row_strata = np.repeat(np.arange(len(rows)), [len(indices) for indices in rows])
    order = rng.permutation(len(row_strata))
    return RecordSample(
        frame,
        np.concatenate(rows)[order],
        row_strata[order],
        np.concatenate(row_probabilities)[order],
    )


def find_parent_fields(field_names: Iterable[str]) -> dict[str, str]:
    """Return the actual names of the stored fields that a subsample reads or overwrites.

    The result is empty unless `field_names` are those of a sample with a stored design.
    """
    names = stored_fields.find_stored_fields(field_names)
    has_sizes = names.keys() & {stored_fields.STRATUM_HECTARES, stored_fields.STRATUM_UNITS}
    if stored_fields.STRATUM not in names or not has_sizes:
        return {}
    used = stored_fields.STRATUM, stored_fields.DRAWN_COUNT, stored_fields.DESIGN
    return {name: names[name] for name in used if name in names}


@dataclass(frozen=True)
class ParentSample:
    """The stored fields of a sample whose own rows are being sampled."""

    field_names: Mapping[str, str]  # from `find_parent_fields`
    strata: Labels
    drawn_counts: np.ndarray | None = None  # of each row's stratum

    def is_design_preserved(
        self, strata: Labels, method: RecordMethod, is_restricted: bool
    ) -> bool:
        """Whether a selection within `strata` has equal probabilities in each stored stratum."""
        pair_count = np.unique([self.strata.codes, strata.codes], axis=1).shape[1]
        splits_stratum = pair_count > len(np.unique(self.strata.codes))
        return not (splits_stratum or is_restricted or method is RecordMethod.BY_SIZE)

    def build_columns(self, rows: np.ndarray, is_valid: bool) -> dict[str, Any]:
        """Return the stored fields to overwrite in the subsample `rows`.

        In a stratum that had already lost or gained rows, the count keeps that proportion, so
        that an assessment still detects it.
        """
        if not is_valid:
            return {
                self._get_field_name(stored_fields.DESIGN): [StoredMethod.SUBSAMPLE.value]
                * len(rows)
            }
        codes, stratum_count = self.strata.codes, len(self.strata.values)
        counts = sum_by_stratum(codes[rows], stratum_count)[codes[rows]]
        if self.drawn_counts is not None:
            parent_counts = sum_by_stratum(codes, stratum_count)[codes[rows]]
            changes = np.nan_to_num(self.drawn_counts[rows] / parent_counts - 1) * counts
            counts += (np.sign(changes) * np.ceil(np.abs(changes).round(9))).astype(np.int64)
        name = self._get_field_name(stored_fields.DRAWN_COUNT)
        return {name: np.ma.array(counts, mask=self.strata.is_missing[rows])}

    def _get_field_name(self, stored_name: str) -> str:
        """Return `stored_name` with the prefix that the other design fields have."""
        prefix = self.field_names[stored_fields.STRATUM][: -len(stored_fields.STRATUM)]
        return self.field_names.get(stored_name, prefix + stored_name)


def _draw_indices(
    method: RecordMethod, probabilities: np.ndarray, rng: np.random.Generator
) -> np.ndarray:
    size, count = len(probabilities), round(probabilities.sum())
    if method is RecordMethod.RANDOM or not count:
        return rng.choice(size, count, replace=False)
    if method is RecordMethod.SYSTEMATIC:
        # A fractional interval in integer arithmetic, so that every row has the same probability.
        return (rng.integers(size) + np.arange(count, dtype=np.int64) * size) // count
    # Systematic selection along the cumulative probabilities of the shuffled rows.
    is_certain = probabilities > 1 - 1e-9
    certain, others = np.flatnonzero(is_certain), rng.permutation(np.flatnonzero(~is_certain))
    positions = rng.random() + np.arange(count - len(certain))
    indices = np.searchsorted(probabilities[others].cumsum()[:-1], positions, side="right")
    return np.concatenate([certain, others[indices]])


def _validate_sizes(sizes: np.ndarray) -> list[Notice]:
    """Raise unless `sizes` can be measures of size. Return the notices of such a selection."""
    invalid = sizes[(sizes < 0) | np.isinf(sizes)]
    if len(invalid) or not (sizes > 0).any():
        raise AccuracyError(
            tr("{arg.size_field} must hold finite numbers >= 0, some above 0; got {value:g}."),
            "size_field",
            code="invalid_record_size",
            value=float(invalid[0]) if len(invalid) else 0,
        )
    text = tr(
        "The inclusion probabilities are unequal, so “Assess a map” will not estimate from these "
        "rows."
    )
    notices = [build_notice("unequal_chances", text)]
    if count := int(np.count_nonzero(~(sizes > 0))):
        text = tr("Rows with a blank or zero size could not be selected: {count}.")
        notices.append(build_notice("rows_without_size", text, important=True, count=count))
    return notices
