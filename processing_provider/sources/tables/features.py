"""The features of a vector layer as the user sees them, readable from any thread."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from osgeo import ogr
from qgis.core import (
    Qgis,
    QgsExpressionContext,
    QgsFeature,
    QgsFeatureRequest,
    QgsGeometry,
    QgsProcessingFeatureSourceDefinition,
    QgsVectorLayer,
    QgsVectorLayerFeatureSource,
    QgsWkbTypes,
)

from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.limits import MAX_SAMPLES
from ....core.progress import Progress
from ..gdal_files import capture_gdal_errors, open_vector
from ..geometries import GeometryList
from ..locations import Location
from ..records import to_python_values

Cells = list[Any] | np.ma.MaskedArray  # numbers may stay in an array, with NULL masked

_BULK_TYPES = (ogr.OFTInteger, ogr.OFTInteger64, ogr.OFTReal, ogr.OFTString)
_BULK_SUBTYPES = (ogr.OFSTNone, ogr.OFSTInt16)
_WKB_POINT = np.dtype([("order", "u1"), ("type", "<u2"), ("flags", "<u2"), ("xy", "<f8", 2)])
_LITTLE_ENDIAN = 1
_PROGRESS_INTERVAL = 4_096  # features
_MAX_SHARE_FETCHED_BY_ID = 0.2  # above it, reading every feature is faster


def convert_to_list(cells: Cells) -> list[Any]:
    """Return `cells` as built-in values, with None for NULL."""
    return cells if isinstance(cells, list) else list(cells.tolist())


def take_cells(cells: Cells, indices: np.ndarray) -> Cells:
    return [cells[i] for i in indices.tolist()] if isinstance(cells, list) else cells[indices]


@dataclass(frozen=True)
class FeatureColumns:
    ids: np.ndarray
    columns: list[Cells]
    xy: np.ndarray | None = None  # a row for each feature; NaN where it has no point
    geometries: Sequence[QgsGeometry] | None = None
    totals_row_count: int = 0  # rows of a file that were skipped as totals
    skipped_row_count: int = 0  # those, and the blank rows that QGIS counts as features


@dataclass(frozen=True)
class FeatureFilter:
    """The selection, expression and limit by which a Processing input narrows a layer."""

    selected_ids: frozenset[int] | None = None
    expression: str = ""
    limit: int = -1
    expression_context: QgsExpressionContext | None = field(default=None, compare=False)

    @classmethod
    def from_parameter(
        cls, value: object, layer: QgsVectorLayer, context: QgsExpressionContext
    ) -> FeatureFilter:
        if not isinstance(value, QgsProcessingFeatureSourceDefinition):
            return cls()
        ids = frozenset(layer.selectedFeatureIds()) if value.selectedFeaturesOnly else None
        return cls(ids, value.filterExpression, value.featureLimit, QgsExpressionContext(context))

    def build_request(self, indices: Sequence[int], with_geometry: bool) -> QgsFeatureRequest:
        request = QgsFeatureRequest()
        if self.expression:
            request.setExpressionContext(self.expression_context)
            return request.setFilterExpression(self.expression)
        if not with_geometry:
            request.setFlags(Qgis.FeatureRequestFlag.NoGeometry)
        if self.selected_ids is not None:
            request.setFilterFids(sorted(self.selected_ids))
            request.addOrderBy("$id")  # or the order, and so a seeded draw, varies between runs
        return request.setSubsetOfAttributes(list(indices))


class LayerSnapshot:
    """A layer with its filter and unsaved edits. Create it on the main thread."""

    def __init__(self, layer: QgsVectorLayer, feature_filter: FeatureFilter) -> None:
        self._source = QgsVectorLayerFeatureSource(layer)
        self._filter = feature_filter
        self._bulk_reader = (
            BulkReader.from_layer(layer) if feature_filter == FeatureFilter() else None
        )
        ids = feature_filter.selected_ids
        self._count = layer.featureCount() if ids is None else len(ids)
        self._is_single_point = QgsWkbTypes.flatType(layer.wkbType()) == Qgis.WkbType.Point

    def read_features(
        self,
        indices: Sequence[int],
        progress: Progress,
        points: bool = False,
        geometries: bool = False,
        ids: np.ndarray | None = None,
    ) -> FeatureColumns:
        """Read the fields at `indices`, for at least the features `ids` (None is all)."""
        feature_filter = self._filter
        if self._count > MAX_SAMPLES and not feature_filter.expression and feature_filter.limit < 0:
            message = tr("It has {count:,} rows, and the limit is {limit:,}. Select fewer.")
            raise AccuracyError(message, code="too_many_rows", count=self._count, limit=MAX_SAMPLES)
        if ids is not None and len(ids) < self._count * _MAX_SHARE_FETCHED_BY_ID:
            feature_filter = FeatureFilter(frozenset(ids.tolist()))
        features = None
        if self._bulk_reader and not geometries:
            features = self._bulk_reader.read_features(
                indices, points, progress, ids=feature_filter.selected_ids
            )
        return features or self._read_each(feature_filter, indices, progress, points, geometries)

    def _read_each(
        self,
        feature_filter: FeatureFilter,
        indices: Sequence[int],
        progress: Progress,
        points: bool,
        geometries: bool,
    ) -> FeatureColumns:
        ids: list[int] = []
        values: list[Any] = []
        xy: list[float] = []
        shapes: list[QgsGeometry] = []
        feature = QgsFeature()
        request = feature_filter.build_request(indices, points or geometries)
        iterator = self._source.getFeatures(request)
        fetch_next, get_attribute = iterator.nextFeature, feature.attribute
        selected_ids = feature_filter.selected_ids if feature_filter.expression else None
        while len(ids) != feature_filter.limit and fetch_next(feature):
            if selected_ids is not None and feature.id() not in selected_ids:
                continue
            if len(ids) % _PROGRESS_INTERVAL == 0:
                progress(min(len(ids) / max(self._count, 1), 1.0))
            ids.append(feature.id())
            values += map(get_attribute, indices)
            if geometries:
                shapes.append(feature.geometry())
            if points:
                xy += self._get_coordinates(feature.geometry(), ids[-1])
        return FeatureColumns(
            np.array(ids, dtype=np.int64),
            [to_python_values(values[start :: len(indices)]) for start in range(len(indices))],
            np.array(xy, dtype=float).reshape(-1, 2) if points else None,
            shapes if geometries else None,
        )

    def _get_coordinates(self, geometry: QgsGeometry, feature_id: int) -> tuple[float, float]:
        point = geometry.constGet()
        if point is None:
            return math.nan, math.nan
        if not self._is_single_point:
            if point.nCoordinates() > 1:
                message = tr(
                    "Feature {id} has several points, and a sample unit has one. Split it with "
                    "“Multipart to singleparts”."
                )
                raise AccuracyError(message, code="multipart_sample", id=feature_id)
            point = geometry.vertexAt(0)
        return point.x(), point.y()


@dataclass(frozen=True)
class BulkReader:
    """Reads whole columns of a GeoPackage layer through GDAL's Arrow interface."""

    path: Path
    layer_name: str | None
    field_names: Sequence[str]

    @classmethod
    def from_layer(cls, layer: QgsVectorLayer) -> BulkReader | None:
        """Return None unless `layer` is an unfiltered, unedited table of a GeoPackage."""
        location = Location.from_layer(layer) if layer.providerType() == "ogr" else None
        if (
            location is None
            or location.suffix != ".gpkg"
            or layer.isEditable()
            or layer.subsetString()
            or not all(option.startswith("layername=") for option in layer.source().split("|")[1:])
        ):
            return None
        return cls(location.path, location.layer, layer.dataProvider().fields().names())

    def read_features(
        self,
        indices: Sequence[int],
        points: bool,
        progress: Progress,
        geometries: bool = False,
        ids: frozenset[int] | None = None,
    ) -> FeatureColumns | None:
        """Read the fields at `indices`. Return None if a field or point type is not supported."""
        if any(index >= len(self.field_names) for index in indices):  # joined or virtual
            return None
        names = [self.field_names[index] for index in indices]
        try:
            with capture_gdal_errors() as failures:
                dataset = open_vector(self.path, ["GPKG"])
                layer = dataset.GetLayer(self.layer_name or 0)
                if layer is None or not layer.GetFIDColumn():
                    return None
                if ids is not None:
                    id_column = layer.GetFIDColumn().replace('"', '""')
                    layer.SetAttributeFilter(f'"{id_column}" IN ({",".join(map(str, ids))})')
                count = layer.GetFeatureCount() if ids is None else len(ids)
                features = _read_batches(layer, count, names, points, geometries, progress)
        except OSError:
            return None
        return None if failures else features


