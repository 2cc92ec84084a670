"""From lists, arrays and pandas columns to the inputs that the algorithms also build."""

from __future__ import annotations

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import replace
from enum import Enum
from typing import Any, Literal, Protocol, TypedDict, TypeVar

import numpy as np

from ..areas import AreaMethod, ClassAreas
from ..classes.scheme import ClassRules, Recode, Side
from ..design.accounting import Exclusions
from ..design.inputs import (
    AssessmentInput,
    DesignChoice,
    Population,
    Sample,
    Settings,
)
from ..design.stored_fields import ONE_STRATUM
from ..design.units import SamplingUnits
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels, Legend, clean_label, parse_labels
from ..limits import MAX_STRATA
from ..messages import format_list, get_argument_name
from ..tables.cells import is_missing_label

Design = Literal["auto", "simple", "stratified", "unweighted"]
Choice = TypeVar("Choice", bound=Enum)


class NamedColumns(Protocol):
    """Columns by name: a dict, or a pandas data frame."""

    def items(self) -> Iterable[tuple[Any, Iterable[Any]]]: ...


class DesignArguments(TypedDict, total=False):
    """The keywords that describe a sample's design. Each column has a value for each row.

    Attributes
    ----------
    design
        "auto" (default), "simple", "stratified" or "unweighted".
    strata, stratum_areas
        Each row's stratum, and each stratum's hectares.
    plots, ids
        Each row's plot, whose rows are one sample unit; or its unit id, which must not repeat.
    weights
        The hectares that each row's unit represents, in place of `stratum_areas`.
    unit_areas, stratum_counts
        Each unit's own hectares, and the number of units in each stratum's frame.
    total_area
        The population's hectares, if no areas of strata or classes give them.
    confidence, finite_correction
        The confidence level as a proportion, and whether `stratum_counts` reduce the variance.
    """

    design: Design
    strata: Iterable[Any] | None
    stratum_areas: Mapping[Any, float] | None
    plots: Iterable[Any] | None
    ids: Iterable[Any] | None
    weights: Iterable[float] | None
    unit_areas: Iterable[float] | None
    stratum_counts: Mapping[Any, int] | None
    total_area: float | None
    confidence: float
    finite_correction: bool


def build_input(
    columns: Mapping[str, Labels | np.ndarray],
    sources: Sequence[Any],
    arguments: DesignArguments,
    areas: Mapping[Any, float] | None = None,
) -> AssessmentInput:
    """Return the design of `arguments`, for a sample whose labels the caller then replaces.

    `columns` are the responses by argument name, as read from the caller's objects `sources`.
    """
    if unknown := arguments.keys() - DesignArguments.__optional_keys__:
        raise TypeError(f"unexpected keyword argument {min(unknown)!r}")
    labels = {name: arguments.get(name) for name in ("strata", "plots", "ids")}
    numbers = {name: arguments.get(name) for name in ("weights", "unit_areas")}
    require_equal_lengths(columns)
    require_aligned([*sources, *labels.values(), *numbers.values()])
    placeholder = Labels((ONE_STRATUM,), np.zeros(len(next(iter(columns.values()))), np.intp))
    sample = build_sample(
        {"mapped": placeholder, "reference": placeholder, **labels}, numbers, may_merge=False
    )
    sizes = arguments.get("stratum_areas"), arguments.get("stratum_counts")
    population = build_population(areas, labels["strata"], *sizes, None)
    settings = Settings(
        parse_choice(DesignChoice, arguments.get("design", "auto"), "design"),
        arguments.get("confidence", 0.95),
        finite_correction=arguments.get("finite_correction", False),
    )
    population = replace(population, total_hectares=read_total_area(arguments.get("total_area")))
    return AssessmentInput(sample, population, settings=settings)


def build_class_rules(
    names: Mapping[Any, str] | None,
    recode: Mapping[Any, Any] | None,
    ignore: Iterable[Any] | float,
    order: Iterable[Any],
    side: Side = Side.BOTH,
    colours: Mapping[Any, str] | None = None,
) -> ClassRules:
    return ClassRules(
        legend=Legend(read_texts(names), read_texts(colours)),
        recodes=[Recode(old, clean_label(new), side) for old, new in clean_keys(recode).items()],
        ignore=read_label_list(ignore),
        order=read_label_list(order),
    )


