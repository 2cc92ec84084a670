"""Generated inputs, cached outside the checkout."""

from __future__ import annotations

import hashlib
import os
import shutil
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from osgeo import gdal, gdal_array, ogr, osr

CACHE_DIRECTORY = Path(
    os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"), "thematic-accuracy", "bench"
)

_STRIP_ROWS = 512
_PATCH_CELLS = 48
_WAVE_CELLS = 20  # amplitude of the displacement of patch edges


def get_cached_path(name: str, write_file: Callable[[Path], object]) -> str:
    """Return the path of `name` in the cache, calling `write_file(path)` if it does not exist."""
    path = CACHE_DIRECTORY / name
    if not path.exists():
        CACHE_DIRECTORY.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=CACHE_DIRECTORY) as staging:
            write_file(Path(staging, name))
            Path(staging, name).replace(path)
    return str(path)


def get_scratch_path(name: str) -> str:
    """Return a path for a disposable output."""
    directory = CACHE_DIRECTORY / "outputs"
    directory.mkdir(parents=True, exist_ok=True)
    return str(directory / name)


def clear_statistics_caches() -> None:
    """Delete the histogram sidecar files of GDAL and QGIS, and the plugin's cached counts."""
    from thematic_accuracy.processing_provider.sources.maps.raster_map import clear_count_cache

    clear_count_cache()
    for sidecar in CACHE_DIRECTORY.glob("*.aux.xml"):
        sidecar.unlink(missing_ok=True)


