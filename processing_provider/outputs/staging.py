"""Atomic publication: files are written beside their destination, then all moved into place."""

from __future__ import annotations

import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from threading import Lock

from osgeo import gdal, ogr
from qgis.core import QgsCoordinateReferenceSystem

from ...core.i18n import tr
from ..sources.gdal_files import capture_gdal_errors, open_vector
from ..sources.locations import Location
from .destinations import Destination, Medium
from .overwrite_checks import require_no_lost_labels, require_no_other_layers

# Concurrent runs publish in turn, or their files would be mixed and a GeoPackage found locked.
PUBLISH_LOCK = Lock()

_TEXT_SUFFIXES = (".csv", ".tsv")
_GRID_SUFFIXES = (".asc", ".bil", ".bip", ".bsq", ".flt", ".sdat")


@dataclass(frozen=True)
class StagingArea:
    """A hidden directory on the destination's file system, from which a move is atomic."""

    destination: Destination
    location: Location
    root: Path

    @classmethod
    def create(cls, destination: Destination, location: Location) -> StagingArea:
        """Create the directory in the nearest existing ancestor of `location`."""
        with destination.convert_os_errors():
            require_no_other_layers(destination, location)
            parent = next(filter(Path.is_dir, (location.path, *location.path.parents)))
            # On Windows, files from tempfile.mkdtemp would stay readable by their owner only.
            root = parent / f".thematic_accuracy_{uuid.uuid4().hex[:12]}"
            (root / "new").mkdir(parents=True)
        return cls(destination, location, root)

    @property
    def path(self) -> Path:
        """The file or directory to write."""
        directory = self.root / "new"
        is_directory = self.destination.medium is Medium.DIRECTORY
        return directory if is_directory else directory / self.location.path.name

    def remove_directory(self) -> None:
        shutil.rmtree(self.root, ignore_errors=True)

    def move_files(self, rollback: ExitStack) -> None:
        """Move the staged files to the destination, and push the reverse moves on `rollback`."""
        is_directory = self.destination.medium is Medium.DIRECTORY
        target_directory = self.location.path if is_directory else self.location.path.parent
        directory = self.root / "new"
        sources = {
            target_directory / file.relative_to(directory): file
            for file in directory.rglob("*")
            if file.is_file()
        }
        stale_files = set()
        if self.location.suffix in (".shp", *_TEXT_SUFFIXES):
            prj_path = self.location.path.with_suffix(".prj")
            if self._is_prj_shared(prj_path):
                self._require_same_crs(prj_path, sources.pop(prj_path, None))
            else:
                stale_files.add(prj_path)
        # Other outputs can add their layers to a GeoPackage afterwards, but to no other format.
        layer = self.location.layer if self.location.suffix == ".gpkg" else None
        for target in sources:
            self.destination.require_unprotected(Location(target, layer))
            stale_files.update(Location(target).files)
        for index, stale_file in enumerate(filter(Path.is_file, stale_files)):
            if stale_file in sources:
                shutil.copymode(stale_file, sources[stale_file])
            _move_file(stale_file, self.root / f"old{index}", rollback)
        for target, source in sources.items():
            _create_directory(target.parent, rollback)
            _move_file(source, target, rollback)

    def _is_prj_shared(self, prj_path: Path) -> bool:
        """Return whether another dataset takes its CRS from `prj_path`, or would if it existed."""
        if self.destination.protected.find_parameter(Location(prj_path), self.destination.title):
            return True
        # A text table without a .prj file has no geometry, as far as we can tell.
        suffixes = {".shp", *_GRID_SUFFIXES, *(_TEXT_SUFFIXES if prj_path.exists() else ())}
        suffixes.discard(self.location.suffix)
        datasets = filter(Path.exists, map(prj_path.with_suffix, suffixes))
        return any(path.suffix not in _TEXT_SUFFIXES or _has_wkt_column(path) for path in datasets)

    def _require_same_crs(self, prj_path: Path, staged_prj_path: Path | None) -> None:
        if staged_prj_path and _read_crs(staged_prj_path) != _read_crs(prj_path):
            reason = tr(
                "It would share {file} with a layer that has another CRS. Choose another name."
            )
            raise self.destination.build_error("output_shares_prj", reason, file=prj_path.name)


