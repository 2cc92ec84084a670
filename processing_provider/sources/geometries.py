"""Containers of many geometries: point arrays, and a list that parses WKB on demand."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from qgis.core import QgsCoordinateReferenceSystem, QgsGeometry

from ...core.progress import Progress


class GeometryList(Sequence[QgsGeometry]):
    """Holds each item as a geometry or as WKB, which is parsed on first access."""

    def __init__(self, items: Iterable[QgsGeometry | bytes]) -> None:
        self._items: list[Any] = list(items._items if isinstance(items, GeometryList) else items)

    def __len__(self) -> int:
        return len(self._items)

    def __getitem__(self, index: Any) -> Any:
        item = self._items[index]
        if isinstance(index, slice):
            return GeometryList(item)
        if isinstance(item, bytes):
            geometry = QgsGeometry()
            geometry.fromWkb(item)
            self._items[index] = item = geometry
        return item

    def __setitem__(self, index: int, geometry: QgsGeometry) -> None:
        self._items[index] = geometry

    def take(self, indices: Iterable[int]) -> GeometryList:
        return GeometryList(map(self._items.__getitem__, indices))

    def concatenate(self, other: GeometryList) -> GeometryList:
        return GeometryList(self._items + other._items)

    def iterate_wkb(self, progress: Progress) -> Iterator[bytes]:
        for index, item in enumerate(self._items):
            if not index % 1024:
                progress(index / len(self))
            yield item if isinstance(item, bytes) else item.asWkb().data()


@dataclass(frozen=True)
class Points:
    """Coordinates in `crs`. NaN marks a feature with no location."""

    x: np.ndarray
    y: np.ndarray
    crs: QgsCoordinateReferenceSystem

    def __len__(self) -> int:
        return len(self.x)

    @property
    def is_located(self) -> np.ndarray:
        return np.isfinite(self.x) & np.isfinite(self.y)

    def concatenate(self, other: Points) -> Points:
        return Points(np.append(self.x, other.x), np.append(self.y, other.y), self.crs)

    def take(self, rows: np.ndarray) -> Points:
        return Points(self.x[rows], self.y[rows], self.crs)
