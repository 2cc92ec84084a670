"""Accuracy and areas of classes, from labels or from an error matrix."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import Any, Literal

import numpy as np

from ..classes.scheme import ClassRules, Side
from ..design.accounting import Exclusions
from ..design.inputs import (
    AssessmentInput,
    DesignChoice,
    GroupMode,
    Population,
    Sample,
    Settings,
    ValueType,
    Variance,
)
from ..design.stored_fields import ONE_STRATUM
from ..design.units import SamplingUnits
from ..errors import AccuracyError
from ..estimation.area import AreaInput, Auxiliary, estimate_sample_areas
from ..estimation.area_result import AreaEstimates
from ..estimation.assessment import assess_sample
from ..estimation.result import Assessment
from ..i18n import tr
from ..labels import Labels, Legend
from ..limits import MAX_SEED
from ..progress import NO_PROGRESS, Progress
from ..tables.matrices.reading import read_counts, read_matrix
from ..tables.matrices.saved import RowAxis, SavedMatrix
from ..tables.sheets import CellGrid
from .arguments import (
    Design,
    build_class_rules,
    build_population,
    build_sample,
    clean_keys,
    get_category_order,
    parse_choice,
    read_areas,
    read_label_list,
    read_labels,
    read_named_columns,
    read_numbers,
    read_texts,
    read_total_area,
    require_aligned,
    require_equal_lengths,
)


def assess(
    mapped: Iterable[Any],
    reference: Iterable[Any],
    areas: Mapping[Any, float] | None = None,
    *,
    strata: Iterable[Any] | None = None,
    stratum_areas: Mapping[Any, float] | None = None,
    design: str = "auto",
    plots: Iterable[Any] | None = None,
    weights: Iterable[float] | None = None,
    unit_areas: Iterable[float] | None = None,
    stratum_counts: Mapping[Any, int] | None = None,
    value_type: str = "class",
    regions: Iterable[Any] | None = None,
    region_areas: Mapping[Any, float] | None = None,
    groups: Iterable[Any] | None = None,
    group_mode: str = "auto",
    ids: Iterable[Any] | None = None,
    names: Mapping[Any, str] | None = None,
    colours: Mapping[Any, str] | None = None,
    recode: Mapping[Any, Any] | None = None,
    recode_side: str = "both",
    ignore: Iterable[Any] | float = (),
    order: Iterable[Any] = (),
    confidence: float = 0.95,
    variance: str = "olofsson",
    bootstrap: int = 0,
    seed: int | None = None,
) -> Assessment:
    """Assess a map from its label and the reference label at each sample unit.

    Parameters
    ----------
    mapped, reference
        The map's label and the true label of each row: lists, or arrays of any one shape. None,
        NaN and masked values are blanks. **The map comes first**, which is the reverse of
        scikit-learn's `(y_true, y_pred)`.
    areas
        Hectares of each map class. It turns on weighting and area estimates.
    strata, stratum_areas
        Each row's stratum and each stratum's hectares, if the strata are not the map's classes.
    design
        "auto", "simple", "stratified" or "unweighted".
    plots
        Each row's plot. The rows of one plot are one sampling unit.
    weights, unit_areas, stratum_counts, regions, region_areas
        As in `estimate_area`.
    value_type
        "class"; or "fraction" or "percent" of class 1, against class 0, on both sides.
    groups, group_mode
        Each row's group, and how the groups relate: "auto", "domains" or "separate".
    ids
        Each row's unit id, by which repeated units are recognized.
    names, colours
        By class. Colours are "#rrggbb".
    recode, recode_side
        `{old: new}`, where None drops a class; applied to "both", "map" or "reference".
    ignore
        Values that are not classes.
    order
        The order of ordinal classes. The default is that of an ordered pandas Categorical.
    confidence
        The confidence level, as a proportion.
    variance
        "olofsson" or "card".
    bootstrap, seed
        The number of bootstrap replicates, and their seed.

    Returns
    -------
    Assessment
        Its attributes follow the keys of the results file.

    Raises
    ------
    AccuracyError
        For invalid or ambiguous input. Its `argument` and `code` identify the cause.
    """
    kind = parse_choice(ValueType, value_type, "value_type")
    labels = {"strata": strata, "plots": plots, "groups": groups, "regions": regions, "ids": ids}
    numbers = {"weights": weights, "unit_areas": unit_areas}
    responses = {"mapped": mapped, "reference": reference}
    if kind is not ValueType.CLASS:
        numbers |= {f"{name}_fractions": column for name, column in responses.items()}
        responses = dict.fromkeys(responses, np.zeros(len(read_numbers(mapped, "mapped")), int))
    population = build_population(areas, strata, stratum_areas, stratum_counts, region_areas)
    side = parse_choice(Side, recode_side, "recode_side")
    inputs = AssessmentInput(
        build_sample(responses | labels, numbers),
        population,
        build_class_rules(
            names,
            recode,
            ignore,
            read_label_list(order) or get_category_order(mapped, reference),
            side,
            colours,
        ),
        Settings(
            design=parse_choice(DesignChoice, design, "design"),
            confidence=confidence,
            variance=parse_choice(Variance, variance, "variance"),
            value_type=kind,
            replicates=int(bootstrap),
            seed=secrets.randbelow(MAX_SEED) if seed is None else seed,
            group_mode=parse_choice(GroupMode, group_mode, "group_mode"),
        ),
    )
    return assess_sample(inputs)


def estimate_area(
    reference: Iterable[Any] | Mapping[str, Iterable[Any]],
    *,
    strata: Iterable[Any] | None = None,
    stratum_areas: Mapping[Any, float] | None = None,
    design: str = "auto",
    total_area: float | None = None,
    plots: Iterable[Any] | None = None,
    weights: Iterable[float] | None = None,
    unit_areas: Iterable[float] | None = None,
    stratum_counts: Mapping[Any, int] | None = None,
    regions: Iterable[Any] | None = None,
    region_areas: Mapping[Any, float] | None = None,
    periods: Iterable[Any] = (),
    value_type: str = "class",
    factors: Mapping[Any, float] | None = None,
    factor_errors: Mapping[Any, float] | None = None,
    auxiliary: Iterable[float] | None = None,
    auxiliary_means: Mapping[Any, float] | None = None,
    ids: Iterable[Any] | None = None,
    names: Mapping[Any, str] | None = None,
    confidence: float = 0.95,
    finite_correction: bool = False,
) -> AreaEstimates:
    """Estimate the area of each class by region and period. No map is needed.

    Parameters
    ----------
    reference
        Each row's true value; or, by name, such a column for each period or variable.
    strata, stratum_areas
        Each row's stratum, and each stratum's hectares.
    design, total_area
        "simple" and the population's hectares, for a sample with no strata.
    plots, ids
        Each row's plot, whose rows are one sampling unit; or its unit id, which must not repeat.
    weights
        The hectares that each row's unit represents, in place of `stratum_areas`.
    unit_areas, stratum_counts
        Each unit's own hectares, and the number of units in each stratum's frame.
    regions, region_areas
        Each row's region, and the regions' known hectares if there are any.
    periods
        For each column of `reference`, a date (2020) or a span ("2015-2020").
    value_type
        "class", or the "fraction" or "percent" of the unit that is covered.
    factors, factor_errors
        By class, or by column for fractions: a value per hectare, and its standard error.
    auxiliary, auxiliary_means
        For the regression estimator: each row's value, and its known mean in each stratum.
    names
        By class.
    confidence, finite_correction
        The confidence level as a proportion, and whether `stratum_counts` reduce the variance.

    Returns
    -------
    AreaEstimates
    """
    kind = parse_choice(ValueType, value_type, "value_type")
    read_column = read_labels if kind is ValueType.CLASS else read_numbers
    is_table = isinstance(reference, Mapping) or hasattr(reference, "columns")
    columns = read_named_columns(reference, "reference") if is_table else {"reference": reference}
    require_aligned([*columns.values(), strata, plots, regions, weights, unit_areas, auxiliary])
    references = {name: read_column(column, "reference") for name, column in columns.items()}
    x = None if auxiliary is None else read_numbers(auxiliary, "auxiliary")
    require_equal_lengths({**references, **({} if x is None else {"auxiliary": x})})
    placeholder = Labels((ONE_STRATUM,), np.zeros(len(next(iter(references.values()))), int))
    labels = {"strata": strata, "plots": plots, "regions": regions, "ids": ids}
    sample = build_sample(
        {"reference": placeholder, "mapped": placeholder, **labels},
        {"weights": weights, "unit_areas": unit_areas},
        may_merge=False,
    )
    population = build_population(None, strata, stratum_areas, stratum_counts, region_areas)
    settings = Settings(
        parse_choice(DesignChoice, design, "design"),
        confidence,
        finite_correction=finite_correction,
        value_type=kind,
    )
    rules = ClassRules(Legend(read_texts(names)))
    errors = clean_keys(factor_errors)
    values = {key: (one, errors.get(key, 0.0)) for key, one in clean_keys(factors).items()}
    return estimate_sample_areas(
        AreaInput(
            AssessmentInput(
                sample,
                replace(population, total_hectares=read_total_area(total_area)),
                rules,
                settings,
            ),
            references,
            [str(period) for period in periods],
            None if factors is None else values,
            None
            if x is None
            else Auxiliary(x, sample.strata or placeholder, clean_keys(auxiliary_means)),
        )
    )


def assess_matrix(
    counts: Any,
    classes: Iterable[Any] | None = None,
    areas: Mapping[Any, float] | None = None,
    *,
    rows: Literal["auto", "map", "reference"] = "auto",
    design: Design = "auto",
    total_area: float | None = None,
    names: Mapping[Any, str] | None = None,
    recode: Mapping[Any, Any] | None = None,
    ignore: Iterable[Any] | float = (),
    order: Iterable[Any] = (),
    confidence: float = 0.95,
    variance: str = "olofsson",
    bootstrap: int = 0,
    seed: int | None = None,
) -> Assessment:
    """Assess a map from its error (confusion) matrix.

    Parameters
    ----------
    counts
        The counts of sample units: a square nested list or array with no totals, or a data frame
        whose index and columns are the classes.
    classes
        The class of each row and column of a list or array. The default is 1, 2, 3...
    areas, total_area
        Hectares of each map class; or of the population, for `design="simple"` without `areas`.
    rows
        What the rows are: "map" or "reference". **Those of scikit-learn's `confusion_matrix`
        are the reference.** "auto" reads a data frame's axis names, and otherwise raises.
    design, names, recode, ignore, order, confidence, variance, bootstrap, seed
        As in `assess`.

    Returns
    -------
    Assessment
        Its matrices have the map in their rows, whatever `rows` is.
    """
    matrix = _read_matrix(counts, classes, parse_choice(RowAxis, rows, "rows"))
    settings = Settings(
        parse_choice(DesignChoice, design, "design"),
        confidence,
        parse_choice(Variance, variance, "variance"),
        replicates=int(bootstrap),
        seed=secrets.randbelow(MAX_SEED) if seed is None else seed,
    )
    population = Population(read_areas(areas, "areas"), total_hectares=read_total_area(total_area))
    rules = build_class_rules(names, recode, ignore, order)
    return assess_saved_matrix(matrix, population, rules, settings)


def _read_matrix(counts: Any, classes: Iterable[Any] | None, rows: RowAxis) -> SavedMatrix:
    values, shape = read_numbers(counts, "counts"), np.shape(counts)
    if len(shape) == 2 and classes is None and hasattr(counts, "iloc"):
        # As a file is read: it may have margins, axis names, or other classes on each axis.
        corner = f"{counts.index.name or ''} / {counts.columns.name or ''}"
        cells = zip(map(str, counts.index), np.nan_to_num(values).reshape(shape).tolist())
        lines = [(corner, *map(str, counts.columns)), *((name, *row) for name, row in cells)]
        return read_matrix([CellGrid([*lines])], rows)
    labels = read_label_list(range(1, 1 + len(shape and counts)) if classes is None else classes)
    count = len(Labels.from_values(labels).values)
    if shape != (count, count) or count < len(labels) or np.isnan(values).any():
        template = tr(
            "counts must have a count for each pair of the {count} distinct classes; got the "
            "shape {shape} with {blank_count} blanks."
        )
        facts = {"count": count, "shape": shape, "blank_count": np.isnan(values).sum()}
        raise AccuracyError(template, "counts", code="invalid_matrix", **facts)
    return read_counts(values.reshape(shape), labels, rows)


def assess_saved_matrix(
    matrix: SavedMatrix,
    population: Population,
    rules: ClassRules,
    settings: Settings,
    progress: Progress = NO_PROGRESS,
) -> Assessment:
    """Assess the sample that `matrix` tabulates. Its own areas apply if `population` has none."""
    rows, columns = np.nonzero(matrix.counts)
    sample = Sample(
        Labels.from_codes(matrix.map_labels, rows),
        Labels.from_codes(matrix.reference_labels or matrix.map_labels, columns),
        Exclusions.create_empty(len(rows)),
        units=SamplingUnits(row_counts=matrix.counts[rows, columns].astype(np.int64)),
    )
    population = replace(population, class_sizes=population.class_sizes or matrix.areas)
    # The order of the file is kept, but only the user's own order ranks the classes.
    ordered_rules = replace(rules, order=rules.order or matrix.map_labels)
    inputs = AssessmentInput(sample, population, ordered_rules, settings, matrix.notices)
    return replace(assess_sample(inputs, progress), ordered=bool(rules.order))