@dataclass(frozen=True)
class SpeckledMap:
    """Patches of classes 1, 2, ... of unequal area, plus noise. Defaults: the standard map."""

    size: int = 16_384
    classes: int = 9
    dtype: str = "uint8"
    tile: int | None = 512  # None for strips
    compression: str = "DEFLATE"  # or LZW, ZSTD, NONE
    epsg: int = 32633
    speckle: float = 0.05  # the proportion of cells given a class at random; 1 is pure noise
    seed: int = 1
    noise_seed: int = 0  # maps that differ only in this share their patches but not their speckle
    nodata: int | None = 0  # declared, though no cell has it

    def get_path(self) -> str:
        return get_cached_path(f"map-{_hash_settings(self)}.tif", self._write_raster)

    def get_samples_path(self, count: int) -> str:
        """Random points with a `reference` field, and the `predicted` class of the map."""
        name = f"samples-{count}-{_hash_settings(self)}.gpkg"
        return get_cached_path(name, lambda path: self._write_samples(path, count))

    def get_mosaic_path(self, tiles_per_side: int) -> str:
        """A VRT of `tiles_per_side` squared copies of the map."""
        name = f"mosaic-{tiles_per_side}-{_hash_settings(self)}.vrt"
        return get_cached_path(name, lambda path: self._write_mosaic(path, tiles_per_side))

    def _create_crs(self) -> osr.SpatialReference:
        crs = osr.SpatialReference()
        crs.ImportFromEPSG(self.epsg)
        return crs

    def _get_geotransform(self) -> tuple[float, ...]:
        if self._create_crs().IsGeographic():
            return (14.0, 1e-4, 0.0, 46.0, 0.0, -1e-4)
        return (400_000.0, 10.0, 0.0, 5_100_000.0, 0.0, -10.0)

    def _get_true_classes(self, rows: np.ndarray, columns: np.ndarray) -> np.ndarray:
        side = (self.size + 2 * _WAVE_CELLS) // _PATCH_CELLS + 1
        weights = 1 / np.arange(1, self.classes + 1)
        patches = 1 + np.random.default_rng(self.seed).choice(
            self.classes, (side, side), p=weights / weights.sum()
        )
        return patches.astype(self.dtype)[
            (rows + _compute_offsets(columns)) // _PATCH_CELLS,
            (columns + _compute_offsets(rows)) // _PATCH_CELLS,
        ]

    def _generate_strips(self) -> Iterator[tuple[int, np.ndarray]]:
        rng = np.random.default_rng([self.seed, self.noise_seed, 1])
        cells = np.arange(self.size, dtype=np.int32)
        for top in range(0, self.size, _STRIP_ROWS):
            strip = self._get_true_classes(cells[top : top + _STRIP_ROWS, None], cells)
            is_noise = rng.random(strip.shape, np.float32) < self.speckle
            strip[is_noise] = rng.integers(1, self.classes + 1, np.count_nonzero(is_noise))
            yield top, strip

    def _write_raster(self, path: Path) -> None:
        options = [f"COMPRESS={self.compression}", "BIGTIFF=IF_SAFER", "NUM_THREADS=ALL_CPUS"]
        if self.tile:
            options += ["TILED=YES", f"BLOCKXSIZE={self.tile}", f"BLOCKYSIZE={self.tile}"]
        cell_type = gdal_array.NumericTypeCodeToGDALTypeCode(np.dtype(self.dtype))
        dataset = gdal.GetDriverByName("GTiff").Create(
            str(path), self.size, self.size, 1, cell_type, options
        )
        dataset.SetSpatialRef(self._create_crs())
        dataset.SetGeoTransform(self._get_geotransform())
        band = dataset.GetRasterBand(1)
        if self.nodata is not None:
            band.SetNoDataValue(self.nodata)
        for top, strip in self._generate_strips():
            band.WriteArray(strip, 0, top)
            band.FlushCache()

    def _write_samples(self, path: Path, count: int) -> None:
        rows, columns = np.random.default_rng([self.seed, 2]).integers(self.size, size=(2, count))
        predicted = np.zeros(count, int)
        for top, strip in self._generate_strips():
            in_strip = (rows >= top) & (rows < top + len(strip))
            predicted[in_strip] = strip[rows[in_strip] - top, columns[in_strip]]
        reference = self._get_true_classes(rows, columns).astype(int)
        west, width, _, north, _, height = self._get_geotransform()
        x, y = west + (columns + 0.5) * width, north + (rows + 0.5) * height

        dataset = ogr.GetDriverByName("GPKG").CreateDataSource(str(path))
        layer = dataset.CreateLayer("samples", self._create_crs(), ogr.wkbPoint)
        for name in ("predicted", "reference"):
            layer.CreateField(ogr.FieldDefn(name, ogr.OFTInteger))
        layer.StartTransaction()
        for index in range(count):
            feature = ogr.Feature(layer.GetLayerDefn())
            feature.SetGeometry(ogr.CreateGeometryFromWkt(f"POINT ({x[index]} {y[index]})"))
            feature.SetField("predicted", int(predicted[index]))
            feature.SetField("reference", int(reference[index]))
            layer.CreateFeature(feature)
        layer.CommitTransaction()

    def _write_mosaic(self, path: Path, tiles_per_side: int) -> None:
        copies = [
            get_cached_path(
                f"copy-{row}-{column}-{_hash_settings(self)}.tif",
                partial(self.write_copy, column * self.size, row * self.size),
            )
            for row, column in np.ndindex(tiles_per_side, tiles_per_side)
        ]
        gdal.BuildVRT(str(path), copies)

    def write_copy(self, columns: int, rows: int, path: Path) -> None:
        """Write the map to `path`, displaced by `columns` and `rows`."""
        shutil.copyfile(self.get_path(), path)
        west, width, _, north, _, height = self._get_geotransform()
        left, top = west + columns * width, north + rows * height
        dataset = gdal.Open(str(path), gdal.GA_Update)
        dataset.SetGeoTransform((left, width, 0.0, top, 0.0, height))


def _compute_offsets(cells: np.ndarray) -> np.ndarray:
    ripple = np.sin(cells / 23) * 0.7 + np.sin(cells / 5.3) * 0.3
    return (_WAVE_CELLS * (1 + ripple)).astype(np.int32)


def _hash_settings(settings: object) -> str:
    return hashlib.sha256(repr(settings).encode()).hexdigest()[:12]
