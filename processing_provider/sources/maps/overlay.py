"""Overlay of two class maps: on the grid of the finer raster, or by polygon intersection."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import partial
from typing import cast

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsRectangle

from ....core.areas import AreaMethod
from ....core.classes.agreement import NOT_COMPARED, tabulate_agreement
from ....core.classes.scheme import ClassRules
from ....core.errors import AccuracyError
from ....core.geodesy import NOMINAL_TOLERANCE
from ....core.i18n import tr
from ....core.labels import Label
from ....core.notices import Notice, build_notice
from ....core.progress import Progress
from ....core.raster.cross_tabulation import (
    CrossTabulation,
    PairRecoder,
    cross_tabulate,
    get_shared_window_shape,
)
from ....core.raster.grid import CellAreas, RasterGrid, RasterWindow, compute_cell_areas
from ....core.raster.region import GridRegion
from ..crs import format_extent
from .alignment import (
    align_to_grid,
    build_alignment_notices,
    find_finest_raster,
    find_shared_window,
)
from .class_map import ClassMap
from .polygon_map import PolygonMap
from .raster_map import RasterMap
from .study_area import StudyArea, build_grid_region

_DISPLAY_CELLS = 4096  # along the longer side of a disagreement raster of two polygon maps
# A map is not read beyond a reference that covers less than this share of so many cells.
_MAX_CLIPPED_SHARE, _MIN_CLIPPED_CELLS = 0.25, 2**26

WindowWriter = Callable[[RasterWindow, np.ndarray], None]


@dataclass(frozen=True)
class DisagreementOutput:
    """`open_writer` creates the raster, or replaces it, for the codes of `tabulate_agreement`."""

    rules: ClassRules
    open_writer: Callable[
        [RasterGrid, QgsCoordinateReferenceSystem], AbstractContextManager[WindowWriter]
    ]


class MapOverlay:
    """A map and a complete reference, compared within `study_area` wherever both have a class.

    All of a raster map is tabulated, unless `may_clip` is set and it dwarfs the reference.
    """

    def __init__(
        self,
        mapped: ClassMap,
        reference: ClassMap,
        study_area: StudyArea | None,
        may_clip: bool = False,
    ) -> None:
        self.map, self.reference, self.study_area = mapped, reference, study_area
        self._may_clip = may_clip
        self._clipped_share: float | None = None  # of the map's extent, if no more is read

    def cross_tabulate(
        self, progress: Progress, output: DisagreementOutput | None = None
    ) -> tuple[CrossTabulation, AreaMethod]:
        """Return the area of each pair of classes and how it was measured, and write `output`."""
        raster = self._raster = find_finest_raster([self.map, self.reference])
        if raster is None:
            table, method = self._intersect_polygons(progress.slice_range(0, 0.5 if output else 1))
        else:
            region = self._build_region(raster, progress.slice_range(0, 0))
            table = self._scan(raster, region, raster.cell_areas, progress, output)
            method = raster.cell_areas.method
        if (table.mapped.is_missing | table.reference.is_missing).all():
            raise self._build_no_overlap_error()
        if raster is None and output:
            grid, step = _build_display_grid(self.map.bounds), progress.slice_range(0.5, 1)
            region = build_grid_region(self.study_area, grid, self.map.crs, step)
            self._scan(self.map, region, compute_cell_areas(grid, None), step, output, table)
        return table, method

    def measure_map(
        self,
        tabulated: float,
        are_classes: Callable[[Sequence[Label]], np.ndarray],
        method: AreaMethod,
        progress: Progress,
    ) -> float | None:
        """Return the size of all the map's classes, in the unit of `cross_tabulate`.

        `tabulated` is their size in the cross-tabulation; `are_classes` masks out ignored labels.
        The result is None if the map was clipped to the reference.
        """
        if self._clipped_share is not None:
            return None
        raster = self._raster
        if raster is self.map:
            return tabulated
        areas = self.map.measure_class_areas(progress, self.study_area)
        size = areas.sizes[are_classes(areas.classes)].sum()
        if (areas.hectares is None) != (method is AreaMethod.UNKNOWN):
            return tabulated
        if areas.hectares is None:
            size *= self.map.unit_area / (raster.unit_area if raster else 1)
        # The same area differs slightly when it is measured on another grid.
        is_same = raster is not None and size <= tabulated * (1 + 2 * NOMINAL_TOLERANCE)
        return tabulated if is_same else float(size)

    def build_notices(self, table: CrossTabulation, progress: Progress) -> Iterator[Notice]:
        """Yield notices of the alignment, and of what the cross-tabulation `table` omits."""
        base = self._raster or self.map
        if self._clipped_share is not None:
            template = tr(
                "The reference spans {share:.3g}% of the map's extent, and the rest of the map was "
                "not read. The results describe only where both have a class."
            )
            yield build_notice("part_of_map", template, True, share=100 * self._clipped_share)
        yield from build_alignment_notices(base, self._get_other(base))
        if base.geodesy is None:
            yield base.build_no_crs_notice()
        for layer, labels in ((self.map, table.mapped), (self.reference, table.reference)):
            if isinstance(layer, PolygonMap):
                yield from layer.build_geometry_notices(progress)
            elif isinstance(layer, RasterMap) and table.cells is not None:
                count = int(table.cells[labels.is_missing].sum())
                if layer is base:
                    yield from layer.build_cell_notices(count)
                elif count:
                    template = tr(
                        "Cells where “{layer}” is absent or has no data ({values}) are left out: "
                        "{cells:,}."
                    )
                    yield build_notice(
                        "nodata",
                        template,
                        layer=layer.name,
                        values=layer.nodata_description,
                        cells=count,
                    )

    def _build_region(self, raster: RasterMap, progress: Progress) -> GridRegion:
        """The map's own grid is scanned in full, which also measures what the reference lacks."""
        if self._may_clip and isinstance(self.map, RasterMap):
            bounds = self.map.build_region(self.study_area, progress).bounds
            if bounds.size > _MIN_CLIPPED_CELLS:
                shared = bounds.intersect(find_shared_window(self.map, self.reference))
                if shared.size < _MAX_CLIPPED_SHARE * bounds.size:
                    self._clipped_share = shared.size / bounds.size
        region = raster.build_region(self.study_area, progress)
        if raster is self.map and self._clipped_share is None:
            return region
        return region.clip(find_shared_window(raster, self._get_other(raster)))

    def _scan(
        self,
        base: ClassMap,
        region: GridRegion,
        areas: CellAreas,
        progress: Progress,
        output: DisagreementOutput | None,
        exact: CrossTabulation | None = None,
    ) -> CrossTabulation:
        """Tabulate on the grid of `region`. Labels match as in `exact`, if that is given."""
        grid, other = region.grid, self._get_other(base)
        mapped = align_to_grid(self.map, grid, base.crs, progress.slice_range(0, 0.05))
        reference = align_to_grid(self.reference, grid, base.crs, progress.slice_range(0.05, 0.1))
        shape = get_shared_window_shape(grid, other.grid if isinstance(other, RasterMap) else None)
        scan = partial(cross_tabulate, mapped, reference, region, shape, areas)
        progress = progress.slice_range(0.1, 1)
        if output is None:
            return scan(progress)
        compared = (exact.mapped, exact.reference) if exact else None
        build_table = partial(tabulate_agreement, output.rules, compared=compared)
        while True:  # twice if a late label changes how the earlier ones match
            with output.open_writer(grid, base.crs) as write:
                recoder = PairRecoder(build_table, NOT_COMPARED, write)
                table = scan(progress, recoder)
            if recoder.is_consistent:
                return table
            progress = progress.slice_range(1, 1)

    def _intersect_polygons(self, progress: Progress) -> tuple[CrossTabulation, AreaMethod]:
        mapped, reference = cast(PolygonMap, self.map), cast(PolygonMap, self.reference)
        first = mapped.read_polygons(progress.slice_range(0, 0.2), self.study_area)
        second = reference.read_transformed(
            mapped.crs, mapped.bounds, progress.slice_range(0.2, 0.4)
        )
        parts, reference_rows = first.intersect(second, progress.slice_range(0.4, 0.9))
        pairs, inverse = np.unique([parts.rows, reference_rows], axis=1, return_inverse=True)
        sizes = np.bincount(
            inverse.ravel(), mapped.measure_areas(parts, progress.slice_range(0.9, 1))
        )
        table = CrossTabulation(
            mapped.get_labels(pairs[0]), reference.get_labels(pairs[1]), sizes, None
        )
        return table, mapped.area_method

    def _get_other(self, class_map: ClassMap) -> ClassMap:
        return self.reference if class_map is self.map else self.map

    def _build_no_overlap_error(self) -> AccuracyError:
        template = (
            tr(
                "“{map}” and “{other}” have no class at the same location in the study area. "
                "{extents} Check that they overlap, and that each has the right CRS and nodata."
            )
            if self.study_area
            else tr(
                "“{map}” and “{other}” have no class at the same location. "
                "{extents} Check that they overlap, and that each has the right CRS and nodata."
            )
        )
        extents = [format_extent(m.name, m.crs, m.bounds) for m in (self.map, self.reference)]
        values = {"map": self.map.name, "other": self.reference.name, "extents": " ".join(extents)}
        return AccuracyError(template, self.reference.key, code="maps_disjoint", **values)


def _build_display_grid(box: QgsRectangle) -> RasterGrid:
    side = max(box.width(), box.height()) / _DISPLAY_CELLS
    width, height = (int(np.ceil(length / side)) for length in (box.width(), box.height()))
    return RasterGrid(width, height, (box.xMinimum(), side, 0, box.yMaximum(), 0, -side))
