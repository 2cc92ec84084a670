"""The area of each map class in each region, and the mean of a surface in each class."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ....core.areas import AreaMethod, RegionAreas
from ....core.errors import AccuracyError
from ....core.geodesy import HECTARE
from ....core.i18n import tr
from ....core.labels import Label
from ....core.progress import Progress
from ....core.raster.grid import RasterGrid, compute_cell_areas
from ....core.raster.zonal import sum_by_class
from .alignment import align_to_grid, find_finest_raster, find_shared_window, warp_raster
from .class_map import ClassMap
from .overlay import MapOverlay
from .raster_map import RasterMap
from .study_area import StudyArea, build_grid_region

_MIN_POLYGON_CELLS = 4096  # across a polygon map: a coarser surface is subdivided


@dataclass(frozen=True)
class ClassMeans:
    """The mean of a surface in each class of a map, over the part where the surface has data."""

    classes: tuple[Label, ...]
    means: np.ndarray  # NaN where the surface has no data in the whole class
    coverage: np.ndarray  # the share of the class in which the surface has data


def measure_region_areas(
    regions: ClassMap,
    class_map: ClassMap | None,
    study_area: StudyArea | None,
    progress: Progress,
    ignore: Sequence[Label] = (),
) -> RegionAreas:
    """Return the ground area of each class of `class_map` in each region, in one pass.

    Parameters
    ----------
    regions
        Polygons whose class is the region's name. Where they overlap, the later takes precedence.
    class_map
        A raster's cell belongs to the region at its centre. With None, the result has no classes
        and one column, the area of each region.
    study_area, ignore
        Restrict the area, and name the classes of `class_map` to leave out.
    """
    if class_map is None:
        areas = regions.measure_class_areas(progress, study_area)
        sizes, method = areas.sizes[:, None], areas.method
        return RegionAreas(areas.classes, (), sizes, np.zeros(1), method, areas.notices)
    overlay = MapOverlay(class_map, regions, study_area)
    table, method = overlay.cross_tabulate(progress)
    is_class = np.append(~class_map.is_ignored(table.mapped.values, ignore), False)
    rows = is_class[table.mapped.codes]
    classes, names = table.mapped.take(rows), table.reference.take(rows)
    sizes = np.zeros((len(names.values) + 1, len(classes.values)))  # the last row is no region
    np.add.at(sizes, (names.codes, classes.codes), table.sizes[rows])
    labels, outside = classes.values, sizes[-1]
    if not isinstance(class_map, RasterMap):  # an intersection omits what is in no region
        areas = class_map.measure_class_areas(progress.slice_range(1, 1), study_area, ignore)
        labels, sizes = areas.classes, np.zeros((len(sizes), len(areas.classes)))
        np.add.at(sizes, (names.codes, classes.find_indices(labels)), table.sizes[rows])
        outside = areas.sizes - sizes.sum(axis=0)
        outside[outside < 1e-6 * areas.sizes] = 0
    notices = tuple(overlay.build_notices(table, progress.slice_range(1, 1)))
    return RegionAreas(names.values, labels, sizes[:-1], outside, method, notices)


def measure_class_means(
    class_map: ClassMap,
    surface: RasterMap,
    study_area: StudyArea | None,
    progress: Progress,
    ignore: Sequence[Label] = (),
) -> ClassMeans:
    """Return the area-weighted mean of `surface` in each class of `class_map`.

    The classes are those of `class_map.measure_class_areas(progress, study_area, ignore)`. The
    layers are aligned by nearest neighbour on the finer grid, as `read_numbers` reads a point.
    """
    class_areas = class_map.measure_class_areas(progress.slice_range(0, 0.2), study_area, ignore)
    base = find_finest_raster([class_map, surface]) or surface
    grid, areas = base.grid, base.cell_areas
    window = find_shared_window(base, surface if base is class_map else class_map)
    if not window.size:
        raise _build_no_overlap_error(class_map, surface)
    factor = _MIN_POLYGON_CELLS // max(window.width, window.height)
    if factor > 1 and not isinstance(class_map, RasterMap):
        x, y = map(float, grid.get_coordinates(*np.array([window.column, window.row])))
        (a, b), (c, d) = (grid.steps / factor).tolist()
        grid = RasterGrid(window.width * factor, window.height * factor, (x, a, b, y, c, d))
        window, areas = grid.full_window, compute_cell_areas(grid, base.geodesy)
    step = progress.slice_range(0.2, 0.2)
    region = build_grid_region(study_area, grid, base.crs, step).clip(window)
    encoder, values = (
        align_to_grid(class_map, grid, base.crs, step),
        warp_raster(surface, grid, base.crs, step),
    )
    labels, sizes, totals = sum_by_class(
        encoder, values, region, areas, progress.slice_range(0.2, 1)
    )
    sums = np.zeros((len(class_areas.classes) + 1, 2))  # the last row is no class
    np.add.at(sums, labels.find_indices(class_areas.classes), np.stack([sizes, totals], axis=1))
    sizes, totals = sums[:-1].T
    if not sizes.any():
        raise _build_no_overlap_error(class_map, surface)
    means = np.divide(totals, sizes, out=np.full(len(sizes), np.nan), where=sizes > 0)
    if AreaMethod.UNKNOWN in (areas.method, class_areas.method):  # compare in square map units
        sizes = sizes * _get_square_units(base, grid.cell_area)
        sizes /= _get_square_units(class_map, class_map.unit_area)
    return ClassMeans(class_areas.classes, means, np.minimum(sizes / class_areas.sizes, 1))


def _get_square_units(layer: ClassMap, unit_area: float) -> float:
    """Return the square map units in one unit of size: a hectare, or `unit_area` with no CRS."""
    return unit_area if layer.geodesy is None else HECTARE / layer.geodesy.nominal_unit_metres**2


def _build_no_overlap_error(class_map: ClassMap, surface: RasterMap) -> AccuracyError:
    template = tr(
        "“{layer}” has no value in any class of “{map}”. Check that they overlap, and that each "
        "has the right CRS and nodata."
    )
    values = {"layer": surface.name, "map": class_map.name}
    return AccuracyError(template, surface.key, code="surface_misses_map", **values)
