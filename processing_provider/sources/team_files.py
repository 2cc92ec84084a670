"""The inputs of a team's exchange: the sample as plots, and the files that come back."""

from __future__ import annotations

import html
import itertools
import math
import re
import zipfile
from contextlib import ExitStack
from functools import lru_cache
from pathlib import Path
from typing import IO, Any
from xml.parsers import expat

import numpy as np
from qgis.core import (
    QgsCoordinateReferenceSystem,
    QgsCoordinateTransformContext,
    QgsProcessingContext,
    QgsProcessingUtils,
    QgsVectorLayer,
)

from ...core.comparison.returned_files import ReturnedFile
from ...core.design import response_fields as fields
from ...core.design import stored_fields
from ...core.design.packages import PlotLayout, index_plot_rows
from ...core.errors import AccuracyError
from ...core.geodesy import HECTARE
from ...core.i18n import tr
from ...core.labels import Label, Legend
from ...core.limits import MAX_SAMPLES
from ...core.progress import Progress
from .crs import build_geodesy, transform_points
from .geometries import Points
from .records import FieldColumn
from .tables.features import FeatureFilter
from .tables.files import create_table_source
from .tables.source import wrap_input_errors
from .tables.value_maps import read_value_map

_METADATA_PREFIX = "thematic_accuracy:"  # of the vocabularies in which the panel saves its form
_BLOCK_BYTES = 2**20
_CELL_DESIGNS = {"stratified", "simple", "systematic"}
_LINE_BREAK = re.compile(r"<br ?/?>|</?(?:div|p)\b[^>]*>", re.IGNORECASE)
_DESCRIPTION_KEY = re.compile(r"^\s*(reference\w*)[ \t]*:", re.MULTILINE | re.IGNORECASE)


