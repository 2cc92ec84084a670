"""Responses that are a fraction of their unit (Tyukavina et al. 2025)."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..classes.validation import describe_continuous_tools
from ..design.inputs import ValueType
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import MISSING, Labels
from ..stats.estimates import LabelledRecords
from ..stats.estimator import Estimator

CLASSES = (0, 1)
_TOLERANCE = 1e-6  # of values that were rounded, or stored in single precision


def convert_to_fractions(values: np.ndarray, value_type: ValueType, field: str) -> np.ndarray:
    """Return `values` on the scale of 0 to 1. Raise an error for any outside their scale."""
    scale = 100 if value_type is ValueType.PERCENT else 1
    fractions = np.asarray(values, float) / scale
    if (is_invalid := np.abs(fractions - 0.5) > 0.5 + _TOLERANCE).any():
        template = tr_plural(
            "“{field}” has {count:,} value outside 0 to {scale}: {value:g}. Set "
            "{arg.value_type} to “fraction” for 0 to 1 or “percent” for 0 to 100, and leave a "
            "missing value blank.",
            "“{field}” has {count:,} values outside 0 to {scale}, such as {value:g}. Set "
            "{arg.value_type} to “fraction” for 0 to 1 or “percent” for 0 to 100, and leave a "
            "missing value blank.",
            int(is_invalid.sum()),
        )
        raise AccuracyError(
            f"{template} {describe_continuous_tools()}",
            "value_type",
            code="fraction_out_of_range",
            field=field,
            count=int(is_invalid.sum()),
            scale=scale,
            value=float(values[is_invalid][0]),
        )
    is_partial = (values > 0) & (values < 1)
    if scale == 100 and is_partial.any() and not (values > 1).any():
        template = tr(
            "No value of “{field}” is above 1, so it seems to hold fractions, not per cents. Set "
            "{arg.value_type} to “fraction”. If the values really are per cents, all of 1% or "
            "less, also divide them by 100, so that 0.5% becomes 0.005."
        )
        raise AccuracyError(template, "value_type", code="percent_looks_like_fraction", field=field)
    return fractions.clip(0, 1)


def label_fractions(fractions: np.ndarray) -> Labels:
    """Return the class that covers most of each unit."""
    return Labels.from_codes(CLASSES, np.where(np.isnan(fractions), MISSING, fractions > 0.5))


def split_fractions(mapped: np.ndarray, reference: np.ndarray) -> np.ndarray:
    """Return each unit's share in the four cells of the error matrix, row by row."""
    both, either = np.minimum(mapped, reference), np.maximum(mapped, reference)
    return np.array([1 - either, reference - both, mapped - both, both])


def build_fraction_records(
    estimator: Estimator, rows: np.ndarray, mapped: np.ndarray, reference: np.ndarray
) -> LabelledRecords:
    """Split each record of `estimator`, which is one of `rows` or MISSING, into those cells."""
    shares = np.where(rows == MISSING, 0.25, split_fractions(mapped[rows], reference[rows]))
    cells, records = np.nonzero(shares)
    units, sizes, post_strata = (
        estimator.record_units,
        estimator.record_sizes,
        estimator.post_strata,
    )
    estimator = replace(
        estimator,
        record_units=records if units is None else units[records],
        record_sizes=shares[cells, records] * (1 if sizes is None else sizes[records]),
        post_strata=None if post_strata is None else post_strata[records],
    )
    keys = np.where(rows[records] == MISSING, MISSING, cells)
    return LabelledRecords.from_keys(estimator, keys, len(CLASSES))
