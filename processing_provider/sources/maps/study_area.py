"""Polygon layers that limit or partition a population: the study area and the regions."""

from __future__ import annotations

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsGeometry,
    QgsRectangle,
)

from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.labels import Label, Labels
from ....core.limits import MAX_STRATA
from ....core.progress import NO_PROGRESS, Progress
from ....core.raster.cells import Raster
from ....core.raster.grid import RasterGrid
from ....core.raster.region import GridRegion
from ..crs import transform_points
from ..geometries import GeometryList, Points
from ..tables.source import TableSource
from .polygons import NO_POLYGON, PolygonSet
from .rasterizing import rasterize_labels, rasterize_region
from .reprojection import GeometryTransformer


class StudyArea:
    """The union of the polygons of `table`, which may overlap. Errors name the parameter `key`."""

    def __init__(
        self, table: TableSource, context: QgsCoordinateTransformContext, key: str
    ) -> None:
        self.name, self.crs, self.key = table.name, table.crs, key
        self.description = table.description
        self._table = table
        self._context = QgsCoordinateTransformContext(context)
        self._transformer = GeometryTransformer(self.name, key, self.crs, self._context)
        self._polygons: PolygonSet | None = None

    def contains(self, points: Points, progress: Progress = NO_PROGRESS) -> np.ndarray:
        """Return whether each of `points` is inside or on the boundary."""
        polygons = self._read_polygons(progress)
        points = transform_points(points, self.crs, self._context, polygons.extent)
        return polygons.locate_points(points.x, points.y, progress) != NO_POLYGON

    def read_polygons(
        self, crs: QgsCoordinateReferenceSystem, extent: QgsRectangle, progress: Progress
    ) -> PolygonSet:
        """Return the polygons in `crs`, complete at least over `extent`."""
        polygons = self._read_polygons(progress)
        return self._transformer.transform_polygons(
            polygons, crs, extent, progress.slice_range(0, 0)
        )

    def read_union(
        self, crs: QgsCoordinateReferenceSystem, extent: QgsRectangle, progress: Progress
    ) -> QgsGeometry:
        """Return the union of `read_polygons`, which may be empty."""
        polygons = self.read_polygons(crs, extent, progress)
        return polygons.dissolve(np.arange(len(polygons)))

    def _read_polygons(self, progress: Progress) -> PolygonSet:
        if self._polygons is None:
            step = progress.slice_range(0, 0)
            table = self._table.read_table([], step, geometries=True)
            geometries = GeometryList(g for g in table.geometries or [] if g)
            rows = np.arange(len(geometries))
            polygons, _ = PolygonSet.from_unchecked(geometries, rows, step)
            self._transformer.validate_longitudes(polygons)
            self._polygons = polygons
        if not len(self._polygons):
            raise build_no_polygons_error(self.name, self.key)
        return self._polygons


def build_no_polygons_error(name: str, key: str | None) -> AccuracyError:
    template = tr("The study area “{layer}” has no polygons. Check its selection and filter.")
    return AccuracyError(template, key, code="study_area_empty", layer=name)


def build_grid_region(
    study_area: StudyArea | None,
    grid: RasterGrid,
    crs: QgsCoordinateReferenceSystem,
    progress: Progress,
) -> GridRegion:
    """Return the cells of `grid`, which is in `crs`, whose centres are in `study_area`."""
    if study_area is None:
        return GridRegion(grid)
    polygons = study_area.read_polygons(crs, QgsRectangle(*grid.bounds), progress)
    return rasterize_region(grid, polygons, progress)


class Regions:
    """The polygons of `table`, named by `field` or by feature id. Later ones take precedence."""

    def __init__(
        self, table: TableSource, field: str, context: QgsCoordinateTransformContext
    ) -> None:
        self._table, self._field = table, field
        self._transformer = GeometryTransformer(table.name, table.key, table.crs, context)

    def read_polygons(
        self, crs: QgsCoordinateReferenceSystem, extent: QgsRectangle, progress: Progress
    ) -> tuple[PolygonSet, Labels]:
        """Return disjoint polygons in `crs`, complete over `extent`, and the name of each.

        The values of the labels include the regions that are far from `extent`.
        """
        name, fields = self._table.name, [self._field] if self._field else []
        table = self._table.read_table(fields, progress.slice_range(0, 0.2), geometries=True)
        labels = (
            table.get_labels(self._field) if self._field else Labels.from_values(table.feature_ids)
        )
        if len(labels.values) > MAX_STRATA:
            template = tr("“{layer}” has more than {limit:,} regions. Choose a field with fewer.")
            raise AccuracyError(
                template, "region_field", code="too_many_regions", layer=name, limit=MAX_STRATA
            )
        rows = np.flatnonzero(~labels.is_missing & bool(table.geometries))
        geometries = GeometryList(table.geometries or []).take(rows.tolist())
        polygons, _ = PolygonSet.from_unchecked(geometries, rows, progress.slice_range(0.2, 0.4))
        self._transformer.validate_longitudes(polygons)
        polygons = self._transformer.transform_polygons(
            polygons, crs, extent, progress.slice_range(0.4, 0.7)
        )
        if not len(polygons):
            template = tr(
                "“{layer}” has no named polygon near the map. Check its CRS and its field."
            )
            raise AccuracyError(template, self._table.key, code="regions_empty", layer=name)
        changes = polygons.subtract_overlaps(progress.slice_range(0.7, 1))
        polygons = polygons.replace_geometries(changes, progress.slice_range(1, 1))
        return polygons, Labels(labels.values, labels.codes[polygons.rows])

    def rasterize(
        self, grid: RasterGrid, crs: QgsCoordinateReferenceSystem, progress: Progress
    ) -> tuple[Raster, tuple[Label, ...]]:
        """Return a raster of region numbers from 1, with 0 for none, and the regions' names."""
        polygons, labels = self.read_polygons(crs, QgsRectangle(*grid.bounds), progress)
        return rasterize_labels(grid, polygons, labels, progress), labels.values
