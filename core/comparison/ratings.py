"""The labels of several interpreters, from a table with a column or a row for each."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING, Labels
from ..notices import Notice, build_notice
from ..privacy import EMAIL_ADDRESS

_SORTABLE_TIME = re.compile(r"\d{4}\D\d\d\D\d\d($|\D\d\d)")  # the year first
_SECONDS = re.compile(r"(\d+(?:[.,]\d+)?)\s*(s|secs?|seconds)?")


@dataclass(frozen=True)
class Ratings:
    """`unit_indices`, `interpreter_indices` and `labels` have one entry for each label."""

    interpreters: tuple[str, ...]  # as in the input; `redact_addresses` gives what may be shown
    unit_rows: np.ndarray  # the first input row of each sample unit
    unit_indices: np.ndarray
    interpreter_indices: np.ndarray
    labels: Labels
    notices: tuple[Notice, ...] = ()
    plot_indices: np.ndarray | None = None  # of each unit, if some units share a plot
    label_rows: np.ndarray | None = None  # the input row of each label; the default is its unit's
    seconds: np.ndarray | None = None  # spent on each label's plot or point; NaN if unknown

    @classmethod
    def from_columns(cls, names: Sequence[str], columns: Sequence[Labels]) -> Ratings:
        """Read a table with a row for each unit, and one of `columns` for each of `names`."""
        rows = np.arange(len(columns[0]))
        interpreter_indices = np.repeat(np.arange(len(columns)), len(rows))
        unit_indices = np.tile(rows, len(columns))
        return cls(
            tuple(names), rows, unit_indices, interpreter_indices, Labels.concatenate(columns)
        )

    @classmethod
    def from_rows(
        cls,
        ids: Sequence[Labels],
        interpreters: Labels,
        labels: Labels,
        times: Labels | None = None,
    ) -> Ratings:
        """Read a table with a row for each label.

        Parameters
        ----------
        ids
            The columns that together identify a unit.
        interpreters, labels
            Who labelled the unit, and as which class.
        times
            Of an interpreter's labels for one unit, the latest counts. Default: the last row.
        """
        units = np.zeros(len(labels), int)
        for column in ids:
            units = np.unique(
                units * (len(column.values) + 1) + column.codes + 1, return_inverse=True
            )[1]
        has_id = ~np.all([column.is_missing for column in ids], axis=0)
        _, first_rows, unit_indices = np.unique(
            units[has_id], return_index=True, return_inverse=True
        )
        units[has_id] = unit_indices
        is_usable = has_id & ~interpreters.is_missing & ~labels.is_missing
        usable_rows = np.flatnonzero(is_usable)
        rows, ties = select_latest(
            usable_rows, units * len(interpreters.values) + interpreters.codes, times
        )
        _require_unique_ids(len(np.unique(ties[ties != MISSING])), len(rows))
        notices = []
        if repeat_count := len(usable_rows) - len(rows):
            notices.append(_build_repeat_notice(repeat_count, times))
        if unnamed_count := int((~is_usable & ~labels.is_missing).sum()):
            template = tr_plural(
                "{count} label has no sample id or no interpreter, and was left out.",
                "{count} labels have no sample id or no interpreter, and were left out.",
                unnamed_count,
            )
            notices.append(build_notice("unnamed_labels", template, True, count=unnamed_count))
        return cls(
            interpreters=tuple(map(str, interpreters.values)),
            unit_rows=np.flatnonzero(has_id)[first_rows],
            unit_indices=units[rows],
            interpreter_indices=interpreters.codes[rows],
            labels=labels.take(rows),
            notices=tuple(notices),
            label_rows=rows,
        )

    def assign_seconds(self, columns: Sequence[Sequence[object] | None]) -> Ratings:
        """Return a copy with the durations in `columns`: for each interpreter, a cell per row."""
        rows = self.unit_rows[self.unit_indices] if self.label_rows is None else self.label_rows
        seconds = np.full(len(rows), np.nan)
        for index, column in enumerate(columns):
            if column is not None:
                mask = self.interpreter_indices == index
                cells = [column[row] for row in rows[mask].tolist()]
                parsed = {cell: parse_seconds(cell) for cell in set(cells)}
                seconds[mask] = np.array([parsed[cell] for cell in cells], float)
        return replace(self, seconds=seconds)

    def assign_plots(self, plots: Labels, field_name: str) -> Ratings:
        """Return a copy in which units with the same value of `plots` are one cluster.

        `plots` has a value for each input row. A unit without one is a plot of its own.
        """
        codes = plots.codes[self.unit_rows]
        codes = np.where(codes < 0, len(plots.values) + np.arange(len(codes)), codes)
        plot_codes, plot_indices = np.unique(codes, return_inverse=True)
        if len(plot_codes) == len(codes):
            return self
        notice = build_notice(
            "clustered_units",
            tr(
                "The {unit_count:,} labelled points have {plot_count:,} different values of "
                "“{field}”. Points with one value are not independent, so the standard errors "
                "treat them as one plot. To use another field, set {arg.plots}."
            ),
            important=True,
            unit_count=len(codes),
            plot_count=len(plot_codes),
            field=field_name,
        )
        return replace(self, plot_indices=plot_indices, notices=(*self.notices, notice))

    def redact_addresses(self, text: str) -> str:
        """Return `text` with each interpreter's e-mail address as a number, and others removed."""

        def get_alias(match: re.Match[str]) -> str:
            for number, name in enumerate(self.interpreters, start=1):
                if match[0].casefold() in EMAIL_ADDRESS.findall(name.casefold()):
                    return tr("Interpreter {number}").format(number=number)
            return "…"

        return EMAIL_ADDRESS.sub(get_alias, text) if "@" in text else text


