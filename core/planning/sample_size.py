"""Precision targets, and the sample sizes that follow from them (docs/methods.md, section 11).

A margin is as `MarginType` defines it. Margins, accuracies and shares are proportions.
The formulas return sizes before rounding up.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import StrEnum
from operator import itemgetter
from statistics import NormalDist

import numpy as np

from ..areas import AreaMethod, ClassAreas
from ..design.substrata import SubstrataType, find_class_index
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Label, Labels, Legend, clean_label, parse_labels, split_list
from ..messages import format_list, get_argument_name
from ..notices import Notice, build_notice
from .allocation import DEFAULT_ACCURACY, DEFAULT_MINIMUM, Allocation, compute_bernoulli_sd

_MAX_CLASSES_FOR_DEFAULT_MINIMUM = 12
_SHARE_SUM_TOLERANCE = 0.011  # relative; allows for rounding, as in 33, 33, 33


class SizeMethod(StrEnum):
    """How the sample size is determined."""

    AUTO = "auto"  # see `PrecisionTargets.resolve_method`
    OVERALL = "overall"
    AREA = "area"
    COCHRAN = "cochran"
    BINOMIAL = "binomial"
    MULTINOMIAL = "multinomial"
    WORST_CASE = "worstcase"
    PER_CLASS = "perclass"
    THOMPSON = "thompson"
    RULE = "rule"


class MarginType(StrEnum):
    """What a margin measures."""

    INTERVAL = "interval"  # half the width of the interval that an assessment reports
    CONVENTIONAL = "conventional"  # z SE


@dataclass(frozen=True)
class PrecisionTargets:
    """The required precision and the expected accuracy. Mappings are keyed by class index."""

    method: SizeMethod = SizeMethod.AUTO
    total: int | None = None  # overrides `method`
    allocation: Allocation = Allocation.MINIMUM
    minimum: int | None = None
    confidence: float = 0.95
    accuracy: float = DEFAULT_ACCURACY  # the expected user's accuracy
    class_accuracies: Mapping[int, float] = field(default_factory=dict)
    margin: float = 0.05
    class_margins: Mapping[int, float] = field(default_factory=dict)
    standard_error: float | None = None  # for Cochran's method; the default is margin / z
    population: float | None = None  # the number of units in a finite population
    finite_correction: bool = False  # makes the map's cell count the default `population`
    target_margin: float = 0.2  # relative to the area of the target class
    target_hectares: float | None = None  # overrides `target_margin`
    target_producers: float | None = None  # the default is the target's user's accuracy
    margin_type: MarginType = MarginType.INTERVAL
    substrata: SubstrataType = SubstrataType.NONE  # ignored if there is a target class

    def __post_init__(self) -> None:
        validate_accuracy(self.accuracy, "expected_accuracy")
        validate_accuracy(min(self.class_accuracies.values(), default=1), "class_accuracies")
        if self.target_producers is not None:
            validate_accuracy(self.target_producers, "target_producers")

    @property
    def cochran_se(self) -> float:
        return self.standard_error or self.margin / _compute_z_squared(1 - self.confidence) ** 0.5

    def resolve_method(self, has_target: bool) -> SizeMethod:
        """Return `method`, with AUTO replaced by the one that uses the precision given."""
        if self.method is SizeMethod.AREA and not has_target:
            message = tr("The method “area” requires {arg.target_class}. Set it, or {arg.method}.")
            raise AccuracyError(message, "target_class", code="target_class_required")
        if self.method is not SizeMethod.AUTO:
            return self.method
        if has_target:
            return SizeMethod.AREA
        if self.standard_error:
            return SizeMethod.COCHRAN
        return SizeMethod.PER_CLASS if self.class_margins else SizeMethod.OVERALL

    def resolve_population(self, areas: ClassAreas) -> float | None:
        """Return `population`, or with `finite_correction` the number of cells in `areas`."""
        if self.population or not self.finite_correction:
            return self.population
        if areas.cells is None:
            message = tr(
                "{arg.finite_correction} requires cell counts, and this input has none. "
                "Set {arg.population} instead."
            )
            raise AccuracyError(message, "finite_correction", code="population_unknown")
        return float(areas.cells.sum())

    def build_unused_notices(self, method: SizeMethod) -> list[Notice]:
        """Return a notice of the precision targets that are set but that `method` ignores."""
        is_area = method is SizeMethod.AREA
        uses_margin = not is_area and not (method is SizeMethod.COCHRAN and self.standard_error)
        is_unused = {
            "margin": self.margin != PrecisionTargets.margin and not uses_margin,
            "standard_error": self.standard_error and method is not SizeMethod.COCHRAN,
            "class_margins": self.class_margins and method is not SizeMethod.PER_CLASS,
            "target_margin": self.target_margin != PrecisionTargets.target_margin and not is_area,
            "target_hectares": self.target_hectares and not is_area,
        }
        names = format_list(get_argument_name(name) for name in is_unused if is_unused[name])
        if not names:
            return []
        text = tr(
            "The size comes from the method “{method}”, which does not use {parameters}. Choose "
            "another method, or for one class's area set {arg.target_class} and "
            "{arg.target_margin}."
        )
        return [build_notice("precision_unused", text, True, method=method.value, parameters=names)]

    def get_accuracies(self, class_count: int) -> np.ndarray:
        """Return the expected user's accuracy of each of `class_count` classes."""
        indices = range(class_count)
        return np.array([self.class_accuracies.get(index, self.accuracy) for index in indices])

    def get_margins(self, class_count: int) -> np.ndarray:
        """Return the target margin of the share of each of `class_count` classes."""
        indices = range(class_count)
        return np.array([self.class_margins.get(index, self.margin) for index in indices])

    def compute_area_margin(self, target_share: float, areas: ClassAreas) -> float:
        """Return the margin for a class that covers `target_share`, as a share of `areas`."""
        if self.target_hectares is None:
            return self.target_margin * target_share
        if areas.hectares is None:
            message = tr(
                "{arg.target_hectares} requires the total area, which is not known. "
                "Set {arg.target_margin} instead."
            )
            raise AccuracyError(message, "target_hectares", code="total_area_unknown")
        return self.target_hectares / float(areas.hectares.sum())


