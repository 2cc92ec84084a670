"""Which rows of a sample are used, and why each of the others is left out."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

import numpy as np

from ..i18n import tr


class Reason(StrEnum):
    """Why a row is left out. Where several hold, the first in this list is given."""

    NOT_SELECTED = "not_selected"
    TOTALS_ROW = "totals_row"
    REPEATED = "repeated"
    NO_GEOMETRY = "no_geometry"
    COVERED = "covered"
    OUTSIDE_STUDY_AREA = "outside_study_area"
    OUTSIDE_MAP = "outside_map"
    MAP_NODATA = "map_nodata"
    MAP_CLASS_IGNORED = "map_class_ignored"
    NO_MAP_CLASS = "no_map_class"
    NO_STRATUM = "no_stratum"
    NO_REFERENCE = "no_reference"
    REFERENCE_IGNORED = "reference_ignored"
    TRAINING = "training"

    def describe(self) -> str:
        return {
            Reason.NOT_SELECTED: tr("not selected, or filtered out"),
            Reason.TOTALS_ROW: tr("a row of totals"),
            Reason.NO_GEOMETRY: tr("no location"),
            Reason.COVERED: tr("covered by later polygons"),
            Reason.OUTSIDE_STUDY_AREA: tr("outside the study area"),
            Reason.OUTSIDE_MAP: tr("outside the map"),
            Reason.MAP_NODATA: tr("on a part of the map with no data"),
            Reason.MAP_CLASS_IGNORED: tr("map class ignored or dropped"),
            Reason.NO_MAP_CLASS: tr("no map value"),
            Reason.NO_STRATUM: tr("no stratum"),
            Reason.NO_REFERENCE: tr("no reference value"),
            Reason.REFERENCE_IGNORED: tr("reference class ignored or dropped"),
            Reason.TRAINING: tr("overlaps the training data"),
            Reason.REPEATED: tr("a repeat of another row's sample unit"),
        }[self]


REASONS = tuple(Reason)
USED = len(REASONS)
OFF_MAP_REASONS = (Reason.OUTSIDE_MAP, Reason.MAP_NODATA, Reason.MAP_CLASS_IGNORED)
OUTSIDE_REASONS = (Reason.OUTSIDE_STUDY_AREA, *OFF_MAP_REASONS)
NONRESPONSE_REASONS = (
    Reason.NO_MAP_CLASS,
    Reason.NO_REFERENCE,
    Reason.REFERENCE_IGNORED,
    Reason.TRAINING,
)


@dataclass(frozen=True)
class Accounting:
    """`used` and the counts in `left_out` add up to `input`."""

    input: int
    used: int
    left_out: Mapping[Reason, int]

    def describe_left_out(self) -> str:
        return "; ".join(f"{key.describe()}: {count}" for key, count in self.left_out.items())

    def add_skipped_rows(self, counts: Mapping[Reason, int]) -> Accounting:
        """Return the accounting with rows of the input that were never read."""
        skipped = {reason: count for reason, count in counts.items() if count}
        return Accounting(
            self.input + sum(skipped.values()), self.used, {**skipped, **self.left_out}
        )


@dataclass(frozen=True)
class Exclusions:
    codes: np.ndarray  # for each row: an index in REASONS, or USED

    @classmethod
    def create_empty(cls, row_count: int) -> Exclusions:
        return cls(np.full(row_count, USED, np.int8))

    def exclude(self, reason: Reason, mask: np.ndarray) -> Exclusions:
        code = np.minimum(self.codes, REASONS.index(reason))
        return Exclusions(np.where(mask, code, self.codes))

    def merge(self, other: Exclusions) -> Exclusions:
        return Exclusions(np.minimum(self.codes, other.codes))

    def take(self, rows: np.ndarray) -> Exclusions:
        return Exclusions(self.codes[rows])

    def reduce_to_units(self, row_units: np.ndarray) -> Exclusions:
        """Return one code for each unit index. A unit is used if any of its rows is."""
        codes = np.zeros(row_units.max(initial=-1) + 1, self.codes.dtype)
        np.maximum.at(codes, row_units, self.codes)
        return Exclusions(codes)

    @property
    def used(self) -> np.ndarray:
        return self.codes == USED

    def get_mask(self, *reasons: Reason) -> np.ndarray:
        return np.isin(self.codes, [REASONS.index(reason) for reason in reasons])

    def count_outcomes(self, counts: np.ndarray | None = None) -> Accounting:
        """`counts` says how many units each row represents."""
        totals = [int(total) for total in np.bincount(self.codes, counts, USED + 1)]
        left_out = {reason: total for reason, total in zip(REASONS, totals) if total}
        return Accounting(sum(totals), totals[USED], left_out)
