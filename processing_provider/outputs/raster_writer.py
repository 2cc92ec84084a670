"""Writing of a raster of byte codes by windows, so that memory does not grow with its size."""

from __future__ import annotations

import math
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from osgeo import gdal
from qgis.core import Qgis, QgsCoordinateReferenceSystem
from qgis.PyQt.QtGui import QColor

from ...core.errors import AccuracyError
from ...core.i18n import tr
from ...core.labels import Legend
from ...core.progress import Progress
from ...core.raster.cells import Reader
from ...core.raster.grid import RasterGrid, RasterWindow
from ...core.raster.scan import ScanWindow, plan_scan, run_scan
from ..sources.gdal_files import capture_gdal_errors
from ..sources.maps.overlay import WindowWriter
from ..sources.maps.raster_map import RasterMap
from ..sources.maps.study_area import StudyArea

NODATA = 255
_TILE_SIDE = 512
_CREATION_OPTIONS = [
    "TILED=YES",
    f"BLOCKXSIZE={_TILE_SIDE}",
    f"BLOCKYSIZE={_TILE_SIDE}",
    "COMPRESS=DEFLATE",
    "ZLEVEL=1",
    "NUM_THREADS=ALL_CPUS",
    "BIGTIFF=IF_SAFER",
    "SPARSE_OK=YES",
]


@contextmanager
def create_class_raster(
    path: Path, grid: RasterGrid, crs: QgsCoordinateReferenceSystem, legend: Legend
) -> Iterator[WindowWriter]:
    """Yield a function that writes a window of codes to a GeoTIFF. Other cells are NODATA.

    A failure to write raises OSError.
    """
    if path.suffix.lower() not in (".tif", ".tiff"):
        template = tr("“{file}” must be a GeoTIFF. Give it a name that ends in .tif.")
        raise AccuracyError(template, code="output_not_geotiff", file=path.name)
    with capture_gdal_errors() as failures:
        dataset = gdal.GetDriverByName("GTiff").Create(
            str(path), grid.width, grid.height, 1, gdal.GDT_Byte, _CREATION_OPTIONS
        )
        if dataset is None:
            raise OSError(failures[0])
        tile_row = 0

        def write_window(window: RasterWindow, codes: np.ndarray) -> None:
            nonlocal tile_row
            band = dataset.GetRasterBand(1)
            if window.row // _TILE_SIDE != tile_row:  # the earlier tiles are complete, or nearly
                band.FlushCache()
                tile_row = window.row // _TILE_SIDE
            band.WriteArray(np.ascontiguousarray(codes), window.column, window.row)
            if failures:
                raise OSError(failures[0])

        try:
            _write_metadata(dataset, grid, crs, legend)
            yield write_window
        finally:
            dataset = None  # closes the file
    if failures:
        raise OSError(failures[0])
    require_complete_geotiff(path)


def require_complete_geotiff(path: Path) -> None:
    """Raise OSError unless each block lies within `path`: GDAL may not report a full disk."""
    with capture_gdal_errors() as failures:
        dataset = gdal.Open(str(path))
        end = None if dataset is None else max(_iterate_block_ends(dataset.GetRasterBand(1)))
        dataset = None
    if failures or end is None or end > path.stat().st_size:
        raise OSError(tr("the file is incomplete"))


def _iterate_block_ends(band: gdal.Band) -> Iterator[int]:
    width, height = band.GetBlockSize()
    for row, column in np.ndindex(math.ceil(band.YSize / height), math.ceil(band.XSize / width)):
        items = (f"BLOCK_{part}_{column}_{row}" for part in ("OFFSET", "SIZE"))
        yield sum(int(band.GetMetadataItem(item, "TIFF") or 0) for item in items)


def _write_metadata(
    dataset: gdal.Dataset, grid: RasterGrid, crs: QgsCoordinateReferenceSystem, legend: Legend
) -> None:
    dataset.SetGeoTransform(grid.transform)
    dataset.SetProjection(crs.toWkt(Qgis.CrsWktVariant.Wkt2_2019))
    band, colours = dataset.GetRasterBand(1), gdal.ColorTable()
    for code, colour in legend.colours.items():
        colours.SetColorEntry(code, QColor(colour).getRgb())
    band.SetNoDataValue(NODATA)
    band.SetColorTable(colours)
    band.SetCategoryNames([legend.names.get(code, "") for code in range(colours.GetCount())])


def write_threshold_map(
    path: Path, binary: RasterMap, study_area: StudyArea | None, progress: Progress
) -> None:
    raster, region = binary.get_raster(), binary.build_region(study_area, progress)

    def read_codes(read: Reader, item: ScanWindow) -> np.ndarray:
        values, inside = read(item.read_window).values, region.read_mask(item.window)
        return values if inside is None else np.where(inside, values, np.uint8(NODATA))

    plan = plan_scan([raster], region, raster.grid.window_shape, progress)
    with create_class_raster(path, raster.grid, binary.crs, binary.legend) as write:
        for codes, item in zip(run_scan(raster.open_reader, read_codes, plan, progress), plan):
            if (codes != NODATA).any():
                for part in item.window.split(*raster.grid.window_shape):
                    progress.check_cancelled()
                    write(part, np.broadcast_to(codes, (part.height, part.width)))
