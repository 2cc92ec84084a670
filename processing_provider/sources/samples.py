"""The rows of a sample layer: their labels from fields or maps, and their stored design."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsRectangle

from ...core.areas import ClassAreas
from ...core.design import stored_fields
from ...core.design.accounting import Exclusions, Reason
from ...core.design.inputs import MapCells
from ...core.design.response_fields import ADJUDICATOR, DISPUTED
from ...core.design.spatial_check import NEIGHBOURHOOD_RADIUS, REFERENCE_CELL_COUNT
from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Label, Labels
from ...core.progress import Progress
from ...core.raster.zonal import WindowVisitor
from .geometries import Points
from .maps.class_map import ClassMap, PointClasses
from .maps.raster_map import RasterMap
from .maps.study_area import StudyArea
from .tables.source import GeometryKind, Table, TableSource


@dataclass(frozen=True)
class MapLabels:
    """The labels that one map, or one field, gives the rows."""

    labels: Labels
    exclusions: Exclusions
    at_point: Labels | None = None  # if `labels` are majorities
    field: str = ""
    numbers: np.ndarray | None = None  # if the values are fractions


def convert_to_numbers(labels: Labels) -> np.ndarray:
    """Return each row's label as a number, or NaN if it is blank or text."""
    numbers = [np.nan if isinstance(label, str) else label for label in labels.values]
    return np.array([*numbers, np.nan], float)[labels.codes]


class SampleRows:
    """The rows of a sample layer, with the named fields and those of any stored design."""

    def __init__(
        self,
        source: TableSource,
        fields: Sequence[str],
        progress: Progress,
        geometries: bool = False,
    ) -> None:
        self.source = source
        self.stored_fields = stored_fields.find_stored_fields(source.field_names)
        self.id_field = stored_fields.find_id_field(source.field_names, fields)
        self.disputed_field = DISPUTED if {DISPUTED, ADJUDICATOR} <= {*source.field_names} else ""
        names = [*fields, self.id_field, self.disputed_field, *self.stored_fields.values()]
        self.table: Table = source.read_table(list(filter(None, names)), progress, True, geometries)

    def __len__(self) -> int:
        return len(self.table)

    @property
    def locations(self) -> np.ndarray | None:
        points = self.table.points
        return None if points is None else points.x + 1j * points.y

    def read_labels(self, field: str) -> Labels | None:
        return self.table.get_labels(field) if field else None

    def read_numbers(self, field: str) -> np.ndarray | None:
        return self.table.get_numbers(field) if field else None

    def read_stored_columns(self) -> dict[str, Any]:
        """Return the columns that `read_stored_design` takes."""
        table = self.table
        return {
            name: table.get_numbers(field)
            if name in stored_fields.NUMBER_FIELDS
            else table.get_labels(field).distinguish_spellings()  # as the map that was sampled did
            for name, field in self.stored_fields.items()
        }

    def get_points(self, layer_name: str) -> Points:
        """Return the rows' points, at which the layer `layer_name` is to be read."""
        if self.table.points is None:
            template = (
                tr(
                    "“{samples}” has no locations, so “{layer}” cannot be read at the sample "
                    "units. Load it as points, or choose the field that holds that class."
                )
                if self.source.geometry_kind is GeometryKind.NONE
                else tr("“{samples}” must hold points for “{layer}” to be read at them.")
            )
            raise AccuracyError(
                template, "samples", code="no_points", samples=self.source.name, layer=layer_name
            )
        return self.table.points

    def look_up_classes(
        self,
        layer: ClassMap,
        progress: Progress,
        radius: float = 0.0,
        ignore: Sequence[Label] = (),
    ) -> PointClasses:
        lookup = layer.read_classes(self.get_points(layer.name), progress, radius, ignore)
        self._require_overlap(layer, lookup.outside)
        return lookup

    def locate_regions(self, regions: ClassMap, progress: Progress) -> Labels:
        """Return the region of each row's point."""
        return SampleRows.look_up_classes(self, regions, progress).labels

    def read_map_labels(
        self,
        class_map: ClassMap,
        progress: Progress,
        radius: float = 0.0,
        ignore: Sequence[Label] = (),
    ) -> MapLabels:
        """Return the class at each row, or the majority class within `radius` metres."""
        lookup = self.look_up_classes(class_map, progress.slice_range(0, 0.2 if radius else 1))
        exclusions = self._exclude_off_map(class_map.name, lookup.outside, lookup.labels.is_missing)
        if not radius:
            return MapLabels(lookup.labels, exclusions)
        majority = self.look_up_classes(class_map, progress.slice_range(0.2, 1), radius, ignore)
        return MapLabels(majority.labels, exclusions, at_point=lookup.labels)

    def read_field_labels(self, field: str) -> MapLabels:
        return MapLabels(
            self.table.get_labels(field), Exclusions.create_empty(len(self)), field=field
        )

    def read_surface(self, surface: RasterMap, progress: Progress) -> tuple[np.ndarray, Exclusions]:
        """Return the numbers of a continuous raster, with NaN where it has none."""
        values, outside = surface.read_numbers(self.get_points(surface.name), progress)
        self._require_overlap(surface, outside)
        return values.astype(float), self._exclude_off_map(surface.name, outside, np.isnan(values))

    def exclude_unlocated(self, layer_name: str) -> Exclusions:
        is_located = self.get_points(layer_name).is_located
        return Exclusions.create_empty(len(self)).exclude(Reason.NO_GEOMETRY, ~is_located)

    def exclude_outside(self, study_area: StudyArea | None, progress: Progress) -> Exclusions:
        if study_area is None:
            return Exclusions.create_empty(len(self))
        inside = study_area.contains(self.get_points(study_area.name), progress)
        return self.exclude_unlocated(study_area.name).exclude(Reason.OUTSIDE_STUDY_AREA, ~inside)

    def _exclude_off_map(
        self, map_name: str, outside: np.ndarray, nodata: np.ndarray
    ) -> Exclusions:
        exclusions = self.exclude_unlocated(map_name).exclude(Reason.OUTSIDE_MAP, outside)
        return exclusions.exclude(Reason.MAP_NODATA, nodata)

    def _require_overlap(self, layer: ClassMap, outside: np.ndarray) -> None:
        points = self.get_points(layer.name)
        if points.is_located.any() and outside.all():
            x, y = points.x[points.is_located], points.y[points.is_located]
            extent = QgsRectangle(x.min(), y.min(), x.max(), y.max())
            raise layer.build_no_overlap_error(self.source.name, points.crs, extent)


