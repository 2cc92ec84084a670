"""A raster layer read through GDAL, which is several times faster than the QGIS provider."""

from __future__ import annotations

import math
import os
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from threading import Lock

import numpy as np
from osgeo import gdal
from qgis.core import Qgis, QgsProviderRegistry, QgsRasterLayer, QgsRasterRange

from ....core.errors import AccuracyError
from ....core.i18n import tr
from ....core.raster.cells import Cells, EmptyTest, Raster, ValueCoding
from ....core.raster.grid import RasterGrid, RasterWindow
from ..locations import get_public_name
from .legends import AttributeTable

_WEB_MAP_DRIVERS = ("WMS", "WMTS")
_SELF_CONTAINED_DRIVERS = ("GTiff", "HFA")  # their file lists name all that the cells depend on
_UNREFERENCED = (0.0, 1.0, 0.0, 0.0, 0.0, -1.0)  # where QGIS draws a plain image
_MIN_FILE_AGE_SECONDS = 2  # some file systems cannot tell apart two writes closer than this
_SOURCE_END = re.compile(r"</\w+Source>")
_SOURCE_RECTANGLE = re.compile(r'<DstRect xOff="(.+?)" yOff="(.+?)" xSize="(.+?)" ySize="(.+?)"')
_FLOAT32_MAX = float(np.finfo(np.float32).max)


@dataclass(frozen=True)
class FileSignature:
    """The inode, size and modification times of files."""

    paths: tuple[str, ...]
    states: tuple[tuple[int, ...], ...]

    @classmethod
    def from_paths(cls, paths: tuple[str, ...]) -> FileSignature | None:
        try:
            files = [os.stat(path) for path in paths]
        except OSError:  # remote, in memory, or in an archive
            return None
        ages = [time.time() - max(file.st_mtime, file.st_ctime) for file in files]
        if min(ages, default=0) < _MIN_FILE_AGE_SECONDS:
            return None
        return cls(paths, tuple((f.st_ino, f.st_size, f.st_mtime_ns, f.st_ctime_ns) for f in files))

    @property
    def is_current(self) -> bool:
        return self == FileSignature.from_paths(self.paths)