def read_total_area(hectares: float | None) -> float | None:
    if hectares is not None and not 0 < hectares < math.inf:
        template = tr("{arg.total_area} must be a finite number of hectares > 0; got {value}.")
        raise AccuracyError(template, "total_area", code="invalid_areas", value=hectares)
    return hectares


def build_population(
    areas: Mapping[Any, float] | None,
    strata: object,
    stratum_areas: Mapping[Any, float] | None,
    stratum_counts: Mapping[Any, int] | None,
    region_areas: Mapping[Any, float] | None,
) -> Population:
    sizes, counts = (
        read_areas(stratum_areas, "stratum_areas"),
        read_areas(stratum_counts, "stratum_counts"),
    )
    if (sizes or counts) and strata is None:
        template = tr("{arg.stratum_areas} needs {arg.strata}, the stratum of each row.")
        raise AccuracyError(template, "strata", code="strata_required")
    if counts:
        sizes = sizes or replace(counts, method=AreaMethod.UNKNOWN)
        indices = Labels.from_values(sizes.classes).find_indices(counts.classes)
        sizes = replace(sizes, cells=np.append(counts.sizes, 0)[indices].astype(np.int64))
    regions = read_areas(region_areas, "region_areas")
    return Population(read_areas(areas, "areas"), sizes, region_areas=regions)


def require_equal_lengths(columns: Mapping[str, Sized]) -> None:
    first, expected_count = next((name, len(column)) for name, column in columns.items())
    for name, column in columns.items():
        if len(column) != expected_count:
            raise AccuracyError(
                tr("{name} has {count:,} values, but {first} has {expected_count:,}."),
                name,
                code="length_mismatch",
                name=name,
                count=len(column),
                first=first,
                expected_count=expected_count,
            )


def require_aligned(columns: Sequence[Any]) -> None:
    """Refuse arrays or pandas columns whose rows do not pair up by position."""
    grids = [one for one in columns if isinstance(one, np.ndarray)]
    if len(shapes := {grid.shape for grid in grids if grid.squeeze().ndim > 1}) > 1:
        template = tr("The arrays have different shapes, so their cells do not pair up: {shapes}.")
        raise AccuracyError(template, code="shape_mismatch", shapes=format_list(sorted(shapes)))
    indexes = [one.index for one in columns if hasattr(one, "iloc")]
    for index in indexes[1:]:
        if not index.equals(indexes[0]) and index.isin(indexes[0]).all():
            template = tr(
                "The pandas columns have the same index in different orders, and rows are paired "
                "by position. Sort them alike, or pass arrays."
            )
            raise AccuracyError(template, code="index_mismatch")


def read_named_columns(table: Any, argument: str) -> dict[str, Any]:
    """Return the columns of a dict or a data frame, by name."""
    if not (isinstance(table, Mapping) or (hasattr(table, "columns") and hasattr(table, "items"))):
        template = tr("{name} must be a dict or a data frame of columns; got a {kind}.")
        kind = type(table).__name__
        raise AccuracyError(template, argument, code="invalid_columns", name=argument, kind=kind)
    columns: dict[str, Any] = {}
    for name, column in table.items():
        if columns.setdefault(str(name), column) is not column:
            template = tr("{name} has several columns named “{column}”. Rename them.")
            raise AccuracyError(
                template, argument, code="invalid_columns", name=argument, column=name
            )
    return columns


def read_numbers(column: Any, argument: str) -> np.ndarray:
    """Read a column as floats, with NaN for a blank."""
    try:
        if hasattr(column, "to_numpy") and hasattr(column, "isna"):  # pandas, whose NA is no float
            column = column.to_numpy(float, na_value=np.nan)
        elif isinstance(column, Iterator):
            column = list(column)
        return np.ma.filled(np.ma.array(column, float), np.nan).ravel()
    except (TypeError, ValueError):
        template = tr("{name} must hold numbers, with None or NaN for a blank.")
        raise AccuracyError(template, argument, code="invalid_numbers", name=argument) from None


def read_labels(column: Iterable[Any], argument: str) -> Labels:
    """Read labels as a layer's field is read: a mark such as NA among codes is a blank."""
    # Through numpy, a table library's column is read in bulk, and a data frame by its cells.
    cells = np.asanyarray(column).ravel() if hasattr(column, "__array__") else column
    try:
        labels = Labels.from_values(cells)
    except TypeError:
        template = tr("{name} must be a flat list or a numpy array of labels.")
        name = get_argument_name(argument)
        raise AccuracyError(template, argument, code="invalid_labels", name=name) from None
    blanks = {one for one in labels.values if one == "<NA>" or is_missing_label(one, labels.values)}
    return labels.relabel(lambda label: None if label in blanks else label) if blanks else labels