def _read_batches(
    layer: ogr.Layer,
    count: int,
    names: list[str],
    points: bool,
    geometries: bool,
    progress: Progress,
) -> FeatureColumns | None:
    id_column, fields = layer.GetFIDColumn(), {field.GetName(): field for field in layer.schema}
    supported = {id_column} | {
        name
        for name, field in fields.items()
        if field.GetType() in _BULK_TYPES and field.GetSubType() in _BULK_SUBTYPES
    }
    is_point_layer = ogr.GT_Flatten(layer.GetGeomType()) == ogr.wkbPoint
    if not count or (points and not is_point_layer) or not supported.issuperset(names):
        return None
    layer.SetIgnoredFields(
        [*(fields.keys() - set(names)), *([] if points or geometries else ["OGR_GEOMETRY"])]
    )
    ids, coordinates, blobs = [], [], []
    chunks: list[list[Cells]] = [[] for _ in names]
    for batch in layer.GetArrowStreamAsNumPy():
        ids.append(np.array(batch[id_column], dtype=np.int64))
        for column_chunks, name in zip(chunks, names):
            column_chunks.append(_copy_cells(batch[name]))
        if points or geometries:
            batch_blobs = [blob or b"" for blob in batch[layer.GetGeometryColumn()].tolist()]
            blobs += batch_blobs if geometries else []
        if points:
            if (xy := _parse_points(batch_blobs)) is None:
                return None
            coordinates.append(xy)
        progress(min(sum(map(len, ids)) / count, 1.0))
    if sum(map(len, ids)) != count:
        return None
    return FeatureColumns(
        np.concatenate(ids),
        [list(chain(*c)) if isinstance(c[0], list) else np.ma.concatenate(c) for c in chunks],
        np.concatenate(coordinates) if points else None,
        GeometryList(blobs) if geometries else None,
    )


def _copy_cells(array: np.ndarray) -> Cells:
    """The next batch frees the memory of `array`."""
    if array.dtype.kind in "iuf":
        return np.ma.masked_invalid(array, copy=True)
    items = array.tolist()
    texts = {
        item: item.decode(errors="replace") if isinstance(item, bytes) else item
        for item in set(items)
    }
    return list(map(texts.__getitem__, items))


def _parse_points(blobs: list[bytes]) -> np.ndarray | None:
    """Return the coordinates in WKB `blobs`, or None if one is not a little-endian point."""
    lengths = np.fromiter(map(len, blobs), np.intp, len(blobs))
    is_present = lengths > 0
    xy = np.full((len(blobs), 2), np.nan)
    if not is_present.any():
        return xy
    if lengths[is_present].min() < _WKB_POINT.itemsize:
        return None
    windows = sliding_window_view(np.frombuffer(b"".join(blobs), np.uint8), _WKB_POINT.itemsize)
    points = windows[(np.cumsum(lengths) - lengths)[is_present]].view(_WKB_POINT).ravel()
    if (points["order"] != _LITTLE_ENDIAN).any() or (points["type"] % 1000 != ogr.wkbPoint).any():
        return None
    xy[is_present] = points["xy"]
    return xy