@dataclass(frozen=True)
class RasterFile:
    """A layer's band and its settings: enough to open it from any thread."""

    name: str = field(compare=False)
    key: str | None = field(compare=False)  # the parameter that errors point to
    path: str
    open_options: tuple[str, ...]
    band: int
    uses_nodata: bool
    user_nodata: tuple[tuple[float, float], ...]

    @classmethod
    def from_layer(cls, layer: QgsRasterLayer, band: int, key: str | None) -> RasterFile:
        if layer.providerType() != "gdal":
            raise _build_web_map_error(get_public_name(layer), key)
        provider, registry = layer.dataProvider(), QgsProviderRegistry.instance()
        parts = registry.decodeUri("gdal", provider.dataSourceUri(True))
        options = tuple(parts.pop("openOptions", ()))
        parts.pop("credentialOptions", None)
        precision = np.float32 if provider.dataType(band) == Qgis.DataType.Float32 else np.float64
        return cls(
            get_public_name(layer),
            key,
            registry.encodeUri("gdal", parts),
            options,
            band,
            provider.useSourceNoDataValue(band) or not provider.sourceHasNoDataValue(band),
            tuple(
                _convert_to_closed_range(values, precision)
                for values in provider.userNoDataValues(band)
            ),
        )

    def open(self) -> gdal.Dataset:
        with self.catch_errors(strict=False):
            dataset = gdal.OpenEx(self.path, gdal.OF_RASTER, open_options=list(self.open_options))
        if dataset is None or dataset.RasterCount < self.band:
            raise self.build_read_error(tr("it cannot be opened"))
        if dataset.GetDriver().ShortName in _WEB_MAP_DRIVERS:
            raise _build_web_map_error(self.name, self.key)
        return dataset

    def open_raster(self) -> Raster:
        dataset = self.open()
        band = dataset.GetRasterBand(self.band)
        transform = dataset.GetGeoTransform(can_return_null=True)
        if transform is None and (dataset.GetGCPCount() or dataset.GetMetadata("RPC")):
            message = tr(
                "“{layer}” is placed by control points, so its cells form no grid. "
                "Warp it with nearest-neighbour resampling first."
            )
            raise AccuracyError(message, self.key, code="no_geotransform", layer=self.name)
        if gdal.DataTypeIsComplex(band.DataType):
            raise self.build_read_error(tr("it holds complex numbers"))
        grid = RasterGrid(
            band.XSize, band.YSize, transform or _UNREFERENCED, self._read_block_shape(dataset)
        )
        nodata, ranges = band.GetNoDataValue() if self.uses_nodata else None, self.user_nodata
        # Files often declare the largest Float32 rounded to a few digits, but store it exactly.
        if nodata and band.DataType == gdal.GDT_Float32:
            limit = math.copysign(_FLOAT32_MAX, nodata)
            if math.isclose(nodata, limit, rel_tol=1e-9):
                nodata = limit
            elif math.isclose(nodata, limit, rel_tol=1e-3):
                ranges = (*ranges, (limit, limit))
        coding = ValueCoding(
            nodata,
            ranges,
            band.GetScale() or 1.0,
            band.GetOffset() or 0.0,
        )
        if grid.has_huge_blocks:
            shared = _SharedReader(self, grid.block_shape[1])
            return Raster(grid, lambda: shared.read, coding, self._open_empty_test)
        return Raster(grid, lambda: _BandReader(self).read, coding, self._open_empty_test)

    def read_attribute_table(self) -> AttributeTable | None:
        dataset = self.open()
        table = dataset.GetRasterBand(self.band).GetDefaultRAT()
        return AttributeTable(table) if table is not None and table.GetRowCount() else None

    def read_signature(self) -> FileSignature | None:
        """Return a value that changes whenever the cells may have, or None if unknown."""
        dataset = self.open()
        if dataset.GetDriver().ShortName not in _SELF_CONTAINED_DRIVERS:
            return None
        # QGIS rewrites this sidecar for statistics; what else it says is in the grid and coding.
        paths = [path for path in dataset.GetFileList() or [] if not path.endswith(".aux.xml")]
        return FileSignature.from_paths(tuple(paths))

    def _open_empty_test(self) -> EmptyTest:
        dataset = self.open()
        if dataset.GetDriver().ShortName == "VRT":
            return _build_mosaic_empty_test(dataset)
        return _BandReader(self, dataset).is_empty

    def _read_block_shape(self, dataset: gdal.Dataset) -> tuple[int, int]:
        """Return the block shape. A mosaic is fastest to read in the blocks of its sources."""
        width, height = dataset.GetRasterBand(self.band).GetBlockSize()
        if dataset.GetDriver().ShortName == "VRT":
            with self.catch_errors(strict=False):
                paths = dataset.GetFileList() or []
                source = gdal.OpenEx(paths[1], gdal.OF_RASTER) if len(paths) > 1 else None
            if source is not None and source.RasterCount:
                width, height = source.GetRasterBand(1).GetBlockSize()
        return width, height

    @contextmanager
    def catch_errors(self, strict: bool = True) -> Iterator[None]:
        """Convert GDAL errors, which a global setting either raises or only records."""
        gdal.PushErrorHandler("CPLQuietErrorHandler")  # for this thread alone
        gdal.ErrorReset()
        try:
            yield
            if strict and gdal.GetLastErrorType() >= gdal.CE_Failure:
                raise self.build_read_error(gdal.GetLastErrorMsg())
        except RuntimeError as error:
            raise self.build_read_error(str(error)) from None
        finally:
            gdal.PopErrorHandler()

    def build_read_error(self, reason: str) -> AccuracyError:
        message = tr(
            "“{layer}” cannot be read in full ({reason}). Check that the file is complete and, "
            "for a mosaic, that all its sources are in place."
        )
        # GDAL calls a file by what follows the last slash, which may be the end of a token.
        reason = reason.replace(self.path.partition("?")[2].rpartition("/")[2], "")
        return AccuracyError(
            message,
            self.key,
            code="raster_unreadable",
            layer=self.name,
            reason=reason.strip(", \n"),
        )


