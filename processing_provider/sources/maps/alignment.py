"""Alignment of a raster or polygon map with a grid, by the class at each cell centre."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import cast

import numpy as np
from osgeo import gdal
from qgis.core import QgsCoordinateReferenceSystem, QgsRectangle

from ....core.geodesy import build_lattice
from ....core.i18n import tr
from ....core.notices import Notice, build_notice
from ....core.progress import Progress
from ....core.raster.cells import Cells, EmptyTest, Raster, Reader, read_padded
from ....core.raster.cross_tabulation import LabelEncoder
from ....core.raster.grid import RasterGrid, RasterWindow, get_cell_indices
from ..crs import (
    build_transform,
    format_crs,
    get_wkt,
    get_x_period,
    transform_points,
)
from ..gdal_files import capture_gdal_errors
from ..geometries import Points
from .class_map import ClassMap
from .polygon_map import PolygonMap
from .raster_map import RasterMap
from .rasterizing import open_array, rasterize_labels
from .reprojection import needs_transform

_ERROR_THRESHOLD = 0.002  # in source cells: the error allowed in GDAL's interpolated transform
_CENTRE_OFFSET = (1e-6, 1e-6)  # in cells: a centre on an edge belongs to the cell after it
_WINDOW_PROBES_PER_SIDE = 33
_MAX_SOURCE_SIDE = 4096  # bounds the memory of one call, and keeps a cell index exact in Float32
_FINER_AREA_RATIO = 0.98  # the second raster's grid is used only if its cells are this much smaller
_PROBES_PER_SIDE = 65


class _RasterWarper:
    """Reads `class_map` at the cell centres of `grid`, which is in `crs`."""

    def __init__(
        self,
        class_map: RasterMap,
        grid: RasterGrid,
        crs: QgsCoordinateReferenceSystem,
        progress: Progress,
    ) -> None:
        self._map, self._source = class_map, class_map.get_raster()
        self._grid, self._crs, self._progress = grid, crs, progress
        self._period = get_x_period(class_map.crs) or 0
        self._options = self._get_transform_options()
        self._is_separable = not (self._options or grid.is_rotated or class_map.grid.is_rotated)
        self._offset: list[int] | None = None  # of the first cell in the source, if cells coincide
        if not self._options and grid.is_aligned_with(class_map.grid):
            origin = class_map.grid.get_positions(*grid.get_coordinates(np.zeros(1), np.zeros(1)))
            self._offset = np.rint(origin).astype(int).ravel().tolist()

    def build_raster(self) -> Raster:
        source = self._source
        return Raster(
            self._grid,
            lambda: partial(self._read, source.open_reader()),
            source.coding,
            lambda: partial(self._is_empty, source.open_empty_test()),
        )

    def _is_empty(self, is_source_empty: EmptyTest, window: RasterWindow) -> bool:
        """Return whether `window` lies off the source, or wholly in its empty space."""
        if self._options or self._period:  # its corners do not bound its position in the source
            return False
        source, (west, south, east, north) = self._source.grid, self._grid.get_bounds(window)
        columns, rows = source.get_positions(np.array([west, east]), np.array([[south], [north]]))
        outer = RasterWindow.from_cells(columns, rows).pad(1, 1)
        inner = outer.intersect(source.full_window)
        return not inner.size or (inner == outer and is_source_empty(inner))

    def _read(self, read_source: Reader, window: RasterWindow) -> Cells:
        if self._offset is not None:
            columns, rows = self._offset
            shifted = replace(window, column=window.column + columns, row=window.row + rows)
            overlap = shifted.intersect(self._source.grid.full_window)
            if overlap == shifted or (overlap.size and not self._period):
                return read_padded(read_source, self._source.grid, shifted)
        resample = self._select_cells if self._is_separable else self._warp_cells
        values, mask = None, np.zeros((window.height, window.width), bool)
        for part, shift in self._find_source_windows(window):
            self._progress.check_cancelled()
            cells, is_inside = resample(read_source(part), part, shift, window)
            values = cells.values if values is None else np.where(is_inside, cells.values, values)
            mask |= is_inside if cells.mask is None else is_inside & cells.mask
        return Cells(mask if values is None else values, None if mask.all() else mask)

    def _select_cells(
        self, cells: Cells, part: RasterWindow, shift: float, window: RasterWindow
    ) -> tuple[Cells, np.ndarray]:
        """As `_warp_cells`, for grids with parallel axes, by selecting whole rows and columns."""
        source, first = self._source.grid, np.zeros(1)
        x, _ = self._grid.get_centres(np.arange(window.column, window.end_column), first)
        _, y = self._grid.get_centres(first, np.arange(window.row, window.end_row))
        columns = get_cell_indices(source.get_positions(x - shift, first)[0]) - part.column
        rows = get_cell_indices(source.get_positions(first, y)[1]) - part.row
        is_inside = np.outer(
            (rows >= 0) & (rows < part.height), (columns >= 0) & (columns < part.width)
        )
        return cells.take(columns, axis=1).take(rows, axis=0), is_inside

    def _warp_cells(
        self, cells: Cells, part: RasterWindow, shift: float, window: RasterWindow
    ) -> tuple[Cells, np.ndarray]:
        """Return the `cells` of `part` resampled to `window`, and which of them lie in `part`.

        Warping indices keeps every data type exact, and serves for the values and the mask. They
        are Float32, for which GDAL has a faster kernel than for Int32.
        """
        source = np.arange(part.size, dtype=np.int32).astype(np.float32).reshape(part.height, -1)
        indices = np.full((window.height, window.width), -1, np.float32)
        with capture_gdal_errors():  # points that cannot be transformed stay -1
            dataset = open_array(source, self._source.grid, part, (0, 0), shift)
            target = open_array(indices, self._grid, window, _CENTRE_OFFSET)
            if not gdal.Warp(target, dataset, errorThreshold=_ERROR_THRESHOLD, **self._options):
                raise OSError(gdal.GetLastErrorMsg())
            target.FlushCache()
        return cells.take(indices.astype(np.intp)), indices >= 0

    def _find_source_windows(self, window: RasterWindow) -> Iterator[tuple[RasterWindow, float]]:
        """Yield the source windows under `window`, each with the shift in x at which it lies."""
        grid, side = self._source.grid, _WINDOW_PROBES_PER_SIDE
        corners = window.column, window.row, window.end_column, window.end_row
        probes = Points(*self._grid.get_coordinates(*build_lattice(corners, side, side)), self._crs)
        points = transform_points(probes, self._map.crs, self._map.transform_context)
        if not points.is_located.any():
            return
        positions = np.reshape(grid.get_positions(points.x, points.y), (2, side, side))
        # Neighbouring probes on either side of the antimeridian are far apart, but few.
        steps = np.hstack([np.abs(np.diff(positions, axis=a)).reshape(2, -1) for a in (1, 2)])
        margins = 2 * np.nan_to_num(np.nanpercentile(steps, 90, axis=1)).astype(int) + 2
        points = points.take(points.is_located)
        for shift in sorted({0, -self._period, self._period}, key=abs, reverse=True):
            columns, rows = grid.get_positions(points.x - shift, points.y)
            part = (
                RasterWindow.from_cells(columns, rows)
                .pad(*margins.tolist())
                .intersect(grid.full_window)
            )
            for piece in part.split(_MAX_SOURCE_SIDE, _MAX_SOURCE_SIDE):
                yield piece, shift

    def _get_transform_options(self) -> dict[str, str]:
        """Return the CRSs, or the coordinate operation if the project prescribes one."""
        source, context = self._map.crs, self._map.transform_context
        if build_transform(source, self._crs, context) is None:
            return {}
        operation = context.calculateCoordinateOperation(source, self._crs)
        if not operation:
            return {"srcSRS": get_wkt(source), "dstSRS": get_wkt(self._crs)}
        if context.mustReverseCoordinateOperation(source, self._crs):
            steps = operation.split("+step")[1:] or [operation]
            steps = [s.replace("+inv", "") if "+inv" in s.split() else f" +inv {s}" for s in steps]
            operation = " +step ".join(["+proj=pipeline", *reversed(steps)])
        return {"coordinateOperation": operation}


def find_finest_raster(maps: Sequence[ClassMap]) -> RasterMap | None:
    """Return the raster among two `maps` with the smaller cells, or the first of equals."""
    rasters = [class_map for class_map in maps if isinstance(class_map, RasterMap)]
    if len(rasters) < 2:
        return next(iter(rasters), None)
    first, second = rasters
    window = find_shared_window(first, second)
    fractions = np.array([0.3, 0.5, 0.7])  # three cells, since one may lie on the antimeridian
    columns = window.column + window.width * fractions + np.array([[0], [1], [0]])
    rows = window.row + window.height * fractions + np.array([[0], [0], [1]])
    x, y = first.grid.get_coordinates(columns.ravel(), rows.ravel())
    corners = second.transform_points(Points(x, y, first.crs))
    positions = np.reshape(second.grid.get_positions(corners.x, corners.y), (2, 3, -1))
    (a, b), (c, d) = positions[:, 1:] - positions[:, :1]
    is_finer = np.abs(a * d - b * c) * _FINER_AREA_RATIO > 1
    return second if is_finer.sum() > 1 else first


def align_to_grid(
    class_map: ClassMap, grid: RasterGrid, crs: QgsCoordinateReferenceSystem, progress: Progress
) -> LabelEncoder:
    """Return the classes of `class_map` at the cell centres of `grid`, which is in `crs`."""
    extent = QgsRectangle(*grid.bounds)
    if isinstance(class_map, PolygonMap):
        polygons = class_map.read_transformed(crs, extent, progress)
        labels = class_map.get_labels(polygons.rows)
        return LabelEncoder(rasterize_labels(grid, polygons, labels, progress))
    class_map = cast(RasterMap, class_map)
    return LabelEncoder(warp_raster(class_map, grid, crs, progress), class_map.translate_errors)


def warp_raster(
    source: RasterMap, grid: RasterGrid, crs: QgsCoordinateReferenceSystem, progress: Progress
) -> Raster:
    """Return the values of `source` at the cell centres of `grid`, which is in `crs`."""
    if source.grid == grid and build_transform(crs, source.crs, source.transform_context) is None:
        return source.get_raster()
    return _RasterWarper(source, grid, crs, progress).build_raster()


def build_alignment_notices(base: ClassMap, other: ClassMap) -> Iterator[Notice]:
    """Yield notices of how `other` was aligned with `base`."""
    lead, name = base.name, other.name
    is_transformed = build_transform(base.crs, other.crs, other.transform_context) is not None
    if is_transformed:
        template = tr("“{other}” was transformed from {source} to {target}, the CRS of “{lead}”.")
        source, target = format_crs(other.crs), format_crs(base.crs)
        yield build_notice(
            "transformed", template, lead=lead, other=name, source=source, target=target
        )
    elif base.crs.isValid() != other.crs.isValid():
        template = tr(
            "Only one of “{lead}” and “{other}” has a CRS, so their coordinates were taken to "
            "be the same."
        )
        yield build_notice("one_crs", template, important=True, lead=lead, other=name)
    if not isinstance(base, RasterMap):
        return
    if not isinstance(other, RasterMap):
        template = tr("Each cell of “{lead}” took the class of “{other}” at its centre.")
        yield build_notice("cell_centres", template, lead=lead, other=name)
    elif is_transformed or not base.grid.is_aligned_with(other.grid):
        template = tr(
            "The grids differ. “{other}” was aligned by nearest neighbour on the grid of "
            "“{lead}”, whose cells are as fine or finer."
        )
        yield build_notice("resampled", template, important=True, lead=lead, other=name)


def find_shared_window(raster: RasterMap, other: ClassMap) -> RasterWindow:
    """Return a window of `raster` that contains all its cells within the extent of `other`."""
    grid, box = raster.grid, other.bounds
    west, south, east, north = box.xMinimum(), box.yMinimum(), box.xMaximum(), box.yMaximum()
    probes = build_lattice((west, south, east, north), _PROBES_PER_SIDE, _PROBES_PER_SIDE)
    points = raster.transform_points(Points(*probes, other.crs))
    points = points.take(points.is_located)
    if not needs_transform(raster.crs, raster.bounds, other.crs, box, other.transform_context):
        return grid.get_bounding_window(points.x, points.y)
    # A far larger extent cannot be projected, so points of the raster are probed too.
    probes = build_lattice((0, 0, grid.width, grid.height), _PROBES_PER_SIDE, _PROBES_PER_SIDE)
    x, y = grid.get_coordinates(*probes)
    inverse = other.transform_points(Points(x, y, raster.crs))
    inside = (inverse.x >= west) & (inverse.x <= east) & (inverse.y >= south) & (inverse.y <= north)
    window = grid.get_bounding_window(
        np.append(points.x, x[inside]), np.append(points.y, y[inside])
    )
    margin = max(window.width, window.height) // _PROBES_PER_SIDE + 1 if window.size else 0
    return window.pad(margin, margin).intersect(grid.full_window)
