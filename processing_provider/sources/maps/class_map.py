"""The base class of raster maps and polygon maps, and the options of their sampling frames."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsMapLayer,
    QgsRectangle,
)

from ....core.areas import AreaMethod, ClassAreas
from ....core.classes.validation import find_nodata_codes
from ....core.design.substrata import AuxiliaryVariable
from ....core.errors import AccuracyError
from ....core.geodesy import Bounds, CrsGeodesy
from ....core.i18n import tr
from ....core.labels import (
    Label,
    Labels,
    Legend,
    clean_label,
    find_exact_labels,
    get_label_key,
    resolve_label,
)
from ....core.notices import Notice, build_notice
from ....core.progress import Progress
from ....core.raster.subsample import SUBSAMPLE_SEED, limit_points_per_class
from ....core.raster.zonal import WindowVisitor
from ....core.raster.zones import Zoning
from ....core.selection.frame import SamplingFrame
from ..crs import build_geodesy, format_crs, format_extent, get_layer_crs, transform_points
from ..geometries import Points
from ..locations import format_description, get_public_name, list_source_details
from .study_area import Regions, StudyArea

_POINT_BATCH_SIZE = 2**15
_MIN_RESOLUTION = 0.05  # in projected units, for a map whose coordinates could be degrees


@dataclass(frozen=True)
class FrameScope:
    """`zoning` and `regions`, or else `per_feature`, subdivide the classes."""

    study_area: StudyArea | None = None
    ignore: Sequence[Label] = ()
    setback: float = 0.0  # metres
    regions: Regions | None = None
    per_feature: bool = False
    zoning: Zoning = field(default_factory=Zoning)  # gives each cell its level of `variable`
    variable: AuxiliaryVariable = AuxiliaryVariable.NONE


@dataclass(frozen=True)
class PointClasses:
    """A point with no label that is not outside lies on no data."""

    labels: Labels
    outside: np.ndarray  # also true for a point with no location


class ClassMap(ABC):
    """Constructed on the main thread from a layer, which it never accesses again."""

    def __init__(
        self, layer: QgsMapLayer, context: QgsCoordinateTransformContext, key: str | None
    ) -> None:
        self.name = get_public_name(layer)
        self._origin = list_source_details(layer)
        self.crs = get_layer_crs(layer, key)
        self.extent = QgsRectangle(layer.extent())
        self.key = key  # the parameter that errors point to
        self.transform_context = QgsCoordinateTransformContext(context)

    @property
    @abstractmethod
    def legend(self) -> Legend: ...

    @property
    @abstractmethod
    def bounds(self) -> QgsRectangle:
        """Of the data themselves, whereas the layer's `extent` may be out of date."""

    @property
    def description(self) -> str:
        """For the inputs that a report lists."""
        return format_description(
            self.name, [*self._origin, self._class_source, format_crs(self.crs)]
        )

    @cached_property
    def geodesy(self) -> CrsGeodesy | None:
        return build_geodesy(self.crs)

    @property
    def unit_area(self) -> float:
        """The square map units in one unit of size, if the map has no CRS."""
        return 1.0

    @abstractmethod
    def read_classes(
        self, points: Points, progress: Progress, radius: float = 0.0, ignore: Sequence[Label] = ()
    ) -> PointClasses:
        """Return the class at each of `points`, or the majority within `radius` metres.

        An ignored value at the point itself is returned as it is; around it, it is not counted.
        """

    def measure_class_areas(
        self,
        progress: Progress,
        study_area: StudyArea | None = None,
        ignore: Sequence[Label] = (),
    ) -> ClassAreas:
        """Return the size of each class within `study_area`, without the classes in `ignore`."""
        areas = self._measure_classes(progress, study_area)
        if not np.isfinite(areas.sizes).all():
            raise self._build_extent_error()
        is_included = ~self.is_ignored(areas.classes, ignore)
        if not is_included.any():
            raise self._build_empty_error(study_area, bool(areas.classes))
        return replace(
            areas,
            classes=tuple(label for label, included in zip(areas.classes, is_included) if included),
            sizes=areas.sizes[is_included],
            cells=None if areas.cells is None else areas.cells[is_included],
            ignored=tuple(label for label, used in zip(areas.classes, is_included) if not used),
            notices=(*areas.notices, *self._build_area_notices(areas, is_included)),
        )

    def build_frame(self, progress: Progress, scope: FrameScope) -> SamplingFrame:
        """Return the sampling frame of the map within `scope`."""
        frame = self._build_frame(progress, scope)
        parts = frame.parts
        if not np.isfinite(parts.sizes).all():
            raise self._build_extent_error()
        if not len(parts) and parts.setback_hectares:
            message = tr(
                "No area of “{layer}” lies that far from a boundary. Use a smaller setback."
            )
            raise AccuracyError(message, "setback", code="setback_leaves_nothing", layer=self.name)
        if not len(parts):
            # This raises a more specific error, unless the regions are the cause.
            self.measure_class_areas(progress, scope.study_area, scope.ignore)
            message = tr("No class of “{layer}” lies in the regions. Check the CRS of each.")
            raise AccuracyError(message, "regions", code="regions_miss_map", layer=self.name)
        if parts.method is AreaMethod.UNKNOWN:
            frame.notices += (self.build_no_crs_notice(),)
        return frame

    def draw_reference_points(
        self,
        progress: Progress,
        study_area: StudyArea | None,
        ignore: Sequence[Label],
        count: int,
        radius_cells: int = 3,
    ) -> tuple[Points, Labels, Labels | None]:
        """Draw a fixed-seed subsample of the map, against which a sample's design is checked.

        Within each class the draws are independent, with probability proportional to ground area.
        Call this before measuring the areas: a raster is then counted in the same pass.

        Parameters
        ----------
        study_area, ignore
            Restrict the points, but not their neighbourhoods.
        count
            Points per class, approximately. It is reduced for a map with very many classes.
        radius_cells
            As for `read_neighbourhoods`.

        Returns
        -------
        The points in the map's CRS, their classes, and their neighbourhoods (None for polygons).
        """
        frame = self.build_frame(progress.slice_range(0, 0.8), FrameScope(study_area, ignore))
        classes = frame.parts.classes
        class_count = len(classes.values)
        stream = frame.create_stream(
            classes.codes, class_count, np.random.default_rng(SUBSAMPLE_SEED)
        )
        counts = np.full(class_count, limit_points_per_class(count, class_count))
        drawn = stream.draw_candidates(counts, progress.slice_range(0.8, 1))
        return Points(drawn.x, drawn.y, self.crs), classes.take(drawn.parts), None

    def prefetch(  # noqa: B027
        self,
        points: Points,
        progress: Progress,
        study_area: StudyArea | None,
        sampling: tuple[int, int] | None,
        radius: float = 0.0,
        visitor: WindowVisitor | None = None,
    ) -> None:
        """Read in one pass the map at `points` and its areas, for the calls that will follow.

        `sampling` is the `count` and `radius_cells` of a later `draw_reference_points`, if any,
        and `radius` that of a later `read_classes`. `visitor` gets each window that is decoded.
        """

    def read_neighbourhoods(
        self, points: Points, progress: Progress, radius_cells: int = 3
    ) -> Labels | None:
        """Return the classes of the cells around each point, or None if the map has no cells.

        The codes are an array of shape (point, 2 * radius_cells + 1, 2 * radius_cells + 1),
        flattened in C order. They are MISSING for no data and off the map.
        """
        return None

    def measure_boundary_distances(self, points: Points, progress: Progress) -> np.ndarray | None:
        """Return how far each point is from its polygon's outline, or None if there are none."""
        return None

    def get_cell_corners(self, x: float, y: float) -> list[tuple[float, float]] | None:
        """Return the corners of the cell at `x` and `y` in the map's CRS, if any."""
        return None

    def transform_points(self, points: Points) -> Points:
        """Return `points` in the map's CRS."""
        return transform_points(points, self.crs, self.transform_context, self.extent)

    def expand_legend_names(self, ignore: Sequence[Label]) -> tuple[Label, ...]:
        """Return the labels in `ignore`, and the codes of the classes that they name."""
        if not ignore:
            return ()
        keys = {get_label_key(label) for label in ignore}
        named = [
            code
            for code, name in self.legend.names.items()
            if isinstance(name_label := clean_label(name), str)
            and get_label_key(name_label) in keys
        ]
        return (*ignore, *named)

    def is_ignored(self, labels: Sequence[Label], ignore: Sequence[Label]) -> np.ndarray:
        """Return, for each of `labels`, whether `ignore` has its value or its name."""
        exact = find_exact_labels(labels)
        keys = {
            get_label_key(resolve_label(label, exact)) for label in self.expand_legend_names(ignore)
        }
        return np.array([get_label_key(label) in keys for label in labels], dtype=bool)

    def build_no_overlap_error(
        self, samples: str, crs: QgsCoordinateReferenceSystem, box: QgsRectangle
    ) -> AccuracyError:
        """Return the error for the layer `samples`, none of whose points is on the map."""
        return AccuracyError(
            tr(
                "No sample unit lies on “{layer}”. {samples} {map} Check that each has the right "
                "CRS."
            ),
            "samples",
            code="samples_miss_map",
            layer=self.name,
            samples=format_extent(samples, crs, box),
            map=format_extent(self.name, self.crs, self.bounds),
        )

    def build_no_crs_notice(self) -> Notice:
        text = tr(
            "“{layer}” has no CRS that places it on the ground, so there are shares but no "
            "areas. Set the layer's CRS to get areas."
        )
        return build_notice("no_crs", text, important=True, layer=self.name)

    @property
    @abstractmethod
    def _class_source(self) -> str:
        """Which band or field holds the classes."""

    @abstractmethod
    def _measure_classes(self, progress: Progress, study_area: StudyArea | None) -> ClassAreas:
        """Return the size of every class, ignored or not."""

    @abstractmethod
    def _build_frame(self, progress: Progress, scope: FrameScope) -> SamplingFrame:
        """Return the sampling frame, which may be empty."""

    def _build_circle_metrics(
        self, points: Points, radius: float, progress: Progress
    ) -> np.ndarray:
        """Return a matrix M per point: a displacement d is within `radius` if d M d <= 1."""
        if self.geodesy is None:
            message = tr(
                "“{layer}” has no CRS, so a radius in metres means nothing on it. "
                "Set the layer's CRS, or use no radius."
            )
            raise AccuracyError(message, self.key, code="radius_without_crs", layer=self.name)
        circles = np.empty((len(points), 2, 2))
        for start in range(0, len(points), _POINT_BATCH_SIZE):
            progress.check_cancelled()
            part = slice(start, start + _POINT_BATCH_SIZE)
            circles[part] = (
                self.geodesy.compute_metric_tensor(points.x[part], points.y[part]) / radius**2
            )
        return circles

    def _validate_bounds(self, bounds: Bounds, resolution: float) -> None:
        """Refuse coordinates in the wrong unit. `resolution` is the side of a cell or polygon."""
        if self.geodesy is None:
            return
        if not self.geodesy.is_on_globe(bounds):
            raise self._build_extent_error()
        fits_degrees = (np.abs(bounds) <= [360, 90, 360, 90]).all()
        if fits_degrees and resolution < _MIN_RESOLUTION and not self.geodesy.is_geographic:
            template = tr(
                "The coordinates of “{layer}” look like degrees, but its CRS, {crs}, is projected. "
                "Set the layer's true CRS."
            )
            values = {"layer": self.name, "crs": format_crs(self.crs)}
            raise AccuracyError(template, self.key, code="degrees_in_projected_crs", **values)

    def _build_extent_error(self) -> AccuracyError:
        message = tr(
            "The coordinates of “{layer}” do not fit its CRS, {crs}: they lie off the globe. "
            "Set the layer's true CRS."
        )
        return AccuracyError(
            message,
            self.key,
            code="coordinates_outside_crs",
            layer=self.name,
            crs=format_crs(self.crs),
        )

    def _build_area_notices(self, areas: ClassAreas, is_included: np.ndarray) -> list[Notice]:
        notices = []
        if areas.method is AreaMethod.UNKNOWN:
            notices.append(self.build_no_crs_notice())
        classes = [label for label, included in zip(areas.classes, is_included) if included]
        if codes := find_nodata_codes(classes, self.legend):
            text = tr(
                "“{layer}” has values that usually mean no data, and they are counted as classes: "
                "{values}. If they are not classes, add them to {arg.ignore}."
            )
            listed = ", ".join(f"{code:.10g}" for code in codes)
            notices.append(
                build_notice("nodata_as_class", text, True, layer=self.name, values=listed)
            )
        if not is_included.all():
            text = tr("Ignored values are left out ({values}); they cover {share:.2%} of the map.")
            values = ", ".join(
                str(label) for label, included in zip(areas.classes, is_included) if not included
            )
            share = areas.shares[~is_included].sum()
            notices.append(build_notice("ignored_area", text, values=values, share=share))
        return notices

    def _build_empty_error(self, study_area: StudyArea | None, all_ignored: bool) -> AccuracyError:
        if all_ignored:
            message = tr("Every class of “{layer}” is among the values to ignore. Ignore fewer.")
            return AccuracyError(message, "ignore", code="all_classes_ignored", layer=self.name)
        if study_area is None:
            message = tr("“{layer}” holds no classes. Check its band or field, and its nodata.")
            return AccuracyError(message, self.key, code="empty_map", layer=self.name)
        message = tr(
            "No class of “{layer}” ({crs}) lies in the study area “{area}” ({area_crs}). "
            "Check that they overlap, and that each has the right CRS."
        )
        return AccuracyError(
            message,
            study_area.key,
            code="study_area_misses_map",
            layer=self.name,
            crs=format_crs(self.crs),
            area=study_area.name,
            area_crs=format_crs(study_area.crs),
        )
