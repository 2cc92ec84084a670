"""The parameters that set a sample's size and its allocation among strata."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ...core.design.substrata import SubstrataType
from ...core.i18n import tr
from ...core.labels import Label, Legend
from ...core.limits import MAX_CLASSES, MAX_SAMPLES
from ...core.planning.allocation import DEFAULT_ACCURACY, Allocation
from ...core.planning.sample_size import (
    MarginType,
    PrecisionTargets,
    SizeMethod,
    parse_class_percentages,
)
from .definitions import (
    Parameter,
    add_help,
    define_boolean,
    define_confidence,
    define_enum,
    define_number,
    define_text,
)
from .substrata import define_substrata
from .values import Inputs


def define_total(title: str, default: int | None = None) -> Parameter:
    return define_number("TOTAL", title, default, minimum=1, maximum=MAX_SAMPLES, is_integer=True)


def define_allocation(options: Iterable[Allocation] | None = None) -> Parameter:
    return add_help(
        define_enum("ALLOCATION", tr("Allocation among strata"), Allocation.MINIMUM, options),
        tr(
            "“minimum” gives every stratum enough units to be assessed, and the rest by size. "
            "The others can leave a rare stratum with none, except “equal”."
        ),
    )


def define_minimum() -> Parameter:
    return add_help(
        define_number("MINIMUM", tr("Minimum per stratum"), maximum=MAX_SAMPLES, is_integer=True),
        tr(
            "For the “minimum” allocation. If empty: 50, or fewer when the total is small; "
            "10 to 30 with a target class."
        ),
    )


def define_expected_accuracy() -> Parameter:
    title = tr("Expected user's accuracy (%)")
    return add_help(
        define_number("EXPECTED_ACCURACY", title, 100 * DEFAULT_ACCURACY, maximum=99.99),
        tr(
            "The share of a mapped class that you expect to be correct. If unsure, choose a low "
            "value."
        ),
    )


def define_class_accuracies() -> Parameter:
    return add_help(
        define_text("CLASS_ACCURACIES", tr("Expected user's accuracy of single classes (%)")),
        tr("Such as: 2=70, Forest=92.5. Other classes take the general expected accuracy."),
    )


def define_target_class() -> Parameter:
    return add_help(
        define_text("TARGET_CLASS", tr("Target class (for its area)")),
        tr(
            "A value of the map or a name from its legend. The strata and the allocation are then "
            "chosen for this class's area. A polygon map or a table gets the allocation only."
        ),
    )


def define_margin(title: str, default: float | None = 5) -> Parameter:
    return define_number("MARGIN", title, default, minimum=0.001, maximum=50)


def define_precision_parameters() -> list[Parameter]:
    method_help = tr(
        "“auto” is “area” with a target class and “overall” without; both aim at the interval "
        "that the assessment will show. The rest are textbook formulas, compared in the report. "
        "A standard error makes “auto” choose “cochran”, and margins of single classes “perclass”."
    )
    return [
        add_help(define_enum("METHOD", tr("Method"), SizeMethod.AUTO), method_help),
        define_expected_accuracy(),
        add_help(
            define_margin(tr("Target margin of error (percentage points)")),
            tr("Of overall accuracy, or of each class's share."),
        ),
        define_total(tr("Total sample size, in place of a method")),
        define_allocation(),
        define_substrata(),
        define_target_class(),
        define_number(
            "TARGET_MARGIN",
            tr("Margin of error for the target class (% of its area)"),
            100 * PrecisionTargets.target_margin,
            minimum=0.001,
            maximum=1000,
        ),
        add_help(
            define_enum("MARGIN_TYPE", tr("Type of margin"), MarginType.INTERVAL),
            tr(
                "“interval” is half the width of the interval that the assessment shows. "
                "“conventional” is z × SE, which carbon standards set thresholds on. For a rare "
                "class it is narrower, and so needs fewer units."
            ),
        ),
        define_minimum(),
        define_confidence(),
        define_class_accuracies(),
        add_help(
            define_text(
                "CLASS_MARGINS", tr("Margins of single classes' shares (percentage points)")
            ),
            tr("For the method “perclass”, such as: 2=0.5, Forest=3."),
        ),
        add_help(
            define_number(
                "STANDARD_ERROR",
                tr("Target standard error (percentage points)"),
                None,
                0.001,
                50,
            ),
            tr("Of overall accuracy, for the method “cochran”. If empty, the margin sets it."),
        ),
        define_number(
            "TARGET_HECTARES",
            tr("Margin of error for the target class in hectares, in place of a per cent"),
            minimum=1e-6,
        ),
        add_help(
            define_number(
                "TARGET_PRODUCERS",
                tr("Expected producer's accuracy of the target class (%)"),
                maximum=100,
            ),
            tr("How much of the class the map finds. If empty, its user's accuracy is used."),
        ),
        add_help(
            define_number("POPULATION", tr("Units in a finite population"), minimum=1),
            tr("Lowers the textbook sizes and the standard errors when the units are few."),
        ),
        define_boolean("FINITE_CORRECTION", tr("Take the map's cells as a finite population")),
    ]


def define_typed_classes() -> list[Parameter]:
    title = tr("Number of classes, in place of a map")
    return [
        add_help(
            define_number("CLASS_COUNT", title, minimum=1, maximum=MAX_CLASSES, is_integer=True),
            tr("The classes are taken to be equal in size."),
        ),
        add_help(
            define_text("CLASS_SHARES", tr("Shares of the classes (%), in place of a map")),
            tr("Such as: 60, 30, 10, or with names: Forest=70, Water=30."),
        ),
    ]


def read_precision_targets(inputs: Inputs) -> PrecisionTargets:
    """Read the parameters of `define_precision_parameters`, except those given by class."""
    return PrecisionTargets(
        method=inputs.get_enum("METHOD", SizeMethod),
        total=read_integer(inputs, "TOTAL"),
        allocation=inputs.get_enum("ALLOCATION", Allocation),
        minimum=read_integer(inputs, "MINIMUM"),
        confidence=inputs.get_confidence(),
        accuracy=inputs.get_number("EXPECTED_ACCURACY") / 100,
        margin=inputs.get_number("MARGIN") / 100,
        standard_error=read_proportion(inputs, "STANDARD_ERROR"),
        population=inputs.get_optional_number("POPULATION"),
        finite_correction=inputs.get_boolean("FINITE_CORRECTION"),
        target_margin=inputs.get_number("TARGET_MARGIN") / 100,
        target_hectares=inputs.get_optional_number("TARGET_HECTARES"),
        target_producers=read_proportion(inputs, "TARGET_PRODUCERS"),
        margin_type=inputs.get_enum("MARGIN_TYPE", MarginType),
        substrata=inputs.get_enum("SUBSTRATA", SubstrataType),
    )


def read_class_targets(
    inputs: Inputs, classes: Sequence[Label], legend: Legend
) -> PrecisionTargets:
    """Return `read_precision_targets` with the accuracies and margins of single `classes`."""
    accuracies, margins = (
        parse_class_percentages(inputs.get_text(key), classes, legend, key)
        for key in ("CLASS_ACCURACIES", "CLASS_MARGINS")
    )
    targets = read_precision_targets(inputs)
    return replace(targets, class_accuracies=accuracies, class_margins=margins)


def read_integer(inputs: Inputs, key: str) -> int | None:
    """Return the optional integer parameter `key`."""
    return round(inputs.get_number(key)) if inputs.has_value(key) else None


def read_proportion(inputs: Inputs, key: str) -> float | None:
    """Return the optional percentage `key` as a proportion."""
    return inputs.get_number(key) / 100 if inputs.has_value(key) else None
