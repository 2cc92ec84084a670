"""Assess a map from a sample: validate the settings, match the labels and estimate."""

from __future__ import annotations

from dataclasses import replace

import numpy as np

from ..classes.scheme import ClassRules
from ..design.harmonization import harmonize_labels
from ..design.inputs import AssessmentInput, Settings, ValueType
from ..errors import AccuracyError
from ..i18n import tr
from ..limits import MAX_REPLICATES
from ..progress import NO_PROGRESS, Progress
from .builder import AssessmentBuilder
from .fractions import (
    convert_to_fractions,
    label_fractions,
)
from .groups import assess_groups, assess_regions
from .result import Assessment


def assess_sample(inputs: AssessmentInput, progress: Progress = NO_PROGRESS) -> Assessment:
    """Return the accuracy and areas that the sample in `inputs` supports."""
    validate_settings(inputs.settings)
    is_class = inputs.settings.value_type is ValueType.CLASS
    data = harmonize_labels(inputs if is_class else _prepare_fractions(inputs), validate=is_class)
    if is_class:
        data.scheme.require_shared_class()
    if data.sample.regions is not None:
        return assess_regions(data, data.sample.regions, progress)
    if data.sample.groups is None:
        return AssessmentBuilder(data).build(progress)
    return assess_groups(data, data.sample.groups, progress)


def _prepare_fractions(inputs: AssessmentInput) -> AssessmentInput:
    sample, population = inputs.sample, inputs.population
    mapped, reference = (
        convert_to_fractions(
            np.asarray(values), inputs.settings.value_type, sample.field_names.get(name, name)
        )
        for name, values in (
            ("mapped", sample.mapped_fractions),
            ("reference", sample.reference_fractions),
        )
    )
    if population.class_areas and ((mapped > 0) & (mapped < 1)).any():
        template = tr(
            "The map's values are fractions, so it has no classes to weight by. Give {arg.strata} "
            "with {arg.stratum_areas}, or set {arg.design} to “simple” and give {arg.total_area}."
        )
        raise AccuracyError(template, "areas", code="fractions_without_strata")
    sample = replace(
        sample,
        mapped=label_fractions(mapped),
        reference=label_fractions(reference),
        mapped_at_point=None,
        mapped_fractions=mapped,
        reference_fractions=reference,
        units=replace(sample.units, is_fractional=True),
    )
    return replace(inputs, sample=sample, rules=ClassRules(inputs.rules.legend))


def validate_settings(settings: Settings) -> None:
    if not 0 < settings.confidence < 1:
        template = tr("{arg.confidence} must be a proportion, such as 0.95; got {value}.")
        raise AccuracyError(
            template, "confidence", code="invalid_confidence", value=settings.confidence
        )
    if not 0 <= settings.replicates <= MAX_REPLICATES:
        raise AccuracyError(
            tr("{arg.bootstrap} must be from 0 to {limit:,} replicates; got {value}."),
            "bootstrap",
            code="invalid_replicates",
            limit=MAX_REPLICATES,
            value=settings.replicates,
        )
    if settings.seed < 0:
        template = tr("{arg.seed} must be an integer of 0 or more; got {value}.")
        raise AccuracyError(template, "seed", code="invalid_seed", value=settings.seed)
