"""Validation that columns of labels hold classes, not measurements or missing-value codes."""

from __future__ import annotations

from collections.abc import Collection, Mapping

import numpy as np

from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import Label, Labels, Legend, get_label_key
from ..limits import MAX_CLASSES
from ..messages import format_list, format_message
from ..raster.cells import MAX_FRACTIONAL_CLASSES
from .scheme import ClassRules

_MIN_MEASUREMENT_VALUES = 20  # distinct integers; fewer are read as an ordinal scale
_MIN_FRACTIONAL_MEASUREMENT_VALUES = 8
_MAX_MEASUREMENT_AGREEMENT = 0.25  # two measurements of a unit are close, but seldom equal
_MIN_MEASUREMENT_CORRELATION = 0.5
_MAX_CODE_DECIMALS = 3
_MAX_FLAG_VALUES = 5
_MIN_FLAG_COUNT = 5
_YEAR_RANGE = (1800, 2200)
_NEGATIVE_SENTINELS = (-1, -9, -99, -128, -999, -9999, -32767, -32768, -99999, -(2**31))
_POSITIVE_SENTINELS = (255, 999, 9999, 32767, 65535, 99999)


def validate_class_columns(
    columns: Mapping[str, Labels], rules: ClassRules, known_labels: Collection[Label] = ()
) -> None:
    """Raise an `AccuracyError` if a column holds values that are not classes.

    Parameters
    ----------
    columns
        The raw labels, by the name of the argument that an error blames. Columns of equal length
        are compared row by row. Only "reference" is checked for missing-value codes.
    rules
        A value that the class order, a recode, `ignore` or a legend names is always accepted.
    known_labels
        The classes of a map or size table. They are accepted unless two columns correlate like
        measurements, because a raster of per cent cover also lists each of its values.
    """
    for argument, labels in columns.items():
        validate_class_count(labels, argument)
    declared = _get_declared_keys(rules)
    known = {
        *map(get_label_key, known_labels),
        *rules.legend.colours,
        *rules.reference_legend.colours,
    }
    numbers = {name: _get_numbers(labels, declared) for name, labels in columns.items()}
    for argument, column in numbers.items():
        others = [other for name, other in numbers.items() if name != argument]
        if argument == "reference":
            _validate_no_sentinel(column, others, known, argument)
        _validate_not_continuous(column, others, known, argument)
    if "reference" in columns and len(columns["reference"].values) == 2:
        for argument in columns.keys() & {"map", "mapped"}:
            _validate_not_scores(_get_unique(numbers[argument]), argument)


def validate_class_count(labels: Labels, argument: str) -> None:
    """Raise an `AccuracyError` that blames `argument` if `labels` has over MAX_CLASSES values."""
    if len(labels.values) > MAX_CLASSES:
        template = tr(
            "{name} has {count:,} different values, and the limit is {limit:,} classes. Check "
            "that it is not an id or a continuous value."
        )
        raise AccuracyError(
            f"{template} {describe_continuous_tools()}",
            argument,
            code="too_many_classes",
            name=_format_argument(argument),
            count=len(labels.values),
            limit=MAX_CLASSES,
        )


def describe_continuous_tools() -> str:
    """Return the sentences with which a refusal of continuous values names the right tool."""
    return tr(
        "For measurements such as biomass, height or canopy cover, use “Assess a continuous map” "
        "(assesscontinuous). For the scores of one presence model, use “Assess a presence model” "
        "(assesspresence), and for several, “Compare presence models” (comparemodels)."
    )


def find_sentinels(values: np.ndarray) -> list[float]:
    """Return the missing-value codes among measurements: those that lie apart from the rest."""
    is_code = np.isin(values, [*_NEGATIVE_SENTINELS, *_POSITIVE_SENTINELS]) | (
        np.abs(values) > 1e38
    )
    others = values[~is_code & np.isfinite(values)]
    if not len(others):
        return []
    low, high = others.min(), others.max()
    span = max(high - low, abs(low), abs(high))
    codes = np.unique(values[is_code]).tolist()
    return [code for code in codes if code < 0 <= low or not low - span <= code <= high + span]


