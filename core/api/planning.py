"""The size and allocation of a new sample."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal

from ..areas import AreaMethod, ClassAreas
from ..design.substrata import LevelSizes, find_class_index
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Legend, clean_label
from ..limits import MAX_CLASSES, MAX_SAMPLES
from ..planning import plan
from ..planning.allocation import Allocation
from ..planning.plan_result import SamplePlan
from ..planning.sample_size import (
    DEFAULT_ACCURACY,
    MarginType,
    PrecisionTargets,
    SizeMethod,
    build_typed_areas,
)
from .arguments import clean_keys, parse_choice, read_areas


def plan_sample(
    areas: Mapping[Any, float] | int,
    *,
    are_shares: bool = False,
    expected_accuracy: float = DEFAULT_ACCURACY,
    class_accuracies: Mapping[Any, float] | None = None,
    margin: float = PrecisionTargets.margin,
    class_margins: Mapping[Any, float] | None = None,
    standard_error: float | None = None,
    target_class: Any = None,
    target_margin: float = PrecisionTargets.target_margin,
    target_hectares: float | None = None,
    target_producers: float | None = None,
    margin_type: Literal["interval", "conventional"] = "interval",
    method: str = "auto",
    total: int | None = None,
    allocation: Literal["minimum", "proportional", "equal", "neyman"] = "minimum",
    minimum: int | None = None,
    population: float | None = None,
    confidence: float = 0.95,
) -> SamplePlan:
    """Determine the size and allocation of a sample that is stratified by a map's classes.

    Accuracies, margins and `confidence` are proportions, whereas the algorithm takes per cent.

    Parameters
    ----------
    areas, are_shares
        Hectares of each map class, or with `are_shares` their relative sizes; or the number of
        classes, which are then taken to be equal in size.
    expected_accuracy, class_accuracies
        The expected user's accuracy of every class, and that of single classes.
    margin, class_margins, standard_error
        The target precision: the margin of error of overall accuracy, or those of classes' user's
        accuracies, or the standard error of overall accuracy.
    target_class, target_margin, target_hectares, target_producers
        A class whose area sets the size; its margin, as a share of its area or in hectares; and
        its expected producer's accuracy.
    margin_type
        "interval" for half the reported interval, or "conventional" for z SE.
    method, total
        The formula, as in `samplesize`; or a fixed sample size, which is only allocated.
    allocation, minimum
        The allocation rule, and the minimum per stratum of the rule "minimum".
    population, confidence
        The number of units in a finite population, and the confidence level.

    Returns
    -------
    SamplePlan
        `total` is the sample size, and the table "counts" has that of each stratum.
    """
    # These are the ranges of the algorithm's parameters.
    _require_range(0, 0.9999, expected_accuracy=expected_accuracy)
    _require_range(0, 1, class_accuracies=class_accuracies, target_producers=target_producers)
    _require_range(1e-5, 0.5, margin=margin, class_margins=class_margins)
    _require_range(1e-5, 0.5, standard_error=standard_error)
    _require_range(1e-5, 10, target_margin=target_margin)
    _require_range(1e-6, 1e18, target_hectares=target_hectares, population=population)
    _require_range(1, MAX_SAMPLES, total=total)
    _require_range(0, MAX_SAMPLES, minimum=minimum)
    _require_range(0.5, 0.9999, confidence=confidence)
    sizes = _read_class_sizes(areas, are_shares)

    def index_by_class(values: Mapping[Any, float] | None, argument: str) -> dict[int, float]:
        items = clean_keys(values).items()
        return {find_class_index(key, sizes.classes, Legend(), argument): one for key, one in items}

    targets = PrecisionTargets(
        method=parse_choice(SizeMethod, method, "method"),
        total=None if total is None else round(total),
        allocation=parse_choice(Allocation, allocation, "allocation"),
        minimum=None if minimum is None else round(minimum),
        confidence=confidence,
        accuracy=expected_accuracy,
        class_accuracies=index_by_class(class_accuracies, "class_accuracies"),
        margin=margin,
        class_margins=index_by_class(class_margins, "class_margins"),
        standard_error=standard_error,
        population=population,
        target_margin=target_margin,
        target_hectares=target_hectares,
        target_producers=target_producers,
        margin_type=parse_choice(MarginType, margin_type, "margin_type"),
    )
    levels = None
    if (target := clean_label(target_class)) is not None:
        index = find_class_index(target, sizes.classes, Legend(), "target_class")
        levels = LevelSizes.from_areas(sizes, index)
    return plan.plan_sample(sizes, targets, levels)


def _read_class_sizes(areas: Mapping[Any, float] | int, are_shares: bool) -> ClassAreas:
    if isinstance(areas, int):
        _require_range(1, MAX_CLASSES, areas=areas)
        return build_typed_areas(areas, "")
    sizes = read_areas(areas, "areas")
    if sizes is None or not sizes.sizes.sum():
        template = tr("{arg.areas} must have a class whose size is above 0.")
        raise AccuracyError(template, "areas", code="invalid_areas")
    classes = tuple(label for label, size in zip(sizes.classes, sizes.sizes) if size)
    sizes = replace(sizes, classes=classes, sizes=sizes.sizes[sizes.sizes > 0])
    return replace(sizes, method=AreaMethod.UNKNOWN) if are_shares else sizes


def _require_range(low: float, high: float, **arguments: Any) -> None:
    """Raise unless each of `arguments` is None, or a number or mapping of numbers in the range."""
    for name, given in arguments.items():
        for value in clean_keys(given).values() if hasattr(given, "items") else [given]:
            if value is not None and not low <= value <= high:
                template = tr(
                    "{parameter} must be a number from {low:,.10g} to {high:,.10g}; got {value}."
                )
                raise AccuracyError(
                    template,
                    name,
                    code="number_out_of_range",
                    parameter=name,
                    low=low,
                    high=high,
                    value=value,
                )
