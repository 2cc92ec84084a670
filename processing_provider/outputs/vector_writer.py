"""Writing of records to a feature sink or a vector file, within the limits of its format."""

from __future__ import annotations

import csv
import itertools
import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

from osgeo import ogr
from qgis.core import (
    Qgis,
    QgsCoordinateTransformContext,
    QgsFeature,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsGeometry,
    QgsVectorFileWriter,
    QgsWkbTypes,
)
from qgis.PyQt import sip

from ...core.i18n import tr
from ...core.progress import Progress
from ...core.tables.cells import escape_formula
from ..sources.gdal_files import capture_gdal_errors, list_layers, open_vector
from ..sources.records import FieldColumn, FieldType, Records, make_unique_names
from .destinations import Destination, get_driver_name, get_written_path
from .staging import StagingArea

_ROWS_PER_CANCEL_CHECK = 2_000
_MAX_DBF_NAME_BYTES = 10
_MAX_DBF_TEXT_BYTES = 254
_MAX_DBF_INTEGER_DIGITS = 18
_MAX_DBF_FIELDS = 255
_MAX_SPREADSHEET_ROWS = 2**20 - 1
_ODS_FORMULA_PREFIX = "of:="  # the only text that OGR writes to a spreadsheet as a formula


def build_fields(columns: Sequence[FieldColumn]) -> QgsFields:
    fields = QgsFields()
    for column in columns:
        fields.append(column.field)
    return fields


def write_features(
    sink: QgsFeatureSink,
    columns: Sequence[FieldColumn],
    geometries: Iterable[QgsGeometry] | None,
    progress: Progress,
) -> None:
    """Add a feature to `sink` for each row of `columns`, or raise OSError."""
    feature = QgsFeature(build_fields(columns))
    add_feature, flag = sink.addFeature, QgsFeatureSink.Flag.FastInsert
    rows = map(list, zip(*(column.values for column in columns)))
    for index, (row, geometry) in enumerate(zip(rows, geometries or itertools.repeat(None))):
        if index % _ROWS_PER_CANCEL_CHECK == 0:
            progress.check_cancelled()
        feature.setAttributes(row)
        if geometry is not None:
            feature.setGeometry(geometry)
        if not add_feature(feature, flag):
            raise OSError(sink.lastError())


def write_vector_file(area: StagingArea, records: Records, progress: Progress) -> list[FieldColumn]:
    """Write `records` in the format of the destination, and return the columns as written."""
    suffix, path = area.location.suffix, area.path
    if suffix in (".csv", ".tsv"):
        return _write_delimited_text(path, records, progress)
    if suffix in (".xlsx", ".ods"):
        records = _fit_to_spreadsheet(area.destination, records)
    if suffix == ".dbf":
        records = Records(
            records.columns + _build_coordinate_columns(records), records.input_columns
        )
        path = path.with_suffix(".shp")  # without geometries, the driver writes only the .dbf
    if suffix in (".shp", ".dbf"):
        columns = _fit_to_dbf(area.destination, records.deduplicate_names(_MAX_DBF_NAME_BYTES))
    else:
        columns = records.deduplicate_names()
    write_ogr_layer(path, area.location.layer, records, columns, progress)
    return columns


def write_ogr_layer(
    path: Path,
    layer_name: str | None,
    records: Records,
    columns: list[FieldColumn],
    progress: Progress,
) -> None:
    """Write `columns`, with the geometries of `records`, to a new file, or raise OSError."""
    options = _build_options(path, layer_name, records, columns)
    with capture_gdal_errors() as failures:
        writer = QgsVectorFileWriter.create(
            str(path),
            build_fields(columns),
            records.geometry_type,
            records.crs,
            QgsCoordinateTransformContext(),
            options,
        )
        try:
            if writer.hasError() != QgsVectorFileWriter.WriterError.NoError:
                raise OSError(writer.errorMessage())
            write_features(writer, columns, records.geometries, progress)
        finally:
            sip.delete(writer)  # closes the file now, though a traceback may keep the writer
        if not get_written_path(path).exists():  # QGIS appends .geojson to .json, and so on
            for file in list(path.parent.iterdir()):
                if file.stem == path.name:
                    file.rename(path)
        has_choices = any(column.choices for column in columns)
        if not failures and options.driverName == "GPKG" and has_choices:
            _add_field_domains(path, columns)
        if failures:
            raise OSError(failures[0])
        _require_all_rows(get_written_path(path), len(records))


def _build_options(
    path: Path, layer_name: str | None, records: Records, columns: list[FieldColumn]
) -> QgsVectorFileWriter.SaveVectorOptions:
    options = QgsVectorFileWriter.SaveVectorOptions()
    options.driverName = get_driver_name(path.suffix.lower())
    options.fileEncoding = "UTF-8"
    options.layerName = layer_name
    if options.driverName in ("GPKG", "SQLite"):
        names = [column.name for column in columns]
        id_name, geometry_name = make_unique_names(["fid", "geom"], reserved=names)
        options.layerOptions = [f"FID={id_name}", f"GEOMETRY_NAME={geometry_name}", "LAUNDER=NO"]
    if options.driverName == "SQLite" and records.geometries is None:
        options.datasourceOptions = ["METADATA=NO"]  # or OGR lists spatial tables only
    return options


