"""Polygons rasterized window by window with `gdal.RasterizeLayer`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

import numpy as np
from osgeo import gdal, gdal_array, ogr

from ....core.labels import Label, Labels
from ....core.progress import Progress
from ....core.raster.cells import Cells, Raster, ValueCoding
from ....core.raster.cross_tabulation import LabelEncoder
from ....core.raster.grid import CellAreas, RasterGrid, RasterWindow
from ....core.raster.region import GridRegion
from ....core.raster.zonal import SharedScan, ZonalCounts, count_zones
from ..gdal_files import capture_gdal_errors
from .polygons import PolygonSet

_PIECE_VERTICES = 2048  # GDAL tests every edge of a polygon against every row
# In columns and rows. A centre on an edge then belongs to the polygon after it, as a point does.
_CENTRE_OFFSET = (1e-6, 1e-7)


class PolygonRasterizer:
    """Burns `polygons.rows` + 1 into the cells of `grid` whose centres they contain."""

    def __init__(self, grid: RasterGrid, polygons: PolygonSet, progress: Progress) -> None:
        self._grid = grid
        self._pieces = polygons.subdivide(_PIECE_VERTICES, progress)
        self._blobs = list(self._pieces.geometries.iterate_wkb(progress.slice_range(0, 0)))
        self._dtype = np.min_scalar_type(polygons.rows.max(initial=0) + 1)

    def is_empty(self, window: RasterWindow) -> bool:
        """Return whether `window` lies outside the bounding box of every polygon."""
        return not self._pieces.edges.intersects_box(self._grid.get_bounds(window)).any()

    def read_window(self, window: RasterWindow) -> np.ndarray:
        """Return the cells of `window`, with 0 where there is no polygon."""
        values = np.zeros((window.height, window.width), self._dtype)
        indices = np.flatnonzero(self._pieces.edges.intersects_box(self._grid.get_bounds(window)))
        if not len(indices):
            return values
        with capture_gdal_errors() as failures:
            vectors = ogr.GetDriverByName("Memory").CreateDataSource("")
            layer = vectors.CreateLayer("polygons")
            layer.CreateField(ogr.FieldDefn("value", ogr.OFTInteger))
            feature = ogr.Feature(layer.GetLayerDefn())
            for index, row in zip(indices.tolist(), self._pieces.rows[indices].tolist()):
                feature.SetFID(index)
                feature.SetFieldInteger64(0, row + 1)
                feature.SetGeometryDirectly(ogr.CreateGeometryFromWkb(self._blobs[index]))
                layer.CreateFeature(feature)
            dataset = open_array(values, self._grid, window, _CENTRE_OFFSET)
            gdal.RasterizeLayer(dataset, [1], layer, options=["ATTRIBUTE=value"])
            dataset.FlushCache()
        if failures:
            raise OSError(failures[0])
        return values


@dataclass(frozen=True)
class _IndexCoding(ValueCoding):
    """Stored values are one-based indices of `entries`."""

    entries: Sequence[Label] = ()

    def decode_labels(self, distinct: np.ndarray) -> list[Label | None]:
        return [self.entries[value - 1] if value else None for value in distinct.tolist()]


def rasterize_labels(
    grid: RasterGrid, polygons: PolygonSet, labels: Labels, progress: Progress
) -> Raster:
    """Return disjoint `polygons` as a raster on `grid` of their `labels`, numbered from 1."""
    rasterizer = PolygonRasterizer(grid, replace(polygons, rows=labels.codes), progress)

    def read_window(window: RasterWindow) -> Cells:
        return Cells(rasterizer.read_window(window))

    coding = _IndexCoding(nodata=0, entries=labels.values)
    return Raster(grid, lambda: read_window, coding, lambda: rasterizer.is_empty)


def rasterize_region(grid: RasterGrid, polygons: PolygonSet, progress: Progress) -> GridRegion:
    """Return the cells of `grid` whose centres are in `polygons`, which may overlap."""
    rasterizer = PolygonRasterizer(grid, replace(polygons, rows=0 * polygons.rows), progress)
    return GridRegion(grid, polygons.edges, rasterizer.read_window)


def build_zone_readers(
    polygons: PolygonSet, grid: RasterGrid, progress: Progress
) -> list[Callable[[RasterWindow], np.ndarray]]:
    """Return readers of `polygons.rows` + 1 on `grid`, one for each layer of disjoint polygons."""
    # Overlapping polygons go to different layers, so that each keeps all its cells.
    layers = np.zeros(len(polygons), np.intp)
    for index, later in sorted(polygons.find_overlaps(progress).items(), reverse=True):
        layers[index] = min(set(range(len(later) + 1)) - set(layers[later].tolist()))
    step = progress.slice_range(1, 1)
    return [
        PolygonRasterizer(grid, polygons.select(layers == layer), step).read_window
        for layer in np.unique(layers)
    ]


def list_polygon_windows(polygons: PolygonSet, grid: RasterGrid) -> list[RasterWindow]:
    """Return the scan windows of `grid`, each cropped to the boxes of the `polygons` in it."""
    edges, windows, pending = polygons.edges, [], [grid.full_window]
    while pending:
        window = pending.pop()
        boxes = edges.boxes[edges.intersects_box(grid.get_bounds(window))]
        x, y = boxes[:, [0, 0, 2, 2]].ravel(), boxes[:, [1, 3, 1, 3]].ravel()
        window = window.intersect(grid.get_bounding_window(x, y))
        if window.size:
            halves = window.bisect(*grid.window_shape)
            pending += halves
            windows += [] if halves else [window]
    return sorted(windows, key=lambda window: (window.row, window.column))


def count_by_polygon(
    polygons: PolygonSet,
    rasters: Sequence[LabelEncoder],
    areas: CellAreas,
    progress: Progress,
    shared_scan: SharedScan | None = None,
) -> ZonalCounts:
    """Return the classes of `rasters` in each of `polygons`, identified by `polygons.rows`."""
    grid = rasters[0].raster.grid
    readers = build_zone_readers(polygons, grid, progress.slice_range(0, 0.1))
    windows = list_polygon_windows(polygons, grid)
    return count_zones(readers, windows, rasters, areas, progress.slice_range(0.1, 1), shared_scan)


def open_array(
    values: np.ndarray,
    grid: RasterGrid,
    window: RasterWindow,
    offset: tuple[float, float],
    shift: float = 0,
) -> gdal.Dataset:
    """Return a dataset that shares the memory of `values`, the cells of `window` in `grid`.

    It is displaced by `offset` columns and rows, and by `shift` in x.
    """
    dataset = gdal_array.OpenArray(values)
    x, y = map(float, grid.get_coordinates(*np.add([window.column, window.row], offset)))
    dataset.SetGeoTransform((x + shift, *grid.transform[1:3], y, *grid.transform[4:]))
    return dataset
