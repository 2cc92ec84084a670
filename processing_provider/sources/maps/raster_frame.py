"""The cells of a raster map as a sampling frame."""

from __future__ import annotations

import numpy as np

from ....core.errors import AccuracyError
from ....core.geodesy import CrsGeodesy
from ....core.i18n import tr
from ....core.labels import Label
from ....core.progress import Progress
from ....core.raster import zones
from ....core.raster.blocks import RasterBlocks, build_block_histogram
from ....core.raster.cells import Raster
from ....core.raster.grid import CellAreas, RasterGrid
from ....core.selection.cell_frame import CellFrame
from .class_map import ClassMap, FrameScope
from .study_area import build_grid_region

_PROBE_ROW_COUNT = 257


def build_raster_frame(
    class_map: ClassMap, raster: Raster, areas: CellAreas, scope: FrameScope, progress: Progress
) -> CellFrame:
    """Return the sampling frame of `raster`, the cells of `class_map`, within `scope`."""
    grid, geodesy = raster.grid, class_map.geodesy
    region = build_grid_region(scope.study_area, grid, class_map.crs, progress)
    regions: Raster | None = None
    names: tuple[Label, ...] = ()
    if scope.regions is not None:
        regions, names = scope.regions.rasterize(grid, class_map.crs, progress.slice_range(0, 0))
    zoning = scope.zoning
    if regions is not None:
        zoning = zones.nest_in_regions(zoning, regions, len(names))
    if scope.setback and geodesy is not None:
        zoning = _add_setback(zoning, grid, geodesy, scope.setback)
    histogram = build_block_histogram(RasterBlocks(raster, region, zoning), areas, progress)
    return CellFrame(histogram, areas, geodesy, scope.variable, names, bool(scope.setback))


def _add_setback(
    zoning: zones.Zoning, grid: RasterGrid, geodesy: CrsGeodesy, metres: float
) -> zones.Zoning:
    rows = np.linspace(0, grid.height - 1, _PROBE_ROW_COUNT)
    metric = geodesy.compute_metric_tensor(
        *grid.get_centres(np.full(len(rows), grid.width // 2), rows)
    )
    sides = np.sqrt(np.einsum("ia,nij,ja->an", grid.steps, metric, grid.steps))
    is_finite = np.isfinite(sides).all(axis=0)
    widths, heights = (
        np.interp(np.arange(grid.height), rows[is_finite], side[is_finite]) for side in sides
    )
    if metres > zones.MAX_SETBACK_CELLS * min(np.median(widths), np.median(heights)):
        message = tr("A setback can span at most {limit} cells of the map. Use a smaller one.")
        raise AccuracyError(
            message, "setback", code="setback_too_large", limit=zones.MAX_SETBACK_CELLS
        )
    return zones.add_setback(zoning, widths, heights, metres)
