"""The names and colours that a map gives its classes, and a raster's attribute table."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

import numpy as np
from osgeo import gdal
from qgis.core import (
    QgsCategorizedSymbolRenderer,
    QgsColorRampShader,
    QgsMapLayer,
    QgsPalettedRasterRenderer,
    QgsRasterLayer,
    QgsSingleBandPseudoColorRenderer,
    QgsVectorLayer,
)
from qgis.PyQt.QtGui import QColor

from ....core.labels import Label, Labels, Legend, clean_label, get_label_key
from ....core.raster.cells import Cells, Raster, Reader, ValueCoding
from ....core.raster.grid import RasterWindow

LegendEntry = tuple[object, str | None, QColor | None]  # a value, its name and its colour

_MAX_ENTRIES = 2**16
_NAME_COLUMN = re.compile("name|class|label|cover|desc", re.IGNORECASE)


class AttributeTable:
    """A copy of a band's attribute table, which outlives the dataset."""

    def __init__(self, table: gdal.RasterAttributeTable) -> None:
        self._table = table.Clone()
        indices = range(table.GetColumnCount())
        self.column_names: list[str] = [table.GetNameOfCol(index) for index in indices]
        self._by_usage = {table.GetUsageOfCol(index): index for index in reversed(indices)}
        self._value_column = self._by_usage.get(gdal.GFU_MinMax, self.find_column("value"))

    def find_column(self, name: str) -> int | None:
        """Return the index of the column `name`, in any case, or None."""
        names = [column.casefold() for column in self.column_names]
        return names.index(name.casefold()) if name.casefold() in names else None

    def is_value_column(self, column: int) -> bool:
        return bool(column == self._value_column)

    def find_ambiguous_column(self) -> str | None:
        """Return a column that may hold the cell values, which are else the row numbers."""
        table = self._table
        if self._value_column is not None or self._has_ranges() or table.GetLinearBinning()[0]:
            return None
        for index, name in enumerate(self.column_names):
            usage, kind = table.GetUsageOfCol(index), table.GetTypeOfCol(index)
            if usage == gdal.GFU_Generic and kind == gdal.GFT_Integer:
                values = np.array(self._read_column(index), float)
                if (np.diff(values) > 0).all() and (values != np.arange(len(values))).any():
                    return name
        return None

    def read_entries(self, class_column: int | None = None) -> Iterator[LegendEntry]:
        """Yield the legend of the cell values, or of the classes in `class_column`."""
        table = self._table
        if class_column is None and (self._has_ranges() or self.find_ambiguous_column()):
            return
        columns = range(len(self.column_names))
        texts = [index for index in columns if table.GetTypeOfCol(index) == gdal.GFT_String]
        names = [index for index in texts if _NAME_COLUMN.search(self.column_names[index])]
        name = self._by_usage.get(gdal.GFU_Name, next(iter(names + texts), None))
        values = self._read_ranges()[0].tolist()
        if class_column is not None:
            name, values = None, self._read_column(class_column)
        for row, value in enumerate(values[:_MAX_ENTRIES]):
            text = None if name is None else table.GetValueAsString(row, name)
            yield value, text, self._read_colour(row)

    def reclassify_raster(self, raster: Raster, class_column: int) -> Raster:
        """Return `raster` with the classes of `class_column`. A cell with none is no data."""
        classes = Labels.from_map_values(self._read_column(class_column))
        lows, highs = self._read_ranges()
        dtype = np.min_scalar_type(len(classes.values))

        @cache
        def build_intervals(precision: type[np.floating]) -> tuple[np.ndarray, np.ndarray]:
            """Return the starts of disjoint intervals, and the code before and after each start."""
            with np.errstate(over="ignore"):
                limits = np.stack(
                    [
                        lows.astype(precision),
                        np.nextafter(highs.astype(precision), precision(np.inf)),
                    ]
                )
            if (
                self._table.GetLinearBinning()[0]
                and self._value_column is None
                and not self._has_ranges()
            ):
                limits[1] = highs  # a bin excludes its upper limit
            starts = np.unique(limits)
            codes = np.zeros(len(starts) + 1, dtype)
            first, last = np.searchsorted(starts, limits) + 1
            for row in reversed(range(len(lows))):  # the first row takes precedence, as in GDAL
                codes[first[row] : last[row]] = classes.codes[row] + 1
            return starts, codes

        def open_reader() -> Reader:
            read = raster.open_reader()

            def read_classes(window: RasterWindow) -> Cells:
                cells = read(window)
                is_single = cells.values.dtype == np.float32
                starts, codes = build_intervals(np.float32 if is_single else np.float64)
                intervals = np.searchsorted(starts, cells.values, side="right")
                return Cells(codes[intervals] * cells.get_valid_mask(raster.coding))

            return read_classes

        return replace(
            raster, open_reader=open_reader, coding=ValueCoding(0, classes=classes.values)
        )

    def _has_ranges(self) -> bool:
        return self._value_column is None and {gdal.GFU_Min, gdal.GFU_Max} <= self._by_usage.keys()

    def _read_ranges(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the lowest and highest cell value of each row."""
        if self._has_ranges():
            low, high = (self._by_usage[usage] for usage in (gdal.GFU_Min, gdal.GFU_Max))
            return np.array(self._read_column(low), float), np.array(self._read_column(high), float)
        values = np.arange(self._table.GetRowCount(), dtype=float)
        is_binned, first, step = self._table.GetLinearBinning()
        if self._value_column is not None:
            read = self._table.GetValueAsDouble
            values = np.array([read(row, self._value_column) for row in range(len(values))])
        elif is_binned:
            return first + values * step, first + (values + 1) * step
        return values, values

    def _read_column(self, column: int) -> list[object]:
        table = self._table
        is_text = table.GetTypeOfCol(column) == gdal.GFT_String
        read = table.GetValueAsString if is_text else table.GetValueAsDouble
        return [read(row, column) for row in range(table.GetRowCount())]

    def _read_colour(self, row: int) -> QColor | None:
        levels = []
        for usage in (gdal.GFU_Red, gdal.GFU_Green, gdal.GFU_Blue):
            if (column := self._by_usage.get(usage)) is None:
                return None
            level = self._table.GetValueAsDouble(row, column)
            is_fraction = self._table.GetTypeOfCol(column) == gdal.GFT_Real and level <= 1
            levels.append(round(255 * level if is_fraction else level))
        return QColor(*levels)


_PLAIN_RENDERERS = ("singlebandgray", "multibandcolor", "singleSymbol")


def build_legend(entries: Iterable[LegendEntry]) -> Legend:
    """Return the legend of `entries`, with the first name and colour of each value."""
    names: dict[Label, str] = {}
    colours: dict[Label, str] = {}
    entries = list(entries)
    labels = Labels.from_map_values(value for value, _, _ in entries).tolist()
    for label, (value, name, colour) in zip(labels, entries):
        name_label = None if name == value else clean_label(name)
        if label is None:
            continue
        if name_label is not None and not _is_same_code(label, name_label):
            names.setdefault(label, str(name_label))
        if colour is not None and colour.isValid() and colour.alpha():
            colours.setdefault(label, colour.name())
    return Legend(names, colours)


def read_raster_style(layer: QgsRasterLayer, band: int) -> list[LegendEntry]:
    """Return the legend entries of the style of `layer`, if it draws `band`."""
    renderer = layer.renderer()
    if renderer is None or band not in renderer.usesBands():
        return []
    if isinstance(renderer, QgsPalettedRasterRenderer):
        return [(item.value, item.label, item.color) for item in renderer.classes()]
    if isinstance(renderer, QgsSingleBandPseudoColorRenderer) and renderer.shader():
        ramp = renderer.shader().rasterShaderFunction()
        if isinstance(ramp, QgsColorRampShader):
            # The labels that QGIS makes for a ramp, such as "<= 2" and "2 - 3", are no names.
            return [
                (item.value, item.label if _has_letters(item.label) else None, item.color)
                for item in ramp.colorRampItemList()
            ]
    return []


def has_plain_style(layer: QgsMapLayer) -> bool:
    """Return whether `layer` has the default style of an unstyled file."""
    if not isinstance(layer, (QgsRasterLayer, QgsVectorLayer)):
        return False
    renderer = layer.renderer()
    if isinstance(renderer, QgsPalettedRasterRenderer):  # as a colour table gives
        return not build_legend(read_raster_style(layer, renderer.usesBands()[0])).names
    return renderer is None or renderer.type() in _PLAIN_RENDERERS


def read_band_legend(band: gdal.Band) -> Iterator[LegendEntry]:
    """Yield the entries of the attribute table, category names and palette of `band`."""
    table = band.GetDefaultRAT()
    if table is not None:
        yield from AttributeTable(table).read_entries()
    for value, name in enumerate(band.GetCategoryNames() or []):
        yield value, name, None
    palette = band.GetColorTable()
    for value in range(palette.GetCount() if palette is not None else 0):
        yield value, None, QColor(*palette.GetColorEntry(value))


def get_styled_field(layer: QgsVectorLayer) -> str:
    """Return the field by which `layer` is categorised, or an empty string."""
    renderer = layer.renderer()
    if not isinstance(renderer, QgsCategorizedSymbolRenderer):
        return ""
    index = layer.fields().lookupField(renderer.classAttribute().strip('"'))
    return str(layer.fields().at(index).name()) if index >= 0 else ""


def read_polygon_style(layer: QgsVectorLayer, field: str) -> Iterator[LegendEntry]:
    """Yield the legend entries of `layer`, if it is categorised by `field`."""
    if get_styled_field(layer) != field:
        return
    for category in layer.renderer().categories():
        value = category.value()
        colour = QColor(category.symbol().color()) if category.symbol() else None
        if isinstance(value, list):  # merged categories share a label, which names none of them
            yield from ((member, None, colour) for member in value)
        elif isinstance(value, (str, int, float)):
            yield value, category.label(), colour


def _is_same_code(label: Label, name: Label) -> bool:
    if isinstance(label, str) or not isinstance(name, str):
        return get_label_key(label) == get_label_key(name)
    # QGIS writes a code in the user's locale: 1,000 or 2,0000.
    digits = re.sub(r"[\s.,']", "", name)
    return digits.rstrip("0") == str(label).replace(".", "").rstrip("0")


def _has_letters(text: str) -> bool:
    return any(character.isalpha() for character in text)
