"""The statistics of several assessments, side by side."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from ..labels import Label, get_label_key
from ..stats.arithmetic import compute_normal_tail, divide_or_nan
from ..stats.matrix import compute_macro_f1

_DISAGREEMENT = ("quantity", "allocation", "exchange", "shift")  # lower is better
_ORDINAL_KAPPAS = ("weighted_kappa_linear", "weighted_kappa_quadratic")
_CLASS_ACCURACIES = ("ppv", "sensitivity", "f1", "iou", "specificity", "npv", "tss")
_CLASS_AMOUNTS = ("detection_prevalence", "prevalence", "mapped_area", "area")
_UNRANKED = {"no_information_rate", "no_information_p", "kappa_p", "symmetry_p", *_CLASS_AMOUNTS}
# Every other ranked statistic restates these, so counting it would count one advantage twice.
_COUNTED = {"overall", "kappa", "quantity", "weighted_kappa_linear", "ppv", "sensitivity"}
_DECIMALS = 3  # values that a report shows as equal are tied


@dataclass(frozen=True)
class Criterion:
    """One statistic of several assessments. The field names are keys of RESULTS."""

    statistic: str
    class_name: str | None
    values: np.ndarray  # one for each assessment
    best: np.ndarray  # a mask of the best values; all False for a tie of all, a test or an amount
    counted: bool = False  # in the number of times that each assessment is best
    ci: np.ndarray | None = None  # of an estimated area


def get_statistic(result: Any, path: str) -> Any:
    """Return the value at a dotted `path` in an `Assessment`, or in its results file."""
    for key in path.split("."):
        result = result[key] if isinstance(result, Mapping) else getattr(result, key)
    return np.nan if result is None and "." in path else result


def get_headline_statistic(result: Any, path: str) -> Any:
    """Return the weighted value at `path` if `result` has one, else the unweighted value."""
    return get_statistic(
        result, f"{'weighted' if get_statistic(result, 'weighted') else 'unweighted'}.{path}"
    )


def build_criteria(results: Sequence[Any]) -> tuple[Criterion, ...]:
    """Return the overall and the per-class statistics of `results`, with the best marked."""
    columns = [_read_overall_statistics(result) for result in results]
    is_ordinal = all(get_statistic(result, "ordered") for result in results)
    is_ordinal &= any(len(get_statistic(result, "classes")) > 2 for result in results)
    overall = [
        _mark_best(key, [None], np.array([[column[key] for column in columns]], float))[0]
        for key in columns[0]
        if is_ordinal or key not in _ORDINAL_KAPPAS
    ]
    return (*overall, *_build_class_criteria(results))


def add_difference_tests(
    criteria: Sequence[Criterion], statistic: str, pairs: Iterable[Any]
) -> tuple[Criterion, ...]:
    """Insert after `statistic` the P value of each assessment's difference from the highest.

    Each of `pairs` has the indices `a` and `b`, and the adjusted P value `p_holm`.
    """
    index = [criterion.statistic for criterion in criteria].index(statistic)
    values = criteria[index].values
    highest, p = int(np.nan_to_num(values, nan=-np.inf).argmax()), np.full(len(values), np.nan)
    for pair in pairs:
        if highest in (pair.a, pair.b):
            p[pair.a + pair.b - highest] = pair.p_holm
    tests = Criterion("difference_p", None, p, np.zeros(len(p), bool))
    return (*criteria[: index + 1], tests, *criteria[index + 1 :])


def _read_overall_statistics(result: Any) -> dict[str, float]:
    """A test is NaN where the design does not support it."""
    stored = result if isinstance(result, Mapping) else vars(result)
    source = "design_agreement" if stored.get("design_agreement") else "unweighted"
    is_unequal = get_statistic(result, "design.equal_probability") is False
    has_count_tests = not (is_unequal or get_statistic(result, "design.clustered"))
    # A results file without `design_agreement` has these statistics of the counts only.
    factor = np.nan if is_unequal and source == "unweighted" else 1
    test_source = "unweighted" if has_count_tests else source
    kappa, se = (get_headline_statistic(result, f"kappa.{key}") for key in ("estimate", "se"))
    shares = np.array(get_headline_statistic(result, "per_class.prevalence"), float)
    return {
        "overall": get_headline_statistic(result, "overall.estimate"),
        "no_information_rate": shares.max(),
        "no_information_p": factor * get_statistic(result, f"{test_source}.no_information.p"),
        "kappa": kappa,
        "kappa_p": compute_normal_tail(divide_or_nan(kappa, se)),
        **{
            key: factor * get_statistic(result, f"{source}.{key}.estimate")
            for key in _ORDINAL_KAPPAS
        },
        "macro_f1": compute_macro_f1(get_headline_statistic(result, "per_class.f1")),
        **{key: get_headline_statistic(result, f"disagreement.{key}") for key in _DISAGREEMENT},
        "symmetry_p": get_statistic(result, "unweighted.symmetry.p") if has_count_tests else np.nan,
        "ac1": get_statistic(result, "unweighted.ac1.estimate"),
        "mcc": get_statistic(result, "unweighted.mcc"),
    }


def _read_class_statistics(result: Any) -> dict[str, Any]:
    """Return the per-class values that `result` has. "low" and "high" are the area's limits."""
    keys = (*_CLASS_ACCURACIES, "detection_prevalence", "prevalence")
    values = {key: get_headline_statistic(result, f"per_class.{key}") for key in keys}
    values["mapped_area"] = get_statistic(result, "mapped_area")
    weighted = get_statistic(result, "weighted")
    if area := weighted and get_statistic(weighted, "area"):
        values["area"] = get_statistic(area, "estimate")
        if (limits := get_statistic(area, "ci")) is not None:
            values["low"], values["high"] = np.array(limits, float).T
    return values


