"""A map as a sampling frame in which each contiguous patch of a class is a zone."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from qgis.core import QgsGeometry

from ....core.progress import Progress, track_progress
from ....core.ranges import group_indices
from ....core.raster.blocks import RasterBlocks
from ....core.raster.patches import build_patch_zoning, validate_patch_count
from ....core.selection.frame import FrameParts, SamplingFrame
from ....core.selection.shape_frames import PolygonFrame
from .class_map import ClassMap, FrameScope
from .polygon_map import PolygonMap
from .polygon_metrics import apply_setback
from .polygons import PolygonSet
from .raster_map import RasterMap


def build_patch_frame(class_map: ClassMap, scope: FrameScope, progress: Progress) -> SamplingFrame:
    """Return the frame of `class_map` within `scope`, with the zones "patch 1", "patch 2", ..."""
    first_step, second_step = progress.slice_range(0, 0.5), progress.slice_range(0.5, 1)
    if isinstance(class_map, RasterMap):
        region = class_map.build_region(scope.study_area, progress.slice_range(0, 0))
        blocks = RasterBlocks(class_map.get_raster(scope.ignore), region)
        with class_map.translate_errors():
            zoning = build_patch_zoning(blocks, first_step)
        frame = class_map.build_frame(second_step, replace(scope, zoning=zoning))
    elif isinstance(class_map, PolygonMap):
        # The frame of whole classes raises the errors of an empty one, and has the map's notices.
        frame = _split_polygons(
            class_map, class_map.build_frame(first_step, scope), scope, second_step
        )
    names = tuple(f"patch {index + 1}" for index in range(frame.parts.zones.max() + 1))
    frame.parts = replace(frame.parts, zone_names=names)
    return frame


def _split_polygons(
    class_map: PolygonMap, whole_frame: SamplingFrame, scope: FrameScope, progress: Progress
) -> PolygonFrame:
    step = progress.slice_range(1, 1)
    polygons = class_map.read_polygons(progress.slice_range(0, 0), scope.study_area, scope.ignore)
    geometries: list[QgsGeometry] = []
    rows: list[int] = []
    for indices in track_progress(
        group_indices(class_map.get_labels(polygons.rows).codes), progress
    ):
        geometries += polygons.dissolve(indices).asGeometryCollection()
        rows += [polygons.rows[indices[0]]] * (len(geometries) - len(rows))
    validate_patch_count(len(rows))
    patches = PolygonSet.from_geometries(geometries, np.arange(len(rows)), step)
    total_size = class_map.measure_areas(patches, step).sum()
    if scope.setback and class_map.geodesy is not None:
        patches = apply_setback(patches, patches.rows, class_map.geodesy, scope.setback, step)
    sizes = class_map.measure_areas(patches, step)
    classes = class_map.get_labels(np.array(rows)[patches.rows])
    parts, part_indices = FrameParts.from_shapes(
        classes, patches.rows, sizes, class_map.area_method
    )
    parts = replace(parts, setback_hectares=float(total_size - sizes.sum()))
    frame = PolygonFrame(
        patches.edges, part_indices, parts, class_map.geodesy, patches.locate_points
    )
    frame.notices = whole_frame.notices
    return frame