def publish_files(staging_areas: list[StagingArea], rollback: ExitStack) -> None:
    """Publish `staging_areas`. Unwinding `rollback` reverts it, until the GeoPackages commit."""
    geopackage_updates: dict[Path, list[StagingArea]] = {}
    for area in staging_areas:
        with area.destination.convert_os_errors():
            require_no_lost_labels(area.destination, area.location, area.path)
            if area.destination.is_geopackage_update:
                geopackage_updates.setdefault(area.location.path, []).append(area)
            else:
                area.move_files(rollback)
    with ExitStack() as transactions:
        for path, areas in geopackage_updates.items():
            transactions.enter_context(areas[0].destination.convert_os_errors())
            transactions.enter_context(_update_geopackage(path, [area.path for area in areas]))


def _has_wkt_column(path: Path) -> bool:
    with path.open("rb") as file:
        return b"WKT" in file.readline().upper()


def _read_crs(prj_path: Path) -> QgsCoordinateReferenceSystem:
    wkt = prj_path.read_text(errors="replace") if prj_path.exists() else ""
    return QgsCoordinateReferenceSystem.fromWkt(wkt)


def _move_file(source: Path, target: Path, rollback: ExitStack) -> None:
    os.replace(source, target)
    rollback.callback(os.replace, target, source)


def _create_directory(directory: Path, rollback: ExitStack) -> None:
    if not directory.is_dir():
        _create_directory(directory.parent, rollback)
        directory.mkdir(exist_ok=True)
        rollback.callback(_remove_if_empty, directory)


def _remove_if_empty(directory: Path) -> None:
    with suppress(OSError):  # a concurrent run may have published into it
        directory.rmdir()


@contextmanager
def _update_geopackage(path: Path, sources: list[Path]) -> Iterator[None]:
    """Copy the layer of each of `sources` into `path`, in a transaction that commits on exit."""
    with capture_gdal_errors() as failures:
        target = open_vector(path, ["GPKG"], update=True)
        _require_success(target.StartTransaction() == ogr.OGRERR_NONE, failures)
        try:
            for source in sources:
                _copy_layer(open_vector(source, ["GPKG"]), target, failures)
            yield
        except BaseException:
            target.RollbackTransaction()
            raise
        else:
            _require_success(target.CommitTransaction() == ogr.OGRERR_NONE, failures)
        finally:
            target = None  # closes it now, though a traceback may keep this frame


def _copy_layer(source: gdal.Dataset, target: gdal.Dataset, failures: list[str]) -> None:
    """Replace the layer of the same name. `CopyLayer` and `VectorTranslate` would commit early."""
    layer = source.GetLayer(0)
    for index in reversed(range(target.GetLayerCount())):
        if target.GetLayer(index).GetName().casefold() == layer.GetName().casefold():
            _require_success(target.DeleteLayer(index) == ogr.OGRERR_NONE, failures)
    options = [
        f"FID={layer.GetFIDColumn()}",
        f"GEOMETRY_NAME={layer.GetGeometryColumn() or 'geom'}",
    ]
    copy = target.CreateLayer(layer.GetName(), layer.GetSpatialRef(), layer.GetGeomType(), options)
    _require_success(copy is not None, failures)
    for name in filter(None, (field.GetDomainName() for field in layer.schema)):
        if target.GetFieldDomain(name) is None:
            _require_success(target.AddFieldDomain(source.GetFieldDomain(name)), failures)
    copy.CreateFields(layer.schema)
    for feature in layer:
        _require_success(copy.CreateFeature(feature) == ogr.OGRERR_NONE, failures)
    _require_success(copy.SyncToDisk() == ogr.OGRERR_NONE, failures)


def _require_success(has_succeeded: bool, failures: list[str]) -> None:
    if failures or not has_succeeded:
        raise OSError(failures[0] if failures else gdal.GetLastErrorMsg())
