"""The outputs of one run: staged as they are written, and published only if the run succeeds."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import AbstractContextManager, ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from qgis.core import (
    Qgis,
    QgsMapLayer,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingException,
    QgsProcessingFeedback,
    QgsProcessingLayerPostProcessorInterface,
    QgsProcessingUtils,
)
from qgis.PyQt import sip

from ...core.i18n import tr
from ...core.messages import format_list
from ...core.notices import Notice
from ...core.progress import NO_PROGRESS, Progress
from ..sources.gdal_files import list_geopackage_layers
from ..sources.geometries import Points
from ..sources.records import (
    Columns,
    FieldColumn,
    Records,
    build_typed_columns,
    iterate_point_geometries,
    to_python_value,
)
from ..sources.tables.source import Table, TableSource
from .destinations import Destination, Medium, get_driver_name, get_written_path
from .staging import PUBLISH_LOCK, StagingArea, publish_files
from .vector_writer import build_fields, write_features, write_vector_file

Style = Callable[[Any], None]  # is called with the loaded layer, on the main thread

_LAYER_HINTS = {
    "sink": QgsProcessingUtils.LayerHint.Vector,
    "rasterDestination": QgsProcessingUtils.LayerHint.Raster,
}


class Outputs:
    """A context manager that publishes all outputs on a normal exit, and none on an exception.

    A method that writes the output `key` does nothing if that output was not requested.

    Parameters
    ----------
    algorithm, parameters, context, feedback
        Those of `processAlgorithm`.
    destinations
        The result of `resolve_destinations`.
    """

    def __init__(
        self,
        algorithm: QgsProcessingAlgorithm,
        parameters: dict[str, Any],
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        destinations: Mapping[str, Destination],
    ) -> None:
        self.results: dict[str, Any] = {}  # complete after the exit
        self.destinations = destinations
        self.returns_document = bool(feedback.property("returns_document"))  # set by the window
        self._algorithm, self._parameters = algorithm, parameters
        self._context, self._feedback = context, feedback
        self._progress = Progress(is_cancelled=feedback.isCanceled)
        self._staging_areas: dict[str, StagingArea] = {}
        self._provider_records: dict[str, Records] = {}
        self._written_styles: dict[str, Style | None] = {}  # has a key for each written output
        self._rollback = ExitStack()  # unwound only on failure
        self._cleanup = ExitStack()

    def __enter__(self) -> Outputs:
        with ExitStack() as cleanup:
            for key, destination in self.destinations.items():
                if destination.location and destination.medium is not Medium.PROVIDER:
                    self._staging_areas[key] = StagingArea.create(destination, destination.location)
                    cleanup.callback(self._staging_areas[key].remove_directory)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, error_type: type[BaseException] | None, *details: object) -> None:
        with self._cleanup, PUBLISH_LOCK, self._rollback:
            if error_type is None:
                self._publish_all()
                self._rollback.pop_all()

    def is_requested(self, key: str) -> bool:
        return key in self.destinations

    def set_number(self, key: str, value: float | None) -> None:
        """Set the numeric output `key`; NaN becomes None."""
        self.results[key] = to_python_value(value)

    def log_info(self, text: str) -> None:
        self._feedback.pushInfo(text)

    def log_notices(self, notices: Iterable[Notice]) -> None:
        """Log `notices`, the important ones as warnings."""
        for notice in notices:
            (self._feedback.pushWarning if notice.important else self.log_info)(notice.text)

    def stage_path(self, key: str, style: Style | None = None) -> Path:
        """Mark the requested output `key` as written, and return the file or directory to write."""
        self._written_styles[key] = style
        return self._staging_areas[key].path

    def convert_os_errors(self, key: str) -> AbstractContextManager[None]:
        """Return a context in which an OSError becomes an error that names the output `key`."""
        return self.destinations[key].convert_os_errors()

    def write_text(self, key: str, build_text: Callable[[], str]) -> None:
        """Write the result of `build_text` as UTF-8."""
        if self.is_requested(key):
            content = build_text().encode(errors="replace")
            with self.convert_os_errors(key):
                self.stage_path(key).write_bytes(content)

    def write_table(self, key: str, build_columns: Callable[[], Columns]) -> None:
        """Write the result of `build_columns` as a table without geometry."""
        if self.is_requested(key):
            columns = build_typed_columns(build_columns())
            written_columns = self._write_layer(key, Records(columns), None)
            _require_matrix_labels(self.destinations[key], columns, written_columns)

    def write_points(
        self,
        key: str,
        points: Points,
        columns: Columns,
        style: Style | None = None,
        typed_columns: Iterable[FieldColumn] = (),
    ) -> None:
        """Write a point layer with `columns`, followed by the typed columns `typed_columns`."""
        if self.is_requested(key):
            all_columns, geometries = (
                [*build_typed_columns(columns), *typed_columns],
                iterate_point_geometries(points),
            )
            records = Records(all_columns, [], geometries, Qgis.WkbType.Point, points.crs)
            self._write_layer(key, records, style)

    def write_annotated(
        self,
        key: str,
        source: TableSource,
        table: Table,
        columns: Columns,
        style: Style | None = None,
        rows: np.ndarray | None = None,
        replaced_fields: Collection[str] = (),
        redact: Callable[[str], str] | None = None,
    ) -> None:
        """Write features of an input, with added columns.

        Parameters
        ----------
        key
            The output's key.
        source, table
            The input, and the rows that were read from it.
        columns
            The added columns, with a value for each written row.
        style
            Styles the layer if it is loaded.
        rows
            A mask or indices of the rows of `table` to write. Indices may repeat. Default: all.
        replaced_fields
            Lower-case names of input fields that are dropped in favour of an added column.
            In any other collision, the input field is renamed.
        redact
            Is applied to the input's field names and text values.
        """
        if self.is_requested(key):
            feature_ids = table.feature_ids if rows is None else table.feature_ids[rows]
            records, added = (
                source.read_records(feature_ids, self._progress),
                build_typed_columns(columns),
            )
            carried = [
                column
                for column in records.input_columns
                if column.name.casefold() not in replaced_fields
                and not _is_redundant(column, added)
            ]
            if redact:
                carried = [column.map_text(redact) for column in carried]
            self._write_layer(key, replace(records, columns=added, input_columns=carried), style)

    def _write_layer(self, key: str, records: Records, style: Style | None) -> list[FieldColumn]:
        destination = self.destinations[key]
        self._written_styles[key] = style
        with destination.convert_os_errors():
            if destination.medium is Medium.PROVIDER:
                self._provider_records[key] = records
                columns = records.deduplicate_names()
            elif destination.medium is Medium.MEMORY:
                columns = self._write_memory_layer(destination, records)
            else:
                columns = write_vector_file(self._staging_areas[key], records, self._progress)
        for original, written in zip(records.input_columns + records.columns, columns):
            if original.name != written.name:
                message = tr("The field “{old}” is written as “{new}”.")
                self.log_info(message.format(old=original.name, new=written.name))
        return columns

    def _write_memory_layer(self, destination: Destination, records: Records) -> list[FieldColumn]:
        columns = records.deduplicate_names()
        sink, layer_id = QgsProcessingUtils.createFeatureSink(
            destination.address,
            self._context,
            build_fields(columns),
            records.geometry_type,
            records.crs,
        )
        self._rollback.callback(self._context.temporaryLayerStore().removeMapLayer, layer_id)
        write_features(sink, columns, records.geometries, self._progress)
        self.results[destination.key] = layer_id
        return columns

    def _write_provider_layer(self, key: str, records: Records) -> None:
        columns = records.deduplicate_names()
        with self.convert_os_errors(key):
            try:
                sink, self.results[key] = self._algorithm.parameterAsSink(
                    self._parameters,
                    key,
                    self._context,
                    build_fields(columns),
                    records.geometry_type,
                    records.crs,
                )
            except QgsProcessingException as error:
                raise OSError(str(error)) from None
            write_features(
                sink, columns, records.geometries, NO_PROGRESS
            )  # it cannot be rolled back
            if not sink.flushBuffer():
                raise OSError(sink.lastError())

    def _publish_all(self) -> None:
        self._progress.check_cancelled()
        areas = {
            key: area for key, area in self._staging_areas.items() if key in self._written_styles
        }
        for key, records in self._provider_records.items():
            self._write_provider_layer(key, records)
        publish_files(list(areas.values()), self._rollback)
        self.results.update({key: _get_published_uri(area) for key, area in areas.items()})
        for key, style in self._written_styles.items():
            self._load_on_completion(self.destinations[key], style)

    def _load_on_completion(self, destination: Destination, style: Style | None) -> None:
        hint = _LAYER_HINTS.get(self._algorithm.parameterDefinition(destination.key).type())
        if destination.project is None or hint is None:
            return
        uri = self.results[destination.key]
        details = QgsProcessingContext.LayerDetails(
            destination.layer_name, destination.project, destination.key, hint
        )
        self._context.addLayerToLoadOnCompletion(uri, details)
        if style:
            post_processor = _StylePostProcessor(style)
            self._context.layerToLoadOnCompletionDetails(uri).setPostProcessor(post_processor)
            sip.transferto(post_processor, post_processor)  # or Python frees it before it is called


class _StylePostProcessor(QgsProcessingLayerPostProcessorInterface):
    def __init__(self, style: Style) -> None:
        super().__init__()
        self._style = style

    def postProcessLayer(
        self, layer: QgsMapLayer, context: QgsProcessingContext, feedback: QgsProcessingFeedback
    ) -> None:
        self._style(layer)
        layer.triggerRepaint()


def _require_matrix_labels(
    destination: Destination, columns: list[FieldColumn], written_columns: list[FieldColumn]
) -> None:
    """A field named like a row is a class of a matrix, which renaming would make another class."""
    row_labels = set(map(str, columns[0].values)) if columns else set()
    renamed_labels = [
        column.name
        for column, written in zip(columns, written_columns)
        if column.name != written.name and column.name in row_labels
    ]
    if renamed_labels:
        reason = tr(
            "This format cannot use these classes as field names: {classes}. Field names must "
            "differ by more than case, and a Shapefile's have at most 10 bytes. Choose a "
            "GeoPackage or CSV file, or recode the classes."
        )
        classes = format_list(renamed_labels)
        raise destination.build_error("output_renames_classes", reason, classes=classes)


def _is_redundant(column: FieldColumn, added_columns: list[FieldColumn]) -> bool:
    """Return whether an added column has the name and all non-null values of `column`."""
    return any(
        column.name.casefold() == added.name.casefold()
        and all(
            value is None or str(value) == str(added_value)
            for value, added_value in zip(column.values, added.values)
        )
        for added in added_columns
    )


def _get_published_uri(area: StagingArea) -> str:
    address, location = area.destination.address, area.location
    if location.suffix == ".shp":
        return str(get_written_path(Path(address)))
    is_shared = location.suffix == ".gpkg" and len(list_geopackage_layers(location.path) or []) > 1
    if location.layer and (is_shared or get_driver_name(location.suffix) == "SQLite"):
        return f"{address}|layername={location.layer}"
    return address
