"""The tables and RESULTS file of an area estimation. Their keys are a stored format."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np

from ..areas import AreaUnit
from ..estimation.area_result import AreaEstimates
from ..stats.estimates import Estimate
from .assessment.results import build_design_content
from .results_file import build_notice_content, convert_to_json_types, format_results_json

Row = dict[str, Any]


def format_area_json(result: AreaEstimates) -> str:
    regions = zip(
        (None, *result.regions), _list_values(result.domain_area), result.domain_unit_counts
    )
    return format_results_json(
        {
            "value_type": result.value_type,
            "classes": result.classes,
            "names": result.names,
            "colours": result.colours,
            "confidence": result.confidence,
            "samples": result.samples,
            **build_notice_content(result.notices),
            "design": build_design_content(result.design),
            "unit": "ha" if result.has_hectares else "share",
            "calibrated": result.is_calibrated,
            "regression": result.uses_regression,
            "regions": [
                {"region": name, **values, "units": count} for name, values, count in regions
            ],
            "estimates": list_area_rows(result),
            "differences": list_change_rows(result),
            "transitions": list_transition_rows(result),
            "totals": list_total_rows(result),
            "sample_digest": result.sample_digest,
            "sample_sketch": result.sample_sketch,
        }
    )


def list_area_rows(result: AreaEstimates) -> list[Row]:
    return [
        {"field": one.field, "period": one.period and one.period.name, **row}
        for one in result.variables
        for row in _list_class_rows(result, one.area, **_get_yearly_arrays(one.per_year))
    ]


def list_change_rows(result: AreaEstimates) -> list[Row]:
    return [
        {"from": one.first, "to": one.second, **row}
        for one in result.changes
        for row in _list_class_rows(
            result, one.area, p=one.p, **_get_yearly_arrays(one.per_year), per_year_p=one.per_year_p
        )
    ]


def list_transition_rows(result: AreaEstimates) -> list[Row]:
    pairs = [(first, second) for first in result.classes for second in result.classes]
    return [
        {"from": one.first, "to": one.second, "from_class": first, "to_class": second, **values}
        for one in result.changes
        if one.transitions
        for (first, second), values in zip(pairs, _list_values(one.transitions))
    ]


def list_total_rows(result: AreaEstimates) -> list[Row]:
    return [
        {"field": one.field, "period": one.period and one.period.name, "region": region, **values}
        for one in result.variables
        if one.total
        for region, values in zip(
            (None, *result.regions),
            _list_values(
                one.total.value,
                "total",
                sampling_se=one.total.sampling_se,
                factor_se=one.total.factor_se,
            ),
        )
    ]


def convert_to_columns(rows: list[Row], unit: AreaUnit = AreaUnit.HECTARES) -> dict[str, list[Any]]:
    """Return `rows` as the columns of a table, with each interval as `low` and `high`.

    A `unit` other than hectares adds the areas in that unit, as `area_km2` and so on.
    """
    columns: dict[str, list[Any]] = {}
    for key in rows[0] if rows else ["field"]:
        values = [row[key] for row in rows]
        if key == "ci":
            columns |= {"low": [pair[0] for pair in values], "high": [pair[1] for pair in values]}
        else:
            columns[key] = values
    if unit is not AreaUnit.HECTARES and "area" in columns:
        for key in ("area", "se", "low", "high"):
            columns[f"{key}_{unit.value}"] = [ha and ha / unit.hectares for ha in columns[key]]
    return columns


def _get_yearly_arrays(per_year: Estimate | None) -> dict[str, Any]:
    return {"per_year": per_year and per_year.estimate, "per_year_se": per_year and per_year.se}


def _list_class_rows(result: AreaEstimates, estimate: Estimate, **arrays: Any) -> Iterator[Row]:
    keys = (
        {"class": label, "name": name or None, "region": region}
        for label, name in zip(result.classes, result.names)
        for region in (None, *result.regions)
    )
    return (key | values for key, values in zip(keys, _list_values(estimate, **arrays)))


def _list_values(estimate: Estimate, name: str = "area", **arrays: Any) -> list[Row]:
    """Return a row for each element of `estimate`, with that of each of `arrays`, or None."""
    count = estimate.estimate.size
    scalars = {name: estimate.estimate, "se": estimate.se, "margin": estimate.margin}
    columns = {key: np.ravel(array) for key, array in scalars.items()}
    columns |= {
        "relative_margin": np.ravel(estimate.relative_margin),
        "ci": estimate.ci.reshape(-1, 2),
    }
    columns |= {
        key: np.full(count, np.nan) if a is None else a.ravel() for key, a in arrays.items()
    }
    lists = convert_to_json_types(columns)
    return [dict(zip(lists, values)) for values in zip(*lists.values())]
