"""The polygons of a map or reference that take part in each cell of their cross-tabulation."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from ....core.classes.scheme import ClassRules
from ....core.design.accounting import Exclusions
from ....core.design.harmonization import harmonize_labels
from ....core.design.inputs import AssessmentInput, Sample
from ....core.labels import Label, Labels
from ....core.progress import Progress
from ..tables.source import TableSource
from .class_map import ClassMap
from .sample_polygons import SamplePolygons
from .study_area import StudyArea


@dataclass(frozen=True)
class OverlayPolygons:
    """A row for each polygon of one layer and each class of the other layer within it."""

    feature_ids: np.ndarray
    mapped: Labels
    reference: Labels

    @classmethod
    def from_overlay(
        cls,
        source: TableSource,
        field: str,
        other: ClassMap,
        is_reference: bool,
        rules: ClassRules,
        study_area: StudyArea | None,
        progress: Progress,
    ) -> OverlayPolygons:
        """Overlay the polygons of `source`, whose class is in `field`, on the map `other`."""
        table = source.read_table([field], progress.slice_range(0, 0.2), geometries=True)
        labels = table.get_labels(field).distinguish_spellings()  # as a map does
        counts = SamplePolygons(table, [other], progress.slice_range(0.2, 0.4)).count_classes(
            ~labels.is_missing, np.zeros(len(table), int), study_area, progress.slice_range(0.4, 1)
        )
        sides = labels.take(counts.polygons), counts.labels[0]
        mapped, reference = sides[::-1] if is_reference else sides
        sample = Sample(mapped, reference, Exclusions.create_empty(len(mapped)))
        data = harmonize_labels(AssessmentInput(sample, rules=rules), validate=False)
        return cls(table.feature_ids[counts.polygons], data.mapped, data.reference)

    def find_feature_ids(self, map_class: Label, reference_class: Label) -> list[int]:
        """Return the polygons with ground that is `map_class` and is really `reference_class`."""
        in_row = self.mapped.find_indices([map_class]) == 0
        in_column = self.reference.find_indices([reference_class]) == 0
        return list(np.unique(self.feature_ids[in_row & in_column]).tolist())
