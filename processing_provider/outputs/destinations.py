"""The destination of each output, resolved and validated before the work starts."""

from __future__ import annotations

import os
import re
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cache
from pathlib import Path
from typing import Any

from qgis.core import (
    QgsDataSourceUri,
    QgsProcessingAlgorithm,
    QgsProcessingContext,
    QgsProcessingOutputLayerDefinition,
    QgsProcessingParameterDefinition,
    QgsProcessingParameters,
    QgsProject,
    QgsVectorFileWriter,
)

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.messages import format_message
from ..sources.gdal_files import list_geopackage_layers
from ..sources.locations import Location, list_dependencies, locate_source

_PROVIDER_PREFIX = re.compile(r"\w{3,}:")  # longer than a Windows drive letter
_INPUT_TYPES = ("source", "layer", "vector", "raster", "multilayer", "file")
_LOSSY_DRIVERS = ("DGN", "DXF", "GPX", "MapInfo File", "MapInfo MIF", "PGDUMP")


class Medium(Enum):
    FILE = "file"
    DIRECTORY = "directory"
    MEMORY = "memory"
    PROVIDER = "provider"  # a database table, or rows appended to a layer: QGIS writes these


class ProtectedFiles:
    """The locations that parameters use, indexed by file, since a mosaic may have thousands."""

    def __init__(self) -> None:
        self._entries: dict[Hashable, list[tuple[str, Location]]] = {}

    def add_location(self, title: str, location: Location) -> None:
        for file_id in location.file_ids:
            self._entries.setdefault(file_id, []).append((title, location))

    def find_parameter(self, location: Location, excluded_title: str) -> str | None:
        """Return the title of a parameter that uses `location`, other than `excluded_title`."""
        for file_id in location.file_ids:
            for title, other in self._entries.get(file_id, ()):
                if title != excluded_title and location.overlaps(other):
                    return title
        return None


@dataclass(frozen=True)
class Destination:
    key: str
    title: str  # of the parameter, for messages
    medium: Medium
    address: str  # as the user gave it
    location: Location | None  # None for memory, for a server, and when rows are appended
    project: QgsProject | None  # into which the output is loaded
    layer_name: str  # in `project`
    has_named_layer: bool = False  # the user chose `location.layer`
    protected: ProtectedFiles = field(default_factory=ProtectedFiles)  # shared by a run's outputs

    @property
    def is_geopackage_update(self) -> bool:
        """Whether the output is one layer of an existing GeoPackage, which keeps its others."""
        location = self.location
        if location is None or location.suffix != ".gpkg" or not location.layer:
            return False
        return list_geopackage_layers(location.path) is not None

    def build_error(self, code: str, reason: str, **values: object) -> AccuracyError:
        """Return the error that this cannot be written; `reason` is a template for `values`."""
        return AccuracyError(
            tr("{parameter} cannot be written to {path}. {reason}"),
            self.key,
            code=code,
            parameter=self.title,
            path=self.location.path if self.location else self.address.partition(":")[0],
            reason=format_message(reason, values),
            **values,
        )

    @contextmanager
    def convert_os_errors(self) -> Iterator[None]:
        """Raise an OSError of the block as an AccuracyError that names this destination."""
        try:
            yield
        except OSError as error:
            reason = tr(
                "The cause is: {cause}. Check the free disk space, the permissions of the "
                "directory, and that no other program has the file open."
            )
            cause = error.strerror or str(error)
            raise self.build_error("output_write_failed", reason, cause=cause) from None

    def require_unprotected(self, location: Location) -> None:
        """Raise if writing `location` would change a file that another parameter uses."""
        if title := self.protected.find_parameter(location, self.title):
            reason = tr("{other} uses the same file. Choose another name.")
            raise self.build_error("output_in_use", reason, other=title)


def format_parameter_title(definition: QgsProcessingParameterDefinition) -> str:
    """Return how a message names a parameter: by its label in the dialog and by its key."""
    return f"“{definition.description()}” ({definition.name()})"


@cache
def get_driver_name(suffix: str) -> str:
    """Return the name of the OGR driver that writes files with `suffix`, or ""."""
    return str(QgsVectorFileWriter.driverForExtension(suffix))


def get_written_path(path: Path) -> Path:
    """Return `path`, or its .dbf file if it names a Shapefile that has no geometries."""
    is_table = path.suffix.lower() == ".shp" and not path.exists()
    return path.with_suffix(".dbf") if is_table else path


def resolve_destinations(
    algorithm: QgsProcessingAlgorithm, parameters: Mapping[str, Any], context: QgsProcessingContext
) -> dict[str, Destination]:
    """Return the validated destination of each requested output, by key.

    Call it on the main thread.
    """
    destinations = {
        definition.name(): destination
        for definition in algorithm.destinationParameterDefinitions()
        if (destination := _parse_destination(definition, parameters, context))
    }
    locations = [item.location for item in destinations.values() if item.location]
    protected = ProtectedFiles()
    if any(map(_has_existing_files, locations)):  # else no input can be overwritten
        for title, input_location in _locate_inputs(algorithm, parameters, context):
            for dependency in list_dependencies(input_location):
                protected.add_location(title, dependency)
    for key, destination in destinations.items():
        if location := destination.location:
            destinations[key] = destination = replace(destination, protected=protected)
            destination.require_unprotected(location)
            _require_no_unsaved_edits(destination, location, context.project())
            if destination.medium is not Medium.PROVIDER:
                _require_writable(destination, location)
            protected.add_location(destination.title, location)
    return destinations