def find_ignored_numbers(values: np.ndarray, ignore: Collection[Label]) -> np.ndarray:
    """Return which `values` are in `ignore`. The limits of Float32 match at any rounding."""
    numbers = [label for label in ignore if not isinstance(label, str)]
    is_ignored = np.isin(values, numbers)
    for sign in {np.sign(number) for number in numbers if abs(number) > 1e38}:
        is_ignored |= sign * values > 1e38
    return is_ignored


def find_flag_values(values: np.ndarray) -> list[float]:
    """Return a few frequent integers that a wide gap separates from the other measurements.

    Products flag water or snow so: 200 in a map of per cent cover, or 101 in one of height.
    """
    levels, counts = np.unique(values[np.isfinite(values)], return_counts=True)
    if len(levels) < _MIN_MEASUREMENT_VALUES:
        return []
    index = int(np.diff(levels).argmax()) + 1
    flags, is_frequent = levels[index:], counts[index:] >= _MIN_FLAG_COUNT
    is_apart = flags[0] - levels[index - 1] > (levels[index - 1] - levels[0]) / 2
    if not is_apart or len(flags) > _MAX_FLAG_VALUES or (flags % 1).any():
        return []
    return flags[is_frequent].tolist()


def find_nodata_codes(classes: Collection[Label], legend: Legend) -> list[float]:
    """Return those of a map's `classes` that are conventional nodata codes with no legend name."""
    numbers = [v for v in classes if not isinstance(v, str) and v not in legend.names]
    codes = {v for v in (*_NEGATIVE_SENTINELS, *_POSITIVE_SENTINELS) if abs(v) >= 9999}
    return [number for number in numbers if number in codes or abs(number) > 1e38]


def _get_declared_keys(rules: ClassRules) -> set[Label]:
    recoded = [label for rule in rules.recodes for label in (rule.source, rule.target)]
    named = [*rules.legend.names, *rules.reference_legend.names]
    labels = [*rules.order, *rules.ignore, *recoded, *named]
    return {get_label_key(label) for label in labels if label is not None}


def _get_numbers(labels: Labels, declared: set[Label]) -> np.ndarray:
    """Return each row's value, or NaN if it is missing, text or in `declared`."""
    values = [np.nan if isinstance(v, str) or v in declared else v for v in labels.values]
    return np.array([*values, np.nan], dtype=float)[labels.codes]


def _get_unique(*columns: np.ndarray) -> np.ndarray:
    values = np.unique(np.concatenate([np.empty(0), *map(np.unique, columns)]))
    return values[~np.isnan(values)]


def _validate_no_sentinel(
    column: np.ndarray, others: list[np.ndarray], known: set[Label], argument: str
) -> None:
    mapped = _get_unique(*others, np.array([v for v in known if not isinstance(v, str)], float))
    values = _get_unique(column)
    codes = np.union1d(mapped, np.setdiff1d(values, _POSITIVE_SENTINELS))
    for value in np.setdiff1d(values, mapped).tolist():
        is_outlier = value in _POSITIVE_SENTINELS and value > 2 * codes.max(initial=0)
        if is_outlier or value in _NEGATIVE_SENTINELS:
            template = tr_plural(
                "{name} is {value} in {count:,} row, and the map has no such class. If {value} "
                "means “not labelled”, add it to {arg.ignore}. If it is a class, list it in "
                "{arg.order}.",
                "{name} is {value} in {count:,} rows, and the map has no such class. If {value} "
                "means “not labelled”, add it to {arg.ignore}. If it is a class, list it in "
                "{arg.order}.",
                int(np.count_nonzero(column == value)),
            )
            raise AccuracyError(
                template,
                argument,
                code="missing_value_code",
                name=_format_argument(argument),
                value=int(value),
                count=int(np.count_nonzero(column == value)),
            )


