"""A line layer as a sampling frame."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import Qgis, QgsGeometry

from ....core.areas import AreaMethod
from ....core.edges import LineSegments
from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.labels import MISSING, Labels
from ....core.progress import Progress, track_progress
from ....core.selection.frame import FrameParts
from ....core.selection.shape_frames import LineFrame
from ..crs import build_geodesy
from ..geometries import Points
from ..tables.source import TableSource
from .class_map import ClassMap, FrameScope
from .polygons import flatten_geometry, prepare_geometry
from .study_area import StudyArea

_LINE_TYPES = (Qgis.WkbType.LineString, Qgis.WkbType.MultiLineString)
_PIECE_COUNT = 2**19  # the lines are cut into this many pieces, each of one map class


def build_line_frame(
    source: TableSource,
    field: str,
    class_map: ClassMap | None,
    scope: FrameScope,
    progress: Progress,
) -> LineFrame:
    """Return the lines of `source`, zoned by `field` or by feature, and classed by `class_map`."""
    field = "" if scope.per_feature else field
    table = source.read_table(
        [field] if field else [], progress.slice_range(0, 0.4), geometries=True
    )
    zones = (
        table.get_labels(field)
        if field
        else Labels.from_values(table.feature_ids * scope.per_feature)
    )
    lines = [flatten_geometry(line, _LINE_TYPES) for line in table.geometries or []]
    if scope.study_area is not None:
        lines = _clip_lines(lines, source, scope.study_area, progress.slice_range(0.4, 0.6))
    rows = np.flatnonzero(
        np.array([not line.isEmpty() for line in lines], bool) & ~zones.is_missing
    )
    segments = LineSegments.from_wkb(
        lines[row].asWkb().data()
        for row in track_progress(rows.tolist(), progress.slice_range(0.6, 0.7))
    )
    if (geodesy := build_geodesy(source.crs)) is not None and len(segments):
        segments = segments.convert_to_metres(geodesy)
    segments = segments.select(segments.lengths > 0)
    classes = Labels((), np.full(len(segments), MISSING))
    if class_map is not None and len(segments):
        segments, classes = _classify_segments(
            segments, source, class_map, scope, progress.slice_range(0.7, 1)
        )
    if not len(segments):
        template = tr(
            "“{layer}” has no line to draw along. Check its CRS and its field, and that it meets "
            "the map and the study area."
        )
        raise AccuracyError(template, source.key, code="no_lines", layer=source.name)
    method = AreaMethod.UNKNOWN if geodesy is None else AreaMethod.ELLIPSOIDAL
    segment_zones = zones.codes[rows][segments.line_indices]
    parts, part_indices = FrameParts.from_shapes(classes, segment_zones, segments.lengths, method)
    names = zones.values if field or scope.per_feature else ()
    return LineFrame(
        segments, part_indices, replace(parts, zone_names=names, are_lines=True), geodesy
    )


def _clip_lines(
    lines: list[QgsGeometry], source: TableSource, study_area: StudyArea, progress: Progress
) -> list[QgsGeometry]:
    extent = QgsGeometry.collectGeometry([line for line in lines if line]).boundingBox()
    mask = study_area.read_union(source.crs, extent, progress)
    if mask.isEmpty():
        return [QgsGeometry()] * len(lines)
    engine = prepare_geometry(mask)

    def clip_line(line: QgsGeometry) -> QgsGeometry:
        if line.isEmpty() or not engine.intersects(line.constGet()):
            return QgsGeometry()
        if engine.contains(line.constGet()):
            return line
        return flatten_geometry(line.intersection(mask), _LINE_TYPES)

    return [clip_line(line) for line in track_progress(lines, progress)]


def _classify_segments(
    segments: LineSegments,
    source: TableSource,
    class_map: ClassMap,
    scope: FrameScope,
    progress: Progress,
) -> tuple[LineSegments, Labels]:
    """Cut `segments` into short pieces, and return those with a class at their midpoint."""
    pieces = segments.subdivide(
        np.ceil(segments.lengths / segments.lengths.sum() * _PIECE_COUNT).astype(int)
    )
    midpoints = Points(*pieces.interpolate_points(np.arange(len(pieces)), 0.5), source.crs)
    classes = class_map.read_classes(midpoints, progress).labels
    is_class = np.append(~class_map.is_ignored(classes.values, scope.ignore), False)[classes.codes]
    return pieces.select(is_class), classes.take(is_class)
