"""A class map of polygons, with the class in a field."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsFeatureRequest,
    QgsGeometry,
    QgsRectangle,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
)

from ....core.areas import AreaMethod, ClassAreas
from ....core.classes.scheme import ClassRules
from ....core.classes.validation import validate_class_columns, validate_class_count
from ....core.design.stored_fields import ONE_STRATUM
from ....core.errors import AccuracyError
from ....core.geodesy import HECTARE
from ....core.i18n import tr
from ....core.labels import MISSING, Label, Labels, Legend
from ....core.limits import MAX_CLASSES, MAX_STRATA
from ....core.notices import Notice, build_notice
from ....core.progress import NO_PROGRESS, Progress, track_progress
from ....core.ranges import group_indices
from ....core.selection.frame import FrameParts, SamplingFrame
from ....core.selection.shape_frames import PolygonFrame
from ..geometries import GeometryList, Points
from ..records import to_python_values
from ..tables.features import BulkReader, convert_to_list
from ..tables.source import GeometryKind, TableSource
from .class_map import ClassMap, FrameScope, PointClasses
from .legends import build_legend, read_polygon_style
from .polygon_metrics import apply_setback, find_majority_codes, measure_ellipsoidal_areas
from .polygons import NO_POLYGON, PolygonSet
from .reprojection import GeometryTransformer
from .study_area import StudyArea, build_no_polygons_error

_OVERLAP_TOLERANCE = 1e-9  # of the map's area: rounding along shared edges
_IMPORTANT_OVERLAP = 0.01

_RawFeatures = tuple[list[int], list[object], Sequence[QgsGeometry]]  # ids, classes, geometries


@dataclass(frozen=True)
class _MapFeatures:
    ids: list[int]
    labels: Labels  # one for each feature
    polygons: PolygonSet  # in order of precedence, lowest first; `rows` index the features
    repair_count: int


class PolygonMap(ClassMap):
    """Where polygons overlap, the later feature takes precedence, as it does on the screen.

    With no `field`, each feature is a class of its own, labelled by its id.
    """

    def __init__(
        self,
        layer: QgsVectorLayer,
        field: str | None,
        context: QgsCoordinateTransformContext,
        key: str | None,
    ) -> None:
        super().__init__(layer, context, key)
        self.field = field
        self._transformer = GeometryTransformer(self.name, key, self.crs, self.transform_context)
        self._legend = build_legend(read_polygon_style(layer, field) if field else ())
        self._source = QgsVectorLayerFeatureSource(layer)
        self._bulk_reader = BulkReader.from_layer(layer)
        self._field_index = layer.fields().lookupField(field) if field else None
        self._feature_count = layer.featureCount()
        self._features: _MapFeatures | None = None
        self._disjoint: PolygonSet | None = None

    @property
    def legend(self) -> Legend:
        return self._legend

    @property
    def bounds(self) -> QgsRectangle:
        polygons = self._read_features(NO_PROGRESS).polygons
        return polygons.extent if len(polygons) else QgsRectangle(0, 0, 0, 0)

    @cached_property
    def area_method(self) -> AreaMethod:
        if self.geodesy is None:
            return AreaMethod.UNKNOWN
        edges = self._read_features(NO_PROGRESS).polygons.edges  # the layer's extent may be stale
        if not edges.count:
            return AreaMethod.NOMINAL
        self._validate_bounds(edges.bounds, float(np.median(edges.plane_areas)) ** 0.5)
        is_nominal = self.geodesy.is_nominal(edges.bounds)
        return AreaMethod.NOMINAL if is_nominal else AreaMethod.ELLIPSOIDAL

    def read_classes(
        self, points: Points, progress: Progress, radius: float = 0.0, ignore: Sequence[Label] = ()
    ) -> PointClasses:
        points = self.transform_points(points)
        features = self._read_features(progress.slice_range(0, 0.4))
        labels, polygons = features.labels, features.polygons
        indices = polygons.locate_points(points.x, points.y, progress.slice_range(0.4, 0.6))
        codes = np.append(labels.codes[polygons.rows], MISSING)[indices]
        if radius:
            polygons = self.read_polygons(progress.slice_range(0.6, 0.7), ignore=ignore)
            has_class = np.append(~self.is_ignored(labels.values, ignore), False)[codes]
            centres = points.take(has_class)
            codes[has_class] = find_majority_codes(
                replace(polygons, rows=labels.codes[polygons.rows]),
                centres,
                codes[has_class],
                self._build_circle_metrics(centres, radius, progress),
                progress.slice_range(0.7, 1),
            )
        return PointClasses(Labels.from_codes(labels.values, codes), indices == NO_POLYGON)

    def measure_boundary_distances(self, points: Points, progress: Progress) -> np.ndarray:
        points, polygons = self.transform_points(points), self._read_features(progress).polygons
        indices = polygons.locate_points(points.x, points.y, progress)
        distances, inside = np.full(len(points), np.nan), indices != NO_POLYGON
        if inside.any():
            distances[inside] = polygons.edges.estimate_outline_distances(
                indices[inside], points.x[inside], points.y[inside]
            )
        return distances

    def read_polygons(
        self, progress: Progress, study_area: StudyArea | None = None, ignore: Sequence[Label] = ()
    ) -> PolygonSet:
        """Return disjoint polygons that have a class not in `ignore`, clipped to `study_area`."""
        labels = self._read_features(progress.slice_range(0, 0.4)).labels
        polygons = self._read_disjoint(progress.slice_range(0.4, 0.8))
        is_class = np.append(~self.is_ignored(labels.values, ignore), False)
        polygons = polygons.select(is_class[labels.codes[polygons.rows]])
        return self._clip(polygons, study_area, progress.slice_range(0.8, 1))

    def read_transformed(
        self, crs: QgsCoordinateReferenceSystem, extent: QgsRectangle, progress: Progress
    ) -> PolygonSet:
        """Return `read_polygons` in `crs`, complete at least over `extent`."""
        polygons = self.read_polygons(progress.slice_range(0, 0.7))
        return self._transformer.transform_polygons(
            polygons, crs, extent, progress.slice_range(0.7, 1)
        )

    def get_labels(self, rows: np.ndarray) -> Labels:
        """Return the classes of the features at `rows`, of which there may be `MAX_CLASSES`."""
        labels = self._read_features(NO_PROGRESS).labels.take(rows)
        validate_class_count(labels, self.key or "map")
        return labels

    def measure_areas(self, polygons: PolygonSet, progress: Progress) -> np.ndarray:
        """Return the hectares of `polygons`, or square map units if the map has no CRS."""
        if self.geodesy is None:
            return polygons.edges.plane_areas
        if self.area_method is AreaMethod.NOMINAL:
            return polygons.edges.plane_areas * self.geodesy.unit_size**2 / HECTARE
        return measure_ellipsoidal_areas(polygons, self.crs, self.geodesy, progress) / HECTARE

    def build_geometry_notices(self, progress: Progress) -> Iterator[Notice]:
        """Yield notices of overlaps, repairs, and features with no class or no polygon."""
        features, layer = self._read_features(progress), self.name
        has_class = ~features.labels.is_missing
        total_area, disjoint_area = (
            polygons.edges.plane_areas[has_class[polygons.rows]].sum()
            for polygons in (features.polygons, self._read_disjoint(progress))
        )
        if total_area - disjoint_area > _OVERLAP_TOLERANCE * disjoint_area:
            template = tr(
                "Polygons of “{layer}” overlap, by {share:.3g}% of the map's area. Each location "
                "is counted once, for the polygon that comes later in the layer."
            )
            share = float(total_area / disjoint_area - 1)
            is_important = share > _IMPORTANT_OVERLAP
            yield build_notice("overlap", template, is_important, layer=layer, share=100 * share)
        if count := features.repair_count:
            template = tr("Invalid polygons in “{layer}” were repaired for this run: {count:,}.")
            yield build_notice("repaired", template, layer=layer, count=count)
        if count := int(np.sum(~has_class)):
            template = tr("Polygons of “{layer}” with no class are left out: {count:,}.")
            yield build_notice("nodata", template, layer=layer, count=count)
        if count := len(has_class) - len(features.polygons):
            template = tr("Features of “{layer}” with no polygon are left out: {count:,}.")
            yield build_notice("no_geometry", template, important=True, layer=layer, count=count)

    @property
    def _class_source(self) -> str:
        return tr("field {field}").format(field=self.field) if self.field else tr("each feature")

    def _measure_classes(self, progress: Progress, study_area: StudyArea | None) -> ClassAreas:
        polygons = self.read_polygons(progress.slice_range(0, 0.8), study_area)
        labels = self._read_features(NO_PROGRESS).labels.take(polygons.rows)
        areas = self.measure_areas(polygons, progress.slice_range(0.8, 1))
        sizes = np.bincount(labels.codes, areas, len(labels.values))
        notices = tuple(self.build_geometry_notices(progress.slice_range(1, 1)))
        return ClassAreas(labels.values, sizes, self.area_method, notices=notices)

    def _build_frame(self, progress: Progress, scope: FrameScope) -> SamplingFrame:
        polygons = self.read_polygons(progress.slice_range(0, 0.6), scope.study_area, scope.ignore)
        classes, step = self._get_frame_classes(), progress.slice_range(0.6, 0.6)
        zone_names: tuple[Label, ...] = ()
        regions = {}
        if scope.regions is not None:
            region_polygons, labels = scope.regions.read_polygons(self.crs, self.bounds, step)
            zone_names = labels.values
            regions = {
                int(labels.codes[indices[0]]): region_polygons.dissolve(indices)
                for indices in group_indices(labels.codes)
            }
        polygons, zones = _split_by_regions(polygons, regions, progress.slice_range(0.6, 0.7))
        sizes, setback_hectares = self.measure_areas(polygons, progress.slice_range(0.7, 0.7)), 0.0
        if scope.setback and self.geodesy is not None and len(polygons):
            step = progress.slice_range(0.9, 0.9)
            polygons = self.read_polygons(progress.slice_range(0.7, 0.7), ignore=scope.ignore)
            keys = polygons.rows if scope.per_feature else classes.codes[polygons.rows] + 1
            polygons = apply_setback(
                polygons, keys, self.geodesy, scope.setback, progress.slice_range(0.7, 0.9)
            )
            polygons = self._clip(polygons, scope.study_area, step)
            polygons, zones = _split_by_regions(polygons, regions, step)
            total_hectares, sizes = (
                sizes.sum(),
                self.measure_areas(polygons, progress.slice_range(0.9, 1)),
            )
            setback_hectares = float(total_hectares - sizes.sum())
        if scope.per_feature:
            zone_names, zones = tuple(self._read_features(NO_PROGRESS).ids), polygons.rows
        polygons, zones, sizes = polygons.select(sizes != 0), zones[sizes != 0], sizes[sizes != 0]
        labels = Labels(classes.values, classes.codes[polygons.rows])
        parts, part_indices = FrameParts.from_shapes(labels, zones, sizes, self.area_method)
        parts = replace(parts, zone_names=zone_names, setback_hectares=setback_hectares)
        frame = PolygonFrame(
            polygons.edges, part_indices, parts, self.geodesy, polygons.locate_points
        )
        frame.notices = tuple(self.build_geometry_notices(progress))
        return frame

    def _get_frame_classes(self) -> Labels:
        return self._read_features(NO_PROGRESS).labels

    def _clip(
        self, polygons: PolygonSet, study_area: StudyArea | None, progress: Progress
    ) -> PolygonSet:
        if study_area is None or not len(polygons):
            return polygons
        return polygons.clip(study_area.read_union(self.crs, polygons.extent, progress), progress)

    def _read_features(self, progress: Progress) -> _MapFeatures:
        if self._features is None:
            ids, values, geometries = self._fetch_features(progress.slice_range(0, 0.5))
            labels = Labels.from_map_values(
                [str(v) if isinstance(v, (list, dict)) else v for v in values]
            )
            if self.field:
                self._validate_labels(labels)
            rows = np.argsort(~labels.is_missing, kind="stable")  # those with no class first
            geometries = GeometryList(geometries).take(rows.tolist())
            polygons, count = PolygonSet.from_unchecked(
                geometries, rows, progress.slice_range(0.5, 1)
            )
            self._transformer.validate_longitudes(polygons)
            self._features = _MapFeatures(ids, labels, polygons, count)
        return self._features

    def _read_disjoint(self, progress: Progress) -> PolygonSet:
        if self._disjoint is None:
            polygons = self._read_features(progress).polygons
            changes = polygons.subtract_overlaps(progress)
            self._disjoint = polygons.replace_geometries(changes, progress)
        return self._disjoint

    def _fetch_features(self, progress: Progress) -> _RawFeatures:
        index, reader = self._field_index, self._bulk_reader
        indices = [] if index is None else [index]
        if reader and (table := reader.read_features(indices, False, progress, geometries=True)):
            ids = table.ids.tolist()
            return (
                ids,
                ids if index is None else convert_to_list(table.columns[0]),
                table.geometries or [],
            )
        values: list[object] = []
        ids, geometries = [], []
        for feature in self._source.getFeatures(QgsFeatureRequest().setSubsetOfAttributes(indices)):
            if not len(values) % 1024:
                progress(min(len(values) / max(self._feature_count, 1), 1))
            values.append(feature.id() if index is None else feature.attribute(index))
            ids.append(feature.id())
            geometries.append(feature.geometry())
        return ids, to_python_values(values), geometries

    def _validate_labels(self, labels: Labels) -> None:
        count = len(labels.values)
        if count <= MAX_CLASSES:  # more values can still be strata
            validate_class_columns({self.key or "map": labels}, ClassRules(legend=self.legend))
        elif count > MAX_STRATA:
            template = tr(
                "The field “{field}” of “{layer}” has {count:,} different values, too many for "
                "classes. Choose the field that holds the class."
            )
            values = {"field": self.field, "layer": self.name, "count": count}
            raise AccuracyError(template, self.key, code="too_many_field_values", **values)


class StudyAreaMap(PolygonMap):
    """A study area to draw from with no map: the selected polygons of `table`, with no class."""

    def __init__(
        self, layer: QgsVectorLayer, table: TableSource, context: QgsCoordinateTransformContext
    ) -> None:
        super().__init__(layer, None, context, table.key)
        self._table = table

    def _get_frame_classes(self) -> Labels:
        return Labels((), np.full(len(self._read_features(NO_PROGRESS).ids), MISSING))

    def _fetch_features(self, progress: Progress) -> _RawFeatures:
        table = self._table.read_table([], progress, geometries=True)
        if not any(table.geometries or ()) or self._table.geometry_kind is not GeometryKind.POLYGON:
            raise build_no_polygons_error(self.name, self.key)
        return table.feature_ids.tolist(), [ONE_STRATUM] * len(table), table.geometries or []


def _split_by_regions(
    polygons: PolygonSet, regions: dict[int, QgsGeometry], progress: Progress
) -> tuple[PolygonSet, np.ndarray]:
    """Return `polygons` clipped to each of `regions`, if any, and the region index of each part."""
    if not regions or not len(polygons):
        return polygons, np.zeros(len(polygons), np.intp)
    parts = []
    for region in track_progress(list(regions.values()), progress):
        box = region.boundingBox().toRectF().getCoords()
        nearby = polygons.select(polygons.edges.intersects_box(box))
        parts.append(nearby.clip(region, progress.slice_range(0, 0)) if len(nearby) else nearby)
    geometries = [geometry for part in parts for geometry in part.geometries]
    rows = np.concatenate([part.rows for part in parts])
    zones = np.repeat(list(regions), [len(part) for part in parts])
    return PolygonSet.from_geometries(geometries, rows, progress.slice_range(1, 1)), zones