def validate_accuracy(accuracy: float, argument: str) -> None:
    """Reject an `accuracy` of 1% or less, which is a proportion entered as a percentage."""
    if accuracy <= 0.01:
        raise AccuracyError(
            tr("{parameter} is {percent:g}%, and must be above 1%: write 85, not 0.85."),
            argument,
            code="accuracy_not_percent",
            parameter=get_argument_name(argument),
            percent=100 * accuracy,
        )


def validate_exclusive(is_set: Mapping[str, object]) -> None:
    """Raise if more than one of the arguments in `is_set` has a true value."""
    arguments = list(filter(is_set.get, is_set))
    if len(arguments) > 1:
        raise AccuracyError(
            tr("{first} and {second} cannot be used together. Clear one of them."),
            arguments[1],
            code="exclusive_arguments",
            first=get_argument_name(arguments[0]),
            second=get_argument_name(arguments[1]),
        )


def parse_class_percentages(
    text: str, classes: Sequence[Label], legend: Legend, argument: str
) -> dict[int, float]:
    """Parse `text` such as "2=70, Forest=90" into proportions by index in `classes`."""
    proportions = {}
    for item in parse_labels(text):
        name, _, number = str(item).rpartition("=")
        label, value = clean_label(name), clean_label(number.rstrip("% "))
        if label is None or not isinstance(value, (int, float)) or not 0.001 <= value <= 100:
            raise AccuracyError(
                tr(
                    "“{item}” ({parameter}) cannot be read. Write each class and its per cent, "
                    "above 0 and up to 100, like this: 2=70, Forest=92.5"
                ),
                argument,
                code="invalid_class_percentage",
                item=item,
                parameter=get_argument_name(argument),
            )
        proportions[find_class_index(label, classes, legend, argument)] = value / 100
    return proportions


def build_typed_areas(
    class_count: int | None, shares: str, total_hectares: float | None = None
) -> ClassAreas:
    """Return the classes of a plan that has no map.

    Parameters
    ----------
    class_count
        The number of classes, which are equal in size unless `shares` are given.
    shares
        Such as "60, 30, 10" or "Forest=0.7, Water=0.3". They must sum to 100 or to 1. Classes
        without names are numbered from 1.
    total_hectares
        The area of all classes, if it is known.
    """
    items = [item.rpartition("=") for item in split_list(shares) if item.strip()]
    names = [clean_label(name) for name, _, _ in items]
    values = [clean_label(number.strip("% ")) for _, _, number in items] or [1] * (class_count or 0)
    classes = Labels.from_values(
        names if any(map(itemgetter(1), items)) else range(1, len(values) + 1)
    )
    sizes = np.array([value if isinstance(value, (int, float)) else np.nan for value in values])
    if (
        not values
        or not (sizes > 0).all()
        or classes.is_missing.any()
        or len(classes.values) != len(sizes)
    ):
        message = tr(
            "“{text}” ({arg.class_shares}) cannot be read. Give each class once, with a share "
            "above 0, like 60, 30, 10 or Forest=70, Water=30."
        )
        raise AccuracyError(message, "class_shares", code="invalid_class_shares", text=shares)
    if items and np.abs(sizes.sum() / np.array([1, 100]) - 1).min() > _SHARE_SUM_TOLERANCE:
        message = tr("{arg.class_shares} sum to {total:g}, but must sum to 100, or to 1.")
        raise AccuracyError(message, "class_shares", code="class_shares_sum", total=sizes.sum())
    if class_count not in (None, len(sizes)):
        message = tr(
            "{arg.class_count} is {count}, but {arg.class_shares} has {share_count}. Clear one."
        )
        counts = {"count": class_count, "share_count": len(sizes)}
        raise AccuracyError(message, "class_count", code="class_count_mismatch", **counts)
    text = tr(
        "The classes are taken to be equal in size. Give {arg.class_shares} or a map for a plan "
        "that allows for rare classes."
    )
    notices = () if items else (build_notice("equal_shares_assumed", text, important=True),)
    sizes = np.bincount(classes.codes, sizes) / sizes.sum() * (total_hectares or 1)
    method = AreaMethod.TABLE if total_hectares else AreaMethod.UNKNOWN
    return ClassAreas(classes.values, sizes, method, notices=notices)


