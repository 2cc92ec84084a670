"""The weights of a sample whose top-up was planned from its own labels.

A stratum has n pilot labels and k later ones. A pilot label weighs 1 / (n + r k), and the later
labels share the rest equally. The ratio r is 1 for a label that agrees with the map. For an error,
it is the number of later labels that the plan would have asked for had that label agreed, over
the number that it did ask for. No weight then depends on its own label, so there is no bias.
"""

from __future__ import annotations

import itertools
import re
from collections.abc import Mapping

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Label, Labels
from ..stats.estimator import sum_by_group
from .stored_fields import STRATUM

RECORD_FIELD = "pilot"  # of the table of counts, which takes a plan to the draw
# A record is a stratum's r, then its rows as runs that agree, are errors or are unlabelled, such as
# "r=0.5:a12e1u3". It has no character at which a spreadsheet would split a field.
_RECORD = re.compile(r"r=(\d+(?:\.\d+)?):((?:[aeu]\d{1,9})*)")
_RUN = re.compile(r"([aeu])(\d+)")


def format_pilot_records(
    error_ratios: np.ndarray,
    row_strata: np.ndarray,
    ids: Labels | None,
    is_labelled: np.ndarray,
    is_error: np.ndarray,
) -> tuple[str, ...]:
    """Return the record of each stratum. `error_ratios` are by stratum, and the others by row."""
    order = _sort_rows(ids, len(row_strata))
    letters, strata = np.select([~is_labelled, is_error], ["u", "e"], "a")[order], row_strata[order]
    return tuple(
        f"r={ratio:.6f}:"
        + "".join(
            f"{letter}{len(list(run))}"
            for letter, run in itertools.groupby(letters[strata == index])
        )
        for index, ratio in enumerate(error_ratios)
    )


def read_pilot_records(columns: Mapping[str, Labels]) -> dict[Label, str]:
    """Return each stratum's record from the `columns` of a table of counts, by field name.

    The result is empty unless the table is the plan of a top-up. A record that was lost is "".
    """
    by_name = {name.strip().casefold(): column for name, column in columns.items()}
    candidates = (
        column
        for column in columns.values()
        if any(_RECORD.fullmatch(str(value)) for value in column.values)
    )
    records = next(candidates, None)
    if records is None and not {"labelled", "unlabelled"} <= by_name.keys():
        return {}
    strata = by_name.get(STRATUM, next(iter(columns.values()))).tolist()
    texts = [None] * len(strata) if records is None else records.tolist()
    return {name: str(text or "") for name, text in zip(strata, texts) if name is not None}


def build_top_up_ratios(
    records: Mapping[Label, str],
    row_strata: Labels,
    ids: Labels,
    stored_ratios: np.ndarray | None,
) -> np.ndarray | None:
    """Return r for each row of an extended sample: NaN if it is not a pilot label.

    Parameters
    ----------
    records
        By stratum. Empty if the numbers of new units do not depend on the labels.
    row_strata
        The stratum of each existing row, and then of each new row.
    ids, stored_ratios
        Those of the existing rows.
    """
    existing_count, strata = len(ids.codes), row_strata.codes
    ratios = np.full(len(strata), np.nan)
    existing_strata, stratum_count = strata[:existing_count], len(row_strata.values)
    if stored_ratios is not None:
        if records:
            raise build_second_top_up_error("counts")
        # The new units would have been added whatever the labels, so both numbers grow by them.
        later = sum_by_group(1.0 * np.isnan(stored_ratios), existing_strata, stratum_count)
        added = np.bincount(strata[existing_count:], minlength=stratum_count)
        shares = (later / np.maximum(later + added, 1))[existing_strata]
        ratios[:existing_count] = 1 + (stored_ratios - 1) * shares
        return ratios
    order = _sort_rows(ids, existing_count)
    indices = Labels.from_values(records).find_indices(row_strata.values)
    for (name, record), index in zip(records.items(), indices):
        rows, match = order[existing_strata[order] == index], _RECORD.fullmatch(record)
        if index == MISSING and not record:  # a row of totals, or a note
            continue
        runs = _RUN.findall(match[2]) if match else []
        lengths = [int(length) for _, length in runs]
        if match is None or sum(lengths) != len(rows):
            template = tr(
                "The field “{field}” of {arg.counts} does not describe the {count} rows that "
                "{arg.samples} has in stratum {stratum}. Plan the top-up again from this sample."
            )
            values = {"field": RECORD_FIELD, "count": len(rows), "stratum": name}
            raise AccuracyError(template, "counts", code="top_up_plan_mismatch", **values)
        by_letter = {"a": 1, "e": float(match[1]), "u": np.nan}
        ratios[rows] = np.repeat([by_letter[letter] for letter, _ in runs], lengths)
    return ratios if records else None


def compute_top_up_frequencies(
    ratios: np.ndarray, row_strata: np.ndarray, stratum_count: int, amounts: np.ndarray | float = 1
) -> np.ndarray:
    """Return each row's weight, scaled so that a stratum's add up to its effective sample size.

    `row_strata` is -1 for a row that is left out, whose weight is 0. `amounts` is the part of a
    unit that each row counts as.
    """
    is_counted = row_strata >= 0
    is_pilot = is_counted & np.isfinite(ratios)

    def sum_strata(values: np.ndarray) -> np.ndarray:
        return sum_by_group(1.0 * values * amounts, row_strata, stratum_count)[row_strata]

    pilot_counts, later_counts = sum_strata(is_pilot), sum_strata(~is_pilot)
    pilot_weights = 1 / np.where(is_pilot, pilot_counts + ratios.clip(0) * later_counts, np.inf)
    later_weights = (1 - sum_strata(pilot_weights)).clip(1e-9) / later_counts.clip(1e-9)
    weights = np.where(is_pilot, pilot_weights, later_weights)
    # One more error would have had the largest pilot weight, which Kish's size does not show.
    max_weights = np.zeros(stratum_count + 1)
    np.maximum.at(max_weights, row_strata, pilot_weights)
    inverse_sizes = np.maximum(sum_strata(weights**2), max_weights[row_strata])
    return weights * amounts / np.where(is_counted, inverse_sizes, np.inf)


def build_second_top_up_error(argument: str) -> AccuracyError:
    template = tr(
        "{arg.samples} was already topped up from its labels, and a second such top-up would bias "
        "the estimates. To add more, give “Draw a sample” this sample and a total, with no plan."
    )
    return AccuracyError(template, argument, code="second_top_up")


def _sort_rows(ids: Labels | None, row_count: int) -> np.ndarray:
    """Return the row indices in the order of their `ids`, which survives an export."""
    if ids is None:
        return np.arange(row_count)
    texts = np.array([*map(str, ids.values), ""])[ids.codes]
    return np.lexsort((texts, np.char.str_len(texts)))
