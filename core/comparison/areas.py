"""Differences between the areas that independent samples estimate (docs/methods.md)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations, product
from typing import Any

import numpy as np

from ..estimation.criteria import match_class_names
from ..i18n import tr
from ..labels import Label, clean_label, get_label_key
from ..messages import format_list
from ..notices import Notice, build_notice
from ..stats.arithmetic import compute_two_sided_p, compute_z_value, divide_or_nan

_MAX_TOTAL_DIFFERENCE = 0.01  # between two populations, as a share of the larger


@dataclass(frozen=True)
class AreaRecord:
    """One estimate of a results file, in hectares."""

    class_value: Label | None  # None for a fraction
    region: Label | None  # None for the whole population
    area: float
    se: float
    is_se_imputed: bool  # from the interval, because the sample showed no variance


@dataclass(frozen=True)
class AreaTable:
    """The estimates of a results file."""

    legend: Mapping[str, Sequence[Any]]  # its `classes` and `names`
    fields: Mapping[str | None, Sequence[AreaRecord]]  # an assessment has the one field None


@dataclass(frozen=True)
class AreaDifference:
    """The area in analysis `b` less that in `a`. The field names are keys of RESULTS."""

    a: int
    b: int
    field_a: str | None
    field_b: str | None
    name: str | None  # of the class; None for a fraction
    region: Label | None
    area_a: float
    area_b: float
    difference: float
    se: float  # NaN, as are the interval and P, unless the samples are independent
    ci: tuple[float, float]
    p: float


def read_area_table(content: Mapping[str, Any]) -> AreaTable | None:
    """Return the areas in the `content` of a results file, or None if it has no hectares."""
    z = compute_z_value(content["confidence"])

    def build_record(value: Any, region: Any, area: Any, se: Any, ci: Any) -> AreaRecord:
        area, se, lower, upper = np.array([area, se, *(ci or [None] * 2)], float).tolist()
        if se < 0 or value not in content["classes"]:
            raise ValueError(value, se)
        is_imputed = se == 0 and upper > lower
        se = max(upper - area, area - lower) / z if is_imputed else se
        return AreaRecord(value, clean_label(region), area, se, is_imputed)

    fields: dict[str | None, list[AreaRecord]] = {}
    if "estimates" in content:
        for row in content["estimates"] if content.get("unit", "ha") == "ha" else ():
            record = build_record(*(row[key] for key in ("class", "region", "area", "se", "ci")))
            fields.setdefault(str(row["field"]), []).append(record)
    else:
        groups = content["groups"] if content.get("group_mode") == "domains" else None
        for region, result in {None: content, **(groups or {})}.items():
            if areas := (result["weighted"] or {}).get("area"):
                blanks = [None] * len(result["classes"])
                columns = areas["estimate"], areas["se"] or blanks, areas["ci"] or blanks
                fields.setdefault(None, []).extend(
                    build_record(value, region, *cells)
                    for value, *cells in zip(result["classes"], *columns, strict=True)
                )
    classes = content["classes"]
    legend = {"classes": classes, "names": list(map(str, content.get("names") or classes))}
    if len(legend["names"]) != len(classes):
        raise ValueError(legend)
    return AreaTable(legend, fields) if fields else None


def compare_areas(
    labels: Sequence[str],
    tables: Sequence[AreaTable | None],
    paired: Collection[tuple[int, int]],
    confidence: float,
) -> tuple[tuple[AreaDifference, ...], list[Notice]]:
    """Test each area that two of `tables` both estimate; return the differences and notices.

    Parameters
    ----------
    labels
        The name of each analysis.
    tables
        The areas of each analysis, or None if it has none.
    paired
        The pairs of indices that share a sample. Their differences are not tested.
    confidence
        The level of the intervals.
    """
    available = {index: table for index, table in enumerate(tables) if table}
    z, differences = compute_z_value(confidence), []
    findings: dict[str, list[str]] = defaultdict(list)
    for (a, first), (b, second) in combinations(available.items(), 2):
        names = match_class_names([first.legend, second.legend])
        pair_name, field_pairs = f"{labels[a]} / {labels[b]}", _pair_fields(first, second)
        findings["no_shared_field"] += [] if field_pairs else [pair_name]
        for field_a, field_b in field_pairs:
            before = _index_records(first, field_a, names[0])
            after = _index_records(second, field_b, names[1])
            findings["unmatched_areas"] += _list_unmatched(before, after)
            if _have_different_totals(first.fields[field_a], second.fields[field_b]):
                findings["different_totals"].append(pair_name)
            for key in filter(after.__contains__, before):
                (name, x), (_, y) = before[key], after[key]
                difference = y.area - x.area
                se = np.nan if (a, b) in paired else float(np.hypot(x.se, y.se))
                limits = difference - z * se, difference + z * se
                p = float(compute_two_sided_p(divide_or_nan(difference, se)))
                keys = a, b, field_a, field_b, name, x.region
                differences.append(AreaDifference(*keys, x.area, y.area, difference, se, limits, p))
                if se > 0 and (x.is_se_imputed or y.is_se_imputed):
                    findings["zero_se_replaced"].append(_format_title(name, x.region))
    findings["no_areas"] = [one for one, table in zip(labels, tables) if available and not table]
    return tuple(differences), list(_build_notices(findings))


def _pair_fields(first: AreaTable, second: AreaTable) -> list[tuple[str | None, str | None]]:
    """Pair fields of one name. Failing that, pair a table's only field with each of the other's."""
    pairs = list(product(first.fields, second.fields))
    same_names = [pair for pair in pairs if str(pair[0]).casefold() == str(pair[1]).casefold()]
    return same_names or (pairs if 1 in (len(first.fields), len(second.fields)) else [])


_IndexedRecords = dict[tuple[str | None, Label | None], tuple[str | None, AreaRecord]]


def _index_records(table: AreaTable, field: str | None, names: Sequence[str]) -> _IndexedRecords:
    """Return each record of `field` with its class name, by the keys of its class and region."""
    name_by_value, records = dict(zip(table.legend["classes"], names)), {}
    for record in table.fields[field]:
        name = None if record.class_value is None else name_by_value[record.class_value]
        region_key = None if record.region is None else get_label_key(record.region)
        records[name and name.casefold(), region_key] = name, record
    return records


def _list_unmatched(first: _IndexedRecords, second: _IndexedRecords) -> Iterator[str]:
    """Yield the classes and the regions that only one of `first` and `second` has."""
    for records, others in ((first, second), (second, first)):
        class_keys, region_keys = map(set, zip(*others))
        for (class_key, region_key), (name, record) in records.items():
            if class_key not in class_keys:
                yield _format_title(name, None)
            if region_key not in region_keys:
                yield str(record.region)


def _have_different_totals(*fields: Sequence[AreaRecord]) -> bool:
    totals = [
        sum(one.area for one in records if one.region is None and one.class_value is not None)
        for records in fields
    ]
    return min(totals) > 0 and min(totals) < (1 - _MAX_TOTAL_DIFFERENCE) * max(totals)


def _format_title(name: str | None, region: Label | None) -> str:
    name = name or tr("Fraction")
    return name if region is None else f"{name} ({region})"


def _build_notices(findings: Mapping[str, Sequence[str]]) -> Iterator[Notice]:
    templates = {
        "different_totals": tr(
            "These analyses cover different total areas, which is part of their differences: "
            "{items}. Check that they have the same study area."
        ),
        "no_shared_field": tr(
            "These analyses each have several fields, and share no field name, so their areas are "
            "not compared: {items}."
        ),
        "no_areas": tr(
            "These analyses have no hectares, so their areas are not compared: {items}."
        ),
        "unmatched_areas": tr(
            "These classes or regions are in only one analysis of a pair, and are not compared "
            "for it: {items}."
        ),
        "zero_se_replaced": tr(
            "A sample showed no variation for these areas, so its standard error of 0 is replaced "
            "by the one that its interval implies: {items}."
        ),
    }
    for code, template in templates.items():
        if items := format_list(dict.fromkeys(findings[code])):
            yield build_notice(
                code, template, code in ("different_totals", "no_shared_field"), items=items
            )