def parse_seconds(cell: object) -> float | None:
    """Return the seconds in `cell`, such as 12.5 or Collect Earth Online's "12.5 secs", or None."""
    match = _SECONDS.fullmatch(str(cell).strip())
    return float(match[1].replace(",", ".")) if match else None


def select_latest(
    rows: np.ndarray, keys: np.ndarray, times: Labels | None
) -> tuple[np.ndarray, np.ndarray]:
    """Return the latest of `rows` for each value of `keys`, which is a unit and an interpreter.

    The second array is, for each of `rows`, that latest row if it has the same time; else MISSING.
    Raise if there are repeats and `times` do not sort in chronological order.
    """
    time_codes = np.zeros(len(keys), int) if times is None else times.codes
    ordered = rows[np.lexsort((rows, time_codes[rows], keys[rows]))]
    latest = ordered[np.diff(keys[ordered], append=-1) != 0]
    for time in times.values if times is not None and len(latest) < len(rows) else ():
        if isinstance(time, str) and not _SORTABLE_TIME.match(time):
            template = tr(
                "Some labels repeat an interpreter's work, and the time “{time}” does not tell "
                "which is the latest. Write the times as 2024-01-31 09:30, or remove the repeats."
            )
            raise AccuracyError(template, "samples", code="ambiguous_time_format", time=time)
    winners = latest[np.searchsorted(keys[latest], keys[rows])]
    is_tied = (winners != rows) & (time_codes[winners] == time_codes[rows])
    return latest, np.where(is_tied, winners, MISSING)


def _require_unique_ids(tied_count: int, key_count: int) -> None:
    """Raise if most labels are repeated at no other time. A few repeats are corrections."""
    if 2 * tied_count > key_count:
        template = tr(
            "An interpreter has several rows with one id in {count:,} of {total:,} cases, so "
            "{arg.id_fields} does not identify a point. If the rows are sub-points of a plot, add "
            "the sub-point's id to {arg.id_fields} and set {arg.plots}. Otherwise remove the "
            "repeated rows."
        )
        raise AccuracyError(
            template, "id_fields", code="ids_not_unique", count=tied_count, total=key_count
        )


def _build_repeat_notice(count: int, times: Labels | None) -> Notice:
    if times is None:
        template = tr_plural(
            "{count} label repeats an interpreter's work on a sample unit. The last row counts.",
            "{count} labels repeat an interpreter's work on a sample unit. The last row counts.",
            count,
        )
        return build_notice("repeated_labels", template, count=count)
    template = tr_plural(
        "{count} label repeats an interpreter's work on a sample unit. Only the latest counts.",
        "{count} labels repeat an interpreter's work on a sample unit. Only the latest counts.",
        count,
    )
    return build_notice("repeated_labels", template, count=count)