@dataclass
class ScopedMap:
    """A class map within a study area: the `PopulationMap` that `core.design` reads on demand."""

    class_map: ClassMap
    study_area: StudyArea | None
    ignore: Sequence[Label]
    sample_crs: QgsCoordinateReferenceSystem
    progress: Progress
    expects_check: bool  # then the cells for the design check are drawn in the counting pass

    @property
    def name(self) -> str:
        return self.class_map.name

    def prefetch(self, points: Points, radius: float, visitor: WindowVisitor | None) -> None:
        """Read the map within `radius` of `points` in the pass that measures its areas."""
        sampling = (REFERENCE_CELL_COUNT, NEIGHBOURHOOD_RADIUS) if self.expects_check else None
        self.class_map.prefetch(points, self.progress, self.study_area, sampling, radius, visitor)

    def measure_areas(self, within_study_area: bool = True) -> ClassAreas:
        return self._areas if within_study_area or self.study_area is None else self._uncut_areas

    def read_cells(self, locations: np.ndarray, with_neighbourhoods: bool = False) -> MapCells:
        class_map, progress = self.class_map, self.progress.slice_range(1, 1)
        points = class_map.transform_points(Points(locations.real, locations.imag, self.sample_crs))
        windows = distances = None
        if with_neighbourhoods:
            windows = class_map.read_neighbourhoods(points, progress, NEIGHBOURHOOD_RADIUS)
            distances = class_map.measure_boundary_distances(points, progress)
        if windows is None:
            classes = class_map.read_classes(points, progress).labels
            return MapCells(points.x, points.y, classes, boundary_distances=distances)
        size = (2 * NEIGHBOURHOOD_RADIUS + 1) ** 2
        centres = windows.take(np.arange(size // 2, len(windows), size))
        return MapCells(points.x, points.y, centres, windows)

    def draw_cells(self) -> MapCells:
        return self._cells

    @cached_property
    def _cells(self) -> MapCells:
        points, classes, windows = self.class_map.draw_reference_points(
            self.progress, self.study_area, self.ignore, REFERENCE_CELL_COUNT, NEIGHBOURHOOD_RADIUS
        )
        step = self.progress.slice_range(1, 1)
        distances = self.class_map.measure_boundary_distances(points, step)
        return MapCells(points.x, points.y, classes, windows, distances)

    @cached_property
    def _areas(self) -> ClassAreas:
        progress = self.progress
        if self.expects_check and self._cells:
            progress = progress.slice_range(1, 1)
        return self.class_map.measure_class_areas(progress, self.study_area, self.ignore)

    @cached_property
    def _uncut_areas(self) -> ClassAreas:
        return self.class_map.measure_class_areas(
            self.progress.slice_range(1, 1), None, self.ignore
        )
