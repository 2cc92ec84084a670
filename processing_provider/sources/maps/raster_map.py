"""A class map that is one band of a raster, or a threshold applied to one."""

from __future__ import annotations

from collections import OrderedDict
from collections.abc import Hashable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from dataclasses import replace
from functools import cached_property
from threading import Lock

import numpy as np
from qgis.core import QgsCoordinateTransformContext, QgsRasterLayer, QgsRectangle

from ....core.areas import ClassAreas
from ....core.errors import AccuracyError
from ....core.estimation.presence import build_presence_legend
from ....core.geodesy import CrsGeodesy
from ....core.i18n import tr
from ....core.labels import Label, Labels, Legend
from ....core.limits import MAX_CLASSES
from ....core.notices import Notice, build_notice
from ....core.progress import Progress
from ....core.raster.cells import Cells, ContinuousRasterError, Raster, Reader, ValueCoding
from ....core.raster.counting import Collector, RasterCount, ValueCounts, count_classes
from ....core.raster.grid import CellAreas, RasterGrid, RasterWindow, compute_cell_areas
from ....core.raster.lookup import compute_circle_radii, read_majorities, read_means, read_patches
from ....core.raster.recording import PatchRecorder, SeamCache
from ....core.raster.region import GridRegion
from ....core.raster.subsample import Subsample, Subsampler
from ....core.raster.zonal import WindowVisitor
from ....core.selection.frame import SamplingFrame
from ..crs import build_geodesy
from ..geometries import Points
from .class_map import ClassMap, FrameScope, PointClasses
from .gdal_raster import RasterFile
from .legends import build_legend, read_band_legend, read_raster_style
from .raster_frame import build_raster_frame
from .study_area import StudyArea, build_grid_region

_MAX_CACHED_COUNTS = 16
_MAX_RECORDED_NEIGHBOURHOODS = 50_000  # of more points, the design check reads only a few
_MAX_RECORDED_CELLS = 2**22  # larger circles cost more to reduce than to decode again
_NO_SCORE = 255
_Scan = tuple[RasterCount, dict[tuple[int, int], Subsample]]  # subsamples by (count, radius)
_cache: OrderedDict[Hashable, _Scan] = OrderedDict()
_cache_lock = Lock()


def clear_count_cache() -> None:
    """Clear the cache, so that every raster is counted again."""
    with _cache_lock:
        _cache.clear()