class _BandReader:
    """Reads a band from one thread."""

    def __init__(self, file: RasterFile, dataset: gdal.Dataset | None = None) -> None:
        self._file = file
        self._dataset = dataset = dataset or file.open()  # its bands are freed with it
        self._band = dataset.GetRasterBand(file.band)
        self._mask = _find_mask_band(dataset, self._band)
        # Reading one of several interleaved bands caches them all.
        self._cached = [dataset.GetRasterBand(index + 1) for index in range(dataset.RasterCount)]
        self._cached += [] if self._mask is None else [self._mask]

    def read(self, window: RasterWindow) -> Cells:
        cells = self._fetch(window)
        self._flush()
        return cells

    def is_empty(self, window: RasterWindow) -> bool:
        """Return whether the file stores no block in `window`, of the band or of its mask."""
        bounds = window.column, window.row, window.width, window.height
        with self._file.catch_errors():  # the blocks of a truncated file count as missing
            return all(
                band.GetDataCoverageStatus(*bounds, gdal.GDAL_DATA_COVERAGE_STATUS_DATA)[0]
                == gdal.GDAL_DATA_COVERAGE_STATUS_EMPTY
                for band in (self._band, self._mask)
                if band is not None
            )

    def _fetch(self, window: RasterWindow) -> Cells:
        bounds = window.column, window.row, window.width, window.height
        with self._file.catch_errors():
            values = self._band.ReadAsArray(*bounds)
            mask = None if self._mask is None else self._mask.ReadAsArray(*bounds)
        if values is None:
            raise self._file.build_read_error(tr("some of its cells are missing"))
        return Cells(values, None if mask is None or mask.all() else mask != 0)

    def _flush(self) -> None:
        """Empty GDAL's block cache, which would grow to a twentieth of the memory."""
        for band in self._cached:
            band.FlushCache()


class _SharedReader(_BandReader):
    """Reads under a lock, so that a very large block is decoded and cached only once."""

    def __init__(self, file: RasterFile, block_height: int) -> None:
        super().__init__(file)
        self._block_height = block_height
        self._block_row = 0
        self._lock = Lock()

    def read(self, window: RasterWindow) -> Cells:
        with self._lock:
            if window.row // self._block_height != self._block_row:
                self._block_row = window.row // self._block_height
                self._flush()
            return self._fetch(window)


def _build_mosaic_empty_test(dataset: gdal.Dataset) -> EmptyTest:
    """Return a test of whether a window of the VRT `dataset` lies outside all its sources.

    `GetDataCoverageStatus` would open every source, and take a missing one for empty space.
    """
    text = dataset.GetMetadata("xml:VRT")[0]
    rectangles = _SOURCE_RECTANGLE.findall(text)
    if "subClass=" in text or len(rectangles) != len(_SOURCE_END.findall(text)):
        return lambda _: False  # its cells are computed, or a source has no stated position
    left, top, width, height = np.array(rectangles, float).reshape(-1, 4).T
    right, bottom = left + width, top + height

    def is_empty(window: RasterWindow) -> bool:
        is_in_columns = (left < window.end_column) & (right > window.column)
        return not (is_in_columns & (top < window.end_row) & (bottom > window.row)).any()

    return is_empty


def _build_web_map_error(name: str, key: str | None) -> AccuracyError:
    message = tr(
        "“{layer}” is a web map, or another layer whose cells cannot be read exactly. "
        "Use the classified raster itself, such as a GeoTIFF."
    )
    return AccuracyError(message, key, code="web_map", layer=name)


def _convert_to_closed_range(
    values: QgsRasterRange, precision: type[np.floating]
) -> tuple[float, float]:
    bounds_types = QgsRasterRange.BoundsType
    low = -math.inf if math.isnan(values.min()) else values.min()
    high = math.inf if math.isnan(values.max()) else values.max()
    if values.bounds() in (bounds_types.IncludeMax, bounds_types.Exclusive):
        low = float(np.nextafter(precision(low), precision(math.inf)))
    if values.bounds() in (bounds_types.IncludeMin, bounds_types.Exclusive):
        high = float(np.nextafter(precision(high), precision(-math.inf)))
    return low, high


def _find_mask_band(dataset: gdal.Dataset, band: gdal.Band) -> gdal.Band | None:
    flags = band.GetMaskFlags()
    if flags not in (gdal.GMF_ALL_VALID, gdal.GMF_NODATA):
        return band.GetMaskBand()
    # GDAL ignores an alpha band when there is a nodata value too; QGIS obeys both.
    last = dataset.GetRasterBand(dataset.RasterCount)
    is_alpha = last.GetColorInterpretation() == gdal.GCI_AlphaBand
    return last if is_alpha and last.GetBand() != band.GetBand() else None
