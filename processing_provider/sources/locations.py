"""The source of a layer: its location, the files that it depends on, and its public name."""

from __future__ import annotations

import hashlib
import os
import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PureWindowsPath
from typing import Any

from qgis.core import (
    QgsMapLayer,
    QgsProcessingContext,
    QgsProcessingFeatureSourceDefinition,
    QgsProcessingUtils,
    QgsProperty,
    QgsProviderRegistry,
    QgsVectorLayer,
    QgsVirtualLayerDefinition,
)
from qgis.PyQt.QtCore import QUrl

from ...core.privacy import redact_credentials
from .gdal_files import capture_gdal_errors, list_geopackage_layers, open_dataset

# A .prj file is not listed, because datasets of several formats can share one.
_SHAPEFILE_SUFFIXES = (".shp", ".shx", ".dbf", ".cpg", ".qix", ".sbn", ".sbx", ".qpj")
_COMPONENT_SUFFIXES = {
    ".shp": _SHAPEFILE_SUFFIXES,
    ".dbf": _SHAPEFILE_SUFFIXES,
    ".csv": (".csvt",),
    ".gml": (".xsd", ".gfs"),
}
_APPENDED_SUFFIXES = (".aux.xml", ".ovr", ".msk", "-wal", "-shm")
_SIDECAR_SUFFIXES = (".prj", ".qml", ".qmd")
_DATABASE_SUFFIXES = (".gpkg", ".sqlite")
_STYLE_TABLE = "layer_styles"


@dataclass(frozen=True)
class Location:
    path: Path  # absolute, with symbolic links resolved
    layer: str | None = None  # None is the whole file

    @classmethod
    def from_path(cls, path: str, layer: str | None = None) -> Location:
        return cls(Path(os.path.realpath(path)), layer or None)

    @classmethod
    def from_uri(cls, uri: str, provider: str = "ogr") -> Location | None:
        """Return the location in a data source `uri`, or None if it names no file."""
        parts = QgsProviderRegistry.instance().decodeUri(provider, uri)
        return cls.from_path(parts["path"], parts.get("layerName")) if parts.get("path") else None

    @classmethod
    def from_layer(cls, layer: QgsMapLayer) -> Location | None:
        return cls.from_uri(layer.source(), layer.providerType())

    @property
    def suffix(self) -> str:
        return self.path.suffix.lower()

    @property
    def files(self) -> list[Path]:
        """The file, and the components that would be stale if it were replaced."""
        components = _COMPONENT_SUFFIXES.get(self.suffix, ())
        return [
            self.path,
            *map(self.path.with_suffix, components),
            *(Path(f"{self.path}{suffix}") for suffix in _APPENDED_SUFFIXES),
        ]

    @property
    def file_ids(self) -> set[Hashable]:
        """Keys of `files`, which locations that overlap have in common."""
        return set(map(_get_file_id, self.files))

    def overlaps(self, other: Location) -> bool:
        """Return whether the two share a file, other than as different tables of a database."""
        if self.file_ids.isdisjoint(other.file_ids):
            return False
        if self.suffix in _DATABASE_SUFFIXES and self.layer and other.layer:
            return self.layer.casefold() == other.layer.casefold()
        return True


def locate_source(value: Any, context: QgsProcessingContext) -> Iterator[Location]:
    """Yield the location of a parameter's `value`, and of each layer that it joins or queries.

    Call it on the main thread.
    """
    if isinstance(value, QgsProcessingFeatureSourceDefinition):
        value = value.source
    if isinstance(value, QgsProperty):
        value = value.valueAsString(context.expressionContext())[0]
    pending, visited = [value], set()
    while pending:
        source = pending.pop()
        if isinstance(source, str) and source:
            source = QgsProcessingUtils.mapLayerFromString(source, context, False) or source
        if isinstance(source, QgsMapLayer) and source.id() not in visited:
            visited.add(source.id())
            provider, uri = source.providerType(), source.source()
            pending += [dependency.layerId() for dependency in source.dependencies()]
            if isinstance(source, QgsVectorLayer):
                pending += [join.joinLayer() for join in source.vectorJoins()]
        elif isinstance(source, str) and source:
            has_provider, provider, uri = QgsProcessingUtils.decodeProviderKeyAndUri(source)
            provider, uri = (provider, uri) if has_provider else ("ogr", source)
        else:
            continue
        if provider == "virtual":
            definition = QgsVirtualLayerDefinition.fromUrl(QUrl.fromEncoded(uri.encode()))
            pending += [
                layer.reference() or f"{layer.provider()}://{layer.source()}"
                for layer in definition.sourceLayers()
            ]
        elif location := Location.from_uri(uri, provider):
            yield location