class RasterMap(ClassMap):
    """The classes are the cell values, or their entries in the attribute table's `class_column`."""

    def __init__(
        self,
        layer: QgsRasterLayer,
        band: int,
        context: QgsCoordinateTransformContext,
        key: str | None,
        class_column: int | None = None,
    ) -> None:
        self.file = RasterFile.from_layer(layer, band, key)
        super().__init__(layer, context, key)
        self._style = read_raster_style(layer, band)
        self._is_derived = False
        self._class_column = class_column
        self._table = None if class_column is None else self.file.read_attribute_table()
        self._scans: dict[Hashable, _Scan] = {}  # by study area; valid for this run
        self._recorder: PatchRecorder | None = None
        self._regions: dict[StudyArea | None, GridRegion] = {}

    def derive_map(self, raster: Raster, legend: Legend) -> RasterMap:
        """Return a map on the same grid with the computed cells `raster` and `legend`."""
        other = copy(self)
        other._raster, other.legend, other._is_derived = raster, legend, True
        other._scans, other._recorder = {}, None
        other.nodata_description = self.nodata_description
        return other

    @cached_property
    def legend(self) -> Legend:
        if self._table is not None:
            return build_legend(self._table.read_entries(self._class_column))
        dataset = self.file.open()
        band = dataset.GetRasterBand(self.file.band)
        entries = list(read_band_legend(band))  # by stored value, whereas classes are scaled
        coding = ValueCoding(scale=band.GetScale() or 1.0, offset=band.GetOffset() or 0.0)
        values = coding.apply_scale(np.array([entry[0] for entry in entries], float)).tolist()
        return build_legend([*self._style, *((v, *entry[1:]) for v, entry in zip(values, entries))])

    @cached_property
    def geodesy(self) -> CrsGeodesy | None:
        """None also for a plain image, whose cells have no size whatever CRS it is given."""
        transform = self.file.open().GetGeoTransform(can_return_null=True)
        return None if transform is None else build_geodesy(self.crs)

    @property
    def grid(self) -> RasterGrid:
        return self._raster.grid

    @property
    def bounds(self) -> QgsRectangle:
        return QgsRectangle(*self.grid.bounds)

    @property
    def unit_area(self) -> float:
        return self.grid.cell_area

    @cached_property
    def cell_areas(self) -> CellAreas:
        self._validate_bounds(self.grid.bounds, self.grid.cell_area**0.5)
        return compute_cell_areas(self._raster.grid, self.geodesy)

    def get_raster(self, ignore: Sequence[Label] = ()) -> Raster:
        """Return the cells, with the values in `ignore` as no data."""
        coding = self._raster.coding
        codes = coding.encode_labels(self.expand_legend_names(ignore))
        excluded = (*coding.excluded_ranges, *((code, code) for code in codes))
        return replace(self._raster, coding=replace(coding, excluded_ranges=excluded))

    def build_region(self, study_area: StudyArea | None, progress: Progress) -> GridRegion:
        if study_area not in self._regions:
            self._regions[study_area] = build_grid_region(study_area, self.grid, self.crs, progress)
        return self._regions[study_area]

    @contextmanager
    def translate_errors(self) -> Iterator[None]:
        """Replace `ContinuousRasterError` with an error that names the layer."""
        try:
            yield
        except ContinuousRasterError:
            message = tr(
                "“{layer}” looks like a continuous surface, not a map of classes: it has many "
                "fractional values, or more than {limit:,} different ones. For measurements such "
                "as biomass or canopy cover, use “Assess a continuous map” (assesscontinuous). For "
                "suitability scores, use “Assess a presence model” (assesspresence) or “Compare "
                "presence models” (comparemodels). For classes, reclassify it first."
            )
            raise AccuracyError(
                message, self.key, code="continuous_raster", layer=self.name, limit=MAX_CLASSES
            ) from None

    def read_classes(
        self, points: Points, progress: Progress, radius: float = 0.0, ignore: Sequence[Label] = ()
    ) -> PointClasses:
        points = self.transform_points(points)
        values, valid, inside = self._read_stored_values(
            points, progress.slice_range(0, 0.2 if radius else 1)
        )
        with self.translate_errors():
            if radius:
                raster = self.get_raster(ignore)
                is_counted = valid & raster.coding.is_class(values)
                centres = points.take(is_counted)
                values[is_counted] = read_majorities(
                    raster,
                    centres.x,
                    centres.y,
                    values[is_counted],
                    self._build_circle_metrics(centres, radius, progress),
                    progress.slice_range(0.2, 1),
                    self._find_patches,
                )
            return PointClasses(self._raster.coding.decode_column(values, valid), ~inside)

    def prefetch(
        self,
        points: Points,
        progress: Progress,
        study_area: StudyArea | None,
        sampling: tuple[int, int] | None,
        radius: float = 0.0,
        visitor: WindowVisitor | None = None,
    ) -> None:
        points = self.transform_points(points)
        columns, rows, inside = self.grid.locate_cells(points.x, points.y)
        if not inside.any():  # an error follows, which must not wait for a scan
            return
        cells = sampling[1] if sampling and len(points) <= _MAX_RECORDED_NEIGHBOURHOODS else 0
        if radius:
            circles = self._build_circle_metrics(points.take(inside), radius, progress)
            circle_cells = int(compute_circle_radii(self.grid, circles).max())
            if len(circles) * (2 * circle_cells + 1) ** 2 <= _MAX_RECORDED_CELLS:
                cells = max(cells, circle_cells)
        recorder = PatchRecorder(self._raster, columns[inside], rows[inside], cells)
        self._scan(progress, study_area, sampling, recorder, cells, visitor)
        self.use_recorder(recorder)

    def use_recorder(self, recorder: PatchRecorder) -> None:
        """Answer later look-ups from `recorder`, which a scan of this raster has filled."""
        self._recorder = recorder

    def read_neighbourhoods(
        self, points: Points, progress: Progress, radius_cells: int = 3
    ) -> Labels:
        points = self.transform_points(points)
        columns, rows, inside = self.grid.locate_cells(points.x, points.y)
        patches = self._read_patches(columns[inside], rows[inside], radius_cells, progress)
        values = np.zeros((len(points), *patches.values.shape[1:]), patches.values.dtype)
        mask = np.zeros(values.shape, bool)
        values[inside], mask[inside] = patches.values, patches.mask
        return self._decode_patches(Cells(values, mask))

    def draw_reference_points(
        self,
        progress: Progress,
        study_area: StudyArea | None,
        ignore: Sequence[Label],
        count: int,
        radius_cells: int = 3,
    ) -> tuple[Points, Labels, Labels]:
        counts, subsamples = self._scan(progress, study_area, (count, radius_cells))
        if not counts.classes:
            raise self._build_empty_error(study_area, False)
        subsample = subsamples[count, radius_cells]
        is_included = ~self.is_ignored(subsample.classes.values, ignore)[subsample.classes.codes]
        if not is_included.any():
            raise self._build_empty_error(study_area, True)
        x, y = self.grid.get_centres(subsample.columns[is_included], subsample.rows[is_included])
        neighbourhoods = self._decode_patches(subsample.patches[is_included,])
        return Points(x, y, self.crs), subsample.classes.take(is_included), neighbourhoods

    def _decode_patches(self, patches: Cells) -> Labels:
        coding = self._raster.coding
        with self.translate_errors():
            return coding.decode_column(
                patches.values.ravel(), patches.get_valid_mask(coding).ravel()
            )

    def read_numbers(self, points: Points, progress: Progress) -> tuple[np.ndarray, np.ndarray]:
        """Return the numeric values at `points`, NaN for none, and which are outside."""
        values, valid, inside = self._read_stored_values(self.transform_points(points), progress)
        return np.where(valid, self._raster.coding.decode_numbers(values), np.nan), ~inside

    def read_means(
        self, points: Points, progress: Progress, radius: float, ignore: Sequence[Label] = ()
    ) -> np.ndarray:
        """Return the mean within `radius` metres of `points`, whose own cells must be data."""
        points = self.transform_points(points)
        circles = self._build_circle_metrics(points, radius, progress)
        raster = self.get_raster(ignore)
        return read_means(raster, points.x, points.y, circles, progress, self._find_patches)

    def get_cell_corners(self, x: float, y: float) -> list[tuple[float, float]] | None:
        grid = self._raster.grid
        column, row, inside = grid.locate_cells(np.array([x]), np.array([y]))
        corners = grid.get_coordinates(
            column + np.array([0, 1, 1, 0]), row + np.array([0, 0, 1, 1])
        )
        return list(zip(corners[0].tolist(), corners[1].tolist())) if inside[0] else None

    @property
    def _class_source(self) -> str:
        if self._table is not None and self._class_column is not None:
            return tr("field {field}").format(field=self._table.column_names[self._class_column])
        return tr("band {band}").format(band=self.file.band)

    @cached_property
    def _raster(self) -> Raster:
        raster = self.file.open_raster()
        if self._table is None or self._class_column is None:
            return raster
        return self._table.reclassify_raster(raster, self._class_column)

    def _read_stored_values(
        self, points: Points, progress: Progress
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the stored values, which are data, and which `points` are on the grid."""
        columns, rows, inside = self._raster.grid.locate_cells(points.x, points.y)
        cells = self._read_patches(columns[inside], rows[inside], 0, progress)[:, 0, 0]
        values, valid = np.zeros(len(points), cells.values.dtype), np.zeros(len(points), bool)
        values[inside], valid[inside] = cells.values, cells.get_valid_mask(self._raster.coding)
        return values, valid, inside

    def _read_patches(
        self, columns: np.ndarray, rows: np.ndarray, radius: int, progress: Progress
    ) -> Cells:
        recorded = self._find_patches(columns, rows, radius)
        return recorded or read_patches(self._raster, columns, rows, radius, progress)

    def _find_patches(self, columns: np.ndarray, rows: np.ndarray, radius: int) -> Cells | None:
        return self._recorder.find_patches(columns, rows, radius) if self._recorder else None

    def _measure_classes(self, progress: Progress, study_area: StudyArea | None) -> ClassAreas:
        count, _ = self._scan(progress, study_area)
        notices = tuple(self.build_cell_notices(count.nodata_count))
        method = self.cell_areas.method
        return ClassAreas(count.classes, count.areas, method, count.cells, notices=notices)

    def _build_frame(self, progress: Progress, scope: FrameScope) -> SamplingFrame:
        with self.translate_errors():
            return build_raster_frame(
                self, self.get_raster(scope.ignore), self.cell_areas, scope, progress
            )

    def _scan(
        self,
        progress: Progress,
        study_area: StudyArea | None,
        sampling: tuple[int, int] | None = None,
        recorder: PatchRecorder | None = None,
        recorded_radius: int = 0,
        visitor: WindowVisitor | None = None,
    ) -> _Scan:
        """Count the classes, and subsample them by `sampling` (count, radius), unless cached."""
        raster, region = self._raster, self.build_region(study_area, progress)
        signature = None if self._is_derived or self._table else self.file.read_signature()
        key = (signature, self.file, raster.grid, raster.coding, self.crs.toWkt(), region.digest)
        cached = self._scans.get(region.digest) or _cache.get(key)
        sampled_radius = sampling[1] if sampling else 0
        seams = {radius: SeamCache(raster, radius) for radius in (sampled_radius, recorded_radius)}
        if cached and (sampling is None or sampling in cached[1]):
            if recorder:
                recorder.finish(seams[recorded_radius], progress)
            return cached
        sampler = Subsampler(raster, self.cell_areas, *sampling) if sampling else None

        def visit_window(
            window: RasterWindow, cells: Cells, inside: np.ndarray | None, counts: ValueCounts
        ) -> Collector:
            collect_visit = visitor(window, cells) if visitor else None

            def collect_window() -> None:
                for cache in seams.values():
                    cache.add_window(window, cells)
                if collect_visit:
                    collect_visit()
                if sampler:
                    sampler.add_window(window, cells, inside, counts)
                if recorder:
                    recorder.add_window(window, cells)

            return collect_window

        on_window = visit_window if sampler or recorder else None
        with self.translate_errors():
            count = count_classes(raster, self.cell_areas, progress, region, on_window)
        subsamples, progress = {}, progress.slice_range(1, 1)
        if sampler and sampling and count.classes:
            subsamples[sampling] = sampler.build_subsample(seams[sampled_radius], progress)
        if recorder:
            recorder.finish(seams[recorded_radius], progress)
        self._scans[region.digest] = count, subsamples
        if signature is not None and signature.is_current:
            with _cache_lock:
                _cache[key] = count, subsamples
                while len(_cache) > _MAX_CACHED_COUNTS:
                    _cache.popitem(last=False)
        return count, subsamples

    @cached_property
    def nodata_description(self) -> str:
        """The nodata values, formatted for a message."""
        coding = self._raster.coding
        if coding.classes:
            return tr("nodata, or no class in the attribute table")
        descriptions = [] if coding.nodata is None else [f"{coding.nodata:.10g}"]
        descriptions += [_format_range(low, high) for low, high in coding.excluded_ranges]
        return ", ".join(descriptions) or tr("masked, or not a number")

    def build_cell_notices(self, nodata_count: int) -> Iterator[Notice]:
        if nodata_count:
            text = tr("Cells with no data ({values}) are left out: {cells:,} in “{layer}”.")
            yield build_notice(
                "nodata", text, cells=nodata_count, values=self.nodata_description, layer=self.name
            )
        if self.grid.is_rotated:
            text = tr(
                "“{layer}” is rotated. Its own cells were counted, not the resampled ones that "
                "QGIS draws."
            )
            yield build_notice("rotated_grid", text, layer=self.name)


def _format_range(low: float, high: float) -> str:
    return f"{low:.10g}" if low == high else f"{low:.10g} … {high:.10g}"


def build_threshold_map(surface: RasterMap, threshold: float, ignore: Sequence[Label]) -> RasterMap:
    """Return a map of 1 where `surface` is at or above `threshold`, and 0 elsewhere."""
    scores = surface.get_raster(ignore)
    if scores.coding.classes:
        template = tr(
            "A threshold cannot be applied to a column of the attribute table of “{layer}”. "
            "Leave {arg.map_field} empty, or reclassify the raster to that column first."
        )
        raise AccuracyError(template, "map_field", code="threshold_on_column", layer=surface.name)

    def open_reader() -> Reader:
        read = scores.open_reader()

        def read_presence(window: RasterWindow) -> Cells:
            cells = read(window)
            present = scores.coding.is_at_least(cells.values, threshold).view(np.uint8)
            valid = cells.get_valid_mask(scores.coding)
            return Cells(present if valid.all() else np.where(valid, present, np.uint8(_NO_SCORE)))

        return read_presence

    raster = replace(scores, open_reader=open_reader, coding=ValueCoding(nodata=_NO_SCORE))
    return surface.derive_map(raster, build_presence_legend())