def round_size_up(size: float) -> int:
    """Return the ceiling of `size`, ignoring floating-point error."""
    return math.ceil(round(size, 9))


def compute_binomial_size(
    proportion: float, margin: float, confidence: float, population: float | None = None
) -> float:
    """Return the simple random sample size that estimates `proportion` within `margin`."""
    size = _compute_z_squared(1 - confidence) * proportion * (1 - proportion) / margin**2
    return _apply_finite_correction(size, population)


def compute_tortora_constant(class_count: int, confidence: float) -> float:
    """Return B: the chi-square quantile at 1 - alpha / `class_count`, on one degree of freedom."""
    return _compute_z_squared((1 - confidence) / class_count)


def compute_multinomial_size(
    shares: np.ndarray,
    margins: np.ndarray | float,
    confidence: float,
    population: float | None = None,
) -> float:
    """Return the size that puts all `shares` within their `margins` at once (Tortora 1978)."""
    max_ratio = float(np.max(shares * (1 - shares) / np.square(margins)))
    size = compute_tortora_constant(len(shares), confidence) * max_ratio
    return _apply_finite_correction(size, population)


def compute_thompson_constant(class_count: int, confidence: float) -> tuple[float, int]:
    """Return d²n, and the number m of equal classes in the worst case (Thompson 1987).

    A sample of size d²n / margin² puts all shares within the margin at once, whatever they are.
    """
    return max(
        (_compute_z_squared((1 - confidence) / m) * (m - 1) / m**2, m)
        for m in range(2, max(class_count, 2) + 1)
    )


def compute_cochran_size(
    shares: np.ndarray, accuracies: np.ndarray, se: float, population: float | None = None
) -> float:
    """Return the size that gives overall accuracy the standard error `se`.

    Olofsson et al. (2014), equation 13. It holds under Neyman allocation only.
    """
    deviations = compute_bernoulli_sd(accuracies)
    correction = shares @ deviations**2 / population if population else 0.0
    return float((shares @ deviations) ** 2 / (se**2 + correction))


def get_rule_of_thumb_minimum(class_count: int) -> int:
    """Return the customary sample size per class: 50, or 75 with over 12 classes."""
    return 75 if class_count > _MAX_CLASSES_FOR_DEFAULT_MINIMUM else DEFAULT_MINIMUM


def compute_formula_sizes(shares: np.ndarray, targets: PrecisionTargets) -> dict[SizeMethod, int]:
    """Return the sample size by each closed-form method, for classes with these `shares`."""
    class_count, margin, confidence = len(shares), targets.margin, targets.confidence
    accuracies, population = targets.get_accuracies(class_count), targets.population
    sizes = {
        SizeMethod.COCHRAN: compute_cochran_size(
            shares, accuracies, targets.cochran_se, population
        ),
        SizeMethod.BINOMIAL: compute_binomial_size(
            shares @ accuracies, margin, confidence, population
        ),
        SizeMethod.MULTINOMIAL: compute_multinomial_size(shares, margin, confidence, population),
        SizeMethod.WORST_CASE: compute_multinomial_size(
            np.full(class_count, 0.5), margin, confidence, population
        ),
        SizeMethod.PER_CLASS: compute_multinomial_size(
            shares, targets.get_margins(class_count), confidence, population
        ),
        SizeMethod.THOMPSON: compute_thompson_constant(class_count, confidence)[0] / margin**2,
        SizeMethod.RULE: get_rule_of_thumb_minimum(class_count) * class_count,
    }
    return {method: round_size_up(size) for method, size in sizes.items()}


def find_min_size(is_sufficient: Callable[[int], bool], min_size: int, max_size: int) -> int | None:
    """Return the first sufficient size by exponential search; None if `max_size` is not."""
    low, high = min_size - 1, min(min_size, max_size)
    while not is_sufficient(high):
        if high >= max_size:
            return None
        low, high = high, min(2 * high + 1, max_size)
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_sufficient(middle) else (middle, high)
    return high


def _compute_z_squared(alpha: float) -> float:
    return NormalDist().inv_cdf(alpha / 2) ** 2


def _apply_finite_correction(size: float, population: float | None) -> float:
    return size / (1 + (size - 1) / population) if population and size else size
