"""The reader of every table (samples, sizes, recodes and counts), and the columns it returns."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from enum import Enum
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsExpression,
    QgsFields,
    QgsGeometry,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsWkbTypes,
)

from ....core.errors import AccuracyError, CancelledError
from ....core.i18n import tr
from ....core.labels import Label, Labels, Legend
from ....core.messages import format_list
from ....core.progress import Progress
from ....core.tables.cells import (
    is_missing_label,
    is_numeric_column,
    parse_numbers,
    unescape_formula,
)
from ....core.tables.sheets import Sheet
from ..crs import get_layer_crs
from ..geometries import Points
from ..locations import (
    compute_fingerprints,
    format_description,
    get_public_name,
    list_source_details,
)
from ..records import FieldColumn, Records, iterate_point_geometries
from .features import (
    Cells,
    FeatureColumns,
    FeatureFilter,
    LayerSnapshot,
    convert_to_list,
    take_cells,
)
from .value_maps import read_value_map

_SQL_TOKEN = re.compile(r"""'[^']*'|"([^"]*)"|`([^`]*)`|\[([^]]*)\]|(\w+)""")


class GeometryKind(Enum):
    NONE = "none"
    POINT = "point"
    LINE = "line"
    POLYGON = "polygon"


@contextmanager
def wrap_input_errors(input_name: str, key: str) -> Iterator[None]:
    """Prefix each error that names no argument with `input_name`, and attribute it to `key`."""
    try:
        yield
    except AccuracyError as error:
        if error.argument or isinstance(error, CancelledError):
            raise
        values = {**error.values, "input": input_name, "problem": str(error)}
        message = tr("Problem with {input}: {problem}")
        raise AccuracyError(message, key, code=error.code or "invalid_table", **values) from None