def _add_field_domains(path: Path, columns: list[FieldColumn]) -> None:
    """Store the choices as coded domains, which QGIS and field apps show as drop-down lists."""
    dataset = open_vector(path, update=True)
    layer = dataset.GetLayer(0)
    if layer is None:
        raise OSError(tr("the file is incomplete"))
    for column in columns:
        if column.choices:
            index = layer.GetLayerDefn().GetFieldIndex(column.name)
            field_type = layer.GetLayerDefn().GetFieldDefn(index).GetType()
            codes = {str(code): name for code, name in column.choices.items()}
            # Layers of one file may share a domain's name only if they share its codes.
            name = f"classes_{zlib.crc32(repr((field_type, codes)).encode()):08x}"
            domain = ogr.CreateCodedFieldDomain(name, "", field_type, ogr.OFSTNone, codes)
            dataset.AddFieldDomain(domain)
            field = ogr.FieldDefn(column.name, field_type)
            field.SetDomainName(name)
            layer.AlterFieldDefn(index, field, ogr.ALTER_DOMAIN_FLAG)


def _require_all_rows(path: Path, expected_count: int) -> None:
    """Read the last row back, since some drivers report no error when the disk is full."""
    dataset = open_vector(path)
    if expected_count == 0:
        return
    for layer in list_layers(dataset):
        if (row_count := layer.GetFeatureCount()) >= expected_count:
            layer.SetNextByIndex(row_count - 1)
            if layer.GetNextFeature() is not None:
                return
    raise OSError(tr("the file is incomplete"))


def _fit_to_dbf(destination: Destination, columns: list[FieldColumn]) -> list[FieldColumn]:
    if len(columns) > _MAX_DBF_FIELDS:
        reason = tr("A Shapefile holds at most {limit} fields. Choose a GeoPackage.")
        raise destination.build_error("output_too_many_fields", reason, limit=_MAX_DBF_FIELDS)
    for column in columns:
        texts = {value for value in column.values if isinstance(value, str)}
        if any(len(text.encode()) > _MAX_DBF_TEXT_BYTES for text in texts):
            reason = tr("The text in “{field}” is too long for a Shapefile. Choose a GeoPackage.")
            raise destination.build_error("output_text_too_long", reason, field=column.name)
    return list(map(_limit_integer_width, columns))


def _limit_integer_width(column: FieldColumn) -> FieldColumn:
    """OGR reads the integers of a wider .dbf field as reals."""
    field = QgsField(column.field)
    if field.type() == FieldType.INTEGER.value and not field.length():
        width = max((len(str(value)) for value in set(column.values)), default=0)
        field.setLength(_MAX_DBF_INTEGER_DIGITS if width <= _MAX_DBF_INTEGER_DIGITS else 0)
    return FieldColumn(field, column.values)


def _fit_to_spreadsheet(destination: Destination, records: Records) -> Records:
    if len(records) > _MAX_SPREADSHEET_ROWS:
        reason = tr("A spreadsheet holds at most {limit} rows. Choose a GeoPackage or CSV file.")
        raise destination.build_error("output_too_many_rows", reason, limit=_MAX_SPREADSHEET_ROWS)
    added = records.columns + _build_coordinate_columns(records)
    return Records(
        list(map(_escape_formulas, added)), list(map(_escape_formulas, records.input_columns))
    )


def _escape_formulas(column: FieldColumn) -> FieldColumn:
    values = [
        escape_formula(value)
        if isinstance(value, str) and value.startswith(_ODS_FORMULA_PREFIX)
        else value
        for value in column.values
    ]
    return FieldColumn(column.field, values)


def _build_coordinate_columns(records: Records) -> list[FieldColumn]:
    """Return the x and y of points, for a format that has no geometry."""
    geometry_type = QgsWkbTypes.geometryType(records.geometry_type)
    if records.geometries is None or geometry_type != Qgis.GeometryType.Point:
        return []
    vertices = [geometry.vertexAt(0) for geometry in records.geometries]
    return [
        FieldColumn.from_values("point_x", [vertex.x() for vertex in vertices]),
        FieldColumn.from_values("point_y", [vertex.y() for vertex in vertices]),
    ]


def _write_delimited_text(path: Path, records: Records, progress: Progress) -> list[FieldColumn]:
    """Geometries go in a WKT column, with a .prj file, so that QGIS opens the file as a layer."""
    columns = records.deduplicate_names(reserved=[] if records.geometries is None else ["WKT"])
    header = [escape_formula(column.name) for column in columns]
    cells: list[Iterable[object]] = list(map(_format_cells, columns))
    if records.geometries is not None:
        header.append("WKT")
        cells.append(geometry.asWkt() for geometry in records.geometries)
        path.with_suffix(".prj").write_text(records.crs.toWkt(), encoding="utf-8")
    rows = zip(*cells)
    # Excel needs the byte-order mark to decode UTF-8, but some scripts do not expect one.
    is_ascii = all(
        text.isascii()
        for texts in (header, *(column.values for column in columns))
        for text in texts
        if isinstance(text, str)
    )
    with path.open("w", encoding="utf-8" if is_ascii else "utf-8-sig", newline="") as file:
        writer = csv.writer(file, delimiter="\t" if path.suffix.lower() == ".tsv" else ",")
        writer.writerow(header)
        while batch := list(itertools.islice(rows, _ROWS_PER_CANCEL_CHECK)):
            progress.check_cancelled()
            writer.writerows(batch)
    return columns


def _format_cells(column: FieldColumn) -> list[object]:
    if column.field.isNumeric():
        return column.values
    values = [int(value) if isinstance(value, bool) else value for value in column.values]
    escaped = {
        text: escape_formula(text) for text in {item for item in values if isinstance(item, str)}
    }
    return [escaped[value] if isinstance(value, str) else value for value in values]
