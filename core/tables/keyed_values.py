"""Numbers by class or stratum: factors per hectare, and the means of an auxiliary variable."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels
from ..messages import format_list, get_argument_name
from .cells import split_words


def find_key_field(columns: Mapping[str, Labels], labels: Collection[Label], argument: str) -> str:
    """Return the one of `columns` that holds the most of `labels`, each once."""
    expected = Labels.from_values(labels).values
    counts = {
        name: np.count_nonzero(column.find_indices(expected) >= 0)
        for name, column in columns.items()
        if len(column.values) == np.count_nonzero(~column.is_missing)
    }
    best = [name for name, count in counts.items() if count == max(counts.values()) > 0]
    # A code and its name both identify the row. Two numeric fields are two readings.
    numeric = [name for name in best if not isinstance(columns[name].values[0], str)]
    return _require_one(numeric or best[:1], columns, argument)


def find_factor_fields(
    number_fields: Collection[str], value_field: str, se_field: str
) -> tuple[str, str]:
    """Return the fields of the factors and of their SEs, if any, inferring those that are ""."""
    candidates = [name for name in number_fields if name not in (value_field, se_field)]
    named = [name for name in candidates if "se" in split_words(name)]
    if not se_field and named:
        se_field = _require_one(named, number_fields, "factors_se_field")
    remaining = [name for name in candidates if name != se_field]
    return value_field or _require_one(remaining, number_fields, "factors_value_field"), se_field


def index_values(keys: Labels, values: np.ndarray, argument: str) -> dict[Label, np.ndarray]:
    """Return the row of `values` for each of `keys`, which must not repeat."""
    if len(keys.values) < np.count_nonzero(~keys.is_missing):
        template = tr("{name} has several rows for one class or stratum. Keep one.")
        raise AccuracyError(
            template, argument, code="repeated_keys", name=get_argument_name(argument)
        )
    return {key: row for key, row in zip(keys.tolist(), values) if key is not None}


def _require_one(candidates: list[str], fields: Collection[str], argument: str) -> str:
    if len(candidates) != 1:
        raise AccuracyError(
            tr("Set {name} to one of the table's fields: {fields}."),
            argument,
            code="field_required",
            name=get_argument_name(argument),
            fields=format_list(fields),
        )
    return candidates[0]
