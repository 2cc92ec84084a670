"""Access to files through GDAL, whether or not the host program has enabled its exceptions."""

from __future__ import annotations

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from osgeo import gdal, ogr

_SQLITE_SIGNATURE = b"SQLite format 3\0"


@contextmanager
def capture_gdal_errors() -> Iterator[list[str]]:
    """Yield a list that collects this thread's GDAL failures; raise GDAL exceptions as OSError."""
    failures: list[str] = []

    def record_failure(level: int, number: int, message: str) -> None:
        if level >= gdal.CE_Failure:
            failures.append(message)

    gdal.PushErrorHandler(record_failure)
    try:
        yield failures
    except RuntimeError as error:
        raise OSError(str(error)) from None
    finally:
        gdal.PopErrorHandler()


def open_dataset(
    path: Path, flags: int = gdal.OF_READONLY, drivers: list[str] | None = None, **options: str
) -> gdal.Dataset:
    """Open `path` as `gdal.OpenEx` does, or raise OSError. Call it within `capture_gdal_errors`."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", FutureWarning)  # GDAL asks for a process-wide choice
        dataset = gdal.OpenEx(
            str(path),
            flags,
            allowed_drivers=drivers or [],
            open_options=[f"{name}={value}" for name, value in options.items()],
        )
    if dataset is None:
        raise OSError(gdal.GetLastErrorMsg() or path.name)
    return dataset


def open_vector(
    path: Path, drivers: list[str] | None = None, update: bool = False, **options: str
) -> gdal.Dataset:
    """Open `path` as vector data with `open_dataset`, for writing if `update`."""
    flags = gdal.OF_VECTOR | (gdal.OF_UPDATE if update else gdal.OF_READONLY)
    return open_dataset(path, flags, drivers, **options)


def list_layers(dataset: gdal.Dataset) -> list[ogr.Layer]:
    """Return the layers of `dataset`, without a database's system tables."""
    indices = range(dataset.GetLayerCount())
    return [dataset.GetLayer(index) for index in indices if not dataset.IsLayerPrivate(index)]


def list_geopackage_layers(path: Path) -> list[str] | None:
    """Return the names of the vector layers at `path`, or None if it is not a database."""
    if not path.is_file():
        return None
    try:
        with capture_gdal_errors():
            dataset = open_vector(path, ["GPKG"])
            return [layer.GetName() for layer in list_layers(dataset)]
    except OSError:
        # A GeoPackage that holds only rasters, or is locked, is still not a file to replace.
        with path.open("rb") as file:
            return [] if file.read(len(_SQLITE_SIGNATURE)) == _SQLITE_SIGNATURE else None
