"""The rows of a layer, independent of any format: field values, typed columns and geometries."""

from __future__ import annotations

import itertools
import math
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsField,
    QgsFieldConstraints,
    QgsGeometry,
    QgsPointXY,
)
from qgis.PyQt.QtCore import QDate, QDateTime, QMetaType, Qt, QTime, QVariant

from ...core.labels import Label, Labels
from .geometries import Points


class FieldType(Enum):
    INTEGER = QMetaType.Type.LongLong
    REAL = QMetaType.Type.Double
    TEXT = QMetaType.Type.QString


def create_field(name: str, field_type: FieldType) -> QgsField:
    return QgsField(name, field_type.value)


def to_python_value(value: Any) -> Any:
    """Return `value` as a built-in type, since QGIS drops numpy's. NULL and NaN become None."""
    if isinstance(value, QVariant):  # Qt 5's NULL
        return None if value.isNull() else value.value()
    if isinstance(value, np.generic):
        value = value.item()
    if isinstance(value, float) and not math.isfinite(value):
        return None
    if isinstance(value, (QDate, QDateTime, QTime)):
        return value.toString(Qt.DateFormat.ISODate) or None
    return value


def to_python_values(values: list[Any]) -> list[Any]:
    """Return `values` as built-in types, without a copy if none needs converting."""
    if set(map(type, values)) <= {int, str, bool, type(None)}:
        return values
    return [
        value if type(value) is float and math.isfinite(value) else to_python_value(value)
        for value in values
    ]


Columns = Mapping[str, Sequence[Any] | np.ndarray | Labels]


@dataclass(frozen=True)
class FieldColumn:
    field: QgsField
    values: list[Any]  # None is NULL
    choices: Mapping[Label, str] | None = None  # for a drop-down list, if the format can store one

    @classmethod
    def from_values(cls, name: str, values: Sequence[Any] | np.ndarray | Labels) -> FieldColumn:
        """Take the field type from a numeric array's dtype, or else infer it from `values`."""
        if isinstance(values, np.ndarray) and values.dtype.kind == "f":
            return cls(create_field(name, FieldType.REAL), np.ma.masked_invalid(values).tolist())
        if isinstance(values, np.ndarray) and values.dtype.kind in "iub":
            return cls(create_field(name, FieldType.INTEGER), values.astype(np.int64).tolist())
        raw_values = values.tolist() if isinstance(values, (np.ndarray, Labels)) else list(values)
        items = to_python_values(raw_values)
        types = set(map(type, items)) - {type(None)}
        if any(issubclass(value_type, float) for value_type in set(map(type, raw_values))):
            types.add(float)  # even if every float is NaN
        convert: type
        if types and types <= {int, bool}:
            kind, convert = FieldType.INTEGER, int
        elif types and types <= {int, bool, float}:
            kind, convert = FieldType.REAL, float
        else:
            kind, convert = FieldType.TEXT, str
        if types != {convert}:
            items = [None if item is None else convert(item) for item in items]
        return cls(create_field(name, kind), items)

    @classmethod
    def from_field(cls, original: QgsField, values: list[Any]) -> FieldColumn:
        """Copy the field `original` without its constraints, since a row may be written twice."""
        copy = QgsField(original)
        copy.setConstraints(QgsFieldConstraints())
        return cls(copy, values)

    @property
    def name(self) -> str:
        return str(self.field.name())

    def replace_name(self, name: str) -> FieldColumn:
        copy = QgsField(self.field)
        copy.setName(name)
        return replace(self, field=copy)

    def map_text(self, transform: Callable[[str], str]) -> FieldColumn:
        """Return a copy with `transform` applied to the name and to each text value."""
        texts = {value for value in self.values if isinstance(value, str)}
        new_texts = {text: transform(text) for text in texts}
        values = [new_texts[value] if isinstance(value, str) else value for value in self.values]
        return replace(self.replace_name(transform(self.name)), values=values)


@dataclass(frozen=True)
class Records:
    columns: list[FieldColumn]  # added by the algorithm; these keep their names in a collision
    input_columns: list[FieldColumn] = field(
        default_factory=list
    )  # copied from the input; written first
    geometries: Iterable[QgsGeometry] | None = None
    geometry_type: Qgis.WkbType = Qgis.WkbType.NoGeometry
    crs: QgsCoordinateReferenceSystem = field(default_factory=QgsCoordinateReferenceSystem)

    def __len__(self) -> int:
        return max((len(column.values) for column in self.columns + self.input_columns), default=0)

    def deduplicate_names(
        self, max_bytes: int | None = None, reserved: Sequence[str] = ()
    ) -> list[FieldColumn]:
        """Return all columns in output order, renamed to be unique, short and not `reserved`."""
        columns = self.columns + self.input_columns
        names = make_unique_names([column.name for column in columns], max_bytes, reserved)
        columns = [column.replace_name(name) for column, name in zip(columns, names)]
        return columns[len(self.columns) :] + columns[: len(self.columns)]


def build_typed_columns(columns: Columns) -> list[FieldColumn]:
    return [FieldColumn.from_values(name, values) for name, values in columns.items()]


def make_unique_names(
    names: Sequence[str], max_bytes: int | None = None, reserved: Sequence[str] = ()
) -> list[str]:
    """Return `names` within `max_bytes`, differing from each other and `reserved` in any case.

    Earlier names, and names that need no truncation, take precedence.
    """
    used_names = {name.casefold() for name in reserved}
    new_names: dict[int, str] = {}
    for index, name in enumerate(names):
        if name and name.casefold() not in used_names and _truncate_name(name, max_bytes) == name:
            new_names[index] = name
            used_names.add(name.casefold())
    for index, name in enumerate(names):
        if index not in new_names:
            options = _generate_names(name or "field", max_bytes)
            new_names[index] = next(item for item in options if item.casefold() not in used_names)
            used_names.add(new_names[index].casefold())
    return [new_names[index] for index in range(len(names))]


def _generate_names(name: str, max_bytes: int | None) -> Iterator[str]:
    for suffix in itertools.chain([""], (f"_{number}" for number in itertools.count(2))):
        yield _truncate_name(name, max_bytes and max_bytes - len(suffix)) + suffix


def _truncate_name(name: str, max_bytes: int | None) -> str:
    return name.encode()[:max_bytes].decode(errors="ignore").rstrip() if max_bytes else name


def iterate_point_geometries(points: Points) -> Iterator[QgsGeometry]:
    """Yield a geometry for each of `points`: a null one where the point has no coordinates."""
    for x, y, is_located in zip(points.x.tolist(), points.y.tolist(), points.is_located.tolist()):
        yield QgsGeometry.fromPointXY(QgsPointXY(x, y)) if is_located else QgsGeometry()