def _has_existing_files(location: Location) -> bool:
    prj_path = location.path.parent / f"{location.path.stem}.prj"
    return any(map(os.path.exists, [*location.files, prj_path]))


def _locate_inputs(
    algorithm: QgsProcessingAlgorithm, parameters: Mapping[str, Any], context: QgsProcessingContext
) -> Iterator[tuple[str, Location]]:
    for definition in algorithm.parameterDefinitions():
        if definition.type() in _INPUT_TYPES:
            values = parameters.get(definition.name())
            for value in values if isinstance(values, list) else [values]:
                for location in locate_source(value, context):
                    yield format_parameter_title(definition), location


def _parse_destination(
    definition: QgsProcessingParameterDefinition,
    parameters: Mapping[str, Any],
    context: QgsProcessingContext,
) -> Destination | None:
    value: Any = parameters.get(definition.name())
    project, layer_name, is_append = None, "", False
    if isinstance(value, QgsProcessingOutputLayerDefinition):
        project, layer_name = value.destinationProject, value.destinationName
        value, is_append = value.sink, value.useRemapping()
    address = QgsProcessingParameters.parameterAsFileOutput(definition, value, context)
    if not address:
        return None
    destination = Destination(
        key=definition.name(),
        title=format_parameter_title(definition),
        medium=Medium.FILE,
        address=address,
        location=None,
        project=project,
        layer_name=layer_name or definition.description(),
    )
    if definition.type() != "sink":
        medium = Medium.DIRECTORY if definition.type() == "folderDestination" else Medium.FILE
        return replace(destination, medium=medium, location=Location.from_path(address))
    if address.startswith("memory:"):
        return replace(destination, medium=Medium.MEMORY)
    if is_append:
        return replace(destination, medium=Medium.PROVIDER)
    if _PROVIDER_PREFIX.match(address) and not address.startswith("ogr:"):
        provider, _, uri = address.partition(":")
        location = Location.from_uri(uri.removeprefix("//"), provider)
        return replace(destination, medium=Medium.PROVIDER, location=location)
    return _parse_vector_file(destination)


def _parse_vector_file(destination: Destination) -> Destination:
    if destination.address.startswith("ogr:"):
        source = destination.address.removeprefix("ogr:")
        uri = QgsDataSourceUri(source)
        path, layer = uri.database() or source, uri.table()
    else:
        path, _, layer = destination.address.partition("|layername=")
    driver = get_driver_name(os.path.splitext(path)[1] or "?")
    if not driver:
        path += ".gpkg"  # as QGIS does
    location = Location.from_path(path, layer or os.path.splitext(os.path.basename(path))[0])
    destination = replace(destination, address=path, location=location, has_named_layer=bool(layer))
    if driver in _LOSSY_DRIVERS:
        reason = tr(
            "The {driver} format does not preserve field names and values. Choose a GeoPackage "
            "(.gpkg), and export that layer if you need this format."
        )
        raise destination.build_error("output_format_unsupported", reason, driver=driver)
    return destination


def _require_no_unsaved_edits(
    destination: Destination, location: Location, project: QgsProject | None
) -> None:
    for layer in project.mapLayers().values() if project else ():
        edited_location = Location.from_layer(layer) if layer.isModified() else None
        if edited_location and any(map(location.overlaps, list_dependencies(edited_location))):
            reason = tr("The layer “{layer}” has unsaved edits to it. Choose another name.")
            raise destination.build_error("output_has_unsaved_edits", reason, layer=layer.name())


def _require_writable(destination: Destination, location: Location) -> None:
    """The permissions of the directory are tested later, by creating the staging directory."""
    path = location.path
    if destination.address.startswith("/vsi"):
        reason = tr("That is a GDAL virtual file system. Choose a local file or TEMPORARY_OUTPUT.")
        raise destination.build_error("output_is_virtual", reason)
    if any(map(os.path.isfile, path.parents)):
        reason = tr("Part of that path is a file, not a directory.")
        raise destination.build_error("output_parent_is_file", reason)
    if destination.medium is Medium.DIRECTORY:
        if os.path.isfile(path):
            reason = tr("That is a file. Choose a directory.")
            raise destination.build_error("output_not_directory", reason)
        return
    if os.path.exists(path) and not os.path.isfile(path):
        raise destination.build_error(
            "output_not_file", tr("That is not a file. Give a file name.")
        )
    if location.suffix == ".dbf" and os.path.exists(path.with_suffix(".shp")):
        reason = tr("That is the attribute table of a Shapefile. Choose another name.")
        raise destination.build_error("output_is_shapefile_component", reason)
    files = list(filter(os.path.exists, location.files))
    if any(not os.access(file, os.W_OK) and os.path.exists(file) for file in files):
        reason = tr("The file is read-only. Choose another name.")
        raise destination.build_error("output_read_only", reason)
    for file in [] if destination.is_geopackage_update else files:
        try:
            os.replace(file, file)  # changes nothing, but Windows denies it while `file` is open
        except FileNotFoundError:
            continue  # a concurrent run is replacing it
        except OSError:
            reason = tr(
                "{file} is open, or cannot be replaced. Remove its layer from the project, "
                "close it in other programs, or choose another name."
            )
            raise destination.build_error("output_locked", reason, file=file.name) from None