def list_dependencies(location: Location) -> list[Location]:
    """Return the input `location` with its sidecars, saved styles and VRT sources, recursively."""
    dependencies = [_resolve_default_layer(location)]
    pending, visited = [location.path], {location.path}
    while pending:
        path = pending.pop()
        if not os.path.isfile(path):
            continue
        if path.suffix.lower() in _DATABASE_SUFFIXES:
            dependencies.append(Location(path, _STYLE_TABLE))
        sidecars = [*map(path.with_suffix, _SIDECAR_SUFFIXES), Path(f"{path}.vat.dbf")]
        dependencies += [Location(sidecar) for sidecar in sidecars if os.path.isfile(sidecar)]
        files = _list_dataset_files(path) - visited
        dependencies += map(Location, files)
        pending += [file for file in files if file.suffix.lower() == ".vrt"]
        visited |= files
    return dependencies


def _list_dataset_files(path: Path) -> set[Path]:
    # GDAL would parse these in full, and they have no components beyond `Location.files`.
    if path.suffix.lower() not in (".gpkg", ".csv", ".json", ".geojson", ".xlsx", ".ods"):
        with suppress(OSError), capture_gdal_errors():  # the reader of the input reports the error
            return {
                Location.from_path(name).path for name in open_dataset(path).GetFileList() or []
            }
    return set()


def _resolve_default_layer(location: Location) -> Location:
    """As an input, the path of a GeoPackage means its first layer."""
    if location.suffix != ".gpkg" or location.layer:
        return location
    return Location(location.path, next(iter(list_geopackage_layers(location.path) or []), None))


def _get_file_id(path: Path) -> Hashable:
    """Return a key that is equal for hard links, and for case variants where case is ignored."""
    try:
        status = path.stat()
    except OSError:
        return os.path.normcase(path)
    return status.st_dev, status.st_ino


_PATH = re.compile(r"[/\\]|[A-Za-z]:[/\\]|\w+://")
# A database connection such as PG:dbname=x, but not a subdataset such as NETCDF:"file".
_CONNECTION = re.compile(r"(?!https?:|ftp:)\w{2,}:(?!\"|/\w|[A-Za-z]:)")
_FILTER = re.compile(r"(\|subset=| sql=|&subset=).*", re.DOTALL)


def get_public_name(layer: QgsMapLayer) -> str:
    """Return the name of `layer`, unless Processing took it from a private part of its source."""
    name, source = str(layer.name()), layer.source()
    is_private = name in source and (_PATH.match(name) or name not in redact_credentials(source))
    if is_private and layer.providerType() != "memory":
        return _get_file_name(layer) or _get_table_name(layer) or str(layer.providerType())
    return name


def list_source_details(layer: QgsMapLayer) -> list[str]:
    """Return those of the file name, table name and filter that `layer` has."""
    subset = layer.subsetString() if isinstance(layer, QgsVectorLayer) else ""
    return [part for part in (_get_file_name(layer), _get_table_name(layer), subset) if part]


def format_description(name: str, details: list[str]) -> str:
    return f"{name} ({'; '.join(details)})" if details else name


def compute_fingerprints(layer: QgsMapLayer) -> list[str]:
    """Return hashes that identify `layer`: of its source without its filter, and with it."""
    # A memory layer's identity is in the query string of its source.
    is_memory = layer.providerType() == "memory"
    sources = (_FILTER.sub("", layer.source()), layer.source())
    public_sources = (source if is_memory else redact_credentials(source) for source in sources)
    return [hashlib.sha256(source.encode()).hexdigest()[:16] for source in public_sources]


def _get_file_name(layer: QgsMapLayer) -> str:
    parts = _decode_source(layer)
    path = "".join(parts.get(key) or "" for key in ("vsiPrefix", "path", "vsiSuffix"))
    if _CONNECTION.match(path):
        return ""
    # PureWindowsPath splits at either slash.
    return PureWindowsPath(redact_credentials(path).partition("?")[0]).name.replace('"', "")


def _get_table_name(layer: QgsMapLayer) -> str:
    parts = _decode_source(layer)
    return str(parts.get("layerName") or parts.get("table") or "")


def _decode_source(layer: QgsMapLayer) -> dict[str, str]:
    return dict(QgsProviderRegistry.instance().decodeUri(layer.providerType(), layer.source()))
