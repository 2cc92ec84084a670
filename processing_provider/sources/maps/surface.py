"""A continuous raster as the population of a sample, and its mean within polygon plots."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem

from ....core.areas import AreaMethod, ClassAreas
from ....core.design.inputs import MapCells
from ....core.design.stored_fields import ONE_STRATUM
from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.labels import MISSING, Label, Labels
from ....core.notices import build_notice
from ....core.progress import NO_PROGRESS, Progress
from ....core.raster.recording import PatchRecorder
from ....core.raster.surface import SurfaceSummary, sum_by_zone, summarize_surface
from ..geometries import Points
from .raster_map import RasterMap
from .rasterizing import build_zone_readers
from .reprojection import GeometryTransformer
from .sample_polygons import SamplePolygons
from .study_area import StudyArea


@dataclass
class ScopedSurface:
    """A `PopulationMap` of one class: the cells of `surface` in `study_area` that have data."""

    surface: RasterMap
    study_area: StudyArea | None
    ignore: Sequence[Label]
    sample_crs: QgsCoordinateReferenceSystem
    progress: Progress
    _recorder: PatchRecorder | None = None

    @property
    def name(self) -> str:
        return self.surface.name

    @cached_property
    def summary(self) -> SurfaceSummary:
        return self._summarize(self.study_area, self.progress, self._recorder)

    def prefetch(self, points: Points) -> None:
        """Scan now, and keep the cells at the sample's `points` for later look-ups."""
        surface, points = self.surface, self.surface.transform_points(points)
        columns, rows, inside = surface.grid.locate_cells(points.x, points.y)
        if inside.any():  # or else an error follows, which must not wait for a scan
            self._recorder = PatchRecorder(surface.get_raster(), columns[inside], rows[inside], 0)
            self.measure_areas()
            surface.use_recorder(self._recorder)

    def measure_areas(self, within_study_area: bool = True) -> ClassAreas:
        summary = self.summary if within_study_area or not self.study_area else self._uncut_summary
        method = self.surface.cell_areas.method
        notices = (self.surface.build_no_crs_notice(),) if method is AreaMethod.UNKNOWN else ()
        sizes, cells = np.array([summary.size]), np.array([summary.cell_count])
        return ClassAreas((ONE_STRATUM,), sizes, method, cells, notices)

    def read_cells(self, locations: np.ndarray, with_neighbourhoods: bool = False) -> MapCells:
        points = Points(locations.real, locations.imag, self.sample_crs)
        points = self.surface.transform_points(points)
        values = self.surface.read_numbers(points, NO_PROGRESS)[0]
        return MapCells(
            points.x, points.y, Labels((ONE_STRATUM,), np.where(np.isnan(values), MISSING, 0))
        )

    def draw_cells(self) -> MapCells:
        x, y = self.surface.grid.get_centres(*self.summary.subsample[:2])
        return MapCells(x, y, Labels((ONE_STRATUM,), np.zeros(len(x), np.intp)))

    @cached_property
    def _uncut_summary(self) -> SurfaceSummary:
        return self._summarize(None, self.progress.slice_range(1, 1))

    def _summarize(
        self,
        study_area: StudyArea | None,
        progress: Progress,
        recorder: PatchRecorder | None = None,
    ) -> SurfaceSummary:
        surface = self.surface
        region = surface.build_region(study_area, progress.slice_range(0, 0))
        raster = surface.get_raster(self.ignore)
        summary = summarize_surface(raster, surface.cell_areas, region, progress, recorder)
        if not summary.cell_count:
            template = tr(
                "“{layer}” has no values in the area to assess. Check its band and nodata, "
                "{arg.ignore} and {arg.study_area}."
            )
            raise AccuracyError(template, surface.key, code="empty_map", layer=self.name)
        return summary


class PlotPolygons(SamplePolygons):
    """Polygons that each have one reference value. They may overlap."""

    def measure_means(
        self, surface: RasterMap, ignore: Sequence[Label], progress: Progress
    ) -> np.ndarray:
        """Return the mean of the cells whose centres each polygon holds; NaN if none has data."""
        source, grid, step = self._source, surface.grid, progress.slice_range(0, 0.1)
        polygons = GeometryTransformer(
            source.name, source.key, source.crs, surface.transform_context
        ).transform_polygons(self._polygons, surface.crs, surface.bounds, step)
        cell_counts, data_counts, totals = sum_by_zone(
            build_zone_readers(polygons, grid, progress.slice_range(0.1, 0.2)),
            len(self.points),
            grid.get_bounding_window(polygons.edges.x0, polygons.edges.y0),
            surface.get_raster(ignore),
            progress.slice_range(0.2, 1),
        )
        if count := np.count_nonzero((data_counts > 0) & (data_counts < cell_counts)):
            template = tr("Plots that lie partly on no data have the mean of the rest: {count:,}.")
            self.notices.append(build_notice("partial_plots", template, count=count))
        return totals / np.where(data_counts > 0, data_counts, np.nan)