def _validate_not_continuous(
    column: np.ndarray, others: list[np.ndarray], known: set[Label], argument: str
) -> None:
    values = _get_unique(column)
    unknown = np.array([value for value in values.tolist() if value not in known])
    fractional = unknown[unknown != np.rint(unknown)]
    if len(fractional) and values[0] >= 0 and values[-1] <= 1:
        code = "fractions_as_classes"
        template = tr(
            "{name} holds fractions or scores ({examples}), which are continuous values, not "
            "classes. If they are class codes, list them in {arg.order} or name them in the map's "
            "legend. For the area and accuracy of a cover fraction, set {arg.value_type}."
        )
    elif _has_measurement_values(column, unknown, others) or any(
        _is_measurement_pair(column, other) for other in others if len(other) == len(column)
    ):
        code = "measurements_as_classes"
        template = tr(
            "{name} holds {count:,} different numbers ({examples}) that look like continuous "
            "measurements, not classes. If they are class codes, list them in {arg.order}, "
            "recode them, or name them in the map's legend."
        )
    else:
        return
    raise AccuracyError(
        f"{template} {describe_continuous_tools()}",
        argument,
        code=code,
        name=_format_argument(argument),
        count=len(values),
        examples=format_list((f"{value:.6g}" for value in values.tolist()), 6),
    )


def _validate_not_scores(map_values: np.ndarray, argument: str) -> None:
    """Refuse many `map_values` against a reference of two classes, such as scores of 0 to 1000."""
    if _is_scale(map_values):
        template = tr(
            "The map has {count:,} different numbers at the sample units, but the reference has "
            "two classes, so they look like scores. If they are class codes, recode them, or name "
            "them in the map's legend."
        )
        message = f"{template} {describe_continuous_tools()}"
        raise AccuracyError(message, argument, code="scores_as_classes", count=len(map_values))


def _has_measurement_values(
    column: np.ndarray, unknown: np.ndarray, others: list[np.ndarray]
) -> bool:
    """Return whether the `unknown` values of `column` are too precise or too many for codes."""
    fractional = unknown[unknown != np.rint(unknown)]
    is_code = np.isclose(fractional, fractional.round(_MAX_CODE_DECIMALS), rtol=2e-7, atol=0)
    if np.count_nonzero(~is_code) > 1:
        return True
    shared = _get_unique(*others)
    if not len(shared):
        row_count = np.count_nonzero(~np.isnan(column))
        return bool(len(fractional) > max(MAX_FRACTIONAL_CLASSES, row_count / 2))
    unshared = np.setdiff1d(unknown, shared)
    return bool(len(unshared) > 4 * len(shared) and _is_scale(unshared))


def _is_measurement_pair(first: np.ndarray, second: np.ndarray) -> bool:
    """Return whether two columns are correlated but seldom equal."""
    values = _get_unique(first)
    if not _is_scale(values):
        return False
    # Measurements do agree at the limits of their scale, such as 0 and 100 per cent.
    is_saturated = (first == second) & np.isin(first, values[[0, -1]])
    pairs = np.stack([first, second])[:, ~(np.isnan(first + second) | is_saturated)]
    if not pairs.size or not np.ptp(pairs, axis=1).all():
        return False
    ranks = [np.unique(column, return_inverse=True)[1] for column in pairs]
    return bool(
        np.mean(pairs[0] == pairs[1]) < _MAX_MEASUREMENT_AGREEMENT
        and np.min(np.corrcoef(ranks)) > _MIN_MEASUREMENT_CORRELATION
    )


def _is_scale(values: np.ndarray) -> bool:
    """Return whether the distinct `values` are enough for a continuous scale, and not years."""
    if np.count_nonzero(values != np.rint(values)) >= _MIN_FRACTIONAL_MEASUREMENT_VALUES:
        return True
    is_year = (values >= _YEAR_RANGE[0]) & (values <= _YEAR_RANGE[1])
    return len(values) >= _MIN_MEASUREMENT_VALUES and not is_year[values != 0].all()


def _format_argument(argument: str) -> str:
    """Return the name by which the caller knows `argument`."""
    return format_message(f"{{arg.{argument}}}", {}) if argument.isidentifier() else argument