class TableSource:
    """A snapshot of the layer of parameter `key`, created on the main thread and read on any."""

    keeps_totals = False  # set by a reader that can check totals against their parts

    def __init__(self, layer: QgsVectorLayer, key: str, feature_filter: FeatureFilter) -> None:
        self.key = key
        self.name = get_public_name(layer)
        self.description = format_description(
            self.name, list_source_details(layer)
        )  # for the report
        self.fingerprints = compute_fingerprints(layer)
        self.filter_fields = _find_filter_fields(layer, feature_filter.expression)
        self._crs = get_layer_crs(layer, key)
        self._wkb_type = layer.wkbType()
        self._fields = QgsFields(layer.fields())
        self._value_maps = {name: read_value_map(layer, name) for name in self._fields.names()}
        self._unfiltered_count = _count_unfiltered_features(layer, feature_filter)
        self._capture_layer(layer, feature_filter)

    def _capture_layer(self, layer: QgsVectorLayer, feature_filter: FeatureFilter) -> None:
        self._snapshot = LayerSnapshot(layer, feature_filter)

    def get_legend(self, field_names: Iterable[str]) -> Legend:
        """Return the class names in the first drop-down list that any of `field_names` has."""
        return Legend(next(filter(None, map(self._value_maps.get, field_names)), {}))

    @property
    def crs(self) -> QgsCoordinateReferenceSystem:
        return self._crs

    @property
    def wkb_type(self) -> Qgis.WkbType:
        return self._wkb_type

    @property
    def geometry_kind(self) -> GeometryKind:
        return {
            Qgis.GeometryType.Null: GeometryKind.NONE,
            Qgis.GeometryType.Line: GeometryKind.LINE,
            Qgis.GeometryType.Polygon: GeometryKind.POLYGON,
        }.get(QgsWkbTypes.geometryType(self.wkb_type), GeometryKind.POINT)

    @property
    def field_names(self) -> tuple[str, ...]:
        return tuple(self._fields.names())

    @property
    def sheet(self) -> Sheet:
        """The cells of a text file or spreadsheet. It is empty for any other source."""
        return Sheet((), [])

    @property
    def header(self) -> list[Any] | None:
        """A file's first row, which gave the field names but may be data."""
        return None

    def has_field(self, name: str) -> bool:
        return _find_index(name, self.field_names) is not None

    def format_fields(self) -> str:
        """Return a sentence that lists the fields, for an error message."""
        message = tr("The fields of “{layer}” are: {fields}.")
        return message.format(layer=self.name, fields=format_list(self.field_names, 40))

    def get_field_index(self, name: str, parameter: str | None = None) -> int:
        """Return the index of field `name`, in any case. An error is attributed to `parameter`."""
        for names in (self.field_names, self._fields.names()[: len(self.field_names)]):
            if (index := _find_index(name, names)) is not None:
                return index
        raise AccuracyError(
            tr("“{table}” has no field “{field}”. {field_list}"),
            parameter or self.key,
            code="missing_field",
            table=self.name,
            field=name,
            field_list=self.format_fields(),
        )

    def load_file(self, progress: Progress) -> None:
        """Read a text file now, cancellably. Otherwise it is read when its fields are needed."""

    def read_table(
        self,
        field_names: Sequence[str],
        progress: Progress,
        points: bool = False,
        geometries: bool = False,
    ) -> Table:
        """Read `field_names`, with `points` or `geometries` if the layer has them."""
        self.load_file(progress)
        indices = sorted({self.get_field_index(name) for name in field_names})
        points = points and self.geometry_kind is GeometryKind.POINT
        geometries = geometries and self.geometry_kind is not GeometryKind.NONE
        with wrap_input_errors(f"“{self.name}”", self.key):
            features = self._read_features(indices, progress, points, geometries)
        return Table(
            self,
            features.ids,
            dict(zip(indices, features.columns)),
            None if features.xy is None else Points(features.xy[:, 0], features.xy[:, 1], self.crs),
            features.geometries,
            features.totals_row_count,
            max(0, self._unfiltered_count - len(features.ids) - features.skipped_row_count),
        )

    def read_all_rows(self, progress: Progress) -> list[list[Any]]:
        """Read every field of every row, starting with the `header` if there is one."""
        columns = self.read_table(self.field_names, progress).columns.values()
        rows = [list(row) for row in zip(*map(convert_to_list, columns))]
        return rows if self.header is None else [self.header, *rows]

    def read_records(self, feature_ids: np.ndarray, progress: Progress) -> Records:
        """Read the features `feature_ids` in full and in that order, to be written out again."""
        indices = list(range(len(self.field_names)))
        points = self.wkb_type == Qgis.WkbType.Point  # coordinates take far less memory
        geometries = self.geometry_kind is not GeometryKind.NONE and not points
        features = self._read_features(indices, progress, points, geometries, feature_ids)
        order = np.argsort(features.ids)
        rows = order[np.searchsorted(features.ids, feature_ids, sorter=order)]
        columns = [
            self._build_column(index, convert_to_list(take_cells(cells, rows)))
            for index, cells in enumerate(features.columns)
        ]
        shapes: Iterable[QgsGeometry] | None = None
        if features.xy is not None:
            shapes = iterate_point_geometries(
                Points(features.xy[rows, 0], features.xy[rows, 1], self.crs)
            )
        elif features.geometries is not None:
            shapes = [features.geometries[row] for row in rows.tolist()]
        return Records([], columns, shapes, self.wkb_type, self.crs)

    def _read_features(
        self,
        indices: list[int],
        progress: Progress,
        points: bool,
        geometries: bool,
        ids: np.ndarray | None = None,
    ) -> FeatureColumns:
        return self._snapshot.read_features(indices, progress, points, geometries, ids)

    def _build_column(self, index: int, values: list[Any]) -> FieldColumn:
        return FieldColumn.from_field(self._fields.at(index), values)


def _find_index(name: str, names: Sequence[str]) -> int | None:
    if name in names:
        return names.index(name)
    key, *keys = (other.strip().casefold().replace(" ", "_") for other in (name, *names))
    return keys.index(key) if key in keys else None


