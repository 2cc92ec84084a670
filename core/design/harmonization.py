"""Matching a sample's map and reference labels to one list of classes."""

from __future__ import annotations

from dataclasses import dataclass, replace

import numpy as np

from ..classes.scheme import ClassScheme
from ..classes.validation import find_nodata_codes, validate_class_columns
from ..errors import AccuracyError
from ..i18n import tr
from ..labels import Labels
from ..messages import format_list
from .accounting import Exclusions, Reason
from .inputs import AssessmentInput, DesignChoice, Population, Sample

_NODATA_CODES = (0, 255, -1)  # which can also be classes


@dataclass(frozen=True)
class HarmonizedInput:
    """An `AssessmentInput` with the class of each row on both sides."""

    inputs: AssessmentInput
    scheme: ClassScheme
    mapped: Labels
    reference: Labels

    @property
    def sample(self) -> Sample:
        return self.inputs.sample

    @property
    def agreement(self) -> np.ndarray:
        """Whether each row has the same class on both sides."""
        return self.reference.find_indices(self.mapped.values) == self.mapped.codes

    def replace_sample(self, sample: Sample) -> HarmonizedInput:
        return replace(self, inputs=replace(self.inputs, sample=sample))

    def exclude(self, exclusions: Exclusions) -> HarmonizedInput:
        return self.replace_sample(self.sample.exclude(exclusions))

    def take(self, rows: np.ndarray) -> HarmonizedInput:
        """Return the rows with these indices."""
        inputs = replace(self.inputs, sample=self.sample.take(rows))
        return HarmonizedInput(
            inputs, self.scheme, self.mapped.take(rows), self.reference.take(rows)
        )


def harmonize_labels(
    inputs: AssessmentInput, validate: bool = True, keep_classes: bool = False
) -> HarmonizedInput:
    """Apply the class rules, and exclude the rows that lack a class on either side.

    With `validate`, values that are measurements or missing-value codes are refused. With it or
    `keep_classes`, a class that is dropped from the map remains one in the reference.
    """
    if inputs.settings.design is DesignChoice.UNWEIGHTED:
        inputs = replace(inputs, population=Population())  # so that no map is counted
    sample, population = inputs.sample, inputs.population
    if validate:
        areas = population.class_areas
        is_from_map = "reference" in sample.field_names and "mapped" not in sample.field_names
        columns = {"map" if is_from_map else "mapped": sample.mapped, "reference": sample.reference}
        validate_class_columns(columns, inputs.rules, areas.classes if areas else ())
    measured, tabled = population.map_areas, population.class_sizes
    on_map = (*measured.classes, *measured.ignored) if measured else ()
    map_labels = (*on_map, *sample.map_labels.values, *sample.mapped.values)
    scheme = ClassScheme(inputs.rules, map_labels, sample.reference.values)
    if tabled and (dropped := [one for one in tabled.classes if scheme.get_map_class(one) is None]):
        scheme = ClassScheme(inputs.rules, (*map_labels, *dropped), sample.reference.values)
    mapped = sample.mapped.relabel(scheme.get_map_class)
    at_point = sample.map_labels
    is_dropped = mapped.is_missing | (
        at_point.relabel(scheme.get_map_class).is_missing & ~at_point.is_missing
    )
    if (validate or keep_classes) and (inputs.rules.ignore or inputs.rules.recodes):
        scheme.keep_dropped_classes(
            sample.reference.take(sample.exclusions.used & ~is_dropped).values
        )
    if validate:
        _reject_ambiguous_codes(scheme)
    reference = sample.reference.relabel(scheme.get_reference_class)
    exclusions = (
        Exclusions.create_empty(len(sample))
        .exclude(Reason.MAP_CLASS_IGNORED, is_dropped & ~sample.mapped.is_missing)
        .exclude(Reason.NO_MAP_CLASS, sample.mapped.is_missing)
        .exclude(Reason.NO_REFERENCE, sample.reference.is_missing)
        .exclude(Reason.REFERENCE_IGNORED, reference.is_missing)
    )
    if sample.in_training is not None:
        exclusions = exclusions.exclude(Reason.TRAINING, sample.in_training)
    return HarmonizedInput(inputs, scheme, mapped, reference).exclude(exclusions)


def _reject_ambiguous_codes(scheme: ClassScheme) -> None:
    """Raise an error if a kept class has no name, and its code may mean “not labelled”."""
    legend = scheme.rules.legend
    unnamed = [code for code in scheme.kept_classes if code not in legend.names]
    codes = [
        *(code for code in unnamed if code in _NODATA_CODES),
        *find_nodata_codes(unnamed, legend),
    ]
    if codes:
        template = tr(
            "These values are left out of the map, but are also reference labels of sample units "
            "on other classes: {values}. If one is a class, do not leave it out. If it means “not "
            "labelled”, put it in {arg.ignore} and also drop it with a recode of the reference, "
            "such as “{value},,reference”; or clear those labels."
        )
        raise AccuracyError(
            template,
            "ignore",
            code="ambiguous_ignored_value",
            values=format_list(codes),
            value=codes[0],
        )
