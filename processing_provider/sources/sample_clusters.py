"""Polygons as sample units: a row for each class, or pair of classes, within each polygon."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ...core.design.accounting import Exclusions, Reason
from ...core.design.inputs import AssessmentInput, GroupMode, Sample
from ...core.design.repeats import has_repeated_groups, index_groups
from ...core.design.units import SamplingUnits
from ...core.labels import MISSING, Label, Labels
from ...core.progress import Progress
from ...core.raster.zonal import SharedScan, ZonalCounts
from .maps.class_map import ClassMap, PointClasses
from .maps.sample_polygons import SamplePolygons
from .maps.study_area import StudyArea
from .samples import SampleRows
from .tables.source import TableSource


class ClusterRows(SampleRows):
    """After `split_by_class`, each polygon's fields are repeated on all its rows."""

    def __init__(
        self,
        source: TableSource,
        fields: Sequence[str],
        maps: Sequence[ClassMap],
        progress: Progress,
    ) -> None:
        super().__init__(source, fields, progress.slice_range(0, 0.4), geometries=True)
        self._maps = maps
        self._polygons = SamplePolygons(self.table, maps, progress.slice_range(0.4, 1))
        self.table = replace(self.table, points=self._polygons.points, geometries=None)

    def split_by_class(
        self,
        reference_field: str,
        group_field: str,
        mode: GroupMode,
        study_area: StudyArea | None,
        progress: Progress,
        shared_scan: SharedScan | None = None,
    ) -> None:
        """Overlay the polygons on the maps. Groups that repeat them do not cover each other."""
        layers, reference = np.zeros(len(self), int), self.read_labels(reference_field)
        if group_field and len(self):
            labels = self.table.get_labels(group_field)
            polygons = Sample(labels, labels, self._polygons.exclusions, locations=self.locations)
            groups = index_groups(labels)[1]
            is_repeated = mode is GroupMode.AUTO and has_repeated_groups(polygons, groups)
            layers = groups if is_repeated or mode is GroupMode.SEPARATE else layers
        is_labelled = np.ones(len(self), bool) if reference is None else ~reference.is_missing
        patches = self._polygons.count_classes(
            is_labelled, layers, study_area, progress, shared_scan
        )
        unused = np.flatnonzero(~self._polygons.exclusions.used)
        blanks = [Labels((), np.full(len(unused), MISSING))] * len(self._maps)
        self._patches = patches.concatenate(ZonalCounts(unused, blanks, 0.0 * unused, 0 * unused))
        self.table = self.table.take_rows(self._patches.polygons)

    def look_up_classes(
        self,
        layer: ClassMap,
        progress: Progress,
        radius: float = 0.0,
        ignore: Sequence[Label] = (),
    ) -> PointClasses:
        labels = self._patches.labels[self._maps.index(layer)]
        return PointClasses(labels, self._exclusions.get_mask(Reason.OUTSIDE_MAP))

    def exclude_outside(self, study_area: StudyArea | None, progress: Progress) -> Exclusions:
        return self._exclusions

    def add_polygons(self, inputs: AssessmentInput) -> AssessmentInput:
        """Return `inputs` with the polygons as its sampling units."""
        patches, polygons = self._patches, self._polygons
        boxes = np.full((len(polygons.points), 2), np.nan, complex)
        corners = polygons.get_box_corners(np.arange(len(boxes)))
        boxes[polygons.points.is_located] = (corners.x + 1j * corners.y).reshape(-1, 4)[:, [0, 3]]
        units = SamplingUnits.from_polygons(
            patches.polygons,
            patches.sizes,
            patches.cells,
            boxes[patches.polygons],
            polygons.has_equal_areas,
        )
        notices = (*inputs.notices, *polygons.notices)
        return replace(inputs, sample=replace(inputs.sample, units=units), notices=notices)

    @property
    def _exclusions(self) -> Exclusions:
        return self._polygons.exclusions.take(self._patches.polygons)
