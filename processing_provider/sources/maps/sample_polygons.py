"""Polygons as sample units: the area of each map class within each polygon."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from qgis.core import QgsGeometry, QgsRectangle

from ....core.design.accounting import Exclusions, Reason
from ....core.i18n import tr
from ....core.notices import Notice, build_notice
from ....core.progress import Progress, track_progress
from ....core.ranges import group_indices
from ....core.raster.zonal import SharedScan, ZonalCounts
from ..geometries import GeometryList, Points
from ..tables.source import Table
from .alignment import align_to_grid, build_alignment_notices, find_finest_raster
from .class_map import ClassMap
from .polygon_map import PolygonMap
from .polygons import PolygonSet
from .raster_map import RasterMap
from .rasterizing import count_by_polygon
from .reprojection import GeometryTransformer
from .study_area import StudyArea

_SLIVER_SHARE = 1e-6  # of a polygon's area: a smaller part comes from rounding along an edge
_EQUAL_AREA_TOLERANCE = 0.1  # relative range of the areas of plots of one size


class SamplePolygons:
    """The polygons of `table`, measured on the finest of `maps`. Arrays are indexed by feature."""

    def __init__(self, table: Table, maps: Sequence[ClassMap], progress: Progress) -> None:
        self._source, self._maps = table.source, maps
        self._base = find_finest_raster(maps) or maps[0]
        geometries = GeometryList(table.geometries or [])
        rows = np.arange(len(geometries))
        self._polygons, _ = PolygonSet.from_unchecked(
            geometries, rows, progress.slice_range(0, 0.5)
        )
        is_empty = ~np.isin(rows, self._polygons.rows)
        self.points = _find_interior_points(self._polygons, table, progress.slice_range(0.5, 0.8))
        self.exclusions = Exclusions.create_empty(len(table)).exclude(Reason.NO_GEOMETRY, is_empty)
        self.notices: list[Notice] = []

    @property
    def has_equal_areas(self) -> bool:
        areas = self._polygons.edges.plane_areas
        return bool(len(areas) and np.ptp(areas) <= _EQUAL_AREA_TOLERANCE * areas.max())

    def get_box_corners(self, features: np.ndarray) -> Points:
        """Return the corners of the bounding boxes of `features`."""
        boxes = self._polygons.edges.boxes[np.isin(self._polygons.rows, features)]
        return Points(
            boxes[:, [0, 0, 2, 2]].ravel(), boxes[:, [1, 3, 1, 3]].ravel(), self.points.crs
        )

    def count_classes(
        self,
        is_labelled: np.ndarray,
        sets: np.ndarray,
        study_area: StudyArea | None,
        progress: Progress,
        shared_scan: SharedScan | None = None,
    ) -> ZonalCounts:
        """Return the area of each combination of map classes in each polygon within `study_area`.

        Where labelled polygons with one value of `sets` overlap, the later takes precedence. A
        polygon that is left with no area is added to `exclusions`. `shared_scan` is a pass over
        the first map.
        """
        source, base = self._source, self._base
        transformer = GeometryTransformer(
            source.name, source.key, source.crs, base.transform_context
        )
        original = transformer.transform_polygons(
            self._polygons, base.crs, base.bounds, progress.slice_range(0, 0.1)
        )
        disjoint = _subtract_overlaps(original, is_labelled, sets, progress.slice_range(0.1, 0.3))
        inside = disjoint
        if study_area:
            mask = study_area.read_union(base.crs, base.bounds, progress.slice_range(0.3, 0.3))
            inside = disjoint.clip(mask, progress.slice_range(0.3, 0.4))
        original_areas, disjoint_areas, inside_areas = (
            self._sum_areas(polygons) for polygons in (original, disjoint, inside)
        )
        if isinstance(base, RasterMap):
            is_mostly_inside, step = (
                inside_areas >= original_areas / 2,
                progress.slice_range(0.4, 1),
            )
            shared_scan = shared_scan if base is self._maps[0] else None
            counts = self._count_cells(base, inside, is_mostly_inside, step, shared_scan)
        else:
            counts = self._intersect_maps(inside, original_areas, progress.slice_range(0.4, 1))
        is_unused = np.bincount(counts.polygons, minlength=len(original_areas)) == 0
        self.exclusions = (
            self.exclusions.exclude(
                Reason.COVERED, is_unused & (disjoint_areas < original_areas / 2)
            )
            .exclude(Reason.OUTSIDE_STUDY_AREA, is_unused & (inside_areas < disjoint_areas / 2))
            .exclude(Reason.OUTSIDE_MAP, is_unused)
        )
        if is_unused.all() and len(self._polygons) and not study_area:
            raise base.build_no_overlap_error(source.name, source.crs, self._polygons.extent)
        self.notices += [
            *_build_overlap_notices(original_areas, disjoint_areas),
            *self._build_alignment_notices(),
        ]
        return counts

    def _count_cells(
        self,
        base: RasterMap,
        polygons: PolygonSet,
        is_mostly_inside: np.ndarray,
        progress: Progress,
        shared_scan: SharedScan | None,
    ) -> ZonalCounts:
        grid, areas = base.grid, base.cell_areas
        rasters = [
            align_to_grid(layer, grid, base.crs, progress.slice_range(0, 0.1))
            for layer in self._maps
        ]
        step = progress.slice_range(0.1, 0.9)
        counts = count_by_polygon(polygons, rasters, areas, step, shared_scan)
        # Omitting polygons that contain no cell centre would hide errors on small features.
        small = polygons.select(
            is_mostly_inside[polygons.rows] & ~np.isin(polygons.rows, counts.polygons)
        )
        x, y = _find_interior_coordinates(small, progress.slice_range(0.9, 0.9))
        columns, rows, on_grid = grid.locate_cells(x, y)
        if not on_grid.any():
            return counts
        radius = np.abs(grid.steps).max(axis=0).min() / 8
        squares = [
            QgsGeometry.fromRect(QgsRectangle(x - radius, y - radius, x + radius, y + radius))
            for x, y in zip(*grid.get_centres(columns[on_grid], rows[on_grid]))
        ]
        step = progress.slice_range(0.9, 1)
        cells = PolygonSet.from_geometries(squares, small.rows[on_grid], step)
        template = tr(
            "Polygons too small to hold a cell's centre count as the one cell under their "
            "middle: {count:,}."
        )
        self.notices.append(build_notice("small_polygons", template, count=len(squares)))
        return counts.concatenate(count_by_polygon(cells, rasters, areas, step))

    def _intersect_maps(
        self, polygons: PolygonSet, original_areas: np.ndarray, progress: Progress
    ) -> ZonalCounts:
        maps = [layer for layer in self._maps if isinstance(layer, PolygonMap)]
        base, columns = maps[0], [polygons.rows]
        for layer, step in zip(maps, progress.split_steps(len(maps))):
            others = layer.read_transformed(base.crs, base.bounds, step.slice_range(0, 0.4))
            polygons = replace(polygons, rows=np.arange(len(polygons.rows)))
            polygons, rows = polygons.intersect(others, step.slice_range(0.4, 1))
            columns = [*(column[polygons.rows] for column in columns), rows]
        is_substantial = polygons.edges.plane_areas > _SLIVER_SHARE * original_areas[columns[0]]
        sample_rows, *rows_on_maps = (column[is_substantial] for column in columns)
        labels = [layer.get_labels(rows) for layer, rows in zip(maps, rows_on_maps)]
        return ZonalCounts(
            sample_rows,
            labels,
            base.measure_areas(polygons, progress.slice_range(1, 1))[is_substantial],
            None,
        )

    def _sum_areas(self, polygons: PolygonSet) -> np.ndarray:
        return np.bincount(polygons.rows, polygons.edges.plane_areas, len(self.points))

    def _build_alignment_notices(self) -> Iterator[Notice]:
        for other in self._maps:
            if other is not self._base:
                yield from build_alignment_notices(self._base, other)


def _find_interior_coordinates(polygons: PolygonSet, progress: Progress) -> np.ndarray:
    points = [
        polygon.pointOnSurface().asPoint()
        for polygon in track_progress(polygons.geometries, progress)
    ]
    return np.reshape([(point.x(), point.y()) for point in points], (-1, 2)).T


def _find_interior_points(polygons: PolygonSet, table: Table, progress: Progress) -> Points:
    coordinates = np.full((2, len(table)), np.nan)
    coordinates[:, polygons.rows] = _find_interior_coordinates(polygons, progress)
    return Points(coordinates[0], coordinates[1], table.source.crs)


def _subtract_overlaps(
    polygons: PolygonSet, is_labelled: np.ndarray, sets: np.ndarray, progress: Progress
) -> PolygonSet:
    changes, index_groups = {}, group_indices(sets[polygons.rows])
    for set_indices, step in zip(index_groups, progress.split_steps(len(index_groups))):
        mask = np.zeros(len(polygons.rows), bool)
        mask[set_indices] = is_labelled[polygons.rows[set_indices]]
        parts, indices = polygons.select(mask).subtract_overlaps(step), np.flatnonzero(mask)
        changes.update({int(indices[index]): part for index, part in parts.items()})
    return polygons.replace_geometries(changes, progress.slice_range(1, 1))


def _build_overlap_notices(
    original_areas: np.ndarray, disjoint_areas: np.ndarray
) -> Iterator[Notice]:
    if count := np.count_nonzero(disjoint_areas < original_areas * (1 - _SLIVER_SHARE)):
        share = float(1 - disjoint_areas.sum() / original_areas.sum())
        template = tr(
            "Sample polygons overlap: later ones cover {share:.3g}% of the area drawn, in "
            "{count:,} of the polygons. Each location is counted once, for the later polygon."
        )
        yield build_notice(
            "samples_overlap", template, share > 0.01, share=100 * share, count=count
        )