def _find_filter_fields(layer: QgsVectorLayer, expression: str) -> tuple[str, ...]:
    """Return the fields that the subset string of `layer`, which is SQL, or `expression` reads."""
    condition = re.sub(r"(?is)^\s*select\b.*?(\bwhere\b|$)", "", layer.subsetString())
    names = {"".join(groups) for groups in _SQL_TOKEN.findall(condition)}
    names |= QgsExpression(expression).referencedColumns() if expression else set()
    keys = {name.casefold() for name in names}
    return tuple(name for name in layer.fields().names() if name.casefold() in keys)


def _count_unfiltered_features(layer: QgsVectorLayer, feature_filter: FeatureFilter) -> int:
    """Return the number of features before any filter, or 0 if nothing filters `layer`."""
    if not layer.subsetString():
        return 0 if feature_filter == FeatureFilter() else int(layer.featureCount())
    unsaved_count = layer.featureCount() - layer.dataProvider().featureCount()
    provider, registry = layer.providerType(), QgsProviderRegistry.instance()
    if provider == "memory":  # its source does not identify its features
        unfiltered = layer.clone()
        unfiltered.setSubsetString("")
    else:  # clearing the subset of a clone would break the GeoPackage connection that they share
        parts = registry.decodeUri(provider, layer.source())
        parts = {name: value for name, value in parts.items() if name not in ("subset", "sql")}
        unfiltered = QgsVectorLayer(registry.encodeUri(provider, parts), "", provider)
    return int(unfiltered.featureCount() + unsaved_count)


@dataclass(frozen=True)
class Table:
    """The columns that were read from `source`. Field names match in any letter case."""

    source: TableSource
    feature_ids: np.ndarray
    columns: dict[int, Cells]  # by index among the source's fields
    points: Points | None = None
    geometries: Sequence[QgsGeometry] | None = None
    totals_row_count: int = 0  # rows of the input that were skipped as totals
    unselected_row_count: int = 0  # rows that a selection, filter or limit excluded

    def __len__(self) -> int:
        return len(self.feature_ids)

    def take_rows(self, rows: np.ndarray) -> Table:
        """Return the rows at the indices `rows`, which may repeat, without their geometries."""
        return replace(
            self,
            feature_ids=self.feature_ids[rows],
            columns={index: take_cells(cells, rows) for index, cells in self.columns.items()},
            points=None if self.points is None else self.points.take(rows),
            geometries=None,
        )

    def get_column(self, field: str) -> list[Any]:
        """Return `field` as built-in values, with None for NULL."""
        return convert_to_list(self._get_cells(field))

    def is_numeric(self, field: str) -> bool:
        cells = self._get_cells(field)
        return is_numeric_column(cells) if isinstance(cells, list) else bool(cells.count())

    def get_labels(self, field: str) -> Labels:
        """Return `field` as class labels. A null marker such as #N/A is a missing label."""
        cells = self._get_cells(field)
        if not isinstance(cells, list):
            return Labels.from_values(cells)
        try:
            labels = Labels.from_values(cells)
        except TypeError:  # a list or a map, which cannot be hashed
            labels = Labels.from_values([None if cell is None else str(cell) for cell in cells])
        replacements: dict[Label, Label | None] = {
            label: None if is_missing_label(label, labels.values) else unescape_formula(label)
            for label in labels.values
            if isinstance(label, str)
        }
        if all(old == new for old, new in replacements.items()):
            return labels
        return labels.relabel(lambda label: replacements.get(label, label))

    def get_numbers(self, field: str, whole: bool = False) -> np.ndarray:
        """Return `field` as floats, with NaN for a blank. If `whole`, 1,234 is not ambiguous."""
        cells = self._get_cells(field)
        if not isinstance(cells, list):
            return np.ma.filled(cells.astype(float), np.nan)
        name = tr("the field “{field}” of “{table}”").format(field=field, table=self.source.name)
        with wrap_input_errors(name, self.source.key):
            return parse_numbers(cells, self.source.sheet.semicolons, whole)

    def _get_cells(self, field: str) -> Cells:
        return self.columns[self.source.get_field_index(field)]


__all__ = ["Table"]
