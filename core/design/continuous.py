"""The design of a sample of measurements, whose map has no classes to stratify by."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..classes.scheme import ClassRules
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import MISSING, Labels
from ..notices import Notice, build_notice
from ..stats.arithmetic import compute_binomial_tail
from .accounting import OFF_MAP_REASONS, Reason
from .harmonization import harmonize_labels
from .inputs import AssessmentInput, DesignChoice
from .repeats import resolve_units
from .resolution import resolve_design
from .sample_design import DesignKind, DesignSource, SampleDesign
from .spatial_check import SIGNIFICANCE_LEVEL
from .stored_fields import ONE_STRATUM

_TESTED_QUANTILES = (0.02, 0.1, 0.2, 0.35, 0.5, 0.65, 0.8, 0.9, 0.98)
_MIN_EFFECT = 0.1  # in standard deviations of an indicator, as in `spatial_check`


def resolve_continuous_design(
    inputs: AssessmentInput,
    reference: np.ndarray,
    cell_values: np.ndarray,
    map_values: np.ndarray | None,
) -> SampleDesign:
    """Return the validated design, in which the map is one class: wherever it has data.

    Parameters
    ----------
    inputs
        The sample, whose labels are not read. Rows that lack a value are already excluded.
    reference, cell_values
        Each row's reference value, and the value of the map's cell at its location.
    map_values
        The values of cells drawn at random from the map, if there is one.
    """
    is_off_map = inputs.sample.exclusions.get_mask(Reason.NO_GEOMETRY, *OFF_MAP_REASONS)
    sample = replace(
        inputs.sample,
        mapped=Labels((ONE_STRATUM,), np.where(is_off_map, MISSING, 0)),
        # The labels differ, since a sample in which they all agree is suspected of being filtered.
        reference=Labels(("value",), np.zeros(len(reference), np.intp)),
    )
    if inputs.population.class_sizes and sample.strata is None and not sample.stored_columns:
        template = tr("{arg.stratum_areas} needs {arg.strata}, the stratum of each row.")
        raise AccuracyError(template, "strata", code="strata_required")
    inputs = replace(inputs, sample=sample, rules=ClassRules(inputs.rules.legend))
    design = resolve_design(harmonize_labels(inputs, validate=False))
    if design.exclusions.get_mask(Reason.REPEATED).any():  # this refuses repeats that differ
        pairs = np.unique(np.nan_to_num(reference + 1j * cell_values), return_inverse=True)[1]
        resolve_units(replace(sample, reference=Labels((), pairs)))
    if design.table is None or len(design.strata) > 1 or sample.weights is not None:
        return design
    is_stored = design.source is DesignSource.STORED
    if inputs.settings.design is DesignChoice.STRATIFIED and not (is_stored or sample.strata):
        template = tr(
            "A continuous map has no classes to stratify by. Give the strata that the sample was "
            "drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}."
        )
        raise AccuracyError(template, "strata", code="strata_required")
    design = replace(design, kind=DesignKind.SIMPLE)
    if is_stored or map_values is None:
        return design
    rows = design.units.select_first_rows(design.exclusions.used & ~np.isnan(cell_values))
    return _apply_objection(design, _find_value_imbalance(cell_values[rows], map_values))


def _find_value_imbalance(values: np.ndarray, map_values: np.ndarray) -> Notice | None:
    """Test whether the share of `values` between each two of the map's quantiles is the map's."""
    if not len(values):
        return None
    limits = np.array([-np.inf, *np.unique(np.quantile(map_values, _TESTED_QUANTILES)), np.inf])
    pairs = np.array(np.triu_indices(len(limits), 1))
    observed, expected = (
        np.diff(np.sort(one).searchsorted(limits, "right")[pairs], axis=0)[0] / len(one)
        for one in (values, map_values)
    )
    n, slack = 1 / (1 / len(values) + 1 / len(map_values)), 1 / len(map_values)
    # A deficit in one range is an excess in another, so only the upper tails are tested.
    tails = np.vectorize(compute_binomial_tail)(observed * n, n, np.minimum(expected + slack, 1))
    tails[observed - expected <= _MIN_EFFECT * np.sqrt(expected * (1 - expected))] = 1
    index = int(np.argmin(tails))
    if tails[index] * len(tails) >= SIGNIFICANCE_LEVEL:
        return None
    both = np.append(values, map_values)
    low, high = limits[pairs[:, index]].clip(both.min(), both.max())
    return build_notice(
        "unequal_probabilities",
        tr(
            "{observed:.0%} of the sample units have a mapped value from {low:.4g} to {high:.4g}, "
            "where a simple random sample would have about {expected:.0%}."
        ),
        important=True,
        observed=observed[index],
        expected=expected[index],
        low=low,
        high=high,
    )


def _apply_objection(design: SampleDesign, objection: Notice | None) -> SampleDesign:
    """Keep a declared design, with a notice. An assumed one loses its weights if it is refuted."""
    is_assumed = design.source is DesignSource.ASSUMED
    if objection is None:
        template = tr(
            "The sample stores no design. Its locations and mapped values fit a simple random or "
            "systematic sample of the map, so that was assumed. If the plots were chosen by hand "
            "or by access, set {arg.design} to “unweighted”."
        )
        notice = build_notice("design_assumed", template, important=True)
        return design.add_notices(notice) if is_assumed else design
    if not is_assumed:
        suffix = tr("The declared design was used all the same, so the estimates may be biased.")
        notice = replace(objection, code="design_check_failed", text=f"{objection.text} {suffix}")
        return design.add_notices(notice)
    template = tr(
        "{reason} No weighted estimates or totals are therefore given. Give the strata that the "
        "sample was drawn from, as {arg.strata_map} or as {arg.strata} with {arg.stratum_areas}; "
        "or give {arg.weights}."
    )
    return SampleDesign(
        DesignKind.UNWEIGHTED,
        design.source,
        units=design.units,
        exclusions=design.exclusions,
        notices=(build_notice(objection.code, template, True, reason=objection.text),),
    )
