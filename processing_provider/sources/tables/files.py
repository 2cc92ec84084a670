"""Text files and spreadsheets, whose table may lie among titles and totals."""

from __future__ import annotations

import json
import locale
import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property
from itertools import compress
from typing import Any

import numpy as np
from osgeo import gdal, ogr
from qgis.core import Qgis, QgsCoordinateReferenceSystem, QgsVectorLayer, QgsWkbTypes

from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.limits import MAX_TEXT_BYTES
from ....core.messages import format_list
from ....core.progress import NO_PROGRESS, Progress
from ....core.tables.cells import (
    Row,
    convert_numeric_text,
    drop_blanks,
    is_blank,
    is_number,
    parse_numbers,
    unescape_formula,
)
from ....core.tables.sheets import (
    CellGrid,
    Sheet,
    find_header_index,
    is_data_row,
    split_plain_text,
    split_text,
)
from ....core.tables.totals import find_record_totals, get_totals_name
from ..crs import protect_crs_definitions
from ..gdal_files import capture_gdal_errors, list_layers, open_vector
from ..geometries import Points
from ..locations import Location
from ..records import FieldColumn, iterate_point_geometries, make_unique_names
from .features import FeatureColumns, FeatureFilter, take_cells
from .source import GeometryKind, TableSource, wrap_input_errors

_TEXT_SUFFIXES = (".csv", ".tsv", ".txt")
_SPREADSHEET_SUFFIXES = (".xlsx", ".xlsm", ".ods", ".xls")
_DATABASE_SUFFIXES = (".dbf", ".gpkg", ".shp", ".geojson", ".sqlite")
_PROGRESS_INTERVAL = 200  # rows
_RAW_CELL_OPTIONS = {
    f"OGR_{driver}_{option}": value
    for driver in ("XLSX", "ODS", "XLS")
    for option, value in (("HEADERS", "DISABLE"), ("FIELD_TYPES", "STRING"))
}
# With these in its source, the user has told QGIS how to split the file.
_SPLIT_OPTIONS = re.compile(
    r"\|option:|[?&](skipLines=[1-9]|useHeader=no|type=(regexp|whitespace)|delimiter=(%20| |:))",
    re.IGNORECASE,
)
_UNNAMED_FIELD = re.compile(r"field_?\d+", re.IGNORECASE)
_COORDINATE_FIELDS = (
    re.compile(r"(center_|decimal|dd[ ._])?(lon|long|lng|longitude)", re.IGNORECASE),
    re.compile(r"(center_|decimal|dd[ ._])?(lat|latitude)", re.IGNORECASE),
)


def create_table_source(
    layer: QgsVectorLayer,
    key: str,
    feature_filter: FeatureFilter | None = None,
    keep_feature_ids: bool = False,
) -> TableSource:
    """Return the reader for `layer`, the value of parameter `key`. Call it on the main thread.

    With `keep_feature_ids`, the rows of a file keep the feature ids that they have in `layer`.
    """
    location, source_type = Location.from_layer(layer), TableSource
    suffix = location.suffix if location else ""
    if layer.providerType() == "delimitedtext" or suffix in _TEXT_SUFFIXES + _SPREADSHEET_SUFFIXES:
        source_type = FileSource if keep_feature_ids or layer.isSpatial() else SheetSource
    return source_type(layer, key, feature_filter or FeatureFilter())