class TeamSample:
    """The layer SAMPLES. Create it on the main thread, and then call `read_rows` on any.

    Attributes
    ----------
    keywords
        The layer's metadata that defines the panel's further questions, by vocabulary.
    points, layout
        A point for each row, and the units that the rows form.
    """

    def __init__(
        self,
        layer: QgsVectorLayer,
        feature_filter: FeatureFilter,
        context: QgsCoordinateTransformContext,
    ) -> None:
        self.source, self._context = create_table_source(layer, "SAMPLES", feature_filter), context
        keywords = layer.metadata().keywords()
        self.keywords = {k: v for k, v in keywords.items() if k.startswith(_METADATA_PREFIX)}
        self._choices = read_value_map(layer, stored_fields.REFERENCE)

    def read_rows(self, progress: Progress) -> None:
        source = self.source
        source.load_file(progress)
        self.id_field = stored_fields.find_id_field(source.field_names)
        if not self.id_field:
            template = tr("{arg.samples} needs a field “sample_id” with an id for each unit.")
            raise AccuracyError(template, "samples", code="missing_id_field")
        self.stored_fields = stored_fields.find_stored_fields(source.field_names)
        plot_fields = list(filter(source.has_field, (fields.POINT_ID, fields.PLOT_METRES)))
        names = [self.id_field, *plot_fields, *self.stored_fields.values()]
        self.table = table = source.read_table(names, progress, points=True)
        geodesy = build_geodesy(source.crs)
        if table.points is None or geodesy is None or not len(table):
            template = tr("{arg.samples} must be a layer of points with a CRS, and not empty.")
            raise AccuracyError(template, "samples", code="no_points")
        self.points, self._geodesy = table.points, geodesy
        self._feature_rows = np.arange(len(table))
        ids, numbers = (
            table.get_labels(self.id_field),
            {n: table.get_numbers(n) for n in plot_fields},
        )
        rows = index_plot_rows(ids, numbers.get(fields.POINT_ID), self.id_field)
        metres = numbers.get(fields.PLOT_METRES, [math.nan])[0]
        self._centres = self.points.x[rows].mean(axis=1), self.points.y[rows].mean(axis=1)
        self.layout = PlotLayout(
            ids.values,
            rows,
            *self._convert_to_degrees(self.points.x[rows], self.points.y[rows]),
            self._convert_to_degrees(*self._centres),
            float(metres) if metres > 0 else None,
            self._find_cell_metres(),
        )

    def expand_to_plots(self, grid_size: int, plot_metres: float) -> None:
        """Replace each point of a sample of single points by the sub-points of its plot."""
        layout, point_count = self.layout, grid_size**2
        if len(layout.ids) * point_count > MAX_SAMPLES:
            template = tr("The plots would have {count:,} sub-points, and the limit is {limit:,}.")
            values = {"count": len(layout.ids) * point_count, "limit": MAX_SAMPLES}
            raise AccuracyError(template, "plot_grid", code="too_many_rows", **values)
        x, y = fields.expand_plots(*self._centres, self._geodesy, grid_size, plot_metres)
        self.points = Points(x.ravel(), y.ravel(), self.points.crs)
        self._feature_rows = np.repeat(layout.rows[:, 0], point_count)
        self.layout = PlotLayout(
            layout.ids,
            np.arange(x.size).reshape(x.shape),
            *self._convert_to_degrees(x, y),
            layout.centres,
            plot_metres,
            layout.cell_metres,
        )

    def compute_outlines(self, plot_metres: float) -> tuple[np.ndarray, np.ndarray]:
        """Return the longitudes and latitudes of each unit's ring, as (units, 5) arrays."""
        rings = fields.compute_plot_outlines(*self._centres, self._geodesy, plot_metres)
        return self._convert_to_degrees(*rings)

    def find_class_names(self, legend: Legend | None) -> dict[Label, str]:
        """Return the names in `legend`, in the drop-down list of `reference`, or of `map_class`."""
        field = self.stored_fields.get(stored_fields.MAP_CLASS)
        mapped = self.table.get_labels(field).distinguish_spellings().values if field else ()
        legend_names = dict(legend.names if legend else {})
        return {label: str(label) for label in mapped} | self._choices | legend_names

    def read_columns(self, progress: Progress) -> list[FieldColumn]:
        """Return the sample's fields for each of `points`, with those that describe its plots."""
        feature_ids, layout = self.table.feature_ids[self._feature_rows], self.layout
        columns = self.source.read_records(feature_ids, progress).input_columns
        added: dict[str, Any] = {}
        if len(feature_ids) > len(self.table):
            added[fields.POINT_ID] = np.tile(np.arange(layout.grid_size**2) + 1, len(layout.ids))
            added[fields.PLOT_METRES] = np.full(len(feature_ids), layout.plot_metres)
            if not self.source.has_field(stored_fields.SAMPLE_ID):
                added[stored_fields.SAMPLE_ID] = np.repeat(layout.ids, layout.grid_size**2).tolist()
        return [
            *(column for column in columns if column.name.lower() not in ("fid", *added)),
            *(FieldColumn.from_values(name, values) for name, values in added.items()),
        ]

    def _convert_to_degrees(self, x: np.ndarray, y: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        points = _transform_to_wgs84(Points(x.ravel(), y.ravel(), self.points.crs), self._context)
        if not points.is_located.all():
            template = tr("{count:,} points of {arg.samples} have no location on the globe.")
            count = int((~points.is_located).sum())
            raise AccuracyError(template, "samples", code="unlocated_points", count=count)
        longitudes = points.x - 360 * np.rint(points.x / 360)
        return longitudes.reshape(x.shape), points.y.reshape(x.shape)

    def _find_cell_metres(self) -> float | None:
        """Return the side of a square with the mean area of the cells that were sampled."""
        names = (stored_fields.DESIGN, stored_fields.TOTAL_HECTARES, stored_fields.TOTAL_UNITS)
        if not self.stored_fields.keys() >= set(names):
            return None
        design, *totals = (self.stored_fields[name] for name in names)
        hectares, cell_count = (float(self.table.get_numbers(name)[0]) for name in totals)
        is_raster = _CELL_DESIGNS.issuperset(self.table.get_labels(design).values)
        if not (is_raster and hectares > 0 and cell_count > 0):
            return None
        return round(math.sqrt(hectares * HECTARE / cell_count), 3)


class ReturnedFileReader:
    """A table, layer, KML or KMZ file of FILES. Create it on the main thread."""

    def __init__(self, source: str, context: QgsProcessingContext) -> None:
        self._path, self._context = Path(source.partition("|")[0]), context.transformContext()
        self._source = None
        if self._path.suffix.lower() not in (".kml", ".kmz"):
            layer = QgsProcessingUtils.mapLayerFromString(source, context, False)
            if not isinstance(layer, QgsVectorLayer):
                options = QgsVectorLayer.LayerOptions(False)
                options.skipCrsValidation = True
                layer = QgsVectorLayer(source, self._path.name, "ogr", options)
            if not layer.isValid():
                raise _build_unreadable_error(self._path)
            self._source = create_table_source(layer, "FILES")

    def read_file(self, progress: Progress) -> ReturnedFile:
        source, name = self._source, self._path.name
        if source is None:
            with wrap_input_errors(f"“{name}”", "FILES"):
                return _read_kml(self._path, progress)
        source.load_file(progress.slice_range(0, 0.7))
        table = source.read_table(source.field_names, progress.slice_range(0.7, 1), points=True)
        x = y = np.full(len(table), np.nan)
        if table.points is not None and table.points.crs.isValid():
            points = _transform_to_wgs84(table.points, self._context)
            x, y = points.x, points.y
        columns = {field: table.get_column(field) for field in source.field_names}
        return ReturnedFile(name, columns, x, y, source.sheet.semicolons)


def _transform_to_wgs84(points: Points, context: QgsCoordinateTransformContext) -> Points:
    return transform_points(points, QgsCoordinateReferenceSystem("EPSG:4326"), context)


def _build_unreadable_error(path: Path) -> AccuracyError:
    template = tr("“{file}” cannot be read as a table, a layer of points or a KML file.")
    return AccuracyError(template, "FILES", code="unreadable_file", file=path.name)


def _read_kml(path: Path, progress: Progress) -> ReturnedFile:
    """Not through OGR, whose LIBKML driver is optional and whose KML driver drops the data."""
    try:
        with ExitStack() as stack:
            file: IO[bytes] = stack.enter_context(path.open("rb"))
            if path.suffix.lower() == ".kmz":
                archive = stack.enter_context(zipfile.ZipFile(file))
                name = next((n for n in archive.namelist() if n.lower().endswith(".kml")), "")
                file = stack.enter_context(archive.open(name))
            rows, locations = _parse_placemarks(file, progress)
        x, y = np.array(locations, float).reshape(-1, 2).T
    except (OSError, ValueError, KeyError, zipfile.BadZipFile, expat.ExpatError):
        raise _build_unreadable_error(path) from None
    headers = dict.fromkeys(itertools.chain.from_iterable(rows))
    return ReturnedFile(path.name, {key: [row.get(key) for row in rows] for key in headers}, x, y)


def _parse_placemarks(
    file: IO[bytes], progress: Progress
) -> tuple[list[dict[str, str]], list[str]]:
    """Return the data of each placemark, and their longitudes and latitudes, interleaved."""
    rows: list[dict[str, str]] = []
    locations: list[str] = []
    chunks: list[str] = []  # of text, since the last end tag
    attributes: dict[str, dict[str, str]] = {}  # of the last start tag of each name
    texts: dict[str, str] = {}  # of the elements of the current placemark
    row: dict[str, str] = {}

    def handle_end(tag: str) -> None:
        if tag == "value" or tag == "SimpleData":
            name = attributes.get("Data" if tag == "value" else tag, {}).get("name", "")
            row[name] = "".join(chunks)
        elif tag == "description" or tag == "coordinates":
            texts[tag] = "".join(chunks)
        elif tag == "Point":
            texts[tag] = texts.get("coordinates", "")
        elif tag == "Placemark":
            rows.append(row | _parse_description(texts.get("description", "")))
            locations.extend((texts.get("Point") or "nan,nan").split(",")[:2])
            del attributes[tag]
        if "Placemark" not in attributes:  # a document or folder has a description too
            row.clear()
            texts.clear()
        chunks.clear()

    parser = expat.ParserCreate()
    parser.StartElementHandler = attributes.__setitem__
    parser.CharacterDataHandler, parser.EndElementHandler = chunks.append, handle_end
    while block := file.read(_BLOCK_BYTES):
        progress.check_cancelled()
        parser.Parse(block)
    parser.Parse(b"", True)
    return rows, locations


@lru_cache(maxsize=1024)
def _parse_description(description: str) -> dict[str, str]:
    """Return the values of the lines `reference…: value`. Text before them is the label."""
    if _LINE_BREAK.search(description):  # Google Earth on the web saves HTML
        description = html.unescape(_LINE_BREAK.sub("\n", description))
    opening, *parts = _DESCRIPTION_KEY.split(description)
    pairs = [(stored_fields.REFERENCE, opening), *zip(parts[::2], parts[1::2])]
    return {key.lower(): text.strip() for key, text in pairs if text.strip()}
