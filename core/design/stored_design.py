"""Writing a `SampleDesign` to a sample's fields, and reading it back."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from ..areas import AreaMethod
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Labels
from ..messages import format_list
from ..notices import Notice, build_notice
from . import stored_fields as fields
from .sample_design import DesignKind, DesignSource, SampleDesign, StoredMethod
from .stratification import StratumTable

# By stored name: an array for each of NUMBER_FIELDS, and `Labels` for the others.
StoredColumns = Mapping[str, Any]

_NOTABLE_REJECTION_RATE = 0.25
_VALUE_TOLERANCE = 1e-4  # spreadsheets and field apps round the numbers that pass through them
_MAX_TOTAL_ROUNDING = 0.005  # of the total area


def build_stored_design(
    method: StoredMethod,
    table: StratumTable,
    frame_size: float | None = None,
    frame_unit_count: int | None = None,
    setback_hectares: float = 0.0,
    rejection_rates: np.ndarray | None = None,
    curve_positions: np.ndarray | None = None,
) -> SampleDesign:
    """Return the design of a sample that has just been selected.

    Parameters
    ----------
    table
        The strata, and the stratum of each selected unit. Without hectares, its
        `population_sizes` are what is stored.
    frame_size, frame_unit_count
        The size of the whole frame, in the unit of `table.sizes` and as a count, if the strata
        leave part of it out.
    rejection_rates
        For each stratum, the share of candidates that a minimum distance rejected.
    curve_positions
        Under balanced selection, each unit's position in [0, 1) along its stratum, or NaN.
    """
    frame_size = float(table.sizes.sum()) if frame_size is None else frame_size
    is_stratified = len(table) > 1 or frame_size > table.sizes.sum() * (1 + 1e-12)
    design = SampleDesign(
        kind=DesignKind.STRATA if is_stratified else DesignKind.SIMPLE,
        source=DesignSource.STORED,
        table=table,
        method=method,
        frame_size=frame_size,
        frame_unit_count=frame_unit_count,
        setback_hectares=setback_hectares,
        drawn_counts=table.sum_rows(np.ones(len(table.row_strata))),
        rejection_rates=rejection_rates,
        curve_positions=curve_positions,
    )
    return design.add_notices(*_build_selection_notices(design))


def build_stored_columns(design: SampleDesign) -> dict[str, Any]:
    """Return the fields that store `design`, with a value for each row of its table."""
    table = design.stratum_table
    row_strata = table.row_strata

    def repeat_by_stratum(values: np.ndarray) -> np.ndarray:
        return np.ma.array(values[row_strata], mask=row_strata == MISSING)

    columns: dict[str, Any] = {fields.STRATUM: Labels.from_codes(table.names, row_strata)}
    if table.has_hectares or design.method not in (StoredMethod.RECORDS, StoredMethod.BY_SIZE):
        scale = 1.0 if table.has_hectares else np.nan
        columns[fields.STRATUM_HECTARES] = repeat_by_stratum(table.sizes * scale)
        columns[fields.TOTAL_HECTARES] = np.full(len(row_strata), design.frame_size) * scale
    if (counts := table.population_sizes) is not None:
        columns[fields.STRATUM_UNITS] = repeat_by_stratum(counts)
        total_count = design.frame_unit_count or counts.sum()
        columns[fields.TOTAL_UNITS] = np.full(len(row_strata), total_count)
    if design.drawn_counts is not None:
        columns[fields.DRAWN_COUNT] = repeat_by_stratum(design.drawn_counts.astype(np.int64))
    if design.setback_hectares:
        columns[fields.SETBACK_HECTARES] = np.full(len(row_strata), design.setback_hectares)
    rates = design.rejection_rates
    if rates is not None and rates.max() > _NOTABLE_REJECTION_RATE:
        columns[fields.CROWDING] = repeat_by_stratum(rates.round(3))
    if design.curve_positions is not None:
        columns[fields.CURVE_POSITION] = np.ma.masked_invalid(design.curve_positions)
    return {**columns, fields.DESIGN: [str(design.method)] * len(row_strata)}


def read_stored_design(columns: StoredColumns) -> SampleDesign | None:
    """Return the design that `columns` store, or None if they hold no stratum sizes."""
    numbers = {
        name: columns[name]
        for name in fields.NUMBER_FIELDS
        if name in columns and np.isfinite(columns[name]).any()
    }
    has_hectares = fields.STRATUM_HECTARES in numbers
    size_field, total_field = (
        fields.NUMBER_FIELDS[:2] if has_hectares else fields.NUMBER_FIELDS[2:4]
    )
    method = _read_method(columns.get(fields.DESIGN), has_sizes=size_field in numbers)
    if method is None:
        return None
    strata = columns.get(fields.STRATUM)
    if strata is None or not strata.values:
        raise AccuracyError(
            tr(
                "The sample stores a design, but its field “{field}” is missing or empty. Restore "
                "it, or give the layer that it was stratified by as the strata."
            ),
            "samples",
            code="stored_stratum_missing",
            field=fields.STRATUM,
        )

    def read_by_stratum(name: str) -> np.ndarray | None:
        if name not in numbers:
            return None
        return _read_constants(name, numbers[name], strata.codes, len(strata.values))

    def read_overall(name: str) -> float:
        column = numbers.get(name, np.zeros(1))
        return float(_read_constants(name, column, np.zeros(len(column), int), 1)[0])

    sizes = _read_constants(size_field, numbers[size_field], strata.codes, len(strata.values))
    if not (sizes > 0).all():
        raise AccuracyError(
            tr("The field “{field}” gives no size for these strata: {strata}. Restore it."),
            "samples",
            code="stored_size_missing",
            field=size_field,
            strata=format_list(np.array(strata.values, object)[~(sizes > 0)]),
        )
    total = read_overall(total_field) or sizes.sum()
    lost_size, tolerance = total - sizes.sum(), _compute_max_rounding_error(np.append(sizes, total))
    if -lost_size > max(tolerance, _MAX_TOTAL_ROUNDING * total):
        raise build_merged_samples_error(total_field)
    counts = None if method is StoredMethod.LINES else read_by_stratum(fields.STRATUM_UNITS)
    counts = counts.astype(np.int64) if counts is not None and np.isfinite(counts).all() else None
    if counts is not None and (total_count := read_overall(fields.TOTAL_UNITS)):
        tolerance = 0 if total_count > counts.sum() else np.inf  # counts are never rounded
    rates = np.zeros(len(sizes) + 1)
    np.fmax.at(rates, strata.codes, numbers.get(fields.CROWDING, 0))
    area_method = AreaMethod.TABLE if has_hectares else AreaMethod.UNKNOWN
    design = build_stored_design(
        method,
        StratumTable(strata.values, sizes, area_method, strata.codes, counts),
        frame_size=float(total) if lost_size > tolerance else None,
        setback_hectares=read_overall(fields.SETBACK_HECTARES),
        rejection_rates=rates[:-1],
        curve_positions=numbers.get(fields.CURVE_POSITION),
    )
    drawn_counts = read_by_stratum(fields.DRAWN_COUNT)
    is_complete = drawn_counts is not None and np.isfinite(drawn_counts).all()
    seeds = columns[fields.SEED].values if fields.SEED in columns else ()
    return replace(
        design,
        seeds=tuple(one for one in seeds if isinstance(one, int)),
        drawn_counts=drawn_counts if is_complete else None,
        top_up_ratios=numbers.get(fields.TOP_UP_RATIO),
    )


def build_merged_samples_error(field: str) -> AccuracyError:
    return AccuracyError(
        tr(
            "The sample units disagree about their design in the field “{field}”, as if several "
            "samples had been merged. Assess each on its own, or give a stratum field and a table "
            "of sizes."
        ),
        "samples",
        code="merged_samples",
        field=field,
    )


def _build_selection_notices(design: SampleDesign) -> list[Notice]:
    notices = []
    if hectares := design.setback_hectares:
        template = tr(
            "A setback kept {hectares:,.1f} ha near class boundaries ({share:.1%} of the map) out "
            "of the sample. The estimates exclude that area, where errors are most frequent."
        )
        share = hectares / (hectares + (design.frame_size or 0))
        notices.append(build_notice("setback", template, True, hectares=hectares, share=share))
    rates = () if design.rejection_rates is None else design.rejection_rates
    names = design.stratum_table.names
    if crowded := [name for name, rate in zip(names, rates) if rate > _NOTABLE_REJECTION_RATE]:
        template = tr(
            "The minimum distance between points rejected many candidates in these strata: "
            "{strata}. That favours edges and small patches, and can bias the estimates. "
            "A smaller distance avoids it."
        )
        notices.append(build_notice("crowded", template, True, strata=format_list(crowded)))
    return notices


def _compute_max_rounding_error(numbers: np.ndarray) -> float:
    """Return the largest total error of `numbers`, if each was rounded at its last decimal."""
    steps = 0.1 ** np.arange(10)
    fits = np.isclose(numbers[:, None], (numbers[:, None] / steps).round() * steps, 1e-13, 0)
    errors = np.where(fits, steps, 0).max(axis=1) / 2
    return float(np.clip(errors.sum(), 1e-9 * numbers.max(), _MAX_TOTAL_ROUNDING * numbers.max()))


def _read_method(column: Labels | None, has_sizes: bool) -> StoredMethod | None:
    labels = () if column is None else column.values
    known = {method.value: method for method in StoredMethod}
    methods = {known[key] for label in labels if (key := str(label).casefold()) in known}
    if StoredMethod.BY_SIZE in methods:
        template = tr(
            "This sample was selected with probability proportional to size, and no estimate is "
            "made for that design. Set the design to “unweighted” to describe the sample alone, "
            "or select a stratified or simple random sample."
        )
        raise AccuracyError(template, "design", code="selected_by_size")
    if StoredMethod.SUBSAMPLE in methods:
        template = tr(
            "These units are part of a drawn sample, selected in a way that breaks its design. "
            "Select again at random or by the field “stratum”, or set the design to “unweighted” "
            "to describe the sample alone."
        )
        raise AccuracyError(template, "design", code="invalid_subsample")
    if not has_sizes:
        return None
    if unknown := [label for label in labels if str(label).casefold() not in known]:
        template = tr(
            "The sample stores the design “{design}”, which this version does not know. Correct "
            "it, update the plugin, or give the strata and their sizes yourself."
        )
        raise AccuracyError(template, "samples", code="unknown_stored_design", design=unknown[0])
    if len(methods) > 1:
        raise build_merged_samples_error(fields.DESIGN)
    return methods.pop() if methods else StoredMethod.STRATIFIED


def _read_constants(
    name: str, column: np.ndarray, row_strata: np.ndarray, stratum_count: int
) -> np.ndarray:
    """Return the one value that the field `name` has in each stratum, or NaN for none."""
    is_known = np.isfinite(column) & (row_strata >= 0)
    values = np.full(stratum_count, np.nan)
    values[row_strata[is_known]] = column[is_known]
    if not np.allclose(values[row_strata[is_known]], column[is_known], _VALUE_TOLERANCE, 0):
        raise build_merged_samples_error(name)
    return values