def read_grids(
    location: Location,
    progress: Progress,
    encoding: str = "UTF-8",
    split: Callable[[str, Progress], CellGrid] = split_text,
) -> Iterator[CellGrid]:
    """Yield a grid for each sheet or layer at `location`, or for the one that it names."""
    try:
        if location.suffix in _SPREADSHEET_SUFFIXES + _DATABASE_SUFFIXES:
            yield from _read_worksheets(location, progress)
        elif location.path.stat().st_size > MAX_TEXT_BYTES:
            message = tr("The file is over {limit:,} MB. Save the table as a GeoPackage.")
            raise AccuracyError(message, code="file_too_large", limit=MAX_TEXT_BYTES // 10**6)
        else:
            yield split(
                location.path.read_bytes().removeprefix(BOM_UTF8).decode(encoding), progress
            )
    except (UnicodeError, LookupError):
        message = tr(
            "It is not {encoding} text. Save it as “CSV UTF-8”, or as an XLSX or ODS file, or "
            "load it as a layer and set the layer's encoding."
        )
        raise AccuracyError(message, code="wrong_encoding", encoding=encoding) from None
    except OSError as error:
        message = tr("The file cannot be read ({cause}).")
        raise AccuracyError(
            message, code="unreadable_file", cause=error.strerror or error
        ) from None


def _read_worksheets(location: Location, progress: Progress) -> Iterator[CellGrid]:
    with capture_gdal_errors(), gdal.config_options(_RAW_CELL_OPTIONS):
        dataset = open_vector(location.path)
        layers = list_layers(dataset)
    names = tuple(layer.GetName() for layer in layers)
    if location.layer is None:
        layers = [layer for layer in layers if layer.GetGeomType() == ogr.wkbNone] or layers
    else:
        layers = [item for item in layers if item.GetName().casefold() == location.layer.casefold()]
        if not layers:
            message = tr("It has no sheet “{name}”. Its sheets are: {sheets}.")
            sheets = format_list(names)
            raise AccuracyError(message, code="missing_sheet", name=location.layer, sheets=sheets)
    has_field_names = location.suffix in _DATABASE_SUFFIXES
    for layer in layers:
        # GDAL parses a sheet when it is first read.
        with capture_gdal_errors() as failures, gdal.config_options(_RAW_CELL_OPTIONS):
            header = tuple(field.GetName() for field in layer.schema)
            rows: list[Row] = [header] if has_field_names else []
            for index, feature in enumerate(layer):
                if index % _PROGRESS_INTERVAL == 0:
                    progress.check_cancelled()
                if not has_field_names:  # restore the blank rows that OGR skips
                    rows += [()] * (feature.GetFID() - len(rows) - 1)
                rows.append(tuple(map(feature.GetFieldAsString, range(len(header)))))
            if failures:
                raise OSError(failures[0])
        yield CellGrid(rows, name=layer.GetName(), sheet_names=names)


class FileSource(TableSource):
    """A text file or spreadsheet, in the columns that QGIS shows."""

    def __init__(self, layer: QgsVectorLayer, key: str, feature_filter: FeatureFilter) -> None:
        self._location = (
            None if _SPLIT_OPTIONS.search(layer.source()) else Location.from_layer(layer)
        )
        encoding = layer.dataProvider().encoding()
        self._encoding = (
            locale.getpreferredencoding(False) if encoding in ("", "System") else encoding
        )
        super().__init__(layer, key, feature_filter)

    def get_field_index(self, name: str, parameter: str | None = None) -> int:
        is_suspect = not self.has_field(name) or any(
            map(_UNNAMED_FIELD.fullmatch, self.field_names)
        )
        if is_suspect and self._has_title_as_header:
            message = tr(
                "“{table}” has a title above its column names, which QGIS has taken for them. "
                "Delete the title from the file, or add it as delimited text and set "
                "“Number of header lines to discard”."
            )
            raise AccuracyError(message, self.key, code="title_as_header", table=self.name)
        return super().get_field_index(name, parameter)

    @cached_property
    def _has_title_as_header(self) -> bool:
        if self._location is not None and self.header is None:
            with suppress(AccuracyError):  # QGIS can read some files that `read_grids` cannot
                rows = next(
                    read_grids(self._location, NO_PROGRESS, self._encoding), CellGrid([])
                ).rows
                return any(map(drop_blanks, rows[: find_header_index(rows) or 0]))
        return False

    def _read_features(
        self,
        indices: list[int],
        progress: Progress,
        points: bool,
        geometries: bool,
        ids: np.ndarray | None = None,
    ) -> FeatureColumns:
        """Drop the blank rows and totals, which QGIS gives as features without a geometry."""
        is_point_layer = QgsWkbTypes.flatType(self.wkb_type) == Qgis.WkbType.Point
        features = super()._read_features(
            indices, progress, points or is_point_layer, geometries, ids
        )
        is_suspect = np.full(len(features.ids), self.geometry_kind is GeometryKind.NONE)
        if features.xy is not None:
            is_suspect = np.isnan(features.xy[:, 0])
        is_data, totals = ~is_suspect | (ids is not None), set[int]()
        if not is_data.all():
            rows = self._read_data_rows(progress, features.ids[is_suspect])
            if any(map(get_totals_name, rows.values())):
                rows = self._read_data_rows(progress)
                row_ids = list(rows)
                totals = {row_ids[index] for index in find_record_totals(list(rows.values()))}
            is_data |= np.isin(features.ids, list(rows.keys() - totals))
        columns, shapes = features.columns, features.geometries
        if not is_data.all():
            columns = [take_cells(cells, np.flatnonzero(is_data)) for cells in columns]
            shapes = shapes and list(compress(shapes, is_data))
        xy = features.xy[is_data] if points and features.xy is not None else None
        totals_count = int(np.isin(features.ids[~is_data], list(totals)).sum())
        skipped_count = int((~is_data).sum())
        return FeatureColumns(
            features.ids[is_data], columns, xy, shapes, totals_count, skipped_count
        )

    def _read_data_rows(self, progress: Progress, ids: np.ndarray | None = None) -> dict[int, Row]:
        names = self.field_names
        features = self._snapshot.read_features(range(len(names)), progress, ids=ids)
        rows = zip(features.ids.tolist(), zip(*features.columns))
        return {feature_id: row for feature_id, row in rows if is_data_row(row, names)}


class SheetSource(FileSource):
    """A text file or spreadsheet in which QGIS sees no geometry. It is parsed from its cells.

    Longitude and latitude columns, or Earth Engine's `.geo` column, make it a point layer.
    """

    def _capture_layer(self, layer: QgsVectorLayer, feature_filter: FeatureFilter) -> None:
        self._sheet: Sheet | None = None
        self._sheet_names: tuple[str, ...] = ()
        self._snapshot_row_count = 0
        is_whole_file = (
            self._location is not None
            and self._location.path.is_file()
            and feature_filter == FeatureFilter()
            and not (layer.subsetString() or layer.isModified())
            and layer.fields().count() == layer.dataProvider().fields().count()  # no joins
        )
        self._file = self._location if is_whole_file else None
        if self._file is None:
            super()._capture_layer(layer, feature_filter)

    def load_file(self, progress: Progress) -> None:
        if self._sheet is None:
            with wrap_input_errors(f"“{self.name}”", self.key):
                sheet = self._read_sheet(progress.slice_range(0, 0.7), progress.slice_range(0.7, 1))
                self._sheet = sheet if self.keeps_totals else sheet.drop_totals()

    def _read_sheet(self, read_progress: Progress, parse_progress: Progress) -> Sheet:
        if self._file is None:
            features = self._snapshot.read_features(range(self._fields.count()), read_progress)
            self._snapshot_row_count = len(features.ids)
            rows: list[Row] = list(zip(*features.columns))
            return Sheet.from_rows(self._fields.names(), rows, progress=parse_progress)
        split = split_plain_text if self._file.suffix == ".txt" else split_text
        grid = next(read_grids(self._file, read_progress, self._encoding, split), CellGrid([]))
        sheet, self._sheet_names = Sheet.from_grid(grid, parse_progress), grid.sheet_names
        is_cover = not sheet.rows or len(drop_blanks(sheet.header)) < 2
        if is_cover and len(grid.sheet_names) > 1 and self._file.layer is None:
            message = tr("The sheet “{name}” holds no table. {sheet_list}")
            values = {"name": grid.name, "sheet_list": self._format_sheets()}
            raise AccuracyError(message, code="cover_sheet", **values)
        return sheet

    def _format_sheets(self) -> str:
        message = tr(
            "The workbook's sheets are: {sheets}. To read another, load it as a layer, or add "
            "|layername= and its name to the path."
        )
        return message.format(sheets=format_list(self._sheet_names))

    def format_fields(self) -> str:
        fields = super().format_fields()
        return f"{fields} {self._format_sheets()}" if len(self._sheet_names) > 1 else fields

    @property
    def sheet(self) -> Sheet:
        self.load_file(NO_PROGRESS)
        return self._sheet or Sheet((), [])

    @property
    def header(self) -> list[Any] | None:
        if self._file is None or not self.sheet.header:
            return None
        return [None if is_blank(cell) else unescape_formula(cell) for cell in self.sheet.header]

    @property
    def field_names(self) -> tuple[str, ...]:
        names = [
            f"field_{number}" if is_blank(cell) else unescape_formula(str(cell).strip())
            for number, cell in enumerate(self.sheet.header, 1)
        ]
        return tuple(make_unique_names(names))

    @property
    def crs(self) -> QgsCoordinateReferenceSystem:
        return self._crs if self._coordinates is None else self._wgs84

    @cached_property
    def _wgs84(self) -> QgsCoordinateReferenceSystem:
        with protect_crs_definitions():
            return QgsCoordinateReferenceSystem("EPSG:4326")

    @property
    def wkb_type(self) -> Qgis.WkbType:
        return self._wkb_type if self._coordinates is None else Qgis.WkbType.Point

    @cached_property
    def _coordinates(self) -> np.ndarray | None:
        """Each row's longitude and latitude, if the table has them and they are valid degrees."""
        sheet, names = self.sheet, self.field_names
        axes = [list(filter(pattern.fullmatch, names)) for pattern in _COORDINATE_FIELDS]
        options = []
        if ".geo" in names:
            with suppress(ValueError, LookupError, TypeError):
                cells = sheet.get_column(names.index(".geo"))
                options.append(np.array(list(map(_parse_geojson_point, cells)), float))
        if all(len(axis) == 1 for axis in axes):
            columns = (sheet.get_column(names.index(axis[0])) for axis in axes)
            with suppress(AccuracyError):
                options.append(np.transpose([_parse_degrees(c, sheet.semicolons) for c in columns]))
        for xy in options:
            is_valid = (abs(xy.reshape(-1, 2)) <= (360, 90)).all(axis=1)
            if is_valid.sum() > np.isfinite(xy).sum() / 4:  # most of the rows that have numbers
                return np.where(is_valid.reshape(-1, 1), xy, np.nan)
        return None

    def _read_features(
        self,
        indices: list[int],
        progress: Progress,
        points: bool,
        geometries: bool,
        ids: np.ndarray | None = None,
    ) -> FeatureColumns:
        sheet, xy = self.sheet, self._coordinates if points or geometries else None
        progress.check_cancelled()
        shapes = None
        if geometries and xy is not None:
            shapes = list(iterate_point_geometries(Points(xy[:, 0], xy[:, 1], self.crs)))
        return FeatureColumns(
            np.arange(1, len(sheet.rows) + 1),
            [sheet.get_column(index) for index in indices],
            xy if points else None,
            shapes,
            sheet.totals_row_count,
            max(0, self._snapshot_row_count - len(sheet.rows)),
        )

    def _build_column(self, index: int, values: list[Any]) -> FieldColumn:
        return FieldColumn.from_values(self.field_names[index], convert_numeric_text(values))


def _parse_geojson_point(text: str | None) -> tuple[float, float]:
    """Return NaN for an empty geometry. Raise ValueError for any but a point in WGS 84."""
    geometry = json.loads(text) if text else {"coordinates": []}
    if not geometry["coordinates"]:
        return np.nan, np.nan
    if geometry["type"] != "Point" or "crs" in geometry:
        raise ValueError(text)
    return geometry["coordinates"][0], geometry["coordinates"][1]


def _parse_degrees(cells: list[Any], semicolons: bool) -> np.ndarray:
    """Return NaN for a cell that is not a number, so that its row is counted as unlocated."""
    with suppress(AccuracyError):
        return parse_numbers(cells, semicolons)
    return parse_numbers([cell if is_number(cell) else None for cell in cells], semicolons)