def get_category_order(*columns: Any) -> Sequence[Label]:
    """Return the categories of the first of `columns` that is an ordered pandas Categorical."""
    dtypes = (getattr(column, "dtype", None) for column in columns)
    categories = (dtype.categories for dtype in dtypes if dtype and getattr(dtype, "ordered", 0))
    return read_label_list(next(categories, ()))


def build_sample(
    labels: Mapping[str, Any], numbers: Mapping[str, Any], may_merge: bool = True
) -> Sample:
    """Return the columns that are not None, by attribute.

    Identical rows are merged into one with a count, so that whole rasters of labels cost little.
    """
    columns = {name: read_labels(one, name) for name, one in labels.items() if one is not None}
    arrays = {name: read_numbers(one, name) for name, one in numbers.items() if one is not None}
    require_equal_lengths({**columns, **arrays})
    require_aligned([*labels.values(), *numbers.values()])
    may_merge = may_merge and not arrays and columns.keys().isdisjoint({"ids", "plots"})
    counts, shape = None, [len(column.values) + 1 for column in columns.values()]
    if may_merge and math.prod(shape) < len(columns["mapped"]):
        counts = np.bincount(
            np.ravel_multi_index([one.codes + 1 for one in columns.values()], shape)
        )
        slots, counts = np.unravel_index(np.flatnonzero(counts), shape), counts[counts > 0]
        columns = {
            name: Labels(column.values, column_slots - 1)
            for (name, column), column_slots in zip(columns.items(), slots)
        }
    attributes: dict[str, Any] = {**columns, **arrays, "units": SamplingUnits(row_counts=counts)}
    return Sample(exclusions=Exclusions.create_empty(len(columns["mapped"])), **attributes)


def read_areas(hectares: Mapping[Any, float] | None, argument: str) -> ClassAreas | None:
    if hectares is None:
        return None
    name = get_argument_name(argument)
    if not hasattr(hectares, "items"):
        template = tr("{name} must map each class or stratum to its hectares; got {value!r}.")
        raise AccuracyError(template, argument, code="invalid_areas", name=name, value=hectares)
    items = list(hectares.items())
    if len(items) > MAX_STRATA:
        template = tr("There are {count:,} areas, and the limit is {limit:,}. Merge some.")
        raise AccuracyError(
            template, argument, code="too_many_strata", count=len(items), limit=MAX_STRATA
        )
    for key, value in items:
        size = clean_label(value)
        if clean_label(key) is None or not isinstance(size, int | float) or size < 0:
            template = tr("{name}[{key!r}] must be a finite number of hectares >= 0; got {value}.")
            raise AccuracyError(
                template, argument, code="invalid_areas", name=name, key=key, value=value
            )
    labels, sizes = (
        Labels.from_values(key for key, _ in items),
        [float(value) for _, value in items],
    )
    return ClassAreas(labels.values, np.bincount(labels.codes, sizes), AreaMethod.TABLE)


def read_label_list(values: Iterable[Any] | float | None) -> Sequence[Label]:
    """Read a list, one value, or comma-separated text."""
    if isinstance(values, str) or not isinstance(values, Iterable):
        return parse_labels("" if values is None else str(values))
    return [label for label in map(clean_label, values) if label is not None]


def read_texts(mapping: Mapping[Any, Any] | None) -> dict[Label, str]:
    return {label: str(text) for label, text in clean_keys(mapping).items() if text is not None}


def clean_keys(mapping: Mapping[Any, Any] | None) -> dict[Label, Any]:
    pairs = (
        (clean_label(key), value) for key, value in ({} if mapping is None else mapping).items()
    )
    return {label: value for label, value in pairs if label is not None}


def parse_choice(options: type[Choice], word: str, argument: str) -> Choice:
    try:
        return options(word)
    except ValueError:
        raise AccuracyError(
            tr("{parameter} cannot be “{word}”. Choose one of: {options}."),
            argument,
            code="unknown_option",
            parameter=get_argument_name(argument),
            word=word,
            options=", ".join(option.value for option in options),
        ) from None
