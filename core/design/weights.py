"""Designs in which each sampling unit has its own weight, or its own area."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..areas import AreaMethod, ClassAreas
from ..errors import AccuracyError
from ..i18n import tr, tr_plural
from ..labels import Labels
from ..messages import get_argument_name
from . import stored_fields
from .accounting import NONRESPONSE_REASONS, OUTSIDE_REASONS, Reason
from .harmonization import HarmonizedInput
from .sample_design import DesignKind, DesignSource, SampleDesign
from .stratification import StratumTable
from .units import UnitType


def resolve_weights(data: HarmonizedInput, weights: np.ndarray) -> SampleDesign:
    """Return the design whose units represent `weights` hectares. Strata serve the variance."""
    sample, population = data.sample, data.inputs.population
    if population.class_sizes or population.stratum_sizes or sample.unit_areas is not None:
        template = tr(
            "{arg.weights} already says how many hectares each unit represents. Clear it, or clear "
            "{arg.areas} and {arg.unit_areas}."
        )
        raise AccuracyError(template, "weights", code="weights_and_sizes")
    labels = sample.strata or sample.stored_columns.get(stored_fields.STRATUM)
    if labels is None:
        labels = Labels((stored_fields.ONE_STRATUM,), np.zeros(len(sample), int))
    sizes = ClassAreas(labels.values, np.ones(len(labels.values)), AreaMethod.TABLE)
    design = SampleDesign(
        DesignKind.STRATA,
        DesignSource.DECLARED,
        StratumTable.from_areas(labels, sizes),
        units=sample.units,
        exclusions=sample.exclusions.exclude(Reason.NO_STRATUM, labels.is_missing),
        outside_reasons=OUTSIDE_REASONS,
    )
    # An unlabelled unit keeps its weight in the stratum, so that no area vanishes.
    totals, _ = _sum_unit_values(design, weights, "weights", NONRESPONSE_REASONS)
    table = replace(design.stratum_table, sizes=totals).select_strata(totals > 0)
    return replace(design, table=table, row_scales=_get_row_scales(design, weights))


def apply_unit_areas(
    design: SampleDesign, data: HarmonizedInput, areas: np.ndarray
) -> SampleDesign:
    """Return `design`, whose strata count their units, with units of `areas` hectares each."""
    table = design.stratum_table
    if (
        table.has_hectares
        or table.population_sizes is None
        or data.inputs.population.total_hectares
    ):
        template = tr(
            "{arg.unit_areas} needs the number of units in each stratum, not its hectares. Give "
            "{arg.stratum_counts} as counts, or give each unit's hectares as {arg.weights}."
        )
        raise AccuracyError(template, "unit_areas", code="unit_areas_need_counts")
    totals, counts = _sum_unit_values(design, areas, "unit_areas", ())
    means = np.where(counts > 0, totals / counts.clip(1), totals.sum() / counts.sum())
    table = replace(table, sizes=table.population_sizes * means, area_method=AreaMethod.TABLE)
    frame_size = design.frame_size and float(table.sizes.sum() + design.lost_size * means.mean())
    return replace(
        design, table=table, frame_size=frame_size, row_scales=_get_row_scales(design, areas)
    )


def _sum_unit_values(
    design: SampleDesign, values: np.ndarray, argument: str, other_reasons: tuple[Reason, ...]
) -> tuple[np.ndarray, np.ndarray]:
    """Return each stratum's sum of one positive value per unit, and its number of units.

    Units count if they are used, outside the domain, or excluded for `other_reasons`.
    """
    units, exclusions, name = design.units, design.exclusions, get_argument_name(argument)
    rows = exclusions.used | exclusions.get_mask(*design.outside_reasons, *other_reasons)
    if (is_invalid := rows & ~(np.isfinite(values) & (values > 0))).any():
        value, count = values[is_invalid][0], int(is_invalid.sum())
        template = tr_plural(
            "{name} must be above 0 hectares, but is {value:g} in {count:,} row.",
            "{name} must be above 0 hectares, but is {value:g} in {count:,} rows.",
            count,
        )
        raise AccuracyError(
            template, argument, code="invalid_weight", name=name, value=value, count=count
        )
    first_rows = units.select_first_rows(rows)
    if units.type is not UnitType.POINT:
        unit_values = np.zeros(units.row_units.max() + 1)
        unit_values[units.row_units[first_rows]] = values[first_rows]
        if not np.allclose(unit_values[units.row_units[rows]], values[rows]):
            template = tr("{name} differs within a plot. Give each of its rows the plot's value.")
            raise AccuracyError(template, argument, code="weight_varies_in_plot", name=name)
    table = design.stratum_table
    return table.sum_rows(np.where(first_rows, values, 0)), table.sum_rows(first_rows)


def _get_row_scales(design: SampleDesign, values: np.ndarray) -> np.ndarray:
    """Return `values`. A polygon's rows have their ground already, so theirs is per hectare."""
    units, scales = design.units, np.nan_to_num(values).clip(0)
    if units.type is not UnitType.POLYGON:
        return scales
    return scales / np.bincount(units.row_units, units.record_sizes)[units.row_units]
