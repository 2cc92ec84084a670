"""The supplement of a result: its unit table, its strata, and an R script that recomputes it.

The script is a fixed text, and reads everything else from the tables. Their headers are not
translated. They hold no coordinates, and no field that the estimates do not use.
"""

from __future__ import annotations

import csv
import io
from collections.abc import Mapping, Sequence
from itertools import product
from pathlib import Path
from typing import Any

import numpy as np

from ..design.accounting import REASONS
from ..design.inputs import GroupMode, ValueType
from ..design.sample_design import SampleDesign
from ..design.stored_fields import ONE_STRATUM
from ..estimation.area_result import AreaEstimates, Variable
from ..estimation.result import Assessment
from ..labels import MISSING
from ..stats.estimates import Estimate
from ..stats.estimator import sum_by_group
from ..tables.cells import escape_formula

_SCRIPT_PATH = Path(__file__).with_suffix(".R")
_TABLE_NAMES = ("units", "strata", "regions", "factors", "neighbours", "estimates")
_OPTIONAL_COLUMNS = {
    "post_stratum",
    "population",
    "random_share",
}  # omitted if they are blank throughout


def build_supplement(result: AreaEstimates | Assessment) -> dict[str, str]:
    """Return the text of each file of the supplement of `result`, by file name."""
    if isinstance(result, AreaEstimates):
        tables = _SupplementTables(result.value_type is not ValueType.CLASS)
        _add_areas(tables, result)
    else:
        tables = _SupplementTables(result.design.units.is_fractional)
        _add_assessments(tables, result)
    return {**tables.format_files(), "check.R": _SCRIPT_PATH.read_text(encoding="utf-8")}


class _SupplementTables:
    def __init__(self, is_fraction: bool) -> None:
        self._value_type = ValueType.FRACTION if is_fraction else ValueType.CLASS
        # Each table is a list of blocks of rows, and a block is a mapping of columns.
        self._blocks: dict[str, list[Mapping[str, Any]]] = {name: [] for name in _TABLE_NAMES}

    def add_rows(self, table: str, **columns: Any) -> None:
        """Append `columns` to `table`. A column may be one value for all the rows."""
        self._blocks[table].append(columns)

    def add_estimates(
        self,
        analysis: str,
        quantity: str,
        estimate: Estimate,
        axes: Mapping[str, Sequence[Any]],
    ) -> None:
        """Append a row for each value of `estimate`, whose axes have the labels in `axes`."""
        keys = {"region": None, "class": None, **dict(zip(axes, zip(*product(*axes.values()))))}
        values = {"estimate": np.ravel(estimate.estimate), "se": np.ravel(estimate.se)}
        names = {"analysis": analysis, "value_type": self._value_type, "quantity": quantity}
        self.add_rows("estimates", **names, **keys, **values)

    def add_sample(
        self,
        analysis: str,
        design: SampleDesign,
        columns: Mapping[str, np.ndarray],
        auxiliary_means: np.ndarray | None = None,
        row_indices: np.ndarray | None = None,
    ) -> None:
        """Append the strata and rows of `design`. The other arguments are by row.

        `row_indices` are those in the whole sample, if `design` describes a part of it.
        """
        used, table = design.exclusions.used, design.table
        row_numbers = 1 + (np.arange(len(used)) if row_indices is None else row_indices)
        estimator, rows = design.build_estimator(np.arange(len(used)))
        weights = estimator.record_shares * estimator.estimate_total(np.ones(len(rows)))[0]
        if table is None:
            weights = np.broadcast_to(design.units.amounts, len(used))[rows]
        units = np.arange(len(rows)) if estimator.record_units is None else estimator.record_units
        strata, count = estimator.unit_strata[units], len(estimator.stratum_sizes)
        names = np.array(table.names if table else [ONE_STRATUM], object)
        row_names = names[table.row_strata if table else np.zeros(len(used), int)]
        stratum_rows = np.full(count, MISSING)
        np.maximum.at(stratum_rows, strata, rows)
        is_merged = count < len(set(row_names[used]))
        stratum_names = np.array([ONE_STRATUM], object) if is_merged else row_names[stratum_rows]
        means = {} if auxiliary_means is None else {"auxiliary_mean": auxiliary_means[stratum_rows]}
        self.add_rows(
            "strata",
            analysis=analysis,
            stratum=stratum_names,
            size=estimator.stratum_sizes,
            units=estimator.sample_sizes,
            weight=sum_by_group(weights, strata, count),
            population=estimator.population_sizes,
            random_share=estimator.neighbours and estimator.neighbours.random_shares,
            **means,
        )
        # The estimator merges the points outside the domain into one record for each stratum.
        copies = np.maximum(estimator.frequency_weights[units].round(), 1).astype(int)
        copies[(rows != MISSING) & (design.top_up_ratios is not None)] = 1
        records = np.repeat(np.arange(len(rows)), copies)
        records = records[
            np.argsort(np.where(rows == MISSING, len(used), rows)[records], kind="stable")
        ]
        rows = rows[records]
        unit_numbers = units[records] if estimator.is_clustered else np.arange(len(records))
        if pairs := estimator.neighbours:
            numbers = np.zeros(len(estimator.unit_strata), int)
            numbers[units[records]] = unit_numbers + 1
            sides = {"first": numbers[pairs.first], "second": numbers[pairs.second]}
            self.add_rows("neighbours", analysis=analysis, **sides, weight=pairs.weights)
        self.add_rows(
            "units",
            analysis=analysis,
            row=np.where(rows == MISSING, None, row_numbers[rows]),
            unit=unit_numbers + 1,
            stratum=stratum_names[strata[records]],
            post_stratum=None if estimator.post_strata is None else estimator.post_strata[records],
            weight=(weights / copies)[records],
            left_out=np.where(rows == MISSING, "outside", ""),
            **{key: np.where(rows == MISSING, None, one[rows]) for key, one in columns.items()},
        )
        if len(excluded := np.flatnonzero(~used)):
            self.add_rows(
                "units",
                analysis=analysis,
                row=row_numbers[excluded],
                stratum=_take_labels(table.names, table.row_strata[excluded]) if table else None,
                left_out=np.array(REASONS, object)[design.exclusions.codes[excluded]],
            )

    def format_files(self) -> dict[str, str]:
        """Return each table as CSV. Empty ones too, so that they replace those of another run."""
        return {f"{name}.csv": _format_table(blocks) for name, blocks in self._blocks.items()}