def _build_class_criteria(results: Sequence[Any]) -> Iterator[Criterion]:
    names_by_result = match_class_names(results)
    spellings = {name.casefold(): name for names in names_by_result for name in names}
    row_indices = {key: index for index, key in enumerate(spellings)}
    tables = {
        key: np.full((len(spellings), len(results)), np.nan)
        for key in (*_CLASS_ACCURACIES, *_CLASS_AMOUNTS, "low", "high")
    }
    for column, (result, names) in enumerate(zip(results, names_by_result)):
        rows = [row_indices[name.casefold()] for name in names]
        for key, values in _read_class_statistics(result).items():
            if values is not None:
                tables[key][rows, column] = np.array(values, float).reshape(len(rows))
    limits = np.stack([tables.pop("low"), tables.pop("high")], axis=-1)
    by_statistic = [
        _mark_best(key, list(spellings.values()), table, limits if key == "area" else None)
        for key, table in tables.items()
        if key in _CLASS_ACCURACIES or np.isfinite(table).any()
    ]
    return chain.from_iterable(zip(*by_statistic))


def match_class_names(results: Sequence[Any]) -> list[list[str]]:
    """Return each result's class names. An unnamed code takes its name from another result."""
    legends = [
        list(zip(get_statistic(item, "classes"), get_statistic(item, "names"))) for item in results
    ]
    name_by_code: dict[Label, str] = {
        get_label_key(code): name
        for legend in reversed(legends)
        for code, name in legend
        if name != str(code)
    }
    names_by_result = []
    for legend in legends:
        names = [
            name_by_code.get(get_label_key(code), name) if name == str(code) else name
            for code, name in legend
        ]
        counts = Counter(names)
        names_by_result.append(
            [
                f"{name} ({code})" if counts[name] > 1 else name
                for (code, _), name in zip(legend, names)
            ]
        )
    return names_by_result


def _mark_best(
    statistic: str,
    class_names: Sequence[str | None],
    values: np.ndarray,
    limits: np.ndarray | None = None,
) -> list[Criterion]:
    """`values` has a row for each of `class_names` and a column for each assessment."""
    scores = (-values if statistic in _DISAGREEMENT else values).round(_DECIMALS)
    scores = np.nan_to_num(scores, nan=-np.inf)
    is_best = scores == scores.max(axis=1, keepdims=True)
    is_best &= (is_best.sum(axis=1) < np.isfinite(values).sum(axis=1))[:, None]
    is_best &= statistic not in _UNRANKED
    intervals = [None] * len(values) if limits is None else limits
    return [
        Criterion(statistic, name, row, best, statistic in _COUNTED, ci)
        for name, row, best, ci in zip(class_names, values, is_best, intervals)
    ]
