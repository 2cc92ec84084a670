"""The methods section of the report of an area estimation."""

from __future__ import annotations

from collections.abc import Iterable

from ..estimation.area_result import AreaEstimates
from ..i18n import tr
from . import citations as works
from .citations import MethodsParagraph
from .design import (
    describe_area_method,
    describe_design,
    describe_domains,
    describe_intervals,
    describe_weighting,
)
from .document import Section


def build_area_methods(result: AreaEstimates, period_names: Iterable[str], level: str) -> Section:
    """Return the methods of `result`, with `period_names`, at the confidence `level`."""
    design, methods = result.design, MethodsParagraph()
    methods.add_sentence(
        tr("Areas were estimated from the reference values of a probability sample ({fields})."),
        fields=", ".join(period_names),
    )
    describe_design(methods, design, result.samples)
    if any(variable.samples != result.samples for variable in result.variables):
        sentence = tr("These counts are those of “{field}”; each field used its own labelled rows.")
        methods.add_sentence(sentence, field=result.variables[0].field)
    if result.uses_regression:
        sentence = tr(
            "Each area was estimated by regression on an auxiliary variable of known mean, within "
            "each stratum ({cite}), so the areas need not add up."
        )
    else:
        sentence = tr("Each area was the design-weighted total of the units' values ({cite}).")
    methods.add_sentence(sentence, [works.COCHRAN_1977])
    if result.regions:
        describe_domains(methods, result.is_calibrated)
    describe_weighting(methods, design)
    describe_area_method(methods, design)
    describe_intervals(methods, design, level)
    methods.add_sentence(tr("The conventional margin is z × SE divided by the estimate."))
    if result.changes:
        methods.add_sentence(tr("Change was estimated from paired differences on the same units."))
    if result.factors is not None:
        methods.add_sentence(
            tr(
                "The variance of a total includes the covariance between the areas of classes, and "
                "treats the errors of the values per hectare as independent."
            )
        )
    return methods.build_section()