def _add_areas(tables: _SupplementTables, result: AreaEstimates) -> None:
    variables = {variable.field: variable for variable in result.variables}
    axes = {"class": result.classes, "region": (None, *result.regions)}
    regions = _take_labels(result.regions, result.row_regions)
    is_class = result.value_type is ValueType.CLASS

    def get_values(variable: Variable) -> np.ndarray:
        return (
            _take_labels(result.classes, variable.row_values) if is_class else variable.row_values
        )

    def add_sample(analysis: str, design: SampleDesign, **values: np.ndarray) -> None:
        columns, means = {"region": regions, **values}, None
        if result.row_auxiliary is not None:
            columns["auxiliary"], means = result.row_auxiliary
        tables.add_sample(analysis, design, columns, means)

    for index, (field, variable) in enumerate(variables.items()):
        add_sample(field, variable.design, reference=get_values(variable))
        tables.add_estimates(field, "area", variable.area, axes)
        if variable.total and result.factors is not None:
            value, se = (result.factors if is_class else result.factors[[index]]).T
            tables.add_rows(
                "factors", analysis=field, **{"class": result.classes}, value=value, se=se
            )
            tables.add_estimates(field, "total", variable.total.value, {"region": axes["region"]})
    for change in result.changes:
        analysis = f"{change.first} -> {change.second}"
        earlier, later = (get_values(variables[key]) for key in (change.first, change.second))
        add_sample(analysis, change.design, reference=later, earlier=earlier)
        tables.add_estimates(analysis, "change", change.area, axes)
        if change.transitions:
            pairs = {"earlier_class": result.classes, "class": result.classes}
            tables.add_estimates(analysis, "transition", change.transitions, pairs)
    for index, region in enumerate(result.regions, start=1):
        _add_region(tables, result.variables[0].field, region, result.domain_area.select(index))


def _add_assessments(tables: _SupplementTables, result: Assessment) -> None:
    outcomes, groups = result.row_outcomes, result.groups or {}
    labels = (_take_labels(one.values, one.codes) for one in (outcomes.mapped, outcomes.reference))
    columns = dict(zip(("mapped", "reference"), outcomes.fractions or labels))
    is_separate = result.group_mode is GroupMode.SEPARATE
    regions = _take_labels(list(groups), outcomes.group_numbers - 1)
    tables.add_sample("all", result.design, {"region": regions, **columns})
    _add_accuracies(tables, "all", None, result)
    for number, (name, group) in enumerate(groups.items(), start=1):
        analysis = f"group {name}" if is_separate else "all"
        if is_separate:
            rows = np.flatnonzero(outcomes.group_numbers == number)
            group_columns = {key: column[rows] for key, column in columns.items()}
            tables.add_sample(analysis, group.design, group_columns, row_indices=rows)
        elif group.domain_area:
            _add_region(tables, analysis, name, group.domain_area)
        _add_accuracies(tables, analysis, None if is_separate else name, group)


def _add_accuracies(
    tables: _SupplementTables, analysis: str, region: str | None, result: Assessment
) -> None:
    estimates = result.weighted or result.unweighted
    quantities = ["overall", "users", "producers", "area_proportion"]
    if region or not result.design.domain_hectares:  # else it is a multiple of `area_proportion`
        quantities.append("area")
    for quantity in quantities:
        if estimate := getattr(estimates, quantity, None):
            if not result.weighted:  # the standard errors of plain counts are not survey's
                estimate = Estimate(estimate.estimate, None, None, None)
            classes = [None] if quantity == "overall" else result.classes
            tables.add_estimates(
                analysis, quantity, estimate, {"region": [region], "class": classes}
            )


def _add_region(tables: _SupplementTables, analysis: str, region: str, area: Estimate) -> None:
    if area.se == 0:
        tables.add_rows("regions", region=region, area=area.estimate)
    else:
        tables.add_estimates(analysis, "region_area", area, {"region": [region]})


def _take_labels(labels: Sequence[Any], indices: np.ndarray) -> np.ndarray:
    """Return the `labels` at `indices`, with None at index -1."""
    return np.array([*labels, None], object)[indices]


def _format_table(blocks: Sequence[Mapping[str, Any]]) -> str:
    headers = dict.fromkeys(
        name
        for block in blocks
        for name, column in block.items()
        if column is not None or name not in _OPTIONAL_COLUMNS
    )
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(headers or ["analysis"])
    for block in blocks:
        columns = np.broadcast_arrays(
            *(np.array(block.get(key), object, ndmin=1) for key in headers)
        )
        writer.writerows(zip(*(map(_format_cell, column) for column in columns)))
    return text.getvalue()


def _format_cell(value: Any) -> Any:
    if isinstance(value, str):
        return escape_formula(value)
    if isinstance(value, float):
        return "" if np.isnan(value) else f"{value:.15g}"
    return value
